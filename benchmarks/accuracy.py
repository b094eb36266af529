"""Scores a reader of pages on the corpus in `training/`: python -m benchmarks.accuracy --help"""

import shlex
import subprocess
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click
from msgspec.structs import replace

from benchmarks.scoring import LINES, Counts, compare, f1, precision
from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.base.structured import load_yaml
from scholarkg.profile.load import load_profile
from scholarkg.profile.model import Profile
from scholarkg.profile.reading import Reading
from scholarkg.profile.salvage import salvage
from scholarkg.read.extract.marking import WEIGHTS
from scholarkg.read.extract.reader import read_document
from scholarkg.read.extract.rules import RULES, Rule
from scholarkg.read.inputs.job import Job
from scholarkg.read.marks.builder import build
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.sheet import Sheet
from scholarkg.run import pipeline
from training.corpus.pages import Page, all_pages

# Given a page and perhaps its owner's name. It raises `ScholarKGError` to refuse the page.
Reader = Callable[[Page, str | None], Reading]

_STAND_IN = "Page Owner"


def score(page: Page, reader: Reader) -> Counts:
    """A page that is refused is read again with its owner's name, which then earns nothing."""
    sheet, entries = page.marked()
    owners = [entry for entry in entries if entry.kind == "owner" and not entry.unsure]
    is_named = any(mark.field == "name" for entry in owners for mark in entry.marks)
    is_nobodys = not is_named and (not entries or page.genre.startswith("lab"))
    wanted = _built(sheet, entries, None if is_named else _STAND_IN).profile
    debatable = [replace(one, unsure=False, choices=one.choices - {"future"}) for one in entries]
    optional = _built(sheet, debatable, wanted.name).profile
    found = _attempt(reader, page, None)
    if is_nobodys:
        return defaultdict(Counter, owner=Counter(wrong=int(found is not None and not found.profile.lab)))
    if found is None or not is_named:
        found = _attempt(reader, page, wanted.name) or Reading(Profile())
        found.profile.name = None
    return compare(found, wanted if is_named else replace(wanted, name=None), optional)


def by_scholarkg(marks: Path | None, page: Page, owner: str | None) -> Reading:
    reading = pipeline.read(Job(inputs=(str(page.file),), owner=owner, marks=marks)).readings[0]
    # A LaTeX CV's bibliography has no marks to be judged by.
    works = reading.profile.works
    works[:] = [work for work in works if not (work.source and work.source.file.endswith(".bib"))]
    return reading


def by_model(weights: Path, rules: Sequence[Rule], page: Page, owner: str | None) -> Reading:
    """The page's lines alone, without its embedded data or its site's settings."""
    reading = read_document(page.sheet().document, owner, weights, rules)
    salvage(reading)
    return reading


def by_second_marks(page: Page, owner: str | None) -> Reading:
    return _built(*page.marked(page.second_marks_file), owner)


def by_command(command: str, page: Page, owner: str | None) -> Reading:
    arguments = [*shlex.split(command), str(page.file), *(["--owner", owner] if owner else [])]
    printed = subprocess.run(arguments, capture_output=True, encoding="utf-8").stdout
    return Reading(load_profile(load_yaml(printed, command), command).profile)


def _built(sheet: Sheet, entries: list[Entry], owner: str | None) -> Reading:
    reading = build(sheet, entries, owner)
    salvage(reading)
    return reading


def _attempt(reader: Reader, page: Page, owner: str | None) -> Reading | None:
    try:
        return reader(page, owner)
    except ScholarKGError:
        return None


def _headline(counts: Counts) -> str:
    kinds = [count for count in counts.values() if count["right"] + count["missed"] + count["wrong"]]
    mean = sum(map(f1, kinds)) / max(1, len(kinds))
    return f"mean F1 {mean:.3f}, precision {precision(sum(kinds, Counter[str]())):.3f}"


@click.command()
@click.option("--all", "everything", is_flag=True, help="Every page, not only those kept for development.")
@click.option(
    "--marks", type=click.Path(exists=True, path_type=Path), help="Score what `scholarkg mark` wrote."
)
@click.option("--command", help="Score a program that takes a page and --owner, and prints a profile.")
@click.option(
    "--model", type=click.Path(exists=True, path_type=Path), help="Score what `training.reader` wrote."
)
@click.option(
    "--without",
    type=click.Choice([rule.__name__ for rule in RULES]),
    help="Leave out this rule. Compare with --model.",
)
@click.option("--second", is_flag=True, help="Score the second labels of the pages that have them.")
def main(
    everything: bool,
    marks: Path | None,
    command: str | None,
    model: Path | None,
    without: str | None,
    second: bool,
) -> None:
    """Scores the built-in reader, or another one. `python -m training.corpus fetch` gets the pages."""
    reader: Reader = partial(by_command, command) if command else partial(by_scholarkg, marks)
    if model or without:
        reader = partial(by_model, model or WEIGHTS, [rule for rule in RULES if rule.__name__ != without])
    chosen = [page for page in all_pages() if everything or page.is_for_development]
    if second:
        reader, chosen = by_second_marks, [page for page in all_pages() if page.second_marks_file.exists()]
    pages = [page for page in chosen if page.file.exists()]
    groups: defaultdict[str, Counts] = defaultdict(lambda: defaultdict(Counter))
    for page in pages:
        for kind, count in score(page, reader).items():
            for group in ("all", page.format, "English" if page.language == "en" else "other languages"):
                groups[group][kind] += count
    counts = groups.pop("all", defaultdict(Counter))
    lines = counts.pop(LINES, Counter[str]())
    print(f"{'':10}{'facts':>6}{'precision':>10}{'F1':>7}   pointed at: of right, of wrong, of missed")
    for kind, count in [*sorted(counts.items()), ("all", sum(counts.values(), Counter[str]()))]:
        shares = "".join(f"{count[f'{v}, flagged']:6}/{count[v]:<5}" for v in ("right", "wrong", "missed"))
        print(
            f"{kind:10}{count['right'] + count['missed']:6}{precision(count):10.3f}{f1(count):7.3f} {shares}"
        )
    print(f"lines reported: {lines['reported']}, of which {lines['needless']} hold no missed fact")
    for group, of_group in sorted(groups.items()):
        print(f"{group}: {_headline(of_group)}")
    print(f"{len(pages)} of {len(chosen)} pages: {_headline(counts)}")


if __name__ == "__main__":
    main()
