"""From a Redis URL to a client. No error quotes the URL, as it may hold a password."""

import re
from typing import Any
from urllib.parse import unquote, urlsplit

import redis
from redis.connection import parse_url

from rasa_rapport.errors import ConfigError

URL_VARIABLE = "RAPPORT_REDIS_URL"

_TIMEOUTS = {"socket_timeout": 3, "socket_connect_timeout": 3}
_SENTINEL = re.compile(r"(rediss?)\+sentinel://(.*@)?([^/?]+)/([^/?]+)(.*)")
_SENTINEL_PORT = 26379


def client_for(url: str) -> "redis.Redis[str]":
    options: dict[str, Any] = dict(_TIMEOUTS)
    if url.startswith("rediss") and "ssl_cert_reqs=none" not in url:
        options["ssl_check_hostname"] = True  # redis-py would take any other host's certificate
    try:
        parts = urlsplit(url)
        if parts.netloc and "@" in parts.path + parts.fragment + parts.query.split("=")[0]:
            raise ValueError  # a password's "/", "?" or "#" has cut the address short
        if found := _SENTINEL.fullmatch(url):
            client = _through_sentinels(found, options)
        else:
            client = redis.Redis.from_url(url, decode_responses=True, **options)
        pool = client.connection_pool
        pool.connection_class(**pool.connection_kwargs)  # refuses an unknown option
    except (TypeError, ValueError):
        raise ConfigError(
            f"{URL_VARIABLE} must look like redis://[:password@]host:port/0, rediss://..., "
            "unix://... or redis+sentinel://[:password@]host:port,host:port/service, with only "
            "redis-py's options after a '?'. In a password, write / ? # @ % as %2F %3F %23 %40 %25."
        ) from None
    return client


def _through_sentinels(url: re.Match[str], defaults: dict[str, Any]) -> "redis.Redis[str]":
    scheme, credentials, hosts, service, rest = url.groups(default="")
    options = {**defaults, **parse_url(f"{scheme}://{credentials}{rest}")}
    if options.pop("connection_class", None):
        options["ssl"] = True
    of_sentinels = {
        **{name: value for name, value in options.items() if name.startswith(("ssl", "socket"))},
        **{name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")},
    }
    places = [urlsplit(f"//{host}") for host in hosts.split(",")]
    sentinels = [(each.hostname or "", each.port or _SENTINEL_PORT) for each in places]
    finder = redis.Sentinel(sentinels, sentinel_kwargs=of_sentinels)
    client: redis.Redis[str] = finder.master_for(unquote(service), decode_responses=True, **options)
    return client
