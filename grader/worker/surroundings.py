"""Running student code with a case's typed input and files, to see what it prints and writes."""

from __future__ import annotations

import builtins
import gc
import io
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from pathlib import Path
from typing import Any

from grader.worker.api import Ended, Run
from grader.worker.protocol import ERROR, Failure
from grader.worker.scripts import MAX_OUTPUT_BYTES, read_line, run_script

Around = Mapping[str, Any]


def script(run: Run, given: Mapping[str, Any]) -> object:
    """The driver of the kind `script`."""
    around, home = given["surroundings"], _furnish(given["surroundings"])

    def program() -> None:
        builtins.input = _reader(around)
        run.execute(given["script"])

    ran = _with_console(run, around, program, given["script"], given.get("args", []))
    return [ran["status"], ran["stdout"], _written(run, around, home)]


def surrounded(
    run: Run, around: Around, load: Callable[[], Any], act: Callable[[Any], object]
) -> object:
    """What `act` makes of the loaded code, what it prints meanwhile, and the files that it left."""
    home = _furnish(around)
    if not around["console"]:
        return [act(load()), b"", _written(run, around, home)]
    no_keyboard, results = builtins.input, []

    def program() -> None:
        # Loaded in here, as a module may keep sys.stdout. What it prints on import is no answer.
        builtins.input, output = no_keyboard, sys.stdout.buffer
        try:
            loaded = load()
            builtins.input, start = _reader(around), output.tell()
            results.append((act(loaded), start))
        except SystemExit as error:
            raise _Crash(error) from None

    ran = _with_console(run, around, program, "", [])
    result, start = results[0]
    return [result, ran["stdout"][start:], _written(run, around, home)]


class _Crash(Exception):
    """Carries an exit() where none is due."""


def _with_console(
    run: Run, around: Around, program: Callable[[], None], file: str, args: list[Any]
) -> dict[str, Any]:
    """As `run_script`, but a crash ends the case, and the student is shown what was printed."""
    crashes: list[BaseException] = []

    def execute(file: str) -> None:
        try:
            program()
        except Exception as error:
            crashes.append(error.args[0] if isinstance(error, _Crash) else error)

    stand_in = copy(run)
    vars(stand_in)["execute"] = execute
    ran = run_script(stand_in, {"file": file, "args": args, "stdin": around["stdin"]})
    for stream in ("stdout", "stderr"):
        sys.stdout.write(ran[stream].decode("utf-8", "replace"))
    for crash in crashes:
        if isinstance(crash, EOFError) and "reading a line" in str(crash):
            message = "your code asked for more input than is typed in."
            failure = Failure(ERROR, "out_of_input", message, "Each input() takes one line.")
            raise Ended(failure).with_traceback(crash.__traceback__)
        raise crash
    return ran


def _reader(around: Around) -> Any:
    return (lambda prompt="": read_line()) if around["ignore_prompts"] else read_line


def _furnish(around: Around) -> Path:
    home = Path.cwd()
    for name, content in around["files"].items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return home


def _written(run: Run, around: Around, home: Path) -> dict[str, bytes | None]:
    if around["writes"]:
        _flush_open_files()
    files: dict[str, bytes | None] = dict.fromkeys(around["writes"])
    for name in files:
        with suppress(OSError), open(home / name, "rb") as file:
            files[name] = content = file.read(MAX_OUTPUT_BYTES + 1)
            if len(content) > MAX_OUTPUT_BYTES:
                message = f"{name} is larger than {MAX_OUTPUT_BYTES // 10**6} MB."
                run.reject("too_much_output", message, "Look for a loop that never ends.")
    return files


def _flush_open_files() -> None:
    """As Python would on its way out."""
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                thing.flush()
