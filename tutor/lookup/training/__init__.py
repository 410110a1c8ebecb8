"""Rebuilds the files in tutor/lookup/models: `make lookup`. Answering imports none of this."""
