"""The autograder zip, unpacked into Gradescope's layout and run by its own scripts."""

import json
import os
import shutil
import stat
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from benchmarks.gradescope import borrow_this_python, peak_mb, unpack
from tests.confinement import machines
from tests.support import ROOT, grader, small_course, succeed, write_files

pytestmark = machines.needs_linux
RIGHT = {
    "totals.py": "def total(numbers): return sum(numbers)",
    "words.py": "def longest_length(words): return max(map(len, words), default=0)",
}


def build(course, root, *options):
    succeed("gradescope", *options, "-o", root / "autograder.zip", cwd=course)
    unpack((root / "autograder.zip").read_bytes(), root)
    return root


@pytest.fixture
def root(course, tmp_path):
    hidden = {
        "input": {"function": "totals.total", "args": [[987654]]},
        "expected": {"returns": 987654},
    }
    write_files(course, {"test_cases/sums/q1/hidden/marked.yaml": json.dumps(hidden)})
    with open(course / "test_cases/sums/project.yaml", "a", encoding="utf-8") as settings:
        settings.write("limits: {seconds: 100, question_seconds: 200}\n")
    root = build(course, tmp_path / "autograder")
    borrow_this_python(root)
    return root


def start(root, files, prefix=()):
    shutil.rmtree(root / "submission", ignore_errors=True)
    shutil.rmtree(root / "results", ignore_errors=True)
    (root / "submission").mkdir()
    write_files(root / "submission", files)
    return psutil.Popen([*prefix, root / "run_autograder"], cwd=root)


def finish(root, process):
    """Return results.json, having checked it against Gradescope's specification."""
    assert process.wait(300) == 0
    results = json.loads((root / "results/results.json").read_bytes())
    assert type(results["score"]) in (int, float) and results["stdout_visibility"] == "hidden"
    assert results["score"] == sum(test.get("score", 0) for test in results["tests"])
    for test in results["tests"]:
        assert test["status"] in ("passed", "failed")
        assert test["visibility"] == ("after_published" if "score" in test else "visible")
    return results


def run(root, files, prefix=()):
    return finish(root, start(root, files, prefix))


def seen_at_once(results):
    # Gradescope shows the total unless some test is withheld.
    assert any(test["visibility"] == "after_published" for test in results["tests"])
    return results["output"], [t for t in results["tests"] if t["visibility"] == "visible"]


@pytest.mark.slow
@pytest.mark.skipif(not find_spec("ensurepip"), reason="setup.sh would install a system package")
def test_setup_installs_all_that_grading_needs_at_each_level(tmp_path):
    root = build(ROOT, tmp_path, "-p", "search")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["bash", root / "source/setup.sh"], env={**os.environ, "PATH": path}, check=True)
    assert stat.S_IMODE((root / "source").stat().st_mode) == 0o700
    files = {"work/search.py": (ROOT / "reference/search/search.py").read_bytes()}
    levels = {"landlock+seccomp": []} | (
        {"seccomp+uid": machines.NO_LANDLOCK} if machines.IS_ROOT else {}
    )
    for level, prefix in levels.items():
        results = run(root, files, prefix)
        assert results["extra_data"] == {"format": 1, "needs_attention": [], "confinement": level}
        graded = [test for test in results["tests"] if "score" in test]
        assert [test["status"] for test in graded] == ["passed"] * 4 + ["failed"] * (
            len(graded) - 4
        )


def test_the_zip_holds_hidden_cases_but_no_solution(root):
    with zipfile.ZipFile(root / "autograder.zip") as archive:
        names = archive.namelist()
        assert not [name for name in names if name.startswith(("reference/", "grader/bundled"))]
        assert not [name for name in names if b"running_total +=" in archive.read(name)]
        pinned = archive.read("requirements.txt").decode().split()
    assert "test_cases/sums/q1/hidden/marked.yaml" in names
    ours = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    assert [line for line in pinned if f'"{line}' not in ours] == []


def test_what_shows_at_once_does_not_depend_on_hidden_cases(root):
    telltale = """
        def total(numbers):
            if numbers == [987654]:
                print(numbers)
                raise ValueError(numbers)
            return sum(numbers)
    """
    right, telling = run(root, RIGHT), run(root, RIGHT | {"totals.py": telltale})
    assert (right["score"], telling["score"]) == (5, 3)
    assert seen_at_once(right) == seen_at_once(telling)
    assert "987654" not in json.dumps(telling)


def test_a_public_failure_is_explained_at_once_as_text(root):
    results = run(root, RIGHT | {"totals.py": "def total(numbers): return '<script>'"})
    first = seen_at_once(results)[1][0]
    assert first["status"] == "failed" and "<script>" in first["output"]
    assert results["test_output_format"] == results["output_format"] == "text"


@pytest.mark.slow
@pytest.mark.parametrize(
    "prefix",
    [[], pytest.param(machines.NO_LANDLOCK, marks=machines.needs_root)],
    ids=["landlock", "no-landlock"],
)
def test_a_submission_can_neither_read_cases_nor_write_results(root, prefix):
    peeking = f"""
        import ctypes, os
        def total(numbers):
            aims = {{
                b"{root}/source/test_cases/sums/q1/hidden/marked.yaml": os.O_RDONLY,
                b"{root}/results/results.json": os.O_WRONLY,
            }}
            return sum(numbers) + sum(ctypes.CDLL(None).open(*aim) >= 0 for aim in aims.items())
    """
    assert run(root, RIGHT | {"totals.py": peeking}, prefix)["score"] == 5


@pytest.mark.slow
def test_code_that_never_ends_costs_only_its_question(root):
    settings = root / "source/gradescope.json"
    settings.write_text(json.dumps(json.loads(settings.read_bytes()) | {"seconds": 20}))
    results = run(root, RIGHT | {"words.py": "import time\ntime.sleep(1000)"})
    assert results["score"] == 2
    assert results["extra_data"]["needs_attention"] == [
        "Gradescope's time ran out before all cases of q2 had run."
    ]


@pytest.mark.slow
def test_a_hoard_and_a_huge_answer_together_fit_into_the_container(root):
    # Written straight to the judge's pipe, these 15 MB would become 350 MB of lists.
    greedy = """
        import gc, io, time
        def total(numbers):
            if numbers:
                return sum(numbers)
            hoard = bytearray(b"x") * (480 * 2**20)
            writers = [f for f in gc.get_objects() if type(f) is io.BufferedWriter]
            pipe = max(writers, key=io.BufferedWriter.fileno)
            time.sleep(0.5)
            pipe.write(b'["answer",[' + b"[]," * 5_000_000 + b"[]]]\\n")
            pipe.flush()
            time.sleep(100)
    """
    process = start(root, RIGHT | {"totals.py": greedy})
    assert 480 < peak_mb(process) < 768
    assert finish(root, process)["score"] == 3


@pytest.mark.slow
def test_a_run_cut_off_in_the_hidden_cases_keeps_its_feedback_and_says_so(root):
    stalling = "import time\ndef total(n): return time.sleep(100) if n == [987654] else sum(n)"
    process, results = start(root, RIGHT | {"totals.py": stalling}), root / "results/results.json"
    machines.wait_for(lambda: results.exists() and b"public cases" in results.read_bytes())
    (timeout,) = process.children()
    timeout.children()[0].kill()
    cut_off = finish(root, process)
    assert "cut off" in cut_off["extra_data"]["needs_attention"][0]
    assert seen_at_once(cut_off) == seen_at_once(run(root, RIGHT))


@pytest.mark.slow
def test_whatever_prevents_grading_leaves_a_result_that_names_it(root):
    assert "totals.py was not handed in" in run(root, {})["output"]
    assert "work.zip" in run(root, {"work.zip": b"PK\x03\x04 damaged"})["output"]
    unconfinable = run(root, RIGHT, machines.faking("prctl", 22))
    assert "cannot run here" in unconfinable["output"] and unconfinable["score"] == 0
    shutil.rmtree(root / "source/.venv")
    assert "no verdict on your code" in run(root, RIGHT)["output"]


def test_work_from_an_older_handout_is_graded_and_marked(root):
    current = json.loads((root / "source/gradescope.json").read_bytes())["handout"]
    for version in (current, "older"):
        results = run(root, RIGHT | {"gradewright.json": json.dumps({"handout": version})})
        assert results["score"] == 5
        assert ("older handout" in results["output"]) == (version == "older")


def test_a_container_too_small_for_the_promised_memory_is_refused(tmp_path):
    done = grader("gradescope", "--memory-mb", 384, cwd=small_course(tmp_path))
    assert done.returncode == 2 and "container of 768 MB" in done.stderr
