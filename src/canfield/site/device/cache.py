"""What has been built, kept in the user's cache folder under a hash of its inputs."""

import shutil
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from canfield.site.assets import hash_of

Files = Mapping[str, bytes]

_KEPT_SECONDS = 30 * 24 * 3600  # since its last use


def cached(name: str, inputs: Files, build: Callable[[Path], None]) -> Path:
    """The folder that `build` fills, now or when it last had these `inputs`."""
    # These come with the extra `site`, and the server runs without it.
    from filelock import FileLock
    from platformdirs import user_cache_path

    cache = user_cache_path("canfield", appauthor=False, ensure_exists=True)
    folder = cache / f"{name}-{hash_of(inputs)[:20]}"
    # Only a whole folder has its proper name, so one left half built or half removed is never read.
    unfinished = cache / f"{name}.unfinished"
    with FileLock(cache / f"{name}.lock"):
        shutil.rmtree(unfinished, ignore_errors=True)
        if not folder.exists():
            unfinished.mkdir()
            build(unfinished)
            unfinished.rename(folder)
        folder.touch()
        for old in cache.glob(f"{name}-*"):
            if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
                shutil.rmtree(old.rename(unfinished))
    return folder


def read_files(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
