"""The buzzer, heard through the PC's speakers."""

import numpy as np
import pygame

from pico_hearts import terminal
from pico_hearts.desktop.machine import Chip

SAMPLE_HZ = 44_100
PEAK = 3000  # of 32767
# A note is struck, and then dies away as the buzzer's do. The ramps keep its ends from clicking.
ATTACK_S, DECAY_S, LONGEST_NOTE_S = 0.003, 0.15, 1.0
RELEASE_MS = 25


def note_samples(hz: int) -> bytes:
    """Mono, signed 16-bit."""
    seconds = np.arange(SAMPLE_HZ * LONGEST_NOTE_S) / SAMPLE_HZ
    envelope = np.minimum(seconds / ATTACK_S, 1) * np.exp(-seconds / DECAY_S)
    return bytes((PEAK * envelope * np.sin(2 * np.pi * hz * seconds)).astype(np.int16).tobytes())


class Speaker:
    """On a PC with no audio device it stays silent."""

    def __init__(self) -> None:
        self._notes: dict[int, pygame.mixer.Sound] = {}
        self._sounding: pygame.mixer.Channel | None = None
        try:
            pygame.mixer.init(SAMPLE_HZ, size=-16, channels=1, allowedchanges=0)
        except pygame.error as error:
            terminal.say(f"There will be no sound ({error}).")

    def follow(self, chip: Chip) -> None:
        """Play what the buzzer has done since the last call."""
        while chip.tones and pygame.mixer.get_init():
            hz = chip.tones.popleft().hz
            if self._sounding:
                self._sounding.fadeout(RELEASE_MS)
            self._sounding = self._note(hz).play() if hz else None

    def _note(self, hz: int) -> pygame.mixer.Sound:
        if hz not in self._notes:
            self._notes[hz] = pygame.mixer.Sound(buffer=note_samples(hz))
        return self._notes[hz]
