"""The notebooks in JupyterLab."""

import os
from collections.abc import Sequence
from pathlib import Path

from jupyterlab.labapp import LabApp

from tutor.bundle import IN_CHECKOUT, ROOT, copy_bundle
from tutor.files.house_rules import load_house_rules
from tutor.ui.site_widget import HOUSE_RULES_VARIABLE
from tutor.web.address_change import tell_if_moved
from tutor.web.addresses import LOOPBACK, listen_on

FIRST_NOTEBOOK = "notebooks/1-learn-like.ipynb"


def lab(
    folder: Path | None, port: int | None, house_rules: Sequence[Path], *, browser: bool
) -> None:
    load_house_rules(house_rules)  # a bad file is reported here, not in the first notebook
    if house_rules:
        os.environ[HOUSE_RULES_VARIABLE] = os.pathsep.join(str(p.resolve()) for p in house_rules)
    arguments = []
    if port is not None:
        for probe in listen_on(LOOPBACK, port):
            probe.close()
        arguments += [f"--ServerApp.port={port}", "--ServerApp.port_retries=0"]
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
    server = LabApp.initialize_server(arguments)  # type: ignore[no-untyped-call]
    wanted = int(server.config.ServerApp.get("port", server.trait_defaults("port")))
    address = f"http://{LOOPBACK}:{server.port}{server.base_url}"
    # Once it runs, so that this comes below Jupyter's own lines.
    server.io_loop.add_callback(tell_if_moved, "lab", address, wanted)
    server.start()
