"""The cells of a typed grid, without its frame, its labels and its size or count line."""

import re
from itertools import pairwise
from typing import NamedTuple

from ..values import FormatError, Line, several_boards
from . import board_text as text
from . import symbols
from .symbols import BLANK

_RULE = re.compile(r"[-_=+~:|—\s\u2500-\u257f]+")
_ONLY_IN_RULES = re.compile(r"[=+~:—\u2500-\u257f]|[-_] ?\| ?[-_]{2}|[-_]{2} ?\| ?[-_]|-- +--|__ +__")
_DASHES = re.compile(r"\|?(-+|_+|-(\|-)+)\|?")
_HEADER = re.compile(
    r"([1-9][0-9]{0,8}|0)(?:(?: ?[xX] ?|[ ,;\t]+)([0-9]{1,9})(?:(?: ?[xX] ?|[ ,;\t]+)([0-9]{1,9}))?)?"
)
_GAP = re.compile(r"(?<=\S) +(?=\S)")
_SURELY_LABELS = 5
"""No edge of a board counts up this far, even in a part cut from a larger one."""


class Table(NamedTuple):
    rows: list[Line]
    """A character a cell, all of one length."""
    total: int | None = None
    labelled: bool = False
    """It had labels, so a line of letters above it is no row."""


class _Row(NamedTuple):
    number: int
    text: str
    fields: list[str]

    @property
    def cells(self) -> list[str] | str:
        return self.fields[0] if self.touching else self.fields

    @property
    def touching(self) -> bool:
        return len(self.fields) == 1


def read(lines: list[Line], letters: Line | None = None) -> Table:
    """`letters` is a line above that may label the columns."""
    lines = [Line(number, symbols.plain(line)) for number, line in lines]
    rows = [_Row(*line, fields) for line in lines if (fields := symbols.fields(line.text))]
    ruled = len(rows) > 2 and _RULE.fullmatch(rows[1].text) is not None
    drawn, rows = rows, _without_rules(rows)
    if not rows:
        raise FormatError("This grid has no cells.")
    _check_one_grid(rows, {line.number for line in lines})
    if letters:
        labels = _column_labels(_Row(*letters, symbols.fields(symbols.plain(letters.text))))
        below = rows[:-1] if len(rows) > 1 and _column_labels(rows[-1]) == labels else rows
        if (bare := _without_row_labels(below, expected=True)) and len(bare[0].cells) == len(labels):
            return Table(_checked(bare), labelled=True)
        if _RULE.fullmatch(drawn[0].text) and drawn[0] is not rows[0] and len(below[0].cells) == len(labels):
            return Table(_checked(below), labelled=True)
    if len(rows) > 1 and (header := _HEADER.fullmatch(rows[0].text.rstrip(",;\t"))):
        numbers = [int(number) for number in header.groups() if number]
        if table := _under_header(rows, numbers):
            return table
    return _table(rows, ruled and drawn[1] not in rows[:2] and drawn[0] is rows[0])


def of_size(lines: list[Line], size: tuple[int, int]) -> list[Line]:
    """Where the columns and rows are declared, rows that fit them are taken as they stand."""
    rows = [_Row(*line, fields) for line in lines if (fields := symbols.fields(symbols.plain(line.text)))]
    found = _checked(rows) if rows and (len(rows[0].cells), len(rows)) == size else read(lines).rows
    if (len(found[0].text), len(found)) != size:
        raise FormatError(
            f"The heading says {size[0]}x{size[1]}, but the grid is {len(found[0].text)}x{len(found)}."
        )
    return found


def is_lettering(line: str) -> bool:
    """Whether it runs A, B, C."""
    labels = _column_labels(_Row(0, line, symbols.fields(symbols.plain(line[:1000]))))
    return bool(labels) and labels[0].isalpha()


def _check_one_grid(rows: list[_Row], written: set[int]) -> None:
    """Refuses a second grid. Blank lines between groups of rows show one; between all rows they do not."""
    starts = [
        at
        for at, (above, below) in enumerate(pairwise(rows), 1)
        if not written.issuperset(range(above.number, below.number))
    ]
    groups = [start for start, end in pairwise([0, *starts, len(rows)]) if end - start > 1]
    if len(groups) > 1:
        raise several_boards(rows[groups[1]].number)


def _without_rules(rows: list[_Row]) -> list[_Row]:
    if len(rows) > 2 and set(rows[0].fields) == {BLANK} and re.match(r"\| ?:?-", rows[1].text):
        rows = rows[2:]  # The empty heading of a Markdown table.
    rows = [row for row in rows if not (_RULE.fullmatch(row.text) and _ONLY_IN_RULES.search(row.text))]
    others = [row for row in rows if not _DASHES.fullmatch(row.text)]
    if not others:
        return rows
    used = {char for char in "-_" if any(char in row.text for row in others)}
    has_blanks = any(BLANK in row.fields[1:] and set(row.fields) != {BLANK} for row in others)
    last = others[-1]

    def is_rule(at: int, row: _Row) -> bool:
        if set(row.fields) == {BLANK}:
            return not has_blanks
        if not _DASHES.fullmatch(row.text):
            return False
        if not row.touching:
            return at == 1 and len(rows) > 2 and "-" not in used
        return not last.touching or (len(row.cells) != len(last.cells) and row.cells[0] not in used)

    return [row for at, row in enumerate(rows) if not is_rule(at, row)]


def _under_header(rows: list[_Row], numbers: list[int]) -> Table | None:
    """The grid below a count, a size either way round, or a size and a count. None if that line is a row."""
    first, rest = rows[0], rows[1:]
    if (
        counts(first.fields)
        and _without_row_labels(rest, expected=True)
        and len(rest[0].cells) > len(numbers) > 1
    ):
        return None
    like_a_row = first.touching == rest[0].touching and len(first.cells) == len(rest[0].cells)
    like_a_row = like_a_row and symbols.KNOWN.issuperset(first.cells)
    try:
        table = _table(rest, ruled=False)
    except FormatError:
        if like_a_row or counts(first.cells):
            return None
        raise
    height, width = len(table.rows), len(table.rows[0].text)
    if len(numbers) == 1:
        return None if like_a_row or numbers[0] > height * width else table._replace(total=numbers[0])
    if sorted(numbers[:2]) != sorted((height, width)):
        if like_a_row or counts(first.fields) or len(first.cells) == width:
            return None
        raise FormatError(
            f"Line {first.number} is neither a row nor the size of the {width}x{height} grid below it."
        )
    if like_a_row and not first.touching:
        raise FormatError(
            f"Line {first.number} could be the size or a row. "
            f"Remove it, or put 'Position: {width}x{height + 1}' above it if it is a row."
        )
    return None if like_a_row and len(numbers) == 2 else table._replace(total=[*numbers, None][2])


def _table(rows: list[_Row], ruled: bool) -> Table:
    """`ruled` if a rule sets the first line apart."""
    labels = _column_labels(rows[0]) if len(rows) > 1 else []
    below = rows[1:-1] if labels and len(rows) > 2 and _column_labels(rows[-1]) == labels else rows[1:]
    if labels and (bare := _without_row_labels(below, expected=True)) and len(bare[0].cells) == len(labels):
        return Table(_checked(bare), labelled=True)
    if labels and len(below[0].cells) == len(labels) and (ruled or len(labels) >= _SURELY_LABELS):
        rows = below
    bare = _without_row_labels(rows, expected=False)
    return Table(_checked(bare or rows), labelled=bare is not None)


def _column_labels(row: _Row) -> list[str]:
    labels = [label for label in row.cells if label.strip()]
    return labels if counts(labels) else []


def counts(labels: list[str] | str) -> bool:
    """Whether the labels run 0, 1, 2 or 1, 2, 3 or A, B, C. Numbers may show only their last digit."""
    if "".join(labels).lower() == "abcdefghijklmnopqrstuvwxyz"[: len(labels)]:
        return True
    return any(
        all(label in (str(at), f"{at:02}", str(at % 10)) for at, label in enumerate(labels, first))
        for first in (0, 1)
    )


def _without_row_labels(rows: list[_Row], expected: bool) -> list[_Row] | None:
    if any(row.touching for row in rows):
        return None
    labels = [symbols.symbol(row.fields[0].rstrip(":.)").removesuffix(".0")) for row in rows]
    if not (counts(labels) or counts(labels[::-1])):
        return None
    marked = all(
        re.match(r"\w+[:.)]\s|\w+ ?\|[^|]{3}[^|]*\|?$", row.text) or len(row.fields) == 2 < len(row.fields[1])
        for row in rows
    )
    if not (expected or len(rows) >= _SURELY_LABELS or (marked and len(rows) > 1)):
        return None
    mirrored = all(len(row.fields) > 2 and row.fields[-1] == row.fields[0] for row in rows) and len(rows) > 2
    return [row._replace(fields=row.fields[1 : -1 if mirrored else None]) for row in rows]


def _checked(rows: list[_Row]) -> list[Line]:
    lines = []
    for row in rows:
        text.check_size(len(rows), row.number, len(row.cells))
        meanings = {field: symbols.symbol(field) for field in dict.fromkeys(row.cells)}
        for field, cell in meanings.items():
            if cell not in symbols.KNOWN and cell != BLANK:
                found = repr(field[:20]) if field else "an empty cell"
                raise FormatError(
                    f"Line {row.number} has {found}; "
                    "a cell is 0 to 8, ? if covered, F for a flag or * for a mine."
                )
        _check_gaps(row)
        lines.append(Line(row.number, "".join(map(meanings.__getitem__, row.cells))))
    text.check_rectangle(lines)
    return lines


def _check_gaps(row: _Row) -> None:
    """Refuses a row with a gap wide enough for a blank cell, which splitting at spaces would lose."""
    if len(row.fields) > 2 and "   " in row.text and not re.search(r"[|\[,;\t]|[0-9]\.[0-9]|-1", row.text):
        gaps = list(map(len, _GAP.findall(row.text)))[1 - len(row.fields) :]
        if max(gaps, default=0) > 2 * min(gaps, default=0):
            raise FormatError(f"Line {row.number} has a gap that could be a cell. Write 0 or ? for a blank.")
