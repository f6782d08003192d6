from .stores import copy, launch, old_games, path  # noqa: F401
