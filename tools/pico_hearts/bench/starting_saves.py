"""The saves that the benchmark starts from, written by the firmware's own code."""

import os
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hearts_core.cards import DECK_SIZE, RANKS, SEATS
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.flash import FolderFlash
from pico_hearts.desktop.handheld import FILE_CALLS, open_file
from pico_hearts.desktop.interpreter import Interpreter

EXPERTS = (3, 3, 3)
GUEST_NAMES = ("Bob", "Cy", "Dee")

_TARGET, _LATE_TOTAL, _CARDS_PLAYED = 250, 190, 44
_SEED, _PERSON, _FIRST_OLD_GAME = 1, 0, 100
_SEED_WITH_A_MISTAKE = 4  # in the saved hand, for its review
_EVERY_TIP = (1 << 12) - 1
# As many as the records keep, for the plots at their busiest.
_RATINGS = [1200 + 40 * (game % 7) for game in range(40)]
_POINTS, _PARS = ([40 + 9 * (game % period) for game in range(20)] for period in (5, 8))

Load = Callable[[str], Any]


def guest_tokens(guests: int) -> list[bytes]:
    return [name.encode().ljust(8, b"-") for name in GUEST_NAMES[:guests]]


def late_game(levels: Sequence[int] = EXPERTS, guests: int = 0) -> dict[str, bytes]:
    """The files of the folder of saves, two tricks from the end of a hand late in a game to 250.

    With guests the device has put that by, and hosts a rated game that is two tricks from its end. With none
    a challenge waits too, as near its end, and the expert has all of its last hand to play.
    """

    def fill(load: Load, store: Any) -> None:  # noqa: ANN401
        store.records.values |= {"ratings": _RATINGS, "game_points": _POINTS, "game_pars": _PARS}
        store.records.save()
        store.start_game(
            load("hearts_core").Rules(target=_TARGET, passing=("left",)), levels, seed=_SEED_WITH_A_MISTAKE
        )
        match = store.match
        while max(match.game.opening_totals) < _LATE_TOTAL or match.game.table.count < _CARDS_PLAYED:
            _play_on(load, match.game, match.deal)
            match.changed()
        _fill_history(load, store)
        if guests:
            _save_hosted_game(load, store.storage, levels, guests)
        else:
            _save_challenge(load, store)

    return _saves({"levels": list(levels), "rules": {"passing": ["hold"]}}, fill)


def settings_only(**values: object) -> dict[str, bytes]:
    return _saves(values, lambda *_: None)


def _saves(settings: dict[str, object], fill: Callable[[Load, Any], None]) -> dict[str, bytes]:
    """Of an owner who has seen every tip. `fill` is given the firmware's `Store`."""
    with tempfile.TemporaryDirectory() as folder:
        flash = FolderFlash(Path(folder))
        files = SimpleNamespace(urandom=os.urandom, **{name: getattr(flash, name) for name in FILE_CALLS})
        stand_ins = {"os": files, "time": Clock()}
        load = Interpreter(stand_ins, {"open": partial(open_file, flash), "print": lambda *_: None}).load
        store = load("firmware.store.store").Store()
        store.load_games()
        store.settings.values |= {"tips_seen": _EVERY_TIP} | settings
        store.settings.save()
        fill(load, store)
        return {path.name: path.read_bytes() for path in Path(folder, "saves").iterdir()}


def _fill_history(load: Load, store: Any) -> None:  # noqa: ANN401
    """With as many hands and games as it keeps, none of them judged."""
    history, match = load("firmware.store.history"), load("firmware.store.match").Match
    game = load("hearts_core").Game(seed=_SEED)
    while game.turn >= 0 or not game.hand_number:
        _play_on(load, game, game.deal)
    kept, verdicts = history.History(store), [None] * load("hearts_core.coach.verdict").DECISIONS
    for serial in range(_FIRST_OLD_GAME, _FIRST_OLD_GAME + history.HANDS_KEPT):
        kept.keep(history.PastHand.of(match(None, game, serial, False, EXPERTS), verdicts))


def _save_challenge(load: Load, store: Any) -> None:  # noqa: ANN401
    challenges, slot = load("firmware.store.challenges"), load("firmware.store.saves").CHALLENGE
    rules, hands = load("hearts_core").Rules(), challenges.HANDS
    store.start_game(rules, challenges.LEVELS, True, challenges.seed_of(1), hands=hands, slot=slot)
    match = store.match
    while match.game.hand_number < hands or match.game.table.count < _CARDS_PLAYED:
        _play_on(load, match.game, match.deal)
        match.changed()
    art = load("firmware.memory.pages").open_pages(load("display.sheets").PATH, "H")
    load("display.blend").use_art(*art)  # by which a session measures its names
    load("hearts_core.brain.search").WORK = 1  # its real effort takes minutes under CPython
    session = load("firmware.session.challenge").ChallengeSession(store, match)
    while len(session.expert_scores) < hands - 1:
        session.step_expert()


def _play_on(load: Load, game: Any, deal: Callable[[], None]) -> None:  # noqa: ANN401
    player = load("hearts_core.players").make_player("classic")
    if game.turn == _PERSON and max(game.opening_totals) >= _LATE_TOTAL:  # for a review with a mistake
        game.play(max(filter(game.can_play, range(DECK_SIZE)), key=lambda card: card % RANKS))
    elif game.turn >= 0:
        game.play(player.choose_card(game.view(game.turn)))
    else:
        deal()
        for seat in range(SEATS if game.pass_offset else 0):
            game.pass_cards(seat, player.choose_pass(game.view(seat)))


def _save_hosted_game(load: Load, storage: object, levels: Sequence[int], guests: int) -> None:
    core, report = load("hearts_core"), load("firmware.link.messages").Report
    seat = load("firmware.store.saved_seat").SavedSeat(storage)
    seat.renew(True, load("firmware.device.transports").NETWORK, "", 0)
    seat.save()
    roster = load("firmware.link.roster").Roster(levels)
    for name, token in zip(("Ann", *GUEST_NAMES), (seat.token, *guest_tokens(guests)), strict=False):
        roster.admit(report(token, name, 0, _RATINGS[0]))
    roster.rated = roster.in_game = True
    hosted = load("firmware.link.hosted_game").HostedGame(core.Rules())
    hosted.is_deal_due = True
    hosted.work()
    game = hosted.game = core.Game(core.Rules(), _SEED, (core.Rules().target - 1,) * SEATS)
    while game.table.count < _CARDS_PLAYED:
        _play_on(load, game, game.deal)
    seat.hosted_file.save(roster.pack() + hosted.pack())
