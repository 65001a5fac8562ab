"""What a guest is sent, and what a peer can do to the host."""

import itertools
import random
import struct

import numpy as np
import pytest

from hearts_core import cards, parse_card
from tests.support.device import MIXED
from tests.support.peer import STATE, frame, report
from tests.support.room import Room

PASS, PLAY = 1, 2


def tap(guest):
    """Every message that it unseals, from when it next starts."""
    heard, on_load = [], guest._on_load

    def tap_and_load(module):
        on_load(module)
        if module.__name__ == "lib.cipher":
            unseal = module.Cipher.unseal
            module.Cipher.unseal = lambda *sealed: heard.append(unseal(*sealed)) or heard[-1]

    guest._on_load = tap_and_load
    return heard


def fix_deal(host, hands):
    deal = [[parse_card(name) for name in hand.split()] for hand in hands]
    host.module("firmware.link.hosted_game").secret_deal = lambda: deal


def seat_tapped_guest(room):
    host, guest = room.host(), room.add()
    heard = tap(guest)
    room.ask_to_join(guest)
    host.answer("Request to join", "Let Bob in")
    guest.wait_for_text("to start")
    return host, guest, heard


def test_every_byte_sent_to_a_guest_is_accounted_for_and_none_is_a_hidden_card(room):
    host, guest, heard = seat_tapped_guest(room)
    host.choose("Start")
    room.play_until(lambda: guest.results)
    room.run(100)
    game = host.session.host.hosted.game
    view = game.view(1)
    dealt = {card for card in range(52) if game.dealt_to[card] == 1}
    passed, received = (set(cards.listed(some)) for some in (view.passed, view.received))
    counts = set()
    for payload in heard:
        if payload[0] != STATE:
            assert payload in (b"\2", b"\3\0")
            continue
        # The table, and then the hand. Without the seats' state and the news, the first never changes.
        assert payload[:10] == bytes((STATE, 1, 0, 0, 50, 15, 1, 0, 0, 0))
        seats = list(struct.iter_unpack("<BB8sBHBB", payload[11:71]))
        assert [info[:5] for info in seats] == [
            (1, 0, b"Ann".ljust(8, b"\0"), 0, 1200),
            (1, 1, b"Bob".ljust(8, b"\0"), 1, 1200),
            (0, 1, bytes(8), 0, 1150),
            (0, 1, bytes(8), 0, 1140),
        ]
        assert {info[5:] for info in seats} <= {(0, 0), (1, 0)}
        assert payload[10:11] + payload[71:170].replace(b"\0", b"") == b"\2\4\4\4Bob has joined"
        if hand := payload[170:]:
            game_id, deal, number, phase, over, leader, count, *rest = struct.unpack_from(
                "<IHH2BbB4h12H", hand
            )
            assert game_id | 1 != game.seed | 1
            assert (deal, number, over, leader) == (
                host.state.deal,
                1,
                0,
                -1 if phase == 1 else game.table.players[0],
            )
            assert rest[:4] == [game.total(seat) * (count == 52) for seat in range(4)]
            shown = [set(cards.listed(rest[at : at + 4])) for at in (4, 8, 12)]
            while_passing = ([dealt, set(), set()], [dealt, passed, set()])
            assert shown in (
                while_passing if phase == 1 else ([dealt - passed | received, passed, received],)
            )
            assert hand[44 : 48 + count] == payload[4:8] + game.table.plays[:count]
            assert hand[48 + count :] == (host.session.sheet.rows if count == 52 else b"")
            counts.add(count)
    assert {0, 52} < counts


def test_a_guest_is_sent_the_same_bytes_wherever_the_hidden_cards_lie():
    def heard_with(hands):
        with Room() as room:
            host, guest, heard = seat_tapped_guest(room)
            fix_deal(host, hands)
            host.choose("Start")
            room.play_until(lambda: guest.state and guest.state.deal and any(guest.state.passed), [guest])
            return heard

    south, west, north, east = MIXED
    assert (
        heard_with(MIXED) == heard_with((east, west, south, north)) != heard_with((west, south, north, east))
    )


def test_a_deal_is_even_and_takes_all_its_chance_from_the_system(room):
    hosted = room.add().module("firmware.link.hosted_game")
    urandom, asked = hosted.os.urandom, []
    hosted.os.urandom = lambda count: asked.append(count) or urandom(count)
    places = np.zeros((52, 52))
    for _ in range(1500):
        places[np.ravel(hosted.secret_deal()), range(52)] += 1
    assert sum(asked) >= 1500 * 51
    expected, freedom = 1500 / 52, 51 * 52
    assert abs(((places - expected) ** 2 / expected).sum() - freedom) < 4 * (2 * freedom) ** 0.5


def await_refusal(room, peer):
    room.people[0].run_until(lambda: (peer.read(), peer.reason)[1])
    return peer.reason


def with_a_bit_turned(peer):
    sealed = bytearray(peer.keys.seal(report(), False, 1))
    sealed[20] ^= 1
    return frame(b"S" + sealed)


@pytest.mark.parametrize(
    ("has_keys", "sends", "reason"),
    [
        (False, lambda _: random.Random(1).randbytes(5000), "GARBAGE"),
        (False, lambda _: b"GET / HTTP/1.1\r\n\r\n", "SILENT"),
        (False, lambda _: b"", "SILENT"),
        (False, lambda _: frame(bytes(60_000))[:3000], "OVERSIZED"),
        (False, lambda _: frame(report(), version=1), "OTHER_VERSION"),
        (False, lambda _: frame(b"hello", version=3), "OTHER_VERSION"),
        (False, lambda _: frame(report()), "GARBAGE"),
        (False, lambda _: frame(b"Hshort"), "GARBAGE"),
        (False, lambda _: frame(b"S" + bytes(87)), "GARBAGE"),
        (False, lambda _: frame(b"H" + bytes(32)), "SILENT"),
        (True, lambda _: frame(report()), "GARBAGE"),
        (True, lambda _: frame(b"H" + bytes(range(32))), "GARBAGE"),
        (True, with_a_bit_turned, "GARBAGE"),
        (True, lambda peer: peer.sealed(b"\0short"), "GARBAGE"),
        (True, lambda peer: peer.sealed(report(name=b"a\nhand 9")), "GARBAGE"),
        (True, lambda peer: peer.sealed(report(text=b"\x1b[2J")), "GARBAGE"),
        (True, lambda peer: peer.sealed(report(avatar=99)), "GARBAGE"),
        (True, lambda peer: peer.sealed(report()) + peer.sealed(report(b"another!")), "GARBAGE"),
        (True, lambda _: frame(b"") * 200, "TOO_FAST"),
        (True, lambda peer: peer.sealed(report()) * 200, "TOO_FAST"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_peer_is_refused_with_the_reason(room, has_keys, sends, reason):
    host = room.host()
    stranger = room.agree(room.connect()) if has_keys else room.connect()
    stranger.write(sends(stranger))
    assert await_refusal(room, stranger) == reason
    assert host.session.host.listener.connections == []
    assert set(host.console) == {"ready"}


def test_a_peer_that_only_ever_says_hello_is_dropped(room):
    room.host()
    stranger = room.connect()
    for _ in range(20):
        stranger.say_hello()
        room.run(300)
        stranger.read()
    assert (bool(stranger.keys), stranger.reason) == (True, "SILENT")


def test_a_crowd_of_strangers_neither_grows_the_host_nor_keeps_a_guest_out(room):
    host, guest = room.start(1)
    listener, strangers = host.session.host.listener, []
    for count in range(30):
        strangers.append(room.connect())
        strangers[-1].write(b"\xa5" * 500)
        room.run(120)
        assert len(listener.connections) <= 4
        if count == 13:
            guest.power_cycle()
    assert guest.verb == "Pick"
    assert await_refusal(room, strangers[0]) == "CLOSED"
    room.play_until(lambda: len(guest.state.plays) > 4)


def test_strangers_who_keep_connecting_get_a_quarter_of_the_time_and_the_game_goes_on(room):
    host, guest = room.start(1)
    keys, step_ms, spent = host.module("lib.private_channel"), 2, []
    quick = keys.x25519

    def as_slowly_as_a_pico(secret, point):
        for _ in range(300):
            room.now_ms += step_ms
            spent.append(step_ms)
            yield
        return (yield from quick(secret, point))

    def flood():
        """Two at a time say hello, and each gives way to another once the host has answered."""
        for at, stranger in enumerate(strangers):
            stranger.read()
            if stranger.keys or stranger.reason:
                strangers[at] = room.connect()
            elif next(turns) % 15 == 0:
                stranger.say_hello()

    strangers, turns = [room.connect(), room.connect()], itertools.count()
    keys.x25519, room.carry = as_slowly_as_a_pico, flood
    began = room.now_ms
    room.play_until(lambda: guest.results)
    quarter = (room.now_ms - began) / 4
    assert quarter < sum(spent) <= quarter + 10_000 + step_ms
    assert not [line for line in host.console if "lost the link" in line]


def test_a_seat_has_only_its_newest_connection(room):
    host, bob, cy = room.start(2)
    token = bob.session.report.token
    bob.power_off()
    copies = []
    for _ in range(4):
        copies.append(room.agree(room.connect()))
        copies[-1].send(report(token, b"Bob"))
        room.run(200)
    assert [await_refusal(room, copy) for copy in copies[:3]] == ["CLOSED"] * 3
    assert len(host.session.host.listener.connections) == 2
    cy.power_cycle()
    cy.run_until(lambda: cy.verb == "Pick")


def test_a_seated_guest_that_claims_to_hear_what_it_has_not_read_is_sent_little(room):
    host, guest = room.start(1)
    token = guest.session.report.token
    guest.power_off()
    liar = room.agree(room.connect())
    for guess in range(400):
        liar.echo = (int.from_bytes(liar.echo) + guess % 2).to_bytes(4)
        liar.send(report(token, b"Bob"))
        room.run(40)
    assert host.session.host.listener.connections == []
    assert len(liar.read()) < 1300
    assert (liar.messages[0][0], liar.reason) == (STATE, "TOO_SLOW")


@pytest.mark.parametrize(
    ("action", "chosen", "played"),
    [
        (PASS, "2C 6C AS", None),
        (PASS, "2C 2C 6C", None),
        (PLAY, "6C", ""),
        (PLAY, "3C", ""),
        (PLAY, "4C", "2C"),
    ],
    ids=["another's card passed", "one card passed twice", "illegal", "not held", "out of turn"],
)
def test_an_action_against_the_rules_changes_no_card_and_loses_the_seat(room, action, chosen, played):
    host, guest = room.seat(1, rules={} if played is None else {"passing": ["hold"]})
    fix_deal(host, MIXED)
    host.choose("Start")
    guest.run_until(lambda: guest.verb in ("Pick", "Play"))
    hosted = host.session.host.hosted
    hosted._think = lambda: False
    for name in (played or "").split():
        hosted.game.play(parse_card(name))
    before, foul = hosted.pack(), guest.session.report
    foul.action, foul.deal, foul.at = action, hosted.deal, hosted.game.table.count
    foul.cards = bytes(map(parse_card, chosen.split())).ljust(3, b"\0")
    guest.wait_for_text("against the rules")
    assert hosted.pack() == before
    host.wait_for_text("Bob is gone")


def test_fuzzed_reports_from_a_seated_guest_break_nothing(room):
    host, guest, _ = room.start(2)
    rng, true = random.Random(1), guest.session.report.pack()
    guest.power_off()
    roster, info = host.session.host.roster, host.session.host.roster.seats[1]
    token, peer = info.token, room.agree(room.connect())
    heard, hear = set(), roster.hear
    roster.hear = lambda seat, report: heard.add(report.pack()) or hear(seat, report)
    for _ in range(300):
        payload = bytearray(true)
        for _ in range(rng.randint(1, 4)):
            payload[rng.randrange(9, 38)] = rng.choice((0, 1, 1, 2, 3, 4, 51, 65, 255))
        peer.send(bytes(payload))
        room.run(40)
        peer.read()
        if len(host.session.host.listener.connections) < 2:
            peer = room.agree(room.connect())
        if info.token != token:
            info.kind, info.token, info.needs_decision, roster.has_changed = 1, token, False, True
    assert len(heard) > 30
    assert all(
        line.isprintable() and line.startswith(("ready", "your turn", "chat Bob: ", "table: "))
        for line in host.console
    )
