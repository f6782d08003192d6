import io
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageFile, ImageGrab

from minesweeper_tui import Position
from minesweeper_tui.formats import detect
from minesweeper_tui.formats.pictures.loading import decode
from minesweeper_tui.formats.values import FormatError, LimitError, Picture
from minesweeper_tui.play.pictures import read_clipboard, usual_total
from tests.pictures.files import KINDS, plain_screenshot, saved

NOISE = Image.fromarray(np.random.default_rng(1).integers(0, 256, (40, 60, 3), np.uint8))


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_known_by_its_content(kind):
    data = saved(NOISE, kind)
    assert detect.read(data, ".avf") == Picture(data)
    assert decode(data).shape == (40, 60, 3)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("RGBA", (10, 20, 30, 0), "PNG", (255, 255, 255)),
        ("RGBA", (10, 20, 30, 255), "PNG", (10, 20, 30)),
        ("LA", (0, 128), "PNG", (127, 127, 127)),
        ("P", (10, 20, 30), "GIF", (10, 20, 30)),
        ("1", 1, "PNG", (255, 255, 255)),
        ("I;16", 0x4040, "PNG", (64, 64, 64)),
        ("CMYK", (255, 0, 255, 0), "JPEG", (0, 255, 0)),
    ],
)
def test_every_mode_comes_out_as_a_viewer_shows_it(mode, colour, kind, seen):
    pixels = decode(saved(Image.new(mode, (8, 8), colour), kind))
    assert (pixels.dtype, tuple(pixels[0, 0])) == (np.uint8, seen)


def test_a_palette_may_have_a_transparent_colour():
    assert (decode(saved(Image.new("P", (8, 8), (9, 9, 9)), "PNG", transparency=0)) == 255).all()


def test_a_turned_picture_is_set_upright():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    turned = saved(NOISE.transpose(Image.Transpose.ROTATE_90), "PNG", exif=exif)
    assert (decode(turned) == np.asarray(NOISE)).all()


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(kind):
    red, blue = (Image.new("RGB", (8, 8), colour) for colour in ("red", "blue"))
    data = saved(red, kind, save_all=True, append_images=[blue], lossless=True)
    assert tuple(decode(data)[0, 0]) == (255, 0, 0)


@pytest.mark.parametrize("size", [(10_000, 5_001), (10_000, 10_000), (60_000, 60_000)])
def test_a_huge_picture_is_refused_before_it_is_decoded(size, monkeypatch, recwarn):
    small = saved(NOISE, "PNG")
    header = b"IHDR" + struct.pack(">II", *size) + small[24:29]
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))
    with pytest.raises(LimitError, match="50 megapixels"):
        decode(small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:])
    assert not recwarn


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("share", [0.01, 0.5, 0.9])
def test_a_cut_picture_is_refused(kind, share):
    data = saved(NOISE, kind)
    with pytest.raises(FormatError, match="cut short or damaged"):
        decode(data[: int(len(data) * share)])


def test_the_clipboard_is_read(monkeypatch):
    image, rows = plain_screenshot()
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: Image.open(io.BytesIO(saved(image, "DIB"))))
    assert read_clipboard().to_rows() == rows


@pytest.mark.parametrize("held", [None, ["a file.txt"]])
def test_a_clipboard_with_no_picture_says_so(held, monkeypatch):
    monkeypatch.setattr(ImageGrab, "grabclipboard", lambda: held)
    with pytest.raises(FormatError, match="no picture on the clipboard"):
        read_clipboard()


@pytest.mark.parametrize("error", [NotImplementedError, ChildProcessError])
def test_a_clipboard_out_of_reach_says_what_to_do(error, monkeypatch):
    def grab():
        raise error

    monkeypatch.setattr(ImageGrab, "grabclipboard", grab)
    with pytest.raises(FormatError, match=r"cannot be reached.*Save the screenshot"):
        read_clipboard()


@pytest.mark.parametrize(
    ("rows", "total"),
    [(["." * 30] * 16, 99), (["." * 16] * 30, 99), (["." * 7] * 7, None), (["FF......."] * 9, None)],
)
def test_the_usual_total_goes_by_size_and_allows_for_the_flags(rows, total):
    assert usual_total(Position.from_rows(rows)) == total
