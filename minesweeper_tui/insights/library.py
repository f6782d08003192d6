"""The facts of stored games: from the cache, or else judged now and cached.

What judges is imported when first needed, as a page of cached games should not wait for the solver.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from ..engine.replay import Mode, Replay
from ..solver.limits import Checkpoint, never_cancel
from ..store.database import Database, open_read_only
from ..store.errors import StoreError
from ..store.facts import FactsCache, FactsRow
from ..store.games import GameError, Games, StoredGame
from .facts import VERSION, GameFacts

_BATCH = 10
"""The games in one transaction, which is over before a key in another window would notice."""
_WORTH_PROCESSES = 40
_parsed = lru_cache(maxsize=256)(GameFacts.from_json)
"""Parsing is half of what Insights costs, and the next visit has nearly the same games."""


def cached_facts(database: Database, games: Sequence[int]) -> dict[int, GameFacts]:
    """The facts that the cache has of these games. A damaged row counts as missing."""
    found = {}
    for game, text in FactsCache(database, VERSION).read(games).items():
        with suppress(ValueError, TypeError, KeyError):
            found[game] = _parsed(text)
    return found


def facts_for(
    database: Database,
    games: Sequence[int],
    progress: Callable[[int, int], None] = lambda done, total: None,
    checkpoint: Checkpoint = never_cancel,
    processes: int = 1,
    thorough: bool = False,
) -> dict[int, GameFacts]:
    """The facts of each game that is finished and can be read. `progress` counts the games judged now.

    With `thorough`, a game that has only its quick facts is judged again.
    """
    found = {
        game: facts for game, facts in cached_facts(database, games).items() if not (thorough and facts.quick)
    }
    return found | dict(
        judge(database, [game for game in games if game not in found], progress, checkpoint, processes)
    )


def judge(
    database: Database,
    games: Sequence[int],
    progress: Callable[[int, int], None] = lambda done, total: None,
    checkpoint: Checkpoint = never_cancel,
    processes: int = 1,
    quick: bool = False,
) -> Iterator[tuple[int, GameFacts]]:
    """Judge games and cache them as it goes. If the store cannot take them, they are still given."""
    batches = [games[at : at + _BATCH] for at in range(0, len(games), _BATCH)]
    if len(batches) > 1:
        progress(0, len(games))
    if processes > 1 and len(games) >= _WORTH_PROCESSES:
        from ..worker.parallel import map_in_order

        results = map_in_order(partial(_judge_from_file, database.path, quick), batches, processes)
    else:
        results = (_judge_batch(database, batch, checkpoint, quick) for batch in batches)
    for number, judged in enumerate(results, 1):
        with suppress(StoreError):
            FactsCache(database, VERSION).write([row_for(game, facts) for game, facts in judged])
        progress(min(number * _BATCH, len(games)), len(games))
        yield from judged


def unjudged(database: Database) -> list[int]:
    return FactsCache(database, VERSION).unjudged()


def row_for(game: int, facts: GameFacts) -> FactsRow:
    fatal = facts.fatal_guess
    cause, missed = facts.cause and facts.cause.value, fatal.missed.value if fatal and fatal.missed else None
    return FactsRow(game, VERSION, facts.clicks, facts.flags, cause, missed, facts.to_json())


def _first_replay(stored: StoredGame) -> Replay | None:
    """A game up to its first ending; None if it has had none."""
    from ..play.stored import restore

    attempt = restore(stored)
    replay, ending = attempt.replay(), attempt.first_ending
    return replace(replay, record=replay.record[: ending.moves]) if replay and ending else None


def _judge_from_file(path: Path, quick: bool, games: Sequence[int]) -> list[tuple[int, GameFacts]]:
    with open_read_only(path) as database:
        return _judge_batch(database, games, never_cancel, quick)


def _judge_batch(
    database: Database, games: Sequence[int], checkpoint: Checkpoint, quick: bool
) -> list[tuple[int, GameFacts]]:
    from .judging import facts_of

    judged = []
    for game in games:
        with suppress(GameError):
            stored = Games(database).load(game)
            if replay := _first_replay(stored):
                # A race keeps `help_from` for help taken in it, but a known layout is help from the start.
                help_from = 0 if stored.ghost and stored.mode is Mode.UPK else stored.help_from
                judged.append((game, facts_of(replay, help_from, checkpoint, quick)))
    return judged
