"""Questions whose cases are pytest's: one worker runs the tests, and another the code."""
