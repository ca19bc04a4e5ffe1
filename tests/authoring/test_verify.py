"""Each fault that `verify` promises to find, planted in a course that is otherwise sound."""

import shutil

import pytest

from tests.support import edit, grader, write_files

PROJECT = "test_cases/sums/project.yaml"
TOTALS = "reference/sums/totals.py"
ALTERNATIVES = "reference/sums/staff/alternatives.yaml"


def verify(course, *arguments):
    return grader("verify", "-q", "q1", "--jobs", 1, *arguments, cwd=course)


def assert_fault(done, words):
    assert done.returncode == 1, done.stdout + done.stderr
    assert any(words in line for line in done.stdout.splitlines() if "FAULT" in line), done.stdout


@pytest.mark.slow
def test_a_sound_project_says_which_case_catches_which_mistake(course):
    done = verify(course, "--mutate")
    assert done.returncode == 0
    assert "mistake keeps_only_the_last: caught by q1/pair" in done.stdout
    assert "3 of 3 mutants lose points" in done.stdout


FAULTS = {
    "stale": (TOTALS, "running_total = 0", "running_total = 1", "q1/empty is stale"),
    "drift": (TOTALS, "the sum", "the total", "out of date. Run: grader template"),
    "wrong_alternative": (ALTERNATIVES, "reversed(numbers)", "numbers[1:]", "backwards earns 0%"),
    "uncaught": (
        "reference/sums/staff/mistakes.yaml",
        '"= number"',
        '"+= abs(number)"',
        "no public case catches the mistake",
    ),
    "old_hints": ("reference/sums/staff/mistakes.yaml", "Does", "So does", "diagnoses are stale"),
    "seed": (
        ALTERNATIVES,
        "reversed(numbers)",
        "numbers[__import__('sys').flags.hash_randomization:]",
        "with seed 1, the verdict on q1/",
    ),
    "limit": (
        ALTERNATIVES,
        "reversed(numbers)",
        "numbers + [0 * sum(iter(lambda t=__import__('time').thread_time(): len(numbers) == 2 and "
        "__import__('time').thread_time() < t + 0.5, False))]",
        "the limit is too close: backwards",
    ),
    "template_passes": (
        TOTALS,
        "    # BEGIN",
        "    return sum(numbers)\n    # BEGIN",
        "the untouched template earns 100%",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault(course, name):
    file, old, new, words = FAULTS[name]
    edit(course / file, old, new)
    assert_fault(verify(course), words)


@pytest.mark.slow
def test_hidden_cases_that_memorising_would_pass(course):
    hidden = course / "test_cases/sums/q1/hidden"
    shutil.rmtree(hidden)
    assert_fault(verify(course), "no hidden case")
    hidden.mkdir()
    shutil.copy(hidden.parent / "pair.yaml", hidden)
    assert_fault(verify(course), "memorised answers earn 100%")


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("isinstance(answer, int | float) and abs(answer - 3) > 0.1", "accepts the junk answer"),
        ("not abs(answer - 3) < 0.1", "check crashed"),
    ],
)
def test_a_check_that_accepts_junk_or_crashes_on_it(course, condition, words):
    edit(course / PROJECT, "questions:", "drivers: [drivers]\nkinds: {own: own.Own}\nquestions:")
    kind = f"""
        from grader.api import Kind, Wrong
        class Own(Kind):
            driver = "drivers.drive"
            def check(self, answer):
                if {condition}:
                    raise Wrong("wrong", "not 3.")
    """
    files = {"own.py": kind, "drivers.py": "def drive(run, given): return run.load()([1, 2])"}
    write_files(course / "test_cases/sums", {**files, "q1/own.yaml": "kind: own"})
    assert_fault(verify(course), words)


@pytest.mark.slow
def test_mutants_of_code_that_no_case_reaches_are_listed(course):
    unreached = "    if len(numbers) > 500:\n        return 2 * 3 + 4\n    return running"
    edit(course / TOTALS, "    return running", unreached)
    done = verify(course, "--mutate")
    assert "full marks: totals.py, line 8: 2 * 3  ->  2 / 3" in done.stdout
    assert_fault(done, "the target is 90%")
