import pytest

from tests.helpers import FakeTime


@pytest.fixture
def now():
    return FakeTime()
