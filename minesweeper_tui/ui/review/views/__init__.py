"""The ways to look at a game. Each is a `View`, listed in the review's screen."""
