"""The analysis board. It wires input to features, and their state to widgets."""

from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from textual import events

from ...engine.errors import MinesweeperError
from ...engine.grid import Cell, Grid
from ...engine.position import COVERED, FLAG, Position
from ..actions import Group, Keymap
from ..board.scene import Face, FaceKind, PositionScene
from ..look.look import Look
from ..old.coach.coach import Coach
from ..old.pens import ACCENT, BAD, FAINT, MUTED
from ..old.screen.base import BoardScreen
from ..old.screen.moving import Moving
from ..old.widgets import bars
from ..old.widgets.message import Message
from ..old.widgets.text import Line, Span, clicking
from .editing import Editing
from .editor import Editor
from .exporting import Exporting
from .findings import Findings
from .toolbar import summary, toolbar

_FOOTER = ("total", "size", "undo", "copy", "save", "hint", "odds", "redo", "blank", "help", "back")
_NOTICE_FROM = 40
"""The least width at which the header has room to ask for the total."""
_PATIENCE = 0.4
"""Seconds for which the last answers stay while the next are worked out, so that nothing flickers."""


class _Answers(NamedTuple):
    scene: PositionScene
    message: Message


class StudyScreen(BoardScreen):
    TAKES_DIGITS = True

    def __init__(self, editor: Editor, keymap: Keymap, look: Look) -> None:
        super().__init__(keymap, look)
        self.editor = editor
        self._coach = Coach(editor, self)
        self._coach.odds.on = True
        self._findings = Findings(editor, self, self._coach.odds)
        self.features = [
            Editing(editor, self),
            self._findings,
            self._coach,
            Exporting(editor, self),
            Moving(editor),
        ]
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

    def carry_out(self, action: str) -> None:
        hints = self._coach.hints
        if action == "odds" and hints.asked:
            self._coach.odds.on = False  # The hint was hiding them, so this press is to see them.
        if self.keymap.actions[action].group is Group.MOVE:
            hints.dismiss()
        if action == "next_step" and hints.has_more_steps:
            action = "hint"
        try:
            super().carry_out(action)
        except MinesweeperError as error:
            self.tell(Message(str(error), BAD))

    def action_back(self) -> None:
        if self._coach.hints.asked:
            self._coach.hints.dismiss()
        else:
            super().action_back()

    def point(self, event: events.MouseEvent) -> None:
        if isinstance(event, events.MouseDown):
            self._coach.hints.dismiss()
        super().point(event)

    def update(self) -> None:
        self._coach.update()  # The findings build on its odds.
        self._findings.update()
        if not self.jobs.busy:
            self._settled, self._waiting_since = self._answers(), None
        elif self._waiting_since is None:
            self._waiting_since = monotonic()
            self.wake_after(_PATIENCE)

    def draw(self) -> None:
        look, width, places = self.look, self.app.size.width, self.place_board()
        scene, message = self._steady_answers()
        self.view.show(look, scene, self.cursor, frame=BAD if self._coach.odds.trouble else FAINT)
        self.show_bars(self._header(width), _FOOTER)
        self.status.show(look, toolbar(width, look, self.shown.at(self.cursor)))
        panels = [summary(places.panel.width, self.shown, scene.odds, self.keymap)] if places.panel else []
        self.show_message(message, "Analysis", panels)

    def _header(self, width: int) -> Line:
        position = self.shown
        left = None if position.mines is None else position.mines - position.cells.count(FLAG)
        notice = (
            [Span("  Odds need the mine total", ACCENT)] if left is None and width >= _NOTICE_FROM else []
        )
        counter = tuple(clicking("total", [*bars.counters(left), *notice]))
        where = "row {}, column {}".format(*self.cursor)
        return bars.header(width, "Analysis", str(position.grid), "", counter, where)

    def _answers(self) -> _Answers:
        if self._coach.hints.asked:  # Anything more would give the hint away.
            scene, message = PositionScene(self.shown, self._coach.overlay()), self._coach.hints.news()
        else:
            scene = PositionScene(
                self.shown, self._findings.overlay(), self._coach.odds.map, FaceKind.ALSO_SAFE
            )
            message = self._findings.news()
        return _Answers(scene, message or Message("", MUTED))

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
            return new._replace(message=old.message)
        faces = {
            cell: face for cell, face in old.scene.overlay.items() if before.at(cell) == position.at(cell)
        }
        odds = self._coach.odds.map
        if odds is None and before.at(self.cursor).isdigit() and position.at(self.cursor) == COVERED:
            faces[self.cursor] = Face(FaceKind.COVERED)  # The old odds know it as open.
        return _Answers(replace(new.scene, overlay=faces, odds=odds or old.scene.odds), old.message)
