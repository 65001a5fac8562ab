"""Plain things to put on a stage."""

from display import sheets
from display.canvas import CENTRE, RIGHT, Canvas
from display.font import SMALL, Font
from display.stage import Widget


class Box(Widget):
    def __init__(self, x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> None:
        super().__init__(x, y, width, height)
        self._colour = colour
        self._radius = radius

    def draw(self, canvas: Canvas) -> None:
        if self._radius:
            canvas.box(self.x, self.y, self.width, self.height, self._radius, self._colour)
        else:
            canvas.fill(self.x, self.y, self.width, self.height, self._colour)


class Picture(Widget):
    """An image, centred on `centre_x`. A mask is drawn in `ink`."""

    def __init__(self, image: int, centre_x: int, y: int, ink: int = 0) -> None:
        super().__init__(centre_x - sheets.width(image) // 2, y, sheets.width(image), sheets.height(image))
        self._image = image
        self._ink = ink

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(self._image, self.x, self.y, self._ink)


class Text(Widget):
    """Lines of text, wrapped to a width. `y` is the top of the first line's capitals."""

    def __init__(
        self, text: str, x: int, y: int, width: int, ink: int, font: Font = SMALL, align: int = CENTRE
    ) -> None:
        super().__init__(x, y - font.above, width, 0)
        self._font = font
        self._align = align
        self.text = ""
        self._lines: list[str] = []
        self._ink = ink
        self.set(text, ink)

    def set(self, text: str, ink: int) -> None:
        if text == self.text and ink == self._ink:
            return
        font = self._font
        self.touch()
        self.text = text
        self._ink = ink
        fits = "\n" not in text and font.width(text) <= self.width
        self._lines = [text] if fits else font.wrap(text, self.width)
        self.height = font.height(len(self._lines))
        self.touch()

    def draw(self, canvas: Canvas) -> None:
        x = self.x + self.width * self._align // RIGHT
        y = self.y + self._font.above
        for line in self._lines:
            canvas.text(self._font, line, x, y, self._ink, self._align)
            y += self._font.pitch
