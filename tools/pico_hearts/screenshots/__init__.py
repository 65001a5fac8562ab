"""The README's animation and the manual's screenshots, taken from the running game."""
