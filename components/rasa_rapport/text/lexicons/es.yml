# Words are folded: no capitals, accents or apostrophes. lexicon.py says what each list is for.
chat_words:
  O: hola holi holaa hey adios chao chau porfa jaja jajaja jeje ok okey uy ay eh oh hello bye tal
    como cuando donde adonde
  A: cool guay genial chevere chido bacan
  S: vos usted ustedes
greetings: [como estas, como vas, como te va, que tal, que tal estas, como esta usted]
yes_no: si claro vale no nop
negators: no nunca jamas sin ni tampoco imposible
rhetorical: [o no, no crees]
light_verbs: quiero quiere queremos necesito puedo puede podemos consigo logro deja voy va creo
negative_prefixes: des in im
clause_starters: y pero o porque si como que donde cuando cual quien
opposites:
  - [abre abren abris abrir apertura, cierra cierran cerrais cerrar cierre]
  - [gusta gustan encanta encantan amo adoro, odio detesto]
  - [bien bueno buena, mal malo mala]
  - [feliz contento contenta, triste]
  - [anadir agregar, quitar eliminar]
  - [subir aumentar, bajar reducir]
  - [empieza empezar comienza, termina terminar acaba]
  - [antes, despues]
  - [minimo minima, maximo maxima]
  - [comprar, vender]
  - [entrada llegada, salida]
  - [alta, baja]
  - [ingresar depositar, retirar sacar]
  - [encender, apagar]
numbers: cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce
ambiguous_numbers: uno
weekend: finde findes
working_days: laborable laborables
other_days: hoy ayer manana navidad nochebuena nochevieja
pointers: eso esto ese esa esos esas ello ella ellos ellas lo ahi alli
first_person: yo me mi mis soy estoy tengo conmigo
second_person: te tu tus ti vos usted ustedes os contigo eres estas tienes
question_words: [cuando hora, donde adonde, quien quienes, como, cuanto cuanta cuantos cuantas]
emphasis: mucho muchisimo tambien realmente pues bueno
