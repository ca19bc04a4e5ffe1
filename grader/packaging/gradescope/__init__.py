"""The autograder zip, and what it runs on Gradescope."""
