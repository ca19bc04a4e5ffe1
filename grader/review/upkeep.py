"""The desk's slow jobs: rewriting reports, regrading and comparing, each in a process."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

from grader.classroom.run.folder import ClassRun
from grader.course.loading import PACKAGE
from grader.errors import UserError

REGRADE, COMPARISON = "regrade", "comparison"
QUIET_SECONDS = 2
# A large class's reports are rewritten less often, so that it takes about this share of the time.
BUSY_SHARE = 0.1
_REFRESH = """
from pathlib import Path
from grader.classroom.gradebook.reports import refresh_reports
from grader.classroom.run.folder import RunFolder
from grader.errors import UserError
try:
    print(*refresh_reports(RunFolder(Path(sys.argv[1]))), sep="\\n")
except UserError as problem:
    sys.exit(str(problem))
"""
_COMMAND = "from grader.cli.main import run; run()"


class Upkeep:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._turn = threading.Lock()
        self._timer: threading.Timer | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._wait: float = QUIET_SECONDS
        self._is_due = self._is_closed = self.is_busy = self.is_behind = False
        self.refreshed = ""  # what the last rewriting had to say
        # The last job that the instructor started, and how it ended.
        self.job, self.status, self.said = REGRADE, 0, ""

    def refresh_soon(self) -> None:
        was_due, self._is_due = self._is_due, True
        if not was_due and not self._is_closed:
            self._timer = threading.Timer(self._wait, self._refresh)
            self._timer.daemon = True
            self._timer.start()

    def _refresh(self) -> None:
        with self._turn:
            if self._is_due:
                self._is_due, began = False, time.monotonic()
                status, said = self._python(_REFRESH, [str(self._folder)], self._folder)
                self.refreshed = f"feedback/ and grades.csv are behind. {said}" if status else said
                self.is_behind = bool(status)
                self._wait = max(QUIET_SECONDS, (time.monotonic() - began) / BUSY_SHARE)

    def regrade(self, run: ClassRun) -> None:
        if not run.arguments or not Path(run.arguments[0]).exists():
            raise UserError("The download is not where this run knows of. Repeat `grader class`.")
        if not (Path(run.course) / "course.yaml").is_file():
            raise UserError(f"The course is no longer in {run.course}. Repeat `grader class`.")
        arguments = ["class", *run.arguments, "-p", run.project, "-o", str(self._folder)]
        self._start(REGRADE, run, arguments)

    def compare(self, run: ClassRun) -> None:
        self._start(COMPARISON, run, ["similar", str(self._folder)])

    def _start(self, job: str, run: ClassRun, arguments: list[str]) -> None:
        if self.is_busy:
            raise UserError(f"A {self.job} is under way.")
        is_own = (Path(run.course) / "course.yaml").is_file()
        # The bundled course is found by itself, and is refused as a working folder.
        is_own &= not Path(run.course).is_relative_to(PACKAGE)
        place = Path(run.course) if is_own else self._folder.parent

        def work() -> None:
            try:
                with self._turn:
                    self.status, self.said = self._python(_COMMAND, arguments, place)
            finally:
                self.is_busy = False

        self.is_busy, self.job, self.said = True, job, ""
        threading.Thread(target=work, daemon=True).start()

    def close(self) -> None:
        """Leaves the reports up to date. A regrade is interrupted, and can be resumed."""
        self._is_closed = True
        if self._timer:
            self._timer.cancel()
        if self.is_busy and self._process:
            self._process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
        self._refresh()

    def _python(self, code: str, arguments: list[str], place: Path) -> tuple[int, str]:
        # The working folder may hold another grader, or a file named like a library.
        start = f"import sys; sys.path[0] = {str(PACKAGE.parent)!r}\n"
        with subprocess.Popen(
            [sys.executable, "-X", "utf8", "-c", start + code, *arguments],
            cwd=place,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,  # Ctrl-C is for `close` to deal with
        ) as self._process:
            said = self._process.communicate()[0].decode("utf-8", "replace").strip()
        return self._process.returncode, said
