"""Links, working offline, new releases, and failures to start."""

import json
from datetime import UTC, datetime

import pytest

from pico_hearts.errors import UserError
from pico_hearts.playing.daily import challenge_of
from pico_hearts.web import site
from tests.support.device import Device
from tests.support.five_minutes import finish_challenge, start_challenge
from tests.support.web_page import in_mid_trick, stored


def await_caches(tab, files):
    """Until this release alone is kept, and is in charge."""
    release = next(path for path in files if path.endswith("game.zip")).partition("/")[0]
    script = "caches.keys().then((names) => navigator.serviceWorker.controller ? names : [])"
    tab.wait_until(lambda: [name.split()[-1] for name in tab.page.evaluate(script)] == [release])


def test_after_one_visit_it_plays_with_no_server_and_can_be_installed(visit, folder, files, address):
    tab = visit(saves=in_mid_trick())
    await_caches(tab, files)
    session = tab.page.context.new_cdp_session(tab.page)
    assert session.send("Page.getAppManifest")["errors"] == []
    assert {icon["src"] for icon in json.loads(files["manifest.json"])["icons"]} < files.keys()
    folder.rename(folder.with_name("gone"))
    tab.page.context.set_offline(True)
    tab.open(address + "?challenge=5")
    tab.wait_for("Challenge 5")
    tab.open(address + "index.html")
    tab.press("A")
    tab.wait_for("Your turn")


def test_a_new_release_replaces_the_cached_one_whole_and_keeps_the_saves(visit, folder, files, address):
    tab = visit(saves=in_mid_trick())
    await_caches(tab, files)
    site.write_site(folder, later := site.site_files({"picosystem": b"another image"}))
    tab.open(address)
    await_caches(tab, later)
    tab.page.context.set_offline(True)
    tab.open(address)
    assert tab.page.locator("a[download]").all_inner_texts() == ["picosystem"]
    tab.wait_for("Continue")
    assert {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")} == later.keys()


def test_a_folder_with_other_files_is_refused(tmp_path, files):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(UserError, match="not a page of Pico Hearts"):
        site.write_site(tmp_path, files)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_daily_challenge_is_the_pcs(visit):
    days = {datetime.now(UTC).date()}
    tab = visit(timezone_id="Pacific/Kiritimati")
    tab.press("RIGHT RIGHT")
    tab.wait_for("Daily challenge")
    days.add(datetime.now(UTC).date())
    assert any(f"Daily challenge {challenge_of(day)} " in tab.screen() for day in days)


@pytest.mark.parametrize(
    ("link", "offer"), [("?challenge=12", "Challenge 12"), ("?deal=fqcz2o", "FQCZ20 Four hands")]
)
def test_a_link_opens_its_game_beside_the_one_under_way(visit, address, link, offer):
    saves = in_mid_trick(rated=True)
    tab = visit(link, saves)
    tab.wait_for(offer)
    tab.play_until(lambda: "your turn" in tab.console)
    assert (stored(tab)["game.a"], stored(tab).get("game.b")) == (saves["game.a"], saves.get("game.b"))
    assert tab.page.url == address


@pytest.mark.parametrize(
    "link", ["?challenge=0", "?challenge=" + "9" * 3000, "?deal=<img src=x>", "?deal=%F0%9F%82%A1%00"]
)
def test_a_link_that_names_nothing_says_so_and_opens_the_title(visit, link):
    tab = visit(link)
    tab.wait_for("Learn to play")
    assert "The link's" in tab.page.inner_text("#messages")
    assert tab.page.locator("img").count() == 0


def test_a_challenges_result_is_copied_with_its_link(visit, address):
    with Device() as device:
        start_challenge(device, 7)
        finish_challenge(device)
        line, saves = next(text for text in device.texts() if text.startswith("#7")), device.flash.saves()
    tab = visit(saves=saves, permissions=["clipboard-read", "clipboard-write"])
    tab.page.click("#copy")
    tab.wait_until(lambda: "Copied" in tab.page.inner_text("#messages"))
    assert tab.page.evaluate("navigator.clipboard.readText()") == f"Pico Hearts {line} {address}?challenge=7"


@pytest.mark.parametrize("missing", ["page.js", "worker.js", "micropython.wasm", "game.zip"])
def test_a_failure_to_start_shows_a_message(visit, folder, missing):
    next(folder.glob(f"*/{missing}")).unlink()
    tab = visit(waits=False)
    tab.wait_until(lambda: "The game cannot run" in tab.page.inner_text("#cover"))
    assert "ready" not in tab.console
