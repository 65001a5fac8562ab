"""The names that viper code needs under CPython, where it runs as plain Python.

MicroPython's compiler knows all of them by their spelling, and never looks them up.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import TypeAlias, TypeVar

    Anything = TypeVar("Anything")
    ptr8: TypeAlias = bytearray
    ptr16: TypeAlias = array[int]
    ptr32: TypeAlias = array[int]
else:
    ptr8 = ptr16 = ptr32 = object


def _unchanged(value: "Anything") -> "Anything":
    return value


const = _unchanged


class micropython:  # noqa: N801
    viper = staticmethod(_unchanged)
