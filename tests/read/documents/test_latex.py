import os

import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.read.documents.formats import read_page


def whole(body, preamble="", kind="article"):
    return f"\\documentclass{{{kind}}}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\nSecret"


CASES = {
    "characters": (
        r"Z\"urich, \'{\i} \v Sar\k{a} {\o} \& 5\% a--b ``c'' $\alpha_2$ A.~B.\ C",
        ["Zürich, í Šarą ø & 5% a–b “c” α2 A. B. C"],
    ),
    "breaks": (
        "one\ntwo\\\\[2pt] three\\newline four\n\nfive%\n  six",
        ["one two", "three", "four", "fivesix"],
    ),
    "headings": (
        r"\section*{Research\\Interests} Tides \paragraph{A} b",
        ["# Research Interests", "Tides", "A\tb"],
    ),
    "dates at the right": (r"Fellow \hfill 2019\\ Leeds", ["Fellow\t2019", "Leeds"]),
    "table": (
        r"\begin{tabular*}{\textwidth}{@{}lp{3cm}}\hline 2019 & PhD \newline Leeds \\[1ex] & {a\\b} \\"
        r"\multicolumn{2}{l}{Wide}\end{tabular*}",
        ["2019\tPhD", "Leeds", "a", "b", "Wide"],
    ),
    "tabbing": (r"\begin{tabbing} xx \= \kill 2019 \> PhD \\ \end{tabbing}", ["2019\tPhD"]),
    "boxes side by side": (
        r"\parbox{.2\textwidth}{2019}\parbox{.8\textwidth}{PhD\\Leeds}\parbox{\textwidth}{Next}",
        ["2019\tPhD", "Leeds", "Next"],
    ),
    "margin": (
        r"\marginpar{Honours\\and Awards} Prize\par\marginpar{2019}PhD",
        ["Honours and Awards", "Prize", "2019\tPhD"],
    ),
    "lists": (
        r"\begin{etaremune}[start=2]\itemsep -1pt \item A\begin{itemize}\item[$\star$] B\item[] C"
        r"\end{itemize}\end{etaremune}\begin{description}\item[2019] PhD\end{description}",
        ["- A", "- B", "C", "- 2019\tPhD"],
    ),
    "lengths": (
        r"\parindent=0pt \vskip 2pt plus 1fil 2019 \hrule height 1pt \baselineskip 2020",
        ["2019", "2020"],
    ),
    "own macros": (
        r"\newcommand{\job}[2][Leeds]{#2, #1\par}\def\span(#1,#2){#1--#2}"
        r"\job{Fellow}\job[York]{\span(2019,2021)}"
        r"\NewDocumentCommand\x{s o m}{\IfBooleanT{#1}{!}\IfValueT{#2}{(#2)}#3}\x*[a]{b}\x{c}",
        ["Fellow, Leeds", "2019–2021, York", "!(a)bc"],
    ),
    "own environments": (
        r"\newenvironment{mysection}[1]{\textbf{#1}\begin{itemize}}{\end{itemize}}\NewEnviron{twice}{\BODY\BODY}"
        r"\begin{mysection}{Talks}\item \begin{twice}a\end{twice}\end{mysection}",
        ["# Talks", "- aa"],
    ),
    "groups end definitions": (r"\def\a{1}{\def\a{2}\gdef\b{3}\a}\a\b", ["213"]),
    "a new look for sections": (r"\renewcommand{\section}[1]{\llap{#1}}\section{Talks} A", ["# Talks", "A"]),
    "an old meaning": (r"\let\old\textsc\renewcommand\textsc[1]{\old{#1}!}\textsc{a}", ["a!"]),
    "conditions": (
        r"\newif\iflong\longtrue\iflong a\else Secret\fi\def\v{en}"
        r"\ifthenelse{\equal{\v}{en}\and\not 1>2}{b}{Secret}"
        r"\newtoggle{t}\iftoggle{t}{Secret}{c}\ifx\v\empty Secret\else d\fi"
        r"\ifnum 2<10 e\fi\ifdefined\no Secret\fi",
        ["abcde"],
    ),
    "not printed": (
        "a % Secret\n\\begin{comment}\nSecret {\n\\end{comment}\\iffalse \\ifpdf Secret\\fi Secret \\fi"
        r"\newcommand{\cut}[1]{}\cut{Secret}\sout{Secret}\phantom{Secret}\todo[inline]{Secret}\label{Secret}"
        r"\excludecomment{long}\begin{long}Secret\end{long}\mynote{Secret}\unknown{Secret\par Secret}b",
        ["a b"],
    ),
    "words in a picture": (
        r"\def\x#1{\tikz{\node{#1};}}\x{Ada Lind}, Bo Lind\par\x{R}\x{Julia}",
        ["Ada Lind, Bo Lind", "R\tJulia"],
    ),
    "a status broken to fit": (
        r"\begin{tabular}{p{1cm}l}Under\newline Review & Tidal Clocks\end{tabular}",
        ["Under Review\tTidal Clocks"],
    ),
    "pictures": (
        r"\tikz\draw (0,0);\begin{tikzpicture}\node[fill={red}] at (0,1) {Ada};\end{tikzpicture}",
        ["Ada"],
    ),
    "escaped characters that are expanded": (
        r"\edef\x{\%\#\&\$\_\{\}\textunderscore\textasciitilde}\x\ \~\$5"
        r"\printbibliography[title={Maps \& Charts}]",
        ["%#&$_{}_~ $5", "# Maps & Charts"],
    ),
    "a new look for escaped characters": (
        r"\let\old\&\renewcommand\&{\textit{\old}}\renewcommand\_{\textunderscore\allowbreak}a\&b\_c",
        ["a&b_c"],
    ),
    "a picture in an own environment": (
        r"\newenvironment{plot}{\begin{tikzpicture}}{\draw (0,0);\node{b};\end{tikzpicture}c}"
        r"\newenvironment{wide}{\begin{plot}}{\end{plot}d}\begin{wide}\node{a};\end{wide}e"
        r"\newenvironment{dots}{\begin{picture}(1,1)}{\end{picture}}\begin{dots}Secret\end{dots}",
        ["a", "b", "cde"],
    ),
    "a picture that a macro ends": (
        r"\def\stop{\end{tikzpicture}}\begin{tikzpicture}\node{a};\stop b\par"
        r"\newenvironment{plot}{\tikzpicture}{\endtikzpicture}\begin{plot}\node{c};\end{plot}d",
        ["a", "b", "c", "d"],
    ),
    "factors and angles": (
        r"\textscale{.7}{a}{\relscale{1.2}b}\rotatebox[origin=c]{90}{c}\adjustbox{scale=2}{d}"
        r"\rowcolors{2}{red}{blue}\backgroundcolor{c}[1](2pt,2pt){red}",
        ["abcd"],
    ),
    "coordinates": (
        r"\makebox(5,5){a}\framebox(5,5)[t]{b}\put(1,2){c}\line(1,0){30}\circle*{3}\makebox{(d)}",
        ["abc(d)"],
    ),
    "computed lengths": (
        r"\hrule depth\dimexpr1pt-0.2ex\relax a\vskip\dimexpr (\textwidth - 2\parskip)/2\relax -b\par"
        r"\parindent\dimexpr 2em*3 c\par\hbox to 0.5\dimexpr\hsize+1cm{d}",
        ["a", "-b", "c", "d"],
    ),
    "a command after a count": (r"\newcount\n \n=-1 \begin{center}a\end{center}", ["a"]),
    "a word after a length": (r"\vskip\baselineskip Leeds \parskip=\baselineskip York", ["Leeds York"]),
}


@pytest.mark.parametrize(("body", "expected"), CASES.values(), ids=CASES)
def test_what_prints(texts, body, expected):
    assert texts(whole(body, "Secret"), "cv.tex") == expected


CLASSES = {
    "moderncv": (
        r"\name{Ada}{Lind}\title{Lecturer}\address{1 Mill Rd}{Leeds}\phone[mobile]{0113}\social[github]{al}",
        r"\makecvtitle\section{Jobs}\cventry{2019}{Fellow}{Selby College}{}{UK}{Tides}\cvlistitem{Prize}",
        "# Ada Lind|Lecturer|Address: 1 Mill Rd, Leeds|Phone: 0113|GitHub: al|# Jobs"
        "|2019\tFellow, Selby College, UK|Tides|- Prize",
    ),
    "awesome-cv": (
        r"\name{Ada}{Lind}\position{Lecturer}\mobile{0113}\email{a@example.org}",
        r"\makecvheader[C]\makecvfooter{a}{b}{c}\cvsection{Jobs}\begin{cventries}"
        r"\cventry{Fellow}{Selby College}"
        r"{Leeds}{2019}{\begin{cvitems}\item {Tides}\end{cvitems}}\end{cventries}"
        r"\cvhonor{Prize}{AGU}{}{2020}",
        "# Ada Lind|Lecturer|Mobile: 0113|Email: a@example.org|# Jobs|Selby College\tLeeds"
        "|Fellow\t2019|- Tides"
        "|2020\tPrize, AGU",
    ),
    "altacv": (
        "",
        r"\name{Ada Lind}\tagline{Lecturer}\personalinfo{\phone{0113}\mailaddress{1 Mill Rd}}\makecvheader"
        r"\cvsection{Jobs}\cvevent{Fellow}{Selby College}{2019}{Leeds}"
        r"\divider\cvachievement{\faTrophy}{Prize}{}",
        "# Ada Lind|Lecturer|Phone: 0113|Address: 1 Mill Rd|# Jobs|Fellow|Selby College|2019\tLeeds|Prize",
    ),
    "europecv": (
        r"\ecvname{Ada Lind}\ecvtelephone{0113}\ecvdateofbirth{1 May 1990}",
        r"\begin{europecv}\ecvpersonalinfo[5pt]\ecvsection{Jobs}\ecvitem{Dates}{2019}\end{europecv}",
        "# Ada Lind|Phone: 0113|Born: 1 May 1990|# Jobs|Dates\t2019",
    ),
    "res": (
        "",
        r"\name{Ada Lind}\address{1 Mill Rd\\Leeds}\begin{resume}\section{Jobs}\title{Fellow}\employer{Selby}"
        r"\dates{2019}\location{Leeds}\begin{position}Tides\end{position}\end{resume}",
        "# Ada Lind|Address: 1 Mill Rd, Leeds|# Jobs|Fellow\tSelby|Leeds\t2019|Tides",
    ),
    "resume": (
        r"\name{Ada Lind}",
        r"\begin{rSection}{Jobs}\begin{rSubsection}{Selby}{2019}{Fellow}{}"
        r"\item Tides\end{rSubsection}\end{rSection}",
        "# Ada Lind|# Jobs|Selby\t2019|Fellow|- Tides",
    ),
}


@pytest.mark.parametrize("kind", CLASSES)
def test_known_classes(read, texts, kind):
    preamble, body, expected = CLASSES[kind]
    assert texts(whole(body, preamble, kind), "cv.tex") == expected.split("|")
    document = read(whole(body, preamble, kind), "<stdin>")
    assert (document.metadata["author"], document.diagnostics) == ("Ada Lind", [])


def test_spans_and_links(read, marked):
    body = r"{\bf Tidal} \emph{Clocks \emph{of}} Lind$^{*}$ \href{https://example.org/~a%20b\_c#d}{pdf}"
    document = read(whole(body + r" \href{https://example.org/g}{\faGithub}"), "cv.tex")
    (line,) = document.lines
    assert [marked(line, style) for style in ("bold", "italic", "sup")] == [["Tidal"], ["Clocks"], ["*"]]
    assert [(a.url, a.label) for a in document.anchors] == [
        ("https://example.org/~a%20b_c#d", "pdf"),
        ("https://example.org/g", ""),
    ]


def test_escaped_characters_in_an_address(read):
    body = r"\def\id{a\_b\&c}\href{https://example.org/\textasciitilde x\textunderscore y?\id}{Ada}"
    assert [a.url for a in read(whole(body), "cv.tex").anchors] == ["https://example.org/~x_y?a_b&c"]


@pytest.mark.parametrize(
    "body", [r"\ifdim 1pt>2pt Secret\else Secret\fi", r"\ifnumodd{1}{Secret}{Secret}", r"\lost"]
)
def test_what_cannot_be_told_is_left_out_and_reported(read, body):
    document = read(whole(f"Ada\n\n{body}"), "cv.tex")
    assert [line.text for line in document.lines] == ["Ada"]
    assert [(said.severity, said.source.line) for said in document.diagnostics] == [("warning", 6)]


@pytest.fixture
def folder(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / "cv" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "cv" / name).write_text(text)
        return read_page((tmp_path / "cv/cv.tex").read_bytes(), str(tmp_path / "cv/cv.tex"))

    return write


def test_included_files_and_an_own_class(folder):
    document = folder(
        {
            "cv.tex": whole(
                "\\me\n\n\\input{parts/jobs}\n\n\\input last.tex \\include{old}", r"\includeonly{}", "own"
            ),
            "own.cls": r"\RequirePackage{more}\newcommand\phone[1]{\def\@phone{#1}}\phone{0113}"
            r"\def\me{Ada \@phone}",
            "more.sty": r"\newcommand\job[2]{#1\hfill#2}\def\loop{\loop}\loop",
            "parts/jobs.tex": "\n\\job{Fellow}\n{2019}\n\\endinput\nSecret",
            "last.tex": whole("Last").removesuffix("Secret"),
            "old.tex": "Secret",
        }
    )
    places = [
        (line.text, os.path.split(line.source.file)[1], line.source.line, line.source.end_line)
        for line in document.lines
    ]
    assert places == [
        ("Ada Phone: 0113", "cv.tex", 4, None),
        ("Fellow\t2019", "jobs.tex", 2, 3),
        ("Last", "last.tex", 4, None),
    ]
    assert [said.message.rpartition("/")[2] for said in document.diagnostics] == [
        'more.sty" was understood only in part'
    ]


def test_curve_reads_its_rubrics(folder):
    document = folder(
        {
            "cv.tex": whole(
                r"\makeheaders[t]\makerubric{parts/jobs}\makerubric{prizes}\makerubrichead{Talks} Last",
                r"\leftheader{Ada Lind}\rightheader{Leeds}\flavor{long}"
                r"\newcommand\makerubrichead[1]{\textbf{#1}\par}",
                "curve",
            ),
            "parts/jobs.tex": r"\begin{rubric}{Jobs}\noentry{Secret}\entry*[2019] Fellow\par Tides and ice"
            r"\entry[2017]{Tutor}\subrubric{Visits}\entry* York \entry* Hull\end{rubric}",
            "prizes.tex": "Secret",
            "prizes.long.tex": r"\begin{rubric}{Prizes}\keyalignment{l}\entry*[2020] Medal\end{rubric}",
        }
    )
    assert "|".join("# " * bool(line.heading) + line.text for line in document.lines) == (
        "Ada Lind|Leeds|# Jobs|2019\tFellow|Tides and ice|2017\tTutor|# Visits|York|Hull"
        "|# Prizes|2020\tMedal|# Talks|Last"
    )
    assert not document.diagnostics


def test_no_file_outside_the_folder_is_read(folder, tmp_path):
    (tmp_path / "outside.tex").write_text("Secret")
    (tmp_path / "cv").mkdir()
    (tmp_path / "cv/link.tex").symlink_to(tmp_path / "outside.tex")
    (tmp_path / "cv/up").symlink_to(tmp_path)
    names = ["../outside", tmp_path / "outside", "link", "up/outside", ".env", "missing"]
    document = folder(
        {"cv.tex": whole("Ada" + "".join(rf"\input{{{name}}}" for name in names)), ".env": "Secret"}
    )
    assert [line.text for line in document.lines] == ["Ada"]
    assert len(document.diagnostics) == len(names)


@pytest.mark.parametrize("file", ["<stdin>", "https://example.org/cv.tex", "not-on-disk.tex"])
def test_a_cv_without_a_folder_includes_nothing(read, tmp_path, monkeypatch, file):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "part.tex").write_text("Secret")
    document = read(whole(r"Ada \input{part}"), file)
    assert [line.text for line in document.lines] == ["Ada"]
    assert "only a CV in a folder" in document.diagnostics[0].message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"\def\a{\a\a}\a", "expands to over"),
        (r"\def\a#1{\a{#1#1}}\a{x}", "expands to over"),
        (r"\def\a{x}\def\b{\edef\a{\a\a}\b}\b", "expands to over"),
        (r"\input{cv}", "included files"),
        ("{" * 200, "nested over"),
        (r"\def\a{\csname\a\endcsname}\a", "nested over"),
        (r"\textbf{Ada", "never closed"),
        (r"\iffalse Ada", "never closed"),
        (r"\begin{comment}", "never closed"),
        (r"\newenvironment{a}{\begin{tikzpicture}}{}\begin{a}\end{a}", "never closed"),
        (r"\def\a{\a\end{tikzpicture}}\begin{tikzpicture}\a", "expands to over"),
        (r"\begin{document} Ada", "cut off"),
    ],
)
def test_refusals(folder, monkeypatch, text, message):
    monkeypatch.setattr("scholarkg.base.limits.MAX_LATEX_TOKENS", 50_000)
    with pytest.raises(ScholarKGError, match=message) as refusal:
        folder({"cv.tex": text})
    assert refusal.value.diagnostics[0].source.line == 1
