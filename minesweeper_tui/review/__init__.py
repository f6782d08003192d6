"""What a board was worth and how it was played: 3BV, clicks, and a verdict on each move."""
