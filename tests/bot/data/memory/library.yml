memory:
  - prompts: ["When are you open?", "What are your opening hours?"]
    answer: From 9 to 5.
  - prompt: Is there parking in York?
    answer: York has a car park behind the library.
  - prompt: How much is the late fee?
    answer: Ten pence a day.
  - prompt: Thank you
    answers: [You're welcome., Any time., Not at all.]
  - prompt: Where do I pick up my books?
    answer: utter_pickup
  - prompt: I like poetry
    answer: What do you like about poetry?
  - prompt: What are the house rules?
    answer: |
      rules: {branch} {{shelf}} a[0] 0[1] ${HOME} 100% <b>\n</b> 📚

      responses: none
  - dialogue:
      - user: Can I bring coffee?
      - bot: Only in a closed cup.
      - user: Why?
      - bot: Spills ruin books.
