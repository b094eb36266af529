from scholarkg.read.inputs.formats import read_input
from scholarkg.read.inputs.job import Job

CITATIONS = b"""
- id: doi:10.5555/tide
  title: Tidal Caches
  authors: [Mira Okafor, Jonas Weber]
  publisher: Journal of Storage
  link: https://doi.org/g8q8
  date: '2023-07-02'
"""


def test_a_citation_keeps_its_byline_venue_date_and_doi():
    (work,) = read_input(CITATIONS, "citations.yaml", Job()).readings[0].profile.works
    assert [author.name for author in work.authors] == ["Mira Okafor", "Jonas Weber"]
    assert (work.venue.name, work.date, work.doi) == ("Journal of Storage", "2023-07-02", "10.5555/tide")
    assert work.url is None
