"""Writing a static site into a folder, which may hold an earlier one and the host's own files."""

import json
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from canfield.site import is_permanent
from canfield.site.assets import SERVICE_WORKER

_RECORD = ".canfield-site.json"
_DRAFT = ".canfield-draft"
_LITTER = {_DRAFT, ".DS_Store"}  # left by a run that was killed, and by a Mac


class FolderError(Exception):
    """Writing there could destroy something that is not ours."""


@dataclass(frozen=True)
class _Written:
    """The paths that are ours to replace or remove."""

    version: int = 1
    files: list[str] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)  # of the release before

    def encode(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """At every moment the folder holds a site that works, so it may be served meanwhile."""
    old = written_in(folder)
    ours = {*old.files, *old.earlier}
    for path in sorted(files.keys() - ours):
        if (folder / path).exists():
            raise FolderError(f"{str(folder / path)!r} is not canfield's file: move it away")
    # An open tab, or a page that a cache still holds, asks for the files of the release before.
    earlier = _outdated(old.files, files) or _outdated(old.earlier, files)
    # No page is in place before its files, and browsers hear of the release only when all is.
    order = sorted(files, key=lambda path: (path == SERVICE_WORKER, not is_permanent(path)))
    meanwhile = _Written(files=old.files, earlier=sorted({*old.earlier, *files}))
    _put(folder, {_RECORD: meanwhile.encode()} | {path: files[path] for path in order})
    for path in ours - {*files, *earlier}:
        _remove(folder, Path(path))
    _put(folder, {_RECORD: _Written(files=sorted(files), earlier=earlier).encode()})


def written_in(folder: Path) -> _Written:
    """What is ours in `folder`. It refuses one that must not be written to."""
    if (folder / _RECORD).exists():
        with suppress(ValueError, TypeError):
            written = _Written(**json.loads((folder / _RECORD).read_bytes()))
            paths = map(Path, written.files + written.earlier)
            if written.version == 1 and not any(p.anchor or ".." in p.parts for p in paths):
                return written
        raise FolderError(
            f"{str(folder / _RECORD)!r} is damaged, or from a later release: name a new folder"
        )
    if folder.exists() and not folder.is_dir():
        raise FolderError(f"{str(folder)!r} is a file: name a new or empty folder")
    if folder.exists() and {path.name for path in folder.iterdir()} - _LITTER:
        raise FolderError(
            f"{str(folder)!r} holds files that canfield did not write: name a new or empty folder"
        )
    return _Written()


def _outdated(paths: list[str], files: Mapping[str, bytes]) -> list[str]:
    return [path for path in paths if is_permanent(path) and path not in files]


def _put(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write all aside, where a full disk harms nothing. Then rename each into place, in order."""
    draft = folder / _DRAFT
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for number, (path, content) in enumerate(files.items()):
            with _naming(folder / path):
                draft.mkdir(exist_ok=True)
                (draft / str(number)).write_bytes(content)
        for number, path in enumerate(files):
            with _naming(folder / path):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (draft / str(number)).replace(folder / path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error


def _remove(folder: Path, path: Path) -> None:
    (folder / path).unlink(missing_ok=True)
    with suppress(OSError):  # A folder goes only if that has left it empty.
        for parent in path.parents[:-1]:
            (folder / parent).rmdir()
