"""The help: the rules and the main keys on one page, and the rest behind tabs."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from ..actions import Keymap
from ..look.look import Look
from ..stepping import cycled
from ..terminal.keys import key_name
from . import help_pages
from .dialog import Dialog
from .form import Choice, Choices


class Help(Dialog[None]):
    AUTO_FOCUS = "#page"
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (50, "-narrow"), (72, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-usual"), (32, "-tall")]
    BINDINGS = [
        Binding("tab,right", "turn(1)", "Next page", priority=True),
        Binding("shift+tab,left", "turn(-1)", "Previous page", priority=True),
        Binding("space", "page_down", show=False),
        Binding("enter,question_mark", "close", show=False),
    ]

    def __init__(self, keymap: Keymap, look: Look, legend: help_pages.Rows, rules: bool) -> None:
        super().__init__("How to play" if rules else "Keys", "Tab turns the page")
        self._keymap = keymap
        self._pages: dict[object, Callable[[], ComposeResult]] = {}
        if rules:
            self._pages["Basics"] = partial(help_pages.basics, keymap, look)
        self._pages["All keys"] = partial(help_pages.all_keys, keymap, rules)
        self._pages["Symbols"] = partial(help_pages.symbols, look, legend)
        self._pages["Figures"] = help_pages.figures
        titles = [Choice(title, str(title), "") for title in self._pages]
        self._tabs = Choices("page", titles, titles[0].value)
        self._tabs.can_focus = False
        self._page = VerticalScroll(id="page")

    def body(self) -> ComposeResult:
        yield self._tabs
        with self._page:
            yield from self._pages[self._tabs.chosen.value]()

    def action_turn(self, step: int) -> None:
        self._tabs.choose(cycled(list(self._pages), self._tabs.chosen.value, step))

    def action_page_down(self) -> None:
        self._page.scroll_page_down(animate=False)

    async def on_choices_changed(self, event: Choices.Changed) -> None:
        async with self._page.batch():
            await self._page.remove_children()
            await self._page.mount_all(self._pages[event.value]())
        self._page.scroll_home(animate=False, immediate=True)

    def on_key(self, event: events.Key) -> None:
        if self._keymap.action_for(key_name(event) or "") == "help":
            self.close()
