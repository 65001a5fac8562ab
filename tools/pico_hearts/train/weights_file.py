"""The device's file of weights. hearts_core/brain/network.py describes it."""

import struct
from collections.abc import Sequence

from hearts_core.brain.network import LAYOUT_SIZE, MOST_FIRST_UNITS, MOST_PAGES, MOST_ROWS
from pico_hearts.building.pages import Pages
from pico_hearts.train.decisions import SHIPPED
from pico_hearts.train.network import Floats, Shape

_WORD = 4


def _piece_sizes(shape: Shape) -> list[int]:
    """The bytes of each feature's rows, and then of the second layer."""
    rows = [int(size) * shape.first_units for size in shape.sizes]
    return [*rows, shape.size - sum(rows)]


def _place(book: Pages, sizes: list[list[int]]) -> list[list[int]]:
    """The largest pieces go in first, so that the small ones fill the gaps."""
    offsets = [[0] * len(each) for each in sizes]
    pieces = [(size, network, at) for network, each in enumerate(sizes) for at, size in enumerate(each)]
    for size, network, at in sorted(pieces, reverse=True):
        offsets[network][at] = book.add(bytes(size))
    return offsets


def _lay_out() -> tuple[bytes, list[list[int]], int]:
    """The head of the file, the offsets of each network's pieces, and the size of the file."""
    layouts: list[int] = []
    features: list[int] = []
    book = Pages(MOST_PAGES)
    book.add(bytes(_WORD * sum(LAYOUT_SIZE + len(shape.slots) for shape in SHIPPED)))
    offsets = _place(book, [_piece_sizes(shape) for shape in SHIPPED])
    for shape, places in zip(SHIPPED, offsets, strict=True):
        rows = (shape.shared_rows, len(shape.slots) - shape.shared_rows)
        if max(rows) > MOST_ROWS or shape.first_units > MOST_FIRST_UNITS:
            raise ValueError(
                f"a network has at most {MOST_ROWS} features a group, and {MOST_FIRST_UNITS} first units"
            )
        *rows_at, dense_at = (offset // _WORD for offset in places)
        layouts += [shape.first_units, shape.second_units, shape.shared_slots, shape.each_slots, *rows]
        layouts += [dense_at, LAYOUT_SIZE * len(SHIPPED) + len(features)]
        listed = zip(shape.slots.tolist(), shape.sizes.tolist(), rows_at, strict=True)
        features += [slot | size - 1 << 8 | at << 16 for slot, size, at in listed]
    return struct.pack(f"<{len(layouts + features)}I", *layouts, *features), offsets, len(book.content)


_HEAD, _OFFSETS, _SIZE = _lay_out()


def pack(networks: Sequence[Floats]) -> bytes:
    content = bytearray(_HEAD.ljust(_SIZE, b"\0"))
    for shape, flat, offsets in zip(SHIPPED, networks, _OFFSETS, strict=True):
        rest = shape.to_bytes(flat)
        for offset, size in zip(offsets, _piece_sizes(shape), strict=True):
            content[offset : offset + size], rest = rest[:size], rest[size:]
    return bytes(content)


def unpack(content: bytes) -> list[Floats]:
    if not content.startswith(_HEAD):
        raise ValueError("weights.bin does not fit the features: run `make train`")
    networks = []
    for shape, offsets in zip(SHIPPED, _OFFSETS, strict=True):
        pieces = zip(offsets, _piece_sizes(shape), strict=True)
        networks.append(
            shape.from_bytes(b"".join(content[offset : offset + size] for offset, size in pieces))
        )
    return networks
