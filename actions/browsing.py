"""Questions about the catalogue."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.catalogue import CATEGORIES, ONE_SIZE, Product, in_category
from actions.message import is_unresolved, mentioned, mentioned_products, tied_products
from actions.phrases import buttons, listed, shown


class CatalogueAction(Action):
    """Describes the products in question, or else offers some to choose from."""

    intent = "browse"
    follow_up = ""

    def name(self) -> str:
        return "action_show_products"

    def describe(self, product: Product, tracker: Tracker) -> str:
        return f"The {product.name} costs £{product.price}, in {listed(product.colours, 'or')}."

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[dict[str, Any]]:
        if products := mentioned_products(tracker):
            text = " ".join(self.describe(each, tracker) for each in products)
            if len(products) == 1:
                offer = "" if tracker.active_loop_name else self.follow_up
                dispatcher.utter_message(text + offer, shown=shown(products))
                return []
            dispatcher.utter_message(text, shown=shown(products))
        elif tracker.active_loop_name and tracker.latest_message["intent"]["name"] == "inform":
            dispatcher.utter_message("Sorry, that isn't one of the choices.")
        elif products := tied_products(tracker):
            names = listed([f"the {each.name}" for each in products], "or")
            self.offer(dispatcher, f"Do you mean {names}?", products)
        elif products := in_category(mentioned(tracker, "category")):
            offers = listed([f"the {each.name} (£{each.price})" for each in products])
            self.offer(dispatcher, f"We have {offers}.", products)
        else:
            doubt = "I'm not sure which one you mean. " if is_unresolved(tracker) else ""
            text = f"{doubt}We sell {listed(CATEGORIES)}. Which would you like to see?"
            dispatcher.utter_message(text, buttons=buttons(self.intent, "category", CATEGORIES))
        # So that a "yes" orders nothing by accident. An order under way keeps its product.
        return [] if tracker.active_loop_name else [SlotSet("product", None)]

    def offer(self, dispatcher: CollectingDispatcher, text: str, products: list[Product]) -> None:
        choices = buttons(self.intent, "product", (each.name for each in products))
        dispatcher.utter_message(text, buttons=choices, shown=shown(products))


class TellPrice(CatalogueAction):
    intent = "ask_price"
    follow_up = " Would you like to order it?"

    def name(self) -> str:
        return "action_tell_price"

    def describe(self, product: Product, tracker: Tracker) -> str:
        return f"The {product.name} costs £{product.price}."


class TellStock(CatalogueAction):
    intent = "ask_stock"

    def name(self) -> str:
        return "action_tell_stock"

    def describe(self, product: Product, tracker: Tracker) -> str:
        wanted = set(filter(None, (mentioned(tracker, "colour"), mentioned(tracker, "size"))))
        sizes = "one size" if product.sizes == ONE_SIZE else f"sizes {listed(product.sizes)}"
        stock = f"The {product.name} comes in {listed(product.colours)}, in {sizes}."
        if not wanted:
            return stock
        return f"{'Yes' if wanted <= {*product.colours, *product.sizes} else 'Sorry, no'}. {stock}"
