"""A guest's check of each state against the rules, so that the screens can trust what they are given."""

from array import array

from firmware.link.messages import HOST, PERSON
from firmware.link.state import ROWS_SENT, State
from firmware.store.sheet import ROW_SIZE, ScoreSheet, totals_before
from firmware.store.tally import MARKS, SHOOTER
from hearts_core import cards, record, scoring
from hearts_core.cards import CLUBS, DECK_SIZE, HAND_SIZE, NO_SEAT, PASS_SIZE, SEATS, SUITS, TWO, WHOLE_SUIT
from hearts_core.rules import ACROSS
from hearts_core.table import Table
from hearts_core.view import BETWEEN_HANDS, PASSING, PLAYING
from lib.fields import require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hearts_core.cards import CardSet


def _size(suits: "Sequence[int]") -> int:
    require(max(suits) <= WHOLE_SUIT)
    return sum(map(cards.count, suits))


def _common(one: "Sequence[int]", other: "Sequence[int]") -> int:
    return _size([one[suit] & other[suit] for suit in range(SUITS)])


def _opening_totals(state: State) -> list[int]:
    """Those before this hand."""
    if state.phase != BETWEEN_HANDS:
        return list(state.totals)
    row = ScoreSheet(1, state.rows[-ROW_SIZE:]).row(0)
    return totals_before(row, state.totals, record.unpack_rules(state.game_rules).target)


class Referee:
    """It follows a hand card by card, and keeps the cards that each seat could still hold."""

    def check(self, state: State, earlier: State | None) -> None:
        """`earlier` is the last one that passed. Raises ValueError."""
        if not earlier or state.rules != earlier.rules:
            record.unpack_rules(state.rules)
        require(state.seat != HOST and state.seats[state.seat].kind == state.seats[HOST].kind == PERSON)
        require(state.rated <= 1 and not (state.ballot and state.accused in (HOST, state.seat)))
        if not state.deal:
            return
        count = len(state.plays)
        phase = BETWEEN_HANDS if count == DECK_SIZE else PASSING if state.leader == NO_SEAT else PLAYING
        require(state.phase == phase and state.hand_number and state.over <= (phase == BETWEEN_HANDS))
        require(0 <= state.leader < SEATS or (phase == PASSING and not count))
        self._check_rows(state)
        if earlier and earlier.deal and state.game_id == earlier.game_id:
            self._check_same_game(state, earlier)
        if earlier and state.follows(earlier) and earlier.phase != PASSING:
            require(state.received == earlier.received)
        else:
            self._begin(state)
        require(not self._table.rules.partners or state.totals[:ACROSS] == state.totals[ACROSS:])
        for card in state.plays[self._table.count :]:
            self._play(card)
        if phase == BETWEEN_HANDS:
            self._check_score(state)

    def _check_rows(self, state: State) -> None:
        sheet, scored = ScoreSheet(1, state.rows), state.hand_number - (state.phase != BETWEEN_HANDS)
        require(len(sheet) == min(scored, ROWS_SENT))
        for row in sheet.all_rows():
            seats = row[SHOOTER:MARKS]
            require(NO_SEAT <= min(seats) <= max(seats) < SEATS)

    def _check_same_game(self, state: State, earlier: State) -> None:
        # Once a game is over, `rated` is about the next.
        require(state.game_rules == earlier.game_rules)
        require(state.rated == earlier.rated or state.over or earlier.over)
        if state.hand_number == earlier.hand_number:
            require(_opening_totals(state) == _opening_totals(earlier))
        elif state.hand_number == earlier.hand_number + 1 and earlier.phase == BETWEEN_HANDS:
            require(_opening_totals(state) == earlier.totals and not earlier.over)

    def _begin(self, state: State) -> None:
        rules = record.unpack_rules(state.game_rules)
        held, passed, received = state.held, state.passed, state.received
        self._table = Table(rules)
        self._table.reset(state.leader)
        offset = rules.pass_offset(state.hand_number)
        require(_size(held) == HAND_SIZE)
        if state.phase == PASSING:
            require(offset and not any(received) and _size(passed) == _common(passed, held) in (0, PASS_SIZE))
            return
        passed_size = PASS_SIZE if offset else 0
        require(_size(passed) == _size(received) == _common(received, held) == passed_size)
        require(not _common(passed, held))
        self._cards_left = [HAND_SIZE] * SEATS
        self._could_hold: list[CardSet] = [cards.card_set() for _ in range(SEATS)]
        for seat, hand in enumerate(self._could_hold):
            is_receiver = seat == (state.seat + offset) % SEATS
            for suit in range(SUITS):
                unseen = WHOLE_SUIT & ~held[suit] & ~(0 if is_receiver else passed[suit])
                hand[suit] = held[suit] if seat == state.seat else unseen
            if seat != state.leader:
                hand[CLUBS] &= ~(1 << TWO)
        self._check_possible()

    def _play(self, card: int) -> None:
        table, legal = self._table, cards.card_set()
        require(card < DECK_SIZE and table.turn != NO_SEAT)
        hand = self._could_hold[table.turn]
        # If the rules would have had the seat play other cards first, it has none of those.
        while True:
            table.find_legal(hand, legal)
            require(cards.contains(hand, card) and not cards.is_empty(legal))
            if cards.contains(legal, card):
                break
            for suit in range(SUITS):
                hand[suit] &= ~legal[suit]
        self._cards_left[table.turn] -= 1
        table.place(card)
        for hand in self._could_hold:
            cards.remove(hand, card)
        self._check_possible()

    def _check_possible(self) -> None:
        """Each card is somewhere, and each seat has enough of them."""
        one, two, three, four = self._could_hold
        for suit in range(SUITS):
            require(self._table.gone[suit] | one[suit] | two[suit] | three[suit] | four[suit] == WHOLE_SUIT)
        for seat in range(SEATS):
            require(_size(self._could_hold[seat]) >= self._cards_left[seat])

    def _check_score(self, state: State) -> None:
        table, scores, totals = self._table, array("i", state.totals), array("i", state.totals)
        scoring.score_hand(table, array("i", _opening_totals(state)), scores, totals)
        require(list(totals) == state.totals and state.over == scoring.ends_game(table.rules, totals))
        row = ScoreSheet(1, state.rows[-ROW_SIZE:]).row(0)
        require(row[:SEATS] == tuple(scores) and row[SHOOTER] == scoring.moon_shooter(table))
        require(table.rules.exact_target_resets or not row[MARKS] >> SEATS)
