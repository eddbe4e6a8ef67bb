# Model-written examples of each kind of noun. Other words are placed by their vectors.
man: José Juan Antonio Manuel Francisco David Javier Carlos Miguel Pedro Luis Pablo Diego Jorge
  Alberto Fernando Sergio Andrés Raúl Ramón Jesús Ángel Álvaro Rubén Óscar Iván Martín Mateo
  Alejandro Rafael Enrique Ricardo Eduardo Roberto Héctor Joaquín Tomás Nicolás Sebastián Paco Pepe
  Nacho Jordi Iñaki Mohamed Omar John Michael Peter Pierre Giovanni Hans Kenji Raj hombre chico niño
  señor caballero papá padre hijo hermano marido esposo novio tío sobrino abuelo nieto primo suegro
  cuñado yerno amigo camarero rey Sr don
woman: María Carmen Ana Isabel Laura Lucía Marta Elena Sofía Paula Cristina Sara Raquel Pilar Teresa
  Beatriz Patricia Silvia Julia Irene Inés Mónica Verónica Rocío Natalia Claudia Valentina Camila
  Gabriela Daniela Mariana Ximena Alejandra Carolina Susana Alicia Lola Lupe Nuria Montserrat Ainhoa
  Fátima Aisha Emily Jennifer Mary Sophie Giulia Ingrid Olga Yuki Priya Eva Noelia mujer chica niña
  señora señorita mamá madre hija hermana esposa novia tía sobrina abuela nieta prima suegra cuñada
  amiga camarera doctora jefa reina Sra doña
person: persona médico jefe cliente contacto artista destinatario beneficiario remitente colega
  agente gerente asistente estudiante paciente dentista terapeuta especialista taxista electricista
  recepcionista cantante periodista conductor abogado técnico profesor autor usuario titular huésped
  pasajero inquilino propietario vendedor repartidor pareja cónyuge bebé García Rodríguez González
  Fernández López Martínez Sánchez Pérez Gómez Jiménez Hernández Díaz Ruiz Muñoz Smith
group: empresa compañía banda equipo familia banco policía grupo organización agencia departamento
  comité ayuntamiento gobierno sindicato club personal coro orquesta aerolínea aseguradora proveedor
  fabricante operadora marca asociación Google Microsoft Amazon Apple Samsung Netflix Movistar
  Telefónica Vodafone Iberia Renfe BBVA Zara Mercadona IKEA Iberdrola
area: ciudad pueblo región barrio área zona destino origen país provincia distrito municipio comarca
  isla costa capital localidad Madrid Barcelona Valencia Sevilla Bilbao Málaga Zaragoza Granada
  Bogotá Medellín Lima Quito Caracas Montevideo Guadalajara Monterrey Cancún Londres París Roma
  Berlín Lisboa Tokio Miami Andalucía Cataluña Galicia Mallorca Jalisco California Texas España
  México Argentina Colombia Chile Perú Ecuador Cuba Francia Italia Alemania Portugal Brasil Japón
  China Marruecos Europa
spot: dirección calle avenida local restaurante hotel estación aeropuerto museo estadio oficina
  torre plaza paseo carretera puente lugar sitio edificio casa piso apartamento habitación cafetería
  bar hostal terminal puerto teatro cine sala biblioteca colegio universidad hospital clínica
  farmacia tienda supermercado mercado sucursal almacén taller gimnasio piscina peluquería parque
  jardín playa iglesia catedral castillo cocina domicilio
day: fecha día lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo
  junio julio agosto septiembre octubre noviembre diciembre hoy mañana ayer finde semana mes
  cumpleaños festivo Navidad
time: hora minuto mediodía medianoche tarde noche madrugada amanecer atardecer anochecer momento
  rato horario pm am
quality: color talla tamaño precio importe cantidad valoración número porcentaje dólar euro
  temperatura rojo azul verde amarillo negro blanco gris morado marrón pequeño mediano grande XL
  algodón lana cuero seda plástico metal acero madera material peso altura anchura velocidad
  distancia duración volumen grado kilo litro coste total barato caro
thing: producto artículo camisa camiseta vestido chaqueta abrigo falda pantalón zapato bota bolso
  mochila maleta reloj anillo pizza hamburguesa bocadillo ensalada sopa arroz pan tarta queso pollo
  pescado manzana leche café vino cerveza postre receta teléfono móvil portátil ordenador
  computadora tableta teclado impresora router cargador batería cámara televisor altavoz nevera
  horno lavadora lámpara luz llave pantalla coche camión autobús tren taxi bicicleta moto avión sofá
  silla mesa cama puerta ventana juguete caja paquete regalo documento archivo formulario informe
  carta contrato factura recibo pasaporte certificado foto nota lista mensaje llamada recordatorio
  correo alarma canción álbum película vídeo libro noticia juego concierto cuenta tarjeta pedido
  billete entrada plan cita reunión reserva vuelo viaje envío pago transferencia reembolso préstamo
  hipoteca cargo descuento cupón suscripción tarifa póliza seguro garantía contraseña código enlace
  aplicación servicio solicitud reclamación medicamento pastilla resultado curso clase examen
  proyecto tarea evento fiesta problema error idea pregunta respuesta motivo opción oferta cambio
  decisión información tema música
