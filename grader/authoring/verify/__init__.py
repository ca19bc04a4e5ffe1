"""`grader verify`: proof that a project's cases tell right from wrong."""
