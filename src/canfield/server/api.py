"""The routes under `api/`: a request's body goes to the engine, and its answer comes back."""

import asyncio
import json
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from canfield.engine import TOPICS, Task
from canfield.server.pool import Pool

MOST_BODY_BYTES = 200_000


def api_routes(pool: Pool) -> list[Route]:
    return [
        Route(f"/api/{name}", partial(_respond, pool, name), methods=["POST"]) for name in TOPICS
    ]


async def _respond(pool: Pool, name: str, request: Request) -> JSONResponse:
    task = Task(name, await _read_json(request))
    client = client_at(request.client.host if request.client else "")
    # The body has been read, so the next message can only say that the client has left.
    leaving = asyncio.ensure_future(request.receive())
    try:
        return JSONResponse(await pool.run(client, task.answer, leaving.done))
    finally:
        leaving.cancel()


async def _read_json(request: Request) -> object:
    # Another site can make a browser send any other type, and so borrow its visitors' addresses.
    if not request.headers.get("content-type", "").lower().startswith("application/json"):
        raise HTTPException(415, "send the body as JSON, with Content-Type: application/json")
    body, more = b"", True
    while more:  # until it is whole, or the client has left
        message = await request.receive()
        body, more = body + message.get("body", b""), message.get("more_body", False)
        if len(body) > MOST_BODY_BYTES:
            raise HTTPException(413, f"a request may hold {MOST_BODY_BYTES:,} bytes, and no more")
    try:
        return json.loads(body.decode())
    except (ValueError, RecursionError) as error:
        raise HTTPException(422, f"the body is not JSON: {error}") from None


def client_at(host: str) -> str:
    """Who is asking. Whoever has one IPv6 address has the whole /64 round it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address) >> 64 << 64, 64)))
    return host
