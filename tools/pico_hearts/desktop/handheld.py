"""A whole device: power it, press its buttons, let time pass, and look at the glass."""

import os
import random
import traceback
from collections.abc import Callable
from types import SimpleNamespace
from typing import IO, Any, Self

import numpy as np
from numpy.typing import NDArray

from pico_hearts.boards import Board
from pico_hearts.desktop import rp2
from pico_hearts.desktop.clock import Clock
from pico_hearts.desktop.console import ConsoleInput
from pico_hearts.desktop.flash import Flash
from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.desktop.machine import Chip, SoftReset, Wire
from pico_hearts.desktop.network import Network
from pico_hearts.sources import PACKAGES, source_path
from pico_hearts.table_address import LinkRequest

TAP_MS = 40
SHORTEST_TICK_MS = 1  # so that time passes however busy the firmware is
FILE_CALLS = ("listdir", "mkdir", "remove", "rename")


def open_file(flash: Flash, path: str, mode: str) -> IO[Any]:
    """The game's own files come from its sources, so the flash holds only what it saves."""
    name = path.lstrip("/")
    return source_path(name).open(mode) if name.startswith(PACKAGES) else flash.open(path, mode)


class Handheld:
    """Time passes only inside `run`. With a seed, `os.urandom` repeats, and so does everything else."""

    def __init__(
        self,
        board: Board,
        flash: Flash,
        seed: int | None = None,
        echo: Callable[[str], None] | None = None,
        network: Network | None = None,
        link_request: LinkRequest | None = None,
        challenge_request: tuple[int, bool] | None = None,
        daily_challenge: Callable[[], int] = lambda: 0,
    ) -> None:
        """With no `network` it is a plain Pico. `challenge_request` is a number, and whether it may count."""
        self.network = network
        self.wire = Wire()
        self.link_request, self._challenge_request = link_request, challenge_request
        self._daily_challenge = daily_challenge
        self.board = board
        self.flash = flash
        self.console: list[str] = []
        self.errors: list[BaseException] = []  # every exception that the firmware printed or died of
        self.ticks = 0  # the glass changes only in one
        self._echo = echo
        self._urandom = os.urandom if seed is None else random.Random(seed).randbytes
        self.power_on()

    def power_on(self) -> None:
        self.clock = Clock()
        self.chip = Chip(self.board, self.clock, self.wire)
        self.keyboard = ConsoleInput(self.clock)
        self.is_running = True
        self._reset()

    def power_off(self) -> None:
        self.is_running = False
        if self.network:
            self.network.close()
        self._end_app()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    def _reset(self) -> None:
        self.app: Any = None  # the firmware's, from its first tick
        self._due_ms = self.clock.now_ms
        stand_ins = {
            "firmware.device.board_file": SimpleNamespace(read_board=lambda: self.board),
            "machine": self.chip.module(),
            "os": SimpleNamespace(
                urandom=self._urandom, **{name: getattr(self.flash, name) for name in FILE_CALLS}
            ),
            "rp2": rp2.module(self.chip),
            "select": self.keyboard.select,
            "time": self.clock,
            **(self.network.stand_ins() if self.network else {}),
        }
        self.interpreter = self._new_interpreter(stand_ins)
        system = self.interpreter.modules["sys"]
        system.print_exception, system.stdin = self._print_exception, self.keyboard.stdin

    def _end_app(self) -> None:
        """Now, since CPython would close the open screens at some later collection."""
        if self.app:
            self.app.navigator.close_all()

    def _start_app(self) -> None:
        self.app = self.interpreter.load("firmware.main").app
        if request := self.link_request:
            self.app.link_request = self.interpreter.load("firmware.link.request").LinkRequest(*request)
        if challenge := self._challenge_request:
            screens = self.interpreter.load("firmware.screens")
            self.app.opening = lambda ui, store: screens.show_challenge(ui, store, *challenge)
        self.link_request = self._challenge_request = None  # a restart must not follow them again

    def _tick(self) -> None:
        self.ticks += 1
        try:
            if not self.app:
                self._start_app()
            self.app.ui.daily_challenge = self._daily_challenge()
            self._due_ms = max(self.app.tick(), SHORTEST_TICK_MS) + self.clock.now_ms
        except SoftReset:
            self._end_app()
            self._reset()
        except Exception as error:
            self._print_exception(error)
            self.is_running = False

    def _new_interpreter(self, stand_ins: dict[str, object]) -> Interpreter:
        return Interpreter(
            stand_ins, {"open": lambda *given: open_file(self.flash, *given), "print": self._print}
        )

    def _print(self, *values: object) -> None:
        line = " ".join(map(str, values))
        self.console.append(line)
        if self._echo:
            self._echo(line)

    def _print_exception(self, error: BaseException) -> None:
        self.errors.append(error)
        self._print("".join(traceback.format_exception(error)).rstrip())

    def run(self, ms: float) -> None:
        clock, until_ms = self.clock, self.clock.now_ms + ms
        while self.is_running and self._due_ms < until_ms:
            clock.advance_to(self._due_ms)
            self._tick()
        clock.advance_to(until_ms)

    def hold(self, button: str, down: bool = True) -> None:
        """Push or let go a button, named as in the board file."""
        self.chip.ground(self.board[button], down)
        self._due_ms = self.clock.now_ms

    def press(self, button: str, then_ms: float = TAP_MS) -> None:
        self.hold(button)
        self.run(TAP_MS)
        self.hold(button, down=False)
        self.run(then_ms)

    def picture(self) -> NDArray[np.uint8]:
        """The glass, as [y, x, RGB]."""
        return self.chip.panel.picture(self.chip.backlight())

    def problems(self) -> list[str]:
        return sorted(self.chip.panel.faults) + [f"{type(error).__name__}: {error}" for error in self.errors]
