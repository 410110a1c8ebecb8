"""Voila itself: its settings, its routes, and the page that it renders."""

import re
import socket
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import GZipContentEncoding, RedirectHandler
from voila.app import Voila
from voila.notebook_renderer import NotebookRenderer
from voila.paths import collect_static_paths
from voila.utils import get_page_config

from tutor.spec import installed
from tutor.ui.together.opening import SERVED_VARIABLE
from tutor.web.markdown_cells import LINKED
from tutor.web.notebook import APP, OWN_TEMPLATE, club_notebook
from tutor.web.options import Publication
from tutor.web.pages import Pages
from tutor.web.pages.stills import stills
from tutor.web.scripts import content_of, first, for_widgets_only, joined
from tutor.web.server import handlers
from tutor.web.server.sockets import VisitorSocket
from tutor.web.tables import handlers as tables

_KERNEL = r"(\w+-\w+-\w+-\w+-\w+)"
_TABLE = "(join|watch)/([A-Za-z0-9]{1,12})"
_LARGEST_REQUEST = 64 * 1024
_KEEP_ALIVE_SECONDS = 15  # each connection is an open file, and Tornado would keep it for an hour


class Site(Voila):  # type: ignore[misc]
    publication: Publication

    def init_handlers(self) -> list[Any]:
        """Voila's own routes also serve files, templates and a login; these replace them."""
        # Without the Jupyter server's own files, which Voila adds for that login.
        static = collect_static_paths(["voila", "nbconvert"], self.voila_configuration.template)
        extensions = self.voila_configuration.extension_allowlist
        entry = (first(static, "voila.js") or Path()).read_bytes()
        entry = entry if self.publication.notebook else for_widgets_only(entry)
        folders = [first(self.labextensions_path, f"{name}/static") for name in extensions]
        scripts = content_of(joined(entry, static, folders, ".voila.js"))
        # Browsers keep these files, whose own names do not change with their contents.
        self._static = f"voila/static/{scripts.digest}"
        self._joined = f"voila/joined-{scripts.digest}.js"
        routes: list[tuple[Any, ...]] = [
            ("", handlers.Tutor),
            (f"rules(?:/({'|'.join(installed())}))?/?", handlers.Rules),
            ("health", handlers.Health),
            ("qr", handlers.Poster),
            ("join/?", tables.CodeForm),
            (_TABLE, tables.TablePage),
            (f"{_TABLE}/socket", tables.TableSocket),
            (f"({LINKED}/.+)", handlers.LinkedFile),
            (f"api/kernels/{_KERNEL}", handlers.Kernel),
            (f"api/kernels/{_KERNEL}/channels", VisitorSocket),
            (f"api/kernels/{_KERNEL}/unreachable", handlers.Unreachable),
            (f"voila/api/shutdown/{_KERNEL}", handlers.LeaveHandler),
            (f"({self._joined})", handlers.Asset, {"script": scripts}),
            (f"{self._static}/(voila.js)", handlers.Asset, {"script": content_of(entry)}),
            (f"{self._static}/(.+)", handlers.Asset, {"folders": static}),
            ("voila/labextensions/(.+)", handlers.Asset, {"folders": self.labextensions_path}),
            ("voila/api/themes/(.+)", handlers.Asset, {"folders": [self.themes_dir]}),
        ]
        prefix, home = re.escape(self.base_url), {"url": self.base_url, "permanent": False}
        return [
            *((prefix + pattern, *rest) for pattern, *rest in routes),
            (f"(?:/|{prefix[:-1]})", RedirectHandler, home),
            (".*", handlers.NotFound),
        ]

    def listen(self) -> None:
        """`start` ends here, but visitors are let in only once a kernel is known to work."""

    def let_in(self, sockets: Sequence[socket.socket]) -> HTTPServer:
        self.app.add_transform(GZipContentEncoding)
        server = HTTPServer(
            self.app,
            xheaders=True,
            max_body_size=_LARGEST_REQUEST,
            idle_connection_timeout=_KEEP_ALIVE_SECONDS,
        )
        server.add_sockets(sockets)
        return server

    async def renderer(self, pages: Pages, *, on_gateway: bool) -> NotebookRenderer:
        publication = self.publication
        page_config = get_page_config(
            self.base_url, self.app.settings, self.log, self.voila_configuration
        )
        renderer = NotebookRenderer(
            voila_configuration=self.voila_configuration,
            traitlet_config=self.config,
            notebook_path=APP.name,
            template_paths=self.template_paths,
            contents_manager=self.contents_manager,
            base_url=self.base_url,
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=page_config | {"fullStaticUrl": self.base_url + self._static},
        )
        await renderer.initialize()
        own, lessons = publication.notebook, publication.lessons_for_kernels
        folder = str(own.folder) if own and not on_gateway else ""
        renderer.notebook = club_notebook(
            pages.club, lessons, own, folder, {SERVED_VARIABLE: pages.home}
        )
        self.app.settings.update(linked_files=publication.linked, own_notebook=bool(own))
        if own:
            renderer.exporter.template_file = OWN_TEMPLATE
        renderer.resources |= {
            "own_notebook": bool(own),
            "welcome": pages.welcome({} if own else stills(pages.club, publication.lessons)),
            "joined": self.base_url + self._joined,
        }
        return renderer
