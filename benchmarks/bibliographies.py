"""How many BibTeX entries are read as Pandoc reads them: python -m benchmarks.bibliographies FILE...

Titles and authors are compared by their letters and digits alone, and an entry that repeats counts once.
Each difference is printed, since either reader may be the wrong one. Needs `pandoc`.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.language.text import key
from scholarkg.profile.model import Work
from scholarkg.read.importers import bibtex

_NAME_PARTS = ("literal", "given", "dropping-particle", "non-dropping-particle", "family", "suffix")
_FRONT_MATTER = re.compile(r"\A---\n.*?---\n", re.DOTALL)


def _by_pandoc(text: str) -> list[dict[str, Any]]:
    command = ["pandoc", "--from=biblatex", "--to=csljson"]
    done = subprocess.run(command, input=_FRONT_MATTER.sub("", text), capture_output=True, text=True)
    return json.loads(done.stdout) if done.returncode == 0 else []


def _theirs(item: dict[str, Any]) -> dict[str, object]:
    names = (" ".join(name.get(part, "") for part in _NAME_PARTS) for name in item.get("author", []))
    dates = item.get("issued", {}).get("date-parts") or [[""]]
    return {
        "title": key(re.sub("</?[a-z][^<>]*>", "", item["title"])),
        "authors": [key(name) for name in names if name.strip() != "others"],
        "year": str(dates[0][0]),
    }


def _ours(work: Work) -> dict[str, object]:
    authors = [key(author.name) for author in work.authors]
    return {"title": key(work.title), "authors": authors, "year": (work.date or "")[:4]}


def main() -> None:
    counts: Counter[str] = Counter()
    seen: set[str] = set()
    for file in sys.argv[1:]:
        text = Path(file).read_text("utf-8", errors="replace")
        try:
            works = {work.citation_key: work for work in bibtex.read(text, file).profile.works}
        except InvalidDataError:
            works = {}
        items = _by_pandoc(text)
        counts["read by scholarkg alone"] += 0 if items else len(works)
        for item in {item["id"]: item for item in items if item.get("title")}.values():
            if item["title"] in seen:
                continue
            seen.add(item["title"])
            ours, theirs = _ours(works[item["id"]]) if item["id"] in works else {}, _theirs(item)
            differing = [field for field in theirs if ours.get(field) != theirs[field]]
            counts["different" if differing else "alike"] += 1
            for field in differing:
                print(f"{file}: {item['id']}: {field}: {ours.get(field)} against {theirs[field]}")
    print(dict(counts))


if __name__ == "__main__":
    main()
