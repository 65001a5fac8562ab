"""A game as the handheld keeps it: with its score sheet, and saved after every action."""

import struct

from firmware.saves import GameFiles
from firmware.sheet import ScoreSheet
from hearts_core import Game, cards, record
from hearts_core.cards import DECK_SIZE, SEATS
from hearts_core.view import BETWEEN_HANDS, View

PERSON = 0

# The game's file starts with its serial number and these flags, and the sheet's with the serial
# number and its first hand.
_GAME_HEAD = "<IB"
_RATED, _CLOSED = 1, 2
_SHEET_HEAD = "<II"


def _split(head: str, content: bytes) -> tuple[int, int, bytes]:
    size = struct.calcsize(head)
    if len(content) < size:
        raise ValueError("the file is cut short")
    serial, second = struct.unpack_from(head, content)
    return serial, second, content[size:]


class Match:
    """The serial number rises with each game, which is how the records count each exactly once."""

    def __init__(self, files: GameFiles, game: Game, serial: int, rated: bool = False) -> None:
        self.game = game
        self.serial = serial
        self.rated = rated
        self.closed = False  # the result has been seen, so there is nothing to continue
        self.sheet = ScoreSheet()
        self.view = View(game.rules)  # the person's, always up to date
        self._files = files
        game.fill_view(self.view, PERSON)

    @staticmethod
    def load(files: GameFiles) -> "Match | None":
        def decode(content: bytes) -> Match:
            serial, flags, game_record = _split(_GAME_HEAD, content)
            match = Match(files, record.replay(game_record), serial, bool(flags & _RATED))
            match.closed = bool(flags & _CLOSED)
            return match

        match = files.game.load(decode)
        saved_sheet = files.sheet.load(lambda content: _split(_SHEET_HEAD, content))
        if match:
            if saved_sheet and saved_sheet[0] == match.serial:
                match.sheet = ScoreSheet(*saved_sheet[1:])
            match.sheet.keep_before(max(1, match.game.hand_number))
            if match.hand_finished():
                match.sheet.add(match.game)
        return match

    def hand_finished(self) -> bool:
        return self.game.table.count == DECK_SIZE

    def deal(self) -> None:
        # The record is about to forget the last hand, so its row must reach the flash first.
        if self.hand_finished():
            head = struct.pack(_SHEET_HEAD, self.serial, self.sheet.first_hand)
            self._files.sheet.save_both(head + self.sheet.rows)
        self.game.deal()
        self.changed()

    def changed(self) -> None:
        """Call after each action, and before it is shown."""
        game = self.game
        self._save()
        game.fill_view(self.view, PERSON)
        if self.hand_finished():
            self.sheet.add(game)
            print(f"hand {game.hand_number}:", *[game.hand_score(seat) for seat in range(SEATS)])
            if game.over:
                print("game over:", *self.view.totals)

    def close(self) -> None:
        self.closed = True
        self._save()

    def _save(self) -> None:
        flags = self.rated * _RATED | self.closed * _CLOSED
        self._files.game.save(struct.pack(_GAME_HEAD, self.serial, flags) + record.write_record(self.game))

    def can_undo(self) -> bool:
        view = self.view
        if self.rated or view.phase == BETWEEN_HANDS:
            return False
        return not cards.is_empty(view.passed) or PERSON in list(view.table.players[: view.table.count])

    def undo(self) -> None:
        self.game = record.before_last_action(self.game, PERSON)
        self.changed()
