"""The client's folders import in one direction, and importing a module does nothing."""

import json
import re
import subprocess
from graphlib import TopologicalSorter

from canfield.site.assets import CLIENT, client_modules
from canfield.site.linking import imports_of
from tests.client.node import start_node

LAYERS = ["model", "engine storage", "app", "ui", "table", "features", "main.js"]
LEVELS = {folder: level for level, folders in enumerate(LAYERS) for folder in folders.split()}
MODULES = client_modules()
IMPORTS = imports_of(MODULES)


def folder(path):
    return path.split("/")[1]


def test_each_folder_imports_only_from_itself_and_from_those_below_it():
    upward = [
        (path, other)
        for path, others in IMPORTS.items()
        for other in others
        if folder(other) != folder(path) and LEVELS[folder(other)] >= LEVELS[folder(path)]
    ]
    assert upward == []
    assert set(map(folder, IMPORTS)) == LEVELS.keys()


def test_there_is_no_cycle_and_no_module_that_nothing_imports():
    assert list(TopologicalSorter(IMPORTS).static_order())[-1] == "js/main.js"
    assert IMPORTS.keys() - set().union(*IMPORTS.values()) == {"js/main.js"}


def test_no_feature_imports_another():
    features = {path for path in IMPORTS if folder(path) == "features"}
    assert not [path for path in features if features.intersection(IMPORTS[path])]


def test_no_module_has_a_variable_of_its_own():
    for path in MODULES:
        assert not re.search(r"^(export )?(let|var) ", (CLIENT / path).read_text("utf-8"), re.M), (
            path
        )


def test_the_model_reads_neither_the_page_nor_the_clock_nor_the_dice():
    world = r"\b(document|window|localStorage|fetch|crypto|setTimeout|Date\.now|Math\.random)"
    for path, code in MODULES.items():
        assert folder(path) != "model" or not re.search(world, re.sub('"[^"]*"', "", code)), path


def test_every_module_can_be_imported_where_there_is_no_page_and_starts_nothing():
    main = json.dumps((CLIENT / "js/main.js").as_uri())
    code = f"""
        for (const name of ["setTimeout", "setInterval", "fetch"]) globalThis[name] = undefined;
        console.log(typeof (await import({main})).main);
    """
    with start_node("--input-type=module", "-e", code, stdout=subprocess.PIPE) as node:
        assert node.stdout.read() == "function\n"
