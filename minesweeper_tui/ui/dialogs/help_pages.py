"""What each page of the help says. Keys are always those in force."""

from collections.abc import Sequence
from itertools import zip_longest

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from ..actions import Group, Keymap
from ..board.scene import Face, FaceKind
from ..board.viewport import Scale
from ..look.glyphs import GLYPH_MEANINGS, SYMBOLS
from ..look.look import Look
from ..look.tones import ACCENT
from ..widgets.cells import cell_text, sketch
from ..widgets.text import toned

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
    ("fewest", "The fewest clicks that win, with flags, chords and the layout known"),
]


class Terms(Static):
    """Terms and their meanings in two columns, under a heading. It is one widget, however many the rows."""

    def __init__(
        self, rows: Sequence[tuple[str | Content, str]], heading: str = "", term_width: int = 0
    ) -> None:
        super().__init__(classes="-headed" if heading else "")
        self.border_title = Content(f" {heading} ")
        self._rows = [
            (toned(term, ACCENT, bold=True) if isinstance(term, str) else term, Content(meaning))
            for term, meaning in rows
        ]
        self._term_width = term_width or max(term.cell_length for term, _ in self._rows)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))

    def _lines(self, width: int) -> list[Content]:
        left = max(min(self._term_width, width // 2 - 2), 1)
        right = max(width - left - 2, 1)
        return [
            start.truncate(left + 2, pad=True) + rest
            for term, meaning in self._rows
            for start, rest in zip_longest(
                term.wrap(left) if term.cell_length > left else [term],
                meaning.wrap(right),
                fillvalue=Content(),
            )
        ]


def basics(keymap: Keymap, look: Look) -> ComposeResult:
    moves = keymap.move_keys()
    if moves != "arrows" and keymap.arrows_move:
        moves += " arrows"
    rows = [(moves, "Move")]
    for name, meaning in _MAIN_ACTIONS:
        rows.append((keymap.all_keys(name) if name == "open" else keymap.key(name), meaning))
    half = (len(rows) + 1) // 2
    yield Static(_GOAL, id="goal")
    steps = (
        Static(Content.assemble(sketch(look, cells, Scale(3, 1), cursor), "\n", text))
        for cells, cursor, text in _STEPS
    )
    yield Grid(*steps, id="steps")
    keys = Grid(Terms(rows[:half]), Terms(rows[half:]), id="main-keys", classes="-headed")
    keys.border_title = Content(" Keys ")
    yield keys
    yield Static(f"{_CLICKS}\n{_RANKED}", id="small-print")


def all_keys(keymap: Keymap, with_mouse: bool) -> ComposeResult:
    groups: dict[str, list[tuple[str, str]]] = {}
    for action in sorted(keymap.actions.values(), key=lambda each: each.group is not Group.MOVE):
        keys = keymap.all_keys(action.name) or f"in {keymap.key('palette')}"
        groups.setdefault(action.group.value, []).append((keys, action.help))
    if with_mouse:
        groups["Mouse"] = _MOUSE
    key_width = max(Content(keys).cell_length for rows in groups.values() for keys, _ in rows)
    for title, rows in groups.items():
        yield Terms(rows, title, key_width)


def symbols(look: Look, legend: Rows) -> ComposeResult:
    if legend:
        yield Terms(legend, "On this screen", 3)
    cells = [(cell_text(look, Face(FaceKind(name))), GLYPH_MEANINGS[name]) for name in SYMBOLS]
    yield Terms(cells, "On the board")


def figures() -> ComposeResult:
    yield Terms(_FIGURES)
