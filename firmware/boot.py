"""Starts the hardware and the app, and catches what the app lets fall."""

import sys

from firmware.hardware import Hardware
from lib.buttons import B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array


def _self_test(hardware: Hardware) -> None:
    from firmware.screens.self_test import SelfTest

    SelfTest(hardware).run()


def run(band: "array[int]") -> None:
    hardware = Hardware(band)
    try:
        if hardware.buttons.is_down(B):
            _self_test(hardware)
        from firmware.app import App

        App(hardware).run()
    except Exception as error:  # Not Ctrl-C, which must reach the prompt or mpremote is locked out.
        sys.print_exception(error)
        from firmware.screens.crash import show_crash

        show_crash(hardware, error)
    finally:
        # A soft reset from the prompt would freeze the buzzer's pin, perhaps high.
        hardware.hush()
