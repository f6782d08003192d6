"""Asking which names in the imported games are the player's own."""

from collections.abc import Callable, Sequence
from functools import partial

from ...engine.words import plural
from ...formats.decoding import printable
from ...insights.findings import owner_label
from ...store.players import Player, choose_names, players
from ..dialogs.popover import Popover
from ..look.look import Look
from ..old.pens import ACCENT, MUTED, TEXT
from ..old.screen.page import Page
from ..old.widgets.parts import chip
from ..old.widgets.text import Block, Span, clicking, spread, wrap
from .tab import Host

_WHY = "Your games make your Insights, trends and drills. Other players' have Insights of their own."


def ask_for_own_names(screen: Page, host: Host, done: Callable[[], None], only_if_new: bool = False) -> None:
    """With `only_if_new`, it asks only if some imported game has not been asked about."""
    autosave = host.open_games.autosave
    asked = autosave.use(players) or []
    new = [player for player in asked if player.unanswered]

    def answered(yours: set[str] | None) -> None:
        # Closing the question claims nothing, and stops it from coming back unasked.
        settled = new if yours is None else asked
        autosave.use(lambda database: choose_names(database, settled, yours or ()))
        done()
        screen.catch_up()

    if (new if only_if_new else asked) and screen.app.screen is screen:
        screen.app.push_screen(OwnNames(screen.look, asked), answered)


class OwnNames(Popover[set[str]]):
    TITLE = "Which of these are you?"
    WIDTH = 60

    def __init__(self, look: Look, asked: Sequence[Player]) -> None:
        super().__init__(look)
        self._players = asked
        self._yours = {player.name for player in asked if player.is_you}
        self._cursor = 0

    def note(self) -> str:
        return "Space ticks, Enter saves"

    def body(self, width: int) -> Block:
        lines = [*wrap(_WHY, width, MUTED), []]
        self.focus_line = len(lines) + self._cursor
        for at, player in enumerate(self._players):
            games = plural(player.games, "game")
            if player.claimed and not player.is_you:
                games += f", {player.claimed:,} yours"
            mark = Span("› " if at == self._cursor else "  ", ACCENT.bold)
            box = Span("[x] " if player.name in self._yours else "[ ] ", ACCENT)
            name = Span(printable(owner_label(player.name)), TEXT)
            line = spread([mark, box, name], [Span(f" {games}", MUTED)], width)
            lines.append(clicking(partial(self._toggle, at), line))
        return [*lines, [], [chip("Save", click=partial(self.close, self._yours))]]

    def take_key(self, key: str) -> None:
        if key == "enter":
            self.close(self._yours)
        elif key == "space":
            self._toggle(self._cursor)
        elif step := {"up": -1, "down": 1}.get(self.as_arrow(key)):
            self._cursor = (self._cursor + step) % len(self._players)
        else:
            super().take_key(key)

    def _toggle(self, at: int) -> None:
        self._cursor = at
        self._yours ^= {self._players[at].name}
