# The shop's own way of answering feelings. `rasa train` tunes the shipped model on it.
emotion:
  - prompts:
      - I love my new jacket
      - These sneakers are so comfortable
      - The bag is even nicer than in the photos
      - my parka came today and it's perfect
      - Best coat I have ever bought
      - Everyone keeps complimenting my tote
      - the trainers fit like a dream
      - so happy with the backpack
    answers:
      - How lovely! Wear it in good health.
      - Wonderful! Enjoy every outing.
    emotion: joy

  - prompts:
      - Your shop is my favourite
      - The staff in the shop were wonderful
      - I always enjoy shopping with you
      - great service as usual
    answers:
      - Thank you! That brightens the whole shop.
      - How kind of you. Thank you for shopping here!
    emotion: joy

  - prompts:
      - I'm so disappointed with this jacket
      - The sneakers were a real letdown
      - this bag looks so cheap in real life
      - I expected better for the money
      - not impressed with the quality at all
    answers:
      - I'm sorry. That's not how a new purchase should feel.
      - I'm so sorry it fell short of your hopes.
    emotion: sadness

  - prompts:
      - I'm sick of waiting for my parcel
      - This delivery is taking forever
      - two weeks of waiting, I'm so fed up
    answers:
      - I'm sorry. Waiting for a parcel is no fun.
      - I'm so sorry about the long wait.
    emotion: sadness

  # Without an emotion, the detector supplies one.
  - prompts:
      - I got soaked walking to work
      - It has rained on me all week and I'm miserable
    answer: Oh no, I'm sorry. What a dreary time.
