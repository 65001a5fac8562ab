"""The colours of every screen."""

from display.canvas import rgb

WHITE = rgb(255, 255, 255)
GOLD = rgb(255, 212, 40)  # the cursor, and whatever is asked of the player
INK = rgb(24, 24, 16)  # text on gold or white
BAD = rgb(255, 136, 128)
GOOD = rgb(128, 240, 160)
CROWN = rgb(255, 176, 46)
NIGHT = rgb(16, 20, 56)
PAIR = rgb(72, 176, 255)  # round the plates of the viewer and its partner
CURSOR_PAPER = rgb(255, 240, 168)
CHOSEN_PAPER = rgb(168, 232, 255)  # picked for the pass, just received, or marked

BACKS = {
    "red": rgb(200, 32, 56),
    "blue": rgb(32, 88, 208),
    "gold": rgb(208, 144, 0),
    "purple": rgb(128, 56, 192),
    "black": rgb(32, 32, 40),
}
FELTS = {
    "green": (16, 96, 64),
    "blue": (24, 80, 136),
    "wine": (112, 32, 56),
    "slate": (64, 76, 88),
    "purple": (80, 52, 128),
}

# These follow the felt's colour, so they are read as `theme.FELT` and never imported by name.
FELT = 0
PANEL = 0  # behind text, and the background of every screen but the table
SOFT = 0  # text that matters less
FAINT = 0
DIMMED_PAPER = 0


def use_felt(name: str) -> None:
    global FELT, PANEL, SOFT, FAINT, DIMMED_PAPER

    def tint(grey: int, percent: int) -> int:
        return rgb(*[(part * (100 - percent) + grey * percent) // 100 for part in FELTS[name]])

    FELT, PANEL, SOFT, FAINT, DIMMED_PAPER = (
        tint(0, 0),
        tint(0, 50),
        tint(255, 75),
        tint(255, 42),
        tint(200, 76),
    )


use_felt("green")
