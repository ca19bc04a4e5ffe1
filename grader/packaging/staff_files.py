"""The framework, and what it needs of a course to grade a project on another machine."""

from grader.course.contents import files_below, judge_files
from grader.course.loading import PACKAGE
from grader.course.model import Project
from grader.submission.model import edited_files


def autograder_files(project: Project) -> dict[str, bytes]:
    framework = [part for part in PACKAGE.iterdir() if part.name != "bundled"]
    stubs = files_below(*(project.template_folder / name for name in edited_files(project)))
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for root, paths in (
            (PACKAGE.parent, files_below(*framework)),
            (project.course.root, [*judge_files(project), *stubs]),
        )
        for path in paths
    }
