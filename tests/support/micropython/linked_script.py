"""Plays one linked game under desktop MicroPython, by pressing A.

Arguments: a folder for the flash, and the host's address and port.
"""

import builtins
import socket
import sys
import time

from bare_chip import A, run

PAUSE_MS, COURTESY_MS = 900, 8
real_print = print


class Sockets:
    """This port of MicroPython lacks two of the Pico's names."""

    IPPROTO_TCP, TCP_NODELAY = 6, 1

    def __getattr__(self, name):
        return getattr(socket, name)


class Robot:
    next_press_at = 0

    def press(self, now, buttons):
        if now >= self.next_press_at:
            self.next_press_at = now + PAUSE_MS
            time.sleep_ms(COURTESY_MS)
            buttons.enqueue(A)


def print_until_closed(*values):
    real_print(*values)
    if values[0] == "table closed:":
        sys.exit()


sys.modules["socket"] = Sockets()
sys.path.insert(0, ".")
__import__("lib.real_time")  # while `time` is the real one
builtins.print = print_until_closed
flash, address, port = sys.argv[1:]
request = __import__("firmware.link.request").link.request.LinkRequest(False, address, int(port), 0, True)
run(flash, Robot().press, link_request=request)
