"""The model's own tests, which run under Node.js."""

import subprocess

import pytest

from tests.client.node import HERE, start_node

# That one needs the packages that `make client` installs, and is run there.
FILES = sorted(set(HERE.glob("*.test.js")) - {HERE / "browsers.test.js"})


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_under_node(file):
    with start_node("--test-reporter=tap", file, stdout=subprocess.PIPE) as node:
        report = node.stdout.read()
    assert node.returncode == 0, report
    assert "\nok 1 " in report
