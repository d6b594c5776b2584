import functools

import pytest

from tests.lessons.running import Lesson
from tools.build.lesson_source import lesson_paths


@pytest.fixture(scope="session")
def run_lesson():
    """run_lesson("03") runs that lesson once for all the tests that ask for it."""
    run_once = functools.cache(Lesson)
    return lambda prefix: run_once(*lesson_paths(prefix))
