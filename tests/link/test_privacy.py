"""What one who records a table's traffic can learn or replay, and devices of another version."""

import socket

import pytest

from pico_hearts.desktop.network import Socket
from pico_hearts.table_address import LinkRequest
from tests.support.peer import frame, frames
from tests.support.room import LOOPBACK
from tests.support.sample_saves import files_of

SECRET = "my secret plan"


@pytest.fixture
def recordings(monkeypatch):
    """All that each socket has been given to write."""
    written, write = {}, Socket.write

    def record(self, data):
        count = write(self, data)
        written[self] = written.get(self, b"") + data[: count or 0]
        return count

    monkeypatch.setattr(Socket, "write", record)
    return written


def test_a_recording_has_only_keys_and_sealed_messages_and_no_two_alike(room, recordings):
    host, guest = room.start(1)
    guest.keyboard.type_line(SECRET)
    guest.run_until(lambda: f"chat Bob: {SECRET}" in host.console)
    guest.power_cycle()
    room.play_until(lambda: len(guest.state.plays) > 8 if guest.state else False)
    payloads = [payload for stream in recordings.values() for _, payload in frames(stream)]
    assert {payload[:1] for payload in payloads} == {b"H", b"A", b"S"}
    keys = {payload[at : at + 32] for payload in payloads if payload[:1] != b"S" for at in (1, 33)}
    assert len(keys - {b""}) == 4
    # Most reports are the same as the last, and each has a run of zeros.
    ciphertexts = [payload[6:] for payload in payloads if payload[:1] == b"S"]
    runs = [text[at : at + 8] for text in ciphertexts for at in range(len(text) - 8)]
    assert len(set(runs)) == len(runs) > 5000
    state = host.session.host._states[1]
    for secret in (
        SECRET.encode(),
        b"Bob\0",
        guest.session.report.token,
        state[190:198],
        guest.state.plays[:8],
    ):
        assert secret not in b"".join(recordings.values())


def test_a_guests_traffic_replayed_to_the_host_takes_no_seat_and_is_told_nothing(room, recordings):
    host, guest = room.start(1)
    guest.power_off()
    (recorded,) = [stream for stream in recordings.values() if stream[17:18] == b"H"]
    host.wait_for_text("Bob has lost the link")
    replayer, answers = room.connect(), set()
    for _, payload in frames(recorded):
        replayer.write(frame(payload, replayer.echo))
        room.run(200)
        answers |= {answer[:1] for _, answer in frames(replayer.read())}
        if replayer.reason:
            break
    assert (answers, replayer.reason) == ({b"A", b"X"}, "GARBAGE")
    assert host.reads("Bob has lost the link")


def answer_all(room, server, stream, until):
    server.setblocking(False)
    for _ in range(100):
        room.run(100)
        try:
            room.sockets.enter_context(server.accept()[0]).sendall(stream)
        except BlockingIOError:
            if until():
                return


def test_a_hosts_traffic_replayed_to_a_guest_shows_it_nothing(room, recordings):
    host, guest = room.start(1)
    (recorded,) = [stream for stream in recordings.values() if stream[17:18] == b"A"]
    host.power_off()
    guest.power_cycle()
    with socket.create_server((LOOPBACK, room.port)) as server:
        answer_all(room, server, recorded, lambda: guest.state)
    assert (guest.state, guest.reads("Link lost")) == (None, True)


@pytest.mark.parametrize(("version", "advice"), [(1, "Upgrade the host"), (3, "Upgrade this device")])
def test_a_guest_says_which_device_to_upgrade(room, version, advice):
    with socket.create_server((LOOPBACK, room.port)) as server:
        guest = room.add(link_request=LinkRequest(False, LOOPBACK, 1, once=True))
        answer_all(room, server, frame(b"\4\3", version=version), lambda: guest.reads("Table closed"))
    assert advice in guest.console[-1]


def test_a_seat_saved_by_8c33512_is_kept_until_the_host_is_upgraded_too(room):
    with socket.create_server((LOOPBACK, room.port)) as server:
        guest = room.add(saves=files_of("8c33512-guest"))
        answer_all(room, server, frame(b"\4\3", version=1), lambda: False)
    assert guest.reads("Upgrade the host")
    room.add(saves=files_of("8c33512-host"))
    guest.run_until(lambda: guest.verb == "Play")
