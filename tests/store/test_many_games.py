"""What is asked between two keys costs no more in a store that is full of others' games."""

from contextlib import closing
from datetime import UTC, datetime

import pytest

from minesweeper_tui.play.experience import is_newcomer
from minesweeper_tui.training.log import due_count

from .playing import lose, sit, tamper

QUESTIONS = {
    "newcomer": is_newcomer,
    "due": lambda autosave: autosave.use(lambda database: due_count(database, datetime.now(UTC))),
}


def steps_taken(autosave, question):
    """By SQLite's virtual machine."""
    steps = []

    def count_steps(database):
        with database.reading() as connection:
            connection.set_progress_handler(lambda: steps.append(1), 1)

    autosave.use(count_steps)
    question(autosave)
    return len(steps)


@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_others_games_are_not_read(path, question):
    with closing(sit(path)) as open_games:
        lose(open_games)
        alone = steps_taken(open_games.autosave, question)
        columns = """rows, cols, mines, first_click, safe_edges, flood, no_guess, born_ranked, kind,
            layout_hash, started_at, finished_at, won, moves"""
        for _ in range(10):
            tamper(path, f"INSERT INTO games (imported, {columns}) SELECT 1, {columns} FROM games")
        assert steps_taken(open_games.autosave, question) < alone + 500
