"""A challenge: a short game, while the expert plays the same seat and cards at a table of its own."""

import struct

from firmware.session.computers import make_computer
from firmware.session.local import LocalSession
from firmware.store import challenges, saves
from firmware.store.challenges import HANDS, Challenges
from firmware.store.match import Match
from firmware.store.settings import EXPERT
from firmware.store.store import Store
from firmware.store.tally import PERSON
from hearts_core import Game, Rules, cards
from hearts_core.cards import DECK_SIZE, PASS_SIZE, SEATS
from hearts_core.players import PLAYERS_VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# The file of the expert's round has the challenge's seed and the players' version, and then its finished
# hands. Each has these parts: the seats' scores, their passes, and the plays.
_HEAD = "<IB"
_PASSES_AT, _PLAYS_AT = SEATS, SEATS + SEATS * PASS_SIZE
_HAND_SIZE = _PLAYS_AT + DECK_SIZE


class ChallengeSession(LocalSession):
    """A first try is a rated match: it has no hint, undo or tracker."""

    expert_scores: list[int]

    def __init__(self, store: Store, match: Match) -> None:
        super().__init__(store, match)
        self.kind, self.no_hints = "Challenge", "in a first try" if match.rated else ""
        self.number = challenges.number_of(match.game.seed)
        played = Challenges(store)
        if match.rated and not store.storage.damaged:  # only now that its cards are dealt and saved
            played.note_first_try(self.number)
        self._file, self._head = (
            store.file(saves.EXPERTS_ROUND),
            struct.pack(_HEAD, match.game.seed, PLAYERS_VERSION),
        )
        content = self._file.load(bytes) or b""
        hands = content[len(self._head) :] if content.startswith(self._head) else b""
        self._hands = [hands[at : at + _HAND_SIZE] for at in range(0, len(hands), _HAND_SIZE)]
        self.expert_scores = [hand[PERSON] for hand in self._hands]
        self._round: Iterator[None] | None = self._play_round()

    def _game_before(self, index: int) -> Game:
        """The expert's game before the deal of this hand, counted from 0."""
        totals = [sum(hand[seat] for hand in self._hands[:index]) for seat in range(SEATS)]
        game = Game(Rules(), self.match.game.seed, totals)
        game.keep_one_view()
        game.hand_number = index
        return game

    def experts_hand(self, number: int) -> Game | None:
        """As it was played out, or None if it is still to be."""
        if number > len(self._hands):
            return None
        game, hand = self._game_before(number - 1), self._hands[number - 1]
        game.deal()
        for seat in range(SEATS if game.pass_offset else 0):
            game.pass_cards(seat, hand[_PASSES_AT + seat * PASS_SIZE :][:PASS_SIZE])
        for card in hand[_PLAYS_AT:]:
            game.play(card)
        return game

    def _play_round(self) -> "Iterator[None]":
        if len(self._hands) == HANDS:
            return
        game = self._game_before(len(self._hands))
        levels = bytes((EXPERT,)) + self.match.levels
        players = [make_computer(level, seat, game.seed) for seat, level in enumerate(levels)]
        while len(self._hands) < HANDS:
            yield
            game.deal()
            for seat in range(SEATS if game.pass_offset else 0):
                yield
                game.pass_cards(seat, players[seat].player.choose_pass(game.view(seat)))
            while game.table.count < DECK_SIZE:
                yield
                if players[game.turn].is_thinking():
                    players[game.turn].think(game)
                else:
                    game.play(players[game.turn].take_card(game))
            hand = bytes(game.hand_score(seat) for seat in range(SEATS))
            hand += b"".join(bytes(cards.listed(passed) or PASS_SIZE) for passed in game.passed)
            self._hands.append(hand + game.table.plays)
            self._file.save(self._head + b"".join(self._hands))
            self.expert_scores.append(hand[PERSON])

    def step_expert(self) -> bool:
        """Says whether its round had a step left."""
        if not self._round:
            return False
        for _ in self._round:
            return True
        self._round = None  # on a Pico a finished generator still holds its game and players
        return True

    def think(self) -> bool:
        """A Pico has no time for both in a quick game, and a review can judge a hand later."""
        is_behind = len(self._hands) < self.view.hand_number
        if is_behind and not (self.is_waiting() or (self.coaching and self.coaching.is_awaited())):
            return self.step_expert()
        return LocalSession.think(self) or self.step_expert()
