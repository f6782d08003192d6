"""A dialog of labelled rows, with a line that explains the row in focus."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Label

from ..widgets.label import LiveLabel
from .dialog import Dialog

T = TypeVar("T")


class Choice(NamedTuple):
    value: object
    text: str
    explanation: str


class Chip(LiveLabel):
    """One of `Choices`. A `Button` takes several times as long to style, and a form has dozens."""


class Choices(HorizontalGroup, can_focus=True):
    """Chips side by side, of which one is chosen. Unlike in a `RadioSet`, an arrow chooses at once."""

    BINDINGS = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", show=False),
        Binding("space", "cycle", show=False),
        Binding("home", "choose(0)", show=False),
        Binding("end", "choose(-1)", show=False),
    ]

    class Changed(Message):
        def __init__(self, name: str, value: object) -> None:
            super().__init__()
            self.name, self.value = name, value

    def __init__(self, name: str, choices: Sequence[Choice], value: object, classes: str = "") -> None:
        self.choices = choices
        self.chips = [Chip(each.text, classes="-chosen" if each.value == value else "") for each in choices]
        self._at = [choice.value for choice in choices].index(value)
        super().__init__(*self.chips, name=name, classes=classes)

    @property
    def chosen(self) -> Choice:
        return self.choices[self._at]

    def show(self, value: object) -> None:
        self.chips[self._at].remove_class("-chosen")
        self._at = [choice.value for choice in self.choices].index(value)
        self.chips[self._at].add_class("-chosen")

    def choose(self, value: object) -> None:
        self.screen.set_focus(self, scroll_visible=False)
        self.show(value)
        self.chips[self._at].scroll_visible(animate=False)
        self.post_message(self.Changed(self.name or "", value))

    def action_choose(self, at: int) -> None:
        self.choose(self.choices[at].value)

    def action_step(self, step: int) -> None:
        if 0 <= self._at + step < len(self.choices):
            self.action_choose(self._at + step)

    def action_cycle(self) -> None:
        self.action_choose((self._at + 1) % len(self.choices))

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Chip):
            self.action_choose(self.chips.index(event.widget))


class Row(HorizontalGroup):
    """A click on its label gives its control the focus."""

    def __init__(self, label: str, control: Widget, hint: str = "") -> None:
        hints = [Label(Content(hint), classes="hint")] if hint else []
        super().__init__(Label(Content(label), classes="name"), control, *hints)
        self.control = control

    def on_click(self) -> None:
        if self.control.focusable:
            self.screen.set_focus(self.control, scroll_visible=False)


class Form(Dialog[T]):
    """A subclass puts `explanation` in its body, and gives `explain`."""

    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (50, "-narrow"), (78, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (24, "-usual"), (32, "-tall")]
    BINDINGS = [
        Binding("up,shift+tab", "step(-1)", show=False, priority=True),
        Binding("down,tab", "step(1)", show=False, priority=True),
    ]

    def __init__(self, heading: str, note: str) -> None:
        super().__init__(heading, note)
        self.explanation = LiveLabel(id="explanation")

    def explain(self) -> Content:
        raise NotImplementedError

    def show_explanation(self) -> None:
        self.explanation.show(self.explain())

    def go_to(self, control: Widget) -> None:
        self.set_focus(control, scroll_visible=False)
        row = control.parent if isinstance(control.parent, Row) else control
        self.call_after_refresh(row.scroll_visible, animate=False)

    def action_step(self, step: int) -> None:
        """A row of buttons is one stop."""
        # Textual orders the chain by place on the screen, which a row that was just shown does not have yet.
        chain = self.focus_chain
        stops = [each for each in self.query("*") if each in chain and not each.has_class("-beside")]
        at = stops.index(self.focused) if self.focused in stops else -1
        self.go_to(stops[(at + step) % len(stops)])

    def on_descendant_focus(self, _: events.DescendantFocus) -> None:
        self.show_explanation()
