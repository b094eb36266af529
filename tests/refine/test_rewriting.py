import pytest

from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.refine.corrections.rewriting import rewritten
from scholarkg.refine.corrections.stored import read_corrections

NEW = {"add": "interests", "fact": {"name": "- tides: #1\n"}}
BY_HAND = """\
# Mine 😀
corrections:
# the first
-   change: profile
    # why
    set:
      bio: |
        One - two.

        Three.

# the second
- {add: hobbies,
   fact: go}
-
  remove: works
  where: Not Mine  # a namesake's
# the end
version: 1
"""


def actions(text):
    return [correction.action for correction in read_corrections(text, "fix.yaml")]


@pytest.mark.parametrize(
    "start",
    [
        "",
        "# mine",
        "version: 1",
        "corrections: []\n",
        "corrections:\nversion: 1\n",
        "---\ncorrections: ~ # x\n",
    ],
)
def test_a_first_entry(start):
    text = rewritten(start, "fix.yaml", [NEW])
    assert actions(text) == ["add"]
    assert actions(rewritten(text, "fix.yaml", [], 0)) == []


def test_an_entry_goes_last_and_can_be_taken_back():
    text = rewritten(BY_HAND, "fix.yaml", [NEW])
    assert actions(text) == ["change", "add", "remove", "add"]
    assert rewritten(text, "fix.yaml", [], 3) == BY_HAND


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize("entries", [[], [NEW]])
def test_comments_and_the_other_entries_stay(number, entries):
    text = rewritten(BY_HAND, "fix.yaml", entries, number)
    expected = actions(BY_HAND)
    expected[number : number + 1] = ["add"] * len(entries)
    assert actions(text) == expected
    assert all(comment in text for comment in ("# Mine", "# the first", "# why", "# the second", "# the end"))


@pytest.mark.parametrize(
    "text",
    ["corrections: [{add: hobbies, fact: go}]", "{version: 1}", "corrections:\n  add: hobbies\n  fact: go\n"],
)
def test_another_layout_is_refused(text):
    with pytest.raises(ScholarKGError, match="laid out"):
        rewritten(text, "fix.yaml", [NEW])
