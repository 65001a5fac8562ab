"""What one seat may know."""

from array import array

from hearts_core import cards
from hearts_core.cards import NO_CARD, SEATS
from hearts_core.rules import Rules
from hearts_core.table import Table

BETWEEN_HANDS, PASSING, PLAYING = range(3)


class View:
    """A copy of the public facts and of one seat's own cards. Nothing in it leads back to the game."""

    def __init__(self, rules: Rules) -> None:
        # A copy, since Python can force a change on any object.
        self.rules = rules = rules.copy()
        self.seat = 0
        self.phase = BETWEEN_HANDS
        self.hand_number = 0
        self.pass_offset = 0
        self.table = Table(rules)
        self.totals = array("i", [0] * SEATS)
        self.hand = cards.card_set()
        self.legal = cards.card_set()  # empty unless it is this seat's turn
        self.passed = cards.card_set()
        self.received = cards.card_set()  # empty until all four have passed

    def holds(self, card: int) -> bool:
        card = cards.as_card(card)
        return card != NO_CARD and cards.contains(self.hand, card)

    def can_play(self, card: int) -> bool:
        card = cards.as_card(card)
        return card != NO_CARD and cards.contains(self.legal, card)

    def receiver(self) -> int:
        """The seat that this one passes to."""
        return (self.seat + self.pass_offset) % SEATS

    def giver(self) -> int:
        """The seat that passes to this one."""
        return (self.seat - self.pass_offset) % SEATS

    def must_pass(self) -> bool:
        return self.phase == PASSING and cards.is_empty(self.passed)

    def must_play(self) -> bool:
        return self.table.turn == self.seat

    # A player calls these two on the class, so that they can refuse whatever it was given.

    def check_pass(self) -> None:
        if not isinstance(self, View):
            raise ValueError(f"view must be a View, not {self!r}")
        if not self.must_pass():
            raise ValueError(f"a pass is chosen once, after the deal, and seat {self.seat} is not to pass")

    def check_play(self) -> None:
        if not isinstance(self, View):
            raise ValueError(f"view must be a View, not {self!r}")
        if not self.must_play():
            raise ValueError(f"a card is chosen in turn, and seat {self.seat} is not to play")
