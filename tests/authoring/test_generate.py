import shutil

import pytest
import yaml

from tests.support import edit, graded, grader, snapshot, succeed, write_files

GENERATORS = "reference/sums/staff/generators.py"
MISTAKES = "reference/sums/staff/mistakes.yaml"
TOTALS = "reference/sums/totals.py"


def generate(course, *arguments):
    return grader("generate", "--jobs", 1, *arguments, cwd=course)


def add_mistake(course, old, new):
    mistake = {
        "name": "added",
        "question": "q1",
        "hint": "Look again.",
        "replace": old,
        "with": new,
    }
    write_files(course, {"reference/sums/staff/mistakes_more.yaml": yaml.dump([mistake])})


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes(course):
    before = snapshot(course)
    shutil.rmtree(course / "test_cases/sums/q1/hidden")
    (course / "test_cases/sums/q1/numbers_1.yaml").unlink()
    (course / "test_cases/sums/diagnoses.json").unlink()
    assert "4 added" in succeed("generate", cwd=course).stdout
    assert snapshot(course) == before
    assert "nothing changed" in generate(course).stdout


@pytest.mark.slow
def test_a_hand_written_case_is_filled_in_and_refreshed_with_its_comments(course):
    typed = b"\xef\xbb\xbf# Why this matters.\r\ninput:\r\n  args: [[5, 6]]  # odd, even\r\n# End"
    path = (
        write_files(course, {"test_cases/sums/q1/own.yaml": typed}) / "test_cases/sums/q1/own.yaml"
    )
    assert "filled  test_cases/sums/q1/own.yaml" in generate(course).stdout
    assert yaml.safe_load(path.read_bytes())["expected"] == {"returns": 11}
    edit(course / TOTALS, "running_total = 0", "running_total = 1")
    assert "was 11, and is now 12" in generate(course).stdout
    assert path.read_bytes().startswith(typed)
    assert yaml.safe_load(path.read_bytes())["expected"] == {"returns": 12}
    path.write_bytes(b"kind: raises\n" + path.read_bytes()[3:].replace(b"[5, 6]", b"[five]"))
    assert "changed test_cases/sums/q1/own.yaml" in generate(course).stdout
    assert "TypeError" in str(yaml.safe_load(path.read_bytes())["expected"])


@pytest.mark.slow
def test_what_a_person_wrote_or_edited_is_never_overwritten(course):
    cases = course / "test_cases/sums/q1"
    edit(cases / "pair.yaml", "returns: 7", "returns: 8")
    edit(cases / "numbers_1.yaml", "input:", "about: Mine now.\ninput:")
    edit(course / GENERATORS, "999", "99")
    before = snapshot(cases)
    done = generate(course)
    assert done.returncode == 1
    assert "the reference fails its hand-written `expected`" in done.stdout
    after = snapshot(cases)
    assert [name for name in before if before[name] != after[name]] != []
    assert all(after[name] == before[name] for name in ("pair.yaml", "numbers_1.yaml"))


@pytest.mark.slow
def test_renewing_changes_the_hidden_cases_alone(course):
    before = snapshot(course)
    generate(course, "--renew-hidden")
    changed = {name for name, content in snapshot(course).items() if content != before[name]}
    assert changed == {name for name in before if "hidden" in name}
    assert len((course / "reference/sums/staff/hidden_seed").read_text().strip()) == 32
    generate(course, "--renew-hidden", before["reference/sums/staff/hidden_seed"].decode().strip())
    assert snapshot(course) == before
    assert "could be guessed" in generate(course, "--renew-hidden", "fall2027").stderr


@pytest.mark.slow
def test_an_uncaught_mistake_gets_a_small_case_and_then_a_diagnosis(course):
    add_mistake(course, "+= number", "+= min(number, 900)")
    assert "it catches added" in generate(course).stdout
    aimed = yaml.safe_load((course / "test_cases/sums/q1/aimed_added.yaml").read_bytes())
    (numbers,) = aimed["input"]["args"]
    assert len(numbers) == 1 and numbers[0] > 900
    same_idea = "def total(numbers): return sum(n if n < 900 else 900 for n in numbers)"
    done, result = graded(cwd=write_files(course, {"student_template/sums/totals.py": same_idea}))
    assert "Likely cause: Look again." in done.stdout
    assert result["questions"][0]["mistake"] == "added"


@pytest.mark.slow
@pytest.mark.parametrize("body", ["return 1 / 0", "return 7", "return sum(numbers"])
def test_no_diagnosis_is_guessed(course, body):
    write_files(course, {"student_template/sums/totals.py": f"def total(numbers): {body}"})
    assert "Likely cause" not in grader(cwd=course).stdout


@pytest.mark.slow
def test_it_says_when_no_case_catches_a_mistake(course):
    add_mistake(course, "+= number", "+= abs(number)")
    done = generate(course)
    assert done.returncode == 1
    assert "no public case catches added, and none was found" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (GENERATORS, "999)", "999) // 0", "ZeroDivisionError"),
        (GENERATORS, "999)", '999 + __import__("ctypes").string_at(0))', "crashed Python"),
        (GENERATORS, "999)", '999 + __import__("time").sleep(90))', "did not finish in time"),
        (TOTALS, "+= number", "+= number if number < 99 else None", "TypeError"),
        (TOTALS, "+= number", "+= number if number < 99 else sum(range(3 * 10**9))", "2 s of CPU"),
    ],
)
def test_a_crash_or_loop_names_its_seed_and_writes_nothing(course, file, old, new, words):
    edit(course / file, old, new)
    shutil.rmtree(course / "test_cases/sums/q2/hidden")
    before = snapshot(course)
    done = generate(course)
    assert done.returncode == 2
    assert 'seed "public/sums/q1/numbers/1/0"' in done.stderr and words in done.stderr
    assert snapshot(course) == before


def test_a_mistake_fails_loudly_once_its_text_is_gone(course):
    edit(course / TOTALS, "+= number", "= running_total + number")
    assert f"{MISTAKES}, line 1: keeps_only_the_last" in generate(course).stderr
