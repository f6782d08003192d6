"""The panel of keys that the footer has no room for."""

from collections.abc import Collection, Mapping

from textual.content import Content

from ..actions import Action, Keymap
from ..widgets.label import LiveLabel
from ..widgets.text import first_fitting, key_hint

_ELSEWHERE = {"train": "Training", "insights": "Insights", "settings": "Settings", "games": "Your games"}
_SCREEN = {"larger": "Larger cells", "smaller": "Smaller cells"}
PLAYING = {
    **_ELSEWHERE,
    "pause": "Pause",
    "undo": "Undo",
    "again": "Again, on a new board",
    "next_cell": "Next cell",
    "odds": "Odds",
    "bot": "Let the bot play",
    "retry": "Retry this board",
    "mark": "Flag or safe mark",
    **_SCREEN,
}
"""The most wanted come first, since a short panel shows only the first few."""
OVER = {
    "share": "Share the result",
    "export": "Save the replay",
    **_ELSEWHERE,
    "retry": "Retry this board",
    "undo": "Undo",
    **_SCREEN,
}


class MoreKeys(LiveLabel):
    """It takes the room that the sidebar has left, and shows as many keys as fit there."""

    def __init__(self) -> None:
        super().__init__(classes="framed -stretches")
        self.border_title = Content("More keys")
        self._offered: tuple[Keymap, Mapping[str, Action], Mapping[str, str], Collection[str]] | None = None

    def offer(self, keymap: Keymap, words: Mapping[str, str], in_footer: Collection[str]) -> None:
        if (offered := (keymap, keymap.actions, words, in_footer)) != self._offered:
            self._offered = offered
            self.on_resize()

    def on_resize(self) -> None:
        if self._offered is None:
            return
        (keymap, actions, words, in_footer), (width, height) = self._offered, self.size
        names = [name for name in words if actions[name].keys and name not in in_footer]
        key_width = max((len(keymap.key(name)) for name in names), default=0)

        def hint(name: str) -> Content:
            """Where the words would be cut, the footer's word stands in."""
            key, choices = keymap.key(name).ljust(key_width), (words[name], actions[name].label)
            return first_fitting(width, *(key_hint(key, each, name) for each in choices if each))

        spaced = height > 3 * len(names) // 2
        shown = names[: (height + 1) // 2 if spaced else height]
        self.show(Content("\n\n" if spaced else "\n").join(map(hint, shown)))
