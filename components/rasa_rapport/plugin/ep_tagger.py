"""`rasa_rapport.EPTagger`: puts each message's EP in its parse result and its features."""

from pathlib import Path

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from scipy.sparse import coo_matrix

from rasa_rapport.plugin.base_featurizer import TextFeaturizer
from rasa_rapport.plugin.names import EP_KEY
from rasa_rapport.structure.ep import CATEGORIES, TaggedWord, stream, tag_words
from rasa_rapport.structure.features import stream_features, word_features
from rasa_rapport.text.language import load_language


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class EPTagger(TextFeaturizer):
    piece = "EPTagger"

    def _load_model(self, folder: Path, language: str) -> None:
        self._language = load_language(language, self._config["spacy_model"])

    def _featurize(self, message: Message, text: str, spans: list[tuple[int, int]]) -> None:
        doc = self._language.parse(text)
        sentences = [tag_words(sentence, self._language.lexicon) for sentence in doc.sents]
        tagged = [word for sentence in sentences for word in sentence]
        whole = stream(tagged)
        ep = {
            "stream": whole,
            "sentences": [stream(sentence) for sentence in sentences if sentence],
            "words": {
                category: [word.text for word in tagged if word.category == category]
                for category in CATEGORIES
            },
        }
        message.set(EP_KEY, ep, add_to_output=True)
        self._add_features(message, tagged, whole, spans)

    def _blank(self, message: Message, tokens: int) -> None:
        self._add_features(message, [], "", [(0, 0)] * tokens)

    def _add_features(
        self, message: Message, tagged: list[TaggedWord], whole: str, spans: list[tuple[int, int]]
    ) -> None:
        by_word = coo_matrix(word_features(tagged, spans)) if spans else None
        self.add_features_to_message(by_word, coo_matrix(stream_features(whole)), TEXT, message)
