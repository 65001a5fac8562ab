"""Shortens names, because the Pico keeps every name that it has ever loaded.

Each module's private names become `_a`, `_b` and so on, its parameters `a_`, `b_`, and its functions and
variables `a0`, `b0`: the same few for all. Classes and their public members keep their names. A traceback
from the Pico therefore gives the file and the line, but not always a function's real name.
"""

import ast
import builtins
import itertools
import string
from collections.abc import Iterator, Mapping

# Programs outside the project may call their functions with keywords.
_PUBLIC_PACKAGES = ("hearts_core", "hearts_core.players")
# What main.py and the benchmark use, and what MicroPython's compiler knows by its spelling.
USED_FROM_OUTSIDE = (
    "run",
    "install",
    "find_copies",
    "load",
    "FOLDER",
    "const",
    "micropython",
    "ptr8",
    "ptr16",
    "ptr32",
)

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


def _defined(tree: ast.AST) -> set[str]:
    """Not those that it only reads, which may be MicroPython's own."""
    nodes = (node for node in ast.walk(tree) if not isinstance(getattr(node, "ctx", None), ast.Load))
    return {getattr(node, _NAME_FIELDS[type(node)]) for node in nodes if type(node) in _NAME_FIELDS}


def _bound_in(body: list[ast.stmt]) -> set[str]:
    """The functions and variables of a module or a class."""
    assignments = (node for node in body if isinstance(node, (ast.Assign, ast.AnnAssign)))
    functions = {node.name for node in body if isinstance(node, ast.FunctionDef)}
    return functions.union(*map(_defined, assignments))


def _shorten_globals(trees: Mapping[str, ast.Module], kept: set[str]) -> None:
    new_names = {}
    for module, tree in trees.items():
        classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
        staying = kept.union(*(_bound_in(node.body) for node in classes))
        imports = (node for node in tree.body if isinstance(node, ast.ImportFrom) and node.module in trees)
        imported = {
            alias.asname or alias.name
            for node in imports
            for alias in node.names
            if alias.name in _bound_in(trees[str(node.module)].body)
        }
        names = sorted(name for name in (_bound_in(tree.body) | imported) - staying if name[0] != "_")
        new_names[module] = dict(zip(names, (short + "0" for short in _letters()), strict=False))
    for module, tree in trees.items():
        _follow_imports(tree, new_names, new_names[module])
        _rename(tree, new_names[module], (ast.Name, ast.arg, ast.FunctionDef))


def _follow_imports(tree: ast.Module, new_names: dict[str, dict[str, str]], own: dict[str, str]) -> None:
    of_modules = {}
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            source, local = str(getattr(node, "module", "")), alias.asname or alias.name
            of_modules[local] = new_names.get(f"{source}.{alias.name}", {})
            alias.name = new_names.get(source, {}).get(alias.name, alias.name)
            alias.asname = None if own.get(local, local) == alias.name else own.get(local, local)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            node.attr = of_modules.get(node.value.id, {}).get(node.attr, node.attr)


def shorten(trees: Mapping[str, ast.Module]) -> None:
    """The trees are by the module's name."""
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {ast.unparse(base).rpartition(".")[2] for node in classes for base in node.bases}
    # A subclass shares its attributes with its base, which may be in another module.
    kept = {name for node in classes if node.name in bases for name in _names(node) if name.startswith("_")}
    kept |= {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
    kept |= {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    _shorten_globals(trees, kept | {*USED_FROM_OUTSIDE})
    for module, tree in trees.items():
        private = {name for name in _defined(tree) if name[0] == "_" and name.strip("_") and name[1] != "_"}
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
        if isinstance(node, ast.Global):
            node.names = [new.get(name, name) for name in node.names]
        elif isinstance(node, kinds):
            field = _NAME_FIELDS[type(node)]
            setattr(node, field, new.get(getattr(node, field), getattr(node, field)))
