"""What any screen or widget may ask of the app, without importing the screens."""

from textual.app import App

from .actions import Keymap
from .look.look import Look


class BaseApp(App[None], inherit_bindings=False):
    look: Look
    keymap: Keymap
    """The game's keys."""
