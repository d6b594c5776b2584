"""Write files safely, though the program may be stopped or started twice. run.py uses this too."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Write so that an interruption leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.part")
    try:
        partial.touch(mode | 0o200)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextlib.contextmanager
def taking_turns(lock: Path) -> Iterator[None]:
    """Wait until no other process holds `lock`. One that dies lets go of it."""
    with contextlib.ExitStack() as stack:
        # A read-only folder, or a network drive that has no locks, must still open.
        with contextlib.suppress(OSError):
            descriptor = stack.enter_context(lock.open("ab")).fileno()
            if not _take(descriptor):
                print(f"Waiting for another command to finish with {lock.parent}", flush=True)
                while not _take(descriptor):
                    time.sleep(0.1)
        yield


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
