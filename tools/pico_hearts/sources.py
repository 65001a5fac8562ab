"""Where the device's sources are, in a checkout and in an installed wheel."""

import ast
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import hearts_core

PACKAGES = ("hearts_core", "display", "lib", "firmware")
# Earlier releases cannot open SPI without claiming the pin that the panel uses for DC.
OLDEST_MICROPYTHON = (1, 25)

_CORE = Path(hearts_core.__file__).parent
_BUNDLED = Path(__file__).parent / "device"


def source_path(name: str) -> Path:
    """The file or folder that the repository calls `name`, such as "lib/buttons.py"."""
    if name.startswith(_CORE.name) or not _BUNDLED.is_dir():
        return _CORE.parent / name
    return _BUNDLED / name


def device_constants(name: str) -> Any:  # noqa: ANN401
    """The constants of one of the device's modules, which is not run."""
    path = source_path(name.replace(".", "/") + ".py")
    assignments = [node for node in ast.parse(path.read_bytes()).body if isinstance(node, ast.Assign)]
    public = [node for node in assignments if ast.unparse(node.targets[0]).isupper()]
    values: dict[str, Any] = {"const": lambda value: value}
    exec(compile(ast.Module([*public], []), path, "exec"), values)
    return SimpleNamespace(**values)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
