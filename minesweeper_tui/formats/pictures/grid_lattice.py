"""Finds the places in a picture where straight edges repeat evenly, both across and down."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Gray = NDArray[np.uint8]
Floats = NDArray[np.float32]

MIN_PITCH = 11
MAX_PITCH = 135
MAX_ASPECT = 1.45  # A cell's longer side over its shorter.
_WINDOWS = (80, 160, 320, 640)  # Multiples of 2 * _STRIP. Each looks for cells that fit it 3 to 10 times.
_REACH = 28  # In cells: how far a board can grow in one step.
_STRIP = 8  # An edge must run straight for this many pixels, which leaves out most text and noise.
_FULL_CONTRAST = 16  # Stronger edges count no more, or digits would drown a faint checkerboard.


class Box(NamedTuple):
    """A rectangle of pixels or of cells. Its right and bottom lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    @property
    def transposed(self) -> "Box":
        return Box(self.top, self.left, self.bottom, self.right)

    def grown(self, margin: int, shape: tuple[int, ...]) -> "Box":
        """The box with a margin round it, kept inside an array of this shape."""
        left, top = max(self.left - margin, 0), max(self.top - margin, 0)
        return Box(left, top, min(self.right + margin, shape[1]), min(self.bottom + margin, shape[0]))

    def holds(self, x: float, y: float) -> bool:
        return self.left < x < self.right and self.top < y < self.bottom

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


@dataclass(frozen=True)
class Ruling:
    """Evenly spaced lines along one axis: one at `origin`, and one every `pitch` pixels either way."""

    origin: float
    pitch: float

    def shifted(self, cells: float) -> "Ruling":
        return Ruling(self.origin + cells * self.pitch, self.pitch)

    def lines(self, start: int, stop: int, length: int) -> NDArray[np.float64]:
        """The lines from `start` to `stop` and some way beyond, in a picture of this length."""
        reach, overhang = _REACH * self.pitch, self.pitch / 4
        first = np.ceil((max(start - reach, -overhang) - self.origin) / self.pitch)
        last = np.floor((min(stop + reach, length + overhang) - self.origin) / self.pitch)
        return self.origin + self.pitch * np.arange(first, last + 1, dtype=np.float64)


class Seed(NamedTuple):
    """A window in which edges repeat, and roughly how far apart they are."""

    strength: float
    window: Box
    pitch_x: float
    pitch_y: float


def upright_edges(gray: Gray) -> Gray:
    """For each strip of rows, the strength of the straight edge at the left of each column of pixels."""
    height, width = gray.shape
    edges = np.zeros((height // _STRIP, width), np.uint8)
    for index, strip in enumerate(edges):
        steps = np.diff(gray[index * _STRIP : (index + 1) * _STRIP].astype(np.int16))
        contrast = np.maximum(steps.min(axis=0), -steps.max(axis=0)).clip(0, _FULL_CONTRAST)
        strip[1:] = 255 * np.sqrt(contrast / _FULL_CONTRAST)
    return edges


def find_seeds(upright: Gray, level: Gray) -> list[Seed]:
    """The windows that look ruled into near-squares, best first. `level` is of the transposed picture."""
    seeds = []
    for size in _WINDOWS:
        width, height = min(size, len(level) * _STRIP), min(size, len(upright) * _STRIP)
        lags = np.arange(max(MIN_PITCH, size // 10), min(MAX_PITCH, min(width, height) // 3) + 1)
        if not lags.size:
            continue
        lefts, tops = _starts(len(level), width), _starts(len(upright), height)
        for top in tops:
            band = upright[top // _STRIP : (top + height) // _STRIP].mean(axis=0, dtype=np.float32)
            across, pitches_x = _repeats(sliding_window_view(band, width)[lefts], lags)
            strips = sliding_window_view(level[:, top : top + height], width // _STRIP, axis=0)
            down, pitches_y = _repeats(strips[lefts // _STRIP].mean(axis=2, dtype=np.float32), lags)
            square = np.maximum(pitches_x, pitches_y) <= MAX_ASPECT * np.minimum(pitches_x, pitches_y)
            strengths = np.minimum(across, down) * square
            for at in np.flatnonzero(strengths > 0.2):
                window = Box(int(lefts[at]), int(top), int(lefts[at]) + width, int(top) + height)
                seeds.append(Seed(float(strengths[at]), window, float(pitches_x[at]), float(pitches_y[at])))
    return sorted(seeds, reverse=True)


def _starts(strips: int, size: int) -> NDArray[np.int64]:
    last = strips * _STRIP - size
    return np.append(np.arange(0, last, size // 2 // _STRIP * _STRIP), last)


def _repeats(profiles: Floats, lags: NDArray[np.int64]) -> tuple[Floats, NDArray[np.int64]]:
    """How well each profile repeats (0 to 1), and after how many pixels, by autocorrelation."""
    size = profiles.shape[1]
    frequencies = np.fft.rfftfreq(2 * size)
    power = np.abs(np.fft.rfft(profiles - profiles.mean(axis=1, keepdims=True), 2 * size)) ** 2
    # A little blur forgives a fractional pitch. Slow changes, such as a board's end, are not repeats.
    power *= np.exp(-((frequencies / 0.25) ** 2)) * (frequencies > 0.7 / lags[-1])
    match = np.fft.irfft(power)[:, :size]
    match /= match[:, :1] + 25 * size  # The constant keeps faint noise from looking perfect.
    scores = (
        match[:, lags] + np.minimum(match[:, lags], match[:, 2 * lags[:, None] + (-1, 0, 1)].max(2))
    ) / 2
    peaks = (match[:, lags] >= match[:, lags - 1]) & (match[:, lags] >= match[:, lags + 1])
    scores *= peaks
    first = (scores >= 0.8 * scores.max(axis=1, keepdims=True)).argmax(axis=1)
    return scores[np.arange(len(scores)), first], lags[first]


def fit_ruling(edges: Gray, box: Box, pitch: float) -> Ruling:
    """The upright lines, about `pitch` apart, that best fit the edges in a box."""
    left, top = max(box.left, 0), max(box.top, 0)
    profile = edges[top // _STRIP : box.bottom // _STRIP, left : box.right].mean(axis=0) / 255
    places = left + np.arange(len(profile))
    harmonics = np.arange(1, min(pitch / 2.5, 12))
    for reach in (1, 0.1):
        pitches = pitch + reach * np.linspace(-1, 1, 31) * min(1, 8 * pitch / len(profile))
        waves = np.exp(-2j * np.pi * places / pitches[:, None])
        power, wave = np.zeros(len(pitches)), waves
        for _ in harmonics:
            power += np.abs(wave @ (profile - profile.mean())) ** 2
            wave = wave * waves
        pitch = float(pitches[power.argmax()])
    # Bevels and gaps put several edges round a cell's border, so the line is the middle of their cluster.
    # Squaring favours edges that run the box's whole height over the strokes of digits.
    origins = np.linspace(0, pitch, 64, endpoint=False)
    offsets = (places - origins[:, None] + pitch / 2) % pitch - pitch / 2
    weights = (1 - (offsets / (0.3 * pitch)) ** 2).clip(0) @ profile**2
    return Ruling(float(origins[weights.argmax()]), pitch)


def refit_ruling(edges: Gray, box: Box, rough: Ruling) -> Ruling:
    """A ruling made exact over a box, without slipping from the cells' borders to their middles."""
    ruling = fit_ruling(edges, box, rough.pitch)
    middle = box.middle[0]
    slip = (middle - ruling.origin) / ruling.pitch - (middle - rough.origin) / rough.pitch
    return ruling.shifted(round(2 * slip) % 2 / 2)
