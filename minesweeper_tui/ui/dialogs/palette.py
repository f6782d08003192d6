"""Textual's command palette, with the commands of the page under it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from textual import events, getters
from textual.binding import Binding
from textual.command import Command as CommandOption
from textual.command import CommandList, CommandPalette, Hit, Hits, Provider
from textual.content import Content
from textual.worker import WorkerCancelled

from ..base_app import BaseApp
from ..terminal.keys import key_name
from ..widgets.text import on_click, spread
from .commands import Command, matching

_WIDTH = 76
_SIDES = 7
"""The frame, the padding and the scroll bar; see palette.tcss."""


class PageCommands(Provider):
    async def discover(self) -> Hits:
        for command in self._commands:
            yield self._hit(command)

    async def search(self, query: str) -> Hits:
        for command in matching(self._commands, query):
            yield self._hit(command)

    @property
    def _commands(self) -> Sequence[Command]:
        return next(each for each in self.app.screen_stack if isinstance(each, Palette)).commands

    def _hit(self, command: Command) -> Hit:
        """All have one score, so that they stay in the order given."""
        width = min(self.app.size.width, _WIDTH) - _SIDES
        key = Content.styled(f" {command.key}", "bold")
        text = Content(command.text).truncate(max(width - key.cell_length, 1), ellipsis=True)
        return Hit(1, spread(text, key, width), command.run, command.text)


class Palette(CommandPalette):
    """Its keys wait for the search, so that those typed ahead act on what the query finds."""

    CSS_PATH = Path(__file__).with_name("palette.tcss")
    BINDINGS = [
        Binding("enter", "run", "Run", priority=True),
        Binding("down,tab", "move('cursor_down')", show=False, priority=True),
        Binding("up,shift+tab", "move('cursor_up')", show=False, priority=True),
        Binding("pagedown", "move('page_down')", show=False, priority=True),
        Binding("pageup", "move('page_up')", show=False, priority=True),
    ]

    app = getters.app(BaseApp)

    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__([PageCommands], placeholder="Search for a command, a level or a theme")
        self.commands = commands

    def on_mount(self) -> None:
        frame = self.query_one("#--container")
        frame.add_class("framed")
        frame.border_title = "Commands"
        frame.border_subtitle = Content.assemble(
            "Enter runs · ", on_click(Content("Esc closes"), "screen.escape")
        )
        self.query_one(CommandList).add_class("-driven")

    def on_key(self, event: events.Key) -> None:
        if self.app.keymap.action_for(key_name(event) or "") == "palette":
            self.dismiss()

    async def action_move(self, way: str) -> None:
        await (await self._results()).run_action(way)

    async def action_run(self) -> None:
        option = (await self._results()).highlighted_option
        if isinstance(option, CommandOption) and self.is_active:
            self.dismiss()
            self.app.call_later(option.hit.command)

    async def _results(self) -> CommandList:
        for search in [worker for worker in self.workers if worker.node is self]:
            with suppress(WorkerCancelled):
                await search.wait()
        return self.query_one(CommandList)
