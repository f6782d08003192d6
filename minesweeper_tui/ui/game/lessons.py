"""Opening the lessons, offering them to a newcomer, and starting the game that they end in."""

from textual.content import Content

from ...deal.options import LEVELS
from ...training.lessons.progress import finished_lessons
from ..look.tones import MUTED
from ..screens.feature import Feature
from ..widgets.note import Note
from ..widgets.text import badge, link
from .narration import invitation
from .state import GameState


class Lessons(Feature):
    def __init__(self, state: GameState) -> None:
        self._state = state
        autosave = state.open_games.autosave
        self._offered = state.newcomer and autosave.path is not None and not finished_lessons(autosave)

    def action_lessons(self) -> None:
        from ..training.lesson_screen import LessonScreen

        state = self._state
        self._offered = False
        state.put_aside()
        screen = LessonScreen(state.open_games.autosave, state.preferences, state.keymap, self._play)
        state.screen.app.push_screen(screen)

    def news(self) -> Note | None:
        state = self._state
        if not (self._offered and state.newcomer and state.attempt.untouched):
            return None
        ordinary = state.board.mines and state.board.safe_cells
        if (
            not ordinary
            or state.board.grid.area >= LEVELS["expert"][0].area
            or state.open_games.can_bring_back
        ):
            return None
        key = (
            f"Press {state.keymap.key('lessons')} or click"
            if state.keymap.actions["lessons"].keys
            else "Click"
        )
        offer = f" New to Minesweeper? {key} ", link(badge("Lessons"), "lessons")
        return Note(Content.assemble((invitation(state), MUTED), *offer))

    def _play(self) -> None:
        from ...training.lessons.syllabus import FINAL_GAME

        state, key = self._state, self._state.keymap.key
        state.open_games.begin(FINAL_GAME)
        state.go_to(state.board.grid.centre)
        state.come_to_front()
        back = f" {key('undo')} goes back to your other game." if state.open_games.can_bring_back else ""
        state.say(
            f"Open any cell to start: the first is always safe. Stuck? {key('hint')} gives a hint.{back}"
        )
