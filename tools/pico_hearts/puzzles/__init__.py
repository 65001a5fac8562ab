"""`make puzzles`: finding positions in real play that have one answer, and proving it."""
