"""The examples in the docs run, their links lead somewhere, and the scripts that they name load."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "name", ["README.md", "docs/library.md", "docs/research.md", "docs/solver.md"]
)
def test_the_examples_give_what_they_show(name):
    code = "\n".join(re.findall("```python\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(code, {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert failed == 0 < attempted


@pytest.mark.parametrize("folder", ["benchmarks", "tools"])
def test_every_script_finds_what_it_imports(folder):
    assert [import_module(f"{folder}.{script.stem}") for script in (ROOT / folder).glob("*.py")]


def test_every_link_between_pages_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert set(PAGES[1:]) <= set(links)
