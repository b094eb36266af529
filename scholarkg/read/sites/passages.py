"""Hands free text to the extractor, and points its facts back at the files that the text came from."""

import re
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from scholarkg.base.diagnostics import Diagnostic, Place, Source, Subject
from scholarkg.language import wordlists
from scholarkg.profile.fields import walk
from scholarkg.profile.reading import Reading, Unread
from scholarkg.rdf.page_scripts import MARKER, jsonld_scripts
from scholarkg.read.documents.html import read_html
from scholarkg.read.documents.markdown import read_markdown
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.outline import Outline
from scholarkg.read.documents.templating import without_tags
from scholarkg.read.extract.choosing import read_facts
from scholarkg.read.importers.embedded import add_embedded
from scholarkg.read.importers.sniff import has_embedded_data
from scholarkg.read.sites.contents import Passage
from scholarkg.read.sites.samples.fingerprints import Samples
from scholarkg.read.sites.samples.lines import drop_samples

P = TypeVar("P", Diagnostic, Place, Subject, Unread)


def _markup(passage: Passage) -> str:
    return "\n".join(line for line, _ in passage.text)


def document_of(passage: Passage, samples: Samples) -> Document:
    """Its line numbers count the lines of the passage, until `read_passage` relocates them."""
    markup, file = _markup(passage), passage.text[0][1].file
    site = passage.site or Path(file).parent
    if passage.html:
        document = read_html(without_tags(markup), file, site)
    else:
        # A rule at the top would be taken for front matter.
        document = read_markdown(re.sub(r"\A(\s*+)---++", r"\1", markup), file, site)
    if passage.title:
        document.metadata["title"] = passage.title
    drop_samples(document, samples)
    return document


def _without_own_blocks(markup: str) -> str:
    """An earlier export must not feed the next one, even where the front page says little itself."""
    kept, position = [], 0
    for script in jsonld_scripts(markup) if MARKER in markup else ():
        if MARKER in script.attributes():
            kept += [markup[position : script.start], "\n" * markup.count("\n", script.start, script.end)]
            position = script.end
    return "".join([*kept, markup[position:]])


def is_bare_export(passage: Passage, document: Document) -> bool:
    """A front page that shows nothing, and holds an earlier export."""
    return passage.home and passage.html and not document.lines and MARKER in _markup(passage)


def read_passage(
    passage: Passage,
    document: Document,
    owner: str | None,
    marks: Path | None = None,
    exports: bool = False,
    lab: bool = False,
) -> Reading:
    """With `exports`, the blocks that scholarkg embedded earlier count too."""
    markup = _markup(passage) if passage.home and passage.html and not lab else ""
    markup = markup if exports else _without_own_blocks(markup)
    if has_embedded_data(markup):
        reading = add_embedded(
            lambda named: read_facts(document, owner or named, marks), markup, document.file
        )
    else:
        reading = read_facts(document, owner, marks, lab)
    profile = reading.profile
    if not passage.home:
        profile.bio = profile.photo = profile.homepage = None
        if not wordlists.says("sites", passage.title or "", "cv"):  # such a name is more often a co-author's
            profile.other_names = []
    elif passage.is_biography and not profile.bio:
        profile.bio = next((line.text for line in document.lines if not (line.heading or line.bullet)), None)

    def relocated(source: Source | None) -> Source | None:
        if not source or not source.line:
            return source
        first, last = (
            passage.text[min(n, len(passage.text)) - 1][1] for n in (source.line, source.end_line or 1)
        )
        end = last.line if source.end_line and last.file == first.file else None
        return replace(source, file=first.file, line=first.line, end_line=end)

    def moved(placed: P) -> P:
        return replace(placed, source=relocated(placed.source))

    for fact in {id(fact): fact for fact in walk(profile)}.values():
        fact.source = relocated(fact.source)
        fact.places = fact.places and {name: tuple(map(moved, own)) for name, own in fact.places.items()}
    notes = [replace(moved(note), about=note.about and moved(note.about)) for note in reading.diagnostics]
    return Reading(profile, notes, list(map(moved, reading.unread)))


def read_outline(outline: Outline, owner: str, samples: Samples) -> Reading:
    """Its lines know their own files, and it says nothing of the site as a whole."""
    document = outline.document()
    drop_samples(document, samples)
    reading = read_facts(document, owner, None)
    reading.profile.bio = reading.profile.homepage = None
    return reading
