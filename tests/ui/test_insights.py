"""The Insights page, and its charts."""

import shutil
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest
from textual.screen import Screen

from minesweeper_tui.insights.findings import Advice, AdviceTopic, ComparedFigure, Comparison, Scope, TimePart
from minesweeper_tui.play.autosave import Autosave
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.review.clicks.extra import ExtraKind
from minesweeper_tui.solver.rules.levels import Pattern
from minesweeper_tui.store.database import Database
from minesweeper_tui.training.puzzles.puzzle import Topic
from minesweeper_tui.ui.look.look import Look
from minesweeper_tui.ui.widgets.chart import Chart, Point, Series
from tests.insights import simulated
from tests.insights.simulated import load_findings
from tests.store.playing import OPTIONS, lose, sit, win
from tests.ui.player import playing
from tests.ui.test_own_names import QUESTION, add_imported

BEGINNER = Scope(simulated.BEGINNER.grid.rows, simulated.BEGINNER.grid.cols, simulated.BEGINNER.mines)


def series(*values, dots=True, line=True):
    points = [
        Point(f"day {at}", each if dots else None, each if line else None) for at, each in enumerate(values)
    ]
    return Series(points, " s")


@asynccontextmanager
async def charting(size):
    """Gives a function from a series to the lines of its chart."""
    async with playing(Setup(OPTIONS), size) as player:
        chart = Chart()
        await player.app.push_screen(Screen())
        await player.app.screen.mount(chart)
        await player.pilot.pause()

        def lines(shown):
            chart.show(shown)
            return chart.render().plain.split("\n")

        yield lines


@pytest.mark.parametrize("size", [(24, 8), (74, 11), (194, 33)])
async def test_a_chart_fills_its_room_with_distinct_ticks_that_span_the_values(size):
    async with charting(size) as chart:
        for values in [(7,), (0,), (3, 3, 3), (0, 0), (0.011, 0.012), (1, 90_000), (5, 9, 2)]:
            lines = chart(series(*values))
            assert (*{len(line) for line in lines}, len(lines)) == size
            ticks = [float(line.split(" s")[0].replace(",", "")) for line in lines if "┤" in line]
            assert ticks == sorted(set(ticks), reverse=True)
            assert ticks[-1] <= min(values) <= max(values) <= ticks[0]
            assert any("⠀" < mark <= "⣿" or mark == "●" for mark in "".join(lines))


async def test_a_value_is_drawn_on_the_row_of_its_tick_and_above_its_label():
    async with charting((75, 11)) as chart:
        *rows, axis, labels = chart(series(10, 30, 50, line=False))
    drawn = {row.split()[0]: row.index("•") for row in rows if "•" in row}
    assert list(drawn) == ["50", "30", "10"]
    assert sorted(drawn.values()) == [at for at, mark in enumerate(axis) if mark == "┬"]
    assert " ".join(labels.split()) == "day 0 day 1 day 2"


async def test_the_line_meets_a_tick_in_the_middle_of_its_row():
    async with charting((75, 11)) as chart:
        lines = chart(series(10, 10, 50, 50, dots=False))
    rows = {line.split()[0]: line.partition("┤")[2].strip() for line in lines}
    assert rows["10"][0] in "⠒⠤" and rows["50"][-1] in "⠒⠤"


def chosen_row(player):
    """The label of the row with the cursor, if it is on the screen."""
    table = player.app.focused
    if not hasattr(table, "breakdown"):
        return None
    label = table.breakdown.rows[table.cursor_row].label
    return label if label.strip()[:5] in player.text else None


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "games.db"
    player = simulated.Player(wastes=0.5, guesses_at={Pattern.ONE_ONE: 0.8})
    simulated.fill(path, player, 40, simulated.BEGINNER)
    simulated.fill(path, player, 1, simulated.INTERMEDIATE)
    return path, load_findings(path, BEGINNER)


@pytest.fixture
def findings(played):
    return played[1]


@pytest.fixture
def opened(played, home):
    @asynccontextmanager
    async def open_page(size=(120, 36), look=None):
        home.mkdir(parents=True, exist_ok=True)
        shutil.copy(played[0], home / "games.db")
        with closing(Autosave(Database(home / "games.db"))) as autosave:
            async with playing(Setup(OPTIONS), size, look, autosave) as player:
                await player.press("i")
                await player.until("Practise next")
                yield player

    return open_page


async def test_the_page_shows_the_findings_and_a_loss_opens_its_review_at_that_move(opened, findings):
    async with opened() as player:
        assert findings.advice.headline in player.words and f"{findings.wins} of 40" in player.words
        row = findings.reasons[0]
        await player.until(row.label)
        await player.until(row.label)
        await player.click_text(row.label)
        await player.until(f"move {row.moments[0].turn + 1}")
        await player.press("down", "enter")
        await player.until(f"Move {row.moments[1].turn + 1} of")
        await player.press("escape")
        assert f"{row.games} moments" in player.words
        await player.press("escape")
        assert chosen_row(player) == row.label


async def test_tiles_choose_the_chart_and_the_header_chooses_the_games(opened):
    async with opened() as player:
        await player.press("down", "right")
        assert "3BV/s in wins" in player.words
        await player.click_text("Won")
        assert "Win rate" in player.words
        await player.press("-", "-", "-")
        await player.until("of 20")
        await player.click_text("Won")
        await player.until("20 games ─╯")
        await player.click_text("Beginner")
        await player.until("No advice yet")
        assert "Intermediate" in player.words and "last 20 games" in player.words


@pytest.mark.parametrize("size", [(80, 24), pytest.param((24, 8), marks=pytest.mark.slow)])
async def test_in_a_small_ascii_terminal_the_keys_reach_every_row(opened, findings, size):
    async with opened(size, Look(ascii_only=True)) as player:
        seen, chosen = "", set()
        for _ in range(40):
            await player.press("down")
            seen += player.text
            chosen.add(chosen_row(player))
        rows = (*findings.reasons, *findings.levels.values(), *findings.clicks.kinds.values())
        assert {row.label for row in rows} <= chosen
        assert not any("⠀" <= character <= "⣿" for character in seen)
        for _ in range(22):
            if chosen_row(player) != findings.clicks.flags_would_save.label:
                await player.press("up")
        await player.press("enter")
        await player.until(f"move {findings.clicks.flags_would_save.moments[0].turn + 1}")


async def test_with_no_games_it_says_what_will_appear_and_how_to_import(autosave):
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("i")
        await player.until("No finished games yet")
        await player.press("down", "enter", ">", "+", "pagedown")
        await player.until("minesweeper-tui import")


@pytest.mark.parametrize(("play", "shown"), [(win, "No game here was lost"), (lose, "your first win")])
async def test_one_game_is_judged_and_gives_no_advice(autosave, play, shown):
    with closing(sit(autosave.path)) as open_games:
        play(open_games)
    async with playing(Setup(OPTIONS), (120, 36), autosave=autosave) as player:
        await player.press("i")
        await player.until(shown)
        assert "No advice yet" in player.words


async def test_a_large_terminal_charts_every_trend_and_a_click_enlarges_one(opened):
    async with opened((200, 55)) as player:
        assert player.text.index("Winning times") < player.text.index("Win rate")
        await player.click_text("Win rate")
        assert player.text.index("Win rate") < player.text.index("Winning times")


async def test_enter_on_advice_that_names_a_pattern_trains_it(opened, findings):
    async with opened() as player:
        tab, advice = player.app.screen.pane, findings.advice._replace(pattern=Pattern.ONE_TWO)
        tab._take(tab._overview._replace(findings=findings._replace(advice=advice)))
        await player.press("r")
        await player.until("Enter trains it")
        await player.press("enter")
        await player.until("Open a cell that must be safe.")
        assert player.app.screen.question.puzzle.topic.pattern is Pattern.ONE_TWO


async def test_enter_on_advice_that_names_a_habit_trains_clicks(opened, findings):
    async with opened() as player:
        tab, advice = player.app.screen.pane, findings.advice._replace(pattern=None, habit=ExtraKind.WASTED)
        tab._take(tab._overview._replace(findings=findings._replace(advice=advice)))
        await player.press("r")
        await player.until("Enter trains it")
        await player.press("enter")
        await player.until("Fewest clicks")


@pytest.mark.parametrize(
    ("topic", "seconds", "drill"),
    [("guessing", None, "guess"), ("speed", 2.0, "sprint"), ("speed", None, None), ("flags", None, None)],
)
def test_advice_names_a_drill_that_exists(topic, seconds, drill):
    advice = Advice(AdviceTopic(topic), None, None, "", "", "", seconds=seconds)
    assert advice.drill == drill and drill in (None, *Topic)


async def test_imported_wins_have_no_win_rate_and_no_luck(autosave):
    add_imported(autosave.path, "Ann", "Ann")
    async with playing(Setup(OPTIONS), (120, 60), autosave=autosave) as player:
        await player.press("i")
        await player.until(QUESTION)
        await player.press("space", "enter")
        await player.until("Finish at least 3 more games")
        assert not any(word in player.words for word in ("Won", "Win rate", "uck", "survived"))


async def test_advice_on_travel_leads_to_the_time_view_and_to_a_sprint(opened, findings):
    async with opened((80, 24)) as player:
        tab = player.app.screen.pane
        advice = findings.advice._replace(topic=AdviceTopic.TRAVEL, pattern=None, habit=None)
        tab._take(tab._overview._replace(findings=findings._replace(advice=advice)))
        await player.press("r")
        await player.until("Enter trains it; v shows the moments")
        await player.press("v")
        await player.until(f"move {advice.moments[0].turn + 1}")
        await player.press("enter")
        await player.until("Review")
        assert player.app.screen.front.NAME == "Time"
        await player.press("escape", "escape", "enter")
        await player.until("Sprint")


async def test_the_split_is_shown_and_extra_clicks_open_the_clicks_view(opened, findings):
    async with opened((200, 70)) as player:
        await player.until("Where the time goes")
        for part in TimePart:
            await player.until(f"{findings.parts[part].seconds_a_game:.2f} s")
        row = next(iter(findings.clicks.kinds.values()))
        await player.until(row.label)
        await player.click_text(f"{row.label}  ")
        await player.until(f"move {row.moments[0].turn + 1}")
        assert (
            f"{next(iter(findings.clicks.kinds)).label} +" in player.words and "Proven by" not in player.words
        )
        await player.press("enter")
        await player.until("Review")
        assert player.app.screen.front.NAME == "Clicks"


async def test_a_comparison_shows_its_summary_and_figures_and_lists_its_games(opened, findings):
    games = [point.game for point in findings.trends.seconds.points]
    figure = ComparedFigure("seconds", "Winning time", 9.0, 12.5, ".1f", " s")
    compared = Comparison("Flags or none", ("flags", "none"), (games[:2], games[2:]), (figure,), "Flags win.")
    async with opened((80, 24)) as player:
        tab = player.app.screen.pane
        tab._take(tab._overview._replace(findings=findings._replace(flagging=compared)))
        await player.press("r")
        await player.until(lambda: tab._ready and tab._ready.findings.flagging is compared)
        await player.pilot.pause()
        for _ in range(40):
            if chosen_row(player) != figure.label:
                await player.press("down")
        await player.until("Winning time 9.0 s 12.5 s -3.5 s")
        assert "Flags win." in player.words
        await player.press("enter")
        await player.until("2 games")


async def test_a_list_takes_the_end_keys_and_the_key_that_reviews(opened, findings):
    async with opened() as player:
        row = findings.reasons[0]
        await player.until(row.label)
        await player.click_text(row.label)
        await player.until(f"{row.games} moments")
        await player.press("end", "v")
        await player.until(f"Move {row.moments[-1].turn + 1} of")


async def test_fewer_games_stops_at_the_fewest(opened):
    async with opened() as player:
        await player.press(*"-----")
        await player.until("last 20 games")


async def test_a_chart_claims_no_more_wins_than_there_are(autosave):
    simulated.fill(autosave.path, simulated.Player(), 4, simulated.BEGINNER)
    wins = len(load_findings(autosave.path, BEGINNER).trends.seconds.points)
    async with playing(Setup(OPTIONS), (120, 36), autosave=autosave) as player:
        await player.press("i")
        await player.until(f"average of {wins} wins")


async def test_games_and_insights_give_the_same_reason_for_a_loss(opened, findings):
    missed = next(row for row in findings.reasons if row.pattern is Pattern.ONE_ONE)
    async with opened((140, 55)) as player:
        await player.press("g")
        await player.until(lambda: player.idle)
        assert player.text.count(f" {missed.label.lower()} ") >= missed.games


def test_judged_games_are_summed_up_without_the_solver(played):
    program = f"""
import pathlib, sys
from minesweeper_tui.insights.overview import load_overview
assert load_overview(pathlib.Path({str(played[0])!r}), None, None, 200, print).findings.games == 40
assert "minesweeper_tui.solver.proofs.game_logic" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])


async def test_at_80_columns_a_long_name_stays_in_the_header(opened):
    async with opened((80, 24)) as player:
        await player.press(">")
        await player.until("No advice yet")
        assert "‹ Intermediate ›  ‹ last 200 games ›" in player.text.splitlines()[0]


@pytest.mark.parametrize("width", [80, 120])
async def test_a_list_gives_the_year_of_old_games(opened, width):
    async with opened((width, 24)) as player:
        await player.press("down", "enter")
        await player.until(f"{simulated.FIRST_DAY:%b %Y}")
