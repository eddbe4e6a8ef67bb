# Model-written examples of each kind of noun. Other words are placed by their vectors.
man: James John Robert Michael William David Richard Joseph Thomas Charles Daniel Matthew Anthony
  Mark Steven Paul Andrew Kevin Brian George Edward Jason Ryan Jacob Eric Peter Henry Oliver Liam
  Noah Ethan Tom Bob Mike Dave Joe Ben Greg Jack Luke Carlos Juan Miguel Diego Javier Pedro Luis
  Pablo Giovanni Marco Luca Matteo Pierre Jacques Hans Klaus Stefan Lars Sven Bjorn Ivan Dmitri
  Sergei Piotr Nikos Mohammed Ahmed Omar Hassan Yusuf Tariq Mehmet Reza Raj Arjun Rahul Vikram
  Sanjay Hiroshi Kenji Takeshi Minh Kwame Kofi Emeka Tunde Jamal Sean Declan Moshe man boy guy
  gentleman dad daddy father papa son brother husband hubby boyfriend uncle nephew grandfather
  grandpa grandson stepfather stepson godfather groom fiance widower waiter businessman salesman
  postman policeman handyman chairman king prince monk lad bloke dude sir Mr mister
woman: Mary Patricia Jennifer Linda Elizabeth Barbara Susan Jessica Sarah Karen Nancy Lisa Margaret
  Sandra Ashley Emily Donna Michelle Amanda Melissa Deborah Rebecca Laura Helen Amy Anna Emma Olivia
  Sophie Chloe Hannah Rachel Kate Jane Julia Alice Lucy Megan Beth Claire Maria Carmen Lucia Isabel
  Elena Rosa Gabriela Valentina Giulia Francesca Chiara Amelie Monique Brigitte Heidi Greta Ingrid
  Astrid Freya Olga Natasha Svetlana Agnieszka Eleni Fatima Aisha Layla Zainab Yasmin Noura Leila
  Priya Anjali Deepa Lakshmi Neha Yuki Sakura Keiko Mei Linh Amara Ngozi Zuri Imani Keisha Siobhan
  Niamh Miriam Naomi woman girl lady mum mom mommy mother mama daughter sister wife girlfriend aunt
  auntie niece grandmother grandma granny granddaughter stepmother stepdaughter godmother bride
  fiancee widow waitress actress businesswoman saleswoman hostess landlady queen princess nun gal
  madam Mrs Ms Miss bridesmaid
person: doctor boss caller recipient payee contact artist person friend colleague coworker neighbour
  customer client user manager supervisor agent assistant teacher student nurse dentist therapist
  surgeon patient lawyer accountant adviser driver courier plumber electrician mechanic technician
  engineer stylist chef singer musician author director actor player coach guest passenger tenant
  landlord owner seller buyer sender employee partner spouse cousin parent child baby kid roommate
  receptionist vet tutor Smith Johnson Williams Evans Jones Miller Davis Wilson Anderson Thompson
  Garcia Martinez Rodriguez Nguyen Chen Wang Patel Singh Khan Okafor Tanaka Schmidt Rossi Kowalski
  Murphy
group: company band team family bank police firm business corporation organisation agency department
  committee council government charity union club crew staff group couple choir orchestra airline
  insurer provider supplier manufacturer retailer carrier vendor brand publisher employer board
  squad army association ministry management startup Google Microsoft Amazon Intel Samsung Sony
  Netflix Spotify Nike Adidas Toyota Ford Tesla IKEA Walmart Tesco Starbucks FedEx DHL PayPal Uber
  Vodafone Verizon Barclays HSBC Lufthansa Ryanair BBC
area: city town region neighbourhood area destination origin country state county province district
  village suburb borough island coast capital continent downtown countryside zone territory hometown
  London Paris Berlin Madrid Rome Lisbon Amsterdam Dublin Vienna Prague Barcelona Manchester
  Edinburgh Stockholm Warsaw Athens Istanbul Moscow Cairo Lagos Nairobi Dubai Mumbai Delhi Bangkok
  Singapore Tokyo Beijing Shanghai Seoul Sydney Melbourne Toronto Vancouver Chicago Boston Seattle
  Denver Miami Atlanta Dallas Portland Philadelphia Oakland Brooklyn Cambridge Lima Bogota
  California Texas Florida Ohio Oregon Arizona Colorado Hawaii Alaska Michigan Ontario Bavaria
  Tuscany England Scotland Ireland France Germany Spain Italy Portugal Greece Poland Norway Canada
  Mexico Brazil Argentina India China Japan Thailand Vietnam Australia Egypt Kenya Morocco USA UK
  Europe Asia Africa
spot: address street avenue venue restaurant hotel station airport museum stadium office tower road
  lane boulevard square plaza highway bridge place location building house home apartment flat room
  cafe bar pub bistro diner bakery pizzeria hostel motel inn resort guesthouse campsite terminal
  platform harbour port pier gallery theatre cinema arena hall auditorium library school university
  college campus hospital clinic pharmacy shop store supermarket mall market branch outlet warehouse
  depot factory garage gym pool spa salon park garden zoo aquarium beach lake church cathedral
  temple mosque castle palace attraction kitchen bedroom lobby
day: date day Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March April
  May June July August September October November December today tomorrow yesterday weekend weekday
  birthday anniversary holiday week fortnight month year Christmas Easter Thanksgiving Halloween
  deadline payday eve summer winter spring autumn season 1st 2nd 3rd 15th 21st
time: time hour noon morning pm minute am afternoon evening night tonight midnight midday o'clock
  dawn dusk sunrise sunset lunchtime dinnertime bedtime moment timeslot 9am 7pm
quality: colour color size price amount rating number percent dollar temperature red blue green
  yellow black white grey pink purple brown beige navy silver gold small medium large big tiny XL XS
  petite cotton wool leather silk denim linen plastic metal steel wood oak ceramic rubber material
  cost total quantity weight height length width depth speed distance duration volume degree euro
  pound cent kilo gram litre inch mile metre score percentage rate level cheap expensive moderate
  shape style flavour brightness capacity
thing: product item shirt dress jacket coat sweater hoodie skirt suit shoe boot sneaker sock hat
  scarf glove belt bag backpack suitcase wallet watch ring necklace umbrella pizza burger sandwich
  salad soup pasta rice bread cake cookie cheese chicken steak fish sushi curry apple banana egg
  milk coffee tea juice wine beer meal dessert sauce recipe phone laptop computer tablet monitor
  keyboard printer router modem charger cable battery camera television speaker headset console
  thermostat fridge oven microwave dishwasher kettle blender heater lamp light fan lock key sensor
  screen device car truck van bus train taxi bike scooter motorcycle plane boat ferry tyre engine
  sofa chair table desk bed mattress shelf mirror rug curtain pillow towel door window toy tool
  drill bottle box parcel package gift flower plant document file folder form report letter contract
  invoice receipt bill statement passport licence visa certificate photo spreadsheet note list
  message call reminder email voicemail text notification alarm timer calendar song album playlist
  podcast episode movie film video book novel article news story game show concert account card
  order ticket plan appointment meeting booking reservation flight trip tour ride delivery shipment
  payment transfer transaction refund deposit loan mortgage fee charge discount coupon voucher
  subscription membership policy insurance claim warranty password username code link website app
  software update setting feature service request complaint application prescription medicine pill
  vaccine test result treatment symptom headache course class lesson exam project task job interview
  event party wedding problem issue error idea question answer reason option choice offer deal rule
  method change decision advice information topic goal risk mistake opinion review weather traffic
  music repair permission schedule
