memory:
  - prompts:
      - What are your opening hours?
      - When are you open?
      - What time does the shop open?
      - What time do you close?
    answer: The shop is open Monday to Saturday, from 9 am to 6 pm. The website never closes.

  - prompts:
      - Are you open on Sunday?
      - Can I come by on Sundays?
    answer: No, the shop is closed on Sundays.

  - prompts:
      - Where is your shop?
      - What's the address of the store?
      - How do I find you?
    answer: We're at 4 Market Row, opposite the clock tower.

  - prompts:
      - How long does delivery take?
      - When will my parcel arrive?
      - How fast do you ship?
    answer: Delivery takes two to four working days.

  - prompts:
      - How much is delivery?
      - What does shipping cost?
      - Is postage free?
    answer: Delivery costs £4, and is free on orders over £60.

  - prompts:
      - Do you ship abroad?
      - Do you deliver to other countries?
      - Is there international shipping?
    answer: We deliver throughout the UK and the EU.

  - prompts:
      - Where is my order?
      - Where is order 1042?
      - Can I track order 2981?
      - My parcel hasn't arrived
    answer: Your confirmation e-mail has a tracking link, which shows where the parcel is now.

  - prompts:
      - What is your return policy?
      - Can I send something back?
      - How do I return an item?
    answer: You can return anything unworn within 30 days, using the prepaid label in the parcel.

  - prompts:
      - When do I get my money back?
      - How long does a refund take?
    answer: We refund you within five working days of getting the item back.

  - prompts:
      - Can I exchange it for another size?
      - It doesn't fit, can I swap it?
    answer: Exchanges are free. Tick "exchange" on the return slip and write the size you need.

  - prompts:
      - My order arrived damaged
      - The zip broke after a week
      - Is there a warranty?
    answer: Everything has a two-year guarantee. Send it back with the prepaid label and we'll repair or replace it.

  - prompts:
      - How can I pay?
      - Which payment methods do you accept?
      - Do you take credit cards?
    answer: We take debit and credit cards, and cash in the shop.

  - prompts:
      - Do you have any discounts?
      - Is there a sale on?
      - Do you have a promo code?
    answer: Our sales are in January and July, and students get 10% off all year.

  - prompt: Do you sell gift cards?
    answer: Gift cards start at £10, in the shop or by e-mail.

  - prompt: Can you gift wrap it?
    answer: Gift wrapping is free. Reply to your confirmation e-mail to ask for it.

  - prompts:
      - How do I wash my jacket?
      - Can it go in the washing machine?
    answer: Follow the care label. Most of our things wash at 30 °C, but wool needs dry cleaning.

  - prompts:
      - Can I talk to a person?
      - I want to speak to a human
      - How do I contact customer service?
    answer: Reply to any e-mail from us, or come by the shop, and a colleague will help you.

  - prompts:
      - What can you do?
      - Help
      - How does this work?
    answer: utter_help

  - prompts: ["Why?", "Why not?", "How come?"]
    after: No, the shop is closed on Sundays.
    answer: It gives the whole team one day off together.

  - prompts: ["Why?", "Why so long?", "Can it be faster?"]
    after: Delivery takes two to four working days.
    answer: We pack by hand and ship by road. For same-day pick-up, come to the shop.
