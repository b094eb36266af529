import pytest

from scholarkg.read.sites import read_site


@pytest.fixture
def read(make):
    return lambda files, name=None, lab=None: read_site(make(files), name, lab=lab)


@pytest.fixture
def roster(read):
    """Names and roles, of the members and of the alumni."""

    def of(files):
        lab = read(files).profile
        assert lab.lab
        return tuple([(one.name, one.role) for one in stays] for stays in (lab.members, lab.alumni))

    return of
