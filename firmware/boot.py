"""Starts the hardware and the app, and catches what the app lets fall."""

import sys

from lib import flash_code
from lib.buttons import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from firmware.hardware import Hardware


def _open(bands: "Sequence[array[int]]") -> "Hardware":
    flash_code.find_copies()
    flash_code.load("firmware.wiring")
    from firmware.wiring import open_hardware

    return open_hardware(bands)


def _self_test(hardware: "Hardware") -> None:
    from firmware.screens.self_test import SelfTest

    SelfTest(hardware).run()


def run(bands: "Sequence[array[int]]") -> None:
    hardware = _open(bands)
    try:
        if hardware.buttons.is_down(B):
            _self_test(hardware)
        flash_code.load("firmware.app")
        from firmware.app import App

        App(hardware).run()
    except Exception as error:  # Not Ctrl-C, which must reach the prompt or mpremote is locked out.
        sys.print_exception(error)
        from firmware.screens.crash import show_crash

        show_crash(hardware, error)
    finally:
        # A soft reset from the prompt would freeze the buzzer's pin, perhaps high.
        hardware.hush()
