"""Opening the lessons, offering them to a newcomer, and starting the game that they end in."""

from textual.content import Content

from ...deal.options import LEVELS
from ...training.lessons.progress import finished_lessons
from ..look.tones import MUTED
from ..screens.feature import Feature
from ..widgets.note import Note
from ..widgets.text import badge, link
from .narration import invitation
from .stage import Stage


class Lessons(Feature):
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        autosave = stage.open_games.autosave
        self._offered = stage.newcomer and autosave.path is not None and not finished_lessons(autosave)

    def action_lessons(self) -> None:
        from ..training.lesson_screen import LessonScreen

        stage = self._stage
        self._offered = False
        stage.pause()
        stage.open_games.save()
        screen = LessonScreen(stage.open_games.autosave, stage.preferences, stage.keymap, self._play)
        stage.screen.app.push_screen(screen)

    def news(self) -> Note | None:
        stage = self._stage
        if not (self._offered and stage.newcomer and stage.attempt.untouched and stage.board.safe_cells):
            return None
        if stage.board.grid.area >= LEVELS["expert"][0].area or stage.open_games.can_bring_back:
            return None
        key = (
            f"Press {stage.keymap.key('lessons')} or click"
            if stage.keymap.actions["lessons"].keys
            else "Click"
        )
        offer = f" New to Minesweeper? {key} ", link(badge("Lessons"), "lessons")
        return Note(Content.assemble((invitation(stage), MUTED), *offer))

    def _play(self) -> None:
        from ...training.lessons.syllabus import FINAL_GAME

        stage, key = self._stage, self._stage.keymap.key
        stage.open_games.begin(FINAL_GAME)
        stage.go_to(stage.board.grid.centre)
        stage.come_to_front()
        back = f" {key('undo')} goes back to your other game." if stage.open_games.can_bring_back else ""
        stage.say(
            f"Open any cell to start: the first is always safe. Stuck? {key('hint')} gives a hint.{back}"
        )
