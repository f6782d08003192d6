"""A button that does what a key does."""

from textual.content import Content
from textual.widgets import Button

from ..actions import Keymap


class ActionButton(Button, can_focus=False):
    """It carries out an action of the page. Its tooltip says what that does, and teaches the key."""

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
