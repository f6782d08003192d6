"""Buttons that do what a key does. They take no focus, so the keys stay with the page."""

from textual.content import Content
from textual.widgets import Button

from ..actions import Keymap
from ..look.tones import ACCENT


class ActionButton(Button, can_focus=False):
    """Its id is the name of its action. Its tooltip says what that does, and teaches the key."""

    def __init__(self, label: str, action: str, keymap: Keymap) -> None:
        known = keymap.actions[action]
        super().__init__(
            Content(label),
            id=action,
            action=f"screen.perform('{action}')",
            tooltip=Content(known.help + (f" ({keymap.key(action)})" if known.keys else "")),
            compact=True,
        )
        self.active_effect_duration = 0  # A button drops the clicks that come during its effect.


class KeyButton(ActionButton):
    """It has room to name its key before its words, so it needs no tooltip."""

    def __init__(self, label: str, action: str, keymap: Keymap) -> None:
        super().__init__("", action, keymap)
        self.tooltip = None
        self._key, self._text = keymap.key(action), ""
        self.show(label)

    def show(self, text: str, in_force: bool = False) -> None:
        if text != self._text:
            self._text, self.label = text, Content.assemble((self._key, f"bold {ACCENT}"), f" {text}")
            self.refresh(layout=True)
        self.set_class(in_force, "-in-force")
