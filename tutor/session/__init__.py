"""A game in progress and its players: at the practice table, or followed by the referee."""
