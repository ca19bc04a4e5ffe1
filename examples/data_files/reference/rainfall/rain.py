"""Rainfall records."""

# BEGIN SOLUTION
import csv

# END SOLUTION


def totals(path):
    """Return each town's total rainfall."""
    # BEGIN SOLUTION
    by_town = {}
    with open(path, newline="") as file:
        for row in csv.DictReader(file):
            by_town[row["town"]] = by_town.get(row["town"], 0) + float(row["millimetres"])
    return by_town
    # END SOLUTION


def write_report(path, report_path):
    """Write a line for each town, in alphabetical order."""
    # BEGIN SOLUTION
    with open(report_path, "w") as report:
        for town, total in sorted(totals(path).items()):
            report.write(f"{town}: {total:.1f} mm\n")
    # END SOLUTION
