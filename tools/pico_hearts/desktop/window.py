"""The handheld in a window, played with the keyboard, a gamepad or the mouse."""

import os

import numpy as np
import pygame
from pygame._sdl2 import controller

from pico_hearts.desktop.case import Case
from pico_hearts.desktop.handheld import TAP_MS, Handheld
from pico_hearts.desktop.keys import KEYS, SHORTCUT_MODIFIERS, TYPE_KEY, is_chord, latin_key
from pico_hearts.desktop.speaker import Speaker

FRAMES_A_SECOND = 60
# After the window was dragged or the PC slept, the game goes on from where it was.
LONGEST_FRAME_MS = 100
# The share of the desktop that the window may take.
DESKTOP_SHARE = 0.9
LARGEST_SCALE = 3
STICK_THRESHOLD = 16_000
# Light that falls later than this after a press has been dimmed, and not turned down in the settings.
LIGHT_SETTLES_MS = 2000
DIMMED = "Dimmed to save the battery"
ASLEEP = "Asleep: press an arrow key to wake it"
LONGEST_LINE = 32

OPPOSITE = {"UP": "DOWN", "DOWN": "UP", "LEFT": "RIGHT", "RIGHT": "LEFT"}

GAMEPAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "HINT",
    pygame.CONTROLLER_BUTTON_Y: "LAST_TRICK",
}
GAMEPAD_AXES = {pygame.CONTROLLER_AXIS_LEFTX: ("LEFT", "RIGHT"), pygame.CONTROLLER_AXIS_LEFTY: ("UP", "DOWN")}


def fitting_scale(size: tuple[int, int], desktop: tuple[int, int]) -> int:
    fits = min(int(room * DESKTOP_SHARE) // needed for needed, room in zip(size, desktop, strict=True))
    return max(1, min(fits, LARGEST_SCALE))


class Window:
    def __init__(self, handheld: Handheld, scale: int | None = None) -> None:
        # On X11, `set_allow_screensaver` comes too late: the screen saver stays suspended.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        pygame.display.init()
        pygame.font.init()
        controller.init()
        self._handheld = handheld
        self._scale = scale or fitting_scale(
            Case.unscaled_size(handheld.board), pygame.display.get_desktop_sizes()[0]
        )
        self.case = Case(handheld.board, self._scale)
        pygame.display.set_caption("Pico Hearts")
        self.surface = pygame.display.set_mode(self.case.size)
        self.is_open = True
        self._clock = pygame.time.Clock()
        self._gamepads: list[controller.Controller] = []
        self._holding: dict[object, str] = {}  # each key, stick or mouse button that holds a button down
        self._held: frozenset[str] = frozenset()  # by the board's names
        self.typing: str | None = None  # a line of chat
        self._set_typing(None)
        self._speaker = Speaker()
        self._worked_at_ms = handheld.clock.now_ms
        self._full_light = handheld.chip.backlight()
        self._glass, self._glass_ticks = handheld.picture(), handheld.ticks
        self._shown: object = None  # all but the glass that the window was last drawn from

    def frame(self) -> None:
        """Take the events, run the device for as long as the last frame took, and show it."""
        changed: set[str] = set()
        for event in pygame.event.get():
            self._handle(event)
            self._work_buttons(changed)
        self._handheld.run(min(self._clock.tick(FRAMES_A_SECOND), LONGEST_FRAME_MS))
        self._speaker.follow(self._handheld.chip)
        self._draw_changes()

    def notice(self) -> str:
        """Why the screen is dark, if it is: nobody expects that of a window."""
        chip = self._handheld.chip
        if not chip.panel.awake:
            return ASLEEP if self._idle_ms() >= LIGHT_SETTLES_MS else ""
        return DIMMED if chip.backlight() < self._full_light else ""

    def _idle_ms(self) -> float:
        return self._handheld.clock.now_ms - self._worked_at_ms

    def _draw_changes(self) -> None:
        """Drawing is nearly all the work of a frame, and most frames change nothing."""
        handheld = self._handheld
        if self._idle_ms() < LIGHT_SETTLES_MS:
            self._full_light = handheld.chip.backlight()
        if handheld.ticks != self._glass_ticks:
            glass, self._glass_ticks = handheld.picture(), handheld.ticks
            if not np.array_equal(glass, self._glass):
                self._glass, self._shown = glass, None
        wanted = (handheld.chip.panel.turned, self._held, self.notice(), self.typing)
        if wanted != self._shown:
            self._shown = wanted
            self._draw()

    def _draw(self) -> None:
        handheld = self._handheld
        # A left-hander turns the whole device, so the window does, and the picture stays upright.
        turned = handheld.chip.panel.turned
        if turned != self.case.turned:
            self.case = Case(handheld.board, self._scale, turned)
        glass = pygame.surfarray.make_surface(self._glass.swapaxes(0, 1))
        glass = pygame.transform.flip(glass, turned, turned)
        self.surface.blit(self.case.picture(frozenset(map(self._as_turned, self._held))), (0, 0))
        self.surface.blit(pygame.transform.scale(glass, self.case.screen.size), self.case.screen)
        if notice := self.notice():
            self.case.draw_notice(self.surface, notice)
        if self.typing is not None:
            self.case.draw_typing(self.surface, self.typing)
        pygame.display.flip()

    def _as_turned(self, button: str) -> str:
        """The player's name for one of the board's buttons, or the reverse."""
        return OPPOSITE.get(button, button) if self.case.turned else button

    def _work_buttons(self, changed: set[str]) -> None:
        held = frozenset(self._holding.values())
        for button in held ^ self._held:
            # Two changes in one frame would have no time between them, and look like contact bounce.
            if button in changed:
                self._handheld.run(TAP_MS)
            changed.add(button)
            self._worked_at_ms = self._handheld.clock.now_ms
            self._handheld.hold(button, button in held)
        self._held = held

    def _set(self, source: object, button: str | None) -> None:
        self._holding.pop(source, None)
        if button:
            self._holding[source] = self._as_turned(button)

    def _set_typing(self, line: str | None) -> None:
        """Outside a line of chat, an input method such as Japanese must not take the letter keys."""
        self.typing = line
        (pygame.key.stop_text_input if line is None else pygame.key.start_text_input)()

    def _type(self, line: str, event: pygame.Event) -> None:
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
            if event.key != pygame.K_ESCAPE:
                self._handheld.keyboard.type_line(line)
            self._set_typing(None)
        elif event.key == pygame.K_BACKSPACE:
            self.typing = line[:-1]
        elif event.unicode.isprintable():
            self.typing = (line + event.unicode)[:LONGEST_LINE]

    def _handle_key(self, event: pygame.Event) -> None:
        # By its place, since the layout may change while it is down.
        source = ("key", event.dict.get("scancode") or event.key)
        if event.type == pygame.KEYUP:
            self._set(source, None)
        elif is_chord(event, self.typing is not None):
            pass
        elif self.typing is not None:
            self._type(self.typing, event)
        elif latin_key(event) == TYPE_KEY and self._handheld.keyboard.is_heeded():
            self._set_typing("")
        else:
            self._set(source, KEYS.get(latin_key(event)))

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.is_open = False
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            # The release of what is down now may never come.
            self._holding.clear()
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = None
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._handle_key(event)
        elif (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button == pygame.BUTTON_LEFT
        ):
            down = event.type == pygame.MOUSEBUTTONDOWN and not pygame.key.get_mods() & SHORTCUT_MODIFIERS
            self._set("mouse", self.case.key_at(event.pos) if down else None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            self._set(("pad", event.button), GAMEPAD_BUTTONS.get(event.button) if down else None)
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in GAMEPAD_AXES:
            pushed = abs(event.value) > STICK_THRESHOLD
            self._set(("stick", event.axis), GAMEPAD_AXES[event.axis][event.value > 0] if pushed else None)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            self._gamepads.append(controller.Controller(event.device_index))
