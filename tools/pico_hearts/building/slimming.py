"""Slims the sources for the Pico, where every global name and every import costs heap.

MicroPython's `const` works only within a module. This writes the value of every whole-number constant in
where it is used, in any module, and likewise each private text or tuple. It then drops the private constants
and the imports that only annotations need. Names stay as they are and each statement stays on its line, so
tracebacks read as they would.

Public constants stay importable, for a `.py` file that is put in a module's place. Most are gathered in one
module that is loaded only then, and `firmware.memory.modules.find_constant` answers for them.
"""

import ast
import functools
from collections import Counter
from collections.abc import Mapping

from pico_hearts.sources import module_name

Constants = dict[str, object]

_LINE_MARK = "__line__"
_GATHERED_PATH = "firmware/memory/constants.py"
_FINDER = "from firmware.memory.modules import find_constant as __getattr__\n"
# These are imported without the finder, at the prompt or before it, or are nothing but their constants.
_KEEP_THEIR_CONSTANTS = ("hearts_core", "firmware.memory", "firmware.boards")
_GATHERED_FROM = ("display", "lib", "firmware")


def slim(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path. Raises SyntaxError for a source that is not Python."""
    program = _Program({path: ast.parse(source, path) for path, source in sources.items()})
    # All are made first, because each reads the constants of the others.
    slimmers = {path: _Slimmer(program, path) for path in sources}
    looked_up = {name for slimmer in slimmers.values() for name in slimmer.looked_up()}
    gathered = {name: value for name, value in _gather(program).items() if name not in looked_up}
    slimmed = {}
    for path, slimmer in slimmers.items():
        has_lost_any = slimmer.slim(gathered if _gives_up_constants(module_name(path)) else {})
        slimmed[path] = (_on_their_lines(program.trees[module_name(path)]) + _FINDER * has_lost_any).encode()
    if gathered:
        slimmed[_GATHERED_PATH] = "".join(f"{name} = {value}\n" for name, value in gathered.items()).encode()
    return slimmed


def _gives_up_constants(module: str) -> bool:
    return module.startswith(_GATHERED_FROM) and not module.startswith(_KEEP_THEIR_CONSTANTS)


def _gather(program: "_Program") -> Constants:
    """The public constants whose names have only one value."""
    pairs = {
        pair
        for module in filter(_gives_up_constants, program.trees)
        for pair in program.constants(module).items()
        if not pair[0].startswith("_")
    }
    meanings = Counter(name for name, _ in pairs)
    return {name: value for name, value in sorted(pairs) if meanings[name] == 1}


class _Program:
    def __init__(self, trees: dict[str, ast.Module]) -> None:
        self.trees = {module_name(path): tree for path, tree in trees.items()}
        self.constants = functools.cache(self._find_constants)

    def _find_constants(self, module: str) -> Constants:
        """Those that the module defines or imports."""
        if module not in self.trees:
            return {}
        tree = self.trees[module]
        names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
        stores = Counter(name.id for name in names if isinstance(name.ctx, ast.Store))
        found: Constants = {}
        for statement in tree.body:
            if isinstance(statement, ast.ImportFrom) and statement.module:
                for alias in statement.names:
                    if alias.name.isupper() and alias.name in (theirs := self.constants(statement.module)):
                        found[alias.asname or alias.name] = theirs[alias.name]
            elif isinstance(statement, ast.Assign):
                values = _evaluate(statement, found)
                if all(name.isupper() and stores[name] == 1 for name in values):
                    found |= values
        return found


def _evaluate(statement: ast.Assign, known: Constants) -> Constants:
    """What an assignment sets, if that is nothing but constants made from known ones."""
    scope = {"__builtins__": {"const": lambda value: value, "range": range}, **known}
    values: Constants = {}
    try:
        exec(ast.unparse(statement), scope, values)
    except NameError:
        return {}
    # A public text is left where it is, since each module that used it would get a copy.
    kinds = {name: (int, str, bytes, tuple) if name.startswith("_") else (int,) for name in values}
    return values if all(_is_made_of(kinds[name], value) for name, value in values.items()) else {}


def _is_made_of(kinds: tuple[type, ...], value: object) -> bool:
    parts = value if isinstance(value, tuple) else ()
    return isinstance(value, kinds) and all(_is_made_of(kinds, part) for part in parts)


class _Slimmer(ast.NodeTransformer):
    def __init__(self, program: _Program, path: str) -> None:
        self._program = program
        self._tree = program.trees[module_name(path)]
        self._constants = program.constants(module_name(path))
        self._of_modules = {
            alias.asname or alias.name: program.constants(f"{node.module}.{alias.name}")
            for node in ast.walk(self._tree)
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        self._used: set[str] = set()

    def slim(self, gathered: Constants) -> bool:
        """Says whether it has dropped any of the `gathered` constants."""
        tree = self._tree
        has_lost_any = any(
            self._only_defines(each, gathered) != self._only_defines(each, {}) for each in tree.body
        )
        tree.body = [self.visit(each) for each in tree.body if not self._only_defines(each, gathered)]
        for statement in tree.body:
            if isinstance(statement, ast.ImportFrom):
                statement.names = [
                    alias
                    for alias in statement.names
                    if (alias.asname or alias.name) in self._used or alias.name in self._exported()
                ]
        tree.body = [node for node in tree.body if not isinstance(node, ast.ImportFrom) or node.names]
        return has_lost_any

    def looked_up(self) -> set[str]:
        """The attributes of anything but a module that it imports by name, such as one that `load` gave."""
        attributes = (node for node in ast.walk(self._tree) if isinstance(node, ast.Attribute))
        return {node.attr for node in attributes if ast.unparse(node.value) not in self._of_modules}

    def _exported(self) -> set[object]:
        lists = [node for node in self._tree.body if ast.unparse(node).startswith("__all__ =")]
        return {node.value for found in lists for node in ast.walk(found) if isinstance(node, ast.Constant)}

    def _only_defines(self, statement: ast.stmt, gathered: Constants) -> bool:
        """Constants that need not stay."""
        if not isinstance(statement, ast.Assign):
            return False
        if ast.unparse(statement) == "TYPE_CHECKING = False":
            return True
        names = [node.id for node in ast.walk(statement.targets[0]) if isinstance(node, ast.Name)]
        return all(name in self._constants and (name.startswith("_") or name in gathered) for name in names)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self._constants and isinstance(node.ctx, ast.Load):
            return _literal(self._constants[node.id])
        self._used.add(node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.attr in self._of_modules.get(node.value.id, {}):
            return _literal(self._of_modules[node.value.id][node.attr])
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.arg:
        """MicroPython evaluates no annotation, so their names need no import."""
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        """MicroPython's compiler knows its own decorators by their spelling, so they need no import."""
        own = [each for each in node.decorator_list if ast.unparse(each).startswith("micropython.")]
        node.decorator_list = [each for each in node.decorator_list if each not in own]
        returns, node.returns = node.returns, None
        self.generic_visit(node)
        node.returns = returns
        node.decorator_list += own
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AnnAssign:
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.expr:
        """As MicroPython itself does. Newer Pythons would write quotes in it that MicroPython cannot read."""
        template, arguments = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                conversion = f"!{chr(part.conversion)}" if part.conversion > 0 else ""
                spec = ":" + ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                template += "{" + conversion + spec + "}"
                arguments.append(self.visit(part.value))
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format"), arguments, [])


def _literal(value: object) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def _on_their_lines(tree: ast.Module) -> str:
    """`unparse` writes each statement on one line. Marks say which line that should be."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
            # MicroPython does `a, b = b, a` without allocating, but not if the values are in brackets.
            node.value = ast.Name(_unbracketed(node.value))
        for field in ("body", "orelse", "finalbody"):
            block = getattr(node, field, None)
            is_elif = field == "orelse" and isinstance(block, list) and [*map(type, block)] == [ast.If]
            if isinstance(block, list) and not is_elif:
                block[:] = [marked for statement in block for marked in (_mark(statement), statement)]
    lines: list[str] = []
    for line in filter(None, ast.unparse(tree).split("\n")):
        if line.lstrip().startswith(_LINE_MARK):
            lines += [""] * (int(line.rpartition(_LINE_MARK)[2]) - 1 - len(lines))
        else:
            lines.append(line)
    return "\n".join(lines) + "\n"


def _unbracketed(value: ast.expr) -> str:
    text = ast.unparse(value)
    return text[1:-1] if isinstance(value, ast.Tuple) else text


def _mark(statement: ast.stmt) -> ast.stmt:
    first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
    return ast.Expr(ast.Name(f"{_LINE_MARK}{first}"))
