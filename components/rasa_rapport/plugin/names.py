"""What the plugin adds to a bot's domain and to its parse results."""

INTENT = "rapport_reply"
RESPONSE = f"utter_{INTENT}"
TEXT_SLOT = "rapport_text"

EP_KEY = "ep"
RECALL_KEY = "rapport"
ANAPHORA_KEY = "anaphora"
EMOTION_KEY = "emotion"
# Added to each message, if the domain declares it.
EMOTION_ENTITY = "rapport_emotion"

GROUNDER = "LexicalGrounder"
RESOLVER = "AnaphoraResolver"
# The keyword of `utter_message` by which an action says what it showed.
SHOWN_KEY = "shown"

# The option under which the importer tells the other pieces about the bot.
BOT_KEY = "_bot"
