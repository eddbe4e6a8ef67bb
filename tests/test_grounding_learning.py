import random

import pytest

from grammars import PAPER_WORDS, gold_words, invented_language, paper_sentences, relabelled_paper
from rasa_rapport.grounding.baseline import tf_idf_words
from rasa_rapport.grounding.corpus import Example, Meaning
from rasa_rapport.grounding.training import (
    LEXICON_FILE,
    load_lexicon,
    save_lexicon,
    train_lexicon,
)
from rasa_rapport.grounding.words import Word


def learnt(examples, language="ia", given=()):
    return {(word.meaning, word.text) for word in train_lexicon(examples, language, given).words}


def found(lexicon, text, taken=()):
    findings = lexicon.extract(lexicon.split(text), 0.5, taken)
    return [(text[each.start : each.end], each.word.meaning.value) for each in findings]


def shop_talk(words, frames, rows=300):
    """Two things are in view, and a third of the sentences name neither."""
    rng = random.Random(1)
    for _ in range(rows):
        first, second = rng.sample(list(words), 2)
        name = rng.choice(words[first]) if rng.random() < 0.67 else rng.choice(["one", "thing"])
        text = rng.choice(frames).format(name)
        yield Example(text, frozenset(Meaning("item", each) for each in (first, second)))


def test_the_papers_six_words_come_from_100_sentences():
    exact = [learnt(list(paper_sentences(seed, 100))) for seed in range(20)]
    assert exact.count(gold_words(PAPER_WORDS)) >= 19


def test_the_papers_own_method_fails_on_colours():
    words = tf_idf_words(list(paper_sentences(0, 500)), times_length=True)
    best = {each.meaning.value: each.text for each in words}
    assert (best["rectangle"], best["triangle"]) == ("rectangulo", "triangulo")
    assert (best["red"], best["blue"], best["green"]) == ("loesrubie", "loesblau", "loesverde")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("grammar", [invented_language, relabelled_paper])
def test_synonyms_are_found_though_a_fifth_of_the_situations_are_wrong(grammar, seed):
    words, sentences = grammar(seed, 600)
    assert learnt(sentences) == gold_words(words)


def test_the_words_that_mean_nothing_are_learnt_too():
    fillers = train_lexicon(list(paper_sentences(0, 300)), "ia").fillers
    cuts = {stop for _, stop in fillers.segment(tuple("tomasreguardanonne"))}
    assert {5, 13, 18} <= cuts and len(cuts) <= 7  # the penalty on length cuts long ones further


def test_spaced_words_are_learnt_from_cluttered_situations():
    words = {
        "sofa": ["couch", "settee"],
        "fridge": ["ice box"],
        "tv": ["telly"],
        "lamp": ["lamp"],
        "rug": ["persian carpet", "mat"],
        "bed": ["four poster"],
    }
    frames = ["is the {} in stock?", "I like that {}", "How much for a {}", "the {} looks lovely"]
    assert learnt(list(shop_talk(words, frames)), "en") == gold_words({"item": words})


def test_chinese_words_are_learnt_with_their_offsets():
    words = {
        "tea": ["绿茶"],
        "rice": ["蛋炒饭"],
        "soup": ["酸辣汤"],
        "bun": ["小笼包"],
        "cola": ["可乐"],
    }
    frames = ["我想要一份{}，谢谢。", "{}多少钱？", "你们有{}吗", "请再来两个{}吧"]
    lexicon = train_lexicon(list(shop_talk(words, frames)), "zh")
    assert found(lexicon, "今天的蛋炒饭和绿茶好吃吗") == [("蛋炒饭", "rice"), ("绿茶", "tea")]


def test_a_given_word_explains_its_value_and_keeps_its_meaning():
    red, blue = Meaning("colour", "red"), Meaning("colour", "blue")
    examples = list(paper_sentences(0, 100))
    assert learnt(examples, given=[Word("rubie", red)]) == gold_words(PAPER_WORDS)
    assert (red, "rubie") not in learnt(examples, given=[Word("rubie", blue)])


def test_nothing_is_learnt_from_nothing():
    assert learnt([]) == learnt([Example("", frozenset({Meaning("a", "b")}))] * 3) == set()


@pytest.fixture(scope="module")
def lexicon():
    names = [
        "red",
        "navy blue",
        "blue",
        "café",
        "sneakers",
        "Iceland",
        "4K",
        "may",
        "ｶﾞﾗｽ",
        "t-shirt",
    ]
    names += ["salmon", "パン", "김치", "té"]
    return train_lexicon([], "en", [Word(name, Meaning("thing", name)) for name in names])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I ordered a RED one", [("RED", "red")]),
        ("I ordered it, and am bored", []),
        ("navy   blue, or blue", [("navy   blue", "navy blue"), ("blue", "blue")]),
        ("İß 👍 CAFE and cafe\u0301", [("CAFE", "café"), ("cafe\u0301", "café")]),
        ("ｒｅｄ ４ｋ", [("ｒｅｄ", "red"), ("４ｋ", "4K")]),
        ("このガラスは", [("ガラス", "ｶﾞﾗｽ")]),
        ("a T shirt", [("T shirt", "t-shirt")]),
        ("any snaekers or sneakrs?", [("snaekers", "sneakers"), ("sneakrs", "sneakers")]),
        ("speakers from Ireland, rex, blur", []),
        ("may I ask", []),
        ("mail red.hat@example.org or see https://example.org/blue", []),
        ("I'm Salman, and want salmons", [("salmons", "salmon")]),
        ("パンツとパン", [("パン", "パン")]),
        ("l'Iceland, 김치를", [("Iceland", "Iceland"), ("김치", "김치")]),
        ("te pido un TÉ", [("TÉ", "té")]),
        ("\ud800 red", [("red", "red")]),
    ],
)
def test_words_are_found_whole_in_any_spelling(lexicon, text, expected):
    assert found(lexicon, text) == expected


def test_a_taken_span_is_left_alone(lexicon):
    assert found(lexicon, "navy blue sneakers", [(0, 4)]) == [
        ("blue", "blue"),
        ("sneakers", "sneakers"),
    ]


def test_a_word_with_two_meanings_is_declined():
    words = [Word("orange", Meaning(entity, "orange")) for entity in ("fruit", "colour")]
    assert found(train_lexicon([], "en", words), "one orange") == []


def test_a_stored_lexicon_finds_the_same(tmp_path):
    lexicon = train_lexicon(list(paper_sentences(0, 100)), "ia")
    save_lexicon(lexicon, tmp_path)
    loaded = load_lexicon((tmp_path / LEXICON_FILE).read_bytes())
    assert loaded.words == lexicon.words
    assert found(loaded, "uncirculoverde") == [("circulo", "circle"), ("verde", "green")]


def test_a_value_in_other_capitals_is_the_same_value():
    examples = list(paper_sentences(0, 100))
    for n in range(0, 100, 4):
        shouted = (Meaning(*map(str.upper, each)) for each in examples[n].situation)
        examples[n] = Example(examples[n].text, frozenset(shouted))
    assert learnt(examples) == gold_words(PAPER_WORDS)


def test_a_given_name_that_no_sentence_has_does_no_harm():
    words = {"sofa": ["sofa", "settee"], "tv": ["telly"], "lamp": ["lamp"], "rug": ["rug"]}
    sofa = Meaning("item", "sofa")
    given = [Word("sofa", sofa), Word("divan bed", sofa)]
    assert (sofa, "settee") in learnt(list(shop_talk(words, ["I like the {}"])), "en", given)


def test_a_particle_before_every_word_of_a_type_is_no_part_of_them():
    words = {name: [name] for name in ("mulu", "rateka", "povi", "sasune", "lipito")}
    sentences = shop_talk(words, ["dorbanke{}vas", "hinke{}", "ke{}dorban", "vashinke{}dorban"])
    assert learnt(list(sentences)) == gold_words({"item": words})
