"""The values of a board file, in any of the ways in which they are plainly meant. Nothing is run."""

import ast
import difflib
import operator
import re
from collections.abc import Callable

from pico_hearts.boards.checks import KEYS, Board, MistakeError, type_of
from pico_hearts.boards.set_up import check_commas, read_step
from pico_hearts.boards.text import Text, shortened

_WORDS = {"true": True, "false": False, "none": None}
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3}){1,3}")
_NUMBER_BITS = 32
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.BitXor: operator.xor,
    ast.LShift: lambda number, places: number << min(places, _NUMBER_BITS),
    ast.RShift: operator.rshift,
}


def read_values(text: Text) -> Board:
    values: Board = {}
    for statement in text.statements:
        match statement:
            case ast.Expr(ast.Constant(str())) | ast.ImportFrom("micropython", [ast.alias("const", None)]):
                pass
            case ast.Assign([ast.Name(name)], node) | ast.AnnAssign(ast.Name(name), _, ast.expr() as node):
                key = _known_key(name, statement.lineno)
                if key in values:
                    raise MistakeError(f"{key} is set a second time on line {statement.lineno}")
                if key == "SET_UP":
                    check_commas(text.of(statement), statement.lineno)
                values[key] = _value(key, node, text)
            case _:
                raise MistakeError(f"line {statement.lineno} is not of the form KEY = value")
    return {key: value for key, value in values.items() if value is not None}


def _known_key(name: str, line: int) -> str:
    if (key := name.upper()) not in KEYS:
        likely = difflib.get_close_matches(key, KEYS, n=1)
        advice = f"the nearest is {likely[0]}" if likely else f"the keys are {', '.join(KEYS)}"
        raise MistakeError(f"{shortened(name)} on line {line} is an unknown key; {advice}")
    return key


def _value(key: str, node: ast.expr, text: Text) -> object:
    (wanted, in_words), typed = type_of(key), text.of(node)
    refusal = f"{key} on line {node.lineno} must be {in_words}"
    value: object = _WORDS.get(typed.lower(), node)
    if value is None:
        return None
    match node:
        case ast.Constant(str(name)) | ast.Name(name) if wanted is str:
            value = name.strip().lower()
        case ast.Tuple(steps) | ast.List(steps) if wanted is tuple:
            value = tuple(read_step(step, text.of(step)) for step in steps)
        case ast.Tuple() if _THOUSANDS.fullmatch(typed):
            value = int(typed.replace(",", ""))
        case _ if wanted is int:
            try:
                value = _number(node)
            except OverflowError as error:
                raise MistakeError(f"{refusal} of at most {_NUMBER_BITS} bits") from error
            except (ValueError, ZeroDivisionError):
                pass
    if type(value) is not wanted:
        raise MistakeError(f"{refusal}, not {shortened(typed)}")
    return value


def _number(node: ast.expr) -> int:
    """Raises ValueError for all but arithmetic on whole numbers."""
    match node:
        case ast.Constant(int(given) | float(given)) if not isinstance(given, bool) and given == int(given):
            number = int(given)
        case ast.UnaryOp(ast.USub(), operand):
            number = -_number(operand)
        case ast.UnaryOp(ast.UAdd(), operand) | ast.Call(ast.Name("const"), [operand], []):
            number = _number(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            number = _OPERATORS[type(sign)](_number(left), _number(right))
        case _:
            raise ValueError
    if number.bit_length() > _NUMBER_BITS:
        raise OverflowError
    return number
