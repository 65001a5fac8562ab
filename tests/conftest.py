"""What every test folder shares: a real MicroPython, quicker builds, and `--no-skips`."""

import functools
import os
import shutil

import pytest

from pico_hearts.building.slimming import slim

# These need Node, and the official image or Chromium, so they have targets of their own.
collect_ignore = ["chip", "web"]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test or module that is skipped")


def _fail_if_skipped(report, config):
    # An expected failure is reported as skipped too.
    if config.getoption("--no-skips") and report.skipped and not hasattr(report, "wasxfail"):
        _, _, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"--no-skips forbids this. {reason}"
    return report


# The reports are changed where they are made, which under pytest-xdist is in the workers.
@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _fail_if_skipped((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return _fail_if_skipped((yield), collector.config)


@pytest.fixture(scope="session", autouse=True)
def slim_only_once():
    """Slimming takes seconds, and many tests build from the same sources."""
    slimmed = functools.cache(lambda items: slim(dict(items)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "pico_hearts.building.build.slim", lambda sources: dict(slimmed(tuple(sources.items())))
        )
        yield


@pytest.fixture(scope="session", autouse=True)
def spare_the_users_data(tmp_path_factory):
    """`flash` keeps backups in the platform's data folder, and `play` its saves."""
    data = tmp_path_factory.mktemp("user-data")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("platformdirs.user_data_path", lambda name, **_: data / name)
        yield


@pytest.fixture(scope="session")
def micropython():
    """The path of desktop MicroPython: $MICROPYTHON, or else the one on PATH."""
    named = os.environ.get("MICROPYTHON")
    path = shutil.which(named or "micropython")
    if path is None and named:
        pytest.fail(f"MICROPYTHON is {named}, which is not a program", pytrace=False)
    if path is None:
        pytest.skip("no MicroPython: put `micropython` on PATH, or set MICROPYTHON to it")
    return os.path.abspath(path)
