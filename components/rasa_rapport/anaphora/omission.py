"""The object that a message leaves out: "and in blue?", "what's the price?"."""

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.dialogue import Turn
from rasa_rapport.anaphora.grammar import Agreement
from rasa_rapport.anaphora.habits import Habit
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.syntax import VERBS, Place

_NEW_THINGS = ("indefinite", "possessive")


def omitted_object(message: Turn, habit: Habit, reader: Reader) -> Anaphor | None:
    """An anaphor of no width at the message's end, if nothing else could be the intent's object."""
    if not habit.needs_object or any(each.type in habit.objects for each in message.entities):
        return None
    grammar, words = reader.grammar, reader.syntax(message.text).words
    if not any(word.text.isalpha() for word in words):
        return None
    # "I want to pay" starts something new, and the bot should ask what for.
    has_verb = any(word.pos in VERBS for word in words)
    speaks_of_self = any(
        word.lower in grammar.speakers or (word.is_finite and "Person=1" in word.morph)
        for word in words
    )
    is_command = words[0].pos == "VERB" and "?" not in message.text
    is_vague = any(word.lower in grammar.vague for word in words)
    if is_vague or (has_verb and (speaks_of_self or is_command) and not message.entities):
        return None
    mentions = reader.read(message).mentions
    if any(
        each.entity.type in habit.objects if each.entity else each.determiner in _NEW_THINGS
        for each in mentions
    ):
        return None
    # Any word that the intent's examples lack may be the object: "how much is shipping?"
    values = " ".join(each.text for each in mentions if each.entity or each.is_quality)
    topics = reader.content_stems(message.text) or reader.stems(message.text)
    if not topics <= reader.stems(values).union(habit.stems):
        return None
    verb = next((word.form for word in words if word.pos == "VERB"), "")
    end, index = len(message.text), len(words)
    return Anaphor("omitted", end, end, index, index, Agreement("it"), Place("object", verb=verb))
