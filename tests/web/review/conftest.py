"""The review without a browser."""

import pytest
import yaml

from scholarkg.read.inputs.job import Job
from scholarkg.web.review.editing import Edit, Editor
from scholarkg.web.review.evidence import Evidence
from scholarkg.web.workspace import Workspace


class Desk:
    """One person's page. Items are named by words of their titles."""

    def __init__(self, *inputs, **options):
        self.workspace = Workspace(Job(inputs=inputs, **options), True, list)
        self.editor, self.file = Editor(self.workspace), self.workspace.snapshot.corrections
        self.key = self.group.people[0].key

    @property
    def group(self):
        self.workspace.refresh()
        return self.editor.group(self.workspace.snapshot)

    @property
    def person(self):
        return self.group.person(self.key)

    @property
    def profile(self):
        return self.person.profile

    @property
    def written(self):
        return yaml.safe_load(self.file.read_text("utf-8"))["corrections"] or []

    def open(self, words):
        [self.key] = [person.key for person in self.group.people if words in person.key]
        return self

    def find(self, words, among="facts"):
        items = getattr(self.person, among)
        return next(item for item in items if words in f"{item.title} {[d.text for d in item.details]}")

    def do(self, action, item=None, /, section="", choice="", seen=None, **values):
        item = self.find(item) if isinstance(item, str) else item
        values = {name.replace("__", "."): value for name, value in values.items()}
        self.editor.apply(
            Edit(action, self.key, [item.key] if item else [], section, choice, values, seen or {})
        )
        return self.profile

    def words(self, item):
        """What is highlighted for each field."""
        evidence, found = Evidence(self.workspace.snapshot.build, self.person), {}
        for file, row, start, end, field in evidence.of(item).words:
            found.setdefault(field, []).append(evidence.files[file].rows[row].text[start:end])
        return {field: " | ".join(texts) for field, texts in found.items()}


@pytest.fixture
def desk(folder):
    return Desk
