"""A contest between the entries of a class run: schedule, games, ratings and pages."""
