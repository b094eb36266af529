from pathlib import Path

import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.read.importers import orcid

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("name", ["orcid.xml", "orcid.json"])
def test_a_record(name):
    reading = orcid.read((SAMPLES / name).read_text("utf-8"), name)
    profile = reading.profile
    [job], [study], [work] = profile.positions, profile.education, profile.works
    assert (profile.name, profile.orcid) == ("Mira Okafor", "0000-0002-1825-0097")
    assert [topic.name for topic in profile.interests] == ["storage", "caches"]
    assert (job.organization.name, job.start, job.end) == ("Tide Lab", "2021-03", "present")
    assert job.organization.parent.ror == "https://ror.org/0abcdef12"
    assert (study.degree, study.level, study.field, study.end) == ("PhD", "doctorate", "Physics", "2020")
    assert (work.title, work.doi, work.venue.name) == ("Tidal Caches", "10.5555/tide", "Storage Letters")
    [private] = reading.diagnostics
    assert "not public" in private.message and private.source.line > work.source.line > job.source.line


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><record>&b;</record>', "DOCTYPE"),
        ('<!DOCTYPE r [<!ENTITY a SYSTEM "secret.txt">]><record>&a;</record>', "DOCTYPE"),
        ("<a>" * 10_000, "nested too deeply"),
        ("<record>\n<person>", "a.xml:2: error: is not well-formed"),
        ("<record/>", "no public ORCID data"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_xml_is_refused(text, reason):
    with pytest.raises(InvalidDataError, match=reason):
        orcid.read(text, "a.xml")
