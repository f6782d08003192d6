"""One board a day, the same for everyone."""

from datetime import UTC, date, datetime

from ..deal import deal
from ..deal.options import LEVELS, Options
from .setup import Setup

OPTIONS = Options(*LEVELS["intermediate"], no_guess=True)
START = (8, 8)


def today() -> date:
    return datetime.now(UTC).date()


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def daily_setup(day: date) -> Setup:
    seed = seed_of(day)
    return Setup(OPTIONS, seed=seed, layout=deal(OPTIONS, seed, START), start=START, daily=day)
