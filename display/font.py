"""The two sizes of type."""

from display import sheets
from display.blend import text_width


class Font:
    def __init__(self, name: str) -> None:
        self.sheet = sheets.load(name)
        self.cap_height = sheets.header(self.sheet, ord("H"), sheets.HEIGHT)
        # How far accents and tails reach beyond the capitals, for whoever must redraw a line.
        self.above = self.cap_height // 6
        self.below = self.cap_height // 3
        self.line_height = self.above + self.cap_height + self.below

    def width(self, text: str) -> int:
        return text_width(self.sheet, text)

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


SMALL = Font("small")
LARGE = Font("large")
