"""`grader init`, `new` and `schemas`: the files that a course starts with."""
