"""From a question in players' own words to the rules that answer it."""
