import pytest

from tests.browser.offline.releases import release
from tests.browser.offline.visitor import Visitor
from tests.browser.static_host import hosting


@pytest.fixture
def host():
    with hosting(release()) as host:
        yield host


@pytest.fixture
def new_visitor(browser, host):
    """Makes first-time visitors to the host. A script's error in any tab fails the test."""
    contexts, errors = [], []

    def new_visitor(script=";", **options):
        """`script` runs before each page."""
        contexts.append(context := browser.new_context(reduced_motion="reduce", **options))
        context.on("weberror", lambda event: errors.append(str(event.error)))
        context.add_init_script(script)
        return Visitor(context.new_page(), host.address)

    yield new_visitor
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def visitor(new_visitor):
    return new_visitor()
