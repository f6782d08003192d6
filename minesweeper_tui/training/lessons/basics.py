"""The first lessons: the rules and the controls."""

from .parts import Exercise, Goal, Lesson, Step

NUMBERS = Lesson(
    "numbers",
    "Numbers",
    (
        Exercise(
            "00000 01121 01*#* 01###",
            (
                Step("Mines hide under some of the covered cells, and you win by opening all the others."),
                Step(
                    "The cell marked {safe} is safe: move the cursor to it with {move}, "
                    "and open it with {open}.",
                    Goal.OPEN_MARKED,
                    safe=((3, 2),),
                ),
                Step(
                    "A number counts the mines in the cells that touch it, even at a corner: "
                    "the highlighted 2 says that two of the cells marked {a} are mines.",
                    lit=((1, 3),),
                    letters={"a": ((2, 2), (2, 3), (2, 4))},
                ),
                Step(
                    "The highlighted 1 touches only one covered cell, so {mine} must be its mine.",
                    lit=((1, 1),),
                    mines=((2, 2),),
                ),
                Step(
                    "The next 1 touches the same mine and has no other, "
                    "so {safe} is safe: open it with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((1, 2),),
                    mines=((2, 2),),
                    safe=((2, 3),),
                ),
            ),
            "That is most of the game: find a number's mines, and the other cells around it are safe.",
        ),
        Exercise(
            "##100 #*100 11100 00000",
            (Step("Your turn: work out where the one mine is, and open the other three cells.", Goal.CLEAR),),
            "Every safe cell is open, and that is a win.",
        ),
    ),
)

FLAGS = Lesson(
    "flags",
    "Flags",
    (
        Exercise(
            "00000 12210 #**10 ###10",
            (
                Step(
                    "The highlighted 1 proves that {mine} is a mine: to remember it, "
                    "put a flag on it with {flag}.",
                    Goal.FLAG_MARKED,
                    lit=((1, 3),),
                    mines=((2, 2),),
                ),
                Step(
                    "The highlighted 2 touches only two covered cells, so both are mines: "
                    "flag {mine} with {flag}.",
                    Goal.FLAG_MARKED,
                    lit=((1, 2),),
                    mines=((2, 2), (2, 1)),
                ),
                Step("The Mines counter at the top goes down by one for each flag."),
                Step(
                    "The highlighted 1 has its one mine, so {safe} is safe: open it with {open}.",
                    Goal.OPEN_MARKED,
                    lit=((1, 0),),
                    mines=((2, 1),),
                    safe=((2, 0),),
                ),
            ),
            "A flag keeps you from opening its cell by accident; {flag} takes it off again.",
        ),
        Exercise(
            "###10 *#*10 12110 00000",
            (Step("Your turn: find both mines, and flag each with {flag}.", Goal.FLAG_ALL),),
            "Flags are just your notes: to win, you only have to open the safe cells.",
        ),
    ),
)

CHORDS = Lesson(
    "chords",
    "Chords",
    (
        Exercise(
            "00000 01121 01F2* 01###",
            (
                Step(
                    "The highlighted 1 touches only one covered cell, {mine}: flag it with {flag}.",
                    Goal.FLAG_MARKED,
                    lit=((1, 4),),
                    mines=((2, 4),),
                ),
                Step(
                    "The highlighted 2 has both its mines, so open every {safe} at once: "
                    "go to the 2 itself, and use {chord}.",
                    Goal.OPEN_MARKED,
                    lit=((2, 3),),
                    mines=((2, 2), (2, 4)),
                    safe=((3, 2), (3, 3), (3, 4)),
                ),
            ),
            "That is a chord: it works on any number that has all its flags beside it.",
        ),
        Exercise(
            "####10 #*2*10 112110 000000",
            (
                Step(
                    "Your turn: flag the two mines, then clear the board by using {chord} on numbers.",
                    Goal.CLEAR,
                ),
            ),
            "A chord trusts your flags, so in a real game a wrong flag makes it open a mine.",
        ),
    ),
)
