"""Odds, solver, verifier and simulation. They know no rule, and ask the engine for each."""
