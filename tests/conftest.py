import gc

import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a red run is the same red run for everyone.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SLOWEST_FIRST = ("export", "browser", "web", "plug_ins", "own_rules", "scenario", "cli", "ui")


def pytest_collection_modifyitems(items):
    """So that no worker is left with a slow module at the end."""

    def rank(item):
        folder = item.path.parent.name
        return SLOWEST_FIRST.index(folder) if folder in SLOWEST_FIRST else len(SLOWEST_FIRST)

    items.sort(key=rank)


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
