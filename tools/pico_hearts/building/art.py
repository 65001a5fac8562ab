"""Builds each layout's file of art from the sources in art/. display/sheets.py describes the format."""

import io
import string
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from pygame.freetype import Font

from pico_hearts.building.pages import Pages
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.sources import source_path

sheets = Interpreter({}, {}).load("display.sheets")

SOURCES = source_path("art")
SUPERSAMPLING = 8
MOST_PAGES = 16  # that display/blend.py keeps the starts of
WORD_SIZE = 2
PALETTE_SIZE = 16
PALETTE_ROUNDS = 20


@dataclass(frozen=True)
class Sizes:
    """Of one layout's art, in pixels. Those of type are its width and its height."""

    path: str
    small_type: tuple[int, int]
    large_type: tuple[int, int]
    rank_type: tuple[int, int]
    narrow_ten_type: tuple[int, int]
    logo_type: tuple[int, int]
    small_suit: int
    pointer: int
    dog_ear: int
    large_arrow: int
    card_suit: int
    face: int
    pictures: Mapping[str, int]


REGULAR = Sizes(
    sheets.PATH,
    small_type=(16, 16),
    large_type=(25, 25),
    rank_type=(25, 25),
    narrow_ten_type=(25, 25),
    logo_type=(52, 52),
    small_suit=13,
    pointer=10,
    dog_ear=10,
    large_arrow=22,
    card_suit=15,
    face=30,
    pictures={"broken-heart": 18, "crown": 17, "medal": 44, "moon": 84, "trophy": 44},
)
COMPACT = Sizes(
    sheets.COMPACT_PATH,
    small_type=(11, 12),
    large_type=(16, 16),
    rank_type=(17, 20),
    narrow_ten_type=(12, 20),
    logo_type=(30, 28),
    small_suit=9,
    pointer=7,
    dog_ear=6,
    large_arrow=12,
    card_suit=9,
    face=16,
    pictures={"broken-heart": 11, "crown": 10, "medal": 24, "moon": 46, "trophy": 22},
)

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
        padded = np.pad(self.pixels, ((0, 0), (0, -width % sheets.STRIP_WIDTH)))
        strips = padded.reshape(height, padded.shape[1] // sheets.STRIP_WIDTH, sheets.STRIP_WIDTH).swapaxes(
            0, 1
        )
        colours = len(self.palette) // (sheets.PALETTE_ENTRY_SIZE * WORD_SIZE)
        bias = sheets.BEARING_BIAS
        head = struct.pack("<6H", width, height, self.left + bias, self.top + bias, self.advance, colours)
        return head + self.palette + (strips[..., ::2] | strips[..., 1::2] << 4).tobytes()


def pack(images: Sequence[Glyph]) -> bytes:
    """The file of images, in which the same one may stand under several numbers."""
    book = Pages(MOST_PAGES)
    book.add(bytes(WORD_SIZE * len(images)))
    # In order of size, the least is wasted at the ends of pages.
    contents = sorted(dict.fromkeys(image.packed() for image in images), key=len)
    offsets = {content: book.append(content) // WORD_SIZE for content in contents}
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


def letters(font: Font, text: str, tighten: int = 0) -> Glyph:
    """Text as one image, cropped to its ink and placed relative to the top of the capitals."""
    cap_height = font.get_metrics("H")[0][3]
    pad = 2 * cap_height
    image = Image.new("L", (pad * (len(text) + 2), pad * 3))
    x = pad
    for letter in text:
        ink, size = font.render_raw(letter)
        place = font.get_rect(letter)
        image.paste(255, (x + place.x, pad + cap_height - place.y), Image.frombytes("L", size, ink))
        x += round(font.get_metrics(letter)[0][4]) - tighten
    pixels = cover(np.asarray(image))
    left, top, right, bottom = Image.fromarray(pixels).getbbox() or (pad, pad, pad, pad)
    return Glyph(pixels[top:bottom, left:right], left - pad, top - pad, x + tighten - pad)


def open_font(weight: str, size: tuple[int, int]) -> Font:
    pygame.freetype.init()
    font = Font(SOURCES / f"fonts/RobotoCondensed-{weight}.woff")
    font.size = size
    return font


def font_sheet(font: Font, signs: str, symbols: Mapping[str, Glyph]) -> list[Glyph]:
    """A code with no glyph shows a question mark."""
    glyphs = {sign: letters(font, sign) for sign in signs} | dict(symbols)
    return [glyphs.get(chr(code), glyphs["?"]) for code in range(sheets.FONT_SIZE)]


def suits(size: int, top: int) -> dict[str, Glyph]:
    names = ("clubs", "diamonds", "spades", "hearts")
    return {
        sign: shape(name, size, top, margin=0) for sign, name in zip(sheets.SUIT_SIGNS, names, strict=True)
    }


_ARROWS = {sheets.ARROW_RIGHT: 0, sheets.ARROW_UP: 90, sheets.ARROW_LEFT: 180}  # and their turns


def small_font(sizes: Sizes) -> list[Glyph]:
    pointers = {sheets.POINT_RIGHT: 0, sheets.POINT_UP: 90, sheets.POINT_LEFT: 180, sheets.POINT_DOWN: 270}
    symbols = suits(sizes.small_suit, 0)
    symbols |= {sign: shape("pointer", sizes.pointer, 1, turn) for sign, turn in pointers.items()}
    symbols |= {sign: shape("arrow", sizes.pointer, 1, turn) for sign, turn in _ARROWS.items()}
    symbols[sheets.TICK] = shape("tick", sizes.pointer + 2, 0)
    symbols[sheets.DOG_EAR] = shape("corner", sizes.dog_ear, 0, margin=0)
    font = open_font("SemiBold", sizes.small_type)
    symbols[sheets.NARROW_TEN] = letters(font, "10", tighten=1)
    return font_sheet(font, string.ascii_letters + string.digits + string.punctuation + " ", symbols)


def large_font(sizes: Sizes) -> list[Glyph]:
    """It sets only numbers and headings."""
    font, side = open_font("Bold", sizes.large_type), sizes.large_arrow
    top = (len(letters(font, "H").pixels) - side) // 2
    symbols = {sign: shape("arrow", side, top, turn) for sign, turn in _ARROWS.items()}
    return font_sheet(font, string.ascii_letters + string.digits + " !?:-", symbols)


def card_font(sizes: Sizes) -> list[Glyph]:
    font = open_font("Bold", sizes.rank_type)
    symbols = suits(sizes.card_suit, 1)
    symbols[sheets.TEN] = letters(font, "10", tighten=2)
    symbols[sheets.NARROW_TEN] = letters(open_font("Bold", sizes.narrow_ten_type), "10", tighten=2)
    return font_sheet(font, "23456789JQKA?", symbols)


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
        struct.pack(">H", red >> 3 << 11 | green >> 2 << 5 | blue >> 3) + struct.pack("<H", alpha)
        for (red, green, blue), alpha in zip(colours[:, :3].tolist(), cover(colours[:, 3]), strict=True)
    )
    return Glyph(numbers, advance=size, palette=palette)


def logo(sizes: Sizes) -> Glyph:
    pixels = letters(open_font("Bold", sizes.logo_type), "Hearts", tighten=1).pixels
    return Glyph(pixels, advance=pixels.shape[1])


def build_all(sizes: Sizes) -> bytes:
    pictures = [
        logo(sizes) if name == "logo" else picture(name, sizes.pictures.get(name, sizes.face))
        for name in sheets.PICTURES.split()
    ]
    return pack(corners() + small_font(sizes) + large_font(sizes) + card_font(sizes) + pictures)


def main() -> None:
    for sizes in (REGULAR, COMPACT):
        source_path(sizes.path.lstrip("/")).write_bytes(build_all(sizes))


if __name__ == "__main__":
    main()
