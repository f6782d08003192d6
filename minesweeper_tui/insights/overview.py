"""Jobs for the Insights page: the findings with the sizes to choose from, and the moves behind a row."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..collector import collector_paused
from ..store.database import Database
from ..store.finished import latest_of_size, sizes_played
from ..store.players import Player, players
from ..store.scores import Entry
from .facts import GameFacts, GuessedMove, LostClicks, ProvenMove
from .findings import Findings, Scope
from .library import facts_for
from .loading import default_player, findings_in

Size = tuple[int, int, int]
"""Rows, columns and mines."""
Place = tuple[int, int | None]
"""A game, and a turn of it unless the whole game is meant."""


class Overview(NamedTuple):
    sizes: Sequence[Size] = ()
    """Most played first."""
    findings: Findings | None = None
    players: Sequence[Player] = ()
    """Everyone with an imported game."""
    player: str | None = None
    """Whose games these are; None for yours."""


class Example(NamedTuple):
    """A game or a move behind a finding."""

    game: Entry
    clicks: int
    turn: int | None
    move: ProvenMove | GuessedMove | None
    extras: Sequence[LostClicks]
    """The clicks that could have been saved at that turn."""


def load_overview(
    path: Path, player: str | None, size: Size | None, last: int, report: Callable[[tuple[int, int]], None]
) -> Overview:
    """The findings for `player` and `size`; without such games, for the default player and usual size."""
    with collector_paused(), closing(Database(path)) as database:
        imported = players(database)
        if player not in [each.name for each in imported]:
            player = default_player(database)
        sizes = sizes_played(database, player)
        if not sizes:
            return Overview(players=imported, player=player)
        scope = Scope(*(size if size and size in sizes else sizes[0]), last, player)
        return Overview(sizes, findings_in(database, scope, report), imported, player)


def load_examples(
    path: Path, scope: Scope, places: Sequence[Place], report: Callable[[object], None]
) -> list[Example]:
    """The examples at these places, leaving out any game that has since been deleted."""
    with closing(Database(path)) as database:
        entries = {each.id: each for each in latest_of_size(database, scope.size, scope.last, scope.player)}
        games = list(entries.keys() & {game for game, _ in places})
        facts = facts_for(database, games, lambda done, total: report((done, total)))
    return [_example(entries[game], facts[game], turn) for game, turn in places if game in facts]


def _example(entry: Entry, facts: GameFacts, turn: int | None) -> Example:
    moves: list[ProvenMove | GuessedMove] = [*facts.guesses, *facts.proven]
    move = next((each for each in moves if each.turn == turn), None)
    return Example(entry, facts.clicks, turn, move, [each for each in facts.extras if each.turn == turn])
