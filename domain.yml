version: "3.1"

intents:
  - greet
  - goodbye
  - affirm
  - deny
  - browse: {use_entities: []}
  - ask_price: {use_entities: []}
  - ask_stock: {use_entities: []}
  - order: {use_entities: []}
  - inform: {use_entities: []}
  - stop
  - out_of_scope

entities:
  - category
  - product
  - colour
  - size

slots:
  product:
    type: text
    influence_conversation: false
    mappings:
      # In an order, a question about a product is an aside and does not choose it.
      - {type: from_entity, entity: product, intent: [order, inform]}
      - type: from_entity
        entity: product
        conditions:
          - {active_loop: null}
  colour:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: colour
        intent: [order, inform]
      - type: from_entity
        entity: colour
        not_intent: [ask_price, ask_stock, browse]
        conditions:
          - {active_loop: order_form, requested_slot: confirmed}
  size:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: size
        intent: [order, inform]
      - type: from_entity
        entity: size
        not_intent: [ask_price, ask_stock, browse]
        conditions:
          - {active_loop: order_form, requested_slot: confirmed}
  address:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [stop, ask_price, ask_stock, browse]
        conditions:
          - {active_loop: order_form, requested_slot: address}
  confirmed:
    type: bool
    influence_conversation: false
    mappings:
      - type: from_intent
        intent: affirm
        value: true
        conditions:
          - {active_loop: order_form, requested_slot: confirmed}
      - type: from_intent
        intent: deny
        value: false
        conditions:
          - {active_loop: order_form, requested_slot: confirmed}

forms:
  order_form:
    required_slots: [product, colour, size, address, confirmed]

actions:
  - action_show_products
  - action_tell_price
  - action_tell_stock
  - action_ask_product
  - action_ask_colour
  - action_ask_size
  - validate_order_form
  - action_place_order
  - action_drop_order

responses:
  utter_greet:
    - text: Hello! I can show you our jackets, sneakers and bags, take an order, or answer questions about the shop.
  utter_goodbye:
    - text: Goodbye, and thanks for stopping by!
  utter_anything_else:
    - text: All right. What else can I do for you?
  utter_default:
    - text: Sorry, I don't know about that. I can show you products, take an order, or answer questions about the shop.
  utter_ask_address:
    - text: Where should we send it?
  utter_ask_confirmed:
    - text: "That's one {product} in {colour}, size {size}, to {address}. Shall I place the order?"
      buttons:
        - {title: "Yes", payload: /affirm}
        - {title: "No", payload: /deny}
  utter_help:
    - text: I can show you what we sell, check prices and stock, and take your order. Where shall we start?
      buttons:
        - {title: Jackets, payload: '/browse{{"category": "jackets"}}'}
        - {title: Sneakers, payload: '/browse{{"category": "sneakers"}}'}
        - {title: Bags, payload: '/browse{{"category": "bags"}}'}

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
