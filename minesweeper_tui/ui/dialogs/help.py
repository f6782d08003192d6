"""The help: the rules and the main keys on one page, and the rest behind tabs."""

from collections.abc import Callable
from functools import partial

from ..actions import Keymap
from ..look.look import Look
from ..old.widgets.parts import tabs
from ..old.widgets.text import Block, flow
from . import help_pages
from .popover import Popover


class Help(Popover[None]):
    WIDTH = 78

    def __init__(self, keymap: Keymap, look: Look, legend: help_pages.Rows, rules: bool) -> None:
        super().__init__(look)
        self.heading = "How to play" if rules else "Keys"
        self._keymap = keymap
        self._pages: dict[str, Callable[[int], Block]] = {}
        if rules:
            self._pages["Basics"] = partial(help_pages.basics, keymap, look)
        self._pages["All keys"] = partial(help_pages.all_keys, keymap, rules)
        self._pages["Symbols"] = partial(help_pages.symbols, look, legend)
        self._pages["Figures"] = help_pages.figures
        self._page = 0
        self._built: dict[tuple[int, int], Block] = {}

    def note(self) -> str:
        return "Tab turns the page"

    def body(self, width: int) -> Block:
        if (self._page, width) not in self._built:
            self._built[self._page, width] = list(self._pages.values())[self._page](width)
        titles = flow([[tab] for tab in tabs(list(self._pages), self._page, self._turn_to)], width)
        return [*titles, (), *self._built[self._page, width]]

    def take_key(self, key: str) -> None:
        action, key = self._keymap.action_for(key), self.as_arrow(key)
        if key in ("?", "enter") or action == "help":
            self.close()
        elif step := {"tab": 1, "right": 1, "shift+tab": -1, "left": -1}.get(key):
            self._turn_to((self._page + step) % len(self._pages))
        else:
            super().take_key("pagedown" if key == "space" else key)

    def _turn_to(self, page: int) -> None:
        self._page, self.first_line = page, 0
