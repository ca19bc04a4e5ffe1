"""Lets ordinary tests in one worker use code that lives in another. See docs/tests.md.

Plain data crosses by value (`values`), and all else stays where it is, behind a handle
(`handles`). `connection` carries the calls both ways, and `access` says which are allowed.
"""
