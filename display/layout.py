"""The two layouts: the regular one, for screens from 240 by 240, and the compact one, from 160 by 128.

Each has fonts, cards and pictures of its own. Whatever is drawn gives its measures for both, and asks
`choose` for those in use. Modules do so as they are imported, so `fit_to` comes before any of them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Measures = TypeVar("Measures")

_REGULAR_SIDE = 240

_is_compact = False


def fit_to(width: int, height: int) -> None:
    global _is_compact
    _is_compact = min(width, height) < _REGULAR_SIDE


def choose(regular: "Measures", compact: "Measures") -> "Measures":
    return compact if _is_compact else regular


def smallest() -> tuple[int, int]:
    """The width and the height that the layout is drawn for."""
    return choose((_REGULAR_SIDE, _REGULAR_SIDE), (160, 128))
