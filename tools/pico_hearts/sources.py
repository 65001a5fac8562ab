"""Where the device's sources are, in a checkout and in an installed wheel."""

from pathlib import Path

import hearts_core

PACKAGES = ("hearts_core", "display", "lib", "firmware")

_CORE = Path(hearts_core.__file__).parent
_BUNDLED = Path(__file__).parent / "device"


def source_path(name: str) -> Path:
    """The file or folder that the repository calls `name`, such as "lib/buttons.py"."""
    if name.startswith(_CORE.name) or not _BUNDLED.is_dir():
        return _CORE.parent / name
    return _BUNDLED / name


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
