"""Asking which names in the imported games are the player's own."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, SelectionList, Static

from ...engine.words import plural
from ...insights.findings import owner_label
from ...store.players import Player, choose_names, players
from ..dialogs.dialog import Dialog
from ..look.tones import MUTED
from ..screens.page import Page
from ..widgets.text import toned
from .pane import Host
from .wording import short_names

_BESIDE_A_NAME = 28
"""Columns for the frame, the tick and the count."""
_WHY = "Your games make your Insights, trends and drills. Other players' have Insights of their own."


def ask_for_own_names(screen: Page, host: Host, done: Callable[[], None], only_if_new: bool = False) -> None:
    """With `only_if_new`, it asks only if some imported game has not been asked about."""
    autosave = host.open_games.autosave
    asked = autosave.use(players) or []
    new = [player for player in asked if player.unanswered]

    def answered(yours: set[str] | None) -> None:
        # Closing the question claims nothing, and stops it from coming back unasked.
        settled = new if yours is None else asked
        autosave.queue(lambda database: choose_names(database, settled, yours or ()))
        if autosave.failing:
            screen.notify("Your answer is not saved yet, as nothing is being saved.", severity="warning")
        done()
        screen.sync()

    if (new if only_if_new else asked) and screen.app.screen is screen:
        screen.app.push_screen(OwnNames(asked), answered)


class Ticks(SelectionList[str]):
    """Textual marks a chosen box only by its colour, so each prompt says it too."""

    def __init__(self, prompts: dict[str, Content], ticked: set[str]) -> None:
        super().__init__(*((text, name, name in ticked) for name, text in prompts.items()), compact=True)
        self._prompts = prompts

    def on_mount(self) -> None:
        self.on_selection_list_selected_changed()

    def on_selection_list_selected_changed(self) -> None:
        for at, (name, text) in enumerate(self._prompts.items()):
            self.replace_option_prompt_at_index(at, text + ("  ✓ you" if name in self.selected else ""))


class OwnNames(Dialog[set[str]]):
    AUTO_FOCUS = "SelectionList"
    BINDINGS = [Binding("enter", "save", "Save", priority=True)]

    def __init__(self, asked: Sequence[Player]) -> None:
        super().__init__("Which of these are you?")
        self._players = asked

    def body(self) -> ComposeResult:
        room = max(min(self.app.size.width, 76) - _BESIDE_A_NAME, 10)
        names = short_names((owner_label(each.name) for each in self._players), room)
        prompts = {
            each.name: Content(f"{names[owner_label(each.name)]}  {_games(each)}") for each in self._players
        }
        yield Static(toned(_WHY, MUTED))
        yield Ticks(prompts, {each.name for each in self._players if each.is_you})
        yield HorizontalGroup(Button("Save", action="screen.save", compact=True), classes="buttons")

    def on_mount(self) -> None:
        self.on_selection_list_selected_changed()

    def on_selection_list_selected_changed(self) -> None:
        """Someone who takes the highlighted name for a chosen one sees here that it is not."""
        ticked = bool(self.query_one(Ticks).selected)
        self.query_one(Button).label = "Save" if ticked else "None of these"
        self.frame.border_subtitle = (
            "Enter saves, Esc closes" if ticked else "Space ticks your name, Esc closes"
        )

    def action_save(self) -> None:
        self.close(set(self.query_one(Ticks).selected))


def _games(player: Player) -> str:
    some = f", {player.claimed:,} yours" if player.claimed and not player.is_you else ""
    return plural(player.games, "game") + some
