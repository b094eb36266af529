"""Trains the model on the corpus: python -m training.reader --help"""

import os
from pathlib import Path
from random import Random

import click
import torch

from scholarkg.language.text import has_cjk
from scholarkg.read.extract.marking.pieces import splitter
from training.corpus.generated import generated_pages
from training.corpus.invented import invented_pages
from training.corpus.pages import all_pages
from training.reader.calibration import calibrate
from training.reader.export import export
from training.reader.fitting import fit
from training.reader.lessons import MarkedPage
from training.reader.network import Encoder, Reader
from training.reader.pretrained import start_for

_GENERATED = 900  # pages
_FETCH = "run `python -m training.corpus fetch`"


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--epochs", type=click.IntRange(1), default=12, show_default=True)
@click.option("--most", type=click.IntRange(1), help="Take only so many pages, for a learning curve.")
@click.option("--workers", type=click.IntRange(1), default=min(4, os.cpu_count() or 1), show_default=True)
def main(folder: Path, epochs: int, most: int | None, workers: int) -> None:
    """Write a model to FOLDER. The development pages only calibrate it."""
    torch.set_num_threads(1)  # a process that has started threads cannot be forked
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    here = [page for page in all_pages() if page.file.exists()]
    pages = [page for page in here if not page.is_for_development]
    if not 0 < len(pages) < len(here):
        raise click.ClickException(f"training needs pages to learn from and pages to calibrate on; {_FETCH}")
    Random(1).shuffle(pages)
    marked = {page: page.marked() for page in pages[:most]}
    english = [one for page, one in marked.items() if page.language == "en"]
    try:
        generated = list(generated_pages(english, _GENERATED, Random(0)))
    except LookupError:
        message = f"{len(english)} English pages have too few fields to fill the layouts"
        raise click.ClickException(f"{message}; raise --most, or {_FETCH}") from None
    click.echo(f"training on {len(marked)} pages")
    start = start_for(sheet.text for page, (sheet, _) in marked.items() if page.language != "en")
    reader, split = Reader(Encoder(start.weights, start.borrowed)), splitter(start.vocabulary)
    taught = [MarkedPage(*one, split, page.language) for page, one in marked.items()]
    made = [page.marked() for page in invented_pages()] + generated
    taught += [MarkedPage(*one, split, "zh" if has_cjk(one[0].text) else "en") for one in made]
    for line in fit(reader, taught, epochs, workers):
        click.echo(line)
    export(reader, start.vocabulary, folder)
    calibrate(folder, (page.marked() for page in here if page.is_for_development))


if __name__ == "__main__":
    main()
