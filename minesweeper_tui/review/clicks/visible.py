"""The cheapest way to open safe cells with what shows. It never counts on a number that is still covered."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import reduce
from operator import or_
from typing import NamedTuple

from ...engine.board import Board
from ...engine.grid import Cell
from ...engine.moves import Kind, Move, apply
from ...solver.limits import TooComplexError

_MAX_STATES = 2000
"""The search keeps this many partial ways. Past that, the way that it gives may not be the cheapest."""


class Chord(NamedTuple):
    """What a chord on a number would do."""

    opens: frozenset[Cell]
    mines: frozenset[Cell]
    """The mines beside the number, flagged or not."""


def cheapest_way(board: Board, cells: Iterable[Cell], flags: bool = True) -> tuple[Move, ...]:
    """The fewest clicks that open these provably safe cells. Without `flags` it places no new flag.

    An opening that one click uncovers may leave a later click with nothing to do.
    """
    from ...solver.odds.analysis import Solution

    wanted = {cell for cell in cells if cell not in board.opened}
    unflag = [Move(Kind.UNMARK, cell) for cell in sorted(wanted) if cell in board.flags]
    board = reduce(apply, unflag, board)
    try:
        known = Solution.of(board.position()).knowledge
        proven = set(known.packing.cells(known.mines))
    except TooComplexError:
        proven = set()
    numbers = {near for cell in wanted for near in board.grid.neighbours(cell) if near in board.opened}
    chords = {
        number: chord
        for number in numbers
        if (chord := chord_on(board, number, board.grid.neighbours(number), proven.__contains__))
        and (flags or all(mine in board.flags for mine in chord.mines))
    }
    flagged = {mine for chord in chords.values() for mine in chord.mines if mine in board.flags}
    return (*unflag, *cheapest_among(chords, wanted, flagged))


def chord_on(
    board: Board, number: Cell, around: Iterable[Cell], is_proven_mine: Callable[[Cell], bool]
) -> Chord | None:
    """None unless all of the number's mines are proven, and no other cell beside it has a flag."""
    covered = [near for near in around if near not in board.opened]
    mines = frozenset(filter(is_proven_mine, covered))
    if len(mines) != board.number(number):
        return None
    opens = frozenset(covered) - mines
    return None if any(cell in board.flags for cell in opens) else Chord(opens, mines)


def cheapest_among(
    chords: Mapping[Cell, Chord], cells: Collection[Cell], flagged: Collection[Cell]
) -> tuple[Move, ...]:
    """The fewest clicks that open `cells`, given the chords on offer and the mines already flagged."""
    way: list[Move] = []
    left, done = set(cells), set(flagged)
    for number in _best_chords(chords, left, done):
        opens, mines = chords[number]
        way += [*(Move(Kind.FLAG, mine) for mine in sorted(mines - done)), Move(Kind.CHORD, number)]
        left -= opens
        done |= mines
    return (*way, *(Move(Kind.REVEAL, cell) for cell in sorted(left)))


def _worth_trying(chords: Mapping[Cell, Chord], cells: set[Cell], flagged: set[Cell]) -> list[Cell]:
    """The chords that could save a click, after paying for the flags that no other chord needs."""
    gains = {number: len(chord.opens & cells) - 1 for number, chord in chords.items()}
    useful = sorted(number for number, gain in gains.items() if gain > 0)
    while useful:
        sharing = Counter(mine for number in useful for mine in chords[number].mines - flagged)
        left = [
            each for each in useful if gains[each] > sum(sharing[mine] == 1 for mine in chords[each].mines)
        ]
        if left == useful:
            break
        useful = left
    return useful


def _best_chords(chords: Mapping[Cell, Chord], cells: set[Cell], flagged: set[Cell]) -> tuple[Cell, ...]:
    """Sweep along the cells, opening each by a click or by a chord, and keep the cheapest way to each state.

    A state has a bit for each cell opened and each mine flagged, of those that still matter.
    """
    useful = _worth_trying(chords, cells, flagged)
    if len(useful) < 2:
        return tuple(useful)
    is_wide = len({col for _, col in cells}) > len({row for row, _ in cells})
    order = sorted(cells, key=lambda cell: cell[::-1] if is_wide else cell)
    mines = {mine for number in useful for mine in chords[number].mines} - flagged
    bit = {cell: 1 << at for at, cell in enumerate([*order, *mines])}
    options: dict[Cell, list[tuple[Cell, int, int]]] = {cell: [] for cell in order}
    for number in useful:
        opens, needs = (sum(bit.get(cell, 0) for cell in part) for part in chords[number])
        for cell in chords[number].opens & cells:
            options[cell].append((number, opens, needs))
    matters = [0]
    for cell in reversed(order[1:]):
        matters.append(reduce(or_, (needs for _, _, needs in options[cell]), matters[-1] | bit[cell]))

    ways: dict[int, tuple[int, tuple[Cell, ...]]] = {0: (0, ())}
    for cell, live in zip(order, reversed(matters), strict=True):
        further: dict[int, tuple[int, tuple[Cell, ...]]] = {}
        for state, (clicks, chosen) in ways.items():
            is_open = state & bit[cell]
            steps = [(state, clicks if is_open else clicks + 1, chosen)]
            for number, opens, needs in () if is_open else options[cell]:
                cost = 1 + (needs & ~state).bit_count()
                steps.append((state | opens | needs, clicks + cost, (*chosen, number)))
            for after, total, numbers in steps:
                rival = further.get(after & live)
                if rival is None or (total, len(numbers)) < (rival[0], len(rival[1])):
                    further[after & live] = total, numbers
        ways = further
        if len(ways) > _MAX_STATES:
            ways = dict(sorted(ways.items(), key=lambda way: way[1][0] - way[0].bit_count())[:_MAX_STATES])
    return ways[0][1]
