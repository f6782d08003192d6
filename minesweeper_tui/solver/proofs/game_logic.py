"""Proving cells through a game, and at what level, looking no further than it must."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from ...engine.board import Board
from ...engine.grid import Cell, nearness
from ..limits import MAX_AREA, Checkpoint, TooComplexError, never_cancel
from ..odds.running_count import RunningCount
from ..rules.clues import Clue
from ..rules.levels import Finding, Pattern
from ..rules.tracker import ClueTracker
from .logic import Logic

_REACH = 2
_WIDER_REACH = 6
_LAST_REACH = 24
"""How far from a move numbers are read, on a board too large to read whole."""
_AREA_IN_VIEW = 1000
"""On a larger board, a safe cell far away is not easy to see, however plain it is."""


class GameLogic:
    """Keeps what it has proven, so each board that it is given must show all that the earlier ones did.

    What a level proves stays proven at that level as more is opened. So each level keeps a record of its
    own, which no harder one adds to, and the findings are those that `Logic` gives for the position.
    """

    def __init__(self, board: Board, checkpoint: Checkpoint = never_cancel) -> None:
        self._checkpoint = checkpoint
        self._too_large = board.grid.area > MAX_AREA
        self._singles = ClueTracker(board.grid, checkpoint, pairs=False)
        self._pairs = ClueTracker(board.grid, checkpoint)
        self._all = ClueTracker(board.grid, checkpoint)
        self._count = RunningCount(self._all, board.mines, checkpoint)
        self._packing = self._all.packing

    def prove(self, board: Board, cells: list[Cell], is_mine: bool = False) -> Finding | None:
        """The hardest of these covered cells, which lie together, if all are certainly safe, or all mines.

        Raises `TooComplexError` if it cannot tell. After None for safe cells, the other methods speak of
        this board.
        """
        for _ in self._read_outwards(board, cells[0]):
            harder = [cell for cell in cells if not self._singles.has(self._packing.index(cell), is_mine)]
            if not harder:
                return Finding(cells[0], is_mine, Pattern.SINGLE)
        logic = self._logic_around(board, harder)
        findings = list(map(logic.finding, harder))
        if all(finding and finding.is_mine == is_mine for finding in findings):
            return logic.of_move(harder)
        if self._too_large:
            raise TooComplexError(f"it has more than {MAX_AREA:,} cells")
        self._all.read_all(board)
        self._count.prove_all()
        if all(self._all.has(at, is_mine) for at in self._indexes(harder)):
            return Finding(harder[findings.index(None)], is_mine, Pattern.COUNT)
        return None

    def eased_by_flags(self, board: Board, cells: list[Cell], finding: Finding) -> Finding:
        """What `prove` found for these cells, taking the flags that can be proven as known mines.

        A pattern is found once: the move that follows from its flag needs only one number.
        """
        if finding.pattern is Pattern.SINGLE:
            return finding
        harder = [cell for cell in cells if not self._singles.has(self._packing.index(cell), finding.is_mine)]
        clues = self._clues_around(harder)
        if not (known := self._proven_flags(board, clues)):
            return finding
        eased = {
            at: (rest, need - len(around & known))
            for at, (around, need) in clues.items()
            if (rest := around - known)
        }
        return self._logic_of(board, eased).of_move(harder) or finding

    def risk_of(self, cells: list[Cell]) -> float:
        """The chance that at least one of them is a mine."""
        return self._count.risk_of(self._indexes(cells))

    def easiest_safe(self, board: Board, near: Cell) -> Finding | None:
        """The safe cell that is easiest to prove. On a large board, the nearest of the lowest level."""
        if not self._all.safe:
            return None
        if board.grid.area <= _AREA_IN_VIEW:
            return Logic.of(board.position(), self._checkpoint).easiest_safe(near)
        if cell := self._singles.nearest_safe(near):
            return Finding(cell, False, Pattern.SINGLE)
        self._pairs.read_all(board)
        self._pairs.apply_pairs()
        if cell := self._pairs.nearest_safe(near):
            return self._logic_around(board, [cell]).finding(cell)
        safe = sorted(map(self._packing.cell, self._all.safe), key=partial(nearness, near))
        for cell in safe:
            if finding := self._logic_around(board, [cell]).finding(cell):
                return finding
        return Finding(safe[0], False, Pattern.COUNT)

    def lowest_risk(self) -> float:
        """The risk of the safest cell, where none is safe."""
        return self._count.lowest_risk()

    def _read_outwards(self, board: Board, cell: Cell) -> Iterator[None]:
        """Pauses before each wider reading, in case what is known by then is enough."""
        yield
        for reach in (_REACH, _WIDER_REACH, _LAST_REACH) if self._too_large else (_REACH,):
            self._singles.read_around(board, cell, reach)
            yield
        if not self._too_large:
            self._singles.read_all(board)
            yield

    def _proven_flags(self, board: Board, clues: dict[int, Clue]) -> set[int]:
        """The flagged cells of these clues that are certainly mines."""
        cell_at = self._packing.cell
        flagged = {at for around, _ in clues.values() for at in around if cell_at(at) in board.flags}
        if not flagged:
            return flagged
        logic = self._logic_of(board, clues)
        findings = {at: logic.finding(cell_at(at)) for at in flagged}
        proven = {at for at, finding in findings.items() if finding and finding.is_mine}
        if None in findings.values() and not self._too_large:
            with suppress(TooComplexError):  # The move itself is proven, whatever becomes of the count.
                self._all.read_all(board)
                self._count.prove_all()
                proven |= {at for at in flagged if self._all.has(at, is_mine=True)}
        return proven

    def _logic_around(self, board: Board, cells: list[Cell]) -> Logic:
        return self._logic_of(board, self._clues_around(cells))

    def _clues_around(self, cells: list[Cell]) -> dict[int, Clue]:
        """Those of the numbers that are still linked to these cells after `single`."""
        singles = self._singles
        numbers = singles.linked_to(singles.numbers_beside(self._indexes(cells)))
        return {at: singles.clues[at] for at in numbers}

    def _logic_of(self, board: Board, clues: dict[int, Clue]) -> Logic:
        """Without the mine total."""
        packing = self._packing
        return Logic(packing, clues, lambda at: board.number(packing.cell(at)), None, self._checkpoint)

    def _indexes(self, cells: list[Cell]) -> set[int]:
        return set(map(self._packing.index, cells))
