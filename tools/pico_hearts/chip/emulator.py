"""A whole emulated handheld: power it, press its buttons, let time pass, and look at it."""

import base64
import math
from collections.abc import Callable, Mapping
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pico_hearts.boards import BUTTON_KEYS, Board
from pico_hearts.chip.engine import Engine
from pico_hearts.chip.lcd import Lcd, PixelWindow
from pico_hearts.desktop.handheld import TAP_MS
from pico_hearts.desktop.machine import EYE_RESPONSE
from pico_hearts.errors import UserError
from pico_hearts.installing import filesystem
from pico_hearts.installing.official import micropython_image
from pico_hearts.installing.uf2 import ERASED

FLASH_BYTES = filesystem.START + filesystem.SIZE
PATIENCE_MS = 20_000
POLL_MS = 5

_LCD_KEYS = ("SCK", "MOSI", "CS", "DC", "RESET", "BACKLIGHT")
_RESET = "reset"


class StalledError(Exception):
    """What was waited for did not happen."""


def flash_with(files: Mapping[str, bytes]) -> bytes:
    """The flash of a Pico that has official MicroPython and these files."""
    return micropython_image().ljust(filesystem.START, ERASED) + filesystem.pack(files)


def _boot_rom() -> list[int]:
    try:
        from rp2040py.device.bootrom import BOOTROM_B1
    except ModuleNotFoundError as error:
        raise UserError("The emulated Pico needs a boot ROM: install the extra named `chip`.") from error
    return BOOTROM_B1


def _full_battery(board: Board) -> dict[str, float] | None:
    if "BATTERY" not in board:
        return None
    return {"gpio": board["BATTERY"], "share": board["BATTERY_FULL_MV"] / board["BATTERY_RANGE_MV"]}


def _encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


class Emulator:
    """Time passes only inside `run`. With the same seed, `os.urandom` repeats, and so does everything else.

    All but the flash and `faults` starts afresh at power-on, and goes on through `machine.reset()`.
    """

    def __init__(self, board: Board, flash: bytes, seed: int = 0, on_usb: bool = True) -> None:
        """Off USB it runs on batteries, and has no console."""
        self.board = board
        self._seed = seed
        self._faults: set[str] = set()
        rom = _boot_rom()
        self._engine = Engine()
        self._engine.call(
            "assemble",
            rom=rom,
            flash=_encoded(flash.ljust(FLASH_BYTES, ERASED)),
            lcdPins={key: board.get(key) for key in _LCD_KEYS},
            buttonPins=[board[key] for key in BUTTON_KEYS if key in board],
            battery=_full_battery(board),
            onUsb=on_usb,
        )
        self.power_cycle()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._engine.close()

    def power_cycle(self) -> None:
        """Cut the power now, if it is on, and restore it. Held buttons stay held."""
        self.now_ms = 0.0
        self.busy_ms = 0.0  # not asleep in WFI or WFE
        self.deep_sleep_ms = 0.0  # in `machine.lightsleep`
        self.erases = 0  # of sectors
        self.cache_misses = 0  # of the flash's cache
        self.resets = 0
        self.output = bytearray()  # of the console
        self._sent_by_cable = b""
        self._lines_awaited = 0
        self._lcd = Lcd(self.board)
        self._boot()

    def _boot(self) -> None:
        self.stopped: str | None = None  # "power cut" or "lock-up"
        self._booted_at_ms = self.now_ms
        self._lamp_duty = 0.0
        self._seed += 1
        self._engine.call("boot", seed=self._seed)

    def cut_power_during(self, operation: int) -> None:
        """Lose power halfway through the flash's nth erase or program from now. 1 is the next."""
        self._engine.call("cutPowerDuring", operation=operation)

    def run(self, ms: float) -> None:
        """It ends late if an erase is under way, and early if the chip has `stopped`."""
        end_ms = self.now_ms + ms
        while not self.stopped:
            self._advance(end_ms - self.now_ms)
            if self.stopped != _RESET:
                return
            self.resets += 1
            self._boot()

    def _advance(self, ms: float) -> None:
        news = self._engine.call("run", ms=ms)
        self.now_ms = self._booted_at_ms + news["nowMs"]
        self.busy_ms += news["busyMs"]
        self.deep_sleep_ms += news["deepSleepMs"]
        self.erases += news["erases"]
        self.cache_misses += news["cacheMisses"]
        self.output += base64.b64decode(news["output"])
        self._sent_by_cable += base64.b64decode(news["cable"])
        self.stopped = news["stopped"]
        self._lamp_duty = news["lampDuty"]
        for event in news["lcd"]:
            self._lcd.take(event, self._booted_at_ms)
        self._faults |= {*news["faults"], *self._lcd.panel.faults}

    def run_until(
        self, condition: Callable[[], object], patience_ms: float = PATIENCE_MS, step_ms: float = POLL_MS
    ) -> None:
        deadline_ms = self.now_ms + patience_ms
        while not condition():
            if self.stopped or self.now_ms >= deadline_ms:
                reason = self.stopped or f"still waiting after {patience_ms:g} ms"
                raise StalledError("\n".join([reason, *self.faults, *self.console]))
            self.run(step_ms)

    def await_line(self, start: str, patience_ms: float = PATIENCE_MS, step_ms: float = POLL_MS) -> str:
        """The first console line that starts so, after the one that was last awaited."""

        def matches() -> list[int]:
            unread = enumerate(self.console[self._lines_awaited :], self._lines_awaited)
            return [number for number, line in unread if line.startswith(start)]

        self.run_until(matches, patience_ms, step_ms)
        self._lines_awaited = matches()[0] + 1
        return self.console[self._lines_awaited - 1]

    def hold(self, button: str, down: bool = True) -> None:
        """Push or let go a button, named as in the board file."""
        self._engine.call("ground", gpio=self.board[button], grounded=down)

    def release(self, button: str) -> None:
        self.hold(button, down=False)

    def press(self, button: str, then_ms: float = TAP_MS) -> None:
        self.hold(button)
        self.run(TAP_MS)
        self.release(button)
        self.run(then_ms)

    def tap_during_erase(self, button: str) -> None:
        """Push and let go a button within the flash's next erase, when the CPU heeds no interrupt."""
        self._engine.call("tapDuringErase", gpio=self.board[button])

    def send(self, keys: bytes) -> None:
        """Type on the console. The Pico takes the bytes as it runs."""
        self._engine.call("send", bytes=_encoded(keys))

    def take_from_cable(self) -> bytes:
        """What its UART has sent since the last call."""
        sent, self._sent_by_cable = self._sent_by_cable, b""
        return sent

    def give_by_cable(self, content: bytes) -> None:
        """The UART takes the bytes as the Pico runs."""
        if content:
            self._engine.call("carry", bytes=_encoded(content))

    @property
    def console(self) -> list[str]:
        """The whole lines of `output`."""
        return self.output.decode(errors="replace").split("\r\n")[:-1]

    @property
    def windows(self) -> list[PixelWindow]:
        return self._lcd.windows

    @property
    def faults(self) -> list[str]:
        """What a real chip or a real panel would not have accepted."""
        return sorted(self._faults)

    def picture(self) -> NDArray[np.uint8]:
        """The glass, as [y, x, RGB]."""
        return self._lcd.panel.picture(math.pow(self._lamp_duty, EYE_RESPONSE))

    def flash(self) -> bytes:
        return base64.b64decode(self._engine.call("readFlash"))

    def files(self) -> dict[str, bytes]:
        return filesystem.unpack(self.flash()[filesystem.START :])
