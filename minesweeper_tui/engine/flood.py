"""Spreading through touching cells a row at a time, without recursion."""

from collections.abc import Callable

from .grid import Grid


def spread(seeds: dict[int, int], passable: Callable[[int], int], height: int) -> dict[int, int]:
    """The passable cells connected to the seeds, diagonals included. Both are bits by row.

    Rows are swept down, then up, and so on, which reaches most of a large area in a few passes.
    """
    reached: dict[int, int] = {}
    untouched: dict[int, int] = {}
    pending = dict(seeds)
    step = 1
    while pending:
        for row in sorted(pending, reverse=step < 0):
            while row in pending:
                free = untouched[row] if row in untouched else passable(row)
                found = pending.pop(row) & free
                if not found:
                    break
                found = _fill_runs(found, free)
                untouched[row] = free ^ found
                reached[row] = reached.get(row, 0) | found
                wide = found | found << 1 | found >> 1
                for near in (row - 1, row + 1):
                    if 0 <= near < height and wide & untouched.get(near, -1):
                        pending[near] = pending.get(near, 0) | wide
                row += step
        step = -step
    return reached


def grow(cells: dict[int, int], grid: Grid) -> dict[int, int]:
    """These cells and their neighbours, as bits by row."""
    grown: dict[int, int] = {}
    height, whole_row = grid.rows, (1 << grid.cols) - 1
    for row, bits in cells.items():
        wide = (bits | bits << 1 | bits >> 1) & whole_row
        for near in range(max(row - 1, 0), min(row + 2, height)):
            grown[near] = grown.get(near, 0) | wide
    return grown


def _fill_runs(seeds: int, runs: int) -> int:
    """Every run of ones that holds a seed."""
    filled = ((runs + seeds) ^ runs) & runs | seeds  # The carry fills each run upwards.
    distance = 1
    while (wider := filled | filled >> distance & runs) != filled:
        filled = wider
        runs &= runs >> distance
        distance *= 2
    return filled
