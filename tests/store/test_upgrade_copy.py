"""The copy that is kept before a store is upgraded."""

import sqlite3
from contextlib import closing

from .playing import listed
from .stores import VERSION_1


def contents(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as store:
        tables = (
            "pragma_user_version",
            "pragma_application_id",
            "sqlite_master",
            "games",
            "layouts",
            "moves",
        )
        return [store.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


def test_an_older_store_is_copied_once_as_it_was(path, old_games, launch):
    assert len(listed(launch())) == len(listed(launch())) == 7
    (kept,) = path.parent.glob("games.db.version-1-*")
    assert contents(kept) == contents(VERSION_1)


def test_a_new_store_is_not_copied(path, launch):
    assert listed(launch()) == [] and not list(path.parent.glob("games.db.*"))
