"""Reading a typed question. Only this package uses numpy, so it is imported on first use."""

import os

# Our matrices are too small to gain from threads, which make a busy machine four times as slow.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
