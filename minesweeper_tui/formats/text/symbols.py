"""The symbols that people type for cells, and a line's cells whatever parts them."""

import re

from ...engine.grid import MAX_SIDE
from ..values import LimitError, Line

DIGITS = "012345678"
SQUARES = "■□▪▫◻◼◽◾⬛⬜▢▣▤▥▦▧▨▩█▉▇▓▒░☐🔲🔳🟥🟧🟨🟩🟦🟪🟫"
COVERS = "?#Hh" + SQUARES
CROSSES = "xX"
DOTS = ".-_"
MIDDLE_DOT = "·"
MINES = "*Mm"
FLAGS = "Ff!Pp"
BLANK = " "
"""An empty cell of a table."""
KNOWN = frozenset(DIGITS + COVERS + CROSSES + DOTS + MIDDLE_DOT + MINES + FLAGS + "/")

_LONGEST_ROW = 40 * MAX_SIDE
"""numpy takes 26 characters a cell."""
_SEPARATOR = re.compile(r"[,;]\t?|\t")
_WHOLE = re.compile(r"(-?[0-9])(?:\.0+)?(?:[eE][+-]?0+)?")
"""As numpy and spreadsheets write a whole number."""
_LOOKALIKES = {
    "*": "💣💥✱✳✹✸☼¤＊∗",
    "F": "⚑⚐🚩🏁🏴🏳⛳",
    "?": "❓❔？",
    "!": "❗❕！",
    "#": "＃",
    "x": "×✕✖❌",
    "-": "–−",
    "·": "∙⋅•・",
    "|": "│┃║¦｜",
    " ": "\xa0\u3000",
    "": "\ufe0e\ufe0f\u20e3\u200b",  # What makes a keycap of a digit, and other invisible marks.
}
_PLAIN = {ord(char): plain for plain, chars in _LOOKALIKES.items() for char in chars}
_PLAIN |= {ord("０") + digit: str(digit) for digit in range(10)}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_EMOJI_NAMES = dict(zip(_NUMBER_WORDS, DIGITS, strict=True)) | {
    **dict.fromkeys(("bomb", "boom", "collision"), "*"),
    **dict.fromkeys(("triangular_flag_on_post", "triangular_flag", "flag_black", "flag_white"), "F"),
    **dict.fromkeys(("question", "grey_question"), "?"),
    "white_large_square": "⬜",
    "black_large_square": "⬛",
    "blue_square": "🟦",
    "green_square": "🟩",
}
_EMOJI_NAME = re.compile(r":([a-z_]{3,30}):", re.IGNORECASE)
_SPOILER = re.compile(r"\|\|([^|]{1,9})\|\||>!([^!]{1,9})!<")
_BRACKETED = re.compile(r"([0-9A-Za-z]{0,5}):? *((?:\[[^\[\]]{1,3}\] *+)++)")
QUOTED = re.compile(r"""["']([^"',\s]+)["']""")
_EMPHASIS = re.compile(r"\*\*([0-8FfxX?])\*\*|`(.)`|\\([*_#.!-])")


def split(text: str) -> list[str]:
    """A row's cells as they were typed. A line of nothing but separators has none."""
    fields = _separated(text)
    return list(fields[0].replace("-1", "*")) if len(fields) == 1 else fields


def _separated(text: str) -> list[str]:
    if len(text) > _LONGEST_ROW:
        raise LimitError(f"A line is over the limit of {_LONGEST_ROW:,} characters for a row of a grid.")
    text = text.replace("…", "...").rstrip(',;\t "')  # Word processors join three dots.
    fields = _SEPARATOR.split(text) if _SEPARATOR.search(text) else text.split()
    return [field.replace('"', "").strip() for field in fields]


def symbol(field: str) -> str:
    """A cell that stands apart, where -1 is a mine and 2.0 is 2."""
    whole = _WHOLE.fullmatch(field)
    return (whole[1] if whole else field).replace("-1", "*")


def plain(text: str) -> str:
    """With one character for each emoji, and no spoilers."""
    text = _EMOJI_NAME.sub(lambda name: _EMOJI_NAMES.get(name[1].lower(), name[0]), text)
    text = _SPOILER.sub(_under_spoiler, lookalikes(text))
    return text.strip()


def lookalikes(text: str) -> str:
    """With the usual symbol for each that only looks like it."""
    return text if text.isascii() else text.translate(_PLAIN)


def _under_spoiler(spoiler: re.Match[str]) -> str:
    """The spoiler is the cover, so a blank or a square under it is a zero."""
    inside = (spoiler[1] or spoiler[2]).strip(" `")
    return " 0 " if inside in SQUARES else f" {inside} "


def is_cells(text: str) -> bool:
    """Whether a line is nothing but cells, touching or each apart."""
    return len(text) <= _LONGEST_ROW and KNOWN.issuperset(split(text))


def is_list(lines: list[Line]) -> bool:
    """Whether it is a position as a program prints one: a list of strings, or of lists of them."""
    quoted = (cell for line in lines[:100] for cell in QUOTED.findall(line.text[:100_000]))
    return lines[0].text.startswith("[") and any(not re.fullmatch("-?[0-9]+", cell) for cell in quoted)


def fields(text: str) -> list[str]:
    """The parts of a plain line, without its frame. Cells that touch are one part."""
    if bracketed := _BRACKETED.fullmatch(text):
        cells = [cell.strip() or BLANK for cell in re.findall(r"\[(.+?)\]", bracketed[2])]
        return [bracketed[1], *cells] if bracketed[1] else cells
    if "|" not in text:
        return _separated(text.removeprefix("[").removesuffix("]").replace("'", '"'))
    parts = text.removeprefix("|").removesuffix("|").split("|")
    found = [field for part in parts for field in _separated(part.strip()) or [BLANK]]
    return [next(filter(None, mark.groups())) if (mark := _EMPHASIS.fullmatch(f)) else f for f in found]
