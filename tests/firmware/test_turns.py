import pytest

from tests.support.device import MIXED, SETTLE_MS, suit


@pytest.fixture
def my_turn(device):
    device.has_coach = True
    device.sit_at(MIXED, "2C 4C 5C")
    device.wait_for_turn()
    return device


@pytest.fixture
def off_turn(device):
    device.sit_at(MIXED)
    device.run(SETTLE_MS)
    return device


def test_the_cursor_visits_only_legal_cards_and_wraps(my_turn, looks_like):
    assert my_turn.prompt == "Your turn: follow clubs"
    looks_like(my_turn, "follow-suit")
    visited = []
    for button in ("RIGHT", "RIGHT", "RIGHT", "LEFT", "DOWN"):
        my_turn.press(button)
        visited.append(my_turn.cursor)
    assert visited == ["9C", "KC", "3C", "KC", "KC"]
    assert my_turn.sprite("9C").y < my_turn.sprite("4D").y


def test_a_held_direction_repeats(my_turn):
    my_turn.hold("RIGHT")
    my_turn.run(300)
    assert my_turn.cursor == "9C"
    my_turn.run(130)
    assert my_turn.cursor == "KC"


def test_the_cursor_starts_at_the_first_card_and_the_hint_moves_it(my_turn):
    assert my_turn.cursor == "3C"
    my_turn.presses("B UP")
    assert my_turn.cursor == "KC"
    assert my_turn.prompt == "Wins a trick with no points"
    assert my_turn.played_by_person() == []


NO_CLUBS = (
    suit("D", "23456") + "2S QS " + suit("H", "234567"),
    suit("C"),
    suit("D", "789TJQKA") + suit("H", "89TJQ"),
    "KH AH " + suit("S", "3456789TJKA"),
)


@pytest.mark.parametrize(
    ("hands", "plays", "prompt"),
    [
        (MIXED[1:] + MIXED[:1], "", "Your turn: lead the 2 of clubs"),
        (MIXED, "2C 4C 5C KC", "Your lead: hearts not broken"),
        (
            MIXED,
            "2C 4C QC 3C AC 9C 6C 7C 8C KC TC JC QS 2S 3S KS 5C 3H 2H 4H 5H KH 6H 8H",
            "Your lead: any card",
        ),
        (NO_CLUBS, "2C 7D 3S", "Your turn: no points on trick 1"),
        (NO_CLUBS, "2C 7D 3S 2D 3C 8D 4S", "No clubs: play any card"),
    ],
)
def test_the_prompt_says_why_the_choice_is_narrowed(device, hands, plays, prompt):
    device.sit_at(hands, plays)
    device.wait_for_turn()
    assert device.prompt == prompt


def test_the_table_shows_who_led_who_wins_and_the_points(device, looks_like):
    device.sit_at(MIXED, "2C 4C QC 3C AC 9C 6C 7C 8C KC TC JC QS 2S 3S KS 5C", totals=(98, 41, -10, 7))
    device.wait_for_turn()
    scene = device.scene
    assert [(int(p.total), p.points, p.led, p.to_play) for p in scene.plates] == [
        (98, 0, False, True),
        (41, 0, False, False),
        (-10, 0, False, False),
        (7, 13, True, False),
    ]
    assert scene.crown.card is scene.trick[3]
    assert device.reads("intact")
    device.play("KH")
    device.wait_for_text("Zoe takes")
    assert "broken" in device.texts()
    looks_like(device, "trick-taken")


def test_a_alone_only_hurries_off_turn(device):
    def time_to_turn(hurry):
        device.sit_at(MIXED)
        device.run(SETTLE_MS)
        start = device.clock.now_ms
        if hurry:
            device.press("A")
        device.run_until(lambda: device.verb == "Play")
        assert device.played_by_person() == []
        return device.clock.now_ms - start

    assert time_to_turn(hurry=False) > 1.5 * time_to_turn(hurry=True)


def test_a_marked_card_is_nudged_up_and_played_when_the_turn_comes(off_turn, looks_like):
    rest = off_turn.sprite("9C").y
    off_turn.presses("RIGHT RIGHT A RIGHT")
    assert off_turn.sprite("9C").y < rest
    off_turn.run(20)
    looks_like(off_turn, "marked")
    off_turn.run_until(off_turn.played_by_person)
    assert off_turn.played_by_person() == ["9C"]
    assert "your turn" not in off_turn.console


@pytest.mark.parametrize("button", ["A", "B"])
def test_a_or_b_clears_the_mark(off_turn, button):
    off_turn.presses(f"RIGHT A {button}")
    off_turn.wait_for_turn()
    assert off_turn.played_by_person() == []
    assert not off_turn.reads("Last trick")


def test_an_illegal_mark_drops_back_and_the_prompt_says_why(off_turn):
    off_turn.presses("LEFT A")
    off_turn.wait_for_turn()
    assert off_turn.played_by_person() == []
    assert off_turn.prompt == "Not K\x04: follow clubs"
    assert off_turn.sprite("KH").y == off_turn.sprite("TH").y


def test_a_marked_card_is_never_led(my_turn):
    my_turn.play("KC")
    my_turn.presses("RIGHT RIGHT A")
    my_turn.wait_for_turn()
    assert my_turn.played_by_person() == ["KC"]
    assert (my_turn.cursor, my_turn.prompt) == ("9C", "Your lead: confirm 9\x01 with A")


def test_a_moved_cursor_is_forgotten_once_a_card_is_played(my_turn):
    my_turn.play("KC")
    my_turn.press("A")
    assert my_turn.scene.hand.marked == -1


@pytest.mark.parametrize("late_ms", [0, 60, 200])
def test_a_press_that_lands_as_the_turn_begins_plays_nothing(off_turn, late_ms):
    off_turn.run_until(lambda: off_turn.scene.hand.showing_legal, 5)
    off_turn.run(late_ms)
    off_turn.press("A", 2000)
    assert off_turn.played_by_person() == []


@pytest.mark.parametrize(("hurry", "shortest_ms"), [(False, 700), (True, 500)])
def test_the_fourth_card_stays_up_at_the_fastest_pace(my_turn, hurry, shortest_ms):
    my_turn.app.ui.settings["pace"] = my_turn.module("firmware.store.settings").FAST
    scene = my_turn.scene
    my_turn.press("A", 0)
    my_turn.run_until(lambda: scene.shown.count == 4, 1)
    start = my_turn.clock.now_ms
    if hurry:
        my_turn.press("A")
    my_turn.run_until(lambda: not scene.crown.visible, 1)
    assert my_turn.clock.now_ms - start >= shortest_ms


def test_b_opens_and_closes_more(my_turn, looks_like):
    before = my_turn.picture()
    my_turn.press("B")
    looks_like(my_turn, "more")
    my_turn.press("B")
    assert (my_turn.picture() == before).all()
    assert my_turn.played_by_person() == []


@pytest.mark.parametrize("plays", ["2C 4C 5C KC", "2C 4C 5C KC 4D QD KD AD 7D"])
def test_the_last_trick_names_its_leader_and_taker(device, plays, looks_like):
    device.sit_at(MIXED, plays)
    device.wait_for_turn()
    device.presses("B LEFT")
    if len(plays.split()) == 4:
        assert device.reads("Max led. You took it.")
        looks_like(device, "last-trick")
    else:
        assert device.reads("You led. Zoe took it.")


def test_the_last_trick_steps_back_through_the_hand(device):
    device.sit_at(MIXED, "2C 4C 5C KC 4D QD KD AD 7D JD 2D 3D")
    device.wait_for_turn()
    device.presses("B LEFT")
    seen = []
    for button in ("LEFT", "LEFT", "LEFT", "RIGHT", "RIGHT", "RIGHT"):
        device.press(button)
        seen.append(device.texts()[-1])
    first, second, third = "Max led. You took it.", "You led. Zoe took it.", "Zoe led. You took it."
    assert seen == [second, first, first, second, third, third]


def test_there_is_no_last_trick_at_first(my_turn):
    my_turn.press("LAST_TRICK")
    assert my_turn.reads("No trick has been taken yet.")


@pytest.mark.parametrize("presses", ["B DOWN A A", "B LEFT B A", "B RIGHT A A", "NEW_GAME . A A"])
def test_a_second_tap_that_closes_a_screen_plays_nothing(my_turn, presses):
    my_turn.presses(presses + " . ")
    assert (my_turn.prompt, my_turn.played_by_person()) == ("Your turn: follow clubs", [])


def test_a_mark_is_answered_even_when_forced_cards_play_themselves(device):
    device.settings.update(play_forced=True, pace=device.module("firmware.store.settings").RELAXED)
    device.sit_at(MIXED, "2C 4C QC 3C AC 9C 6C 7C")
    device.run(SETTLE_MS)
    device.presses("LEFT A")
    device.wait_for_turn()
    assert device.prompt == "Not K\x04: follow clubs"
