version: "3.1"

intents:
  - move: {use_entities: []}
  - search: {use_entities: []}
  - see: {use_entities: []}
  - locate: {use_entities: []}

entities:
  - vehicle
  - landmark
  - waypoint

slots:
  target:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: vehicle, not_intent: locate}
      - {type: from_entity, entity: landmark, not_intent: locate}
      - {type: from_entity, entity: waypoint, not_intent: locate}
      # The first mapping that applies wins, so an old target never answers a new command.
      - {type: from_intent, intent: [move, search, see], value: unknown}

responses:
  utter_move:
    - &which
      condition: [{type: slot, name: target, value: unknown}]
      text: Which object do you mean?
    - text: Flying to the {target}.
  utter_search:
    - *which
    - text: Searching for the {target}.
  utter_see:
    - *which
    - text: Yes, I can see the {target}.
  utter_locate:
    - text: Noted.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
