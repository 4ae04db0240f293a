"""The content security policies, which tell a browser to trust only the site's own files."""

import base64
import hashlib

from canfield.site.assets import first_script

OWN_FILES = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"

# A worker obeys the policy that comes with its own script, so the page needs none of this.
# The engine is WebAssembly, and a search reads a blob to learn whether it is still wanted.
ENGINE_POLICY = f"{OWN_FILES}; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:"


def page_policy() -> str:
    """All that a meta tag can say, as well as a header."""
    scripts = f"script-src 'self' '{integrity(first_script().encode())}'"
    # The browser refuses to parse a string as HTML, so text from a link or a file stays text.
    # The two names give the addresses of the engine's worker and of the service worker.
    trusted = "require-trusted-types-for 'script'; trusted-types engine offline"
    return f"{OWN_FILES}; {scripts}; {trusted}"


def frame_policy(framed_by: tuple[str, ...] = ()) -> str:
    """Only a header can say this."""
    return "frame-ancestors " + (" ".join(framed_by) or "'none'")


def integrity(content: bytes) -> str:
    """In the form that a browser checks."""
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
