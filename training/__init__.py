"""Rebuilds the model behind Ask: `make models`. Answering imports none of this."""
