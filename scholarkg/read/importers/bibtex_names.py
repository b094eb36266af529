"""BibTeX name lists: particles, suffixes, corporate names, "and others" and marks such as a star."""

import re

from bibtexparser.middlewares.names import parse_single_name_into_parts, split_multiple_persons_names

from scholarkg.language.latex import Latex
from scholarkg.profile.model import Author
from scholarkg.read.importers import fields

_MARKS = "*∗⋆†‡§¶✉"
_MARK = re.compile(f"[{_MARKS}]")
_LEGEND = re.compile(f"([{_MARKS}])([^{_MARKS}]*)")
_OTHERS = re.compile(r"(?:^others|,? ?\bet\.? al\.?)$", re.IGNORECASE)
_NAMED_PART = re.compile(r"(?:^|,) ?(family|given|prefix|suffix) ?= ?([^,]*)")
_EQUAL, _CORRESPONDING = "equal contribution", "corresponding author"


def read_names(value: str, latex: Latex, legend: str = "") -> tuple[list[Author], bool]:
    """The people, and whether the list is cut short. `legend` may explain their marks."""
    people, marks, more = [], [], False
    for written in split_multiple_persons_names(" ".join(value.split())):
        written, cut = _OTHERS.subn("", written)
        more = more or bool(cut)
        for person in _people(written, latex):
            marks.append(_MARK.findall(person.name))
            person.name = " ".join(_MARK.sub("", person.name).split())
            people.append(person)
    roles = _roles(legend, marks)
    for person, own in zip(people, marks, strict=True):
        person.role = next((roles[mark] for mark in own if mark in roles), None)
    return [person for person in people if person.name], more


def _people(written: str, latex: Latex) -> list[Author]:
    if named := dict(_NAMED_PART.findall(written)):
        given, family = named.get("given", ""), f"{named.get('prefix', '')} {named.get('family', '')}"
        return [_person(latex, given, family, named.get("suffix", ""))]
    listed = [piece.strip() for piece in written.split(",") if piece.strip()]
    if len(listed) > 2 and written[0] != "{" and all(" " in piece for piece in listed):
        return [Author(name=latex.text(piece)) for piece in listed]  # commas where "and" belongs
    parts = parse_single_name_into_parts(written, strict=False)
    if not parts.first and not parts.von and len(parts.last) == 1 and written[:1] + written[-1:] == "{}":
        return [Author(name=latex.text(written), corporate=True)]
    if "," not in written and "{" not in written:  # the writer did not say where the family name starts
        return [Author(name=latex.text(written))]
    return [_person(latex, " ".join(parts.first), " ".join(parts.von + parts.last), " ".join(parts.jr))]


def _person(latex: Latex, *written: str) -> Author:
    parts = [latex.text(part) for part in written]
    person = fields.author(*(_MARK.sub("", part).strip() for part in parts))
    person.name += "".join(_MARK.findall("".join(parts)))
    return person


def _roles(legend: str, marks: list[list[str]]) -> dict[str, str]:
    """Without a legend, only a star on several authors has a meaning that can be relied on."""
    roles = {star: _EQUAL for star in _MARKS[:3] if sum(star in own for own in marks) > 1}
    roles["✉"] = _CORRESPONDING
    for mark, meaning in _LEGEND.findall(legend.lower()):
        roles.pop(mark, None)
        if "correspond" in meaning:
            roles[mark] = _CORRESPONDING
        elif "equal" in meaning or "first" in meaning:
            roles[mark] = _EQUAL
    return roles
