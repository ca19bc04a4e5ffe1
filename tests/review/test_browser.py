"""The real command, and Chromium."""

import shutil
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.classroom.fixtures import scores, start

pytestmark = pytest.mark.slow
PATIENCE = 240  # seconds, which only a fault uses up, however busy the machine


def kill(server):
    """With its rewriting of the reports, which would otherwise lock the next desk out."""
    if server.poll() is None:
        process = psutil.Process(server.pid)
        process.suspend()
        jobs = process.children()
        server.kill()
        for job in jobs:
            with suppress(psutil.NoSuchProcess):
                job.kill()


@contextmanager
def served(root):
    with start(root, "review", "run", "--port", 0, "--no-browser") as server:
        try:
            yield (
                server,
                next(line for line in server.stdout if "http://127.0.0.1:" in line).strip(),
            )
        finally:
            kill(server)


@pytest.fixture
def page():
    api = pytest.importorskip("playwright.sync_api")
    with api.sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), timeout=1000 * PATIENCE
            )
        except api.Error:
            pytest.skip("Chromium is not installed")
        page = browser.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        yield page
        browser.close()


def press(page, key):
    page.wait_for_load_state()
    with page.expect_navigation():
        page.keyboard.press(key)
    page.wait_for_load_state()


def follow(page, selector):
    with page.expect_navigation():  # until the page's script has run
        page.click(selector)


def test_a_session_of_marking_by_keyboard_outlasts_a_killed_server(root, page):
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    with served(root) as (_, link):
        page.goto(f"{link}mark/q2")
        first = page.inner_text("#who")
        page.keyboard.press("Enter")
        assert "Nothing is ticked" in page.text_content("#toast")
        page.keyboard.type("12")
        assert page.inner_text("#total") == "4"
        page.keyboard.type("cGood 1")
        press(page, "Control+Enter")
        assert page.inner_text("#left") == "7 left of 8"
        press(page, "u")
        assert (page.inner_text("#who"), page.inner_text("#left")) == (first, "8 left of 8")
        for _ in range(8):  # among them every hostile file that can be an answer
            page.keyboard.press("1")
            press(page, "Enter")
        assert "all marked" in page.inner_text("main")
    with served(root) as (server, again):
        assert again.split("/")[3] == link.split("/")[3]
        page.set_viewport_size({"width": 390, "height": 800})
        page.goto(again)
        follow(page, "text=Gus <b>Lind</b>")
        page.click("button[data-line='11']")
        page.keyboard.type("What is count?")
        press(page, "Control+Enter")
        page.select_option("[name=question]", "q1")
        page.select_option("[name=how]", "score")
        page.fill("[name=reason]", "Tidy")
        page.fill("[name=points]", "3")
        press(page, "Enter")
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        for name in ("notes.ipynb", "page.html", "plot.svg"):
            follow(page, f"li >> text={name}")
            assert page.title().startswith(name)
        server.terminate()
        assert server.wait(PATIENCE) == 0
    assert scores(root / "run")["gus"] == "7"
    assert "What is count?" in (root / "run/feedback/gus.html").read_text(encoding="utf-8")
    assert not errors and not [url for url in requests if url.endswith(("/ran", "/far.png"))]
