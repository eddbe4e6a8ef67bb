"""The lists of words in the package's YAML files, which are written with spaces between."""

from collections.abc import Mapping
from typing import Any


def listed_in(lists: Mapping[str, Any], name: str) -> frozenset[str]:
    return frozenset(lists.get(name, "").split())


def keys_by_word(lists: Mapping[str, Any], name: str) -> dict[str, str]:
    return {word: key for key, each in lists.get(name, {}).items() for word in each.split()}
