"""The tables, as the steps that build them. docs/stored-data.md describes the result.

A released step is never edited: a change is a new step, and the version is the number of steps taken.

The names in `remembered`, besides each setting's:

- `menu`: the last choices, as JSON. `stamp`: see `log_owner.py`.
- `player NAME`, case-folded: `own` or `other`. `ghost ID`: what that game raced, as JSON.
- `watched HASH`: a layout that was shown, and not only imported.
- `printed ID`: the Unix time in milliseconds at which the clock of a plain-mode game read zero.
- `gone STARTED_AT HASH`: a deleted game. `deleted YYYY-MM-DD`: a daily whose ranked attempt was deleted.
"""

APPLICATION_ID = 0x4D535750
"""The letters MSWP, in the file's header."""

MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            rows INTEGER NOT NULL, cols INTEGER NOT NULL, mines INTEGER NOT NULL,
            first_click TEXT NOT NULL, safe_edges INTEGER NOT NULL,
            flood INTEGER NOT NULL, no_guess INTEGER NOT NULL,
            time_limit INTEGER, seed INTEGER, daily TEXT,
            born_ranked INTEGER NOT NULL,
            kind TEXT NOT NULL,
            layout_hash BLOB, start_row INTEGER, start_col INTEGER,
            started_at TEXT, counted INTEGER NOT NULL DEFAULT 0,
            turn INTEGER NOT NULL DEFAULT 0, moves INTEGER NOT NULL DEFAULT 0,
            elapsed_ms INTEGER NOT NULL DEFAULT 0,
            cursor_row INTEGER NOT NULL DEFAULT 0, cursor_col INTEGER NOT NULL DEFAULT 0,
            helped INTEGER NOT NULL DEFAULT 0, over INTEGER NOT NULL DEFAULT 0,
            finished_at TEXT, won INTEGER, ranked INTEGER, time_ms INTEGER, record_ms INTEGER,
            bbbv INTEGER, solved_bbbv INTEGER
        )""",
        """CREATE TABLE layouts (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, mines BLOB NOT NULL
        )""",
        """CREATE TABLE moves (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
            time_ms INTEGER NOT NULL, kind TEXT NOT NULL, row INTEGER, col INTEGER,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        "CREATE TABLE remembered (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
        "CREATE INDEX games_by_turn ON games (turn)",
        "CREATE INDEX games_by_layout ON games (layout_hash) WHERE finished_at IS NULL",
        "CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL",
        "CREATE INDEX games_counted ON games (kind, id, won, ranked) WHERE counted",
        "CREATE INDEX games_by_record ON games (kind, record_ms) WHERE record_ms IS NOT NULL",
    ),
    (
        "ALTER TABLE games ADD COLUMN moves_checksum INTEGER",
        "ALTER TABLE games ADD COLUMN luck TEXT NOT NULL DEFAULT 'normal'",
        "ALTER TABLE games ADD COLUMN logic TEXT",
        "ALTER TABLE games ADD COLUMN fixed_after INTEGER",
        "ALTER TABLE games ADD COLUMN help_from INTEGER",
        """CREATE TABLE facts (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, version INTEGER NOT NULL,
            clicks INTEGER NOT NULL, flags INTEGER NOT NULL, cause TEXT, missed TEXT, data TEXT NOT NULL
        )""",
        "ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN player TEXT",
        """CREATE INDEX games_for_insights ON games (rows, cols, mines, finished_at, id, help_from)
            WHERE finished_at NOTNULL AND help_from IS NOT 0""",
        "CREATE INDEX games_by_date ON games (coalesce(finished_at, started_at))",
        "CREATE TABLE seen_layouts (hash BLOB PRIMARY KEY) WITHOUT ROWID",
        """CREATE TABLE earlier_layouts (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, hash BLOB NOT NULL,
            PRIMARY KEY (game, hash)
        ) WITHOUT ROWID""",
        "CREATE INDEX earlier_layouts_by_hash ON earlier_layouts (hash)",
        "CREATE INDEX games_on_layout ON games (layout_hash, started_at)",
        "DROP INDEX games_counted",
        "CREATE INDEX games_counted_by_time ON games (kind, started_at, id, won, ranked) WHERE counted",
        """CREATE TABLE answers (
            id BLOB PRIMARY KEY, answered_at TEXT NOT NULL, topic TEXT NOT NULL,
            correct INTEGER NOT NULL, hinted INTEGER NOT NULL, time_ms INTEGER NOT NULL, own INTEGER NOT NULL
        ) WITHOUT ROWID""",
        "CREATE INDEX answers_by_topic ON answers (topic, answered_at)",
        """CREATE TABLE cards (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, turn INTEGER NOT NULL,
            topic TEXT NOT NULL, due_at TEXT, tries INTEGER NOT NULL,
            stability REAL, difficulty REAL, answered_at TEXT,
            PRIMARY KEY (game, turn)
        ) WITHOUT ROWID""",
        """CREATE TABLE rushes (
            id BLOB PRIMARY KEY, finished_at TEXT NOT NULL, score INTEGER NOT NULL
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE games ADD COLUMN mode TEXT",
        "ALTER TABLE games ADD COLUMN own INTEGER",
        "CREATE INDEX games_imported ON games (player, own) WHERE imported",
        "CREATE INDEX games_yours ON games (finished_at) WHERE NOT imported OR own IS 1",
        "DROP INDEX games_for_insights",
        """CREATE INDEX games_for_insights
            ON games (rows, cols, mines, finished_at, id, help_from, imported, own, player)
            WHERE finished_at NOTNULL AND help_from IS NOT 0""",
    ),
]

TABLE_CHECKSUMS = {2: 3907566536, 3: 2301765596}
"""By version, of the tables as the steps leave them. A match spares a launch building them again."""
