"""What the judge and the tests' worker tell each other."""

from __future__ import annotations

from typing import NamedTuple

from grader.worker.protocol import Place


class Suite(NamedTuple):
    """The worker's order. The files stay in its memory, as the student's code shares its folder."""

    tests: list[str]  # the files to collect, in order
    files: dict[str, bytes]  # those, conftest.py, and whatever else lies beside them
    graded: dict[str, bytes]  # the code under test, for tests that read it; empty texts if secret
    provided: list[str]
    graded_names: list[str]
    plugins: list[str]
    wanted: list[str] | None  # pytest's ids; None for all
    shares_files: bool  # whether a test sees the files as the one before left them
    is_secret: bool  # whether it is the code under test that must not be seen


class Found(NamedTuple):
    """A test, as pytest collected it."""

    node: str
    about: str
    source: str
    weight: float | None
    is_hidden: bool


class Ending(NamedTuple):
    """How a test ended. A file that cannot be imported ends so too, with its name as `node`."""

    node: str
    status: str
    reason: str = ""
    message: str = ""
    hint: str = ""
    yours: str = ""
    expected: str = ""
    frames: tuple[Place, ...] = ()
    output: str = ""
    points: float | None = None  # what the test itself awarded
    is_unverified: bool = False  # whether a comparison in it was decided by the code under test
