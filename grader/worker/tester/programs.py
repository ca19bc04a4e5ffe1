"""A test's `subprocess` call of a student's script, which the judge runs in a worker of its own."""

from __future__ import annotations

import io
import os
import platform
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from typing import Any

from grader.worker.bridge.errors import Refused

Runner = Callable[[dict[str, Any]], dict[str, Any]]
_PYTHON = re.compile(r"(python[\d.]*w?|py)(\.exe)?", re.IGNORECASE)


class _Pipe(io.BytesIO):
    def close(self) -> None:
        """The program reads it later."""


class Program:
    """Stands for Popen. The script runs, whole, when the test first asks for a result."""

    run: Runner
    pid = 0

    def __init__(self, args: Any, bufsize: int = -1, **options: Any) -> None:
        self.args, self._options = args, options
        self._is_text = any(map(options.get, ("text", "universal_newlines", "encoding", "errors")))
        self._typed = _Pipe()
        self._given = self._parsed(args)
        self.stdin = self._wrapped(self._typed) if options.get("stdin") == subprocess.PIPE else None
        self.returncode: int | None = None
        self._streams: dict[str, Any] = {}

    def _parsed(self, args: Any) -> dict[str, Any]:
        if isinstance(args, str):
            words = shlex.split(args, posix=sys.platform != "win32")
        else:
            words = [os.fspath(word) for word in args]
        if self._options.get("shell") and "<" in words[:-1]:
            at = words.index("<")
            with open(words.pop(at + 1), "rb") as file:
                self._typed.write(file.read())
            del words[at]
        if self._options.get("shell") and {"|", ">", "&&", ";"}.intersection(words):
            raise Refused(f"the shell command `{args}`")
        if words and _PYTHON.fullmatch(os.path.basename(words[0])):
            del words[0]
            while words and re.fullmatch(r"-[uBIEsSq]+|-3", words[0]):
                del words[0]
            if words[:1] == ["-m"] and words[1:]:
                words[:2] = [f"{words[1].rpartition('.')[2]}.py"]
        if not words or not words[0].endswith(".py"):
            raise Refused(f"another program than the student's script: {str(args)[:100]}")
        cwd = os.path.abspath(self._options.get("cwd") or ".")
        env = dict(self._options.get("env") or os.environ)
        return {"file": os.path.basename(words[0]), "args": words[1:], "cwd": cwd, "env": env}

    def _wrapped(self, stream: io.BytesIO) -> Any:
        encoding, errors = self._options.get("encoding") or "utf-8", self._options.get("errors")
        if not self._is_text:
            return stream
        newline = "\n" if stream is self._typed else None
        return io.TextIOWrapper(stream, encoding, errors or "replace", newline, write_through=True)

    def wait(self, timeout: float | None = None) -> int:
        """The question's limits take the place of the time-out."""
        if self.returncode is None:
            source = self._options.get("stdin")
            if source is not None and hasattr(source, "read"):
                self._typed.write(_encoded(source.read()))
            self._given["stdin"] = self._typed.getvalue()
            done = type(self).run(self._given)
            self.returncode = done["status"]
            if self._options.get("stderr") == subprocess.STDOUT:
                done.update(stdout=done["stdout"] + done["stderr"], stderr=b"")
            for name in ("stdout", "stderr"):
                self._deliver(name, done[name])
        elif self._typed.getvalue() != self._given["stdin"]:
            raise Refused("input to a script after its output was read")
        return self.returncode or 0

    def _deliver(self, name: str, content: bytes) -> None:
        place = self._options.get(name)
        if place == subprocess.PIPE:
            self._streams[name] = self._wrapped(io.BytesIO(content))
        elif place is None:
            getattr(sys, name).write(content.decode("utf-8", "replace"))
        elif not isinstance(place, int):
            place.flush()
            os.write(place.fileno(), content)

    def _stream(self, name: str) -> Any:
        self.wait()
        return self._streams.get(name)

    stdout = property(lambda self: self._stream("stdout"))
    stderr = property(lambda self: self._stream("stderr"))
    poll = wait

    def communicate(self, input: Any = None, timeout: float | None = None) -> tuple[Any, Any]:
        self._typed.write(_encoded(input or b""))
        return self.stdout and self.stdout.read(), self.stderr and self.stderr.read()

    def kill(self) -> None:
        self.returncode = self.returncode if self._streams else -9
        self._given["stdin"] = self._typed.getvalue()

    terminate = kill

    def __enter__(self) -> Program:
        return self

    def __exit__(self, error: object, *details: object) -> None:
        if error is None:
            self.wait()

    def __class_getitem__(cls, item: object) -> type:
        return cls


def _encoded(text: str | bytes) -> bytes:
    return text.encode("utf-8") if isinstance(text, str) else text


def install(run: Runner) -> None:
    platform.uname()  # now, since on Windows its first call tries to start a program
    Program.run = run
    vars(subprocess)["Popen"] = Program
    vars(os)["system"] = lambda command: Program(command, shell=True).wait() << 8
