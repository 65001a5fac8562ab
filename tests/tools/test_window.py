import pygame
import pytest

from pico_hearts.desktop.window import Window, fitting_scale
from tests.firmware.device import MIXED, Device


@pytest.fixture
def device():
    with Device() as device:
        yield device


@pytest.fixture
def window(device, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield Window(device, scale=2)
    pygame.quit()


def send(window, device, *events):
    for kind, attributes in events:
        pygame.event.post(pygame.Event(kind, attributes))
    window.frame()
    device.run(100)


def key(code):
    return (pygame.KEYDOWN, {"key": code}), (pygame.KEYUP, {"key": code})


def test_the_window_shows_the_glass_at_a_whole_scale(window, device):
    window.frame()
    shown = pygame.surfarray.array3d(window.surface.subsurface(window.case.screen)).swapaxes(0, 1)
    assert (shown == device.picture().repeat(2, axis=0).repeat(2, axis=1)).all()


@pytest.mark.parametrize(("a", "b"), [(pygame.K_RETURN, pygame.K_BACKSPACE), (pygame.K_z, pygame.K_x)])
def test_keys_are_a_and_b(window, device, a, b):
    send(window, device, *key(a))
    assert device.reads("Start")
    send(window, device, *key(b))
    assert device.reads("Settings")


def test_two_taps_in_one_frame_are_two_presses(window, device):
    device.sit_at(MIXED, "2C 4C 5C")
    send(window, device, *key(pygame.K_RIGHT), *key(pygame.K_RIGHT))
    assert device.cursor == "KC"


def test_h_hints_and_n_asks_for_a_new_game(window, device):
    device.sit_at(MIXED, "2C 4C 5C")
    send(window, device, *key(pygame.K_h))
    assert device.cursor == "KC"
    send(window, device, *key(pygame.K_n))
    assert device.reads("New game?")


def test_clicks_and_the_gamepad_press_buttons(window, device):
    device.sit_at(MIXED, "2C 4C 5C KC")
    click = {"button": pygame.BUTTON_LEFT, "pos": window.case.keys["RIGHT"].center}
    pad = {"button": pygame.CONTROLLER_BUTTON_DPAD_RIGHT}
    stick = [
        (pygame.CONTROLLERAXISMOTION, {"axis": pygame.CONTROLLER_AXIS_LEFTX, "value": v}) for v in (30000, 0)
    ]
    send(window, device, (pygame.MOUSEBUTTONDOWN, click), (pygame.MOUSEBUTTONUP, click))
    assert device.cursor == "9C"
    send(window, device, (pygame.CONTROLLERBUTTONDOWN, pad), (pygame.CONTROLLERBUTTONUP, pad))
    assert device.cursor == "4D"
    send(window, device, *stick)
    assert device.cursor == "8D"


@pytest.mark.parametrize(("desktop", "scale"), [((640, 300), 1), ((1366, 768), 2), ((3840, 2160), 3)])
def test_the_window_fits_the_desktop(desktop, scale):
    assert fitting_scale((464, 308), desktop) == scale
