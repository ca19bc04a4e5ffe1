"""Slip days and the term's table over recorded runs. Nothing is graded, so these are quick."""

import pytest

from grader.classroom.export.term import write_term
from grader.classroom.gradebook.grades import final_grades
from grader.classroom.gradebook.slip_days import slip_terms
from grader.classroom.run.folder import ClassRun, Row, RunFolder
from grader.errors import UserError
from tests.classroom.fixtures import LATE, read_csv, write_tree

DUE = {"one": 2, "two": 12, "three": 22}  # in March


def course(slip_days=3, **caps):
    late = {name: LATE | {"due": f"2026-03-{day:02} 23:59"} for name, day in DUE.items()}
    for name, cap in caps.items():
        late[name]["max_slip_days"] = cap
    return {"slip_days": slip_days, "late": late}


def row(id, name, *aliases, on=None, **more):
    time = f"2026-03-{on:02} 12:00" if on else ""
    more = {"label": id, "submission": id, "submitted": time, "scores": {"q1": 10}} | more
    return Row(id, name, aliases, **more)


def record(root, settings, project, rows):
    late, folder = settings["late"][project], RunFolder(root / project)
    run = ClassRun(project, "", str(root), "", {"q1": 10}, (), late, rows)
    run.slip = slip_terms(settings, project)
    folder.finish(run)
    return folder, run


def outcomes(folder, run):
    return [g.score if g.status == "graded" else g.problem for g in final_grades(folder, run)]


def table(root, *projects):
    write_term([root / name for name in projects], root / "term.csv", False, True)
    return read_csv(root / "term.csv")


@pytest.mark.parametrize(
    ("caps", "days_late", "scores", "left"),
    [
        ({}, (1, 1, 2), (10, 10, 9), 0),
        ({}, (4, 0, 1), (9, 10, 9), 0),
        ({"one": 2, "two": 2}, (3, 2, 1), (9, 9, 9), 0),
        ({"one": 1, "two": 1, "three": 1}, (2, 0, 3), (9, 10, 8), 1),
        ({"two": 0}, (1, 2, 2), (10, 8, 10), 0),
        ({"three": 0}, (1, 0, 2), (10, 10, 8), 2),
    ],
)
def test_a_chain_of_three_runs(tmp_path, caps, days_late, scores, left):
    for (project, due), days in zip(DUE.items(), days_late):
        record(tmp_path, course(**caps), project, [row("ann", "Ann", "ann", on=due + days)])
    [ann] = table(tmp_path, "three", "one", "two")
    assert tuple(int(ann[project]) for project in DUE) == scores
    assert (int(ann["slip days used"]), int(ann["slip days left"])) == (3 - left, left)


def test_an_unknown_run_holds_back_only_what_its_cap_leaves_open(tmp_path):
    rows = [row("ann", "Ann", "ann", on=14), row("bo", "Bo", "bo", on=15)]
    ann, bo = outcomes(*record(tmp_path, course(one=1), "two", rows))
    assert ann == 10 and "no run of one" in bo


def test_a_day_that_was_penalised_is_not_also_taken_as_a_slip_day(tmp_path):
    assert outcomes(*record(tmp_path, course(0), "one", [row("ann", "", "ann", on=4)])) == [8]
    [ann] = outcomes(*record(tmp_path, course(3), "two", [row("ann", "", "ann", on=15)]))
    assert "the run of one is out of date" in ann


def test_an_lms_number_alone_makes_nobody_the_same_student(tmp_path):
    first = [row("11", "Ann Ito", "ann@example.edu", on=5), row("12", "Bo Li", "13", on=5)]
    first += [row("14", "Di Oke", "di@example.edu", on=5)]
    record(tmp_path, course(), "one", first)
    second = [
        row("21", "Ito, Ann", "ann", on=13),
        row("22", "Bo Li", "13", on=13),
        row("11", "Cy Diaz", "cy@example.edu", on=13),  # new, with Ann's old number
        row("13", "Ed Roy", "ed@example.edu", on=13),  # new, and his number is Bo's id
        row("24", "Di Oke", "doke@example.edu", on=13),
    ]
    *known, di = outcomes(*record(tmp_path, course(), "two", second))
    assert known == [9, 9, 10, 10] and "has other ids" in di


def test_work_under_another_id_is_no_zero_in_the_table(tmp_path):
    first = [row("11", "Ann Ito", "ann", section="A"), row("12", "Bo Li"), row("13", "Cy Diaz")]
    record(tmp_path, course(0), "one", first)
    record(tmp_path, course(0), "two", [row("21", "Ann Ito", "ann"), row("22", "Bo Li")])
    rows = table(tmp_path, "one", "two")
    assert {r["id"]: r["total"] for r in rows} == {"11": "20", "12": "", "13": "10", "22": ""}
    assert rows[0]["section"] == "A" and "is Bo Li (22) the same student?" in rows[1]["notes"]
    record(tmp_path, course(0), "three", [row("31", "Ann Ito")])
    with pytest.raises(UserError, match="No student of three"):
        table(tmp_path, "one", "three")


@pytest.mark.parametrize(
    ("ann", "days_late"), [({"marked_late": False}, 0), ({"on": 3}, 1), ({"on": 9}, 3), ({}, 3)]
)
def test_a_time_given_for_one_partners_copy_leaves_the_others_alone(tmp_path, ann, days_late):
    rows = [row("ann", "", **ann), row("bo", "", submission="ann", marked_late=True)]
    folder, run = record(tmp_path, course(0), "one", rows)
    write_tree(folder.path, {"extensions.csv": "student,submitted\nbo,2026-03-05 12:00\n"})
    assert outcomes(folder, run) == [10 - days_late] * 2


def test_nor_does_it_move_the_others_last_attempt(tmp_path):
    first, last = "2026-03-01T11:00:00+00:00", "2026-03-01T12:00:00+00:00"
    shared = {"submission": "ann", "submitted": last, "attempts": {first: {}, last: {}}}
    folder, run = record(
        tmp_path, course(0), "one", [row(id, "", **shared) for id in ("ann", "bo")]
    )
    write_tree(folder.path, {"extensions.csv": "student,submitted\nbo,2026-03-05 12:00\n"})
    assert outcomes(folder, run) == [10, 10]
