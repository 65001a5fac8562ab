"""The command's terminal, which may be closed, full or gone, and its Ctrl-C."""

import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


def escape_what_it_cannot_show() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _give_up(descriptor: int) -> None:
    """Python would try again with what is in the stream's buffer as it exits, and complain."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)


def say(line: str, *, is_error: bool = False) -> OSError | None:
    """Print a line that nothing depends on. If it cannot be written, this gives the reason."""
    stream = sys.stderr if is_error else sys.stdout
    try:
        if stream:
            print(line, file=stream, flush=True)
    except OSError as error:
        _give_up(stream.fileno())
        return error
    return None


def flush() -> None:
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:
        _give_up(sys.stdout.fileno())
        raise OSError(error.errno, error.strerror, "standard output") from error


@contextmanager
def interruptible() -> Iterator[None]:
    """Ctrl-C leaves this as KeyboardInterrupt, though a library's import may make another error of it."""
    was_pressed = False

    def interrupt(*_: object) -> None:
        nonlocal was_pressed
        was_pressed = True
        raise KeyboardInterrupt

    with ExitStack() as stack:
        # A shell starts a background job with the signal ignored.
        is_heeded = signal.getsignal(signal.SIGINT) is signal.default_int_handler
        if is_heeded and threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, interrupt))
        try:
            yield
        finally:
            if was_pressed:
                raise KeyboardInterrupt
