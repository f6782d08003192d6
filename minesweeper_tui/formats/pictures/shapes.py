"""Say what the ink of a cell looks like, with a small network that scripts/train_shapes.py makes."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from .ink import FAINTEST, Floats, Ink

BLANK, FLAG, QUESTION, MINE, OTHER = 0, 9, 10, 11, 12
"""The kinds of shape, beside the digits 1 to 8, which are their own numbers."""
KINDS = 13


def shape_chances(ink: Ink) -> Floats:
    """For each cell, the chance of each kind."""
    chances = activations(features(ink), _layers())[-1]
    chances[ink.contrast < FAINTEST] = np.eye(KINDS)[BLANK]
    digits = chances[:, 1:9].max(axis=1) > 0.9
    if digits.any():
        # What is much fainter than the digits, and no clear shape, is the gloss or grain of a tile.
        # Gloss can pass for a flag once or twice, so very faint flags count only if there are several.
        strength = ink.contrast / np.median(ink.contrast[digits])
        flags = chances[:, FLAG] > 0.9
        if np.count_nonzero(flags & (strength < 0.3)) < 3:
            flags &= strength > 0.3
        clear = digits | flags | (chances[:, BLANK] > 0.9)
        faint = (strength < 0.4) & ~clear
        chances[faint] = 0.08 * chances[faint] + 0.92 * np.eye(KINDS)[BLANK]
    return chances


def features(ink: Ink) -> Floats:
    shape = ink.shape.reshape(len(ink.shape), -1)
    return np.column_stack([shape - 0.4, (ink.box - 0.5) * 6, np.log1p(ink.contrast) - 4, ink.two_tone * 5])


def activations(inputs: Floats, layers: Sequence[Floats]) -> list[Floats]:
    """The inputs, then the output of each layer. A layer's last row is its bias."""
    found = [inputs]
    for layer in layers[:-1]:
        found.append(np.maximum(found[-1] @ layer[:-1] + layer[-1], 0))
    scores = found[-1] @ layers[-1][:-1] + layers[-1][-1]
    odds = np.exp((scores - scores.max(axis=1, keepdims=True)).clip(-30, 0))
    return [*found, odds / odds.sum(axis=1, keepdims=True)]


@cache
def _layers() -> list[Floats]:
    with (files(__package__) / "shapes.npz").open("rb") as file, np.load(file) as arrays:
        return [arrays[name].astype(np.float32) for name in arrays.files]
