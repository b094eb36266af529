"""A spoiled file gives a reading or a refusal, never another exception."""

import json
import random
from pathlib import Path

import pytest
import yaml

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.structured import load_json
from scholarkg.profile.merge import merge_readings
from scholarkg.profile.salvage import salvage
from scholarkg.read.importers import bibtex, csljson, jsonresume, orcid, rendercv, ris

SAMPLES = Path(__file__).parent / "samples"
ROUNDS = 150
SPLINTERS = [*'{}"\\$#%@,=<>&*\n-/²', " and ", "\\href", "\\frac{", "ER  -\n", "TY  - ", "9" * 5000]
ODDITIES = [
    None,
    "",
    " ",
    "²",
    "-",
    0,
    1.5,
    True,
    [],
    [[]],
    [None],
    {},
    {"value": {}},
    "9" * 5000,
    "http://[",
]


def spoil_text(text, rng):
    for _ in range(rng.randint(1, 5)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(SPLINTERS) + text[at + rng.choice([0, 1, 20]) :]
    return text


def spoil_data(value, rng):
    if rng.random() < 0.06:
        return rng.choice([*ODDITIES, [value], {"value": value}])
    if isinstance(value, dict):
        return {key: spoil_data(item, rng) for key, item in value.items()}
    return [spoil_data(item, rng) for item in value] if isinstance(value, list) else value


def survivors(read, name, whole, texts):
    count = 0
    for text in texts:
        try:
            reading = read(text, name)
        except InvalidDataError as error:
            assert error.diagnostics[-1].source.file == name and error.diagnostics[-1].hint
        else:
            salvage(merge_readings([reading, whole]))
            count += 1
    return count


@pytest.mark.parametrize(("reader", "name"), [(bibtex, "refs.bib"), (ris, "refs.ris"), (orcid, "orcid.xml")])
def test_spoiled_text(reader, name):
    rng, text = random.Random(1), (SAMPLES / name).read_text("utf-8")
    assert survivors(
        reader.read, name, reader.read(text, name), (spoil_text(text, rng) for _ in range(ROUNDS))
    )


@pytest.mark.parametrize(
    ("reader", "name"),
    [(csljson, "csl.json"), (orcid, "orcid.json"), (jsonresume, "resume.json"), (rendercv, "rendercv.yaml")],
)
def test_spoiled_data(reader, name):
    def read(text, file):
        return reader.read_data(load_json(text, file, duplicates=[]), file)

    rng, data = random.Random(1), yaml.safe_load((SAMPLES / name).read_text("utf-8"))
    assert survivors(
        read, name, reader.read_data(data, name), (json.dumps(spoil_data(data, rng)) for _ in range(ROUNDS))
    )
