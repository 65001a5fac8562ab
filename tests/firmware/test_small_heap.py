"""What the app does when the heap is nearly full."""

from tests.support.device import MIXED


def test_the_table_is_dropped_under_another_screen_and_comes_back_as_it_was(device):
    modules = device.interpreter.modules
    device.sit_at(MIXED)
    device.wait_for_turn()
    device.press("RIGHT")
    table = device.picture()
    modules["gc"].mem_free = lambda: 20_000
    device.presses("LEFT RIGHT .")
    assert "firmware.table.scene" in modules
    device.presses("B RIGHT .")
    assert "firmware.table.scene" not in modules
    device.presses("B .")
    assert (device.picture() == table).all()


def test_with_room_the_table_stays_loaded(device):
    device.sit_at(MIXED)
    device.wait_for_turn()
    device.presses("B RIGHT .")
    assert device.reads("Scores")
    assert "firmware.table.scene" in device.interpreter.modules
