"""Direct answers: a question is read as a kind with facts, staged, and answered by the engine."""
