"""The notebooks in JupyterLab."""

import os
from collections.abc import Sequence
from pathlib import Path

from jupyterlab.labapp import LabApp

from tutor.bundle import IN_CHECKOUT, ROOT, copy_bundle
from tutor.web.launch import LOOPBACK, port_arguments, prepare_kernels

FIRST_NOTEBOOK = "notebooks/1-learn-like.ipynb"


def lab(
    folder: Path | None, port: int | None, house_rules: Sequence[Path], *, browser: bool
) -> None:
    prepare_kernels(house_rules)
    arguments = port_arguments("ServerApp", port)
    if folder is None and IN_CHECKOUT:
        folder = ROOT
    else:
        # JupyterLab saves what it opens, and an installed package is no place for that.
        folder = folder or Path.home() / "rules-tutor-notebooks"
        copy_bundle(folder)
        print(f"Your notebooks are in {folder}", flush=True)
    arguments += [
        f"--ServerApp.ip={LOOPBACK}",
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_NOTEBOOK}",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if not browser:
        arguments.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in most containers
        arguments.append("--allow-root")
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
