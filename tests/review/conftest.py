import json
import shutil

import pytest

from grader.cli.main import main
from grader.review.desk import Desk
from grader.review.upkeep import Upkeep
from tests.classroom.fixtures import grader, read_csv, write_tree
from tests.review.fixtures import ROSTER, UPLOADS, make_course
from tests.review.visitor import Visitor


@pytest.fixture(scope="session")
def graded(tmp_path_factory):
    root = tmp_path_factory.mktemp("review")
    write_tree(root / "download", UPLOADS)
    write_tree(root, {"roster.csv": ROSTER})
    arguments = ["../download", "--roster", "../roster.csv", "-o", "../run", "--jobs", 1]
    grader(make_course(root / "course"), "class", *arguments)
    return root


@pytest.fixture
def root(graded, tmp_path):
    """A copy of the course, the download and the run, for a test to change."""
    root = shutil.copytree(graded, tmp_path / "copy")
    record = root / "run/run.json"
    old, new = (json.dumps(str(path))[1:-1] for path in (graded, root))
    record.write_text(record.read_text().replace(old, new))
    return root


@pytest.fixture
def ta(root, monkeypatch):
    # Exports and regrades rewrite the reports here; test_browser.py has the desk's own rewriting.
    monkeypatch.setattr(Upkeep, "refresh_soon", lambda self: None)
    desk = Desk(root / "run")
    return Visitor(desk, desk.markers.owner())


@pytest.fixture
def exported(root):
    """The scores that `grader export` lets out."""

    def scores(*options):
        path = root / "out.csv"
        path.unlink(missing_ok=True)
        main(["export", str(root / "run"), "--to", "csv", "-o", str(path), *options])
        return {row["id"]: row["score"] for row in read_csv(path)} if path.exists() else {}

    return scores


@pytest.fixture
def regrade(root):
    return lambda: grader(root / "course", "class", "../download", "-o", "../run", "--jobs", 1)
