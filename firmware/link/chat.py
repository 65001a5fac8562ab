"""The chat on this device: what it has to send, what it has heard, and when each line is shown."""

from firmware.link.messages import NUMBERS, TEXT_SIZE, Report
from firmware.link.state import LINES_SENT, NOBODY, State
from firmware.memory import manifest
from firmware.memory.modules import load
from lib.fields import printable
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Bubble(Protocol):
        visible: bool

        def show(self, seat: int, text: str) -> None: ...

        def set_visible(self, visible: bool) -> None: ...


_LINES_KEPT, _MOST_QUEUED = 6, 3
_SHOWN_MS, _SHORTEST_MS = 3500, 1500
_LAST_ASCII = 127


class Chat:
    """A screen with faces sets `bubble`. Until one does, new lines wait to be shown."""

    def __init__(self, report: Report) -> None:
        self.history: list[tuple[str, str]] = []  # who said what
        self.unshown: list[tuple[int, str]] = []
        self.bubble: Bubble | None = None
        self.is_muted = False  # to other people, but not to the table's news
        self._report = report
        self._unsent: list[str] = []
        self._lines_known: int | None = None
        self._shown_for = Stopwatch()

    def say(self, line: bytes) -> None:
        if line and max(line) > _LAST_ASCII:
            line = load(manifest.PLAIN_LETTERS).in_ascii(line)
        if (text := printable(line, TEXT_SIZE)) and len(self._unsent) < _MOST_QUEUED:
            self._unsent.append(text)

    def follow(self, state: State) -> None:
        known, self._lines_known = self._lines_known, state.lines_said
        new = 0 if known is None else min((state.lines_said - known) % NUMBERS, LINES_SENT)
        for seat, text in state.lines[LINES_SENT - new :]:
            if text and (seat in (NOBODY, state.seat) or not self.is_muted):
                name = "" if seat == NOBODY else state.seats[seat].name
                self.history = self.history[1 - _LINES_KEPT :] + [(name, text)]
                self.unshown = self.unshown[1 - _MOST_QUEUED :] + [(seat, text)]
                print(f"chat {name}: {text}" if name else "table: " + text)

    def serve(self, state: State) -> None:
        report, bubble = self._report, self.bubble
        if report.said == state.said:
            report.text = ""
        if self._unsent and not report.text:
            report.said, report.text, report.is_fresh = (state.said + 1) % NUMBERS, self._unsent.pop(0), True
        if not bubble:
            return
        if bubble.visible and self._shown_for.ms() > (_SHORTEST_MS if self.unshown else _SHOWN_MS):
            bubble.set_visible(False)
        if self.unshown and not bubble.visible:
            bubble.show(*self.unshown.pop(0))
            self._shown_for.restart()
