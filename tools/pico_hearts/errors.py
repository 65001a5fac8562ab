"""What the command says of a failure."""

# pyproject.toml leaves these out where they have no wheel. Playing needs neither.
_NOT_EVERYWHERE = {
    "littlefs": "littlefs-python, which has no wheel for some platforms or for Python 3.15: "
    "install Pico Hearts with Python 3.14, or `pip install littlefs-python` beside it with a C compiler, "
    "or use a release's UF2 file or `pico-hearts flash`",
    "mpy_cross": "mpy-cross, which has no wheel for some platforms, such as Windows on Arm: "
    "`pip install mpy-cross==1.29.0.post2` beside Pico Hearts in an x64 Python, or use a release's UF2 file",
}


class UserError(Exception):
    """Something the user can put right. The message is one sentence that says how."""


def _began_in_the_system(error: BaseException | None) -> bool:
    return error is not None and (isinstance(error, OSError) or _began_in_the_system(error.__context__))


def describe(error: BaseException) -> str:
    match error:
        case UserError():
            return str(error)
        case ModuleNotFoundError(name=str(name)) if name in _NOT_EVERYWHERE:
            return f"This command needs {_NOT_EVERYWHERE[name]}."
        case OSError(strerror=str(reason), filename=None):
            line = f"The system reported an error: {reason}."
        case OSError(strerror=str(reason)):
            line = f"Cannot use {error.filename} ({reason})."
        case BaseException(__context__=BaseException() as first) if _began_in_the_system(first):
            return describe(first)  # a library has failed in handling that
        case _:
            line = f"Stopped by {type(error).__name__}: {error}".removesuffix(": ")
    return " ".join(line.splitlines())
