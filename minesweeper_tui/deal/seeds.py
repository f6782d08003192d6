"""The numbers that boards are dealt from."""

from random import SystemRandom

from ..engine.errors import ImpossibleBoardError
from ..engine.grid import is_whole

MAX_SEED = 2**63 - 1


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return SystemRandom().randint(0, MAX_SEED)
    if not is_whole(seed) or not 0 <= seed <= MAX_SEED:
        raise ImpossibleBoardError(f"A seed is a whole number from 0 to {MAX_SEED}, not {seed!r}.")
    return seed
