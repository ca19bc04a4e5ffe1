"""Summaries of exam scores."""

import csv


def median(values):
    """Return the middle value, or the mean of the two middle ones. Raise ValueError if empty."""
    if not values:
        raise ValueError("no values")
    ordered = sorted(values)
    return (ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2


def read_scores(path):
    """Return the scores of a CSV file with the columns name and score, by name."""
    with open(path, encoding="utf-8", newline="") as file:
        return {row["name"]: float(row["score"]) for row in csv.DictReader(file)}
