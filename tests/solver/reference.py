"""The solver's questions answered by trying everything. It shares no code with the solver."""

from collections import defaultdict
from functools import cache
from itertools import combinations, product


def cells_of(position, chars):
    return [divmod(at, position.cols) for at, char in enumerate(position.cells) if char in chars]


def covered(position):
    return cells_of(position, ".F")


def numbers(position):
    return cells_of(position, "012345678")


def shown(position, cell):
    return position.cells[cell[0] * position.cols + cell[1]]


def clue(position, cell):
    """A number's covered neighbours, and the number."""
    near = frozenset(each for each in position.grid.neighbours(cell) if shown(position, each) in ".F")
    return near, int(shown(position, cell))


def layouts(position):
    """Every set of mines that fits."""
    clues = [clue(position, cell) for cell in numbers(position)]
    choices = map(frozenset, combinations(covered(position), position.mines))
    if position.edge_mines is not None:
        clues.append(
            (frozenset(at for at in covered(position) if on_ring(position, at)), position.edge_mines)
        )
    return [mines for mines in choices if all(len(near & mines) == need for near, need in clues)]


def on_ring(position, cell):
    return cell[0] in (0, position.rows - 1) or cell[1] in (0, position.cols - 1)


def possible(position, clues, fixed, use_total=False):
    """Whether just these numbers can hold, given some cells fixed as mines (1) or safe (0)."""
    rules = [clue(position, cell) for cell in clues]
    if use_total:
        rules.append((frozenset(covered(position)), position.mines))
    return _satisfiable(rules, fixed)


def _satisfiable(rules, fixed):
    mines = {cell for cell, value in fixed.items() if value}
    rules = [(cells.difference(fixed), need - len(cells & mines)) for cells, need in rules]
    if any(not 0 <= need <= len(cells) for cells, need in rules):
        return False
    rules = [rule for rule in rules if rule[0]]
    if len(rules) < 2:
        return True
    cells, need = min(rules, key=lambda rule: len(rule[0]))
    return any(
        _satisfiable(rules, {cell: cell in chosen for cell in cells}) for chosen in combinations(cells, need)
    )


def proves(position, hint, clues=None):
    """Whether what a hint cites rules out the opposite of its claim."""
    fixed = dict.fromkeys(hint.flags, 1) | {hint.cell: hint.verdict == "safe"}
    return not possible(position, hint.clues if clues is None else clues, fixed, hint.uses_total)


def wins_by_first_cell(position):
    """For each covered cell, the layouts that perfect play wins after opening it."""
    return wins_among(position, layouts(position), covered(position))


def wins_among(position, fitting, cells):
    @cache
    def best(left, unopened):
        return 1 if len(left) == 1 else max(after(left, unopened, cell) for cell in unopened)

    def after(left, unopened, cell):
        by_number = defaultdict(set)
        for mines in left:
            if cell not in mines:
                by_number[len(mines.intersection(position.grid.neighbours(cell)))].add(mines)
        return sum(best(frozenset(part), unopened - {cell}) for part in by_number.values())

    return {cell: after(frozenset(fitting), frozenset(cells), cell) for cell in cells}


def every_cell(grid):
    return list(product(range(grid.rows), range(grid.cols)))
