"""One queue for all input, so that keys and clicks act in the order they were made.

Textual routes keys and clicks through the queues of different widgets, which lets one overtake another. Here
each event is dealt with before the next is handed on. Only opening or closing a screen is slow, so a flood of
that is cut short.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import App, ScreenStackError
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.widget import Widget

_CLOSING_GRACE = 0.25
"""Seconds to wait for a widget that may have been removed before it could answer."""

_QUIT_WAITS_FOR = 4
"""The changes of screen that a quit waits for, since moves may follow them. More is a flood, and is skipped.

It is a count and not a time, so that a slow machine loses no move that a fast one would play.
"""


class InputQueue:
    """Put input in `events`, and `run` hands it to `deliver`.

    `deliver` gives the widget in whose queue the event now waits, or None if it has been dealt with.
    `is_quit`: the event quits, whichever screen or field it may meet.
    `is_toggle`: on the present screen, this key twice over changes nothing.
    """

    def __init__(
        self,
        app: App[None],
        deliver: Callable[[events.Event], Awaitable[Widget | None]],
        *,
        is_quit: Callable[[events.Key], bool],
        is_toggle: Callable[[events.Key], bool],
    ) -> None:
        self._app = app
        self._deliver = deliver
        self._is_quit = is_quit
        self._is_toggle = is_toggle
        self.events: asyncio.Queue[events.Event] = asyncio.Queue()
        self._waiting: deque[events.Event] = deque()
        """Taken from `events`, which cannot be looked into, but not yet marked done there."""
        self._quit: events.Key | None = None
        self._quit_has_waited = 0

    async def run(self) -> None:
        with suppress(ScreenStackError):  # The app has closed its last screen.
            await self._deliver_in_turn()

    async def _deliver_in_turn(self) -> None:
        settled: Screen[object] | None = None
        while True:
            if not self._waiting:
                self._admit(await self.events.get())
            while settled is not self._app.screen:
                settled = self._app.screen
                self._quit_has_waited += 1
                await self._settle()
            while not self.events.empty():
                self._admit(self.events.get_nowait())
            count, event = self._next()
            if event is not None and (widget := await self._deliver(event)):
                await self._see_through(event, widget)
            for _ in range(count):
                if self._waiting.popleft() is self._quit:
                    self._quit = None
                self.events.task_done()

    def _admit(self, event: events.Event) -> None:
        self._waiting.append(event)
        if self._quit is None and isinstance(event, events.Key) and self._is_quit(event):
            self._quit, self._quit_has_waited = event, 0

    def _next(self) -> tuple[int, events.Event | None]:
        """How many of the waiting events to take, and what to deliver for them."""
        in_dialog = len(self._app.screen_stack) > 1
        if in_dialog and self._quit is not None and self._quit_has_waited > _QUIT_WAITS_FOR:
            return self._waiting.index(self._quit) + 1, self._quit
        if self._starts_with_two_toggles():
            return 2, None
        if len(self._waiting) > 1 and all(isinstance(self._waiting[at], events.MouseMove) for at in (0, 1)):
            return 1, None
        return 1, self._waiting[0]

    def _starts_with_two_toggles(self) -> bool:
        if len(self._waiting) < 2:
            return False
        first, second = self._waiting[0], self._waiting[1]
        if not isinstance(first, events.Key) or not isinstance(second, events.Key):
            return False
        return first.key == second.key and self._is_toggle(first)

    async def _see_through(self, event: events.Event, widget: Widget) -> None:
        """Wait for the event to bubble up, and then for what its bindings set off."""
        screen = self._app.screen
        for _ in range(1 if isinstance(event, events.MouseMove | events.MouseDown) else 3):
            for node in widget.ancestors_with_self:
                if self._app.screen is screen:
                    await _caught_up(node)

    async def _settle(self) -> None:
        """Wait until a new screen is mounted, and until the answer of one that closed has been acted on."""
        for _ in range(3):
            for node in self._app.screen.ancestors_with_self:
                await _caught_up(node)


async def _caught_up(node: MessagePump) -> None:
    reached = asyncio.Event()
    if node.call_later(reached.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_GRACE):
                await reached.wait()
