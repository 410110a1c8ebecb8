"""Quick rulings, with no game logged. Each stages a small game and reports what the engine says."""
