"""What the plugin adds to a bot's domain and to its parse results."""

INTENT = "rapport_reply"
RESPONSE = f"utter_{INTENT}"
TEXT_SLOT = "rapport_text"

EP_KEY = "ep"
RECALL_KEY = "rapport"

# The option under which the importer tells the router and the policy about the bot.
BOT_KEY = "_bot"
