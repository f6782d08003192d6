"""The Records page."""

from minesweeper_tui.deal.options import Options
from minesweeper_tui.engine.grid import Grid
from minesweeper_tui.insights.findings import Scope
from minesweeper_tui.insights.records import load_records
from minesweeper_tui.play.setup import Setup
from tests.helpers import flag
from tests.store import stores
from tests.store.playing import KIND, OPTIONS, finish, lose, start, tamper, win
from tests.ui.player import playing

path, launch = stores.path, stores.launch
SECONDS = (9, 3, 7, 20, 5, 6)


def play_some(launch):
    open_games = launch()
    for seconds in SECONDS:
        win(open_games, seconds)
    start(open_games)
    open_games.play(flag(0, 2))
    finish(open_games, 2)
    lose(open_games)
    open_games.close()


def test_each_record_is_the_best_of_the_ranked_wins(path, launch):
    play_some(launch)
    found = load_records(path, KIND, lambda *_: None)
    assert [each.value for each in found.time] == [2000, 3000, 5000, 6000, 7000, 9000, 20_000]
    assert [each.value for each in found.no_flag] == [3000, 5000, 6000, 7000, 9000, 20_000]
    assert (found.rate[0].value, found.rate[0].game) == (1.5, 7)
    assert found.efficiency[0].game != 7 and found.efficiency[0].value > 0
    assert [best for _, best in found.latest] == [9000, 3000, 3000, 3000, 3000, 3000, 2000]
    ((length, best, latest),) = found.averages
    assert (length, best.value, latest) == (5, 6000, 6000)
    assert (found.tally.played, found.tally.won, found.tally.streak, found.tally.best_streak) == (8, 7, 0, 7)


def test_imported_games_have_tables_of_their_own_and_damage_hides_no_other_win(path, launch):
    play_some(launch)
    tamper(path, "UPDATE games SET imported = 1, counted = 0, record_ms = NULL, player = 'Ann' WHERE id = 7")
    tamper(path, "UPDATE games SET finished_at = 'then' WHERE id = 2")
    ranked = load_records(path, KIND, lambda *_: None)
    imported = load_records(path, ranked.tables[1], lambda *_: None)
    assert (ranked.time[0].value, [each.value for each in imported.time]) == (5000, [2000])
    assert imported.table.player == "Ann"


async def test_the_page_shows_them_and_a_record_opens_its_game(launch, autosave):
    play_some(launch)
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("g", "tab")
        await player.until("Played 8")
        await player.until(lambda: player.idle)
        assert "Won 7 (88%)" in player.words and "Best average of 5 6.00 s" in player.words
        await player.click_text("3.000 s")
        await player.until(lambda: "Review" in player.text and "3.000 s" in player.text)
        await player.press("escape", "escape")
        assert "Open any cell" in player.words


async def test_with_no_games_it_says_what_will_appear(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("g", "tab")
        await player.until("appear here once you have played a ranked game")


async def test_the_tenth_place_lines_up_and_the_end_keys_reach_both_ends(launch, autosave):
    open_games = launch()
    for seconds in range(10, 20):
        win(open_games, seconds)
    open_games.close()
    async with playing(Setup(OPTIONS), (120, 40), autosave=autosave) as player:
        await player.press("g", "tab")
        await player.until(lambda: "19.000 s" in player.text and player.idle)
        lines = player.text.splitlines()
        columns = {next(line.index(time) for line in lines if time in line) for time in ("18.000", "19.000")}
        assert len(columns) == 1
        assert "the best so far" in player.text
        for key, time in (("end", "19.000 s"), ("home", "10.000 s")):
            await player.press(key)
            table = player.app.focused
            assert table.get_row_at(table.cursor_row)[1].plain == time


async def test_a_key_of_the_games_page_says_where_it_works(autosave):
    async with playing(Setup(), autosave=autosave) as player:
        await player.press("g", "tab", "/")
        assert "That works on the Games page: press g." in player.words


async def test_an_imported_table_names_its_player_and_none_is_empty(path, launch, autosave):
    play_some(launch)
    tamper(path, "UPDATE games SET imported = 1, counted = 0, record_ms = NULL, player = '玩家'")
    tamper(path, "UPDATE games SET player = 'Lucky', time_ms = 0 WHERE id = 1")
    assert [table.player for table in load_records(path, None, lambda *_: None).tables] == ["玩家"]
    async with playing(Setup(OPTIONS), autosave=autosave) as player:
        await player.press("g", "tab")
        await player.until("玩家, imported ›")


def test_a_size_has_one_name_in_the_game_records_and_insights():
    options = Options(Grid(9, 9), 8)
    assert Setup(options).title == options.description == Scope(9, 9, 8).title == "Beginner, few mines"
    assert Options(Grid(9, 9), 7).description == Scope(9, 9, 7).title == "9x9/7"
