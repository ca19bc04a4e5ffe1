"""A browser, for the tests that draw."""

import shutil

import pytest

PATIENCE = 300_000  # milliseconds; only a test that fails waits this long


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("chromium is not on the PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, timeout=PATIENCE)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page from a file. The test fails if it logs an error or requests anything else."""
    complaints = []
    path = tmp_path / "page.html"
    tab = browser.new_page(offline=True)
    tab.set_default_timeout(PATIENCE)
    tab.on("console", lambda message: complaints.append(message.text))
    tab.on("pageerror", lambda error: complaints.append(str(error)))
    tab.on("request", lambda sent: sent.url == path.as_uri() or complaints.append(sent.url))

    def open_page(text, **media):
        path.write_text(text, encoding="utf-8")
        tab.emulate_media(**media)
        tab.goto(path.as_uri())
        return tab

    yield open_page
    tab.close()
    assert complaints == []
