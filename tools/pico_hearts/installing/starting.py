"""Tells from the Pico's console whether the game has started, and if not, why."""

import re
from collections.abc import Iterator

from pico_hearts.errors import UserError
from pico_hearts.installing.pico import boot_remedy

BOOT = "boot.py"

_READY = "ready"
_PROMPT_BANNER = 'Type "help()" for more information.'
# It ends at its first line that is not indented.
_TRACEBACK = re.compile(
    r'Traceback \(most recent call last\):\n +File "(?P<outermost>[^"]*)".*\n'
    r"(?: .*\n)*(?P<exception>\S.*)\n\Z"
)
_NOT_STARTED = "The game was copied but did not start"


def await_ready(console_lines: Iterator[str], port: str, has_boot: bool) -> None:
    """A boot.py, if the Pico has one, runs first, and main.py runs only if that raises nothing."""
    printed = boot_failure = game_failure = ""
    for line in console_lines:
        if line == _READY:
            return
        printed += line + "\n"
        if traceback := _TRACEBACK.search(printed):
            if traceback["outermost"] != BOOT:
                game_failure = traceback["exception"]
                break
            boot_failure = traceback["exception"]  # unless it has only printed this, and goes on
        if line == _PROMPT_BANNER:
            break
    if has_boot and (fault := _fault_of_boot(boot_failure, game_failure, _PROMPT_BANNER in printed)):
        raise UserError(f"{_NOT_STARTED}, because the Pico's {BOOT} {fault}: {boot_remedy(port)}.")
    advice = f"{_NOT_STARTED}: check that you named the right board, and replug it."
    raise UserError(f"{advice} It printed:\n{printed.strip()}" if printed.strip() else advice)


def _fault_of_boot(boot_failure: str, game_failure: str, is_at_prompt: bool) -> str:
    if game_failure.startswith("MemoryError"):
        return f"may keep memory that the game needs (`{game_failure}`)"
    if not is_at_prompt:
        return ""
    # The game never returns to the prompt without a traceback, so it was not run.
    return f"raises `{boot_failure}`" if boot_failure else "keeps main.py from running, as by changing folder"
