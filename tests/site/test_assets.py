"""What is sent to the browser, as against what is written."""

import subprocess
from pathlib import Path

import pytest

from canfield.site import PAGES, assets, build_site
from canfield.site.languages import languages
from canfield.site.linking import linked
from tests.client.node import start_node

TSC = Path(__file__).parent.parent.parent / "node_modules/.bin/tsc"


@pytest.fixture
def client_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "CLIENT", tmp_path)
    (tmp_path / "js").mkdir()
    (tmp_path / assets.SERVICE_WORKER).write_text("")
    (tmp_path / "js/main.js").write_text("export function main() {}")
    return tmp_path


def test_comments_go_and_code_keeps_its_text_and_its_line(client_folder):
    code = """const a = "http://b/*c*/", d = /[/*]e\\/\\//, f = g / 2 / h;
const i = `
// j ${k ? `  /* l */ ${m} n` : ""}`;"""
    (client_folder / "look.js").write_text(f"// Why.\n/**\n * @type {{A}}\n */\n{code} /* o */")
    (client_folder / "css").mkdir()
    (client_folder / "css/a.css").write_text('/* Why.\n */a::after { content: "/* b */"; }')
    sent = assets.client_assets()
    assert sent["look.js"].decode() == f" \n\n\n\n{code}  "
    assert sent["css/a.css"] == b'\na::after { content: "/* b */"; }'


@pytest.mark.skipif(not TSC.exists(), reason="needs `npm ci`")
def test_a_compiler_reads_every_script_as_sent_just_as_it_reads_it_as_written(tmp_path):
    scripts = {name: code.encode() for name, code in assets.client_modules().items()}
    paths = []
    for name, sent in scripts.items():
        for kind, code in ("sent", sent), ("written", (assets.CLIENT / name).read_bytes()):
            paths.append(tmp_path / kind / name)
            paths[-1].parent.mkdir(parents=True, exist_ok=True)
            paths[-1].write_bytes(code)
    options = ["--allowJs", "--noCheck", "--removeComments", "--target", "esnext"]
    subprocess.run([TSC, *options, "--outDir", "out", *paths], cwd=tmp_path, check=True)
    assert "js/main.js" in scripts
    for name in scripts:
        assert (tmp_path / "out/sent" / name).read_bytes() == (
            tmp_path / "out/written" / name
        ).read_bytes()


def test_the_site_has_no_file_that_is_only_for_developers():
    assert list(assets.CLIENT.rglob("*.d.ts"))
    assert not [path for path in build_site().files if path.endswith(".ts")]


def test_any_change_to_an_asset_moves_them_all_and_the_pages_follow(client_folder):
    (client_folder / "look.js").write_text("1")
    old = build_site()
    (client_folder / "look.js").write_text("2")
    new = build_site()
    fixed = {each.file(name) for each in languages() for name in [*PAGES, "app.webmanifest"]}
    fixed |= {"preview.jpg", "release.json", assets.SERVICE_WORKER}
    assert old.files.keys() & new.files.keys() == fixed
    for page in PAGES:
        assert new.version.encode() in new.files[page]
        assert old.version.encode() not in new.files[page]


def test_linked_modules_run_in_order_and_each_keeps_its_own_names():
    modules = {
        "js/main.js": 'import * as b from "./in/b.js";\nimport {\n  twice,\n} from "./a.js";\n'
        "const own = 1;\nexport function main() { console.log(twice(own), b.four, new b.C().n); }",
        "js/in/b.js": 'import { twice } from "../a.js";\nconst own = 2;\n'
        "export const four = twice(own);\nexport class C { n = 3; }",
        "js/a.js": "export const twice = (n) => 2 * n; // No line break follows.",
    }
    with start_node("-e", linked(modules, "js/main.js"), stdout=subprocess.PIPE) as node:
        assert node.stdout.read().split() == ["2", "4", "3"]


@pytest.mark.parametrize(
    "code",
    ["export let a;", "export default 1;", 'import "./a.js";', 'import { a as b } from "./a.js";'],
)
def test_a_form_that_cannot_be_linked_is_refused_by_name(code):
    with pytest.raises(ValueError, match=f"js/main.js: this form cannot be linked: {code}"):
        linked({"js/main.js": code}, "js/main.js")
