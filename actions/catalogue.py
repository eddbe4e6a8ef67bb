"""What the demo shop sells."""

from dataclasses import dataclass

CLOTHES = ("small", "medium", "large")
SHOES = ("38", "39", "40", "41", "42", "43", "44")
ONE_SIZE = ("standard",)


@dataclass(frozen=True)
class Product:
    name: str
    category: str
    price: int  # pounds
    colours: tuple[str, ...]
    sizes: tuple[str, ...]


PRODUCTS = (
    Product("rain jacket", "jackets", 79, ("yellow", "blue", "black"), CLOTHES),
    Product("denim jacket", "jackets", 65, ("blue", "black"), CLOTHES),
    Product("wool parka", "jackets", 149, ("green", "grey"), CLOTHES),
    Product("trail runner", "sneakers", 89, ("grey", "red"), SHOES),
    Product("court classic", "sneakers", 69, ("white", "green"), SHOES),
    Product("canvas high-top", "sneakers", 49, ("black", "red", "white"), SHOES),
    Product("city backpack", "bags", 55, ("black", "blue"), ONE_SIZE),
    Product("canvas tote", "bags", 19, ("white", "yellow"), ONE_SIZE),
    Product("weekend duffel", "bags", 85, ("brown", "green"), ONE_SIZE),
)
CATEGORIES = tuple(dict.fromkeys(product.category for product in PRODUCTS))


def find_product(name: str | None) -> Product | None:
    return next((product for product in PRODUCTS if product.name == (name or "").lower()), None)


def in_category(category: str | None) -> list[Product]:
    return [product for product in PRODUCTS if product.category == (category or "").lower()]
