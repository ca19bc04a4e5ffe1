"""What users made with commit b6b0d38 still works. make.py made v1.tar.xz."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest

from grader.judge.result import Result
from tests.support import PROJECTS, graded, scores, succeed

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    root = tmp_path_factory.mktemp("v1")
    with tarfile.open(Path(__file__).with_name("v1.tar.xz")) as archive:
        archive.extractall(root, filter="data")
    record = root / "run/run.json"
    record.write_text(record.read_text().replace('"COURSE"', json.dumps(str(root / "course"))))
    return root


@pytest.mark.parametrize("project", PROJECTS)
def test_its_reference_gets_full_marks(stored, project):
    succeed("-p", project, "--reference", cwd=stored / "course")


def test_its_course_verifies_and_generates_the_same_cases(stored):
    arguments = ["-p", "decisions", "-q", "q1", "q7"]
    succeed("verify", *arguments, "--seeds", 1, cwd=stored / "course")
    changes = succeed("generate", *arguments, cwd=stored / "course").stdout.splitlines()
    assert changes == ["changed test_cases/decisions/diagnoses.json", "decisions: 1 changed."]


def test_a_run_exports_and_regrades_to_the_same_scores(stored, tmp_path):
    run = shutil.copytree(stored / "run", tmp_path / "run")
    export = ["export", run, "--to", "csv", "-o", tmp_path / "export.csv"]
    succeed(*export)
    assert (tmp_path / "export.csv").read_bytes() == (stored / "export.csv").read_bytes()
    regrade = succeed(
        "class", stored / "download", "-p", "search", "-o", run, cwd=stored / "course"
    )
    assert "No score moved" in regrade.stdout and "older handout" not in regrade.stdout
    assert "edited" not in regrade.stdout
    succeed(*export)
    assert (tmp_path / "export.csv").read_bytes() == (stored / "export.csv").read_bytes()


def test_a_handout_updates_and_scores_as_its_result_did(stored, tmp_path):
    before = json.loads((stored / "result.json").read_bytes())
    assert 0 < Result.from_data(before).score < before["max_score"]
    handout = shutil.copytree(stored / "search", tmp_path / "search")
    succeed("handout", "-p", "search", "-o", tmp_path / "new.zip")
    succeed("update", tmp_path / "new.zip", cwd=handout, launcher="grader.py")
    assert scores(graded(cwd=handout, launcher="grader.py")[1]) == scores(before)
    packed = graded("-p", "search", "--submission", stored / "download/ana.zip")[1]
    assert scores(packed) == scores(before)
