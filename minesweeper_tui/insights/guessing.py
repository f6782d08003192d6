"""How well the forced guesses were chosen, and the advice if they were chosen badly."""

from ..engine.words import plural
from ..review.verdicts import GuessGrade
from .findings import Advice, AdviceTopic, GameTurn, GuessTally, Scope
from .logic_faults import FEWEST_GAMES, Fault
from .sample import MOST_MOMENTS, Sample
from .significance import beyond_chance

_TOLERATED_COSTLY = 0.1
"""The share of forced guesses that anyone may choose badly."""
_ESTIMATED_COST = 0.02
"""What a costly guess with no exact chance counts for when faults are ranked. It is never shown."""


def tally_guesses(sample: Sample) -> GuessTally:
    graded = [(game, guess) for game, guess in reversed(sample.guesses) if guess.grade and not guess.forgiven]
    exact = [guess.given_away for _, guess in graded if guess.given_away is not None]
    graded.sort(key=lambda each: -(each[1].given_away or 0))
    moments = {
        grade: tuple(GameTurn(game, guess.turn) for game, guess in graded if guess.grade is grade)
        for grade in GuessGrade
    }
    return GuessTally(
        counts={grade: len(turns) for grade, turns in moments.items()},
        exact=len(exact),
        given_away=sum(exact),
        given_away_a_game=sum(exact) / max(len(sample.games), 1),
        moments={grade: turns[:MOST_MOMENTS] for grade, turns in moments.items()},
    )


def guessing_faults(scope: Scope, sample: Sample, tally: GuessTally) -> list[Fault]:
    costly = [each for each in sample.guesses if each[1].grade is GuessGrade.COSTLY and not each[1].forgiven]
    games = {game for game, _ in costly}
    if len(games) < FEWEST_GAMES or not beyond_chance(len(costly), tally.guesses, _TOLERATED_COSTLY):
        return []
    estimated = sum(guess.given_away is None for _, guess in costly)
    worth = "In each, another cell was clearly better."
    if wins := round(100 * tally.given_away_a_game):
        worth = f"The best guesses would win about {plural(wins, 'more game')} in 100"
        worth += ", in endgames alone." if estimated else "."
    advice = Advice(
        AdviceTopic.GUESSING,
        None,
        None,
        "Guess to win.",
        f"{len(costly):,} of {scope.your} {plural(tally.guesses, 'forced guess')} were costly.",
        worth,
        tally.moments[GuessGrade.COSTLY],
    )
    return [Fault(tally.given_away_a_game + _ESTIMATED_COST * estimated / len(sample.games), advice)]
