import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def read(text):
    return read_document(read_page(f"# Mira Okafor\n\n{text}".encode(), "cv.md"))


def talks(text):
    return [(talk.title, talk.event, talk.date) for talk in read(text).profile.talks]


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        pytest.param(
            "- “Why Peat Remembers”, Nordic Soil Conference, Uppsala, Sweden, March 2023",
            [("Why Peat Remembers", "Nordic Soil Conference", "2023-03")],
            id="one line",
        ),
        pytest.param(
            "**Nordic Soil Conference**, Uppsala, Sweden, 2023\\\n*“Why peat remembers”*\n\n"
            "**Wetland Symposium**, Oslo, Norway, 2022\\\n*“Counting carbon in bogs”*",
            [
                ("Why peat remembers", "Nordic Soil Conference", "2023"),
                ("Counting carbon in bogs", "Wetland Symposium", "2022"),
            ],
            id="title under its event",
        ),
        pytest.param(
            "**Learning to forget in large language models**\n\n"
            "- Yale University, March 2024\n- Stanford NLP Seminar, February 2024",
            [
                ("Learning to forget in large language models", "Yale University", "2024-03"),
                ("Learning to forget in large language models", "Stanford NLP Seminar", "2024-02"),
            ],
            id="one title on many occasions",
        ),
        pytest.param(
            "- “Why Peat Remembers”, Wetland Symposium, 2023\n- Invited talk, Duke University, 2022",
            [("Why Peat Remembers", "Wetland Symposium", "2023"), (None, "Duke University", "2022")],
            id="a title is not lent to the next entry",
        ),
        pytest.param(
            "2024: Duke University, World Bank, Trade Policy Workshop (Oslo), Yale University\n\n"
            "2023: Brown University, Labor Economics Conference",
            [
                (None, "Duke University", "2024"),
                (None, "World Bank", "2024"),
                (None, "Trade Policy Workshop", "2024"),
                (None, "Yale University", "2024"),
                (None, "Brown University", "2023"),
                (None, "Labor Economics Conference", "2023"),
            ],
            id="run-on years",
        ),
        pytest.param(
            "### Mechanisms of cell polarity\n\nTalk, Wetland Symposium, Oslo, Norway, 2022\n\n"
            "### Imaging the cortex\n\nTutorial, Carbon Workshop, Paris, France, 2021",
            [
                ("Mechanisms of cell polarity", "Wetland Symposium", "2022"),
                ("Imaging the cortex", "Carbon Workshop", "2021"),
            ],
            id="titles as headings",
        ),
        pytest.param(
            "- Wetland Symposium, 2021, 2023",
            [(None, "Wetland Symposium", "2021"), (None, "Wetland Symposium", "2023")],
            id="one event in two years",
        ),
        pytest.param(
            "- Algebra Seminar, Duke University, May 2024\n- Algebra Seminar, Yale University, May 2024",
            [
                (None, "Algebra Seminar, Duke University", "2024-05"),
                (None, "Algebra Seminar, Yale University", "2024-05"),
            ],
            id="local seminars are named with their hosts",
        ),
        pytest.param(
            "- New Directions in Soil Physics, Lisbon, Portugal, June 2024",
            [(None, "New Directions in Soil Physics", "2024-06")],
            id="an event's name is no title",
        ),
    ],
)
def test_lists_of_talks(entries, expected):
    assert talks(f"## Talks\n\n{entries}") == expected


@pytest.mark.parametrize(
    "entry",
    [
        "Wetland Symposium, Oslo, Norway, 2022 (attended)",
        "Session chair, Wetland Symposium, Oslo, Norway, 2022",
        "Wetland Symposium, Oslo, Norway, 2022 (presented by co-author)",
        "Wetland Symposium†, Oslo, Norway, 2022\n\n† given by a co-author",
    ],
)
def test_being_there_is_no_talk_and_is_reported(entry):
    text = f"## Talks\n\n- Nordic Soil Conference, Uppsala, Sweden, 2023\n- {entry}"
    assert talks(text) == [(None, "Nordic Soil Conference", "2023")]
    assert any("Wetland Symposium" in line.text for line in read(text).unread)


def test_conferences_after_a_list_of_talks_need_a_sign_of_speaking():
    text = (
        "## Talks\n\n- Nordic Soil Conference, Uppsala, Sweden, 2023\n\n## Conferences\n\n"
        "- Wetland Symposium, Oslo, Norway, 2022\n- Carbon Workshop, Paris, France, 2021 (poster)"
    )
    assert [event for _, event, _ in talks(text)] == ["Nordic Soil Conference", "Carbon Workshop"]


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (
            "I gave a talk on “Why Peat Remembers” at the Wetland Symposium.",
            [("Why Peat Remembers", "Wetland Symposium", "2024-05")],
        ),
        ("Invited talk at Duke University.", [(None, "Duke University", "2024-05")]),
        ("Jonas gave a talk at the Wetland Symposium.", []),
        ("Our paper was accepted as a talk at the Wetland Symposium.", []),
        ("I attended the keynote at the Wetland Symposium.", []),
    ],
)
def test_talks_in_the_news(item, expected):
    assert talks(f"## News\n\n- May 2024: {item}") == expected


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ("- 2024: Invited Speaker, Lund University, Lund, Sweden.", [(None, "Lund University", "2024")]),
        ("- Received the Young Investigator Prize, Nordic Soil Conference, 2023", []),
    ],
)
def test_roles_and_news_name_no_talk(entries, expected):
    assert talks(f"## Talks\n\n{entries}") == expected


def test_a_table_names_its_column_of_titles():
    table = (
        "| Date | Meeting | Place | Title |\n|--|--|--|--|\n"
        "| 2025/07/15 | International Conference on Wetlands (Keynote) | Aachen | Bogs that heal |\n"
        "| 2024/03/02 | BES Annual Meeting | Leeds | Mires that last |"
    )
    assert [title for title, _, _ in talks(f"## Talks\n\n{table}")] == ["Bogs that heal", "Mires that last"]


def test_a_conference_with_no_sign_of_a_talk_is_flagged():
    entry = "- Nordic Soil Conference, Uppsala, Sweden, March 2023"
    (listed,), (given,) = (
        read(f"## {heading}\n\n{entry}").profile.talks for heading in ("Conferences", "Talks")
    )
    assert listed.confidence < 0.8 <= given.confidence
