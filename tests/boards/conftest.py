import pytest

from tests.support.bare_board import Bench


@pytest.fixture
def make_bench():
    benches = []

    def make(name="picosystem", **options):
        benches.append(Bench(name, **options))
        return benches[-1]

    yield make
    for bench in benches:
        assert bench.panel.faults == set()


@pytest.fixture
def bench(make_bench):
    return make_bench()
