"""Many clients on one `scholarkg serve`: python -m benchmarks.endpoint_load [--people 1000] [--clients 20]

Each client sends its next request as soon as it has the last answer, over loopback. A request has failed
unless it is answered with 200 and holds the text that it asked about. The clients share the server's cores.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.people import write_group
from scholarkg.publish.query import presets

MIX = {"query about a person": 10, "person's page": 5, "person as Turtle": 4, "preset on the whole graph": 1}
PRESETS = ("collaborations", "output-by-year", "positions", "topics", "venues")
PATIENCE = 120


class Call(NamedTuple):
    kind: str
    path: str
    expected: str


class Outcome(NamedTuple):
    kind: str
    seconds: float
    fault: str | None


@contextmanager
def serving(people: int) -> Iterator[int]:
    with TemporaryDirectory() as name:
        folder, log = Path(name), Path(name, "log")
        write_group(folder / "people", people, "yaml")
        with log.open("wb") as stderr:
            command = [sys.executable, "-m", "scholarkg", "serve", "people", "--port", "0"]
            server = subprocess.Popen(command, cwd=folder, stderr=stderr)
        try:
            while not (address := re.search(rb"Explorer: http://127\.0\.0\.1:(\d+)/", log.read_bytes())):
                if server.poll() is not None:
                    sys.exit(log.read_text("utf-8"))
                time.sleep(0.1)
            yield int(address[1])
        finally:
            server.terminate()
            server.wait()


def sparql(query: str) -> str:
    return "/sparql?" + urlencode({"query": query})


def owners(port: int) -> list[tuple[str, str, str]]:
    """The IRI, name and address of each."""
    found = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        query = "SELECT ?who ?name { ?page schema:mainEntity ?who . ?who schema:name ?name } ORDER BY ?who"
        connection.request("GET", sparql(query))
        for row in json.load(connection.getresponse())["results"]["bindings"]:
            iri = row["who"]["value"]
            connection.request("GET", "/node?" + urlencode({"iri": iri}))
            with connection.getresponse() as response:
                found.append((iri, row["name"]["value"], "/" + response.headers["Location"]))
    return found


def calls(people: list[tuple[str, str, str]], count: int, seed: int) -> list[Call]:
    random = Random(seed)

    def call(kind: str) -> Call:
        iri, name, address = random.choice(people)
        if kind == "query about a person":
            query = f"""SELECT ?name (COUNT(?work) AS ?works) {{
                <{iri}> foaf:made ?work . ?work schema:author ?author . ?author schema:name ?name
            }} GROUP BY ?author ?name ORDER BY DESC(?works)"""
            return Call(kind, sparql(query), name)
        if kind == "preset on the whole graph":
            return Call(kind, sparql(presets.text(random.choice(PRESETS))), '"value"')
        return Call(kind, address + (".ttl" if kind == "person as Turtle" else ""), name)

    return [call(kind) for kind in random.choices(list(MIX), list(MIX.values()), k=count)]


def client(port: int, planned: list[Call]) -> list[Outcome]:
    outcomes = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        for call in planned:
            started = time.perf_counter()
            try:
                connection.request("GET", call.path)
                response = connection.getresponse()
                body = response.read().decode()
                is_right = response.status == 200 and call.expected in body
                fault = None if is_right else f"{response.status} {body[:100]!r}"
            except (OSError, HTTPException) as error:
                fault = repr(error)
                connection.close()
            outcomes.append(Outcome(call.kind, time.perf_counter() - started, fault))
    return outcomes


def report(outcomes: list[Outcome], seconds: float) -> None:
    print("| Request | Count | Failed | Median ms | 95% ms | Slowest ms |\n" + "| --- " * 6 + "|")
    for kind in (*MIX, "all"):
        if chosen := [outcome for outcome in outcomes if kind in (outcome.kind, "all")]:
            times = sorted(1000 * outcome.seconds for outcome in chosen)
            figures = statistics.median(times), times[len(times) * 95 // 100], times[-1]
            failed = sum(outcome.fault is not None for outcome in chosen)
            print(f"| {kind} | {len(chosen)} | {failed} |", *(f"{figure:,.0f} |" for figure in figures))
    print(f"\n{len(outcomes) / seconds:.0f} requests a second")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=1000)
    parser.add_argument("--clients", type=int, default=20)
    parser.add_argument("--requests", type=int, default=50, help="for each client")
    options = parser.parse_args()
    with serving(options.people) as port, ThreadPoolExecutor(options.clients) as clients:
        people = owners(port)
        plans = [calls(people, options.requests, seed) for seed in range(options.clients)]
        started = time.perf_counter()
        outcomes = [outcome for some in clients.map(partial(client, port), plans) for outcome in some]
        report(outcomes, time.perf_counter() - started)
    if faults := sorted({f"{outcome.kind}: {outcome.fault}" for outcome in outcomes if outcome.fault}):
        sys.exit("\n".join(faults[:10]))


if __name__ == "__main__":
    main()
