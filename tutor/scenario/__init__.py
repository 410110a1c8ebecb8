"""Scenarios: reading them, replaying them and reporting on them."""
