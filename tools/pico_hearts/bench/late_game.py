"""The saves that the benchmark starts from, written by the firmware's own code."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from hearts_core.cards import SEATS
from hearts_core.players import make_player
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.interpreter import Interpreter

EXPERTS = (3, 3, 3)

_TARGET, _LATE_TOTAL, _CARDS_PLAYED = 250, 190, 44
_SEED = 1
_EVERY_TIP = (1 << 11) - 1
# As many as the records keep, for the plots at their busiest.
_RATINGS = [1200 + 40 * (game % 7) for game in range(40)]
_POINTS, _PARS = ([40 + 9 * (game % period) for game in range(20)] for period in (5, 8))


def late_game(levels: Sequence[int] = EXPERTS) -> dict[str, bytes]:
    """The files of the folder of saves, two tricks from the end of a hand late in a game to 250."""
    with tempfile.TemporaryDirectory() as folder:
        flash = FolderFlash(Path(folder))
        firmware = Interpreter({"os": flash}, {"open": flash.open, "print": lambda *_: None})
        saves, core = firmware.load("firmware.saves"), firmware.load("hearts_core")
        storage = firmware.load("lib.storage").Storage(saves.upgrade)
        settings = firmware.load("firmware.settings").Settings(storage)
        settings.values |= {"tips_seen": _EVERY_TIP, "tracker": True, "levels": list(levels)}
        settings.values["rules"] = {"passing": ["hold"]}
        settings.save()
        records = firmware.load("firmware.records").Records(storage)
        records.values |= {"ratings": _RATINGS, "game_points": _POINTS, "game_pars": _PARS}
        records.save()

        game, player = core.Game(core.Rules(target=_TARGET, passing=("left",)), _SEED), make_player("classic")
        match = firmware.load("firmware.match").Match(saves.GameFiles(storage, ""), game, 1, False, levels)
        while max(game.opening_totals) < _LATE_TOTAL or game.table.count < _CARDS_PLAYED:
            if game.turn >= 0:
                game.play(player.choose_card(game.view(game.turn)))
            else:
                match.deal()
                for seat in range(SEATS):
                    game.pass_cards(seat, player.choose_pass(game.view(seat)))
            match.changed()
        return {path.name: path.read_bytes() for path in Path(folder, "saves").iterdir()}
