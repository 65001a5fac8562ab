"""The checker of a board's values. It is the Pico's own, firmware/device/board_checks.py."""

import runpy
from collections.abc import Callable
from typing import Any

from pico_hearts.sources import source_path

Board = dict[str, Any]

_shared = runpy.run_path(str(source_path("firmware/device/board_checks.py")))

KEYS: tuple[str, ...] = _shared["KEYS"]
BUTTON_KEYS: tuple[str, ...] = _shared["BUTTON_KEYS"]
LINK_KEYS: tuple[str, ...] = _shared["LINK_KEYS"]
CONTROLLERS: dict[str, tuple[int, int, int]] = _shared["CONTROLLERS"]
EXCHANGE: int = _shared["EXCHANGE"]
MistakeError: type[ValueError] = _shared["MistakeError"]
check: Callable[[Board], None] = _shared["check"]
for_pico_w: Callable[[Board], Board] = _shared["for_pico_w"]
is_pico_w: Callable[[str], bool] = _shared["is_pico_w"]
type_of: Callable[[str], tuple[type, str]] = _shared["type_of"]
uart_of: Callable[[int], int] = _shared["uart_of"]
