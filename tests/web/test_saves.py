"""The saves in the browser: reloads, tabs, storage that fails, and zips."""

import io
import zipfile

import pytest

from pico_hearts.saved.zipped import read_zip
from pico_hearts.web.chromium import PAUSE_MS, Tab
from tests.support.device import Device
from tests.support.fake_pico import read_tree
from tests.support.littlefs_flash import LittleFlash
from tests.support.sample_saves import FORMATS, newer
from tests.support.web_page import await_picture, in_mid_trick, picture, stored

ELSEWHERE = "The game is open in another tab"
BLOCKED = """
Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
navigator.locks.request = () => Promise.reject(new DOMException("", "SecurityError"));
"""
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"


def play_a_trick(tab):
    """From the title, to the next turn."""
    tab.press("A")
    tab.wait_for("Your turn")
    tab.page.wait_for_timeout(PAUSE_MS)
    tab.press("A")
    tab.wait_until(lambda: "Trick 2" in tab.screen() and "A Play" in tab.screen())


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, file in files.items():
            archive.writestr(name, file)
    return content.getvalue()


def under(folder, files):
    return {folder + name: file for name, file in files.items()}


def give(tab, content):
    tab.page.set_input_files(
        "#chooser", {"name": "saves.zip", "mimeType": "application/zip", "buffer": content}
    )


def test_a_reload_and_a_closed_tab_resume_in_mid_trick(visit, address):
    tab = visit(saves=in_mid_trick())
    play_a_trick(tab)
    table, context = picture(tab), tab.page.context
    for is_closed in (False, True):
        if is_closed:
            tab.page.close()
            tab = Tab(context.new_page())
        tab.open(address)
        tab.press("A")
        await_picture(tab, table)
    tab.wait_for("On the table: | ")


def test_a_second_tab_is_told_and_takes_over_once_the_first_is_closed(visit, address):
    first = visit(saves=in_mid_trick())
    second = Tab(first.page.context.new_page())
    second.page.goto(address)
    second.wait_until(lambda: ELSEWHERE in second.page.inner_text("#cover"))
    play_a_trick(first)
    assert second.console == []
    first.page.close()
    second.wait_until(lambda: "ready" in second.console)
    second.press("A")
    second.wait_for("Trick 2")


def test_with_no_locks_the_tab_that_has_not_saved_stops(visit, address):
    first = visit(saves=in_mid_trick(), script="delete Navigator.prototype.locks")
    (second := Tab(first.page.context.new_page())).open(address)
    play_a_trick(second)
    first.wait_until(lambda: ELSEWHERE in first.page.inner_text("#cover"))


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_with_no_storage_it_plays_says_so_and_can_export(visit, script):
    tab = visit(script=script)
    tab.play_until(lambda: "your turn" in tab.console)
    assert "cannot save" in tab.page.inner_text("#messages")
    with tab.page.expect_download() as download:
        tab.page.click("#export")
    assert "game.a" in read_zip(download.value.path(), 1 << 16)


def test_an_export_plays_on_in_the_window_and_in_another_browser(visit):
    tab = visit(saves=in_mid_trick())
    play_a_trick(tab)
    with tab.page.expect_download() as download:
        tab.page.click("#export")
    path = download.value.path()
    assert zipfile.ZipFile(path).read("saves/game.a") == stored(tab)["game.a"]
    with Device(flash=LittleFlash(files=read_zip(path, 1 << 16))) as device:
        device.press("A", 2000)
        assert (device.picture() == picture(tab)).all()
    other = visit()
    give(other, path.read_bytes())
    other.wait_until(lambda: other.console.count("ready") == 2)
    other.press("A")
    await_picture(other, picture(tab))


def test_an_old_hosts_backup_as_a_mac_zips_it_is_imported_and_the_saves_before_come_back(visit):
    own, backup = in_mid_trick(), read_tree(FORMATS / "8c33512-host")
    tab = visit(saves=own)
    others = {"__MACOSX/mine/saves/._game.a": b"?", "mine/saves.old1/game.a": b"?", "mine/saves.lock": b""}
    give(tab, zipped(under("mine/saves/", backup) | others))
    tab.wait_until(lambda: tab.console.count("ready") == 2)
    tab.wait_for("New game")
    assert stored(tab) == backup
    tab.page.click("#undo-import")
    tab.wait_until(lambda: tab.console.count("ready") == 3)
    assert stored(tab) == own


def test_a_bad_import_changes_nothing_and_says_why(visit):
    own = in_mid_trick()
    tab, good = visit(saves=own), under("saves/", own)
    for content, words in (
        (b"not a zip", "cannot be read as a zip"),
        (zipped(good)[:-30], "cannot be read as a zip"),
        (zipped({"notes.txt": b"hello"}), "holds no saves"),
        (zipped(good | under("other/saves/", own)), "more than one folder"),
        (zipped(good | {"saves/records.a": b"?"}), "damaged, with no good copy: records.a"),
        (zipped(good | newer("game")), "from a newer release"),
        (zipped(good | {"saves/history.a": bytes(1 << 26)}), "too much"),
        (bytes(1 << 21), "over 1 MB"),
    ):
        tab.page.evaluate("document.getElementById('import-news').textContent = ''")
        give(tab, content)
        tab.wait_until(lambda: tab.page.inner_text("#import-news"))
        assert words in tab.page.inner_text("#import-news")
    assert (stored(tab), tab.console) == (own, ["ready"])
    tab.page.evaluate("scrollTo(0, 0); document.activeElement.blur()")
    play_a_trick(tab)


def test_a_second_import_asks_before_the_players_own_saves_are_dropped(visit):
    own, other = in_mid_trick(), read_tree(FORMATS / "1")
    tab, asked = visit(saves=own), []
    tab.page.on("dialog", lambda dialog: asked.append(dialog.message) or dialog.dismiss())
    give(tab, zipped(other))
    tab.wait_until(lambda: tab.console.count("ready") == 2)
    give(tab, zipped(other))
    tab.wait_until(lambda: asked)
    tab.page.click("#undo-import")
    tab.wait_until(lambda: tab.console.count("ready") == 3)
    assert stored(tab) == own


def test_a_second_tab_exports_the_firsts_saves(visit, address):
    first = visit(saves=(own := in_mid_trick()))
    (second := first.page.context.new_page()).goto(address)
    with second.expect_download() as download:
        second.click("#export")
    assert read_zip(download.value.path(), 1 << 16) == own


def test_saves_of_a_newer_release_are_left_alone_and_unreadable_storage_is_set_aside(visit):
    later = {name.removeprefix("saves/"): file for name, file in newer("challenges").items()}
    tab = visit(saves=later)
    tab.wait_for("Newer saves")
    tab.play_until(lambda: "your turn" in tab.console)
    assert stored(tab) == later
    tab = visit(script="localStorage['pico-hearts saves'] ??= '{torn'")
    tab.play_until(lambda: "your turn" in tab.console)
    assert ("game.a" in stored(tab), tab.page.evaluate("localStorage['pico-hearts saves damaged']")) == (
        True,
        "{torn",
    )
