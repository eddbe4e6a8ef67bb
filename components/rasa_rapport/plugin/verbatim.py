"""Text that Rasa sends exactly as it is."""

from typing import SupportsIndex


class Verbatim(str):
    """Rasa's templates give up on text that holds "0[", and its channels split at blank lines."""

    def __format__(self, format_spec: str) -> str:
        return self

    def __contains__(self, part: object) -> bool:
        return part != "0[" and super().__contains__(part)  # type: ignore[operator]

    def strip(self, characters: str | None = None) -> str:
        return Verbatim(super().strip(characters))

    def split(self, sep: str | None = None, maxsplit: SupportsIndex = -1) -> list[str]:
        return [str.__str__(self)] if sep == "\n\n" else super().split(sep, maxsplit)
