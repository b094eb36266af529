"""A process that loads the graph from its standard input, then answers one question at a time."""

import faulthandler
import io
import re
import sys
import threading
from pathlib import Path

import pyoxigraph
from msgspec import msgpack
from pyoxigraph import QueryBoolean, QueryResultsFormat, QuerySolutions, RdfFormat, Store

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.publish.query import Results, run_query
from scholarkg.publish.query.results import STACK_BYTES, format_results
from scholarkg.rdf.terms import PREFIXES
from scholarkg.web.sparql.messages import (
    GRAPH_TYPES,
    LENGTH_BYTES,
    RESULT_TYPES,
    Answer,
    Question,
    length_of,
    refusal,
)

_GRACE_SECONDS = 5


class _TooLargeError(Exception):
    pass


class _BoundedBuffer(io.BytesIO):
    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        if self.tell() + len(data) > limits.MAX_RESULT_BYTES:
            raise _TooLargeError
        return super().write(data)


def _work() -> None:
    store = Store()
    store.load(_receive(), RdfFormat.TURTLE)
    _limit_memory()
    _send(b"")
    while message := _receive():
        question = msgpack.decode(message, type=Question)
        # The server ends a slow worker. Should the server itself be gone, this does.
        faulthandler.dump_traceback_later(question.seconds + _GRACE_SECONDS, exit=True)
        _send(msgpack.encode(_answer(store, question)))
        faulthandler.cancel_dump_traceback_later()


def _answer(store: Store, question: Question) -> Answer:
    try:
        return _written(run_query(store, question.query), question)
    except ScholarKGError as error:
        return refusal(400, str(error))
    except _TooLargeError:
        size = limits.MAX_RESULT_BYTES // limits.MEGABYTE
        return refusal(500, f"The result is larger than {size} MB. Add a LIMIT, or download the graph.")
    except (OSError, RuntimeError, ValueError) as error:  # results are lazy, and so are their errors
        return refusal(500, f"The query failed: {error}")


def _written(results: Results, question: Question) -> Answer:
    buffer = _BoundedBuffer()
    if not isinstance(results, QuerySolutions | QueryBoolean):
        if not question.graph_type:
            return refusal(406, f"This query gives a graph. Accept one of {', '.join(GRAPH_TYPES)}.")
        pyoxigraph.serialize(results, buffer, GRAPH_TYPES[question.graph_type], prefixes=PREFIXES)
        return Answer(200, buffer.getvalue(), question.graph_type)
    if not question.result_type:
        return refusal(406, f"This query gives a table. Accept one of {', '.join(RESULT_TYPES)}.")
    if question.result_type != "text/csv":
        results.serialize(buffer, RESULT_TYPES[question.result_type])
        return Answer(200, buffer.getvalue(), question.result_type)
    # pyoxigraph's CSV may start a formula. Ours holds all the rows at once, so their size is checked first.
    results.serialize(buffer, QueryResultsFormat.TSV)
    bounded = pyoxigraph.parse_query_results(buffer.getvalue(), QueryResultsFormat.TSV)
    return Answer(200, format_results(bounded, "csv"), question.result_type)


def _limit_memory() -> None:
    """Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        used = re.findall(rb"VmData:\s*(\d+) kB", Path("/proc/self/status").read_bytes())
        allowed = int(used[0]) * 1024 + limits.MAX_QUERY_MEMORY
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        soft = allowed if hard == resource.RLIM_INFINITY else min(allowed, hard)
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _receive() -> bytes:
    return sys.stdin.buffer.read(int.from_bytes(sys.stdin.buffer.read(LENGTH_BYTES)))


def _send(message: bytes) -> None:
    sys.stdout.buffer.writelines((length_of(message), message))
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    threading.stack_size(STACK_BYTES)
    threading.Thread(target=_work).start()
