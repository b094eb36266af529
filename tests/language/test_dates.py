import pytest

from scholarkg.language.periods import find_periods, parse_date


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("2019.09 - 2025.01", "2019-09", "2025-01"),
        ("2020.5 - 2020.10", "2020-05", "2020-10"),
        ("Jun - Aug 2020", "2020-06", "2020-08"),
        ("Nov – Feb 2021", "2020-11", "2021-02"),
        ("2007-09", "2007", "2009"),
        ("2019-09 – 2020-06", "2019-09", "2020-06"),
        ("1998–03", "1998", "2003"),
        ("2024/25", "2024", "2025"),
        ("7/2023-", "2023-07", "present"),
        ("Since Oct. '22", "2022-10", "present"),
        ("Mar 2026 to date", "2026-03", "present"),
        ("Summer 2012", "2012", None),
        ("Jan 4-6, 2023", "2023-01-04", None),
        ("14.03.2025", "2025-03-14", None),
        ("01/02/2024", "2024", None),
        ("30 February 2024", "2024-02", None),
        ("2020年9月至今", "2020-09", "present"),
        ("März 2018 bis Oktober 2020", "2018-03", "2020-10"),
        ("depuis février 2021", "2021-02", "present"),
        ("enero de 2019 - actualidad", "2019-01", "present"),
        ("setembro de 2015 até dezembro de 2017", "2015-09", "2017-12"),
        ("expected May 2027", None, "2027-05"),
    ],
)
def test_a_period_is_as_precise_as_its_text(text, first, last):
    (period,) = find_periods(text)
    assert (period.first, period.last) == (first, last)


def test_a_month_belongs_to_the_year_after_it():
    assert [period.first for period in find_periods("2021, Apr. 2022")] == ["2021", "2022-04"]


@pytest.mark.parametrize("text", ["expected 2027", "2022 - expected 2027", "2022 - 2027, expected"])
def test_expected_may_stand_on_either_side(text):
    assert [period.expected for period in find_periods(text)] == [True]


def test_an_expected_end_is_marked():
    assert [period.expected for period in find_periods("2021 - 2026 (expected); 2017 - 2021")] == [
        True,
        False,
    ]


def test_numbers_that_are_no_years_give_no_date():
    assert find_periods("Room 3417, pp. 120194-120199, 42 students") == []
    assert parse_date("soon") is None
