"""What "it" means: mentions, their salience, and the network that weighs them."""

DEFAULT_THRESHOLD = 0.75  # the posterior from which an anaphor is resolved
LANGUAGES = ("en", "es")  # those with a file in grammars/
