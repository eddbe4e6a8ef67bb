"""`rasa_rapport.ERMemoryPolicy`: chooses what to say, and counts the use."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from rasa.core.constants import RULE_POLICY_PRIORITY
from rasa.core.featurizers.tracker_featurizers import TrackerFeaturizer
from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event, SlotSet, UserUttered
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_rapport.config import missing_piece
from rasa_rapport.digests import sender_digest
from rasa_rapport.emotion.responder import CRISIS
from rasa_rapport.memory.case import names_response
from rasa_rapport.memory.reply import Reply, by_preference
from rasa_rapport.plugin.component import (
    default_options,
    plain_errors,
    standing_aside,
    when_unloaded,
)
from rasa_rapport.plugin.conversation import recently_said
from rasa_rapport.plugin.forms import free_text_restored
from rasa_rapport.plugin.names import BOT_KEY, EP_KEY, INTENT, RECALL_KEY, RESPONSE, TEXT_SLOT
from rasa_rapport.plugin.verbatim import Verbatim
from rasa_rapport.store.allowance import Allowance
from rasa_rapport.store.batcher import Batcher
from rasa_rapport.store.connection import Connection
from rasa_rapport.store.store import Store
from rasa_rapport.store.tallies import Tallies, Use

# For our intent sent as a payload, which has no replies: what Rasa's own fallback says.
_NO_REPLY = Reply("utter_default", ep="", weight=0, source="")
_WEIGHED_TURNS_A_DAY = 1000  # from one sender, whose later turns add to no structure's weight


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True
)
class ERMemoryPolicy(Policy):
    """A rule runs the plugin's response. This policy tells that response what to say."""

    def __init__(
        self,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        featurizer: TrackerFeaturizer | None = None,
    ) -> None:
        if BOT_KEY not in config:
            with plain_errors():
                raise missing_piece("RapportImporter")
        super().__init__(config, model_storage, resource, execution_context, featurizer)
        store = Store(Connection(Path.cwd(), config[BOT_KEY]["assistant_id"]))
        self._uses = Batcher(Tallies(store).count, store.close, at_once=500)
        self._allowance = Allowance(_WEIGHED_TURNS_A_DAY)
        when_unloaded(self, self._uses.stop)

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return default_options("ERMemoryPolicy")

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        with self._model_storage.write_to(self._resource):
            return self._resource

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        with standing_aside("ERMemoryPolicy"):
            return self._predict(tracker, domain)
        if tracker.latest_message.intent_name == INTENT:  # our rule runs all the same
            _select(tracker.latest_message, _NO_REPLY.text)
        return self._prediction(self._default_predictions(domain))

    def _predict(self, tracker: DialogueStateTracker, domain: Domain) -> PolicyPrediction:
        message = tracker.latest_message
        is_new_message = tracker.latest_action_name == ACTION_LISTEN_NAME
        events: list[Event] = []
        if is_new_message and message.intent_name == INTENT:
            events = [*_prepare_reply(message, tracker), *free_text_restored(tracker)]
            if tracker.active_loop_name in domain.form_names:
                return self._ahead_of_form(RESPONSE, domain, events)
        elif is_new_message:
            self._count(message, tracker.sender_id)
        elif tracker.latest_action_name == RESPONSE:
            self._count(message, tracker.sender_id)
            events = [SlotSet(TEXT_SLOT, "")] if tracker.get_slot(TEXT_SLOT) else []
            said = message.parse_data.get(RECALL_KEY, {}).get("said", {})
            if said.get("source") == CRISIS and tracker.active_loop_name in domain.form_names:
                return self._ahead_of_form(ACTION_LISTEN_NAME, domain, events)  # it can wait
        return self._prediction(self._default_predictions(domain), events)

    def _ahead_of_form(self, action: str, domain: Domain, events: list[Event]) -> PolicyPrediction:
        """Act first, as a form would keep the turn if its validation set any slot."""
        prediction = PolicyPrediction.for_action_name(domain, action, type(self).__name__)
        prediction.policy_priority = RULE_POLICY_PRIORITY + 1
        prediction.is_no_user_prediction = prediction.hide_rule_turn = True
        prediction.events = events
        return prediction

    def _count(self, message: UserUttered, sender_id: str) -> None:
        # The messages of `rasa test` have no id.
        if not message.message_id or EP_KEY not in message.parse_data:
            return
        found = message.parse_data.get(RECALL_KEY, {})
        said, outcome = found.get("said", {}), "declined" if "declined" in found else "bot"
        if said.get("case_id"):
            outcome = "memory"
        elif "emotion" in found:
            outcome = "crisis" if said.get("source") == CRISIS else "generated"
        answer_ep = said["ep"] if outcome == "memory" else None
        is_weighed = self._allowance.allows(sender_digest(sender_id))
        prompt_ep = message.parse_data[EP_KEY]["stream"] if is_weighed else ""
        self._uses.add(
            Use(message.message_id, prompt_ep, answer_ep, outcome, said.get("case_id", ""))
        )


def _prepare_reply(message: UserUttered, tracker: DialogueStateTracker) -> list[Event]:
    found = message.parse_data.get(RECALL_KEY, {})
    replies = [Reply(**fields) for fields in found.get("replies", ())] or [_NO_REPLY]
    reply = by_preference(replies, recently_said(tracker))[0]
    found["said"] = asdict(reply)
    response = reply.text if names_response(reply.text) else RESPONSE
    _select(message, response)
    return [SlotSet(TEXT_SLOT, Verbatim(reply.text))] if response == RESPONSE else []


def _select(message: UserUttered, response: str) -> None:
    """Leave its name where Rasa's retrieval action will look."""
    selection = {"response": {"utter_action": response}}
    message.parse_data.setdefault("response_selector", {})[INTENT] = selection
