"""Hints, puzzles and reviews. A move is always judged from what its seat could see."""
