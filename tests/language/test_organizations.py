import pytest

from scholarkg.language import spelling
from scholarkg.language.organizations import (
    is_generic,
    organization_words,
    same_organization,
    searchable_words,
)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Univ of Tidewater", "The University of Tidewater"),
        ("Harbour Research Centre", "Harbour Research Center"),
        ("Tidal Labs, Inc.", "Tidal Laboratories"),
    ],
)
def test_spellings_meet_in_every_use(a, b):
    assert same_organization(a, b)
    assert organization_words(a) == organization_words(b)
    assert searchable_words(a) == searchable_words(b)


@pytest.mark.parametrize(
    ("a", "b"),
    [("Universidad de Marea", "University of Marea"), ("Universität Mühlau", "Universitaet Muehlau")],
)
def test_translations_do_not_meet_across_people(a, b):
    assert same_organization(a, b)
    assert searchable_words(a) == searchable_words(b)
    assert organization_words(a) != organization_words(b)


@pytest.mark.parametrize(
    ("a", "b"),
    [("UESTC", "USTC"), ("BUET", "BUT"), ("Marea University", "University of Marea"), ("Lab A", "Lab B")],
)
def test_other_organizations(a, b):
    assert not same_organization(a, b)
    assert organization_words(a) != organization_words(b)


def test_generic_names_in_any_language():
    assert is_generic("Institut für Informatik")
    assert is_generic("Dipartimento di Fisica")
    assert not is_generic("Dipartimento di Fisica, Università di Marea")


@pytest.mark.parametrize("table", sorted(path.stem for path in spelling.DATA.glob("*.tsv")))
def test_every_row_of_a_table_is_found(table):
    rows = (spelling.DATA / f"{table}.tsv").read_text("utf-8").splitlines()
    first = dict(row.split("\t", 1) for row in reversed(rows))
    find = spelling.listed.__wrapped__
    assert all(find(table, key) == value and find(table, f"{key}!") is None for key, value in first.items())
    assert all(spelling.is_listed_prefix(table, key[:3]) for key in first)
