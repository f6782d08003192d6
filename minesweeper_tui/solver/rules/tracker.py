"""What one or two numbers prove, kept up to date as a game goes on."""

import re
from collections.abc import Iterable
from functools import partial

from ...engine.board import Board
from ...engine.grid import Cell, Grid, nearness
from ..limits import Checkpoint, TooComplexError, never_cancel
from .clues import Clue, decides_alone, deciding_pairs
from .knowledge import Knowledge
from .packing import packing_for

_INTERIOR, _UNDECIDED, _SAFE, _MINE, _NOT_COVERED = range(5)
_STATES = bytes.maketrans(b"01234", bytes([_NOT_COVERED, _INTERIOR, _UNDECIDED, _SAFE, _MINE]))
_CHECKPOINT_EVERY = 1000
_SWEEP_SHARE = 8
"""With one cell in this many unread, a sweep of the whole board is quicker than a number at a time."""


class ClueTracker:
    """Reads each number once, and only when asked to, so the work does not depend on the board's size.

    Every board that it reads must show all that the earlier ones did. Cells are `packing`'s indexes.
    """

    def __init__(self, grid: Grid, checkpoint: Checkpoint = never_cancel, pairs: bool = True) -> None:
        """Without `pairs`, reading applies only the rule for one number."""
        self.packing = packing_for(grid)
        self.clues: dict[int, Clue] = {}
        """What each number still asks of the undecided cells, by the number's index."""
        self.changed: set[int] = set()
        """The numbers whose clue has changed or gone. Whoever follows the clues empties it."""
        self.safe: set[int] = set()
        """Proven safe, and not yet read as open."""
        self.mine_count = 0
        self.interior = grid.area
        """How many undecided cells touch no number that has been read."""
        self._checkpoint = checkpoint
        self._pairs = pairs
        self._state = (bytearray(grid.cols) + bytes([_NOT_COVERED])) * grid.rows
        self._state += bytes([_NOT_COVERED]) * (grid.cols + 2)  # Neighbours past either end land here.
        self._read = [0] * grid.rows
        self._read_count = 0
        self._singles: list[int] = []
        self._unpaired: set[int] = set()

    def read_around(self, board: Board, cell: Cell, reach: int) -> None:
        """Read the numbers up to `reach` cells away, and apply the rule for one number."""
        row, col = cell
        left = max(col - reach, 0)
        columns = (1 << col + reach + 1 - left) - 1 << left
        self._read_rows(board, range(max(row - reach, 0), min(row + reach + 1, board.grid.rows)), columns)

    def read_all(self, board: Board) -> None:
        unread = board.opened_count - self._read_count
        if unread and not (unread * _SWEEP_SHARE > board.grid.area and self._sweep(board)):
            rows = [row for row, bits in enumerate(board.opened.bits) if bits != self._read[row]]
            self._read_rows(board, rows, -1)

    def apply_pairs(self) -> None:
        """Apply the rules for one number and for two until they prove no more."""
        clues = self.clues
        while self._unpaired:
            if (at := self._unpaired.pop()) in clues:
                pairs = deciding_pairs(clues, at, self.numbers_beside(clues[at][0]))
                for (more, _), (fewer, _) in [(clues[first], clues[second]) for first, second in pairs]:
                    self.learn(fewer - more, more - fewer)

    def learn(self, safe: Iterable[int], mines: Iterable[int]) -> None:
        """Record what was proven, and all that follows from it by one number at a time."""
        for at in safe:
            self._decide(at, _SAFE)
        for at in mines:
            self._decide(at, _MINE)
        self._apply_singles()

    def has(self, at: int, is_mine: bool) -> bool:
        """Whether a covered cell is proven to be a mine, or proven to be safe."""
        return self._state[at] == (_MINE if is_mine else _SAFE)

    def interior_cells(self) -> list[int]:
        return [found.start() for found in re.finditer(bytes([_INTERIOR]), self._state)]

    def numbers_beside(self, cells: Iterable[int]) -> set[int]:
        """Those with a clue about any of these undecided cells."""
        return self.clues.keys() & {at + step for at in cells for step in self.packing.offsets}

    def linked_to(self, numbers: set[int]) -> set[int]:
        """These numbers, and all that undecided cells join to them."""
        linked, edge = set(numbers), numbers
        while edge := self.numbers_beside({cell for at in edge for cell in self.clues[at][0]}) - linked:
            linked |= edge
        return linked

    def nearest_safe(self, cell: Cell) -> Cell | None:
        """The proven safe cell nearest to this one. The first in row order wins a tie."""
        packing, distance = self.packing, partial(nearness, cell)
        reach = 2
        while (2 * reach + 1) ** 2 < len(self.safe):
            steps, centre = range(-reach, reach + 1), packing.index(cell)
            square = self.safe & {centre + down * packing.stride + right for down in steps for right in steps}
            nearest = min(map(packing.cell, square), key=distance, default=None)
            if nearest and distance(nearest)[0] <= reach**2:
                return nearest
            reach *= 2
        return min(map(packing.cell, self.safe), key=distance, default=None)

    def _read_rows(self, board: Board, rows: Iterable[int], columns: int) -> None:
        fresh = []
        for row in rows:
            bits = (board.opened.bits[row] ^ self._read[row]) & columns
            if not bits:
                continue
            self._checkpoint()
            self._read[row] |= bits
            while bits:
                col = bits.bit_length() - 1
                bits ^= 1 << col
                fresh.append((row * self.packing.stride + col, board.number((row, col))))
        self._read_count += len(fresh)
        for at, _ in fresh:
            self._decide(at, _SAFE)
            self._state[at] = _NOT_COVERED
            self.safe.remove(at)
        for done, (at, number) in enumerate(fresh, 1):
            if done % _CHECKPOINT_EVERY == 0:
                self._checkpoint()
            self._add_clue(at, number)
        self._apply_singles()

    def _add_clue(self, at: int, need: int) -> None:
        state, cells = self._state, []
        for step in self.packing.offsets:
            found = state[at + step]
            if found == _MINE:
                need -= 1
            elif found <= _UNDECIDED:
                cells.append(at + step)
                if found == _INTERIOR:
                    state[at + step] = _UNDECIDED
                    self.interior -= 1
        if cells:
            self._set_clue(at, frozenset(cells), need)

    def _set_clue(self, at: int, cells: frozenset[int], need: int) -> None:
        self.changed.add(at)
        if not cells:
            del self.clues[at]
            return
        self.clues[at] = cells, need
        if decides_alone(cells, need):
            self._singles.append(at)
        else:
            self._unpaired.add(at)

    def _decide(self, at: int, state: int) -> None:
        before = self._state[at]
        if before > _UNDECIDED:
            return
        self._state[at] = state
        mines = int(state == _MINE)
        self.mine_count += mines
        if not mines:
            self.safe.add(at)
        if before == _INTERIOR:
            self.interior -= 1
            return
        for step in self.packing.offsets:
            if clue := self.clues.get(at + step):
                self._set_clue(at + step, clue[0] - {at}, clue[1] - mines)

    def _apply_singles(self) -> None:
        while self._singles:
            if clue := self.clues.get(self._singles.pop()):
                for at in clue[0]:
                    self._decide(at, _MINE if clue[1] else _SAFE)

    def _sweep(self, board: Board) -> bool:
        """Start again from the whole position. False, with nothing changed, if that is past the work cap."""
        packing, knowledge = self.packing, Knowledge.of(board.position())
        try:
            knowledge.settle(self._checkpoint, self._pairs)
            clues = knowledge.clues()
        except TooComplexError:
            return False
        self.changed |= self.clues.keys() | clues.keys()
        self.clues, self._unpaired = clues, set(clues)
        self.safe = set(packing.members(knowledge.safe))
        self.mine_count, self.interior = knowledge.mines.bit_count(), knowledge.interior.bit_count()
        states = 2 * knowledge.unknown - knowledge.interior + 3 * knowledge.safe + 4 * knowledge.mines
        self._state = bytearray(packing.digits(states).encode().translate(_STATES))
        self._read, self._read_count = list(board.opened.bits), board.opened_count
        return True
