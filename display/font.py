"""The two sizes of type."""

from display import sheets
from display.blend import measure


class Font:
    def __init__(self, first: int, cap_height: int) -> None:
        self.first = first  # the number of its first image
        self.cap_height = cap_height
        # How far accents and tails reach beyond the capitals, for whoever must redraw a line.
        self.above = cap_height // 6
        self.line_height = self.above + cap_height + cap_height // 3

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


SMALL = Font(sheets.SMALL_FONT, 12)
LARGE = Font(sheets.LARGE_FONT, 19)
