"""Sorting an existing assignment's files into a project's places. Writes nothing."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.util import decode_source, find_spec
from pathlib import Path
from typing import Any

from grader.authoring.scaffold.stubbing import notebook_with_markers, with_markers
from grader.authoring.template.markers import definitions, find_regions, parse
from grader.course.contents import files_below
from grader.errors import UserError
from grader.imports import imported_modules
from grader.submission.sources import as_source

Files = dict[str, bytes]
_NOT_LIBRARIES = {*sys.stdlib_module_names, "pytest", "_pytest", "gradescope_utils", "conftest"}
_HAS_TESTS = re.compile(rb"(?m)^\s*(async )?def test|^\s*>>> ")


@dataclass(frozen=True)
class Assignment:
    solutions: Sequence[Path]
    tests: Sequence[Path]
    hidden: Sequence[Path] = ()
    stubs: Sequence[Path] = ()
    data: Sequence[Path] = ()


@dataclass
class Layout:
    reference: Files = field(default_factory=dict)
    cases: Files = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)


def lay_out(title: str, assignment: Assignment) -> Layout:
    homes = [
        path.resolve() for path in (*assignment.solutions, *assignment.tests, *assignment.hidden)
    ]
    homes = [path if path.is_dir() else path.parent for path in homes]
    public, hidden, stubs = (
        _read(paths) for paths in (assignment.tests, assignment.hidden, assignment.stubs)
    )
    data = _read(assignment.data, homes)
    solutions = _renamed(_read(assignment.solutions), stubs, {**public, **hidden}, data)
    public, hidden = (_as_tests(files, solutions) for files in (public, hidden))
    tested = _words({**public, **hidden})

    layout, asked = Layout(), {}
    for name, content in solutions.items():
        layout.reference[name], asked[name] = _marked(name, content, stubs.get(name), tested)
    layout.reference |= {f"stubs/{name}": content for name, content in stubs.items()}

    # What the solution imports is given to students. A test's helper stays with the tests.
    needed = _imported({**solutions, **stubs}, data)
    given: Files = {}
    for name, content in data.items():
        is_secret = _mentions(hidden, name) and not _mentions({**public, **solutions}, name)
        if name.endswith(".py") and name not in needed or is_secret:
            (hidden if is_secret else public)[name] = content
        else:
            given[name] = content
    layout.reference |= given

    questions = _questions(layout, public, hidden, asked)
    own = {
        Path(name).parts[0].removesuffix(".py").removesuffix(".ipynb")
        for name in (*solutions, *data, *public, *hidden)
    }
    every = {**solutions, **given, **{f"{n}": c for n, c in (*public.items(), *hidden.items())}}
    libraries = {m.partition(".")[0] for m in _modules(every) if not own.intersection(m.split("."))}
    packages = {m.partition(".")[0] for m in _modules(every) if own.intersection(m.split("."))}
    settings = {
        "title": title,
        "files": list(solutions),
        "provided": [name for name in given if name.endswith(".py")],
        "data": [name for name in given if not name.endswith(".py")],
        "imports": sorted(libraries - packages - _NOT_LIBRARIES),
        "questions": questions,
    }
    layout.settings = {key: value for key, value in settings.items() if value}
    return layout


def _read(paths: Iterable[Path], homes: Sequence[Path] = ()) -> Files:
    """By name. Data keeps its path below the solution's or the tests' folder."""
    files: Files = {}
    for path in paths:
        if not path.exists():
            raise UserError(f"There is no file {path}.")
        top = path.resolve()
        below = [home for home in homes if top.is_relative_to(home) and top != home]
        base = max(below, key=lambda home: len(home.parts), default=top.parent)
        base = top if top.is_dir() and not homes else top.parent if top.suffix == ".py" else base
        for file in files_below(top) if top.is_dir() else [top]:
            name = file.relative_to(base).as_posix()
            if files.setdefault(name, file.read_bytes()) != file.read_bytes():
                raise UserError(f"Two different files are called {name}. Rename one.")
    return files


def _source(name: str, content: bytes) -> str:
    if name.endswith(".ipynb"):
        return as_source(name, content, name).decode("utf-8")
    try:
        return decode_source(content)
    except (UnicodeDecodeError, SyntaxError) as error:
        raise UserError(f"{name} is not UTF-8 text. Save it as UTF-8.") from error


def _modules(files: Mapping[str, bytes]) -> set[str]:
    code = {n: _source(n, c) for n, c in files.items() if n.endswith((".py", ".ipynb"))}
    examples = (
        m
        for n, c in files.items()
        if n not in code
        for m in re.findall(rb">>> (?:from|import) (\w+)", c)
    )
    found = {
        module
        for name, text in code.items()
        for module in imported_modules(name, parse(text, name))
    }
    return found | {module.decode("ascii") for module in examples}


def _imported(files: Files, data: Files) -> set[str]:
    """The modules of `data` that these files import, directly or not."""
    found: set[str] = set()
    while True:
        modules = {m.replace(".", "/") for m in _modules({**files, **{n: data[n] for n in found}})}
        more = {
            n for n in data if n.endswith(".py") and n[:-3].removesuffix("/__init__") in modules
        }
        if more <= found:
            return found
        found |= more


def _words(files: Mapping[str, bytes]) -> set[str]:
    return set(re.findall(r"\w+", b" ".join(files.values()).decode("utf-8", "replace")))


def _mentions(files: Mapping[str, bytes], name: str) -> bool:
    word = Path(name).stem if name.endswith(".py") else Path(name).name
    return any(word.encode("utf-8") in content for content in files.values())


def _renamed(solutions: Files, stubs: Files, tests: Files, data: Files) -> Files:
    """A solution is often called example.py or stats_solution.py, where students write stats.py."""
    unused = [name for name in solutions if name not in stubs and not _is_named(name, tests)]
    spare = [name for name in stubs if name not in solutions]
    if spare and len(solutions.keys() - stubs.keys()) == 1:
        unused = list(solutions.keys() - stubs.keys())
    if not spare and len(solutions) == 1:
        known = {*_NOT_LIBRARIES, *(Path(name).stem for name in (*tests, *data))}
        missing = {
            m for m in _modules(tests) if "." not in m and m not in known and not find_spec(m)
        }
        spare = [f"{module}{Path(name).suffix}" for module in missing for name in unused]
    if len(unused) == len(spare) == 1:
        solutions = {spare[0] if name == unused[0] else name: c for name, c in solutions.items()}
    for name in stubs.keys() - solutions.keys():
        raise UserError(f"The stub {name} has no solution of that name. Rename one of the two.")
    for name in solutions:
        if not re.fullmatch(r"[A-Za-z_]\w*\.(py|ipynb)", name):
            raise UserError(f"{name}: name a solution like stats.py, with letters, digits and _.")
    return solutions


def _is_named(name: str, tests: Files) -> bool:
    stem = Path(name).stem
    return any(stem in module.split(".") for module in _modules(tests)) or any(
        re.search(rb"""%s\.py|["']%s["'.]""" % ((re.escape(stem).encode(),) * 2), text)
        for text in tests.values()
    )


def _as_tests(files: Files, solutions: Files) -> Files:
    """Under names that mark them as tests. Of a solution, only its docstrings' examples count."""
    tests = {}
    for name, content in files.items():
        path = Path(name)
        if name in solutions and name.endswith(".py"):
            for dotted, node in definitions(parse(_source(name, content), name)):
                if ">>>" in (text := ast.get_docstring(node) or ""):
                    examples = f">>> from {path.stem} import *\n\n{text}\n"
                    tests[f"test_{dotted.replace('.', '_')}.txt"] = examples.encode("utf-8")
        elif _HAS_TESTS.search(content) and name != "conftest.py":
            stem = re.sub(r"\W", "_", path.stem)
            stem = (
                stem
                if re.fullmatch(r"test_.*|.*_test", stem)
                and (path.suffix == ".py" or stem[:5] == "test_")
                else f"test_{stem}"
            )
            tests[stem + (".py" if path.suffix == ".py" else ".txt")] = content
        elif path.name != "__init__.py" or content.strip():
            tests[name] = content
    return tests


def _marked(
    name: str, content: bytes, stub: bytes | None, tested: set[str]
) -> tuple[bytes, list[str]]:
    """The reference's file, and the functions and classes that students write in it."""
    source = _source(name, content)
    if stub is not None:
        theirs = dict(definitions(parse(_source(name, stub), name)))
        return content, [
            n for n, _ in definitions(parse(source, name)) if "." not in n and n in theirs
        ]
    if not re.search(r"#\s*BEGIN SOLUTION", source):
        content = (
            notebook_with_markers(content, name, tested)
            if name.endswith(".ipynb")
            else with_markers(source, name, tested).encode("utf-8")
        )
    elif name.endswith(".py"):
        content = re.sub(r"(?m)^(\s*)#+\s*((BEGIN|END) SOLUTION)\s*?$", r"\1# \2", source).encode(
            "utf-8"
        )
    regions = find_regions(_source(name, content), name)
    return content, list(dict.fromkeys(r.function.partition(".")[0] for r in regions if r.function))


def _is_test(name: str, content: bytes) -> bool:
    return bool(
        re.fullmatch(r"test_\w*\.(py|txt)|\w*_test\.py", name) and _HAS_TESTS.search(content)
    )


def _questions(
    layout: Layout, public: Files, hidden: Files, asked: Mapping[str, list[str]]
) -> dict[str, Any]:
    """One for each public file of tests. A hidden file joins the one that tests the same code."""

    def functions(name: str, content: bytes) -> list[str]:
        words = _words({name: content})
        named = [f"{Path(file).stem}.{f}" for file in asked for f in asked[file] if f in words]
        scripts = [Path(file).stem for file in asked if Path(file).stem in words]
        return named or scripts

    groups: list[tuple[Files, Files, list[str]]] = [
        ({name: content}, {}, functions(name, content))
        for name, content in public.items()
        if _is_test(name, content)
    ]
    for name, content in ((n, c) for n, c in hidden.items() if _is_test(n, c)):
        own = functions(name, content)
        group = max(
            groups, key=lambda group: (len({*own} & {*group[2]}), name in group[0]), default=None
        )
        if group is None or (own and group[2] and {*own}.isdisjoint(group[2]) and len(groups) > 1):
            groups.append(group := ({}, {}, []))
        group[1][name] = content
        group[2].extend(function for function in own if function not in group[2])
    if not groups:
        raise UserError("None of those files holds a test: a `def test...`, or a `>>>` example.")

    questions = {}
    for number, (shown, secret, graded) in enumerate(groups, 1):
        shown |= {n: c for n, c in public.items() if not _is_test(n, c)}
        secret |= {n: c for n, c in hidden.items() if secret and not _is_test(n, c)}
        layout.cases |= {f"q{number}/{name}": content for name, content in shown.items()}
        layout.cases |= {f"q{number}/hidden/{name}": content for name, content in secret.items()}
        first = next(n for n, c in (*shown.items(), *secret.items()) if _is_test(n, c))
        title = re.sub(r"^test_|_test$", "", Path(first).stem).replace("_", " ").capitalize()
        is_summed = any(b"gradescope_utils" in c for c in (*shown.values(), *secret.values()))
        questions[f"q{number}"] = {
            "title": title,
            "points": 1,
            "scoring": "sum" if is_summed else "weighted",
            "functions": graded or [Path(next(iter(asked))).stem],
        }
    return questions
