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

  - intent: ver_dulces
    examples: |
      - ¿qué dulces tenéis hoy?
      - enséñame los dulces
      - ¿qué hay de postre?
      - ¿qué tenéis en la vitrina?
      - quiero ver la repostería
      - ¿qué dulces quedan?

  - intent: preguntar_precio
    examples: |
      - ¿cuánto cuesta la [tarta de queso](dulce)?
      - ¿qué precio tiene el [bizcocho de limón](dulce)?
      - ¿a cuánto están las [rosquillas](dulce)?
      - ¿cuánto vale?
      - ¿cuánto cuesta el primero?
      - ¿y esa cuánto cuesta?
      - precio de las [rosquillas](dulce)

  - intent: apartar
    examples: |
      - apártame la [tarta de queso](dulce)
      - me llevo el [bizcocho de limón](dulce)
      - ¿me apartas las [rosquillas](dulce)?
      - apártamelo
      - me la llevo
      - ¿me las guardas?
      - me quedo con la última

  - lookup: dulce
    examples: |
      - tarta de queso
      - bizcocho de limón
      - rosquillas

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
