import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document


def read(heading, body):
    return read_document(read_page(f"# Mira Okafor\n\n## {heading}\n\n{body}\n".encode(), "page.md")).profile


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("kelp forests, tidal mixing and ocean optics.", ["kelp forests", "tidal mixing", "ocean optics"]),
        ("- Law and Economics\n- Auctions", ["Law and Economics", "Auctions"]),
        ("Primary: Auctions, Matching\n\nSecondary: Taxation", ["Auctions", "Matching", "Taxation"]),
        ("- **Kelp forests:** How they recover after a storm has stripped the reef", ["Kelp forests"]),
        ("### Ocean optics\n\nLight under ice, measured and modelled.", ["Ocean optics"]),
        ("Built environment, university governance", ["Built environment", "university governance"]),
        ("kelp // tides // optics", ["kelp", "tides", "optics"]),
        ("海洋光学、潮汐混合", ["海洋光学", "潮汐混合"]),
    ],
)
def test_interests(body, names):
    assert [topic.name for topic in read("Research Interests", body).interests] == names


def test_skills_keep_their_groups_and_lose_their_levels():
    body = "- **Programming** Python (NumPy, SciPy), basic knowledge of R\n- Field: diving (expert)\n"
    skills = read("Skills", body + "- Languages: English (native), French (B2)").skills
    assert {skill.name: skill.group for skill in skills} == {
        "Python": "Programming",
        "R": "Programming",
        "NumPy": "Programming",
        "SciPy": "Programming",
        "diving": "Field",
    }


def test_pastimes_are_not_research_interests():
    profile = read("Interests", "hiking, chess, sourdough")
    assert (profile.interests, [hobby.name for hobby in profile.hobbies]) == (
        [],
        ["hiking", "chess", "sourdough"],
    )


def test_bullets_that_a_sentence_introduces_are_interests():
    profile = read("About", "My main research topics are:\n\n- Ocean Optics\n- Tidal Mixing")
    assert {"Ocean Optics", "Tidal Mixing"} <= {topic.name for topic in profile.interests}


def test_a_sentence_after_a_list_adds_no_interest():
    profile = read("Interests", "Ocean optics, tidal mixing. I try to find out where the light goes.")
    assert [topic.name for topic in profile.interests] == ["Ocean optics", "tidal mixing"]


def test_badges_copied_as_text_are_parted():
    assert [skill.name for skill in read("Skills", "Python Docker Slurm").skills] == [
        "Python",
        "Docker",
        "Slurm",
    ]


def test_cards_under_research_name_interests():
    cards = "### Ocean Optics\n\nLight under ice.\n\n### Tidal Mixing\n\nWhat stirs a fjord."
    assert [topic.name for topic in read("Research", cards).interests] == ["Ocean Optics", "Tidal Mixing"]


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("R: Advanced; Stan: Basic", ["R", "Stan"]),
        ("Python (expert): xarray, Dask", ["Python", "xarray", "Dask"]),
        ("Finite Element Analysis (FEA), Python (Dask)", ["Finite Element Analysis", "Python", "Dask"]),
        ("Modelling tools such as Delft3D, SWAN", ["Modelling tools", "Delft3D", "SWAN"]),
        ("- Built a tide gauge network, its database and its dashboards in Python.", ["Python"]),
        ("- Diving\n- Memberships: ASLO, TOS\n- Boat licence", ["Diving"]),
        ("Diving\n\nProf. Ada Brandt, University of Kiel, ada@kiel.example", ["Diving"]),
    ],
)
def test_skills(body, names):
    assert [skill.name for skill in read("Skills", body).skills] == names


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("Ocean optics · Tidal mixing · Kelp forests", ["Ocean optics", "Tidal mixing", "Kelp forests"]),
        ("Ada Brandt · Jonas Weber · Tomoko Hayashi", []),
        ("Marine ecologist specializing in kelp forests and tides.", ["kelp forests", "tides"]),
        ("Students interested in robotics should apply by December.", []),
        ("I am excited about joining a new team this fall.", []),
        ("I work in the Ocean Lab.", []),
        ("Coffee lover · Open source fan · Proud dad", []),
        ("I work on projects in Norway, Chile and Japan.", []),
        ("I study learning from demonstrations, control.", ["learning from demonstrations", "control"]),
        ("I work on\n\n- **Ocean optics**: DeepBlue (CVPR'24); Murk (ICCV'23)", ["Ocean optics"]),
        ("Postdoctoral research fellow\n\n- Mastodon\n- Flickr", []),
    ],
)
def test_interests_without_a_heading_of_their_own(body, names):
    assert [topic.name for topic in read("About", body).interests] == names


def test_a_list_of_interests_that_runs_on_is_cut_and_reported():
    items = [
        f"{first} {second}"
        for first in ("Ocean", "Polar", "Urban", "Soil", "Forest")
        for second in ("Optics", "Acoustics", "Chemistry", "Ecology", "Physics")
    ]
    page = "# Mira Okafor\n\n## Research Interests\n\n" + "".join(f"- {item}\n" for item in items)
    reading = read_document(read_page(page.encode(), "page.md"))
    assert [topic.name for topic in reading.profile.interests] == items[:20]
    assert [line.text for line in reading.unread] == items[20:]


def test_hobbies_are_what_follows_the_word():
    profile = read(
        "About", "In my spare time, I like to write tools for my hobbies: Chess, Opera, and Kites."
    )
    assert [hobby.name for hobby in profile.hobbies] == ["Chess", "Opera", "Kites"]


def test_an_interest_opens_with_no_preposition():
    profile = read("About", "My research focuses on ocean optics, particularly for polar seas.")
    assert [topic.name for topic in profile.interests] == ["ocean optics", "polar seas"]
