"""The table of readers. The first that recognises the content reads it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from ..engine.position import Position
from . import pictures
from .boards import challenge, json_board, links, mbf, metasweeper, mine, ptt, tatham
from .given import FENCES, Given
from .replays import avf, evf, evfs, mvf, rawvf, rmv
from .text import blank_cells, large, typed
from .values import FormatError, Line, Picture, SharedBoard, Source, UnknownFormatError

MAX_BYTES = 64 * 2**20
"""The largest board that we write, ten million cells as JSON, takes 40 MB."""
MAX_BINARY_BYTES = 16 * 2**20
"""Two million events: over five hours of moving the mouse."""
FORMATS = (
    "boards (a grid of * and digits or dots, JSON, MBF, ABF, pasted hex, a code or Tatham game ID, "
    "a PTT code, .mine, .board), challenges, positions (a grid of digits, ? and F, an array, .mine, .board), "
    "replays (RAWVF, AVF, RMV, EVF, EVFS, MVF) and screenshots (PNG, JPEG, WebP, GIF)"
)

T = TypeVar("T")


@dataclass(frozen=True)
class Reader(Generic[T]):
    takes: Callable[[Given], Sequence[T]]
    """The forms of the content to offer it. It reads the first that it recognises."""
    recognises: Callable[[T], object]
    read: Callable[[T], Source | list[Source]]
    extensions: tuple[str, ...] = ()
    """A binary file of this name that nothing recognises is read all the same, to say what is wrong."""
    most_bytes: int = MAX_BYTES
    check_large: Callable[[bytes, T], None] = lambda data, head: large.check_board(data)
    """Refuses a large text whose head it recognises, before the whole is decoded."""


def _bytes(given: Given) -> list[bytes]:
    return [given.data]


def _message(given: Given) -> list[str]:
    """A replay stays a replay, whatever its header quotes."""
    return [] if len(given.data) >= large.HEAD_BYTES or rawvf.recognises(given.all_lines) else [given.text]


def _lines(given: Given) -> list[list[Line]]:
    return given.bodies[:1]


def _below_a_title(given: Given) -> list[list[Line]]:
    return given.bodies


def _with_options(given: Given) -> list[Given]:
    return [given] if given.lines else []


def _binary(
    recognises: Callable[[bytes], bool], read: Callable[[bytes], Source | list[Source]], *extensions: str
) -> Reader[bytes]:
    return Reader(_bytes, recognises, read, extensions, MAX_BINARY_BYTES)


READERS: list[Reader[Any]] = [
    Reader(_bytes, pictures.recognises, pictures.read),
    _binary(rmv.recognises, rmv.read, ".rmv"),
    _binary(mbf.recognises, mbf.read, ".mbf", ".abf"),
    _binary(avf.recognises, avf.read, ".avf"),
    Reader(_bytes, mvf.recognises, mvf.read, (".mvf",), mvf.MAX_BYTES),
    _binary(evfs.recognises, evfs.read, ".evfs"),
    _binary(evf.recognises, evf.read, ".evf"),
    Reader(_message, challenge.recognises, challenge.read),
    Reader(
        _lines, rawvf.recognises, rawvf.read, check_large=lambda _, head: rawvf.check_beginning(head[:-1])
    ),
    Reader(_with_options, metasweeper.recognises, metasweeper.read),
    Reader(_below_a_title, tatham.recognises, tatham.read),
    Reader(_below_a_title, ptt.recognises, ptt.read, check_large=lambda data, _: large.check_codes(data)),
    Reader(_with_options, mine.recognises, mine.read),
    Reader(
        _below_a_title,
        json_board.recognises,
        json_board.read,
        check_large=lambda data, _: large.check_json(data),
    ),
    Reader(_with_options, mbf.recognises_hex, mbf.read_hex),
    Reader(_with_options, blank_cells.recognises, blank_cells.read),
    Reader(_with_options, typed.recognises, typed.read),
    Reader(_lines, links.recognises, links.read),
]


def read_all(
    data: bytes, extension: str = "", as_position: bool = False, mines: int | None = None
) -> list[Source]:
    """Everything that a file holds, which is at least one source. `Given` explains the options."""
    given = Given(data, as_position, mines)
    reader, content = _reader_by_bytes(given) or _reader_of_text(given) or _reader_by_name(given, extension)
    check_size(len(data), reader.most_bytes)
    found = reader.read(content)
    return [_as_asked(source, given) for source in (found if isinstance(found, list) else [found])]


def read(data: bytes, extension: str = "", as_position: bool = False, mines: int | None = None) -> Source:
    """The one source in a file."""
    first, *others = read_all(data, extension, as_position, mines)
    if others:
        raise FormatError(f"This holds more than one {kind_of(first)}. Give one at a time.")
    return first


def looks_pasted(words: str) -> bool:
    """Whether text is a code, a link or a grid, rather than the name of a file."""
    given = Given(words.encode(errors="replace"))
    with suppress(FormatError):  # A fault in it shows that it is no name.
        if not (found := _reader_of_text(given)):
            return False
        if found[0].read is typed.read and len(given.lines) == 1:
            return typed.is_surely_a_row(given.lines[0])
    return True


def kind_of(source: Source) -> str:
    kinds = {SharedBoard: "board", Position: "position", Picture: "picture"}
    return next((word for kind, word in kinds.items() if isinstance(source, kind)), "replay")


def check_size(size: int, most: int = MAX_BYTES) -> None:
    if size > most:
        raise FormatError(f"It is over the limit of {most // 2**20} MiB.")


_Found = tuple[Reader[Any], Any]


def _first(given: Given, binary: bool) -> _Found | None:
    readers = (reader for reader in READERS if (reader.takes is _bytes) == binary)
    return next(
        ((each, form) for each in readers for form in each.takes(given) if each.recognises(form)), None
    )


def _reader_by_bytes(given: Given) -> _Found | None:
    return _first(given, binary=True)


def _reader_of_text(given: Given) -> _Found | None:
    data = given.data
    check_size(len(data))
    if len(data) > large.HEAD_BYTES:
        head = Given(large.head(data))
        if not head.text:
            return None
        large.check_lines(data)
        # The fence closes somewhere past the head.
        if sum(line.text.startswith(FENCES) for line in head.all_lines) == 1:
            head = Given(f"{head.text}\n{FENCES[0]}".encode())
        if not (found := _first(head, binary=False)):
            return None
        found[0].check_large(data, found[1])
    return _first(given, binary=False)


def _reader_by_name(given: Given, extension: str) -> _Found:
    head = Given(large.head(given.data))
    if head.text or not given.data.strip(b"\xef\xbb\xbf\xff\xfe\x1a"):
        if len(given.data) <= large.HEAD_BYTES and not given.lines:
            raise FormatError("It is empty.")
    elif named := next((each for each in READERS if extension.lower() in each.extensions), None):
        return named, given.data
    elif mbf.resembles(given.data):
        return _reader_by_name(given, ".mbf")
    raise UnknownFormatError(f"It is in no format that can be read. Those are {FORMATS}.")


def _as_asked(source: Source, given: Given) -> Source:
    if isinstance(source, Picture):  # Its size is not known yet, so the total cannot be checked.
        return source
    if isinstance(source, Position):
        if given.mines is None:
            return source
        source.grid.check_mines(given.mines)
        return replace(source, mines=given.mines)
    kind = kind_of(source)
    if given.as_position:
        raise FormatError(
            f"This is a {kind}. Only a typed grid, a .mine file or a .board's view can be read as a position."
        )
    if given.mines is not None:
        advice = " To read a grid as a position, add --position." if kind == "board" else ""
        raise FormatError(f"This is a {kind}, which has its own mines, so --mines does not apply.{advice}")
    return source
