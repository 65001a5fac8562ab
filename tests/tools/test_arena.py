"""`pico-hearts arena`, as a user runs it."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from hearts_core import Rules
from hearts_core.rules import CHOICES
from pico_hearts.arena.contest import Contest
from pico_hearts.arena.rule_flags import parse_rules
from pico_hearts.cli import main

MANUAL = (Path(__file__).parents[2] / "docs/arena.md").read_text()
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["CPython", "MicroPython"])
def python(request):
    """The flags that choose each Python."""
    if request.param == "CPython":
        return "--cpython"
    request.getfixturevalue("micropython")
    return ""


@pytest.fixture
def arena(capsys):
    def run(arguments, *more, status=0):
        assert main(["arena", "--jobs", "1", *more, *arguments.split()]) == status
        return capsys.readouterr()

    return run


def write_player(choose_card="pass", choose_pass="pass", top=""):
    """The manual's player, with a statement at the start of each method."""
    source = EXAMPLE
    for name, statement in (("choose_card", choose_card), ("choose_pass", choose_pass)):
        source = source.replace(f"{name}(self, view):\n", f"{name}(self, view):\n        {statement}\n")
    Path("mine.py").write_text(f"{top}\n{source}")


def tables(output):
    return output.out.split("\n", 2)[2]


def row(output, name):
    """The value, error and interval in the first row of that name."""
    found = re.search(rf"^ {re.escape(name)} +(\S+) +(\S+) +(\S+) to (\S+)", output.out, re.MULTILINE)
    return [float(number) for number in found.groups()]


@pytest.mark.long
def test_classic_beats_easy(arena):
    _, _, low, high = row(arena("classic easy --deals 120 --seed 5"), "classic over easy")
    assert 1.5 < low < 3
    assert high > 2


def test_duplicate_deals_cancel_all_the_luck_between_equals(arena):
    assert row(arena("easy easy --deals 4"), "easy over easy (2)") == [0, 0, 0, 0]


@pytest.mark.parametrize(
    "contest",
    ["classic easy --deals 5 --preset omnibus", "easy classic easy easy --games 3 --rule target=50"],
)
def test_results_depend_on_the_seed_and_not_on_the_jobs_or_the_python(arena, micropython, contest):
    fast, plain = arena(contest), arena(f"{contest} --cpython --jobs 2")
    assert "Played by MicroPython" in fast.out
    assert "Played by CPython" in plain.out
    assert tables(fast) == tables(plain) != tables(arena(f"{contest} --seed 2"))


def test_without_micropython_it_uses_cpython(arena, monkeypatch):
    monkeypatch.delenv("MICROPYTHON", raising=False)
    monkeypatch.setenv("PATH", "")
    assert "Played by CPython" in arena("classic easy --deals 2").out


def test_a_wrong_micropython_is_named(arena, monkeypatch):
    monkeypatch.setenv("MICROPYTHON", "nowhere")
    assert "MICROPYTHON is nowhere" in arena("classic easy", status=1).err


def test_games_give_wins_and_ratings(arena):
    output = arena("easy classic classic classic --games 24 --rule target=50")
    wins, ratings = output.out.split("Elo, classic = 1200")
    shares = [float(share) for share in re.findall(r"^ (?:easy|classic) +(\S+)", wins, re.MULTILINE)]
    # Each of the four shares is rounded to a tenth.
    assert shares[0] + 3 * shares[1] == pytest.approx(100, abs=0.21)
    assert 800 < int(re.search(r"easy +(\d+)", ratings)[1]) < 1200


def test_the_rules_and_the_cycle_of_passes_reach_the_table(arena, python):
    write_player(choose_pass="print(view.pass_offset, view.rules.jack_bonus, list(view.totals))")
    output = arena(f"mine.py easy --deals 4 --preset Omnibus --rule passing=left,across,hold {python}")
    assert output.err.splitlines() == [
        f"{offset} True [0, 0, 0, 0]" for offset in (1, 2, 1) for _ in range(12)
    ]


def test_every_value_of_every_option_can_be_given():
    for name, values in CHOICES.items():
        for value in values:
            assert parse_rules("omnibus", [f"{name}={value}"]) == Rules(**{"jack_bonus": True, name: value})


def test_the_plot_is_a_picture(arena):
    arena("classic easy --deals 2 --plot out.png")
    with Image.open("out.png") as picture:
        assert len(picture.getcolors(1 << 24)) > 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("classic", "two players"),
        ("classic easy easy", "not 3"),
        ("classic master", "master is not a player"),
        ("classic absent.py", "Cannot read absent.py"),
        ("classic easy --preset spot", "classic, club, omnibus"),
        ("classic easy --rule jack", "jack_bonus"),
        ("classic easy --rule target=99", "target must be one of 100, 50"),
        ("classic easy --rule passing=up", "passing must be"),
        ("classic easy --rule moon_needs_jack=true", "only with jack_bonus"),
        ("classic easy --plot out.doc", ".png"),
        ("classic easy --plot absent/out.png", "make the folder absent"),
    ],
)
def test_bad_arguments_are_refused_before_any_play(arena, arguments, cause):
    output = arena(arguments, status=1)
    assert cause in output.err
    assert not output.out


def test_the_manuals_player_has_twenty_lines_and_beats_a_careless_one(arena, python):
    assert len(EXAMPLE.splitlines()) <= 20
    Path("example.py").write_text(EXAMPLE)
    write_player(choose_card="return next(filter(view.can_play, range(52)))")
    assert row(arena(f"example.py mine.py --deals 30 {python}"), "example.py over mine.py")[2] > 0


def test_the_manuals_player_plays_alike_under_both_pythons(arena, micropython):
    write_player()
    assert tables(arena("mine.py easy --deals 8")) == tables(arena("mine.py easy --deals 8 --cpython"))


def test_how_a_file_is_saved_and_what_it_prints_change_nothing(arena, python):
    write_player(choose_card="print('♥ 🂡 {', end=''); view.totals[0] = 99; view.rules = None")
    Path("my players").mkdir()
    Path("my players/beside.py").touch()
    Path("my players/é 1.py").write_text(f"import beside\n{EXAMPLE}", encoding="utf-8-sig", newline="\r\n")
    output = arena(f"mine.py --deals 2 {python}", "my players/é 1.py")
    assert row(output, "my players/é 1.py over mine.py") == [0, 0, 0, 0]
    assert output.err == "♥ 🂡 {" * (2 * 6 * 2 * 13)


def write_version(folder, files, **statements):
    """The manual's player in a folder of its own. "{0}" in a file beside it is the folder's name."""
    write_player(**statements)
    for name, text in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text.format(folder))
    Path("mine.py").rename(f"{folder}/mine.py")


NAMED = "NAME = '{0}'"


@pytest.mark.parametrize(
    ("files", "top", "late"),
    [
        ({"strategy.py": NAMED}, "import strategy", "pass"),
        ({"strategy.py": NAMED}, "", "import strategy"),
        (
            {"strategy.py": "def __getattr__(_):\n import b\n return b.NAME", "b.py": NAMED},
            "",
            "import strategy",
        ),
        (
            {"ai/__init__.py": "", "ai/strategy.py": "from .b import NAME", "ai/b.py": NAMED},
            "import ai",
            "from ai import strategy",
        ),
        ({"ai/strategy.py": NAMED}, "", "import ai.strategy as strategy"),
        ({"lib/strategy.py": NAMED}, "sys.path.append(__file__[:2] + '/lib')", "import strategy"),
        ({"colorsys.py": NAMED}, "", "import colorsys as strategy"),
    ],
    ids=["top", "late", "indirect", "package", "no __init__", "own path", "a library's name"],
)
def test_each_player_imports_its_own_neighbours(arena, python, files, top, late):
    for folder in ("v1", "v2"):
        write_version(
            folder, files, top=f"import sys\n{top}", choose_pass=f"{late}; print(__file__, strategy.NAME)"
        )
    printed = arena(f"v1/mine.py v2/mine.py --deals 2 {python}").err
    assert set(printed.splitlines()) == {"v1/mine.py v1", "v2/mine.py v2"}


def test_a_player_does_not_find_anothers_neighbour(arena, python):
    write_version("v1", {"strategy.py": ""}, top="import strategy")
    write_version("v2", {"other.py": ""}, choose_card="import strategy")
    error = arena(f"v1/mine.py v2/mine.py {python}", status=1).err
    assert re.match("v2/mine.py failed in choose_card.*module named 'strategy'", error, re.DOTALL)


def test_libraries_are_shared_but_do_not_displace_a_neighbour(arena):
    statements = {
        "top": "import numpy",
        "choose_pass": "import colorsys; print(__file__, colorsys.ONE_THIRD > 0)",
    }
    write_version("v1", {"other.py": ""}, **statements)
    write_version("v2", {"colorsys.py": "ONE_THIRD = 0"}, **statements)
    printed = arena("v1/mine.py v2/mine.py --deals 2 --cpython").err
    assert set(printed.splitlines()) == {"v1/mine.py True", "v2/mine.py False"}


def test_a_players_seed_does_not_give_away_the_deal(arena):
    deal = "game = Game(view.rules, self.seed - view.seat); game.deal()"
    write_player(
        top="from hearts_core import Game",
        choose_pass=f"{deal}; print(game.view(view.seat).hand == view.hand)",
    )
    Path("mine.py").write_text(Path("mine.py").read_text().replace("  pass\n", "  self.seed = seed\n", 1))
    assert set(arena("mine.py easy --deals 2 --cpython").err.split()) == {"False"}


def test_a_player_that_calls_random_does_not_depend_on_the_jobs(arena, python):
    write_player("return random.choice(list(filter(view.can_play, range(52))))", top="import random")
    first, second = (tables(arena(f"mine.py easy --deals 4 --jobs {jobs} {python}")) for jobs in (1, 2))
    assert first == second


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"top": "\ndef broken(:"}, r"failed to load:\n.*mine.py\", line 2.*SyntaxError"),
        ({"top": "import no_such_module"}, r"failed to load:.*no_such_module"),
        ({"top": "raise SystemExit"}, r"failed to load:.*SystemExit"),
        ({"choose_card": "1 // 0"}, r"failed in choose_card:\n.*line 19, in choose_card.*ZeroDivisionError"),
        ({"choose_pass": "self.choose_pass(view)"}, r"failed in choose_pass:.*recursion"),
        (
            {"choose_card": "return next(filter(view.holds, range(51, 0, -1)))"},
            r"chose an illegal card: \w\w cannot",
        ),
        ({"choose_card": "return None"}, r"chose an illegal card: .*not None"),
        ({"choose_pass": "return [0, 0, 0]"}, r"made an illegal pass: .*2C is there twice"),
    ],
)
def test_a_faulty_player_is_named_with_the_cause(arena, python, fault, cause):
    write_player(**fault)
    error = arena(f"mine.py classic --jobs 2 {python}", status=1).err
    assert re.match(f"mine.py {cause}", error, re.DOTALL)
    assert "seat.py" not in error


def test_a_file_with_no_player_says_what_it_needs(arena, python):
    Path("mine.py").touch()
    assert "must define a class Player" in arena(f"mine.py classic {python}", status=1).err


def test_a_player_that_micropython_cannot_load_is_played_by_cpython(arena, micropython):
    write_player()
    plain = arena("mine.py easy --deals 2")
    write_player(top="import fractions")
    full = arena("mine.py easy --deals 2")
    assert "Played by MicroPython" in plain.out
    assert re.search("Played by CPython .* as MicroPython cannot load a player", full.out)
    assert tables(plain) == tables(full)


def test_a_late_import_that_micropython_lacks_points_to_cpython(arena, micropython):
    write_player(choose_pass="import fractions")
    assert re.search(r"no module named 'fractions'\n.*--cpython", arena("mine.py easy", status=1).err)


ORDINARY = """
from __future__ import annotations
import inspect, pickle, typing
from dataclasses import dataclass

@dataclass
class Plan:
    count: typing.ClassVar[int] = 0
    after: Plan | None = None

def check():
    assert pickle.loads(pickle.dumps(Plan(Plan()))) == Plan(Plan())
    assert typing.get_type_hints(Plan)["after"] == Plan | None
    assert inspect.getsource(Plan).startswith("@dataclass")

if __name__ == "__main__":
    raise SystemExit("run as a script")
"""


def test_a_player_is_an_ordinary_module(arena, python):
    for folder in ("v1", "v2"):
        write_version(folder, {"other.py": ""}, top=ORDINARY, choose_pass="check()")
    assert row(arena(f"v1/mine.py v2/mine.py --deals 2 {python}"), "v1/mine.py over v2/mine.py") == [0] * 4


def test_a_neighbour_that_imports_the_player_gets_the_same_module(arena, python):
    for folder in ("v1", "v2"):
        write_version(
            folder,
            {"other.py": "import mine"},
            top="import other",
            choose_pass="print(isinstance(self, other.mine.Player), __name__)",
        )
    assert set(arena(f"v1/mine.py v2/mine.py --deals 2 {python}").err.splitlines()) == {"True mine"}


@pytest.mark.parametrize("name", ["random.py", "my.player.py"])
def test_a_players_file_may_have_any_name(arena, python, name):
    write_player(top="import random", choose_pass="random.random()")
    Path("mine.py").rename(name)
    assert f"{name} over easy" in arena(f"{name} easy --deals 2 {python}").out


def test_levels_and_switches_may_be_spelled_in_other_ways(arena):
    typed = arena("Classic EASY --deals 2 --rule jack-bonus=Yes --rule hearts_must_break=0")
    assert typed == arena("classic easy --deals 2 --rule jack_bonus=true --rule hearts_must_break=false")


def test_a_huge_file_is_refused_with_the_limit(arena):
    with open("mine.py", "wb") as file:
        file.truncate(17 << 20)
    assert "mine.py is over 16 MB" in arena("mine.py easy", status=1).err


def test_a_worker_that_dies_is_reported(arena):
    write_player(choose_card="os._exit(7)", top="import os")
    assert "status 7" in arena("mine.py easy --cpython", status=1).err


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
def test_an_interrupt_ends_even_the_workers_that_are_stuck():
    write_player(choose_pass="os.write(1, b'%d\\n' % os.getpid()); time.sleep(600)", top="import os, time")
    start = "import sys; from pico_hearts.cli import main; sys.exit(main())"
    with subprocess.Popen(
        [sys.executable, "-c", start, "arena", "mine.py", "easy", "--jobs", "2", "--cpython"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        # A shell starts background jobs with the signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        workers = [int(command.stderr.readline()) for _ in range(2)]
        command.send_signal(signal.SIGINT)
        assert command.stderr.read() == b"Interrupted.\n"
    assert command.returncode == 130
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


@pytest.mark.parametrize(("players", "pairs"), [("easy classic", 1), ("a.py b.py c.py d.py", 2)])
def test_partners_stay_opposite_and_each_pair_holds_both_sides_of_a_deal(players, pairs):
    for name in "abcd":
        Path(f"{name}.py").write_text(EXAMPLE)
    contest = Contest(players.split(), Rules(partners=True), 1, 8, False)
    for index in range(8):
        assert sorted(contest.measured_seats(index)) == [(0, 1, 0, 1)] * pairs + [(1, 0, 1, 0)] * pairs
        assert len(set(contest.seatings(index))) == 2 * pairs


def test_with_partners_the_figures_are_a_pairs(arena):
    output = arena("classic classic --deals 8 --rule partners=true --cpython")
    assert "8 deals in 2 seatings, partners=true" in output.out
    assert "Pair's score, points a hand" in output.out
    # A hand has 26 points, also with a moon, and two equal pairs share them.
    assert row(output, "classic (2)")[:2] == [13, 0]


def test_four_partners_are_named_by_pair_and_share_all_the_wins(arena):
    output = arena("classic easy easy easy --games 4 --rule partners=on --rule target=50 --cpython")
    assert "Games won, % a pair" in output.out
    assert row(output, "classic+easy")[0] + row(output, "easy")[0] == 100
