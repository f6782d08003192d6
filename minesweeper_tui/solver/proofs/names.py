"""What a proof calls its numbers and its sets of cells."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count, product
from string import ascii_lowercase

from ...engine.grid import Cell

_ROWS = {2: ("upper", "lower"), 3: ("top", "middle", "bottom")}
_COLUMNS = {2: ("left", "right"), 3: ("left", "middle", "right")}


def letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_lowercase, repeat=length))


def number_name(cell: Cell, lit: Mapping[Cell, int]) -> str:
    """As "3" or "upper 3": enough to tell it from the other numbers that are lit with it."""
    alike = [other for other, number in lit.items() if number == lit[cell]]
    return " ".join([*_place(cell, alike), str(lit[cell])])


def _place(cell: Cell, alike: Collection[Cell]) -> list[str]:
    rows, cols = sorted({row for row, _ in alike}), sorted({col for _, col in alike})
    wider_than_tall = cols[-1] - cols[0] > rows[-1] - rows[0]
    if len(cols) == len(alike) and len(cols) in _COLUMNS and (wider_than_tall or len(rows) < len(alike)):
        return [_COLUMNS[len(cols)][cols.index(cell[1])]]
    if len(rows) in _ROWS:
        in_row = [other for other in alike if other[0] == cell[0]]
        return [_ROWS[len(rows)][rows.index(cell[0])], *_place(cell, in_row)]
    return []
