"""The screens of a game in progress: one table for practice, the referee and a shared game."""
