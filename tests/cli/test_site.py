"""`canfield site`, with a stand-in for the engine."""

import errno
import json
import re
import sys
from pathlib import Path
from urllib.parse import urljoin

import httpx2
import pytest

from canfield.site import PAGES, device
from tests.cli.running import canfield, canfield_process
from tests.site.stand_in import ENGINE
from tests.site.static_host import static_host


@pytest.fixture
def engine(monkeypatch):
    """Change it, and the next run is of another release."""
    files = dict(ENGINE)
    monkeypatch.setattr(device, "engine_files", lambda: files)
    return files


@pytest.fixture
def folder(tmp_path, engine):
    return tmp_path / "my games" / "canfield"


def write(folder, *options):
    result = canfield("site", folder, *options)
    assert result.returncode == 0, result.stderr
    return contents(folder)


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def engine_path(site, name="worker.js"):
    return json.loads(site["release.json"])["engine"][name]["path"]


def refusal(result, status):
    [line] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (status, "")
    return line


def test_a_plain_server_has_all_that_the_pages_name_under_a_sub_path(folder):
    site = write(folder)
    named = {
        address
        for page in PAGES
        for address in re.findall(r'(?:href|src)="([^"#]+)', site[page].decode())
    }
    manifest = json.loads(site["app.webmanifest"])
    named |= {manifest["start_url"], *(icon["src"] for icon in manifest["icons"])}
    assert {"rules.html", "app.webmanifest", engine_path(site, "LICENCES.txt")} < named
    with static_host(folder) as home, httpx2.Client(trust_env=False) as client:
        for address in (urljoin(home, address) for address in named):
            assert address.startswith(home)
            assert client.get(address).status_code == 200


def test_a_static_page_knows_that_it_has_no_server_and_carries_its_own_policy(folder):
    site = write(folder)
    for page in (site[page].decode() for page in PAGES):
        assert "data-server" not in page
        assert page.index("default-src") < page.index("<script")
        assert "frame-ancestors" not in page  # A browser would only complain of it there.


def test_no_file_that_a_player_needs_is_hidden_by_jekyll_or_has_a_rare_type(folder):
    site = write(folder)
    hidden = {path for path in site if re.search(r"(^|/)[._]", path)}
    assert hidden == {".nojekyll", ".canfield-site.json"}
    assert not [path for path in site if path.endswith(".mjs")]
    assert not [path for path in hidden if path.encode() in site["service-worker.js"]]


def test_the_same_release_writes_the_same_bytes(folder):
    assert write(folder) == write(folder)


@pytest.mark.parametrize("litter", [[], [".DS_Store"], [".canfield-draft/0"]])
def test_an_empty_folder_will_do(folder, litter):
    folder.mkdir(parents=True)
    for name in litter:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    assert "index.html" in write(folder)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("index.html", "mine", "did not write"),
        (".profile", "mine", "did not write"),
        (".canfield-site.json", "<<<<<<< HEAD", "damaged"),
        (".canfield-site.json", '{"version": 2}', "later release"),
        (".canfield-site.json", '{"files": ["../notes.txt"]}', "damaged"),
    ],
)
def test_a_folder_of_other_files_is_refused_before_any_build(
    tmp_path, monkeypatch, name, text, words
):
    monkeypatch.setattr(device, "engine_files", None)
    (tmp_path / name).write_text(text)
    assert words in refusal(canfield("site", tmp_path), 2)
    assert contents(tmp_path) == {name: text.encode()}


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "site").touch()
    assert "is a file" in refusal(canfield("site", tmp_path / "site"), 2)


def test_an_update_keeps_the_hosts_own_files_and_those_of_one_release_before(folder, engine):
    first = engine_path(write(folder))
    own = {"CNAME": b"example.org", ".git/HEAD": b"ref", "assets/logo.png": b"", f"{first}.a": b""}
    for path, content in own.items():
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_bytes(content)

    engine["worker.js"] = b"2"
    second = engine_path(write(folder))
    assert write(folder)[first] == ENGINE["worker.js"]

    engine["worker.js"] = b"3"
    site = write(folder)
    assert {path for path in site if path.endswith("/worker.js")} == {second, engine_path(site)}
    assert own.items() < site.items()


def test_the_file_of_headers_comes_and_goes_with_its_option_and_never_replaces_the_hosts(folder):
    framed = write(folder, "--framed-by", "https://example.org")
    assert b"frame-ancestors https://example.org\n" in framed["_headers"]
    assert "_headers" not in write(folder)
    (folder / "_headers").write_text("mine")
    before = write(folder)
    assert "_headers" in refusal(canfield("site", folder, "--framed-by", "self"), 2)
    assert contents(folder) == before


def test_a_full_disk_names_the_file_and_leaves_the_old_site_as_it_was(folder, engine, monkeypatch):
    before = write(folder)
    engine["worker.js"] = b"too much"
    write_bytes = Path.write_bytes

    def until_full(path, content):
        if content == b"too much":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", until_full)
    line = refusal(canfield("site", folder), 4)
    assert re.search(r"canfield/engine/\w+/worker.js': No space left", line)
    assert contents(folder) == before


def test_at_every_step_of_an_update_the_list_has_its_files(folder, engine, monkeypatch):
    write(folder)
    engine["worker.js"] = b"2"
    replace, steps = Path.replace, []

    def checked(path, target):
        replace(path, target)
        steps.append(target.name)
        assert (
            folder / engine_path({"release.json": (folder / "release.json").read_bytes()})
        ).exists()

    monkeypatch.setattr(Path, "replace", checked)
    write(folder)
    assert steps[-2:] == ["service-worker.js", ".canfield-site.json"]


def test_a_first_run_that_is_cut_short_can_be_run_again(folder, monkeypatch):
    replace = Path.replace

    def until_the_game(path, target):
        if target.name == "index.html":
            raise OSError(errno.EIO, "Input/output error")
        replace(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", until_the_game)
        assert "index.html" in refusal(canfield("site", folder), 4)
    assert write(folder) == write(folder.with_name("afresh"))


def test_without_node_one_line_says_so_and_nothing_is_written(tmp_path):
    bare = dict.fromkeys(["PATH", "HOME", "XDG_CACHE_HOME"], str(tmp_path))
    assert "Node.js" in refusal(canfield_process("site", tmp_path / "site", **bare), 4)
    assert not (tmp_path / "site").exists()


def test_without_the_extra_one_line_says_so_and_names_node_too_if_need_be(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert re.search("extra `site`.*Node.js", refusal(canfield("site", tmp_path), 4))


@pytest.mark.parametrize("command", [["site", "nowhere"], ["serve", "--no-browser"]])
@pytest.mark.parametrize(
    ("option", "text"),
    [
        ("--name", "a" * 61),
        ("--name", "caf\udce9"),
        ("--address", "example.org/canfield"),
        ("--address", "https://example.org/?deal=1"),
        ("--framed-by", "example.org"),
        ("--framed-by", "https://example.org/games"),
        ("--framed-by", "https://example.org;script-src"),
    ],
)
def test_a_wrong_option_is_refused_by_name(command, option, text):
    result = canfield(*command, option, text)
    assert result.returncode == 2
    assert option in result.stderr


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_the_preview_is_at_the_address_however_that_is_typed(folder, ending):
    site = write(folder, "--address", f"https://example.org/patience{ending}")
    for page in PAGES:
        assert b'"og:image" content="https://example.org/patience/preview.jpg"' in site[page]
    assert site["preview.jpg"].startswith(b"\xff\xd8")


def test_the_sites_that_may_frame_it_can_come_from_the_environment(folder, monkeypatch):
    monkeypatch.setenv(
        "CANFIELD_FRAMED_BY", "https://Example.org/, self https://*.example.net:8443"
    )
    allowed = b"frame-ancestors https://example.org 'self' https://*.example.net:8443\n"
    assert allowed in write(folder)["_headers"]
