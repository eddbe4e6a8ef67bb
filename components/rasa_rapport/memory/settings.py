"""The choices that an owner has about recall."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    threshold: float = 0.6  # the least chance of being right at which the memory answers
    structure_only: bool = False  # match by EP alone, as the paper does
