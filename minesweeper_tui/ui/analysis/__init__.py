"""The analysis board: any position, edited in place, with all that can be proven about it."""
