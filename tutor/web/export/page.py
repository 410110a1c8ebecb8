"""The tutor's page as Voici renders it, with the scripts that it loads and no others."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import voici_core
from jupyterlab_server.config import get_federated_extensions
from voici_core.exporter import VoiciExporter
from voila.configuration import VoilaConfiguration
from voila.utils import get_data_dir, get_voila_labextensions_path

from tutor.draw.render import render
from tutor.web.export.patches import KERNEL_PATCHES, VOICI_PATCHES, patch, start_at_once
from tutor.web.export.python import PRELOADED
from tutor.web.notebook import OWN_TEMPLATE
from tutor.web.pages import Pages
from tutor.web.scripts import content_of, for_widgets_only, joined

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_VOICI = '<script src="./build/voici.js"></script>'
_LEFT_OUT = shutil.ignore_patterns("*.map", "*.whl", "service-worker.js", "treepage.js")


def kernel_wheels() -> Path:
    return Path(_installed()[_KERNEL]["ext_path"], "static", "pypi")


def build_page(
    pages: Pages, site: Path, python: str, notebook: Any, stills: Mapping[str, str]
) -> None:
    shutil.copytree(
        Path(voici_core.__file__).parent / "static" / "build", site / "build", ignore=_LEFT_OUT
    )
    shutil.copytree(Path(get_data_dir(), "themes"), site / "build" / "themes")
    extensions = []
    for name in _EXTENSIONS:
        found = _installed()[name]
        static = Path(found["ext_path"], "static")
        shutil.copytree(static, site / "extensions" / name / "static", ignore=_LEFT_OUT)
        extensions.append({"name": name, **found["jupyterlab"]["_build"]})
    patch(site / "extensions" / _KERNEL / "static", KERNEL_PATCHES)
    patch(site / "build", VOICI_PATCHES)
    loader = f"{python}/loader.js?.mjs"  # the kernel knows a module by this ending
    worker = start_at_once(site, site / "extensions" / _KERNEL / "static", loader)
    kernel = {
        "pyodideUrl": f"./{loader}",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": PRELOADED},
    }
    page_config = {
        "baseUrl": "./",
        "fullStaticUrl": "./build",
        "fullLabextensionsUrl": "./extensions",
        "themesUrl": "./build/themes",
        "defaultKernelName": "python",
        "notebookPath": "app.ipynb",
        "jpThemeName": "JupyterLab Light",
        "federated_extensions": extensions,
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    configuration = VoilaConfiguration(template="rules-tutor")
    exporter = VoiciExporter(voici_config=configuration, page_config=page_config, base_url="./")
    if not stills:
        exporter.template_file = OWN_TEMPLATE
    # What loader.js counts as it downloads.
    size = sum(path.stat().st_size for path in (site / python).glob("*.packed"))
    resources = {"welcome": pages.welcome(stills, size, worker), "own_notebook": not stills}
    html, _ = exporter.from_notebook_node(notebook, resources)
    scripts = render("web/export/scripts.html", packed=_pack_scripts(site, own_notebook=not stills))
    before, after = html.split(_VOICI)  # unlike `replace`, this fails if Voici's page has changed
    (site / "index.html").write_text(before + scripts + after, "utf-8")


def _pack_scripts(site: Path, *, own_notebook: bool) -> str:
    """Into one compressed file, whose address it returns."""
    entry = (site / "build" / "voici.js").read_bytes()
    entry = entry if own_notebook else for_widgets_only(entry, needed=["notebook"])
    scripts = content_of(joined(entry, [str(site / "build")], (), ".js") + b"\n;" + entry)
    address = f"build/scripts-{scripts.digest}.packed"
    (site / address).write_bytes(scripts.packed)
    return address


def _installed() -> dict[str, Any]:
    return get_federated_extensions(get_voila_labextensions_path())
