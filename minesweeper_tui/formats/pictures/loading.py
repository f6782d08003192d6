"""From a picture's file to its pixels, as a viewer would show them."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from ..decoding import printable
from ..values import FormatError, LimitError, PicturedPosition
from .reader import read_pixels

MOST_PIXELS = 50_000_000
_KINDS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_LARGE = f"The picture is over the limit of {MOST_PIXELS // 10**6} megapixels."


def decode(data: bytes) -> NDArray[np.uint8]:
    """The first frame, in RGB."""
    with decoding(), Image.open(io.BytesIO(data), formats=_KINDS) as image:
        return pixels_of(image)


def pixels_of(image: Image.Image) -> NDArray[np.uint8]:
    """Upright, in RGB, and on white where it is transparent. Call it within `decoding`."""
    if image.width * image.height > MOST_PIXELS:  # Only its header has been read so far.
        raise LimitError(f"{_TOO_LARGE} It is {image.width:,} by {image.height:,}.")
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey to 8, and not scale them.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        layer, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def position_in(pixels: NDArray[np.uint8]) -> PicturedPosition:
    reading = read_pixels(pixels)
    return PicturedPosition(reading.position.grid, reading.position.cells, None, doubtful=reading.doubtful)


@contextmanager
def decoding() -> Iterator[None]:
    """Pillow's many errors become ours, and its warnings stay off the terminal."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (FormatError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise LimitError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise FormatError("The picture is cut short or damaged: its header cannot be read.") from None
    except Exception as error:  # Its decoders raise anything from `SyntaxError` to `struct.error`.
        raise FormatError(f"The picture is cut short or damaged: {printable(str(error))}.") from None
