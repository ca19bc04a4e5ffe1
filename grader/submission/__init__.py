"""Finding a student's files in a folder or archive, within limits."""
