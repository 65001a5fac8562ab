"""The owner's last hands with the coach's verdicts, and the sums of all verdicts. See docs/saves.md."""

import struct

from firmware.store.match import Match
from firmware.store.saves import HISTORY_PIECE_SIZE
from firmware.store.store import Store
from firmware.store.tally import PERSON
from hearts_core import Game, record
from hearts_core.cards import PASS_SIZE
from hearts_core.coach.verdict import DECISIONS, KINDS, NO_CHOICE, PASS, Verdict
from hearts_core.players import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hearts_core.coach.coach import Coach

HANDS_KEPT = GAMES_KEPT = 20

# The file's first piece has the mistakes of each kind, the number of games and the games. Hands follow.
_SUMS, _GAMES_AT = "<7IB", 29
_GAME, _GAME_SIZE, _SERIALS = "<3HB", 7, 1 << 16
SERIAL, CHOICES, MISTAKES, HELPED = range(4)  # the slots of a game
_HAND = "<II3sBbh44s132s"

# A verdict is its best cards, and then a word with the cost in its low bits.
_MOST_COST, _KIND_FROM, _KIND_MASK, _FOR_MOON, _IS_JUDGED = 0x3FF, 10, 7, 1 << 13, 1 << 14


def _cards_in(decision: int) -> int:
    return PASS_SIZE if decision == PASS else 1


def _pack_verdicts(verdicts: "list[Verdict | None]") -> bytes:
    packed = b""
    for decision, verdict in enumerate(verdicts):
        best, word = bytes(_cards_in(decision)), 0
        if verdict and verdict.cost is not None:
            best = bytes(verdict.best) or best
            word = min(verdict.cost, _MOST_COST) | verdict.kind << _KIND_FROM | _IS_JUDGED
            word |= verdict.is_for_moon * _FOR_MOON
        packed += best + struct.pack("<H", word)
    return packed


class PastHand:
    """A finished hand. The serial number is its game's, and `score` and `par` are the person's."""

    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        fields = struct.unpack(_HAND, packed)
        self.serial, self.number, self.levels, self.claimed_at, self.score, self.par = fields[:-2]
        self._verdicts, self.record = fields[-2:]

    @staticmethod
    def of(match: Match, verdicts: "list[Verdict | None]") -> "PastHand":
        game = match.game
        head = (
            match.serial,
            game.hand_number,
            match.levels,
            match.claimed_at,
            game.hand_score(PERSON),
            match.par,
        )
        return PastHand(struct.pack(_HAND, *(head + (_pack_verdicts(verdicts), record.write_record(game)))))

    def replay_for(self, coach: "Coach") -> Game:
        """Gives the finished game, whose one view the coach follows."""
        game = record.replay(self.record)
        game.keep_one_view()
        coach.follow(game.view(PERSON), game.opening_totals)
        coach.verdicts, coach.chosen_until = self.verdicts(), self.claimed_at
        return game

    def judged_anew(self, verdicts: "list[Verdict | None]") -> "PastHand":
        head = struct.unpack(_HAND, self.packed)[:-2]
        return PastHand(struct.pack(_HAND, *(head + (_pack_verdicts(verdicts), self.record))))

    def verdicts(self) -> "list[Verdict | None]":
        """None for a decision that the coach had not come to."""
        verdicts: list[Verdict | None] = []
        at = 0
        for decision in range(DECISIONS):
            layout = f"<{_cards_in(decision)}sH"
            best, word = struct.unpack_from(layout, self._verdicts, at)
            at += struct.calcsize(layout)
            verdict = Verdict(list(best), {}, word >> _KIND_FROM & _KIND_MASK, bool(word & _FOR_MOON))
            verdict.cost = word & _MOST_COST
            verdicts.append(verdict if word & _IS_JUDGED else None)
        return verdicts


class History:
    """It is large, so it is read when it is wanted and then let go. Each list has the oldest first."""

    def __init__(self, store: Store) -> None:
        self._file = store.history_file
        self.kinds = [0] * KINDS  # mistakes
        self.games: list[list[int]] = []
        self._hands: list[bytes] = []
        self._file.load(self._read)

    def _read(self, pieces: list[bytes]) -> None:
        if not pieces or len(pieces[-1]) != HISTORY_PIECE_SIZE or pieces[0][_GAMES_AT - 1] > GAMES_KEPT:
            raise ValueError("the file is not whole")
        if any(max(PastHand(hand).levels) >= len(LEVELS) for hand in pieces[1:]):
            raise ValueError("the file names no known level")
        *self.kinds, count = struct.unpack_from(_SUMS, pieces[0])
        self.games = [
            list(struct.unpack_from(_GAME, pieces[0], _GAMES_AT + _GAME_SIZE * at)) for at in range(count)
        ]
        self._hands = pieces[1:]

    def __len__(self) -> int:
        return len(self._hands)

    def hand(self, index: int) -> PastHand:
        return PastHand(self._hands[index])

    def of_game(self, serial: int) -> dict[int, int]:
        """The index of each of its hands that is kept, by the hand's number."""
        return {
            hand.number: index for index in range(len(self)) if (hand := self.hand(index)).serial == serial
        }

    def keep(self, hand: PastHand, is_helped: bool = False) -> PastHand:
        """Gives it as it is kept. One that is here already is replaced only if more of it is judged now."""
        index = self.of_game(hand.serial).get(hand.number)
        if index is None or self.hand(index).record != hand.record:
            self._hands = (self._hands + [hand.packed])[-HANDS_KEPT:]
        elif hand.verdicts().count(None) < self.hand(index).verdicts().count(None):
            self._count(self.hand(index), -1, False)
            self._hands[index] = hand.packed
        else:
            return self.hand(index)
        self._count(hand, 1, is_helped)
        sums = struct.pack(_SUMS, *(self.kinds + [len(self.games)]))
        sums += b"".join(struct.pack(_GAME, *game) for game in self.games)
        content = [sums + bytes(HISTORY_PIECE_SIZE - len(sums))] + self._hands
        # Each write erases a block, so after the first the two copies take turns.
        (self._file.save if self._file.exists() else self._file.save_both)(content)
        return hand

    def _count(self, hand: PastHand, sign: int, is_helped: bool) -> None:
        serial = hand.serial % _SERIALS
        if all(game[SERIAL] != serial for game in self.games):
            self.games = (self.games + [[serial, 0, 0, 0]])[-GAMES_KEPT:]
        game = next(game for game in self.games if game[SERIAL] == serial)
        game[HELPED] |= is_helped
        for verdict in hand.verdicts():
            if verdict and verdict.kind != NO_CHOICE:
                game[CHOICES] += sign
                game[MISTAKES] += sign * verdict.is_mistake()
                self.kinds[verdict.kind] += sign * verdict.is_mistake()
