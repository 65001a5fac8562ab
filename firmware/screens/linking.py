"""Hosting a table, or finding one."""

import binascii
import os

from firmware.device.transports import CABLE, NETWORK, RADIO, available
from firmware.link import messages
from firmware.memory import manifest
from firmware.memory.modules import load
from firmware.store.saved_seat import SavedSeat
from firmware.store.store import Store
from firmware.ui import chrome, theme
from firmware.ui.context import Ui
from firmware.ui.menu import Item, run_menu
from firmware.ui.waits import AT_ONCE, FRAME, Screen
from lib.fields import printable
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.tcp import Seeker

    # A table's name and a note on it, its address and its port.
    Found = tuple[str, str, str, int]

# For each way: how it is named, and the notes for hosting and for joining.
_WAYS = {
    CABLE: ("by cable", "For one guest. Join TX to RX both ways, and the grounds.", "The other Pico hosts."),
    NETWORK: ("on the network", "Up to three guests can find this table.", "Lists the tables that answer."),
    RADIO: ("by Wi-Fi", "Makes a network of its own, for up to three guests.", "Lists the tables in reach."),
}
_NO_WAY = "This device has no radio, and its board file names no pins for a cable."
_NETWORK_PREFIX = "Hearts "
_ASKS, _ASK_MS = 3, 300


def _seek_on_network() -> "Screen[list[Found]]":
    seeker: Seeker = load(manifest.TCP).Seeker()
    try:
        for _ in range(_ASKS):
            seeker.ask()
            watch = Stopwatch()
            while watch.ms() < _ASK_MS:
                yield FRAME
                seeker.listen()
    finally:
        seeker.close()
    tables = []
    for address, port, notice in seeker.found.values():
        name = printable(notice[1:], messages.NAME_SIZE)
        tables.append((name, f"Seats free: {notice[0]}\n{address}:{port}", address, port))
    return tables


def _seek_by_radio() -> "list[Found]":
    names = {printable(name, messages.TEXT_SIZE) for name in load(manifest.RADIO).scan()}
    start, end = len(_NETWORK_PREFIX), len(_NETWORK_PREFIX) + 2 * messages.NAME_SIZE
    return [(name[start:end], "", name, 0) for name in sorted(names) if name.startswith(_NETWORK_PREFIX)]


def _choose_table(ui: Ui, way: int) -> "Screen[Found | None]":
    while True:
        with ui.screen((chrome.paragraph(ui.stage, "Looking for tables", ui.height // 2, theme.SOFT),)):
            yield AT_ONCE
            tables = _seek_by_radio() if way == RADIO else (yield from _seek_on_network())
        items = [Item(name, note=note) for name, note, _, _ in tables]
        again = Item("Look again", note="" if tables else "No table was found. One device must host first.")
        chosen = yield from run_menu(ui, "Tables", items + [again])
        if chosen is not again:
            return tables[items.index(chosen)] if chosen else None


def _network_name(owner: str) -> str:
    name = printable(owner.encode(), messages.NAME_SIZE) or "table"
    return f"{_NETWORK_PREFIX}{name} {binascii.hexlify(os.urandom(1)).decode()}"


def show_linking(ui: Ui, store: Store) -> Screen[SavedSeat | None]:
    """Gives the device's place at the table that was chosen, which has been saved if it could be."""
    saved_seat = SavedSeat(store.storage)

    def sit(is_host: bool, way: int) -> Screen[bool]:
        address, port = _network_name(ui.settings["name"]) if is_host and way == RADIO else "", 0
        if not is_host and way != CABLE:
            if not (table := (yield from _choose_table(ui, way))):
                return False
            _, _, address, port = table
        saved_seat.renew(is_host, way, address, port)
        saved_seat.save()
        return True

    def rows(way: int) -> list[Item]:
        how, hosting, joining = _WAYS[way]
        return [
            Item("Host " + how, lambda: sit(True, way), hosting),
            Item("Join " + how, lambda: sit(False, way), joining),
        ]

    if items := [item for way in available(ui.hardware.board) for item in rows(way)]:
        return saved_seat if (yield from run_menu(ui, "Linked table", items)) else None
    yield from chrome.show_page(ui, "Linked table", (chrome.paragraph(ui.stage, _NO_WAY, ui.height // 3),))
    return None
