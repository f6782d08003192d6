"""Training's first page: today's round, the lessons, the rush, and every pattern."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial, partialmethod

from textual import events
from textual.geometry import Region, clamp

from ...training.lessons.syllabus import LESSONS, lessons_done
from ...training.log import due_count
from ...training.puzzles.puzzle import Topic
from ..actions import Keymap
from ..look.look import Look
from ..old.board.placed import Placed
from ..old.screen.page import Page
from ..old.widgets import bars
from ..old.widgets.lines import Lines
from . import cards
from .run import Run
from .trainer import Trainer

_WHEEL = {events.MouseScrollUp: -3, events.MouseScrollDown: 3}


class HomeScreen(Page):
    def __init__(
        self,
        trainer: Trainer,
        start: Callable[[Run], None],
        lessons: Callable[[], object],
        keymap: Keymap,
        look: Look,
    ) -> None:
        super().__init__(keymap, look)
        self._trainer = trainer
        self._starts: list[Callable[[], object]] = [
            lambda: start(trainer.round(None)),
            lessons,
            lambda: start(trainer.rush()),
            *(partial(lambda topic: start(trainer.round(topic)), topic) for topic in Topic),
        ]
        """In the order of the cards."""
        self._body = Lines(look)
        self._standing: cards.Standing | None = None
        self._sheet = cards.Sheet([], [])
        self._focused = self._top = 0
        self._followed: Region | None = None

    def parts(self) -> Sequence[Placed]:
        return (self.header, self._body, self.footer)

    def on_screen_resume(self) -> None:
        self._standing = None

    def point(self, event: events.MouseEvent) -> None:
        self._top += _WHEEL.get(type(event), 0)

    def action_choose(self) -> None:
        self._starts[self._focused]()

    def _step(self, by: int) -> None:
        self._focused = (self._focused + by) % len(self._starts)

    def _climb(self, down: int) -> None:
        """To the nearest card of the row below, or above."""
        areas = self._sheet.areas
        here = areas[self._focused]
        self._focused = min(
            (at for at, area in enumerate(areas) if (area.y - here.y) * down > 0),
            key=lambda at: (abs(areas[at].y - here.y), abs(areas[at].x - here.x)),
            default=self._focused,
        )

    action_left, action_right = partialmethod(_step, -1), partialmethod(_step, 1)
    action_up, action_down = partialmethod(_climb, -1), partialmethod(_climb, 1)

    def update(self) -> None:
        trainer, room = self._trainer, self.app.size - (0, 2)
        self._standing = self._standing or cards.Standing(
            trainer.autosave.use(partial(due_count, now=datetime.now(UTC))) or 0,
            lessons_done(trainer.autosave),
            len(LESSONS),
            trainer.best_rush(),
            trainer.stats(),
        )
        self._sheet = cards.lay_out(self._standing, self.look, room, self._focused, self._pick)
        if (area := self._sheet.areas[self._focused]) != self._followed:
            self._followed, self._top = area, min(max(self._top, area.bottom - room.height), area.y)
        self._top = clamp(self._top, 0, max(len(self._sheet.lines) - room.height, 0))

    def draw(self) -> None:
        width, height = self.app.size - (0, 2)
        more = "▾ more" if self._top + height < len(self._sheet.lines) else ""
        standing = "not saved" if self._trainer.autosave.failing else ""
        self.show_bars(
            bars.header(width, "Training", standing, "", (), more),
            ("move", "choose", "settings", "help", "back"),
        )
        self._body.place(Region(0, 1, width, height))
        self._body.show(self.look, *self._sheet.lines[self._top : self._top + height])

    def _pick(self, card: int) -> None:
        self._focused = card
        self.action_choose()
