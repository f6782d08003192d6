"""A typed grid, with the words around it: a board if it is a valid one, and otherwise a position."""

import re

from ..given import Given
from ..values import FormatError, LimitError, Line, SharedBoard, Source
from . import board_text as text
from . import position_text, symbols, table, titles
from .symbols import is_list
from .titles import Count

_MOST_CHARACTERS = 12_000_000
"""Room for the largest position as we write it. Only a bare board may be longer."""
_TOO_LONG = f"It is over the limit of {_MOST_CHARACTERS:,} characters for a position."
_AS_BOARD = str.maketrans("xXmM·-_ /", "****....0")
_ONLY_IN_POSITIONS = re.compile(r"[^0-8.*]")
_HEX_DUMP = re.compile(r"(?:[0-9a-f]{2} ){200}", re.IGNORECASE)


def recognises(given: Given) -> bool:
    """Whether anything near the top could be a row."""
    top = [line.text for line in given.lines[: titles.MOST_LINES + 1]]
    row = next((line for line in top if titles.is_banner(line) or not titles.is_title(line)), None)
    return row is not None and not _HEX_DUMP.match(row)


def is_surely_a_row(line: Line) -> bool:
    """Whether a lone line is a row of cells, rather than the name of a file."""
    row = symbols.plain(line.text)
    return is_list([line]) or (symbols.is_cells(row) and "/" not in row and not set(row).isdisjoint("?#*"))


def read(given: Given) -> Source | list[Source]:
    return read_lines(given.lines, given.as_position, given.mines)


def read_lines(lines: list[Line], as_position: bool, mines: int | None) -> Source | list[Source]:
    words, body = _words_and_body(lines)
    given = None if mines is None else Count(mines)
    if size := titles.position_size(words):
        return position_text.read(table.of_size(body, size), given or _count(words))
    if not as_position:
        try:
            return _bare_boards(words, body)
        except LimitError:
            raise
        except FormatError as error:
            if _too_long(body):
                raise LimitError(f"{error} {_TOO_LONG}") from None
    if _too_long(body):
        raise LimitError(_TOO_LONG)
    # Letters over the columns are skipped like a title, but they show that the rows may have labels too.
    letters = next(
        (line for line in words if line.number < body[0].number and table.is_lettering(line.text)), None
    )
    found = table.read(_unlisted(body), letters)
    width = len(found.rows[0].text)
    titles.check_no_cells([line for line in words if line is not letters])
    if not found.labelled:
        titles.check_not_rows(words, width)
    if not as_position and (board := _board(found, words)):
        return board
    if width == len(found.rows) == 1:
        raise FormatError(f"Line {found.rows[0].number} has only one cell, which is not a grid.")
    if not found.labelled:
        _check_no_lettered_cells(words, width)
    return position_text.read(
        found.rows, given or (_count(words) if found.total is None else Count(found.total))
    )


def _unlisted(body: list[Line]) -> list[Line]:
    if not is_list(body):
        return body
    joined = " ".join(line.text for line in body)
    rows = re.findall(r"\[([^\[\]]*)\]", joined) if joined.count("[") > 1 else symbols.QUOTED.findall(joined)
    if joined.count("[") != joined.count("]"):
        raise FormatError(f"The list at line {body[0].number} is not closed. It may be cut short.")
    return [Line(body[0].number + at, row) for at, row in enumerate(rows)]


def _too_long(body: list[Line]) -> bool:
    return sum(len(line.text) for line in body) > _MOST_CHARACTERS


def _words_and_body(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    first = next((at for at, line in enumerate(lines) if not titles.is_title(line.text)), None)
    if first is None:
        raise FormatError("It has a title, but no grid.")
    end = len(lines)
    while (
        len(lines) - end < titles.MOST_LINES
        and _is_closing(lines[end - 1].text)
        and not is_list(lines[first:])
    ):
        end -= 1
    return lines[:first] + lines[end:], lines[first:end]


def _is_closing(line: str) -> bool:
    return titles.is_title(line) and titles.has_word(line[:1000])


def _bare_boards(words: list[Line], body: list[Line]) -> list[Source]:
    """Rows with no frame or labels, which is the quick way through a large board."""
    first = next(
        (
            at
            for at, line in enumerate(body)
            if not (titles.is_banner(line.text) or titles.is_title(line.text))
        ),
        0,
    )
    boards = text.read(body[first:])
    if not boards[0].layout.count and _count(words) not in (None, Count(0)):
        raise FormatError("This grid shows none of the mines that its title counts.")
    titles.check_not_rows(words + body[:first], len(symbols.split(body[first].text)))
    return [*boards]


def _board(found: table.Table, words: list[Line]) -> SharedBoard | None:
    rows = [Line(number, cells.translate(_AS_BOARD)) for number, cells in found.rows]
    cells = "".join(row.text for row in rows)
    if _ONLY_IN_POSITIONS.search(cells) or "*" not in cells or found.total not in (None, cells.count("*")):
        return None
    if any(titles.count_in(line.text) not in (None, Count(cells.count("*"))) for line in words):
        return None
    try:
        return SharedBoard(text.layout_of(rows))
    except FormatError:
        if all(set(row.text) <= set(symbols.DIGITS + symbols.MINES) for row in found.rows):
            raise  # With nothing covered, it is a board with a wrong number.
        return None


def _check_no_lettered_cells(words: list[Line], width: int) -> None:
    """Refuses a skipped line such as `a b c`, which may name the covered cells of a pattern."""
    for number, line in words:
        cells = symbols.split(line[:100_000])
        is_wordless = not titles.has_word(line[:1000]) and any(map(str.isalnum, line[:1000]))
        if (len(cells) == width and table.is_lettering(line)) or (is_wordless and len(cells) > 1):
            raise titles.in_doubt(number)


def _count(words: list[Line]) -> Count | None:
    counts = {count: number for number, line in words if (count := titles.count_in(line))}
    totals = [count for count in counts if not count.besides_flags] or list(counts)
    if len(totals) > 1:
        raise FormatError(
            f"Lines {counts[totals[0]]} and {counts[totals[1]]} give different numbers of mines."
        )
    return totals[0] if totals else None
