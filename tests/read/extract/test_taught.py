"""The shipped weights fit this code: they give back the invented pages that they were taught."""

from collections import Counter

import pytest
from msgspec.structs import replace

from benchmarks.scoring import compare, f1
from scholarkg.read.extract import read_document
from scholarkg.read.marks.builder import build
from training.corpus.invented import FOLDER, invented_pages


@pytest.mark.parametrize("topic", sorted(file.stem for file in FOLDER.glob("*.txt")))
def test_a_lesson_was_learned(topic):
    total = Counter()
    for page in [page for page in invented_pages() if page.name.startswith(f"{topic}-")][:25]:
        sheet, entries = page.marked()
        debatable = [replace(entry, unsure=False) for entry in entries]
        lab = any(entry.kind == "member" for entry in entries)
        wanted, optional = (build(sheet, some, "Page Owner", lab).profile for some in (entries, debatable))
        counts = compare(read_document(sheet.document, "Page Owner", lab), wanted, optional)
        total += sum((count for kind, count in counts.items() if kind != "owner"), Counter())
    assert f1(total) >= 0.85
