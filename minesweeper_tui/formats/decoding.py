"""Text as editors really save it."""

import codecs
import re


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a byte order mark, else Windows-1252. Every line ends in LF."""
    head = data[:400]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    elif head and (0 in head[::2]) != (0 in head[1::2]) and 4 * head.count(0) > len(head):
        text = data.decode("utf-16-be" if 0 in head[::2] else "utf-16-le", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff").rstrip("\x1a")


def printable(text: str) -> str:
    """Outside text with no control characters, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in text)
