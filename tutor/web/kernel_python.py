"""Which Python the kernels run in."""

import os


def run_kernels_in_our_python() -> None:
    """A user's own "python3" kernel may be another Python, one without the tutor."""
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
