"""The new-game menu: the level and the mines, with the other rules folded away."""

from contextlib import suppress
from functools import cache

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Collapsible, Input

from ...deal.options import LEVELS
from ...formats.values import Source
from ...play.autosave import Autosave
from ...play.clock import format_time
from ...play.daily import today
from ...play.setup import Setup
from ...store.games import kind_of
from ..actions import Keymap, Perform
from ..look.tones import BAD, INFO, MUTED
from ..terminal.keys import key_name
from ..widgets.text import toned
from .form import Choices, Form, Row
from .menu_form import CUSTOM, DAILY, LEVEL_CHOICES, MINE_CHOICES, RULES, TYPED, AnswerError, MenuForm

_DENSITY_ACTIONS = {"no_mines": "none", "few_mines": "few", "many_mines": "many", "all_mines": "all"}
_EXPLANATIONS = {
    "size": "Type the columns and the rows, such as 30x16.",
    "count": "Type how many mines you want.",
    "time": "The game is lost when it runs out.",
    "start": "Start the game chosen above.",
    "training_home": "Lessons, puzzles, and drills made from your own mistakes.",
    "analyse": "Type or paste any position, and see what is safe and why.",
    "settings": "The theme, the cells, the mouse and the keys.",
    "open": "A board, a replay or a position.",
}
_LONGEST_ERROR = 200
_CARD_TEXT_WIDTH = 12


class NumberInput(Input):
    """It has no use for the letters that move up and down, so they still do."""

    def __init__(self, name: str, value: str, keymap: Keymap, placeholder: str = "") -> None:
        super().__init__(value, placeholder, name=name, compact=True)
        self._keymap = keymap

    async def on_key(self, event: events.Key) -> None:
        key = key_name(event) or ""
        step = {"up": -1, "down": 1}.get(self._keymap.action_for(key) or "")
        if step and event.is_printable and not key.isdigit():
            event.prevent_default().stop()
            await self.screen.run_action(f"step({step})")


class Menu(Form[Setup | Source | Perform]):
    AUTO_FOCUS = "Choices"
    BINDINGS = [
        Binding("enter", "start", "Start"),
        Binding("o,O", "open", "Open"),
        Binding("left", "sideways(-1)", show=False),
        Binding("right", "sideways(1)", show=False),
        Binding("space", "sideways(0)", show=False),
    ]

    def __init__(self, keymap: Keymap, setup: Setup, autosave: Autosave, due: int) -> None:
        """`due` is the number of drills that are waiting."""
        super().__init__("New game", "Enter starts")
        self._keymap, self._due = keymap, due
        self._form = MenuForm(setup)
        self._error = ""
        self._best_time = cache(lambda kind: autosave.scores(lambda scores: scores.best_time(kind, 0)))
        self._streak = autosave.scores(lambda scores: scores.daily_streak(today()))
        answers = self._form.answers
        keys = {
            density: f" Its key is {keymap.key(action)}."
            for action, density in _DENSITY_ACTIONS.items()
            if keymap.actions[action].keys
        }
        mines = [
            each._replace(explanation=each.explanation + keys.get(str(each.value), ""))
            for each in MINE_CHOICES
        ]
        self._level = Choices("level", LEVEL_CHOICES, answers["level"], classes="-cards")
        self._mines = Choices("mines", mines, answers["mines"])
        self._count = NumberInput("count", answers["count"], keymap)
        self._rows = {
            "size": Row("Size", NumberInput("size", answers["size"], keymap), "columns x rows"),
            "mines": Row("Mines", self._mines),
            "count": Row("How many", self._count, "a count, or a share such as 20%"),
        }
        rules = {
            name: Row(label, Choices(name, each, answers[name])) for name, (label, each) in RULES.items()
        }
        rules["time"] = Row("Time limit", NumberInput("time", answers["time"], keymap, "none"), "seconds")
        self._rows |= rules
        self._more = Collapsible(
            *rules.values(),
            title="More rules",
            collapsed_symbol="▸",
            expanded_symbol="▾",
            classes="-collapsed",
        )

    def body(self) -> ComposeResult:
        yield self._level
        yield from (self._rows[name] for name in ("size", "mines", "count"))
        yield self._more
        yield self.explanation
        others = {
            "training_home": f"Train ({self._due} due)" if self._due else "Train",
            "analyse": "Analyse",
            "settings": "Settings",
            "open": "Open a file or code...",
        }
        with HorizontalGroup(id="actions"):
            yield Button("Start", "primary", name="start", id="start", compact=True)
            for name, label in others.items():
                yield Button(label, name=name, classes="-beside", compact=True)

    def on_mount(self) -> None:
        self._show_answers()

    def explain(self) -> Content:
        if self._error:
            return toned(self._error[:_LONGEST_ERROR], BAD)
        focused = self.focused
        if isinstance(focused, Choices):
            return Content(focused.chosen.explanation)
        return Content(
            _EXPLANATIONS.get(focused.name or "", "Rules that most games leave alone.") if focused else ""
        )

    def on_choices_changed(self, event: Choices.Changed) -> None:
        self._form.answers[event.name] = event.value
        self._show_answers()
        self._check()

    def on_input_changed(self, event: Input.Changed) -> None:
        """What is half typed is not judged: that waits until the field is left."""
        answers, name = self._form.answers, event.input.name or ""
        if answers[name] != event.input.value:
            answers[name], self._error = event.input.value, ""
            if name == "count":
                answers["mines"] = TYPED
                self._mines.show(TYPED)
            self._show_answers()

    def on_input_blurred(self) -> None:
        self._check()

    def on_input_submitted(self) -> None:
        self.action_start()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.name == "start":
            self.action_start()
        elif event.button.name == "open":
            self.action_open()
        else:
            self.close(Perform(event.button.name or ""))

    def on_key(self, event: events.Key) -> None:
        density = _DENSITY_ACTIONS.get(self._keymap.action_for(key_name(event) or "") or "")
        if density and self._rows["mines"].display:
            self._mines.choose(density)

    def on_paste(self, event: events.Paste) -> None:
        self.action_open(event.text)

    def action_sideways(self, step: int) -> None:
        """On the buttons and the fold. Space is a step of 0."""
        if isinstance(self.focused, Button):
            buttons = list(self.query("#actions Button"))
            if step:
                self.go_to(buttons[(buttons.index(self.focused) + step) % len(buttons)])
            else:
                self.focused.press()
        else:
            self._more.collapsed = step < 0 if step else not self._more.collapsed

    def action_start(self) -> None:
        try:
            self.close(self._form.setup())
        except AnswerError as error:
            row = self._rows[error.question]
            if self._more in row.ancestors:
                self._more.collapsed = False
            self.go_to(row.control)
            self._check()

    def action_open(self, pasted: str = "") -> None:
        from .files import OpenFile

        def opened(source: Source | None) -> None:
            if source is not None:
                self.close(source)

        self.app.push_screen(OpenFile(pasted), opened)

    def _check(self) -> None:
        self._error = ""
        try:
            self._form.setup()
        except AnswerError as error:
            self._error = str(error)
        self.show_explanation()

    def _show_answers(self) -> None:
        answers = self._form.answers
        level, typed = answers["level"], answers["mines"] == TYPED
        self._rows["size"].display = level == CUSTOM
        self._rows["count"].display = level == CUSTOM or (typed and level != DAILY)
        self._rows["mines"].display = self._more.display = level != DAILY
        if not typed:
            with suppress(AnswerError):
                answers["count"] = self._count.value = str(self._form.board(level)[1])
        for choice, card in zip(LEVEL_CHOICES, self._level.chips, strict=True):
            board, record = self._card(str(choice.value))
            card.show(Content.assemble((choice.text, "bold"), f"\n{board}\n{record}"))
        with suppress(AnswerError):
            self._more.title = self._summary(self._form.setup()).markup
        self.show_explanation()

    def _card(self, level: str) -> tuple[str, str]:
        """The board, and the best time for the game that it would start."""
        if level == DAILY:
            return f"{today().day} {today():%b}", f"streak {self._streak}" if self._streak else "no streak"
        if level == CUSTOM:
            return "any size", ""
        try:
            grid, mines = self._form.board(level)
            best = self._best_time(kind_of(self._form.options(grid, mines), None))
        except AnswerError:
            return str(LEVELS[level][0]), ""
        if not mines:  # A win by one click sets no record.
            return f"{grid}, 0", ""
        record = "no win yet" if best is None else f"best {format_time(best)}"
        return f"{grid}, {mines}", record if len(record) <= _CARD_TEXT_WIDTH else record.removeprefix("best ")

    @staticmethod
    def _summary(setup: Setup) -> Content:
        """A rule that is in force is never folded out of sight."""
        limit = [f"{setup.time_limit:,} s limit"] if setup.time_limit else []
        rules = ", ".join([*setup.options.variations, *limit])
        offer = toned("no-guess boards, luck, first click, time limit...", MUTED)
        return Content.assemble("More rules  ", toned(rules, INFO) if rules else offer)
