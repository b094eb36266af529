import pytest

from scholarkg.read.documents.formats import read_page
from scholarkg.read.extract import read_document

OWNER = "Mira Okafor"


def reading(body, heading="Publications"):
    page = f"# {OWNER}\n\n## {heading}\n\n{body}\n"
    return read_document(read_page(page.encode(), "page.md"), OWNER)


def works(body, heading="Publications"):
    return reading(body, heading).profile.works


def work(body, heading="Publications"):
    (only,) = works(body, heading)
    return only


@pytest.mark.parametrize(
    ("byline", "names"),
    [
        ("Mira Okafor, Jonas Weber and Li Xu.", [OWNER, "Jonas Weber", "Li Xu"]),
        ("Okafor M, Weber JA, Xu CZ.", ["M. Okafor", "J. A. Weber", "C. Z. Xu"]),
        ("OKAFOR, M.; WEBER, J.", ["M. Okafor", "J. Weber"]),
        ("Okafor, M., Van Dyke, P. R., Jr., & Xu, L.", ["M. Okafor", "P. R. Van Dyke Jr.", "L. Xu"]),
        ("Le Roux, Anne, Mira Okafor, and Jonas Weber.", ["Anne Le Roux", OWNER, "Jonas Weber"]),
        ("Okafor, M. y García López, J.", ["M. Okafor", "J. García López"]),
    ],
)
def test_bylines(byline, names):
    found = work(f"{byline} Tides in shallow estuaries. Journal of Coastal Research, 2020.")
    assert [author.name for author in found.authors] == names
    assert found.title == "Tides in shallow estuaries"


def test_a_group_signs_as_an_author():
    found = work(
        "Okafor M, Weber J, et al; TIDE Study Group. Aspirin in coastal towns. Lancet. 2021;38:19-28."
    )
    assert found.title == "Aspirin in coastal towns"
    assert (found.authors[-1].name, found.authors[-1].corporate) == ("TIDE Study Group", True)


@pytest.mark.parametrize(
    ("entry", "title"),
    [
        (
            "Tidal groups and their actions, with Jonas Weber, Acta Math. 215 (2019).",
            "Tidal groups and their actions",
        ),
        ("M. Okafor. « Les ports et la ville ». Dans : Actes de TALN 2020.", "Les ports et la ville"),
        ("‘Who Owns a Sailor’s Debt?’, Past & Present 240 (2018): 121–156.", "Who Owns a Sailor’s Debt?"),
        ("Tariffs and Prices in Small Ports (Job Market Paper)", "Tariffs and Prices in Small Ports"),
        ("M. Okafor, J. Weber. Sleep indicates recovery. Sleep Medicine, 2020.", "Sleep indicates recovery"),
    ],
)
def test_title_borders(entry, title):
    assert work(entry).title == title


@pytest.mark.parametrize(
    ("entry", "author", "title", "venue"),
    [
        (
            "王伟, 李芳. 近海潮汐的预测方法[J]. 海洋学报, 2021, 43(5): 12-20.",
            "李芳",
            "近海潮汐的预测方法",
            "海洋学报",
        ),
        (
            "山田太郎, 鈴木花子「潮汐の予測について」, 海洋学会大会, 2021年3月",
            "鈴木花子",
            "潮汐の予測について",
            "海洋学会大会",
        ),
    ],
)
def test_chinese_and_japanese(entry, author, title, venue):
    found = work(entry)
    assert (found.authors[-1].name, found.title, found.venue.name) == (author, title, venue)
    assert found.date.startswith("2021")


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("Clin Infect Dis. 2023;76(3):2011-9. Epub 2022 Sep 14.", ("2023", "76", "3", "2011-2019")),
        ("J. Am. Chem. Soc. 2018, 140, 2001–2005.", ("2018", "140", None, "2001-2005")),
        ("Invent. Math. 215 (2019), no. 2, 401–455.", ("2019", "215", "2", "401-455")),
        ("Physical Review B 10, 1981 (2021).", ("2021", "10", None, "1981")),
        ("IEEE Trans. Robotics, vol. 67, no. 12, pp. 31-45, 2020.", ("2020", "67", "12", "31-45")),
        ("arXiv preprint arXiv:2012.01999, 2021.", ("2021", None, None, None)),
    ],
)
def test_year_volume_issue_and_pages(rest, expected):
    found = work(f"M. Okafor and J. Weber. Tides in shallow estuaries. {rest}")
    assert (found.date, found.volume, found.issue, found.pages) == expected


@pytest.mark.parametrize(
    ("heading", "rest", "status"),
    [
        ("Publications", "Submitted to NeurIPS 2024.", "Under review"),
        ("Under review", "Journal of Coastal Research.", "Under review"),
        ("Submitted and in preparation", "Journal of Coastal Research.", "Unpublished"),
        ("Publications and preprints", "Journal of Coastal Research, 2020.", None),
        ("Publications", "Journal of Coastal Research, 2020. [preprint]", None),
        ("Publications", "Journal of Coastal Research, in press.", "In press"),
    ],
)
def test_a_venue_keeps_the_status_beside_it(heading, rest, status):
    found = work(f"Mira Okafor and Jonas Weber. Tides in shallow estuaries. {rest}", heading)
    assert found.venue
    assert found.status == status


def test_a_chapter_is_part_of_a_book():
    found = work(
        "Okafor, M. (2020). Tides of memory. In A. Smith & B. Jones (Eds.), "
        "Handbook of coastal psychology (pp. 12–34). Guilford Press."
    )
    assert (found.type, found.venue.type, found.pages) == ("chapter", "book", "12-34")


def test_cards_keep_their_bylines_and_captions_are_no_works():
    titles = [
        "Learning to Predict Tides from Buoys",
        "Fast Caches for Edge Servers",
        "A Survey of Wave Models",
    ]
    cards = [
        f"### {title}\n\nMira Okafor and Jonas Weber (alphabetical order)\n\nICML {year}\n\n"
        f"Accuracy of the model across coastal regions and seasons\n"
        for title, year in zip(titles, (2023, 2022, 2021), strict=True)
    ]
    found = works("\n".join(cards))
    assert [(each.title, len(each.authors), each.date) for each in found] == [
        (title, 2, year) for title, year in zip(titles, ("2023", "2022", "2021"), strict=True)
    ]


def test_the_head_of_a_page_is_no_work():
    page = f"{OWNER}\n\nPrincipal Research Engineer\n\nCoastal Systems · Marine Robotics\n"
    assert read_document(read_page(page.encode(), "page.txt"), OWNER).profile.works == []


def test_a_work_listed_twice_is_stated_once():
    entry = "- Mira Okafor and Jonas Weber. Learning to Predict Tides from Buoys. ICML 2023."
    assert len(works(f"{entry}\n\n## All publications\n\n{entry}", "Selected publications")) == 1


def test_marks_prizes_places_and_identifiers():
    found = work(
        "Jonas Weber, Mira Okafor (co-first author). Learning to Predict Tides from Buoys. "
        "ICML 2023, Honolulu, USA, July 2023. Best Paper Award. arXiv:2301.01234"
    )
    assert found.authors[1].role == "equal contribution"
    assert (found.awards, found.arxiv) == (["Best Paper Award"], "2301.01234")
    assert (found.location, found.date) == ("Honolulu, USA", "2023-07")


def test_a_badge_belongs_to_the_title_below_it():
    page = (
        f"{OWNER}\n\nPublications\n\nNeurIPS\nScaling Ocean Models with Buoy Data\n"
        "Mira Okafor and Jonas Weber\nIn Advances in Neural Information Processing Systems, 2024\n"
        "Calm Seas Are All You Need\nLi Xu and Mira Okafor\n2024\n"
        "ICML\nLearning to Predict Tides\nMira Okafor and Li Xu\n2023\n"
    )
    found = read_document(read_page(page.encode(), "page.txt"), OWNER).profile.works
    assert [each.venue and each.venue.name for each in found] == ["NeurIPS", None, "ICML"]


@pytest.mark.parametrize(
    ("rest", "venue"),
    [
        ("The Twelfth International Conference on Robotics, 2024.", "International Conference on Robotics"),
        ("Revise & Resubmit, Review of Economic Studies.", "Review of Economic Studies"),
        ("Nature Physics (Special Issue on Waves), 2020.", "Nature Physics"),
    ],
)
def test_a_venue_is_named_without_edition_or_remark(rest, venue):
    assert work(f"Mira Okafor and Jonas Weber. Tides in shallow estuaries. {rest}").venue.name == venue


def test_one_works_badge_is_not_the_status_of_the_next():
    first, second = works(
        "- **Scaling Ocean Models with Buoy Data**\n\n  Mira Okafor and Jonas Weber\n\n"
        "- CVPR 2023\n\n  **Learning to Predict Tides**\n\n  Mira Okafor and Li Xu\n",
        "Preprints under review",
    )
    assert (first.status, second.status, second.venue.name) == ("Under review", None, "CVPR")


@pytest.mark.parametrize(
    ("citation", "title", "names"),
    [
        (
            "Okafor, M.; Reed, T. Pd(II)-Catalyzed Arylation of Enes. *Org. Lett.* **2020**, *22*, 101-105.",
            "Pd(II)-Catalyzed Arylation of Enes",
            ["M. Okafor", "T. Reed"],
        ),
        (
            "Ma, Reed, & Okafor 2025, Kelp emission near reionization, ApJ, 542, 104.",
            "Kelp emission near reionization",
            ["Ma", "Reed", "Okafor"],
        ),
        (
            "“Tides and Kelp in Leith,” (co-author Tom Reed), Scottish Historical Review 36.4 (June 2012).",
            "Tides and Kelp in Leith",
            [OWNER, "Tom Reed"],
        ),
    ],
)
def test_the_border_between_title_and_byline(citation, title, names):
    found = work(citation)
    assert (found.title, [author.name for author in found.authors]) == (title, names)


@pytest.mark.parametrize(
    ("number", "status"),
    [("U.S. Patent 9,123,456", None), ("U.S. Patent App. 16/123,456", "U.S. Patent App.")],
)
def test_a_patent_is_published_by_its_office_and_in_no_periodical(number, status):
    found = work(f"M. Okafor and T. Reed. Method for drying kelp. {number}, 2019.")
    assert (found.type, found.venue, found.publisher.name) == ("patent", None, "U.S. Patent Office")
    assert found.status == status


def test_a_pointer_to_a_longer_list_is_no_work():
    assert works("Full bibliography on the university repository") == []


@pytest.mark.parametrize(("heading", "count"), [("Research Projects", 3), ("Worth Reading", 0)])
def test_papers_without_bylines_are_the_owners_only_under_their_research(heading, count):
    body = (
        "- [ICML 2024] **Learning to Schedule Sparse Kernels on Small Devices**\n"
        "- [CVPR 2023] **Counting Kelp Forests from Low Orbit with Transformers**\n"
        "- [ICLR 2022] **Tidal Caches for Bursty Training Workloads**\n"
    )
    assert len(works(f"Kelp Prize, 2020\n\n## {heading}\n\n{body}", "Awards")) == count


def test_a_link_copied_from_the_next_entry_does_not_merge_two_works():
    link = "[paper](https://arxiv.org/abs/2401.01234)"
    found = works(
        f"- Mira Okafor, Li Xu. Tides in shallow estuaries. ICML 2024. {link}\n"
        f"- Jonas Weber, Mira Okafor. Counting kelp from orbit. CVPR 2024. {link}\n"
    )
    assert [(each.authors[0].name, each.arxiv) for each in found] == [(OWNER, None), ("Jonas Weber", None)]
