"""The names that a project needs for solutions, stubs and tests, from those that they have."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from grader.authoring.scaffold.given import NOT_LIBRARIES, Files, imports_of, source_of, words_of
from grader.authoring.template.markers import definitions, parse
from grader.errors import UserError

_HAS_TESTS = re.compile(rb"(?m)^\s*(async )?def (test|load_tests)|^\s*>>> ")
_TEST_NAME = re.compile(r"test_\w*\.(py|txt)|\w*_test\.py")
_RUN_BY_NAME = re.compile(
    r"""["'/ ](\w+)\.py["' ]|(?:import_module|run_module|__import__)\(["'](\w+)["']"""
)


def new_names(solutions: Files, stubs: Files, tests: Files, data: Files) -> dict[str, str]:
    """A solution is often example.py, and its stub template.py, where students write stats.py."""
    names = {name: _importable(name) for name in (*solutions, *stubs)}
    unnamed = [name for name in solutions if not _is_named(name, tests)]
    lone_solutions = [name for name in solutions if name not in stubs]
    lone_stubs = [name for name in stubs if name not in solutions]
    if len(solutions) == len(unnamed) == 1:
        beside = {Path(name).stem for name in (*tests, *data) if name.endswith(".py")}
        wanted = set(_wanted_modules(tests, words_of(solutions))) - beside
        if len(wanted) == 1:
            names[unnamed[0]] = wanted.pop() + Path(unnamed[0]).suffix
            names |= dict.fromkeys(stubs, names[unnamed.pop()])
    if len(lone_solutions) == len(lone_stubs) == 1:
        solution, stub = lone_solutions[0], lone_stubs[0]
        names[solution] = names[stub] = names[stub if solution in unnamed else solution]
    elif lone_stubs:
        raise UserError(
            f"The stub {lone_stubs[0]} has no solution of that name. Rename one of the two."
        )
    for name in names.values():
        if not re.fullmatch(r"[A-Za-z_]\w*\.(py|ipynb)", name):
            raise UserError(f"{name}: name a solution like stats.py, with letters, digits and _.")
    return names


def _importable(name: str) -> str:
    """Nothing imports a notebook where it comes from, so it is often `2 - Loops.ipynb`."""
    if not name.endswith(".ipynb"):
        return name
    stem = re.sub(r"\W+", "_", name.removesuffix(".ipynb"), flags=re.ASCII).strip("_")
    return f"{stem}.ipynb" if stem.isidentifier() else f"notebook_{stem}.ipynb"


def _is_named(name: str, tests: Files) -> bool:
    stem = Path(name).stem
    in_text = re.compile(rf"""\b{re.escape(stem)}\.py|["']{re.escape(stem)}["'.]""".encode())
    is_imported = any(stem in module.split(".") for module in imports_of(tests))
    return is_imported or any(map(in_text.search, tests.values()))


def _wanted_modules(tests: Files, solution_words: set[str]) -> Iterator[str]:
    """What the tests import or run, and nothing installed provides."""
    dotted = {name for name in imports_of(tests) if _is_absent(name.partition(".")[0])}
    for name in dotted:
        if not any(other.startswith(f"{name}.") for other in dotted):
            # In `from src.stats import median`, the last part is not the module.
            *package, last = name.split(".")
            yield package[-1] if package and last in {*solution_words, "*"} else last
    if not dotted:
        for content in tests.values():
            found = _RUN_BY_NAME.findall(content.decode("utf-8", "replace"))
            yield from (
                script or module for script, module in found if _is_absent(script or module)
            )


def _is_absent(module: str) -> bool:
    return module not in NOT_LIBRARIES and not find_spec(module)


def as_tests(files: Files, solutions: Files) -> Files:
    """Under names that mark them as tests. Of a solution, only its docstrings' examples count."""
    tests: Files = {}
    for name, content in files.items():
        path = PurePosixPath(name)
        if name in solutions:
            tests |= _docstring_examples(name, content)
        elif _HAS_TESTS.search(content) and path.name not in ("conftest.py", "__init__.py"):
            own = re.sub(r"\W", "_", path.stem) + (".py" if path.suffix == ".py" else ".txt")
            tests[str(path.with_name(own if _TEST_NAME.fullmatch(own) else f"test_{own}"))] = (
                content
            )
        elif path.name != "__init__.py" or content.strip():
            tests[name] = content
    return tests


def _docstring_examples(name: str, content: bytes) -> Files:
    opening = f">>> from {Path(name).stem} import *"
    return {
        f"test_{dotted.replace('.', '_')}.txt": f"{opening}\n\n{text}\n".encode()
        for dotted, node in definitions(parse(source_of(name, content), name))
        if ">>>" in (text := ast.get_docstring(node) or "")
    }


def is_test(name: str, content: bytes) -> bool:
    return bool(_TEST_NAME.fullmatch(Path(name).name) and _HAS_TESTS.search(content))
