"""The files beside a site's pages: the CV that it publishes, and a bibliography that only a script shows."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import PurePath, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError, Source
from scholarkg.base.files import is_file, is_inside, read_bytes
from scholarkg.language import wordlists
from scholarkg.language.name_variants import may_be_one
from scholarkg.language.text import key
from scholarkg.profile.model import Profile
from scholarkg.read.documents.formats import read_page
from scholarkg.read.documents.model import Document
from scholarkg.read.documents.shown import withholding_key
from scholarkg.read.extract.choosing import read_facts
from scholarkg.read.sites.contents import Contents, Passage
from scholarkg.read.sites.folder import Folder
from scholarkg.read.sites.includes import resolve
from scholarkg.read.sites.vocabulary import plain_kind_of

Pages = list[tuple[Passage, Document]]

_DOCUMENT = re.compile(r"[^?#]{1,500}\.(?:pdf|docx)(?=[?#]|$)", re.I)
_FRAMED = re.compile(  # or linked by Wowchemy's shortcode
    r"""<(?:(?:iframe|embed|object)\b[^<>]{0,300}?\b(?:src|data)=| ?staticref )["']([^"'<>]+)""", re.I
)
SCRIPT = re.compile(r"""<script\b[^<>]{0,300}?\bsrc=["']([^"'<>:?#]+(?<!\.min)\.js)""", re.I)
_DATA_FILE = re.compile(r"""["'`]\.?/?(\w[\w/-]{0,200}\.(?:json|ya?ml|csv))["'`?]""")
_PLAIN_LINK = re.compile(r"<a\b[^<>]*+>[^<]*+|\[[^\[\]]*+\]\([^()]*+\)", re.I)
_BORDER = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=CV)(?=[A-Z]?[a-z])|[\d_]")
_FOLDERS = ("", "assets/pdf/", "static/", "content/")  # where al-folio and Hugo keep what they serve
_MOST_TRIED = 3
_MOST_NAMED = 50
_LONGEST_LABEL = 60  # characters; a longer one is a paper's title
_ADD_IT = "to add its facts, name it after the site, with --one-person"
_SAVE_IT = "to add them, save the page from a browser, and name it after the site, with --one-person"


class _Link(NamedTuple):
    address: str
    label: str
    file: str


def published_cv(site: Folder, contents: Contents, pages: Pages, names: list[str]) -> Document | None:
    """One only, since the others are its translations and its short form. It must bear one of the names."""
    links = {link.address: link for link in _links(contents, pages) if _is_cv(link)}
    ranked = sorted(links.values(), key=lambda link: _says(link, "translated"))
    chosen, tried = None, set[str]()
    for link in ranked:
        path, fault = _path_of(site, contents, link), "it is not among the files that the site publishes"
        if path in tried:
            continue
        if path:
            tried.add(path)
            fault = "one CV is enough"
        if path and not chosen and len(tried) <= _MOST_TRIED:
            try:
                document = read_page(read_bytes(site.root / path), site.file(path))
            except ScholarKGError as error:
                fault = error.diagnostics[0].message
            else:
                if not names or _is_of(document, names):
                    chosen = document
                    continue
                fault = "it does not name the site's owner as its own"
        message = f'the linked CV "{_file_name(link)}" was not read: {fault}'
        site.diagnostics.append(Diagnostic("note", message, Source(link.file), _ADD_IT))
    return chosen


def _links(contents: Contents, pages: Pages) -> Iterator[_Link]:
    for record in (*contents.menus, *contents.people, *contents.titles):
        yield from _links_in(record.value, record.source.file)
    for passage, document in pages:
        is_cv_page = wordlists.says("sites", passage.title or "", "cv")
        if passage.home or is_cv_page:
            heading = "CV " * (is_cv_page and not passage.home)
            framed = _FRAMED.findall("\n".join(line for line, _ in passage.text))
            yield from (_Link(address, heading, document.file) for address in framed)
            yield from (_Link(one.url, one.label, document.file) for one in document.anchors)


def _links_in(value: object, file: str) -> Iterator[_Link]:
    """Each is labelled by its key and, in a menu's entry, by the other values."""
    if isinstance(value, dict) and not withholding_key(value, True):
        beside = [
            one
            for name in ("title", "name", "text", "label", "icon")
            if isinstance(one := value.get(name), str)
        ]
        for name, inner in value.items():
            if isinstance(inner, str):
                yield _Link(
                    inner.strip(), " ".join([name, *beside * (name in ("url", "href", "link"))]), file
                )
            else:
                yield from _links_in(inner, file)
    elif isinstance(value, list):
        yield from (link for inner in value for link in _links_in(inner, file))


def _file_name(link: _Link) -> str:
    return unquote(re.split("[?#]", link.address)[0]).rpartition("/")[2]


def _says(link: _Link, meaning: str) -> bool:
    """As a word of its own: "ICCV.pdf" is a paper."""
    texts = (_file_name(link), link.label if len(link.label) <= _LONGEST_LABEL else "")
    return any(wordlists.says("sites", _BORDER.sub(" ", text), meaning) for text in texts)


def _is_cv(link: _Link) -> bool:
    return bool(_DOCUMENT.match(link.address)) and _says(link, "cv")


def _path_of(site: Folder, contents: Contents, link: _Link) -> str | None:
    """The address may start with the site's host, and with the folder under which it is served."""
    parts = [part for part in unquote(re.split("[?#]", link.address)[0]).split("/") if part]
    page = PurePath(link.file).relative_to(site.root).as_posix()
    endings = ("/".join(parts[start:]) for start in range(len(parts)))
    paths = (resolve(page, "/".join(parts)), *(folder + ending for ending in endings for folder in _FOLDERS))
    inside = (path for path in paths if is_inside(site.root / path, site.root) and is_file(site.root / path))
    return next((path for path in inside if ".." not in path.split("/") and contents.serves(path)), None)


def _is_of(document: Document, names: list[str]) -> bool:
    with suppress(InvalidDataError):
        profile = read_facts(document, None, None).profile
        return any(
            may_be_one(name, own) for name in names for own in (profile.name or "", *profile.other_names)
        )
    return any(key(line.text) == key(name) for line in document.lines[:3] for name in names)


def script_note(site: Folder, contents: Contents, pages: Pages, profile: Profile) -> Iterator[Diagnostic]:
    """Only the user knows whether the script shows all of the file, so it is not read unasked."""
    markups = {passage.text[0][1].file: "\n".join(line for line, _ in passage.text) for passage, _ in pages}
    texts = [_PLAIN_LINK.sub("", markup) for markup in markups.values()]
    for file, markup in markups.items():
        paths = (
            resolve(PurePath(file).relative_to(site.root).as_posix(), one) for one in SCRIPT.findall(markup)
        )
        texts += [site.text(path) or "" for path in paths if site.has(path)]
    text = "\n".join(texts)
    for path in [] if profile.works else list(dict.fromkeys(_DATA_FILE.findall(text)))[:_MOST_NAMED]:
        if plain_kind_of(PurePosixPath(path).stem) == "works" and site.has(path):
            message = "was not read, and a script of the site loads papers from it"
            yield Diagnostic("note", message, Source(site.file(path)), _SAVE_IT)
    if ".bib" not in text and (profile.works or "<script" not in text.lower()):
        return
    known = {site.file(one.path) for one in contents.bibliographies} | {one.file for one in site.unshown}
    files = site.files("", 3, lambda name: name.lower() not in wordlists.folded("sites", "built-folders"))
    unread = [path for path in files if path.endswith(".bib") and site.file(path) not in known]
    named = [path for path in unread if PurePosixPath(path).name in text]
    for path in islice(named or ([] if profile.works else unread), _MOST_TRIED):
        message = f"was not read, and a script of the site {'loads' if named else 'may load'} papers from it"
        yield Diagnostic("note", message, Source(site.file(path)), _ADD_IT)
