"""What is known about a position, and the local rules that add to it across the whole board at once."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ...engine.position import COVERED, FLAG, Position
from ..limits import (
    MAX_CLUES,
    MAX_SWEPT_CELLS,
    Checkpoint,
    ContradictionError,
    TooComplexError,
    check_area,
    never_cancel,
)
from .clues import Clue
from .packing import Packing, packing_for

SILENT = "x"
"""An open cell whose number may not be used, as on the rim of a window onto a larger board."""
_NUMBERS = str.maketrans(".F_x", "0000")
_OPENED = str.maketrans("012345678.F_x", "1111111110000")
_COVERED = str.maketrans("012345678.F_x", "0000000001100")


@dataclass(slots=True)
class Knowledge:
    """Sets and tallies are packed as `packing` describes. Flags are opinions, so they count as covered."""

    packing: Packing
    total: int | None
    opened: int
    numbers: int
    unknown: int
    """Covered, and not yet proven either way."""
    mines: int = 0
    safe: int = 0
    """Covered, and proven safe."""
    edge_mines: int | None = None

    @classmethod
    def of(cls, position: Position) -> Knowledge:
        check_area(position.grid.area)
        packing = packing_for(position.grid)
        text = packing.spaced(position.cells)
        opened, numbers, covered = (
            packing.pack(text.translate(each)) for each in (_OPENED, _NUMBERS, _COVERED)
        )
        return cls(packing, position.mines, opened, numbers, covered, edge_mines=position.edge_mines)

    @classmethod
    def at_start(cls, packing: Packing, total: int, first: int) -> Knowledge:
        """A covered board, on which the set `first` is known to be safe."""
        return cls(packing, total, 0, 0, packing.everywhere ^ first, safe=first)

    def position(self, flagged: bool = False) -> Position:
        packing = self.packing
        numbers, opened, flags = map(packing.digits, (self.numbers, self.opened, self.mines * flagged))
        cells = [
            numbers[at] if opened[at] == "1" else FLAG if flags[at] == "1" else COVERED
            for at in packing.members(packing.everywhere)
        ]
        return Position(packing.grid, "".join(cells), self.total)

    def open_safe(self, numbers: int, zeros: int = 0, on_flood: Callable[[], None] = lambda: None) -> None:
        """Open the safe cells, given a layout's tally of `numbers`, and flood from those among `zeros`."""
        fresh = self.safe
        self.opened |= fresh
        while flooding := fresh & zeros:
            on_flood()
            fresh = self.packing.touching(flooding) & self.unknown
            self.opened |= fresh
            self.unknown ^= fresh
        self.safe, self.numbers = 0, numbers & self.opened * 15

    def learn(self, safe: int, mines: int) -> bool:
        """Record what was proven, and say whether any of it was new."""
        safe &= self.unknown
        mines &= self.unknown ^ safe
        self.safe |= safe
        self.mines |= mines
        self.unknown ^= safe | mines
        return bool(safe or mines)

    def apply_singles(self) -> bool:
        """A number that has all its mines, or that needs every cell it has left."""
        packing, opened = self.packing, self.opened
        found = packing.around(self.mines)
        satisfied = opened & ~packing.nonzero(self.numbers ^ found)
        hungry = opened & ~packing.nonzero(self.numbers ^ (found + packing.around(self.unknown)))
        return self.learn(packing.touching(satisfied), packing.touching(hungry))

    def apply_pairs(self) -> bool:
        """The rule of `deciding_pairs`, for numbers side by side."""
        packing, opened, unknown = self.packing, self.opened, self.unknown
        needs = self.numbers - (packing.around(self.mines) & opened * 15)
        if needs < 0:
            return False
        safe = mines = 0
        for along, across in ((4, packing.row_shift), (packing.row_shift, 4)):
            pairs = opened & opened >> along  # Marked at the first of the two.
            lines = unknown + (unknown << across) + (unknown >> across)
            second_needs = needs >> along
            first_more = pairs & ~packing.nonzero(needs ^ (second_needs + (lines << along)))
            second_more = pairs & ~packing.nonzero(second_needs ^ (needs + (lines >> 2 * along)))
            full = (first_more >> along | second_more << 2 * along) & packing.everywhere
            empty = (second_more >> along | first_more << 2 * along) & packing.everywhere
            mines |= full | full << across | full >> across
            safe |= empty | empty << across | empty >> across
        return self.learn(safe, mines)

    def settle(self, checkpoint: Checkpoint = never_cancel, pairs: bool = True) -> None:
        for _ in range(MAX_SWEPT_CELLS // self.packing.size):
            checkpoint()
            if not (self.apply_singles() or (pairs and self.apply_pairs())):
                return
        raise TooComplexError

    def clues(self) -> dict[int, Clue]:
        """What each number still asks of the unknown cells, by the number's index."""
        packing = self.packing
        found = packing.around(self.mines) & self.opened * 15
        active = self.opened & packing.touching(self.unknown)
        if packing.nonzero(self.numbers ^ found) & ~active:
            raise ContradictionError
        if active.bit_count() > MAX_CLUES:
            raise TooComplexError(f"more than {MAX_CLUES:,} of its numbers are undecided")
        unknown, numbers, mines = map(packing.digits, (self.unknown, self.numbers, found))
        offsets = packing.offsets
        return {
            at: (
                frozenset([at + step for step in offsets if unknown[at + step] == "1"]),
                ord(numbers[at]) - ord(mines[at]),
            )
            for at in packing.members(active)
        }

    @property
    def interior(self) -> int:
        """The unknown cells that touch no number."""
        return self.unknown & ~self.packing.touching(self.opened)

    @property
    def even_interior(self) -> int:
        """The interior cells that share one chance of a mine. With safer edges, the ring's have another."""
        return self.interior if self.edge_mines is None else self.interior & ~self.packing.ring
