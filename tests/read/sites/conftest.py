import pytest

from scholarkg.read.sites import read_site


@pytest.fixture
def read(make):
    return lambda files, owner=None: read_site(make(files), owner)
