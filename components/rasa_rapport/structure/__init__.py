"""From a sentence to its EP: a stream of word categories."""
