"""Sentences without spaces from small grammars, each with its situation."""

import random

from rasa_rapport.grounding.corpus import Example, Meaning

PAPER_WORDS = {
    "shape": {"rectangle": ["rectangulo"], "triangle": ["triangulo"], "circle": ["circulo"]},
    "colour": {"red": ["rubie"], "blue": ["blau"], "green": ["verde"]},
}


def gold_words(words):
    return {
        (Meaning(entity, value), word)
        for entity, values in words.items()
        for value, names in values.items()
        for word in names
    }


def _scene(rng, words):
    return {entity: rng.choice(list(values)) for entity, values in words.items()}


def _example(text, scene):
    return Example(text, frozenset(Meaning(*each) for each in scene.items()))


def paper_sentences(seed, count):
    """The paper's Interlingua."""
    rng = random.Random(seed)

    def maybe(word):
        return rng.choice(["", word])

    for _ in range(count):
        scene = _scene(rng, PAPER_WORDS)
        shape, colour = (PAPER_WORDS[entity][value][0] for entity, value in scene.items())
        naming = maybe("illoes") + "un" + shape + maybe(colour)
        telling = rng.choice(["illo", "le" + shape]) + "es" + colour
        text = maybe("tomas") + maybe("reguarda") + rng.choice([naming, telling]) + maybe("nonne")
        yield _example(text, scene)


def invented_language(seed, count, values=6, wrong=0.2):
    """Three types of value, half with a synonym. Returns the words, and sentences."""
    rng = random.Random(seed)

    def word(least, most):
        syllables = range(rng.randint(least, most))
        return "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in syllables)

    words = {
        entity: {f"v{n}": [word(2, 4) for _ in range(1 + n % 2)] for n in range(values)}
        for entity in ("thing", "look", "place")
    }
    fillers = [word(1, 3) for _ in range(10)]
    patterns = [
        [
            part
            for slot in rng.sample(list(words), 1 + n % 3)
            for part in (rng.choice(fillers), slot)
        ]
        + [rng.choice(fillers)]
        for n in range(9)
    ]
    sentences = []
    for _ in range(count):
        scene = _scene(rng, words)
        text = "".join(
            rng.choice(words[part][scene[part]]) if part in words else part * (rng.random() < 0.75)
            for part in rng.choice(patterns)
        )
        sentences.append(_example(text, _scene(rng, words) if rng.random() < wrong else scene))
    return words, sentences


def relabelled_paper(seed, count, values=5, wrong=0.2):
    """The paper's sentence patterns, with invented words, more values and a synonym each."""
    rng = random.Random(seed)

    def word(least, most):
        return "".join(
            rng.choice(("bcdfglmnprstvz", "aeiou")[n % 2]) for n in range(rng.randint(least, most))
        )

    words = {e: {f"v{n}": [word(4, 9), word(4, 9)] for n in range(values)} for e in PAPER_WORDS}
    hail, look, tag, that, is_, a, the = (
        word(4, 6),
        word(5, 8),
        word(4, 5),
        *(word(2, 3) for _ in range(4)),
    )
    sentences = []
    for _ in range(count):
        scene = _scene(rng, words)
        shape, colour = (rng.choice(words[entity][value]) for entity, value in scene.items())
        naming = rng.choice(["", that + is_]) + a + shape + rng.choice(["", colour])
        telling = rng.choice([that, the + shape]) + is_ + colour
        parts = (rng.choice(["", hail]), rng.choice(["", look]), rng.choice([naming, telling]))
        text = "".join(parts) + rng.choice(["", tag])
        sentences.append(_example(text, _scene(rng, words) if rng.random() < wrong else scene))
    return words, sentences
