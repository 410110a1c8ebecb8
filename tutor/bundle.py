"""Where the notebooks, scenarios and Voila settings are: inside a wheel, or in the checkout."""

from pathlib import Path

from tutor.files.errors import InputError
from tutor.spec import installed, is_ours

_PACKAGE = Path(__file__).parent
IN_CHECKOUT = not (_PACKAGE / "bundled").is_dir()
ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE / "bundled"
NOTEBOOKS = ROOT / "notebooks"
SCENARIOS = ROOT / "scenarios"


def scenarios_of(game: str) -> Path:
    """The folder with a game's `lessons` and `edge-cases`. A plug-in brings its own."""
    spec = installed()[game]
    return SCENARIOS / game if is_ours(spec.package) else spec.folder / "scenarios"


def copy_bundle(folder: Path) -> int:
    """Copy the notebooks and scenarios to a folder, never over a file; say how many were new."""
    sources = [*NOTEBOOKS.rglob("*.ipynb"), *SCENARIOS.rglob("*.yaml")]
    copied = 0
    for source in sources:
        target = folder / source.relative_to(ROOT)
        if ".ipynb_checkpoints" in source.parts:
            continue
        try:
            if not (target.exists() or target.is_symlink()):
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(source.read_bytes())
                copied += 1
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}.", file=str(target)) from None
    return copied
