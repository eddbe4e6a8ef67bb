import pytest

from talk import Talk


@pytest.fixture
def talk(resolvers):
    return Talk(resolvers["es"])


@pytest.fixture
def priced(talk):
    talk.user("precio", "¿cuánto cuesta la [chaqueta](producto)?")
    talk.bot("La chaqueta cuesta 60 euros.").user("precio", "¿y el [abrigo](producto)?")
    return talk.bot("El abrigo cuesta 90 euros.")


@pytest.mark.parametrize(
    ("intent", "message", "values", "span"),
    [
        ("comprar", "cómpralo", ["abrigo"], "lo"),
        ("comprar", "compralo", ["abrigo"], "lo"),
        ("comprar", "quiero comprarla", ["chaqueta"], "la"),
        ("existencias", "¿me la enseñas?", ["chaqueta"], "la"),
        ("existencias", "¿lo tenéis en [rojo](color)?", ["abrigo"], "lo"),
        ("existencias", "enséñamelo", ["abrigo"], "lo"),
        ("comprar", "me llevo ese", ["abrigo"], "ese"),
        ("comprar", "quiero esa", ["chaqueta"], "esa"),
        ("comprar", "me llevo la otra", ["chaqueta"], "la otra"),
        ("comprar", "me llevo los dos", ["chaqueta", "abrigo"], "los dos"),
        ("existencias", "¿viene en [azul](color)?", ["abrigo"], "viene"),
        ("precio", "cuanto cuesta", ["abrigo"], "cuesta"),
        ("existencias", "¿y en [azul](color)?", ["abrigo"], ""),
    ],
)
def test_an_anaphor_agrees_with_its_referent(priced, intent, message, values, span):
    assert priced.user(intent, message) == values
    assert set(priced.spans) == {span}


@pytest.mark.parametrize(
    ("message", "values"),
    [
        ("¿cuánto cuesta la segunda?", ["camisa"]),
        ("el primero", ["bolso"]),
        ("quiero la última", ["falda"]),
        ("me llevo la segunda opción", ["camisa"]),
        ("quiero la roja", ["falda"]),
        ("¿cuánto cuesta el quinto?", []),
        ("¿cuánto cuesta?", []),
    ],
)
def test_a_list_is_counted_and_described(talk, message, values):
    colours = {"bolso": "negro", "camisa": "azul", "falda": "rojo"}
    shown = [{"entity": "producto", "value": name, "color": each} for name, each in colours.items()]
    talk.bot("Tenemos un bolso, una camisa y una falda.", shown=shown)
    assert talk.user("precio", message) == values


def test_a_place_is_there(talk):
    talk.bot("Hoy hace sol en Sevilla.")
    assert talk.user("viajar", "quiero ir allí") == ["Sevilla"]


@pytest.mark.parametrize(
    "message",
    [
        "lo siento",
        "eso es todo",
        "¿es posible pagar con tarjeta?",
        "hace frío",
        "¿cuánto cuesta el envío?",
        "¿cuánto cuesta enviar a Perú?",
        "quiero un regalo",
        "la película",
        "¿hay descuentos?",
    ],
)
def test_nothing_is_added_in_doubt(priced, message):
    assert priced.user("precio", message) == []
