version: "3.1"

intents: [reserve, inform, renew, affirm, out_of_scope]

entities: [branch]

slots:
  branch:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: branch}
  title:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions:
          - {active_loop: reservation, requested_slot: title}

forms:
  reservation:
    required_slots: [branch, title]

responses:
  utter_ask_branch:
    - text: Which branch?
  utter_ask_title:
    - text: Which title?
  utter_reserved:
    - text: Reserved {title} at {branch}.
  utter_confirm_renewal:
    - text: Renew everything?
  utter_renewed:
    - text: Renewed.
  utter_default:
    - text: I did not understand.
  utter_pickup:
    - text: Your books wait at {branch}.
      condition:
        - {type: slot, name: branch, value: Leeds}
    - text: Choose a branch first.
      buttons:
        - {title: Reserve, payload: /reserve}
