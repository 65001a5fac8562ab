"""Loading the saved games, and finishing what the last power cut left undone."""

from firmware import screens
from firmware.store import results, saves
from firmware.store.history import History
from firmware.store.store import Store
from firmware.ui.context import Ui
from firmware.ui.waits import Screen


def report_trouble(ui: Ui, store: Store) -> Screen[None]:
    """Nothing is written until damaged files are aside."""
    storage = store.storage
    if storage.too_new:
        yield from screens.show_notice(ui, "Newer saves", saves.TOO_NEW)
    elif storage.damaged:
        what = ", ".join(sorted({name.rpartition(".")[0] for name in storage.damaged}))
        text = f"A file was damaged ({what}) and is kept aside. The last good copy is used, if there is one."
        yield from screens.show_notice(ui, "Damaged save", text)
        storage.set_damaged_aside()


def recover_games(ui: Ui, store: Store) -> Screen[None]:
    store.load_games()
    History(store)  # so that damage to it is reported with the rest
    saves.look_for_newer(store.storage, saves.LONG, saves.VISITOR)
    yield from report_trouble(ui, store)
    results.count_if_over(store.records, store.long_game)
    store.lend_if_lent()
