"""The text of a board file, as Python parses it."""

import ast
import io
import itertools
import tokenize
import warnings

from pico_hearts.boards.checks import MistakeError

_DEEPEST = 50
_TOO_DEEP = f"it is nested too deeply: the limit is {_DEEPEST} levels of brackets or operators"
_LONGEST_QUOTE = 60
# As a word processor or a web page has them: quotes, a minus sign, and spaces that do not break or show.
_PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2212\xa0\u202f", "''\"\"-  ", "\u200b\ufeff")


class Text:
    def __init__(self, content: bytes) -> None:
        try:
            lines = [line.decode().translate(_PLAIN).strip() for line in content.splitlines()]
        except UnicodeDecodeError as error:
            raise MistakeError("it is in an encoding that cannot be read: save it as UTF-8") from error
        self.statements = _parse("\n".join(lines))
        self._lines = [line.encode() for line in lines]  # since a node's columns count bytes

    def of(self, node: ast.stmt | ast.expr) -> str:
        """Unlike `ast.get_source_segment`, this does not go through the whole file each time."""
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b"\n".join(lines)[node.col_offset :].decode()


def _parse(source: str) -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of escapes, which are refused later
            module = ast.parse(source)
    except (RecursionError, MemoryError) as error:
        raise MistakeError(_TOO_DEEP) from error
    except (SyntaxError, ValueError) as error:
        if "too many nested" in str(error):
            raise MistakeError(_TOO_DEEP) from error
        raise MistakeError(f"it is not valid Python: {str(error).replace('<unknown>, ', '')}") from error
    level: list[ast.AST] = [*module.body]
    for _ in range(_DEEPEST + 2):  # a statement is above the levels, and a number below
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level or max(itertools.accumulate(map(nesting, tokens(source)))) > _DEEPEST:
        raise MistakeError(_TOO_DEEP)
    return module.body


def tokens(text: str) -> list[tokenize.TokenInfo]:
    found = tokenize.generate_tokens(io.StringIO(text).readline)
    return [token for token in found if token.type not in (tokenize.COMMENT, tokenize.NL)]


def nesting(token: tokenize.TokenInfo) -> int:
    """1 for a bracket that opens, and -1 for one that closes."""
    return (token.string in ("(", "[", "{")) - (token.string in (")", "]", "}"))


def shortened(typed: str) -> str:
    """For a message of one line."""
    line = " ".join(typed.splitlines())
    return line if len(line) <= _LONGEST_QUOTE else line[:_LONGEST_QUOTE] + "..."
