import gc
import os
from itertools import chain, zip_longest
from math import inf

import pytest
from hypothesis import HealthCheck, settings

# A test may import numpy before Ask does, and its idle threads would slow the other workers.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Seeded, so that a red run is the same red run for everyone.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Folders and modules, each list with its slowest first, so that no worker ends on a slow one.
WAITING = ("test_static_site", "test_site", "export", "browser", "web", "together", "plug_ins")
COMPUTING = ("test_verifier", "own_rules", "scenario", "cli", "ui")


def pytest_collection_modifyitems(items):
    """Modules that wait for other processes take turns with those that keep a core busy."""
    modules = list(dict.fromkeys(item.path for item in items))

    def named(names):
        found = [
            path for name in names for path in modules if name in (path.stem, path.parent.name)
        ]
        return list(dict.fromkeys(found))

    in_turn = chain(*zip_longest(named(WAITING), named(COMPUTING)))
    ranks = {path: rank for rank, path in enumerate(in_turn) if path}
    items.sort(key=lambda item: ranks.get(item.path, inf))


def pytest_collection_finish():
    """Spares the garbage collector from searching every module and test again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture
def write(tmp_path):
    """Writes text or bytes to a file in the test's folder, and returns its path."""

    def write(content, name="case.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
