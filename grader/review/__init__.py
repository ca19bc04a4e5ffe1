"""`grader review`: the staff's desk, a local web application. None of it ships to students."""
