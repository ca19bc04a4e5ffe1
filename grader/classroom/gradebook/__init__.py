"""Step 3: from results to final grades, feedback pages and the summary."""
