"""When a replay was played, as Unix time. A date that makes no sense is None, and the replay still reads."""

import re
from contextlib import suppress
from datetime import UTC, datetime

EARLIEST, LATEST = 365 * 86_400 + 86_400, 32_000_000_000
"""From 1971, as an unset clock reads 1970, until nearly 3000."""
_DAY_FIRST = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})[. ](\d{1,2}):(\d{1,2}):(\d{1,2})", re.ASCII)


def from_number(number: float) -> float | None:
    """Programs count in seconds, milliseconds or microseconds, and only one gives a likely year."""
    return next((number / unit for unit in (1, 1e3, 1e6) if EARLIEST <= number / unit <= LATEST), None)


def to_text(unix_time: float) -> str:
    return datetime.fromtimestamp(unix_time, UTC).isoformat(timespec="milliseconds")


def from_text(text: str) -> float | None:
    """Arbiter's form, ISO 8601 or a number. A time with no zone is taken as local."""
    with suppress(ValueError, OverflowError, OSError):
        if text.isdigit():
            return from_number(int(text))
        if found := _DAY_FIRST.search(text):
            day, month, year, hour, minute, second = map(int, found.groups())
            when = datetime(year, month, day, hour, minute, second).timestamp()
        else:
            when = datetime.fromisoformat(text).timestamp()
        return when if EARLIEST <= when <= LATEST else None
    return None
