"""Print the middle one of the prices on the command line."""
