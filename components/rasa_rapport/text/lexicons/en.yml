# Words are folded: no capitals, accents or apostrophes. lexicon.py says what each list is for.
chat_words:
  O: hi hii hello hey heya hiya howdy yo bye goodbye thx thanx pls plz please lol lmao haha hahaha
    omg wow oops oh ah hmm um uh ok okay yes yeah yep yup nope nah what how why where when
  A: cool awesome
  S: u ya ur
greetings: [how are you, how are you doing, how is it going, hows it going, whats up]
yes_no: yes yeah yep yup sure no nope nah
negators: not no never cannot cant dont doesnt didnt wont wouldnt isnt arent wasnt werent havent
  hasnt hadnt couldnt shouldnt aint without unable neither nor
rhetorical: [or not, if not, dont you, didnt you, arent you, wont you, wouldnt you, cant you,
  havent you, isnt it, isnt that, didnt i]
light_verbs: want wanna need like going gonna think wish be get able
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
numbers: zero one two three four five six seven eight nine ten eleven twelve
ambiguous_numbers: one
weekend: weekend weekends
working_days: weekday weekdays
other_days: today tonight tomorrow yesterday christmas easter
pointers: it its that this they them those these there he she him her one
first_person: i im ive my mine myself
second_person: you your yours yourself youre youve youd u ur
question_words: [when time, where wheres, why, who whos, how hows, much many]
emphasis: really just also actually totally absolutely do well oh so
