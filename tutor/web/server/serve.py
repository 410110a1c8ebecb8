"""Starting up: mistakes are reported first, and only then is anything slow loaded."""

import asyncio
from dataclasses import replace

from platformdirs import user_data_path

from tutor.files.errors import InputError
from tutor.session.shared.store import Store
from tutor.web.addresses import listen_on, url_prefix
from tutor.web.options import Publication, Serving
from tutor.web.pages import Pages
from tutor.web.server.forking import can_fork, preheat
from tutor.web.server.open_files import seats_allowed


def serve(publication: Publication, serving: Serving) -> None:
    if publication.lessons and serving.gateway:
        raise InputError("--lessons is a folder on this machine, which a gateway cannot read.")
    pages = Pages(publication.club, url_prefix(serving.prefix))
    store = Store(user_data_path("rules-tutor") / "tables.sqlite")
    sockets = listen_on(serving.host, serving.port)
    serving = replace(serving, cap=seats_allowed(serving.cap))
    if can_fork() and not serving.gateway:
        preheat()
    from tutor.web.notebook_trial import tried  # noqa: PLC0415
    from tutor.web.server.running import run  # noqa: PLC0415

    if own := publication.notebook:
        files = tried(publication.club, publication.lessons_for_kernels, own, own.folder)
        if files and serving.gateway:
            raise InputError(f"it reads {files[0].name}, and a gateway cannot.", file=str(own.path))
    asyncio.run(run(publication, serving, pages, sockets, store))
