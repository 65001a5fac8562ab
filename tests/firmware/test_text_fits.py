"""A tour of every screen on each size of glass, with the widest name and the longest numbers."""

import itertools
import struct

import pytest

from pico_hearts.boards import board_names, load_board
from tests.support.device import MIXED, SOUTH_SHOOTS, Device
from tests.support.fit import misfits
from tests.support.saved_settings import ALL_TIPS
from tests.support.whole_hands import PAIR_SUN, before_the_last_card

TOTALS = (-248, 249, -199, 248)
EVERY_OPTION = {
    "target": 250,
    "moon": "auto",
    "queen_breaks_hearts": True,
    "jack_bonus": True,
    "moon_needs_jack": True,
    "no_trick_bonus": True,
    "play_off_ties": True,
    "sun": True,
    "exact_target_resets": True,
}


class Inspector(Device):
    """Checks the screen after every press."""

    def press(self, button, then_ms=40):
        super().press(button, then_ms)
        self.found = getattr(self, "found", set()) | set(misfits(self))

    def browse(self, rows, values=1):
        for _ in range(rows):
            self.presses("RIGHT " * values + "DOWN")


@pytest.fixture(params=board_names())
def device(request):
    with Inspector(board=load_board(request.param), tips=True, coach=True) as device:
        device.settings.update(name=widest_name(device))
        device.records.update(
            places=[1888, 1888, 1888, 1888],
            hands=88888,
            points=888888,
            ratings=[988, 1888] * 20,
            queens=28888,
            by_level=[1888, 888, 888, 888] * 5,
            game_points=[-288, 260] * 10,
            game_pars=[-188, 188] * 10,
        )
        yield device
        assert sorted(device.found) == []
        assert device.problems() == []


def widest_name(device):
    font, room = device.module("display.font").SMALL, device.module("firmware.session.cast").NAME_WIDTH
    names = ("W" + "".join(rest) for rest in itertools.combinations_with_replacement("wmoi", 5))
    return max((name for name in names if font.width(name) <= room), key=font.width)


def test_the_menus(device):
    device.choose("New game")
    device.browse(5, 6)
    device.browse(1)
    device.browse(4, 6)
    device.choose("Each opponent")
    device.browse(3, 5)
    device.presses("RIGHT B")
    device.select("Opponents")
    device.choose("All options")
    device.browse(17, 2)
    device.press("B")
    device.choose("Deals")
    device.presses("DOWN " * 4 + "A B")
    device.choose("Settings")
    device.browse(11, 6)
    device.choose("Erase records")
    device.presses("B B")
    device.choose("Player and records")
    for label in (
        "Records",
        "Rating",
        "Points and par",
        "Accuracy",
        "Kinds of mistake",
        "Feats and rewards",
        "Avatar, cards and felt",
        "Name",
    ):
        device.choose(label)
        if label not in ("Rating", "Points and par", "Accuracy"):
            device.browse(16)
        device.press("B")


@pytest.mark.parametrize(
    "options",
    [
        EVERY_OPTION,
        EVERY_OPTION | {"partners": True},
        {"hearts_must_break": False, "first_trick_points": True},
    ],
)
def test_the_help(device, options):
    device.settings["rules"] = options
    device.choose("How to play")
    for label in ("The rules", "Strategy", "The buttons"):
        device.choose(label)
        while not device.reads("Done"):
            device.press("A")
        device.press("A")


@pytest.mark.long
def test_a_last_hand_with_its_tips_and_screens(device):
    core = device.module("hearts_core")
    game = core.Game(
        core.Rules(**EVERY_OPTION | {"exact_target_resets": False}), seed=(1 << 30) - 1, totals=TOTALS
    )
    game.hand_number = 100
    game.deal([[core.parse_card(name) for name in hand.split()] for hand in MIXED])
    device.go_to(game, rated=False)
    sheet = device.match.sheet
    sheet.rows = struct.pack("<8b2h", -36, 26, 26, 26, 0, 0, -1, 0, -288, 14) * 100
    device.press_a_until(lambda: game.table.count > 24 and device.scene.legend.a == "Play")
    device.presses("B LEFT LEFT B B RIGHT B . B A B B UP B DOWN")
    for label in ("What you passed", "Options and code", "New game"):
        device.choose(label)
        device.browse(21 if label == "Options and code" else 0)
        device.press("B")
    device.press_a_until(lambda: device.reads("Review"))
    assert device.reads("Par is what")
    device.presses(". A . UP DOWN RIGHT" + " LEFT" * 13 + " RIGHT UP" * 13 + " DOWN")
    device.press_a_until(lambda: device.reads("Practice over"))
    device.press_a_until(lambda: device.reads("Play again"))
    assert device.reads(device.settings["name"])
    device.leave_result()
    device.choose("Past hands")
    device.presses("DOWN B")
    device.choose("Player and records")
    device.choose("Accuracy")


def test_the_moon_the_rewards_the_tips_and_the_warnings(device):
    device.sit_at(SOUTH_SHOOTS, totals=TOTALS, rated=True, target=250)
    device.flash.full = True
    device.press_a_until(lambda: device.reads("Play again"))
    device.press_a_until(lambda: not device.game.over)

    # The rest are too rare to play for, so they are opened directly.
    ui, screens = device.app.ui, device.module("firmware.screens")
    device.press_a_until(lambda: device.verb == "Play")
    for tip in range(ALL_TIPS.bit_length()):
        device.open(screens.show_tip(ui, tip, 250))
        device.presses("UP B")
    for is_too_new in (True, False):
        device.store.storage.too_new, device.store.storage.unsaved = is_too_new, {}
        device.open(screens.show_warning(ui, device.store))
        device.presses("UP B")
    device.records.update(feats=(1 << 15) - 1, feats_shown=0)
    device.open(screens.show_rewards(ui, device.store.records))
    device.presses("UP B " * 15)
    assert device.verb == "Play"


@pytest.mark.parametrize("people", [0b0001, 0b1111])
@pytest.mark.parametrize("totals", [(-248, 198, -248, 198), (249, 249, 249, 249)])
def test_a_pairs_sun_halving_and_result(device, people, totals):
    device.settings["friends"] = [device.settings["name"]] * 3
    options = EVERY_OPTION | {"partners": True, "moon": "add"}
    device.sit_at(*before_the_last_card(PAIR_SUN), totals=totals, people=people, **options)
    device.press_a_until(lambda: device.reads("A sun for two"))
    device.press_a_until(lambda: device.reads("took all 13"))
    device.press_a_until(lambda: device.reads("Play again") or device.verb == "Play")


def test_the_check_finds_text_that_does_not_fit():
    with Device() as device:
        device.sit_at(MIXED, "2C 4C 5C")
        device.wait_for_turn()
        device.scene.ask("A prompt that is much too long for the bar that it is on")
        device.scene.plates[0]._label = "Wwwwwwwww"
        assert len(misfits(device)) == 2


@pytest.mark.parametrize("board", ["sprig", "waveshare_lcd_13"])
def test_the_outcome_of_the_experts_line_is_one_line_whatever_the_scores(board):
    with Device(board=load_board(board)) as device:
        outcome, font = device.module("firmware.screens.review")._outcome, device.module("display.font").SMALL
        cases = itertools.product((-62, -20, 0, 20, 52), (-62, -20, 0, 20, 52), (False, True))
        assert max(font.width(outcome(*case)) for case in cases) <= device.app.ui.width
