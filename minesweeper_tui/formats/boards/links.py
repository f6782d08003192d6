"""Links that hold a code. Nothing is ever fetched."""

import re

from ..text.titles import MOST_LINES
from ..values import FormatError, Line, Source
from . import tatham

_FRAGMENT = re.compile(r"(?:://|\.html?)[^\s#]{0,2000}+#([^\s<>)\]]+)", re.IGNORECASE)
_ONLINE = re.compile(r"\bminesweeper\.online/", re.IGNORECASE)


def recognises(lines: list[Line]) -> bool:
    return bool("://" in lines[0].text or _codes(lines) or _is_online(lines))


def read(lines: list[Line]) -> list[Source]:
    if codes := _codes(lines):
        return tatham.read(codes)
    if _is_online(lines):
        raise FormatError(
            "A link to minesweeper.online holds no board, and nothing is ever fetched. "
            "Take a screenshot of the game, and open that."
        )
    raise FormatError("This link has no code after a # or a ?, and nothing is ever fetched.")


def _is_online(lines: list[Line]) -> bool:
    return any(_ONLINE.search(line.text) for line in lines[: MOST_LINES + 1])


def _codes(lines: list[Line]) -> list[Line]:
    """Tatham's Mines puts its game ID after the `#`."""
    from urllib.parse import unquote

    links = ((line.number, _FRAGMENT.search(line.text)) for line in lines[: MOST_LINES + 1])
    codes = (Line(number, unquote(link[1]).rstrip(".,")) for number, link in links if link)
    return [code for code in codes if tatham.recognises([code])]
