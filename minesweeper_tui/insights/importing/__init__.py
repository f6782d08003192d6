"""Bringing replays and backups into the store."""
