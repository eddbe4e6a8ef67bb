"""Text analysis that every part shares: words, lexicons, spaCy and the sentence encoder."""
