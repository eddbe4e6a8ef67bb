# Words are folded: no capitals, accents or apostrophes. lexicon.py says what each list is for.
chat_words:
  O: hola holi holaa hey adios chao chau porfa jaja jajaja jeje ok okey uy ay eh oh hello bye tal
    como cuando donde adonde
  A: cool guay genial chevere chido bacan
  S: vos usted ustedes
greetings: [como estas, como vas, como te va, que tal, que tal estas, como esta usted]
stances: {yes: si claro vale, no: no nop, maybe: quiza quizas}
negators: no nunca jamas sin ni tampoco imposible ningun ninguna ninguno nadie
rhetorical: [o no, no crees]
light_words: quiero quiere queremos necesito puedo puede podemos consigo logro deja voy va creo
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
numbers: {0: cero, 1: uno primer primero primera, 2: dos segundo segunda,
  3: tres tercer tercero tercera, 4: cuatro cuarta, 5: cinco quinto quinta, 6: seis, 7: siete,
  8: ocho, 9: nueve, 10: diez, 11: once, 12: doce docena, 13: trece, 14: catorce, 15: quince,
  16: dieciseis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte, 25: veinticinco,
  30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa,
  100: cien ciento, 200: doscientos, 500: quinientos, 1000: mil, 1000000: millon}
units: [am, pm, min minuto minutos, h hora horas, dia dias noche noches, semana semanas, mes meses,
  ano anos, g gramos, kg kilo kilos, euro euros, dolar dolares, peso pesos, cm, km, mb, gb, tb]
weekend: finde findes
working_days: laborable laborables
other_days: hoy ayer manana navidad nochebuena nochevieja
pointers: eso esto ese esa esos esas ello ella ellos ellas lo ahi alli
first_person: yo me mi mis soy estoy tengo conmigo
second_person: te tu tus ti vos usted ustedes os contigo eres estas tienes
question_words: [cuando hora, donde adonde, quien quienes, como, cuanto cuanta cuantos cuantas]
offers: gustaria apetece deseas interesa
emphasis: mucho muchisimo tambien realmente pues bueno
thanks_for_vote: Gracias por tu opinión.
