"""One value, written into each format, comes out the same."""

import json
from html import escape

import pytest

from scholarkg.read.documents.html import read_html
from scholarkg.read.extract import read_document
from scholarkg.read.importers import bibtex, csljson, jsonresume, rendercv, ris

USUAL = {"title": "Tidal caches", "authors": ["Mira Okafor"], "venue": "Marine Letters", "date": "2021"}


def as_bibtex(values):
    names = {"authors": "author", "venue": "journal", "date": "year", "issue": "number"}
    values = {**values, "authors": " and ".join(values["authors"])}
    body = ", ".join(f"{names.get(name, name)} = {{{value}}}" for name, value in values.items())
    return bibtex.read(f"@article{{k, {body}}}", "a.bib")


def as_ris(values):
    tags = {"title": "TI", "venue": "JO", "date": "PY", "volume": "VL", "issue": "IS", "pages": "SP"}
    tags |= {"note": "N1", "doi": "DO"}
    lines = [f"{tag}  - {values[name]}" for name, tag in tags.items() if name in values]
    authors = [f"{('A1', 'AU')[at % 2]}  - {name}" for at, name in enumerate(values["authors"])]
    return ris.read("\n".join(["TY  - JOUR", *authors, *lines, "ER  - "]), "a.ris")


def as_csl(values):
    names = {"venue": "container-title", "pages": "page", "doi": "DOI"}
    item = {names.get(name, name): value for name, value in values.items()}
    item |= {"author": values["authors"], "issued": {"literal": values["date"]}, "type": "article-journal"}
    return csljson.read_data([item], "a.json")


def as_rendercv(values):
    entry = {"journal" if name == "venue" else name: value for name, value in values.items()}
    return rendercv.read_data({"cv": {"name": "Mira Okafor", "sections": {"papers": [entry]}}}, "a.yaml")


def as_jsonresume(values):
    names = {"title": "name", "venue": "publisher", "date": "releaseDate"}
    entry = {names.get(name, name): value for name, value in values.items()}
    return jsonresume.read_data({"basics": {"name": "Mira Okafor"}, "publications": [entry]}, "a.json")


def as_page(values):
    title, names = escape(values["title"]), ", ".join(values["authors"])
    entry = f"<li>{names}. “{title}.” <i>{values['venue']}</i>, {values['date']}.</li>"
    page = f"<h1>Mira Okafor</h1><h2>Publications</h2><ul>{entry}</ul>"
    return read_document(read_html(page, "a.html"))


BIBLIOGRAPHIES = [as_bibtex, as_ris, as_csl]
STRUCTURED = [*BIBLIOGRAPHIES, as_rendercv, as_jsonresume]
EVERY = [*STRUCTURED, as_page]


def work(read, **values):
    [only] = read(USUAL | values).profile.works
    return only


@pytest.mark.parametrize("read", EVERY)
@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("John Pike Jr.", "John Pike Jr."),
        ("Jan van der Berg", "Jan van der Berg"),
        ("U.A. Weber", "U. A. Weber"),
        ("Jonas Weber<sup>a,b</sup>", "Jonas Weber"),
        ("Jonas Weber†", "Jonas Weber"),
        ("Anna Weber (née Roth)", "Anna Weber"),
        ("KELP Consortium", "KELP Consortium"),
    ],
)
def test_a_name(read, written, name):
    found = work(read, authors=["Mira Okafor", written, "Eva Lind"])
    assert [author.name for author in found.authors] == ["Mira Okafor", name, "Eva Lind"]
    assert (found.authors[1].corporate, found.more_authors) == ("Consortium" in name, False)


@pytest.mark.parametrize("read", STRUCTURED)
@pytest.mark.parametrize(
    ("written", "names", "more"),
    [
        (["Okafor, M.; Weber, J."], ["M. Okafor", "J. Weber"], False),
        (["Wei Wang, Xiaoming Li"], ["Wei Wang", "Xiaoming Li"], False),
        (["Okafor, M.", "al., et"], ["M. Okafor"], True),
        (["山田, 花子", "佐藤, 太郎"], ["山田花子", "佐藤太郎"], False),
        (["王伟, 李娜"], ["王伟", "李娜"], False),
        (["Mira Okafor et al."], ["Mira Okafor"], True),
        (["Anna Weber geb. Roth", "Max Born"], ["Anna Weber", "Max Born"], False),
    ],
)
def test_a_list_of_names(read, written, names, more):
    found = work(read, authors=written)
    assert ([author.name for author in found.authors], found.more_authors) == (names, more)


@pytest.mark.parametrize("read", STRUCTURED)
@pytest.mark.parametrize(
    ("values", "status", "venue"),
    [
        ({"date": "in press"}, "In press", "Marine Letters"),
        ({"note": "To appear"}, "In press", "Marine Letters"),
        ({"venue": "Conditionally accepted at Marine Letters"}, "In press", "Marine Letters"),
        ({"venue": "Marine Letters in press"}, "In press", "Marine Letters"),
        ({"venue": "Marine Letters (2nd round R&R)"}, "Under review", None),
        ({"venue": "Preprint submitted to Marine Letters"}, "Under review", None),
        ({"note": "Under review"}, "Under review", None),
        ({"venue": "Unpublished manuscript"}, "Unpublished", None),
        ({"venue": "KELP Working Paper"}, "Working paper", "KELP Working Paper"),
        ({"venue": "Available at SSRN 1234567"}, "Preprint", "SSRN"),
        ({"venue": "The Year in Review"}, None, "The Year in Review"),
        ({"venue": "Marine Letters [Q1]"}, None, "Marine Letters"),
        ({"venue": "Journal of Tides (JOT)"}, None, "Journal of Tides"),
    ],
)
def test_a_status_and_its_venue(read, values, status, venue):
    found = work(read, **values)
    assert (found.status, found.venue and found.venue.name) == (status, venue)


@pytest.mark.parametrize("read", BIBLIOGRAPHIES)
@pytest.mark.parametrize(
    ("values", "numbers"),
    [
        ({"volume": "Vol. 12", "issue": "No. 3", "pages": "pp. 1123-31"}, ("12", "3", "1123-1131")),
        ({"volume": "12 (3)", "pages": "xiv-xiv"}, ("12", "3", "xiv")),
        ({"volume": "7001 LNCS", "pages": "0401-1 to 0401-12"}, ("7001", None, "0401-1 to 0401-12")),
        ({"venue": "Marine Letters 12 (3), 45-67"}, ("12", "3", "45-67")),
        ({"pages": "S0000111122223333"}, (None, None, None)),
        ({"venue": "bioRxiv", "pages": "2021-05"}, (None, None, None)),
    ],
)
def test_numbers(read, values, numbers):
    found = work(read, **values)
    assert (found.volume, found.issue, found.pages) == numbers


@pytest.mark.parametrize("read", EVERY)
def test_markup(read):
    assert work(read, title="Growth of <i>Fucus</i> in storms").title == "Growth of Fucus in storms"


@pytest.mark.parametrize("read", STRUCTURED)
@pytest.mark.parametrize("doi", [r"https://doi.org/10.5555/a\_b", "10.5555/a_b [doi]", "doi:10.5555/a_b."])
def test_a_doi(read, doi):
    assert work(read, doi=doi).doi == "10.5555/a_b"


def exported_types(kit, reading):
    [item] = json.loads(kit.bibliography("csljson", reading.profile))
    return kit.bibliography("bibtex", reading.profile).partition("{")[0], item["type"]


@pytest.mark.parametrize("read", EVERY)
@pytest.mark.parametrize("venue", ["OSDI", "NeurIPS 2021 (Oral)", "Proceedings of ICSE"])
def test_a_conference_paper_is_exported_as_one(kit, read, venue):
    assert exported_types(kit, read(USUAL | {"venue": venue})) == ("@inproceedings", "paper-conference")


@pytest.mark.parametrize("read", BIBLIOGRAPHIES)
def test_proceedings_with_issues_are_no_journal(kit, read):
    values = {"venue": "Proceedings of the Conference on Tides", "volume": "34", "issue": "4"}
    assert exported_types(kit, read(USUAL | values)) == ("@inproceedings", "paper-conference")


@pytest.mark.parametrize("read", [as_rendercv, as_jsonresume, as_page])
def test_an_unknown_venue_is_not_called_a_journal(kit, read):
    assert exported_types(kit, read(USUAL | {"venue": "Tidewater"})) == ("@misc", "article")


def test_the_ris_tags_of_scopus():
    lines = ["TY  - CONF", "TI  - Tides", "C3  - Proceedings - 7th Tide Workshop", "C7  - 104", "ER  - "]
    [found] = ris.read("\n".join(lines), "a.ris").profile.works
    assert (found.venue.name, found.pages) == ("Tide Workshop", "104")
