# Model-written. vocabulary.py says what each list is for.
everyday: el la los las lo un una unos unas al del a ante bajo con contra de desde durante en entre
  hacia hasta mediante para por segun sin sobre tras y e o u ni pero sino aunque porque pues que si
  como cuando donde adonde mientras entonces ademas tambien tampoco incluso excepto yo tu vos usted
  ustedes ella ellos ellas ello nosotros nosotras vosotros me te se nos os le les mi mis ti tus su
  sus conmigo contigo mio mia mios mias tuyo tuya suyo suya nuestro nuestra nuestros nuestras
  vuestro vuestra vuestros vuestras este esta esto estos estas ese esa eso esos esas aquel aquella
  aquello aquellos aquellas quien quienes cual cuales cuanto cuanta cuantos cuantas algo alguien
  algun alguno alguna algunos algunas nada nadie ningun ninguno ninguna cualquier cualquiera cada
  todo toda todos todas otro otra otros otras mismo misma mismos mismas mucho mucha muchos muchas
  poco poca pocos pocas tanto tanta tantos varios varias ambos ambas demas bastante demasiado mas
  menos muy tan tal solo solamente casi apenas no aqui aca ahi alli alla cerca lejos arriba abajo
  dentro fuera asi bien mal quiza quizas acaso realmente exactamente aproximadamente igual hola
  buenas buenos saludos adios chao chau gracias favor porfa porfavor perdon perdona perdone disculpa
  disculpe vale ok okay claro dale bueno listo genial perfecto acuerdo oye oiga mira mire vaya ah eh
  oh uy jaja jeje senor senora encantado bienvenido ojala cero uno dos tres cuatro cinco seis siete
  ocho nueve diez once doce trece catorce quince dieciseis diecisiete dieciocho diecinueve veinte
  veinticinco treinta cuarenta cincuenta sesenta setenta ochenta noventa cien ciento doscientos
  trescientos quinientos mil millon docena medio media mitad doble primer primero primera segundo
  segunda tercer tercero tercera cuarto quinto ultimo ultima ultimos siguiente anterior proximo
  proxima hoy ayer manana anoche ahora ahorita antes despues luego pronto tarde tardes temprano
  noche noches dia dias semana semanas mes meses ano anos hora horas minuto minutos momento rato
  tiempo fecha vez veces siempre nunca jamas ya aun todavia mediodia lunes martes miercoles jueves
  viernes sabado domingo enero febrero marzo abril mayo junio julio agosto septiembre octubre
  noviembre diciembre ser soy eres es somos sois son era eran fue fueron sea sean sera seria sido
  siendo estar estoy estamos estais estan estaba estaban estuvo estara estaria estado haber he has
  ha hemos habeis han hay habia habra habria haya hubo tener tengo tienes tiene tenemos teneis
  tienen tenes tenia tenian tuve tendra tendran tendria tendrian tenga tengan tenido hacer hago
  haces hace hacemos haceis hacen hice hizo haga haz hecho haciendo ir voy vas va vamos van iba fui
  ido poder puedo puedes puede podemos podeis pueden podria podrias podrian pueda pude podido querer
  quiero quieres quiere queremos quieren queria querria quisiera quise necesitar necesito necesitas
  necesita necesitamos necesitaba necesitaria buscar busco buscas busca buscamos buscaba buscando
  comprar compro compras compra compre comprado comprando comprarlo vender vendo vendes vende
  vendeis venden vendido pedir pido pide pedi pidio dar doy das da dan dame deme dio dado darme
  decir digo dices dice dicen dije dijo dime diga digame dicho decirme ver veo ves ve vi visto
  viendo saber sabes sabe sabia gustar gusta gustan gustaria gusto encanta preferir prefiero
  prefiere preferiria interesa interesan mostrar muestra muestrame muestreme mostrarme ensename
  ayudar ayuda ayudas ayudame ayudarme llegar llega llegan llego llegado llegara enviar envia envian
  envias enviado enviame mandar manda mandan pagar pago paga pague pagado costar cuesta cuestan
  costaria valen quedar queda quedan quedo venir viene vienen poner pongo pon ponme puesto llevar
  llevo lleva traer trae encontrar encuentro encontre cambiar cambio cambia cancelar cancela
  cancelado devolver devuelvo recibir recibo recibi recibido hablar hablo habla llamar llamo llama
  pensar pienso pensaba creer creo parece entender entiendo entendido esperar espero espera
  esperando usar uso usa funciona sirve deber debo debe deberia dejar deja seguir sigue pasar pasa
  paso tardar tarda tardan elegir elijo anadir anade agregar agrega quitar quita confirmar confirmo
  recomendar recomiendas recomienda comparar consultar revisar mirar mirando preguntar deseo desea
  siento olvida ofrecen incluye sale salen buen buena mejor mejores malo mala malos peor bonito
  bonita bonitos bonitas lindo linda barato barata baratos baratas caro cara caros caras economico
  economica nuevo nueva nuevos nuevas viejo vieja gran grande grandes pequeno pequena pequenos
  pequenas alto alta baja largo corto rapido rapida lento facil dificil correcto incorrecto cierto
  seguro posible imposible diferente distinto parecido similar normal gratis gratuito urgente
  importante excelente interesado interesada roto rota defectuoso disponible disponibles agotado
  agotada precio precios coste costo stock existencias talla tallas tamano tamanos color colores
  pedido pedidos orden entrega entregas envio envios reembolso devolucion devoluciones descuento
  descuentos articulo articulos cosa cosas par pares pagina paginas resena resenas opinion opiniones
  disponibilidad producto productos oferta ofertas rebajas promocion cupon codigo cuenta carrito
  factura direccion correo numero nombre detalle detalles informacion pregunta preguntas duda
  problema problemas opcion opciones tipo tipos marca marcas modelo modelos categoria catalogo lista
  enlace web tienda tiendas venta total cantidad unidad unidades dinero presupuesto euro euros dolar
  dolares pesos cliente servicio atencion agente persona humano bot mensaje seguimiento paquete
  garantia calidad queja ejemplo idea forma manera verdad error
  em mm regalo regalos sorpresa chollo ganga novedades
common: abandonar abanico abeja abierto abogado abrazar abrazo abrigo abrir absoluto absorber
  absurdo abuela abuelo abundante aburrido abuso acabar academia acampar acceder acceso accesorio
  accidente accion aceite aceituna acelerar acento aceptar acera acercar acero acertar aclarar
  acoger acompanar aconsejar acontecimiento acordar acostar acostumbrar actitud activar actividad
  activo actor actriz actual actualizar actualmente actuar acudir acumular acusar adaptador adaptar
  adecuado adelantar adelante adelgazar adentro adicional adivinar administracion admirar admitir
  adolescente adoptar adorar adorno adquirir aduana adulto advertir aereo aeropuerto afectar afecto
  afeitar aficion aficionado afirmar africa afuera agencia agenda agitar agradable agradecer
  agresivo agricultura aguacate aguantar agudo aguila aguja agujero ahorrar ahorro aislar ajedrez
  ajeno ajustable ajustar alambre alarma albergue album alcalde alcance alcanzar alcohol aldea
  alegrar alegre alegria alejar aleman alemania alergia alerta alfombra algodon alianza alicante
  aliento alimentar alimento aliviar almacen almendra almohada almorzar almuerzo alojamiento
  alquilar alquiler alrededor altavoz alterar alternativa altura aluminio alumno amable amanecer
  amante amargo amarillo ambiente ambito ambulancia amenaza america amigo amistad ampliar amplio
  amsterdam analisis analizar ancho anciano andalucia andar andorra angel angulo angustia anillo
  animal animar animo aniversario anotar ansiedad antena antiguo anual anular anunciar anuncio
  apagar aparato aparcar aparecer apariencia apartamento apartar aparte apellido apertura apetito
  aplaudir aplicacion aplicar aportar apostar apoyar apoyo apreciar aprender apretar aprobar
  apropiado aprovechar apuntar arana arbitro arbol archivo arder arena arete argelia argentina
  argumento armario armonia aroma arquitecto arrancar arrastrar arreglar arreglo arriesgar arroz
  artesano artificial artista asado ascensor asegurar asesor asiento asignatura asistente asistir
  asociacion asombro aspecto aspiradora asumir asuncion asunto asustar atacar ataque atenas atender
  atento aterrizar atleta atmosfera atractivo atraer atras atravesar atrever audiencia audifono
  aumentar aumento auricular ausencia australia austria autentico autobus automatico automovil
  autopista autor autoridad autorizar auxilio avance avanzar avellana avena avenida aventura averia
  averiguar avion avisar aviso ayuntamiento azafata azucar azulejo bacalao bahia bailar baile bajar
  balance balanza balcon ballena balon baloncesto bambu banador banar banco banda bandeja bandera
  banera banqueta barba barbacoa barcelona barco barniz barra barranquilla barrer barrera barril
  barrio barro basar basico bastar baston basura batalla bateria batido batidora batir bautizo beber
  bebida beige beisbol belgica belleza bello bendicion beneficio berenjena berlin besar biberon
  biblioteca bicicleta bienestar bigote bikini bilbao billete billetera biologia bizcocho blanco
  blando bloque bloquear blusa bocadillo bocina bodega bogota boleto boligrafo bolivia bolsa
  bolsillo bolso bomba bombero bombilla bombon bondad bordado borde borracho borrador borrar bosque
  botella botin botiquin boton boxeo bragas brasil bravo brazalete brazo breve brillante brillar
  brillo brindar brisa broche brocoli broma bronce bruja brujula bruselas bruto bucear bufanda
  burbuja burla burro butaca buzon caballero caballo cabana cabello caber cabeza cabina cable cabra
  cacao cacerola cachorro cadena cadera caducar cafetera cafeteria caida cajero cajon calabacin
  calabaza calamar calcetin calculadora calcular calculo caldera caldo calefaccion calendario
  calentador calentar calido caliente calificar callar calle calma calor calzado calzar calzoncillo
  camara camarero camaron camello caminar camino camion camioneta camisa camiseta camison campamento
  campana campeon campeonato campesino campo canada canal canasta cancer cancha cancion cancun
  candado candidato canela cangrejo cansado cansancio cantante cantar canto capacidad capaz capital
  capitan capitulo capricho capsula captar capturar capucha caracas caracol caracter caracteristica
  caramelo carbon carcasa carcel carecer carga cargador cargar cargo caribe caricia carino carnaval
  carne carnet carniceria carpeta carpintero carrera carretera carril carro carta cartagena cartel
  cartera cartero carton cartucho casado casar cascada cascara casco casero castano castigo castillo
  casual casualidad cataluna catedral causa causar cazadora cazar cazuela cebolla ceder celebrar
  celeste celoso celular cementerio cemento cenar ceniza centimetro central centro cepillo ceramica
  cercano cerdo cereal cerebro ceremonia cereza cerilla cerrado cerradura cerrar certeza certificado
  cerveza cesped cesta chaleco chamarra champinon champu chancla chandal chaqueta charla charlar
  cheque chica chicago chicle chico chile chimenea china chino chiste chocar chocolate chofer choque
  chorizo chuleta ciclismo ciclo ciego cielo ciencia cientifico cierre ciervo cifra cigarro cinta
  cintura cinturon circo circuito circular circulo circunstancia ciruela cirugia citar ciudad
  ciudadano civil claridad clase clasico clasificar clave clavo clima clinica cobarde cobertura
  cobija cobrar cobre cobro cocer coche cocina cocinar cocinero coger cohete coincidir cojin
  colaborar colcha colchon coleccion colectivo colega colegio colgante colgar coliflor colina collar
  colocar colombia colonia columna combate combinacion combinar combustible comedia comedor comentar
  comentario comenzar comer comercial comercio cometa cometer comida comienzo comisaria comision
  comite comoda comodidad comodo compacto companero compania comparacion compartir compatible
  compensar competencia competir complejo complemento completamente completar completo complicado
  componente componer comportamiento comprador comprender comprobante comprobar compromiso
  computadora comun comunicacion comunicar comunidad conceder concentrar concepto conciencia
  concierto concluir conclusion concreto concurso condenar condicion conducir conducta conductor
  conectar conejo conexion conferencia confesar confianza confiar configurar conflicto conforme
  confundir confusion congelador congelar congreso conjunto conocer conocido conocimiento conquistar
  consciente consecuencia conseguir consejo conservar considerar consistir consola constante
  constitucion construccion construir consulta consumidor consumir consumo contacto contador
  contaminacion contar contemplar contenedor contener contenido contento contestar contexto
  continente continuar continuo contrario contrasena contraste contratar contrato contribuir control
  controlar convencer conveniente convenir conversacion convertir convivir convocar copia copiar
  coraje coral corazon corbata corcho cordero cordoba cordon corea corona correa corredor corregir
  correr corresponder corriente cortar corte cortesia cortina cosecha coser cosmetico costa costilla
  costumbre costura cotidiano creacion crear creativo crecer crecimiento credito creencia crema
  cremallera criar criatura crimen crisis cristal criterio critica criticar croacia cruce crucero
  crudo cruel cruzar cuaderno cuadra cuadrado cuadro cualidad cubierta cubierto cubrir cuchara
  cuchilla cuchillo cuello cuenco cuento cuerda cuerno cuero cuerpo cuestion cueva cuidado cuidar
  culpa culpable cultivar cultura cultural cumbre cumpleanos cumplir cunado cuota curar curiosidad
  curioso curso curva danar danza debajo debate debil debilidad decada decidir decimo decision
  declaracion declarar decoracion decorar dedicar defecto defender defensa definicion definir
  definitivo delantal delante delantero delegado delfin delgado delicado delicioso delito demanda
  democracia demora demostrar denso dental dentista denuncia departamento depender dependiente
  deporte deportista deportivo deposito depresion derecha derecho derramar derretir derrota desafio
  desagradable desaparecer desarrollar desarrollo desastre desayunar desayuno descalzo descansar
  descanso descargar descender desconectar desconocido describir descripcion descubrir descuido
  desear desempleo desfile desgracia deshacer desierto desigual deslizar desnudo desodorante
  desorden despacho despacio despedida despedir despegar despensa despertador despertar despierto
  desplazar destacar destino destornillador destruir desvio detectar detener detergente determinar
  detras deuda diablo diagnostico dialogo diamante diametro diario dibujar dibujo diccionario dictar
  diente dieta diferencia dificultad difundir digital dignidad digno dimension dinamarca dinamico
  diploma diputado directamente directo director dirigir disciplina disco discoteca discreto
  disculpar discurso discusion discutir disenador disenar diseno disfraz disfrutar disminuir
  disparar disponer dispositivo dispuesto distancia distinguir distraer distribuir distrito
  diversion diverso divertido divertir dividir divino division divorcio doblar doctor documento
  doler dolor domestico domicilio dominar dominicana dominio donar dorado dormir dormitorio dosis
  dragon drama droga ducha duchar dudar dueno dulce duplicar duracion duradero durar durazno dureza
  echar ecologico economia ecuador edicion edificio editar editor editorial edredon educacion educar
  efectivo efecto eficaz eficiente egipto egoista ejecutar ejecutivo ejercer ejercicio ejercito
  elaborar elastico eleccion electricidad electrico electrodomestico electronico elefante elegante
  elemento elevar eliminar embajada embalaje embarazada embarazo embarcar embargo emergencia emision
  emitir emocion emocionante empanada empaque empatar empezar empleado emplear empleo empresa
  empresario empujar enamorar encajar encaje encantar encanto encargado encargar encargo encender
  encerrar enchufe encima encuesta enemigo energia enfadar enfermedad enfermera enfermo enfoque
  enfrentar enfrente enfriar enganar engano engordar enojar enorme ensalada ensayo enseguida
  ensenanza ensenar ensuciar enterar entero entidad entorno entrada entrar entregar entrenador
  entrenamiento entrenar entretener entrevista entusiasmo envase envidia envolver episodio epoca
  equilibrio equipaje equipo equivocar escala escalar escalera escalon escandalo escaner escapar
  escaparate escaso escena escenario escoba escocia escoger escolar esconder escribir escrito
  escritor escritorio escuchar escudo escuela escultura esencia esencial esfera esfuerzo esmalte
  esmeralda espacio espada espalda espana espanol especia especial especialista especialmente
  especie especifico espectaculo espectador espejo esperanza espeso espina espinaca espiritu esponja
  esposa esposo espuma esqueleto esquema esqui esquina estable establecer estacion estacionar
  estadio estadistica estampado estancia estandar estante estanteria estatal estatua estatura estilo
  estimar estirar estomago estrategia estrecho estrella estrenar estres estricto estropear
  estructura estuche estudiante estudiar estudio estufa estupendo etapa eterno etica etiqueta europa
  europeo evaluar evento evidencia evidente evitar evolucion exacto exagerar examen examinar
  excepcion excesivo exceso excluir exclusivo excursion excusa exigir existencia existir exito
  expediente experiencia experimento experto explicacion explicar explorar explosion explotar
  exponer exportar exposicion expresar expresion extender extension extenso exterior externo extra
  extraer extranar extranjero extrano extraordinario extremo fabrica fabricante fabricar fabuloso
  fachada facilidad facilitar facilmente factor facultad falda fallar fallecer fallo falso falta
  faltar familia familiar famoso fantasia fantasma fantastico farmacia farola fatal fatiga favorable
  favorecer favorito federal felicidad felicitar feliz femenino fenomeno feria feroz ferreteria
  ferrocarril festival festivo fiable fibra ficcion ficha fidelidad fideo fiebre fiesta figura fijar
  filete filipinas filosofia filtro final finalizar finalmente financiar financiero finca fingir
  finlandia firma firmar firme fiscal fisica fisico flaco flauta flecha flexible flojo floral
  florero flotar fluido folleto fomentar fondo fontanero formacion formal formar formato formula
  formulario forro fortaleza fortuna forzar fotografia fotografo fracasar fracaso fragancia fragil
  fragmento frambuesa frances francia franela franja frasco frase fraude frecuencia frecuente
  fregadero fregar freidora freir frenar freno frente fresa fresco frigorifico frijol frito frontera
  frotar fruta fruteria fruto fucsia fuego fuente fuerte fuerza fumar funcion funcionar funcionario
  funda fundacion fundamental fundar fundir furgoneta furia futbol futuro gabardina gabinete gafas
  galeria galicia galleta gallina gallo gamba ganado ganador ganancia ganar gancho ganga garaje
  garantizar garbanzo garganta gaseosa gasolina gasolinera gastar gasto gemelo generacion general
  generalmente generar genero generoso genio gente geografia gerente gestion gestionar gesto gigante
  gimnasia gimnasio girar girasol global globo gloria gobernador gobernar gobierno golosina golpe
  golpear gordo gorra gorro gotear gozar grabacion grabar gracia gracioso grado graduar grafico
  gramatica gramo granada granate granizo granja grano grapadora grasa grave gravedad grecia grieta
  grifo gripe gritar grito grosero grosor grueso grupo guadalajara guante guapo guardar guarderia
  guardia guatemala guayaquil guerra guiar guion guisante guiso guitarra gusano habana habil
  habilidad habitacion habitante habitar habito habitual hacha hacienda haiti hallar hamaca hambre
  hamburguesa harina harto hebilla helado helar helicoptero hembra heredar herencia herida herir
  hermana hermano hermoso heroe herramienta hervidor hervir hidratante hielo hierba hierro higado
  higiene himno hipoteca historia historial historico hogar hoguera holanda holgado hombre hombro
  homenaje hondo honduras honesto honor honrado horario horizontal horizonte hormiga hornear horno
  horrible horror hospedar hospital hostal hotel hueco huelga huella huerto hueso huesped huevo
  humanidad humedad humedo humilde humor hundir hungria huracan ideal identico identidad identificar
  idioma iglesia ignorar igualdad igualmente ilegal iluminacion iluminar ilusion ilustrar imagen
  imaginacion imaginar imitar impaciente impacto impedir imperio impermeable implicar imponer
  importancia importar importe imprescindible impresion impresionante impresora imprimir impuesto
  impulsar impulso inalambrico inaugurar incapaz incendio incidencia incidente inclinar incluir
  incomodo incompleto inconveniente incorporar increible incrementar independencia independiente
  india indicar indice indigena individual individuo indonesia industria industrial inesperado
  inevitable infancia infantil infeccion inferior infierno infinito inflacion influencia influir
  informal informar informatica informe ingeniero ingenio inglaterra ingles ingrediente ingresar
  ingreso inicial iniciar iniciativa inicio injusto inmediatamente inmediato inmenso inmigrante
  innovacion inocente inodoro inoxidable inquieto inquilino inscribir insecto inseguro insistir
  inspeccion inspirar instalacion instalar instante instinto institucion instituto instruccion
  instrumento insultar integrar intelectual inteligencia inteligente intencion intensidad intenso
  intentar intento intercambio interes interesante interesar interior intermedio internacional
  internet interno interpretar interrumpir interruptor intervenir intimo introducir inundacion
  inutil invadir inventar inventario invento inversion invertir investigacion investigar invierno
  invisible invitacion invitado invitar inyeccion irlanda ironia irregular islandia israel italia
  italiano itinerario izquierda izquierdo jabon jamaica jamon japon japones jarabe jardin jardinero
  jarra jarron jaula jazmin jengibre jeringa jersey jinete jirafa jornada joven joyeria jubilado
  judia judicial juego jugador jugar jugoso juguete juicio jungla junta juntar junto jurado jurar
  juridico justicia justificar justo juvenil juventud juzgar kilogramo kilometro kiosco labio labor
  laboral laboratorio lacteo ladrar ladrillo ladron lagarto lagrima laguna lamentar lamina lampara
  lancha langosta lanzamiento lanzar lapiz lastima lateral latido latino laurel lavabo lavadora
  lavanda lavanderia lavaplatos lavar lavavajillas lealtad leccion leche lechuga lector lectura
  legal legumbre lejano lejia lenceria lengua lenguaje lentamente lente lenteja lesion letra letrero
  levantar leyenda liberar libertad libra libre libreria libreta libro licencia licor licuadora
  lider lienzo ligero limitar limite limon limonada limpiar limpieza limpio linea linterna
  liquidacion liquido lisboa literatura litro liviano llamada llano llanta llanto llave llavero
  llegada llenar lleno llorar llover lluvia local localidad localizar locion locura logica logico
  lograr logro londres longitud loteria lucha luchar lucir lugar lujoso luminoso lunar maceta macho
  madera madre madrid madrina madrugada maduro maestro magia magico magnifico malaga maleta maletero
  maletin malla managua mancha manchar mandarina mando manejar manejo manga mango manguera
  manifestar manta mantel mantener mantenimiento mantequilla manual manzana maquillaje maquina
  maraton maravilla maravilloso marcador marcar marcha marchar marco marea mareo marfil margarita
  margen marido marinero marino mariposa marisco marmol marron marruecos martillo masaje mascara
  mascarilla mascota masculino masivo masticar matar matematica materia material materno matricula
  matrimonio maximo mayonesa mayor mayoria mecanico mecanismo mechero medalla medellin mediano
  medianoche medicamento medicina medico medida medir meditar mejilla mejora mejorar melocoton
  melodia melon memoria mencionar mendoza menor mensajero mensual menta mental mente mentir mentira
  menudo mercado mercancia merecer merienda merito merluza mermelada mesero mesilla metal metalico
  meter metodo metro mexicano mexico mezcla mezclar miami microfono microondas miedo miembro milagro
  milan militar mineral minimo ministerio ministro minoria mirada miseria mision misterio mochila
  moderado moderno modesto modificar modulo mojado mojar molde moler molestar molestia molesto
  molino moneda monedero monitor monstruo montaje montana montar monte monterrey montevideo monton
  monumento morado moral morder moreno morir mosca moscu mosquito mostaza mostrador motivar motivo
  motocicleta motor mover movil movimiento muchacho mudanza mudar mueble muela muelle muerte muerto
  mujer multa multiple multiplicar multitud mundial mundo muneca muneco municipal municipio muralla
  murcia musculo museo musica musical musico muslo mutuo nacer nacimiento nacion nacional
  nacionalidad nadar naranja nariz narrar natacion nativo natural naturaleza navaja navegador
  navegar navidad necesario neceser necesidad negar negativo negociar negocio negro nervio nervioso
  neumatico neutro nevar nevera nicaragua niebla nieta nieto nieve nigeria ninez nivel noble
  nocturno nombrar norma normalmente norte noruega nostalgia notable notar notario noticia
  notificacion novato novedad novela noveno novia novio nublado nuclear nucleo nuera nuevamente
  numeroso nutricion obedecer objetivo objeto obligacion obligar obligatorio obrero obsequio
  observar obstaculo obtener obvio ocasion occidental oceano octavo ocultar oculto ocupado ocupar
  ocurrir odiar oeste ofender oficial oficina oficio ofrecer oliva olivo olvidar olvido ombligo
  operacion operador operar opinar oponer oportunidad oposicion optar optimista opuesto oracion
  orbita ordenador ordenar ordinario oreja organico organismo organizacion organizar organo orgullo
  orgulloso oriental orientar oriente origen original orilla orquesta oscuridad oscuro ostra otono
  otorgar ovalado oveja oxidar oxigeno oyente paciencia paciente pacifico pacto padecer padre
  padrino paella paisaje pajaro palabra palacio paleta palido palma palmera paloma panaderia panal
  panama panel panico panorama pantalla pantalon pantufla panuelo papel papelera papeleria parada
  paraguas paraguay paraiso paralelo parar parche parcial parecer pared pareja pariente paris
  parlamento parque parrafo parrilla parte participar particular partida partido partir pasado
  pasaje pasajero pasaporte pasear paseo pasillo pasion pasta pastel pastilla pastor patada patata
  patin patinete patio patria patrimonio patron pausa payaso peaje peaton pecado pecho pechuga pedal
  pedazo pegamento pegar pegatina peinado peinar peine pekin pelar pelea pelear pelicula peligro
  peligroso pelota peluca peluche peluqueria pendiente peninsula pensamiento pension pepino percha
  percibir perder perdida perdido perdonar perejil pereza perfectamente perfil perfume periodico
  periodista periodo perla permanecer permanente permiso permitir perro perseguir persiana personaje
  personal personalidad perspectiva pertenecer pesadilla pesado pesar pesca pescado pescar pestana
  peticion petroleo piano picante picar piedra pierna pieza pijama pildora piloto pimienta pimiento
  pincel pinchar pintar pintor pintura pinza piramide pirata pisar piscina pista pistola pizarra
  pizza placa placer plancha planchar planear planeta plano planta plantar plantear plantilla
  plastico plata plataforma platano plateado plato playa playera plaza plazo plegable pleno plomo
  pluma poblacion pobre pobreza poderoso poema poesia poeta polar policia poliester politica
  politico pollo polonia polvo pomada pomelo popular porcelana porcentaje porcion portada portal
  portatil portero portugal portugues poseer posibilidad posicion positivo postal poste posterior
  postre postura potencia potente practica practicar practico pradera precaucion precioso preciso
  preferencia preferido premio prenda prender prensa preocupacion preocupar preparar presencia
  presentacion presentar presente presidente presion prestamo prestar prestigio pretender prevenir
  prever previo prima primario primavera primo princesa principal principe principio prioridad prisa
  prision privado privilegio probable probablemente probador probar procedimiento procesador proceso
  procurar produccion producir profesion profesional profesor profundidad profundo programa progreso
  prohibir promedio promesa prometer promover pronostico pronunciar propiedad propietario propina
  propio proponer proporcion proposito propuesta proteccion protector proteger proteina protesta
  proveedor provincia provocar proyecto proyector prudente prueba psicologo publicar publicidad
  publico puebla pueblo puente puerta puerto pulga pulgada pulgar pulir pulmon pulpo pulsar pulsera
  pulso punta punto puntual pureza purpura quebrar quejar quemadura quemar querido queso quieto
  quimica quimico quincena quiosco quirofano quito rabano rabia racimo racion radiador radical radio
  rallador ranura rapidamente rapidez raqueta rascar rasgo rastrear rastro raton rayado razon
  razonable reaccion reaccionar realidad realista realizar rebaja rebanada rebelde recado recambio
  recarga recargable recepcion receta rechazar reciclar recien reciente recipiente reclamacion
  reclamar recoger recogida recomendacion recompensa reconocer recordar recorrer recorrido recortar
  recreo rectangular recto recuerdo recuperar recurrir recurso redactar redondo reducir reemplazar
  referencia referir reflejar reflejo reflexion reforma reforzar refresco refrigerador refugio
  regalar regalo regar regimen region regional registrar registro regla reglamento regresar regreso
  regular reina reiniciar reino relacion relacionar relajar relampago relativo relato relevante
  religion religioso rellenar relleno reloj remedio remitente remoto remover rendimiento rendir
  renovar renta renunciar reparacion reparar repartidor repartir reparto repasar repente repetir
  repisa reportaje reposo representante representar reproducir republica repuesto requerir requisito
  rescatar reserva reservar resfriado residencia residuo resistencia resistente resistir resolucion
  resolver respaldo respecto respetar respeto respirar responder responsabilidad responsable
  respuesta restar restaurante resto resultado resultar resumen retener retirar retiro retorno
  retrasar retraso retrato reunion reunir revelar reves revision revista revolucion rezar ridiculo
  riego riesgo rigido rincon rinon riqueza ritmo rival rizado robar roble robot robusto rodar rodear
  rodilla rodillo rogar rollo romantico romero rompecabezas romper roncar ronda ropero rosado
  rosario rostro rotulador rubio rueda ruido ruidoso ruina rumania rumbo rumor rural rusia rustico
  rutina sabana sabiduria sabio sabor sabroso sacar sacerdote sacrificio sacudir sagrado salado
  salario salchicha saldo salero salida salir salmon salon salsa saltar salto salud saludable
  saludar saludo salvador salvaje salvar salvo sancion sandalia sandia sandwich sangre sanitario
  santiago santo sardina sarten sastre satelite satisfaccion satisfecho secador secadora secar
  seccion secretario secreto sector secuencia secundario seguramente seguridad seleccion seleccionar
  sello selva semaforo semanal sembrar semejante semilla senado senal senalar sencillo sendero
  senorita sensacion sensible sensor sentar sentencia sentido sentimiento sentir separar septimo
  sequia sereno serie serio serpiente servidor servilleta servir sesion severo sevilla sexto siembra
  sierra siesta siglo significado significar signo silbar silencio silencioso silla sillon silueta
  simbolo simpatico simple simplemente sincero sindicato sintetico sintoma sirena sistema sitio
  situacion situar sobrar sobrevivir sobrina sobrino social sociedad socio socorro solar soldado
  soleado soledad soler solicitar solicitud solido solitario soltar soltero solucion solucionar
  sombra sombrero sombrilla someter sonar sonido sonreir sonrisa soplar soportar soporte sordo
  sorprender sorpresa sorteo sortija sospechar sosten sostener sostenible sotano suave suavizante
  subasta subida subir submarino subrayar suceder suceso suciedad sucio sucursal sudadera sudafrica
  sudar sudor suecia suegra suegro suela sueldo suelo suelto sueno suerte sueter suficiente sufrir
  sugerencia sugerir suiza sujetador sujetar sujeto sumar suministro superar superficie superior
  supermercado suplemento suponer supremo supuesto surgir surtido suscripcion suspender suspiro
  sustancia sustituir susto sutil tabaco taberna tabla tablero tableta taburete tacon tacto
  tailandia taladro talento taller tallo talon tambor tanque tapar tapete tapiz tapon taquilla tarea
  tarifa tarjeta tarro tarta tatuaje taxista teatro techo tecla teclado tecnica tecnico tecnologia
  tegucigalpa tejado tejer tejido telefono television televisor temblar temer temor temperatura
  templado templo temporada temporal tendencia tender tenedor tenis tension tentacion teoria terapia
  terciopelo termico terminal terminar termino termo termometro ternera ternura terraza terremoto
  terreno terrible territorio terror tesis tesoro testigo tetera textil texto textura tibio tiburon
  tierno tierra tigre tijera tijuana timbre timido tinta tinte tinto tipico tirante tirar titular
  titulo toalla tobillo tocar tocino tokio toledo tolerar tomar tomate tonelada tonteria tonto
  torcer tormenta torneo tornillo toronja torpe torre torta tortilla tortuga toser tostada tostadora
  totalmente toxico trabajador trabajar trabajo tractor tradicion tradicional traduccion traducir
  trafico tragar tragedia trago traicion traje tramite tramo trampa tranquilidad tranquilo
  transferencia transformar transito transmitir transparente transpirable transporte tranvia trapo
  trasero trasladar traslado tratamiento tratar trato traves travieso trayecto tremendo trenza
  triangulo tribu tribunal trigo trimestre triple tripode triste tristeza triunfar triunfo trofeo
  trompeta tronco tropa tropezar tropical trozo trucha truco trueno tuberia tuerca tulipan tumba
  tunel tunica turismo turista turno turquesa turquia turron tutor ubicacion ubicar ucrania
  ultimamente umbral unico unido uniforme union universal universidad universo urbano urgencia
  uruguay usado usual usuario utensilio utilidad utilizar vacaciones vaciar vacio vacuna vagon
  vainilla vajilla valencia valer validar valido valiente valioso valla valladolid valle valor
  valoracion valorar valparaiso valvula vapor vaquero variable variado variante variar variedad
  varon vecindario vecino vegano vegetal vegetariano vehiculo vejez velero velocidad veloz vencer
  vencimiento venda vendedor veneno venezuela venganza ventaja ventana ventanilla ventilador verano
  verbo verdadero verde verdura vereda verguenza verificar version verso vertical vestibulo vestido
  vestir vestuario veterano veterinario viajar viaje viajero vibrar vicio victima victoria video
  videojuego vidrio viena viento vientre vietnam vigente vigilar villa vinagre vinculo vinilo
  violencia violento violeta violin virgen virtual virtud virus visible vision visita visitante
  visitar vispera vista visual vital vitamina vitrina viuda vivienda vivir vocabulario vocacion
  volante volar volcan voleibol voltaje volumen voluntad voluntario volver votar vuelo vuelta vulgar
  yegua yerno yogur zafiro zanahoria zapateria zapatero zapatilla zapato zaragoza zarza zocalo
  zoologico zorro zueco zumbido zurdo
lead_ins: un una unos unas el la los las algun alguna algunos algunas para quiero
  necesito busco comprar pedir de me tu tus mi tienen tienes
