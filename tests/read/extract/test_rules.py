import pytest
from msgspec.structs import replace

from scholarkg.read.extract.contact import contact_of
from scholarkg.read.extract.doubt import Judged
from scholarkg.read.extract.reader import reading_of


def profile(marking, lines, marks, probabilities=None):
    sheet = marking.sheet(*lines)
    entries, _ = marking.entries(sheet, marks)
    entries = [
        replace(one, probability=p)
        for one, p in zip(entries, probabilities or [1] * len(entries), strict=True)
    ]
    return reading_of(sheet, Judged(entries, []), "Mira Okafor").profile


def test_the_likeliest_link_to_a_site_is_kept(marking):
    lines = ["https://github.com/jw-example", "https://github.com/mo-example"]
    links = profile(marking, lines, "link 1 | url: jw-example\nlink 2 | url: mo-example", [0.6, 0.9]).links
    assert [link.url for link in links] == ["https://github.com/mo-example"]


@pytest.mark.parametrize(
    ("lines", "email"),
    [
        (["Student: joanna.kim@example.org", "Write to alee7@example.org"], "alee7@example.org"),
        (["Email: al42@example.org", "Student: joanna.kim@example.org"], "al42@example.org"),
        (["Student: joanna.kim@example.org"], None),
        ([*["Text"] * 9, "office@example.org"], None),
    ],
)
def test_only_the_owners_address_is_theirs(marking, lines, email):
    found = contact_of(marking.sheet("# Ann Lee", *lines), "Ann Lee")
    assert (found and found.email) == email
