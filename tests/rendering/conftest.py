import pytest

from tests.rendering.browser import Tab, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="module")
def shared_tab(browser, tmp_path_factory):
    return Tab(browser, tmp_path_factory.mktemp("pages"))


@pytest.fixture
def tab(shared_tab):
    shared_tab.faults.clear()
    yield shared_tab
    shared_tab.forget()
    assert shared_tab.faults == []
