"""`grader similar` finds copies, and leaves independent work and scores alone."""

import ast
import html
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import disguises, disguises_thorough
from benchmarks.similarity import solutions
from grader.classroom.similarity.code import functions
from grader.classroom.similarity.documents import Document, Reader, lines_with
from grader.classroom.similarity.matches import MOST, find_matches
from grader.classroom.similarity.report import given_code
from grader.course.loading import load_course, load_project
from tests.support import PROJECTS, ROOT, grader, succeed, write_files

TREES = ROOT / "reference/classification"
FIRST, SECOND, THIRD = (
    (folder / "trees.py").read_text(encoding="utf-8")
    for folder in (
        TREES,
        TREES / "staff/alternatives/plain_loops",
        TREES / "staff/alternatives/other_formulas",
    )
)
NETWORK = (TREES / "network.py").read_text(encoding="utf-8")


def document(owner, source):
    return Document(owner, "work.py", source.encode("utf-8"))


def found(*class_, given=()):
    return find_matches(Reader(given), class_)


def owners(matches):
    return [sorted(match.owners) for match in matches]


@pytest.mark.slow
def test_copies_are_listed_side_by_side_and_no_file_of_the_run_changes(course, tmp_path):
    write_files(course, {"reference/sums/extra.py": FIRST})
    marked = (
        SECOND
        + "\ndef mark(a, b):\n    # A telling remark.\n"
        + "    return [a + '<script>' + b for a, b in zip(a[1:], b[2:])]\n"
    )
    helpers = {
        **dict.fromkeys(("gil", "hal"), THIRD),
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
    for name in ("ada", "ben"):
        write_files(tmp_path / "class" / name, {"more.py": NETWORK.encode()})
    run = tmp_path / "run"
    grader("class", tmp_path / "class", "-o", run, "--jobs", 1, "--unconfined", cwd=course)
    before = {path: path.read_bytes() for path in run.rglob("*") if path.is_file()}

    printed = succeed("similar", run, cwd=tmp_path).stdout
    rows = [line for line in printed.splitlines() if "%" in line]
    assert len(rows) == 3
    assert "3 share this file: dov; gil; hal" in rows[0]
    assert any("ada and ben" in row and "mine.py" in row and "more.py" in row for row in rows)
    assert any("cyd" in row and "the reference" in row for row in rows)
    assert "Not compared: mine.py of fay" in printed
    page = (run / "similar.html").read_text(encoding="utf-8")
    assert "'<script>'" not in page
    for line in ("return [a + '<script>' + b", "return [my_a + '<script>' + my_b"):
        assert line in html.unescape(page)
    assert "# A telling remark." in page
    assert before == {path: path.read_bytes() for path in before}

    (course / "test_cases/sums/project.yaml").write_text("[")
    assert grader("similar", run, cwd=tmp_path).returncode == 2
    page = (run / "similar.html").read_text(encoding="utf-8")
    assert "did not finish" in page and "ada and ben" not in page


def test_a_folder_without_a_run_is_named(tmp_path):
    done = grader("similar", tmp_path)
    assert done.returncode == 2 and "holds no class run" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("name", PROJECTS)
def test_our_alternative_solutions_raise_no_alarm(name):
    project = load_project(load_course(ROOT), name)
    documents = [each for file in project.files for each in solutions(project, file)]
    assert len(documents) > len(project.files)
    assert owners(found(*documents, given=given_code(project))) == []


def test_what_was_handed_out_is_no_match():
    class_ = [document("a", FIRST), document("b", FIRST)]
    assert owners(found(*class_)) == [["a", "b"]]
    assert found(*class_, given=[document("", FIRST)]) == []


def test_nobody_matches_themselves():
    assert found(document("a", FIRST), document("a", FIRST), document("a", FIRST + SECOND)) == []


@settings(max_examples=5, deadline=None)
@given(st.lists(st.sampled_from(disguises.CHEAP), min_size=1, max_size=4))
def test_cheap_disguises_hide_nothing(chosen):
    source = SECOND
    for disguise in chosen:
        source = disguise(source)
    (match,) = found(document("a", SECOND), document("b", source), document("c", THIRD))
    assert match.owners == {"a", "b"} and match.share > 0.9


@pytest.mark.parametrize(
    "first, second",
    [
        ("a += b\nreturn g(a)", "a = b + a\nc = g(a)\nreturn c"),
        ("return a > b and a not in b", "return not (b >= a or a in b)"),
        ("while a:\n if b: g(a)", "while a:\n if not b: continue\n g(a)"),
    ],
)
def test_rewritten_code_has_the_same_words(first, second):
    def words(body):
        lines = ["def f(a, b):", *(f" {line}" for line in body.split("\n"))]
        return [word.text for word in functions(lines)[1].words]

    assert words(first) == words(second) != words("return a < b")


def paths(body):
    source = "def f(a, b):\n" + "".join(f" {line}\n" for line in body.split("\n"))
    return Reader([]).work(document("a", source)).paths


@pytest.mark.parametrize(
    "body, is_same",
    [
        ("return b.pick(list(map(lambda x: 0 + x.cost, filter(b.likes, a.rows))))", True),
        ("c = []\nfor x in a.rows:\n if b.likes(x): c.append(x.cost)\nreturn b.pick(c)", True),
        (
            "c, n, r = {}, 0, a.rows\nwhile n < len(r):\n"
            " if not b.likes(r[n]): pass\n else: c[n] = r[n].cost\n n += 1\n"
            "return (lambda same: same)(b.pick(c.values()))",
            True,
        ),
        ("return b.pick([x for x in a.rows if b.likes(x.cost)])", False),
        ("return b.pick([x.cost for x in a.rows[::-1] if b.likes(x)])", False),
        ("return b.pick([x.cost for _ in a for x in a.rows if b.likes(x)])", False),
    ],
)
def test_paths_follow_the_meaning_and_not_the_spelling(body, is_same):
    assert (
        paths(body) == paths("return b.pick([x.cost for x in a.rows if b.likes(x)])")
    ) == is_same


def test_a_copy_with_few_runs_left_is_found_by_its_flow():
    copy = disguises_thorough.wrapped(disguises_thorough.functional(FIRST))
    (match,) = found(document("a", FIRST), document("b", copy), document("c", THIRD))
    assert match.owners == {"a", "b"} and match.is_rewritten and match.share < MOST


def test_a_widespread_copy_is_one_cluster():
    ways = [*disguises.CHEAP, disguises_thorough.wrapped]
    copiers = [document(f"copier {n:02}", ways[n % len(ways)](FIRST)) for n in range(35)]
    borrower = document("borrower", FIRST + THIRD)
    matches = found(*copiers, borrower, document("honest", SECOND))
    assert sorted([len(side) for side in match.sides] for match in matches) == [[35], [35, 1]]
    assert not any("honest" in match.owners for match in matches)


def searches(seed, guard=""):
    """DFS and BFS, each in one of a few hundred usual ways."""
    pick = random.Random(seed).choice
    start = pick(["[(problem.start, [])]", "deque([(problem.start, [])])", "Line(problem.start)"])
    more = pick(["todo", "not todo.empty()", "todo.size() > 0"])
    seen, add = pick([("set()", "seen.add(at)"), ("[]", "seen.append(at)"), ("{}", "seen[at] = 1")])
    step = pick(["to, move, _", "to, move, *_"])
    check = pick(["to not in seen", "to != at", "to not in seen and to not in todo"])
    push = pick(["append((to, path + [move]))", "push(to, [*path, move])"])
    return "".join(
        f"def {name}(problem):\n{guard} todo = {start}\n seen = {seen}\n while {more}:\n"
        f"  at, path = todo.{take}\n  if problem.is_goal(at): return path\n"
        f"  if at in seen: continue\n  {add}\n  for {step} in problem.successors(at):\n"
        f"   if {check}: todo.{push}\n"
        for name, take in (("dfs", "pop()"), ("bfs", "pop(0)"))
    )


def test_two_functions_with_an_odd_guard_stand_out_in_a_class():
    guard = " if problem.start is None or not problem.successors(problem.start): return []\n"
    class_ = [document(f"student {n}", searches(n)) for n in range(63)]
    class_ += [document("a", searches(0, guard) + SECOND)]
    class_ += [document("b", disguises.renamed(searches(0, guard) + THIRD))]
    (match,) = found(*class_)
    assert match.owners == {"a", "b"} and match.functions == ("dfs", "bfs")


def test_the_lines_marked_are_those_that_were_copied():
    function = next(n for n in ast.parse(SECOND).body if isinstance(n, ast.FunctionDef))
    own = "def own(x):\n    return {k: [x ** k, x // k, -x % k] for k in (1, 2, 3) if x}\n"
    files = document("a", SECOND), document("b", own + "\n\n" + SECOND)
    (match,) = found(*files)
    first, second = (lines_with(match.runs, file) for file in files)
    assert function.end_lineno in first
    assert second == {number + 4 for number in first}


@pytest.mark.parametrize("rest", ["(", "'open", "\0", "$?", "1" + "+1" * 5000], ids=range(5))
def test_a_copy_that_does_not_parse_is_still_compared(rest):
    broken = f"{FIRST}\ndef oops():\n    a = {rest}\n"
    files = document("a", FIRST), document("b", "\ufeff" + broken)
    (match,) = found(*files)
    assert all(lines_with(match.runs, file) for file in files)
