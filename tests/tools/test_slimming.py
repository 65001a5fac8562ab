import ast
import builtins
from types import ModuleType, SimpleNamespace

from pico_hearts.building.slimming import slim

CARDS = '''"""Cards."""
SUITS = 4
CLUBS, DIAMONDS = range(2)
NO_CARD = -1
DECK = SUITS * 13
NAMES = ("a", "b")
MOOD = 0


def set_mood():
    global MOOD
    MOOD = 1
'''


def slimmed(source):
    source += "\n__all__ = ('x', 'f', 'NAMES', 'MOOD', 'set_mood')"  # as a public module would
    files = slim({"core/cards.py": CARDS.encode(), "core/user.py": source.encode()})
    return files["core/cards.py"].decode(), files["core/user.py"].decode()


def run(source):
    scope = {}
    exec(slimmed(source)[1], scope)
    return scope


def test_constants_of_other_modules_need_no_import():
    scope = run(
        "from core import cards\nfrom core.cards import DECK, NO_CARD\nx = [DECK, cards.DIAMONDS, NO_CARD**2]"
    )
    assert scope["x"] == [52, 1, 1]


def test_only_what_is_not_a_constant_stays():
    scope = {}
    exec(slimmed("")[0], scope)
    assert {name for name in scope if name[0] != "_"} == {"NAMES", "MOOD", "set_mood"}


def test_a_global_that_changes_is_not_a_constant():
    assert "cards.MOOD" in slimmed("from core import cards\nx = cards.MOOD")[1]


def test_a_constant_that_is_looked_up_by_name_stays():
    assert "DECK = " in slimmed("x = getattr(cards, 'DECK')")[0]


def test_a_constant_that_is_imported_in_a_function_can_be_found():
    user = "def f():\n    from core.cards import DECK\n    return DECK\nclass Result:\n    value = f()"
    assert run_together({"cards": CARDS, "user": user})[0]["user"].Result.value == 52


def test_an_import_for_annotations_alone_is_dropped():
    assert (
        "import"
        not in slimmed("from core.view import View\ndef f(view: View) -> View:\n    x: View = view")[1]
    )


def test_what_a_package_exports_stays():
    assert "import Game" in slimmed("from core.game import Game\n__all__ = ('Game',)")[1]


def test_f_strings_read_as_before():
    assert run("""n = {"a": 1.25}\nx = f"{{{n['a']:+.1f}}} {'b'!r}" """)["x"] == "{+1.2} 'b'"


def test_every_statement_keeps_its_line():
    source = """A = 1


def f(
    a,
):
    if a:
        g(
            1
        )
    elif A:

        g()
    else:
        g()
"""

    def call_lines(text):
        return [node.lineno for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]

    assert call_lines(slimmed(source)[1]) == call_lines(source)


def test_private_names_are_shortened_but_not_those_of_a_base_class_or_a_keyword():
    source = """
class Base:
    def __init__(self):
        self._kept = 1
class Child(Base):
    def _helper(self, amount, named):
        self._own = amount
        return self._own + self._kept + named
x = Child()._helper(2, named=3)
"""
    text = slimmed(source)[1]
    assert run(source)["x"] == 6
    assert [name for name in ("_kept", "_helper", "_own", "amount", "named") if name in text] == [
        "_kept",
        "named",
    ]


def run_together(sources):
    """The slimmed modules, imported in order."""
    files, modules = slim({f"core/{name}.py": text.encode() for name, text in sources.items()}), {}

    def find(name, *_):
        return SimpleNamespace(**modules) if name == "core" else modules[name.removeprefix("core.")]

    for name in sources:
        modules[name] = ModuleType(name)
        vars(modules[name])["__builtins__"] = vars(builtins) | {"__import__": find}
        exec(files[f"core/{name}.py"], vars(modules[name]))
    return modules, b"".join(files.values()).decode()


def test_functions_are_renamed_wherever_they_are_used_and_uncalled_ones_are_dropped():
    tools = """
calls = 0
def double(n):
    global calls
    calls += 1
    return 2 * n
def triple(n):
    return 3 * n
def halve(n):
    return n // 2
def only_on_the_pc():
    return only_on_the_pc
"""
    user = """
from core import tools
from core.tools import double, triple as thrice
class Result:
    def halve(self):
        from core.tools import halve as shared
        return shared(8)
    values = [double(1), thrice(1), tools.double(5), tools.calls]
"""
    modules, text = run_together({"tools": tools, "user": user})
    assert (modules["user"].Result.values, modules["user"].Result().halve()) == ([2, 3, 10, 2], 4)
    assert [name for name in ("double", "triple", "thrice", "calls", "only_on") if name in text] == []


def test_a_private_name_of_micropython_s_own_stays():
    assert "_machine" in slimmed("import sys\nx = sys.implementation._machine")[1]
