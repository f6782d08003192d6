"""MVF replays, from Minesweeper Clone. They hold samples of the mouse's state, rather than its events.

Clone 0.97, 2006 and 2007 have a header, and shuffle the bits of each sample. Earlier versions begin with the
board, and end with the time, the name and a checksum.
"""

from collections.abc import Callable, Iterable, Iterator
from math import cos, sin, sqrt
from operator import getitem
from struct import iter_unpack
from typing import NamedTuple

from ...engine.grid import Grid
from ...engine.layout import Layout
from ...engine.mouse import Mouse, Press
from ...engine.replay import Mode, Replay
from ..binary import Fields, layout_of
from ..decoding import decode
from ..values import FormatError
from . import dates, modes
from .mouse_events import Recorder

MAX_BYTES = 2**20
"""About 170,000 samples. An Expert win has some 3,000."""
_SIGNATURE = b"\x11M"
_YEAR_AT = 27
"""The last digit of the copyright year, which tells the versions apart."""
_EARLY_BOARDS = (bytes([8, 8, 0, 10]), bytes([16, 16, 0, 40]), bytes([30, 16, 0, 99]))
_NAME_BYTES = 100
_MODES = {1: Mode.STANDARD, 2: Mode.STANDARD, 3: Mode.UPK, 4: Mode.CHEAT}  # 2 is Density.
_LEFT, _MIDDLE, _RIGHT = 4, 2, 1
_DOWN = {_LEFT: Press.LEFT_DOWN, _RIGHT: Press.RIGHT_DOWN, _MIDDLE: Press.MIDDLE_DOWN}
_UP = {_LEFT: Press.LEFT_UP, _RIGHT: Press.RIGHT_UP, _MIDDLE: Press.MIDDLE_UP}


class _Sample(NamedTuple):
    time_ms: int
    buttons: int
    x: int
    y: int


def _sample_097(bits: int) -> _Sample:
    """From the low end: 3 bits of buttons, 9 of y, 9 of x, 7 of hundredths and 10 of seconds."""
    time_ms = 1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127)
    return _Sample(time_ms, bits & 7, bits >> 12 & 511, bits >> 3 & 511)


def _sample_2006(bits: int) -> _Sample:
    """From the low end: 3 bits of buttons, 11 of y + 32, 11 of x + 32 and 22 of milliseconds."""
    return _Sample(bits >> 25 & 2**22 - 1, bits & 7, (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32)


class _Version(NamedTuple):
    header_bytes: int
    figures_bytes: int
    """The time, and in 0.97 the 3BV and the clicks."""
    sample_bytes: int
    sample: Callable[[int], _Sample]
    forced_mode: Mode | None = None


_CLONE_097 = _Version(74, 13, 5, _sample_097)
_CLONE_2006 = _Version(71, 3, 6, _sample_2006)
_BY_YEAR = {
    b"5": _CLONE_097,
    b"6": _CLONE_2006,
    b"7": _CLONE_2006,
    b"8": _CLONE_097._replace(forced_mode=Mode.UPK),  # "Funny Mode", an altered 0.97 that plays known boards.
}


def recognises(data: bytes) -> bool:
    if data.startswith(_SIGNATURE):
        return len(data) > _YEAR_AT
    return data.startswith(_EARLY_BOARDS) and _early_footer(data) is not None


def read(data: bytes) -> Replay:
    if data.startswith(_EARLY_BOARDS):
        return _read_early(data)
    version = _BY_YEAR.get(data[_YEAR_AT : _YEAR_AT + 1])
    if not (version and data.startswith(_SIGNATURE)):
        raise FormatError("This MVF file is damaged, or from an unknown version of Minesweeper Clone.")
    fields = Fields(data, "MVF")
    fields.take(version.header_bytes)
    month, day, year = fields.number(), fields.number(), fields.number(2)
    hour, minute, second, _level, mode = fields.take(5)
    fields.take(version.figures_bytes)
    marks, layout = bool(fields.number()), _layout(fields, first=1)
    player, key = decode(fields.take(fields.number())), fields.number(2)
    shuffled = fields.take(fields.number(3) * version.sample_bytes)

    recorder = Recorder(layout, Mouse(marks=marks))
    _play(map(version.sample, _unshuffled(shuffled, key, version.sample_bytes)), recorder)
    # Clone 2007 sometimes saves the day as 0.
    played_at = dates.from_text(f"{day or 1}.{month}.{year} {hour}:{minute}:{second}")
    replay = recorder.replay(player, played_at)
    return modes.in_mode(replay, version.forced_mode or _MODES.get(mode, Mode.UNFAIR))


def _layout(fields: Fields, first: int) -> Layout:
    """`first` is the number of the first row and column."""
    cols, rows = fields.take(2)
    return layout_of(Grid(rows, cols), [(y - first, x - first) for x, y in fields.pairs(fields.number(2))])


def _unshuffled(data: bytes, key: int, size: int) -> Iterator[int]:
    """Each `size` bytes as a number. The key gives each bit a digit, and sorting by those restores them."""
    low, high = sqrt(key), sqrt(key + 1000)
    waves = [cos(sqrt(low + 1000) + 1000), sin(sqrt(high)), cos(sqrt(low + 1000)), sin(sqrt(low) + 1000)]
    waves += [cos(sqrt(high + 1000)), sin(sqrt(high + 1000))]
    digits = "".join(f"{round(abs(wave) * 10**8):08}" for wave in waves)
    order = sorted(range(8 * size), key=digits.__getitem__)
    worth = [1 << order.index(bit) for bit in range(8 * size)]
    tables = [
        [sum(worth[8 * place + bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]
        for place in range(size)
    ]
    return (sum(map(getitem, tables, sample)) for sample in iter_unpack(f"{size}B", data))


def _early_footer(data: bytes) -> tuple[int, bytes] | None:
    """Where the final time is stored, and the name that follows it. None if the file does not end so."""
    if data[-1:] == data[-22:-21] == b"\0" and any(data[-22:]):  # From 0.8: 20 bytes between zeros.
        checksum, named = 22, True
    elif data[-10:].isdigit():  # Before that, ten digits. The name came in 0.76.
        checksum, named = 10, data[-13:-10] == b"   "
    else:
        return None
    name = data[-checksum - _NAME_BYTES : -checksum] if named else b""
    return None if 0 in name else (len(data) - checksum - len(name) - 3, name)


def _read_early(data: bytes) -> Replay:
    fields = Fields(data, "MVF")
    layout, marks, footer = _layout(fields, first=0), bool(fields.number()), _early_footer(data)
    if footer is None or footer[0] < fields.at:
        raise FormatError("This MVF file is cut short or damaged: it does not end with a checksum.")
    time_at, name = footer
    samples = [
        _Sample(1000 * seconds + 10 * hundredths, _early_buttons(buttons), x, y)
        for seconds, hundredths, buttons, x, y in iter_unpack(
            ">HBBhh", fields.take((time_at - fields.at) // 8 * 8)
        )
    ]
    # The release that ends the game may not be stored.
    samples += [last._replace(buttons=0) for last in samples[-1:]]
    recorder = Recorder(layout, Mouse(marks=marks))
    _play(samples, recorder)
    return recorder.replay(decode(name.rstrip()))


def _early_buttons(buttons: int) -> int:
    """Left and right have each other's bits."""
    return (_LEFT if buttons & _RIGHT else 0) | buttons & _MIDDLE | (_RIGHT if buttons & _LEFT else 0)


def _play(samples: Iterable[_Sample], recorder: Recorder) -> None:
    """Where one sample changes several buttons, presses come before releases."""
    held = latest = 0
    for time_ms, buttons, x, y in samples:
        if recorder.over:
            return
        if time_ms < latest - 1000:
            raise FormatError("This MVF file is damaged: its clock runs backwards.")
        recorder.move(x, y)
        for changed, presses in ((buttons & ~held, _DOWN), (held & ~buttons, _UP)):
            for button, press in presses.items():
                if changed & button:
                    recorder.press(time_ms, press, x, y)
        held, latest = buttons, time_ms
