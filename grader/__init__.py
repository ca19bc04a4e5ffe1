"""Gradewright, an autograder framework. Imports nothing, so that every process starts quickly."""

__version__ = "0.2.0"
