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

  - rule: Show products
    steps:
      - or:
          - intent: browse
          - intent: inform
      - action: action_show_products

  - rule: Tell a price
    steps:
      - intent: ask_price
      - action: action_tell_price

  - rule: Tell colours and sizes
    steps:
      - intent: ask_stock
      - action: action_tell_stock

  - rule: Start an order
    steps:
      - intent: order
      - action: order_form
      - active_loop: order_form

  - rule: Finish an order
    condition:
      - active_loop: order_form
    steps:
      - action: order_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: action_place_order

  - rule: Drop an order
    condition:
      - active_loop: order_form
    steps:
      - intent: stop
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_drop_order

  - rule: Nothing to stop
    condition:
      - active_loop: null
    steps:
      - intent: stop
      - action: utter_anything_else

  - rule: Fall back
    steps:
      - or:
          - intent: nlu_fallback
          - intent: out_of_scope
      - action: utter_default
