"""The headers that tell a browser to trust nothing but this site's own files."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from canfield.site.options import SiteOptions
from canfield.site.policy import ENGINE_POLICY, OWN_FILES, frame_policy, page_policy

_ON_EVERY_REPLY = [
    (b"content-security-policy", f"{OWN_FILES}; {frame_policy()}".encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]

ON_THE_ENGINE = {"Content-Security-Policy": f"{ENGINE_POLICY}; {frame_policy()}"}


def page_headers(options: SiteOptions) -> dict[str, str]:
    """These would mean nothing on the many scripts of a first visit."""
    headers = {
        "Content-Security-Policy": f"{page_policy()}; {frame_policy(options.framed_by)}",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Permissions-Policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
    }
    if not options.framed_by:  # Neither of these can name a site.
        headers |= {"Cross-Origin-Resource-Policy": "same-origin", "X-Frame-Options": "DENY"}
    return headers


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message.get("headers", [])
                given = {name for name, _ in headers}
                message["headers"] = [*headers, *(h for h in _ON_EVERY_REPLY if h[0] not in given)]
            await send(message)

        await self.app(scope, receive, send_with_headers)
