"""The worker that runs pytest on a question's tests. The code under test lives in another."""
