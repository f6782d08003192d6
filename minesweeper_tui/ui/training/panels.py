"""How a run stands, beside the board or under it."""

from textual.geometry import Size

from ...training.puzzles.puzzle import Answer
from ..old.pens import ACCENT, BAD, FAINT, GOOD, MUTED, TEXT
from ..old.widgets.parts import FRAME_WIDTH, figure, frame
from ..old.widgets.text import Block, Line, Span, centred, first_fitting, flow, gap, spread, width_of, wrap
from .run import RUSH_MISSES, Mistake, Round, Run

_RIGHT, _MISS, _TO_COME = Span("●", GOOD), Span("✗", BAD), Span("○", FAINT)
_LISTED = 10
_LIST_FROM = 28
"""The height of a panel with room for a line an answer."""
_MOST_MARKS = 20


def seconds(ms: float) -> str:
    return f"{ms / 1000:.1f} s"


def marks(run: Run) -> Line:
    """One for each puzzle of a round. A rush, or a long round, gives its score."""
    if isinstance(run, Round) and run.length <= _MOST_MARKS:
        return [span for mark in _each_mark(run) for span in (mark, gap(1))]
    score = Span(f"{run.score} right  ", TEXT.bold)
    return [score] if isinstance(run, Round) else [score, *_misses(run)]


def way_on(before: Line, key: str, button: Span, width: int) -> Line:
    keyed = [Span(f"{key} ", ACCENT.bold, button.click), button]
    return centred(
        first_fitting(width, [*before, gap(2), *keyed] if before else keyed, keyed, [button]), width
    )


def progress(run: Run, panel: Size) -> Block:
    width = panel.width - FRAME_WIDTH
    if isinstance(run, Mistake):
        words = comes_back(run) or "The position as you saw it."
        return frame("Your mistake", wrap(words, width, MUTED), panel.width)
    if not isinstance(run, Round):
        body = [
            figure("Right", str(run.score), width, GOOD),
            spread([Span("Misses", MUTED)], _misses(run), width),
        ]
    elif run.length <= _MOST_MARKS:
        body = flow(([mark] for mark in _each_mark(run)), width, between=2 if width >= 28 else 1)
    else:
        body = [figure("Right", f"{run.score} of {len(run.answers)}", width, GOOD)]
    if words := comes_back(run):
        body = [*body, *wrap(words, width, MUTED)]
    if panel.height >= _LIST_FROM:
        listed = [answer_line(answer, width) for answer in run.answers[-_LISTED:]]
        body = [*body, (), *listed, *[()] * (_LISTED - len(listed))]
    return frame(
        "This round" if isinstance(run, Round) else "Rush",
        [(), *body, ()] if panel.height >= _LIST_FROM else body,
        panel.width,
    )


def answer_line(answer: Answer, width: int) -> Line:
    puzzle = answer.puzzle
    name = [_RIGHT if answer.right else _MISS, Span(f" {puzzle.topic.heading}")]
    time = [Span(" hint" if answer.hinted else f" {seconds(answer.ms)}", MUTED)]
    own = [*name, Span(", your game", MUTED)] if puzzle.turn is not None else name
    return spread(first_fitting(width - width_of(time), own, name), time, width)


def comes_back(run: Run) -> str:
    if run.back_in is None:
        return ""
    return f"It comes back {({0: 'later today', 1: 'tomorrow'}).get(run.back_in, f'in {run.back_in} days')}."


def _each_mark(run: Round) -> list[Span]:
    given = [_RIGHT if answer.right else _MISS for answer in run.answers]
    return given + [_TO_COME] * (run.length - len(given))


def _misses(run: Run) -> Line:
    return [span for at in range(RUSH_MISSES) for span in (gap(1), _MISS if at < run.misses else _TO_COME)]
