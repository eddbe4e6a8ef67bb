version: "3.1"

stories:
  - story: Order after hearing the price
    steps:
      - intent: ask_price
      - action: action_tell_price
      - intent: affirm
      - action: order_form
      - active_loop: order_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_place_order

  - story: No order after hearing the price
    steps:
      - intent: ask_price
      - action: action_tell_price
      - intent: deny
      - action: utter_anything_else

  - story: A yes or a no that answers nothing
    steps:
      - or:
          - intent: affirm
          - intent: deny
      - action: utter_anything_else
