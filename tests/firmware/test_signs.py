"""What the table keeps in sight, and the settings that hide it."""

import pytest

from hearts_core import card_name
from pico_hearts.boards import load_board
from tests.support.device import MIXED, QUEEN_ON_OFFER, SOUTH_SHOOTS, TO_THE_QUEEN, Device
from tests.support.games import hands_of, names

# South has taken three hearts, and then the queen.
NEARLY_A_MOON = "2C 3H 3D 2D 3C 4H 4D 2S 4C 5H 5D 3S 5C QS 6D 4S"


def at_the_turn(device, *deal, **options):
    device.sit_at(*deal, **options)
    device.run(100)
    if device.reads("End the hand?"):
        device.press("B")
    device.wait_for_turn()


@pytest.mark.parametrize(
    ("deal", "sign"),
    [
        ((MIXED, "2C 4C 5C"), "yours"),
        ((QUEEN_ON_OFFER, "2C 4C 5C"), "out"),
        ((QUEEN_ON_OFFER, TO_THE_QUEEN), "gone"),
    ],
)
def test_the_queens_sign(device, deal, sign):
    at_the_turn(device, *deal)
    assert "Q\x03 " + sign in device.texts()


@pytest.mark.parametrize(("direction", "arrow"), [("left", "\x10"), ("right", "\x11"), ("across", "\x12")])
def test_the_direction_of_the_pass_and_the_rating_stay_in_sight(device, direction, arrow):
    device.sit_at(MIXED, passing=(direction,), rated=True)
    device.press_a_until(lambda: device.reads("Trick 2"))
    assert device.reads("Rated Trick 2" + arrow)


@pytest.mark.parametrize(
    ("tricks", "aids", "is_marked"), [(3, True, False), (4, True, True), (4, False, False)]
)
def test_a_seat_close_to_a_moon_is_marked(device, tricks, aids, is_marked, looks_like):
    device.settings["aids"] = aids
    at_the_turn(device, SOUTH_SHOOTS, NEARLY_A_MOON[: 12 * tricks])
    assert [plate.near_moon for plate in device.scene.plates] == [is_marked, False, False, False]
    assert device.reads("Q\x03") == aids
    if is_marked:
        looks_like(device, "near-moon")


def test_a_setting_hides_the_points_of_the_hand(device):
    device.settings["points"] = False
    at_the_turn(device, QUEEN_ON_OFFER, TO_THE_QUEEN, totals=(41, 0, 0, 0))
    device.play("JD")
    device.wait_for_text("You take the trick")
    device.wait_for_turn()
    assert (device.reads("41"), device.reads("+13")) == (True, False)


@pytest.mark.parametrize(
    ("hand", "suits"),
    [
        ("2C-6C 2S-5S 2H-5H", "CHS"),
        ("2C-6C 2D-5D 2H-5H", "DCH"),
        ("2D-6D 2S-5S 2H-5H", "DSH"),
        ("2C-8C 2S-7S", "CS"),
    ],
)
def test_the_colours_of_the_suits_alternate(device, hand, suits):
    device.sit_at([names(each) for each in hands_of(hand)], passing=("left",))
    device.wait_for_turn()
    assert (
        "".join(dict.fromkeys(card_name(sprite.number)[1] for sprite in device.scene.hand.sprites)) == suits
    )


def test_hearts_breaking_and_the_queen_falling_each_have_their_own_sound():
    with Device(board=load_board("picosystem")) as device:
        sounds, heard = device.module("firmware.device.sounds"), []
        device.app.hardware.play = heard.append
        at_the_turn(device, SOUTH_SHOOTS)
        device.press_a_until(lambda: device.scene.shown.count > 4)
        assert [tune for tune in heard if tune in (sounds.BROKEN, sounds.QUEEN)] in (
            [sounds.BROKEN, sounds.QUEEN],
            [sounds.QUEEN, sounds.BROKEN],
        )
