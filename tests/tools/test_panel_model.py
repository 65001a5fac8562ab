"""The model is the judge of the driver, so each of its checks is shown to fail."""

import struct

import pytest

from pico_hearts.boards import load_board
from pico_hearts.desktop.panel import PanelModel

RED = b"\xf8\x00"


class Wires:
    """A panel that has been reset, set to 16 bits and oriented as its board file says."""

    def __init__(self, name="picoboy_color"):
        self.board = load_board(name)
        self.now_ms = 0
        self.clock_hz = 10e6
        self.panel = PanelModel(self.board, lambda: self.now_ms)
        self.reset()
        self.wait(120)
        self.send(0x3A, b"\x55")
        self.send(0x36, bytes([self.board["MADCTL"]]))

    def wait(self, ms):
        self.now_ms += ms

    def reset(self, low_ms=1):
        self.panel.set_reset_line(0)
        self.wait(low_ms)
        self.panel.set_reset_line(1)

    def send(self, command, parameters=b""):
        self.panel.receive(bytes([command]), False, self.clock_hz)
        if parameters:
            self.panel.receive(parameters, True, self.clock_hz)

    def draw(self, x, y, pixels=RED):
        self.send(0x2A, struct.pack(">HH", x, x))
        self.send(0x2B, struct.pack(">HH", y, y))
        self.send(0x2C, pixels)

    def show(self):
        self.send(0x11)
        self.wait(5)
        self.send(0x29)

    def corner(self):
        return self.panel.picture(1)[0, 0].tolist()


@pytest.fixture
def wires():
    return Wires()


def test_a_careful_driver_gets_a_true_picture(wires):
    wires.send(0x21)
    wires.draw(0, 20)
    assert wires.corner() == [0, 0, 0]
    wires.show()
    assert (wires.corner(), wires.panel.faults) == ([255, 0, 0], set())


def test_wrong_inversion_or_colour_order_shows(wires):
    wires.draw(0, 20)
    wires.show()
    assert wires.corner() == [0, 255, 255]
    wires.send(0x21)
    wires.send(0x36, b"\xc8")
    assert wires.corner() == [0, 0, 255]


@pytest.mark.parametrize(("is_awake", "wait_ms"), [(False, 5), (True, 120)])
def test_set_up_may_follow_a_reset_after_its_wait(wires, is_awake, wait_ms):
    if is_awake:
        wires.show()
    wires.reset()
    wires.wait(wait_ms)
    wires.send(0x3A, b"\x55")
    assert not wires.panel.faults


MISTAKES = {
    "shorter than 10 us": lambda w: w.reset(low_ms=0.005),
    "during a reset": lambda w: (w.panel.set_reset_line(0), w.send(0x29)),
    "within 5 ms of a reset": lambda w: (w.reset(), w.wait(4), w.send(0x29)),
    "5 ms of a reset or a change of sleep": lambda w: (w.send(0x11), w.wait(4), w.send(0x29)),
    "within 120 ms of a reset": lambda w: (w.reset(), w.wait(119), w.send(0x11)),
    "120 ms of a reset or of another": lambda w: (w.send(0x11), w.wait(119), w.send(0x10)),
    "reset while awake": lambda w: (w.show(), w.reset(), w.wait(119), w.send(0x3A)),
    "awake, and could be lost": lambda w: (w.show(), w.send(0x01), w.wait(119), w.send(0x3A)),
    "could be lost": lambda w: (w.show(), w.reset(), w.reset(), w.wait(5), w.send(0x3A)),
    "other than whole": lambda w: (w.send(0x3A, b"\x66"), w.draw(0, 20)),
    "16-bit words": lambda w: w.draw(0, 20, RED[:1]),
    "outside the panel's memory": lambda w: w.draw(240, 20),
    "beyond the glass": lambda w: w.draw(0, 19),
    "reached beyond": lambda w: w.draw(0, 300),
    "more pixels": lambda w: w.draw(0, 20, 2 * RED),
    "rising edge": lambda w: w.panel.set_spi_mode(0, 1),
    "no CS pin": lambda w: (w.board.pop("CS"), w.panel.set_spi_mode(0, 0)),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_a_fault(wires, words):
    MISTAKES[words](wires)
    (fault,) = wires.panel.faults
    assert words in fault


@pytest.mark.parametrize(("name", "fastest_hz"), [("picosystem", 62.5e6), ("breadboard_ili9341", 40e6)])
def test_each_controller_has_its_fastest_clock(name, fastest_hz):
    wires = Wires(name)
    wires.clock_hz = fastest_hz
    wires.draw(0, 0)
    assert not wires.panel.faults
    wires.clock_hz += 1e6
    wires.draw(0, 0)
    (fault,) = wires.panel.faults
    assert "too fast" in fault
