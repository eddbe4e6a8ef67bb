version: "3.1"

rules:
  - rule: Start a reservation
    steps:
      - intent: reserve
      - action: reservation
      - active_loop: reservation
  - rule: End a reservation
    condition:
      - active_loop: reservation
    steps:
      - action: reservation
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_reserved
  - rule: Fall back
    steps:
      - or:
          - intent: nlu_fallback
          - intent: out_of_scope
      - action: utter_default

stories:
  - story: Renew
    steps:
      - intent: renew
      - action: utter_confirm_renewal
      - intent: affirm
      - action: utter_renewed
