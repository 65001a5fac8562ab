"""Frames on a stream that splits, repeats, loses and damages them, and on one that is plain hostile."""

import os
import random
from types import SimpleNamespace

import pytest

from pico_hearts.desktop.interpreter import Interpreter

VERSION, LARGEST, RATE = 2, 100, 50
HEAD_AND_CHECK = 21


class Pipe:
    """It gives what it holds a few bytes at a time."""

    def __init__(self, rng):
        self.rng, self.incoming, self.written, self.room = rng, bytearray(), b"", 1000
        self.has_ended = False

    def readinto(self, buffer):
        count = min(len(self.incoming), self.rng.randint(1, len(buffer)))
        buffer[:count] = self.incoming[:count]
        del self.incoming[:count]
        return count or (0 if self.has_ended else None)

    def write(self, data):
        taken, self.room = data[: self.room], max(0, self.room - len(data))
        self.written += taken
        return len(taken) or None


class End:
    def __init__(self, seed=0):
        self.now = 0
        clock = SimpleNamespace(now=lambda: self.now, since=lambda then: self.now - then)
        self.frames = Interpreter({"os": os, "lib.real_time": clock}, {}).load("lib.frames")
        self.rng = random.Random(seed)
        self.pipe = Pipe(self.rng)
        self.channel = self.frames.Channel(self.pipe, VERSION, LARGEST, RATE)

    def frame(self, number, payload, version=VERSION, echo=bytes(4)):
        return self.frames.frame(version, number.to_bytes(4, "little"), echo, payload)

    def take(self, content, step_ms=50):
        self.pipe.incoming += content
        taken = []
        while (payload := self.channel.receive()) or self.pipe.incoming:
            self.now += step_ms
            assert len(self.channel._unread) <= LARGEST + HEAD_AND_CHECK + 256
            taken += [payload] if payload else []
        return taken

    def refusal(self, content=b"", **options):
        with pytest.raises(self.frames.LinkError) as raised:
            self.take(content, **options)
        return raised.value.args[0]


def test_the_layout_is_that_of_the_docs():
    assert (
        End().frame(7, b"Hi").hex(" ")
        == "a5 48 02 00 00 02 00 54 9a 07 00 00 00 00 00 00 00 48 69 bc af 4e 2a"
    )


@pytest.mark.parametrize("seed", range(5))
def test_every_whole_frame_comes_and_no_other(seed):
    end = End(seed)
    rng, stream, wanted = end.rng, b"", []
    for number in range(400):
        # The mark is in every payload, to be mistaken for the start of a frame.
        payload = b"\xa5H" + rng.randbytes(rng.randrange(LARGEST - 1))
        frame, fate = bytearray(end.frame(number, payload)), rng.random()
        at, copies = rng.randrange(len(frame)), rng.choice((1, 1, 2))
        if fate < 0.1:
            frame[at] ^= 1 << rng.randrange(8)
        elif fate < 0.2:
            del frame[at : at + rng.randint(1, 20)]
        else:
            wanted += [payload] * copies
        stream += rng.randbytes(rng.choice((0, 0, 30))) + frame * copies
    # A frame that was cut short is found out only when enough has followed it.
    assert end.take(stream + bytes(LARGEST + HEAD_AND_CHECK)) == wanted


@pytest.mark.parametrize("seed", range(20))
def test_fuzzed_bytes_give_only_true_frames_or_a_reason(seed):
    end = End(seed)
    rng = end.rng
    true = [rng.randbytes(rng.randint(1, LARGEST)) for _ in range(8)]
    pieces = [end.frame(rng.randrange(256), payload) for payload in true]
    pieces += [
        b"\xa5",
        b"\xa5H",
        b"\xa5" * 40,
        b"\0" * 9,
        end.frame(1, b""),
        end.frame(1, bytes(101)),
        end.frame(1, b"x", 1),
    ]
    taken = []
    for _ in range(300):
        piece = rng.choice([*pieces, rng.randbytes(50)])
        cut = sorted(rng.choice((0, len(piece), rng.randrange(len(piece)))) for _ in range(2))
        try:
            taken += end.take(piece[cut[0] : cut[1]])
        except end.frames.LinkError:
            end.channel = end.frames.Channel(end.pipe, VERSION, LARGEST, RATE)
    assert taken
    assert set(taken) <= set(true)


def test_garbage_is_refused_once_past_the_limit():
    end = End()
    assert end.take(b"x" * end.frames.MOST_NOISE) == []
    assert end.refusal(b"x" * 20) == end.frames.GARBAGE


def test_an_oversized_frame_and_another_version_are_refused_by_their_heads():
    end, other = End(), End()
    assert end.refusal(end.frame(0, bytes(LARGEST + 1))[:9]) == end.frames.OVERSIZED
    assert other.refusal(other.frame(0, b"x", VERSION + 1)[:9]) == end.frames.OTHER_VERSION


def test_the_rate_has_a_limit():
    end = End()
    assert len(end.take(b"".join(end.frame(number, b"x") for number in range(RATE)), step_ms=0)) == RATE
    assert end.refusal(end.frame(RATE, b"x"), step_ms=0) == end.frames.TOO_FAST


def test_a_frame_that_trickles_in_does_not_keep_a_silent_peer():
    end = End()
    end.take(end.frame(0, bytes(50))[:20], step_ms=0)
    end.now += end.frames.PATIENCE_MS
    assert end.take(b"") == []
    end.now += 1
    assert end.refusal(b"\0") == end.frames.SILENT


def test_a_peer_that_does_not_read_is_owed_one_frame_and_then_refused():
    end = End()
    end.pipe.room = 5
    for _ in range(10):
        end.channel.send(b"news")
    assert len(end.channel._unsent) == len(end.frame(0, b"news")) - 5
    end.now += end.frames.PATIENCE_MS + 1
    assert end.refusal(end.frame(0, b"still here")) == end.frames.TOO_SLOW


def test_a_peer_that_talks_but_hears_nothing_is_sent_little_and_then_refused():
    end, deaf = End(), End()
    with pytest.raises(end.frames.LinkError, match=str(end.frames.TOO_SLOW)):  # noqa: PT012
        for number in range(200):
            end.channel.send(b"news")
            end.take(end.frame(number, b"report"))
    assert len(deaf.take(end.pipe.written)) == 9


def test_a_peer_that_echoes_what_it_reads_is_sent_everything_at_once():
    end = End()
    end.pipe.room = 100_000
    for number in range(40):
        end.pipe.written = b""
        end.channel.send(bytes(400))
        assert len(end.pipe.written) == 400 + HEAD_AND_CHECK
        end.take(end.frame(number, b"report", echo=end.pipe.written[9:13]), step_ms=0)


@pytest.mark.parametrize("failing", ["readinto", "write"])
def test_nothing_is_written_after_a_read_or_a_write_has_failed(failing):
    def reset(_):
        setattr(end.pipe, failing, working)
        raise ConnectionResetError

    end = End()
    end.pipe.close, working = lambda: None, getattr(end.pipe, failing)
    setattr(end.pipe, failing, reset)
    if failing == "write":
        end.channel.send(b"news")
        end.channel.receive()
    else:
        assert end.refusal() == end.frames.CLOSED
    end.channel.send(b"more")
    end.channel.close(b"last words")
    assert end.pipe.written == b""


def test_a_frame_goes_out_in_as_many_pieces_as_it_must():
    end, other = End(), End()
    end.pipe.room = 3
    end.channel.send(b"in pieces")
    while end.channel.is_busy():
        end.pipe.room = 3
        end.channel.receive()
    assert other.take(end.pipe.written) == [b"in pieces"]


def test_last_words_come_before_the_end():
    end = End()
    end.pipe.incoming += end.frame(0, b"bye")
    end.pipe.has_ended = True
    while not (payload := end.channel.receive()):
        pass
    assert (payload, end.refusal()) == (b"bye", end.frames.CLOSED)
