"""The public data sets, read into labelled citations and pools of names."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

from scholarkg.language.text import key
from training.grammar import CLOSE, OPEN, SPLIT

_ANYSTYLE = {
    "author": "authors", "title": "title", "journal": "venue", "container-title": "venue", "date": "date",
    "editor": "editors", "publisher": "publisher", "location": "place",
    "volume": "details", "pages": "details",
}  # fmt: skip
_GROBID = {
    "author": "authors", "date": "date", "editor": "editors", "publisher": "publisher",
    "pubPlace": "place", "biblScope": "details",
}  # fmt: skip
_LOCALES = [
    "en_US", "en_GB", "en_IN", "en_IE", "en_NG", "en_PK", "de_DE", "de_CH", "fr_FR",
    "es_ES", "es_MX", "pt_BR", "pt_PT", "it_IT", "nl_NL", "sv_SE", "da_DK", "no_NO",
    "fi_FI", "pl_PL", "cs_CZ", "hu_HU", "ro_RO", "tr_TR", "id_ID", "hr_HR", "et_EE",
]  # fmt: skip
_LEADING_IN = re.compile(r"^(?:In:?|in:?) ")

Citation = list[tuple[str, str]]  # (label or "", text)


class PublicData:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pools: dict[str, list[str]] = defaultdict(list)
        self.citations = self._citations()
        self._names()
        self._organizations()
        self._venues()
        self.pools = {name: sorted(set(pool)) for name, pool in self.pools.items()}

    def _rows(self, path: str) -> list[dict[str, str]]:
        with (self.folder / path).open(encoding="utf-8") as table:
            return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

    def _citations(self) -> list[str]:
        by_title: dict[str, str] = {}
        for citation in (*self._anystyle(), *self._grobid()):
            fields = dict(citation)
            if "title" not in fields or "authors" not in fields:
                continue
            by_title[key(fields["title"])] = "".join(
                f"{OPEN}{label}{SPLIT}{text}{CLOSE}" if label else text for label, text in citation
            )
            for label in ("title", "authors", "publisher", "venue", "details"):
                if text := fields.get(label, "").strip(" .,;:\"“”'‘’«»()"):
                    self.pools[f"cited-{label}"].append(text)
        return [re.sub(r"\s+", " ", text).strip() for text in by_title.values()]

    def _anystyle(self) -> Iterator[Citation]:
        for file in sorted((self.folder / "anystyle-citations").glob("*.xml")):
            for sequence in ElementTree.parse(file).getroot():
                citation: Citation = []
                for part in sequence:
                    text = " ".join((part.text or "").split())
                    if part.tag != "title" and (lead := _LEADING_IN.match(text)):
                        citation.append(("", lead[0]))
                        text = text[lead.end() :]
                    if part.tag != "citation-number":
                        citation += [(_ANYSTYLE.get(part.tag, ""), text), ("", " ")]
                yield citation

    def _grobid(self) -> Iterator[Citation]:
        for file in sorted((self.folder / "grobid-citations" / "corpus").glob("*.xml")):
            for entry in ElementTree.parse(file).findall(".//{*}bibl"):
                citation: Citation = []
                has_article = any(part.get("level") == "a" for part in entry)
                for part in entry:
                    name = part.tag.rpartition("}")[2]
                    is_title = part.get("level") == ("a" if has_article else "m")
                    label = ("title" if is_title else "venue") if name == "title" else _GROBID.get(name, "")
                    citation += [(label, " ".join("".join(part.itertext()).split())), ("", part.tail or "")]
                yield citation

    def _names(self) -> None:
        for locale in _LOCALES:
            provider = import_module(f"faker.providers.person.{locale}").Provider
            for pool, names in (("given", provider.first_names), ("family", provider.last_names)):
                names = sorted(names)
                self.pools[pool] += [name.title() for name in names[:: len(names) // 600 + 1]]
        for locale in ("zh_CN", "ja_JP", "zh_TW"):
            provider = import_module(f"faker.providers.person.{locale}").Provider
            self.pools[f"given-{locale}"] += [name.title() for name in provider.first_romanized_names]
            self.pools[f"family-{locale}"] += [name.title() for name in provider.last_romanized_names]
        for row in self._rows("s2and-qian/mentions.tsv"):
            self.pools["given"] += [row["first"]] * (len(row["first"]) > 2)
            self.pools["family"].append(row["last"])
        jobs = import_module("faker.providers.job").Provider.jobs
        self.pools["occupation"] = [job for job in jobs if re.fullmatch(r"[\w ]+", job)]

    def _organizations(self) -> None:
        for row in self._rows("ror-organizations/organizations.tsv"):
            name = re.sub(r" \([^)]*\)$", "", row["name"])
            if max(name) > "ɏ" or len(name) > 70:
                continue
            kind = next((k for k in ("education", "company", "funder") if k in row["types"]), "other")
            self.pools[f"ror-{kind}"].append(name)
            self.pools["ror-acronym"] += [
                a for a in row["acronyms"].split("|") if a.isascii() and a.isalpha()
            ]
            if kind == "education" and row["city"]:
                self.pools["ror-city"].append(row["city"])

    def _venues(self) -> None:
        for path in ("ccfddl-conferences/conferences.tsv", "ccfrank-venues/venues.tsv"):
            for row in self._rows(path):
                self.pools["cs-venue"].append(row["name"])
                self.pools["cs-acronym"] += [row["acronym"]] * bool(row["acronym"])
        for file in sorted((self.folder / "jabref-journals").glob("*.csv")):
            with file.open(encoding="utf-8") as table:
                for name, short, *_ in filter(None, csv.reader(table)):
                    if len(name) < 70:
                        self.pools["listed-journal"].append(name)
                        self.pools["short-journal"].append(short)
        self.pools["cited-topic"] = [
            phrase
            for title in self.pools["cited-title"]
            for phrase in re.findall(
                r"(?:^| )(?:of|for|in|on) ([a-z-]{4,}(?: [a-z-]{4,}){1,2})(?=$| in | for )", title
            )
        ]
