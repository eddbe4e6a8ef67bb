version: "3.1"

rules:
  - rule: Empezar un encargo
    steps:
      - intent: encargar
      - action: encargo_form
      - active_loop: encargo_form

  - rule: Terminar un encargo
    condition:
      - active_loop: encargo_form
    steps:
      - action: encargo_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_encargo_hecho
      - action: action_restart

  - rule: Cancelar
    steps:
      - intent: cancelar
      - action: action_deactivate_loop
      - active_loop: null
      - action: utter_cancelado
      - action: action_restart

  - rule: Enseñar los dulces
    steps:
      - intent: ver_dulces
      - action: utter_dulces

  - rule: Decir un precio
    steps:
      - intent: preguntar_precio
      - action: utter_precio

  - rule: Apartar un dulce
    steps:
      - intent: apartar
      - action: utter_apartado

  - rule: Despedirse
    steps:
      - intent: despedirse
      - action: utter_despedida

  - rule: No entender
    steps:
      - or:
          - intent: nlu_fallback
          - intent: out_of_scope
      - action: utter_default
