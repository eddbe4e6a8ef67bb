"""A bot as its owner manages it. Nothing here imports Rasa."""
