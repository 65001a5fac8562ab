"""The steps of SET_UP. These read the text, since a value no longer shows how it was typed."""

import ast
import itertools
import re
import tokenize

from pico_hearts.boards.checks import MistakeError
from pico_hearts.boards.text import nesting, shortened, tokens

_ESCAPED_BYTES = re.compile(r"(\\x[0-9a-fA-F]{2}|\\0)*")
# Python prints some bytes as characters, as in b"\xb75". These are far likelier to be numbers typed as text.
_TYPED_AS_TEXT = re.compile(
    rb"""[\s!-~]{2,}                    # B7 35
    | . ([ ,]* [0-9a-f]{2})+ [ ,]*      # \xb7 35
    | . ([ ,]+ .)+ [ ,]*                # \xc2, \x01
    | .* (x[0-9a-f]{2} .* | [ ][0-9a-f]{2})  # \xb7 0x35
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def read_step(node: ast.expr, typed: str) -> bytes:
    where = f"on line {node.lineno}"
    step = node.value if isinstance(node, ast.Constant) else None
    if not (isinstance(step, bytes) and step):
        raise MistakeError(
            f"each step of SET_UP must be bytes that start with a command, not {shortened(typed)} {where}"
        )
    if _is_typed_as_text(step, typed):
        raise MistakeError(
            f"the SET_UP step {shortened(typed)} {where} would be sent as text; "
            r'write each byte as \x and two digits, with nothing between them, as in b"\xb7\x35"'
        )
    return step


def check_commas(statement: str, first_line: int) -> None:
    """Python joins bytes that have no comma between them. Only in brackets of their own is that meant."""
    depth = 0
    for token, following in itertools.pairwise(tokens(statement)):
        depth += nesting(token)
        ends_step = token.exact_type in (tokenize.STRING, tokenize.RPAR)
        if depth <= 1 and ends_step and following.exact_type in (tokenize.STRING, tokenize.LPAR):
            raise MistakeError(
                f"SET_UP needs a comma after the step on line {first_line + token.end[0] - 1}; "
                "to continue one step over several lines, put it in brackets"
            )


def _is_typed_as_text(step: bytes, typed: str) -> bool:
    pieces = [token.string for token in tokens(f"({typed})") if token.type == tokenize.STRING]
    spelling = "".join(piece[1:].strip(piece[-1]) for piece in pieces)
    if _ESCAPED_BYTES.fullmatch(spelling):
        return False
    return spelling != repr(step)[2:-1] or bool(_TYPED_AS_TEXT.fullmatch(step))
