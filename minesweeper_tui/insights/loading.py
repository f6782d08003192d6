"""From the store to findings."""

from collections.abc import Callable

from ..store.database import Database
from ..store.finished import latest_of_size, sizes_played
from ..store.players import players
from .findings import Findings, Scope
from .library import facts_for
from .sample import JudgedGame, Sample


def default_player(database: Database) -> str | None:
    """Whose insights to show unasked: yours (None), unless all the finished games are one other player's."""
    imported = players(database)
    return imported[0].name if len(imported) == 1 and not sizes_played(database) else None


def scopes(database: Database, player: str | None = None) -> list[Scope]:
    """The sizes that you or an imported player have played, most played first."""
    return [Scope(*size, player=player) for size in sizes_played(database, player)]


def findings_in(
    database: Database,
    scope: Scope,
    report: Callable[[tuple[int, int]], None] = lambda progress: None,
    processes: int = 1,
) -> Findings:
    """`report` is given how many games have been judged, and how many need it."""
    # A screen imports this module only to name the job.
    from .summary import summarise

    entries = latest_of_size(database, scope.size, scope.last, scope.player)
    facts = facts_for(
        database,
        [each.id for each in entries],
        lambda done, total: report((done, total)),
        processes=processes,
        thorough=True,
    )
    return summarise(
        scope, Sample([JudgedGame(each, facts[each.id]) for each in entries if each.id in facts])
    )
