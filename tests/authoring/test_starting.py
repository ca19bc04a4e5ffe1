import json

import jsonschema
import pytest
import yaml

from tests.support import ROOT, grader, snapshot, succeed, write_files


@pytest.mark.slow
def test_a_new_project_passes_verify(course):
    succeed("new", "warmup", cwd=course)
    assert "warmup: verified." in succeed("verify", "-p", "warmup", cwd=course).stdout
    before = snapshot(course)
    assert "exists already" in grader("new", "warmup", cwd=course).stderr
    assert "such as week_1" in grader("new", "Week 1", cwd=course).stderr
    assert snapshot(course) == before


@pytest.mark.slow
def test_a_course_of_ones_own_has_the_same_public_cases_and_other_hidden_ones(tmp_path):
    succeed("init", "mine", "-p", "search", cwd=tmp_path)
    ours, theirs = (snapshot(root / "test_cases/search") for root in (ROOT, tmp_path / "mine"))
    assert ours.keys() == theirs.keys()
    assert all((ours[name] == theirs[name]) != ("hidden/" in name) for name in ours)
    seed = (tmp_path / "mine/reference/search/staff/hidden_seed").read_text().strip()
    assert len(bytes.fromhex(seed)) == 16
    succeed("--reference", cwd=tmp_path / "mine")


def test_init_leaves_a_full_folder_alone(course):
    assert "is not empty" in grader("init", course).stderr


def test_editors_get_schemas_that_tell_good_cases_from_bad(course):
    write_files(course, {".vscode/settings.json": '{"editor.tabSize": 2}'})
    succeed("schemas", cwd=course)
    settings = json.loads((course / ".vscode/settings.json").read_bytes())
    assert settings["editor.tabSize"] == 2
    checked = 0
    for schema, patterns in settings["yaml.schemas"].items():
        validator = jsonschema.Draft202012Validator(json.loads((course / schema).read_bytes()))
        for path in (path for pattern in patterns for path in course.rglob(pattern)):
            validator.validate(data := yaml.safe_load(path.read_bytes()))
            assert "input" not in data or not validator.is_valid({**data, "input": {"arg": []}})
            checked += 1
    assert checked == len(list(course.rglob("*.yaml")))
