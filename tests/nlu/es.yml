version: "3.1"

nlu:
  - intent: precio
    examples: |
      - ¿cuánto cuesta la [chaqueta](producto)?
      - precio del [abrigo](producto)
      - ¿qué valen las [botas](producto)?
  - intent: existencias
    examples: |
      - ¿tenéis el [bolso](producto) en [rojo](color)?
      - ¿la [camisa](producto) viene en [azul](color)?
      - enséñame la [falda](producto)
  - intent: comprar
    examples: |
      - quiero comprar el [abrigo](producto)
      - me llevo la [chaqueta](producto)
      - compra las [botas](producto)
  - intent: viajar
    examples: |
      - quiero ir a [Lima](ciudad)
      - un billete para [Sevilla](ciudad)
