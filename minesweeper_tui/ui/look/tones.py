"""The colours of text, as variables of the Textual theme. Each is a style: f"bold {ACCENT}" is one too."""

from enum import StrEnum


class Tone(StrEnum):
    """Each is named as its field of `themes.Colours`."""

    TEXT = "$foreground"
    MUTED = "$muted"
    FAINT = "$faint"
    ACCENT = "$accent"
    GOOD = "$success"
    BAD = "$error"
    INFO = "$primary"


TEXT, MUTED, FAINT, ACCENT, GOOD, BAD, INFO = Tone
