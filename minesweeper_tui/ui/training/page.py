"""The Training page: everything that can be practised, and how it is going."""

from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal

from ...engine.errors import MinesweeperError
from ...formats.decoding import printable
from ...play.experience import is_newcomer
from ...training.lessons.syllabus import LESSONS, lessons_done
from ...training.trends import TrainingProgress, load_progress
from ..actions import TRAINING_HOME_ACTIONS, TRAINING_HOME_BORROWS, Keymap, ScreenKeymap
from ..screens.page import Page
from .entry import Entry
from .entry_list import EntryList
from .kinds import lessons, rounds, rush, sprint
from .preview import Preview
from .trainer import Trainer

_KINDS = (rounds.entries, rush.entries, sprint.entries, lessons.entries)


class TrainingPage(Page):
    CSS_PATH = Path(__file__).with_name("training.tcss")
    AUTO_FOCUS = "EntryList"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (64, "-medium"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-tall"), (44, "-very-tall")]

    def __init__(self, trainer: Trainer, game_keys: Keymap) -> None:
        super().__init__(ScreenKeymap(game_keys, TRAINING_HOME_ACTIONS, borrowed=TRAINING_HOME_BORROWS))
        self._trainer = trainer
        self._list, self._preview = EntryList(), Preview()
        self._lessons_lead = is_newcomer(trainer.autosave) and lessons_done(trainer.autosave) < len(LESSONS)
        self._trends = TrainingProgress()
        self._reading = self.jobs.new()
        self._stale = True
        self._trouble = ""

    def body(self) -> ComposeResult:
        yield Horizontal(self._list, self._preview)

    def update(self) -> None:
        """What covers the page may be a round, so the store is read again afterwards."""
        if not self.is_active and self._list.option_count:
            self._stale = True
            self._reading.cancel()
        elif self._stale:
            self._stale, self._trouble = False, ""
            self._list.show(self._entries())
            if (path := self._trainer.autosave.path) and path.exists():
                self._reading.start(load_progress, path, done=self._read, failed=self._failed, slow=True)

    def draw(self) -> None:
        self.header.tell("Training", "not saved" if self._trainer.autosave.failing else self._trouble)
        self.footer.offer(self.keymap, ("move", "choose", "settings", "help", "back"))
        self._list.click_previews = not self.has_class("-narrow")
        self._list.fit()
        self._preview.show(self._list.chosen)

    def on_resize(self) -> None:
        """The widgets have their sizes only once the breakpoints' classes have taken effect."""
        self.call_after_refresh(self.sync)

    def action_choose(self) -> None:
        self._list.chosen.start()

    def on_option_list_option_highlighted(self) -> None:
        self.sync()

    def on_option_list_option_selected(self) -> None:
        if self.is_active:
            self.perform("choose")

    on_button_pressed = on_option_list_option_selected

    def _entries(self) -> list[Entry]:
        """The quick figures are read now. The trends are those that a worker last gave."""
        trainer, stats = self._trainer, self._trainer.stats()
        topics = tuple(each._replace(stats=stats[each.topic]) for each in self._trends.topics)
        progress = TrainingProgress(topics, trainer.due(), trainer.best_rush(), self._trends.size)
        entries = [entry for kind in _KINDS for entry in kind(trainer, progress)]
        lead = lessons.TITLE if self._lessons_lead else None
        return sorted(entries, key=lambda each: (each.section, each.title != lead))

    def _read(self, trends: TrainingProgress) -> None:
        self._trends = trends
        self._list.show(self._entries())

    def _failed(self, error: MinesweeperError) -> None:
        self._trouble = printable(str(error))
