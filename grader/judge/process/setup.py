"""What a worker may import and read."""

from __future__ import annotations

import os
import sys
from importlib.util import find_spec

from grader.course.model import Project
from grader.course.tests import uses_tests
from grader.judge.process.launcher import PACKAGE
from grader.worker.protocol import Setup

_FOR_TESTS = ("grader.worker.tester.session", "grader.worker.bridge.subject")
TIME_ZONES = ("/usr/share/zoneinfo", os.path.join(sys.base_prefix, "share", "zoneinfo"))  # conda's


def worker_setup(project: Project, scratch: str) -> Setup:
    for name in (*project.imports, *["pytest"] * uses_tests(project)):
        if not find_spec(name):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    root = str(project.course.root)
    worlds = [
        f"worlds.{name}"
        for name in project.worlds
        if os.path.isfile(os.path.join(root, "worlds", f"{name}.py")) and name.isidentifier()
    ]
    drivers = [f"test_cases.{project.id}.{name}" for name in project.drivers]
    path = _library_folders(root)
    return Setup(
        path=path,
        root=root,
        imports=list(project.imports),
        preload=[
            "grader.worker.general",
            *worlds,
            *drivers,
            *(_FOR_TESTS if uses_tests(project) else ()),
        ],
        readable={
            **dict.fromkeys(path, True),
            **dict.fromkeys(map(os.path.realpath, TIME_ZONES), True),
            root: False,
            PACKAGE: False,
            os.path.join(PACKAGE, "worker"): True,
            os.path.realpath(os.path.join(root, "worlds")): True,
            scratch: True,
        },
        scratch=scratch,
    )


def _library_folders(root: str) -> list[str]:
    """Our own `sys.path`, less the working folder and any course, checkout or handout."""
    folders = [os.path.realpath(folder) for folder in sys.path if folder]
    personal = (root, os.path.realpath(os.getcwd()), os.path.expanduser("~"), os.sep)
    return [
        folder
        for folder in dict.fromkeys(folders)
        if os.path.exists(folder)
        and folder not in personal
        and not folder.startswith(os.path.join(root, "reference"))
        and not os.path.exists(os.path.join(folder, "course.yaml"))
    ]
