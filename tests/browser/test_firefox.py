"""The same view in Firefox, driven by Selenium."""

import contextlib
import os
import shutil

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.notebooks import ECHO, HANDLES, SET_UP
from tools.browser.lab import PATIENCE_MS, running_lab, write_notebook

FIREFOX, DRIVER = (
    shutil.which("firefox-esr") or shutil.which("firefox"),
    shutil.which("geckodriver"),
)


@pytest.mark.skipif(
    not (FIREFOX and DRIVER or os.environ.get("CI")), reason="it needs Firefox and geckodriver"
)
def test_the_controls_work_in_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("--headless")
    service = webdriver.FirefoxService(DRIVER)
    with running_lab(None) as lab, webdriver.Firefox(options, service) as page:

        def find(selector):
            return until(lambda _: page.find_elements("css selector", selector))

        def expect_caption(number, words):
            caption = find(".bayescog-caption")[number]
            with contextlib.suppress(TimeoutException):
                until(lambda _: words in caption.text)
            assert words in caption.text

        until = WebDriverWait(page, PATIENCE_MS / 1000).until
        write_notebook(lab.folder / "echo.ipynb", SET_UP, ECHO, HANDLES)
        page.set_window_size(1280, 2400)
        page.get(f"{lab.url}lab/tree/echo.ipynb?token={lab.token}")
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        until(lambda _: page.execute_script(f"return {kernel}?.status == 'idle'"))
        page.execute_script("return jupyterapp.commands.execute('bayescog:start').then(() => 0)")

        [ring] = find(".bayescog-ring")
        find("[type=range]")[0].send_keys(Keys.END, Keys.ARROW_LEFT)
        expect_caption(0, "hello 99 10 fair")
        find(".bayescog-control select")[0].send_keys(Keys.ARROW_DOWN)
        find("[type=number]")[0].click()
        webdriver.ActionChains(page).send_keys("3", Keys.ENTER).perform()
        expect_caption(0, "hello 3 10 trick")
        webdriver.ActionChains(page).drag_and_drop_by_offset(ring, -100, 0).perform()
        find(".bayescog-pick")[0].click()
        expect_caption(1, "(10.0, ")
        expect_caption(1, "['a', 'b']")
        assert find(".bayescog-plot")[0].size["height"] > 300
        assert not any(still.is_displayed() for still in find(".bayescog-still"))
