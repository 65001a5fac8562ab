"""Runs a command. However it fails, it ends here, with a message and no traceback."""

import argparse
import io
import os
import sys
from contextlib import redirect_stdout

from pico_hearts import terminal
from pico_hearts.errors import describe


def run(argv: list[str] | None) -> int:
    """Gives the exit status."""
    try:
        with terminal.interruptible():
            _run(argv)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        terminal.say(describe(error), is_error=True)
        return 1
    return 0


def _run(argv: list[str] | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    terminal.escape_what_it_cannot_show()
    try:
        args = _parse(argv)
        args.run(args)
    except SystemExit as leaving:
        if isinstance(leaving.__context__, OSError):  # rich leaves without a word when its pipe breaks
            raise leaving.__context__ from None
        raise
    finally:
        terminal.flush()


def _parse(argv: list[str] | None) -> argparse.Namespace:
    from pico_hearts.cli.commands import make_parser

    # argparse would hide a failure to print the help.
    said = io.StringIO()
    try:
        with redirect_stdout(said):
            return make_parser().parse_args(argv)
    finally:
        if said.getvalue():
            print(said.getvalue(), end="")
