"""What `verify` asks of the files that ship."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from grader.course.model import Project, Question
from grader.packaging.handout import handout_files
from grader.packaging.rehearsal import rehearse
from grader.packaging.staff_files import autograder_files


def shipping_faults(project: Project, questions: Sequence[Question], jobs: int) -> list[str]:
    builds = {"the handout": handout_files(project), "a class run": autograder_files(project)}
    with ThreadPoolExecutor(jobs) as threads:
        found = threads.map(lambda files: rehearse(project, files, questions), builds.values())
    return [
        f"the reference falls short with the files and confinement of {name}: {faults[0]}"
        for name, faults in zip(builds, found)
        if faults
    ]
