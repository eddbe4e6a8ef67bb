"""Carry a question back over to a message of the same structure.

"I like jazz" -> "What do you like about jazz?" leaves the frame "I like _", which "I like tennis"
fills. Only a plain question to the user has a frame, as anything more could state a fact.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from spacy.tokens import Doc, Span, Token

from rasa_rapport.structure.questions import is_question
from rasa_rapport.text.language import Language
from rasa_rapport.text.words import words

_NOUN_TAGS = {"NOUN", "PROPN"}
_MAX_TOPIC_WORDS = 4


@dataclass(frozen=True)
class Frame:
    key: str  # the prompt's words, with "_" for its topic
    topic: str

    def fill(self, answer: str, topic: str) -> str:
        def replacement(found: re.Match[str]) -> str:
            return topic[0].upper() + topic[1:] if found.start() == 0 else topic

        return re.sub(rf"\b{re.escape(self.topic)}\b", replacement, answer, flags=re.IGNORECASE)


def possible_frames(doc: Doc, language: Language) -> Iterator[Frame]:
    """Each way to read the sentence as a frame around a noun phrase, longest phrase first."""
    for length in range(_MAX_TOPIC_WORDS, 0, -1):
        for start in range(len(doc) - length + 1):
            topic = doc[start : start + length]
            if _is_topic(topic, language):
                around = [*words(doc[:start].text), "_", *words(doc[start + length :].text)]
                key = [word for word in around if word not in language.lexicon.emphasis]
                if len(key) > 1:
                    yield Frame(" ".join(key), topic.text)


def find_frame(prompt: Doc, answer: Doc, language: Language) -> Frame | None:
    """The prompt's frame, if the answer asks the user about its topic and says nothing else."""
    if is_question(prompt):  # "Which tents do you want?" answers "Do you sell tents?" with a yes
        return None
    for frame in possible_frames(prompt, language):
        repeated = re.search(rf"\b{re.escape(frame.topic)}\b", answer.text, re.IGNORECASE)
        if repeated:
            rest = [token for token in answer if not repeated.start() <= token.idx < repeated.end()]
            return frame if _only_asks(rest, prompt, language) else None
    return None


def _is_topic(span: Span, language: Language) -> bool:
    def is_noun(token: Token) -> bool:
        return token.pos_ in _NOUN_TAGS or token.tag_ == "VBG" or "Inf" in _verb_form(token)

    return any(map(is_noun, span)) and all(
        token.is_alpha
        and (is_noun(token) or token.pos_ == "ADJ")
        and language.stop_words.isdisjoint(words(token.text))
        for token in span
    )


def _only_asks(answer: list[Token], prompt: Doc, language: Language) -> bool:
    """One clause, put to the user, with nothing of substance that the prompt did not bring."""
    opening = next((i for i, token in enumerate(answer) if token.text in "!,"), -1)
    if 0 < opening <= 2 and not _tagged(answer[:opening], {"VERB", "AUX", "NOUN"}):
        answer = answer[opening + 1 :]  # an exclamation such as "Nice!"
    said = words("".join(token.text_with_ws for token in answer))
    brought = set(words(prompt.text))
    new = [token for token in answer if not brought.issuperset(words(token.text))]
    finite_verbs = [token for token in answer if "Fin" in _verb_form(token)]
    return (
        [token.text for token in answer if token.text in ".!?;:,"] == ["?"]
        and answer[-1].text == "?"
        and (
            not language.lexicon.second_person.isdisjoint(said)
            or any("2" in token.morph.get("Person") for token in answer)
        )
        and language.lexicon.negators.isdisjoint(said)
        and language.lexicon.offers.isdisjoint(said)
        and not any("1" in token.morph.get("Person") for token in answer)  # "we sell"
        and len(_tagged(new, {"VERB"})) <= 1
        and not _tagged(new, {*_NOUN_TAGS, "NUM", "ADJ"})
        and len(_tagged(finite_verbs, {"AUX"})) <= 1
        and len(_tagged(finite_verbs, {"VERB"})) <= 1
    )


def _verb_form(token: Token) -> list[str]:
    forms: list[str] = token.morph.get("VerbForm")
    return forms


def _tagged(tokens: Iterable[Token], tags: set[str]) -> list[Token]:
    return [token for token in tokens if token.pos_ in tags]
