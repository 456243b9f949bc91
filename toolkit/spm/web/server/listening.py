"""Serving an application, beside the thread that reads and draws."""

import errno
import logging
import os
import socket
import sys
import threading

import uvicorn
from starlette.types import ASGIApp

from spm.model import CallError
from spm.web.server.guard import Guard

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8642, 8652)
MOST_CONNECTIONS = 900


def listening(port: int | None, usual: range = USUAL_PORTS, *, lan: bool = False) -> socket.socket:
    """A socket on the port, or with none given, on the first usual one that is free. It is on loopback unless `lan`."""
    for candidate in (*usual, 0) if port is None else (port,):
        try:
            return socket.create_server(("" if lan else LOOPBACK, candidate), backlog=128)
        except OSError as fault:
            if fault.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise CallError(f"port {port} is taken or not allowed", "Choose another, or leave --port out.")


def serve(app: ASGIApp, listener: socket.socket, key: str = "", *, lan: bool = False) -> str:
    """Answer requests until the process ends, and return the page's address."""
    # The terminal is for the editor, who has no use for a list of requests.
    logging.getLogger("uvicorn.error").disabled = not os.environ.get("SPM_DEBUG")
    # A request waits this long for the reading thread each time that it touches its socket.
    sys.setswitchinterval(0.001)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        Guard(app, key, lan=lan),
        loop="asyncio",
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        limit_concurrency=MOST_CONNECTIONS,
    )
    threading.Thread(target=uvicorn.Server(config).run, args=([listener],), daemon=True).start()
    return f"http://{LOOPBACK}:{listener.getsockname()[1]}/" + (f"{key}/" if key else "")
