"""Writing a file that the Pico reads in place. firmware/memory/pages.py says why it is in pages."""

PAGE, SEAM, MOST_PAGES = 4096, 48, 48
ROOM = PAGE - SEAM
PAGES_A_PART = 8
FOLDER = "firmware/"


def in_parts(path: str, content: bytes) -> dict[str, bytes]:
    """The files that hold it on the Pico. Each leaves out its last seam, which would take one more block."""
    size, path = PAGES_A_PART * PAGE, FOLDER + path.rpartition("/")[2]
    return {
        f"{path}.{start // size}" if start else path: content[start : start + size - SEAM]
        for start in range(0, len(content), size)
    }


class Pages:
    def __init__(self, most: int = MOST_PAGES) -> None:
        self._most = most
        self._pages: list[bytes] = []

    @property
    def content(self) -> bytes:
        return b"".join(page.ljust(PAGE, b"\0") for page in self._pages[:-1]) + b"".join(self._pages[-1:])

    def add(self, piece: bytes) -> int:
        """Put a piece that must not be split in the first page with room for it, and give its offset."""
        return self._place(piece, 0, 0)

    def append(self, piece: bytes, spare: int = 0) -> int:
        """The same, but after all others. So many bytes after it can be read."""
        return self._place(piece, max(len(self._pages) - 1, 0), spare)

    def _place(self, piece: bytes, number: int, spare: int) -> int:
        pages = self._pages
        while number < len(pages) and len(pages[number]) + len(piece) + spare > ROOM:
            number += 1
        if len(piece) > ROOM or number == self._most:
            raise ValueError(f"a file has at most {self._most} pages, and a piece at most {ROOM} bytes")
        if number == len(pages):
            pages.append(b"")
        pages[number] += piece
        return number * PAGE + len(pages[number]) - len(piece)
