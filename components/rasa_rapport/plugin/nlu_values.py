"""The values that a bot's NLU data knows."""

from collections.abc import Iterator
from typing import Any

from rasa.nlu.utils.pattern_utils import read_lookup_table_file
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.training_data import TrainingData

# The knowledge-base action's own entities describe the question, and name no thing.
KNOWLEDGE_BASE_TYPES = ("mention", "attribute", "object_type")


def named_values(data: TrainingData) -> Iterator[tuple[str, str, Any]]:
    """Every name that it has for a value, with the type: annotated, looked up, or a synonym."""
    synonyms = _synonyms(data)
    named = [
        (example.get(TEXT)[each["start"] : each["end"]], each["entity"], each["value"])
        for example in data.entity_examples
        for each in example.get(ENTITIES)
    ]
    for table in data.lookup_tables:
        elements = table["elements"]
        elements = elements if isinstance(elements, list) else read_lookup_table_file(elements)
        named += [(each, table["name"], each) for each in elements]
    types: dict[Any, str] = {}
    for name, of_type, written in dict.fromkeys(named):
        if of_type not in KNOWLEDGE_BASE_TYPES:
            value = synonyms.get(str(written).lower(), written)
            types.setdefault(value, of_type)
            yield from ((each, of_type, value) for each in dict.fromkeys((name, str(value))))
    yield from ((name, types[value], value) for name, value in synonyms.items() if value in types)


def annotated_values(data: TrainingData) -> Iterator[tuple[str, list[tuple[str, Any]]]]:
    """Each example's text, with the type and value of each entity that is marked in it."""
    synonyms = _synonyms(data)
    for example in data.intent_examples:
        marked = [(each["entity"], each["value"]) for each in example.get(ENTITIES, [])]
        yield example.get(TEXT) or "", [(t, synonyms.get(str(v).lower(), v)) for t, v in marked]


def _synonyms(data: TrainingData) -> dict[str, Any]:
    return {name.lower(): value for name, value in data.entity_synonyms.items()}
