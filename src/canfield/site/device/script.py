"""The page's script, a third smaller than `linking` makes it, where Node.js is at hand."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from canfield.site.assets import CLIENT
from canfield.site.device.cache import Files, cached, read_files, write_files
from canfield.site.device.tools import node_program, npm_package, run

_ESBUILD = "esbuild-wasm@0.28.2"
_INTEGRITY = (
    "sha512-GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq"
    "/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA=="
)
_FLAGS = ["--bundle", "--minify", "--format=esm", "--charset=utf8", "--target=es2022"]


def minified_script() -> bytes:
    inputs = {
        **read_files(CLIENT, "js/**/*.js"),
        "entry.js": b'import { main } from "./js/main.js"; main();',
        "recipe": Path(__file__).read_bytes(),
    }
    return (cached("script", inputs, partial(_bundle, inputs)) / "game.js").read_bytes()


def _bundle(inputs: Files, into: Path) -> None:
    esbuild = [node_program("node"), str(npm_package(_ESBUILD, _INTEGRITY) / "bin" / "esbuild")]
    with TemporaryDirectory() as scratch:
        write_files(Path(scratch), inputs)
        command = [*esbuild, "entry.js", *_FLAGS, f"--outfile={into / 'game.js'}"]
        run("minify the page's script", command, Path(scratch))
