"""Which strings mean which values, learnt from what was going on when they were said."""

DEFAULT_THRESHOLD = 0.5  # the confidence from which a word is extracted
