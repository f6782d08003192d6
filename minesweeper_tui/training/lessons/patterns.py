"""The later lessons: what to do when no one number settles anything."""

from .parts import Exercise, Goal, Lesson, Step

_AT_THE_EDGE = {"a": ((1, 0), (1, 1))}
_SHARED = {"a": ((1, 1), (1, 2))}
_BESIDE_THE_ONE = {"a": ((0, 1), (1, 1))}
_AROUND_THE_TWO = {"a": ((0, 1), (1, 0), (1, 1))}

ONE_ONE = Lesson(
    "1-1",
    "The 1-1 pattern",
    (
        Exercise(
            "##*## *##*# 11111 00000",
            (
                Step("No number here gives a mine away by itself, so read two of them together."),
                Step(
                    "The highlighted 1 at the edge has its mine in one of the two cells marked {a}.",
                    lit=((2, 0),),
                    letters=_AT_THE_EDGE,
                ),
                Step(
                    "The next 1 touches both {a} cells, so that mine is its mine too.",
                    lit=((2, 1),),
                    letters=_AT_THE_EDGE,
                ),
                Step(
                    "It has no other, so its third cell, {safe}, is safe: open it with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((2, 1),),
                    letters=_AT_THE_EDGE,
                    safe=((1, 2),),
                ),
            ),
            "When a flat wall of covered cells starts with 1-1 at an edge, the third cell is safe.",
        ),
        Exercise(
            "01##* 01*## 01### 01#*# 01*##",
            (Step("Your turn: find a 1-1 that starts at an edge, and open its safe cell.", Goal.OPEN_ONE),),
            "Patterns work in every direction.",
        ),
    ),
)

ONE_TWO = Lesson(
    "1-2",
    "1-2 and 1-2-1",
    (
        Exercise(
            "*###* #*#*# 11211 00000",
            (
                Step(
                    "The highlighted 1 touches both cells marked {a}, so they hold one mine at most.",
                    lit=((2, 1),),
                    letters=_SHARED,
                ),
                Step(
                    "The highlighted 2 needs two, so its third cell, {mine}, must be a mine: "
                    "flag it with {flag}.",
                    Goal.FLAG_MARKED,
                    lit=((2, 2),),
                    letters=_SHARED,
                    mines=((1, 3),),
                ),
                Step(
                    "The 2's other mine is in {a}, which is all that the 1 allows: open {safe} with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((2, 1), (2, 2)),
                    letters=_SHARED,
                    mines=((1, 3),),
                    safe=((1, 0),),
                ),
                Step(
                    "This 1-2 is the same pattern from the right, so {mine} is a mine: flag it with {flag}.",
                    Goal.FLAG_MARKED,
                    lit=((2, 2), (2, 3)),
                    mines=((1, 1),),
                ),
                Step(
                    "Now the 2 has both its mines: open {safe} with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((2, 2),),
                    mines=((1, 1), (1, 3)),
                    safe=((1, 2),),
                ),
            ),
            "Along a flat wall, 1-2-1 has a mine facing each 1, and a safe cell facing the 2.",
        ),
        Exercise(
            "#1000 *1000 #2000 *1000 #1000",
            (Step("Your turn: find the 1-2-1, and open the three safe cells.", Goal.CLEAR),),
            "Wherever a 1 and a 2 run along a flat wall, the covered cell just past the 2 is a mine.",
        ),
    ),
)

REDUCTION = Lesson(
    "reduction",
    "Reduction",
    (
        Exercise(
            "#*##* *##*# 22111 F1000",
            (
                Step(
                    "Both highlighted 2s touch the flagged mine, so each needs only one more.",
                    lit=((2, 0), (2, 1)),
                    mines=((3, 0),),
                ),
                Step(
                    "So read them as a 1-1: the first has its other mine in a cell marked {a}.",
                    lit=((2, 0),),
                    letters=_AT_THE_EDGE,
                    mines=((3, 0),),
                ),
                Step(
                    "That mine completes the second 2 as well, so {safe} is safe: open it with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((2, 1),),
                    letters=_AT_THE_EDGE,
                    mines=((3, 0),),
                    safe=((1, 2),),
                ),
            ),
            "That is reduction: subtract the mines that you know, and look for a pattern in what is left.",
        ),
        Exercise(
            "12*## F3#*# 12*##",
            (Step("Your turn: subtract the flag from the 2-3-2, and open a safe cell.", Goal.OPEN_ONE),),
            "With the flag subtracted, that 2-3-2 was a 1-2-1.",
        ),
    ),
)

COUNTING = Lesson(
    "counting",
    "Counting mines",
    (
        Exercise(
            "##100 #*210 12F10 01110",
            (
                Step("The numbers cannot settle this corner, but the Mines counter says only one is left."),
                Step(
                    "The highlighted 1 needs a mine in a cell marked {a}, so the last mine is there.",
                    lit=((0, 2),),
                    letters=_BESIDE_THE_ONE,
                ),
                Step(
                    "That leaves none for the two cells marked {safe}: open each with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((0, 2),),
                    letters=_BESIDE_THE_ONE,
                    safe=((0, 0), (1, 0)),
                ),
            ),
            "When you are stuck near the end of a game, look at the counter.",
        ),
        Exercise(
            "01110 01F21 012*# 001##",
            (Step("Your turn: see how many mines are left, and clear the board.", Goal.CLEAR),),
            "The counter helps most when every mine that you have found has its flag.",
        ),
    ),
)

GUESSING = Lesson(
    "guessing",
    "When to guess",
    (
        Exercise(
            "2*### *#### ##### ##*##",
            (
                Step("Guess only when no number, pattern or count proves any cell safe, as here."),
                Step(
                    "Two of the three cells marked {a} are mines, so each is a 67% risk.",
                    lit=((0, 0),),
                    letters=_AROUND_THE_TWO,
                ),
                Step(
                    "The other 16 cells share the last mine, a 6% risk each: "
                    "open one, such as {guess}, with {open}.",
                    Goal.OPEN_ONE,
                    letters=_AROUND_THE_TWO,
                    guess=((0, 4),),
                ),
            ),
            "Take the lowest risk; in a tie, a corner is the likeliest to open a whole area.",
        ),
        Exercise(
            "###*# #1##* *##*#",
            (Step("Your turn: with four mines here, open a cell with the lowest risk.", Goal.OPEN_ONE),),
            "Beside the 1 the risk was one in eight, and everywhere else one in two.",
        ),
    ),
)
