"""What a guest is sent, and what a peer can do to the host."""

import contextlib
import random
import socket
import struct
import zlib

import numpy as np
import pytest

from hearts_core import cards, parse_card
from pico_hearts.desktop.network import Socket
from tests.support.device import MIXED
from tests.support.room import LOOPBACK, Room

STATE, REFUSAL = 1, 4
PASS, PLAY = 1, 2
REASONS = "CLOSED GARBAGE OVERSIZED OTHER_VERSION TOO_FAST TOO_SLOW SILENT FOUL FULL".split()  # noqa: SIM905


def payloads(stream):
    """By docs/protocol.md, and with no byte left over."""
    while stream:
        mark, version, _, _, length = struct.unpack_from("<2sBBBH", stream)
        assert (mark, version) == (b"\xa5H", 1)
        assert stream[7:9] == struct.pack("<I", zlib.crc32(stream[:7]))[:2]
        assert stream[9 + length :][:4] == struct.pack("<I", zlib.crc32(stream[: 9 + length]))
        yield stream[9 : 9 + length]
        stream = stream[13 + length :]


def tap(guest):
    """Every byte that reaches it, from when it next starts."""
    heard, stand_ins = bytearray(), guest.network.stand_ins()

    def readinto(self, buffer):
        count = Socket.readinto(self, buffer)
        heard.extend(buffer[: count or 0])
        return count

    stand_ins["socket"].socket.readinto = readinto
    guest.network.stand_ins = lambda: stand_ins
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
    for payload in payloads(bytes(heard)):
        if payload[0] != STATE:
            assert payload in (b"\2", b"\3\0")
            continue
        # The table, and then the hand. Without the seats' state and the news, the first never changes.
        assert payload[:10] == bytes((STATE, 1, 0, 0, 50, 15, 1, 0, 0, 0))
        seats = list(struct.iter_unpack("<BB8sBHBB", payload[11:71]))
        assert [info[:5] for info in seats] == [
            (1, 0, b"Ann".ljust(8, b"\0"), 0, 1200),
            (1, 1, b"Bob".ljust(8, b"\0"), 1, 1200),
            *[(0, 1, bytes(8), 0, 1200)] * 2,
        ]
        assert {info[5:] for info in seats} <= {(0, 0), (1, 0)}
        assert payload[10:11] + payload[71:170].replace(b"\0", b"") == b"\2\4\4\4Bob has joined"
        if hand := payload[170:]:
            game_id, deal, number, phase, over, leader, count, *rest = struct.unpack_from(
                "<IHH2BbB4h12H", hand
            )
            assert game_id | 1 != game.seed | 1
            assert (deal, number, over, leader) == (1, 1, 0, -1 if phase == 1 else game.table.players[0])
            assert rest[:4] == [game.total(seat) * (count == 52) for seat in range(4)]
            shown = [set(cards.listed(rest[at : at + 4])) for at in (4, 8, 12)]
            while_passing = ([dealt, set(), set()], [dealt, passed, set()])
            assert shown in (
                while_passing if phase == 1 else ([dealt - passed | received, passed, received],)
            )
            assert hand[44 : 44 + count] == game.table.plays[:count]
            assert hand[44 + count :] == (host.session.sheet.rows if count == 52 else b"")
            counts.add(count)
    assert {0, 52} < counts


def test_a_guest_is_sent_the_same_bytes_wherever_the_hidden_cards_lie():
    def heard_with(hands):
        with Room() as room:
            host, guest, heard = seat_tapped_guest(room)
            fix_deal(host, hands)
            host.choose("Start")
            room.play_until(lambda: guest.reads("Waiting for Ann"), [guest])
            return bytes(heard)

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


class Stranger:
    """A peer on this machine that sends whatever it is told to."""

    def __init__(self, room):
        self.room, self.number, self.heard = room, 0, b""
        self.frames = room.people[0].module("lib.frames")
        self.socket = socket.create_connection((LOOPBACK, room.port))
        self.socket.setblocking(False)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def frame(self, payload, version=1):
        self.number = (self.number + 1) % 256
        return self.frames.frame(version, self.number, 0, payload)

    def report(self, **changes):
        report = self.room.people[0].module("firmware.link.messages").Report(b"stranger", "Eve", 0, 1200)
        vars(report).update(changes)
        return self.frame(report.pack())

    def refusal(self):
        with contextlib.suppress(OSError):
            self.heard += self.socket.recv(65536)
        last = [b"\0", *payloads(self.heard)][-1]
        return last[0] == REFUSAL and REASONS[last[1]]

    def await_refusal(self):
        self.room.people[0].run_until(self.refusal)
        self.socket.close()
        return self.refusal()


@pytest.mark.parametrize(
    ("sends", "reason"),
    [
        (lambda _: random.Random(1).randbytes(5000), "GARBAGE"),
        (lambda _: b"GET / HTTP/1.1\r\n\r\n", "SILENT"),
        (lambda _: b"", "SILENT"),
        (lambda peer: peer.frame(bytes(60_000))[:3000], "OVERSIZED"),
        (lambda peer: peer.frame(b"hello", version=2), "OTHER_VERSION"),
        (lambda peer: peer.frame(b"\0short"), "GARBAGE"),
        (lambda peer: peer.report(name="a\nhand 9"), "GARBAGE"),
        (lambda peer: peer.report(text="\x1b[2J"), "GARBAGE"),
        (lambda peer: peer.report(avatar=99), "GARBAGE"),
        (lambda peer: b"".join(peer.report() for _ in range(200)), "TOO_FAST"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_peer_is_refused_with_the_reason(room, sends, reason):
    host = room.host()
    stranger = Stranger(room)
    stranger.socket.sendall(sends(stranger))
    assert stranger.await_refusal() == reason
    assert host.session.host.listener.connections == []
    assert set(host.console) == {"ready"}


def test_a_crowd_of_strangers_neither_grows_the_host_nor_keeps_a_guest_out(room):
    host, guest = room.start(1)
    listener, strangers = host.session.host.listener, []
    for count in range(30):
        strangers.append(Stranger(room))
        strangers[-1].socket.sendall(b"\xa5" * 500)
        room.run(120)
        assert len(listener.connections) <= 4
        if count == 15:
            guest.power_cycle()
    assert strangers[0].await_refusal() == "CLOSED"
    room.play_until(lambda: len(guest.state.plays) > 4)
    for stranger in strangers:
        stranger.socket.close()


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
    before, report = hosted.pack(), guest.session.report
    report.action, report.deal, report.at = action, hosted.deal, hosted.game.table.count
    report.cards = bytes(map(parse_card, chosen.split())).ljust(3, b"\0")
    guest.wait_for_text("against the rules")
    assert hosted.pack() == before
    host.wait_for_text("Bob is gone")


def test_fuzzed_reports_from_a_seated_guest_break_nothing(room):
    host, guest, _ = room.start(2)
    rng, true = random.Random(1), guest.session.report.pack()
    guest.power_off()
    roster, info = host.session.host.roster, host.session.host.roster.seats[1]
    token, peer = info.token, Stranger(room)
    for _ in range(300):
        payload = bytearray(true)
        for _ in range(rng.randint(1, 4)):
            payload[rng.randrange(9, 38)] = rng.choice((0, 1, 1, 2, 3, 4, 51, 65, 255))
        peer.socket.sendall(peer.frame(bytes(payload)))
        room.run(40)
        if len(host.session.host.listener.connections) < 2:
            peer.socket.close()
            peer = Stranger(room)
            room.run(120)
        if info.token != token:
            info.kind, info.token, info.needs_decision, roster.has_changed = 1, token, False, True
    peer.socket.close()
    assert roster.gone
    assert all(
        line.isprintable() and line.startswith(("ready", "your turn", "chat Bob: ", "table: "))
        for line in host.console
    )


def test_a_fuzzed_state_is_refused_or_makes_a_sound_view(room):
    host, guest = room.start(1)
    room.play_until(lambda: len(guest.state.plays) > 20)
    rng, true, module = random.Random(1), host.session.host._states[1], guest.module("firmware.link.state")
    outcomes = set()
    for _ in range(3000):
        payload = bytearray(true[: rng.choice((len(true),) * 9 + (rng.randrange(len(true)),))] or b"\1")
        payload[rng.randrange(len(payload))] = rng.randrange(256)
        try:
            state = module.State(bytes(payload))
            view = state.new_view()
            if state.deal:
                state.fill_view(view, len(state.plays))
                own = sum(view.table.players[at] == view.seat for at in range(view.table.count))
                assert len(cards.listed(view.hand)) + own == 13
            outcomes.add("sound")
        except ValueError:
            outcomes.add("refused")
    assert outcomes == {"sound", "refused"}
