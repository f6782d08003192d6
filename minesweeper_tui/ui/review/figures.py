"""The figures that follow the playback, each with what it means."""

from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size

from ...play.summary import describe_clicks, describe_layout
from ...review.figures import bbbv_per_second, efficiency
from ...review.progress import Progress
from ..look.tones import MUTED, TEXT
from ..widgets.text import first_fitting, lines_in, meter, spread, toned
from .notes import place
from .playback import Playback

_MEANINGS = {
    "3BV": "the clicks that clear it with no chord",
    "3BV/s": "speed: 3BV solved each second",
    "Efficiency": "3BV solved for each click",
    "Clicks": "a wasted one changes nothing",
    "Cleared": "the share of safe cells that are open",
}
GLOSSARY = Content("\n").join(
    Content.assemble((name, "bold"), f"  {meaning}") for name, meaning in _MEANINGS.items()
)
_LABEL_WIDTH, _REMARK_WIDTH, _SHORTEST_METER = 20, 15, 8


class _Figure(NamedTuple):
    name: str
    value: str
    share: float | None = None
    """How much of its meter is filled."""
    remark: str = ""


def figure_rows(playback: Playback, room: Size, newcomer: bool) -> list[Content]:
    """It says as much as the room allows: the figures, then their meanings, then the whole game's."""
    (width, height), figures = room, _figures(playback, newcomer)
    brief = [_line(figure, width) for figure in figures]
    meanings = [toned(_MEANINGS[figure.name], MUTED) for figure in figures]
    pairs = list(zip(brief, meanings, strict=True))
    explained = [row for pair in pairs for row in pair]
    spaced = [row for pair in pairs for row in (Content(), *pair)][1:]
    whole = [] if newcomer else _whole_game(playback)
    choices = [spaced + whole, explained + whole, explained, brief + whole]
    if width < max(map(len, meanings)):  # Wrapped, they would bury the figures. The tooltip has them.
        choices = choices[-1:]
    fitting = (rows for rows in choices if sum(lines_in(row, width) for row in rows) <= height)
    return next(fitting, brief)


def figures_line(playback: Playback, width: int, newcomer: bool) -> Content:
    """The figures in one line, for a screen with no room for the panel."""
    parts, figures = [toned(place(playback), MUTED)], _figures(playback, newcomer)
    parts += [toned(f"{each.name} ", MUTED) + toned(each.value, TEXT, True) for each in figures]
    return first_fitting(width, *(Content("  ").join(parts[:count]) for count in range(len(parts), 0, -1)))


def _figures(playback: Playback, newcomer: bool) -> list[_Figure]:
    """A newcomer gets only those that need no explaining."""
    review, board = playback.review, playback.board
    so_far = review.progress[playback.index - 1] if playback.index else Progress()
    share = so_far.opened / max(board.safe_cells, 1)
    wasted = f"{so_far.wasted:,} wasted" if so_far.wasted else ""
    plain = [
        _Figure("Clicks", f"{so_far.clicks:,}", None, wasted),
        _Figure("Cleared", f"{int(100 * share)}%", share),
    ]
    if newcomer or not board.flood:
        return plain
    solved, whole = so_far.solved_bbbv, review.totals.figures if review.totals else None
    speed = bbbv_per_second(solved, playback.time_ms, board.flood) or 0
    per_click = efficiency(solved, so_far.clicks, board.flood) or 0
    last_speed = whole.bbbv_per_second if whole else None
    last_efficiency = f"in all {whole.efficiency:.0%}" if whole and whole.efficiency else ""
    return [
        _Figure("3BV", f"{solved:,}/{whole.bbbv:,}", solved / max(whole.bbbv, 1))
        if whole
        else _Figure("3BV", f"{solved:,}"),
        # The whole game's speed is the middle of the meter.
        _Figure("3BV/s", f"{speed:.2f}", speed / last_speed / 2, f"in all {last_speed:.2f}")
        if last_speed
        else _Figure("3BV/s", f"{speed:.2f}"),
        _Figure("Efficiency", f"{per_click:.0%}", per_click, last_efficiency),
        *plain,
    ]


def _line(figure: _Figure, width: int) -> Content:
    name, value = Content(figure.name), toned(f" {figure.value}", TEXT, bold=True)
    label = spread(name, value, max(_LABEL_WIDTH, len(name) + len(value))) + "  "
    room, remark = width - len(label), toned(figure.remark, MUTED)
    if figure.share is None:
        return label + remark
    if room < _SHORTEST_METER + _REMARK_WIDTH:
        return label + meter(figure.share, max(room, 1))
    return label + meter(figure.share, room - _REMARK_WIDTH) + "  " + remark


def _whole_game(playback: Playback) -> list[Content]:
    if not (totals := playback.review.totals):
        return []
    layout = describe_layout(totals.layout_figures)
    return [Content(), toned(f"In all: {layout}; {describe_clicks(totals.figures.clicks)}.", MUTED)]
