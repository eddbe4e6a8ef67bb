# Words are folded: no capitals, accents or apostrophes. lexicon.py says what each list is for.
chat_words:
  O: hi hii hello hey heya hiya howdy yo bye goodbye thx thanx pls plz please lol lmao haha hahaha
    omg wow oops oh ah hmm um uh ok okay yes yeah yep yup nope nah what how why where when
  A: cool awesome
  S: u ya ur
greetings: [how are you, how are you doing, how is it going, hows it going, whats up]
stances: {yes: yes yeah yep yup sure, no: no nope nah, maybe: maybe perhaps}
negators: not no never cannot cant dont doesnt didnt wont wouldnt isnt arent wasnt werent havent
  hasnt hadnt couldnt shouldnt aint without unable neither nor none nothing nobody
rhetorical: [or not, if not, dont you, didnt you, arent you, wont you, wouldnt you, cant you,
  havent you, isnt it, isnt that, didnt i]
light_words: longer properly fully want wanna need like going gonna think wish be get able
negative_prefixes: un dis non in im de
clause_starters: and but or so because if whether how what where when why who which
opposites:
  - [open opens opening reopen, close closes closing shut]
  - [like love enjoy adore, hate detest dislike]
  - [good great, bad awful terrible]
  - [happy glad, sad]
  - [add, remove]
  - [enable activate, disable deactivate]
  - [increase raise, decrease reduce lower]
  - [start starts begin begins, end ends stop finish]
  - [before, after]
  - [earliest, latest]
  - [minimum, maximum]
  - [buy, sell]
  - [arrive arrival, depart departure]
  - [deposit, withdraw]
  - [upgrade, downgrade]
  - [upload, download]
  - [import, export]
  - [checkin, checkout]
  - [login signin, logout signout]
  - [turnon switchon, turnoff switchoff]
numbers: {0: zero, 1: one first, 2: two second, 3: three third, 4: four fourth, 5: five fifth,
  6: six sixth, 7: seven seventh, 8: eight eighth, 9: nine ninth, 10: ten tenth, 11: eleven,
  12: twelve dozen, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen,
  18: eighteen, 19: nineteen, 20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy,
  80: eighty, 90: ninety, 100: hundred, 1000: thousand, 1000000: million}
units: [am, pm, min mins minute minutes, h hour hours, day days night nights, week weeks,
  month months, year years, g gram grams, kg kilo kilos, lb lbs pound pounds, dollar dollars,
  euro euros, cm, km, mile miles, mb, gb, tb]
weekend: weekend weekends
working_days: weekday weekdays
other_days: today tonight tomorrow yesterday christmas easter
pointers: it its that this they them those these there he she him her one
first_person: i im ive my mine myself
second_person: you your yours yourself youre youve youd u ur
question_words: [when time, where wheres, why, who whos, how hows, much many]
offers: would shall wanna
emphasis: really just also actually totally absolutely do well oh so
thanks_for_vote: Thanks for the feedback.
