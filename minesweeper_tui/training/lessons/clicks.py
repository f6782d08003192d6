"""The lesson on saving clicks."""

from .parts import Exercise, Goal, Lesson, Step

_FOUR = ((2, 3), (3, 1), (3, 2), (3, 3))

SAVING_CLICKS = Lesson(
    "clicks",
    "Saving clicks",
    (
        Exercise(
            "0011# 001*# 111## *#### ##*##",
            (
                Step(
                    "One by one, the cells marked {safe} take 4 clicks. Instead, flag {mine} with {flag}.",
                    Goal.FLAG_MARKED,
                    mines=((1, 3),),
                    safe=_FOUR,
                ),
                Step(
                    "Now open them all at once: use {chord} on the highlighted 1.",
                    Goal.OPEN_MARKED,
                    lit=((2, 2),),
                    safe=_FOUR,
                ),
            ),
            "A flag and a chord are 2 clicks, and here they do the work of 4.",
            clicks=2,
        ),
        Exercise(
            "#1100 #*100 ##111 ####* ##*##",
            (
                Step(
                    "The 1.5 click does both in one motion: hold the right button on {mine}, slide to the "
                    "highlighted 1, press the left too, and let go. By keys, flag and then chord.",
                    Goal.OPEN_MARKED,
                    lit=((2, 2),),
                    mines=((1, 1),),
                    safe=((2, 1), (3, 1), (3, 2), (3, 3)),
                ),
            ),
            "The 1.5 click still counts as 2 clicks, but it saves your hand a press.",
            clicks=2,
        ),
        Exercise(
            "00000 12210 #**10 ###10",
            (
                Step(
                    "A chord is not always cheaper. Open {safe} in as few clicks as you can.",
                    Goal.OPEN_MARKED,
                    safe=((2, 0),),
                ),
            ),
            "Opening it is 1 click, and a flag and a chord are 2. Flag only where the chords pay for it.",
            clicks=1,
        ),
        Exercise(
            "##*## *#### 111## 001*# 0011#",
            (
                Step(
                    "Your turn: open all 6 cells marked {safe} in 3 clicks.",
                    Goal.OPEN_MARKED,
                    safe=((1, 1), (1, 2), (1, 3), (2, 3), (3, 4), (4, 4)),
                ),
            ),
            "One flag serves the chords of two 1s, so 3 clicks do the work of 6.",
            clicks=3,
        ),
    ),
)
