version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - hiya
      - good morning
      - good afternoon
      - good evening

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - bye for now
      - good night
      - I have to go
      - that's all, bye

  # Whatever the bot has no intent for. Rapport answers it if it can.
  - intent: out_of_scope
    examples: |
      - what's the weather like?
      - can I book a table?
      - how much does it cost
      - where is my order
      - do you sell gift cards
      - who won the match?
      - I need a new password
      - I had a long day
      - that is a good idea
      - yes
      - no
      - asdf
