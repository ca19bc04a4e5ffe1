"""Rainfall records."""


def totals(path):
    """Return each town's total rainfall."""
    # Your code goes here.
    raise NotImplementedError


def write_report(path, report_path):
    """Write a line for each town, in alphabetical order."""
    # Your code goes here.
    raise NotImplementedError
