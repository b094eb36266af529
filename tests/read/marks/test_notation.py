import random

import pytest

from scholarkg.read.marks.model import Entry, Mark
from scholarkg.read.marks.notation import write_entry


def quoted(marking, lines, marks):
    sheet = marking.sheet(*lines)
    entries, dropped = marking.entries(sheet, marks)
    return [[sheet.text[mark.start : mark.end] for mark in entry.marks] for entry in entries], dropped


@pytest.mark.parametrize(
    ("line", "quotation", "marked"),
    [
        (
            "Tidal caches: a “bursty” view. OSDI",
            'tidal Caches - a "bursty" view',
            "Tidal caches: a “bursty” view",
        ),
        ("Université de Genève", "Universite de Geneve", "Université de Genève"),
        ("Rust, C++, C#", "C++", "C++"),
        ("Lecturer (2019 –)", "2019 -", "2019 –"),
        ("See **Tidal Caches**, new", "**[Tidal Caches]**", "Tidal Caches"),
        ("One two three four five. Six", "One two … four five", "One two three four five"),
        (
            "Osei N., (…), Quill A., (…) (2021) Mud",
            "Osei N., (…), Quill A., (…)",
            "Osei N., (…), Quill A., (…)",
        ),
        ("Slow mud flats and slow mud flows", "Slow mud … mud flows", "Slow mud flats and slow mud flows"),
        ("Prize: One two three", "One ...", "One two three"),
        ("我在北京大学工作", "北京大学", "北京大学"),
        ("NeurIPS2023", "NeurIPS", "NeurIPS"),
        ("Mira OkaforOSDI", "Mira Okafor", "Mira Okafor"),
        ("Caches | Queues", "Caches | Queues", "Caches | Queues"),
    ],
)
def test_a_quotation_marks_the_pages_own_words(marking, line, quotation, marked):
    assert quoted(marking, [line], f"award 1 | name: {quotation}") == ([[marked]], [])


@pytest.mark.parametrize(
    "name", ["Turing Award", "MIT", "Prize Nobel", "Nobel | +@3: Prize", "…", "Paper … Turing"]
)
def test_what_the_page_does_not_hold_is_dropped(marking, name):
    lines = ["Paper submitted in Nobel Hall", "word " * 60, "Prize draw"]
    entries, dropped = quoted(marking, lines, f"award 1 | name: {name}")
    assert entries == [] and "is not on the page" in dropped[0]


def test_an_entry_keeps_the_fields_that_are_there(marking):
    entries, dropped = quoted(
        marking, ["Tidal Caches, OSDI"], "work 1 | title: Tidal Caches | date: 2023 | venue: OSDI"
    )
    assert entries == [["Tidal Caches", "OSDI"]] and "2023" in dropped[0]


def test_a_miscounted_line_is_forgiven_but_not_a_far_one(marking):
    lines = ["a", "b", "Tidal Prize", *"cdefg"]
    assert quoted(marking, lines, "award 1 | name: Tidal Prize")[0] == [["Tidal Prize"]]
    assert quoted(marking, lines, "award 8 | name: Tidal Prize")[0] == []
    assert quoted(marking, lines, "award 999 | name: Tidal Prize")[0] == []


def test_of_repeated_words_those_beside_the_other_fields_are_meant(marking):
    sheet = marking.sheet("PhD at Tern, 2019. Postdoc in the Delta Lab at Tern, 2019")
    ((_, job), _) = marking.entries(
        sheet, "degree 1 | degree: PhD | org: Tern\njob 1 | title: Postdoc | org: Tern"
    )
    assert job.marks[1].start == sheet.text.rindex("Tern")


def test_a_field_runs_over_a_lines_end_or_round_another_field(marking):
    lines = ["Tidal Caches for", "Bursty Workloads 2023 at Scale"]
    marks = "work 1 | title: Tidal … Bursty Workloads | +@2: at Scale | date: 2023"
    assert marking.profile(lines, marks).works[0].title == "Tidal Caches for Bursty Workloads at Scale"


def test_each_head_is_an_entry_with_the_shared_fields(marking):
    marks = "service 1 | role: Reviewer | venue: ICML | date: 2022 | venue: OSDI"
    entries, _ = quoted(marking, ["Reviewer: ICML 2022, OSDI"], marks)
    assert entries == [["Reviewer", "ICML", "2022"], ["Reviewer", "OSDI"]]


def test_chatter_is_passed_over_and_what_cannot_be_said_is_reported(marking):
    reply = "Sure! Here it is:\n```text\n- `Award 1 famous | name: Tidal Prize | colour: red`"
    reply += "\npet 1 | name: Tidal\n```"
    entries, dropped = quoted(marking, ["Tidal Prize"], reply)
    assert entries == [["Tidal Prize"]]
    assert [message.split('"')[1] for message in dropped] == ["famous", "colour", "pet"]


def test_written_marks_read_back_as_they_were(marking):
    rng = random.Random(7)
    for _ in range(100):
        words = [
            f"{rng.choice(['Ωm', 'é', 'C', '京'])}x{number}{rng.choice(['', ',', '++', ' |'])}"
            for number in range(30)
        ]
        sheet = marking.sheet(*(" ".join(words[start : start + 6]) for start in range(0, 30, 6)))
        cuts = sorted(rng.sample(range(30), 6))
        marks = [
            Mark(field, sheet.text.index(words[first]), sheet.text.index(f"x{last}") + len(f"x{last}"))
            for field, first, last in zip(("title", "authors", "venue"), cuts[::2], cuts[1::2], strict=True)
        ]
        entry = Entry("work", tuple(marks), frozenset({"book", "accepted"}), rng.random() < 0.5)
        assert marking.entries(sheet, write_entry(sheet, entry)) == ([entry], [])
