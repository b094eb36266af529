"""Each report's time as a share of loading the same graph: python -m benchmarks.reports [PEOPLE]"""

import gc
import sys
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from benchmarks.people import write_group
from scholarkg.publish.filters import Filters
from scholarkg.publish.reports import FORMATS
from scholarkg.publish.reports.model import Line
from scholarkg.publish.reports.styles import Style
from scholarkg.read.inputs.job import Job
from scholarkg.run import outputs, pipeline, reports

SAMPLE = 200  # works that are really formatted


class Repeating(Style):
    """Leaves CSL formatting out of the times, by giving every work the first one's line."""

    def format(self, items: Any) -> list[Line]:
        self.sample = items[:SAMPLE]
        return super().format(items[:1]) * len(items)


def seconds(work: Callable[[], object]) -> float:
    started = process_time()
    work()
    return process_time() - started


def main(people: int) -> None:
    gc.set_threshold(200_000, 50, 100)  # as the command does
    with TemporaryDirectory() as scratch:
        folder, saved = Path(scratch, "people"), Path(scratch, "graph.ttl")
        write_group(folder, people, "yaml")
        made = pipeline.build(Job(inputs=(str(folder),), validate=False))
        saved.write_bytes(b"".join(outputs.serialize(made, "turtle")))
        del made
        started = process_time()
        build = pipeline.build(Job(inputs=(str(saved),), as_of=date(2026, 1, 1)))
        loading = process_time() - started
    print(f"loading the saved graph of {people:,} people, as `report` does: {loading:.1f} s", flush=True)
    style, everything = Repeating("apa"), Filters()
    tasks: dict[str, Callable[[], object]] = {
        **{
            f"publications, {name}": partial(reports.publications, build, name, everything, style)
            for name in FORMATS
        },
        **{
            f"collaborators, {name}": partial(reports.collaborators, build, name, everything, 48)
            for name in FORMATS
        },
        **{name: partial(outputs.serialize, build, name) for name in outputs.BIBLIOGRAPHIES},
    }
    for name, task in tasks.items():
        print(f"{name}: {seconds(task) / loading:.2f} of that", flush=True)
    formatting = seconds(partial(Style("apa").format, style.sample))
    print(f"CSL formatting, apa: {len(style.sample) / formatting:.0f} works a second")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
