"""The last lessons: guessing as strong players do."""

from .parts import Exercise, Goal, Lesson, Step

_PAIR = {"a": ((0, 0), (1, 0))}
_BESIDE_THE_ONE = {"a": ((0, 3), (1, 3))}

FIFTIES = Lesson(
    "fifty",
    "True 50/50s",
    (
        Exercise(
            "#1000 *3100 FF100 ##100",
            (
                Step(
                    "The highlighted 1 has its mine in one of the cells marked {a}.",
                    lit=((0, 1),),
                    letters=_PAIR,
                ),
                Step(
                    "Only a cell that touches just one {a} could tell which, and both are flagged mines.",
                    letters=_PAIR,
                    mines=((2, 0), (2, 1)),
                ),
                Step(
                    "There are safe cells below, but they cannot help: open either {a} now, with {open}.",
                    Goal.OPEN_LETTERED,
                    letters=_PAIR,
                ),
            ),
            "That was a true 50/50. Taking it at once costs no chances, and saves the time of a lost game.",
            to_win=True,
        ),
        Exercise(
            "#1000 *2100 #F100 11100",
            (
                Step("Again one {a} is a mine, but do not guess yet.", lit=((0, 1),), letters=_PAIR),
                Step(
                    "{safe} touches only the lower of them, and the highlighted 1 proves it safe: "
                    "open it with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((3, 0),),
                    safe=((2, 0),),
                ),
                Step("Its number settles the pair. Open the safe one.", Goal.CLEAR),
            ),
            "Before you guess at a pair, look at each cell that touches just one of the two.",
        ),
        Exercise(
            "#*#1 12*1 0111",
            (Step("Your turn: the corner only looks like a 50/50. Clear the board.", Goal.CLEAR),),
            "A 50/50 is true only when nothing left on the board can settle it.",
        ),
    ),
)

WINNING = Lesson(
    "winning",
    "Guessing to win",
    (
        Exercise(
            "001# 112* #*3# **##",
            (
                Step("Nothing is safe, and the mines can lie in 9 ways. No cell is safe in more than 6."),
                Step(
                    "{a} is safe in 6 of the 9, but could only show a 1. "
                    "That tells you nothing, so it wins just 3.",
                    letters={"a": ((0, 3),)},
                ),
                Step(
                    "{guess} is as safe, but its number tells you more, and it wins 5: open it with {open}.",
                    Goal.OPEN_ONE,
                    guess=((2, 0),),
                ),
            ),
            "Of two guesses that are as safe, take the one whose number can tell you something.",
            to_win=True,
        ),
        Exercise(
            "001### 013*## 01FFF# 0124F*",
            (
                Step("The cells marked {a} are a true 50/50.", lit=((0, 2),), letters=_BESIDE_THE_ONE),
                Step(
                    "The six others are only a 17% risk, but the 50/50 would still be to come: they win 42%.",
                    letters=_BESIDE_THE_ONE,
                ),
                Step(
                    "An {a} wins 50%, since its number settles all the rest: open one with {open}.",
                    Goal.OPEN_ONE,
                    letters=_BESIDE_THE_ONE,
                ),
            ),
            "The safest guess is not always the best. Count the guesses that are still to come.",
            to_win=True,
        ),
        Exercise(
            "0000 0111 13F2 #*F4 ##FF ###*",
            (Step("Your turn: open the cell that wins most often.", Goal.OPEN_ONE),),
            "Take a risk that you cannot avoid first: what it shows may spare you another.",
            to_win=True,
        ),
    ),
)
