"""Trains the taggers from public data and generated entries."""

from pathlib import Path
from random import Random

import click
import pycrfsuite

from scholarkg.read.extract.tagging.lexicon import MODELS
from training.generated import LISTS, load_grammar, samples
from training.lexicon import write_lexicon
from training.public import PublicData
from training.samples import labelled_features

_SEED = 1
_SETTINGS = {"c1": 0.15, "c2": 0.4, "max_iterations": 70, "feature.minfreq": 3}


@click.command()
@click.argument("public", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("parts", nargs=-1, type=click.Choice(["lexicon", *LISTS]))
@click.option("--dictionary", type=click.Path(path_type=Path), default="/usr/share/dict/american-english")
@click.option("--show", type=int, default=0, help="Print this many samples and train nothing.")
def train(public: Path, parts: tuple[str, ...], dictionary: Path, show: int) -> None:
    """Build PARTS, or all, from the data sets in the folder PUBLIC."""
    data = PublicData(public)
    for part in parts or ("lexicon", *LISTS):
        random = Random(_SEED)
        if part == "lexicon":
            write_lexicon(data, load_grammar(data), dictionary, random)
        elif show:
            for sample in samples(load_grammar(data, part), show, random):
                click.echo("\n".join(line.text for line in sample.lines) + "\n")
        else:
            _train_tagger(data, part, random)


def _train_tagger(data: PublicData, name: str, random: Random) -> None:
    trainer = pycrfsuite.Trainer(params=_SETTINGS, verbose=False)
    for sample in samples(load_grammar(data, name), LISTS[name], random):
        trainer.append(*labelled_features(sample, random))
    unfinished = MODELS / f"{name}.part"
    trainer.train(str(unfinished))
    model = unfinished.replace(MODELS / f"{name}.crfsuite")
    click.echo(f"{model.name}: {model.stat().st_size // 1024} KB")


train()
