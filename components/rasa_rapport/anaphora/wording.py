"""The clues in a message's own wording to whether its "it" refers to anything."""

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.grammar import Grammar
from rasa_rapport.anaphora.syntax import VERBS, Syntax
from rasa_rapport.loglinear import Features

_REACH = 7


def always_refers(anaphor: Anaphor) -> bool:
    """A description counts, as it finds nothing unless something fits it. "This week" does not."""
    sort = anaphor.agreement.sort
    is_description = anaphor.form == "description" and sort != "time"
    return is_description or anaphor.form in ("choice", "omitted") or sort in ("he", "she")


def wording_features(anaphor: Anaphor, syntax: Syntax, grammar: Grammar) -> Features:
    own = syntax.at(anaphor.first)
    word = own.form if anaphor.form in ("pronoun", "demonstrative", "description") else anaphor.form
    # A dropped subject or an attached clitic lies in its verb, which then counts as what follows.
    in_verb = anaphor.form == "dropped" or anaphor.start > own.start
    before = [syntax.at(anaphor.first - step) for step in (1, 2, 3)]
    after = [syntax.at(anaphor.last + step - in_verb) for step in range(1, _REACH + 1)]
    after = after[: next((i + 1 for i, each in enumerate(after) if each.ends_sentence), _REACH)]
    after += [syntax.at(-1)] * 3
    left, right = ([each.form or "." for each in side] for side in (before, after))
    left_tags, right_tags = ([each.tag or each.pos for each in side] for side in (before, after))
    predicate = next((each for each in after if each.pos in ("VERB", "ADJ", "NOUN")), syntax.at(-1))
    rest = after[after.index(predicate) + 1 :]
    follower = rest[0].form if rest[0].pos in ("PART", "SCONJ", "ADP", "DET") else rest[0].pos
    has_clause = any(each.tag == "TO" or each.pos in ("SCONJ", *VERBS) for each in rest[:4])
    verb = grammar.stem(anaphor.place.verb)
    predicate_class = grammar.word_classes.get(predicate.lower, "")
    verb_class = grammar.word_classes.get(anaphor.place.verb, "")
    phrase = " ".join(each.form for each in syntax.words[anaphor.first : anaphor.last + 1])
    shared = [
        f"position {anaphor.place.position}",
        f"verb {verb} {anaphor.place.position}",
        f"predicate {grammar.stem(predicate.form)}",
        f"predicate {predicate.pos} then {follower}",
        f"predicate {predicate.tag or predicate.pos} clause {has_clause}",
        f"class {predicate_class} clause {has_clause}",
        f"class {predicate_class}",
        f"verb class {verb_class}",
        f"after {right[0]} {right[1]}",
        f"before {left[1]} {left[0]}",
        f"around {left[0]} {right[0]}",
        *(f"later {grammar.stem(each)}" for each in right[:5]),
        *(f"earlier {grammar.stem(each)}" for each in left),
    ]
    with_word = [
        "",
        f"phrase {phrase}",
        f"tag {own.tag or own.pos} {anaphor.form} {anaphor.agreement.sort}",
        f"position {anaphor.place.position}",
        f"verb {verb}",
        f"class {predicate_class}",
        f"after {right[0]}",
        f"after {right[0]} {right[1]}",
        f"after {right[0]} {right[1]} {right[2]}",
        f"before {left[0]}",
        f"after {right_tags[0]}",
        f"after {right_tags[0]} {right_tags[1]}",
        f"after {right_tags[0]} {right_tags[1]} {right_tags[2]}",
        f"before {left_tags[1]} {left_tags[0]}",
        f"around {left_tags[0]} {right_tags[0]}",
        f"asks {'?' in syntax.text or syntax.at(0).pos == 'AUX'}",
    ]
    return dict.fromkeys([*shared, *(f"{word}: {each}" for each in with_word)], 1.0)
