"""`grader upgrade`: a course that `grader init` copied, brought up to the installed projects."""
