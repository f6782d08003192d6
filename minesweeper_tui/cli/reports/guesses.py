"""What `analyze` says about the guesses in a position."""

from ...engine.grid import Cell, Grid
from ...solver.guessing.winning import Guesses
from ...solver.wording import percent
from ..text import list_cells

_MOST_CANDIDATES = 8


def guess_facts(guesses: Guesses | None, grid: Grid) -> dict[str, object]:
    if guesses is None:
        return {"win_chances": None, "sealed": [], "dead": []}
    chances = None
    if guesses.exact:
        chances = [[guesses.win_chance((row, col)) for col in range(grid.cols)] for row in range(grid.rows)]
    return {"win_chances": chances, "sealed": list(map(sorted, guesses.sealed)), "dead": sorted(guesses.dead)}


def describe_guesses(guesses: Guesses, safe: frozenset[Cell]) -> list[str]:
    lines = [f"Sealed, so waiting cannot help: {list_cells(each)}" for each in guesses.sealed]
    if not safe:
        if guesses.dead:
            lines.append(f"Dead, with only one number to show: {list_cells(guesses.dead)}")
        lines += ["", *_candidates(guesses), ""]
    elif guesses.best_win_chance is not None:
        lines.append(f"Perfect play wins {percent(guesses.best_win_chance)}.")
    return lines


def _candidates(guesses: Guesses) -> list[str]:
    """The best few, and the safest wherever it ranks."""
    lines = [f"{'Guess':<8}{'Safe':>11}" + (f"{'Win':>11}" if guesses.exact else "")]
    for rank, each in enumerate(guesses.candidates):
        if rank < _MOST_CANDIDATES or each.cell == guesses.safest:
            win = "" if each.win_chance is None else f"{percent(each.win_chance):>11}"
            notes = {
                "best": rank == 0,
                "safest": each.cell == guesses.safest,
                "dead": each.cell in guesses.dead,
            }
            note = ", ".join(word for word, applies in notes.items() if applies)
            lines.append(f"{list_cells([each.cell]):<8}{percent(each.safe_chance):>11}{win}  {note}".rstrip())
    if not guesses.exact:
        lines.append("The order is an estimate: there is too much left to search for winning chances.")
    return lines
