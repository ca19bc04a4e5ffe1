"""`grader play`: its games, its server and its page."""

import http.client
import json
import re
import shutil
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.packaging.handout import handout_files
from grader.play.session import Session
from grader.submission.model import Submission, reference_submission
from tests.play.conftest import PATIENCE
from tests.support import ROOT, grader, write_files
from worlds.landscapes import fen, woodland
from worlds.maze import Maze
from worlds.routes import RouteProblem


@contextmanager
def sitting(name, seconds=PATIENCE, **edits):
    """With the reference's code, and these lines added to its modules."""
    project = load_project(load_course(ROOT), name)
    project = project._replace(limits=project.limits._replace(seconds=seconds))
    files = dict(reference_submission(project).files)
    for module, lines in edits.items():
        files[f"{module}.py"] = files.get(f"{module}.py", b"") + lines.encode()
    with Judge(project) as judge, closing(Session(judge, lambda: Submission(files), 4)) as session:
        yield session


def marks(view, kind):
    return [mark for mark in view["picture"]["marks"] if mark["type"] == kind]


def forager(view):
    return next(mark["cell"] for mark in marks(view, "Actor") if mark["id"] == "forager")


def to_the_end(session):
    for _ in range(2100):
        view = session.step("", True)
        assert not view["fault"]
        if view["is_over"]:
            return marks(view, "Banner")[0]["text"]
    pytest.fail("the game never ended")


@pytest.mark.parametrize("seed", range(10))
def test_every_cell_of_a_made_maze_can_be_reached(seed):
    wood = Maze(woodland(19, 11, seed, chasers=2, food=0.25))
    assert len(wood.chasers) == 2 and wood.food and wood.power_ups
    assert min(len(wood.moves(cell)) for cell in wood.cells) == 2
    for maze in (wood, RouteProblem.from_layout(fen(21, 11, seed)).maze):
        reached = [maze.start]
        for cell in reached:
            reached += [to for _, to in maze.moves(cell) if to not in reached]
        assert sorted(reached) == list(maze.cells)


def test_a_running_forager_keeps_its_heading_and_turns_when_it_can():
    with sitting("multiagent") as session:
        views = [session.step(key, False) for key in ("ArrowLeft", "ArrowUp", "", "")]
        assert list(map(forager, views)) == [[8, 1], [7, 1], [7, 2], [7, 3]]
        session.begin({"Pace": "step by step"})
        views = [session.step(key, False) for key in ("ArrowLeft", "ArrowUp", "", "q")]
        assert list(map(forager, views)) == [[8, 1]] * 4


def test_every_agent_on_the_menus_plays():
    for name in ("multiagent", "search"):
        entry = "from worlds.house import Rambler as Forager, Hunters as Chasers"
        with sitting(name, entry=entry) as session:
            options = {menu: values for menu, values, _ in session.begin({})["options"]}
            for agent in options["Agent"]:
                wanted = {"Agent": agent, "Chasers": "your entry", "Maze": "bog"}
                before = session.begin(wanted)["status"]
                view = session.step("", True)
                assert view["fault"] == "" and view["status"] != before


@pytest.mark.slow
def test_the_references_finish_their_games():
    with sitting("search") as session:
        costs = []
        for agent in ("A* (q4)", "uniform-cost (q3)", "depth-first (q1)"):
            session.begin({"Agent": agent, "Maze": "bog"})
            costs.append(int(to_the_end(session).removeprefix("Arrived at a cost of ")))
        assert costs[0] == costs[1] <= costs[2]
    with sitting("tracking") as session:
        assert to_the_end(session).startswith("All caught on turn")


def test_the_values_drawn_are_the_students_own():
    doubled = "\nQLearner.q_value = lambda self, s, a: 2 * self.q.get((s, a), 0.0)"
    for lines, value in ("", 5), (doubled, 10):
        with sitting("reinforcement", qlearning=lines) as session:
            session.begin({"Wind": "calm"})
            for key in ["ArrowUp"] * 3 + ["ArrowRight"] * 5:
                view = session.step(key, False)
            assert [[4, 3], value] in marks(view, "Heat")[0]["values"]
            assert view["status"].startswith("Episode 2") and forager(view) == [0, 0]


def test_a_hunt_needs_no_filter_and_shows_no_chaser():
    with sitting("tracking", filtering="\n1 / 0") as session:
        view = session.step("ArrowLeft", False)
        assert not view["fault"] and len(marks(view, "Actor")) == 1 and marks(view, "Markers")
        assert "ZeroDivisionError" in session.step("b", False)["fault"]
        assert session.step(" ", False)["status"].startswith("Turn 2")
    with sitting("tracking", filtering="\ndef forward(*given): pass") as session:
        assert "forward() should return" in [session.step(k, False) for k in " b"][-1]["fault"]
    with sitting("tracking") as session:
        view = [session.step(key, False) for key in ("ArrowLeft", " ", "b")][-1]
        assert sum(p for _, p in marks(view, "Heat")[0]["values"]) == pytest.approx(2, abs=1e-4)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("print('so far'); return [][0]", ["IndexError", 'File "reflex.py"', "so far"]),
        ("return 'up'", ["chose 'up'"]),
        ("return None", ["chose None"]),
        ("import os; os._exit(3)", ["exit status 3"]),
        ("\n    while True: pass", ["s of CPU that it had", "in choose_action"]),
    ],
)
def test_a_fault_is_shown_and_the_person_plays_on(body, words):
    seconds = 0.5 if "while" in body else PATIENCE
    with sitting("multiagent", seconds, reflex=f"\ndef choose_action(state): {body}") as session:
        view = session.step("", True)
        found = [word in view["fault"] + view["prints"] for word in words]
        assert view["has_failed"] and all(found)
        assert forager(session.step("ArrowLeft", False)) == [8, 1]


def post(url, path, request):
    address = urlsplit(url)
    with closing(http.client.HTTPConnection(address.netloc, timeout=PATIENCE)) as link:
        token = address.query.removeprefix("token=")
        link.request("POST", path, json.dumps(request), {"X-Token": token})
        return json.load(link.getresponse())


@pytest.mark.slow
@pytest.mark.parametrize("name", ["search", "reinforcement", "tracking"])
def test_a_handout_has_all_that_its_game_needs(name, tmp_path, serving):
    write_files(tmp_path, handout_files(load_project(load_course(ROOT), name)))
    with serving(tmp_path) as url:
        for _ in range(2):  # the first turn of some needs no stub
            view = post(url, "/step", {"key": "", "agent": True})
        assert view["fault"].startswith("Write ")


def test_the_manuals_game_runs_in_a_course_of_ones_own(course, serving):
    game, seat = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs/play.md").read_text("utf-8"))
    imports = "from grader.api import conform\nfrom grader.api.pictures import Bars, Plot\n"
    imports += "from grader.api.play import Game\nfrom worlds.counting import CounterSeat\n"
    files = {"test_cases/sums/play.py": imports + game, "worlds/counting.py": seat}
    files["reference/sums/counting.py"] = "def choose(total): return 9"
    write_files(course, files)
    with serving(course, "--reference", launcher=ROOT / "grader.py") as url:
        assert post(url, "/step", {"key": "ArrowUp", "agent": False})["status"] == "Total 1"
        assert post(url, "/step", {"key": "", "agent": True})["is_over"]


def test_a_project_without_a_game_names_those_with_one():
    done = grader("play", "-p", "csp")
    assert done.returncode == 2 and "multiagent, reinforcement, search, tracking" in done.stderr


def test_only_the_games_own_page_is_served(handout, serving):
    with serving(handout) as url:
        address = urlsplit(url)
        token = address.query.removeprefix("token=")

        def status(path, body=None, **headers):
            with closing(http.client.HTTPConnection(address.netloc, timeout=PATIENCE)) as link:
                headers = {name.replace("_", "-"): value for name, value in headers.items()}
                link.request("POST" if body else "GET", path, body, headers)
                return link.getresponse().status

        step = json.dumps({"key": "ArrowLeft", "agent": False})
        assert status(f"/?token={token}") == status("/step", step, X_Token=token) == 200
        assert status("/") == status("/?token=%C3%A9") == status("/step", step) == 403
        assert status(f"/?token={token}", Host="other.invalid") == 403
        for origin in ("http://other.invalid", "null"):
            assert status("/step", step, X_Token=token, Origin=origin) == 403
        assert status(f"/reflex.py?token={token}") == 404
        for body in ("[", '{"key": 1}', "[" * 3000, "0" * 5000):
            assert status("/step", body, X_Token=token) == 400


@pytest.mark.slow
def test_the_keys_go_to_the_agent_and_back_and_mended_code_is_read(handout, serving):
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on the PATH")
    api, errors = pytest.importorskip("playwright.sync_api"), []
    with serving(handout) as url, api.sync_playwright() as playwright:
        patience = 1000 * PATIENCE
        tab = playwright.chromium.launch(executable_path=path, timeout=patience).new_page()
        tab.set_default_timeout(patience)
        tab.on("pageerror", lambda error: errors.append(error))
        tab.on("console", lambda message: errors.append(message.text))
        tab.goto(url)

        def sees(selector, text):
            api.expect(tab.locator(selector)).to_contain_text(text, timeout=patience)

        sees(".status", "Move 0")
        tab.keyboard.press("a")
        sees(".fault", "Write choose_action()")
        sees(".status", "You have the keys")
        tab.keyboard.press("ArrowLeft")
        sees(".status", "Move 2")
        assert tab.get_attribute("[data-actor=forager]", "data-facing") == "west"
        pacing = "def choose_action(state): return 'west' if state.forager[0] == 9 else 'east'"
        write_files(handout, {"reflex.py": pacing})
        tab.keyboard.press("n")
        sees(".status", "Move 0")
        tab.keyboard.press("a")
        sees(".status", re.compile("Move [1-9]"))
        # Not by the status line, which tells of the game's end if this test is held up.
        assert tab.get_attribute("[data-key=a]", "aria-pressed") == "true"
        tab.keyboard.press("ArrowDown")
        assert tab.get_attribute("[data-key=a]", "aria-pressed") == "false"
        assert tab.inner_text(".fault") == ""
    assert errors == []
