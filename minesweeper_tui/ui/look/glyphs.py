"""The characters that cells are drawn with. The defaults are one column wide in every terminal."""

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
SYMBOLS = {
    "covered": ("·", ".", "A covered cell"),
    "flag": ("⚑", "F", "A flag"),
    "safe_mark": ("○", "o", "A safe mark: your own note, which protects nothing"),
    "start": ("◆", "S", "The cell to start from"),
    "sure_safe": ("✓", "+", "Certainly safe, by a hint or the odds"),
    "sure_mine": ("▲", "M", "Certainly a mine, by a hint or the odds"),
    "guess": ("?", "?", "The guess that a hint suggests"),
    "sealed": ("≈", "~", "Sealed, as a 50/50 is: no cell outside can settle it, so waiting cannot help"),
    "dead": ("†", "-", "Dead: it can show only one number, so opening it tells you nothing"),
    "mine": ("✱", "*", "A mine, shown after a loss"),
    "hit": ("◉", "@", "The mine that you opened"),
    "wrong_flag": ("✗", "X", "A flag that has no mine"),
    "fatal_flag": ("‼", "!", "The wrong flag that made a chord fatal"),
}
_TABLE = SYMBOLS | {
    name: (str(number or " "), str(number or " "), f"An open {number}") for number, name in enumerate(NUMBERS)
}
GLYPHS = {name: glyph for name, (glyph, _, _) in _TABLE.items()}
ASCII_GLYPHS = {name: glyph for name, (_, glyph, _) in _TABLE.items()}
GLYPH_MEANINGS = {name: meaning for name, (_, _, meaning) in _TABLE.items()}
