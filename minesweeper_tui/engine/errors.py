"""The errors that the rules raise. Every layer's errors descend from `MinesweeperError`."""


class MinesweeperError(ValueError):
    """Something that the game cannot do, with the cause in words a player can read."""


class OffBoardError(MinesweeperError):
    """A cell is not on the board."""


class ImpossibleBoardError(MinesweeperError):
    """A size, mine count, option or layout that no board can have."""


class NoGuessError(MinesweeperError):
    """A no-guess board was asked for, and none was found."""


class PositionError(MinesweeperError):
    """Rows that do not spell a position."""
