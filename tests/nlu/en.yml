version: "3.1"

nlu:
  - intent: price
    examples: |
      - how much is the [rain jacket](product)?
      - what does the [city backpack](product) cost?
      - price of the [wool parka](product)
      - what's the price?
      - how much is that one?
  - intent: stock
    examples: |
      - do you have the [rain jacket](product) in [blue](colour)?
      - what colours does the [canvas tote](product) come in?
      - is the [wool parka](product) available in [green](colour)?
      - which sizes are there for the [denim jacket](product)?
      - what about in [red](colour)?
  - intent: buy
    examples: |
      - I want to buy the [denim jacket](product)
      - I'll take the [canvas tote](product)
      - order the [trail runners]{"entity": "product", "value": "trail runner"}
      - I'd like to place an order
  - intent: compare
    examples: |
      - compare the [rain jacket](product) with the [wool parka](product)
      - is the [canvas tote](product) bigger than the [city backpack](product)?
  - intent: warranty
    examples: |
      - does it have a warranty?
      - how long is it guaranteed for?
      - is that one covered?
  - intent: inform
    examples: |
      - [blue](colour)
      - the [green](colour) one
      - the [rain jacket](product)
  - intent: fly
    examples: |
      - fly from [Oslo]{"entity": "city", "role": "origin"} to [Rome]{"entity": "city", "role": "destination"}
      - book a flight to [Lima]{"entity": "city", "role": "destination"} on [Friday](date)
      - I need a flight from [Paris]{"entity": "city", "role": "origin"}
      - get me to [Oslo]{"entity": "city", "role": "destination"} on [Monday](date)
  - intent: weather
    examples: |
      - what's the weather in [Rome](city) on [Friday](date)?
      - will it rain in [Paris](city)?
      - forecast for [Lima](city)
  - intent: call
    examples: |
      - call [Maria](contact)
      - ring [Peter](contact) for me
      - send [Susan](contact) a message
  - intent: query_knowledge_base
    examples: |
      - list some [restaurants]{"entity": "object_type", "value": "restaurant"}
      - what [cuisine](attribute) does [Pasta Bar](restaurant) serve?
      - what is the [price range](attribute) of [it](mention)?
  - intent: thank
    examples: |
      - thanks
      - thank you, that's all
      - great, cheers
  - lookup: product
    examples: |
      - trail runner
      - weekend duffel
  - synonym: canvas tote
    examples: |
      - shopper
