"""Running a student's file as a program, as `python file.py` would."""

from __future__ import annotations

import builtins
import io
import os
import sys
from collections.abc import Mapping
from typing import Any

from grader.worker.api import Run
from grader.worker.failures import describe
from grader.worker.protocol import ERROR
from grader.worker.rules import Forbidden

MAX_OUTPUT_BYTES = 4_000_000


class _Output(io.BytesIO):
    def __init__(self, run: Run) -> None:
        super().__init__()
        self._run = run

    def write(self, data: Any) -> int:
        if self.tell() > MAX_OUTPUT_BYTES:
            message = f"your program printed more than {MAX_OUTPUT_BYTES // 10**6} MB."
            self._run.reject("too_much_output", message, "Look for a loop that never ends.")
        return super().write(data)

    def close(self) -> None:
        """What was printed is read afterwards."""


def read_line(prompt: object = "") -> str:
    """`input`, as it behaves when no terminal is attached."""
    sys.stdout.write(str(prompt))
    if not (line := sys.stdin.readline()):
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def run_script(run: Run, given: Mapping[str, Any]) -> dict[str, Any]:
    """`given` has `file`, and perhaps `args`, `stdin` (text or bytes), `env` and `cwd`.

    Returns `stdout` and `stderr` as bytes, `status`, and `crash`: any Failure that ended it.
    """
    typed = given.get("stdin") or b""
    typed = typed.encode("utf-8") if isinstance(typed, str) else typed
    outputs = _Output(run), _Output(run)
    before = sys.stdin, sys.stdout, sys.stderr, sys.argv, builtins.input
    sys.stdin = io.TextIOWrapper(io.BytesIO(typed), "utf-8")
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(output, "utf-8", newline="\n", write_through=True) for output in outputs
    )
    sys.argv = [given["file"], *map(str, given.get("args", []))]
    builtins.input = read_line
    os.environ.update(given.get("env") or {})
    os.chdir(given.get("cwd") or ".")
    status, crash = 0, None
    try:
        run.execute(given["file"])
    except SystemExit as ending:
        if not isinstance(ending.code, int | None):
            outputs[1].write(f"{ending.code}\n".encode("utf-8", "replace"))
        status = (ending.code or 0) % 256 if isinstance(ending.code, int | None) else 1
    except (NotImplementedError, MemoryError, Forbidden, SyntaxError):
        raise  # no program is meant to end so
    except Exception as error:
        status, crash = 1, describe(error, run.files)._replace(status=ERROR)
        text = f"Traceback (most recent call last):\n{type(error).__name__}: {error}\n"
        outputs[1].write(text.encode("utf-8", "replace"))
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.argv, builtins.input = before
    stdout, stderr = (output.getvalue() for output in outputs)
    return {"stdout": stdout, "stderr": stderr, "status": status, "crash": crash}
