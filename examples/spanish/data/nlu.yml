version: "3.1"

nlu:
  - intent: encargar
    examples: |
      - quiero hacer un encargo
      - quisiera encargar una tarta
      - ¿me puedes reservar pan?
      - apúntame un pedido
      - necesito encargar unos cruasanes
      - quiero pedir algo para recoger
      - guárdame dos barras
      - me gustaría hacer un pedido

  - intent: cancelar
    examples: |
      - cancela
      - cancelar el encargo
      - déjalo
      - olvídalo
      - ya no lo quiero
      - he cambiado de idea
      - mejor no apuntes nada

  - intent: despedirse
    examples: |
      - adiós
      - hasta luego
      - hasta mañana
      - nos vemos
      - me voy ya
      - chao

  - intent: out_of_scope
    examples: |
      - ¿qué tiempo hace?
      - ¿quién ganó el partido?
      - pon música
      - quiero un billete de tren
      - ¿cuál es la capital de Perú?
      - mi gato está dormido
      - ¿dónde hay una farmacia?
      - una hogaza de centeno
      - seis magdalenas y una empanada
      - a nombre de la asociación
      - me gusta cocinar
      - ¿por qué?
      - sí
      - no
      - vale
      - sdfjkl qwpo
