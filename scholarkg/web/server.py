"""Opens the port, reads the inputs, and serves until it is stopped."""

import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from msgspec.structs import replace

from scholarkg.base import limits
from scholarkg.base.diagnostics import failure
from scholarkg.base.files import read_stdin, write_atomic
from scholarkg.read.inputs.job import Job
from scholarkg.web.app import create_app
from scholarkg.web.guards import is_loopback_address
from scholarkg.web.sharing import origin_of
from scholarkg.web.sparql.pool import Pool
from scholarkg.web.workspace import Tell, Workspace


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, pool: Pool) -> None:
        super().__init__(config)
        self._pool = pool

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Queries end first, or Ctrl-C would wait for them."""
        await self._pool.close()
        await super().shutdown(sockets)


def serve(job: Job, host: str, port: int, query_seconds: float, cors: Sequence[str], tell: Tell) -> None:
    origins = list(map(origin_of, cors))
    with _listen(host, port) as listener, _rereadable(job) as job:
        address, port = listener.getsockname()[:2]
        is_loopback = is_loopback_address(address)
        pool = Pool(query_seconds)
        app = create_app(Workspace(job, is_loopback, tell), pool, host, is_loopback, origins)
        url = f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
        review = f"{url}review" if is_loopback else "off, since other machines can reach this address"
        tell([f"Explorer: {url}\nSPARQL:   {url}sparql\nReview:   {review}\nPress Ctrl-C to stop."])
        config = uvicorn.Config(
            app,
            loop="asyncio",
            http="h11",
            ws="none",
            log_level="error",
            server_header=False,
            timeout_graceful_shutdown=5,
            h11_max_incomplete_event_size=limits.MAX_REQUEST_BYTES,
        )
        _Server(config, pool).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        listener = socket.create_server(address, family=family, backlog=1024)
    except (OSError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (")[0].lower()
        hint = "choose another --port (0 takes any free one), or check --host"
        raise failure(f"cannot listen on {host} port {port}: {reason}", hint=hint) from None
    # Connections inherit it. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextmanager
def _rereadable(job: Job) -> Iterator[Job]:
    """Inputs are read again after each correction, and standard input can be read only once."""
    if "-" not in job.inputs:
        yield job
        return
    with TemporaryDirectory(prefix="scholarkg-") as folder:
        copy = Path(folder, "stdin")
        write_atomic(copy, read_stdin())
        yield replace(job, inputs=tuple(str(copy) if name == "-" else name for name in job.inputs))
