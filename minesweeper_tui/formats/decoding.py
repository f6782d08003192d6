"""Outside text: from bytes, and made safe to show."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030")
"""What editors save, and the two Windows code pages that most players' names are in."""


def decode(data: bytes) -> str:
    """The text of a file or a name, with every line ending in LF."""
    import chardet

    clues = data
    if not (data.isascii() or 0 in data):  # Zeros are UTF-16's, whose lines cannot be told apart yet.
        # Many lines of ASCII would outweigh the one with a name in it.
        clues = b"\n".join(line for line in data.splitlines() if not line.isascii())
    found = chardet.detect(clues, max_bytes=len(clues) + 1, include_encodings=_ENCODINGS, compat_names=False)
    text = data.decode(found["encoding"] or "utf-8", "replace")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    return text.lstrip("\ufeff").rstrip("\x1a")


def printable(text: str) -> str:
    """Outside text with no control characters, so that it cannot drive a terminal."""
    return "".join(char if char.isprintable() or char == "\n" else "?" for char in text)


def quoted_path(path: str) -> str:
    """As `repr` gives it, but with a Windows path's backslashes as they were typed."""
    return repr(path).replace("\\\\", "\\")
