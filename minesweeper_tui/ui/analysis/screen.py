"""The analysis board. It wires input to features, and their state to widgets."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ..actions import Group, Keymap
from ..board.scene import Face, FaceKind, PositionScene
from ..board.viewport import NAMED_SCALES
from ..coach.coach import Coach
from ..look.tones import BAD, FAINT, INFO, MUTED
from ..screens.arrangement import Needs, arrange
from ..screens.board_screen import BoardScreen
from ..screens.moving import Moving
from ..widgets.bars import Counters
from ..widgets.note import Note
from ..widgets.panel import Panel
from .deductions import Deductions
from .doubts import Doubts
from .editing import Editing
from .editor import Editor
from .exporting import Exporting
from .panels import editing_keys, legend
from .toolbar import Toolbar
from .what_if import WhatIf

_FOOTER = (
    "what_if",
    "total",
    "size",
    "undo",
    "copy",
    "save",
    "hint",
    "odds",
    "redo",
    "blank",
    "help",
    "back",
)
_DOUBTS_FOOTER = ("next_doubt", "confirm", *_FOOTER)
_WHAT_IF_FOOTER = ("what_if", "copy", "save", "hint", "odds", "help", "back")
_KEYS_FROM = 28
"""A sidebar this tall lists the keys that edit."""
_PLAIN = Needs(narrowest_sidebar=24, widest_sidebar=56, sidebar_height=18)
_LARGE_BUTTONS = _PLAIN._replace(status_lines=3, sidebar_height=38)
_TALL = 34
_PATIENCE = 0.4
"""Seconds for which the last answers stay while the next are worked out, so that nothing flickers."""


class _Answers(NamedTuple):
    scene: PositionScene
    note: Note


class AnalysisScreen(BoardScreen):
    CSS_PATH = Path(__file__).with_name("analysis.tcss")
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (33, "-narrow"), (65, "-tight"), (76, "-medium"), (90, "-wide")]
    TAKES_DIGITS = True

    def __init__(self, editor: Editor, keymap: Keymap, paste_picture: Callable[[], None]) -> None:
        super().__init__(keymap)
        self.editor = editor
        self.editing = Editing(editor, self)
        self._paste_picture = paste_picture
        self._doubts = Doubts(editor, self)
        self._coach = Coach(editor, self)
        self._coach.odds.on = True
        self._deductions = Deductions(editor, self, self._coach.odds)
        self._what_if = WhatIf(editor, self, self._coach)
        self.features = [
            self._what_if,
            self.editing,
            self._doubts,
            self._deductions,
            self._coach,
            Exporting(editor, self),
            Moving(editor),
        ]
        self._toolbar = Toolbar(keymap)
        self._legend = Panel("On the board", id="legend")
        self._keys = Panel("Edit")
        self._settled: _Answers | None = None
        self._waiting_since: float | None = None

    @property
    def shown(self) -> Position:
        return self.editor.shown

    @property
    def cursor(self) -> Cell:
        return self.editor.cursor

    @property
    def grid(self) -> Grid:
        return self.shown.grid

    @property
    def needs(self) -> Needs:
        """A tall screen has large buttons, unless they would make the board smaller."""
        size, scale = self.app.size, NAMED_SCALES[self.look.cell_size]
        choices = (_LARGE_BUTTONS, _PLAIN) if size.height >= _TALL else (_PLAIN,)
        return max(choices, key=lambda needs: arrange(size, self.grid, scale, needs).board.area)

    def panels(self) -> ComposeResult:
        yield self._legend
        yield self._keys

    def below(self) -> ComposeResult:
        yield self._toolbar

    def carry_out(self, action: str) -> None:
        hints = self._coach.hints
        if action == "odds" and hints.asked:
            self._coach.odds.on = False  # The hint was hiding them, so this press is to see them.
        if self.keymap.actions[action].group is Group.MOVE and not (action == "next_safe" and hints.table):
            hints.dismiss()
        if action == "next_step" and hints.has_more_steps:
            action = "hint"
        try:
            super().carry_out(action)
        except MinesweeperError as error:
            self.tell(Note(str(error), BAD))

    def action_paste_picture(self) -> None:
        self._paste_picture()

    def action_back(self) -> None:
        if self._coach.hints.asked:
            self._coach.hints.dismiss()
        elif self._what_if.active:
            self._what_if.step_back()
        else:
            super().action_back()

    def point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown):
            self._coach.hints.dismiss()
        super().point(event)

    def update(self) -> None:
        self._coach.update()  # The deductions build on its odds.
        self._deductions.update()
        self._what_if.update()
        if not self.jobs.busy:
            self._settled, self._waiting_since = self._answers(), None
        elif self._waiting_since is None:
            self._waiting_since = monotonic()
            self.wake_after(_PATIENCE)

    def draw(self) -> None:
        look, position, sizes = self.look, self.shown, self.fit_widgets()
        scene, note = self._steady_answers()
        scene = replace(scene, overlay={**scene.overlay, **self._doubts.overlay()})
        asking = self._what_if.active or self._coach.hints.asked
        note = (None if asking else self._doubts.news()) or self._doubts.qualified(note)
        frame = INFO if self.editor.supposed else FAINT
        self.view.show(look, scene, self.cursor, frame=BAD if self._coach.odds.trouble else frame)
        self._draw_header()
        footer = _DOUBTS_FOOTER if self.editor.doubtful else _FOOTER
        self.footer.offer(self.keymap, _WHAT_IF_FOOTER if self._what_if.active else footer)
        self._toolbar.styles.height = sizes.status_lines
        self._toolbar.set_class(sizes.status_lines > 1, "-large")
        self._toolbar.show(look, position.at(self.cursor))
        if sizes.sidebar:
            self._legend.show(legend(look, sizes.scale, scene.overlay.values()))
            self._legend.set_class(bool(sizes.note_lines), "-filling")
            self._keys.show(editing_keys(self.keymap) if sizes.sidebar.height >= _KEYS_FROM else [])
        self.show_note(note, "Analysis")

    def _draw_header(self) -> None:
        position = self.shown
        left = None if position.mines is None else position.mines - position.cells.count(FLAG)
        notice = "odds need the mine total" if left is None else ""
        where = "row {}, column {}".format(*self.cursor)
        trail = self._what_if.trail
        title = ("What if", trail) if trail else ("Analysis", str(position.grid))
        self.header.tell(*title, notice, Counters(left, mines_action="total"), where)

    def _answers(self) -> _Answers:
        supposed = self._what_if.overlay()
        if self._coach.hints.asked:  # Anything more would give the hint away.
            scene, note = (
                PositionScene(self.shown, supposed | self._coach.overlay()),
                self._coach.hints.news(),
            )
        else:
            question = self._what_if.news()  # It takes the proof's place, so the proof's letters go too.
            proof = {} if question else self._deductions.proofs.overlay()
            faces = {**supposed, **self._deductions.overlay(), **proof}
            scene = PositionScene(self.shown, faces, self._coach.odds.map, FaceKind.ALSO_SAFE)
            note = question or self._deductions.news()
        return _Answers(scene, note or Note("", MUTED))

    def _steady_answers(self) -> _Answers:
        """Whatever is not worked out yet stays as it was, except on the cells that were edited."""
        old, since, position = self._settled, self._waiting_since, self.shown
        if old and since is None:
            return old
        new = self._answers()
        if old is None or since is None or monotonic() - since >= _PATIENCE:
            return new
        before = old.scene.position
        if before.grid != position.grid:
            return new._replace(note=old.note)
        faces = {
            cell: face for cell, face in old.scene.overlay.items() if before.at(cell) == position.at(cell)
        }
        odds = self._coach.odds.map
        if odds is None and before.at(self.cursor).isdigit() and position.at(self.cursor) == COVERED:
            faces[self.cursor] = Face(FaceKind.COVERED)  # The old odds know it as open.
        return _Answers(replace(new.scene, overlay=faces, odds=odds or old.scene.odds), old.note)
