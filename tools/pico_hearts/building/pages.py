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
        self.content = b""

    def add(self, piece: bytes, spare: int = 0) -> int:
        """Append a piece that must not be split, and give its offset. So many bytes after it can be read."""
        if len(self.content) % PAGE + len(piece) + spare > ROOM:
            self.content += bytes(-len(self.content) % PAGE)
        if len(piece) > ROOM or len(self.content) >= self._most * PAGE:
            raise ValueError(f"a file has at most {self._most} pages, and a piece at most {ROOM} bytes")
        self.content += piece
        return len(self.content) - len(piece)
