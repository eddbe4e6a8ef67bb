"""A conversation with one extractor, on a real Rasa tracker."""

import json
from functools import partial
from pathlib import Path
from uuid import uuid4

from rasa.engine.graph import ExecutionContext, GraphSchema, SchemaNode
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, BotUttered, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.entities_parser import parse_training_example
from rasa.shared.nlu.training_data.loading import load_data

from rasa_rapport import AnaphoraResolver

NLU = Path(__file__).parent / "nlu"

SLOTS = {
    "product": {"type": "text", "mappings": [{"type": "from_entity", "entity": "product"}]},
    "colour": {"type": "text", "mappings": [{"type": "from_entity", "entity": "colour"}]},
    "origin": {
        "type": "text",
        "mappings": [{"type": "from_entity", "entity": "city", "role": "origin"}],
    },
    "note": {"type": "text", "mappings": [{"type": "from_text"}]},
    "results": {"type": "list", "mappings": [{"type": "custom"}]},
}
DOMAIN = Domain.from_dict({"slots": SLOTS, "forms": {"order_form": {"required_slots": []}}})


def trained(piece, folder, nlu, language="en", followed_by=object, **options):
    config = {**piece.get_default_config(), **options}
    nodes = {
        "nlu_training_data_provider": SchemaNode({}, object, "", "", {"language": language}),
        "piece": SchemaNode({}, piece, "", "", config),
        "next": SchemaNode({}, followed_by, "", "", {}),
    }
    context = ExecutionContext(GraphSchema(nodes), node_name="piece")
    arguments = (config, LocalModelStorage(folder), Resource("piece"), context)
    piece.create(*arguments).train(load_data(str(nlu)))
    return piece.load(*arguments)


trained_resolver = partial(trained, AnaphoraResolver)


class Talk:
    def __init__(self, piece):
        self.piece = piece
        self.tracker = DialogueStateTracker(uuid4().hex, DOMAIN.slots)

    def user(self, intent, marked, metadata=None):
        """Send a message in Rasa's markup, and return the values that the extractor added."""
        message = parse_training_example(marked)
        stated = len(message.get("entities", []))
        message.data |= {"intent": {"name": intent}, "metadata": metadata}
        self.piece.process([message], self.tracker)
        # A tracker store keeps only what JSON can.
        self.parsed = json.loads(json.dumps(message.data))
        text, entities = self.parsed["text"], self.parsed.get("entities", [])
        said = UserUttered(text, {"name": intent}, entities, self.parsed, metadata=metadata)
        self.happen(ActionExecuted("action_listen"), said)
        self.added = entities[stated:]
        return [each["value"] for each in self.added]

    def bot(self, text="", buttons=None, slots=None, **metadata):
        set_slots = (SlotSet(*each) for each in (slots or {}).items())
        said = BotUttered(text, {"buttons": buttons}, metadata)
        return self.happen(ActionExecuted("action_reply"), said, *set_slots)

    def happen(self, *events):
        for event in events:
            self.tracker.update(event)
        return self

    @property
    def account(self):
        return self.parsed["anaphora"][-1]

    @property
    def spans(self):
        return [self.parsed["text"][each["start"] : each["end"]] for each in self.added]
