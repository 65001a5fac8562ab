"""A handheld that is worked at a person's pace, in front of a camera."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from pico_hearts.desktop.handheld import Handheld
from pico_hearts.errors import UserError
from pico_hearts.screenshots.film import FRAME_MS, Film

_HELD_MS = 120
_BETWEEN_PRESSES_MS = 360
_PATIENCE_MS = 30_000


class Studio:
    def __init__(self, handheld: Handheld, folder: Path) -> None:
        self.handheld = handheld
        self._folder = folder
        self._film: Film | None = None
        self._lines_read = 0
        self.other: Handheld | None = None  # at the far end of a cable

    def _run_other(self) -> None:
        if self.other:
            self.other.run(FRAME_MS)
            near, far = self.handheld.wire, self.other.wire
            for source, sink in ((near, far), (far, near)):
                sink.received += source.sent
                source.sent.clear()

    def wait(self, ms: int, held: frozenset[str] = frozenset()) -> None:
        for _ in range(ms // FRAME_MS):
            self.handheld.run(FRAME_MS)
            self._run_other()
            if self._film:
                self._film.add(self.handheld.picture(), held)
        if problems := self.handheld.problems():
            raise UserError("The firmware failed: " + "; ".join(problems))

    def press(self, buttons: str, then_ms: int = 0) -> None:
        """Each of these names in turn. Only what is printed from now on can be awaited."""
        self._lines_read = len(self.handheld.console)
        for button in buttons.split():
            self.handheld.hold(button)
            self.wait(_HELD_MS, frozenset([button]))
            self.handheld.hold(button, down=False)
            self.wait(_BETWEEN_PRESSES_MS)
        self.wait(then_ms)

    def has_printed(self, start: str) -> bool:
        return any(line.startswith(start) for line in self.handheld.console[self._lines_read :])

    def await_line(self, start: str, then_ms: int = 0) -> None:
        deadline_ms = self.handheld.clock.now_ms + _PATIENCE_MS
        while not self.has_printed(start):
            if self.handheld.clock.now_ms > deadline_ms:
                raise UserError(f"The game never printed `{start}`: fit the script's presses to its screens.")
            self.wait(FRAME_MS)
        self.wait(then_ms)

    def photograph(self, name: str) -> None:
        Image.fromarray(self.handheld.picture()).save(self._folder / f"{name}.png", optimize=True)

    @contextmanager
    def filming(self, name: str) -> Iterator[None]:
        self._film = Film(self.handheld.board)
        yield
        self._film.save(self._folder / f"{name}.gif")
        self._film = None
