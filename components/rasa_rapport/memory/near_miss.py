"""Small changes that an encoder hardly sees, and that make a taught answer wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from rasa_rapport.memory.polarity import Polarity
from rasa_rapport.memory.sentence import Sentence
from rasa_rapport.memory.values import Values
from rasa_rapport.text.language import Language
from rasa_rapport.text.spelling import is_among
from rasa_rapport.text.words import words


@dataclass(frozen=True)
class NearMissCheck:
    """Compares a message with the prompts, nearest first, that share some answers."""

    message: Sentence
    prompts: Sequence[Sentence]
    answers: Sequence[str]
    topics: Sequence[str]  # what those of the answers that are questions back ask about
    language: Language

    def difference(self) -> str | None:
        """What the message changes, if that matters to the answer."""
        polarity = Polarity(self.language)
        is_verdict = any(map(polarity.is_verdict, self.answers))
        prompts = self._on_the_same_subject() if is_verdict else self.prompts
        values = Values(self.message, prompts, " ".join(self.answers), is_verdict, self.language)
        said, taught = self.message.text, [prompt.text for prompt in prompts]
        checks = {
            "another topic": self._has_other_topic,
            "a question in place of a statement": self._asks_what_prompts_tell,
            "another day": values.has_other_day,
            "another number": values.has_other_number,
            "another name": values.has_other_name,
            "a negation": lambda: polarity.is_negated(said, taught),
            "an opposite": lambda: polarity.is_opposite(said, taught, self.answers),
        }
        return next((name for name, check in checks.items() if check()), None)

    def _has_other_topic(self) -> bool:
        said = words(self.message.text)
        return not all(any(is_among(word, said) for word in words(each)) for each in self.topics)

    def _asks_what_prompts_tell(self) -> bool:
        """An answer to "I am late" says nothing to "Am I late?"."""
        opening, openings = words(self.message.text)[:2], [words(p.text)[:2] for p in self.prompts]
        is_about_user = self.message.ep.startswith("V") and bool(
            self.language.lexicon.first_person.intersection(opening[1:])
        )
        return is_about_user and opening[::-1] in openings and opening not in openings

    def _on_the_same_subject(self) -> Sequence[Sentence]:
        """Unrelated questions share a "Yes.", and must not lend each other their days or names."""
        subject = {
            word
            for word in self.language.content_words(self.message.text)
            if word not in self.language.lexicon.days and word.isalpha()
        }
        related = [
            prompt
            for prompt in self.prompts
            if any(is_among(word, subject) for word in {*words(prompt.text)} - {*prompt.names})
        ]
        return related or self.prompts
