"""`python -m canfield` is the `canfield` command."""

from canfield.cli import main

if __name__ == "__main__":
    main()
