version: "3.1"

rules:
  - rule: Move
    steps:
      - intent: move
      - action: utter_move

  - rule: Search
    steps:
      - intent: search
      - action: utter_search

  - rule: See
    steps:
      - intent: see
      - action: utter_see

  - rule: Locate
    steps:
      - intent: locate
      - action: utter_locate
