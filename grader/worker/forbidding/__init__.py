"""Finding what a question forbids in code that is read, and never run."""
