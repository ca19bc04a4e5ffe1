import ast
import zipfile

import pytest

from grader.student import inspection
from tests.student.handouts import LONGEST, TOTAL, edit, student
from tests.support import graded, scores, succeed, write_files


def packed(handout):
    with zipfile.ZipFile(handout / "submission.zip") as archive:
        return set(archive.namelist()) - {"gradewright.json"}


def test_the_zip_holds_exactly_what_is_needed_and_earns_the_same_in_the_course(handout, issued):
    files = {
        "totals.py": "from tools.adding import total\n",
        "tools/__init__.py": "",
        "tools/adding.py": "from .inner import total\n",
        "tools/inner.py": TOTAL,
        "words.py": LONGEST,
        "scratch.py": "",
        "notes.txt": "",
    }
    done = student(write_files(handout, files), "pack")
    assert done.returncode == 0, done.stdout + done.stderr
    assert packed(handout) == files.keys() - {"scratch.py", "notes.txt"}
    assert "imports them: scratch.py." in done.stdout and "5/5" in done.stdout
    arguments = ["--submission", handout / "submission.zip", "--unconfined"]
    _, result = graded(*arguments, cwd=issued / "course")
    assert (scores(result), result["notes"]) == ({"q1": 2, "q2": 3}, [])


def test_open_stubs_are_named_and_a_second_pack_replaces_the_first(handout):
    assert "Not written yet: total, longest_length." in student(handout, "pack").stdout
    done = student(write_files(handout, {"totals.py": TOTAL}), "pack")
    assert "Not written yet: longest_length." in done.stdout and "2/5" in done.stdout


@pytest.mark.parametrize(
    ("files", "messages"),
    [
        (
            {"totals.py": None, "words.py": "x = 1\ndef longest_length(:\n"},
            ["totals.py is missing", "words.py, line 2: syntax error"],
        ),
        (
            {
                "totals.py": "def total(numbers, start): ...",
                "words.py": "import queue\nimport yaml",
                "queue.py": "",
                "test_cases/sums/q1/pair.yaml": "input: {args: [[]]}\nexpected: {returns: 0}",
            },
            [
                "you changed total(numbers) to total(numbers, start)",
                "words.py, line 2: yaml is not among your files",
                "words.py no longer defines longest_length",
                "queue.py is named like a library",
                "You changed test_cases/sums/q1/pair.yaml, which is not handed in",
            ],
        ),
    ],
)
def test_each_problem_is_named_and_the_zip_is_still_written(handout, files, messages):
    for name, text in files.items():
        (handout / name).unlink() if text is None else write_files(handout, {name: text})
    done = student(handout, "pack")
    problems = [line for line in done.stdout.splitlines() if line.startswith("PROBLEM")]
    assert (done.returncode, len(problems)) == (1, len(messages)), done.stdout + done.stderr
    assert all(message in problem for message, problem in zip(messages, problems))
    assert "words.py" in packed(handout)


@pytest.mark.parametrize("name", ["totals.py", "mine.zip"])
def test_no_other_file_is_overwritten(handout, name):
    write_files(handout, {name: "precious"})
    assert student(handout, "pack", "-o", name).returncode == 2
    assert (handout / name).read_text() == "precious"


def test_files_saved_on_windows_are_no_edits(handout):
    write_files(handout, {"totals.py": b"\xef\xbb\xbf" + TOTAL.replace("\n", "\r\n").encode()})
    case = handout / "test_cases/sums/q1/pair.yaml"
    case.write_bytes(case.read_bytes().replace(b"\n", b"\r\n"))
    edit(handout / "README.md", "q1", "q1 (done)")
    done = student(handout, "pack")
    assert done.returncode == 0 and "2/5" in done.stdout


@pytest.mark.parametrize(
    ("parameters", "kept"),
    [
        ("a, b=1", True),
        ("a: int, b=2, c=None, *, d=0", True),
        ("*args, **kwargs", True),
        ("a, b", False),
        ("a", False),
        ("b, a=1", False),
        ("a, b=1, *, c", False),
    ],
)
def test_a_signature_may_only_gain_optional_parameters(parameters, kept):
    yours, template = (ast.parse(f"def f({text}): ...").body[0] for text in (parameters, "a, b=1"))
    assert inspection.keeps_signature(yours, template) == kept


def test_imports_that_grading_never_reaches_are_allowed():
    source = (
        "try:\n import plots\nexcept ImportError:\n pass\n"
        "if __name__ == '__main__':\n import plots\n"
        "def f():\n import os.path, pandas.io\n"
    )
    assert list(inspection.forbidden_imports(ast.parse(source), [])) == [(8, "pandas")]


@pytest.mark.slow
def test_partners_who_name_each_other_are_one_group(handout, issued, tmp_path):
    write_files(handout, {"totals.py": TOTAL})
    (download := tmp_path / "download").mkdir()
    for own, other in [("ann", "bo"), ("bo", "ann")]:
        done = student(handout, "pack", "--partner", other, "-o", download / f"{own}.zip")
        assert f"Partners: {other}." in done.stdout
    assert "not one id" in student(handout, "pack", "--partner", "ann,bo").stderr
    done = succeed("class", download, "-o", tmp_path / "run", "--jobs", 1, cwd=issued / "course")
    assert "2 graded" in done.stdout and "of 1 submissions" in done.stdout
    assert "as partners, in groups of up to 2: ann, bo." in done.stdout
    assert "Your last named bo." in student(handout, "pack", "-o", download / "ann.zip").stdout
