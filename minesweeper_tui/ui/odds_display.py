"""The odds of the cursor's cell, in words."""

from ..engine.grid import Cell
from ..solver.odds_map import OddsMap
from ..solver.wording import percent


def describe_odds(analysis: OddsMap, cell: Cell, is_open: bool) -> str:
    if is_open:
        return "Each covered cell shows its chance of a mine, in percent."
    chance = analysis.probability(*cell)
    certain = {0.0: "This cell is safe.", 1.0: "This cell is a mine."}
    return certain.get(chance) or f"Chance of a mine in this cell: {percent(chance)}."
