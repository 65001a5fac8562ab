import pytest

from hearts_core.brain import search
from hearts_core.coach import trials


@pytest.fixture
def little_effort(monkeypatch):
    """The search is slow under CPython, and most tests need many positions more than they need depth."""
    monkeypatch.setattr(search, "WORK", 500)
    monkeypatch.setattr(trials, "DEALS", 2)
