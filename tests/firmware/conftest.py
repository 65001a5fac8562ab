import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support.device import Device

GOLDEN = Path(__file__).parent / "golden"


@pytest.fixture
def device():
    with Device() as device:
        yield device
        assert device.problems() == []


@pytest.fixture
def looks_like(tmp_path):
    """Compares a screen with its golden picture. UPDATE_GOLDEN=1 writes the pictures anew."""

    def check(device, name):
        path, picture = GOLDEN / f"{name}.png", device.picture()
        if os.environ.get("UPDATE_GOLDEN"):
            path.parent.mkdir(exist_ok=True)
            Image.fromarray(picture).save(path, optimize=True)
        if not np.array_equal(picture, Image.open(path)):
            Image.fromarray(picture).save(tmp_path / path.name)
            pytest.fail(f"{tmp_path / path.name} differs from {path}")

    return check
