"""The owner: name, looks, records and rewards."""

from display import sheets
from display.canvas import Canvas
from display.cards import Card
from display.stage import Widget
from firmware import chrome, feats, theme
from firmware.cast import AVATAR_SIZE
from firmware.menu import Choice, Item, run_menu
from firmware.screens.naming import Name, capitalised
from firmware.ui import Ui

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

_LOOKS = (("Avatar", feats.AVATAR), ("Card back", feats.BACK), ("Table", feats.TABLE))
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 120, 52
_SAMPLE_FACE_X, _SAMPLE_CARD_X, _SAMPLE_GAP = 20, 68, 6


class _Sample(Widget):
    """The avatar and a card back on the table, as they are set now."""

    def __init__(self, ui: Ui) -> None:
        super().__init__(
            (ui.width - _SAMPLE_WIDTH) // 2, chrome.HEADING_HEIGHT, _SAMPLE_WIDTH, _SAMPLE_HEIGHT
        )
        self._ui = ui
        self._back = Card(ui.deck, x=self.x + _SAMPLE_CARD_X, y=self.y + _SAMPLE_GAP)
        self.refresh()

    def refresh(self) -> None:
        self._avatar = sheets.picture(self._ui.settings["avatar"])
        self.touch()

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.x, self.y, self.width, self.height, chrome.PANEL_RADIUS, theme.FELT)
        canvas.picture(self._avatar, self.x + _SAMPLE_FACE_X, self.y + (self.height - AVATAR_SIZE) // 2)
        self._back.draw(canvas)


def _choose_looks(app: "App") -> None:
    ui = app.ui
    items = []
    for label, setting in _LOOKS:
        names = feats.unlocked(app.records, setting)
        note = f"{len(names)} of {feats.count(setting)} unlocked. Feats unlock the others."
        # The one in use stays on offer, even if the records that unlocked it were lost.
        names += [] if ui.settings[setting] in names else [ui.settings[setting]]
        items.append(Choice(label, ui.settings, setting, [(name, capitalised(name), note) for name in names]))
    sample = _Sample(ui)

    def show_change(_: Item) -> None:
        ui.apply_settings()
        sample.refresh()

    top = sample.y + sample.height + _SAMPLE_GAP
    run_menu(ui, "Looks", items, show_change, (sample,), top)


def _show_records(app: "App") -> None:
    from firmware.screens.records import show_records

    show_records(app.ui, app.records)


def _show_rating(app: "App") -> None:
    from firmware.screens.plots import show_rating

    show_rating(app.ui, app.records)


def _show_par(app: "App") -> None:
    from firmware.screens.plots import show_par

    show_par(app.ui, app.records)


def _show_feats(app: "App") -> None:
    from firmware.screens.rewards import show_feats

    show_feats(app.ui, app.records)


def show_player(app: "App") -> None:
    items = (
        Item("Records", lambda: _show_records(app)),
        Item("Rating", lambda: _show_rating(app)),
        Item("Points and par", lambda: _show_par(app)),
        Item("Feats and rewards", lambda: _show_feats(app)),
        Item("Avatar, cards and table", lambda: _choose_looks(app)),
        Name(app.ui, "Name"),
    )
    run_menu(app.ui, "Player", items)
    app.go_to_title()  # which is drawn anew, with the looks just chosen
