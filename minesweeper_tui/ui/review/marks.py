"""The mark and the words for each kind of moment, on the timeline and in the list."""

from typing import NamedTuple

from ...engine.words import plural
from ...review.moments import Moment, MomentKind
from ...review.verdicts import GuessGrade, Judgement, Verdict
from ...review.wording import points
from ...solver.wording import whole_percent
from ..look.tones import ACCENT, BAD, GOOD, INFO, MUTED, Tone


class Mark(NamedTuple):
    symbol: str
    tone: Tone
    meaning: str


MARKS = {
    MomentKind.FORCED: Mark("?", INFO, "A forced guess, the best or close to it"),
    MomentKind.COSTLY: Mark("$", ACCENT, "A forced guess that was costly"),
    MomentKind.SCATTER: Mark(":", MUTED, "Scatter: a quick guess at the start"),
    MomentKind.UNPROVEN_FLAG: Mark("f", ACCENT, "A flag on a mine that was not proven"),
    MomentKind.WRONG_FLAG: Mark("F", BAD, "A wrong flag"),
    MomentKind.NEEDLESS: Mark("!", BAD, "A needless guess, while a cell was safe"),
    MomentKind.BLUNDER: Mark("X", BAD, "A blunder: a proven mine"),
    MomentKind.HESITATION: Mark("~", ACCENT, "One of the longest hesitations"),
    MomentKind.RETURN: Mark("R", ACCENT, "A return to safe cells that were left"),
    MomentKind.JUMP: Mark("J", INFO, "A long jump"),
    MomentKind.WASTE: Mark("·", MUTED, "Clicks that changed nothing"),
}
SAVING = Mark("▼", ACCENT, "Clicks view: a saving that could be seen")
HINDSIGHT = Mark("o", INFO, "Clicks view: a saving by hindsight, or by taking up flags")
LOST = Mark("+", BAD, "Race view: a stretch that lost time")
GAINED = Mark("-", GOOD, "Race view: a stretch that gained time")
JUMP, RETURN = MARKS[MomentKind.JUMP], MARKS[MomentKind.RETURN]
LEGEND = list({mark.symbol: mark.meaning for mark in (*MARKS.values(), SAVING, HINDSIGHT)}.items())


def describe_moment(moment: Moment) -> str:
    """A few words, for a list."""
    if moment.judgement:
        return _describe_guess(moment.judgement)
    pattern, cost = moment.pattern, f"{moment.cost_ms / 1000:.1f} s"
    match moment.kind:
        case MomentKind.RETURN:
            return f"back for {plural(moment.amount, 'safe cell')}"
        case MomentKind.JUMP:
            return f"{cost} on a jump of {moment.amount} cells"
        case MomentKind.WASTE:
            return plural(moment.amount, "wasted click")
        case MomentKind.HESITATION:
            return f"{cost} on {pattern.phrase}" if pattern else f"{cost} of thought"
    return "wrong flag" if moment.kind is MomentKind.WRONG_FLAG else "unproven flag"


def _describe_guess(judgement: Judgement) -> str:
    risk, pattern = f"{whole_percent(judgement.risk or 0)}%", judgement.missed_pattern
    match judgement.verdict:
        case Verdict.BLUNDER:
            deed = "a proven mine" if judgement.proven_mine else "chord on a wrong flag"
            return f"{deed}; missed {pattern.phrase}" if pattern else deed
        case Verdict.SCATTER:
            return f"scatter, {risk} risk"
        case Verdict.NEEDLESS if judgement.trusted_flag:
            return f"chord on an unproven flag, {risk} risk"
        case Verdict.NEEDLESS:
            return f"missed {pattern.phrase}" if pattern else f"needless guess, {risk} risk"
    if judgement.is_fifty:
        return "a true 50/50"
    if judgement.grade is not GuessGrade.BEST and judgement.given_away:
        return f"{judgement.grade} guess, {points(judgement.given_away)} lost"
    return f"{judgement.grade or 'forced'} guess, {risk} risk"
