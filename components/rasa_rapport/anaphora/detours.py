"""Where a message points at one thing in order to mean another."""

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.kinds import PEOPLE, share_of
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.syntax import Syntax


def is_detour(anaphor: Anaphor, syntax: Syntax, reader: Reader, is_of_several: bool) -> bool:
    grammar = reader.grammar
    before, earlier = syntax.at(anaphor.first - 1), syntax.at(anaphor.first - 2)
    after, later = syntax.at(anaphor.last + 1), syntax.at(anaphor.last + 2)
    if anaphor.form in ("clitic", "dropped", "omitted"):
        return False
    is_excluded = anaphor.place.position != "subject" and not grammar.exclusions.isdisjoint(
        (before.lower, f"{earlier.lower} {before.lower}")
    )
    is_part = before.lower in grammar.partitive and (
        earlier.pos == "NUM" or earlier.lower in grammar.parts
    )
    is_undecided = anaphor.choice is not None and grammar.either in (before.lower, after.lower)
    is_shifted = anaphor.agreement.sort == "time" and not grammar.shifts.isdisjoint(
        (before.lower, earlier.lower)
    )
    owned = later if after.pos == "ADJ" else after
    owns_person = (
        anaphor.place.position == "owner"
        and share_of(reader.kinds.of_word(owned.text), *PEOPLE, "group") > 0.5
    )
    # "Not that one", "one of them", "the first or the second", "the day after that", "her son".
    return is_excluded or (is_part and is_of_several) or is_undecided or is_shifted or owns_person
