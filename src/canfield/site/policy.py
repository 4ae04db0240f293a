"""The content security policies, which tell a browser to trust only the site's own files."""

from canfield.site.options import SiteOptions

OWN_FILES = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"

# A worker obeys the policy that comes with its own script, so the page needs none of this.
# The engine is WebAssembly, and a search reads a blob to learn whether it is still wanted.
ENGINE_POLICY = f"{OWN_FILES}; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:"


def page_policy(options: SiteOptions) -> str:
    """All that a meta tag can say, as well as a header."""
    # The browser refuses to parse a string as HTML, so text from a link or a file stays text.
    policy = f"{OWN_FILES}; require-trusted-types-for 'script'"
    # These two give the addresses of the engine's worker and of the service worker.
    return f"{policy}; trusted-types engine offline"


def frame_policy(framed_by: tuple[str, ...] = ()) -> str:
    """Only a header can say this."""
    return "frame-ancestors " + (" ".join(framed_by) or "'none'")
