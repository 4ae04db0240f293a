"""Static sites with a stand-in for the engine, whose one hint names its edition."""

import hashlib
import json
from functools import cache
from pathlib import Path

from canfield.engine import ask
from canfield.site import build_site
from canfield.site.assets import SCRIPT, client_assets
from canfield.site.options import SiteOptions

_WORKER = """onmessage = ({ data: { name, files } }) =>
    postMessage({ reply: files ? null : { answer: ANSWERS[name] } })"""


@cache
def release(edition=1, *, has_engine=True, static=True):
    """Its page has `window.edition`. One of the engine's two files is the same in each edition."""
    answers = {name: ask(name, {"deal": "2"}) for name in ("hint", "verdict")}
    untranslated = {"code": "edition", "values": {}}
    answers["hint"] |= {"move": "draw", "reason": f"edition {edition}", "phrase": untranslated}
    engine = {
        "worker.js": f"const ANSWERS = {json.dumps(answers)}; {_WORKER}".encode(),
        "python.wasm": bytes(1000),
        SCRIPT: b"window.edition = %d;" % edition + client_assets()[SCRIPT],
    }
    return build_site(SiteOptions(engine=engine if has_engine else {}, static=static)).files


def release_2_0_0():
    """That release's own service worker, round a page that does what its page did for it."""
    listed = {
        "id": "0123456789abcdef",
        "assets": {},
        "languages": {"en-GB": {"pages": ["index.html"], "assets": {}}},
        "engineFolder": "engine/0123456789ab/",
        "engine": {"python.zip": hashlib.sha256(b"old").hexdigest()[:16]},
    }
    folder = Path(__file__).with_name("release-2.0.0")
    return {path.name: path.read_bytes() for path in folder.iterdir()} | {
        "release.json": json.dumps(listed).encode(),
        "engine/0123456789ab/python.zip": b"old",
    }
