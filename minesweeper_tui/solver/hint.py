"""The next thing worth doing in a position, and why."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Literal

from ..engine.grid import Cell, nearness
from ..engine.position import COVERED, FLAG, Position
from ..engine.words import plural
from .guessing.winning import Guesses, weigh_solution
from .limits import Checkpoint, TooComplexError, never_cancel
from .odds.analysis import Solution, proven_without_total
from .odds.window import WHOLE_AREA, Window, estimate_risks, local_knowledge, windows_near
from .proofs.explainer import Explainer, prove
from .proofs.proof import Proof
from .proofs.summary import summary
from .rules.knowledge import Knowledge
from .wording import percent, whole_percent

_COIN_FLIP = "A true 50/50: no number will ever decide it, so guess now. The risk is 50%."
_NEAR_WINDOWS = 200
"""Windows further from the cursor are searched last, and only with the local rules."""


@dataclass(frozen=True)
class Hint:
    verdict: Literal["safe", "mine", "guess"]
    cell: Cell
    text: str
    clues: tuple[Cell, ...] = ()
    flags: tuple[Cell, ...] = ()
    """The proven mines that it relies on, flagged or not."""
    uses_total: bool = False
    wrong_flags: tuple[Cell, ...] = ()
    """Flags on cells that are proven safe."""
    exact: bool = True
    """False if only part of the board was searched."""
    proof: Proof | None = None
    guesses: Guesses | None = field(default=None, compare=False)
    """For a guess, the candidates that it was chosen from, unless only part of the board was searched."""


def find_hint(
    position: Position, cursor: Cell, taught: Collection[Cell] = (), checkpoint: Checkpoint = never_cancel
) -> Hint | None:
    """Proven mines in `taught` count as flagged. If there is no hint, ask `why_no_hint`."""
    windows = windows_near(position, cursor)
    near = islice(windows, _NEAR_WINDOWS)
    if position.grid.area > WHOLE_AREA and (hint := _step_in(position, near, cursor, taught, checkpoint)):
        return hint
    with suppress(TooComplexError):
        return _on_whole_board(position, cursor, taught, checkpoint)
    return (
        _step_in(position, near, cursor, taught, checkpoint)  # Already used up on a large board.
        or _step_in(position, windows, cursor, taught, checkpoint, thorough=False)
        or _nearby_guess(position, cursor, checkpoint)
    )


def why_no_hint(position: Position) -> str:
    if position.mines is None and (COVERED in position.cells or FLAG in position.cells):
        return "No cell is provably safe without the total."
    return "Nothing is left to do."


def _on_whole_board(
    position: Position, cursor: Cell, taught: Collection[Cell], checkpoint: Checkpoint
) -> Hint | None:
    whole = Window(position, (0, 0))
    if position.mines is None:
        knowledge = proven_without_total(position, checkpoint)
        return _step(position, whole, knowledge, cursor, taught, checkpoint)
    solution = Solution.of(replace(position, edge_mines=None), checkpoint)  # All that a proof can show.
    knowledge = solution.knowledge
    if knowledge.safe:
        return _step(position, whole, knowledge, cursor, taught, checkpoint)
    if knowledge.unknown and position.edge_mines is not None:
        return _by_edges(position, cursor, checkpoint)
    if knowledge.unknown:
        return _guess(solution, checkpoint)
    if COVERED not in position.cells:
        return None
    cell = divmod(position.cells.index(COVERED), position.cols)
    proof = prove(position, cell, taught, checkpoint)
    return Hint(
        "mine", cell, "Count the mines: every covered cell must be one.", uses_total=True, proof=proof
    )


def _by_edges(position: Position, cursor: Cell, checkpoint: Checkpoint) -> Hint:
    """Where the numbers and the total prove no cell safe, the count of mines on the outer ring still may."""
    solution = Solution.of(position, checkpoint)
    if safe := solution.knowledge.packing.cells(solution.knowledge.safe):
        cell = min(safe, key=partial(nearness, cursor))
        total = plural(position.edge_mines or 0, "mine")
        wrong = tuple(each for each in safe if position.at(each) == FLAG)
        text = f"The edges hold exactly {total}, and every way to fit that leaves this cell safe."
        return Hint("safe", cell, text, uses_total=True, wrong_flags=wrong)
    return _guess(solution, checkpoint)


def _guess(solution: Solution, checkpoint: Checkpoint) -> Hint:
    guesses = weigh_solution(solution, checkpoint)
    wins, risk = guesses.best_win_chance, percent(solution.risk_of([guesses.best]))
    if guesses.is_coin_flip:
        text = _COIN_FLIP
    elif guesses.reason:
        text = f"The best guess has a risk of {risk}. {guesses.reason}"
    elif wins is not None:
        text = f"No cell is safe. This is the best guess, with a risk of {risk}. It wins {percent(wins)}."
    elif solution.knowledge.edge_mines is not None:
        text = f"No cell is safe. This is the safest, with a risk of {risk}."
    else:
        text = f"No cell is safe. By an estimate this is the best guess, with a risk of {risk}."
    return Hint("guess", guesses.best, text, guesses=guesses)


def _step_in(
    position: Position,
    windows: Iterable[Window],
    cursor: Cell,
    taught: Collection[Cell],
    checkpoint: Checkpoint,
    thorough: bool = True,
) -> Hint | None:
    for window in windows:
        checkpoint()
        knowledge = local_knowledge(window, thorough)
        if knowledge.safe and (hint := _step(position, window, knowledge, cursor, taught, checkpoint)):
            return hint
    return None


def _nearby_guess(position: Position, cursor: Cell, checkpoint: Checkpoint) -> Hint | None:
    covered = position.cells.count(COVERED)
    if not covered or position.mines is None:
        return None
    cell = divmod(position.cells.index(COVERED), position.cols)
    risk = density = (position.mines - position.cells.count(FLAG)) / covered
    for window in windows_near(position, cursor):
        checkpoint()
        knowledge = local_knowledge(window)
        # Near a cut, a cell can look undecided although the numbers beyond prove it a mine.
        risks = {knowledge.packing.cell(at): risk for at, risk in estimate_risks(knowledge, density).items()}
        if choices := [(risk, at) for at, risk in risks.items() if window.sees_around(at, position.grid)]:
            risk, inside = min(choices)
            cell = window.to_board(inside)
            break
    text = "Too much to analyse whole, and no safe cell was found nearby."
    if position.edge_mines is None:  # The estimate takes the mines to be evenly spread.
        text += f" This guess has an estimated risk of {whole_percent(risk)}%."
    return Hint("guess", cell, text, exact=False)


def _step(
    position: Position,
    window: Window,
    solved: Knowledge,
    cursor: Cell,
    taught: Collection[Cell],
    checkpoint: Checkpoint,
) -> Hint | None:
    """Towards the easiest safe cell; with none, towards the nearest mine that the player has not found."""
    explainer = Explainer(position, window, taught, checkpoint)
    safe, mines = (
        [window.to_board(cell) for cell in solved.packing.cells(cells)]
        for cells in (solved.safe, solved.mines)
    )
    distance = partial(nearness, cursor)
    if safe and (easiest := explainer.logic.easiest_safe(window.from_board(cursor))):
        # Given the mines that the player has found, a nearer cell of that level may take just one look.
        as_easy = map(window.to_board, explainer.logic.findings(up_to=easiest.level))
        at_a_glance = filter(
            explainer.falls_to_one_number, sorted(set(safe).intersection(as_easy), key=distance)
        )
        goal = next(at_a_glance, window.to_board(easiest.cell))
    elif not safe and (new := [cell for cell in mines if position.at(cell) != FLAG and cell not in taught]):
        goal = min(new, key=distance)
    else:
        return None
    cell = explainer.first_step_to(goal)
    proof = explainer.proof(cell)
    assert proof is not None
    return Hint(
        "mine" if proof.finding.is_mine else "safe",
        cell,
        summary(proof, position) + (" Its flag is wrong." if position.at(cell) == FLAG else ""),
        proof.clues,
        proof.known_mines,
        proof.uses_total,
        tuple(cell for cell in safe if position.at(cell) == FLAG),
        exact=window.position is position,
        proof=proof,
    )
