"""A game as the handheld keeps it: with its score sheet, and saved after every action."""

import struct

from firmware.store.saves import CLOSED, VISITOR, GameFiles
from firmware.store.settings import ALONE, SEATINGS
from firmware.store.sheet import ScoreSheet
from firmware.store.tally import PERSON, UNKNOWN
from hearts_core import Game, record
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.players import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# The game's file starts with its serial number, these flags, the opponents' levels, the cards played before
# a claim, and par. The sheet's starts with the serial number, its first hand, and the tally of
# the hands before that.
_GAME_HEAD = "<IB3sBh"
_RATED, _HELPED = 1, 32
_FRIENDS_FROM = 2  # from this bit, one for each of the other seats that has a person
_FRIENDS_MASK = 7
_LENGTH_FROM, _LENGTHS = 6, (0, 1, 4)  # from this bit, the place of its number of hands
_SHEET_HEAD = "<II64s"


def _split(head: str, content: bytes) -> "tuple[Any, ...]":
    """The fields of the head, then the rest."""
    size = struct.calcsize(head)
    if len(content) < size:
        raise ValueError("the file is cut short")
    return struct.unpack_from(head, content) + (content[size:],)


class Match:
    """The serial number rises with each game, which is how the records count each exactly once.

    `levels` are the opponents', as places in LEVELS. A match with no files is practice, and leaves no trace.
    `people` has a bit for each seat whose player is at this device. A short game has a number of `hands`.
    """

    def __init__(
        self,
        files: GameFiles | None,
        game: Game,
        serial: int,
        rated: bool,
        levels: "Sequence[int]",
        people: int = ALONE,
        hands: int = 0,
    ) -> None:
        game.keep_one_view()
        self.game = game
        self.serial = serial
        self.rated = rated
        self.levels = bytes(levels)
        self.people = people
        self.is_shared = people != ALONE
        self.hands = hands
        self.slot = files.slot if files else None
        self.is_practice = files is None
        # Practice may be of a short game's hand, and its target matters only if a total is halved on it.
        self.has_target = game.rules.exact_target_resets if self.is_practice else not hands
        self.is_owners = not self.is_shared and self.slot != VISITOR  # and so counts for the records
        self.is_helped = False  # by a hint, a warning or an undo
        self.closed = False  # the result has been seen, so there is nothing to continue
        self.claimed_at = DECK_SIZE  # the cards of this hand from here on were played by a claim
        self.par = UNKNOWN  # for this hand
        self.changes = 0
        self.sheet = ScoreSheet()
        self._files = files

    @staticmethod
    def load(files: GameFiles) -> "Match | None":
        def decode(content: bytes) -> Match:
            serial, flags, levels, claimed_at, par, game_record = _split(_GAME_HEAD, content)
            people, length = (flags >> _FRIENDS_FROM & _FRIENDS_MASK) << 1 | ALONE, flags >> _LENGTH_FROM
            if max(levels) >= len(LEVELS) or people not in SEATINGS.values() or length >= len(_LENGTHS):
                raise ValueError("the file names no known level, seating or length")
            game = record.replay(game_record)
            match = Match(files, game, serial, bool(flags & _RATED), levels, people, _LENGTHS[length])
            match.closed, match.claimed_at, match.par = bool(flags & CLOSED), claimed_at, par
            match.is_helped = bool(flags & _HELPED)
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

    @property
    def is_over(self) -> bool:
        return self.game.over or (self.hand_finished() and self.game.hand_number == self.hands)

    def is_unfinished(self) -> bool:
        return not (self.closed or self.is_over)

    def is_won(self) -> bool:
        """By the person in seat 0, perhaps in a tie."""
        return self.is_over and self.game.total(PERSON) == min(map(self.game.total, range(SEATS)))

    def sole_level(self) -> int | None:
        """None for a mix."""
        return self.levels[0] if min(self.levels) == max(self.levels) else None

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
        if self._files and self.hand_finished():
            self.sheet.add(game, self.par)
            print(f"hand {game.hand_number}:", *[game.hand_score(seat) for seat in range(SEATS)])
            if self.is_over:
                print("game over:", *[game.total(seat) for seat in range(SEATS)])

    def note_coach(self, mistakes: int) -> None:
        if self._files and self.hand_finished():
            self.sheet.note_coach(len(self.sheet) - 1, self.par, mistakes)

    def note_help(self) -> None:
        if not self.is_helped:
            self.is_helped = True
            self._save()

    def close(self) -> None:
        self.closed = True
        self._save()

    def _save(self) -> None:
        flags = self.rated * _RATED | self.closed * CLOSED | self.people >> 1 << _FRIENDS_FROM
        flags |= self.is_helped * _HELPED | _LENGTHS.index(self.hands) << _LENGTH_FROM
        head = struct.pack(_GAME_HEAD, self.serial, flags, self.levels, self.claimed_at, self.par)
        if self._files:
            self._files.game.save(head + record.write_record(self.game))

    def undo(self) -> None:
        self.game = record.before_last_action(self.game, PERSON)
        self.game.keep_one_view()
        self.is_helped = True
        self.changed()
