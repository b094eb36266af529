"""Gets, labels and checks the corpus: python -m training.corpus --help"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

import click

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.read.marks.builder import build
from scholarkg.read.marks.grounding import ground
from scholarkg.read.marks.model import Entry
from scholarkg.read.marks.notation import read_claims, write_entry
from scholarkg.read.marks.sheet import Sheet
from scholarkg.refine.marking.request import INSTRUCTIONS, page_text
from training.corpus.pages import Page, all_pages, get
from training.corpus.positions import read_positions, write_positions

_PAGE_LINE = re.compile(r"^=== (\S+).*\n", re.M)


@click.group(help=__doc__)
def cli() -> None:
    pass


@cli.command()
@click.option("--clones", type=click.Path(exists=True, path_type=Path), help="Holds each OWNER+NAME/repo.")
def fetch(clones: Path | None) -> None:
    """Get the pages from GitHub, or find them in clones, and name those that are missing."""
    pages = all_pages()
    wanted = defaultdict(list)
    for page in pages:
        if not page.file.exists():
            wanted[page.repository, page.commit].append(page)
    for of_one_commit in wanted.values():
        get(of_one_commit, clones)
    missing = [page for page in pages if not page.file.exists()]
    for page in missing:
        click.echo(f"missing: {page.repository} {page.commit} {page.path}")
    click.echo(f"{len(pages) - len(missing)} of {len(pages)} pages are here")
    raise SystemExit(bool(missing))


@cli.command()
@click.argument("ids", nargs=-1)
def request(ids: tuple[str, ...]) -> None:
    """Print pages as `scholarkg mark` shows them to a model. With no IDS, print its instructions."""
    for page in map(_page, ids):
        sheet = page.sheet()
        click.echo(f"=== {page.id}\n{page_text(sheet, range(len(sheet.lines)))}")
    if not ids:
        click.echo(INSTRUCTIONS)


@cli.command()
@click.argument("replies", type=click.File(encoding="utf-8"))
@click.option(
    "--add", is_flag=True, help="Keep the page's entries, but for those that begin as a new one does."
)
@click.option("--second", is_flag=True, help="This is a second, independent reading.")
def answer(replies: TextIO, add: bool, second: bool) -> None:
    """Store a model's replies, each under a line `=== ID`, and say what was dropped."""
    _, *parts = _PAGE_LINE.split(replies.read() + "\n")
    for page, reply in zip(map(_page, parts[::2]), parts[1::2], strict=True):
        file = page.second_marks_file if second else page.marks_file
        sheet, earlier = page.marked(file) if add else (page.sheet(), [])
        claims, odd = read_claims(reply)
        entries, lost = ground(sheet, claims)
        openings = {(entry.kind, *entry.marks[:2]) for entry in entries}
        kept = [entry for entry in earlier if (entry.kind, *entry.marks[:2]) not in openings]
        file.parent.mkdir(exist_ok=True)
        file.write_text(write_positions(sheet, kept + entries), "utf-8", newline="\n")
        click.echo(f"{page.id}: {len(kept + entries)} entries")
        for problem in (
            *(f"line {one.row + 1}: {one.message}" for one in odd + lost),
            *_unused(sheet, entries),
        ):
            click.echo(f"  {problem}")


@cli.command()
@click.argument("ids", nargs=-1)
def show(ids: tuple[str, ...]) -> None:
    """Print pages' marks as quotations."""
    for page in map(_page, ids):
        sheet, entries = page.marked()
        click.echo("\n".join([f"=== {page.id}", *(write_entry(sheet, entry) for entry in entries)]))


@cli.command()
def check() -> None:
    """Name the pages on which marks are no longer found, and count what the corpus holds."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for page in all_pages():
        for name in ("format", "language", "field", "genre"):
            counts[name][getattr(page, name)] += 1
        counts["set"]["development" if page.is_for_development else "training"] += 1
        if page.file.exists():
            entries, lost = read_positions(page.sheet(), page.marks_file.read_text("utf-8"))
            counts["entries"].update(entry.kind for entry in entries)
            counts["marks"].update(found=sum(len(entry.marks) for entry in entries), lost=lost)
            if lost:
                click.echo(f"{page.id}: {lost} marks lost")
    for name, count in counts.items():
        click.echo(f"{name}: {', '.join(f'{value} {number}' for value, number in count.most_common())}")


def _page(page_id: str) -> Page:
    page = next((page for page in all_pages() if page.id == page_id), None)
    if page is None or not page.file.exists():
        raise click.ClickException(f"{page_id} is not in pages.tsv, or was not fetched")
    return page


def _unused(sheet: Sheet, entries: list[Entry]) -> Iterator[str]:
    """Marks that give no fact are most often a reader's slips."""
    sure = [entry for entry in entries if not entry.unsure and "future" not in entry.choices]
    unread = build(sheet, sure, "Page Owner").unread
    return (f'"{one.text[:60]}": {one.reason}' for one in unread if one.reason.startswith("left out"))


if __name__ == "__main__":
    try:
        cli()
    except ScholarKGError as error:
        raise SystemExit(str(error)) from None
