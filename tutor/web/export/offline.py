"""What lets the static site be installed, and work with no connection after one visit."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from tutor.draw.render import render

_HERE = Path(__file__).parent


def make_installable(site: Path, python: str, title: str) -> None:
    for name in ("offline.js", "icon.svg"):
        shutil.copy(_HERE / name, site)
    manifest = {"name": title, "start_url": "./", "display": "standalone"}
    icon = {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml", "purpose": "any maskable"}
    (site / "manifest.json").write_text(json.dumps({**manifest, "icons": [icon]}), "utf-8")
    _add_to_head(site / "index.html", render("web/export/offline.html"))
    list_files(site, python)


def list_files(site: Path, python: str) -> None:
    """Writes offline.json, which tells offline.js what to keep, and marks each page's version."""
    digests = {
        path.relative_to(site).as_posix(): b64encode(sha256(path.read_bytes()).digest()).decode()
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    version = sha256(json.dumps(digests).encode()).hexdigest()[:16]
    pages = [f"rules/{path.name}/" for path in sorted((site / "rules").iterdir())]
    pages.append("")  # the tutor's own, which must be last
    for page in pages:
        _add_to_head(site / page / "index.html", f'<meta name="export" content="{version}">')
    files = {
        name: digest
        for name, digest in digests.items()
        if name.startswith((f"{python}/", "build/scripts-"))
        or (name.startswith("extensions/") and name.endswith(".js"))
    }
    # The reader is kept only once a question has needed it.
    later = {name: files.pop(name) for name in list(files) if name.endswith(".piece")}
    listed = {"version": version, "pages": pages, "files": files, "later": later}
    (site / "offline.json").write_text(json.dumps(listed), "utf-8")


def _add_to_head(page: Path, html: str) -> None:
    head, rest = page.read_text("utf-8").split("</head>", 1)
    page.write_text(f"{head}{html}</head>{rest}", "utf-8")
