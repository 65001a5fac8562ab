"""What the player has chosen, beyond the rules."""

RELAXED, NORMAL, FAST = range(3)

DEFAULTS = {"pace": NORMAL, "suit_colours": 4}
