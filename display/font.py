"""The kinds of type."""

from display import sheets
from display.blend import measure
from display.layout import choose


class Font:
    def __init__(self, first: int, cap_height: int, overlap: int = 0) -> None:
        """Lines overlap by so many rows, in which only tails and accents can meet."""
        self.first = first  # the number of its first image
        self.cap_height = cap_height
        # How far accents and tails reach beyond the capitals, for whoever must redraw a line.
        self.above = cap_height // 6
        self.line_height = self.above + cap_height + cap_height // 3
        self.pitch = self.line_height - overlap

    def height(self, lines: int) -> int:
        return self.line_height + (lines - 1) * self.pitch

    def width(self, text: str) -> int:
        return measure(self.first, text) >> 16

    def wrap(self, text: str, width: int) -> list[str]:
        """The text as lines that fit, broken at newlines, at spaces, and inside a word only if it must be."""
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split(" "):
                joined = line + " " + word if line else word
                if line and self.width(joined) > width:
                    lines.append(line)
                    joined = word
                while self.width(joined) > width:
                    cut = len(joined) - 1
                    while self.width(joined[:cut]) > width:
                        cut -= 1
                    lines.append(joined[:cut])
                    joined = joined[cut:]
                line = joined
            lines.append(line)
        return lines


SMALL = Font(sheets.SMALL_FONT, choose(12, 9), choose(0, 2))
LARGE = Font(sheets.LARGE_FONT, choose(19, 12))
CARD = Font(sheets.CARD_FONT, choose(19, 15))  # only ranks and suits
