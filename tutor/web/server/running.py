"""A running site, from its first kernel to nothing left at Ctrl-C."""

import asyncio
import logging
import os
import shutil
import signal
import socket
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

import segno
import zmq
from traitlets.config import Config

from tutor.bundle import ROOT
from tutor.files.errors import InputError
from tutor.session.shared.store import Store
from tutor.spec import installed
from tutor.ui.bridge import SCRIPT
from tutor.ui.together.phone import ROUTES
from tutor.web.address_change import tell_if_moved
from tutor.web.addresses import USUAL_PORT, visitors_address
from tutor.web.notebook import APP
from tutor.web.options import Publication, Serving
from tutor.web.pages import Pages
from tutor.web.server.forking import watch_fork_server
from tutor.web.server.kernels import VoilaKernels
from tutor.web.server.managers import use_gateway, use_this_machine
from tutor.web.server.room import Room
from tutor.web.server.site import Site
from tutor.web.tables.hall import Hall

_FIRST_CELL = '<div id="rendered_cells"'


def _config(serving: Serving, prefix: str) -> Config:
    config = Config()
    config.Voila.base_url = prefix
    # At INFO, the gateway's client logs the environment that it sends.
    config.Voila.log_level = logging.ERROR
    # Below that, Tornado logs visitors' questions and their kernels' ids.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    config.VoilaConfiguration.attempt_fix_notebook = False
    config.KernelManager.autorestart = False  # a restarted kernel would be empty
    config.ZMQChannelsWebsocketConnection.limit_rate = False  # it is for printed output
    config.MappingKernelManager.cull_idle_timeout = 0  # the room does that
    if serving.gateway:
        use_gateway(serving.gateway, config)
    else:
        use_this_machine(config)
    return config


async def run(
    publication: Publication,
    serving: Serving,
    pages: Pages,
    sockets: Sequence[socket.socket],
    store: Store,
) -> None:
    # Voila would otherwise take its settings from the current folder.
    site = Site.instance(config=_config(serving, pages.home), config_file_paths=[str(ROOT)])
    site.publication = publication
    site.initialize([str(APP)])
    site.start()
    _stop_on_signals()
    # ZeroMQ has a limit of its own, which about 200 visitors would reach.
    context = site.kernel_manager.context
    context.set(zmq.MAX_SOCKETS, context.get(zmq.SOCKET_LIMIT))
    env = {} if serving.gateway else dict(os.environ)
    renderer = await site.renderer(pages, on_gateway=bool(serving.gateway))
    kernels = VoilaKernels(site.kernel_manager, renderer, env)
    room = Room(kernels, serving.cap, serving.warm, serving.idle_seconds, serving.per_address)
    try:
        with suppress(asyncio.CancelledError):
            await _open(room, serving.gateway)
            for game in installed():  # so that no visitor waits for the models to load
                pages.answers(game, "who wins")
            bound, port, *_ = sockets[0].getsockname()
            address, on_lan = visitors_address(bound, port, pages.home)
            site.app.settings.update(room=room, pages=pages, lan_address=on_lan and address)
            opening = room.warm[0][1].partition(_FIRST_CELL)[0]  # the same for every kernel
            site.app.settings.update(opening=opening, table_page=pages.table(SCRIPT, ROUTES))
            site.app.settings.update(hall=(hall := Hall(store)))
            server = site.let_in(sockets)
            announce(publication.club.title, address, on_lan=on_lan)
            reach = "a network" if on_lan else "this machine"
            name = f"{publication.club.title}, served to {reach}"
            tell_if_moved(name, address, serving.port or USUAL_PORT)
            if serving.browser:
                Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            try:
                await asyncio.gather(watch_fork_server(room.report_failure), hall.sweep())  # Ctrl-C
            finally:
                server.stop()
    finally:
        logging.disable()  # a kernel that is cut off while it starts is no fault
        await room.close()
        await asyncio.gather(*map(kernels.stop, site.kernel_manager.list_kernel_ids()))
        shutil.rmtree(site.connection_dir, ignore_errors=True)


async def _open(room: Room, gateway: str | None) -> None:
    try:
        await room.open(on_gateway=bool(gateway))
    except Exception as error:
        where = f"on the gateway at {gateway}" if gateway else "on this machine"
        cause = getattr(error, "log_message", None) or str(error) or "it did not answer."
        raise InputError(f"no kernel could be started {where}: {' '.join(cause.split())}") from None


def _stop_on_signals() -> None:
    """A second Ctrl-C is ignored, so that it cannot cut the clearing up short."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    numbers = [signal.SIGINT, signal.SIGTERM, *filter(None, [getattr(signal, "SIGHUP", None)])]

    def stop(*_: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        if task:
            loop.call_soon_threadsafe(task.cancel)

    for number in numbers:
        if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN:  # nohup's wish
            signal.signal(number, stop)


def announce(title: str, address: str, *, on_lan: bool) -> None:
    if on_lan:
        segno.make_qr(address).terminal(compact=True)
        print(f"To print this code for the tables, open {address}qr")
    print(f"{title} is at {address} (Ctrl-C stops it)", flush=True)
