memory:
  - prompts: [Hola, Buenos días, Buenas tardes]
    answers:
      - ¡Hola! ¿En qué te ayudo?
      - ¡Buenas! Tú dirás.

  - prompts: ["¿Qué tal?", "¿Cómo estás?", "¿Cómo vas?"]
    answer: Todo bien, ¿y tú?

  - prompts: [Bien, Muy bien, Genial]
    after: Todo bien, ¿y tú?
    answer: ¡Me alegro!

  - prompts: [Gracias, Muchas gracias, Te lo agradezco]
    answers: [¡De nada!, A ti.]

  - prompts: ["¿Eres un robot?", "¿Hablo con una persona?"]
    answer: Soy el bot de la panadería. No amaso, pero tomo nota.

  - prompt: Me gusta el jazz
    answer: ¿Qué te gusta del jazz?

  - dialogue:
      - user: ¿Cuál es tu pan favorito?
      - bot: El de centeno, sin duda.
      - user: ¿Por qué?
      - bot: Aguanta tierno toda la semana.
