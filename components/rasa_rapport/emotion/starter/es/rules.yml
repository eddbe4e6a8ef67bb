# The English file explains each entry.

crisis_reply: >-
  Siento mucho que esté pasando esto, y me alegra que lo hayas dicho. Soy un bot, y mereces la
  ayuda de una persona. Si tú o alguien más puede estar en peligro, llama ahora al número de
  emergencias de tu país. También puedes apoyarte en una línea de crisis o en alguien de confianza.

acknowledgements:
  glad: [Me alegra saberlo., ¡Qué bien!]
  sorry: [Lo siento mucho., No suena nada fácil.]
  calm: [Entiendo. Gracias por contármelo., Gracias por compartirlo.]

crises:
  - (quiero|voy a|pienso|pensando en) (sui[cs]idarme|quitarme la vida|ahorcarme|colgarme)
  - me (quiero|voy a) (sui[cs]idar|ahorcar|quitar la vida)|(pensamientos|ideas) suicidas
  - (tome|tomado|trague) (todas las|muchas|un monton de|demasiad[oa]s|\d\d+) (pastillas|paracetamol\w*|ibuprofenos?)
  - cort\w+ las venas|(tirar|aventar|lanzar)(me)? (de|desde|por|a) (un|el|la|las) (puente|balcon|ventana|edificio|azotea|vias)

crisis_cues:
  - suicid\w*|autolesi\w*|sobredosis|(matar|cortar|ahorcar|lastimar)(me|se)|hacer(me|se) dano
  - (quitar(me|se)|acabar con|terminar con) (la|mi|su) vida|(acabar|terminar) con todo
  - (quiero|quiere|quisiera|ganas de) morir(me|se)?(?! de)|me voy a matar|me quiero matar|mejor sin mi
  - no (quiero|quiere) (seguir )?(vivir|viviendo|existir|despertar\w*)
  - no (respira|puede respirar|puedo respirar|reacciona|despierta)|inconsciente|convulsi\w+
  - infarto|dolor en el pecho|ambulancia|incendio|huele a gas|fuga de gas
  - me (va a|quiere) matar|me (pega|golpea)

grave:
  - muri\w+|muert\w+|morir\w*|fallec\w+|funeral|entierro|velorio|cenizas|viud[oa]
  - cancer|tumor|terminal|quimio\w*|demencia|alzheimer|coma|diagnos\w+
  - aborto|abus\w+|viol\w+|maltrat\w+|divorci\w+|desahuci\w+|carcel|recai\w+
  - regal\w+ (todas )?mis cosas|despedi\w+
  - biopsia|positiv[oa]|bulto|borrach[oa]|aposte|robe|le pegue|por nada

claims:
  - \w*\d\w*|nosotros|nuestr[oa]s?|voy a|vamos a|vas? a \w+r|he \w+[ai]do|hemos|puedo|podemos
  - (?!\w*pere\b)\w+(are|[^i]ere|ire|aremos|eremos|iremos|aran|eran|iran)|ya \w+[ei] (tu|el|la)|manana|(sera|ira|saldra|llegara|estara|tendra|recibira|podra)[sn]?
  - promet\w+|garanti\w+|reembols\w+|descuento\w*|gratis|en camino

yours: tus?
mine: mis?|nuestr[oa]s?
