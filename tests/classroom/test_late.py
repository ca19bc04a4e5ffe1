"""The late policy, extensions and adjustments."""

from decimal import Decimal

import pytest

from grader.classroom.gradebook.grades import final_grades
from grader.classroom.late import read_policy
from grader.classroom.run.folder import ClassRun, Row, RunFolder
from grader.classroom.times import parse_time
from grader.errors import UserError
from tests.classroom.fixtures import LATE, write_tree


@pytest.mark.parametrize(
    ("settings", "submitted", "days"),
    [
        ({}, "2026-03-02 23:59:59", 0),
        ({}, "2026-03-03 00:00", 1),
        ({}, "2026-03-03 04:59:30.25 Z", 0),
        ({}, "2026-03-03 23:59:59", 1),
        ({}, "2026-03-04 00:00", 2),
        # The clocks go forward on 8 March, so this is less than six times 24 hours.
        ({}, "2026-03-09 00:30", 7),
        ({"grace_minutes": 15}, "2026-03-03 00:14:59", 0),
        ({"grace_minutes": 15}, "2026-03-03 00:15:01", 1),
        ({"due": "2026-03-02"}, "2026-03-02 23:30", 0),
        ({"due": "March 2, 2026 5pm"}, "2026-03-02 17:02", 1),
        ({"due": "2026-03-02 23:59 UTC-5"}, "2026-03-03 04:00 Z", 0),
        ({"zone": "UTC+01:00"}, "2026-03-02 23:30 Z", 1),
        ({"download_zone": "UTC"}, "2026-03-03 04:00", 0),
    ],
)
def test_days_late(settings, submitted, days):
    assert read_policy(LATE | settings).days_late(parse_time(submitted)) == days


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"due": "2026-03-02 23:59"}, "needs a zone"),
        (LATE | {"due": "02/03/2026 23:59"}, "day first or month first"),
        (LATE | {"due": "March 2026"}, "not a whole date"),
        (LATE | {"due": "2026-03-02 23:59 CST"}, "not a date"),
        (LATE | {"zone": "Eastern"}, "not a time zone"),
    ],
)
def test_an_unclear_policy_is_refused(settings, cause):
    with pytest.raises(UserError, match=cause):
        read_policy({"percent_per_day": 10} | settings)


def grade(tmp_path, files=(), late=None, dropped=(), **row):
    rows = [Row("0071", "Sam Lee", ("slee",), **{"scores": {"q1": 2, "q2": 1}} | row)]
    run = ClassRun("sums", "Sums", "", "plain", {"q1": 2, "q2": 3}, ("q3",), late, rows)
    return final_grades(RunFolder(write_tree(tmp_path, dict(files))), run, dropped)[0]


def adjustments(*rows):
    return {"adjustments.csv": "\n".join(["student,question,add,score,reason", *rows])}


TWO_DAYS_LATE = "2026-03-04 08:05"


@pytest.mark.parametrize(
    ("late", "files", "penalty"),
    [
        (None, {}, "0"),
        (LATE, {}, "0.6"),
        (LATE | {"max_percent": 15}, {}, "0.45"),
        (LATE | {"percent_per_day": 80}, {}, "3"),
        (LATE | {"extensions": {"slee": 1}}, {}, "0.3"),
        (LATE | {"extensions": {71: "2026-03-04"}}, {}, "0"),
        (LATE, {"extensions.csv": "Student;Days\nSLEE;1,5\n"}, "0"),
        (LATE, {"extensions.csv": "student,due\n71,3 March 2026 23:59\n"}, "0.3"),
        (LATE, {"extensions.csv": "student,submitted\n71,2026-03-01 10:00\n"}, "0"),
        (LATE, adjustments("slee,,2,,Bonus"), "1"),
    ],
)
def test_the_penalty_stays_apart_from_the_raw_score(tmp_path, late, files, penalty):
    result = grade(tmp_path, files, late, submitted=TWO_DAYS_LATE)
    assert (result.status, result.raw, result.penalty) == ("graded", 3, Decimal(penalty))


@pytest.mark.parametrize(
    "row",
    [
        {"marked_late": True},
        {"submitted": "Mittwoch, 4. März 2026, 08:05"},
        {"submitted": TWO_DAYS_LATE, "extended_in_lms": True},
    ],
)
def test_unknown_lateness_needs_attention_only_under_a_policy(tmp_path, row):
    assert grade(tmp_path, late=LATE, **row).status == "needs attention"
    assert grade(tmp_path, **row).status == "graded"


@pytest.mark.parametrize(
    ("rows", "dropped", "score"),
    [
        (["slee,q2,0.5,,Close", "slee,,-1,,Style"], (), "2.5"),
        (["71,Q2,,3,Checked", "71,q2,1,,Bonus"], (), "6"),
        (["slee,,,4,Oral exam"], (), "4"),
        (["slee,,-5,,Copied"], (), "0"),
        (["slee,q3,1,,For a question that is switched off"], (), "3"),
        (["slee,q2,1,,Close"], ("q2",), "2"),
        (["slee,,,4,Oral exam"], ("q2",), "1.6"),
    ],
)
def test_adjustments(tmp_path, rows, dropped, score):
    assert grade(tmp_path, adjustments(*rows), dropped=dropped).score == Decimal(score)


def test_our_fault_is_settled_by_a_score_or_by_dropping_its_question(tmp_path):
    faults = {"q2": "the check crashed"}
    assert grade(tmp_path, adjustments("71,q2,1,,x"), faults=faults).status == "needs attention"
    assert grade(tmp_path, adjustments("71,q2,,1,x"), faults=faults).status == "graded"
    assert grade(tmp_path, adjustments(), dropped=["q2"], faults=faults).status == "graded"


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (adjustments("nobody,,1,,x"), "line 2: no student"),
        (adjustments("71,q9,1,,x"), "none of q1, q2"),
        (adjustments("71,,1,,"), "give a reason"),
        (adjustments("71,,1,1,x"), "either add or score"),
        (adjustments("71,q1,,3,x"), "from 0 to 2"),
        (adjustments("71,,one,,x"), "not a plain number"),
        (adjustments("71,,1,,x", "slee,,1,,x"), "line 3: this row repeats"),
        (adjustments("71,,,1,x", "slee,,,2,y"), "an earlier row sets"),
        ({"adjustments.csv": "student,qestion,add,reason\n71,q1,1,x\n"}, "unknown column"),
        ({"extensions.csv": "student,due\n71,04/03/2026\n"}, "line 2: .*day first"),
        ({"extensions.csv": "student,days\n71,-1\n"}, "runs from 0"),
    ],
)
def test_a_bad_row_names_its_cause(tmp_path, files, cause):
    with pytest.raises(UserError, match=cause):
        grade(tmp_path, files, LATE)
