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


def test_a_stale_pointer_into_a_dropped_table_holds_little_and_nothing_runs_its_code(device):
    modules = device.interpreter.modules
    device.sit_at(MIXED)
    device.wait_for_turn()
    stale = vars(modules["firmware.table.scene"])
    modules["gc"].mem_free = lambda: 20_000
    device.app.ui.guard.put_up()
    device.press("A", 0)
    assert device.reads("Tapping is ignored")
    for button in (modules["lib.buttons"].B, modules["lib.buttons"].RIGHT):
        device.tap(button)
    device.run(50)
    assert (stale, device.reads("Scores")) == ({}, True)


def test_a_collection_that_is_due_waits_until_the_press_is_drawn(device):
    device.sit_at(MIXED)
    device.wait_for_turn()
    device.run(1000)
    before, limits = device.cursor, []
    device.interpreter.modules["gc"].threshold = limits.append
    device.app.hardware.stage.flush = lambda _: limits.append("same" if device.cursor == before else "moved")
    device.press("RIGHT")
    at = limits.index("moved")
    while_answering, while_drawing, _, afterwards = limits[at - 2 : at + 2]
    assert while_drawing == -1
    assert while_answering > afterwards > 0
