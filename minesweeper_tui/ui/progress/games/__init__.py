"""The Games page: every stored game, to search, sort, open and delete."""
