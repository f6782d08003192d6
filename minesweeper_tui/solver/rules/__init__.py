"""What one number or two prove, with no counting of layouts.

`clues.py` states both rules. `rounds.py` applies them with a record, which names patterns, and `tracker.py`
only where a game has changed, whatever the board's size. `knowledge.py` has them again as arithmetic on a
whole board, for speed: there, only numbers side by side are paired, and seeds' boards depend on that.
`all_pairs.py` adds the other pairs, for grading. tests/solver/test_rules.py holds that they all agree.
"""
