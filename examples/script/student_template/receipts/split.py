"""Split a bill evenly."""
