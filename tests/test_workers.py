"""Two Rasa servers, one with two workers, on one Redis and with the endpoints that we ship."""

import random
import tarfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from helpers import (
    HOST,
    PASSWORD,
    ROOT,
    Chat,
    copy_bot,
    eventually,
    free_port,
    rasa_server,
    redis_server,
)
from rasa_rapport import Rapport
from rasa_rapport.console.calls import CALLS

SENDERS = 50
TOKEN = "a-token-for-both-servers"
PRICES = {"tote": "£19", "duffel": "£85", "denim jacket": "£65", "wool parka": "£149"}


@pytest.fixture(scope="module")
def site(tmp_path_factory, trained_shop):
    """The owner's API and the servers' addresses."""
    folders = [copy_bot(trained_shop, tmp_path_factory.mktemp("site"), "models") for _ in "ab"]
    for folder in folders:
        channels = "rest:\nrasa_rapport.ConsoleChannel:\n  token: ${CONSOLE_TOKEN}\n"
        (folder / "credentials.yml").write_text(channels)
    endpoints, port = (ROOT / "deploy/endpoints.yml").read_text(), free_port()
    shared = {"REDIS_HOST": HOST, "REDIS_PORT": str(port), "REDIS_PASSWORD": PASSWORD}
    with ExitStack() as stack, pytest.MonkeyPatch.context() as patch:
        stack.enter_context(redis_server(folders[0], port, "--requirepass", PASSWORD))
        patch.setenv("RAPPORT_REDIS_URL", f"redis://:{PASSWORD}@{HOST}:{port}/0")
        patch.setenv("CONSOLE_TOKEN", TOKEN)
        servers = [
            rasa_server(folder, endpoints, SANIC_WORKERS=workers, BOT_NAME="shop", **shared)
            for folder, workers in zip(folders, "12", strict=True)
        ]
        with ThreadPoolExecutor() as pool:
            urls = list(pool.map(stack.enter_context, servers))
        eventually(lambda: urls[1].log.read_text().count("up and running") == 2, seconds=240)
        yield stack.enter_context(Rapport(folders[0])), urls


def test_many_senders_and_teachers_lose_nothing_and_share_nothing(site):
    owner, urls = site

    def shop(number):
        rng, chat = random.Random(number), Chat(None)
        product = rng.choice(list(PRICES))
        heard = []
        for text in (f"how much is the {product}?", "are you open sundays", "how much is it?"):
            chat.url = rng.choice(urls)
            heard += chat.say(text)
        return PRICES[product], heard

    def teach(number):
        with Rapport(urls[0].log.parent) as teacher:
            teacher.teach(f"Where is locker {number}?", f"In row {number}.")
            teacher.rate("In row 0.", up=True, sender=str(number))

    with ThreadPoolExecutor(SENDERS + 10) as pool:
        teaching = pool.map(teach, range(10))
        for price, (first, aside, second) in pool.map(shop, range(SENDERS)):
            assert price in first and "closed on Sundays" in aside and price in second
        list(teaching)

    eventually(lambda: owner.stats().turns >= 3 * SENDERS)
    assert owner.stats().turns == 3 * SENDERS
    assert sum(case.uses for case in owner.cases("closed on Sundays")) == SENDERS
    assert sorted(case.rating for case in owner.cases("locker")) == [0] * 9 + [10]
    with ThreadPoolExecutor(10) as pool:  # at once, so that each worker gets some
        for url in urls:
            heard = pool.map(lambda n, url=url: Chat(url).say(f"where is locker {n}"), range(10))
            assert list(heard) == [[f"In row {n}."] for n in range(10)]


def console(url, path, token=TOKEN, method="POST", headers=(), **options):
    headers = {"Authorization": f"Bearer {token}", **dict(headers)}
    address = f"{url}/webhooks/rapport/{path}"
    return requests.request(method, address, headers=headers, timeout=60, **options)


def test_every_page_and_call_of_the_console_needs_the_token(site):
    url, posted = site[1][1], ["api/chat", "export/backup.jsonl", "upload/memory?name=a.csv"]
    routes = [("GET", ""), ("GET", "?token="), ("GET", "static/app.js")]
    routes += [("POST", path) for path in (*posted, *(f"api/{name}" for name in CALLS))]
    for method, path in routes:
        for wrong in ("", TOKEN[:-1], "é"):
            assert console(url, path, wrong, method).status_code == 401, path
    cookies = console(url, f"?token={TOKEN}", "", "GET").cookies
    assert console(url, "static/app.js", "", "GET", cookies=cookies).ok
    assert console(url, "static/..%2Faccess.py", "", "GET", cookies=cookies).status_code == 404
    assert console(url, "api/stats", "", cookies=cookies).status_code == 401
    assert TOKEN not in url.log.read_text()


@pytest.mark.parametrize(
    "header", [("Origin", "http://elsewhere.test"), ("Sec-Fetch-Site", "same-site")]
)
def test_a_request_from_another_site_changes_nothing(site, header):
    owner, urls = site
    given = {"prompt": "Is this forged?", "answer": "Yes."}
    assert console(urls[0], "api/teach", headers=[header], json=given).status_code == 403
    assert not owner.cases("forged")


@pytest.mark.parametrize(
    ("path", "body", "error"),
    [
        ("api/teach", "[", "must be a JSON object"),
        ("api/teach", '{"prompt": "Hi"}', "answer: field required"),
        ("api/teach", '{"prompt": "Hi", "answer": "\\ud83d"}', "not valid Unicode"),
        ("api/cases", '{"page": -1}', "page: ensure this value"),
        ("api/answer", '{"id": "1", "answer": "A", "wordings": []}', "no group"),
        (
            "api/chat",
            '{"conversation": "a", "text": "hi", "situation": 3}',
            "situation: value is not",
        ),
        ("upload/memory?name=../a.csv", "q,a\nHi,Yo", "needs a name"),
        ("upload/memory?name=redis.py", "raise SystemExit", "name must end in"),
    ],
)
def test_the_console_names_what_is_wrong_with_a_call(site, path, body, error):
    assert error in console(site[1][0], path, data=body).text


def test_the_console_cannot_enter_a_customers_conversation(site):
    chat = Chat(url := site[1][1])
    chat.send("how much is the tote?")
    turn = console(url, "api/chat", json={"conversation": chat.sender, "text": "how much is it?"})
    assert "£19" not in str(turn.json()["replies"])
    assert "nearest" in turn.json() and "nearest" not in str(chat.tracker())


def test_the_password_is_in_no_log_and_no_model(site, trained_shop):
    assert not any(PASSWORD in url.log.read_text() for url in site[1])
    with tarfile.open(next(trained_shop.glob("models/*"))) as archive:
        files = [archive.extractfile(each).read() for each in archive if each.isfile()]
    assert files and not any(PASSWORD.encode() in each for each in files)
