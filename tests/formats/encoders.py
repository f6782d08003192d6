"""One small game, and just enough of each replay format to spell it."""

from struct import pack

from minesweeper_tui.engine.replay import Replay, TimedMove
from tests.helpers import chord, flag, layout_of, reveal

LAYOUT = layout_of("..*.", "....", "*...")
MINES = list(LAYOUT.mines)
EVENTS = [
    (0, "lc", (0, 0)),
    (0, "lr", (0, 0)),
    (400, "mv", (1, 2)),
    (500, "rc", (0, 2)),
    (600, "rr", (0, 2)),
    (1250, "lc", (1, 2)),
    (1250, "lr", (1, 2)),
    (300_000, "mc", (1, 2)),
    (300_010, "mr", (1, 2)),
]
RECORD = ((0, reveal(0, 0)), (500, flag(0, 2)), (1250, reveal(1, 2)), (300_010, chord(1, 2)))
GAME = Replay(LAYOUT, tuple(TimedMove(*each) for each in RECORD), player="Ann")

_NUMBERS = {name: number for number, name in enumerate(["mv", "lc", "lr", "rc", "rr", "mc", "mr"], 1)}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}


def _pixels(events, size=16):
    return [(ms, name, col * size + size - 1, row * size) for ms, name, (row, col) in events]


def rawvf(events=EVENTS, player=b"Ann", header=""):
    lines = [f"{ms / 1000:.3f} {name} ({x} {y})\n" for ms, name, x, y in _pixels(events)]
    body = f"\nWidth: 4\nHeight: 3\n{header}Board:\n00*0\n0000\n*000\nEvents:\n" + "".join(lines)
    return b"Player: " + player + body.encode()


def avf(events=EVENTS, player=b"Ann", marks=False, version=52):
    data = pack(">B4xBBBH", version, 6, 3, 2, len(MINES))
    data += bytes(part + 1 for mine in MINES for part in mine)
    data += bytes([17 if marks else 127, 0]) + b"[3|date|B5T301.01]\xff\xff"
    for ms, name, x, y in _pixels(events):
        high, low = divmod(ms // 1000 + 1, 256)
        data += bytes([_AVF_CODES[name], x >> 8, low, x & 255, ms % 1000 // 10, y >> 8, high, y & 255])
    return data + bytes(8) + b"\rSkin: 1\r" + player + b"\rArbiter"


def rmv(version, events=EVENTS, player=b"Ann", flags=(), mode=0):
    size, (left, top) = (16, (12, 56)) if version == 1 else (24, (0, 0))

    def cells(listed):
        return pack(">H", len(listed)) + bytes(part for row, col in listed for part in (col, row))

    parts = [
        b"program",
        pack(">HB", 1, len(player)) + player,
        pack(">IBB", 0, 4, 3) + cells(MINES),
        cells(flags) if flags else b"",
        bytes([0, 0, mode, 0]) if version == 1 else bytes([0, 0, mode, 0, 5, 0, size]),
    ]
    parts = [b"#3BV:5#", *parts] if version == 1 else [*parts, bytes(2)]
    stream = b"\0\1\2\3\4" + b"\x09\1\1"  # Two kinds of record that are skipped.
    for ms, name, x, y in _pixels(events, size)[1:]:
        stream += bytes([_NUMBERS[name]]) + ms.to_bytes(3) + pack(">xhh", x + left, y + top)
    stream += b"\x11\0\0\0"
    sizes = b"".join(pack(">H", len(part)) for part in parts) + pack(">IH", len(stream), 0)
    return b"*rmv" + pack(">H", version) + bytes(4 if version == 1 else 6) + sizes + b"".join(parts) + stream


def evf(version, events=EVENTS, player=b"Ann", mode=0, mines=2, converted=False, codes=_NUMBERS):
    data = pack(">5BHBHH", version, 8 * converted, 0, 3, 4, mines, 30, mode, 5)
    bitmap = bytes([0b0010_0000, 0b1000_0000])
    timed = [(ms + 70, codes[name], x, y) for ms, name, x, y in _pixels(events, 30)]
    if version == 3:
        data += bytes(3) + b"program\0" + player + bytes(7) + bitmap
        data += b"".join(bytes([code]) + ms.to_bytes(3) + pack(">HH", x, y) for ms, code, x, y in timed)
        return data + b"\0"
    data += bytes(22) + b"program\0" + b"from\0coding\0" * converted + player + b"\0contest\0id\0"
    data += b"\0\2id" + bitmap + b"\0\1metric\0"
    then = at_x = at_y = 0
    for ms, code, x, y in timed:
        while ms - then > 255:
            pause = min(ms - then, 60_000)
            data, then = data + pack(">BH", 255, pause), then + pause
        data += pack(">BBhh", code, ms - then, x - at_x, y - at_y)
        then, at_x, at_y = ms, x, y
    return data + b"\0"


REPLAYS = {"rawvf": rawvf(), "avf": avf(), "rmv1": rmv(1), "rmv2": rmv(2), "evf3": evf(3), "evf4": evf(4)}
