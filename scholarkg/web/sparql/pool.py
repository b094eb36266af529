"""A few workers, each with its own copy of the graph. pyoxigraph stops only when its process does."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress

from msgspec import Struct, msgpack

from scholarkg.base import limits
from scholarkg.web.sparql.messages import LENGTH_BYTES, Answer, Question, length_of, refusal

_STOPPING = refusal(503, "The server is stopping.")
_DIED = refusal(
    500,
    "The query's process died, most likely at its limit of "
    f"{limits.MAX_QUERY_MEMORY // limits.MEGABYTE:,} MB of memory. Narrow the query.",
)


class _Worker(Struct):
    process: Process
    turtle: bytes

    async def exchange(self, message: bytes) -> bytes:
        requests, replies = self.process.stdin, self.process.stdout
        assert requests and replies
        requests.write(length_of(message))
        requests.write(message)
        await requests.drain()
        return await replies.readexactly(int.from_bytes(await replies.readexactly(LENGTH_BYTES)))

    async def end(self) -> None:
        _kill(self.process)
        await self.process.communicate()


class Pool:
    """Workers start when they are first needed, and are replaced when the graph changes."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds  # that a query may wait for its turn, and then run
        self._turns = asyncio.Semaphore(limits.MAX_RUNNING_QUERIES)
        self._idle: list[_Worker] = []
        self._busy: set[Process] = set()
        self._is_closed = False

    async def ask(self, turtle: bytes, question: Question) -> Answer:
        try:
            async with asyncio.timeout(question.seconds):
                await self._turns.acquire()
        except TimeoutError:
            return refusal(503, "The server is busy with other queries. Try again later.")
        try:
            return _STOPPING if self._is_closed else await self._run(turtle, question)
        except TimeoutError:
            return refusal(503, f"The query was stopped after {question.seconds:g} s. Narrow it.")
        except (asyncio.IncompleteReadError, ConnectionError):
            return _STOPPING if self._is_closed else _DIED
        finally:
            self._turns.release()

    async def close(self) -> None:
        self._is_closed = True
        for process in self._busy:
            _kill(process)
        while self._idle:
            await self._idle.pop().end()

    async def _run(self, turtle: bytes, question: Question) -> Answer:
        worker = await self._rested(turtle)
        is_new = worker is None
        worker = worker or _Worker(await _start(), turtle)
        self._busy.add(worker.process)
        try:
            if self._is_closed:  # while it was starting
                _kill(worker.process)
            if is_new:
                await worker.exchange(turtle)
            async with asyncio.timeout(question.seconds):
                reply = await worker.exchange(msgpack.encode(question))
        except BaseException:  # also cancellation, when the client has gone
            await worker.end()
            raise
        finally:
            self._busy.remove(worker.process)
        self._idle.append(worker)
        return msgpack.decode(reply, type=Answer)

    async def _rested(self, turtle: bytes) -> _Worker | None:
        while self._idle:
            worker = self._idle.pop()
            if worker.turtle is turtle and worker.process.returncode is None:
                return worker
            await worker.end()
        return None


def _kill(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()


async def _start() -> Process:
    # -P keeps the current folder, which holds the user's inputs, off the import path.
    command = sys.executable, "-P", "-m", "scholarkg.web.sparql.worker"
    return await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, start_new_session=True, limit=limits.MEGABYTE
    )
