"""How a game stands, as printed under the board and as spoken."""

from ...deal.options import Luck
from ...engine.board import Status
from ...engine.words import plural
from ...play.attempt import Attempt
from ...play.clock import format_clock, format_time
from ...play.summary import summary
from ...review.figures import Figures
from ...review.guesses import compare_with_bot
from ...review.losses import LossCause
from ...review.verdicts import Judge
from ...review.wording import describe_loss
from ...solver.proofs.explainer import prove
from ..text import explain_missed, for_speech, place
from .changes import mines_left


def printed_status(attempt: Attempt) -> str:
    board, time_ms = attempt.board, attempt.clock.elapsed_ms
    if board.over:
        figures = ", ".join(summary(Figures.of(board, attempt.record, time_ms)))
        return f"{figures}.\n{_ending(attempt, format_time(time_ms))}"
    news = f"Mines {board.mines_left}, time {format_clock(time_ms)}"
    news += f" of {format_clock(attempt.time_limit * 1000)}" if attempt.time_limit else ""
    news += ", ranked" if attempt.ranked else ", practice"
    if board.status is Status.READY and attempt.safe_start_cell:
        news += ". Start with: r {} {}".format(*attempt.safe_start_cell)
    return news


def spoken_status(attempt: Attempt) -> str:
    board = attempt.board
    if board.over:
        return spoken_ending(attempt)
    sentences = [mines_left(board)]
    if attempt.started:
        sentences.append(f"{plural(board.safe_cells - board.opened_count, 'cell')} to open.")
        sentences.append(f"Time {_duration(attempt.clock.elapsed_ms // 1000)}.")
    if attempt.time_limit:
        sentences.append(f"The limit is {_duration(attempt.time_limit)}.")
    sentences.append("Ranked." if attempt.ranked else "Practice.")
    return " ".join(sentences) + spoken_start(attempt)


def spoken_start(attempt: Attempt) -> str:
    if attempt.board.status is Status.READY and attempt.safe_start_cell:
        return " Start with r {} {}.".format(*attempt.safe_start_cell)
    return ""


def spoken_ending(attempt: Attempt) -> str:
    time_ms = attempt.clock.elapsed_ms
    time = f"{time_ms / 1000:.1f} seconds" if time_ms < 60_000 else _duration(time_ms // 1000)
    return for_speech(_ending(attempt, time))


def _duration(seconds: int) -> str:
    counts = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    return " ".join(plural(count, unit) for unit, count in counts.items() if count) or "0 seconds"


def _ending(attempt: Attempt, time: str) -> str:
    board = attempt.board
    if board.status is Status.WON:
        return f"You won in {time}. Type new or q."
    cause = f"a mine at {place(board.hit[0])}" if board.hit else "the time ran out"
    return f"You lost: {cause}. {_verdict(attempt)}Type new, undo or q."


def _verdict(attempt: Attempt) -> str:
    before, move = attempt.history.board_before(), attempt.history.last_move
    judgement = move and Judge(attempt.safe_start, start=attempt.safe_start_cell).judge(before, move)
    if not (move and judgement):  # The time ran out.
        return ""
    cause = LossCause.of(attempt.board, judgement)
    comparison = compare_with_bot(before, move, judgement.risk or 0) if cause is LossCause.FORCED else None
    missed = place(judgement.missed).capitalize() if judgement.missed else ""
    bot_cell = place(comparison.bot_cell) if comparison else ""
    verdict = describe_loss(judgement, cause, missed, comparison, bot_cell, attempt.luck is Luck.NONE)
    proof = prove(before.position(), judgement.missed) if judgement.missed else None
    return f"{verdict}\n{explain_missed(proof)}\n" if proof else f"{verdict} "
