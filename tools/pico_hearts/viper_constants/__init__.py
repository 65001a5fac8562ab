"""Writes into each viper module the constants that it takes from other modules.

Viper inlines only the constants of its own module; reading an imported one is a dictionary look-up. So a
module has a block for each source, which starts with a `HEADING` and ends at a blank line. The block gets a
`_NAME` for each `NAME` of the source that the module uses in that spelling, and does not define elsewhere.
"""

import ast
import os
import re
from pathlib import Path

from pico_hearts.desktop.interpreter import Interpreter
from pico_hearts.sources import PACKAGES, source_path

HEADING = "# Generated from {} by pico_hearts.viper_constants.\n"
_BLOCK = re.compile("^" + re.escape(HEADING).replace(r"\{\}", r"(\S+)") + r"(?:.+\n)*", re.MULTILINE)


def constants_of(module: str) -> dict[str, int]:
    members = vars(Interpreter({"os": os}, {}).load(module))
    return {name: value for name, value in members.items() if type(value) is int}


def _undefined_names(text: str) -> set[str]:
    names = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Name)]
    return {name.id for name in names} - {name.id for name in names if isinstance(name.ctx, ast.Store)}


def with_fresh_constants(text: str) -> str:
    """A module's text with its blocks written anew. Of two sources that have a name, the first gives it."""
    wanted = _undefined_names(_BLOCK.sub("", text))

    def block(found: re.Match[str]) -> str:
        lines = [HEADING.format(found[1])]
        for name, value in constants_of(found[1]).items():
            if f"_{name}" in wanted:
                wanted.remove(f"_{name}")
                lines.append(f"_{name} = const({value})\n")
        return "".join(lines)

    return _BLOCK.sub(block, text)


def outdated_modules() -> dict[Path, str]:
    """The right text of each module whose blocks differ from their sources."""
    paths = (path for package in PACKAGES for path in sorted(source_path(package).rglob("*.py")))
    texts = {path: path.read_text(encoding="utf-8") for path in paths}
    fresh = {path: with_fresh_constants(text) for path, text in texts.items() if _BLOCK.search(text)}
    return {path: text for path, text in fresh.items() if text != texts[path]}
