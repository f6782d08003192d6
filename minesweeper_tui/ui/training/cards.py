"""The cards of training's first page, laid out for a size."""

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from textual.geometry import Region, Size

from ...engine.position import COVERED
from ...engine.words import plural
from ...training.log import TopicStats
from ...training.pictures import PICTURES, Picture
from ...training.puzzles.puzzle import Topic
from ..board.viewport import Scale
from ..dialogs.sketches import sketch
from ..look.look import Look
from ..old.pens import ACCENT, BAD, FAINT, GOOD, MUTED, TEXT
from ..old.widgets.parts import FRAME_WIDTH, frame, meter
from ..old.widgets.text import Block, Line, Span, beside, centred, clicking, first_fitting, gap, wrap
from .panels import seconds
from .run import ROUND

_WIDEST = 180
_NARROWEST_MAIN, _NARROWEST_PATTERN = 24, 16
_SCALES = (Scale(4, 2, gapped=True), Scale(3, 1), Scale(2, 1))
_SHORT_TITLES = {Topic.PAIR: "Pairs"}
_SOUND, _SHAKY = 0.8, 0.5
"""Accuracies."""


class _Room(IntEnum):
    """What a pattern's card has besides its picture and its figures."""

    NOTHING = 0
    MARGINS = 1
    SENTENCE = 2


class Standing(NamedTuple):
    due: int
    lessons_done: int
    lessons: int
    best_rush: int
    stats: dict[Topic, TopicStats]


class Sheet(NamedTuple):
    lines: list[Line]
    areas: list[Region]
    """Of each card: the round, the lessons, the rush, and then the topics."""


class _Card(NamedTuple):
    title: str
    body: Block
    foot: Block
    """It lines up with its neighbours'."""


def lay_out(standing: Standing, look: Look, size: Size, focused: int, pick: Callable[[int], object]) -> Sheet:
    """With the largest pictures, and then the most words, that fit."""
    wordless = [(_SCALES[-1], _Room.MARGINS), (_SCALES[-1], _Room.NOTHING)]
    for scale, spare in [*((scale, _Room.SENTENCE) for scale in _SCALES), *wordless]:
        sheet = _sheet(standing, look, size.width, scale, spare, focused, pick)
        if sheet and len(sheet.lines) <= size.height:
            break
    assert sheet is not None
    top = max(size.height - len(sheet.lines), 0) // 2
    return Sheet([*[()] * top, *sheet.lines], [area.translate((0, top)) for area in sheet.areas])


def _sheet(
    standing: Standing,
    look: Look,
    room: int,
    scale: Scale,
    spare: _Room,
    focused: int,
    pick: Callable[[int], object],
) -> Sheet | None:
    """None if the pictures are too wide at this scale."""
    roomy = spare is _Room.SENTENCE
    usable = min(room - 4 if roomy else room, _WIDEST)
    across = next((count for count in (5, 4, 3, 2) if count * _NARROWEST_PATTERN <= usable), 1)
    width = usable // across
    if roomy and max(each.position.cols for each in PICTURES.values()) * scale.width > width - FRAME_WIDTH:
        return None
    total, sheet = width * across, Sheet([], [])
    left = (room - total) // 2

    def add_row(row: list[tuple[_Card, int]]) -> None:
        height, x = max(len(card.body) + len(card.foot) for card, _ in row), left
        blocks = []
        for card, wide in row:
            at, padding = len(sheet.areas), [()] * (height - len(card.body) - len(card.foot))
            title, pen = (_pointed_at(card.title, wide), ACCENT) if at == focused else (card.title, FAINT)
            block = frame(title, [*card.body, *padding, *card.foot], wide, pen=pen)
            blocks.append(([clicking(partial(pick, at), line) for line in block], wide))
            sheet.areas.append(Region(x, len(sheet.lines), wide, len(block)))
            x += wide
        sheet.lines.extend([gap(left), *line] for line in beside(*blocks, between=0))

    if total >= 3 * _NARROWEST_MAIN:
        side = total * 3 // 10
        widths = [total - 2 * side, side, side]
        add_row(list(zip(_main_cards(standing, widths), widths, strict=True)))
    else:
        for card in _main_cards(standing, [total] * 3):
            add_row([(card, total)])
    heading = [gap(left + 1), Span("Patterns", TEXT.bold)]
    legend = Span("  how often you are right, and your usual time", MUTED)
    sheet.lines.extend([(), first_fitting(room, [*heading, legend], heading)])
    cards = [
        _pattern_card(topic, standing.stats[topic], look, scale, width - FRAME_WIDTH, spare)
        for topic in Topic
    ]
    for start in range(0, len(cards), across):
        add_row([(card, width) for card in cards[start : start + across]])
    return sheet


def _main_cards(standing: Standing, widths: list[int]) -> list[_Card]:
    first, second, third = (width - FRAME_WIDTH for width in widths)
    due = (
        Span(f"{plural(standing.due, 'mistake')} due", ACCENT.bold)
        if standing.due
        else Span("Nothing due", MUTED)
    )
    count = Span(f" {standing.lessons_done} of {standing.lessons}", TEXT.bold)
    lessons = [*meter(standing.lessons_done / standing.lessons, second - len(count.text), GOOD), count]
    best = (
        Span(f"★ Best {standing.best_rush}", ACCENT.bold)
        if standing.best_rush
        else Span("No best yet", MUTED)
    )
    return [
        _Card(
            "Today's round",
            wrap(f"{ROUND} puzzles: what is due, then your weakest patterns.", first),
            [[due]],
        ),
        _Card("Lessons", wrap("From the rules up, a minute each.", second), [lessons]),
        _Card("Rush", wrap("Three minutes, or three misses.", third), [[best]]),
    ]


def _pattern_card(
    topic: Topic, stats: TopicStats, look: Look, scale: Scale, width: int, spare: _Room
) -> _Card:
    picture = PICTURES[topic]
    body: list[Line] = [centred(line, width) for line in sketch(look, _signs(picture), scale, None)]
    if spare is _Room.SENTENCE:
        body += [()] * (max(each.position.rows for each in PICTURES.values()) * scale.height - len(body))
        body += [(), *wrap(picture.sentence, width, MUTED)]
    foot: Line = centred([Span("not tried", MUTED)], width)
    if stats.accuracy is not None:
        pen = GOOD if stats.accuracy >= _SOUND else ACCENT if stats.accuracy >= _SHAKY else BAD
        time = [gap(2), Span(seconds(stats.usual_ms))] if stats.usual_ms is not None else []
        foot = centred([Span(f"{stats.accuracy:.0%}", pen.bold), *time], width)
    title = topic.heading
    if any(len(each.heading) + 3 > width for each in Topic):
        title = _SHORT_TITLES.get(topic, title)
    margin: Block = [()] if spare else []
    return _Card(title, [*margin, *body], [*margin, foot])


def _pointed_at(title: str, width: int) -> str:
    """A frame leaves out a title that is too long for it."""
    return f"› {title}" if len(title) + 7 <= width else f"›{title}"


def _signs(picture: Picture) -> list[str]:
    """As `sketch` takes them."""
    marks = dict.fromkeys(picture.safe, "+") | dict.fromkeys(picture.mines, "*")
    marks |= dict.fromkeys(picture.best_guesses, "?")
    return [
        "".join(marks.get((row, col), sign) for col, sign in enumerate(signs.replace(COVERED, "#")))
        for row, signs in enumerate(picture.position.to_rows())
    ]
