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


def test_public_constants_stay_and_private_ones_go():
    scope = run("PUBLIC = 1\n_PRIVATE = 2\nx = PUBLIC + _PRIVATE")
    assert (scope["PUBLIC"], "_PRIVATE" in scope, scope["x"]) == (1, False, 3)


def test_private_texts_and_tuples_go_too_but_nothing_that_can_change():
    scope = run(
        "_A, _B = 'a', (b'b', -1)\n_LIST, _NESTED = [], ([],)\nTEXT = 'c'\nx = [_A, _B, _LIST, _NESTED]"
    )
    assert scope["x"] == ["a", (b"b", -1), [], ([],)]
    assert {name for name in scope if name.isupper()} == {"_LIST", "_NESTED", "TEXT"}


def test_a_global_that_changes_is_not_a_constant():
    assert "cards.MOOD" in slimmed("from core import cards\nx = cards.MOOD")[1]


def test_a_constant_that_is_imported_in_a_function_can_be_found():
    user = "def f():\n    from core.cards import DECK\n    return DECK\nclass Result:\n    value = f()"
    assert run_together({"cards": CARDS, "user": user})["user"].Result.value == 52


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


def test_names_stay_as_they_are_written():
    source = "class Thing:\n    def _helper(self, amount):\n        self._own = amount\n"
    assert slimmed(source)[1].startswith(source)


def run_together(sources):
    """The slimmed modules, imported in order."""
    files, modules = slim({f"core/{name}.py": text.encode() for name, text in sources.items()}), {}

    def find(name, *_):
        return SimpleNamespace(**modules) if name == "core" else modules[name.removeprefix("core.")]

    for name in sources:
        modules[name] = ModuleType(name)
        vars(modules[name])["__builtins__"] = vars(builtins) | {"__import__": find}
        exec(files[f"core/{name}.py"], vars(modules[name]))
    return modules


def test_the_firmwares_constants_are_gathered_unless_a_name_has_two_values():
    files = slim({"lib/one.py": b"SIZE = 1\nWIDTH = 2\n", "lib/two.py": b"WIDTH = 3\n"})
    assert files["firmware/memory/constants.py"] == b"SIZE = 1\n"
    assert (
        files["lib/one.py"]
        == b"\nWIDTH = 2\nfrom firmware.memory.modules import find_constant as __getattr__\n"
    )
    assert files["lib/two.py"] == b"WIDTH = 3\n"


def test_a_constant_that_is_looked_up_at_run_time_is_not_gathered():
    files = slim({"lib/tcp.py": b"PORT = 1\n", "lib/user.py": b"port = load('lib.tcp').PORT\n"})
    assert (files["lib/tcp.py"], len(files)) == (b"PORT = 1\n", 2)
