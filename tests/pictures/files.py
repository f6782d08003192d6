"""Pictures as files, for the tests of what takes them."""

import io
from functools import cache

from .skins import screenshot

KINDS = ("PNG", "JPEG", "WEBP", "GIF")


def saved(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


@cache
def plain_screenshot():
    """A game of Intermediate size in a classic skin, and its rows."""
    shot = screenshot(0, shape=(16, 16), screen=(640, 560))
    return shot.image, shot.rows
