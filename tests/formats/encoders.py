"""One small game, and just enough of each replay format to spell it."""

from math import cos, sin, sqrt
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
    if version < 3:
        data = data[:2] + data[3:]
    if version < 4:
        data += bytes(3) + b"program\0" + player + bytes(6 if version < 2 else 7) + bitmap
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


def evfs(*games, checksum=b""):
    units = [b"game.evf\0" + pack(">I", len(game)) + game + checksum for game in games]
    return pack(">BH", 0, len(checksum)) + b"".join(units)


def _mouse_states(events, bits):
    held = 0
    for ms, name, x, y in _pixels(events):
        held ^= 0 if name == "mv" else bits[name[0]]
        yield ms, held, x, y


def _shuffled(number, size, key):
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    waves = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)][:size]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves)
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    return sum((number >> bit & 1) << at for bit, at in enumerate(places)).to_bytes(size, "little")


def mvf(year, events=EVENTS, player=b"Ann", mode=1, marks=False, day=9, key=4321):
    """Clone 0.97 is of 2005. The game is played on the given day of March 2010, at 4:05:06."""
    old = year in (2005, 2008)
    data = f"\x11Minesweeper Clone\t2004-{year}".encode().ljust(74 if old else 71)
    data += pack(">BBH5B", 3, day, 2010, 4, 5, 6, 4, mode) + bytes(13 if old else 3)
    data += pack(">3BH", marks, 4, 3, len(MINES)) + bytes(n + 1 for row, col in MINES for n in (col, row))
    data += bytes([len(player)]) + player + pack(">H", key) + len(events).to_bytes(3)
    for ms, held, x, y in _mouse_states(events, {"r": 1, "m": 2, "l": 4}):
        if old:
            data += _shuffled(held | y << 3 | x << 12 | ms % 1000 // 10 << 21 | ms // 1000 << 28, 5, key)
        else:
            data += _shuffled(held | y + 32 << 3 | x + 32 << 14 | ms << 25, 6, key)
    return data


EARLY_LAYOUT = layout_of("..*.....", "........", "*.......", *["........"] * 4, "********")


def early_mvf(version, events=EVENTS, player=b"Ann"):
    """Clone 0.75, 0.76 or 0.96, which saved only the ranked sizes."""
    data = pack(">BBH", 8, 8, 10) + bytes(n for row, col in EARLY_LAYOUT.mines for n in (col, row)) + b"\0"
    for ms, held, x, y in _mouse_states(events, {"l": 1, "m": 2, "r": 4}):
        data += pack(">HBBhh", ms // 1000, ms % 1000 // 10, held, x, y)
    data += pack(">HB", ms // 1000, ms % 1000 // 10) + (player.ljust(100) if version > 75 else b"")
    return data + (b"\0" + b"\xc5" * 20 + b"\0" if version == 96 else b"0123456789")


REPLAYS = {"rawvf": rawvf(), "avf": avf(), "rmv1": rmv(1), "rmv2": rmv(2), "evfs": evfs(evf(4))}
REPLAYS |= {f"evf{version}": evf(version) for version in range(5)}
REPLAYS |= {f"mvf{year}": mvf(year) for year in (2005, 2006, 2007)}
