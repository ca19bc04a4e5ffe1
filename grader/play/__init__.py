"""Games: one that a student plays in the browser, and one between two contest entries."""
