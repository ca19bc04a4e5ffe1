"""What particular pages show. `verify` holds the rules for all, in test_every_project.py."""

import re
from functools import cache

import pytest

from grader.authoring.variants import load_variants
from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.judge.in_process import InProcessRunner
from grader.report.html.opening import opening_frame
from tests.support import ROOT


@cache
def judge_of(name):
    project = load_project(load_course(ROOT), name)
    return Judge(project, runner=InProcessRunner(project.imports))


@cache
def mistakes_of(name):
    return {one.name: one for one in load_variants(judge_of(name).project) if one.is_mistake}


def failures(project, question, mistake):
    """The public cases that a mistake fails, with their pictures. Each is run when asked for."""
    judge = judge_of(project)
    (asked,) = (one for one in judge.project.questions if one.id == question)
    for case in sorted(judge.cases(asked, hidden=False), key=lambda case: bool(case.sweep)):
        trial = judge.attempt(case, mistakes_of(project)[mistake].submission)
        if not trial.verdict().passed:
            yield trial.verdict()._replace(pictures=trial.pictures())


def opening(picture):
    return picture["frames"][opening_frame(picture, [picture])]


def opening_marks(picture):
    return [*opening(picture).get("add", ()), *opening(picture).get("show", ())]


@pytest.mark.parametrize("figure", ["Diagram", "Grid"])
@pytest.mark.parametrize(
    ("question", "mistake", "reason"),
    [
        ("q1", "dfs_takes_the_oldest", "not_depth_first"),
        ("q4", "a_star_ignores_the_heuristic", "out_of_order"),
    ],
)
def test_a_search_opens_on_the_states_that_its_message_names(question, mistake, reason, figure):
    found = failures("search", question, mistake)
    case = next(c for c in found if c.reason == reason and c.pictures[0]["type"] == figure)
    labels = [m["label"] for m in opening_marks(case.pictures[0]) if ": " in m.get("label", "")]
    wrong, other = (re.split(": | with g", label)[0] for label in labels)
    assert case.message.startswith(f"you expanded {wrong} ")
    assert other in case.message.removeprefix(f"you expanded {wrong} ")
    assert re.match(rf"Expansion \d+: {re.escape(wrong)}", opening(case.pictures[0])["caption"])
    assert "plan" in case.pictures[0]["frames"][-1]["caption"]


def test_a_star_gives_g_h_and_f_as_its_message_does():
    found = failures("search", "q4", "a_star_ignores_the_heuristic")
    case = next(case for case in found if case.reason == "out_of_order")
    picture = case.pictures[0]
    for frame in [*picture["frames"][:-1], opening(picture)]:
        g, h, f = re.search("g = (.+), h = (.+), f = (.+)", frame["caption"]).groups()
        assert float(g) + float(h) == pytest.approx(float(f))
    assert f"(g + h = {f}) while" in case.message
    assert any(mark.get("note", "").endswith(f"{g} + {h} = {f}") for mark in opening_marks(picture))


def test_q_learning_opens_on_the_first_wrong_value():
    found = failures("reinforcement", "q7", "forgets_the_discount")
    case = next(case for case in found if case.pictures[0]["type"] == "Grid")
    for picture, told in zip(case.pictures, (case.yours, case.expected)):
        assert opening(picture) != picture["frames"][-1]
        assert opening_marks(picture)[-1]["label"].rpartition(": ")[2] in told


def test_a_game_tree_shows_both_numbers_of_its_message_and_says_whence_they_come():
    found = failures("multiagent", "q3", "depth_counts_moves")
    case = next(case for case in found if "another call" in case.pictures[0].get("caption", ""))
    yours, right = map(opening_marks, case.pictures)
    (wrong,) = (mark for mark in yours if mark.get("label") == "first wrong answer")
    (due,) = (mark for mark in right if mark.get("id") == wrong["id"])
    assert (wrong["note"], due["note"]) == (case.yours, case.expected.partition(",")[0])
