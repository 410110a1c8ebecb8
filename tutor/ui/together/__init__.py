"""A table that several phones share: opening it, taking a seat, and each phone's page."""
