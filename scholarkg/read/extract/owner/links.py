"""The owner's own pages on other sites, their address, photo and contact details."""

import re
from collections import defaultdict
from urllib.parse import unquote

from scholarkg.base.patterns import lazy
from scholarkg.language import identifiers
from scholarkg.language.accounts import account_of
from scholarkg.language.name_parts import titles
from scholarkg.language.text import key
from scholarkg.profile.model import Contact, Link
from scholarkg.read.documents.details import own_address, portrait
from scholarkg.read.documents.model import Anchor, Document
from scholarkg.read.extract.findings import Findings
from scholarkg.read.extract.naming.people import looks_like_name
from scholarkg.read.extract.structure.headings import meaning_of
from scholarkg.read.extract.structure.sections import INTRO, Section
from scholarkg.read.extract.structure.sentences import is_prose

_PRINTED = lazy(r"(?<![\w/.@-])(?:https?://)?(?:[\w-]{1,30}\.){1,3}[a-z]{2,3}/[^\s,;|)]*[^\s,;|).]")
_ABOUT_OWNER = frozenset({INTRO, "about", "contact"})
_CONTACT = lazy(
    rf"\W*(?:e-?mail|phone|tel|fax|mobile|office|address)\s*[.:]|{identifiers.EMAIL}$", re.IGNORECASE
)


def read_links(document: Document, sections: list[Section], findings: Findings) -> None:
    """On each site, the one page that is most likely the owner's."""
    kinds = {line.source.row: section.kinds[0] for section in sections for line in section.lines}
    prose = {line.source.row for line in document.lines if is_prose(line, findings)}
    printed = [Anchor(url, "", line.source) for line in document.lines for url in _PRINTED.findall(line.text)]
    on_text = {(line.source.row, span.url) for line in document.lines for span in line.spans}
    on_text.update((anchor.source.row, anchor.url) for anchor in printed)
    scores: dict[str, dict[str, tuple[int, Anchor]]] = defaultdict(dict)
    for anchor in (*document.anchors, *printed):
        if found := account_of(anchor.url):
            is_text = (anchor.source.row, anchor.url) in on_text
            kind = None if anchor.in_margin and not is_text else kinds.get(anchor.source.row)
            score = _ownership(anchor, found[0], kind, is_text and anchor.source.row in prose, findings)
            if score > scores[found[0]].get(found[1], (0, anchor))[0]:
                scores[found[0]][found[1]] = score, anchor
    profile = findings.profile
    for candidates in filter(None, scores.values()):
        url, (score, anchor) = max(candidates.items(), key=lambda item: item[1][0])
        profile.links.append(Link(url, source=anchor.source, confidence=1.0 if score > 1 else 0.7))
        if (anchor.source.row, anchor.url) in on_text:
            findings.use(line for line in document.lines if line.source.row == anchor.source.row)
    own_text = [line.text for s in sections if s.kinds[0] in _ABOUT_OWNER for line in s.lines]
    places = [*(link.url for link in profile.links), *own_text]
    profile.orcid = next(filter(None, map(identifiers.find_orcid, places)), None)
    profile.links = [link for link in profile.links if "orcid.org" not in link.url]
    email = next(filter(None, (re.search(identifiers.EMAIL, text) for text in own_text)), None)
    profile.contact = Contact(email[0]) if email else None
    findings.use(line for line in document.lines if len(line.text) < 80 and _CONTACT.match(line.text))
    profile.homepage, profile.photo = own_address(document), portrait(document, findings.is_owner)


def _ownership(anchor: Anchor, site: str, kind: str | None, in_prose: bool, findings: Findings) -> int:
    label = titles().sub("", anchor.label.strip(" *†,"))
    address = key(unquote(anchor.url).partition(".")[2].partition("/")[2])
    names_site = site[:5] in key(label) or label.lower() in ("", "x") or "/" in label
    names_site |= kind in (None, *_ABOUT_OWNER) and key(label) == address and not in_prose
    if findings.is_owner(label):
        return 3
    has_name = any(word in address for word in findings.owner_words if len(word) > 2)
    is_mine = bool(re.search(r"\bmy\b", label, re.IGNORECASE))
    is_surname = in_prose and label.istitle() and not (has_name or is_mine or meaning_of(label).kinds)
    if not names_site and (is_surname or looks_like_name(label)):
        return 0
    about_owner = anchor.in_margin or kind is None or kind in _ABOUT_OWNER
    is_personal = site not in ("github", "gitlab", "huggingface", "twitter")
    return (
        2 * (has_name or is_mine)
        + (names_site and (about_owner or is_personal)) * 2
        + (about_owner and is_personal)
    )
