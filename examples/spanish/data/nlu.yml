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
      - quería encargar una [tarta de queso](dulce) para el domingo
      - bueno, pues quiero encargar algo
      - ¿puedo encargar [rosquillas](dulce) para mañana?
      - me gustaría encargar el [bizcocho de limón](dulce)
      - hazme un encargo para el viernes
      - ¿aceptáis un pedido para el sábado?
      - quiero dejar encargado el pan

  - intent: ver_dulces
    examples: |
      - ¿qué dulces tenéis hoy?
      - enséñame los dulces
      - ¿qué hay de postre?
      - ¿qué tenéis en la vitrina?
      - quiero ver la repostería
      - ¿qué dulces quedan?
      - ¿qué me recomiendas?
      - ¿qué tartas hay?
      - ¿tenéis algo dulce?
      - dime qué postres tenéis
      - ¿qué hay hoy?

  - intent: preguntar_precio
    examples: |
      - ¿cuánto cuesta la [tarta de queso](dulce)?
      - ¿qué precio tiene el [bizcocho de limón](dulce)?
      - ¿a cuánto están las [rosquillas](dulce)?
      - ¿cuánto vale?
      - ¿cuánto cuesta el primero?
      - ¿y esa cuánto cuesta?
      - precio de las [rosquillas](dulce)
      - ¿y la [tarta de queso](dulce)?
      - ¿y las [rosquillas](dulce)?
      - ¿cuánto sale el [bizcocho]{"entity": "dulce", "value": "bizcocho de limón"}?
      - ¿qué vale la [tarta de queso](dulce)?
      - ¿es muy caro?
      - ¿cuánto me cobras por las [rosquillas](dulce)?

  - intent: apartar
    examples: |
      - apártame la [tarta de queso](dulce)
      - me llevo el [bizcocho de limón](dulce)
      - ¿me apartas las [rosquillas](dulce)?
      - apártamelo
      - me la llevo
      - ¿me las guardas?
      - me quedo con la última
      - ponme una
      - venga, dame el [bizcocho de limón](dulce)
      - resérvame las [rosquillas](dulce)
      - vale, me quedo esa
      - guárdamela hasta la tarde

  - lookup: dulce
    examples: |
      - tarta de queso
      - bizcocho de limón
      - bizcocho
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
