"""The rows that hold people's names."""

from display.font import SMALL
from firmware import screens
from firmware.session.cast import NAME_WIDTH
from firmware.store.settings import unnamed
from firmware.ui.context import Ui
from firmware.ui.menu import Item, run_menu
from firmware.ui.waits import Screen

_NAME_LENGTH = 8
_NAME_LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def capitalised(word: str) -> str:
    return word[:1].upper() + word[1:].lower()


def _name_of(letters: str) -> str:
    return " ".join(capitalised(word) for word in letters.split())


def _objection(letters: str) -> str:
    return "That is too wide for the table." if SMALL.width(_name_of(letters)) > NAME_WIDTH else ""


class Name(Item):
    """Person 0 is the owner."""

    def __init__(self, ui: Ui, label: str, person: int = 0) -> None:
        super().__init__(label, self._edit)
        self._ui = ui
        self._person = person

    def _names(self) -> list[str]:
        return [self._ui.settings["name"]] + list(self._ui.settings["friends"])

    def value(self) -> str:
        return self._names()[self._person] or "None yet"

    def _edit(self) -> Screen[None]:
        ui, names = self._ui, self._names()
        padded = (names[self._person].upper() + " " * _NAME_LENGTH)[:_NAME_LENGTH]
        title = self.label if self._person else "Your name"
        letters = yield from screens.spell(ui, title, _NAME_LETTERS, padded, "Cancel", _objection)
        if letters is not None:
            names[self._person] = _name_of(letters)
            ui.settings["name"], ui.settings["friends"] = names[0], names[1:]
            ui.apply_settings()


def edit_names(ui: Ui, people: int) -> Screen[None]:
    yield from run_menu(ui, "Names", [Name(ui, unnamed(person), person) for person in range(people)])
