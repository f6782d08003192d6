"""The odds of the cursor's cell in words, and a key to the rest."""

from ...engine.grid import Cell
from ...solver.odds.odds_map import OddsMap
from ...solver.wording import percent
from ..look.look import Look
from ..widgets.note import Note


def odds_note(odds: OddsMap, cell: Cell, is_open: bool, look: Look, heights: bool, caveat: str) -> Note:
    """With `heights`, the cells are too small for figures."""
    chance = odds.chance(cell)
    words = []
    if chance is not None and not is_open:
        certain = {0.0: "This cell is safe.", 1.0: "This cell is a mine."}.get(chance)
        words.append(certain or f"Chance of a mine here: {percent(chance)}.")
    symbols = f"{look.glyphs['sure_safe']} is safe, {look.glyphs['sure_mine']} a mine."
    if not odds.has_total:
        return Note(" ".join([*words, "Odds need the mine total."]), banner="Proven", onward=symbols)
    if odds.interior_chance is not None:
        words.append(f"Away from the numbers: {percent(odds.interior_chance)}.")
    key = "Figures are chances in percent."
    if heights:
        key = "Risk rises from _ through : and = to #." if look.ascii_only else "Taller is riskier."
    key += f" {symbols} {caveat}"
    return Note(
        " ".join(words) or "Move to a covered cell for its figure.", banner="Odds", onward=key.strip()
    )
