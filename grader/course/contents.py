"""Files of a course that belong to a project without lying in its folder."""

from pathlib import Path

from grader.course.model import Project


def shared_helpers(project: Project) -> list[Path]:
    """Modules beside the projects, which any check or driver may import."""
    return [path for path in sorted(project.folder.parent.glob("*.py")) if path.stat().st_size]
