"""What `scores` prints."""

import csv
import json
import sys
from collections.abc import Callable
from contextlib import suppress

import click
from rich import box
from rich.console import Console
from rich.table import Table

from ...formats.decoding import printable
from ...insights.facts import VERSION, GameFacts
from ...insights.library import facts_for
from ...play.clock import format_time
from ...play.daily import today
from ...play.score_text import GAME_HEADINGS, game_row
from ...play.stored import restore
from ...store.database import Database
from ...store.errors import StoreError
from ...store.games import GameError, Games
from ...store.listing import Listing
from ...store.records import tables, wins_in
from ...store.scores import Damaged, Entry, Scores
from ...worker.parallel import core_count
from ..output import progress

_COLUMNS: dict[str, Callable[[Entry, GameFacts | None], object]] = {
    "id": lambda game, _: game.id,
    "finished_at": lambda game, _: game.when.isoformat(timespec="milliseconds"),
    "rows": lambda game, _: game.options.grid.rows,
    "cols": lambda game, _: game.options.grid.cols,
    "mines": lambda game, _: game.options.mines,
    "won": lambda game, _: game.won,
    "ranked": lambda game, _: game.ranked,
    "time_ms": lambda game, _: game.time_ms,
    "bbbv": lambda game, _: game.bbbv,
    "solved_bbbv": lambda game, _: game.solved_bbbv,
    "first_click": lambda game, _: game.options.first_click,
    "no_guess": lambda game, _: game.options.no_guess,
    "safe_edges": lambda game, _: game.options.safe_edges,
    "flood": lambda game, _: game.options.flood,
    "daily": lambda game, _: game.daily and str(game.daily),
    "clicks": lambda _, facts: facts and facts.clicks,
    "efficiency": lambda game, facts: facts and (share := game.efficiency(facts.clicks)) and round(share, 4),
    "cause": lambda _, facts: facts and facts.cause,
    "luck": lambda game, _: game.options.luck,
    "logic": lambda game, _: game.options.logic,
    "player": lambda game, _: game.player,
    "mode": lambda game, _: game.mode,
}
_LATEST = 15
_FORMULA_SIGNS = ("=", "+", "-", "@")


def as_json(database: Database, imported: bool) -> None:
    lines = ",\n".join(map(json.dumps, _finished(database, imported)))
    click.echo(f"[\n{lines}\n]" if lines else "[]")


def as_csv(database: Database, imported: bool) -> None:
    rows = [list(map(_csv_cell, row.values())) for row in _finished(database, imported)]
    csv.writer(sys.stdout, lineterminator="\n").writerows([_COLUMNS, *rows])
    sys.stdout.flush()


def _csv_cell(value: object) -> object:
    """A spreadsheet would run a player's name that began like a formula."""
    if isinstance(value, str):
        return printable(f"'{value}" if value.startswith(_FORMULA_SIGNS) else value)
    return json.dumps(value) if isinstance(value, bool) else value


def as_tables(database: Database, imported: bool) -> None:
    (_imported_tables if imported else _own_tables)(database)


def _imported_tables(database: Database) -> None:
    records = _table("Imported records", "Game", "Player", "Won", "Best time")
    for table in tables(database):
        if table.imported and (wins := wins_in(database, table, VERSION)):
            best = format_time(min(win.time_ms for win in wins))
            records.add_row(table.title, printable(table.player), str(len(wins)), best)
    games = _table("Latest imported games", *GAME_HEADINGS, "Player")
    for entry in Scores(database).latest(_LATEST, imported=True):
        games.add_row(*game_row(entry), printable(entry.player or "") if isinstance(entry, Entry) else "")
    console = Console(markup=False, highlight=False, emoji=False)
    if records.row_count:
        console.print(records)
    console.print(
        games if games.row_count else "No imported games. Add some with: minesweeper-tui import PATH"
    )


def _own_tables(database: Database) -> None:
    scores = Scores(database)
    games = _table("Latest games", *GAME_HEADINGS)
    for entry in scores.latest(_LATEST):
        games.add_row(*game_row(entry))
    records = _table("Ranked games", "Game", "Played", "Won", "Rate", "Streak", "Best streak", "Best time")
    for each in map(scores.standing, scores.kinds()):
        if not each.played:  # Damaged, or deleted just now in another window.
            continue
        best = format_time(each.best[0].time_ms) if each.best else ""
        counts = (each.played, each.won, f"{each.won / each.played:.0%}", each.streak, each.best_streak)
        records.add_row(each.title, *map(str, counts), best)
    streak = scores.daily_streak(today())
    console = Console(markup=False, highlight=False)
    if records.row_count:
        console.print(records)
    if streak:
        console.print(f"Daily streak: {streak}\n")
    if games.row_count:
        console.print(games)
    elif Listing(database).count_imported():
        console.print("No games of your own yet. For imported ones: minesweeper-tui scores --imported")
    else:
        console.print("No games yet.")


def _table(title: str, *headings: str) -> Table:
    table = Table(
        title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD, padding=(0, 1, 0, 0)
    )
    for heading in headings:
        table.add_column(
            heading,
            justify="left" if heading in ("Game", "When", "Result", "Player") else "right",
            overflow="fold",
        )
    return table


def _finished(database: Database, imported: bool) -> list[dict[str, object]]:
    games = Games(database)
    for game in games.without_figures():  # Huge boards, left before their 3BV had been worked out.
        with suppress(GameError, StoreError):
            attempt = restore(games.load(game))
            if attempt.result:
                figures = attempt.result_figures()
                games.add_figures(game, figures.bbbv, figures.solved_bbbv)
    entries = []
    for each in Scores(database).finished(imported):
        if isinstance(each, Damaged):
            click.echo(f"Game {each.id} is damaged, and is left out.", err=True)
        else:
            entries.append(each)
    ids = [each.id for each in entries]
    with progress("Judging", len(ids)) as show:
        facts = facts_for(
            database, ids, lambda done, total: show(len(ids) - total + done), processes=core_count()
        )
    return [{key: value(game, facts.get(game.id)) for key, value in _COLUMNS.items()} for game in entries]
