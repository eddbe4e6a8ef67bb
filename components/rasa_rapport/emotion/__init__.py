"""Detect a user's feeling, and answer it with the Emotional Chatting Machine (Zhou et al. 2018)."""

EMOTIONS = ("neutral", "joy", "sadness", "anger", "fear", "surprise", "disgust")

# The paper's three additions to an encoder-decoder.
MECHANISMS = ("embedding", "internal", "external")
