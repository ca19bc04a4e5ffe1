"""`grader similar`: submissions that closely match."""
