"""A seeded player that presses, clicks, pastes and resizes at random."""

import asyncio
import random
import string
from collections import Counter

from minesweeper_tui.ui.old.screen.base import BoardScreen
from minesweeper_tui.ui.old.screen.page import Page
from minesweeper_tui.ui.old.widgets.drawn_screen import DrawnScreen
from minesweeper_tui.ui.old.widgets.lines import Lines
from textual import events
from textual.geometry import Offset, Size

from minesweeper_tui.engine.board import Board
from minesweeper_tui.ui.progress.importing_run import ImportRun
from minesweeper_tui.ui.screens.too_small import TooSmall
from tests.ui.places import PLACES, place_of
from tests.ui.player import LEFT, MIDDLE, RIGHT, key_event, mouse_event

_ARROWS = ["up", "down", "left", "right"]
NAMED_KEYS = [
    *_ARROWS,
    *(f"{modifier}+{key}" for modifier in ("shift", "ctrl") for key in (*_ARROWS, "home", "end", "tab")),
    *("enter", "space", "tab", "escape", "backspace", "delete", "insert"),
    *("home", "end", "pageup", "pagedown"),
    *(f"f{number}" for number in range(1, 13)),
    *(f"ctrl+{letter}" for letter in string.ascii_lowercase),
]
EVERY_KEY = [*string.ascii_letters, *string.digits, *string.punctuation, "é", "雷", *NAMED_KEYS]

_BOARD_KEYS = [*"wasd" * 3, *"zzffxxuuyy3", "tab", "tab", "shift+left", "shift+down", "home", "end"]
_PAGE_KEYS = [*_ARROWS * 4, *"wasd12[]", "home", "end", "pageup", "pagedown", "backspace"]
_DIALOG_KEYS = [*_ARROWS * 3, "tab", "tab", "enter", "escape", "shift+tab", "space", "pagedown", *"xvcf15"]
_OFTEN = ("open", "flag", "hint", "odds", "choose", "next_puzzle", "next_step", "down", "right")
_PASTES = ["", "5x4", "1x1", "40x20", "20%", "3", "-", "bob[/x]", "[@click=app.quit]x", "\x1b[2J\0", "a\nb"]
_PASTES += ["雷雷é", "long " * 60]
_WHEEL = [events.MouseScrollUp, events.MouseScrollDown, events.MouseScrollLeft, events.MouseScrollRight]
_SIZES = [(80, 24), (80, 24), (120, 36), (40, 12), (24, 8), (23, 8), (80, 1), (1, 24), (1, 1)]
_FLURRY = 50
_VISIT = 8
"""Bursts, before it looks for the place that is furthest behind its share."""
_HANG_TIMEOUT = 60
"""Seconds. Only a hang waits this long."""


class Monkey:
    def __init__(self, player, seed, sources, patient=True):
        """`sources` are files and grids to paste. Unless `patient`, its input races the workers' answers."""
        self._player, self._app = player, player.app
        self._random = random.Random(seed)
        self._sources = sources
        self._patient = patient
        self._travelling = False
        self._stay = 0
        self._place = self._settled = None
        self._missed = Counter()
        self.trail = []
        """What was on the screen after each burst."""
        self.received = Counter()
        """Random events, by the place that they were delivered to. Those of a way there do not count."""
        self.kinds = Counter()
        deliver = self._app.input._deliver

        async def counted(event):
            if not (self._travelling or isinstance(event, events.Resize)):
                self._count(event)
            await deliver(event)

        self._app.input._deliver = counted

    async def burst(self):
        """Send some gestures, or a flurry of moves with no pause between them.

        What it sends next depends on the screen, so it lets that settle first: then a seed replays.
        """
        if self._stay <= 0:
            await self._travel()
        self._pass_time()
        count = self._random.choice([3, 10, 10, _FLURRY])
        for _ in range(count):
            for event in self._move() if count == _FLURRY else self._gesture():
                if isinstance(event, events.Resize):
                    self._count(event)
                    self._app._driver._size = event.size
                self._app.post_message(event)
            if count != _FLURRY:
                await self._handled(self._patient)
        await self._handled(self._patient)
        place = place_of(self._app.screen)
        self._stay -= 1 if place == self._place else _VISIT // 2
        self.trail.append((self.received.total(), place, self._player.board))

    async def rest(self):
        """Wait for all work to end."""
        await self._handled(True)

    def _count(self, event):
        self.received[place_of(self._app.screen)] += 1
        self.kinds[type(event).__name__] += 1

    def _pass_time(self):
        """The screens' timers run on real time, so this stands in for them."""
        self._player.time.advance(self._random.choice([0, 0.1, 1, 1, 5, 5, 70]))
        for screen in self._app.screen_stack:
            if isinstance(screen, BoardScreen) and screen.is_current:
                screen.catch_up()

    async def _travel(self):
        """A way may fail, as when there is nothing to review. Other places then get their turn."""
        place = min(PLACES, key=lambda name: (self.received[name] + self._missed[name]) / PLACES[name].share)
        self._travelling, self._place, self._stay = True, place, _VISIT
        if TooSmall.applies(self._app.size) or self._random.random() < 0.2:
            self._player.resize(*self._random.choice(_SIZES[:4]))
            await self._handled(False)
        self._app.game.state.come_to_front()
        self._app.game.perform("cancel")
        await self._handled(self._patient)
        way = self._random.choice(PLACES[place].ways)
        for step in way:
            step(self._player)
            await self._handled(self._patient or step is not way[-1])
        self._missed[place] += place_of(self._app.screen) != place
        self._travelling = False

    @property
    def _on_a_board(self):
        return isinstance(self._app.screen, BoardScreen)

    @property
    def _working(self):
        imports = (each for each in self._app.screen_stack if isinstance(each, ImportRun))
        return self._app._resize_event or not self._player.idle or any(each._jobs.busy for each in imports)

    async def _handled(self, work_too):
        async def drained():
            queued = asyncio.Event()
            self._app.call_later(queued.set)
            await queued.wait()
            await self._app.input.events.join()
            if self._app.screen is not self._settled:
                self._settled = self._app.screen
                await self._app.input._settle()

        async def done():
            await drained()
            while work_too and self._working:
                while self._working:
                    await asyncio.sleep(0.005)
                await drained()
            if not self._app.input.events.empty():
                await drained()

        waits = [asyncio.create_task(each) for each in (done(), self._app._exception_event.wait())]
        ended, _ = await asyncio.wait(waits, timeout=_HANG_TIMEOUT, return_when=asyncio.FIRST_COMPLETED)
        for each in waits:
            each.cancel()
        if self._app._exception:
            raise self._app._exception
        assert ended, f"Hung on {self._app.screen_stack} after {self.received.total()} events."
        ended.pop().result()

    def _gesture(self):
        if TooSmall.applies(self._app.size) and self._random.random() < 0.2:
            return self._resize()
        weights = {
            self._likely_key: 120,
            self._any_key: 20,
            self._click: 20 if self._on_a_board else 5,
            self._click_a_button: 15,
            self._good_click: 25 if self._on_a_board else 0,
            self._drag: 6,
            self._stray_button: 4,
            self._wheel: 8,
            self._paste: 4,
            self._resize: 4,
        }
        return self._random.choices(list(weights), list(weights.values()))[0]()

    def _move(self):
        """Something that seldom leaves the screen, since a flurry does not look where it is."""
        if not self._on_a_board:
            return (
                self._wheel() if self._random.random() < 0.2 else [key_event(self._random.choice(_PAGE_KEYS))]
            )
        if self._random.random() < 0.6:
            return [key_event(self._random.choice(_BOARD_KEYS))]
        return self._random.choice([self._click, self._click, self._drag, self._wheel])()

    def _likely_key(self):
        screen, keys = self._app.screen, _DIALOG_KEYS
        if isinstance(screen, Page):
            actions = screen.keymap.actions.values()
            keys = [key for each in actions for key in each.keys[:2] * (4 if each.name in _OFTEN else 1)]
        return [key_event(self._random.choice(keys))]

    def _any_key(self):
        key = self._random.choice(EVERY_KEY)
        return [key_event(key) for _ in range(self._random.choice([1, 1, 1, 4]))]

    def _point(self):
        """Mostly on the board, if there is one. Now and then just outside the terminal."""
        pick, screen = self._random, self._app.screen
        if self._on_a_board and screen.view.viewport and pick.random() < 0.8:
            return self._player.point_of([pick.choice(axis.shown) for axis in screen.view.viewport])
        return pick.randint(0, self._app.size.width), pick.randint(0, self._app.size.height)

    def _button(self):
        return self._random.choice([LEFT, LEFT, LEFT, RIGHT, RIGHT, MIDDLE])

    def _click(self):
        return _click_at(self._point(), self._button())

    def _click_a_button(self):
        screen, pick = self._app.screen, self._random
        parts = screen.stack if isinstance(screen, DrawnScreen) else ()
        parts = [each for each in parts if isinstance(each, Lines) and each.area]
        for part in pick.choices(parts, k=30) if parts else ():
            point = Offset(pick.choice(part.area.column_range), pick.choice(part.area.line_range))
            if part.click_at(point):
                return _click_at(point, LEFT)
        return self._click()

    def _good_click(self):
        """Without these it would seldom win a game, solve a puzzle or finish a lesson."""
        screen, cells = self._app.screen, []
        board = self._player.board if screen is self._app.game else screen.shown
        if question := getattr(screen, "question", None):
            cells = question.puzzle.answers
        elif isinstance(board, Board) and board.layout:
            cells = [cell for cell in ~board.opened if cell not in board.layout.mines]
        view = screen.view.viewport
        cells = [cell for cell in cells if view and cell[0] in view.rows.shown and cell[1] in view.cols.shown]
        return _click_at(self._player.point_of(self._random.choice(cells)), LEFT) if cells else self._click()

    def _drag(self):
        button, end = self._button(), self._point()
        return [
            mouse_event(events.MouseDown, *self._point(), button),
            mouse_event(events.MouseMove, *self._point(), button),
            mouse_event(events.MouseMove, *end, button),
            mouse_event(events.MouseUp, *end, button),
        ]

    def _stray_button(self):
        kind = self._random.choice([events.MouseDown, events.MouseUp, events.MouseMove])
        return [mouse_event(kind, *self._point(), self._button())]

    def _wheel(self):
        return [mouse_event(self._random.choice(_WHEEL), *self._point())]

    def _paste(self):
        return [events.Paste(self._random.choice([*_PASTES, *self._sources]))]

    def _resize(self):
        pick = self._random
        size = Size(*pick.choice([pick.choice(_SIZES), (pick.randint(20, 130), pick.randint(6, 40))]))
        return [events.Resize(size, size)]


def _click_at(point, button):
    return [mouse_event(kind, *point, button) for kind in (events.MouseDown, events.MouseUp)]
