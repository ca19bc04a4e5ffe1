"""`grader import-berkeley`"""
