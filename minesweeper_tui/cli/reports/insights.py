"""What `insights` prints."""

import json
from collections.abc import Iterable, Iterator, Sequence

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...engine.words import plural
from ...formats.decoding import printable
from ...insights.findings import Comparison, Findings, Scope, TimePart, TimeRow, owner_label
from ...review.clicks.extra_kinds import ExtraKind
from ...solver.rules.levels import Level
from ...store.players import Player

_PLAYERS_NAMED = 10


def as_json(findings: Findings) -> None:
    def timing(row: TimeRow) -> dict[str, int]:
        return {"moves": row.moves, "median_ms": row.median_ms, "total_ms": row.total_ms}

    scope, advice, luck = findings.scope, findings.advice, findings.luck
    clicks, trend = findings.clicks, findings.trends.extra_clicks
    report = {
        "rows": scope.rows,
        "cols": scope.cols,
        "mines": scope.mines,
        "games": findings.games,
        "wins": findings.wins,
        "helped": findings.helped,
        "losses": {cause: row.games for cause, row in findings.losses.items()},
        "missed": {pattern: row.games for pattern, row in findings.missed.items()},
        "levels": {level: timing(row) for level, row in findings.levels.items()},
        "patterns": {pattern: timing(row) for pattern, row in findings.patterns.items()},
        "wasted_clicks": clicks.count(ExtraKind.WASTED),
        "needless_flags": clicks.count(ExtraKind.UNUSED_FLAG),
        "extra_clicks": {
            "kinds": {kind: row.clicks for kind, row in clicks.kinds.items()},
            "habit": clicks.habit,
            "flags_would_save": clicks.flags_would_save and clicks.flags_would_save.clicks,
            "trend": [round(point.value) for point in trend.points],
        },
        "luck": {"guesses": luck.guesses, "survived": luck.survived, "expected": round(luck.expected, 3)},
        "guessing": {
            **{grade.value: count for grade, count in findings.guessing.counts.items()},
            "exact": findings.guessing.exact,
            "given_away": round(findings.guessing.given_away, 4),
        },
        "time": {
            f"{part}_ms": round(1000 * findings.parts[part].seconds_a_game) if findings.parts else 0
            for part in TimePart
        },
        "reading_ms": {name: round(1000 * row.seconds_a_game) for name, row in findings.patterns.items()},
        "time_trend": {
            f"{part}_ms": [round(1000 * point.value) for point in row.trend.points]
            for part, row in findings.parts.items()
        },
        "route": {
            _key(row.label): {"count": round(row.count_a_game, 1), "ms": round(1000 * row.seconds_a_game)}
            for row in findings.route
        },
        "best_wins": _comparison_json(findings.best_wins),
        "flagging": _comparison_json(findings.flagging),
        "advice": advice
        and {
            "topic": advice.topic,
            "level": advice.level,
            "pattern": advice.pattern,
            "text": advice.text,
            "seconds": advice.seconds and round(advice.seconds, 1),
        },
        "player": scope.player,
    }
    click.echo(json.dumps(report))


def _key(label: str) -> str:
    return label.lower().replace(" ", "_").replace("-", "_")


def _comparison_json(comparison: Comparison | None) -> dict[str, dict[str, float]] | None:
    if comparison is None:
        return None
    groups = {}
    for is_second, (heading, games) in enumerate(zip(comparison.headings, comparison.games, strict=True)):
        figures: dict[str, float] = {"wins": len(games)}
        for each in comparison.figures:
            value = each.second if is_second else each.first
            figures |= {f"{each.key}_ms": round(1000 * value)} if each.unit else {each.key: round(value, 2)}
        groups[_key(heading)] = figures
    return groups


def without_games(scope: Scope, size_was_chosen: bool, imported: Sequence[Player]) -> None:
    games = f"{scope.title} games" if size_was_chosen else "games"
    others = [each for each in imported if scope.player is not None or not each.is_you]
    if scope.player is not None:
        click.echo(printable(f"No finished, unhelped {games} by {owner_label(scope.player)}."))
    else:
        click.echo(f"No {games} of yours yet." if others else f"No {games} yet.")
    if others:
        names = ", ".join(f'"{each.name}" ({each.games:,})' for each in others[:_PLAYERS_NAMED])
        click.echo(printable(f"Imported players: {names}{', ...' if others[_PLAYERS_NAMED:] else '.'}"))
        click.echo("To see one: minesweeper-tui insights --player NAME")
        click.echo("If one is you: minesweeper-tui import FOLDER --own --player NAME")
        return
    click.echo("Finish a few without help to see why you lose, where your time goes and what to practise.")
    click.echo("To bring in replays from another program: minesweeper-tui import FOLDER --own")


def as_tables(findings: Findings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    title = f"{findings.scope.title}: {plural(findings.games, 'game')}, {findings.wins:,} won"
    if findings.scope.player is not None:
        title = printable(f"{owner_label(findings.scope.player)}, {title}")
    console.print(title, style="bold")
    if findings.helped:
        console.print(f"Counted only up to the first help: {plural(findings.helped, 'game')}.")
    if apart := findings.under_other_rules:
        console.print(f"Left out of the trend, as played under other rules: {plural(apart, 'game')}.")
    console.print()
    if advice := findings.advice:
        console.print(Text.assemble((advice.headline, "bold"), f" {advice.evidence} {advice.worth}"))
        if advice.drill:
            console.print(f"To practise: minesweeper-tui train --pattern {advice.drill}")
    else:
        console.print(findings.lacking)
    for table in _tables(findings):
        if table.row_count:
            console.print()
            console.print(table)
    for comparison in filter(None, (findings.best_wins, findings.flagging)):
        console.print()
        headings = (comparison.title, *comparison.headings, "Gap")
        console.print(_table(headings, (figure.cells for figure in comparison.figures)))
        console.print(comparison.summary)
    for remark in _click_remarks(findings):
        console.print(f"\n{remark}")
    if (tally := findings.guessing).exact:
        console.print(
            f"\nWinning chance given away: {tally.given_away_a_game:.1%} a game, "
            f"in the {plural(tally.exact, 'forced guess')} with exact chances."
        )
    if (luck := findings.luck).guesses:
        survived = (
            f"{findings.scope.you} survived {luck.survived:,} of {plural(luck.guesses, 'forced guess')}"
        )
        console.print(f"\nLuck: {survived}, where the odds gave {luck.expected:.1f}.")


def _tables(findings: Findings) -> Iterator[Table]:
    yield _table(("Trend", "Lately", "Average of", "Change"), _trend_rows(findings))
    yield _table(
        (f"Why {findings.scope.you} lost", "Games", "Share"),
        ((row.label, f"{row.games:,}", f"{row.games / findings.lost:.0%}") for row in findings.reasons),
    )
    tally = findings.guessing
    yield _table(
        ("Forced guesses", "Count", "Share"),
        (
            (grade.capitalize(), f"{count:,}", f"{count / tally.guesses:.0%}")
            for grade, count in tally.counts.items()
            if count
        ),
    )
    a_game = ["A whole game"] if findings.scaled else []
    span = "A whole game" if findings.scaled else "So far"
    yield _table(("Where the time goes", span, "Share", "Change"), _part_rows(findings))
    yield _table(
        ("Travel", "Count", span),
        ((row.label, f"{row.count_a_game:,.1f}", f"{row.seconds_a_game:.1f} s") for row in findings.route),
    )
    timing = ("Moves", "Each", "In all", *a_game)
    yield _table(("Reading by level", *timing), _time_rows(findings.levels.values()))
    pairs = [row for pattern, row in findings.patterns.items() if pattern.level is Level.PAIR]
    yield _table(("Pairs by pattern", *timing), _time_rows(pairs))
    yield _table(
        ("Extra clicks", "Count", "Share", *a_game),
        (
            (row.label, f"{row.clicks:,}", f"{row.share:.0%}", f"{row.seconds_a_game:.1f} s")
            for row in findings.clicks.kinds.values()
        ),
    )


def _click_remarks(findings: Findings) -> Iterator[str]:
    clicks, scope = findings.clicks, findings.scope
    if clicks.habit and not (findings.advice and findings.advice.habit is clicks.habit):
        yield (
            f"Costliest habit: {clicks.kinds[clicks.habit].label.lower()}.\n"
            "To practise: minesweeper-tui train --pattern clicks"
        )
    if (row := clicks.flags_would_save) and row.clicks:
        saved = f"{row.clicks_a_game:,.1f} clicks a game" if findings.scaled else plural(row.clicks, "click")
        yield f"{scope.your.capitalize()} clicks are compared with no-flag play. Flags would save {saved}."


def _trend_rows(findings: Findings) -> Iterator[Sequence[str]]:
    trends = findings.trends
    for label, trend, form, unit, noun in (
        ("Time", trends.seconds, ".1f", " s", "win"),
        ("3BV/s", trends.bbbv_per_second, ".2f", "", "win"),
        ("Efficiency", trends.efficiency, ".0%", "", "win"),
        ("Extra clicks", trends.extra_clicks, ".1f", "", "win"),
        ("Win rate", trends.win_rate, ".0%", "", "game"),
    ):
        if trend.points:
            change = "" if trend.change is None else f"{trend.change:+z{form}}{unit}"
            yield (
                label,
                f"{trend.latest:{form}}{unit}",
                plural(len(trend.points[-trend.window :]), noun),
                change,
            )


def _part_rows(findings: Findings) -> Iterator[Sequence[str]]:
    for row in findings.parts.values():
        change = "" if row.trend.change is None else f"{row.trend.change:+z.1f} s"
        yield row.label, f"{row.seconds_a_game:.1f} s", f"{row.share:.0%}", change


def _time_rows(rows: Iterable[TimeRow]) -> Iterator[Sequence[str]]:
    for row in rows:
        if row.moves:
            each, total = f"{row.each_ms / 1000:.2f} s", f"{row.reading_ms / 1000:,.1f} s"
            yield row.label, f"{row.moves:,}", each, total, f"{row.seconds_a_game:.1f} s"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    """A column with no heading is left out."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for at, heading in enumerate(headings):
        table.add_column(heading, justify="right" if at else "left", overflow="fold")
    for row in rows:
        table.add_row(*row[: len(headings)])
    return table
