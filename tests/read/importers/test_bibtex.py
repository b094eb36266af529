import pytest

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.read.importers import bibtex, sniff


def read(text, **options):
    return bibtex.read(text, "refs.bib", **options)


def work(fields, kind="article"):
    [only] = read(f"@{kind}{{k, {fields}, title = {{Tides}}}}").profile.works
    return only


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        (r"{\"U}ber {T}ides, \'{\i}n Malm\o", "Über Tides, ín Malmø"),
        (r"An $O(n \log n)$ $\alpha$-Tide", "An O(n log n) α-Tide"),
        (r"\texttt{ebb} and \emph{flow} in \LaTeX{}", "ebb and flow in LaTeX"),
        (r"50% of R&D in C# for \$5", "50% of R&D in C# for $5"),
        ("Costs of $5 --- ``cheap''", "Costs of $5 — “cheap”"),
        (r"\href{https://example.org}{Tides} \input{secret.tex}", "Tides"),
        ("Tides of <i>CO</i><sub>2</sub>", "Tides of CO2"),
        ("Over\n     two lines", "Over two lines"),
    ],
)
def test_latex_becomes_text(written, printed):
    assert work(f"title = {{{written}}}").title == printed


def test_names():
    names = r"van der Meer, Jr., Piet and {Tide and Sand Consortium} and Ruiz Soto, Ana AND Li Wei and others"
    found = work(f"author = {{{names}}}")
    assert [(a.name, a.corporate) for a in found.authors] == [
        ("Piet van der Meer Jr.", False),
        ("Tide and Sand Consortium", True),
        ("Ana Ruiz Soto", False),
        ("Li Wei", False),
    ]
    assert found.more_authors and found.authors[2].family_name == "Ruiz Soto"


@pytest.mark.parametrize(
    ("fields", "roles"),
    [
        (r"author={Okafor*, Mira and Weber$^*$, Jonas}", ["equal contribution"] * 2),
        (r"author={Okafor, Mira and Jonas Weber*}", [None, None]),
        (
            r"author={Okafor, Mira and Weber†, Jonas}, annotation={† Corresponding}",
            [None, "corresponding author"],
        ),
    ],
)
def test_marks(fields, roles):
    authors = work(fields).authors
    assert [(a.name, a.role) for a in authors] == list(
        zip(["Mira Okafor", "Jonas Weber"], roles, strict=True)
    )


def test_strings_crossref_and_preamble():
    reading = read(r"""
        @preamble{"\newcommand{\sys}{Tidal} \newcommand{\swap}[2]{#2#1}"}
        @STRING{Soss = "Storage " # {Symposium}}
        @InProceedings{a, Title = "\sys{} \swap{ches}{Ca}", CrossRef = {P}, pages = {1 -- 9}, % a remark
          doi = {https://doi.org/10.5555/a\_b}, month = "3~" # mar}
        @proceedings{p, title = soss # " 7", year = 2023, editor = {Weber, Jonas}, doi = {10.5555/p}}
    """)
    paper = reading.profile.works[0]
    assert (paper.title, paper.venue.name, paper.date) == (
        "Tidal Caches",
        "Storage Symposium 7",
        "2023-03-03",
    )
    assert (paper.doi, paper.pages, paper.editors[0].name) == ("10.5555/a_b", "1-9", "Jonas Weber")
    assert (paper.source.line, reading.diagnostics) == (4, [])


def test_a_conference_is_named_without_its_edition():
    venue = work("booktitle={Proc. of the 7th Workshop on Tides (TideStor 2020)}", "inproceedings").venue
    assert (venue.name, venue.other_names) == ("Workshop on Tides", ["TideStor"])


def test_al_folio():
    text = """---\n---\n@article{a, title={Tides}, journal={Storage Letters}, abbr={SL}, arxiv={2501.99999v2},
        award={Given for the ebb.}, award_name={Best Paper}, pdf={a b.pdf}, code={https://example.org/c}}"""
    assert sniff.is_bibtex(text)
    [paper] = read(text, assets="https://example.org/assets/pdf/").profile.works
    assert (paper.venue.other_names, paper.arxiv, paper.awards) == (["SL"], "2501.99999", ["Best Paper"])
    assert (paper.pdf, paper.code) == ("https://example.org/assets/pdf/a%20b.pdf", "https://example.org/c")
    assert paper.status is None and read(text).profile.works[0].pdf is None


@pytest.mark.parametrize(
    "fields",
    [
        "journal={arXiv preprint arXiv:2501.99999}",
        "journal={CoRR}, volume={abs/2501.99999}",
        "eprint={2501.99999}, archivePrefix={arXiv}",
    ],
)
def test_preprints(fields):
    paper = work(fields, "misc")
    assert (paper.type, paper.status, paper.arxiv, paper.venue) == ("article", "Preprint", "2501.99999", None)


def test_faults_are_reported_by_line_and_the_rest_is_kept():
    reading = read(
        "@book{a, title={One}}\n@book{b, title={Two,\n@book{a, title={Three \\ours}, publisher=nowhere}\n"
        "@book{d, year=2020}\n% @book{e, title={Hidden}}\n@book{f, title={Five}, year={soon}}"
    )
    assert [w.title for w in reading.profile.works] == ["One", "Three", "Five"]
    assert [(d.severity, d.source.line) for d in reading.diagnostics] == [
        ("warning", n) for n in (2, 3, 3, 4, 6)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "@article{a, title={Cut o",
        "@article{a, title={" + "\\emph{" * 5000 + "x" + "}" * 5000 + "}}",
        '@string{s0="xx"}' + "".join(f"@string{{s{n + 1}=s{n}#s{n}}}" for n in range(60)),
        r'@preamble{"\newcommand{\d}[1]{#1#1}"}@book{a, title={' + r"\d{" * 40 + "x" + "}" * 42,
    ],
    ids=["cut off", "deep", "doubling strings", "doubling commands"],
)
def test_bad_files_are_refused(text):
    with pytest.raises(InvalidDataError, match=r"refs\.bib"):
        read(text)


def test_a_page_that_shows_an_entry_is_no_bibliography():
    assert not sniff.is_bibtex("# Mira Okafor\n\n@article{a, title={Tides}}")
    assert not sniff.is_bibtex("<html><pre>\n@article{a, title={Tides}}</pre>")


@pytest.mark.parametrize(
    ("written", "names"),
    [
        (r"\"{O}zkan, Ali and \L{}ukasz Nowak", ["Ali Özkan", "Łukasz Nowak"]),
        (r"Mar{\a'\i}a Ruiz", ["María Ruiz"]),
        (r"\textbf{Okafor, Mira} and {\bf J.~Weber}", ["Mira Okafor", "J. Weber"]),
        (r"Mira Okafor$^{a,b}$ and Lind\textsuperscript{c}, Eva", ["Mira Okafor", "Eva Lind"]),
        (r"L[eslie] A. Weber and \textcommabelow{S}tefan, Ion", ["Leslie A. Weber", "Ion Ștefan"]),
    ],
)
def test_latex_in_names(written, names):
    assert [author.name for author in work(f"author = {{{written}}}").authors] == names


def test_a_string_keeps_its_outer_spaces():
    text = '@string{T = " of Tides"} @article{k, title = {Kelp}, journal = "Journal" # T}'
    assert read(text).profile.works[0].venue.name == "Journal of Tides"


def test_a_journal_macro_and_a_missing_comma():
    found = work(r"journal = {\mnras} year = 2021 pages = {1--2}")
    assert found.venue.name == "Monthly Notices of the Royal Astronomical Society"
    assert (found.date, found.pages) == ("2021", "1-2")


def test_values_that_hold_more_than_they_should():
    found = work("url = {https://example.org/a https://example.org/b}, isbn = {1234-5678}, year = inpress")
    assert (found.url, found.isbn, found.status) == ("https://example.org/a", None, "In press")


def test_a_paper_in_proceedings_is_no_chapter():
    found = work("booktitle = {Advances in Neural Information Processing Systems 30}", "incollection")
    assert (found.type, found.venue.type) == ("article", "conference")


@pytest.mark.parametrize(("badge", "names"), [("JOT", ["JOT"]), ("journal", []), ("Kelp", []), ("Q1", [])])
def test_a_badge_names_the_venue_only_if_it_is_short_for_it(badge, names):
    assert work(f"journal = {{Journal of Tides}}, abbr = {{{badge}}}").venue.other_names == names


def test_numbers_repeated_in_the_journal():
    found = work("journal = {Marine Letters, Vol. 7, p. 12 (1999)}, volume = 7, pages = 12")
    assert (found.venue.name, found.volume, found.pages) == ("Marine Letters", "7", "12")


def test_a_badge_may_give_the_status():
    assert work("abbr = {Under Review}, note = {With new data}").status == "Under review"


def test_an_inbook_may_name_its_chapter():
    entry = "@inbook{a, author={Ada Quill}, title={Handbook of Mud}, chapter={Silt in Northern Deltas}}"
    (work,) = read(entry).profile.works
    assert (work.title, work.type, work.venue.name) == (
        "Silt in Northern Deltas",
        "chapter",
        "Handbook of Mud",
    )
