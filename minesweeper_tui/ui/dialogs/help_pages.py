"""What each page of the help says. Keys are always those in force."""

from collections.abc import Sequence

from ..actions import WAYS, Group, Keymap
from ..board.scene import Face, FaceKind
from ..board.viewport import Scale
from ..look.glyphs import GLYPH_MEANINGS, SYMBOLS
from ..look.look import Look
from ..old.pens import ACCENT, FAINT, MUTED, TEXT
from ..old.widgets.cells import cell_span
from ..old.widgets.text import Block, Line, Span, beside, width_of, wrap
from .sketches import sketch

Rows = Sequence[tuple[str, str]]

_GOAL = "Open every cell that has no mine. Open a mine and you lose."
_STEPS = [
    (("0111", "01##", "01##"), (0, 1), "A number counts the mines in the eight cells around it."),
    (("0111", "01F#", "01##"), (1, 2), "The top left 1 touches only one covered cell. Flag that mine."),
    (("0111", "01F#", "01+#"), (1, 1), "This 1 has its flag. Open it (a chord) to clear the rest."),
]
_MAIN_ACTIONS = [
    ("open", "Open, or chord"),
    ("flag", "Flag"),
    ("undo", "Undo"),
    ("hint", "Hint"),
    ("pause", "Pause"),
    ("menu", "New game"),
    ("lessons", "Lessons"),
    ("train", "Training"),
    ("settings", "Settings"),
    ("palette", "Every command"),
    ("quit", "Quit"),
]
_CLICKS = "Mouse: left opens, right flags, both together chord."
_RANKED = "A game is ranked until you take help, such as undo or a hint."
_MOUSE = [
    ("Left", "Open a cell"),
    ("Right", "Flag on or off; so does Ctrl or Alt with left"),
    ("Both, or middle", "Chord; left alone does too, unless you turn that off"),
    ("Wheel", "Scroll a large board; sideways with Shift"),
]
_FIGURES = [
    ("3BV", "The fewest left clicks that clear the board; 3BV/s is your pace"),
    ("efficiency", "3BV cleared for each click; chords can take it past 100%"),
    ("estimated", "The time for the whole board at the pace of a lost game"),
    ("opening", "An area that one click on a zero opens"),
    ("island", "A patch of numbers that no opening reaches"),
    ("ZiNi", "About the fewest clicks, with flags and chords"),
]
_TWO_COLUMNS = 66
"""The least width for things side by side."""
_GUTTER = 3


def basics(keymap: Keymap, look: Look, width: int) -> Block:
    moves = keymap.move_keys()
    if moves != "arrows" and all(keymap.action_for(way) == way for way in WAYS):
        moves += " arrows"
    rows = [(moves, "Move")]
    for name, meaning in _MAIN_ACTIONS:
        keys = keymap.all_keys(name) if name == "open" else keymap.key(name)
        rows.append((keys, meaning))
    if width >= _TWO_COLUMNS:
        half, column = (len(rows) + 1) // 2, (width - _GUTTER) // 2
        keys_block: Block = beside(
            (_keys(rows[:half], column), column), (_keys(rows[half:], column), column), between=_GUTTER
        )
    else:
        keys_block = _keys(rows, width)
    return [
        *wrap(_GOAL, width, TEXT.bold),
        (),
        *_steps(look, width),
        (),
        _heading("Keys", width),
        *keys_block,
        (),
        *wrap(f"{_CLICKS}\n{_RANKED}", width, MUTED),
    ]


def all_keys(keymap: Keymap, with_mouse: bool, width: int) -> Block:
    groups: dict[str, list[tuple[str, str]]] = {}
    for action in sorted(keymap.actions.values(), key=lambda each: each.group is not Group.MOVE):
        keys = keymap.all_keys(action.name) or f"in {keymap.key('palette')}"
        groups.setdefault(action.group.value, []).append((keys, action.help))
    if with_mouse:
        groups["Mouse"] = _MOUSE
    key_width = max(width_of([Span(keys)]) for rows in groups.values() for keys, _ in rows)
    lines: list[Line] = []
    for title, rows in groups.items():
        lines += [(), _heading(title, width), *_keys(rows, width, key_width)]
    return lines[1:]


def symbols(look: Look, legend: Rows, width: int) -> Block:
    cells = [([cell_span(look, Face(FaceKind(name)))], GLYPH_MEANINGS[name]) for name in SYMBOLS]
    own = [_heading("On this screen", width), *_keys(legend, width, 3), ()] if legend else []
    return [*own, _heading("On the board", width), *_table(cells, width, 3)]


def figures(width: int) -> Block:
    return _keys(_FIGURES, width)


def _steps(look: Look, width: int) -> Block:
    side_by_side = width >= _TWO_COLUMNS
    column = (width - _GUTTER * (len(_STEPS) - 1)) // len(_STEPS) if side_by_side else width
    steps = [[*sketch(look, rows, Scale(3, 1), cursor), *wrap(text, column)] for rows, cursor, text in _STEPS]
    if side_by_side:
        return beside(*((step, column) for step in steps), between=_GUTTER)
    return [line for step in steps for line in [(), *step]][1:]


def _heading(title: str, width: int) -> Line:
    return [Span(f"{title} ", TEXT.bold), Span("─" * (width - len(title) - 1), FAINT)]


def _keys(rows: Rows, width: int, key_width: int | None = None) -> Block:
    terms = [([Span(keys, ACCENT.bold)], meaning) for keys, meaning in rows]
    return _table(terms, width, key_width or max(width_of(term) for term, _ in terms))


def _table(rows: Sequence[tuple[Line, str]], width: int, term_width: int) -> Block:
    term_width = min(term_width, width // 2 - 2)
    rest = width - term_width - 2
    return [
        line
        for term, meaning in rows
        for line in beside((wrap(term, term_width), term_width), (wrap(meaning, rest), rest), between=2)
    ]
