"""A Discussion in Like: its odds, its best play, and the ways it can go."""
