import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scholarkg.base.diagnostics import InvalidDataError
from scholarkg.base.limits import MAX_DATA_VALUES
from scholarkg.base.structured import load_json, load_yaml


def test_yaml_traps_lose_nothing():
    data = load_yaml("a: 2020.10\nb: NO\nc: 007\nd: 1:30\ne: 'null'\nf:\ng: !!python/name:os.system x", "f")
    assert data == {"a": "2020.10", "b": "NO", "c": "007", "d": "1:30", "e": "null", "f": None, "g": "x"}


@pytest.mark.parametrize(
    ("load", "text"),
    [(load_yaml, "\na: 1\nb:\n  - x\n\n  - y"), (load_json, '{\n"a": 1,\n"b": [\n"x",\n\n"y"]}')],
)
def test_lines_are_kept(load, text):
    data = load(text, "f")
    assert data == {"a": "1", "b": ["x", "y"]}
    assert (data.lines, data["b"].lines) == ({"a": 2, "b": 3}, [4, 6])


@pytest.mark.parametrize(("load", "text"), [(load_yaml, "a: 1\na: 2"), (load_json, '{"a": 1,\n"a": 2}')])
def test_a_duplicate_key_is_an_error_unless_collected(load, text):
    with pytest.raises(InvalidDataError, match=r"f:2: .*twice.*line 1"):
        load(text, "f")
    duplicates = []
    assert load(text, "f", duplicates=duplicates) == {"a": "2"}
    assert len(duplicates) == 1


def test_aliases_and_merge_keys_work():
    data = load_yaml("a: &x {k: v, j: w}\nb: *x\nc: {<<: *x, j: z}", "f")
    assert data["b"] == {"k": "v", "j": "w"}
    assert data["c"] == {"k": "v", "j": "z"}


LAUGHS = "a0: &a0 ha\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
LADDER = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 500))


@pytest.mark.parametrize(
    ("load", "text", "complaint"),
    [
        (load_yaml, LAUGHS, "aliases expand"),
        (load_yaml, LADDER, "nested"),
        (load_yaml, "a: &a [*a]", "names no earlier value"),
        (load_yaml, "[" * 100_000, "nest"),
        (load_yaml, "a: 1\n---\nb: 2", "more than one"),
        (load_yaml, "a: b: c", "f:1: .*not valid YAML"),
        (load_yaml, "{[a]: b}", "key must be text"),
        (load_json, "[" * 100_000, "nested"),
        (load_json, "[" * 200 + "]" * 200, "nested"),
        (load_json, "[" + "0," * MAX_DATA_VALUES + "0, 0]", "more than [0-9,]+ values"),
        (load_json, '{"a":\n', "f:2: .*not valid JSON"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_refusals(load, text, complaint):
    with pytest.raises(InvalidDataError, match=complaint):
        load(text, "f")


VALUES = st.recursive(
    st.none() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text('ab"\\{:é'), inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(VALUES, st.booleans())
def test_json_agrees_with_the_standard_parser(value, escaped):
    assert load_json(json.dumps(value, ensure_ascii=escaped, indent=1), "f") == value
