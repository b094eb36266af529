"""Whole-process speed against rdflib and pySHACL, as a Markdown table: python -m benchmarks.speed [ROW...]

Exits 1 if a target is missed. Run it on a quiet Linux machine.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.layouts import WRITERS
from benchmarks.timing import ROOT, Command, Stopwatch, Timing

SHAPES = ROOT / "shapes/scholarkg.shapes.ttl"
PRESETS = sorted((ROOT / "scholarkg/publish/query/presets").glob("*.rq"))
PAPERS = 20
PATIENCE = 100  # rdflib's queries are stopped at this multiple of our time


class Row(NamedTuple):
    work: str
    seconds: float
    megabytes: float
    comparison: str
    target: str
    met: bool


class Bench:
    def __init__(self, scratch: Path, runs: int, scale: float) -> None:
        self._scratch, self._scale = scratch, scale
        self._watch = Stopwatch(scratch, runs)
        page, profile = self._inputs(1, "html"), self._inputs(1, "yaml")
        for command in (self._export(page), self._export(profile), self._baseline(profile)):
            self._watch.once(command)  # compiles the bytecode

    def against_baseline(self, count: int, format: str, target: int) -> Iterator[Row]:
        count = self._scaled(count)
        inputs = self._inputs(count, format)
        ours, theirs = self._watch.compare(self._export(inputs), self._baseline(inputs))
        work = f"{count:,} {'YAML profile' if format == 'yaml' else 'page'}{'s' * (count > 1)}"
        yield self._faster(work, ours, theirs, target)

    def from_the_cache(self, count: int, target: int) -> Iterator[Row]:
        self._watch.keeps_readings = True  # each comparison begins with a run that fills it
        for row in self.against_baseline(count, "html", target):
            yield row._replace(work=f"{row.work}, again")
        self._watch.keeps_readings = False

    def department(self) -> Iterator[Row]:
        """A staff list whose rows each name a page; then again, with a new job on one page."""
        count = self._scaled(300)
        folder = self._scratch / "department"
        self._watch.once(["benchmarks.people", str(count), folder, "--staff-list"])
        command, page = self._export(folder / "staff.csv"), min(folder.glob("*.html"))
        first = self._watch.once(command)
        self._watch.keeps_readings, again = True, []
        for employer in ("Oulu", "Lund", "Aarhus"):
            job = f"<h2>Experience</h2><ul><li>Visiting Scholar, {employer} University, 2012</li></ul></body>"
            page.write_text(page.read_text("utf-8").replace("</body>", job), "utf-8")
            again.append(self._watch.once(command))
            if f"{employer} University" not in (self._scratch / "ours.ttl").read_text("utf-8"):
                sys.exit("the changed page was not read again")
        self._watch.keeps_readings = False
        yield self._faster(f"A staff list of {count:,}, again, one changed", sorted(again)[1], first, 10)

    def presets(self) -> Iterator[Row]:
        count = self._scaled(100)
        inputs = self._inputs(count, "yaml")
        (ours,) = self._watch.compare(["benchmarks.all_presets", inputs])
        baseline: Command = ["benchmarks.baseline", "query", self._triples(inputs), *PRESETS]
        theirs = self._watch.once(baseline, patience=PATIENCE * ours.seconds)
        if theirs.output not in (None, ours.output):
            sys.exit(f"the presets gave other numbers of rows under rdflib:\n{ours.output}\n{theirs.output}")
        yield self._faster(f"The presets on {count:,} people", ours, theirs, 10)

    def thousand(self) -> Iterator[Row]:
        few, many = self._scaled(100), self._scaled(1000)
        small, large = self._watch.compare(*(self._export(self._inputs(n, "html")) for n in (few, many)))
        ratio = large.seconds / small.seconds
        comparison, met = f"{ratio:.1f}× the time of {few:,}", ratio <= 12 and large.megabytes < 1500
        yield Row(f"{many:,} pages", large.seconds, large.megabytes, comparison, "12×, 1.5 GB", met)

    def ten_thousand(self) -> Iterator[Row]:
        count = self._scaled(10_000)
        ours = self._watch.once(self._export(self._inputs(count, "html")))
        yield Row(f"{count:,} pages", ours.seconds, ours.megabytes, "one run", "completes", True)

    def formats(self) -> Iterator[Row]:
        for format in (name for name in WRITERS if name != "yaml"):
            usual, long = (self._export(self._inputs(1, format, papers)) for papers in (PAPERS, 500))
            self._watch.once(usual)
            a, b = self._watch.compare(usual, long)
            yield Row(f"A .{format} file, {PAPERS} papers", a.seconds, a.megabytes, "", "1 s", a.seconds < 1)
            ratio, most = b.seconds / a.seconds, 500 // PAPERS
            comparison = f"{ratio:.1f}× the time of {PAPERS}"
            yield Row(
                f"A .{format} file, 500 papers", b.seconds, b.megabytes, comparison, f"{most}×", ratio <= most
            )

    def _scaled(self, count: int) -> int:
        return max(1, round(count * self._scale))

    def _inputs(self, count: int, format: str, papers: int = PAPERS) -> Path:
        """Made by another process, since a child's peak memory starts from that of its parent."""
        folder = self._scratch / f"{count}-{format}-{papers}"
        if not folder.exists():
            self._watch.once(
                ["benchmarks.people", str(count), folder, "--format", format, "--papers", str(papers)]
            )
        return folder if count > 1 else next(folder.iterdir())

    def _export(self, inputs: Path) -> Command:
        return ["scholarkg", "export", inputs, "-o", self._scratch / "ours.ttl"]

    def _triples(self, inputs: Path) -> Path:
        """What we make of the inputs, in the syntax that rdflib reads fastest."""
        triples = self._scratch / "triples.nt"
        self._watch.once(["scholarkg", "export", inputs, "-o", triples])
        return triples

    def _baseline(self, inputs: Path) -> Command:
        return ["benchmarks.baseline", "export", self._triples(inputs), SHAPES, self._scratch / "theirs.ttl"]

    @staticmethod
    def _faster(work: str, ours: Timing, theirs: Timing, target: int) -> Row:
        ratio = theirs.seconds / ours.seconds
        comparison = f"{ratio:.1f}× faster than {theirs.seconds:.2f} s"
        if theirs.output is None:
            comparison += ", when the baseline was stopped"
        return Row(work, ours.seconds, ours.megabytes, comparison, f"{target}×", ratio >= target)


ROWS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    "page": partial(Bench.against_baseline, count=1, format="html", target=1),
    "page-again": partial(Bench.from_the_cache, count=1, target=4),
    "profile": partial(Bench.against_baseline, count=1, format="yaml", target=3),
    "100-pages": partial(Bench.against_baseline, count=100, format="html", target=2),
    "100-pages-again": partial(Bench.from_the_cache, count=100, target=20),
    "100-profiles": partial(Bench.against_baseline, count=100, format="yaml", target=8),
    "department": Bench.department,
    "presets": Bench.presets,
    "formats": Bench.formats,
    "1000-pages": Bench.thousand,
    "10000-pages": Bench.ten_thousand,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}; default: all")
    parser.add_argument("--runs", type=int, default=3, help="how many runs each median is taken of")
    parser.add_argument("--scale", type=float, default=1, help="shrink the groups, to try the benchmark out")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    all_met = True
    with TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), arguments.runs, arguments.scale)
        print("| Work | Time | Memory | Comparison | Target |\n| --- | --- | --- | --- | --- |")
        for name in arguments.rows or ROWS:
            for row in ROWS[name](bench):
                target = row.target if row.met else f"{row.target}: missed"
                cells = (row.work, f"{row.seconds:.2f} s", f"{row.megabytes:,.0f} MB", row.comparison, target)
                print(f"| {' | '.join(cells)} |", flush=True)
                all_met &= row.met
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
