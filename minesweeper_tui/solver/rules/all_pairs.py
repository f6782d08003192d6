"""The `pair` level across a whole board at once."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from .knowledge import Knowledge

_BLOCK = [(row, col) for row in (-1, 0, 1) for col in (-1, 0, 1)]


class _Placement(NamedTuple):
    """One way for two numbers to lie. Each cell is a shift from the top left neighbour of the first."""

    apart: int
    shared: list[int]
    first_own: list[int]
    second_own: list[int]


def apply_all_pairs(knowledge: Knowledge) -> bool:
    """Any two numbers that share an undecided cell. Says whether they proved anything new.

    When the safe cells that one number has left, and the mines that the other needs, only just fill the
    shared cells, then the first one's own cells are mines and the other's are safe.
    """
    packing = knowledge.packing
    active = knowledge.opened & packing.touching(knowledge.unknown)
    mask = active * 15
    needs = (knowledge.numbers & mask) - (packing.around(knowledge.mines) & mask)
    spares = (packing.around(knowledge.unknown) & mask) - needs
    margin = packing.row_shift + 4
    unknown = knowledge.unknown << margin
    safe = mines = 0
    for apart, shared_at, first_own, second_own in _placements(packing.stride):
        shared = sum([unknown >> shift for shift in shared_at])
        pairs = active & active >> apart & packing.nonzero(shared)  # Marked at the first of the two.
        if first_more := pairs & ~packing.nonzero(shared ^ (spares + (needs >> apart))):
            mines |= _spread(first_more, first_own)
            safe |= _spread(first_more, second_own)
        if second_more := pairs & ~packing.nonzero(shared ^ (needs + (spares >> apart))):
            mines |= _spread(second_more, second_own)
            safe |= _spread(second_more, first_own)
    return knowledge.learn(safe >> margin, mines >> margin)


def _spread(marks: int, shifts: list[int]) -> int:
    cells = 0
    for shift in shifts:
        cells |= marks << shift
    return cells


@lru_cache(maxsize=8)
def _placements(stride: int) -> list[_Placement]:
    def shifts(cells: set[tuple[int, int]]) -> list[int]:
        return [4 * ((row + 1) * stride + col + 1) for row, col in sorted(cells)]

    first, placements = set(_BLOCK), []
    for down, right in product(range(3), range(-2, 3)):
        if (down, right) > (0, 0) and abs(right) < stride - 1:
            second = {(row + down, col + right) for row, col in _BLOCK}
            shared, first_own, second_own = map(shifts, (first & second, first - second, second - first))
            placements.append(_Placement(4 * (down * stride + right), shared, first_own, second_own))
    return placements
