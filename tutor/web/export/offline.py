"""What lets the static site be installed, and work with no connection after one visit."""

import json
import shutil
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
    # The page can see what it has loaded itself, but not what its worker has.
    files = [path.relative_to(site).as_posix() for path in sorted((site / python).iterdir())]
    files += [f"rules/{path.name}/" for path in sorted((site / "rules").iterdir())]
    page = (site / "index.html").read_text("utf-8")
    version = sha256(page.encode()).hexdigest()[:10]
    head = render("web/export/offline.html", files=files, version=version)
    (site / "index.html").write_text(page.replace("</head>", f"{head}</head>", 1), "utf-8")
