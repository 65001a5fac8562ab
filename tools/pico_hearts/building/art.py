"""Builds display/art.bin from the sources in art/. display/sheets.py describes the format."""

import io
import string
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from pico_hearts.building.pages import Pages
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.sources import source_path

sheets = Interpreter({}, {}).load("display.sheets")

SOURCES = source_path("art")
SUPERSAMPLING = 8
MOST_PAGES = 16  # that an offset of 16 bits reaches
PALETTE_SIZE = 16
PALETTE_ROUNDS = 20

CHARACTERS = (
    "cat",
    "cow",
    "dog",
    "frog",
    "hamster",
    "koala",
    "lion",
    "monkey",
    "mouse",
    "panda",
    "pig",
    "rabbit",
    "tiger",
)
EMOTES = ("cry", "gasp", "laugh", "smile", "thumb")
PICTURE_SIZES = dict.fromkeys(CHARACTERS + EMOTES, 30) | {
    "broken-heart": 18,
    "crown": 17,
    "medal": 44,
    "moon": 84,
    "trophy": 44,
}

Bytes = NDArray[np.uint8]


@dataclass(frozen=True)
class Glyph:
    """One image. `pixels` are 0 to 15."""

    pixels: Bytes
    left: int = 0
    top: int = 0
    advance: int = 0
    palette: bytes = b""

    def packed(self) -> bytes:
        height, width = self.pixels.shape
        even = np.pad(self.pixels, ((0, 0), (0, width % 2)))
        colours = len(self.palette) // sheets.PALETTE_ENTRY_SIZE
        bias = sheets.BEARING_BIAS
        head = bytes((width, height, self.left + bias, self.top + bias, self.advance, colours))
        return head + self.palette + (even[:, ::2] | even[:, 1::2] << 4).tobytes()


def pack(images: Sequence[Glyph]) -> bytes:
    """The file of images, in which the same one may stand under several numbers."""
    book = Pages(MOST_PAGES)
    book.add(bytes(2 * len(images)))
    # In order of size, the least is wasted at the ends of pages.
    contents = sorted(dict.fromkeys(image.packed() for image in images), key=len)
    offsets = {content: book.add(content) for content in contents}
    index = struct.pack(f"<{len(images)}H", *(offsets[image.packed()] for image in images))
    return index + book.content[len(index) :]


def cover(alpha: Bytes) -> Bytes:
    return np.asarray(np.minimum(np.rint(alpha * (16 / 255)), sheets.OPAQUE), np.uint8)


def render_svg(name: str, size: int) -> Image.Image:
    side = size * SUPERSAMPLING
    surface = pygame.image.load_sized_svg(io.BytesIO((SOURCES / f"{name}.svg").read_bytes()), (side, side))
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def shape(name: str, size: int, top: int, turn: int = 0, margin: int = 1) -> Glyph:
    alpha = render_svg(f"shapes/{name}", size).getchannel("A").rotate(turn).reduce(SUPERSAMPLING)
    return Glyph(cover(np.asarray(alpha)), margin, top, size + 2 * margin)


def letters(font: ImageFont.FreeTypeFont, text: str, tighten: int = 0) -> Glyph:
    """Text as one image, cropped to its ink and placed relative to the top of the capitals."""
    pad = int(font.size)
    image = Image.new("L", (pad * (len(text) + 2), pad * 3))
    x = pad
    for letter in text:
        ImageDraw.Draw(image).text((x, 2 * pad), letter, 255, font, anchor="ls")
        x += round(font.getlength(letter)) - tighten
    pixels = cover(np.asarray(image))
    left, top, right, bottom = Image.fromarray(pixels).getbbox() or (pad, pad, pad, pad)
    cap_top = 2 * pad + int(font.getbbox("H", anchor="ls")[1])
    return Glyph(pixels[top:bottom, left:right], left - pad, top - cap_top, x + tighten - pad)


def open_font(weight: str, size: float) -> ImageFont.FreeTypeFont:
    path = SOURCES / f"fonts/RobotoCondensed-{weight}.woff"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def font_sheet(font: ImageFont.FreeTypeFont, signs: str, symbols: Mapping[str, Glyph]) -> list[Glyph]:
    """A code with no glyph shows a question mark."""
    glyphs = {sign: letters(font, sign) for sign in string.ascii_letters + string.digits + signs} | dict(
        symbols
    )
    return [glyphs.get(chr(code), glyphs["?"]) for code in range(sheets.FONT_SIZE)]


def suits(size: int, top: int) -> dict[str, Glyph]:
    names = ("clubs", "diamonds", "spades", "hearts")
    return {
        sign: shape(name, size, top, margin=0) for sign, name in zip(sheets.SUIT_SIGNS, names, strict=True)
    }


_ARROWS = {sheets.ARROW_RIGHT: 0, sheets.ARROW_UP: 90, sheets.ARROW_LEFT: 180}  # and their turns


def small_font() -> list[Glyph]:
    pointers = {sheets.POINT_RIGHT: 0, sheets.POINT_UP: 90, sheets.POINT_LEFT: 180, sheets.POINT_DOWN: 270}
    symbols = suits(13, 0) | {sign: shape("pointer", 10, 1, turn) for sign, turn in pointers.items()}
    symbols |= {sign: shape("arrow", 10, 1, turn) for sign, turn in _ARROWS.items()}
    symbols[sheets.TICK] = shape("tick", 12, 0)
    symbols[sheets.DOG_EAR] = shape("corner", 10, 0, margin=0)
    return font_sheet(open_font("SemiBold", 16), " " + string.punctuation, symbols)


def large_font() -> list[Glyph]:
    font = open_font("Bold", 25)
    symbols = suits(15, 1) | {sign: shape("arrow", 22, -2, turn) for sign, turn in _ARROWS.items()}
    symbols[sheets.TEN] = letters(font, "10", tighten=2)
    # It sets only ranks, numbers and headings.
    return font_sheet(font, " !?:-", symbols)


def corners() -> list[Glyph]:
    quarters: list[Glyph] = []
    for radius in range(1, sheets.MAX_RADIUS + 1):
        side = 2 * radius * SUPERSAMPLING
        disc = Image.new("L", (side, side))
        ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
        pixels = cover(np.asarray(disc.reduce(SUPERSAMPLING)))
        quarters += [Glyph(quarter) for half in np.vsplit(pixels, 2) for quarter in np.hsplit(half, 2)]
    return quarters


def quantise(image: Image.Image) -> tuple[Bytes, Bytes]:
    """Sixteen RGBA colours, the first of them clear, and each pixel's number among them.

    Pillow's own quantisers band badly on smoothed edges, so this is k-means from far-apart starts.
    """
    points = np.asarray(image.convert("RGBa"), dtype=float).reshape(-1, 4)
    centres = np.zeros((1, 4))

    def distances() -> NDArray[np.float64]:
        return np.asarray(np.linalg.norm(points[:, None] - centres, axis=2))

    while len(centres) < PALETTE_SIZE:
        centres = np.vstack((centres, points[distances().min(axis=1).argmax()]))
    for _ in range(PALETTE_ROUNDS):
        nearest = distances().argmin(axis=1)
        for number in np.unique(nearest[nearest > 0]):
            centres[number] = points[nearest == number].mean(axis=0)
    palette = Image.frombytes("RGBa", (PALETTE_SIZE, 1), np.rint(centres).astype(np.uint8).tobytes())
    numbers = distances().argmin(axis=1).astype(np.uint8).reshape(image.height, image.width)
    return np.asarray(palette.convert("RGBA"))[0], numbers


def picture(name: str, size: int) -> Glyph:
    drawn = render_svg(f"emoji/{name}", size)
    # The sources have a sixteenth of clear space on each side, which a 23 mm screen cannot spare.
    edge = drawn.width / 16
    inside = (edge, edge, drawn.width - edge, drawn.height - edge)
    colours, numbers = quantise(drawn.resize((size, size), Image.Resampling.BOX, inside))
    palette = b"".join(
        struct.pack(">HB", red >> 3 << 11 | green >> 2 << 5 | blue >> 3, alpha)
        for (red, green, blue), alpha in zip(colours[:, :3].tolist(), cover(colours[:, 3]), strict=True)
    )
    return Glyph(numbers, advance=size, palette=palette)


def logo() -> Glyph:
    pixels = letters(open_font("Bold", 52), "Hearts", tighten=1).pixels
    return Glyph(pixels, advance=pixels.shape[1])


def build_all() -> bytes:
    names = sheets.PICTURES.split()
    pictures = [logo() if name == "logo" else picture(name, PICTURE_SIZES[name]) for name in names]
    return pack(corners() + small_font() + large_font() + pictures)


def main() -> None:
    source_path(sheets.PATH.lstrip("/")).write_bytes(build_all())


if __name__ == "__main__":
    main()
