"""The characters that cells are drawn with. The defaults are one column wide in every terminal."""

_TABLE = {
    "covered": ("·", "."),
    "zero": (" ", " "),
    "flag": ("⚑", "F"),
    "safe_mark": ("○", "o"),
    "mine": ("✱", "*"),
    "hit": ("◉", "@"),
    "wrong_flag": ("✗", "X"),
    "fatal_flag": ("‼", "!"),
    "start": ("◆", "S"),
    "sure_safe": ("✓", "+"),
    "sure_mine": ("▲", "M"),
    "guess": ("?", "?"),
}
GLYPHS = {name: glyph for name, (glyph, _) in _TABLE.items()}
ASCII_GLYPHS = {name: glyph for name, (_, glyph) in _TABLE.items()}
