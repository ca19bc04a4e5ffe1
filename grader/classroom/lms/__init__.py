"""One module for each LMS. Nothing outside this folder tests an LMS's name."""

from grader.classroom.lms.base import Lms, Plain
from grader.classroom.lms.blackboard import Blackboard
from grader.classroom.lms.brightspace import Brightspace
from grader.classroom.lms.canvas import Canvas
from grader.classroom.lms.gradescope import Gradescope
from grader.classroom.lms.moodle import Moodle

PLAIN = Plain()
# In the order in which they are offered a download: the loosest pattern comes last.
SYSTEMS = (Gradescope(), Moodle(), Blackboard(), Brightspace(), Canvas())


def lms_called(name: str) -> Lms:
    return next((lms for lms in SYSTEMS if lms.name == name), PLAIN)
