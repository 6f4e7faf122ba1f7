"""Writing a file so that a crash leaves the old one or the new one, never a part."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `target` if the block succeeds."""
    target = target.resolve()  # Write through a symbolic link, not over it.
    if not target.parent.is_dir():
        raise FileNotFoundError(2, "No such folder", str(target.parent))
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".studybv-") as folder:
        scratch = Path(folder, target.name)
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
