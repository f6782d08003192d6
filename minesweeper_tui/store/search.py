"""The words typed into a search of the games, as an SQL condition."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

PLAYED_AT = "coalesce(finished_at, started_at)"
_DAY = f"date({PLAYED_AT}, 'localtime')"
_RESULTS = {
    "won": "won",
    "wins": "won",
    "lost": "NOT won",
    "losses": "NOT won",
    "unfinished": "NOT over",
    "begun": "won ISNULL",
    "imported": "imported",
    "practice": "NOT imported AND NOT coalesce(ranked, born_ranked AND NOT helped)",
}
_DAYS_AGO = {"today": 0, "yesterday": 1}


def matching(search: str, kinds: Mapping[str, str], players: Sequence[str]) -> tuple[str, list[str]]:
    """The condition and its parameters. Each word must fit the player, the kind, the result or the date.

    `kinds` has the title of each kind. Names are compared here, since SQLite knows the case of ASCII alone.
    """
    conditions, values = ["1"], []
    for word in search.casefold().split():
        choices = [sql for name, sql in _RESULTS.items() if name.startswith(word)]
        for column, found in (
            ("kind", [kind for kind, title in kinds.items() if word in title.casefold()]),
            ("player", [name for name in players if word in name.casefold()]),
        ):
            choices.append(f"{column} IN ({', '.join('?' * len(found))})")
            values += found
        for pattern in _day_patterns(word):
            choices.append(f"{_DAY} LIKE ?")
            values.append(pattern)
        conditions.append(f"({' OR '.join(choices)})")
    return " AND ".join(conditions), values


def _day_patterns(word: str) -> Iterator[str]:
    """For LIKE on an ISO date: the word may be the start of one, a day of the month, or a month's name."""
    if re.fullmatch("[0-9]{3,4}(-[0-9]{0,2}){0,2}", word):
        yield f"{word}%"
    elif re.fullmatch("[0-9]{1,2}", word):
        yield f"%-{int(word):02}"
    elif len(word) >= 3:
        for month in range(1, 13):
            if f"{date(2000, month, 1):%B}".casefold().startswith(word):
                yield f"%-{month:02}-%"
        for name, days in _DAYS_AGO.items():
            if name.startswith(word):
                yield str(date.today() - timedelta(days))
