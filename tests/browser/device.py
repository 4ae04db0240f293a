"""The page's door to the engine, in an empty page that has the site's security policy."""

from canfield.site.assets import CLIENT
from canfield.site.device.cache import read_files
from canfield.site.offline import offline_files
from canfield.site.policy import page_policy

SCRIPT = b"""
import { createEngine } from "./js/engine/engine.js";
window.statuses = [];
window.engine = createEngine((status) => statuses.push(status));
window.ask = (name, question, signal = new AbortController().signal) =>
    engine.ask(name, question, signal);

window.workers = [];
window.Worker = class extends Worker {
    heard = [];
    constructor(...given) {
        super(...given);
        workers.push(this);
        this.addEventListener("message", ({ data }) => this.heard.push(data));
    }
    /** Waits until a search has gone on for long enough to look whether it is still wanted. */
    async searching() {
        for (this.heard = []; this.heard.length === 0; ) await new Promise(setTimeout);
    }
};
"""


def bare_site(engine, *, server=False):
    policy = f'<meta http-equiv="Content-Security-Policy" content="{page_policy()}">'
    place = "data-engine data-server" if server else "data-engine"
    page = f'<html {place}>{policy}<script type="module" src="page.js"></script>'
    files = {"index.html": page.encode(), "page.js": SCRIPT, **read_files(CLIENT, "js/engine/*.js")}
    return files | offline_files(files, engine, "")


def ask(page, name, question):
    return page.evaluate("([name, question]) => ask(name, question)", [name, question])
