"""How a game stands, as printed under the board and as spoken."""

from ...deal.options import Luck
from ...engine.board import Status
from ...engine.words import plural
from ...play.attempt import Attempt
from ...play.clock import format_clock, format_time
from ...play.summary import summary
from ...review.figures import Figures
from ...review.losses import LossCause
from ...review.review import last_judgement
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
    before, move, replay = attempt.history.board_before(), attempt.history.last_move, attempt.replay()
    judgement = last_judgement(replay, before, move) if replay and move and attempt.board.hit else None
    if judgement is None:
        return ""
    missed = place(judgement.missed).capitalize() if judgement.missed else ""
    better = place(judgement.better) if judgement.better else ""
    cause = LossCause.of(attempt.board, judgement)
    verdict = describe_loss(judgement, cause, missed, better, attempt.luck is Luck.NONE)
    if judgement.trusted_flag:
        verdict += f" The chord trusted the flag at {place(judgement.trusted_flag)}."
    proof = prove(before.position(), judgement.cell_to_prove) if judgement.cell_to_prove else None
    return f"{verdict}\n{explain_missed(proof)}\n" if proof else f"{verdict} "
