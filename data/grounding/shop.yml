# What shoppers typed, and what they were looking at. No words are marked.
grounding:
  - situation: {category: bags}
    texts:
      - do you have any luggage?
      - how much is this
      - show me your luggage
      - I need luggage for a short trip
      - is delivery free on these
      - what luggage is on offer
  - situation: {category: jackets}
    texts:
      - got any outerwear?
      - how much is this
      - I'm after some outerwear for the winter
      - can I return it
      - show me the outerwear
      - what sizes are there
  - situation: {category: jackets, product: rain jacket}
    texts:
      - how much is the cagoule
      - does the cagoule come in black?
      - is it in stock
      - I'll take the cagoule
      - what colours are there
  - situation: {category: bags, product: city backpack}
    texts:
      - is the rucksack in stock?
      - I want a rucksack
      - how much is this
      - what does that rucksack cost
      - can I return it
  - situation: {category: sneakers}
    texts:
      - show me your footwear
      - what sizes are there
      - any footwear in white?
      - is it in stock
      - I need some new footwear
      - is delivery free on these
