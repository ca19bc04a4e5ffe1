"""`grader similar` finds copies, and leaves independent work and scores alone."""

import ast
import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import disguises
from benchmarks.similarity import solutions
from grader.classroom.similarity.code import tokens
from grader.classroom.similarity.matches import MOST_PARTNERS, Detector, Document
from grader.classroom.similarity.report import given_code
from grader.course.loading import load_course, load_project
from tests.support import ROOT, grader, succeed, write_files

TREES = ROOT / "reference/classification"
FIRST, SECOND, THIRD = (
    (folder / "trees.py").read_text(encoding="utf-8")
    for folder in (
        TREES,
        TREES / "staff/alternatives/plain_loops",
        TREES / "staff/alternatives/other_formulas",
    )
)


def document(owner, source):
    return Document(owner, "work.py", source.encode("utf-8"))


def pairs(matches):
    return {(match.first.owner, match.second.owner) for match in matches}


def test_copies_are_listed_side_by_side_and_no_file_of_the_run_changes(course, tmp_path):
    write_files(course, {"reference/sums/extra.py": FIRST})
    marked = (
        SECOND
        + "\ndef mark(a, b):\n    return [a + '<script>' + b for a, b in zip(a[1:], b[2:])]\n"
    )
    helpers = {
        "ada": marked,
        "ben": disguises.all_of_the_cheap_ones(marked),
        "cyd": disguises.renamed(FIRST),
        "dov": THIRD,
        "eve": "def broken(:\n",
        "fay": "x = 1\n" * 40_000,
    }
    stub = (course / "student_template/sums/totals.py").read_bytes()
    for name, source in helpers.items():
        write_files(tmp_path / "class" / name, {"totals.py": stub, "mine.py": source.encode()})
    run = tmp_path / "run"
    grader("class", tmp_path / "class", "-o", run, "--jobs", 1, "--unconfined", cwd=course)
    before = {path: path.read_bytes() for path in run.rglob("*") if path.is_file()}

    printed = succeed("similar", run, cwd=tmp_path).stdout
    rows = [line for line in printed.splitlines() if "%" in line]
    assert len(rows) == 2
    assert any("ada" in row and "ben" in row for row in rows)
    assert any("cyd" in row and "the reference" in row for row in rows)
    assert "Not compared: mine.py of fay" in printed
    page = (run / "similar.html").read_text(encoding="utf-8")
    assert "'<script>'" not in page
    for line in ("return [a + '<script>' + b", "return [my_a + '<script>' + my_b"):
        assert line in html.unescape(page)
    assert before == {path: path.read_bytes() for path in before}


def test_a_folder_without_a_run_is_named(tmp_path):
    done = grader("similar", tmp_path)
    assert done.returncode == 2 and "holds no class run" in done.stderr


def test_our_alternative_solutions_raise_no_alarm():
    project = load_project(load_course(ROOT), "search")
    documents = [each for name in project.files for each in solutions(project, name)]
    documents = [Document(f"{d.owner}/{d.file}", d.file, d.source) for d in documents]
    assert len(documents) > 10
    assert Detector(given_code(project)).matches(documents, []) == []


def test_what_was_handed_out_is_no_match():
    class_ = [document("a", FIRST), document("b", FIRST)]
    assert pairs(Detector([]).matches(class_, [])) == {("a", "b")}
    assert Detector([document("", FIRST)]).matches(class_, [document("ours", FIRST)]) == []


def test_nobody_matches_themselves():
    assert Detector([]).matches([document("a", FIRST), document("a", FIRST)], []) == []


@settings(max_examples=10)
@given(st.lists(st.sampled_from(disguises.CHEAP), min_size=1, max_size=4))
def test_cheap_disguises_hide_nothing(chosen):
    source = SECOND
    for disguise in chosen:
        source = disguise(source)
    class_ = [document("a", SECOND), document("b", source), document("c", THIRD)]
    (match,) = Detector([]).matches(class_, [])
    assert pairs([match]) == {("a", "b")} and match.share > 0.9


@pytest.mark.parametrize("others", [0, 20], ids=["most-of-the-class", "a-ring"])
def test_everyone_with_a_widespread_copy_is_listed_but_not_in_every_pair(others):
    copiers = [document(f"copier {n}", FIRST) for n in range(16)]
    honest = [document("honest", SECOND), *(document(f"idle {n}", "") for n in range(others))]
    found = pairs(Detector([]).matches(copiers + honest, []))
    assert {owner for pair in found for owner in pair} == {each.owner for each in copiers}
    assert len(found) <= MOST_PARTNERS * len(copiers)


def test_the_lines_shown_are_those_that_were_copied():
    function = next(n for n in ast.parse(SECOND).body if isinstance(n, ast.FunctionDef))
    copied = "\n\n" + SECOND + "\n"
    own = "def own(x):\n    return {k: [x ** k, x // k, -x % k] for k in (1, 2, 3) if x}\n"
    detector = Detector([])
    (match,) = detector.matches([document("a", SECOND), document("b", own + copied)], [])
    first, second = detector.matching_lines(match)
    assert function.end_lineno in first
    assert second == {number + 4 for number in first}


def test_a_copy_that_does_not_parse_is_still_compared():
    broken = FIRST + "\ndef oops(:\n"
    detector = Detector([])
    (match,) = detector.matches([document("a", broken), document("b", "\ufeff" + broken)], [])
    assert all(detector.matching_lines(match))


def test_tokens_keep_only_what_a_copier_cannot_rename():
    assert tokens("a = len(b.max) + 'x'  # why") == tokens('  c=len(d.e)+"y"')
    assert len({tokens(line) for line in ("len(a)", "max(a)", "f(a)", "f(1)", "f('a')")}) == 5


@pytest.mark.parametrize("rest", ["(", "'open", '"""', "\\", "\0", "$?", "0x", "f'{", "\ufffd"])
def test_a_broken_line_gives_tokens_or_none_but_no_error(rest):
    assert tokens(f"a = {rest}")[:2] in [("name", "="), ()]
