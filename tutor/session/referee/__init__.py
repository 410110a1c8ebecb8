"""Settling questions at a real table."""
