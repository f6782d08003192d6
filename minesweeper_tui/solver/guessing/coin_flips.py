"""50/50s: pairs of layouts that no number will ever tell apart."""

from collections.abc import Iterator
from typing import NamedTuple

from .counted_position import CountedPosition
from .endgame import arrangements

_MOST_MISSING = 2
"""A 50/50 that needs more mines than this to fall into place is too unlikely to matter."""


class Threat(NamedTuple):
    """A 50/50 that may form."""

    cells: tuple[int, ...]
    walls: frozenset[int]
    """The cells that could tell its two sides apart, and must be mines for it to form."""
    layouts: int
    """Those in which it has formed with a given one of its cells a mine."""


def all_unavoidable(position: CountedPosition) -> Iterator[frozenset[int]]:
    """The cells of each component that has two arrangements, which look the same from every other cell."""
    for component in sorted(position.frontier.components, key=lambda each: min(each.cells)):
        if component.ways == [2]:
            first, second = arrangements(component, component.fewest, component.fewest)
            outside = frozenset().union(*map(position.neighbours, component.cells)) - component.cells
            if all(len(near & first) == len(near & second) for near in map(position.neighbours, outside)):
                yield component.cells


def threats(position: CountedPosition, known_mines: frozenset[int]) -> Iterator[Threat]:
    """Pairs and squares of cells at the frontier that could turn into a 50/50."""
    packing, unknown, frontier = position.packing, position.unknown, position.weights
    down = packing.stride
    # Each shape: the cells that are mines together, the other cells, and the walls, from its top left cell.
    shapes = [
        ((0,), (1,), (-1 - down, -1, -1 + down, 2 - down, 2, 2 + down)),
        ((0,), (down,), (-down - 1, -down, -down + 1, 2 * down - 1, 2 * down, 2 * down + 1)),
        ((0, down + 1), (1, down), (-down - 1, -down + 2, 2 * down - 1, 2 * down + 2)),
    ]
    for mines, safe, walls in shapes:
        for corner in sorted({cell - step for cell in frontier for step in (*mines, *safe)}):
            cells = tuple(corner + step for step in (*mines, *safe))
            if not unknown.issuperset(cells):
                continue
            standing = [at for step in walls if packing.cell(at := corner + step) in packing.grid]
            missing = frozenset(standing) - known_mines
            if len(missing) <= _MOST_MISSING and missing <= unknown:
                layouts = position.count_with([*cells[: len(mines)], *missing], cells[len(mines) :])
                if layouts:
                    yield Threat(cells, missing, layouts)
