"""A LaTeX CV with its bibliography, alone and in a folder."""

import pytest

from scholarkg.read.inputs.discovery import default_input
from scholarkg.read.inputs.job import Job
from scholarkg.read.inputs.people import read_people

BIB = """
@article{a, title={Tidal Clocks}, author={Okafor, Mira}, journal={Tides}, year=2020, keywords={own, best}}
@conference{b, title={Slow Disks}, author={M. Okafor and Jonas Weber}, booktitle={Disks}, year=2021}
@unpublished{c, title={Secret Draft}, author={Mira Okafor}, year=2022, keywords={draft}}
@book{d, title={Old Seas}, author={Jonas Weber}, year=1990}
"""


def cv(body, preamble="", name="Mira}{Okafor"):
    return rf"""\documentclass{{moderncv}}\name{{{name}}}\phone{{0113 496 0000}}{preamble}
\begin{{document}}\makecvtitle\section{{Experience}}
\cventry{{2024--present}}{{Lecturer}}{{Selby College}}{{}}{{}}{{}}
{body}
\end{{document}}"""


@pytest.mark.parametrize(
    ("body", "keys"),
    [
        (r"\nocite{*}\printbibliography", "abc"),
        (r"\nocite{*}", ""),
        (r"\printbibliography\nocite{a}\cite[p.~2]{b,d}" "\n%\\nocite{c}", "ab"),
        (r"\nocite{*}\printbibliography[keyword=best, title={Best, of all}]", "a"),
        (r"\nocite{*}\printbibliography[type=inproceedings]\printbibliography[type=book]", "b"),
        (r"\nocite{*}\printbibliography[notkeyword=draft,nottype=article]", "b"),
        (
            r"\defbibfilter{f}{type=article or ( not keyword=draft and not type=book )}"
            r"\nocite{*}\printbibliography[filter=f]",
            "ab",
        ),
        (r"\nocite{*}\printbibliography[category=x]\addtocategory{x}{b}", "b"),
        (r"\nocite{*}\printbibliography[check=recent]", ""),
        (r"\cite{c}\begin{refsection}\nocite{a}\printbibliography\end{refsection}", "a"),
        (r"\fullcite{a}\nobibliography{own}\bibentry{b}\cite{c}", "ab"),
        (r"\nocite{b}\bibliographystyle{plain}\bibliography{own}", "b"),
        (r"\newcites{j,x}{Journals,Others}\nocitej{a}\nocitex{c}\bibliographyj{own}", "a"),
    ],
)
def test_only_the_owners_printed_entries_count(tmp_path, body, keys):
    (tmp_path / "own.bib").write_text(BIB)
    (tmp_path / "cv.tex").write_text(cv(body, r"\addbibresource{own.bib}"))
    inputs = read_people(Job(inputs=(str(tmp_path / "cv.tex"),)))
    (reading,) = inputs.readings
    assert "".join(work.citation_key for work in reading.profile.works) == keys
    assert reading.profile.name == "Mira Okafor"
    assert inputs.files == [str(tmp_path / "cv.tex"), str(tmp_path / "own.bib")]
    assert "496" not in str(reading)


def test_a_bibliography_inside_the_cv_keeps_its_lines(tmp_path):
    contents = f"\\begin{{filecontents*}}{{\\jobname.bib}}{BIB}\\end{{filecontents*}}\n"
    (tmp_path / "cv.tex").write_text(contents + cv(r"\nocite{b}\bibliography{\jobname}"))
    (work,) = read_people(Job(inputs=(str(tmp_path / "cv.tex"),))).readings[0].profile.works
    assert (work.title, work.source.line) == ("Slow Disks", 3)


def test_the_parts_of_a_cv_are_no_members_of_a_group(tmp_path):
    files = {
        "mira.tex": cv(r"\input{talks}\nocite{a}\bibliography{own}"),
        "talks.tex": r"\documentclass{subfiles}\begin{document}\section{Talks}\end{document}",
        "unused.tex": r"\section{Old}",
        "own.bib": BIB,
        "jonas.tex": cv("", name="Jonas}{Weber"),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    readings = read_people(Job(inputs=(str(tmp_path),))).readings
    assert [(one.profile.name, len(one.profile.works)) for one in readings] == [
        ("Jonas Weber", 0),
        ("Mira Okafor", 1),
    ]


def test_a_cv_and_its_pdf_are_one_input(tmp_path):
    (tmp_path / "cv.tex").write_text(cv(""))
    assert default_input(tmp_path).name == "cv.tex"
    (tmp_path / "cv.pdf").touch()
    assert default_input(tmp_path).name == "cv.pdf"


def test_a_heading_over_a_bibliography_does_not_take_the_next_section(tmp_path):
    (tmp_path / "own.bib").write_text(BIB)
    talk = r"\cvlistitem{``Why Tides Turn Twice'', Ocean Sciences Meeting, Glasgow, 2022}"
    body = r"\section{Publications}\nocite{a}\printbibliography"
    body += r"\section{Conferences, workshops and seminars}" + talk
    (tmp_path / "cv.tex").write_text(cv(body, r"\addbibresource{own.bib}"))
    (reading,) = read_people(Job(inputs=(str(tmp_path / "cv.tex"),))).readings
    assert [work.title for work in reading.profile.works] == ["Tidal Clocks"]
    assert len(reading.profile.talks) == 1
