"""The `canfield` command."""

import sys


def main() -> None:
    """Run the command line in `sys.argv`, and exit with its status."""
    try:
        # Imported here, so that Ctrl-C is quiet this early too.
        from canfield.cli.app import run

        run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
