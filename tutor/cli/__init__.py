"""The `rules-tutor` command."""
