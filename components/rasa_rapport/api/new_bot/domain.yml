version: "3.1"

intents: [greet, goodbye, out_of_scope]

responses:
  utter_greet:
    - text: Hello! What would you like to know?
  utter_goodbye:
    - text: Goodbye!
  utter_default:
    - text: Sorry, I don't know that yet.
