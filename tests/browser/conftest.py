import os

import pytest
from playwright.sync_api import expect

from tools.browser.lab import CHROMIUM, PATIENCE_MS, chromium, running_lab

expect.set_options(timeout=PATIENCE_MS / 4)


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None and not os.environ.get("CI"):
        pytest.skip("no Chromium was found on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def lab(browser):
    with running_lab(browser) as lab:
        yield lab
