import pytest

from tests.helpers import FakeTime
from tests.store.stores import path  # noqa: F401


@pytest.fixture
def now():
    return FakeTime()
