"""News about the store, kept on screen for long enough to be read."""

from ...formats.decoding import printable
from ..actions import Action, Group
from ..look.tones import BAD
from ..screens.feature import Feature
from ..widgets.note import Note
from .state import GameState

_READING_TIME = 6.0
"""Seconds. After that, the next move or new game takes it away."""


class Notices(Feature):
    def __init__(self, state: GameState) -> None:
        self._state = state
        self._note: Note | None = None
        self._since = 0.0
        self.given: list[str] = []

    def intercept(self, action: Action) -> bool:
        if action.group not in (Group.PLAY, Group.MOVE) or action.name == "cancel":
            self._note = None
        return False

    def on_new_board(self) -> None:
        if self._state.board.over or self._state.open_games.now() - self._since > _READING_TIME:
            self._note = None

    def update(self) -> None:
        open_games = self._state.open_games
        if self._note is None and (text := open_games.autosave.take_notice()):
            self._note, self._since = Note(printable(text), BAD), open_games.now()
            self.given.append(printable(text))

    def news(self) -> Note | None:
        return self._note
