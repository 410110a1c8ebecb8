"""Like's bots. They are given one seat's view, and never the position."""
