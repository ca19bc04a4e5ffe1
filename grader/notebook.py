"""Checking a question from within a notebook: `from grader.notebook import check`."""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path

_HOME = Path(__file__).resolve().parents[1]
_GRADE = "import sys; sys.path[0] = sys.argv.pop(1); from grader.cli.main import run; run()"


def check(*questions: str | int) -> None:
    """Grade these questions, or all, on the notebook as it was last saved.

    It runs afresh, as it will after handing in, so what the kernel remembers plays no part.
    While a notebook is being graded, this does nothing.
    """
    folder = _HOME if (_HOME / "handout.json").is_file() else Path.cwd()
    command = [sys.executable, "-X", "utf8"]
    command += ["grader.py"] if folder == _HOME else ["-c", _GRADE, str(_HOME)]
    if folder != _HOME and folder.parent.name in ("reference", "student_template"):
        command += ["-p", folder.name, *["--reference"] * (folder.parent.name == "reference")]
    command += [f"--question={question}" for question in questions]
    if saved := [path.stat().st_mtime for path in folder.glob("*.ipynb")]:
        seconds = max(0, round(time.time() - max(saved)))
        age = f"{seconds} s" if seconds < 120 else f"{seconds // 60} min"
        print(f"This checks what you saved {age} ago. If you changed it since, save and run again.")
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    print((done.stdout + done.stderr).decode("utf-8", "replace").replace("\r\n", "\n").rstrip())
