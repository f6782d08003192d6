"""Reading the terminal so that nothing it sends is mistaken for a key or a button.

Textual's drivers take no parser or decoder as an argument, so `install` replaces the names that they import.
"""

import codecs
import re
import sys
from collections.abc import Iterable

from textual._xterm_parser import XTermParser
from textual.events import Key
from textual.keys import Keys
from textual.message import Message

from .keys import keypad_key

_EXTRA_BUTTONS = 128
"""The bit of Back, Forward and later buttons, which Textual would take for the first three."""
_BUTTON, _RELEASE, _MOTION_OR_WHEEL = 3, 3, 32 | 64
_X10_START = b"\x1b[M"
_X10_FIELDS = 3
_X10_OFFSET = 32
_X10_REPORT = re.compile(r"\x1b\[M(.)(.)(.)")
_URXVT_REPORT = re.compile(r"\x1b\[(\d+);(\d+);(\d+)M")
_KITTY_TEXT = re.compile(rb"(\x1b\[(?!48;)\d+;\d*;)\d+")
"""A key's report, up to a character of its text. 48 begins the report of a resize."""
_LONGEST_SEQUENCE = 32
"""Textual gives up after so many characters, and types them out as keys."""
_KITTY_KEYPAD_ZERO = 57399
_KITTY_KEYPAD = re.compile(r"\x1b\[(57399|5740[0-8])(?:;[\d;]*)?u")
_APPLICATION_KEYPAD = re.compile(r"\x1bO([p-y])")
_WHOLE_SEQUENCE = re.compile(r"\x1b\[(?!\[|.*(?:[Mm]|\$y)$)[0-?]*[ -/]*[@-~]")
"""Other than mouse and mode reports, which Textual tries after keys, and the Linux console's `ESC [ [`."""


class InputDecoder:
    """Turns the terminal's bytes into text that Textual's parser can take.

    It drops what is not UTF-8, apart from the fields of an X10 mouse report, which are one byte each.
    It cuts the report of several characters, as an input method commits them, into one report a character.
    """

    def __init__(self) -> None:
        self._utf8 = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        self._sequence = b""
        """What has come since the last ESC, and that too."""

    def decode(self, data: bytes, final: bool = False) -> str:
        return self._utf8.decode(b"".join(self._mended(bytes([byte])) for byte in data), final)

    def _mended(self, byte: bytes) -> bytes:
        before = self._sequence
        self._sequence = byte if byte == b"\x1b" else (before + byte)[:_LONGEST_SEQUENCE]
        if before.startswith(_X10_START) and len(before) < len(_X10_START) + _X10_FIELDS:
            return byte.decode("latin-1").encode()
        if byte == b":" and (report := _KITTY_TEXT.fullmatch(before)):
            self._sequence = report[1]
            return b"u" + report[1]
        return byte


class InputParser(XTermParser):
    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._held: list[int] = []
        """The buttons that old-style reports have pressed, latest last."""

    def parse_mouse_code(self, code: str) -> Message | None:
        if report := _X10_REPORT.fullmatch(code):
            return self._old_mouse_report(*(ord(field) - _X10_OFFSET for field in report.groups()))
        if report := _URXVT_REPORT.fullmatch(code):
            return self._old_mouse_report(int(report[1]) - _X10_OFFSET, int(report[2]), int(report[3]))
        report = self._re_sgr_mouse.match(code)
        return None if report and int(report[1]) >= _EXTRA_BUTTONS else super().parse_mouse_code(code)

    def _old_mouse_report(self, buttons: int, x: int, y: int) -> Message | None:
        """Sent after a reconnect. They count cells, and a release names no button."""
        final, button = "M", buttons & _BUTTON
        if not buttons & _MOTION_OR_WHEEL:
            if button != _RELEASE:
                self._held.append(buttons & (_BUTTON | _EXTRA_BUTTONS))
            elif self._held:
                final, buttons = "m", buttons - _RELEASE + self._held.pop()
        in_pixels, self.mouse_pixels = self.mouse_pixels, False
        event = self.parse_mouse_code(f"\x1b[<{buttons};{x};{y}{final}")
        self.mouse_pixels = in_pixels
        return event

    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
        if match := _KITTY_KEYPAD.fullmatch(sequence):
            return [keypad_key(int(match[1]) - _KITTY_KEYPAD_ZERO)]
        if match := _APPLICATION_KEYPAD.fullmatch(sequence):
            return [keypad_key(ord(match[1]) - ord("p"))]
        try:
            keys = list(super()._sequence_to_key_events(sequence, alt))
        except (ValueError, OverflowError):  # A number in it is no character.
            keys = []
        if not keys and _WHOLE_SEQUENCE.fullmatch(sequence):  # Textual would type it out, key by key.
            return [Key(Keys.Ignore, sequence)]
        return keys


def install() -> None:
    """Call once the app is made, which imports the driver for this platform and no other."""
    for name in ("linux_driver", "win32", "web_driver"):
        if driver := sys.modules.get(f"textual.drivers.{name}"):
            vars(driver).update(XTermParser=InputParser, getincrementaldecoder=lambda _: InputDecoder)
