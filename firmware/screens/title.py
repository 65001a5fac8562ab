"""The first screen."""

from display import sheets
from display.canvas import LEFT, RIGHT, Canvas
from display.cards import Card
from display.font import LARGE, SMALL
from display.layout import choose
from display.stage import Widget
from display.widgets import Box, Picture, Text
from firmware import screens
from firmware.memory import manifest
from firmware.memory.modules import load, parts_of
from firmware.session.cast import make_cast
from firmware.store.saves import CHALLENGE, FRIENDS, LONG, SHORT, VISITOR
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.menu import Item, confirm, run_menu
from firmware.ui.waits import Screen, until

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CONTINUE, _NEW_GAME, _LINKED_TABLE = "Continue", "New game", "Linked table"
_VISIT, _END_VISIT, _PLAYER = "Visitor game", "End visitor game", "Player and records"
_PAST_HANDS, _PLAY, _LEARN = "Past hands", "Play", "Learn to play"
_FIVE_MINUTES = "Five minutes " + sheets.POINT_RIGHT
# After Continue, for a game that is not the first to wait.
_WAITING = {LONG: "", VISITOR: "", FRIENDS: " with friends", SHORT: " short game", CHALLENGE: " challenge"}

_BANNER_HEIGHT = choose(106, 55)
_MENU_Y = choose(110, 57)
_PICO_Y, _LOGO_Y, _LOGO_FROM_MIDDLE = choose((6, 29, -36), (2, 16, -22))
_FACES_Y, _FACE_PITCH = choose((72, 48), (38, 28))
_STATUS_WIDTH = choose(96, 66)
# The queen of spades and the ace of hearts, as display.cards numbers them: the game is not loaded yet.
_QUEEN_OF_SPADES, _ACE_OF_HEARTS = 36, 51
# Each card, how far it is from the middle, and its y.
_CARDS = choose(
    ((_QUEEN_OF_SPADES, 46, 10), (_ACE_OF_HEARTS, 74, 26)),
    ((_QUEEN_OF_SPADES, 27, 3), (_ACE_OF_HEARTS, 45, 8)),
)


def _banner(ui: Ui, store: Store) -> list[Widget]:
    middle = ui.width // 2
    logo = Picture(sheets.picture("logo"), middle + _LOGO_FROM_MIDDLE, _LOGO_Y, theme.WHITE)
    widgets = [
        Box(0, 0, ui.width, _BANNER_HEIGHT, theme.FELT),
        Text("Pico", logo.x, _PICO_Y, logo.width, theme.GOLD, LARGE, LEFT),
        logo,
    ]
    widgets += [Card(ui.deck, number, middle + x, y) for number, x, y in _CARDS]
    cast = make_cast(ui.settings, store.has_visitor, ui.settings["levels"])
    first_face = middle - (len(cast) - 1) * _FACE_PITCH // 2
    for seat, who in enumerate(cast):
        widgets.append(Picture(who.avatar, first_face + seat * _FACE_PITCH, _FACES_Y))
    return widgets


class _Status(Widget):
    """A warning or the battery, where the other screens say what B does. It is fresh at each redraw."""

    def __init__(self, ui: Ui, store: Store) -> None:
        x, y = ui.width - chrome.MARGIN - _STATUS_WIDTH, ui.height - chrome.LEGEND_HEIGHT
        super().__init__(x, y, _STATUS_WIDTH, chrome.LEGEND_HEIGHT)
        self._ui, self._store = ui, store

    def draw(self, canvas: Canvas) -> None:
        warning, percent = chrome.warning(self._ui, self._store), self._ui.hardware.battery_percent()
        text = warning or ("" if percent is None else f"Battery {percent}%")
        canvas.text(SMALL, text, self.x + self.width, self.y + 3, theme.BAD if warning else theme.SOFT, RIGHT)


def _preloader() -> "Callable[[], bool]":
    """A thinker that loads one more part of a lone game at each call."""
    names = [each for name in (manifest.LONE_GAME, manifest.TABLE) for each in parts_of(name) + [name]]

    def load_next() -> bool:
        if not names:
            return False
        load(names.pop(0))
        return True

    return load_next


def _end_visit(ui: Ui, store: Store) -> Screen[bool]:
    detail = "The visitor's game will be lost. Yours is as you left it."
    if store.unfinished_match() and not (
        yield from confirm(ui, "End visitor game?", detail, "Keep it", "End it")
    ):
        return False
    store.take_back()
    ui.apply_settings()
    return True


def _show_help(ui: Ui, store: Store) -> Screen[None]:
    if match := store.unfinished_match():
        return screens.show_help(ui, match.game.rules, "this game", match.has_target)
    return screens.show_help(ui, store.settings.next_rules(), "your next game")


def _continue_labels(store: Store) -> list[str]:
    return [_CONTINUE + _WAITING[slot] * (at > 0) for at, slot in enumerate(store.waiting())]


def _choose(ui: Ui, store: Store) -> Screen[str]:
    """The label of a row that closes the menu."""
    labels = _continue_labels(store) or [_PLAY, _LEARN] * store.is_first_start()
    items = [Item(label) for label in labels + [_NEW_GAME]]
    five_minutes = None
    if store.has_visitor:
        items += [Item(_END_VISIT, lambda: _end_visit(ui, store)), Item(_LEARN)]
    else:
        five_minutes = Item(_FIVE_MINUTES)
        items += [five_minutes] + [Item(_LINKED_TABLE)] * ui.hardware.can_link + [Item(_VISIT), Item(_PLAYER)]
        items += [Item(_PAST_HANDS)] * store.history_file.exists()
    items.append(Item("How to play", lambda: _show_help(ui, store)))
    items.append(Item("Settings", lambda: screens.show_settings(ui, store)))
    items += [Item("Sleep now", lambda: screens.show_lock(ui))] * ui.hardware.may_sleep
    above = _banner(ui, store) + [_Status(ui, store)]
    chosen = yield from run_menu(ui, "", items, above=above, top=_MENU_Y, back="", on_right=five_minutes)
    assert chosen
    return chosen.label


def _link(ui: Ui, store: Store) -> Screen[None]:
    if saved_seat := (yield from screens.show_linking(ui, store)):
        if not store.has_unsaved():
            yield from ui.restart()  # to be rid of a lone game's modules, and the gaps that they would leave
        yield from screens.show_linked_table(ui, store, saved_seat)


def show_title(ui: Ui, store: Store) -> "Screen[Screen[object] | None]":
    """Gives None once the store has a game to go on with, or else a screen that needs the title's room."""
    if not store.has_loaded_games:
        if not (ui.is_up or store.has_trouble()):
            # The saved games need much of the game's code, so the title is drawn before they are loaded.
            yield from until(lambda: ui.is_up, _choose(ui, store))
        yield from screens.recover_games(ui, store)
    preload = _preloader()
    while True:
        ui.think, ui.takes_new_game_button = preload, True
        label = yield from until(lambda: ui.wants_new_game, _choose(ui, store))
        ui.takes_new_game_button = False
        if label in (_NEW_GAME, None):
            if (yield from screens.show_new_game(ui, store)):
                return None
        elif label in (_PLAY, _VISIT):
            if label == _VISIT:
                store.lend()
            store.start_game(store.settings.next_rules(), ui.settings["levels"])
            return None
        elif label and label.startswith(_CONTINUE):
            store.resume(store.waiting()[_continue_labels(store).index(label)])
            if store.has_trouble():
                yield from screens.report_trouble(ui, store)
            return None
        elif label in (_LEARN, _PAST_HANDS):
            return (screens.show_lessons if label == _LEARN else screens.show_past_hands)(ui, store)
        elif label == _FIVE_MINUTES and (chosen := (yield from screens.show_five_minutes(ui, store))):
            return chosen
        elif label == _PLAYER:
            yield from screens.show_player(ui, store)
        elif label == _LINKED_TABLE:
            yield from _link(ui, store)
