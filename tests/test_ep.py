import pytest

from rasa_rapport.errors import MissingRequirementError
from rasa_rapport.structure.ep import stream, tag_words
from rasa_rapport.structure.features import stream_features, word_features
from rasa_rapport.structure.questions import is_question
from rasa_rapport.text.language import load_language


def tagged(text, code):
    language = load_language(code)
    return tag_words(language.parse(text), language.lexicon)


@pytest.mark.parametrize("dash", ["", "-", "- "])
@pytest.mark.parametrize(
    ("sentence", "ep"),
    [
        ("Hola", "O"),
        ("¿Qué tal?", "O"),
        ("¿Cómo vas?", "O V"),
        ("Todo bien, ¿y vos?", "O A S"),
        ("cool", "A"),
    ],
)
def test_the_papers_sentences_give_the_papers_streams(dash, sentence, ep):
    assert stream(tagged(dash + sentence, "es")) == ep


@pytest.mark.parametrize(
    ("sentence", "ep"),
    [
        ("She reads old books", "S V A S"),
        ("Cats and dogs run quickly!", "S S V A"),
        ("Hi, where is the exit?", "O V O S"),
        ("The parcel is in the van", "O S V O S"),
        ("...", ""),
    ],
)
def test_english_streams(sentence, ep):
    assert stream(tagged(sentence, "en")) == ep


def test_features_tell_streams_apart_by_order():
    assert stream_features("S V").tolist() != stream_features("V S").tolist()


def test_word_features_follow_another_tokenizers_spans():
    marks = word_features(tagged("I'm happy", "en"), [(0, 3), (4, 9)])
    assert marks.tolist() == [[1, 1, 0, 0], [0, 0, 1, 0]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [("do you ship to Rome", True), ("where is it", True), ("Rome?", True), ("to Rome", False)],
)
def test_questions_are_seen_without_their_mark(text, expected):
    assert is_question(load_language("en").parse(text)) == expected


def test_a_regional_code_loads_the_languages_model():
    assert load_language("es-MX") is load_language("es")


def test_a_missing_model_says_how_to_get_it():
    with pytest.raises(MissingRequirementError, match="spacy download fi_core_news_md$"):
        load_language("fi")
