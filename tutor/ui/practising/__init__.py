"""Practice games: `#/practice` or `#/practice/new/GAME` sets one up; `game` plays it."""
