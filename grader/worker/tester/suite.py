"""What the judge and the tests' worker tell each other."""

from __future__ import annotations

import re
from typing import NamedTuple

from grader.worker.protocol import Place


class Suite(NamedTuple):
    """The worker's order. The files stay in its memory, as the student's code shares its folder."""

    tests: list[str]  # the files to collect, in order
    files: dict[str, bytes]  # those, conftest.py, and whatever else lies beside them
    graded: dict[str, bytes]  # the code under test, for tests that read it; empty texts if secret
    modules: list[str]  # those of its files that the project asks for, and so tests may import
    provided: list[str]
    graded_names: list[str]
    plugins: list[str]
    wanted: list[str] | None  # pytest's ids; None for all
    shares_files: bool  # whether a test sees the files as the one before left them
    is_secret: bool  # whether it is the code under test that must not be seen
    # Where the reference's objects were given a plain operand; None to find that out.
    operand_places: list[str] | None = None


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
    output: str = ""  # of a passed test: a line for each of `operand_places` that it found
    points: float | None = None  # what the test itself awarded
    is_unverified: bool = False  # whether a comparison in it was decided by the code under test


def without_gradescope_folders(text: str) -> str:
    """Here the submission and the tests' files both lie in the working folder."""
    return re.sub(r"/autograder/(submission|source)\b", ".", text)
