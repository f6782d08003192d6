"""Telling the formats apart by their content."""

import re
from collections.abc import Callable

from . import avf, evf, json_board, mbf, mine, rawvf, rmv, tatham, text
from .decoding import decode
from .values import FormatError, Line, Source

MAX_BYTES = 64 * 2**20
"""The largest board that we write, ten million cells as JSON, takes 40 MB."""
MAX_LINES = 2_000_000
FORMATS = (
    "boards (a grid of * and digits or dots, JSON, MBF, ABF, pasted hex, a code or Tatham game ID, .mine), "
    "positions (.mine) and replays (RAWVF, AVF, RMV, EVF)"
)
_MOST_TITLE_LINES = 5
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a\x1c-\x1f]")
_BINARY: list[tuple[Callable[[bytes], bool], Callable[[bytes], Source], tuple[str, ...]]] = [
    (rmv.recognises, rmv.read, (".rmv",)),
    (mbf.recognises, mbf.read, (".mbf", ".abf")),
    (avf.recognises, avf.read, (".avf",)),
    (evf.recognises, evf.read, (".evf",)),
]
_TEXT: list[tuple[Callable[[list[Line]], bool], Callable[[list[Line]], Source]]] = [
    (tatham.recognises, tatham.read),
    (mine.recognises, mine.read),
    (json_board.recognises, json_board.read),
    (mbf.recognises_hex, mbf.read_hex),
    (lambda lines: text.resembles_row(lines[0].text), text.read),
]


def read(data: bytes, extension: str = "") -> Source:
    """The extension is used only to say what is wrong with a binary file that nothing recognises."""
    if len(data) > MAX_BYTES:
        raise FormatError(f"It is over the limit of {MAX_BYTES // 2**20} MiB.")
    for recognises, reader, _ in _BINARY:
        if recognises(data):
            return reader(data)
    head = decode(data[:4096])
    if len(_CONTROL.findall(head)) * 50 <= len(head):
        return _read_text(_lines(decode(data)))
    for _, reader, extensions in _BINARY:
        if extension.lower() in extensions:
            return reader(data)
    if mbf.resembles(data):
        return mbf.read(data)
    raise _unknown()


def looks_pasted(words: str) -> bool:
    """Whether text is a code or a hex board, rather than the name of a file."""
    lines = _lines(words)
    return bool(lines) and (tatham.recognises(lines) or mbf.recognises_hex(lines))


def _lines(whole: str) -> list[Line]:
    """Those that are not blank, trimmed; only those inside a Markdown fence, if there is one."""
    if whole.count("\n") > MAX_LINES:
        raise FormatError(f"It is over the limit of {MAX_LINES:,} lines.")
    lines = [Line(number, bare) for number, line in enumerate(whole.split("\n"), 1) if (bare := line.strip())]
    fences = [at for at, line in enumerate(lines) if line.text.startswith(("```", "~~~"))]
    if len(fences) == 1 or len(fences) > 2:
        raise FormatError(
            f"Line {lines[fences[-1]].number} has a fence that is unclosed or not the first pair."
        )
    return lines[fences[0] + 1 : fences[1]] if fences else lines


def _read_text(lines: list[Line]) -> Source:
    if not lines:
        raise FormatError("It is empty.")
    if rawvf.recognises(lines):
        return rawvf.read(lines)
    for title in range(min(_MOST_TITLE_LINES + 1, len(lines))):
        rest = lines[title:]
        for recognises, reader in _TEXT:
            if recognises(rest):
                if reader is text.read:
                    text.check_title(lines[:title], rest[0])
                return reader(rest)
    raise _unknown()


def _unknown() -> FormatError:
    return FormatError(f"It is in no format that can be read. Those are {FORMATS}.")
