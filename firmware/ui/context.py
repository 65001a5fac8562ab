"""What every screen works with: the stage, the settings, and the work that goes on behind it."""

from micropython import const

from display.cards import FOUR_COLOURS, TWO_COLOURS, Deck
from firmware.device.hardware import Hardware
from firmware.store.settings import Settings
from firmware.ui import theme
from firmware.ui.guard import Guard
from firmware.ui.waits import FRAME, Screen
from lib.buttons import A, B
from lib.stopwatch import Stopwatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from display.stage import Widget

EASED = const(256)

_ANNOUNCE_BY_MS = const(1000)  # however long the tapping goes on


def ease_out(elapsed: int, duration: int) -> int:
    """How far a movement that slows to a stop has come, from 0 to EASED. Whole numbers do not allocate."""
    left = max(0, duration - elapsed) * EASED // duration
    return EASED - left * left // EASED


class Ui:
    daily_challenge = 0  # today's number, which whatever runs the game sets if it knows the date
    # Likewise, for a player who cannot see: it is told what the screen shows only by where things are.
    say: "Callable[[str], None] | None" = None

    def __init__(self, hardware: Hardware) -> None:
        self.hardware = hardware
        self.stage = hardware.stage
        self.width = self.stage.width
        self.height = self.stage.height
        self.deck = Deck()
        self.guard = Guard()
        # The loop calls these. Each does a few milliseconds' work, and says whether there was any.
        self.think: Callable[[], bool] | None = None
        self.serve_link: Callable[[], bool] | None = None
        self.is_still = False  # a screen's word that nothing moves just now, so the collector may run
        self.is_short_of_memory = False
        self.takes_new_game_button = self.wants_new_game = False
        self.warned_of = ""  # the last warning that was spelt out
        self.is_up = False  # the first screen has been shown
        self._is_turn_unannounced = False
        self._since_turn = Stopwatch()
        self._told: Sequence[Widget] = ()  # those that show that A is being ignored

    def use_settings(self, settings: Settings) -> None:
        self._stored = settings
        self.settings = settings.values
        self.apply_settings()

    def apply_settings(self) -> None:
        """Call after changing `settings`: puts them into effect, and saves them."""
        settings = self.settings
        self.deck.inks = FOUR_COLOURS if settings["suit_colours"] == 4 else TWO_COLOURS
        self.deck.back = theme.BACKS[settings["back"]]
        theme.use_felt(settings["table"])
        self.hardware.configure(
            settings["brightness"], settings["dim_after"], settings["sound"], settings["turned"]
        )
        self._stored.save()

    def screen(self, widgets: "Sequence[Widget]", background: int | None = None) -> "_Shown":
        """Show these widgets for the length of a `with` block, then what was there before."""
        self.guard.take_down()  # a screen that asks something puts it up again
        self._is_turn_unannounced = False
        return _Shown(self, widgets, theme.PANEL if background is None else background)

    def overlay(self, widgets: "Sequence[Widget]") -> "_Overlay":
        """Put these widgets over the screen for the length of a `with` block."""
        return _Overlay(self, widgets)

    def announce_turn(self) -> None:
        """On the console, as soon as A would be heard."""
        self._is_turn_unannounced = True
        self._since_turn.restart()

    def after_drawing(self) -> bool:
        """Tell the console and the player what is due. Says whether more will be, as time passes."""
        guard = self.guard
        guard.note_drawn()
        if not self.is_up:
            self.is_up = True
            print("ready")
            return True
        if self._is_turn_unannounced and (
            not guard.would_ignore() or self._since_turn.ms() >= _ANNOUNCE_BY_MS
        ):
            self._is_turn_unannounced = False
            print("your turn")
        is_ignoring = guard.is_ignoring()
        if is_ignoring == bool(self._told):
            return is_ignoring or self._is_turn_unannounced
        self.show_a_ignored(is_ignoring)
        return True

    def show_a_ignored(self, is_ignored: bool) -> None:
        for widget in self.stage.widgets if is_ignored else self._told:
            if hasattr(widget, "show_a_ignored"):
                widget.show_a_ignored(is_ignored)
        self._told = list(self.stage.widgets) if is_ignored else ()

    def restart(self) -> Screen[None]:
        buttons = self.hardware.buttons
        while buttons.is_down(A) or buttons.is_down(B):  # which would give the prompt, or the self-test
            yield FRAME
        self.hardware.restart()


class _Shown:
    def __init__(self, ui: Ui, widgets: "Sequence[Widget]", background: int) -> None:
        self._ui = ui
        self._widgets = widgets
        self._background = background

    def __enter__(self) -> None:
        stage = self._ui.stage
        self._covered = (stage.widgets, stage.background)
        stage.show(self._widgets, self._background)

    def __exit__(self, *_: object) -> None:
        self._ui.show_a_ignored(False)  # now, since the widgets' code may be dropped with their screen
        self._ui.stage.show(*self._covered)


class _Overlay:
    def __init__(self, ui: Ui, widgets: "Sequence[Widget]") -> None:
        self._stage = ui.stage
        self._widgets = widgets

    def __enter__(self) -> None:
        for widget in self._widgets:
            self._stage.add(widget)

    def __exit__(self, *_: object) -> None:
        for widget in self._widgets:
            self._stage.remove(widget)
