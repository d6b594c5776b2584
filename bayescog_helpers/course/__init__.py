"""The `bayescog` command, and the student's copy of the course."""
