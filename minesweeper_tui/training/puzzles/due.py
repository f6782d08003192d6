"""Finding the mistakes in stored games, and making puzzles of those that are due."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from itertools import islice
from statistics import median

from ...insights.facts import GameFacts
from ...insights.library import facts_for
from ...play import daily
from ...play.ranking import todays_daily_hash
from ...play.stored import stored_replay
from ...review.review import play_turns
from ...review.verdicts import Judge
from ...solver.limits import Checkpoint
from ...solver.odds.window import window_around
from ...solver.proofs.logic import Logic
from ...solver.rules.levels import Pattern
from ...store.database import Database
from ...store.errors import StoreError
from ...store.training import Card, Today, Training
from .mistakes import guess_puzzle_from, puzzle_from, turned_for
from .puzzle import Puzzle, Topic

Judged = Callable[[int, int], None]
"""Told how many games have been judged, and of how many."""

_HESITATION_MS = range(5_000, 120_000)
"""Any longer, and the player had walked away."""
_TIMES_USUAL = 4
_PUZZLES_PER_SLIP = 5


def recent_facts(
    database: Database, checkpoint: Checkpoint, progress: Judged = lambda done, total: None
) -> dict[int, GameFacts]:
    """The facts of the player's recent games, by id, latest first."""
    games = Training(database).recent_games()
    facts = facts_for(database, games, progress, checkpoint)
    return {game: facts[game] for game in games if game in facts}


def collect_cards(
    database: Database, games: dict[int, GameFacts], now: datetime, checkpoint: Checkpoint
) -> list[Card]:
    """Every card, with new ones for these games and none for an excused guess, even if the store refuses."""
    training = Training(database)
    cards = training.cards()
    older = facts_for(database, sorted({card.game for card in cards} - games.keys()), checkpoint=checkpoint)
    excused = {
        (game, guess.turn)
        for game, facts in (games | older).items()
        for guess in facts.guesses
        if guess.excused
    }
    known = {(card.game, card.turn) for card in cards}
    new = [
        Card(game, turn, topic.value, now)
        for game, facts in games.items()
        for turn, topic in _moments(facts)
        if (game, turn) not in known and (game, turn) not in excused
    ]
    with suppress(StoreError):
        training.add_cards(new)
        training.remove_cards(card for card in cards if (card.game, card.turn) in excused)
    return [card for card in cards if (card.game, card.turn) not in excused] + new


def due_puzzles(
    database: Database, games: dict[int, GameFacts], count: int, now: datetime, checkpoint: Checkpoint
) -> list[Puzzle]:
    """The due mistakes: patterns before one-number slips; then those begun, losses, and the latest."""
    training, ages = Training(database), {game: age for age, game in enumerate(games)}
    losses = {(game, facts.fatal_guess.turn) for game, facts in games.items() if facts.fatal_guess}

    def order(card: Card) -> tuple[object, ...]:
        waiting = (0, card.due) if card.tries else (1, (card.game, card.turn) not in losses)
        return card.topic == Topic.SINGLE, waiting, ages.get(card.game, len(ages)), card.game, card.turn

    due = sorted(
        (each for each in collect_cards(database, games, now, checkpoint) if each.is_due(now)), key=order
    )
    today = Today(daily.today(), todays_daily_hash() if due else None)
    puzzles: list[Puzzle] = []
    slips_left = max(count // _PUZZLES_PER_SLIP, 1)
    for card in due:
        is_slip = card.topic == Topic.SINGLE
        if len(puzzles) == count or (is_slip and not slips_left):
            break
        if not training.may_show(card.game, today):
            continue
        if puzzle := _puzzle_of(database, card, checkpoint):
            puzzles.append(turned_for(puzzle, card.tries))
            slips_left -= is_slip
        else:
            with suppress(StoreError):
                training.retire(card)
    return puzzles


def _moments(facts: GameFacts) -> Iterator[tuple[int, Topic]]:
    """The turns worth drilling: an avoidable loss, and the longest reading of more than one number."""
    if (fatal := facts.fatal_guess) and facts.cause and facts.cause.avoidable:
        yield fatal.turn, Topic(fatal.missed.value) if fatal.missed else Topic.GUESS
    slow = [
        move
        for move in facts.proven
        if move.pattern is not Pattern.SINGLE and move.reading_ms in _HESITATION_MS
    ]
    longest = max(slow, key=lambda move: move.reading_ms, default=None)
    if longest and longest.reading_ms >= _TIMES_USUAL * median(move.ms for move in facts.proven):
        yield longest.turn, Topic(longest.pattern.value)


def _puzzle_of(database: Database, card: Card, checkpoint: Checkpoint) -> Puzzle | None:
    replay = stored_replay(database, card.game)
    if replay is None or card.turn < 0:
        return None
    for turn, before, _ in islice(play_turns(replay, lambda _: checkpoint()), card.turn, card.turn + 1):
        judgement = Judge(replay.safe_start, checkpoint, replay.start).judge(before.board, turn.move)
        position, missed = before.board.position(), None
        if card.topic == Topic.GUESS:
            return guess_puzzle_from(position, card.game, card.turn, checkpoint)
        if judgement:
            missed = judgement.finding.cell if judgement.finding else judgement.missed
        elif turn.move.cell:  # A flag: the puzzle is the safe cell that it led to.
            window = window_around(position, turn.move.cell)
            finding = Logic.of(window.position, checkpoint).easiest_safe(window.from_board(turn.move.cell))
            missed = window.to_board(finding.cell) if finding else None
        return puzzle_from(position, missed, card.game, card.turn, checkpoint) if missed else None
    return None
