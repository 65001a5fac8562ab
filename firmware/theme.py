"""The colours of every screen."""

from display.canvas import rgb

FELT = rgb(16, 96, 64)
PANEL = rgb(8, 48, 32)  # behind text, and the background of every screen but the table
WHITE = rgb(255, 255, 255)
SOFT = rgb(184, 224, 200)  # text that matters less
FAINT = rgb(112, 160, 136)
GOLD = rgb(255, 212, 40)  # the cursor, and whatever is asked of the player
INK = rgb(24, 24, 16)  # text on gold or white
BAD = rgb(255, 136, 128)
GOOD = rgb(128, 240, 160)
CROWN = rgb(255, 176, 46)
NIGHT = rgb(16, 20, 56)

DIMMED_PAPER = rgb(152, 172, 160)
CURSOR_PAPER = rgb(255, 240, 168)
CHOSEN_PAPER = rgb(168, 232, 255)  # picked for the pass, just received, or marked
