version: "3.1"

intents:
  - greet
  - nlu_fallback: {use_entities: []}

entities:
  - shape
  - colour

slots:
  shape:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: shape}
      - {type: from_intent, intent: nlu_fallback, value: "?"}
  colour:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: colour}
      - {type: from_intent, intent: nlu_fallback, value: "?"}

responses:
  utter_greet:
    - text: Salute! Describe a shape, as in "letrianguloesrubie".
  utter_heard:
    - text: "shape: {shape}, colour: {colour}"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
