"""`grader canvas`, over HTTP against a server on loopback."""

import json

import pytest

from tests.classroom.canvas_server import TOKEN, serving
from tests.classroom.fixtures import LATE, SECRET, grader, make_course, write_tree

pytest.importorskip("canvasapi")

POSTED = {"501": 10, "502": 4, "503": 6, "504": None}
ONE_EACH = {"501": 1, "502": 1, "503": 1, "504": 0}


@pytest.fixture
def canvas():
    with serving() as server:
        yield server


@pytest.fixture
def run(run_of):
    return run_of("canvas")


def command(run, canvas, *options, status=0, token=TOKEN):
    arguments = ["canvas", run, canvas.address, "--timeout", 2, *options]
    output = grader(run, *arguments, status=status, CANVAS_TOKEN=token, NO_PROXY="127.0.0.1")
    assert token not in output or not token
    return output


@pytest.mark.slow
def test_it_shows_then_writes_when_told_and_never_twice(run, canvas):
    assert "Student 502 (502): no grade -> 4, new comment" in command(run, canvas)
    assert canvas.writes == 0
    command(run, canvas, "--post")
    assert (canvas.scores(), canvas.comments()) == (POSTED, ONE_EACH)
    comment = canvas.submissions["503"]["submission_comments"][0]["comment"]
    assert "q1/small" in comment and str(SECRET) not in comment and "large" not in comment
    assert "0 to change, 3 up to date" in command(run, canvas, "--post")
    assert canvas.writes == 3


def test_it_spares_the_excused_the_graded_and_work_that_came_after_the_download(run, canvas):
    canvas.submissions["501"]["excused"] = True
    canvas.submissions["502"]["entered_score"] = 9.5
    canvas.submissions["504"]["submitted_at"] = "2026-03-09T10:00:00Z"
    output = command(run, canvas, "--post", "--zero-missing", "--no-comments")
    assert canvas.scores() == {"501": None, "502": 9.5, "503": 6, "504": None}
    assert "excused" in output and "already has 9.5" in output and "download lacks" in output
    assert not any(canvas.comments().values())
    command(run, canvas, "--post", "--overwrite")
    assert canvas.scores() == POSTED | {"501": None}


@pytest.mark.slow
def test_throttling_and_lost_answers_duplicate_nothing(run, canvas):
    canvas.mishaps = {
        "GET submissions": [None, 429, 502],
        "PUT 501": [429, "old throttle"],
        "PUT 502": ["silence"],
    }
    command(run, canvas, "--post")
    assert (canvas.scores(), canvas.comments()) == (POSTED, ONE_EACH)


def test_a_partly_failed_update_is_finished_by_running_again(run, canvas):
    canvas.mishaps = {"PUT 501": [400], "PUT 502": [500]}
    assert "Posted 1 of 3" in command(run, canvas, "--post", status=1)
    assert canvas.scores() == POSTED | {"501": None, "502": None}
    command(run, canvas, "--post")
    assert (canvas.scores(), canvas.comments()) == (POSTED, ONE_EACH)


@pytest.mark.slow
def test_a_run_from_another_download_matches_by_student_number(run_of, canvas):
    command(run_of("blackboard"), canvas, "--post", "--zero-missing")
    assert canvas.scores() == POSTED | {"504": 0}


def test_two_late_penalties_do_not_stack(run, canvas, tmp_path):
    record = json.loads((run / "run.json").read_text(encoding="utf-8"))
    record |= {"late": LATE, "course": str(make_course(tmp_path / "course", LATE))}
    times = "student,submitted\n503,2026-03-03 10:00\n"
    write_tree(run, {"run.json": json.dumps(record), "extensions.csv": times})
    assert "-> 5.4" in command(run, canvas)
    canvas.late_policy = {"late_submission_deduction_enabled": True}
    assert "pay twice" in command(run, canvas, "--post", status=2)
    assert canvas.writes == 0


def test_what_stops_it_is_named(run, canvas):
    assert "CANVAS_TOKEN" in command(run, canvas, status=2, token="")
    assert "does not accept the token" in command(run, canvas, status=2, token="7~expired")
    canvas.assignment["published"] = False
    assert "not published" in command(run, canvas, "--post", status=2)
    canvas.address = canvas.address.replace("http:", "ftp:")
    assert "https://" in command(run, canvas, status=2)
