version: "3.1"

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Say goodbye
    steps:
      - intent: goodbye
      - action: utter_goodbye

  - rule: Fall back
    steps:
      - or:
          - intent: nlu_fallback
          - intent: out_of_scope
      - action: utter_default
