"""Step 2: grading the sources, and keeping the results in the run folder."""
