"""Integers of other types, such as NumPy's and `IntEnum`. The core works only with plain ones."""


def as_int(value: object) -> int | None:
    """The plain `int` for an integer of any type, and None for anything else, True and False included."""
    if isinstance(value, int):
        return None if isinstance(value, bool) else int(value)
    try:
        return int(value.__index__()) if hasattr(value, "__index__") else None
    except TypeError:  # a NumPy array has the method too
        return None
