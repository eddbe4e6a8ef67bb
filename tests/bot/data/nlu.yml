version: "3.1"

nlu:
  - intent: reserve
    examples: |
      - I want to reserve a book
      - reserve a book for me
      - can I reserve a novel
      - put a book on hold
  - intent: inform
    examples: |
      - [Leeds](branch)
      - [York](branch)
      - at [York](branch) please
      - the one in [Leeds](branch)
  - intent: renew
    examples: |
      - renew my loans
      - I want to renew my books
      - extend my loan
  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
  - intent: out_of_scope
    examples: |
      - what is the weather like
      - how tall is a giraffe
      - do you have a piano
      - is there a zoo
  - lookup: branch
    examples: |
      - Leeds
      - York
