"""A real server on a free loopback port."""

import pytest

from tests.api.servers import run_server


@pytest.fixture(scope="session")
def server():
    with run_server() as client:
        yield client
