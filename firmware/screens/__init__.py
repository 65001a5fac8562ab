"""The screens other than the table. Each is imported when it is opened, and dropped once it is closed."""

import sys


def unload() -> None:
    """Forget every screen's module, so that the collector can have its code once it stops running."""
    prefix = __name__ + "."
    for name in [name for name in sys.modules if name.startswith(prefix)]:
        del sys.modules[name]
        del globals()[name[len(prefix) :]]
