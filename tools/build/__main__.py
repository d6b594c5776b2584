"""Build the notebooks and answer keys from lessons/: python -m tools.build [03 04 ...]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from tools.build.lesson_source import lesson_paths
from tools.build.notebooks import build

if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for report in pool.map(build, lesson_paths(*sys.argv[1:])):
            print(report)
