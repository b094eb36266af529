"""Running text: telling it from the entries of a list, and cutting it into sentences."""

from scholarkg.base.patterns import lazy
from scholarkg.language import wordlists
from scholarkg.language.text import has_cjk, words
from scholarkg.read.documents.model import Line
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.layout import cut

_END = lazy(r"(?<=[.!?])[\"”)]? +(?=[^a-z\d(\s])|(?<=[。！？])")
_ABBREVIATION = lazy(
    r"(?:\b(?:[A-Z]|Profs?|Drs?|Mr|Mrs|Ms|St|Jr|Univ|Dept|Assoc|Asst|Inc|Ltd|Co|vs|e\.g|i\.e|Sc|Eng|Tech|Phil|Ph"
    r"|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec))\.$"
)
_OPENER = lazy(r"(?:I|My|He|She|Before|Prior|Previously|During|Currently|In|From|After)\b(?!\.)")
_NAMED_SUBJECT = lazy(
    r"(.{2,60}?)(?:['’]s (?:\w+ )?(?:research|work|interests)"
    r"|,? (?:is|was|has|received|obtained|earned|completed|joined|holds|works|studies|leads|ist|est|es|é)) "
)


def is_prose(line: Line, findings: Findings) -> bool:
    """Whether the line is a sentence about the page's owner."""
    text = line.text[:600]
    if len(text.split()) < 4 and not (len(text) > 10 and has_cjk(text)):
        return False
    for found in wordlists.finder("phrases", "speaker").finditer(text):
        after = text[found.end() : found.end() + 2]
        if not found[0].isascii() or (after[:1] == " " and (after[1:].islower() or found[0] in ("my", "My"))):
            return True
    subject = _NAMED_SUBJECT.match(text)
    return bool(subject and findings.owner_words.intersection(words(subject[1])))


def split_sentences(line: Line) -> list[Line]:
    starts = [0]
    for end in _END.finditer(line.text):
        before = line.text[max(0, end.start() - 8) : end.start()]
        if not _ABBREVIATION.search(before) or _OPENER.match(line.text, end.end()):
            starts.append(end.end())
    pieces = (cut(line, start, end) for start, end in zip(starts, [*starts[1:], None], strict=True))
    return [piece for piece in pieces if piece.text]
