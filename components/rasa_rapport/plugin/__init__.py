"""Adapters to Rasa: the only code that imports it."""
