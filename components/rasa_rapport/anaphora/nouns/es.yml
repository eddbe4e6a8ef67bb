# Model-written examples of each kind of noun. Other words are placed by their vectors.
man: José Juan Antonio Manuel Francisco David Javier Carlos Miguel Pedro Luis Pablo Diego Jorge
  Alberto Fernando Sergio Andrés Raúl Ramón Jesús Ángel Álvaro Rubén Óscar Iván Martín Mateo
  Alejandro Rafael Enrique Ricardo Eduardo Roberto Héctor Joaquín Tomás Nicolás Sebastián Paco Pepe
  Nacho Jordi Iñaki Mohamed Omar John Michael Peter Pierre Giovanni Hans Kenji Raj hombre chico niño
  señor caballero papá padre hijo hermano marido esposo novio tío sobrino abuelo nieto primo suegro
  cuñado yerno amigo camarero rey Sr don Daniel Adrián Víctor Mario Marcos Ignacio Jaime Salvador
  Vicente Emilio Guillermo Gabriel Julián Gonzalo Agustín Félix Cristian Hugo Lucas Samuel Ismael
  Alfonso Alfredo Mariano Esteban Felipe Rodrigo Gregorio Lorenzo Arturo Ernesto Gerardo Gustavo
  Armando Mauricio Leonardo Emiliano Maximiliano Matías Benjamín Facundo Lautaro Thiago Bruno Damián
  Fabián Germán Hernán Ezequiel Federico Marcelo Claudio César Rodolfo Rogelio Ramiro Humberto
  Osvaldo Efraín Gilberto Rigoberto Adolfo Aurelio Bernardo Camilo Cristóbal Darío Eugenio Fermín
  Fidel Gaspar Isidro Jacinto Jerónimo Leandro Moisés Octavio Patricio Reinaldo Saúl Simón Teodoro
  Ulises Valentín Abel Abraham Aarón Elías Isaac Josué Joel Édgar Edwin Nelson Wilson Alonso Borja
  Aitor Iker Unai Asier Mikel Gorka Xavier Josep Oriol Marc Manolo Quique Chema Rafa Lalo Memo
  Pancho Beto Toño Juanjo Javi Santi
woman: María Carmen Ana Isabel Laura Lucía Marta Elena Sofía Paula Cristina Sara Raquel Pilar Teresa
  Beatriz Patricia Silvia Julia Irene Inés Mónica Verónica Rocío Natalia Claudia Valentina Camila
  Gabriela Daniela Mariana Ximena Alejandra Carolina Susana Alicia Lola Lupe Nuria Montserrat Ainhoa
  Fátima Aisha Emily Jennifer Mary Sophie Giulia Ingrid Olga Yuki Priya Eva Noelia mujer chica niña
  señora señorita mamá madre hija hermana esposa novia tía sobrina abuela nieta prima suegra cuñada
  amiga camarera doctora jefa reina Sra doña Josefa Francisca Antonia Dolores Manuela Juana Rosa
  Mercedes Concepción Encarnación Inmaculada Ángela Andrea Alba Sandra Sonia Marina Yolanda Esther
  Lorena Miriam Carla Martina Valeria Jimena Regina Renata Fernanda Guadalupe Adriana Araceli
  Leticia Liliana Luciana Luisa Magdalena Marcela Maribel Marisol Mayra Noemí Paola Rosalía Viviana
  Yesenia Graciela Josefina Juliana Catalina Antonella Agustina Micaela Florencia Romina Belén
  Begoña Lourdes Lidia Celia Cecilia Diana Elisa Elvira Emilia Emma Estefanía Eugenia Fabiola Gema
  Gisela Gladys Irma Isabela Ivana Jacinta Jéssica Judit Karina Karla Laia Leire Leonor Lina Maite
  Maricarmen Marisa Matilde Miranda Mireia Miren Nerea Nadia Natividad Norma Ofelia Olivia Pamela
  Rebeca Rita Roxana Ruth Tamara Tania Tatiana Vanesa Virginia Yamila Yaiza Zoe Amaia Amalia Amanda
  Amelia Ariadna Bárbara Berta Carlota Conchi Charo Pepa Merche
person: persona médico jefe cliente contacto artista destinatario beneficiario remitente colega
  agente gerente asistente estudiante paciente dentista terapeuta especialista taxista electricista
  recepcionista cantante periodista conductor abogado técnico profesor autor usuario titular huésped
  pasajero inquilino propietario vendedor repartidor pareja cónyuge bebé García Rodríguez González
  Fernández López Martínez Sánchez Pérez Gómez Jiménez Hernández Díaz Ruiz Muñoz Smith arquitecto
  ingeniero enfermero cirujano pediatra psicólogo fisioterapeuta veterinario farmacéutico fontanero
  plomero mecánico carpintero albañil pintor cocinero peluquero cajero contable contador asesor
  consultor director supervisor empleado entrenador maestro alumno piloto chófer fotógrafo escritor
  músico comprador vecino compañero socio invitado pariente turista
group: empresa compañía banda equipo familia banco policía grupo organización agencia departamento
  comité ayuntamiento gobierno sindicato club personal coro orquesta aerolínea aseguradora proveedor
  fabricante operadora marca asociación Google Microsoft Amazon Apple Samsung Netflix Movistar
  Telefónica Vodafone Iberia Renfe BBVA Zara Mercadona IKEA Iberdrola
area: ciudad pueblo región barrio área zona destino origen país provincia distrito municipio comarca
  isla costa capital localidad Madrid Barcelona Valencia Sevilla Bilbao Málaga Zaragoza Granada
  Bogotá Medellín Lima Quito Caracas Montevideo Guadalajara Monterrey Cancún Londres París Roma
  Berlín Lisboa Tokio Miami Andalucía Cataluña Galicia Mallorca Jalisco California Texas España
  México Argentina Colombia Chile Perú Ecuador Cuba Francia Italia Alemania Portugal Brasil Japón
  China Marruecos Europa Murcia Alicante Córdoba Valladolid Vigo Gijón Oviedo Pamplona Santander
  Salamanca Toledo Cádiz Tenerife Ibiza Asturias Aragón Canarias Puebla Tijuana Oaxaca Acapulco Cali
  Cartagena Barranquilla Guayaquil Cusco Arequipa Valparaíso Maracaibo Habana Ámsterdam Bruselas
  Viena Milán Venezuela Bolivia Uruguay Paraguay Guatemala Honduras Nicaragua Panamá Canadá
  Inglaterra Suiza
spot: dirección calle avenida local restaurante hotel estación aeropuerto museo estadio oficina
  torre plaza paseo carretera puente lugar sitio edificio casa piso apartamento habitación cafetería
  bar hostal terminal puerto teatro cine sala biblioteca colegio universidad hospital clínica
  farmacia tienda supermercado mercado sucursal almacén taller gimnasio piscina peluquería parque
  jardín playa iglesia catedral castillo cocina domicilio autopista rotonda glorieta callejón
  bulevar panadería pizzería taberna discoteca albergue librería gasolinera aparcamiento auditorio
  ambulatorio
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
  decisión información tema música blusa jersey suéter sudadera traje bufanda guante gorra sombrero
  cinturón calcetín zapatilla sandalia cartera collar pulsera paraguas perfume champú jabón taco
  tortilla paella empanada pasta galleta helado yogur huevo jamón carne tomate patata plátano zumo
  jugo refresco té celular auricular monitor ratón cable consola módem micrófono microondas
  lavavajillas secadora aspiradora cafetera licuadora tostadora ventilador calefactor caldera
  bombilla colchón almohada manta toalla cortina alfombra espejo armario estantería escritorio
  sillón sartén olla plato vaso taza cuchillo botella taladro martillo bolígrafo cuaderno revista
  guitarra pelota casco neumático furgoneta barco equipaje boleto alquiler presupuesto compra
  devolución depósito cuota impuesto reparación instalación consulta vacuna
