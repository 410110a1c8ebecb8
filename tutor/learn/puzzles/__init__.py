"""Puzzles without end, graded by the engine, and the diagnosis of what a learner believes."""
