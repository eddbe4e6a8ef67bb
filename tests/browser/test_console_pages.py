"""The console in headless Chromium, on the demo. Screenshots go to results/console/."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers import ROOT, Chat, copy_bot, eventually, rasa_server, run
from rasa_rapport import Rapport

SHOTS = ROOT / "results" / "console"
MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
PICTURE = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='40' height='9'/%3E"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = copy_bot(ROOT, tmp_path_factory.mktemp("shop"))
    domain = (folder / "domain.yml").read_text()
    picture = f'responses:\n  utter_map:\n    - {{text: Here it is., image: "{PICTURE}"}}\n'
    (folder / "domain.yml").write_text(domain.replace("responses:\n", picture))
    (folder / "data/memory/map.csv").write_text("question,answer\nIs there a map?,utter_map")
    run(folder, "rasa", "train")
    return folder


@pytest.fixture(scope="module")
def url(bot):
    with rasa_server(bot) as address:
        yield address


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "Install Chromium, or name a browser like it with CHROMIUM."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def token(bot, url):
    return (bot / ".rapport" / "console_token").read_text().strip()


@pytest.fixture
def visitor(browser, url):
    """A page that must raise no error, open no alert and ask no other host for anything."""
    with browser.new_context(viewport={"width": 1240, "height": 860}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", faults.append)
        page.on("dialog", lambda alert: faults.append(alert.dismiss()))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda r: url in r.url or faults.append(r.url))
        yield page
        assert not faults


@pytest.fixture
def page(visitor, url, token):
    visitor.goto(f"{url}/webhooks/rapport/?token={token}")
    return visitor


def say(page, text):
    expect(page.get_by_role("dialog")).to_have_count(0)
    count = page.locator(".why").count()
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator(".why")).to_have_count(count + 1)
    return page.locator(".turn").last


def reply(page, text):
    return say(page, text).locator(".bubble.bot").first.inner_text()


def visit(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator(".loading")).to_have_count(0)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def notice(page, text):
    expect(page.locator("#notice")).to_contain_text(text)


def shoot(page, name):
    page.screenshot(path=SHOTS / f"{name}.png")


def test_the_token_is_asked_for_and_then_remembered(visitor, url, token):
    assert visitor.goto(f"{url}/webhooks/rapport").status == 401
    visitor.get_by_label("Token").fill("wrong")
    visitor.keyboard.press("Enter")
    expect(visitor.get_by_role("alert")).to_be_visible()
    shoot(visitor, "sign_in")
    visitor.get_by_label("Token").fill(token)
    visitor.keyboard.press("Enter")
    expect(visitor.get_by_label("Message")).to_be_focused()
    assert token not in visitor.url
    visitor.reload()
    visit(visitor, "Overview")
    expect(visitor.get_by_role("alert")).to_have_count(0)


def test_a_missed_question_goes_through_the_inbox_to_the_right_answer(page, bot, url):
    visit(page, "Inbox")
    expect(page.get_by_text("The inbox is empty")).to_be_visible()
    visit(page, "Chat")
    expect(say(page, "Do you sharpen ice skates?")).to_contain_text("Declined")
    for text in ("can you sharpen my ice skates?", "Who painted the <b>Mona Lisa</b>?"):
        Chat(url).send(text)
    with Rapport(bot) as owner:
        eventually(lambda: sum(group.people for group in owner.inbox()) == 3)
    visit(page, "Inbox")
    expect(page.locator("article").last).to_contain_text("the <b>Mona Lisa</b>?")
    group = page.locator("article").first
    expect(group).to_contain_text("2 people")
    group.get_by_label("Answer").fill(answer := f"Yes, on Fridays. {MARKUP}")
    press(page.locator("article", has_text="Mona Lisa"), "Dismiss")
    expect(page.locator("article")).to_have_count(1)
    group.get_by_label("Answer").focus()  # its draft is still there
    shoot(page, "inbox")
    page.keyboard.press("Control+Enter")
    notice(page, "2 wordings")
    expect(page.get_by_text("The inbox is empty")).to_be_visible()
    visit(page, "Chat")
    eventually(lambda: reply(page, "could you sharpen ice skates") == answer)
    expect(say(page, MARKUP).locator(".bubble.user")).to_have_text(MARKUP)
    visit(page, "Memory")
    expect(page.locator("tbody tr").first).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0


def test_each_turn_shows_why(page):
    say(page, "hello")
    expect(say(page, "are you open sundays").locator(".why")).to_contain_text(
        re.compile("From memory.* ms.*Structure.*Nearest cases.*similarity")
    )
    say(page, "how much is the rucksack?")
    expect(page.locator(".why").last).to_contain_text("rucksack → product: city backpack grounded")
    say(page, "and how much is the tote?")
    expect(say(page, "do you have it in yellow?").locator(".why")).to_contain_text(
        re.compile("“it” · resolved.*tote.*recency")
    )
    shoot(page, "chat_referent")
    feeling = say(page, "My dog died this morning.")
    expect(feeling).to_contain_text("Chosen for the reply")
    levels = [
        int(each.get_attribute("aria-label")[:-1]) for each in feeling.locator(".level").all()
    ]
    assert levels == sorted(levels, reverse=True) and levels[0] > levels[-1]
    shoot(page, "chat_feeling")


def test_buttons_images_and_the_situation(page):
    expect(say(page, "is there a map?").get_by_role("img")).to_have_js_property("naturalWidth", 40)
    press(say(page, "what can you do?"), "Bags")
    expect(page.locator(".turn").last).to_contain_text("weekend duffel")
    press(page, "New conversation")
    press(page, "Add to the situation")
    page.get_by_label("Entity").select_option("product")
    page.get_by_label("Value").fill("wool parka")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Remove product: wool parka")).to_be_visible()
    assert "£149" in reply(page, "how much is this?")


def test_a_wrong_answer_is_corrected_on_the_spot(page):
    press(say(page, "what cards do you accept?"), "Correct this answer")
    page.get_by_label("The bot answers").fill("utter_cardz")
    page.get_by_label("The answer: replace").check()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("The domain has no response")
    shoot(page, "correction")
    page.get_by_label("The bot answers").fill("Cash only.")
    press(page, "Save")
    notice(page, "Saved")
    eventually(lambda: reply(page, "can I pay by credit card?") == "Cash only.")


def test_a_follow_up_is_taught_for_its_own_turn_alone(page):
    say(page, "where is your shop?")
    press(say(page, "why there?"), "Teach an answer")
    page.get_by_label("The bot answers").fill("The rent is low.")
    press(page, "Save")
    expect(page.get_by_label("Message")).to_be_focused()
    eventually(
        lambda: say(page, "where is your shop?") and reply(page, "why there?") == "The rent is low."
    )
    say(page, "do you ship abroad?")
    assert reply(page, "why there?") != "The rent is low."


def test_the_memory_is_uploaded_paged_searched_edited_and_exported(page, tmp_path):
    visit(page, "Memory")
    shoot(page, "memory")
    press(page, "Add an answer")
    page.get_by_role("dialog").get_by_label("Question").fill("thank you")
    page.get_by_role("dialog").get_by_label("Answer").fill("Sure.")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("already has 3 answers")
    page.keyboard.press("Escape")
    (tmp_path / "bad.csv").write_text("question,answer\nWhere?,\n")
    page.locator("input[type=file]").set_input_files(tmp_path / "bad.csv")
    notice(page, "bad.csv:2: The answer is empty.")
    rows = "".join(f"Where is locker {n}?,=Row {n}\n" for n in range(60))
    (tmp_path / "my lockers.csv").write_text(f"question,answer\n{rows}")
    page.locator("input[type=file]").set_input_files(tmp_path / "my lockers.csv")
    notice(page, "Imported 60 new prompts")
    page.get_by_role("searchbox").fill("LOCKER")
    expect(page.locator(".pager")).to_contain_text("1–25 of 60")
    press(page, "Next")
    expect(page.locator(".pager")).to_contain_text("26–50 of 60")
    page.get_by_role("searchbox").fill("locker 59?")
    expect(page.locator("tbody tr")).to_contain_text(["my lockers.csv:61"])
    press(page, "Edit Where is locker 59?")
    page.get_by_role("dialog").get_by_label("Answer", exact=True).fill("Upstairs.")
    press(page, "Save")
    expect(page.locator("tbody")).to_contain_text("Upstairs.")
    press(page, "Remove Where is locker 59?")
    press(page, "Remove")
    expect(page.get_by_text("Nothing matches")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Export CSV")
    exported = download.value.path().read_text(encoding="utf-8")
    assert "Where is locker 58?,'=Row 58" in exported and "locker 59" not in exported


def test_words_are_added_edited_uploaded_exported_and_removed(page, tmp_path):
    visit(page, "Lexicon")
    press(page, "Add a word")
    page.get_by_label("Word", exact=True).fill("holdall")
    page.get_by_label("Entity").select_option("product")
    page.get_by_label("Value", exact=True).fill("canvas tote")
    press(page, "Save")
    press(page, "Edit holdall")
    page.get_by_label("Value", exact=True).fill("weekend duffel")
    press(page, "Save")
    expect(page.locator("tr", has_text="holdall")).to_contain_text("weekend duffel")
    (tmp_path / "words.csv").write_text("Word;Entity;Value\nmac;product;rain jacket")
    page.locator("input[type=file]").set_input_files(tmp_path / "words.csv")
    notice(page, "1 new or changed word")
    shoot(page, "lexicon")
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert "mac,product,rain jacket,added" in download.value.path().read_text(encoding="utf-8")
    press(page, "Remove mac")
    expect(page.get_by_role("button", name="Edit mac")).to_have_count(0)
    visit(page, "Chat")
    eventually(lambda: "£85" in reply(page, "how much is the holdall?"))


def test_the_overview_counts_turns(page, bot):
    say(page, "are you open sundays")
    with Rapport(bot) as owner:
        eventually(lambda: owner.stats().counts["memory"])
    visit(page, "Overview")
    expect(page.locator(".tile").first).to_contain_text(re.compile(r"memory\d+%[1-9]\d* turn"))
    expect(page.locator(".day")).to_have_count(30)
    shoot(page, "overview")


def test_every_page_fits_a_phone_in_the_dark(page):
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", light)
    say(page, "x" * 80)
    say(page, "I passed my driving test!").locator("summary").click()
    for name in ("Chat", "Inbox", "Memory", "Lexicon", "Overview"):
        visit(page, name)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name
        shoot(page, f"phone_{name.lower()}")


def test_a_bot_that_is_away_gives_an_error_and_a_way_back(page):
    page.context.set_offline(True)
    visit(page, "Memory")
    expect(page.get_by_role("alert")).to_contain_text("The bot does not answer")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").press("Enter")
    expect(page.locator("tbody tr")).to_have_count(25)
