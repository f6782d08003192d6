"""A position from a spreadsheet, in which the covered cells were left blank."""

import re

from ..given import FENCES, Given
from ..values import Line, Source
from . import symbols, table, titles, typed

_SEPARATOR = re.compile("[,;\t]")
_UNCOVERED = frozenset(["", *symbols.DIGITS, *symbols.FLAGS])
_MOST_CHARACTERS = 2**19


def recognises(given: Given) -> bool:
    """Whether it is a table of numbers and blanks, with no other symbol for a covered cell or a mine."""
    rows = _rows(given)
    cells = {cell for row in rows.values() for cell in row}
    if not ("" in cells and cells <= _UNCOVERED and cells - {"", "0"}):
        return False
    return len(set(map(len, rows.values()))) == 1


def read(given: Given) -> Source | list[Source]:
    rows = _rows(given)
    top, *below = rows.values()
    labelled = len(top) > 2 and len(below) > 1 and not top[0] and table.counts(top[1:])
    if labelled and table.counts([row[0] for row in below]):
        del top[0]
    filled = [Line(number, " ".join(cell or "?" for cell in row)) for number, row in rows.items()]
    words = [line for line in given.lines if line.number not in rows]
    for number, text in words:  # Such as #DIV/0! in a cell.
        is_as_wide = len(_SEPARATOR.split(text)) == len(below[0] if below else top)
        if is_as_wide and not (titles.count_in(text) or table.is_lettering(text) or "Position:" in text):
            raise titles.in_doubt(number)
    return typed.read_lines(sorted(words + filled), given.as_position, given.mines)


def _rows(given: Given) -> dict[int, list[str]]:
    """By line number, from the text as it was: trimming a line would lose the tabs at its ends."""
    if len(given.text) > _MOST_CHARACTERS or not _SEPARATOR.search(given.text):
        return {}
    return {
        number: [symbols.symbol(field.strip(' "')) for field in _SEPARATOR.split(symbols.lookalikes(line))]
        for number, line in enumerate(given.text.split("\n"), 1)
        if line.strip(" ")
        and not line.startswith(FENCES)
        and not (titles.has_word(line[:1000]) or table.is_lettering(line))
    }
