memory:
  - prompts:
      - Are you a bot?
      - Am I talking to a person?
      - Who are you?
    answer: I'm a bot, built with Rasa and Rapport.

  - prompts:
      - What can you do?
      - How can you help me?
    answer: I answer the questions that I've been taught.

  - prompts:
      - How are you?
      - How's it going?
    answers:
      - Very well, thank you!
      - All good here, thanks for asking.
