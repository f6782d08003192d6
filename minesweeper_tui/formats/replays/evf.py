"""EVF replays, versions 0 to 4, from Metasweeper."""

from collections.abc import Iterator
from dataclasses import replace
from struct import unpack_from

from ...engine.grid import Grid
from ...engine.mouse import Mouse, Press
from ...engine.replay import Mode, Replay
from ..binary import Fields, layout_from_bitmap
from ..decoding import decode
from ..values import FormatError
from . import dates, modes
from .mouse_events import NUMBERED_PRESSES, Recorder

_NEWEST = 4
_WON, _FAIR, _CONVERTED = 0x80, 0x20, 0x08
_MOVE, _FLAG_BEFORE_START, _OTHER_BUTTON, _LEFT, _RIGHT, _MIDDLE, _PAUSE = 1, 8, 9, 10, 11, 12, 255

_Event = tuple[int, int, int, int]
"""Code, milliseconds, x and y."""


def recognises(data: bytes) -> bool:
    if len(data) < 20 or data[0] > _NEWEST or data[1] & 0x07:
        return False
    rows, cols, mines, cell_pixels, mode = unpack_from(">BBHBH", data, 3 if data[0] >= 3 else 2)
    return bool(cell_pixels > 0 and 0 < rows * cols >= mines and mode < 256)


def read(data: bytes) -> Replay:
    fields = Fields(data, "EVF")
    version, flags = fields.take(2)
    if version > _NEWEST:
        raise FormatError(f"This is not an EVF file of version 0 to {_NEWEST}.")
    if version >= 3:
        fields.take(1)  # The settings.
    grid, mines, cell_pixels = Grid(*fields.take(2)), fields.number(2), fields.number()
    mode = modes.from_number(fields.number(2), "EVF")
    # The flag means "fairly won", so a loss never has it.
    marked_unfair = flags & _WON and not flags & _FAIR and not mode.helped
    if version < 4:
        fields.take(2 + 3)
        texts = [fields.until_nul() for _ in range(8 if version >= 2 else 7)]  # 2 added a device id.
        player, played_at = texts[1], dates.from_text(texts[4].decode("latin-1"))
    else:
        fields.take(2 + 4 + 2)
        played_at = dates.from_number(fields.number(8))
        fields.take(8)
        player = [fields.until_nul() for _ in range(6 if flags & _CONVERTED else 4)][-3]
        fields.take(fields.number(2))
    layout = layout_from_bitmap(grid, fields.take((grid.area + 7) // 8))
    if layout.count != mines:
        raise FormatError(f"This EVF file is damaged: it declares {mines} mines and holds {layout.count}.")

    recorder = Recorder(layout, Mouse(), cell_pixels)
    for code, time_ms, x, y in _events_to_v3(fields) if version < 4 else _events_v4(fields):
        if code == _MOVE:
            recorder.move(x, y)
        for press in _presses(code, recorder.mouse):
            recorder.press(time_ms, press, x, y)
    replay = modes.in_mode(recorder.replay(decode(player), played_at), mode)
    return replace(replay, mode=Mode.UNFAIR) if marked_unfair else replay


def _events_to_v3(fields: Fields) -> Iterator[_Event]:
    while (code := fields.number()) not in (0, 255):
        yield code, fields.number(3), fields.number(2), fields.number(2)


def _events_v4(fields: Fields) -> Iterator[_Event]:
    for _ in range(fields.number(2)):
        fields.until_nul()
    time_ms = x = y = 0
    while code := fields.number():
        time_ms += fields.number(2 if code == _PAUSE else 1)
        if code != _PAUSE and not 81 <= code <= 99:
            x, y = x + fields.number(2, True), y + fields.number(2, True)
            yield code, time_ms, x, y


def _presses(code: int, mouse: Mouse) -> list[Press]:
    if code in NUMBERED_PRESSES:
        return [NUMBERED_PRESSES[code]]
    presses = {
        _MOVE: [],
        _FLAG_BEFORE_START: [Press.RIGHT_DOWN, Press.RIGHT_UP],
        _OTHER_BUTTON: [Press.RIGHT_DOWN if mouse.left else Press.LEFT_DOWN],
        _LEFT: [Press.LEFT_UP if mouse.left else Press.LEFT_DOWN],
        _RIGHT: [Press.RIGHT_UP if mouse.right else Press.RIGHT_DOWN],
        _MIDDLE: [Press.MIDDLE_UP if mouse.middle else Press.MIDDLE_DOWN],
    }
    if code not in presses:
        raise FormatError(f"This EVF file has an event of kind {code}, which cannot be read.")
    return presses[code]
