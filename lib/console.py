"""What comes in on the USB console. It must be read: behind 512 unread bytes, Ctrl-C is not seen."""

import select
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_MOST_AT_ONCE = const(32)  # so that a flood takes little of a frame

listener: "Callable[[int], None] | None" = None  # is given each byte

_byte = bytearray(1)
_poller = select.poll()
_poller.register(sys.stdin, select.POLLIN)


def drain() -> bool:
    """Read some of what has come, without waiting. Says whether there may be more."""
    for _ in range(_MOST_AT_ONCE):
        # A byte at a time, since what follows a Ctrl-C is for the prompt.
        if not (any(_poller.ipoll(0)) and sys.stdin.buffer.readinto(_byte)):
            return False
        if listener:
            listener(_byte[0])
    return True
