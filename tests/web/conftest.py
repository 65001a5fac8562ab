import pytest

from pico_hearts.web.chromium import Tab, chromium, serving, store_saves
from pico_hearts.web.site import site_files, write_site


@pytest.fixture(scope="session")
def files():
    return site_files({"sprig": b"an image"})


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def folder(tmp_path, files):
    write_site(folder := tmp_path / "served" / "any" / "path", files)
    return folder


@pytest.fixture
def address(folder):
    with serving(folder.parents[1]) as root:
        yield root + "any/path/"


@pytest.fixture
def visit(browser, address):
    """Opens the page in a new profile. No test may reach another host or throw an error."""
    tabs, asked = [], []

    def open_tab(link="", saves=None, script="", waits=True, **options):
        context = browser.new_context(**options)
        context.on("request", lambda request: asked.append(request.url))
        if saves:
            store_saves(context, saves)
        context.add_init_script(script or ";")
        tabs.append(tab := Tab(context.new_page()))
        (tab.open if waits else tab.page.goto)(address + link)
        return tab

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [
        url for url in asked if not url.removeprefix("blob:").startswith(address.removesuffix("any/path/"))
    ] == []
    assert [tab.errors + [line for line in tab.console if "Traceback" in line] for tab in tabs] == [[]] * len(
        tabs
    )
