"""A screen that takes its input at once, straight from the queue, and is drawn from its state."""

from typing import TypeVar

from textual import events

from ...look.look import Look
from .canvas import Canvas
from .lines import Lines
from .text import Click

T = TypeVar("T")
LEFT_BUTTON = 1


class DrawnScreen(Canvas[T]):
    """Every event ends in `catch_up`: `update` changes the state, and then `draw` only reads it."""

    ALLOW_SELECT = False
    AUTO_FOCUS = ""
    OPACITY = 1.0
    """Below 1, the screen underneath shows through, where colours can be mixed."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look = look

    @property
    def look(self) -> Look:
        return self._look

    @look.setter
    def look(self, look: Look) -> None:
        self._look = look
        self.styles.background = look.backdrop.with_alpha(self.OPACITY) if look.themed else look.backdrop

    @property
    def typing(self) -> bool:
        """A text field has the keys, so a letter is only a letter."""
        return False

    def update(self) -> None:
        pass

    def draw(self) -> None:
        raise NotImplementedError

    def deliver_results(self) -> bool:
        """Hand over what slow work has found, and say whether there was any."""
        return False

    def catch_up(self) -> None:
        self.update()
        while self.deliver_results():
            self.update()
        self.draw()
        self.show_changes()

    def take_key(self, key: str) -> None:
        """The app catches up after each key and each paste."""
        raise NotImplementedError

    def take_paste(self, text: str) -> None:
        pass

    def take_mouse(self, event: events.MouseEvent) -> None:
        click = self._click_for(event)
        if isinstance(click, str):
            self.perform(click)
            return
        if click:
            click()
        else:
            self.point(event)
        self.catch_up()

    def point(self, event: events.MouseEvent) -> None:
        """Take a mouse event that is no click on a span."""

    def perform(self, action: str) -> None:
        self.carry_out(action)
        self.catch_up()

    def carry_out(self, action: str) -> None:
        getattr(self, f"action_{action}")()

    def on_mount(self) -> None:
        self.catch_up()

    def on_resize(self) -> None:
        self.catch_up()

    def on_screen_resume(self) -> None:
        self.catch_up()

    def on_screen_suspend(self) -> None:
        self.catch_up()

    def _click_for(self, event: events.MouseEvent) -> Click | None:
        if not (isinstance(event, events.MouseDown) and event.button == LEFT_BUTTON):
            return None
        point = event.screen_offset
        under = [each for each in self.stack if isinstance(each, Lines) and each.area.contains_point(point)]
        return under[-1].click_at(point) if under else None
