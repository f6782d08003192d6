"""Telling words from rows. Whether a line may be skipped never depends on what would be left."""

import re
from typing import NamedTuple

from ..values import FormatError, Line
from . import symbols

MOST_LINES = 5
_BOARD_CELLS = frozenset(symbols.DIGITS + symbols.CROSSES + symbols.MINES + symbols.MIDDLE_DOT + ".")
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_VOWEL = re.compile(r"[aeiouy\x80-\U0010ffff]", re.IGNORECASE)
_BANNER = re.compile(r"([-_#])\1{2,}|#+ ?[0-9]{0,9}|-{2,} [0-9]{1,9} -{2,}")
_POSITION = re.compile(r"position: ([0-9]{1,9})x([0-9]{1,9})(?:, [0-9,]+ mines?|, total unknown)?", re.I)
_NUMBER = r"([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9})"
_MINES, _LEFT = r"(?:mines?|bombs?)", r"(?:left|remaining|remain|to go)"
_MINES_LEFT = re.compile(
    rf"^mines (-?[0-9]{{1,9}}), time|\b{_NUMBER} (?:{_MINES} (?:are )?{_LEFT}|(?:more|remaining) {_MINES})"
    rf"|\b(?:{_MINES} {_LEFT}|remaining {_MINES}) ?[:=]? ?(-?[0-9]{{1,9}})",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"(?<![\w.]){_NUMBER} {_MINES}\b(?! ?[:=])"
    rf"|(?:\b(?:mines|bombs|mine count|total) ?[:=]|^mines) ?{_NUMBER}\b",
    re.IGNORECASE,
)


class Count(NamedTuple):
    mines: int
    besides_flags: bool = False
    """As on a game's counter, which goes down with each flag."""


def is_title(text: str) -> bool:
    """Whether a line is words. One that is mostly cells is not, so a row with a typo is never skipped."""
    if re.match("[A-Za-z]{4}", text) and len(set(text[:4]) - _BOARD_CELLS) > 2 and has_word(text[:100]):
        return True  # "Expert 30x16" is mostly cells.
    if "://" in text:
        return True
    parts = symbols.fields(symbols.plain(text[:100_000]))
    cells = "".join(symbols.symbol(part) or "," for part in parts if part != symbols.BLANK)
    if not cells:
        return not parts
    if has_word(cells[:1000]) and has_word(" ".join(parts[:1000])):
        return count_in(text) is not None or 2 * sum(map(_BOARD_CELLS.__contains__, cells)) < len(cells)
    return 2 * sum(map(symbols.KNOWN.__contains__, cells)) < len(cells)


def has_word(text: str) -> bool:
    return any(_VOWEL.search(letters) for letters in _LETTERS.findall(text))


def is_banner(text: str) -> bool:
    """Such as `-----` or `#12`: a row among rows like it, and otherwise part of a title."""
    return _BANNER.fullmatch(text) is not None


def check_not_rows(skipped: list[Line], width: int) -> None:
    """Refuses a skipped line that is as wide as the rows: it may be a row in unknown symbols."""
    for number, text in skipped:
        cells = list(map(symbols.symbol, symbols.split(text[:100_000])))
        if len(cells) != width or count_in(text):
            continue
        is_one_word = len(symbols.fields(text[:100_000])) == 1 and has_word(text[:1000])
        if 2 * sum(cell in symbols.KNOWN for cell in cells) > width and not is_one_word:
            raise in_doubt(number)
        has_words = any(has_word(cell[:100]) for cell in cells)
        if "." in cells or "*" in text or (len(set(cells) - _BOARD_CELLS) <= 2 and not has_words):
            raise in_doubt(number)


def check_no_cells(skipped: list[Line]) -> None:
    """Refuses a skipped line that is half cells. In a position, no mines would show that a row was lost."""
    for number, text in skipped:
        parts = symbols.fields(symbols.plain(text[:100_000]))
        cells = sum(symbols.symbol(part) in symbols.KNOWN for part in parts)
        if cells > 1 and 2 * cells >= len(parts) and not count_in(text):
            raise in_doubt(number)


def in_doubt(number: int) -> FormatError:
    return FormatError(
        f"Line {number} could be a title or a row. Remove it, or write its cells as digits, "
        "? for covered, F for a flag and * for a mine."
    )


def count_in(text: str) -> Count | None:
    text = " ".join(text[:1000].split())
    found = (left := _MINES_LEFT.search(text)) or _TOTAL.search(text)
    return found and Count(int(next(filter(None, found.groups())).replace(",", "")), left is not None)


def position_size(titles: list[Line]) -> tuple[int, int] | None:
    """The columns and rows in the heading that we write above a position."""
    found = next(filter(None, (_POSITION.fullmatch(line.text.rstrip(',;\t"')) for line in titles)), None)
    return found and (int(found[1]), int(found[2]))
