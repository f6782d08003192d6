"""What the review screen says: the verdict on a move, and the tally of the game."""

from dataclasses import replace

from ...engine.board import Status
from ...engine.errors import MinesweeperError
from ...engine.grid import Cell
from ...engine.moves import Kind
from ...engine.words import plural
from ...play.clock import format_time
from ...review.clicks.fewest import Fewest
from ...review.live import LiveReview
from ...review.review import Turn
from ...review.verdicts import DOUBTFUL_FLAGS, MISTAKES, FlagVerdict, GuessGrade, Judgement, Verdict
from ...review.wording import describe, describe_flag, explain_guess, points, proved_safe, why_forced
from ...solver.wording import percent
from ..actions import Keymap
from ..coach.proofs import Proofs
from ..look.look import Look
from ..look.tones import ACCENT, BAD, GOOD, INFO, MUTED
from ..widgets.note import Note
from .playback import Playback
from .work import ReviewWork

_DEEDS = {
    Kind.REVEAL: "open",
    Kind.CHORD: "chord",
    Kind.FLAG: "flag",
    Kind.SAFE_MARK: "safe mark",
    Kind.UNMARK: "unmark",
    Kind.TIME_UP: "time up",
}
_GRADES = {
    GuessGrade.BEST: (GOOD, "Best guess"),
    GuessGrade.CLOSE: (INFO, "Close guess"),
    GuessGrade.COSTLY: (ACCENT, "Costly guess"),
    None: (INFO, "Forced guess"),
}


def progress(review: LiveReview, failure: MinesweeperError | None) -> str:
    """How far the judging has come, for the header. Empty once it is done."""
    if failure:
        return "failed"
    if not review.all_played:
        return f"reading {100 * len(review.turns) // max(len(review.replay.record), 1)}%"
    return "" if review.all_judged else f"judging {100 * review.judged // len(review.turns)}%"


def place(playback: Playback) -> str:
    review = playback.review
    if playback.at_end:
        return "The end"
    return f"Move {playback.index + 1:,}" + (f" of {len(review.turns):,}" if review.all_played else "")


def describe_deed(turn: Turn) -> str:
    return f"{_DEEDS.get(turn.move.kind, turn.move.kind).capitalize()}, after {format_time(turn.thought_ms)}."


def turn_note(
    playback: Playback,
    keymap: Keymap,
    look: Look,
    proofs: Proofs,
    work: ReviewWork,
) -> Note:
    review, turn, failure = playback.review, playback.turn, work.failure
    if turn is None or (playback.index == 0 and not (turn.judgement and turn.judgement.missed)):
        if failure:
            return Note(f"The review stopped with {_judged_so_far(review)}. {failure}", BAD, "Failed")
        if review.all_judged:
            return _tally(review, work.fewest.found, keymap)
        if turn is None and playback.index:
            return Note("Reading the rest of the game.", MUTED)
        return Note(
            f"Judging every move, with {_judged_so_far(review)} so far.\nYou can step through them now.",
            MUTED,
        )
    deed = describe_deed(turn)
    if playback.index >= review.judged:
        if failure:
            return Note(f"{deed} Not judged. {failure}", BAD, "Failed")
        return Note(f"Not judged yet. {deed}", MUTED)
    judgement = turn.judgement
    if turn.finding:
        banner = "Mine" if turn.finding.is_mine else "Safe"
        reading_ms = work.reading_ms(playback.index)
        lead = f"Proven by {turn.finding.pattern.phrase}.{_asides(playback, reading_ms)}"
        if reading_ms is not None:
            deed = f"{deed.removesuffix('.')}, of which {reading_ms / 1000:,.2f} s was reading."
        return proofs.note(lead, banner, GOOD) or Note(lead, GOOD, banner, deed)
    if turn.flag and turn.flag.verdict in DOUBTFUL_FLAGS:
        tone = BAD if turn.flag.verdict is FlagVerdict.WRONG else ACCENT
        return Note(describe_flag(turn.flag.verdict) + _asides(playback), tone, "Flag", deed)
    if judgement is None:
        return Note(deed + _asides(playback), MUTED)
    cause = ""
    if flag := judgement.trusted_flag:
        fault = "an unproven" if flag in review.replay.layout.mines else "a wrong"
        cause = f"A chord on {fault} flag, {_direction(turn.move.cell or flag, flag)}. "
    if turn.is_mistake:
        no_luck = turn.under_luck and review.replay.no_luck
        note = _mistake(judgement, look, proofs, deed, no_luck, cause)
        drill = f"{keymap.key('train')} drills this position." if judgement.missed else ""
        return replace(note, onward=f"{note.onward} {drill}".strip())
    if turn.is_forgiven:
        return Note(
            f"{why_forced(judgement).removesuffix('.')}, so this guess could not lose.",
            GOOD,
            "Forgiven",
            deed,
        )
    if judgement.verdict is Verdict.FORCED:
        return Note(cause + explain_guess(judgement, look.guess_cell), *_GRADES[judgement.grade], deed)
    tone = GOOD if judgement.verdict is Verdict.SAFE else ACCENT
    return Note(describe(judgement, look.safe_cell, look.guess_cell), tone, judgement.verdict.title(), deed)


def _direction(number: Cell, flag: Cell) -> str:
    """Where a flag lies, from the number beside it."""
    rows, cols = flag[0] - number[0], flag[1] - number[1]
    height, side = {-1: "above", 0: "", 1: "below"}[rows], {-1: "left", 0: "", 1: "right"}[cols]
    return f"{height} and to its {side}" if height and side else f"to its {side}" if side else f"{height} it"


def _asides(playback: Playback, reading_ms: int | None = None) -> str:
    """What makes a sound move a moment, for a screen with no list of them."""
    review, at = playback.review, playback.index
    wasted = review.progress[at].wasted - review.progress[at - 1].wasted
    slow = f" Reading it took {reading_ms / 1000:,.1f} s." if reading_ms and at in review.hesitations else ""
    return slow + (f" {plural(wasted, 'wasted click')} came before it." if wasted else "")


def _mistake(judgement: Judgement, look: Look, proofs: Proofs, deed: str, no_luck: bool, cause: str) -> Note:
    blunder = judgement.verdict is Verdict.BLUNDER
    banner = "Blunder" if blunder else "Needless guess"
    if judgement.missed_finding is None:
        words = cause + describe(judgement, look.safe_cell, look.guess_cell)
        return proofs.note(words, banner, BAD) or Note(words, BAD, banner, deed)
    risk = "With no luck, it had to lose." if no_luck else f"{percent(judgement.risk or 0)} risk."
    risk = cause + ("A proven mine." if judgement.proven_mine else "It had to lose." if blunder else risk)
    pattern = judgement.missed_finding.pattern
    marked = f"{risk} {proved_safe(pattern, look.safe_cell)}"
    lead = marked if proofs.proof and proofs.proof.finding.is_mine else f"{risk} {proved_safe(pattern)}"
    return proofs.note(lead, banner, BAD) or Note(marked, BAD, banner, deed)


def _judged_so_far(review: LiveReview) -> str:
    return f"{review.judged:,} of {len(review.turns):,} judged" if review.judged else "none judged"


def _tally(review: LiveReview, fewest: Fewest | None, keymap: Keymap) -> Note:
    verdicts, end = review.verdicts, review.end
    mistakes = sum(verdicts[each] for each in MISTAKES)
    forced = plural(verdicts[Verdict.FORCED], "forced guess", spelled=True)
    moves = plural(len(review.turns), "move", spelled=True)
    tally = f"{plural(mistakes, 'mistake', spelled=True).capitalize()} and {forced} in {moves}."
    judgements = (review.turns[at].judgement for at in review.guesses)
    if lost := sum(each.given_away for each in judgements if each and each.grade):
        tally += f" Forced guesses gave away {points(lost)} of winning chance."
    if verdicts[Verdict.UNKNOWN]:
        tally += f" {verdicts[Verdict.UNKNOWN]:,} could not be judged."
    if fewest and (clicks := review.progress[-1].clicks) > fewest.clicks:
        tally += f" {clicks:,} clicks where {fewest.clicks:,} would do."
        tally += f" Press {keymap.key('next_view')} to see why."
    onward = f"{keymap.key('play')} plays the game; {keymap.key('moment')} goes to the next moment"
    onward += f", and {keymap.key('mistake')} to the next mistake." if mistakes else "."
    tone = GOOD if end.status is Status.WON else BAD if end.over else ACCENT
    return Note(tally + _estimate(review), tone, end.status.title() if end.over else "Unfinished", onward)


def _estimate(review: LiveReview) -> str:
    figures = review.totals.figures if review.totals else None
    if not (figures and figures.estimated_ms and figures.solved_bbbv < figures.bbbv):
        return ""
    return f" At this pace, a win would take {format_time(figures.estimated_ms)}."
