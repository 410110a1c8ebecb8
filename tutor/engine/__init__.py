"""What all games share. Pure: no files, no clock, no global randomness."""
