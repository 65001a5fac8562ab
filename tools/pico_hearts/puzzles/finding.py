"""Looking through the hands of computer players for positions that are puzzles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hearts_core import Game
from hearts_core.cards import HAND_SIZE, QUEEN_OF_SPADES, SEATS, contains
from hearts_core.players import make_player
from hearts_core.record import from_plays
from hearts_core.table import ALL_POINTS, Table
from pico_hearts.puzzles.solver import (
    GIVE_QUEEN,
    NO_POINTS,
    PERSON,
    SHOOT_MOON,
    STOP_MOON,
    Goal,
    Position,
    Solver,
    after,
    next_trick,
    outcome,
    position_of,
)

# How many are wanted of each goal, with each of these numbers of cards in the hand.
WANTED = {NO_POINTS: 34, STOP_MOON: 16, SHOOT_MOON: 9, GIVE_QUEEN: 9}
HAND_SIZES = (3, 4, 5)

# A rating is worked out from the puzzle, and has not been fitted to people.
_EASIEST, _FOR_A_CARD_HELD, _FOR_A_WRONG_CARD, _FOR_A_TRICK_AHEAD, _FOR_A_LEVEL_FOOLED = 500, 60, 50, 70, 130
_JUDGES = [make_player(level, 0) for level in ("easy", "classic", "strong")]
# Two who chase moons and two who let them, or too few hands would have one.
_TABLE = (("classic", "chaser"), ("easy", ""), ("easy", "chaser"), ("easy", "cautious"))
_CLASSIC = make_player("classic")


class Puzzle(NamedTuple):
    rating: int
    goal: Goal
    leader: int  # of the first trick
    plays: bytes  # all 52, with the answer at `start`
    start: int
    end: int  # the cards played once the goal is reached
    refutations: list[bytes]  # each wrong card, and the play that follows until the goal is lost


def _hands(seed: int) -> Iterator[Game]:
    players = [make_player(level, seed, habit) for level, habit in _TABLE]
    for number in range(1 << 20):
        game = Game(seed=seed << 20 | number)
        game.deal()
        for seat in range(SEATS):
            game.pass_cards(seat, players[seat].choose_pass(game.view(seat)))
        while game.turn >= 0:
            game.play(players[game.turn].choose_card(game.view(game.turn)))
        yield game


def _goals(table: Table) -> Iterator[Goal]:
    """For the seat in turn, with the seats counted from it."""
    takers = [(seat - table.turn) % SEATS for seat in range(SEATS) if table.points[seat]]
    if sum(table.points) == ALL_POINTS or not takers or not table.hearts_broken:
        return
    if len(takers) > 1:  # so no moon can spoil these
        yield Goal(NO_POINTS)
        if not contains(table.gone, QUEEN_OF_SPADES):
            yield from (Goal(GIVE_QUEEN, seat) for seat in range(1, SEATS))
    else:
        yield Goal(SHOOT_MOON if takers == [PERSON] else STOP_MOON, takers[0])


def _play_out(game: Game, goal: Goal, solver: Solver, position: Position, card: int) -> bytes:
    """From this card until the goal is settled. Each side plays as `classic` does, unless that loses."""
    start = game.table.count
    while True:
        game.play(card)
        following = after(position, card)
        assert following
        if following.played == SEATS and outcome(goal, following) is not None:
            return bytes(game.table.plays[start : game.table.count])
        position = next_trick(following) if following.played == SEATS else following
        is_person = game.turn == PERSON
        best = [
            each for each, wins in solver.moves(position).items() if wins == is_person and game.can_play(each)
        ]
        card = _CLASSIC.choose_card(game.view(game.turn))
        card = best[0] if best and card not in best else card


def _prove(leader: int, plays: bytes, start: int, goal: Goal) -> Puzzle | None:
    """One card must win on every deal that fits, and each other must lose on the real one."""
    game = from_plays(leader, plays, start)
    solver, real, seen = Solver(goal), position_of(game, True), position_of(game, False)
    moves = solver.moves(real)
    right = [card for card, wins in moves.items() if wins]
    if len(right) != 1 or len(moves) < 2 or not solver.wins(after(seen, right[0]) or seen):
        return None
    won = from_plays(leader, plays, start)
    end = start + len(_play_out(won, goal, solver, seen, right[0]))
    tricks_ahead = end // SEATS - start // SEATS - 1
    fooled = sum(judge.choose_card(game.view(PERSON)) != right[0] for judge in _JUDGES)
    refutations = [
        _play_out(from_plays(leader, plays, start), goal, solver, real, card)
        for card in moves
        if card != right[0]
    ]
    # A choice of two, where the other loses on the spot, is no puzzle.
    if len(moves) == 2 and start + len(refutations[0]) == (start // SEATS + 1) * SEATS and not fooled:
        return None
    while won.turn >= 0:
        won.play(_CLASSIC.choose_card(won.view(won.turn)))
    rating = _EASIEST + _FOR_A_CARD_HELD * real.counts[PERSON] + _FOR_A_WRONG_CARD * len(refutations)
    rating += _FOR_A_TRICK_AHEAD * tricks_ahead + _FOR_A_LEVEL_FOOLED * fooled
    return Puzzle(rating, goal, leader, bytes(won.table.plays), start, end, refutations)


def _first_in(hand: Game, missing: Counter[tuple[int, int]]) -> tuple[Puzzle, tuple[int, int]] | None:
    plays, table = bytes(hand.table.plays), Table(hand.rules)
    table.reset(hand.table.players[0])
    for start, card in enumerate(plays):
        size, leader = HAND_SIZE - start // SEATS, (hand.table.players[0] - table.turn) % SEATS
        for goal in _goals(table):
            if missing[goal.kind, size] and (puzzle := _prove(leader, plays, start, goal)):
                return puzzle, (goal.kind, size)
        table.place(card)
    return None


def find_puzzles(seed: int, wanted: dict[int, int], hand_sizes: Sequence[int]) -> Iterator[Puzzle]:
    """At most one from each hand."""
    missing = Counter({(kind, size): count for kind, count in wanted.items() for size in hand_sizes})
    for hand in _hands(seed):
        if found := _first_in(hand, missing):
            missing[found[1]] -= 1
            yield found[0]
            if not missing.total():
                return
