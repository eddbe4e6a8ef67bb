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
