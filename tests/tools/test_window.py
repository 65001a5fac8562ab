import numpy as np
import pygame
import pytest

from pico_hearts.desktop.speaker import SAMPLE_HZ
from pico_hearts.desktop.window import ASLEEP, DIMMED, Window, fitting_scale
from tests.support.device import MIXED, Device
from tests.support.room import Room


@pytest.fixture
def device():
    with Device(coach=True) as device:
        yield device


@pytest.fixture
def window(device, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    yield Window(device, scale=2)
    pygame.quit()


@pytest.fixture
def at_new_game(device):
    """A then opens a screen that B closes."""
    device.select("New game")


def send(window, device, *events):
    for kind, attributes in events:
        pygame.event.post(pygame.Event(kind, attributes))
    window.frame()
    device.run(100)


def key(code, **more):
    return (pygame.KEYDOWN, {"key": code, **more}), (pygame.KEYUP, {"key": code, **more})


def test_the_window_shows_the_glass_at_a_whole_scale(window, device):
    window.frame()
    shown = pygame.surfarray.array3d(window.surface.subsurface(window.case.screen)).swapaxes(0, 1)
    assert (shown == device.picture().repeat(2, axis=0).repeat(2, axis=1)).all()


@pytest.mark.parametrize(("a", "b"), [(pygame.K_RETURN, pygame.K_BACKSPACE), (pygame.K_z, pygame.K_x)])
@pytest.mark.usefixtures("at_new_game")
def test_keys_are_a_and_b(window, device, a, b):
    send(window, device, *key(a))
    assert device.reads("Start")
    send(window, device, *key(b))
    assert device.reads("Learn to play")
    assert not device.reads("Start")


@pytest.mark.parametrize(
    ("a", "b"),
    ["\u044f\u0447", "\u03b6\u03c7", "\u05d6\u05e1", "\0\0"],
    ids=["Russian", "Greek", "Hebrew", "unknown"],
)
@pytest.mark.usefixtures("at_new_game")
def test_in_another_script_a_key_goes_by_its_place(window, device, a, b):
    send(window, device, *key(ord(a), scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LSHIFT))
    assert device.reads("Start")
    send(window, device, *key(ord(b), scancode=pygame.KSCAN_X, mod=pygame.KMOD_LCTRL))
    assert device.reads("Start")
    send(window, device, *key(ord(b), scancode=pygame.KSCAN_X))
    assert not device.reads("Start")


@pytest.mark.parametrize("in_place_of_z", "y;à", ids=["German", "Dvorak", "Bepo"])
@pytest.mark.usefixtures("at_new_game")
def test_on_a_latin_layout_a_key_goes_by_its_letter(window, device, in_place_of_z):
    send(window, device, *key(ord(in_place_of_z), scancode=pygame.KSCAN_Z))
    assert not device.reads("Start")
    send(window, device, *key(pygame.K_z, scancode=pygame.KSCAN_Y))
    assert device.reads("Start")


def test_a_key_is_let_go_though_the_layout_has_changed(window, device):
    place = {"scancode": pygame.KSCAN_Z}
    send(window, device, (pygame.KEYDOWN, {"key": pygame.K_z, **place}))
    assert device.chip.grounded
    send(window, device, (pygame.KEYUP, {"key": pygame.K_y, **place}))
    assert not device.chip.grounded


def test_the_desktop_may_blank(window):
    assert pygame.display.get_allow_screensaver()


def test_the_window_is_drawn_only_when_it_changes_or_is_uncovered(window, device, monkeypatch):
    device.run(3000)
    window.frame()
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    for _ in range(10):
        send(window, device)
    assert flips == []
    send(window, device, (pygame.WINDOWEXPOSED, {}))
    assert flips == [1]
    device.press("A", then_ms=1000)
    window.frame()
    shown = pygame.surfarray.array3d(window.surface.subsurface(window.case.screen)).swapaxes(0, 1)
    assert (shown[::2, ::2] == device.picture()).all()


@pytest.mark.usefixtures("at_new_game")
def test_a_chord_is_not_a_press_but_a_capital_is(window, device):
    for modifier in (pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_LCTRL, pygame.KMOD_RGUI):
        send(window, device, *key(pygame.K_RETURN, mod=modifier), *key(pygame.K_z, mod=modifier))
    send(window, device, *key(pygame.K_RETURN, mod=pygame.KMOD_LSHIFT))
    assert device.reads("Learn to play")
    assert not device.reads("Start")
    send(window, device, *key(pygame.K_z, mod=pygame.KMOD_LSHIFT | pygame.KMOD_CAPS | pygame.KMOD_NUM))
    assert device.reads("Start")


@pytest.mark.parametrize(
    "end",
    [
        (pygame.WINDOWFOCUSLOST, {}),
        (pygame.CONTROLLERDEVICEREMOVED, {}),
        (pygame.KEYUP, {"key": pygame.K_RIGHT, "mod": pygame.KMOD_LALT}),
    ],
)
def test_a_held_key_is_let_go(window, device, end):
    device.sit_at(MIXED, "2C 4C 5C KC")
    send(window, device, (pygame.KEYDOWN, {"key": pygame.K_RIGHT}), end)
    for _ in range(8):
        assert device.cursor == "9C"
        device.run(100)


def test_in_a_line_of_chat_a_shortcut_types_nothing_but_altgr_does(window, device):
    window.typing = "a"
    send(window, device, *key(pygame.K_v, mod=pygame.KMOD_LGUI, unicode="v"))
    send(window, device, *key(pygame.K_RETURN, mod=pygame.KMOD_LALT, unicode="\r"))
    send(window, device, *key(ord("я"), mod=pygame.KMOD_LALT, unicode="я"))
    send(window, device, *key(pygame.K_q, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT, unicode="@"))
    assert window.typing == "a@"


def test_two_taps_in_one_frame_are_two_presses(window, device):
    device.sit_at(MIXED, "2C 4C 5C")
    send(window, device, *key(pygame.K_RIGHT), *key(pygame.K_RIGHT))
    assert device.cursor == "KC"


def test_h_hints_and_n_asks_for_a_new_game(window, device):
    device.sit_at(MIXED, "2C 4C 5C")
    send(window, device, *key(pygame.K_h))
    assert device.cursor == "KC"
    send(window, device, *key(pygame.K_n))
    assert device.selected() == "Start"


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


def test_the_buzzer_is_heard(window, device):
    pygame.mixer.stop()
    device.chip.tones.clear()
    device.app.ui.hardware.play(((440, 500),))
    device.run(50)
    window.frame()
    samples = pygame.sndarray.array(pygame.mixer.Channel(0).get_sound())
    assert np.abs(np.fft.rfft(samples, SAMPLE_HZ)).argmax() == 440


@pytest.mark.usefixtures("at_new_game")
def test_with_no_audio_device_the_game_goes_on(device, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    window = Window(device, scale=1)
    device.app.ui.hardware.play(((440, 500),))
    device.run(50)
    send(window, device, *key(pygame.K_z))
    pygame.quit()
    assert device.reads("Start")
    assert "no sound" in capsys.readouterr().out


def test_the_window_says_why_the_screen_is_dark(window, device):
    notices = []
    for idle_ms in (0, 20_000, 20_000, 100_000):
        device.run(idle_ms)
        window.frame()
        notices.append(window.notice())
    assert notices == ["", "", DIMMED, ASLEEP]
    assert pygame.surfarray.array3d(window.surface.subsurface(window.case.screen)).max() > 200
    send(window, device, *key(pygame.K_UP))
    assert window.notice() == ""


def test_turned_for_a_left_hander_the_picture_and_the_arrows_stay_upright(window, device):
    device.sit_at(MIXED, "2C 4C 5C")
    device.settings["turned"] = True
    device.app.ui.apply_settings()
    device.run(100)
    window.frame()
    shown = pygame.surfarray.array3d(window.surface.subsurface(window.case.screen)).swapaxes(0, 1)
    assert (shown[::2, ::2] == device.picture()[::-1, ::-1]).all()
    assert window.case.keys["A"].right < window.case.screen.left < window.case.keys["LEFT"].left
    send(window, device, *key(pygame.K_RIGHT))
    assert device.cursor == "9C"


def typed(text):
    return [(pygame.KEYDOWN, {"key": ord(sign), "unicode": sign}) for sign in text]


def test_t_types_a_line_of_chat_at_a_linked_table_and_nowhere_else(window, device):
    send(window, device, *typed("t"))
    assert window.typing is None
    with Room() as room:
        host, guest = room.start(1)
        window = Window(guest, scale=2)
        send(window, guest, *typed("tzap it?x"), *key(pygame.K_BACKSPACE), *key(pygame.K_RETURN))
        send(window, guest, *typed("tno"), *key(pygame.K_ESCAPE))
        room.run(3000)
        assert [line for line in host.console if line.startswith("chat")] == ["chat Bob: zap it?"]
        assert (guest.scene.hand.picked, guest.verb) == ([], "Pick")
