"""The network and its search, on tiny random inputs."""

import pytest
import torch

from rasa_rapport.emotion import MECHANISMS
from rasa_rapport.emotion.beam import beam_search
from rasa_rapport.emotion.ecm import ECM
from rasa_rapport.emotion.loop import Schedule, fit
from rasa_rapport.emotion.states import padded
from rasa_rapport.emotion.vocabulary import END, Vocabulary

WORDS = 12
EMOTIONS = torch.tensor([0, 1, 2])


def network(without=()):
    torch.manual_seed(0)
    marked = torch.zeros((3, WORDS), dtype=torch.bool)
    marked[1, 3:6] = marked[2, 6:8] = True  # the first emotion has no words of its own
    return ECM(width=8, emotion_words=marked, without=without).eval().requires_grad_(False)


def messages(*lengths):
    torch.manual_seed(1)
    return [torch.randn(length, 8) for length in lengths]


def first_step(model, rows, emotions=EMOTIONS):
    source, state = model.begin(*padded(rows), emotions)
    state = model.step(source, state, model.word[END].expand(len(rows), 1, -1))
    return state, model.next_words(state.hidden, model.outlet(emotions, slice(None)))[:, 0].exp()


def test_the_gate_shares_each_row_between_its_own_two_vocabularies():
    model = network()
    state, chances = first_step(model, messages(4, 2, 5))
    gates = model.gate(state.hidden).sigmoid().flatten()
    assert chances.sum(1).tolist() == pytest.approx([1, 1, 1])
    assert float(chances[1, 3:6].sum()) == pytest.approx(float(gates[1]))
    assert float(chances[2, 6:8].sum()) == pytest.approx(float(gates[2]))


@pytest.mark.parametrize("kept", MECHANISMS)
def test_each_mechanism_alone_lets_the_emotion_in(kept):
    _, chances = first_step(network(set(MECHANISMS) - {kept}), messages(4) * 3)
    assert not torch.allclose(chances[1], chances[2])


def test_with_all_switched_off_the_emotion_changes_nothing():
    _, chances = first_step(network(MECHANISMS), messages(4) * 3)
    assert torch.allclose(chances[0], chances[1]) and torch.allclose(chances[1], chances[2])


def test_the_training_loss_is_that_of_the_distribution_that_is_searched():
    model, rows = network(), messages(4, 2, 5)
    words = torch.tensor([4, 4, 4])  # an emotion word in the second row alone
    losses = model.losses(*padded(rows), EMOTIONS, words[:, None])
    assert float(losses.words) == pytest.approx(
        float(-first_step(model, rows)[1][:, 4].log().sum())
    )


def test_padding_changes_no_part_of_the_loss():
    model, rows = network(), messages(4, 2, 5)
    replies = [torch.tensor(each) for each in ([5, 9, 8, 3, END], [4, END], [7, 10, END])]
    together = model.losses(*padded(rows), EMOTIONS, padded(replies)[0])
    alone = [
        model.losses(*padded([rows[n]]), EMOTIONS[n : n + 1], replies[n][None]) for n in range(3)
    ]
    assert together.memory > 0 and together.gate > 0
    for part, parts in zip(together, zip(*alone, strict=True), strict=True):
        assert float(part) == pytest.approx(float(sum(parts)), rel=1e-4)


def test_each_reply_of_a_beam_keeps_its_own_memory():
    model, rows = network(), messages(4, 2, 5)
    beams = beam_search(model, *padded(rows), EMOTIONS, size=6, guide=None)
    for row, emotion, beam in zip(rows, EMOTIONS, beams, strict=True):
        assert len({each.words for each in beam}) == 6
        for found in beam:
            source, state = model.begin(*padded([row]), emotion[None])
            norms = []
            for word in (END, *found.words)[: len(found.memory)]:
                state = model.step(source, state, model.word[word].view(1, 1, -1))
                norms.append(float(state.memory.norm()))
            assert found.memory == pytest.approx(norms, rel=1e-3)
            assert norms == sorted(norms, reverse=True)


def test_a_batch_is_searched_as_its_messages_are_alone():
    model, rows = network(), messages(4, 2, 5)
    together = beam_search(model, *padded(rows), EMOTIONS, size=4, guide=None)
    for n, beam in enumerate(together):
        [alone] = beam_search(model, *padded([rows[n]]), EMOTIONS[n : n + 1], size=4, guide=None)
        assert beam[0].words == alone[0].words


def test_training_stops_early_and_keeps_the_best_weights():
    model, rounds = torch.nn.Linear(1, 1, bias=False), []
    torch.nn.init.zeros_(model.weight)

    def draw(steps):
        rounds.append(steps)
        return [[torch.tensor(10.0)]] * steps

    # Training pulls the weight to 10, past the 1 that the held-out batch wants.
    fit(
        model,
        title="",
        schedule=Schedule(rounds=50, steps=10, rate=0.05),
        draw=draw,
        held_out=[[torch.tensor(1.0)]],
        loss=lambda network, target: (network.weight.sum() - target) ** 2,
    )
    assert len(rounds) < 10
    assert float(model.weight.detach()) == pytest.approx(1, abs=0.3)


@pytest.mark.parametrize(
    "text",
    [
        "Oh, I'm so sorry. That sounds nerve-racking!",
        "Welcome to London. Enjoy it... Really!",
        "¡Qué bien! Vaya, ¡me alegro mucho!",
    ],
)
def test_words_are_written_back_with_capitals_and_punctuation(text):
    vocabulary = Vocabulary().extended([text])
    assert vocabulary.write(vocabulary.encode(text.lower())) == text


def test_emotion_words_are_derived_unless_they_are_given():
    texts = [
        ("joy", "That is splendid."),
        ("sadness", "That is a pity."),
        ("neutral", "That is so."),
    ]
    emotions, vocabulary = (
        ["joy", "sadness", "neutral"],
        Vocabulary().extended(dict(texts).values()),
    )
    counts = vocabulary.count(texts * 20, emotions)

    def marked(given):
        mask = vocabulary.emotion_words(counts, emotions, given)
        return [{vocabulary.words[n] for n in row.nonzero()[0]} for row in mask]

    assert marked({}) == [{"splendid"}, {"a", "pity"}, set()]
    assert marked({"sadness": ["Pity"]}) == [{"splendid"}, {"pity"}, set()]
