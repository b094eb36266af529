import json

import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.structured import load_json
from scholarkg.read.importers import csljson, ris

RIS = """Exported by a library
TY  - JOUR
AU  - Okafor,Mira
AU  - Weber J.
AU  - Tide Consortium,
TI  - Tidal Caches
  for <i>Full</i> Disks
T2  - Storage Letters
PY  - 2023///
DA  - 2023/07/04/
SP  - 1
EP  - 9
DO  - https://doi.org/10.5555/tide
UR  - https://example.org/a;https://example.org/b
L1  - file:///home/mira/a.pdf
ER  -

TY  - BOOK
AU  - Untitled, Anne
ER  -
TY  - BOOK
TI  - Cut o"""


def test_ris():
    reading = ris.read(RIS, "a.ris")
    [work] = reading.profile.works
    assert [a.name for a in work.authors] == ["Mira Okafor", "J. Weber", "Tide Consortium"]
    assert (work.title, work.date, work.pages) == ("Tidal Caches for Full Disks", "2023-07-04", "1-9")
    assert (work.doi, work.url, work.pdf) == ("10.5555/tide", "https://example.org/a", None)
    assert (work.venue.type, work.source.line, work.authors[2].corporate) == ("journal", 2, True)
    assert sorted(d.source.line for d in reading.diagnostics) == [18, 21]


def test_ris_without_a_whole_entry_is_refused():
    with pytest.raises(InvalidDataError, match="cut off"):
        ris.read("TY  - JOUR\nTI  - Cut o", "a.ris")


def test_csl():
    author = {"given": "Piet", "non-dropping-particle": "van der", "family": "Meer", "suffix": "Jr."}
    items = [
        {
            "type": "paper-conference",
            "title": "When a < b in <i>Tides</i>",
            "author": [author, {"literal": "Tide Consortium"}],
            "issued": {"date-parts": [[2023, "7"]]},
            "container-title": "SOSS",
            "volume": 4,
        },
        {"type": "book", "author": 7},
        {"type": "webpage", "title": "Ebb", "issued": {"raw": "March 2020"}, "DOI": "10/x"},
    ]
    reading = csljson.read_data(
        load_json("[\n" + ",\n".join(map(json.dumps, items)) + "]", "a.json"), "a.json"
    )
    paper, page = reading.profile.works
    assert [a.name for a in paper.authors] == ["Piet van der Meer Jr.", "Tide Consortium"]
    assert (paper.title, paper.date, paper.volume) == ("When a < b in Tides", "2023-07", "4")
    assert (paper.venue.type, page.type, page.date) == ("conference", "other", "2020-03")
    assert [d.source.line for d in reading.diagnostics] == [3, 4]
