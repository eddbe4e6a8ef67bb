memory:
  - prompts:
      - ¿Cuál es vuestro horario?
      - ¿A qué hora abrís?
      - ¿A qué hora cierran?
    answer: Abrimos de martes a domingo, de 7:30 a 14:30.

  - prompt: ¿Abrís los lunes?
    answer: No, los lunes descansamos.

  - prompts: ["¿Por qué?", "¿Y eso?"]
    after: No, los lunes descansamos.
    answer: Es el día en que limpiamos el horno a fondo.

  - prompts:
      - ¿Dónde está la panadería?
      - ¿Cuál es la dirección?
      - ¿Dónde os encuentro?
      - ¿Por dónde estáis?
    answer: Estamos en la plaza del Mercado, junto a la fuente.

  - prompts:
      - ¿Tenéis pan sin gluten?
      - ¿Hay algo para celíacos?
    answer: Horneamos pan sin gluten los miércoles y los sábados, en un obrador aparte.

  - prompts:
      - ¿Puedo pagar con tarjeta?
      - ¿Qué formas de pago aceptáis?
    answer: Aceptamos tarjeta y efectivo, sin importe mínimo.

  - prompts:
      - ¿Repartís a domicilio?
      - ¿Me lo podéis traer a casa?
    answer: No repartimos, pero te guardamos el encargo hasta el cierre.

  - prompt: ¿Cuánto cuesta una barra de pan?
    answer: La barra cuesta 1,20 €.

  - prompts:
      - Ayuda
      - ¿Qué sabes hacer?
    answer: utter_ayuda
