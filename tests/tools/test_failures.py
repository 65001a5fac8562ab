"""Whatever the system or the terminal does, the command ends with one line that names the cause."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from pico_hearts.cli import main
from pico_hearts.saved.contents import read_saves
from tests.support.fake_pico import read_tree, write_tree
from tests.support.room import LOOPBACK, free_port
from tests.support.sample_saves import OLD_SAVES
from tests.support.saved_settings import saved_settings

AUTOPLAY = ("play", "--headless", "--autoplay")
ARENA = ("arena", "easy", "easy", "--deals", "2", "--jobs", "1", "--cpython")
TOO_LONG = "x" * 300
pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses permissions, pipes and signals")
# Root may read and write anything, unless it gives up these two powers.
AS_A_USER = (
    [] if os.name != "posix" or os.getuid() else ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]
)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def command(*arguments, before="", prefix=(), stdout=subprocess.PIPE, **environment):
    """It runs as the installed script does, after the statements in `before`."""
    start = f"import sys\n{before}\nfrom pico_hearts.cli import main\nsys.exit(main())"
    return subprocess.run(
        [*prefix, sys.executable, "-c", start, *arguments],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        timeout=120,
    )


def only_line(result, status=1):
    assert result.returncode == status, result.stderr
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "locked", "mode"),
    [
        ((*AUTOPLAY, "--guests", "1", "--host", "ADDRESS", "--data", "."), "saves", 0o555),
        ((*AUTOPLAY, "--join", "ADDRESS", "--data", "."), ".", 0o555),
        ((*AUTOPLAY, "--data", "."), "saves/game.a", 0),
        (("restore", ".", "--port", "none"), "saves", 0),
        (("restore", "saves", "--port", "none"), "saves", 0o333),
        (("restore", ".", "--port", "none"), "saves/game.a", 0),
        (("backup", ".", "--port", "none"), "saves", 0o555),
    ],
)
def test_a_folder_or_a_save_that_may_not_be_used(tmp_path, arguments, locked, mode):
    if AS_A_USER and not shutil.which("setpriv"):
        pytest.skip("as root, this needs setpriv")
    write_tree(tmp_path, OLD_SAVES)
    Path(locked).chmod(mode)
    arguments = [each.replace("ADDRESS", f"{LOOPBACK}:{free_port()}") for each in arguments]
    line = only_line(command(*arguments, prefix=AS_A_USER))
    Path(locked).chmod(0o755)
    assert "Permission denied" in line
    assert str(tmp_path / locked) in line
    assert read_tree(tmp_path) == OLD_SAVES


@pytest.mark.parametrize(
    "arguments",
    [
        (*ARENA, "--plot", f"{TOO_LONG}/plot.png"),
        (*ARENA, "--plot", f"{TOO_LONG}.png"),
        ("arena", "easy", f"{TOO_LONG}.py"),
        (*AUTOPLAY, "--data", TOO_LONG),
        ("build", "--board", TOO_LONG),
        ("restore", TOO_LONG),
    ],
)
def test_a_name_that_is_too_long(arguments, capsys):
    assert main(list(arguments)) == 1
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert "File name too long" in line
    assert not printed.out


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(28, "No space left on device"), "No space left on device"),
        (RuntimeError("can't start\nnew thread"), "can't start new thread"),
        (MemoryError(), "MemoryError"),
    ],
)
def test_an_error_that_no_command_expects(monkeypatch, capsys, error, cause):
    def fail(*_):
        raise error

    monkeypatch.setattr("pico_hearts.installing.backup.backup", fail)
    assert main(["backup", "copy"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.fixture
def broken_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        yield pipe


@pytest.mark.parametrize(("arguments", "unbuffered"), [(["--version"], ""), (["--help"], "1"), (ARENA, "")])
def test_output_that_nobody_reads(arguments, unbuffered, broken_pipe):
    assert "Broken pipe" in only_line(command(*arguments, stdout=broken_pipe, PYTHONUNBUFFERED=unbuffered))


def test_a_save_that_is_a_pipe(capsys):
    os.mkdir("saves")
    os.mkfifo("saves/game.a")
    assert main(["restore", ".", "--port", "none"]) == 1
    assert "game.a cannot be read (Not an ordinary file)" in capsys.readouterr().err


def test_an_error_of_the_system_is_named_though_a_library_fails_over_it(monkeypatch, capsys):
    def fail(*_):
        try:
            raise OSError(28, "No space left on device")
        finally:
            raise AttributeError("half closed")

    monkeypatch.setattr("pico_hearts.installing.backup.backup", fail)
    assert main(["backup", "copy"]) == 1
    assert capsys.readouterr().err == "The system reported an error: No space left on device.\n"


def test_a_name_that_the_terminal_cannot_show():
    Path("é.py").write_text("from hearts_core.players.easy import EasyPlayer as Player")
    result = command(*ARENA[:2], "é.py", *ARENA[3:], PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, "")
    assert r"\xe9.py" in result.stdout


INTERRUPT_AN_IMPORT = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
class Finder:
    def find_spec(self, name, *_):
        if name == {module!r}:
            sys.meta_path.remove(self)
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise {error} from None
sys.meta_path.insert(0, Finder())
"""


@pytest.mark.parametrize(
    ("module", "error"),
    [
        ("pico_hearts.terminal", "KeyboardInterrupt"),
        ("hearts_core", "KeyboardInterrupt"),
        ("numpy", "ImportError"),
    ],
)
def test_ctrl_c_during_start_up(module, error):
    result = command(*AUTOPLAY, before=INTERRUPT_AN_IMPORT.format(module=module, error=error))
    assert only_line(result, 130) == "Interrupted."


WITHOUT = "sys.modules.update(dict.fromkeys({!r}.split()))"


@pytest.mark.parametrize(
    ("arguments", "missing", "advice"),
    [
        (("uf2",), "littlefs", "pip install littlefs-python"),
        (("build",), "mpy_cross", "pip install mpy-cross"),
        (("flash", "--port", "none"), "mpy_cross", "pip install mpy-cross"),
        (("flash", "--board", "none"), "littlefs", "board file none"),
        (("restore", "none"), "littlefs mpy_cross", "There are no saves"),
    ],
)
def test_a_missing_package_stops_only_the_commands_that_use_it(arguments, missing, advice):
    assert advice in only_line(command(*arguments, before=WITHOUT.format(missing)))


# A player starts a game, and closes the window at the first turn.
A_SHORT_VISIT = """
import pygame
from pico_hearts.desktop.window import Window
frame = Window.frame
def visit(window):
    frame(window)
    handheld = window._handheld
    handheld.run(1500)
    is_done = "your turn" in handheld.console or handheld.clock.now_ms > 30_000
    for kind in [pygame.QUIT] if is_done else [pygame.KEYDOWN, pygame.KEYUP]:
        pygame.event.post(pygame.Event(kind, key=pygame.K_z))
Window.frame = visit
"""
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none-such", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}


@pytest.mark.long
def test_playing_needs_neither_package():
    result = command(
        "play", "--data", ".", before=WITHOUT.format("littlefs mpy_cross") + A_SHORT_VISIT, **UNSEEN
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.endswith("ready\nyour turn\n")


def test_play_goes_on_in_a_window_whose_output_nobody_reads(broken_pipe):
    result = command("play", "--data", ".", before=A_SHORT_VISIT, stdout=broken_pipe, **UNSEEN)
    assert (result.returncode, result.stderr) == (0, "")
    assert Path("saves/game.a").exists()


@pytest.mark.long
def test_a_headless_game_whose_output_nobody_reads_is_finished_and_then_says_so(tmp_path, broken_pipe):
    write_tree(tmp_path, saved_settings(rules={"target": 50}))
    assert "Broken pipe" in only_line(command(*AUTOPLAY, "--seed", "4", "--data", ".", stdout=broken_pipe))
    game = read_saves(tmp_path / "saves").next_game
    assert game.is_over


@pytest.mark.parametrize(
    ("platform", "machine", "python", "installed"),
    [
        ("linux", "x86_64", "3.11", {"littlefs-python", "mpy-cross"}),
        ("linux", "armv7l", "3.11", {"mpy-cross"}),
        ("linux", "riscv64", "3.13", set()),
        ("darwin", "arm64", "3.14", {"littlefs-python", "mpy-cross"}),
        ("darwin", "arm64", "3.15", {"mpy-cross"}),
        ("win32", "AMD64", "3.14", {"littlefs-python", "mpy-cross"}),
        ("win32", "AMD64", "3.15", {"mpy-cross"}),
        ("win32", "ARM64", "3.14", {"littlefs-python"}),
        ("win32", "ARM64", "3.15", set()),
    ],
)
def test_they_are_installed_only_where_they_have_a_wheel(platform, machine, python, installed):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    pc = {"sys_platform": platform, "platform_machine": machine, "python_version": python}
    needed = map(Requirement, project["dependencies"])
    assert {each.name for each in needed if each.marker and each.marker.evaluate(pc)} == installed
