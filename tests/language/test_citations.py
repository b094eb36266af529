import pytest

from scholarkg.language.citations import page_range, plain_text, status_of
from scholarkg.language.identifiers import find_arxiv, find_doi, find_isbn

SICI = "10.1175/1520-0000(2003)016<0208:KIWS>2.0.CO;2"


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [
        (page_range, "pp. 1123–31", "1123-1131"),
        (page_range, "p243-72", "243-272"),
        (page_range, "P12-P15", "P12-P15"),
        (page_range, "S12--5", "S12-S15"),
        (page_range, "98-102", "98-102"),
        (page_range, "e1002-e1002", "e1002"),
        (page_range, "12:1--12:25", "12:1-12:25"),
        (page_range, "n/a--n/a", None),
        (status_of, "to appear in Marine Letters", "In press"),
        (status_of, "Eingereicht", "Under review"),
        (status_of, "Marine Letters", None),
        (plain_text, "CO<inf>2</inf> &amp;amp; &lt;i&gt;kelp&lt;/i&gt;", "CO2 & kelp"),
        (plain_text, "R&D when a<b and c>d", "R&D when a<b and c>d"),
        (find_doi, f"doi:{SICI}.", SICI),
        (find_doi, "[10.5555/tide](https://doi.org/10.5555/tide)", "10.5555/tide"),
        (find_doi, "(doi:10.5555/tide(2))", "10.5555/tide(2)"),
        (find_arxiv, "arXiv preprint arXiv:hep-th/9901001v2", "hep-th/9901001"),
        (find_isbn, "ISBN-13: 978-0-306-40615-7.", "978-0-306-40615-7"),
        (find_isbn, "ISBN 978-0-306-40615-8", None),
    ],
)
def test_a_part_of_a_citation_has_one_form(read, text, value):
    assert read(text) == value
