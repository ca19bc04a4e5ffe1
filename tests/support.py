"""Running the real command, and building small courses for it."""

import importlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PROJECTS = sorted(path.parent.name for path in ROOT.glob("test_cases/*/project.yaml"))


def grader(*arguments, cwd=ROOT, launcher=ROOT / "grader.py", env=None, input="", timeout=600):
    """Run `python grader.py ...`; the result has returncode, stdout and stderr."""
    return subprocess.run(
        [sys.executable, str(launcher), *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )


def succeed(*arguments, **settings):
    done = grader(*arguments, **settings)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def graded(*arguments, **settings):
    """Grade; return the finished process and its JSON result."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "result.json")
        done = grader(*arguments, "--json", path, **settings)
        assert path.exists(), done.stdout + done.stderr
        return done, json.loads(path.read_bytes())


def scores(result):
    return {question["id"]: question["score"] for question in result["questions"]}


def write_files(folder, files):
    """Write dedented text, or bytes, by relative path."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode("utf-8")
        path.write_bytes(content)
    return Path(folder)


def small_course(folder):
    """A copy of tests/small_course: the project `sums`, with q1 and q2 in two files."""
    ignored = shutil.ignore_patterns("__pycache__")
    return Path(
        shutil.copytree(ROOT / "tests/small_course", Path(folder, "course"), ignore=ignored)
    )


def reference_module(project, name):
    """Import a reference's module. Projects share module names, so none stays importable."""
    folder = ROOT / "reference" / project
    own = {path.stem for path in folder.glob("*.py")}
    loaded = _REFERENCE_MODULES.setdefault(project, {})
    outside = {module: sys.modules.pop(module) for module in own if module in sys.modules}
    sys.modules.update(loaded)
    sys.path.insert(0, str(folder))
    try:
        return importlib.import_module(name)
    finally:
        sys.path.remove(str(folder))
        loaded.update({module: sys.modules.pop(module) for module in own if module in sys.modules})
        sys.modules.update(outside)


_REFERENCE_MODULES = {}


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{old!r} stands {text.count(old)} times in {path}"
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def snapshot(folder):
    """The bytes of every file below a folder."""
    paths = (path for path in Path(folder).rglob("*") if "__pycache__" not in path.parts)
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}
