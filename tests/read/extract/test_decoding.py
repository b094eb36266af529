import pytest

from scholarkg.read.extract.marking.owner import Sighted, owner_among
from scholarkg.read.extract.marking.spans import Span, unwrapped
from scholarkg.read.extract.marking.words import words_of
from scholarkg.read.marks.builder.dates import whole_period
from scholarkg.read.marks.model import Mark


@pytest.mark.parametrize(
    ("other", "is_rival"),
    [("miraokafor", False), ("MOkafor", False), ("Mira Okafor - Research", False), ("Jonas Weber", True)],
)
def test_only_another_name_is_the_owners_rival(marking, other, is_rival):
    sheet = marking.sheet("Mira Okafor", other)
    owner = owner_among(
        sheet, [Sighted(Mark("owner.name", *sheet.bounds(row)), 1 - row / 20) for row in (0, 1)]
    )
    assert (owner.probability < 0.7) == is_rival
    assert is_rival or owner.marks == (Mark("name", *sheet.bounds(0)),)


@pytest.mark.parametrize(
    ("label", "lines", "count"),
    [
        ("authors", ["M. Okafor, J.-B.", "Weber"], 1),
        ("work.title", ["Tidal caches for", "bursty workloads"], 1),
        ("work.title", ["Tidal caches", "Mud in motion"], 2),
        ("work.title", ["Tidal caches", "mudlib: a solver"], 2),
    ],
)
def test_a_wrapped_field_is_one(marking, label, lines, count):
    sheet = marking.sheet(*lines)
    first, second = words_of(sheet, lambda word: [1])
    words = [*first, *second]
    spans = [Span(1, len(first) - 1, label), Span(len(first) + 1, len(words) - 1, label)]
    whole = unwrapped(spans, words, sheet.text)
    assert (len(whole), whole[0].first, whole[-1].last) == (count, 1, len(words) - 1)


def test_a_date_that_was_cut_short_is_made_whole(marking):
    sheet = marking.sheet("Tern, August 2009 - May 2013, Geology")
    mark = whole_period(sheet, Mark("date", sheet.text.index("2009"), sheet.text.index(" -"), 0.5))
    assert (sheet.text[mark.start : mark.end], mark.probability) == ("August 2009 - May 2013", 0.5)
