"""Who may use the console: whoever has its token."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import urlsplit

from sanic import Request

from rasa_rapport.errors import ConfigError
from rasa_rapport.store.private_server import state_folder

TOKEN_FILE = "console_token"

_SHORTEST_TOKEN = 16


def generated_token(project: Path) -> str:
    """Made on first use, and kept where only the bot's user can read it."""
    file = state_folder(project) / TOKEN_FILE
    if not file.exists():
        with NamedTemporaryFile("w", dir=file.parent) as new, suppress(FileExistsError):
            print(secrets.token_urlsafe(24), file=new, flush=True)
            os.link(new.name, file)  # of two that start together, one wins
    return file.read_text().strip()


class Access:
    """A call must carry the token in a header, which no other site's page can make it do.

    The cookie opens only the page and its files, since browsers send it to every port of a host.
    """

    def __init__(self, token: object) -> None:
        if not (isinstance(token, str) and len(token) >= _SHORTEST_TOKEN and _is_plain(token)):
            raise ConfigError(
                f"The console's token must be text of at least {_SHORTEST_TOKEN} ASCII characters, "
                "without spaces. Leave `token` out of credentials.yml to have one generated."
            )
        self._token = token
        derived = hmac.new(token.encode(), b"pages", "sha256").hexdigest()
        self.cookie = f"rapport_{derived[:8]}", derived[8:]

    def is_token(self, offered: str | None) -> bool:
        return _are_equal(offered, self._token)

    def may_call(self, request: Request) -> bool:
        return _are_equal(request.headers.get("authorization"), f"Bearer {self._token}")

    def may_see_pages(self, request: Request) -> bool:
        name, value = self.cookie
        return self.may_call(request) or _are_equal(request.cookies.get(name), value)


def is_cross_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    hosts = request.headers.get("host"), request.headers.get("x-forwarded-host")
    origin = request.headers.get("origin")
    return bool(origin) and urlsplit(origin).netloc not in hosts


def _is_plain(token: str) -> bool:
    return token.isascii() and token.isprintable() and " " not in token


def _are_equal(offered: str | None, expected: str) -> bool:
    return hmac.compare_digest((offered or "").encode(errors="replace"), expected.encode())
