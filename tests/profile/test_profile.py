import json

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scholarkg.base.decoding import decode
from scholarkg.base.diagnostics import InvalidDataError, Source
from scholarkg.base.structured import load_yaml
from scholarkg.graph.mapping import MappingOptions, build_graph
from scholarkg.graph.validation import validate_graph
from scholarkg.identity import resolve
from scholarkg.profile.dump import dump_reading, field_data
from scholarkg.profile.fields import fields_of
from scholarkg.profile.load import load_profile
from scholarkg.profile.model import Author, Organization, Position, Profile, Work
from scholarkg.profile.reading import Reading, Unread
from scholarkg.profile.salvage import salvage
from scholarkg.profile.schema import schema_text


def load(text):
    duplicates = []
    return load_profile(load_yaml(text, "p.yaml", duplicates=duplicates), "p.yaml", duplicates).profile


def errors(text):
    with pytest.raises(InvalidDataError) as caught:
        load(text)
    return [(error.source.line, error.message, error.hint) for error in caught.value.diagnostics]


def test_short_forms():
    profile = load(
        "name: NO\nworks: Tidal Caches\ninterests: caches, tides\n"
        "skills: {Languages: [C, Rust], Tools: Git}\n"
        "education: [{organization: ETH, degree: Ph.D., start: 2020.10, end: Present, advisors: J Weber}]\n"
        "orcid: https://orcid.org/0000-0002-1825-0097"
    )
    study = profile.education[0]
    assert (profile.name, profile.orcid, profile.works[0].title) == (
        "NO",
        "0000-0002-1825-0097",
        "Tidal Caches",
    )
    assert [topic.name for topic in profile.interests] == ["caches", "tides"]
    assert [(s.group, s.name) for s in profile.skills] == [
        ("Languages", "C"),
        ("Languages", "Rust"),
        ("Tools", "Git"),
    ]
    assert (study.level, study.start, study.end) == ("doctorate", "2020-10", "present")
    assert (study.advisors[0].name, study.source.line) == ("J Weber", 5)


def test_all_errors_come_at_once_with_their_lines():
    found = errors(
        "name: A\nname: B\nhomepge: x\npublications: []\npositions:\n  - title: Intern\n"
        "  - organization: X\n    start: 2021-06\n    end: 2020\n"
        "works:\n  - date: 2023-02-30\n  - title: T\n    doi: 11/x\n"
        "    date: last May\n    url: javascript:x\n"
        "    type: poem\n"
        "    authors: A B, C D\n  - title: [a]\n"
    )
    assert [line for line, _, _ in found] == [2, 3, 4, 6, 9, 11, 11, 13, 14, 15, 16, 17, 18]
    assert found[1][2] == "did you mean `homepage`?"
    assert found[2][2] == "did you mean `works`?"
    assert "no employer" in found[3][1]


@pytest.mark.parametrize(
    ("start", "end", "valid"),
    [
        ("2021-06", "2021", True),
        ("2021", "2021-01", True),
        ("2021-06-02", "2021-05", False),
        ("2022", "2021-12", False),
    ],
)
def test_dates_of_mixed_precision(start, end, valid):
    text = f"name: A\nawards: [{{name: B, start: {start}, end: {end}}}]"
    if valid:
        assert load(text).awards[0].end == end
    else:
        assert "before the start" in errors(text)[0][1]


def test_an_owner_is_needed_except_in_a_bibliography():
    assert "no owner" in errors("works: [T]")[0][1]
    assert load("bibliography: true\nworks: [T]").name is None
    assert "only `works`" in errors("bibliography: true\nawards: [T]")[0][1]


def test_a_later_version_is_refused():
    assert errors("version: 2\nfuture: x") == [
        (1, "format version 2 is not known to this release", "write `version: 1`, or upgrade scholarkg")
    ]


def test_cleaning_drops_a_field_before_a_fact():
    at = Source("page.txt", 7)
    work = Work(
        title="T", doi="nonsense", date="2020", authors=[Author(name=" "), Author(name="A")], source=at
    )
    backwards = Position(organization=Organization(name="X"), start="2022", end="2020")
    reading = Reading(Profile(name="A", works=[work], positions=[Position(title="Intern"), backwards]))
    salvage(reading)
    assert field_data(reading.profile) == {
        "name": "A",
        "positions": ["X"],
        "works": [{"title": "T", "authors": ["A"], "date": "2020"}],
    }
    assert [(d.severity, d.source) for d in reading.diagnostics] == [("warning", None)] * 2 + [
        ("warning", at)
    ]


def test_doubts_and_unread_lines_become_comments():
    at = Source("page.txt", 7)
    works = [Work(title="Sure"), Work(title="Shaky", confidence=0.5, source=at)]
    text = dump_reading(Reading(Profile(name="A", works=works), unread=[Unread("odd\nname: B\x85", at)]))
    assert "  - Sure\n  # CHECK this: confidence 0.50, from page.txt:7\n  - Shaky\n" in text
    assert "# page.txt:7: not understood: odd name: B" in text
    assert load(text).name == "A"


TRAPS = [
    "null",
    "~",
    "NO",
    "2020.10",
    "<<",
    "a: b",
    "- x",
    "#x",
    "a, b",
    "*a",
    "x\n\ny",
    "a\xa0b",
    "e\u0301",
    "2021",
]
TRAPS += ["present", "https://example.org/a b", "10.5555/x", "0000-0002-1825-0097", "2501.99999", "Ph.D."]
TEXT = st.sampled_from(TRAPS) | st.text(max_size=8)


@st.composite
def facts(draw, fact_type, depth=0):
    fields = fields_of(fact_type)
    names = {next(iter(fields)), *draw(st.lists(st.sampled_from(list(fields)), max_size=5))}
    values = {}
    for field in (fields[name] for name in sorted(names)):
        if field.fact_type and depth > 2:
            continue
        one = {"flag": st.booleans(), "choice": st.sampled_from(field.choices or [""])}.get(field.kind, TEXT)
        one = facts(field.fact_type, depth + 1) if field.fact_type else one
        values[field.name] = draw(st.lists(one, min_size=1, max_size=2) if field.many else one)
    return fact_type(**values)


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(facts(Profile))
def test_whatever_a_reader_finds_survives_dumping_and_loading(profile):
    profile.name = "Mira Okafor"
    reading = Reading(profile)
    salvage(reading)
    text = decode(dump_reading(reading).encode(), "p.yaml")
    loaded = load(text)
    for one in (profile, loaded):
        one.skills.sort(key=lambda skill: skill.group or "")
    assert field_data(loaded) == field_data(profile)
    jsonschema.Draft7Validator(json.loads(schema_text())).validate(load_flags(text))


def load_flags(text):
    """As an editor reads it: YAML 1.2 has booleans, and no dates."""
    return json.loads(json.dumps(yaml.safe_load(text), default=str))


def test_the_published_schema_is_current(repository):
    assert (repository / "docs/profile.schema.json").read_text(encoding="utf-8") == schema_text()
    jsonschema.Draft7Validator.check_schema(json.loads(schema_text()))


def test_the_schema_accepts_the_examples_and_refuses_mistakes(repository):
    validator = jsonschema.Draft7Validator(json.loads(schema_text()))
    examples = sorted(repository.glob("examples/*.yaml"))
    assert len(examples) == 3
    for path in examples:
        validator.validate(load_flags(path.read_text(encoding="utf-8")))
    for mistake in (
        {"nmae": "A"},
        {"positions": [{"title": "T"}]},
        {"works": [{"title": "T", "date": "May"}]},
    ):
        assert not validator.is_valid({"name": "A", **mistake})


def test_the_manual_names_every_field(repository):
    manual = (repository / "docs/profile.md").read_text(encoding="utf-8")
    types, missing = [Profile], []
    for fact_type in types:
        for field in fields_of(fact_type).values():
            missing += [field.name] * (f"`{field.name}`" not in manual)
            types += [field.fact_type] * (field.fact_type is not None and field.fact_type not in types)
    assert not missing


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(facts(Profile))
def test_a_cleaned_profile_violates_no_shape(profile):
    """Else a page would export, and the profile extracted from it would not."""
    profile.name = "Mira Okafor"
    for work in profile.works:  # the few names drawn from would make one both a company and a person
        for signer in [*work.authors, *work.editors]:
            signer.name += " Consortium" * signer.corporate
    salvage(Reading(profile))
    graph = build_graph([profile], resolve([profile]), MappingOptions(include_contact=True))
    assert [finding for finding in validate_graph(graph).findings if finding.severity == "error"] == []


@pytest.mark.parametrize(("name", "is_kept"), [("bc3df7", True), ("xxxx", False), ("undefined", False)])
def test_a_short_doi_is_an_address(name, is_kept):
    work = Work(title="Tidal Caches", url=f"https://doi.org/{name}")
    salvage(Reading(Profile(name="Mira Okafor", works=[work])))
    assert bool(work.url) == is_kept
