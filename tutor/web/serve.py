"""The site: the app notebook in Voila, with the settings of voila.json."""

from collections.abc import Sequence
from pathlib import Path

from voila.app import Voila

from tutor.bundle import NOTEBOOKS, ROOT
from tutor.web.launch import port_arguments, prepare_kernels


def serve(
    port: int | None, house_rules: Sequence[Path], lessons: Path | None, *, browser: bool
) -> None:
    prepare_kernels(house_rules, lessons)
    arguments = [str(NOTEBOOKS / "app.ipynb"), *port_arguments("Voila", port)]
    # Voila would otherwise take its settings from the current folder.
    Voila.launch_instance(arguments, config_file_paths=[str(ROOT)], open_browser=browser)
