"""Positions in which some facts are unknown, and what the engine finds whatever they are."""
