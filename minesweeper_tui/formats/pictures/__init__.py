"""Screenshots of a board. Pillow and NumPy are imported only once there is a picture to decode."""

import re

from ..values import Picture

_SIGNATURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP", re.DOTALL)


def recognises(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def read(data: bytes) -> Picture:
    return Picture(data)
