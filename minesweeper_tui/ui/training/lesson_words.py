"""A lesson's sentences with the controls in force, and its marks on the board."""

from string import Formatter

from ...engine.board import Board
from ...engine.grid import Cell
from ...training.lessons.parts import Step
from ..actions import WAYS, Keymap
from ..board.scene import Face, FaceKind
from ..look.look import Look
from ..old.pens import ACCENT, TEXT, Pen
from ..old.widgets.cells import cell_span
from ..old.widgets.parts import chip
from ..old.widgets.text import Span

_MARKS = {"safe": FaceKind.SURE_SAFE, "mine": FaceKind.SURE_MINE, "guess": FaceKind.GUESS}


def controls(keymap: Keymap, left_chords: bool) -> dict[str, list[Span]]:
    """What each placeholder for a control says. An action with no key is left to the mouse."""

    def either(action: str, click: str) -> list[Span]:
        keys = keymap.actions[action].keys
        key = "Space" if "space" in keys else keymap.key(action)
        return [Span(key, ACCENT.bold), Span(f" or {click}")] if keys else [Span(click)]

    arrows = all(keymap.action_for(way) == way for way in WAYS)
    return {
        "move": [Span("the arrow keys" if arrows else keymap.move_keys(), ACCENT.bold)],
        "open": either("open", "a left click"),
        "flag": either("flag", "a right click"),
        "chord": either("open", "a left click" if left_chords else "a click of both buttons"),
        "hint": [*either("hint", "a click on "), chip("Hint", click="hint")],
        "next": either("open", "a click"),
    }


def spoken(text: str, look: Look, named: dict[str, list[Span]], pen: Pen = TEXT) -> tuple[Span, ...]:
    spans = []
    for words, name, _, _ in Formatter().parse(text):
        spans.append(Span(words, pen))
        if name in named:
            spans += [span._replace(pen=pen) if span.pen == TEXT else span for span in named[name]]
        elif name:
            face = Face(_MARKS[name]) if name in _MARKS else Face(FaceKind.LETTER, letter=name)
            spans.append(cell_span(look, face))
    return tuple(spans)


def marks(step: Step, board: Board) -> dict[Cell, Face]:
    faces = {
        cell: Face(FaceKind.LETTER, letter=name) for name, cells in step.letters.items() for cell in cells
    }
    for name, cells in (("safe", step.safe), ("mine", step.mines), ("guess", step.guess)):
        faces |= dict.fromkeys(cells, Face(_MARKS[name]))
    faces = {cell: face for cell, face in faces.items() if board.can_open(cell)}
    return faces | {cell: Face(FaceKind.CLUE, board.number(cell)) for cell in step.lit}
