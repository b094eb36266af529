import pytest

from scholarkg.read.extract.contact import contact_of


@pytest.mark.parametrize(
    ("lines", "email"),
    [
        (["Student: joanna.kim@example.org", "Write to alee7@example.org"], "alee7@example.org"),
        (["Email: al42@example.org", "Student: joanna.kim@example.org"], "al42@example.org"),
        (["Student: joanna.kim@example.org"], None),
        ([*["Text"] * 9, "office@example.org"], None),
    ],
)
def test_only_the_owners_address_is_theirs(marking, lines, email):
    found = contact_of(marking.sheet("# Ann Lee", *lines), "Ann Lee")
    assert (found and found.email) == email
