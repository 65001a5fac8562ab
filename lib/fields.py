"""Reading the fields of a message or a file that cannot be trusted. A bad one raises ValueError."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SPACE, _TILDE = 32, 126


def require(is_so: object) -> None:
    if not is_so:
        raise ValueError("the message is not well formed")


def unpack(layout: str, data: bytes, at: int = 0) -> "tuple[Any, ...]":
    require(len(data) >= at + struct.calcsize(layout))
    return struct.unpack_from(layout, data, at)


def text_of(field: bytes) -> str:
    """Only printable ASCII, so that no peer can draw a symbol, or start a line on the console."""
    field = field.rstrip(b"\0")
    require(not field or _SPACE <= min(field) <= max(field) <= _TILDE)
    return field.decode()


def printable(text: bytes, size: int) -> str:
    """As much of this as may be sent or shown."""
    return "".join(chr(sign) if _SPACE <= sign <= _TILDE else "?" for sign in b" ".join(text.split())[:size])
