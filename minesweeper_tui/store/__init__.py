"""What is kept on disk: games in SQLite, and settings in TOML."""
