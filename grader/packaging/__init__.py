"""What leaves the course: the students' handout, and the Gradescope autograder."""
