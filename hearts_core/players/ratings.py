"""The Elo rating of each level, from the arena. `classic` is the anchor. docs/players.md has the command."""

RATINGS = {"easy": 950, "classic": 1200, "strong": 1360, "expert": 1520}
