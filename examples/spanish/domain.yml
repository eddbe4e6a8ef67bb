version: "3.1"

intents:
  - encargar
  - cancelar
  - despedirse
  - out_of_scope

slots:
  encargo:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [cancelar]
        conditions:
          - {active_loop: encargo_form, requested_slot: encargo}
  nombre:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [cancelar]
        conditions:
          - {active_loop: encargo_form, requested_slot: nombre}

forms:
  encargo_form:
    required_slots: [encargo, nombre]

responses:
  utter_ask_encargo:
    - text: ¿Qué te preparamos?
  utter_ask_nombre:
    - text: ¿A qué nombre lo apunto?
  utter_encargo_hecho:
    - text: "Apuntado: {encargo}, a nombre de {nombre}."
  utter_cancelado:
    - text: De acuerdo, no apunto nada.
  utter_despedida:
    - text: ¡Hasta pronto!
  utter_default:
    - text: Perdona, eso no lo sé. Puedo apuntar un encargo o contarte cosas de la panadería.
  utter_ayuda:
    - text: Puedo resolver dudas sobre la panadería o apuntar un encargo.
      buttons:
        - {title: Hacer un encargo, payload: /encargar}

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
