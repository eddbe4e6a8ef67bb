"""The console's routes."""

import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from dataclasses import asdict
from functools import partial, wraps
from importlib.resources import files
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sanic import Blueprint, Request, response
from sanic.response import HTTPResponse

from rasa_rapport.console.access import Access, is_cross_site
from rasa_rapport.console.calls import CALLS
from rasa_rapport.console.owner import Owner
from rasa_rapport.errors import DataError, RapportError, StoreError

logger = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[HTTPResponse | None]]

_FILES = {each.name: each for each in (files("rasa_rapport.console") / "static").iterdir()}
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; img-src * data:",  # a bot's images may be anywhere
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_SIGN_IN_HEADERS = {
    "Content-Security-Policy": f"{_POLICY}; style-src 'unsafe-inline'; img-src data:"
}
_COOKIE_SECONDS = 30 * 24 * 3600
_UPLOADS = {"memory": ["import"], "lexicon": ["lexicon", "import"]}
_EXPORTS = {
    "memory.csv": ["export", "--all", "--csv"],
    "backup.jsonl": ["export"],
    "lexicon.csv": ["lexicon", "export"],
}

_dumps = partial(json.dumps, default=asdict)


def console_routes(
    access: Access,
    owner: Owner,
    chat: Callable[[Request, dict[str, Any]], Awaitable[object]],
    served_model: Callable[[Request], Path | None],
) -> Blueprint:
    routes, guarded = Blueprint("rapport_console"), partial(_guarded, access)

    @routes.get("/")
    async def page(request: Request) -> HTTPResponse:
        if not request.path.endswith("/"):  # the page's addresses are relative
            return response.redirect(f"{Path(request.path).name}/?{request.query_string}")
        offered = request.args.get("token")  # blank when the page itself asks to sign in again
        if not (access.is_token(offered.strip()) if offered else access.may_see_pages(request)):
            return _sign_in(is_wrong=bool(offered and offered.strip()))
        answer = _file("index.html")
        cookie = f"{'='.join(access.cookie)}; Max-Age={_COOKIE_SECONDS}; HttpOnly; SameSite=Lax"
        answer.headers["Set-Cookie"] = cookie
        return answer

    @routes.get("/static/<name>")
    async def static(request: Request, name: str) -> HTTPResponse:
        if not access.may_see_pages(request):
            return _refusal(401, "The console needs its token.")
        return _file(name) if name in _FILES else _refusal(404, "There is no such file.")

    @routes.post("/api/<name>")
    @guarded
    async def api(request: Request, name: str) -> HTTPResponse:
        given = _arguments(request)
        if name == "chat":
            return _json(await chat(request, given))
        if name not in CALLS:
            return _refusal(404, "There is no such call.")
        return _json(await owner.call(served_model(request), CALLS[name], given))

    @routes.post("/export/<name>")
    @guarded
    async def export(request: Request, name: str) -> HTTPResponse:
        if name not in _EXPORTS:
            return _refusal(404, "There is no such export.")
        content = await owner.export(served_model(request), *_EXPORTS[name])
        return response.raw(content, headers=_HEADERS)

    @routes.post("/upload/<kind>")
    @guarded
    async def upload(request: Request, kind: str) -> HTTPResponse | None:
        if kind not in _UPLOADS:
            return _refusal(404, "There is no such upload.")
        # Its lines also keep Sanic and proxies from giving up on a long import.
        lines = await request.respond(headers=_HEADERS, content_type="application/x-ndjson")
        name, command = request.args.get("name", ""), _UPLOADS[kind]
        reports = owner.upload(served_model(request), command, name, request.body)
        try:
            async with aclosing(reports):
                async for report in reports:
                    await lines.send(_dumps(report) + "\n")
        except (RapportError, OSError) as error:
            await lines.send(_dumps({"error": str(error)}) + "\n")
        await lines.eof()
        return None

    return routes


def _guarded(access: Access, handler: Handler) -> Handler:
    @wraps(handler)
    async def guarded(request: Request, **names: str) -> HTTPResponse | None:
        if not access.may_call(request):
            return _refusal(401, "The console needs its token.")
        if is_cross_site(request):
            return _refusal(403, "The console takes no request from another site.")
        try:
            return await handler(request, **names)
        except ValidationError as error:
            return _refusal(400, "; ".join(f"{e['loc'][0]}: {e['msg']}" for e in error.errors()))
        except RapportError as error:
            return _refusal(503 if isinstance(error, StoreError) else 400, str(error))
        except Exception:
            logger.exception("The console failed on %s.", request.path)
            return _refusal(500, "Something went wrong in the bot. Its log has the details.")

    return guarded


def _arguments(request: Request) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(given := json.loads(request.body or "{}"), dict):
            return given
    raise DataError("The request's body must be a JSON object.")


def _file(name: str) -> HTTPResponse:
    kind = f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8"
    return response.raw(_FILES[name].read_bytes(), headers=_HEADERS, content_type=kind)


def _sign_in(*, is_wrong: bool) -> HTTPResponse:
    text = _FILES["sign_in.html"].read_text(encoding="utf-8")
    text = text.replace('role="alert" hidden', 'role="alert"') if is_wrong else text
    return response.html(text, 401, _HEADERS | _SIGN_IN_HEADERS)


def _json(value: object, status: int = 200) -> HTTPResponse:
    return response.json(value, status, _HEADERS, dumps=_dumps)


def _refusal(status: int, message: str) -> HTTPResponse:
    return _json({"error": message}, status)
