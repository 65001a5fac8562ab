"""What runs in every tick must take no frame from the heap, or collections come while the game only waits."""

import pytest

from pico_hearts.building.build import device_sources
from pico_hearts.building.compiler import compile_modules
from pico_hearts.building.mpy_file import functions_of, strings_of

MOST_WORDS_ON_THE_STACK = 11  # VM_MAX_STATE_ON_STACK, in MicroPython's py/objfun.c
WORDS_OF_A_HANDLER = 3
GOES_ON = 0x80
IN_EVERY_TICK = {
    "firmware/app.py": "_take_press _run_screens _work_behind _serve_link _think rest",
    "firmware/ui/navigator.py": "resume close_outdated _find_outdated",
    "firmware/ui/context.py": "after_drawing",
    "firmware/device/hardware.py": "draw take_press",
    "firmware/screens/linked_table.py": "_situation _question_for",
    "display/stage.py": "flush",
    "lib/buttons.py": "take has_direction revive",
}


def frame_words(source):
    """By function, read from its prelude as py/bc.h describes that."""
    mpy = compile_modules({"module.py": source})["module.py"]
    names, words = strings_of(mpy)[0], {}
    for code in (iter(function.code) for function in functions_of(mpy) if not function.is_viper):
        byte, more = next(code), 0
        slots, handlers = byte >> 3 & 15, byte >> 2 & 1
        while byte & GOES_ON:
            byte = next(code)
            slots, handlers, more = slots | (byte & 0x30) << 2 * more, handlers | (byte & 2) << more, more + 1
        while next(code) & GOES_ON:  # the sizes of the rest
            pass
        name, byte = 0, GOES_ON
        while byte & GOES_ON:
            byte = next(code)
            name = name << 7 | byte & ~GOES_ON
        words[names[name].decode()] = slots + 1 + WORDS_OF_A_HANDLER * handlers
    return words


def test_locals_and_handlers_count_towards_a_frame():
    arguments = ", ".join(f"a{number}" for number in range(20))
    source = f"def wide({arguments}): pass\ndef careful():\n try: wide()\n except OSError as error: pass"
    words = frame_words(source.encode())
    assert words["wide"] == 21
    assert words["careful"] > MOST_WORDS_ON_THE_STACK


@pytest.mark.long
@pytest.mark.parametrize("path", IN_EVERY_TICK)
def test_the_frames_of_a_tick_fit_the_stack(path):
    words = frame_words(device_sources()[path])
    assert [name for name in IN_EVERY_TICK[path].split() if words[name] > MOST_WORDS_ON_THE_STACK] == []
