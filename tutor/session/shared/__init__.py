"""A table that several phones share, and the store that keeps it."""
