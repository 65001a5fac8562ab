"""Looking at the web page's glass and storage."""

import base64
import io
import json

import numpy as np
from PIL import Image

from pico_hearts.web.chromium import SAVES_KEY
from tests.support.device import MIXED, Device

PHONE = {
    "viewport": {"width": 375, "height": 600},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


def picture(tab):
    png = base64.b64decode(tab.page.evaluate("glass.toDataURL()").partition(",")[2])
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def await_picture(tab, wanted):
    tab.wait_until(lambda: np.array_equal(picture(tab), wanted))


def tap(tab, x, y):
    """In the game's own pixels."""
    box = tab.page.locator("#glass").bounding_box()
    tab.page.touchscreen.tap(box["x"] + x * box["width"] / 240, box["y"] + y * box["height"] / 240)


def stored(tab):
    text = tab.page.evaluate("(key) => localStorage.getItem(key)", SAVES_KEY)
    return {name: bytes(content) for name, content in json.loads(text).items()}


def in_mid_trick(**options):
    """The saves of a game that waits for the player's 3, 9 or king of clubs."""
    with Device() as device:
        device.sit_at(MIXED, "2C 4C 5C", totals=(5, 6, 7, 8), **options)
        device.store.settings.save()
        return device.flash.saves()
