"""The tests and the marks of otter-grader and ok, as `otter assign` leaves them for a grader."""

from __future__ import annotations

import ast
import doctest
import re
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from grader.authoring.template.markers import BEGIN, END, parse
from grader.errors import UserError

_TEST_FILE = re.compile(rb"(?m)^test\s*=\s*\{|^@test_case\(")
_PROMPT = re.compile(r"(?ms)^[^\n]*# BEGIN PROMPT *$.*?# END PROMPT *$\n?")
_SOLUTION_LINE = re.compile(r"(?m)^([ \t]*)(\S.*?) *# *SOLUTION( NO PROMPT)? *$")
_OWN_LINE = re.compile(
    r"(?m)^(import otter\b|grader *= *otter\.|grader\.(export|check_all)\().*\n?"
)
CHECK = re.compile(r"""(?m)^grader\.check\(["'](.*)["']\)""")


class Test(NamedTuple):
    name: str
    body: list[ast.stmt]
    points: float | None = None
    is_hidden: bool = False
    examples: str = ""  # where it is a doctest, whose statements `body` has


class Question(NamedTuple):
    name: str
    tests: list[Test]
    points: float
    is_all_or_nothing: bool


def is_test_file(name: str, content: bytes) -> bool:
    return name.endswith(".py") and bool(_TEST_FILE.search(content))


def read_question(source: str, file: str) -> Question:
    """The file is read, and never run."""
    body = parse(source, file).body
    try:
        values = {
            ast.unparse(node.targets[0]): ast.literal_eval(node.value)
            for node in body
            if isinstance(node, ast.Assign)
            and ast.unparse(node.targets[0]) in ("test", "name", "points", "all_or_nothing")
        }
        if "test" in values:
            return from_examples(values["test"], file)
        tests = [node for node in body if _test_case(node)]
        helpers = [n for n in body if n not in tests and not _is_otters(n, values)]
        return _question(values, [_from_function(node, helpers) for node in tests], file)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UserError(f"{file} is no test of otter's that can be read ({error}).") from None


def from_examples(about: Mapping[str, Any], file: str) -> Question:
    tests: list[Test] = []
    for suite in about["suites"]:
        for case in suite["cases"]:
            parts = suite.get("setup", ""), case["code"]
            text = "\n\n".join(textwrap.dedent(part).strip("\n") for part in parts).strip()
            examples = doctest.DocTestParser().get_examples(text)
            body = parse("".join(example.source for example in examples), file).body
            name, is_hidden = f"case_{len(tests) + 1}", bool(case.get("hidden"))
            tests.append(Test(name, body, case.get("points"), is_hidden, text))
    return _question(about, tests, file)


def _test_case(node: ast.stmt) -> ast.Call | None:
    calls = (each for each in getattr(node, "decorator_list", ()) if isinstance(each, ast.Call))
    return next((call for call in calls if ast.unparse(call.func) == "test_case"), None)


def _is_otters(node: ast.stmt, values: Mapping[str, Any]) -> bool:
    return ast.unparse(node).startswith(("from otter", "OK_FORMAT", *(f"{v} =" for v in values)))


def _from_function(node: Any, helpers: list[ast.stmt]) -> Test:
    """Its parameters are names in the notebook."""
    call = _test_case(node)
    assert call
    given = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
    name = node.name if node.name.startswith("test") else f"test_{node.name}"
    return Test(name, [*helpers, *node.body], given.get("points"), bool(given.get("hidden")))


def _question(about: Mapping[str, Any], tests: list[Test], file: str) -> Question:
    """Tests without points of their own share what is left of the question's."""
    total: Any = about.get("points")
    own = [test.points for test in tests]
    if isinstance(total, list):
        own, total = total, sum(total)
    given = sum(points or 0 for points in own)
    total = (given or 1) if total is None else total
    share = max(total - given, 0) / max(own.count(None), 1)
    tests = [test._replace(points=share if p is None else p) for test, p in zip(tests, own)]
    return Question(about.get("name", file), tests, total, bool(about.get("all_or_nothing")))


def with_our_marks(cells: Sequence[Any]) -> None:
    is_answer = False
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = _marked_code(cell.source)
            continue
        is_answer &= "END QUESTION" not in cell.source
        is_tagged = "otter_assign_solution_cell" in cell.metadata.get("tags", ())
        if is_answer or is_tagged or cell.source.startswith("**SOLUTION"):
            cell.source = f"{BEGIN}\n{cell.source}\n{END}"
        is_answer = "Type your answer here, replacing this text" in cell.source


def _marked_code(code: str) -> str:
    def region(line: re.Match[str]) -> str:
        indent, statement, has_no_prompt = line.groups()
        target = None if indent or has_no_prompt else re.match(r"\w+ *=(?!=)", statement)
        prompt = f"{target[0]} ...\n" if target else ""
        return f"{prompt}{indent}{BEGIN}\n{indent}{statement}\n{indent}{END}"

    code = _OWN_LINE.sub("", _PROMPT.sub("", code)).replace("## solution ##\n", "")
    code = _SOLUTION_LINE.sub(region, code.replace(f"{BEGIN} NO PROMPT", BEGIN))
    return re.sub(rf"(?m)^([ \t]*){END}\n\1{BEGIN}\n", "", code)
