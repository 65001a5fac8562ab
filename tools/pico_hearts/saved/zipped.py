"""A zip of a folder of saves, as the web page exports it. web/page/saves.js reads one by the same rules."""

import io
import re
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pico_hearts.errors import UserError
from pico_hearts.user_files import MB, read_limited

_MOST_FILES = 200
# Its folder, which is `saves` at any depth or else none, and its name.
_SAVE = re.compile(r"((?:.*[/\\])?saves[/\\]|)([a-z-]+\.[ab](?:\.damaged\d+)?)")


def read_zip(path: Path, largest_file_bytes: int) -> dict[str, bytes]:
    """Its saves, by name."""
    try:
        with ZipFile(io.BytesIO(read_limited(path, "a zip of saves", MB))) as archive:
            found = [
                (match, each) for each in archive.infolist() if (match := _SAVE.fullmatch(each.filename))
            ]
            if len(folders := {match[1] for match, _ in found}) != 1:
                amount = "more than one folder of" if folders else "no"
                raise UserError(f"{path} holds {amount} saves: give a zip of one `saves` folder.")
            if len(found) > _MOST_FILES or any(each.file_size > largest_file_bytes for _, each in found):
                raise UserError(f"{path} holds too much to be saves: give another.")
            return {match[2]: archive.read(each) for match, each in found}
    except (BadZipFile, RuntimeError, EOFError, zlib.error) as error:
        raise UserError(f"{path} cannot be read as a zip ({error}): give another.") from error
