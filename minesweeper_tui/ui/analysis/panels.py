"""The rows of the panels beside the board: the position in figures, what its marks mean, and keys."""

from textual.content import Content

from ...engine.position import FLAG, Position
from ...solver.odds.odds_map import OddsMap
from ..actions import Keymap
from ..board.scene import Face, FaceKind
from ..board.viewport import Scale
from ..look.look import Look
from ..look.tones import BAD, GOOD, MUTED, TEXT, Tone
from ..widgets.cells import cell_text
from ..widgets.panel import Figure, Row
from ..widgets.text import key_hint, toned

_MARKS = {
    FaceKind.SURE_SAFE: "certainly safe",
    FaceKind.SURE_MINE: "certainly a mine",
    FaceKind.GUESS: "the best guess",
    FaceKind.SEALED: "sealed: guess now",
    FaceKind.DEAD: "dead: tells nothing",
    FaceKind.WRONG_FLAG: "a wrong flag",
}
_EDITS = ("cover", "row_below", "column_right", "remove_row", "remove_column", "blank")


def summary(position: Position, odds: OddsMap | None, keymap: Keymap) -> list[Row]:
    return [
        Figure("Size", str(position.grid)),
        Figure("Mine total", "unknown" if position.mines is None else f"{position.mines:,}"),
        _count("Flags", position.cells.count(FLAG)),
        _count("Proven safe", len(odds.safe) if odds else None, GOOD),
        _count("Proven mines", len(odds.mines) if odds else None, BAD),
        Content("  ").join(
            key_hint(keymap.key(name), keymap.actions[name].label, name) for name in ("size", "total")
        ),
    ]


def legend(look: Look, scale: Scale, doubts: bool) -> list[Row]:
    meanings = {Face(FaceKind.DOUBTFUL, letter="3"): "perhaps misread"} if doubts else {}
    meanings |= {Face(kind): meaning for kind, meaning in _MARKS.items()}
    marks = [cell_text(look, face) + toned(f" {meaning}", MUTED) for face, meaning in meanings.items()]
    sample, meaning = ("25%", "risk of a mine") if scale.width > 2 else ("▂▄▆", "taller: riskier")
    return [*marks, toned(sample, TEXT) + toned(f" {meaning}", MUTED)]


def editing_keys(keymap: Keymap) -> list[Row]:
    width = max(len(keymap.key(name)) for name in _EDITS)
    return [key_hint(keymap.key(name).ljust(width), keymap.actions[name].help, name) for name in _EDITS]


def _count(name: str, value: int | None, tone: Tone = TEXT) -> Figure:
    return Figure(name, "-" if value is None else f"{value:,}", tone if value else MUTED)
