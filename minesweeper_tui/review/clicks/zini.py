"""Greedy ZiNi: an estimate of the clicks needed with flags and chords when the layout is known."""

from heapq import heapify, heappop, heappush

from ...engine.layout import Layout

MAX_AREA = 1_000_000
_MINE, _BORDER = 9, 10
_VALUES = bytes.maketrans(b"012345678*", bytes(range(10)))


def zini(layout: Layout) -> int | None:
    """A layout's greedy ZiNi; None above `MAX_AREA`, where it would take minutes."""
    return _Greedy(layout).count() if layout.grid.area <= MAX_AREA else None


class _Greedy:
    """Cells are numbered down each column in turn, since the first in that order wins a tie."""

    def __init__(self, layout: Layout) -> None:
        rows = "".join(map(layout.row_text, range(layout.grid.rows))).encode().translate(_VALUES)
        height, cols, edge = layout.grid.rows + 1, layout.grid.cols, bytes([_BORDER])
        columns = b"".join(rows[col::cols] + edge for col in range(cols))
        self._values = values = edge * (height + 1) + columns + edge * (height + 1)
        self._around = around = (-height - 1, -height, -height + 1, -1, 1, height - 1, height, height + 1)
        self._done = bytearray(len(values))
        """For each cell, whether it has been opened or flagged."""
        self._openings: dict[int, tuple[list[int], set[int]]] = {}
        """For each zero, the zeros of its opening and the numbers around them."""
        self._island = bytearray(0 < value < _MINE for value in values)
        self._premium = [-2 - value for value in values]
        for cell, value in enumerate(values):
            if value == 0 and cell not in self._openings:
                self._trace_opening(cell)
        for cell, island in enumerate(self._island):
            if island:
                for step in (0, *around):
                    self._premium[cell + step] += 1
        self._best = [
            (-gain, cell) for cell, gain in enumerate(self._premium) if gain >= 0 and 0 < values[cell] < _MINE
        ]
        heapify(self._best)

    def count(self) -> int:
        clicks, values, done = 0, self._values, self._done
        plain = (
            cell for cell, value in enumerate(values) if (value == 0 or self._island[cell]) and not done[cell]
        )
        while True:
            cell = self._pop_best()
            if cell is not None:
                clicks += self._chord(cell)
            elif (cell := next(plain, None)) is not None:
                clicks += 1
                self._open(cell)
            else:
                return clicks

    def _trace_opening(self, first: int) -> None:
        zeros, rim = self._openings[first] = ([first], set())
        for cell in zeros:
            for step in self._around:
                near = cell + step
                if 0 < self._values[near] < _MINE:
                    rim.add(near)
                elif self._values[near] == 0 and near not in self._openings:
                    self._openings[near] = self._openings[first]
                    zeros.append(near)
        for cell in rim:
            self._island[cell] = False
            self._premium[cell] += 1

    def _pop_best(self) -> int | None:
        """A premium that falls leaves a stale entry behind, which is put right when it comes to the top."""
        while self._best:
            loss, cell = heappop(self._best)
            if -loss == self._premium[cell]:
                return cell
            self._raise(cell, 0)
        return None

    def _raise(self, cell: int, gain: int = 1) -> None:
        self._premium[cell] += gain
        if self._premium[cell] >= 0 and 0 < self._values[cell] < _MINE:
            heappush(self._best, (-self._premium[cell], cell))

    def _chord(self, cell: int) -> int:
        clicks = 1 if self._done[cell] else 2
        self._open(cell)
        for near in (cell + step for step in self._around):
            if self._values[near] < _MINE:
                self._open(near)
            elif self._values[near] == _MINE and not self._done[near]:
                self._done[near] = True
                clicks += 1
                for step in self._around:
                    self._raise(near + step)
        return clicks

    def _open(self, cell: int) -> None:
        if self._done[cell]:
            return
        self._done[cell] = True
        if self._island[cell]:
            for step in (0, *self._around):
                self._premium[cell + step] -= 1
        if self._values[cell]:
            self._raise(cell)
            return
        zeros, rim = self._openings[cell]
        for zero in zeros:
            self._done[zero] = True
        for number in rim:
            self._premium[number] -= 1
            self._open(number)
