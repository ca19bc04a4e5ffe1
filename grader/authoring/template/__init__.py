"""`grader template`: stubs and the assignment's text, made from the reference."""
