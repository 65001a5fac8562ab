"""The owner: name, looks, records and rewards."""

from display import cards, sheets
from display.canvas import Canvas
from display.layout import choose
from display.stage import Widget
from firmware import screens
from firmware.screens.naming import Name, capitalised
from firmware.session.cast import AVATAR_SIZE
from firmware.store import feats
from firmware.store.records import Records
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.menu import Choice, Item, run_menu
from firmware.ui.waits import Screen

_LOOKS = (("Avatar", feats.AVATAR), ("Card back", feats.BACK), ("Felt", feats.FELT))
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = choose((120, 52), (72, 30))
_SAMPLE_FACE_X, _SAMPLE_CARD_X, _SAMPLE_GAP = choose((20, 68, 6), (14, 41, 0))


class _Sample(Widget):
    """The avatar and a card back on the table, as they are set now."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(
            (ui.width - _SAMPLE_WIDTH) // 2, chrome.HEADING_HEIGHT, _SAMPLE_WIDTH, _SAMPLE_HEIGHT
        )
        self._ui = ui
        self._back = cards.Card(
            ui.deck, x=self.x + _SAMPLE_CARD_X, y=self.y + (self.height - cards.HEIGHT) // 2
        )
        self.refresh()

    def refresh(self) -> None:
        self._avatar = sheets.picture(self._ui.settings["avatar"])
        self.touch()

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.x, self.y, self.width, self.height, chrome.PANEL_RADIUS, theme.FELT)
        canvas.picture(self._avatar, self.x + _SAMPLE_FACE_X, self.y + (self.height - AVATAR_SIZE) // 2)
        self._back.draw(canvas)


def _choose_looks(ui: Ui, records: Records) -> Screen[None]:
    items = []
    for label, setting in _LOOKS:
        names = feats.unlocked(records, setting)
        note = f"{len(names)} of {feats.count(setting)} unlocked. Feats unlock the others."
        # The one in use stays on offer, even if the records that unlocked it were lost.
        names += [] if ui.settings[setting] in names else [ui.settings[setting]]
        items.append(Choice(label, ui.settings, setting, [(name, capitalised(name), note) for name in names]))
    sample = _Sample(ui)

    def show_change(_: Item) -> None:
        ui.apply_settings()
        sample.refresh()

    top = sample.y + sample.height + _SAMPLE_GAP
    yield from run_menu(ui, "Looks", items, show_change, (sample,), top)


def show_player(ui: Ui, store: Store) -> Screen[None]:
    records = store.records
    items = (
        Item("Records", lambda: screens.show_records(ui, records)),
        Item("Rating", lambda: screens.show_rating(ui, records)),
        Item("Points and par", lambda: screens.show_par(ui, records)),
        Item("Accuracy", lambda: screens.show_accuracy(ui, store)),
        Item("Kinds of mistake", lambda: screens.show_mistakes(ui, store)),
        Item("Feats and rewards", lambda: screens.show_feats(ui, records)),
        Item("Avatar, cards and felt", lambda: _choose_looks(ui, records)),
        Name(ui, "Name"),
    )
    yield from run_menu(ui, "Player", items)
