"""Rebuilds the files in tutor/asking/models: `make lookup`. Answering imports none of this."""
