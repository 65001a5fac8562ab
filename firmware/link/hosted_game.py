"""The host's game: secret deals, checked actions, and the computer players."""

import os
import struct

from firmware.link.messages import COMPUTER, PASS, PLAY, Report, SeatInfo
from firmware.link.state import ROWS_SENT, pack_hand
from firmware.store.sheet import ROW_SIZE, ScoreSheet
from firmware.store.tally import UNKNOWN
from hearts_core import Game, Rules, cards, record
from hearts_core.cards import DECK_SIZE, HAND_SIZE
from hearts_core.rng import checked_seed
from hearts_core.view import BETWEEN_HANDS, PASSING, View
from lib.fields import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from hearts_core.players import Player

    class Computer(Protocol):
        """As firmware/session/computers.py makes them."""

        player: Player

        def is_thinking(self) -> bool: ...

        def think(self, game: Game) -> None: ...

        def take_card(self, game: Game) -> int: ...

    MakeComputer = Callable[[int, int, int], Computer]

# The rules of the next game, the game's id, the count of deals, and the length of the rows of the sheet.
_SAVE, _SAVE_SIZE = "<4sIHB", 11
_BYTE_VALUES = 256
_MOST_DEALS = 0xFFFF


def secret_deal() -> list[list[int]]:
    """Straight from the system's randomness: 13 cards would give the core's short seed away."""
    deck = list(range(DECK_SIZE))
    for count in range(DECK_SIZE, 1, -1):
        # Bytes from the last, incomplete run of `count` values would favour small results.
        while (byte := os.urandom(1)[0]) >= _BYTE_VALUES - _BYTE_VALUES % count:
            pass
        deck[count - 1], deck[byte % count] = deck[byte % count], deck[count - 1]
    return [deck[start : start + HAND_SIZE] for start in range(0, DECK_SIZE, HAND_SIZE)]


class HostedGame:
    """`deal` counts hands from a random start, so that no action from another is taken for one about this."""

    def __init__(self, rules: Rules) -> None:
        self.next_rules = record.pack_rules(rules)
        self._use_game(Game(rules))
        self._sheet = ScoreSheet()
        self._computers: dict[int, Computer] = {}
        self._game_id, self.deal = 0, int.from_bytes(os.urandom(2), "little")
        self._actions: dict[int, Report] = {}
        self.fouls: list[int] = []
        self.is_deal_due, self.has_changed = False, True

    def _use_game(self, game: Game) -> None:
        game.keep_one_view()
        self.game = game
        # Not the game's own view, which a computer player may be in the middle of reading.
        self._view_to_send = View(game.rules)

    def work(self) -> bool:
        """A deal, an action or a few milliseconds' thought. False if there is none to do."""
        if self.is_deal_due:
            return self._deal()
        if self._actions:
            return self._take_action()
        return (self.game.phase == PASSING or self.game.turn in self._computers) and self._think()

    def _deal(self) -> bool:
        if self.game.over or not self.game.hand_number:
            self._use_game(Game(record.unpack_rules(self.next_rules)))
            self._sheet, self._computers = ScoreSheet(), {}
            self._game_id = checked_seed(None) | 1
        self.game.deal(secret_deal())
        self.deal = self.deal % _MOST_DEALS + 1
        self.is_deal_due, self.has_changed = False, True
        return True

    def seat_computers(self, seats: "Sequence[SeatInfo]", make_computer: "MakeComputer") -> None:
        for seat, info in enumerate(seats):
            if info.kind == COMPUTER and seat not in self._computers:
                self._computers[seat] = make_computer(info.level, seat, self.game.seed)

    def must_pass(self, seat: int) -> bool:
        return self.game.phase == PASSING and cards.is_empty(self.game.passed[seat])

    def hear(self, seat: int, report: Report) -> None:
        if report.action in (PASS, PLAY):
            self._actions[seat] = report

    def _take_action(self) -> bool:
        """One that is out of date is ignored. One that is against the rules puts its seat in `fouls`."""
        game, (seat, report) = self.game, self._actions.popitem()
        is_play = report.action == PLAY and report.at == game.table.count and game.phase != PASSING
        if report.deal != self.deal or not (is_play or (report.action == PASS and self.must_pass(seat))):
            return bool(self._actions)
        try:
            if not is_play:
                game.pass_cards(seat, report.cards)
            elif seat == game.turn:
                game.play(report.cards[0])
            else:
                raise ValueError("a card is played in turn")
        except ValueError:
            self.fouls.append(seat)
        else:
            self._note_action()
        return True

    def _note_action(self) -> None:
        self.has_changed = True
        if self.game.phase == BETWEEN_HANDS:
            self._sheet.add(self.game, UNKNOWN)

    def _think(self) -> bool:
        """A few milliseconds for a computer player. False if none needs them."""
        game = self.game
        if game.phase == PASSING:
            for seat, computer in self._computers.items():
                if self.must_pass(seat):
                    game.pass_cards(seat, computer.player.choose_pass(game.view(seat)))
                    self._note_action()
                    return True
            return False
        computer = self._computers[game.turn]
        if computer.is_thinking():
            computer.think(game)
        else:
            game.play(computer.take_card(game))
            self._note_action()
        return True

    def hand_for(self, seat: int) -> bytes:
        self.game.fill_view(self._view_to_send, seat)
        return pack_hand(self._view_to_send, self._game_id, self.deal, self.game.over, self._sheet.rows)

    def pack(self) -> bytes:
        """For the host's save."""
        rows = self._sheet.rows[-ROWS_SENT * ROW_SIZE :]
        head = struct.pack(_SAVE, self.next_rules, self._game_id, self.deal, len(rows))
        return head + rows + record.write_record(self.game)

    def read(self, data: bytes, at: int) -> None:
        self.next_rules, self._game_id, self.deal, size = unpack(_SAVE, data, at)
        record.unpack_rules(self.next_rules)
        at += _SAVE_SIZE
        game = record.replay(data[at + size :])
        self._use_game(game)
        following = game.hand_number + (game.phase == BETWEEN_HANDS)
        self._sheet = ScoreSheet(following - size // ROW_SIZE, data[at : at + size])
