"""Shortens the names that no other module uses, because the Pico keeps every name that it has ever loaded.

Each module's private names become `_a`, `_b` and so on, and its parameters `a_`, `b_`: the same few for all.
A traceback from the Pico therefore gives a private function's file and line, but not its real name.
"""

import ast
import builtins
import itertools
import string
from collections.abc import Iterator, Mapping

# Programs outside the project may call their functions with keywords.
_PUBLIC_PACKAGES = ("hearts_core", "hearts_core.players")

# Where each kind of node keeps its name.
_NAME_FIELDS = {
    ast.Name: "id",
    ast.arg: "arg",
    ast.FunctionDef: "name",
    ast.ClassDef: "name",
    ast.Attribute: "attr",
}


def _letters() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_letters, repeat=length))


def _names(tree: ast.AST) -> list[str]:
    return [getattr(node, _NAME_FIELDS[type(node)]) for node in ast.walk(tree) if type(node) in _NAME_FIELDS]


def shorten(trees: Mapping[str, ast.Module]) -> None:
    """The trees are by the module's name."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base).rpartition(".")[2] for node in classes for base in node.bases}
    # A subclass shares its attributes with its base, which may be in another module.
    kept = {name for node in classes if node.name in bases for name in _names(node) if name.startswith("_")}
    kept |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    kept |= {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    for module, tree in trees.items():
        private = {name for name in _names(tree) if name[0] == "_" and name.strip("_") and name[1] != "_"}
        _rename(tree, dict(zip(sorted(private - kept), ("_" + short for short in _letters()), strict=False)))
        if module not in _PUBLIC_PACKAGES and module.rpartition(".")[0] not in _PUBLIC_PACKAGES:
            renamed = zip(
                sorted(_parameters(tree) - kept), (short + "_" for short in _letters()), strict=False
            )
            _rename(tree, dict(renamed), (ast.Name, ast.arg))


def _parameters(tree: ast.Module) -> set[str]:
    """Those whose name the module uses for nothing but parameters and local variables."""
    parameters, other = set(), {"self", *vars(builtins)}
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            parameters.add(node.arg)
        elif isinstance(node, ast.alias):
            other.add(node.asname or node.name)
        elif isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)) and node.name:
            other.add(node.name)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            other.update(node.names)
        if isinstance(node, (ast.Module, ast.ClassDef)):
            outer = (inner for inner in node.body if not isinstance(inner, (ast.FunctionDef, ast.ClassDef)))
            other.update(name for statement in outer for name in _names(statement))
    return parameters - other


def _rename(tree: ast.Module, new: dict[str, str], kinds: tuple[type, ...] = tuple(_NAME_FIELDS)) -> None:
    for node in ast.walk(tree):
        if isinstance(node, kinds):
            field = _NAME_FIELDS[type(node)]
            setattr(node, field, new.get(getattr(node, field), getattr(node, field)))
