"""Step 4: from final grades to an LMS."""
