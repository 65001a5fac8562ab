"""A game as the handheld keeps it: with its score sheet, and saved after every action."""

import struct

from firmware.cast import ALONE, SEATINGS
from firmware.saves import GameFiles
from firmware.sheet import PERSON, UNKNOWN, ScoreSheet
from hearts_core import Game, cards, record
from hearts_core.cards import DECK_SIZE, NO_CARD, SEATS
from hearts_core.players import LEVELS
from hearts_core.view import BETWEEN_HANDS, PASSING, PLAYING, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from firmware.coaching import Coaching

# The game's file starts with its serial number, these flags, the opponents' levels, the cards played before
# a claim, and par. The sheet's starts with the serial number, its first hand, and the tally of
# the hands before that.
_GAME_HEAD = "<IB3sBh"
_RATED, _CLOSED = 1, 2
_FRIENDS_FROM = 2  # from this bit, one for each of the other seats that has a person
_SHEET_HEAD = "<II60s"


def _split(head: str, content: bytes) -> "tuple[Any, ...]":
    """The fields of the head, then the rest."""
    size = struct.calcsize(head)
    if len(content) < size:
        raise ValueError("the file is cut short")
    return struct.unpack_from(head, content) + (content[size:],)


class Match:
    """The serial number rises with each game, which is how the records count each exactly once.

    `levels` are the opponents', as places in LEVELS. A match with no files is practice, and leaves no trace.
    `people` has a bit for each seat whose player is at this device. With several, `view` is of the one who
    has it.
    """

    def __init__(
        self,
        files: GameFiles | None,
        game: Game,
        serial: int,
        rated: bool,
        levels: "Sequence[int]",
        people: int = ALONE,
    ) -> None:
        game.keep_one_view()
        self.game = game
        self.serial = serial
        self.rated = rated
        self.levels = bytes(levels)
        self.people = people
        self.is_shared = self.covered = people != ALONE  # `covered` until the next person asks to see
        self.seen_until: int | None = None  # the cards of the hand that that person has seen played
        self.is_practice = files is None
        self.closed = False  # the result has been seen, so there is nothing to continue
        self.claimed_at = DECK_SIZE  # the cards of this hand from here on were played by a claim
        self.par = UNKNOWN  # for this hand
        self.changes = self.undos = 0
        # These outlast the table, which some screens put out of memory.
        self.picked: list[int] = []  # for the pass
        self.cursor = NO_CARD
        self.received_seen = [0] * SEATS  # the number of the last hand whose new cards have been shown
        self.celebrated = self.scores_seen = 0  # the last hand to have shown its moon, and its scores
        self.coaching: Coaching | None = None  # from when it first comes to the table
        self.sheet = ScoreSheet()
        self.view = View(game.rules)  # the person's, always up to date
        self._files = files
        game.fill_view(self.view, PERSON)

    @staticmethod
    def load(files: GameFiles) -> "Match | None":
        def decode(content: bytes) -> Match:
            serial, flags, levels, claimed_at, par, game_record = _split(_GAME_HEAD, content)
            people = flags >> _FRIENDS_FROM << 1 | ALONE
            if max(levels) >= len(LEVELS) or people not in SEATINGS.values():
                raise ValueError("the file names no known level or seating")
            match = Match(files, record.replay(game_record), serial, bool(flags & _RATED), levels, people)
            match.closed, match.claimed_at, match.par = bool(flags & _CLOSED), claimed_at, par
            return match

        match = files.game.load(decode)
        saved_sheet = files.sheet.load(lambda content: _split(_SHEET_HEAD, content))
        if match:
            if saved_sheet and saved_sheet[0] == match.serial:
                _, first_hand, dropped, rows = saved_sheet
                match.sheet = ScoreSheet(first_hand, rows, dropped)
            match.sheet.keep_before(max(1, match.game.hand_number))
            if match.hand_finished():
                match.sheet.add(match.game, match.par)
        return match

    def level_names(self) -> list[str]:
        return [LEVELS[level] for level in self.levels]

    def hand_finished(self) -> bool:
        return self.game.table.count == DECK_SIZE

    def waits_for_another(self) -> bool:
        """Whether a person who does not have the device is to play."""
        view = self.view
        return view.phase == PLAYING and not view.must_play() and bool(self.people >> view.table.turn & 1)

    def hand_over(self) -> None:
        """Give the view to the next person who has something to do."""
        game, table = self.game, self.game.table
        passing = game.phase == PASSING
        for step in range(SEATS):
            seat = (step + (0 if passing else game.turn)) % SEATS
            if self.people >> seat & 1 and (not passing or cards.is_empty(game.passed[seat])):
                break
        game.fill_view(self.view, seat)
        self.seen_until = max([0] + [at + 1 for at in range(table.count) if table.players[at] == seat])
        self.picked, self.cursor, self.covered = [], NO_CARD, True

    def deal(self) -> None:
        # The record is about to forget the last hand, so its row must reach the flash first.
        if self._files and self.hand_finished():
            head = struct.pack(_SHEET_HEAD, self.serial, self.sheet.first_hand, self.sheet.dropped)
            self._files.sheet.save_both(head + self.sheet.rows)
        self.game.deal()
        self.claimed_at, self.par = DECK_SIZE, UNKNOWN
        self.changed()

    def changed(self) -> None:
        """Call after each action, and before it is shown."""
        game = self.game
        self.changes += 1
        self._save()
        game.fill_view(self.view, self.view.seat)
        if self._files and self.hand_finished():
            self.sheet.add(game, self.par)
            print(f"hand {game.hand_number}:", *[game.hand_score(seat) for seat in range(SEATS)])
            if game.over:
                print("game over:", *self.view.totals)

    def note_coach(self, given_away: int) -> None:
        if self._files and self.hand_finished():
            self.sheet.note_coach(self.par, given_away)

    def close(self) -> None:
        self.closed = True
        self._save()

    def _save(self) -> None:
        flags = self.rated * _RATED | self.closed * _CLOSED | self.people >> 1 << _FRIENDS_FROM
        head = struct.pack(_GAME_HEAD, self.serial, flags, self.levels, self.claimed_at, self.par)
        if self._files:
            self._files.game.save(head + record.write_record(self.game))

    def can_undo(self) -> bool:
        view = self.view
        if self.rated or self.is_shared or view.phase == BETWEEN_HANDS:
            return False
        return not cards.is_empty(view.passed) or PERSON in list(view.table.players[: view.table.count])

    def undo(self) -> None:
        self.game = record.before_last_action(self.game, PERSON)
        self.game.keep_one_view()
        self.undos += 1
        self.received_seen[PERSON] = 0
        self.changed()

    def practice_from(self, played: int | None) -> "Match":
        """This hand again, from when so many cards were played, or for None from the pass."""
        return Match(None, record.rewound(self.game, played), self.serial, False, self.levels)
