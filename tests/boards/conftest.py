import pytest

from tests.boards.bench import Bench


@pytest.fixture
def make_bench():
    benches = []

    def make(name="picosystem", **options):
        benches.append(Bench(name, **options))
        return benches[-1]

    yield make
    for bench in benches:
        bench.power_off()
        assert bench.panel.faults == set()


@pytest.fixture
def bench(make_bench):
    return make_bench()
