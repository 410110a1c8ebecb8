"""Lessons: scenarios that stop for the learner. The engine grades every move."""
