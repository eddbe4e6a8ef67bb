"""Adapters to Rasa: the only code that imports it."""

import logging

logging.getLogger("faiss.loader").setLevel(logging.WARNING)  # it reports on each import
