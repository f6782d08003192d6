"""Verdicts in words, each short enough for one line of an 80-column screen."""

from ..solver.wording import percent
from .guesses import Comparison, Standing
from .losses import LossCause
from .verdicts import Judgement, Verdict


def _risks(judgement: Judgement) -> tuple[str, str]:
    return percent(judgement.risk or 0), percent(judgement.best_risk or 0)


def _opened_a_board_of_mines(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.FIRST and judgement.risk == 1


def describe_guess(judgement: Judgement, comparison: Comparison | None = None, bot_cell: str = "") -> str:
    """A forced guess in words. `bot_cell` is what to call the cell that the bot would open."""
    risk, best = _risks(judgement)
    if comparison is None:
        return f"The risk was {risk}, the lowest." if risk == best else f"The risk was {risk}."
    bots = percent(comparison.bot_risk)
    return {
        Standing.COIN_FLIP: "A 50/50 had to be taken, so this was right.",
        Standing.BOTS_CHOICE: f"The bot makes the same guess, at {risk} risk.",
        Standing.AS_SAFE: f"At {risk} risk, this was as safe as the bot's guess.",
        Standing.RISKIER: f"Risk {risk}; the bot picks {bot_cell}, at {bots}.",
    }[comparison.standing]


def describe(judgement: Judgement, missed: str) -> str:
    """`missed` is what to call the safe cell that the move passed over."""
    if _opened_a_board_of_mines(judgement):
        return "Every cell is a mine, so the way to win was to flag them all."
    risk, best = _risks(judgement)
    if judgement.verdict is Verdict.FIRST and judgement.missed:
        return f"The first click, at {risk} risk. The marked start was safe."
    instead = f"{missed} was safe." if judgement.missed else f"The safest guess had {best} risk."
    return {
        Verdict.FIRST: f"The first click, at {risk} risk." if judgement.risk else "The first click.",
        Verdict.SAFE: "Provably safe.",
        Verdict.FORCED: f"No cell was safe. {describe_guess(judgement)}",
        Verdict.NEEDLESS: f"A guess at {risk} risk. {instead}",
        Verdict.BLUNDER: f"This was sure to open a mine. {instead}",
        Verdict.UNKNOWN: "This position is past the solver's work cap.",
    }[judgement.verdict]


def describe_loss(
    judgement: Judgement,
    cause: LossCause,
    missed: str,
    comparison: Comparison | None = None,
    bot_cell: str = "",
    no_luck: bool = False,
) -> str:
    """Why a mine was opened, in at most 67 characters given short names for the cells.

    With no name for the cell that was `missed`, it is longer, and names the pattern to lead into a proof.
    `no_luck` is for `--luck none`.
    """
    risk, best = (each.replace("under ", "<").replace("over ", ">") for each in _risks(judgement))
    if _opened_a_board_of_mines(judgement):
        return "Avoidable: every cell is a mine, so flag them all to win."
    if cause is LossCause.FIRST and judgement.missed:
        return f"The first click, at {risk} risk. The marked start was safe."
    if cause is LossCause.FIRST:
        return "Unavoidable: the first click had nothing to go on."
    if judgement.verdict is Verdict.UNKNOWN:
        return "This position is too complex to say if that was avoidable."
    wrong_flag = cause is LossCause.WRONG_FLAG
    if wrong_flag and judgement.verdict is Verdict.FORCED:
        return f"A wrong flag; no cell was safe. The risk was {risk}."
    if cause is LossCause.FORCED:
        if comparison is None:
            return f"Forced guess: no cell was safe. The risk was {risk}."
        lead = "Bad luck." if comparison.is_right else "Forced guess."
        return f"{lead} {describe_guess(judgement, comparison, bot_cell)}"
    was_safe = f" {missed} was safe." if missed else ""
    if not missed and judgement.missed_finding:
        was_safe = f" A cell was safe, by {judgement.missed_finding.pattern.phrase}."
    if no_luck and judgement.verdict is Verdict.NEEDLESS:
        return f"With no luck, a needless {'chord' if wrong_flag else 'guess'} always loses.{was_safe}"
    move = "a proven mine" if cause is LossCause.BLUNDER else f"a guess at {risk} risk"
    instead = was_safe if judgement.missed else f" The best guess was {best}."
    return f"Avoidable: {'you chorded on a wrong flag' if wrong_flag else move}.{instead}"
