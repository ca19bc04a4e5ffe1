"""Files to hand in that are not Python, and starters that a project writes itself."""

import zipfile

import pytest

from tests.student.handouts import LONGEST, TOTAL, student
from tests.student.test_notebooks import outcomes, run_class
from tests.support import edit, graded, grader, scores, succeed, write_files

pytestmark = pytest.mark.slow
MODEL = b"\xff\xfe\r\n\0" + bytes(range(256))
READS = f"assert len(open('out/model.bin', 'rb').read()) == {len(MODEL)}\n"


@pytest.fixture
def attached(course):
    edit(course / "test_cases/sums/project.yaml", "files:", "attachments: [out/model.bin]\nfiles:")
    write_files(course, {"reference/sums/out/model.bin": MODEL})
    edit(course / "reference/sums/totals.py", "    return", f"    {READS}    return")
    return course


def test_an_attachment_is_packed_and_the_references_never_ships(attached, tmp_path):
    home = tmp_path / "handout"
    succeed("handout", "-o", home, cwd=attached)
    assert not list(home.rglob("model.bin"))
    write_files(home, {"totals.py": READS + TOTAL, "words.py": LONGEST})
    assert "PROBLEM: out/model.bin is missing" in student(home, "pack").stdout
    write_files(home, {"out/model.bin": MODEL})
    assert student(home, "pack").returncode == 0
    with zipfile.ZipFile(home / "submission.zip") as archive:
        assert archive.read("out/model.bin") == MODEL
    _, result = graded("--submission", home / "submission.zip", cwd=attached)
    assert scores(result) == {"q1": 2, "q2": 3}

    write_files(attached, {"reference/sums/sample.bin": MODEL})
    edit(attached / "test_cases/sums/project.yaml", "files:", "data: [sample.bin]\nfiles:")
    assert "sample.bin is a copy of" in grader("handout", "-o", home, cwd=attached).stderr
    edit(attached / "test_cases/sums/project.yaml", "sample.bin", "out")
    assert "holds secrets" in grader("handout", "-o", home, cwd=attached).stderr


def test_a_class_hands_in_attachments(attached):
    uploads = {f"{name}/totals.py": READS + TOTAL for name in ("ana", "flat", "none", "two")}
    uploads |= {"ana/out/model.bin": MODEL, "ana/model.bin": b"", "flat/Model (1).bin": MODEL}
    uploads |= {"two/a/model.bin": MODEL, "two/b/model.bin": b"other"}
    rows = run_class(attached, uploads)
    assert outcomes(rows) == {"ana": "2", "flat": "2", "none": "0", "two": "unreadable"}
    run = attached.parent / "run"
    assert (run / "sources/flat/out/model.bin").read_bytes() == MODEL
    assert "out/model.bin was not handed in" in (run / "feedback/none.html").read_text("utf-8")


def test_a_stub_takes_the_place_of_markers(course, tmp_path):
    body = "    ordered = sorted(words, key=len)\n    return len(ordered[-1]) if ordered else 0\n"
    stub = "def longest_length(words):\n    pass\n"
    files = {"words.py": f"def longest_length(words):\n{body}", "stubs/words.py": stub}
    write_files(course / "reference/sums", files)
    succeed("handout", "-o", tmp_path / "out", cwd=course)
    assert (tmp_path / "out/words.py").read_text("utf-8") == stub
    write_files(course, {"reference/sums/README.md": f"# Sums\n\n{body}"})
    done = grader("handout", "-o", tmp_path / "out", cwd=course)
    assert "README.md holds solution text" in done.stderr
