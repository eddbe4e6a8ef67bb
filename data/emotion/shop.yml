# The shop's own way of answering feelings. `rasa train` tunes the shipped model on it.
# An answer may be said to other messages like these, so none assumes a detail.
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
      - That's music to my ears!
      - Hooray! I'm so glad to hear it.
    emotion: joy

  - prompts:
      - Your shop is my favourite
      - Your staff are so friendly and helpful
      - I always enjoy shopping with you
      - great service as usual
    answers:
      - That's so nice to hear. It brightens the whole shop.
      - How lovely! Thank you for telling me.
    emotion: joy

  - prompts:
      - I'm so disappointed with this jacket
      - The sneakers were a real letdown
      - this bag is such poor quality
      - I expected better for the money
      - not impressed with the quality at all
    answers:
      - I'm really sorry. That's not how it should be.
      - I'm so sorry. That's a real letdown.
    emotion: sadness

  - prompts:
      - I'm sick of waiting for my parcel
      - This delivery is taking forever
      - two weeks of waiting, I'm so fed up
    answers:
      - I'm sorry. Waiting is no fun at all.
      - I'm so sorry about the long wait.
    emotion: sadness

  # Without an emotion, the detector supplies one.
  - prompts:
      - I got soaked walking to work
      - It has rained on me all week and I'm miserable
    answer: Oh no, I'm sorry. That sounds miserable.
