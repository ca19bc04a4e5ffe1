import pytest
import yaml

from grader.judge.diagnosis import diagnose, marks, signature
from grader.judge.result import CaseResult, QuestionResult
from tests.support import graded, succeed, write_files

NAMES = list("abcdef")


def failing(**values):
    return [
        CaseResult(f"q1/{name}", "failed", message=f"it is {values[name]}", reason="wrong")
        if name in values
        else CaseResult(f"q1/{name}", "passed")
        for name in NAMES
    ]


def known(**mistakes):
    entries = [
        {
            "name": name,
            "hint": f"Is it {name}?",
            "fails": {case: reason for case, reason in signature(cases).items() if reason},
            "marks": marks(cases),
        }
        for name, cases in mistakes.items()
    ]
    return {"cases": NAMES, "mistakes": entries}


def test_the_wrong_values_tell_apart_mistakes_that_fail_the_same_cases():
    mistakes = known(sums=failing(a=6, b=9), maxes=failing(a=3, b=5))
    assert diagnose(mistakes, failing(a=3, b=5)) == ("maxes", "Is it maxes?")


def test_a_mistake_is_known_beside_a_second_bug():
    mistakes = known(sums=failing(a=6, b=9, c=1), other=failing(d=0))
    assert diagnose(mistakes, failing(a=6, b=9, c=1, e=2, f=2))[0] == "sums"


def test_two_that_cannot_be_told_apart_are_both_named_and_three_are_not():
    same = failing(a=1, b=2)
    name, hint = diagnose(known(one=same, two=same), same)
    assert name == "one or two" and "1. Is it one?" in hint and "2. Is it two?" in hint
    assert diagnose(known(one=same, two=same, three=same), same) == ("", "")


def test_nothing_is_guessed_from_a_weak_match():
    assert diagnose(known(sums=failing(a=6, b=9, c=1)), failing(a=6, d=2)) == ("", "")


def test_a_mistake_from_a_question_that_is_solved_is_ruled_out():
    mistakes = known(shared=failing(a=1))
    mistakes["mistakes"][0]["home"] = "q2"
    assert diagnose(mistakes, failing(a=1))[0] == "shared"
    assert diagnose(mistakes, failing(a=1), solved=["q2"]) == ("", "")


def test_a_likely_cause_replaces_the_general_hint():
    case = CaseResult("q1/a", "failed", message="wrong", hint="General.")
    question = QuestionResult("q1", "", 0, 1, (case,))
    assert question.failures[0].hint == "General."
    assert question._replace(diagnosis="Particular.").failures[0].hint == ""


@pytest.mark.slow
def test_a_mistake_in_a_shared_helper_is_known_wherever_it_spreads(course):
    words = """
        from totals import total


        def longest_length(words):
            # BEGIN SOLUTION
            return max((total([1] * len(word)) for word in words), default=0)
            # END SOLUTION
    """
    write_files(course, {"reference/sums/words.py": words})
    for path in course.glob("reference/sums/staff/alternatives*.yaml"):
        path.write_text(yaml.dump([]))
    succeed("generate", "--jobs", 1, cwd=course)
    result = graded("--variant", "keeps_only_the_last", "-q", "q2", cwd=course)[1]
    assert result["questions"][0]["mistake"] == "keeps_only_the_last"
