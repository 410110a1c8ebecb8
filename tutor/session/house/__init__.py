"""What the house-rules editor works out, with no widgets."""
