version: "3.1"

nlu:
  - intent: greet
    examples: |
      - salute
      - hello

rules:
  - rule: Greet
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Say what any other message names
    steps:
      - intent: nlu_fallback
      - action: utter_heard
