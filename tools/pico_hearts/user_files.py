"""Reading a file that the user named, which may be anything."""

import stat
from pathlib import Path

from pico_hearts.errors import UserError

KB, MB = 1 << 10, 1 << 20


def read_limited(path: Path, kind: str, most_bytes: int) -> bytes:
    """`kind` is what it should be, such as "a board file"."""
    limit = f"{most_bytes // MB} MB" if most_bytes >= MB else f"{most_bytes // KB} KB"
    # A device or a pipe may never end, or never begin.
    if not stat.S_ISREG(path.stat().st_mode):
        raise UserError(f"{path} is not an ordinary file: {kind} is one, of at most {limit}.")
    with path.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise UserError(f"{path} is over {limit}, the limit for {kind}.")
    return content
