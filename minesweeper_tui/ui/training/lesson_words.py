"""A lesson's sentences with the controls in force, and its marks on the board."""

from string import Formatter

from textual.content import Content

from ...engine.board import Board
from ...engine.grid import Cell
from ...training.lessons.parts import Step
from ..actions import Keymap
from ..board.scene import Face, FaceKind
from ..look.look import Look
from ..look.tones import ACCENT, TEXT, Tone
from ..widgets.cells import cell_in_sentence
from ..widgets.text import chip, link, toned

_MARKS = {
    "front": FaceKind.FRONT,
    "safe": FaceKind.SURE_SAFE,
    "mine": FaceKind.SURE_MINE,
    "guess": FaceKind.GUESS,
}


def controls(keymap: Keymap, left_chords: bool) -> dict[str, Content]:
    """What each placeholder for a control says: the key that the footer shows, if any, and the mouse."""

    def either(action: str, click: str) -> Content:
        key = toned(keymap.key(action), ACCENT, bold=True) + " or "
        return key + click if keymap.actions[action].keys else Content(click)

    move = toned(keymap.move_keys(), ACCENT, bold=True)
    if move.plain == "arrows":
        move = "the " + move
    elif keymap.arrows_move:
        move += " or the arrows"
    return {
        "move": move,
        "open": either("open", "a left click"),
        "flag": either("flag", "a right click"),
        "chord": either("open", "a left click" if left_chords else "a click of both buttons"),
        "hint": either("hint", "a click on ") + link(chip("Hint"), "hint"),
        "next": either("open", "a click"),
    }


def filled_in(text: str, look: Look, named: dict[str, Content], tone: Tone = TEXT) -> Content:
    """Replace each `{name}`: by its entry in `named`, or else by the cell with that mark or letter."""
    parts: list[str | Content] = []
    for words, name, _, _ in Formatter().parse(text):
        parts.append(words)
        if name in named:
            parts.append(named[name])
        elif name:
            face = Face(_MARKS[name]) if name in _MARKS else Face(FaceKind.LETTER, letter=name)
            parts.append(cell_in_sentence(look, face))
    return Content.assemble(*parts).stylize_before(tone)


def marks(step: Step, board: Board) -> dict[Cell, Face]:
    faces = {
        cell: Face(FaceKind.LETTER, letter=name) for name, cells in step.letters.items() for cell in cells
    }
    for name, cells in (("safe", step.safe), ("mine", step.mines), ("guess", step.guess)):
        faces |= dict.fromkeys(cells, Face(_MARKS[name]))
    faces = {cell: face for cell, face in faces.items() if board.can_open(cell)}
    return faces | {cell: Face(FaceKind.CLUE, board.number(cell)) for cell in step.lit}
