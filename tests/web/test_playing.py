"""The game in the page, by every means of input, and beside the window."""

import re

import pytest

from pico_hearts.bench.starting_saves import settings_only
from pico_hearts.web.chromium import PAUSE_MS
from tests.support.device import Device
from tests.support.littlefs_flash import LittleFlash
from tests.support.saved_settings import FAST
from tests.support.web_page import PHONE, await_picture, in_mid_trick, tap

CODE = "FQCZ25"
GAMEPAD = """
window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
navigator.getGamepads = () => [null, pad];
"""


def twin_of(saves, **options):
    """The window, with the same deal on offer."""
    device = Device(flash=LittleFlash(files=saves), **options)
    screens = device.module("firmware.screens")
    device.app.navigator.close_all()
    device.open(
        screens.show_home(
            device.app.ui, device.store, None, lambda *given: screens.show_new_game(*given, code=CODE)
        )
    )
    return device


def test_a_whole_game_by_the_keyboard(visit):
    tab = visit(f"?deal={CODE}", settings_only(rules={"target": 50}, pace=FAST))
    tab.play_until(lambda: tab.console[-1].startswith("game over"))
    hands = [list(map(int, line.split()[2:])) for line in tab.console if re.match(r"hand \d", line)]
    totals = [sum(scores) for scores in zip(*hands, strict=True)]
    assert (tab.console[-1], max(totals) >= 50) == ("game over: " + " ".join(map(str, totals)), True)
    tab.play_until(
        lambda: any(line.startswith(f"Totals: You {totals[0]}, Max {totals[1]},") for line in tab.spoken())
    )


def test_a_hand_by_touch_on_a_phone_has_the_windows_pixels_at_every_turn(visit):
    saves = settings_only(pace=FAST)
    tab = visit(f"?deal={CODE}", saves, **PHONE)

    def touch(label):
        """One tap selects it, unless it is selected, and the next confirms."""
        x, y, _, height = next(each.rectangle for each in twin.selectables() if each.label == label)
        if twin.selected() != label:
            tap(tab, x + 8, y + height // 2)
            twin.move_to(label)
            await_picture(tab, twin.picture())
        tab.page.wait_for_timeout(PAUSE_MS)
        tap(tab, x + 8, y + height // 2)
        twin.presses(". A")

    def await_question():
        twin.run_until(lambda: twin.verb in ("Pick", "Pass", "OK", "Play", "End it", "Next hand"))
        twin.run(2000)
        if twin.verb != "Next hand":
            await_picture(tab, twin.picture())

    with twin_of(saves) as twin:
        await_picture(tab, twin.picture())
        touch("Start")
        for place in (12, 3, 8):
            await_question()
            touch(twin.rows()[place])
        await_question()
        tab.page.wait_for_timeout(PAUSE_MS)
        tap(tab, 120, 64)  # the button that passes
        twin.press("A")
        while await_question() or twin.verb != "Next hand":
            if twin.verb == "Play":
                touch(twin.rows()[-1])
            else:
                tab.page.wait_for_timeout(PAUSE_MS)
                tab.page.tap("[data-button=A]")
                twin.press("A")
        tab.wait_until(lambda: tab.console[-1].startswith("hand 1"))
        assert tab.console == twin.console


def test_three_experts_choose_the_same_cards_as_in_the_window(visit):
    saves = settings_only(pace=FAST, levels=[3, 3, 3], rules={"passing": ["hold"]})
    tab = visit(f"?deal={CODE}", saves)
    with twin_of(saves, full_effort=True) as twin:
        for _ in range(4):
            tab.page.wait_for_timeout(PAUSE_MS)
            tab.press("A")
            twin.press("A")
            twin.wait_for_turn()
            twin.run(1000)
            await_picture(tab, twin.picture())
        assert twin.game.table.count >= 12


@pytest.mark.parametrize("size", [(320, 480), (375, 600), (412, 840), (740, 340), (1366, 768)])
def test_the_handheld_fills_the_view_and_its_buttons_take_a_finger(visit, size):
    width, height = size
    page = visit(**PHONE | {"viewport": {"width": width, "height": height}}).page
    assert page.locator("#handheld").bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
    assert page.evaluate("document.documentElement.scrollWidth") == width
    boxes = [each.bounding_box() for each in page.locator("[data-button], #mute, #glass").all()]
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]
    glass = page.locator("#glass").bounding_box()
    assert glass["width"] == glass["height"] >= 240


def test_a_held_button_repeats_and_a_tapped_row_is_selected_and_then_chosen(visit):
    tab = visit(**PHONE)
    tab.page.hover("[data-button=DOWN]")
    tab.page.mouse.down()
    tab.wait_until(lambda: tab.spoken().count("Learn to play") > 1)  # round the menu and on
    tab.page.mouse.up()
    assert "Settings" in tab.spoken()
    assert not {"Linked table", "Sleep now"} & set(tab.spoken())
    tab.open(tab.page.url)
    tap(tab, 120, 175)
    tab.wait_until(lambda: tab.spoken()[-1:] == ["New game"])
    assert "Start" not in tab.screen()
    tap(tab, 120, 175)
    tab.wait_for("Start")
    tap(tab, 220, 228)  # the legend of B
    tab.wait_for("Learn to play")


def test_a_gamepad_and_the_keys_of_another_script_work_and_a_chord_does_not(visit):
    tab = visit(script=GAMEPAD)
    tab.page.keyboard.press("Alt+Enter")
    tab.page.evaluate("pad.axes[0] = 1; dispatchEvent(new Event('gamepadconnected'))")
    tab.wait_for("Ladder")
    tab.page.evaluate("pad.axes[0] = 0; pad.buttons[1].pressed = true")
    tab.wait_for("Learn to play")
    tab.page.evaluate("pad.buttons[1].pressed = false")
    tab.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: '\u044f', code: 'KeyZ' }))")
    tab.wait_for("Each heart you take")


def test_it_can_be_played_by_ear(visit):
    tab = visit(saves=in_mid_trick())
    tab.press("A")
    tab.wait_until(lambda: tab.spoken()[-2:] == ["Your turn: follow clubs", "3 of clubs"])
    tab.wait_for("On the table: | 2 of clubs | 4 of clubs | 5 of clubs")
    assert "Your hand: | 3 of clubs | 9 of clubs | king of clubs | 4 of diamonds" in tab.screen()
    tab.page.wait_for_timeout(PAUSE_MS)
    tab.press("A")
    tab.wait_until(lambda: any(re.fullmatch(r"Zoe plays \w+ of \w+", line) for line in tab.spoken()))
    assert {"You play 3 of clubs", "Zoe takes the trick"} < set(tab.spoken())
    tab.press("B RIGHT")
    tab.wait_until(lambda: "Totals: You 5, Max 6, Ivy 7, Zoe 8" in tab.spoken())


def test_sound_starts_after_a_press_and_can_be_muted(visit):
    count_notes = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
    """
    notes = []
    for is_muted in (False, True):
        tab = visit(saves=in_mid_trick(), script=count_notes)
        assert tab.page.evaluate("notes") == 0
        if is_muted:
            tab.page.click("#mute")
        tab.press("A")
        tab.wait_for("Your turn")
        notes.append(tab.page.evaluate("notes"))
    assert notes[0] > notes[1] == 0


def test_the_pass_and_a_code_can_be_checked_by_ear(visit):
    tab = visit(f"?deal={CODE}", settings_only())
    tab.press("UP UP A RIGHT")
    tab.wait_until(lambda: "Q, letter 2" in tab.spoken())
    tab.press("A DOWN DOWN A")
    tab.wait_for("A Pick")
    tab.press("HINT")
    tab.wait_until(lambda: tab.spoken()[-1] == "The button that passes them")
    assert re.fullmatch(r"Raised: \w+ of \w+, \w+ of \w+, \w+ of \w+", tab.spoken()[-2])


def test_the_pointers_of_a_menu_can_be_tapped(visit):
    tab = visit(f"?deal={CODE}", **PHONE)
    for row in ("Opponents", "People", "Length"):
        tap(tab, 119, 226)
        tab.wait_until(lambda row=row: any(line.startswith(row) for line in tab.spoken()))
    tap(tab, 156, 128)
    tab.wait_for("Length left Four hands right")


def test_a_click_with_no_real_pointer_lets_its_button_go(visit):
    tab = visit()
    for kind in ("pointerdown", "pointerup"):
        tab.page.dispatch_event("[data-button=DOWN]", kind)
    tab.wait_until(lambda: "Learn to play" in tab.spoken())
    tab.page.wait_for_timeout(1000)
    assert tab.spoken()[-1] == "Learn to play"
