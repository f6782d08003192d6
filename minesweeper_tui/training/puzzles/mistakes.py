"""Making a puzzle of a moment in a real game."""

from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import product

from ...engine.board import Board
from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ...solver.guessing.winning import weigh_guesses
from ...solver.limits import Checkpoint, ContradictionError, TooComplexError, never_cancel
from ...solver.odds.window import window_around
from ...solver.proofs.logic import Logic
from ...solver.rules.levels import Level
from .guess_values import best_guesses
from .puzzle import Puzzle, Topic, turned

LARGEST = Grid(16, 30)
"""Expert. A board that does not fit inside it is cut."""
_CUTS = (Grid(10, 12), LARGEST)
_SHIFTS = (0, -1, 1, -2, 2)
_LIT_MARGIN = 2
"""Around the numbers of the proof. With less, the light alone would point at the answer."""
_FLIPS, _TURNS_AND_FLIPS = (3, 1, 2), (5, 3, 6, 1, 4, 2, 7)


def puzzle_from(
    before: Board | Position, missed: Cell, game: int | None, turn: int, checkpoint: Checkpoint = never_cancel
) -> Puzzle | None:
    """None unless `missed` can be proven safe in a part of the board that is small enough to show."""
    position = before.position() if isinstance(before, Board) else before
    with suppress(TooComplexError, ContradictionError):
        puzzle = (_puzzle if _fits(position) else _cut_puzzle)(position, missed, checkpoint)
        return puzzle._replace(game=game, turn=turn) if puzzle else None
    return None


def guess_puzzle_from(
    position: Position, game: int | None, turn: int, checkpoint: Checkpoint = never_cancel
) -> Puzzle | None:
    """For a position with no safe cell. None unless it is an endgame, where the best guess is certain."""
    if position.edge_mines is not None or not _fits(position):  # The search takes mines as evenly spread.
        return None
    with suppress(TooComplexError, ContradictionError):
        guesses = weigh_guesses(position, checkpoint)
        if (best := best_guesses(guesses)) and guesses.candidates[0].safe_chance < 1:
            fair = _without_flags(position, {each.cell for each in guesses.candidates})
            return Puzzle(fair, Topic.GUESS, best, game, turn)
    return None


def turned_for(puzzle: Puzzle, tries: int) -> Puzzle:
    """The puzzle as played at first, then turned a new way at each try. A wide board stays wide."""
    ways = _TURNS_AND_FLIPS if puzzle.position.cols <= LARGEST.rows else _FLIPS
    return turned(puzzle, ways[(tries - 1) % len(ways)]) if tries else puzzle


def _fits(position: Position) -> bool:
    return position.rows <= LARGEST.rows and position.cols <= LARGEST.cols


def _without_flags(position: Position, unproven: Container[Cell]) -> Position:
    """The position without its unproven flags, which may mislead or stand on an answer."""
    cells = "".join(
        COVERED if char == FLAG and divmod(at, position.cols) in unproven else char
        for at, char in enumerate(position.cells)
    )
    return Position(position.grid, cells, position.mines)


def _puzzle(position: Position, missed: Cell, checkpoint: Checkpoint) -> Puzzle | None:
    logic = Logic.of(position, checkpoint)
    findings = logic.findings()
    if missed not in findings or findings[missed].is_mine:
        return None
    mines = {cell for cell, finding in findings.items() if finding.is_mine}
    fair = _without_flags(position, set(product(range(position.rows), range(position.cols))) - mines)
    answers = tuple(cell for cell in findings if cell not in mines)
    return Puzzle(fair, Topic(findings[missed].pattern.value), answers, lit=_lit(fair, logic, missed))


def _lit(position: Position, logic: Logic, missed: Cell) -> tuple[Cell, ...]:
    """A rectangle around the numbers that lead to a cell, back as far as the flags."""
    numbers, waiting, seen = {missed}, [missed], {missed}
    while waiting and (deduction := logic.deduction(waiting.pop())):
        if deduction.rule is Level.COUNT:
            return ()
        numbers.update(deduction.numbers)
        earlier = [cell for cell in deduction.rests_on if cell not in seen and position.at(cell) != FLAG]
        seen.update(earlier)
        waiting += earlier
    if len(numbers) > 1:
        numbers.remove(missed)
    rows, cols = (
        range(max(min(places) - _LIT_MARGIN, 0), min(max(places) + _LIT_MARGIN + 1, size))
        for places, size in zip(zip(*numbers, strict=True), (position.rows, position.cols), strict=True)
    )
    return tuple(product(rows, cols))


def _cut_puzzle(position: Position, missed: Cell, checkpoint: Checkpoint) -> Puzzle | None:
    """The first cut that keeps the proof, if possible with no answer on a number that the cut covered."""
    window = window_around(position, missed)
    findings = Logic.of(window.position, checkpoint).findings()
    is_mine = {window.to_board(cell): finding.is_mine for cell, finding in findings.items()}
    if not (finding := findings.get(window.from_board(missed))):
        return None
    fallback = None
    for rows, cols in _cuts_around(position.grid, missed):
        checkpoint()
        cells = "".join(_in_cut(position, cell, rows, cols, is_mine) for cell in product(rows, cols))
        part = Position(Grid(len(rows), len(cols)), cells, None)
        puzzle = _puzzle(part, (missed[0] - rows.start, missed[1] - cols.start), checkpoint)
        if puzzle and puzzle.topic.pattern is finding.pattern:
            if not any(position.at((rows[row], cols[col])).isdigit() for row, col in puzzle.answers):
                return puzzle
            fallback = fallback or puzzle
    return fallback


def _cuts_around(grid: Grid, cell: Cell) -> Iterator[tuple[range, range]]:
    def spans(centre: int, length: int, size: int) -> list[range]:
        starts = (max(min(centre + shift - length // 2, size - length), 0) for shift in _SHIFTS)
        return [range(start, min(start + length, size)) for start in dict.fromkeys(starts)]

    for cut in _CUTS:
        yield from product(spans(cell[0], cut.rows, grid.rows), spans(cell[1], cut.cols, grid.cols))


def _in_cut(position: Position, cell: Cell, rows: range, cols: range, is_mine: dict[Cell, bool]) -> str:
    """A number on the rim loses the proven mines beyond it. If it touches doubt there, it is covered."""
    char = position.at(cell)
    if not char.isdigit():
        return char
    beyond = [
        near
        for near in position.grid.neighbours(cell)
        if not (near[0] in rows and near[1] in cols) and not position.at(near).isdigit()
    ]
    if any(near not in is_mine for near in beyond):
        return COVERED
    return str(int(char) - sum(is_mine[near] for near in beyond))
