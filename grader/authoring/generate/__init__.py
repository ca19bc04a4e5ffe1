"""`grader generate`: cases, what they expect, and how known mistakes fail them."""
