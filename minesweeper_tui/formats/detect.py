"""Telling the formats apart by their content."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from ..engine.position import Position
from .boards import challenge, json_board, mbf, mine, tatham
from .decoding import decode
from .replays import avf, evf, rawvf, rmv
from .text import large, symbols, titles, typed
from .values import FormatError, Line, SharedBoard, Source, UnknownFormatError

MAX_BYTES = 64 * 2**20
"""The largest board that we write, ten million cells as JSON, takes 40 MB."""
MAX_BINARY_BYTES = 16 * 2**20
"""Two million events: over five hours of moving the mouse."""
FORMATS = (
    "boards (a grid of * and digits or dots, JSON, MBF, ABF, pasted hex, a code or Tatham game ID, .mine), "
    "challenges, positions (a grid of digits, ? and F, or .mine) and replays (RAWVF, AVF, RMV, EVF)"
)
_MVF_SIGNATURE = b"\x11\x4d"
_HEX_DUMP = re.compile(r"(?:[0-9a-f]{2} ){200}", re.IGNORECASE)
_FENCES = ("```", "~~~")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1a\x1c-\x1f]")
_BINARY: list[tuple[Callable[[bytes], bool], Callable[[bytes], Source], tuple[str, ...]]] = [
    (rmv.recognises, rmv.read, (".rmv",)),
    (mbf.recognises, mbf.read, (".mbf", ".abf")),
    (avf.recognises, avf.read, (".avf",)),
    (evf.recognises, evf.read, (".evf",)),
]
_TextReader = Callable[[list[Line]], Source]
_TEXT: list[tuple[Callable[[list[Line]], bool], _TextReader]] = [
    (tatham.recognises, tatham.read),
    (mine.recognises, mine.read),
    (lambda lines: json_board.recognises(lines) and not typed.is_list(lines), json_board.read),
    (mbf.recognises_hex, mbf.read_hex),
]


def read(data: bytes, extension: str = "", as_position: bool = False, mines: int | None = None) -> Source:
    """`as_position` reads a grid as a position even if it is a valid board. `mines` is a position's total.

    The extension is used only to say what is wrong with a binary file that nothing recognises.
    """
    source = _read(data, extension.lower(), as_position, mines)
    if isinstance(source, Position):
        if mines is not None:
            source.grid.check_mines(mines)
        return source if mines is None else replace(source, mines=mines)
    kind = "board" if isinstance(source, SharedBoard) else "replay"
    if as_position:
        raise FormatError(f"This is a {kind}. Only a typed grid or a .mine file can be read as a position.")
    if mines is not None:
        advice = " To read a grid as a position, add --position." if kind == "board" else ""
        raise FormatError(f"This is a {kind}, which has its own mines, so --mines does not apply.{advice}")
    return source


def read_text(text: str, as_position: bool = False, mines: int | None = None) -> Source:
    """What somebody typed or pasted."""
    return read(text.encode(errors="replace"), as_position=as_position, mines=mines)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise FormatError(f"It is over the limit of {MAX_BYTES // 2**20} MiB.")


def _read(data: bytes, extension: str, as_position: bool, mines: int | None) -> Source:
    check_size(len(data))
    for recognises, reader, _ in _BINARY:
        if recognises(data):
            return _read_binary(reader, data)
    head = decode(data[:4096])
    if len(_CONTROL.findall(head)) * 50 <= len(head):
        if len(data) > large.HEAD_BYTES:
            _check_large(data)
        text = decode(data)
        if _holds_challenge(text):
            return challenge.read(text)
        text_reader, lines = _text_reader(_lines(text.split("\n")))
        if text_reader is mine.read:
            return mine.read(lines, as_position)
        return text_reader(lines) if text_reader else typed.read(lines, as_position, mines)
    for _, reader, extensions in _BINARY:
        if extension in extensions:
            return _read_binary(reader, data)
    if mbf.resembles(data) and extension != ".mvf":
        return mbf.read(data)
    if extension == ".mvf" or data.startswith(_MVF_SIGNATURE):
        raise FormatError(
            "This is an MVF replay from Minesweeper Clone, which cannot be read. Convert it to RAWVF first."
        )
    raise _unknown()


def looks_pasted(words: str) -> bool:
    """Whether text is a code, a link or a grid, rather than the name of a file."""
    if _holds_challenge(words):
        return True
    lines = _numbered(words.splitlines())[:100]
    if any(tatham.in_link(line) or recognises([line]) for line in lines for recognises, _ in _TEXT):
        return True
    if len(lines) != 1:
        return rawvf.recognises(lines) or not all(titles.is_title(line.text) for line in lines)
    row = symbols.plain(lines[0].text)
    return typed.is_list(lines) or (
        symbols.is_cells(row) and "/" not in row and not set(row).isdisjoint("?#*")
    )


def _holds_challenge(text: str) -> bool:
    """A replay stays a replay, whatever its header quotes."""
    if len(text) > large.HEAD_BYTES or not challenge.recognises(text):
        return False
    return not rawvf.recognises(_numbered(text.split("\n")))


def _read_binary(reader: Callable[[bytes], Source], data: bytes) -> Source:
    if len(data) > MAX_BINARY_BYTES:
        raise FormatError(f"It is over the limit of {MAX_BINARY_BYTES // 2**20} MiB for a binary file.")
    return reader(data)


def _check_large(data: bytes) -> None:
    """By the limits of the format that its beginning shows."""
    large.check_lines(data)
    head = _numbered(decode(large.head(data)).split("\n"))
    after_fence = next((at for at, line in enumerate(head, 1) if line.text.startswith(_FENCES)), 0)
    if not head[after_fence:]:
        raise _unknown()
    reader, lines = _text_reader(head[after_fence:])
    if reader is rawvf.read:
        rawvf.check_beginning(lines[:-1])
    elif reader is json_board.read:
        large.check_json(data)
    else:
        large.check_board(data)


def _numbered(texts: Iterable[str]) -> list[Line]:
    return [Line(number, bare) for number, line in enumerate(texts, 1) if (bare := line.strip())]


def _lines(texts: Iterable[str]) -> list[Line]:
    """Those that are not blank, trimmed; only those inside a Markdown fence, if there is one."""
    lines = _numbered(texts)
    fences = [at for at, line in enumerate(lines) if line.text.startswith(_FENCES)]
    if len(fences) == 1 or len(fences) > 2:
        raise FormatError(
            f"Line {lines[fences[-1]].number} has a fence that is unclosed or not the first pair."
        )
    return lines[fences[0] + 1 : fences[1]] if fences else lines


def _text_reader(lines: list[Line]) -> tuple[_TextReader | None, list[Line]]:
    """The reader and its lines. None stands for a typed grid, which is given its titles too.

    The search ends at the first line that could be a row, so no row is ever left behind as a title.
    """
    if not lines:
        raise FormatError("It is empty.")
    if rawvf.recognises(lines):
        return rawvf.read, lines
    after_banner = False
    for at, line in enumerate(lines[: titles.MOST_LINES + 1]):
        rest = lines[at:]
        reader = next((reader for recognises, reader in _TEXT if recognises(rest)), None)
        if titles.position_size([line]) and len(rest) > 1 and not titles.is_title(rest[1].text):
            return None, lines
        if reader is mine.read or (reader and not (after_banner and _is_grid(lines[at - 1 :]))):
            return reader, rest
        if _HEX_DUMP.match(line.text):
            break
        if titles.is_banner(line.text):
            after_banner = True
        elif not titles.is_title(line.text):
            return None, lines
    if code := next(filter(None, map(tatham.in_link, lines[: titles.MOST_LINES + 1])), None):
        return tatham.read, [code]
    if after_banner:
        return None, lines
    if "://" in lines[0].text:
        raise FormatError("This link has no code after a #, and nothing is ever fetched.")
    raise _unknown()


def _is_grid(lines: list[Line]) -> bool:
    if not all(symbols.is_cells(line.text) for line in lines):
        return False
    return len({len(symbols.split(line.text)) for line in lines}) == 1


def _unknown() -> FormatError:
    return UnknownFormatError(f"It is in no format that can be read. Those are {FORMATS}.")
