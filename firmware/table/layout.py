"""Where things are on the table, for a screen of any size from 240 by 240."""

from display import cards

# Places, clockwise from the person at the buttons.
BOTTOM, LEFT, TOP, RIGHT = range(4)

FIRST_ROW_CARDS = 7
PLATE_WIDTH, PLATE_HEIGHT = 98, 32
SIDE_PLATE_WIDTH, SIDE_PLATE_HEIGHT = 64, 52
PROMPT_HEIGHT = 19

_SMALLEST = 240
_EDGE = 2
_HAND_HEIGHT = 93
_ROW_PITCH = 44
_HEADROOM = 7  # above the first row, for a raised card and its ring
_CARD_GAP = 2
# Round the cards of a trick. The bottom card needs room for its crown.
_BELOW_PLATE, _ABOVE_BOTTOM_CARD, _BESIDE_CARD = 4, 12, 5


class Layout:
    """Each gap takes a share of whatever the screen has beyond the smallest size."""

    def __init__(self, width: int, height: int) -> None:
        wider, taller = width - _SMALLEST, height - _SMALLEST
        self.middle = middle = width // 2
        self.card_pitch = cards.WIDTH + _CARD_GAP + wider // 12

        hand_top = height - _HAND_HEIGHT - taller // 3
        self.prompt_y = hand_top - PROMPT_HEIGHT
        first_row = hand_top + _HEADROOM + taller // 10
        self.row_y = (first_row, first_row + _ROW_PITCH + taller // 10)

        edge = _EDGE + wider // 10
        self.corner_y = corner_y = self.prompt_y - PLATE_HEIGHT - _EDGE
        side_y = (self.prompt_y - SIDE_PLATE_HEIGHT) // 2
        self.plates = (
            (edge, corner_y),
            (edge, side_y),
            (middle - PLATE_WIDTH // 2, _EDGE),
            (width - edge - SIDE_PLATE_WIDTH, side_y),
        )
        self.edge = edge

        x = middle - cards.WIDTH // 2
        north_y = PLATE_HEIGHT + _BELOW_PLATE + taller // 8
        south_y = north_y + cards.HEIGHT + _ABOVE_BOTTOM_CARD + taller // 8
        across_y = side_y + SIDE_PLATE_HEIGHT - cards.HEIGHT
        spread = cards.WIDTH + _BESIDE_CARD + wider // 8
        self.trick = ((x, south_y), (x - spread, across_y), (x, north_y), (x + spread, across_y))
        self.deck = (x, (north_y + south_y) // 2)
        # Cards go to and come from a seat by way of the edge of the table behind it.
        self.exits = (
            (x, self.prompt_y),
            (-cards.WIDTH - 1, across_y),
            (x, -cards.HEIGHT - 1),
            (width, across_y),
        )

    def card_x(self, index: int, row_length: int) -> int:
        row_width = (row_length - 1) * self.card_pitch + cards.WIDTH
        return self.middle - row_width // 2 + index * self.card_pitch
