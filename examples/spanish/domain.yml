version: "3.1"

intents:
  - encargar
  - cancelar
  - despedirse
  - ver_dulces
  - preguntar_precio: {use_entities: []}
  - apartar: {use_entities: []}
  - out_of_scope

entities:
  - dulce

slots:
  dulce:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: dulce}
      - {type: from_intent, intent: [preguntar_precio, apartar], value: ninguno}
  encargo:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [cancelar, preguntar_precio, ver_dulces]
        conditions:
          - {active_loop: encargo_form, requested_slot: encargo}
  nombre:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        not_intent: [cancelar, preguntar_precio, ver_dulces]
        conditions:
          - {active_loop: encargo_form, requested_slot: nombre}

forms:
  encargo_form:
    required_slots: [encargo, nombre]

responses:
  utter_dulces:
    - text: Hoy tenemos la tarta de queso, el bizcocho de limón y las rosquillas.
  utter_precio:
    - condition: [{type: slot, name: dulce, value: tarta de queso}]
      text: La tarta de queso cuesta 18 euros.
    - condition: [{type: slot, name: dulce, value: bizcocho de limón}]
      text: El bizcocho de limón cuesta 9 euros.
    - condition: [{type: slot, name: dulce, value: rosquillas}]
      text: Las rosquillas cuestan 4 euros la docena.
    - text: ¿De qué dulce quieres saber el precio?
  utter_apartado:
    - condition: [{type: slot, name: dulce, value: ninguno}]
      text: ¿Qué dulce quieres que te aparte?
    - text: "Apartado hasta el cierre: {dulce}."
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
