"""The object that a message leaves out: "and in blue?", "what's the price?"."""

from rasa_rapport.anaphora.anaphors import Anaphor
from rasa_rapport.anaphora.dialogue import Turn
from rasa_rapport.anaphora.grammar import Agreement
from rasa_rapport.anaphora.habits import Habit
from rasa_rapport.anaphora.reader import Reader
from rasa_rapport.anaphora.syntax import VERBS, Place
from rasa_rapport.structure.questions import is_question

_NEW_THINGS = ("indefinite", "possessive")


def omitted_object(message: Turn, habit: Habit, reader: Reader) -> Anaphor | None:
    """An anaphor of no width at the message's end, if nothing else could be the intent's object."""
    if not habit.needs_object or any(each.type in habit.objects for each in message.entities):
        return None
    if any(usage.role for usage in habit.usages if usage.type in habit.objects):
        return None  # nothing tells which role is left out
    grammar, words = reader.grammar, reader.syntax(message.text).words
    if not any(word.text.isalpha() for word in words):
        return None
    # A request such as "transfer £50" starts something new, and the bot should ask the rest.
    is_request = any(word.pos in VERBS for word in words) and not is_question(
        reader.language.parse(message.text)
    )
    speaks_of_self = any(
        word.lower in grammar.speakers or (word.is_finite and "Person=1" in word.morph)
        for word in words
    )
    if is_request or speaks_of_self or any(word.lower in grammar.vague for word in words):
        return None
    mentions = reader.read(message).mentions
    if any(each.entity and each.entity.type in habit.objects for each in mentions) or any(
        each.determiner in _NEW_THINGS and each.entity not in message.entities for each in mentions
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
