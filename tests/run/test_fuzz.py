"""Damaged inputs through the whole pipeline: a conforming graph that survives `extract`, or a clear error."""

import random
import shutil
from pathlib import Path

import pytest

import scholarkg

TESTS = Path(__file__).parents[1]
SAMPLES = sorted(
    path
    for folder in ("read/extract/corpus", "read/importers/samples")
    for path in (TESTS / folder).iterdir()
    if path.name != "README.md" and not path.name.endswith(".labels.json")
)
ROUNDS = 3
PIECES = [
    *"()[]{}<>*_#|\"'`\\$&%@:;,.-–/\t\n\x00\x1b\u2028\u0301İß中😀",
    *("\n\n", "\n## ", "\n- ", "<li>", "</ul>", "<h2>", "<br>", "**", " and ", " et al. ", ", Jr., "),
    *(" 0000 ", " 2021-02-30 ", " 2030 – 1990 ", " present ", " null ", " ~ ", " 1e3 ", " ٢٠٢١ ", " ² "),
    *(" https:// ", " http://[x ", " https://doi.org/x ", " doi:10.1/ ", " arXiv:1 ", " a@example.org "),
]


def damage(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 12)):
        here, there = rng.randrange(len(lines)), rng.randrange(len(lines))
        line = lines[here]
        start, end = sorted(rng.randint(0, len(line)) for _ in range(2))
        lines[here] = rng.choice(
            [
                line[:start] + rng.choice(PIECES) + line[start:],
                line[:start] + rng.choice(PIECES) + line[end:],
                line[:start] + line[end:],
                line[:start] + lines[there],
                f"{line}\n{lines[there]}",
                line.upper(),
                "",
            ]
        )
    return "\n".join(lines)


def damage_file(path, rng):
    data = path.read_bytes()
    if path.suffix in (".pdf", ".docx"):
        at = rng.randrange(len(data))
        path.write_bytes(data[:at] + rng.randbytes(1) + data[at + 1 :])
    else:
        path.write_bytes(damage(data.decode(errors="replace"), rng).encode())


def check(path, profile):
    """Returns the graph, or None if the input is refused."""
    try:
        read = scholarkg.load(path)
    except scholarkg.ScholarKGError as error:
        assert any(said.source and said.hint for said in error.diagnostics), str(error)
        return None
    written = read.extract()
    for format in ["jsonld", "rdfxml", *(["bibtex", "csljson"] if "\nworks:\n" in written else [])]:
        assert read.export(format)
    profile.write_text(written, encoding="utf-8")
    # A written profile is forgiven nothing, so loading it also shows that the graph conforms.
    assert scholarkg.load(profile).export("ntriples").splitlines() == read.export("ntriples").splitlines()
    return read


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_damaged_input_gives_a_sound_graph_or_a_clear_error(sample, tmp_path):
    profile = tmp_path / "extracted.yaml"
    check(sample, profile)
    for seed in range(ROUNDS):
        copy = Path(shutil.copy(sample, tmp_path))
        damage_file(copy, random.Random(f"{sample.name} {seed}"))
        check(copy, profile)


SITE = {
    "_config.yml": "title: Mira Okafor\nurl: https://mira.example.org\nauthor:\n  name: Mira Okafor\n",
    "index.md": "---\ntitle: About\n---\nI am a Lecturer at Example University.\n\n{% include news.md %}\n",
    "_includes/news.md": "## News\n\n- May 2024: Tidal Caches is out.\n",
    "_publications/tidal.md": "---\ntitle: Tidal Caches\nvenue: OSDI\ndate: 2023-07-10\n---\n",
    "_bibliography/papers.bib": "@article{a,\n title={Ebb and Flow},\n author={Okafor, Mira},\n year=2021}",
}


@pytest.mark.parametrize("damaged", SITE)
def test_a_damaged_site_gives_a_sound_graph_or_a_clear_error(damaged, write, folder):
    for name, text in SITE.items():
        write(f"site/{name}", text)
    assert "Tidal Caches" in check(folder / "site", folder / "extracted.yaml").export()
    for seed in range(ROUNDS):
        write(f"site/{damaged}", damage(SITE[damaged], random.Random(f"{damaged} {seed}")))
        check(folder / "site", folder / "extracted.yaml")
