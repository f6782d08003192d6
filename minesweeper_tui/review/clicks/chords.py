"""The chords of a layout that are worth considering, and what each needs and opens.

A set of cells is an integer with a bit for each cell, numbered across the board's short side first, so
that a sweep in that order has a short front. An opening is stood for by the bit of its first zero.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...engine.grid import Cell
from ...engine.layout import Layout
from ...solver.limits import Checkpoint


def bits(cells: int) -> Iterator[int]:
    """Each member of a set, as a set of one, lowest first."""
    while cells:
        yield (lowest := cells & -cells)
        cells ^= lowest


def union(sets: Iterable[int]) -> int:
    cells = 0
    for each in sets:
        cells |= each
    return cells


class Chord(NamedTuple):
    cell: Cell
    mines: int
    """The mines that must be flagged first."""
    opens: int
    """The numbers and openings that are open afterwards, its own cell among them."""


class Chords:
    """Some way of clearing the layout in the fewest clicks uses only the chords in `by_bit`."""

    def __init__(self, layout: Layout, flood: bool, checkpoint: Checkpoint) -> None:
        grid = layout.grid
        cells = [(row, col) for row in range(grid.rows) for col in range(grid.cols)]
        if grid.cols > grid.rows:
            cells.sort(key=lambda cell: cell[::-1])
        bit_of = {cell: 1 << at for at, cell in enumerate(cells)}
        around = {bit: union(map(bit_of.__getitem__, grid.neighbours(cell))) for cell, bit in bit_of.items()}
        mines = union(bit_of[cell] for cell in layout.mines)
        zeros = union(bit_of[cell] for cell in layout.zeros) if flood else 0
        numbers = union(bit_of.values()) & ~mines & ~zeros

        self.rims = dict(_openings(zeros, around))
        """For each opening, the numbers that border it."""
        self.bbbv = union(self.rims) | numbers & ~union(self.rims.values())
        """The openings and the island cells: each takes a click, unless a chord opens it."""
        self.by_bit: dict[int, Chord] = {}
        """In the order of the sweep."""
        for cell, bit in bit_of.items():
            if bit & numbers:
                flooded = union(opening | rim for opening, rim in self.rims.items() if rim & bit)
                self.by_bit[bit] = Chord(cell, around[bit] & mines, bit | around[bit] & numbers | flooded)
        self._drop_needless(checkpoint)

    def _drop_needless(self, checkpoint: Checkpoint) -> None:
        kept, before = union(self.by_bit), None
        while kept != before:
            before = kept
            for bit in bits(before):
                checkpoint()
                opens, others = self.by_bit[bit].opens, kept ^ bit
                if self._has_better(bit, others) or not self._can_save(opens & self.bbbv, opens & others, 3):
                    del self.by_bit[bit]
                    kept = others

    def _has_better(self, bit: int, others: int) -> bool:
        """Whether another chord needs no other flag, and opens all that matters of what this one does."""
        chord = self.by_bit[bit]
        matters = chord.opens & (self.bbbv | others)
        rivals = (self.by_bit[other] for other in bits(chord.opens & others))
        return any(not rival.mines & ~chord.mines and not matters & ~rival.opens for rival in rivals)

    def _can_save(self, bbbv: int, linked: int, clicks: int) -> bool:
        """Whether a chord can ever save this many clicks. Opening it and chording it take two.

        It saves one for each 3BV that only it opens, and one for each separate group of chords that it opens.
        """
        if bbbv.bit_count() >= clicks:
            return True
        for bit in bits(linked):
            linked ^= bit
            opens = self.by_bit[bit].opens
            if self._can_save(bbbv & ~opens, linked & ~opens, clicks - 1):
                return True
        return False


def _openings(zeros: int, around: dict[int, int]) -> Iterator[tuple[int, int]]:
    """Each opening's first zero, and its rim."""
    while zeros:
        first = fresh = zeros & -zeros
        inside = reached = 0
        while fresh:
            inside |= fresh
            reached |= union(around[bit] for bit in bits(fresh))
            fresh = reached & zeros & ~inside
        zeros ^= inside
        yield first, reached & ~inside
