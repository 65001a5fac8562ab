"""The open screens, in a list. Only the top one is resumed, so the Pico's stack does not grow with them."""

from firmware.memory import manifest
from firmware.memory.modules import drop, drop_table, load
from firmware.ui.waits import AT_ONCE, Close, Open, Screen, Watch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def _closing(screen: "Screen[Any]") -> Screen[None]:
    """Catching StopIteration in its place would take a frame from the heap in each tick."""
    yield Close((yield from screen))


class _OpenScreen:
    def __init__(self, screen: "Screen[Any]", is_outdated: "Callable[[], object] | None") -> None:
        self.screen = _closing(screen)
        self.is_outdated = is_outdated
        self.wait: int | None = None  # None before it starts, and while it waits for another screen
        self.module = ""  # its own, if it came by an opener
        self.modules: list[str] = []  # that were loaded for it


class Navigator:
    def __init__(self) -> None:
        self.screens: list[_OpenScreen] = []
        self.wait = AT_ONCE  # of the top screen
        self.has_closed_any = False
        self._watched: list[_OpenScreen] = []
        self._answer: object = None  # of the screen that has just closed

    def push(self, screen: "Screen[Any]", is_outdated: "Callable[[], object] | None" = None) -> None:
        """Between two resumes, an event can put a screen over one that is waiting for a press."""
        self.screens.append(_OpenScreen(screen, is_outdated))
        if is_outdated:
            self._watched.append(self.screens[-1])

    def is_waiting(self) -> bool:
        """If not, the top screen has yet to start or to get an answer, and is resumed with `take_answer`."""
        return self.screens[-1].wait is not None

    def has_open(self, module: str) -> bool:
        return any(each.module == module for each in self.screens)

    def take_answer(self) -> object:
        answer, self._answer = self._answer, None
        return answer

    def resume(self, value: object) -> None:
        top = self.screens[-1]
        top.wait = None
        wanted = top.screen.send(value)
        if isinstance(wanted, int):
            self.wait = top.wait = wanted
        else:
            self._change_screen(wanted)

    def _change_screen(self, wanted: "Open | Watch | Close") -> None:
        if isinstance(wanted, Open):
            if wanted.module == manifest.IN_PLACE_OF_THE_TABLE:
                drop_table()
            modules: list[str] = []
            show = getattr(load(wanted.module, modules), wanted.function)
            self.push(show(*wanted.arguments, **wanted.named))
            self.screens[-1].module, self.screens[-1].modules = wanted.module, modules
        elif isinstance(wanted, Close):
            self._close_top(wanted.answer)
        else:
            self.push(wanted.screen, wanted.is_outdated)

    def _find_outdated(self) -> _OpenScreen | None:
        for watched in self._watched:
            if watched.is_outdated and watched.is_outdated():
                return watched
        return None

    def close_outdated(self) -> None:
        outdated = self._find_outdated()
        while outdated in self.screens:
            self._close_top(None)

    def close_all(self) -> None:
        while self.screens:
            self._close_top(None)

    def _close_top(self, answer: object) -> None:
        top = self.screens.pop()
        if top.is_outdated:
            self._watched.pop()
        top.screen.close()  # on the Pico, one that is only dropped never runs its `finally`
        drop(top.modules)
        self.has_closed_any, self._answer = True, answer
        if self.screens and (wait := self.screens[-1].wait) is not None:
            self.wait, self._answer = wait, None  # it was put there by an event, so nobody wants its answer
