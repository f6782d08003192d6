"""Saying what luck made of a move, and that the mines have been fixed."""

from weakref import WeakSet

from ...play.attempt import Attempt
from ...play.luck_text import FORGIVEN, describe_fixing, describe_ruling
from ..actions import Action
from ..look.tones import GOOD, INFO
from ..screens.feature import Feature
from ..widgets.note import Note
from .bot import Bot
from .state import GameState


class LuckNews(Feature):
    """Each piece of news lasts until the next action or move. A game's ending has its own words."""

    def __init__(self, state: GameState, bot: Bot) -> None:
        self._state = state
        self._bot = bot
        self._note: Note | None = None
        self._moved = False
        self._told_of_fixing: WeakSet[Attempt] = WeakSet()

    def intercept(self, action: Action) -> bool:
        self._note = None
        return False

    def on_new_board(self) -> None:
        self._note, self._moved = None, True

    def update(self) -> None:
        state, attempt = self._state, self._state.attempt
        moved, self._moved = self._moved, False
        if attempt.board.over or state.paused:
            return
        if attempt.fixed_after is not None and attempt not in self._told_of_fixing:
            self._told_of_fixing.add(attempt)
            self._note = Note(f"{describe_fixing(attempt)} This is practice.", INFO, "Mines fixed")
        elif moved and not self._bot.on and (text := describe_ruling(attempt)):
            self._note = Note(text, GOOD, "Forgiven") if text == FORGIVEN else Note(text, INFO)

    def news(self) -> Note | None:
        return None if self._state.paused else self._note
