"""The picture of the device round its screen."""

import pygame

from pico_hearts.boards import Board

BACKDROP, SHELL, SHELL_EDGE, BEZEL = "#15171c", "#b3202f", "#7c1420", "#0b0b0d"
KEY, KEY_DOWN, KEY_TEXT, PRINT = "#24262c", "#ffd428", "#e8e8e8", "#f6c9cd"
KEYBOARD = "Arrows: move   Enter, Z: A   Backspace, X: B   H: hint   L: last trick   N: new game   T: chat"
TYPING_HELP = "Type a line. Enter sends it, and Esc drops it."

# In the device's own pixels: the shell beside the screen, and above and below it.
SIDE, RIM = 112, 34
PAD_ARM, ROUND_KEY, KEY_SPREAD = 28, 38, 20
NOTICE_HEIGHT, NOTICE_TYPE, KEYBOARD_FROM_BOTTOM = 16, 15, 15
# The shell is drawn this much too large and scaled down, for smooth edges.
SMOOTHING = 2


class Case:
    """`turned` is the device held the other way up. Its keys are named as the player then sees them."""

    def __init__(self, board: Board, scale: int, turned: bool = False) -> None:
        self._scale = scale
        self.turned = turned
        self.screen = self._scaled(pygame.Rect(SIDE, RIM, board["WIDTH"], board["HEIGHT"]))
        width, height = self.unscaled_size(board)
        self.size = (width * scale, height * scale)
        pad = pygame.Rect(0, 0, PAD_ARM, PAD_ARM).move_to(center=(SIDE // 2 - 2, height // 2))
        key = pygame.Rect(0, 0, ROUND_KEY, ROUND_KEY).move_to(center=(width - SIDE // 2 + 2, height // 2))
        a_offset = pygame.Vector2(KEY_SPREAD, -KEY_SPREAD)
        if turned:
            pad.centerx, key.centerx, a_offset = width - pad.centerx, width - key.centerx, -a_offset
        keys = {
            "UP": pad.move(0, -PAD_ARM),
            "DOWN": pad.move(0, PAD_ARM),
            "LEFT": pad.move(-PAD_ARM, 0),
            "RIGHT": pad.move(PAD_ARM, 0),
            "A": key.move(a_offset),
            "B": key.move(-a_offset),
        }
        self._hub = self._scaled(pad)
        self.keys = {name: self._scaled(rect) for name, rect in keys.items()}
        self._pictures: dict[frozenset[str], pygame.Surface] = {}

    @staticmethod
    def unscaled_size(board: Board) -> tuple[int, int]:
        return board["WIDTH"] + 2 * SIDE, board["HEIGHT"] + 2 * RIM

    def _scaled(self, rect: pygame.Rect) -> pygame.Rect:
        return pygame.Rect([edge * self._scale for edge in rect])

    def key_at(self, point: tuple[int, int]) -> str | None:
        return next((name for name, rect in self.keys.items() if rect.collidepoint(point)), None)

    def picture(self, held: frozenset[str]) -> pygame.Surface:
        if held not in self._pictures:
            self._pictures = {held: pygame.transform.smoothscale(self._draw(held), self.size)}
        return self._pictures[held]

    def draw_notice(self, surface: pygame.Surface, text: str) -> None:
        """A strip of text across the top of the screen."""
        strip = self.screen.copy()
        strip.height = NOTICE_HEIGHT * self._scale
        self._draw_strip(surface, strip, text)

    def draw_typing(self, surface: pygame.Surface, line: str) -> None:
        """Over the list of keys, so that the screen stays in view."""
        width, height = self.size
        strip = pygame.Rect(0, 0, width - 2 * RIM * self._scale, NOTICE_HEIGHT * self._scale)
        strip.center = (width // 2, height - KEYBOARD_FROM_BOTTOM * self._scale)
        self._draw_strip(surface, strip, f"Say: {line}_" if line else TYPING_HELP)

    def _draw_strip(self, surface: pygame.Surface, strip: pygame.Rect, text: str) -> None:
        image = pygame.font.Font(None, NOTICE_TYPE * self._scale).render(text, True, KEY_TEXT)
        surface.fill(KEY, strip)
        surface.blit(image, image.get_rect(center=strip.center))

    def _draw(self, held: frozenset[str]) -> pygame.Surface:
        unit = self._scale * SMOOTHING
        surface = pygame.Surface([side * SMOOTHING for side in self.size])
        whole = surface.get_rect()

        def large(rect: pygame.Rect) -> pygame.Rect:
            return pygame.Rect([edge * SMOOTHING for edge in rect])

        def label(text: str, size: int, colour: str, centre: tuple[int, int]) -> None:
            image = pygame.font.Font(None, size * unit).render(text, True, colour)
            surface.blit(image, image.get_rect(center=centre))

        surface.fill(BACKDROP)
        shell = whole.inflate(-6 * unit, -8 * unit)
        pygame.draw.rect(surface, SHELL_EDGE, shell.move(0, 2 * unit), border_radius=34 * unit)
        pygame.draw.rect(surface, SHELL, shell, border_radius=34 * unit)
        pygame.draw.rect(
            surface, BEZEL, large(self.screen).inflate(16 * unit, 16 * unit), border_radius=8 * unit
        )
        pygame.draw.rect(surface, KEY, large(self._hub).inflate(8 * unit, 0))
        pygame.draw.rect(surface, KEY, large(self._hub).inflate(0, 8 * unit))
        for name, small in self.keys.items():
            rect, down = large(small), name in held
            is_round = name in ("A", "B")
            radius = rect.width // 2 if is_round else 4 * unit
            pygame.draw.rect(surface, KEY_DOWN if down else KEY, rect, border_radius=radius)
            if is_round:
                label(name, 26, KEY if down else KEY_TEXT, (rect.centerx, rect.centery + unit))
            else:
                outward = (pygame.Vector2(small.center) - self._hub.center).normalize() * 6 * unit
                corners = [rect.center + outward.rotate(angle) for angle in (0, 120, 240)]
                pygame.draw.polygon(surface, KEY if down else KEY_TEXT, corners)
        label("PICO HEARTS", 16, PRINT, (whole.centerx, 16 * unit))
        label(KEYBOARD, 14, PRINT, (whole.centerx, whole.bottom - KEYBOARD_FROM_BOTTOM * unit))
        return surface
