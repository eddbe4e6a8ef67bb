# Words are in lower case. grammar.py says what each list is for.
pronouns:
  any singular masculine: él
  any singular feminine: ella
  they plural masculine: ellos
  they plural feminine: ellas
  it singular: eso esto aquello
  any: su sus
  place: allí alli ahí ahi allá alla
  time: entonces
clitics:
  any singular masculine: lo
  any singular feminine: la
  they plural masculine: los
  they plural feminine: las
  person singular: le
  person plural: les
clitic_hosts: (?P<verb>\w{3,}[aeií]r|ver|dar|\w+[aáeé]ndo|\w*[áéíóú]\w*[ae]n?|d[aá]|d[ií]|haz|p[oó]n|ten)(?:me|te|se|nos)?(?P<clitic>l[oae]s?)
plain_hosts: (?P<verb>\w{3,}[ae])(?:me|se|nos)??(?P<clitic>l[oae]s?)
before_clitics: me te se nos os
demonstratives:
  singular masculine: este ese aquel éste ése aquél
  singular feminine: esta esa aquella ésta ésa aquélla
  plural masculine: estos esos aquellos éstos ésos
  plural feminine: estas esas aquellas éstas ésas
articles:
  singular masculine: el del al
  singular feminine: la
  plural masculine: los
  plural feminine: las
definite: el la los las del al
indefinite: un una unos unas algún alguna otro otra
possessive: mi mis tu tus su sus nuestro nuestra vuestro vuestra
negative: ningún ninguna
general_nouns: producto artículo articulo opción opcion modelo cosa
place_nouns: lugar sitio zona ciudad pueblo barrio dirección direccion destino
time_nouns: día dia fecha hora noche tarde mañana semana
same: mismo misma
other: otro otra otros otras
both: ambos ambas
every: todos todas
ordinals: {1: primero primera primer primeros primeras, 2: segundo segunda segundos segundas,
  3: tercero tercera tercer terceros terceras, 4: cuarto cuarta, 5: quinto quinta, 6: sexto sexta,
  7: séptimo séptima septimo septima, 8: octavo octava, 9: noveno novena,
  10: décimo décima decimo decima, -1: último última ultimo ultima últimos últimas ultimos ultimas,
  -2: penúltimo penúltima penultimo penultima}
numbering: número numero opción opcion
cardinals: uno dos tres cuatro cinco seis siete ocho nueve diez
partitive: de
parts: uno una ninguno ninguna alguno alguna cualquiera otro otra
either: o
exclusions: [no, ni, salvo, excepto, menos, sin, vez de, lugar de]
shifts: antes después despues
origin_cue: desde
date_cues: desde hasta
place_cues: a en hasta
time_cues: el para
speakers: yo nosotros
vague: algo nada alguien todo
word_classes:
  weather: llueve lloviendo nieva nevando frío frio calor sol viento tarde temprano pronto
  clausal: posible imposible necesario verdad cierto importante normal obligatorio mejor falta
  verdict: bien mal genial perfecto correcto todo raro justo claro igual
  grasping: sé se siento entiendo sabía sabia agradezco dudo creo juro pienso pensaré
suffixes: ando iendo ar er ir as os es an en a o e s
feminine_endings: a as ión iones dad dades
head_first: true
drops_subjects: true
