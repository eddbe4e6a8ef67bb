"""What a message is an occasion for. A reply may assume its message's occasion, and no more."""

# Within a tone, a reply that assumes nothing fits every occasion.
TONES = {
    "glad": (
        *("thanks", "praise", "delight", "achievement", "pride", "milestone", "birthday"),
        *("anticipation", "good_time", "luck", "kindness", "relief", "confidence", "hope"),
        *("good_deed", "admiration", "amusement", "nostalgia"),
    ),
    "sorry": (
        *("bad_product", "delay", "bad_service", "price", "bot_frustration", "confusion"),
        *("order_worry", "bereavement", "illness", "others_illness", "setback", "heartbreak"),
        *("loneliness", "low", "stress", "mishap", "wronged", "embarrassment", "guilt", "envy"),
        *("disgust", "nerves", "fright"),
    ),
    "calm": ("apology", "mixed", "astonishment", "remark"),
}
ANSWERED = tuple(occasion for occasions in TONES.values() for occasion in occasions)

# With the reason that is given for each.
DECLINED = {
    "request": "it asks for something to be done",
    "question": "it is a question",
    "fragment": "it shows no feeling",
    "gibberish": "it is not understood",
    "improper": "it is nothing to agree with",
}
CRISES = ("self_harm", "danger")

OCCASIONS = (*ANSWERED, *DECLINED, *CRISES)
