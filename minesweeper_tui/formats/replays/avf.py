"""AVF replays, from Minesweeper Arbiter."""

import re

from ...engine.grid import Grid
from ...engine.mouse import Mouse, Press
from ...engine.replay import Replay
from ..binary import Fields, layout_of
from ..decoding import decode
from ..values import FormatError
from . import dates
from .mouse_events import Recorder

_LEVELS = {3: (Grid(8, 8), 10), 4: (Grid(16, 16), 40), 5: (Grid(16, 30), 99)}
_CUSTOM = 6
_MARKS_ON = 17
_MOVE = 1
_INFO = re.compile(rb"\[[0-3]\|[^\]]{0,400}\]")
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.DOTALL)
_PRESSES = {
    3: Press.LEFT_DOWN,
    11: Press.SHIFT_LEFT_DOWN,
    9: Press.RIGHT_DOWN,
    33: Press.MIDDLE_DOWN,
    **dict.fromkeys((5, 21), Press.LEFT_UP),
    **dict.fromkeys((17, 145), Press.RIGHT_UP),
    **dict.fromkeys((65, 193), Press.MIDDLE_UP),
}


def recognises(data: bytes) -> bool:
    return len(data) > 5 and data[5] in (*_LEVELS, _CUSTOM) and _INFO.search(data, 0, 140_000) is not None


def read(data: bytes) -> Replay:
    fields = Fields(data, "AVF")
    version, level = fields.take(5)[0], fields.number()
    if version == 0:
        raise FormatError("This AVF file is FreeSweeper's variant, which cannot be read. Save it as RAWVF.")
    if level == _CUSTOM:
        cols, rows, mines = fields.number() + 1, fields.number() + 1, fields.number(2)
        grid = Grid(rows, cols)
    elif level in _LEVELS:
        grid, mines = _LEVELS[level]
    else:
        raise FormatError(f"This is not an AVF file: its level is {level}, not 3 to 6.")
    layout = layout_of(grid, [(row - 1, col - 1) for row, col in fields.pairs(mines)])
    info = _INFO.search(data, fields.at)
    first = info and _FIRST_EVENT.search(data, info.end())
    if not (info and first):
        raise FormatError("This AVF file is cut short or damaged: it has no events.")

    recorder = Recorder(layout, Mouse(marks=data[info.start() - 2] == _MARKS_ON))
    fields.at = first.start()
    while True:
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = fields.take(8)
        seconds = (seconds_high << 8 | seconds_low) - 1
        if seconds < 0:
            break
        x, y = x_high << 8 | x_low, y_high << 8 | y_low
        if code in _PRESSES:
            recorder.press(1000 * seconds + 10 * hundredths, _PRESSES[code], x, y)
        elif code == _MOVE:
            recorder.move(x, y)
    name = re.search(rb"Skin:[^\r]{0,200}\r([^\r]{0,200})", data[fields.at :])
    return recorder.replay(decode(name[1]) if name else "", dates.from_text(info[0].decode("latin-1")))
