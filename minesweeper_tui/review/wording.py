"""Verdicts in words."""

from ..solver.rules.levels import Pattern
from ..solver.wording import percent
from .losses import LossCause
from .verdicts import FlagVerdict, GuessGrade, Judgement, Verdict


def _opened_a_board_of_mines(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.FIRST and judgement.risk == 1


def points(chance: float) -> str:
    """A difference between two winning chances."""
    amount = f"{100 * chance:.1f}".removesuffix(".0")
    return "under 0.1 points" if amount == "0" else f"{amount} point{'s' * (amount != '1')}"


def proved_safe(pattern: Pattern, cell: str = "A cell") -> str:
    return f"{pattern.phrase.capitalize()} proved {cell[:1].lower()}{cell[1:]} safe."


def why_forced(judgement: Judgement) -> str:
    return "No cell was safe." if judgement.best_risk is not None else "Waiting could not help here."


def describe_guess(judgement: Judgement, better: str) -> str:
    """A forced guess in words. `better` is what to call the best guess, if that was another cell."""
    risk, grade = percent(judgement.risk or 0), judgement.grade
    if judgement.is_fifty:
        return "A 50/50 that nothing could settle."
    if grade is None:
        return f"The risk was {risk}."
    if judgement.win_chance is None or judgement.best_win_chance is None:
        other = percent(judgement.better_risk or 0)
        if grade is GuessGrade.CLOSE and (
            other == risk or (judgement.better_risk or 0) > (judgement.risk or 0)
        ):
            return f"Close, by estimate: {risk} risk; {better} may show more."
        if grade is GuessGrade.BEST:
            lead = "The best guess there" if judgement.sealed else "By estimate the best guess"
            return f"{lead}, at {risk} risk."
        return f"{grade.title()}, by estimate: {risk} risk; {better} had {other}."
    wins, best = percent(judgement.win_chance), percent(judgement.best_win_chance)
    if grade is GuessGrade.BEST:
        return f"The best guess: it wins {wins}, at {risk} risk."
    return f"{grade.title()} by {points(judgement.given_away)}: it wins {wins}, {better} {best}."


def explain_guess(judgement: Judgement, better: str) -> str:
    """`describe_guess`, with why it was forced and, if the best guess was no safer, why that wins more."""
    words = describe_guess(judgement, better)
    if judgement.is_fifty:
        return words
    risk, other = judgement.risk or 0, judgement.better_risk
    if judgement.given_away and other is not None and other >= risk:
        safety = f"is riskier ({percent(other)} to {percent(risk)})" if other > risk else "is no safer"
        words += f" That cell {safety}, but leaves less to guess."
    return f"{why_forced(judgement)} {words}"


def describe(judgement: Judgement, missed: str, better: str) -> str:
    """`missed` is what to call the safe cell that the move passed over, and `better` the best guess."""
    if _opened_a_board_of_mines(judgement):
        return "Every cell is a mine, so the way to win was to flag them all."
    risk = percent(judgement.risk or 0)
    if judgement.verdict is Verdict.FIRST and judgement.missed:
        return f"The first click, at {risk} risk. The marked start was safe."
    instead = f" {missed} was safe." if judgement.missed else ""
    return {
        Verdict.FIRST: f"The first click, at {risk} risk." if judgement.risk else "The first click.",
        Verdict.SAFE: "Provably safe.",
        Verdict.FORCED: explain_guess(judgement, better),
        Verdict.SCATTER: f"A quick guess to find an opening, at {risk} risk.",
        Verdict.NEEDLESS: f"A guess at {risk} risk.{instead}",
        Verdict.BLUNDER: f"This was sure to open a mine.{instead}",
        Verdict.UNKNOWN: "This position is past the solver's work cap.",
    }[judgement.verdict]


def describe_flag(verdict: FlagVerdict) -> str:
    """Of a flag that is wrong or unproven."""
    if verdict is FlagVerdict.WRONG:
        return "A wrong flag: there is no mine here."
    return "An unproven flag: it is on a mine, but nothing showed that yet."


def describe_loss(
    judgement: Judgement,
    cause: LossCause,
    missed: str,
    better: str = "",
    no_luck: bool = False,
) -> str:
    """Why a mine was opened, in at most 67 characters given short names for the cells.

    With no name for the cell that was `missed`, it is longer, and names the pattern to lead into a proof.
    `no_luck` is for `--luck none`.
    """
    return _loss(judgement, cause, missed, better, no_luck).replace("under 0", "<0").replace("over 9", ">9")


def _loss(judgement: Judgement, cause: LossCause, missed: str, better: str, no_luck: bool) -> str:
    risk = percent(judgement.risk or 0)
    if _opened_a_board_of_mines(judgement):
        return "Avoidable: every cell is a mine, so flag them all to win."
    if cause is LossCause.FIRST and judgement.missed:
        return f"The first click, at {risk} risk. The marked start was safe."
    if cause is LossCause.FIRST:
        return "Unavoidable: the first click had nothing to go on."
    if judgement.verdict is Verdict.UNKNOWN:
        return "This position is too complex to say if that was avoidable."
    wrong_flag = cause is LossCause.WRONG_FLAG
    if judgement.verdict is Verdict.FORCED:
        lead = {GuessGrade.BEST: "Bad luck. ", None: "A forced guess. "}.get(judgement.grade, "")
        return lead + describe_guess(judgement, better)
    was_safe = f" {missed} was safe." if missed and judgement.missed else ""
    if not missed and judgement.missed_finding:
        was_safe = f" {proved_safe(judgement.missed_finding.pattern)}"
    if no_luck and judgement.verdict in (Verdict.NEEDLESS, Verdict.SCATTER):
        return f"With no luck, a needless {'chord' if wrong_flag else 'guess'} always loses.{was_safe}"
    if cause is LossCause.SCATTER:
        return f"Scatter: a quick guess to find an opening, at {risk} risk."
    move = "a proven mine" if cause is LossCause.BLUNDER else f"a guess at {risk} risk"
    return f"Avoidable: {'you chorded on a wrong flag' if wrong_flag else move}.{was_safe}"
