# Words are in lower case. grammar.py says what each list is for.
pronouns:
  he singular: he him his
  she singular: she her hers
  it singular: it its
  they plural: they them their theirs em
  place: there
  time: then
existentials: [is there, are there, was there, were there]
demonstratives:
  singular: this that
  plural: these those
definite: the
indefinite: a an some any another
possessive: my your our his her its their
negative: no
stand_ins: one ones
general_nouns: item thing product option model choice result pair version
place_nouns: place area city town location address spot neighbourhood neighborhood region
  destination
time_nouns: day date time night evening morning afternoon weekend week
same: same
other: other others
both: both
every: all
ordinals: {1: first 1st former, 2: second 2nd, 3: third 3rd, 4: fourth 4th, 5: fifth 5th,
  6: sixth 6th, 7: seventh 7th, 8: eighth 8th, 9: ninth 9th, 10: tenth 10th, -1: last final latter,
  -2: penultimate, 0: middle}
numbering: number option
cardinals: one two three four five six seven eight nine ten
partitive: of
parts: one none neither either any some another each
either: or
exclusions: [not, except, but, without, besides, instead of, other than, rather than, except for,
  apart from]
shifts: before after
date_cues: on from to until till by since for
origin_cue: from
leaving: leave leaving depart departing
place_cues: to in at
time_cues: on at for
speakers: i we
vague: something anything everything nothing someone anyone stuff
commands: call text message email ring phone dial play book order answer reply contact set check
  search show list transfer forward video voice decline accept reject
helpers: does do did will would can could
word_classes:
  weather: rain rains raining rained snow snows snowing pouring hailing drizzling sunny cloudy
    windy foggy freezing chilly humid stormy boiling cold hot dark late early outside
  clausal: possible impossible ok okay alright true necessary important hard difficult easy normal
    likely best better wise mandatory required allowed legal usual common time worth fine safe
  seeming: seems seem seemed appears looks sounds feels turns turned depends happens happened
    matters matter means mean
  verdict: great good nice cool perfect awesome fine right correct wrong true fair funny weird odd
    strange helpful kind sad awful terrible ridiculous interesting annoying amazing brilliant all
    enough
  grasping: know understand understood doubt guess believe appreciate forget mind mention explain
    say said knew
suffixes: ing ies ed es s e y
