"""What is known about a position, and the local rules that add to it across the whole board at once."""

from __future__ import annotations

from dataclasses import dataclass

from ...engine.position import Position
from ..limits import (
    MAX_AREA,
    MAX_CLUES,
    MAX_SWEPT_CELLS,
    Checkpoint,
    ContradictionError,
    NoTotalError,
    TooComplexError,
    never_cancel,
)
from ..odds.counting import Clue, split
from ..odds.frontier import Certain, Frontier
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
        if position.grid.area > MAX_AREA:
            raise TooComplexError(f"it has more than {MAX_AREA:,} cells")
        packing = packing_for(position.grid)
        text = packing.spaced(position.cells)
        opened, numbers, covered = (
            packing.pack(text.translate(each)) for each in (_OPENED, _NUMBERS, _COVERED)
        )
        return cls(packing, position.mines, opened, numbers, covered, edge_mines=position.edge_mines)

    def learn(self, safe: int, mines: int) -> bool:
        """Record what was proven, and say whether any of it was new."""
        safe &= self.unknown
        mines &= self.unknown ^ safe
        self.safe |= safe
        self.mines |= mines
        self.unknown ^= safe | mines
        return bool(safe or mines)

    def learn_certain(self, certain: Certain) -> bool:
        """The same, for what this field's frontier proves."""
        interior, set_of = self.interior, self.packing.set_of
        safe = set_of(certain.safe) | (interior if certain.interior_safe else 0)
        return self.learn(safe, set_of(certain.mines) | (interior if certain.interior_mined else 0))

    def apply_singles(self) -> bool:
        """A number that has all its mines, or that needs every cell it has left."""
        packing, opened = self.packing, self.opened
        found = packing.around(self.mines)
        satisfied = opened & ~packing.nonzero(self.numbers ^ found)
        hungry = opened & ~packing.nonzero(self.numbers ^ (found + packing.around(self.unknown)))
        return self.learn(packing.touching(satisfied), packing.touching(hungry))

    def apply_pairs(self) -> bool:
        """Two numbers side by side, one needing as many more mines as it has cells of its own.

        Those cells are then mines, and the other number's own cells are safe.
        """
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
    def alike(self) -> int:
        """The interior cells that share one chance of a mine. With safer edges, the ring's have another."""
        return self.interior if self.edge_mines is None else self.interior & ~self.packing.ring

    def settle_without_total(self, checkpoint: Checkpoint = never_cancel) -> None:
        """Learn all that the numbers prove by themselves."""
        self.settle(checkpoint)
        safe, mines = list[int](), list[int]()
        for component in split(self.clues().values()):
            its_safe, its_mines = component.certain()
            safe += its_safe
            mines += its_mines
        self.learn(self.packing.set_of(safe), self.packing.set_of(mines))

    def frontier(self) -> Frontier:
        if self.total is None:
            raise NoTotalError
        left = self.total - self.mines.bit_count()
        return Frontier(split(self.clues().values()), self.interior.bit_count(), left)
