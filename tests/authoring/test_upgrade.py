"""`grader upgrade` brings the release's changes, and keeps the instructor's."""

import json
import shutil
import tarfile

import pytest
import yaml

from grader.authoring.upgrade import install
from grader.authoring.upgrade.merging import merged_file
from grader.authoring.upgrade.origin import RECORD, copied_files, mark, record_text
from grader.authoring.upgrade.plan import plan_upgrade
from grader.course.loading import load_course
from grader.errors import UserError
from tests.support import ROOT, edit, grader, small_course, snapshot, succeed, write_files

OWN_MISTAKES = """\
- name: ours_gives_up
  question: q1
  hint: Our own hint.
  in: depth_first_search
  replace: "while frontier:"
  with: "while False:"
- name: ours_no_longer_fits
  question: q1
  hint: Another.
  replace: a text that the reference lacks
  with: pass
"""


def released(folder):
    """The first release's course with only `search`, and a run of it."""

    def is_wanted(name):
        parts = name.split("/")
        return parts[2:3] not in (["reference"], ["test_cases"], ["student_template"]) or (
            parts[3:4] == ["search"]
        )

    with tarfile.open(ROOT / "tests/released/v1.tar.xz") as archive:
        archive.extractall(folder, (m for m in archive if is_wanted(m.name)), filter="data")
    edit(folder / "run/run.json", '"COURSE"', json.dumps(str(folder / "course")))
    return folder / "course"


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


@pytest.mark.slow
def test_a_course_of_the_first_release_keeps_all_that_is_its_own(tmp_path):
    course = released(tmp_path)
    cases, reference = course / "test_cases/search", course / "reference/search"
    edit(cases / "project.yaml", "points: 4", "points: 7")
    edit(cases / "project.yaml", "  q6:\n", "  q6:\n    enabled: false\n")
    append(reference / "README.md", "\nOffice hours are on Mondays.\n")
    append(reference / "staff/mistakes.yaml", OWN_MISTAKES)
    append(cases / "drivers.py", "# Ours.\n")
    write_files(cases, {"q1/hidden/ours.yaml": "world: {start: S, goals: [G], edges: [[S, G]]}\n"})
    own = small_course(tmp_path / "own")
    for part in ("reference", "test_cases", "student_template"):
        shutil.copytree(own / part / "sums", course / part / "sums")
    before, run = snapshot(course), snapshot(tmp_path / "run")

    shown = succeed("upgrade", "--diff", cwd=course).stdout
    assert "collides test_cases/search/drivers.py" in shown and "-# Ours." in shown
    assert snapshot(course) == before

    done = grader("upgrade", "--yes", "--jobs", 1, cwd=course)
    assert done.returncode == 1 and "ours_no_longer_fits is moved" in done.stdout, done.stderr
    after = snapshot(course)
    questions = yaml.safe_load(after["test_cases/search/project.yaml"])["questions"]
    assert questions["q8"]["points"] == 7 and questions["q6"]["enabled"] is False
    assert b"Office hours" in after["student_template/search/README.md"]
    assert b"Our own hint" in after["test_cases/search/diagnoses.json"]
    assert b"expected" in after["test_cases/search/q1/hidden/ours.yaml"]
    assert after["test_cases/search/drivers.py.yours"].endswith(b"# Ours.\n")
    for name, content in before.items():
        if "/sums/" in name or name.endswith("hidden_seed"):
            assert after[name] == content
        if not name.startswith(".vscode"):
            assert content in (after.get(name), after.get(f".upgrade/backup-1/{name}"))
    for name, content in copied_files(ROOT, ["search"]).items():
        assert not name.endswith(".py") or after[name] == content
    seed = before["reference/search/staff/hidden_seed"].decode().strip()
    redrawn = succeed("generate", "-p", "search", "--renew-hidden", seed, "--jobs", 1, cwd=course)
    assert "nothing changed" in redrawn.stdout

    succeed("verify", "-p", "search", "-q", "q1", "--seeds", 1, "--jobs", 1, cwd=course)
    assert "up to date" in succeed("upgrade", cwd=course).stdout
    assert snapshot(tmp_path / "run") == run
    export = ["export", tmp_path / "run", "--to", "csv", "-o", tmp_path / "now.csv"]
    assert "--as-graded" in grader(*export).stderr
    succeed(*export, "--as-graded")
    assert (tmp_path / "now.csv").read_bytes() == (tmp_path / "export.csv").read_bytes()


@pytest.fixture
def outdated(tmp_path):
    """A course with a record, from a release whose files differ from today's in a known way."""
    files = copied_files(ROOT, ["search"])
    files["worlds/gone.py"] = files["worlds/needed.py"] = b"SIZE = 1\n"
    files["worlds/maze.py"] += b"# Older.\n"
    case = next(name for name in files if name.startswith("test_cases/search/q1/"))
    del files[case]
    own = {case: b"about: Ours.\n", "test_cases/search/ours.py": b"from worlds import needed\n"}
    settings = {"course.yaml": b"format: 1\ntitle: Ours\n", RECORD: record_text(files).encode()}
    return write_files(tmp_path, files | own | settings), case


def test_own_cases_and_imports_survive(outdated):
    course, case = outdated
    plan = plan_upgrade(load_course(course))
    assert {change.path.as_posix(): change.verb for change in plan.changes} == {
        case: "collides",
        "worlds/gone.py": "removed",
        "worlds/needed.py": "kept",
        "worlds/maze.py": "updated",
    }
    assert plan.after[case.replace(".yaml", "_yours.yaml")] == b"about: Ours.\n"


def test_an_upgrade_can_be_interrupted_at_every_write(outdated, monkeypatch):
    course, _ = outdated
    before, plan, write = (
        snapshot(course),
        plan_upgrade(load_course(course)),
        install.write_atomically,
    )
    install.stage(plan)
    assert before.items() <= snapshot(course).items()

    def write_and_stop(path, content):
        is_news = not path.exists() or mark(path.read_bytes()) != mark(content)
        write(path, content)
        if is_news:
            raise KeyboardInterrupt

    stops = 0
    monkeypatch.setattr(
        install,
        "write_atomically",
        lambda path, text: write_and_stop(path, text.encode() if isinstance(text, str) else text),
    )
    while install.is_unfinished(course):
        try:
            install.finish(course)
        except KeyboardInterrupt:
            stops += 1
    after = snapshot(course)
    assert stops > 5 and plan.after.items() <= after.items() and "worlds/gone.py" not in after
    assert all(c in (after.get(n), after.get(f".upgrade/backup-1/{n}")) for n, c in before.items())
    assert plan_upgrade(load_course(course)).changes == []


@pytest.mark.slow
def test_a_fault_or_an_edit_meanwhile_changes_nothing(outdated):
    course, _ = outdated
    before = snapshot(course)
    done = grader("upgrade", "--yes", "--jobs", 1, cwd=course)  # our case has no world
    assert done.returncode == 2 and "Nothing was changed" in done.stderr
    assert done.stderr.startswith("test_cases") and snapshot(course) == before
    plan = plan_upgrade(load_course(course))
    append(course / "worlds/maze.py", "# Just now.\n")
    with pytest.raises(UserError, match="changed meanwhile"):
        install.stage(plan)


@pytest.mark.parametrize(
    "record, message", [("{", "is damaged"), ('{"format": 1, "version": "99.0"}', "99.0")]
)
def test_a_record_that_cannot_be_used_is_named(outdated, record, message):
    write_files(outdated[0], {RECORD: record})
    with pytest.raises(UserError, match=message):
        plan_upgrade(load_course(outdated[0]))


def test_a_newer_releases_interrupted_upgrade_is_left_to_it(tmp_path):
    write_files(tmp_path, {".upgrade/unfinished.json": '{"format": 2}'})
    with pytest.raises(UserError, match="newer Gradewright"):
        install.finish(tmp_path)


def test_an_own_project_with_a_bundled_name_is_left_alone(tmp_path):
    course = small_course(tmp_path)
    for part in ("reference", "test_cases"):
        (course / part / "sums").rename(course / part / "search")
    with pytest.raises(UserError, match="nothing to upgrade"):
        plan_upgrade(load_course(course))


@pytest.mark.slow
def test_a_new_course_is_up_to_date_by_its_own_record(tmp_path):
    succeed("init", tmp_path, "-p", "search", "--jobs", 1)
    assert json.loads((tmp_path / RECORD).read_bytes())["format"] == 1
    assert "up to date" in succeed("upgrade", cwd=tmp_path).stdout


@pytest.mark.parametrize(
    "name, old, yours, new, merged, collides",
    [
        (
            "a.yaml",
            "q: {a: 1, b: 1}\n",
            "q: {a: 2, b: 1}\n",
            "q: {a: 1, b: 3}\n",
            "q:\n  a: 2\n  b: 3\n",
            False,
        ),
        (
            "a.yaml",
            "points: 1\n",
            "points: 2  # ours\n",
            "points: 3\n",
            "points: 2  # ours\n",
            True,
        ),
        (
            "a.yaml",
            "a: 1\nkinds: {b: B}\n",
            "a: 1\nkinds: {b: B, c: C}\n",
            "a: 1\n",
            "a: 1\nkinds:\n  c: C\n",
            False,
        ),
        (
            "a.yaml",
            "- name: a\n",
            "- name: a\n- name: c  # ours\n",
            "- name: a\n- name: b\n",
            "- name: a\n- name: b\n- name: c  # ours\n",
            False,
        ),
        ("a.md", "a\n\nb\n", "A\n\nb\n", "x\n\nB\n", "A\n\nB\n", True),
        ("a.py", "a = 1\n", "a = 2\n", "a = 3\n", None, True),
    ],
)
def test_both_sides_changes_are_merged(name, old, yours, new, merged, collides):
    assert merged_file(name, old, yours, new) == (merged, collides)
