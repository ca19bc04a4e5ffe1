"""Step 1: from a bulk download to a row for each student, and their sources."""
