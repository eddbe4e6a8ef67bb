version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey
      - hey there
      - hello there
      - hiya
      - good morning
      - good afternoon
      - good evening
      - hi, anyone there?

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - bye for now
      - see you
      - see you later
      - I have to go
      - that's all, bye
      - good night
      - talk to you soon

  - intent: affirm
    examples: |
      - yes
      - yes please
      - yeah
      - yep
      - sure
      - ok
      - okay, go ahead
      - that's right
      - correct
      - please do
      - sounds good

  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - not now
      - not today
      - that's wrong
      - I don't think so
      - maybe later
      - no, thank you

  - intent: browse
    examples: |
      - show me [jackets](category)
      - show me your [sneakers](category)
      - what [bags](category) do you have?
      - what do you sell?
      - I'm looking for a [coat]{"entity": "category", "value": "jackets"}
      - do you have any [shoes]{"entity": "category", "value": "sneakers"}?
      - can I see the catalogue?
      - let me see the [bags](category)
      - got any [trainers]{"entity": "category", "value": "sneakers"}?
      - I need a new [bag]{"entity": "category", "value": "bags"}
      - what kinds of [jackets](category) are there?
      - list your products
      - do you sell [coats]{"entity": "category", "value": "jackets"}?
      - what have you got?
      - I'd like to look at some [sneakers](category)
      - tell me about the [wool parka](product)
      - tell me more about it
      - show me the first one

  - intent: ask_price
    examples: |
      - how much is the [rain jacket](product)?
      - what does the [city backpack](product) cost?
      - price of the [trail runners]{"entity": "product", "value": "trail runner"}
      - how much are the [court classics]{"entity": "product", "value": "court classic"}?
      - how much is it?
      - what's the price?
      - how much do the [jackets](category) cost?
      - is the [wool parka](product) expensive?
      - how much for the [canvas tote](product)
      - what do you charge for the [denim jacket](product)?
      - what are the prices of your [bags](category)?
      - how much does that one cost
      - how much is the second one?
      - what does the last one cost?
      - and the price of the other one?
      - how much are they?
      - what would both come to?
      - what would that one run to?
      - is it expensive?
      - what's its price?
      - how much for those?

  - intent: ask_stock
    examples: |
      - do you have the [rain jacket](product) in [blue](colour)?
      - what colours does the [canvas tote](product) come in?
      - which sizes are there for the [denim jacket](product)?
      - is the [wool parka](product) available in [large](size)?
      - do you have it in [red](colour)?
      - does the [trail runner](product) come in size [42](size)?
      - what sizes do you have?
      - what colours are there?
      - is the [city backpack](product) in stock?
      - any [court classics]{"entity": "product", "value": "court classic"} left in [white](colour)?
      - is there a [small](size) one?
      - does it come in [black](colour)?
      - and in [green](colour)?
      - what about in [small](size)?
      - is the first one in stock?
      - have you got those in a [40](size)?
      - how about [white](colour)?
      - which colours are there for the last one?
      - what sizes do they come in?
      - can I get that one in [large](size)?
      - is it in stock?

  - intent: order
    examples: |
      - I want to order the [rain jacket](product)
      - I'd like to buy something
      - I'll take it
      - I'll take the [canvas tote](product)
      - can I buy the [wool parka](product) in [green](colour)?
      - order a [medium](size) [denim jacket](product)
      - I want to place an order
      - buy [trail runners]{"entity": "product", "value": "trail runner"} in size [41](size)
      - get me the [black](colour) [city backpack](product)
      - I'd like to order a [jacket]{"entity": "category", "value": "jackets"}
      - I want to buy [sneakers](category)
      - please send me the [court classic](product)
      - add the [weekend duffel](product) to my basket
      - I want that one
      - I'll have the third one
      - I'd like to buy them
      - order the [yellow](colour) one for me
      - ok, I'll order that
      - lovely, I'll buy this one
      - add it to my basket
      - I'll go for the other one
      - I'll take both

  - intent: inform
    examples: |
      - [blue](colour)
      - [black](colour) please
      - the [green](colour) one
      - in [red](colour)
      - [white](colour)
      - [yellow](colour), I think
      - [medium](size)
      - [large](size) please
      - size [42](size)
      - [40](size)
      - a [small](size)
      - I wear a [43](size)
      - the [rain jacket](product)
      - [canvas tote](product)
      - [trail runner](product) please
      - the second one
      - the last one, please
      - and the first?
      - and the [city backpack](product)?
      - what about the [denim jacket](product)?
      - I quite like the [canvas tote](product)
      - I can't decide between the [rain jacket](product) and the [wool parka](product)
      - 12 Mill Lane, Leeds
      - Flat 3, 80 Harbour Road, Bristol
      - send it to 5 Station Street, York

  - intent: stop
    examples: |
      - stop
      - cancel
      - cancel that
      - never mind
      - forget it
      - I've changed my mind
      - I don't want it any more
      - stop this order
      - let's not do this

  - intent: out_of_scope
    examples: |
      - what's the weather like?
      - who won the match last night?
      - book me a flight
      - what is the capital of Peru?
      - order me a pizza
      - how much is a new car?
      - play some music
      - I need a doctor
      - do you sell televisions?
      - show me a film
      - my cat is asleep on the sofa
      - what's twelve times nine?
      - I like cooking
      - where is the nearest station?
      - can you do my homework?
      - I had a long day
      - why?
      - do you have a toilet?
      - are you open to suggestions?
      - sdfjkl qwpo

  - lookup: category
    examples: |
      - jackets
      - jacket
      - coats
      - coat
      - sneakers
      - sneaker
      - trainers
      - shoes
      - bags
      - bag

  - lookup: product
    examples: |
      - rain jacket
      - denim jacket
      - wool parka
      - parka
      - trail runners
      - trail runner
      - court classics
      - court classic
      - canvas high-tops
      - canvas high-top
      - city backpack
      - backpack
      - canvas tote
      - tote
      - weekend duffel
      - duffel

  - lookup: colour
    examples: |
      - black
      - blue
      - brown
      - green
      - grey
      - gray
      - orange
      - pink
      - purple
      - red
      - white
      - yellow

  - regex: size
    examples: |
      - (?<![\w'’])(?:small|medium|large|XS|S|M|L|XL|3[5-9]|4[0-8])(?![\w'’-])

  - synonym: jackets
    examples: |
      - jacket
      - coats
  - synonym: sneakers
    examples: |
      - sneaker
  - synonym: wool parka
    examples: |
      - parka
  - synonym: canvas high-top
    examples: |
      - canvas high-tops
  - synonym: city backpack
    examples: |
      - backpack
  - synonym: canvas tote
    examples: |
      - tote
  - synonym: weekend duffel
    examples: |
      - duffel
  - synonym: grey
    examples: |
      - gray
  - synonym: small
    examples: |
      - S
  - synonym: medium
    examples: |
      - M
  - synonym: large
    examples: |
      - L
