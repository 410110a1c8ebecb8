"""Learn: the first screen, the courses, lessons and puzzles."""
