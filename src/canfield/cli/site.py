"""`canfield site`: the whole game, as files for any static host."""

import shlex
from pathlib import Path

import click

from canfield.cli import hosting
from canfield.cli.hosting import built_engine
from canfield.cli.options import command
from canfield.cli.output import Status, fail, mention, say


@command
@click.argument("folder", metavar="DIR", type=Path)
@hosting.name
@hosting.address
@hosting.framed_by
def site(folder: Path, name: str, address: str, framed_by: list[str]) -> None:
    """Write the whole game as static files, which play offline.

    DIR is a new or empty folder, or one that this command has written. It needs the extra `site`,
    and Node.js.
    """
    # Imported here, so that the other commands start without them.
    from canfield.site import build_site
    from canfield.site.device import CannotBuildError
    from canfield.site.folder import FolderError, write_folder, written_in
    from canfield.site.options import SiteOptions

    try:
        written_in(folder)  # To refuse it now, and not after a long build.
        options = SiteOptions(
            name=name,
            address=address,
            framed_by=tuple(framed_by),
            engine=built_engine(),
            static=True,
        )
        write_folder(folder, build_site(options).files)
    except FolderError as error:
        fail(str(error))
    except CannotBuildError as error:
        fail(str(error), Status.FAILURE)
    quoted = shlex.quote(str(folder))
    say(f"The site is in {quoted}. To try it: python3 -m http.server --directory {quoted}")
    if framed_by:
        mention("only a host that reads the file _headers keeps other sites from framing the game")
