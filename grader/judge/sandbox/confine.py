"""Confining workers in the kernel, and proving that it took."""

from __future__ import annotations

import math
import os
import sys
import tempfile
from pathlib import Path

from grader.course.model import Limits
from grader.errors import UserError
from grader.judge.process.runner import ProcessRunner
from grader.worker.protocol import Order, Setup

CANNOT_CONFINE = "This system cannot confine a submission"
_ADVICE = """\
To grade it safely, use a Linux container:
  1. Install Docker Desktop (on Linux, Docker), and start it.
  2. In Gradewright's source folder, once:  docker build -t gradewright .
  3. Put the students' work inside your course's folder, and run there (on Windows, in PowerShell):
     docker run --rm --network none -v "${PWD}:/course" gradewright ARGUMENTS
     ARGUMENTS are what you typed after `grader`, with / between folders.
Or copy the course to a Linux machine, and run the same command there.
--unconfined runs it here, and trusts the code with all that your account can read and do."""


def prepare_confined(runner: ProcessRunner, setup: Setup) -> str:
    """Prepare the launcher so that its workers are confined, prove it, and return the level."""
    if sys.platform != "linux":
        raise _refusal("only Linux offers the means")
    from grader.judge.process.forking import ForkingLauncher
    from grader.judge.sandbox.plan import CannotConfine, make_plan
    from grader.worker.confinement import NOBODY

    launcher = runner.launcher
    if not isinstance(launcher, ForkingLauncher):
        raise _refusal("GRADER_SPAWN is set, and spawned workers cannot be confined")
    course = Path(setup.root)
    try:
        plan = make_plan(
            course, (*setup.imports, *["pytest"] * any("tester" in name for name in setup.preload))
        )
    except CannotConfine as error:
        raise _refusal(str(error)) from error
    if jail := plan.for_worker.get("jail"):
        runner.scratch.move_into(jail, NOBODY)
    launcher.prepare_confined(setup, plan)
    if faults := canary_faults(runner, course):
        raise UserError(
            f"Confinement by {plan.level} failed its trial: {'; '.join(faults)}.\n{_ADVICE}"
        )
    return plan.level


def canary_faults(runner: ProcessRunner, course: Path) -> list[str]:
    """Run the canary the way a case is run, and return what it found wrong."""
    secrets = [course / "course.yaml", course / "reference", course / "test_cases"]
    secrets += [*course.glob("reference/*/"), *course.glob("test_cases/*/project.yaml")]
    with tempfile.NamedTemporaryFile(prefix="gradewright-canary-") as scratch:
        os.chmod(scratch.name, 0o666)  # so that only confinement can be what protects it
        given = {"scratch": scratch.name, "judge": os.getpid(), "secrets": list(map(str, secrets))}
        order = Order("grader.worker.canary.faults", given)
        outcome = runner.run(order, Limits(seconds=10), lambda *asked: None, math.inf)
    if outcome.failure:
        return [f"the worker failed ({outcome.output.strip() or outcome.failure.message})"]
    return list(outcome.answer)


def _refusal(cause: str) -> UserError:
    return UserError(f"{CANNOT_CONFINE}: {cause}.\n{_ADVICE}")
