"""Hosting a table, or finding one."""

import binascii
import os

from firmware import chrome, theme
from firmware.link import messages
from firmware.link.ticket import CABLE, NETWORK, RADIO, Ticket, ways
from firmware.menu import Item, run_menu
from firmware.ui import Ui
from lib.flash_code import load
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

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


def _seek_on_network(ui: Ui) -> "list[Found]":
    load("lib.tcp")
    from lib.tcp import Seeker

    seeker = Seeker()
    for _ in range(_ASKS):
        seeker.ask()
        watch = Stopwatch()
        while watch.ms() < _ASK_MS:
            ui.poll()
            seeker.listen()
    seeker.close()
    tables = []
    for address, port, notice in seeker.found.values():
        name = messages.printable(notice[1:], messages.NAME_SIZE)
        tables.append((name, f"Seats free: {notice[0]}\n{address}:{port}", address, port))
    return tables


def _seek_by_radio() -> "list[Found]":
    load("lib.radio")
    from lib.radio import scan

    names = {messages.printable(name, messages.TEXT_SIZE) for name in scan()}
    start, end = len(_NETWORK_PREFIX), len(_NETWORK_PREFIX) + 2 * messages.NAME_SIZE
    return [(name[start:end], "", name, 0) for name in sorted(names) if name.startswith(_NETWORK_PREFIX)]


def _choose_table(ui: Ui, way: int) -> "Found | None":
    while True:
        with ui.screen((chrome.paragraph(ui.stage, "Looking for tables", ui.height // 2, theme.SOFT),)):
            ui.stage.flush()
            tables = _seek_by_radio() if way == RADIO else _seek_on_network(ui)
        items = [Item(name, note=note) for name, note, _, _ in tables]
        again = Item("Look again", note="" if tables else "No table was found. One device must host first.")
        chosen = run_menu(ui, "Tables", items + [again])
        if chosen is not again:
            return tables[items.index(chosen)] if chosen else None


def _go(app: "App", is_host: bool, way: int, address: str, port: int) -> None:
    ticket = Ticket(app.storage)
    ticket.renew(is_host, way, address, port)
    ticket.save()
    app.go_to_link(ticket)


def _host(app: "App", way: int) -> None:
    name = messages.printable(app.settings.values["name"].encode(), messages.NAME_SIZE)
    network = f"{_NETWORK_PREFIX}{name or 'table'} {binascii.hexlify(os.urandom(1)).decode()}"
    _go(app, True, way, network if way == RADIO else "", 0)


def _join(app: "App", way: int) -> None:
    if table := ("", "", "", 0) if way == CABLE else _choose_table(app.ui, way):
        _, _, address, port = table
        _go(app, False, way, address, port)


def _rows(app: "App", way: int) -> list[Item]:
    how, hosting, joining = _WAYS[way]
    return [
        Item("Host " + how, lambda: _host(app, way), hosting),
        Item("Join " + how, lambda: _join(app, way), joining),
    ]


def show_linking(app: "App") -> None:
    if items := [item for way in ways() for item in _rows(app, way)]:
        run_menu(app.ui, "Linked table", items)
    else:
        chrome.show_page(
            app.ui, "Linked table", (chrome.paragraph(app.ui.stage, _NO_WAY, app.ui.height // 3),)
        )
