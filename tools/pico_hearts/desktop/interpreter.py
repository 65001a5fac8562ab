"""Runs the device's sources with imports of their own, so that no stand-in leaks into the rest of Python."""

import builtins
import functools
import importlib
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, TypeVar

from pico_hearts.desktop import cryptolib, framebuf, rp2
from pico_hearts.sources import PACKAGES, source_path

T = TypeVar("T")

# CPython's own serve for these. Anything not here or given as a stand-in is missing, as on the Pico.
SHARED_MODULES = ("array", "binascii", "errno", "hashlib", "io", "json", "struct")
IMPLEMENTATION = SimpleNamespace(_machine="Raspberry Pi Pico with RP2040")


def unchanged(value: T) -> T:
    return value


def bytes_of(buffer: object) -> object:
    """Viper can point into a string, which saves the Pico from encoding it."""
    return buffer.encode() if isinstance(buffer, str) else buffer


@functools.cache
def compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), str(path), "exec")


class Interpreter:
    """One power-on's worth of modules."""

    def __init__(self, stand_ins: Mapping[str, object], overrides: Mapping[str, object]) -> None:
        """`stand_ins` are modules by name, and `overrides` are builtins."""
        self.modules: dict[str, Any] = {name: importlib.import_module(name) for name in SHARED_MODULES}
        self.modules |= {
            "cryptolib": cryptolib,
            "framebuf": framebuf,
            "gc": SimpleNamespace(collect=lambda: None, threshold=lambda _: None, mem_free=lambda: 1 << 20),
            "machine": SimpleNamespace(),
            "micropython": SimpleNamespace(
                const=unchanged, viper=unchanged, heap_lock=lambda: None, heap_unlock=lambda: None
            ),
            "rp2": SimpleNamespace(Flash=rp2.no_flash, DMA=None),
            "sys": SimpleNamespace(modules=self.modules, path=[], implementation=IMPLEMENTATION),
            "vfs": SimpleNamespace(mount=lambda *_: None),
            **stand_ins,
        }
        self.on_load: Callable[[ModuleType], None] = lambda _: None  # is given each module once it has run
        pointer_casts = {"ptr8": bytes_of, "ptr16": unchanged, "ptr32": unchanged}
        self._builtins = {**vars(builtins), **pointer_casts, **overrides, "__import__": self._import}

    def run(self, script: Path) -> None:
        exec(compiled(script), {"__name__": "__main__", "__builtins__": self._builtins})

    def load(self, name: str) -> Any:  # noqa: ANN401
        if name in self.modules:
            return self.modules[name]
        path = self._find(name)
        if path is None:
            raise ImportError(f"no module named '{name}'")
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name not in self.modules:  # importing the package may have imported this
            module = self.modules[name] = ModuleType(name)
            vars(module).update(__builtins__=self._builtins, __file__=f"/{name.replace('.', '/')}.py")
            if parent:
                setattr(parent, leaf, module)
            exec(compiled(path), vars(module))
            self.on_load(module)
        return self.modules[name]

    @staticmethod
    @functools.cache
    def _find(name: str) -> Path | None:
        if name.partition(".")[0] not in PACKAGES:
            return None
        stem = source_path(name.replace(".", "/"))
        return next(
            (path for path in (stem / "__init__.py", stem.with_suffix(".py")) if path.is_file()), None
        )

    def _import(
        self,
        name: str,
        _globals: object = None,
        _locals: object = None,
        names: Sequence[str] = (),
        _level: int = 0,
    ) -> object:
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        for member in names:
            if not hasattr(module, member):
                setattr(module, member, self.load(f"{name}.{member}"))
        return module
