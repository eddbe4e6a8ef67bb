"""The order form: its questions, its checks and its end."""

import re
from difflib import get_close_matches
from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.catalogue import ONE_SIZE, PRODUCTS, find_product, in_category
from actions.message import (
    is_unresolved,
    mentioned,
    mentioned_products,
    mentioned_values,
    tied_products,
)
from actions.phrases import buttons, listed

Events = list[dict[str, Any]]

ORDER_SLOTS = ("product", "colour", "size", "address", "confirmed")

_ADDRESS = re.compile(
    r"(?:\b(?:flat|apartment|unit) )?\b\d+[a-z]?,? .*[a-z]{2,},? [a-z]{2,}.*", re.I
)


def choices(slot: str, tracker: Tracker) -> tuple[str, ...]:
    """The values that the slot may take, given the product chosen so far."""
    product = find_product(tracker.get_slot("product"))
    if slot == "product" or product is None:
        return tuple(each.name for each in PRODUCTS) if slot == "product" else ()
    return product.colours if slot == "colour" else product.sizes


class AskProduct(Action):
    slot = "product"

    def name(self) -> str:
        return f"action_ask_{self.slot}"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        options = choices(self.slot, tracker)
        products = (
            mentioned_products(tracker)
            or tied_products(tracker)
            or in_category(mentioned(tracker, "category"))
        )
        if self.slot == "product" and products:
            options = tuple(product.name for product in products)
        text = f"Which {self.slot} would you like: {listed(options, 'or')}?"
        dispatcher.utter_message(text, buttons=buttons("inform", self.slot, options))
        return []


class AskColour(AskProduct):
    slot = "colour"


class AskSize(AskProduct):
    slot = "size"


class ValidateOrderForm(FormValidationAction):
    def name(self) -> str:
        return "validate_order_form"

    async def get_validation_events(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> Events:
        """Check the three choices together, as a new product can rule out an earlier colour."""
        if tracker.get_slot("product") and _leaves_product_open(tracker):
            return [SlotSet("product", None)]
        events = []
        for slot in ("product", "colour", "size"):
            value, options = tracker.get_slot(slot), choices(slot, tracker)
            if options == ONE_SIZE:
                checked = options[0]
            elif len(named := mentioned_values(tracker, slot)) > 1:
                checked = None  # "brown, as green is dull" must not get green
            elif value and options and str(value).lower() not in options:
                dispatcher.utter_message(f"Sorry, {value} isn't available.")
                checked = None
            elif slot == tracker.get_slot("requested_slot") and not (value or named):
                checked = _mistyped(tracker.latest_message.get("text") or "", options)
            else:
                checked = value and str(value).lower()
            if checked != value:
                events.append(SlotSet(slot, checked))
        if (typed := tracker.get_slot("address")) != (address := _address_in(typed)):
            if address is None:
                dispatcher.utter_message("I need a house number and a street.")
            events.append(SlotSet("address", address))
        if tracker.get_slot("confirmed") is not None and _changes_the_order(tracker):
            events.append(SlotSet("confirmed", None))  # as in "yes, but in large"
        return events


def _mistyped(text: str, options: tuple[str, ...]) -> str | None:
    """The one option that a lone word is a typo of."""
    close = get_close_matches(text.lower().strip(" .!"), options, cutoff=0.74)
    return close[0] if len(close) == 1 and text.strip(" .!").isalpha() else None


def _address_in(text: str | None) -> str | None:
    found = _ADDRESS.search(text or "")
    return found[0].rstrip(" .!") if found and "?" not in found.string else None


def _changes_the_order(tracker: Tracker) -> bool:
    return any(mentioned_values(tracker, slot) for slot in ("colour", "size"))


def _leaves_product_open(tracker: Tracker) -> bool:
    """Whether an order is for something other than the one product that the slot holds."""
    if products := mentioned_products(tracker):
        return len(products) > 1
    is_order = tracker.latest_message["intent"]["name"] == "order"
    starts_order = is_order and tracker.get_slot("requested_slot") is None
    points_elsewhere = is_unresolved(tracker) or mentioned(tracker, "category") is not None
    return starts_order and points_elsewhere


class DropOrder(Action):
    def name(self) -> str:
        return "action_drop_order"

    def outcome(self, tracker: Tracker) -> str:
        return "No problem, I haven't ordered anything."

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        dispatcher.utter_message(self.outcome(tracker))
        return [SlotSet(slot, None) for slot in ORDER_SLOTS]


class PlaceOrder(DropOrder):
    def name(self) -> str:
        return "action_place_order"

    def outcome(self, tracker: Tracker) -> str:
        product = find_product(tracker.get_slot("product"))
        if product is None or not tracker.get_slot("confirmed"):
            return super().outcome(tracker)
        return (
            f"Thank you! Your {product.name} comes to £{product.price}. "
            "As this shop is a demo, nothing is charged or sent."
        )
