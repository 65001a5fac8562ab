import json

from pico_hearts.desktop.interpreter import Interpreter

ALL_TIPS = (1 << 12) - 1
FAST = 2  # the pace


def saved_settings(**values):
    """The files of a device with these settings, whose owner has seen every tip."""
    firmware = Interpreter({"os": None}, {})
    content = json.dumps({"tips_seen": ALL_TIPS} | values).encode()
    sealed = firmware.load("lib.storage").seal(
        firmware.load("firmware.store.saves").SETTINGS_VERSION, 1, content
    )
    return {"saves/settings.a": sealed}
