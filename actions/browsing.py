"""Questions about the catalogue."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.catalogue import CATEGORIES, ONE_SIZE, Product, find_product, in_category
from actions.phrases import buttons, listed, mentioned


class CatalogueAction(Action):
    """Describes the product in question, or else offers some to choose from."""

    intent = "browse"

    def name(self) -> str:
        return "action_show_products"

    def describe(self, product: Product, tracker: Tracker) -> str:
        return f"The {product.name} costs £{product.price}, in {listed(product.colours, 'or')}."

    def product_in_question(self, tracker: Tracker) -> Product | None:
        return find_product(mentioned(tracker, "product"))

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[dict[str, Any]]:
        if product := self.product_in_question(tracker):
            dispatcher.utter_message(self.describe(product, tracker))
        elif products := in_category(mentioned(tracker, "category")):
            offers = listed([f"the {each.name} (£{each.price})" for each in products])
            choices = buttons(self.intent, "product", (each.name for each in products))
            dispatcher.utter_message(f"We have {offers}.", buttons=choices)
        else:
            choices = buttons(self.intent, "category", CATEGORIES)
            text = f"We sell {listed(CATEGORIES)}. Which would you like to see?"
            dispatcher.utter_message(text, buttons=choices)
        return []


class TellPrice(CatalogueAction):
    intent = "ask_price"

    def name(self) -> str:
        return "action_tell_price"

    def product_in_question(self, tracker: Tracker) -> Product | None:
        return _named_or_last(tracker)

    def describe(self, product: Product, tracker: Tracker) -> str:
        return f"The {product.name} costs £{product.price}. Would you like to order it?"


class TellStock(CatalogueAction):
    intent = "ask_stock"

    def name(self) -> str:
        return "action_tell_stock"

    def product_in_question(self, tracker: Tracker) -> Product | None:
        return _named_or_last(tracker)

    def describe(self, product: Product, tracker: Tracker) -> str:
        wanted = set(filter(None, (mentioned(tracker, "colour"), mentioned(tracker, "size"))))
        sizes = "one size" if product.sizes == ONE_SIZE else f"sizes {listed(product.sizes)}"
        stock = f"The {product.name} comes in {listed(product.colours)}, in {sizes}."
        if not wanted:
            return stock
        return f"{'Yes' if wanted <= {*product.colours, *product.sizes} else 'Sorry, no'}. {stock}"


def _named_or_last(tracker: Tracker) -> Product | None:
    asks_about_category = mentioned(tracker, "category") and not mentioned(tracker, "product")
    return None if asks_about_category else find_product(tracker.get_slot("product"))
