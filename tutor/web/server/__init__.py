"""`serve`: Voila with a room of preheated kernels, and no more routes than the tutor needs."""
