import pytest

from helpers import said

# Prompts, their answer, a message that keeps the meaning, and one that changes it.
ENGLISH = [
    (
        ["Are you open on Sunday?"],
        "From 10 to 4.",
        "are you open sundays",
        "Are you open on Monday?",
    ),
    (["Are you open on Sunday?"], "From 10 to 4.", "open on sunday?", "Are you open?"),
    (
        ["Are you open on Sunday?"],
        "From 10 to 4.",
        "are you open on sundya",
        "are you open on mondya",
    ),
    (
        ["Are you open on Saturday?", "Are you open on Sunday?"],
        "From 10 to 4.",
        "are you open at the weekend",
        "Are you open on Tuesday?",
    ),
    (
        ["Is there a sale in March?"],
        "It starts on the 3rd.",
        "any sale in march",
        "Is there a sale in June?",
    ),
    (
        ["How much is a table for 4?"],
        "£80.",
        "how much is a table for four",
        "How much is a table for 6?",
    ),
    (["Where is order 551?"], "It left today.", "where's order 551", "Where is order 552?"),
    (
        ["Do you ship to Canada?"],
        "It takes a week.",
        "can you ship to canada",
        "do you ship to peru",
    ),
    (
        ["Do you ship to Spain?", "Do you ship to France?"],
        "Yes, for free.",
        "can you ship to France?",
        "Do you ship to Japan?",
    ),
    (
        ["Is there a train from Lyon to Nice?"],
        "At noon.",
        "any train from Lyon to Nice?",
        "Is there a train from Nice to Lyon?",
    ),
    (
        ["I want to cancel my order"],
        "Use the link.",
        "I'd like to cancel my order",
        "I don't want to cancel my order",
    ),
    (["My card does not work"], "Call the bank.", "my card doesn't work", "My card does work"),
    (["I am happy"], "Good!", "I'm so happy", "I am not happy"),
    (["I am happy"], "Good!", "I am very happy", "I am unhappy"),
    (["What time do you open?"], "At 9.", "at what time do you open", "What time do you close?"),
    (["When is check-in?"], "At 3.", "what time is check in", "When is check-out?"),
]
SPANISH = [
    (["¿Abrís el domingo?"], "De 10 a 2.", "abris los domingos?", "¿Abrís el miércoles?"),
    (
        ["Quiero cancelar mi pedido"],
        "Usa el enlace.",
        "quisiera cancelar mi pedido",
        "No quiero cancelar mi pedido",
    ),
    (
        ["¿Hacéis envíos a Portugal?"],
        "Tardan un día.",
        "haceis envios a portugal",
        "¿Hacéis envíos a Italia?",
    ),
]


@pytest.mark.parametrize(
    ("code", "prompts", "answer", "same", "changed"),
    [("en", *row) for row in ENGLISH] + [("es", *row) for row in SPANISH],
)
def test_a_change_that_matters_is_declined(remember, code, prompts, answer, same, changed):
    memory = remember([(prompt, answer) for prompt in prompts], code)
    assert said(memory, same) == answer
    assert said(memory, changed) is None


@pytest.mark.parametrize(
    ("prompts", "text"),
    [
        (["Where is order 551?", "Where is order 9020?"], "where is order 123?"),
        (["Where is order 5?", "Where is order 12?"], "where is order 7?"),
        (["Where is order 551?", "Where is my order?"], "where is order 123?"),
        (["Where is my order?"], "where is my order 123?"),
        (
            ["What's the weather in Oslo?", "What's the weather in Lima?"],
            "what's the weather in Rome",
        ),
        (["Can I book for Monday?", "Can I book for Friday?"], "can I book for Tuesday"),
        (["I forgot my password"], "I can't remember my password"),
        (["Do you have gift cards?"], "don't you have gift cards?"),
    ],
)
def test_a_change_that_does_not_matter_is_matched(remember, prompts, text):
    assert said(remember([(prompt, "See our website.") for prompt in prompts]), text)


def test_each_day_gets_its_own_answer(remember):
    memory = remember(
        [(f"Are you open on {day}?", day[:3]) for day in ("Monday", "Friday", "Sunday")]
    )
    assert said(memory, "is the shop open on friday") == "Fri"
    assert (
        memory.recall("Are you open on Tuesday?").declined_because == "the message has another day"
    )


@pytest.mark.parametrize(
    ("prompt", "changed"),
    [
        ("I want to cancel my order", "I no longer want to cancel my order"),
        ("My parcel arrived", "My parcel has not actually arrived"),
        ("My parcel arrived", "None of my parcels arrived"),
        ("yes", "no"),
        ("Yes please", "maybe"),
        ("Is there a table for two?", "Is there a table for one?"),
        ("Is there a table for two?", "Is there a table for two hundred?"),
        ("What is on the first floor?", "What is on the 3rd floor?"),
        ("Are you open at 9am?", "Are you open at 9pm?"),
        ("Can I return it after 2 weeks?", "Can I return it after 2 months?"),
        ("Can I move from 2 to 3?", "Can I move from 3 to 2?"),
        ("Do you ship to Canada?", "Do you ship to the US?"),
        ("Do you ship to the US?", "Do you ship to the UK?"),
        ("Do you have a shop in York?", "Do you have a shop in New York?"),
        ("Do you ship to Niger?", "Do you ship to Nigeria?"),
        ("How much is plan A?", "How much is plan B?"),
        ("Are you open in May?", "Are you open in June?"),
        ("👍", "👎"),
    ],
)
def test_a_change_is_declined_at_any_threshold(remember, prompt, changed):
    memory = remember([(prompt, "Fine.")], threshold=0.05)
    assert (said(memory, prompt), said(memory, changed)) == ("Fine.", None)


def test_unrelated_questions_that_share_a_yes_lend_each_other_nothing(remember):
    prompts = ["Are you open on Monday?", "Can I park on Sunday?", "Do you ship to Canada?"]
    memory = remember([(prompt, "Yes.") for prompt in [*prompts, "Do you sell wine from Peru?"]])
    assert said(memory, "is the shop open on Monday") == "Yes."
    assert said(memory, "Are you open on Sunday?") is None
    assert said(memory, "Do you ship to Peru?") is None


def test_asking_about_oneself_is_not_telling(remember):
    told = [("I am on the waiting list", "Thanks for your patience.")]
    assert said(remember(told), "am I on the waiting list") is None
    assert said(remember([*told, ("Am I in the queue?", told[0][1])]), "am I on the waiting list")
