"""A game with someone in each seat, and its score sheet."""

from firmware.seats import ComputerSeat, PersonSeat, Seat
from firmware.sheet import ScoreSheet
from hearts_core import Game, scoring
from hearts_core.cards import NO_SEAT, SEATS
from hearts_core.players import make_player
from hearts_core.view import BETWEEN_HANDS, View

PERSON = 0


class Match:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.sheet = ScoreSheet()
        self.person = PersonSeat()
        self.view = View(game.rules)  # the person's, always up to date
        self._seats: list[Seat] = [
            self.person if seat == PERSON else ComputerSeat(make_player("classic", seed=game.seed + seat))
            for seat in range(SEATS)
        ]
        self._changed()

    def deal(self) -> None:
        self.game.deal()
        self._changed()

    def step(self) -> None:
        """Poll the seats that are waited for, and take the answers that are ready."""
        game = self.game
        if game.turn != NO_SEAT:
            card = self._seats[game.turn].poll_card(game.view(game.turn))
            if card is not None:
                game.play(card)
                if game.phase == BETWEEN_HANDS:
                    self._score()
                self._changed()
            return
        for seat in range(SEATS):
            view = game.view(seat)
            if view.must_pass() and (chosen := self._seats[seat].poll_pass(view)) is not None:
                game.pass_cards(seat, chosen)
        self._changed()

    def _score(self) -> None:
        game = self.game
        scores = [game.hand_score(seat) for seat in range(SEATS)]
        self.sheet.add(scores, scoring.moon_shooter(game.table))
        print(f"hand {game.hand_number}:", *scores)
        if game.over:
            print("game over:", *[game.total(seat) for seat in range(SEATS)])

    def _changed(self) -> None:
        self.game.fill_view(self.view, PERSON)
