"""The commands and their options."""

import argparse
import os
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from hearts_core.players import LEVELS
from pico_hearts.boards import REFERENCE, board_names, board_source, find_board, load_board
from pico_hearts.errors import UserError
from pico_hearts.playing.daily import LAST_CHALLENGE

SCALES = range(1, 9)
GUESTS = range(1, 4)

# Each command imports its own module, so that `--help` and `build` need not wait for pygame.


def run_play(args: argparse.Namespace) -> None:
    from pico_hearts.playing.command import play
    from pico_hearts.table_address import find_table

    if args.headless and not args.autoplay:
        raise UserError("With --headless nobody can press a button: add --autoplay.")
    if args.guests and not args.host:
        raise UserError("--guests is for the host: add --host ADDRESS:PORT.")
    if args.host and args.headless and not args.guests:
        raise UserError("With --headless nobody can start the game: add --guests N.")
    is_host = args.host is not None
    address = args.host if is_host else args.join
    play(
        load_board(args.board),
        headless=args.headless,
        autoplay=args.autoplay,
        seed=args.seed,
        data=args.data,
        scale=args.scale,
        table=None if address is None else find_table(address, is_host, args.guests or 0, args.autoplay),
        challenge=args.challenge,
    )


def run_build(args: argparse.Namespace) -> None:
    from pico_hearts.building.build import BOARD, build, game_files
    from pico_hearts.building.package import PACKAGE, ZIP, write_package

    board, game = board_source(load_board(args.board)), game_files()
    build(args.out, game | {BOARD: board.encode()})
    print(f"Wrote {args.out}")
    if args.package:
        write_package(args.package, game)
        print(f"Wrote {args.package / PACKAGE} and {args.package / ZIP}")


def run_web(args: argparse.Namespace) -> None:
    from pico_hearts.web.site import site_files, uf2_files, write_site

    write_site(args.out, site_files(uf2_files()))
    print(f"Wrote {args.out}")


def run_flash(args: argparse.Namespace) -> None:
    from pico_hearts.installing.flash import flash

    flash(None if args.board is None else load_board(args.board), args.port)


def run_uf2(args: argparse.Namespace) -> None:
    from pico_hearts.installing.bundle import write_bundle

    out = args.out or Path("dist", f"pico-hearts-{find_board(args.board).stem}.uf2")
    write_bundle(out, board_source(load_board(args.board)))
    print(f"Wrote {out}")
    print("Copy it to a Pico in BOOTSEL mode.")


def run_backup(args: argparse.Namespace) -> None:
    from pico_hearts.installing.backup import backup

    backup(args.folder, args.port)


def run_restore(args: argparse.Namespace) -> None:
    from pico_hearts.installing.backup import bring_back, restore

    if args.folder:
        restore(args.folder, args.port)
    else:
        bring_back(args.on_pico, args.port)


def run_arena(args: argparse.Namespace) -> None:
    from pico_hearts.arena.command import run_contest
    from pico_hearts.arena.contest import Contest
    from pico_hearts.arena.python import find_python
    from pico_hearts.arena.rule_flags import parse_rules

    rules = parse_rules(args.preset, args.rule)
    contest = Contest(args.players, rules, args.seed, args.games or args.deals, whole_games=bool(args.games))
    run_contest(contest, find_python(args.cpython), args.jobs, args.plot)


def run_bench(args: argparse.Namespace) -> None:
    from pico_hearts.bench.command import bench

    bench(load_board(args.board), args.port, args.heap)


def typed_path(text: str) -> Path:
    """A shell leaves `~` as it is after `=` or in quotes, and on Windows."""
    return Path(os.path.expanduser(text))


def at_least(least: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}, not {text}")
        return int(text)

    return count


def challenge_number(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= LAST_CHALLENGE):
        raise argparse.ArgumentTypeError(f"must be from 1 to {LAST_CHALLENGE}, not {text}")
    return int(text)


def add_arena_arguments(arena: argparse.ArgumentParser) -> None:
    arena.add_argument(
        "players", nargs="+", metavar="PLAYER", help=f"two or four of: {', '.join(LEVELS)}, a .py file"
    )
    length = arena.add_mutually_exclusive_group()
    # A standard error needs two.
    length.add_argument(
        "--deals", type=at_least(2), default=1000, metavar="N", help="duplicate deals; default: 1000"
    )
    length.add_argument("--games", type=at_least(2), metavar="N", help="whole games, for wins and ratings")
    arena.add_argument("--preset", default="classic", metavar="NAME", help="classic, club or omnibus")
    arena.add_argument(
        "--rule", action="append", default=[], metavar="NAME=VALUE", help="change an option; repeatable"
    )
    arena.add_argument("--seed", type=int, default=1, metavar="N", help="the same N gives the same results")
    arena.add_argument("--jobs", type=at_least(1), metavar="N", help="processes; default: one a core")
    arena.add_argument(
        "--plot", type=typed_path, metavar="FILE", help="draw the results, as .png, .svg or .pdf"
    )
    arena.add_argument("--cpython", action="store_true", help="use CPython even if MicroPython is installed")


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pico-hearts",
        description="Hearts on a Raspberry Pi Pico, and the same handheld in a window.",
        epilog="`pico-hearts COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('pico-hearts')}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    def add_command(
        name: str, summary: str, run: Callable[[argparse.Namespace], None]
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        command.set_defaults(run=run)
        return command

    play = add_command("play", "open the handheld in a window", run_play)
    play.add_argument("--headless", action="store_true", help="no window and no waiting; needs --autoplay")
    play.add_argument("--autoplay", action="store_true", help="press the buttons for one whole game")
    play.add_argument("--seed", type=int, metavar="N", help="the same N gives the same deals")
    play.add_argument("--data", type=typed_path, metavar="DIR", help="the folder that stands for the flash")
    play.add_argument(
        "--scale", type=int, choices=SCALES, metavar="N", help="window pixels to a device pixel"
    )
    role = play.add_mutually_exclusive_group()
    role.add_argument("--host", metavar="ADDRESS:PORT", help="host a linked table, such as at 0.0.0.0:4278")
    role.add_argument("--join", metavar="ADDRESS:PORT", help="join the table at this address")
    role.add_argument(
        "--challenge", type=challenge_number, metavar="N", help=f"open challenge N, 1 to {LAST_CHALLENGE}"
    )
    play.add_argument(
        "--guests", type=int, choices=GUESTS, metavar="N", help="let the first N in, 1 to 3, and start"
    )

    build = add_command("build", "write the Pico's filesystem to a folder", run_build)
    build.add_argument(
        "--out", type=typed_path, default=Path("dist/device"), metavar="DIR", help="default: dist/device"
    )
    build.add_argument(
        "--package", type=typed_path, metavar="DIR", help="also write a mip package and a zip there"
    )

    web = add_command("web", "write the handheld as a web page, to a folder", run_web)
    web.add_argument(
        "--out", type=typed_path, default=Path("dist/web"), metavar="DIR", help="default: dist/web"
    )

    flash = add_command("flash", "install on a Pico that has MicroPython", run_flash)

    uf2 = add_command("uf2", "write MicroPython and the game as one file, for a plain Pico", run_uf2)
    uf2.add_argument("--out", type=typed_path, metavar="FILE", help="default: dist/pico-hearts-BOARD.uf2")

    backup = add_command("backup", "copy the saves from a Pico to a folder", run_backup)
    backup.add_argument("folder", type=typed_path, metavar="DIR", help="as `play --data` takes it")

    restore = add_command("restore", "copy the saves from a folder to a Pico", run_restore)
    source = restore.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "folder", nargs="?", type=typed_path, metavar="DIR", help="as `play --data` takes it, or a zip of it"
    )
    source.add_argument(
        "--on-pico", metavar="NAME", help="bring back saves that were set aside on it, such as saves.old1"
    )

    arena = add_command("arena", "measure computer players against each other", run_arena)
    add_arena_arguments(arena)

    bench = add_command("bench", "measure the game's speed and memory against its budgets", run_bench)
    bench.add_argument("--port", help="a real Pico that has this build; default: an emulated one")
    bench.add_argument("--heap", type=at_least(1), metavar="BYTES", help="to play in; default: the budgets")

    for command in (flash, backup, restore):
        command.add_argument("--port", help="the Pico's serial port, if more than one is plugged in")
    for command in (play, build, flash, uf2, bench):
        names = ", ".join(board_names())
        usual = f"the Pico's own board.py, or else {REFERENCE}" if command is flash else REFERENCE
        command.add_argument(
            "--board",
            default=None if command is flash else REFERENCE,
            help=f"a board file's path, or one of: {names}; default: {usual}",
        )
    return parser
