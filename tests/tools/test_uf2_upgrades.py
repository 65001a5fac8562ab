"""Copying the UF2 to a Pico that has been played on. tests/chip does it with MicroPython."""

import random
from unittest import mock

import pytest

from pico_hearts.building import file_list
from pico_hearts.errors import UserError
from pico_hearts.installing import bundle, filesystem
from tests.support.boot_rom import dropped
from tests.support.used_pico import BLANK, BLOCK, Flash, Volume, saves_on, sealed, start

# The blocks that the first release's UF2 gave to the game, on every board.
FIRST_RELEASE = [*range(123), *range(263, 352)]
GAME = {"main.py": b"the game", "lib/code.mpy": bytes(range(256)) * 2400}
LASTING = ("game", "sheet", "settings", "records")
ERASABLE = {"ticket": 45, "table": 214, "guest-game": 140, "guest-sheet": 30}


def build_uf2(files):
    with mock.patch.object(bundle, "micropython_image", return_value=b"firmware"):
        return bundle.bundle(dict(files))


def copied(uf2, image):
    return dropped(uf2, bytes(filesystem.START) + image)[filesystem.START :]


@pytest.fixture(scope="module")
def copy_uf2():
    """Quicker than the boot ROM's model, which the first test holds to these same blocks."""
    new = copied(build_uf2(GAME), BLANK)
    first, last = 123 * BLOCK, 263 * BLOCK
    return lambda image: new[:first] + image[first:last] + new[last:]


@pytest.fixture
def pico(copy_uf2):
    return start(copy_uf2(BLANK))


def play(flash, rng, sittings):
    for _ in range(sittings):
        volume = Volume(flash)
        volume.save("game", 130, times=rng.randrange(1, 60))
        for name, size in rng.sample(
            [("sheet", 40), ("sheet", 5000), ("settings", 270), ("records", 490)], 2
        ):
            volume.save(name, size)
        name = rng.choice(list(ERASABLE))
        if rng.random() < 0.5:
            volume.save(name, ERASABLE[name], times=rng.randrange(2, 30))
        else:
            volume.erase(name)


def restore(flash, folder):
    volume = Volume(flash)
    for name in LASTING:
        volume.save(name, 270, folder="saves.new")
    volume.rename("saves", folder)
    volume.rename("saves.new", "saves")


def test_the_file_writes_and_keeps_taken_just_the_blocks_that_the_first_release_did():
    before = random.Random(1).randbytes(filesystem.SIZE)
    after = copied(build_uf2(GAME), before)
    blocks = [slice(at, at + BLOCK) for at in range(0, filesystem.SIZE, BLOCK)]
    assert [number for number, block in enumerate(blocks) if after[block] != before[block]] == FIRST_RELEASE

    filled = start(after)
    with pytest.raises(OSError, match="NOSPC"):
        Volume(filled).put("everything", bytes(filesystem.SIZE))
    assert {number for number in FIRST_RELEASE if filled[blocks[number]] != after[blocks[number]]} <= {0, 1}


def test_a_game_that_outgrows_those_blocks_is_refused():
    with pytest.raises(UserError, match=r"\d+ KB too large for the UF2"):
        build_uf2(GAME | {"more.bin": bytes(300_000)})


FOREIGN = {
    "blank": lambda: BLANK,
    "random": lambda: random.Random(2).randbytes(filesystem.SIZE),
    "another program's files": lambda: filesystem.pack(
        {
            f"{folder}/game.{at}": bytes(300 * at)
            for folder in ("saves", *map(str, range(15)))
            for at in range(16)
        }
    ),
}


@pytest.mark.parametrize("held", FOREIGN)
def test_a_pico_that_held_something_else_gets_only_the_game(copy_uf2, held):
    files = filesystem.unpack(start(copy_uf2(FOREIGN[held]())))
    assert {path for path in files if not path.startswith(filesystem.PADDING)} == {*GAME, file_list.PATH}
    assert GAME.items() <= files.items()


@pytest.mark.long
def test_upgrades_in_a_row_keep_exactly_the_saves(copy_uf2, pico):
    rng = random.Random(0)
    for sittings in (1, 80, 0, 1, 5, 2):  # the long one outlasts a pair of blocks
        play(pico, rng, sittings)
        before = saves_on(pico)
        pico = start(copy_uf2(pico))
        assert saves_on(pico) == before


@pytest.mark.parametrize("name", ERASABLE)
def test_what_was_erased_since_the_last_upgrade_stays_erased(copy_uf2, pico, name):
    play(pico, random.Random(3), 8)
    Volume(pico).save(name, ERASABLE[name])
    pico = start(copy_uf2(pico))
    assert f"{name}.a" in saves_on(pico)
    Volume(pico).erase(name)
    assert saves_on(start(copy_uf2(pico))) == saves_on(pico)


def test_damaged_files_and_a_newer_releases_are_kept_as_they_are(copy_uf2, pico):
    volume = Volume(pico)
    volume.save("game", 130)
    volume.put("saves/game.a.damaged1", b"scribble")
    volume.put("saves/records.a", sealed(1, random.Random(4).randbytes(40_000)))
    assert saves_on(start(copy_uf2(pico))) == saves_on(pico)


@pytest.mark.parametrize("sittings", [0, 5])  # with none, the old logs have the same revisions as the new
def test_a_power_cut_in_the_first_start_loses_nothing_even_if_the_file_is_copied_again(
    copy_uf2, pico, sittings
):
    rng = random.Random(5)
    play(pico, rng, 10)
    restore(pico, "saves.old1")
    play(pico, rng, sittings)
    before, cuts = saves_on(pico), []
    start(copy_uf2(pico), cuts)
    assert len(cuts) > 40
    for cut in cuts[::3]:  # torn and whole changes in turn
        assert saves_on(start(cut)) == before
        assert saves_on(start(copy_uf2(cut))) == before


def test_saves_that_restore_set_aside_do_not_come_back(copy_uf2, pico):
    rng = random.Random(6)
    for folder, sittings in (("saves.old1", 70), ("saves.old2", 3)):
        play(pico, rng, sittings)
        restore(pico, folder)
        assert saves_on(start(copy_uf2(pico))) == saves_on(pico)


def test_the_benchmarks_deleted_saves_do_not_come_back(copy_uf2, pico):
    play(pico, random.Random(7), 10)
    volume = Volume(pico)
    for name in LASTING:
        volume.save(name, 270, times=10, folder="bench-saves")
    volume.remove("bench-saves", recursive=True)
    assert saves_on(start(copy_uf2(pico))) == saves_on(pico)


def test_deleting_what_restore_set_aside_does_not_turn_the_saves_back(copy_uf2, pico):
    rng = random.Random(8)
    play(pico, rng, 20)
    restore(pico, "saves.old1")
    play(pico, rng, 3)
    Volume(pico).remove("saves.old1", recursive=True)
    play(pico, rng, 10)
    assert saves_on(start(copy_uf2(pico))) == saves_on(pico)


def test_saves_that_lie_anywhere_are_rescued_where_they_were_spared(copy_uf2):
    spared = []
    for seed in range(12):
        pico = Flash(filesystem.pack({"main.py": random.Random(seed).randbytes(9)}))
        for name in (*LASTING, "ticket"):
            Volume(pico).save(name, 100)
        spared.append(123 <= pico.index(b"PHrt") // BLOCK <= pico.rindex(b"PHrt") // BLOCK < 263)
        assert saves_on(start(copy_uf2(pico))) == (saves_on(pico) if spared[-1] else {})
    assert any(spared)
    assert not all(spared)


def test_if_only_an_earlier_state_was_spared_what_may_have_been_erased_is_left_out(copy_uf2, pico):
    volume = Volume(pico)
    volume.save("ticket", 45)
    volume.save("game", 130, times=40)
    while pico.count(b"ticket.a") > 1 or "ticket.a" in volume.listdir("saves"):
        volume.erase("ticket")
        volume.save("game", 130, times=1)
    latest = pico.index(max(saves_on(pico).values(), key=lambda content: content[5])) // BLOCK
    pico[latest * BLOCK : (latest + 1) * BLOCK] = BLANK[:BLOCK]
    assert b"ticket.a" in pico
    assert saves_on(start(copy_uf2(pico))).keys() == {"game.a", "game.b"}
