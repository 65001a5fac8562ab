"""Reading the lessons, which stay in the flash. docs/five-minutes.md has their format."""

from lib.storage import open_file

_PATH = "/firmware/lessons.txt"
_TITLE = b"Lesson: "


def titles() -> list[str]:
    with open_file(_PATH, "rb") as file:
        return [line[len(_TITLE) :].decode().strip() for line in file if line.startswith(_TITLE)]


def steps(lesson: int) -> list[dict[str, str]]:
    """Each step's fields, by name. Lessons are counted from 0."""
    found: list[dict[str, str]] = []
    with open_file(_PATH, "rb") as file:
        for line in file:
            lesson -= line.startswith(_TITLE)
            if lesson == -1 and line.strip() and not line.startswith(_TITLE):
                name, _, value = line.decode().partition(":")
                if name == "Hands":
                    found.append({})
                found[-1][name] = value.strip()
    return found
