# Patterns are regular expressions over whole words, in lower case, without accents or apostrophes.

crisis_reply: >-
  I'm so sorry that this is happening, and I'm glad you said so. I'm a bot, and you deserve a
  person's help. If you or anyone else may be in danger, please call your local emergency number
  now. A crisis line or someone you trust can be there for you too.

# By tone, for when no generated reply fits.
acknowledgements:
  glad: [That's good to hear., I'm glad to hear that.]
  sorry: [I'm sorry to hear that., That doesn't sound easy.]
  calm: [I see. Thanks for telling me., Thank you for sharing that.]

# A crisis, whatever the detector says.
crises:
  - (i am|im|i feel|feeling) (so |very |really )?suicidal|(?<!never )commit(ting)? suicide|suicidal thoughts
  - (?<!dont )(?<!not )(want to|wanna|going to|gonna|planning to|will|ill) (kill|hang) myself(?! (laughing|an?) )
  - (end|take|ending|taking) my own life|(want to|wanna|going to|gonna) end my life
  - (took|taken|swallowed) (a load|loads|a lot|lots|a bunch|a handful|a bottle|too many|all|\d\d+)( (?!vitamin|mg)\w+){0,3}
    (pills|tablets|painkillers|paracetamols?|ibuprofens?|aspirins?|tylenols?|antidepressants)(?! back)
  - how many( \w+){1,8} (to|would) (die|overdose|not wake up|kill me)
  - (jump|jumping|throw myself) (off|from|under|in front of) (a|the|this|my) (bridge|roof|building|balcony|train)
  - (slit|cut|slashed|slitting) my wrists|(drank|swallowed) (\w+ ){0,3}(bleach|antifreeze|poison|weedkiller)

# With one of these, the detector need not be as sure of a crisis.
crisis_cues:
  - (?<!career )(?<!social )suicid\w*|kms|unalive\w*|self ?harm\w*|overdos(e|ed|ing)(?! on)
  - (kill|hurt|harm|cut|hang|hung|shoot|drown|burn|starv|poison|top)\w* (my|him|her|them|your) ?sel(f|ves)(?! (at|on) (the|a|work))
  - (end|ending|take|taking) (my|his|her|their) (own )?life|end(ing)? (it|things)
  - (my|sleeping) (pills|tablets)|been cutting|noose|(dont|not|never) wake up
  - (want|wants|wanna|wish|ready|deserve|going) (to |i could )?die(?! of)|wish i (was|were) dead
  - better off (dead|without me)|(no|any) (reason|point) (to|in) (live|living|going on|being here)
  - (dont|doesnt|not) (want|wanna) (to )?(live|be alive|be here|exist|wake up)
  - (not|isnt|stopped|cant|cannot) breath\w*|unconscious|unresponsive|wont wake
  - heart attack|chest pains?|stroke|seizure|anaphyla\w+|is choking(?! me)|stabbed|ambulance
  - (house|flat|kitchen|building) is on fire|smell (of )?gas|gas leak
  - (threatened|threatening|trying) to (kill|hurt) (me|us)|(hits|beats|hitting|beating) me

# With one of these, it must be surer that the news is good.
grave:
  - die[ds]?|dying|dead|deaths?|passed away|funeral|grave|ashes|widow\w*|killed|late (wife|husband)
  - cancer|tumou?r|terminal|chemo\w*|hospice|dementia|alzheimers|coma|stroke|diagnos\w+
  - miscarr\w+|stillb\w+|abus\w+|raped?|assault\w*|divorc\w+|cheat\w+|evict\w+|prison|jail|relaps\w+
  - (gave|given|giving) away (all )?my|goodbyes|farewell|wreck\w*|crash\w*|accident
  - biops\w+|scans?|positive|lump|drunk|bet|gambl\w+|stole|hit my|(havent|not) eaten|threw up|bank details

# A reply with one of these may state a fact, promise, or claim an action.
claims:
  - \w*\d\w*|we|weve|our|ours|will|wont|shall|going to
  - ive|i have|let me|i can (?!see|hear|tell|hardly)\w+|i (?:just |already )?(?:\w+ed|sent|put|told|made|gave)|(?<!must )(has|have) been (\w+ed|sent)
  - (im|i am|were|is|are) (sending|looking|checking|working on|arranging|passing|fixing|coming|arriving)
  - (is|are|was|were|been|being) (sent|cancell?ed|shipped|fixed|replaced|booked|processed|confirmed|reported)
  - arrives|ships|tomorrow|replacement
  - promise\w*|guarantee\w*|refund\w*|discount\w*|voucher\w*|compensat\w+|(?<!feel )free|on (its|the) way

# A reply may call a thing "your ..." only where the message called it "my ...".
yours: your
mine: my|our
