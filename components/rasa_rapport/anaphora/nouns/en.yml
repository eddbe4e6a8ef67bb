# Model-written examples of each kind of noun. Other words are placed by their vectors.
man: James John Robert Michael William David Richard Joseph Thomas Charles Daniel Matthew Anthony
  Mark Steven Paul Andrew Kevin Brian George Edward Jason Ryan Jacob Eric Peter Henry Oliver Liam
  Noah Ethan Tom Bob Mike Dave Joe Ben Greg Jack Luke Carlos Juan Miguel Diego Javier Pedro Luis
  Pablo Giovanni Marco Luca Matteo Pierre Jacques Hans Klaus Stefan Lars Sven Bjorn Ivan Dmitri
  Sergei Piotr Nikos Mohammed Ahmed Omar Hassan Yusuf Tariq Mehmet Reza Raj Arjun Rahul Vikram
  Sanjay Hiroshi Kenji Takeshi Minh Kwame Kofi Emeka Tunde Jamal Sean Declan Moshe man boy guy
  gentleman dad daddy father papa son brother husband hubby boyfriend uncle nephew grandfather
  grandpa grandson stepfather stepson godfather groom fiance widower waiter businessman salesman
  postman policeman handyman chairman king prince monk lad bloke dude sir Mr mister Christopher
  Donald Joshua Kenneth Timothy Ronald Jeffrey Gary Nicholas Jonathan Stephen Larry Justin Scott
  Brandon Benjamin Samuel Gregory Alexander Patrick Raymond Dennis Jerry Tyler Aaron Adam Nathan
  Douglas Zachary Kyle Walter Jeremy Keith Roger Gerald Harold Carl Arthur Lawrence Dylan Bryan
  Billy Bruce Gabriel Logan Albert Willie Alan Wayne Elijah Randy Vincent Roy Ralph Bobby Russell
  Bradley Philip Phillip Eugene Louis Harry Howard Fred Johnny Jimmy Craig Stanley Shawn Travis
  Leonard Danny Tony Rodney Todd Allen Norman Marvin Glenn Jeffery Jeff Chad Melvin Alfred Francis
  Edwin Eddie Herbert Frederick Joel Marcus Barry Bernard Leroy Theodore Clifford Troy Jim Calvin
  Ronnie Lloyd Tommy Leon Derek Warren Darrell Jerome Floyd Leo Alvin Tim Wesley Gordon Dustin
  Derrick Dan Lewis Corey Herman Maurice Vernon Clyde Shane Lester Rick Brent Gilbert Marc Reginald
  Brett Nathaniel Edgar Milton Cecil Duane Franklin Andre Elmer Brad Ron Mitchell Arnold Harvey
  Jared Adrian Karl Cory Claude Erik Darryl Neil Clinton Darren Lonnie Kurt Allan Nelson Hugh Max
  Dwayne Dwight Everett Ian Wallace Ken Dominic Isaac Caleb Connor Evan Cody Lucas Owen Aiden Aidan
  Wyatt Sebastian Gavin Isaiah Eli Landon Colton Levi Jayden Grayson Josiah Jeremiah Ezra Asher
  Elias Silas Micah Nolan Colin Cole Seth Trevor Garrett Spencer Xavier Brayden Bryce Brody Tristan
  Preston Maxwell Damian Damien Jasper Felix Oscar Simon Martin Stuart Stewart Graham Graeme Nigel
  Clive Malcolm Geoffrey Geoff Gareth Rhys Callum Kieran Alfie Archie Freddie Theo Toby Reece Ollie
  Finn Angus Alistair Alasdair Hamish Duncan Fraser Ewan Euan Iain Rupert Giles Hugo Edmund Desmond
  Terence Roderick Barnaby Conor Cian Ciaran Niall Eoin Oisin Seamus Padraig Ronan Brendan Cormac
  Eamon Fergus Donal Dafydd Ifan Steve Matt Nick Josh Jake Andy Pete Phil Rob Robbie Ricky Richie
  Ted Teddy Ed Doug Kenny Lenny Benny Bernie Bert Ernie Gus Hank Hal Lou Marty Mick Mickey Mikey
  Mitch Nate Neal Russ Stan Timmy Vince Vinny Walt Zach Zack Zac Joey Jon Jonny Davey Gabe Abe Wes
  Kev Gaz Stu Clarence Ernest Curtis Victor Jesse Bryant Byron Clayton Clint Conrad Cedric Darius
  Darnell DeShawn Tyrone Terrell Terrence Lamar Malik Marlon Otis Rufus Quentin Randall Roland
  Wendell Wilbur Winston Emmett Elliott Elliot Jonah Judah Tobias Abraham Solomon Saul Reuben Irving
  Murray Sheldon Nicolas Julian Kirk Kent Trent Trenton Braden Brady Jaxon Kaden Zane Beau Ross Jose
  Antonio Manuel Francisco Jorge Alberto Fernando Sergio Andres Raul Ramon Alvaro Ruben Mateo
  Alejandro Rafael Enrique Ricardo Eduardo Roberto Hector Joaquin Tomas Mario Armando Alfredo Arturo
  Cesar Emilio Ernesto Esteban Felipe Gerardo Guillermo Gustavo Ignacio Julio Leonardo Lorenzo
  Marcos Mauricio Rodrigo Rodolfo Rogelio Vicente Gonzalo Alonso Emiliano Efrain Humberto Ismael
  Osvaldo Ramiro Paco Pepe Joao Thiago Tiago Paulo Bruno Caio Nuno Rui Amit Anil Ajay Akash Aditya
  Abhishek Anand Ankit Arun Ashok Ashish Aarav Deepak Dinesh Ganesh Gaurav Gopal Harish Karan
  Karthik Krishna Mahesh Manish Manoj Mohan Mukesh Naveen Nikhil Nitin Pradeep Prakash Pranav
  Praveen Rajesh Rajiv Rakesh Ramesh Ravi Rohan Rohit Sachin Sandeep Siddharth Sunil Suresh Varun
  Vijay Vinod Vishal Vivek Imran Asif Arif Farhan Salman Shahid Usman Waqar Zubair Muhammad Mohammad
  Mohamed Ahmad Ali Abdul Abdullah Abdulrahman Adel Adnan Amir Anwar Ayman Bilal Faisal Fahad Farid
  Hamza Hamid Hussein Ibrahim Idris Ismail Karim Kareem Khalid Khaled Mahmoud Mustafa Nabil Nasser
  Rami Rashid Saeed Salim Samir Tarek Walid Yasser Youssef Zayn Ziad Mehdi Arash Babak Farhad Emre
  Murat Burak Kemal Hakan Avi Eitan Shlomo Yosef Akira Daisuke Haruto Hideo Hiroki Ichiro Kazuki
  Kenta Koji Makoto Masato Naoki Ryota Satoshi Shinji Takashi Taro Yoshio Yusuke Yuto Jian Jianguo
  Qiang Zhiwei Haoran Weiming Minho Jihoon Joon Seojun Sungmin Duc Huy Tuan Quang Somchai Budi
  Chinedu Chukwuma Ikechukwu Obinna Nnamdi Babatunde Femi Segun Kayode Adebayo Kwabena Kwaku Kojo
  Sipho Thabo Themba Bongani Mandla Juma Kamau Mwangi Abebe Dawit Tesfaye Mamadou Moussa Ousmane
  Amadou Ibrahima Abdi Alessandro Angelo Carlo Davide Enzo Fabio Francesco Giorgio Giuseppe Luigi
  Massimo Paolo Riccardo Salvatore Stefano Vincenzo Alain Antoine Benoit Christophe Etienne Francois
  Guillaume Henri Julien Laurent Luc Marcel Mathieu Olivier Philippe Thierry Yves Andreas Dieter
  Florian Franz Friedrich Fritz Gunther Heinz Helmut Johann Johannes Jonas Jurgen Lukas Markus
  Matthias Otto Uwe Werner Wolfgang Anders Axel Gustav Henrik Leif Magnus Mikkel Nils Olaf Jens
  Mikko Jeroen Joost Pieter Willem Alexei Andrei Anton Boris Igor Mikhail Nikolai Oleg Pavel
  Vladimir Viktor Yuri Bogdan Andrzej Jakub Krzysztof Marek Tomasz Wojciech Goran Zoran Laszlo
  Zoltan Mihai Dimitris Giorgos Kostas Stavros Yannis
woman: Mary Patricia Jennifer Linda Elizabeth Barbara Susan Jessica Sarah Karen Nancy Lisa Margaret
  Sandra Ashley Emily Donna Michelle Amanda Melissa Deborah Rebecca Laura Helen Amy Anna Emma Olivia
  Sophie Chloe Hannah Rachel Kate Jane Julia Alice Lucy Megan Beth Claire Maria Carmen Lucia Isabel
  Elena Rosa Gabriela Valentina Giulia Francesca Chiara Amelie Monique Brigitte Heidi Greta Ingrid
  Astrid Freya Olga Natasha Svetlana Agnieszka Eleni Fatima Aisha Layla Zainab Yasmin Noura Leila
  Priya Anjali Deepa Lakshmi Neha Yuki Sakura Keiko Mei Linh Amara Ngozi Zuri Imani Keisha Siobhan
  Niamh Miriam Naomi woman girl lady mum mom mommy mother mama daughter sister wife girlfriend aunt
  auntie niece grandmother grandma granny granddaughter stepmother stepdaughter godmother bride
  fiancee widow waitress actress businesswoman saleswoman hostess landlady queen princess nun gal
  madam Mrs Ms Miss bridesmaid Betty Dorothy Kimberly Carol Stephanie Sharon Cynthia Kathleen Angela
  Shirley Brenda Pamela Nicole Samantha Katherine Christine Debra Carolyn Janet Catherine Heather
  Diane Julie Joyce Victoria Ruth Lauren Christina Joan Evelyn Judith Andrea Cheryl Jacqueline
  Martha Gloria Teresa Ann Anne Sara Frances Kathryn Janice Abigail Judy Sophia Denise Doris Marilyn
  Danielle Beverly Isabella Theresa Diana Natalie Brittany Charlotte Marie Kayla Lori Tiffany Tammy
  Kathy Bonnie Paula Tina Phyllis Norma Annie Lillian Peggy Gladys Rita Connie Edna Cindy Wendy
  Edith Sherry Sylvia Josephine Thelma Sheila Ethel Ellen Elaine Marjorie Carrie Monica Esther
  Pauline Juanita Anita Rhonda Debbie Clara Lucille Joanne Eleanor Valerie Alicia Suzanne Michele
  Gail Bertha Darlene Veronica Jill Erin Geraldine Cathy Joann Lorraine Lynn Sally Regina Erica
  Beatrice Dolores Bernice Audrey Yvonne Annette Stacy Stacey Ana Renee Ida Vivian Roberta Melanie
  Loretta Yolanda Jeanette Laurie Katie Kristen Vanessa Alma Elsie Jeanne Vicki Carla Tara Rosemary
  Eileen Terri Gertrude Tonya Ella Wilma Gina Kristin Agnes Vera Charlene Bessie Delores Melinda
  Arlene Maureen Colleen Allison Alison Tamara Constance Lillie Claudia Marcia Tanya Nellie Minnie
  Marlene Glenda Lydia Courtney Marian Stella Caroline Dora Vickie Maxine Irma Mabel Marsha Lena
  Christy Deanna Patsy Hilda Gwendolyn Jennie Nora Margie Nina Cassandra Leah Priscilla Carole
  Dianne Leona Jenny Felicia Sonia Velma Becky Kristina Irene Louise Lois Mildred Wanda Tracy Tracey
  Kelly Shannon Ava Mia Amelia Sofia Camila Scarlett Penelope Zoe Zoey Lily Ellie Natalia Aaliyah
  Hailey Haley Kaylee Madeline Madelyn Maya Ariana Arianna Gianna Gabriella Gabrielle Brianna Alyssa
  Alexandra Jasmine Kaitlyn Katelyn Caitlin Kelsey Lindsey Lindsay Whitney Paige Brooke Jenna
  Marissa Molly Sadie Cora Eliza Adeline Eva Isla Evie Imogen Phoebe Matilda Maisie Millie Esme
  Harriet Georgina Gemma Jemma Jodie Kirsty Kirsten Hayley Leanne Lynne Lesley Nicola Fiona Philippa
  Pippa Tamsin Bethany Abbie Abby Rosie Josie Lottie Tilly Elise Eloise Isobel Isabelle Annabel
  Arabella Beatrix Bridget Camilla Cecilia Celia Daphne Deirdre Doreen Elspeth Felicity Gillian Gwen
  Hilary Janine Jocelyn Joanna Johanna Judi Juliet Katrina Lorna Mavis Maeve Meredith Miranda Moira
  Morag Muriel Nadine Noreen Rosalind Rowena Shona Tabitha Tessa Ursula Winifred Aoife Ciara Orla
  Saoirse Sinead Roisin Caoimhe Aisling Grainne Eilidh Catriona Bronwen Cerys Rhiannon Sian Liz
  Lizzie Betsy Libby Maggie Meg Jen Jenn Jess Jessie Kat Kathie Katy Kristy Kristi Krista Mandy
  Mindy Missy Nikki Pam Patty Patti Trish Tricia Susie Suzy Steph Tess Vicky Deb Allie Angie Bella
  Callie Carly Cassie Gabby Izzy Maddie Polly Trudy Val Adrienne Alana Alisha Antonia Belinda Bianca
  Brandi Candace Candice Carissa Celeste Chantal Cheri Christa Clarissa Corinne Daniela Darla
  Desiree Dina Elisa Elisabeth Erika Estelle Eunice Evangeline Faye Gretchen Helena Jacquelyn Jana
  Janelle Jeanine Jillian Jolene Kara Kari Karina Karla Kendra Kylie Lana Lara Latoya Latasha
  Lakisha Tamika Tanisha Shanice Shauna Lila Lola Lynda Marcy Margot Marianne Marisa Maura Meghan
  Mona Nadia Noelle Paulette Ramona Rebekah Rochelle Rosalie Roxanne Sabrina Selena Serena Sheryl
  Simone Sonya Susanna Tasha Tori Trisha Yvette Zara Adriana Alejandra Araceli Beatriz Blanca
  Catalina Consuelo Cristina Esperanza Fernanda Graciela Guadalupe Ines Isabela Jimena Josefina
  Juana Juliana Leticia Liliana Lorena Lourdes Luciana Luisa Lupe Magdalena Manuela Marcela Mariana
  Maribel Marisol Marta Mayra Noemi Paloma Paola Pilar Raquel Rocio Rosalia Silvia Susana Valeria
  Viviana Ximena Yesenia Larissa Renata Joana Aarti Aditi Aishwarya Amrita Ananya Anika Anushka
  Aparna Archana Asha Bhavna Deepika Divya Gayatri Geeta Indira Isha Jyoti Kajal Kavita Kavya Lata
  Madhuri Manisha Meena Meera Nandini Nisha Padma Pooja Preeti Priyanka Radha Radhika Rani Rekha
  Riya Sangeeta Sanjana Sapna Seema Shilpa Shreya Shruti Sita Sneha Sonal Sunita Swati Tanvi Uma
  Usha Ayesha Farzana Nasreen Nusrat Sadia Saima Shabana Amal Amina Amira Asma Aya Basma Dalia Dalal
  Farah Farida Habiba Hafsa Hala Hanan Huda Jamila Khadija Laila Lina Lubna Maha Malak Mariam Maryam
  Nawal Rana Rania Rasha Reem Ruqayya Safiya Salma Samira Sana Soraya Sumaya Yara Yasmine Zahra
  Zeina Shirin Parisa Mahsa Roya Ayse Elif Emine Zeynep Esra Shira Rivka Tamar Yael Aiko Akiko Asuka
  Ayaka Ayumi Emi Hana Haruka Hiroko Kaori Kumiko Mariko Mayumi Megumi Michiko Misaki Naoko Noriko
  Sachiko Tomoko Yoko Yui Yuko Yumi Meiling Xiuying Lihua Xiaoli Ying Yanling Jiyoung Minji Soojin
  Eunji Seoyeon Yuna Huong Lan Mai Thuy Trang Siti Dewi Abena Adaeze Adwoa Akosua Amaka Chiamaka
  Chioma Chinwe Nkechi Nneka Folake Funmi Yetunde Bukola Ifeoma Thandi Thandiwe Nomsa Zanele Lindiwe
  Naledi Wanjiru Akinyi Achieng Makena Nia Ayana Tigist Aminata Fatou Fatoumata Mariama Halima Hodan
  Alessandra Alessia Antonella Federica Giovanna Giorgia Ilaria Martina Raffaella Simona Stefania
  Adele Aurelie Cecile Celine Colette Delphine Elodie Emilie Francoise Genevieve Helene Juliette
  Madeleine Manon Margaux Mathilde Nathalie Sandrine Sylvie Veronique Anja Annika Birgit Gisela
  Gudrun Hanna Heike Helga Ilse Katharina Katja Klara Monika Petra Sabine Ulrike Agneta Britta Elin
  Elsa Karin Linnea Sigrid Solveig Anneke Femke Marieke Saskia Alina Anastasia Anya Daria Ekaterina
  Galina Irina Katya Ksenia Ludmila Oksana Olena Polina Tatiana Yulia Ewa Katarzyna Kasia Magda
  Malgorzata Zofia Ivana Jelena Milena Zuzana Ilona Ioana Katerina Despina Dimitra
person: doctor boss caller recipient payee contact artist person friend colleague coworker neighbour
  customer client user manager supervisor agent assistant teacher student nurse dentist therapist
  surgeon patient lawyer accountant adviser driver courier plumber electrician mechanic technician
  engineer stylist chef singer musician author director actor player coach guest passenger tenant
  landlord owner seller buyer sender employee partner spouse cousin parent child baby kid roommate
  receptionist vet tutor Smith Johnson Williams Evans Jones Miller Davis Wilson Anderson Thompson
  Garcia Martinez Rodriguez Nguyen Chen Wang Patel Singh Khan Okafor Tanaka Schmidt Rossi Kowalski
  Murphy Alex Sam Chris Pat Jamie Taylor Morgan Casey Riley Avery Quinn Cameron Jordan Charlie
  Frankie Robin Leslie Dana Kim Lee Terry Jackie Jody Kerry Kris Blake Drew Reese Rowan Sasha Skyler
  Skylar Peyton Payton Parker Hayden Emerson Finley Harley Kendall Kennedy Marley Remy Rory Shay
  Shea Stevie Sidney Toni Billie Bobbie Ari Kai Jules Jaime Devon Devin Ellis Arden Blair Bailey
  Alexis Addison Kiran Noor Gurpreet Harpreet Manpreet Wei Yan Jin Jun Tendai architect analyst
  administrator apprentice attorney auditor babysitter baker banker barber barista bartender
  beautician bookkeeper broker builder butcher captain caregiver carer caretaker carpenter cashier
  caterer chauffeur chemist chiropractor cleaner clerk comedian composer concierge conductor
  consultant contractor coordinator counsellor counselor dancer decorator dermatologist designer
  detective developer dietitian dispatcher editor entrepreneur executive farmer firefighter florist
  founder gardener hairdresser housekeeper hygienist inspector installer instructor intern
  interpreter investor janitor jeweller journalist judge lecturer librarian lifeguard locksmith
  mayor midwife nanny notary nutritionist officer operator optician orthodontist painter paramedic
  pediatrician pharmacist photographer physician physiotherapist pilot poet politician president
  priest producer professor programmer psychiatrist psychologist rabbi realtor recruiter reporter
  representative researcher roofer salesperson scientist secretary soldier solicitor specialist
  tailor trainer translator veterinarian volunteer writer applicant attendee beneficiary borrower
  candidate cardholder policyholder claimant donor expert guardian holder host leader member mentor
  organiser participant resident shopper subscriber tourist traveller traveler visitor witness
  worker acquaintance adult buddy classmate companion flatmate housemate grandchild grandparent
  infant neighbor pal relative sibling stepchild stranger teammate teenager toddler twin
group: company band team family bank police firm business corporation organisation agency department
  committee council government charity union club crew staff group couple choir orchestra airline
  insurer provider supplier manufacturer retailer carrier vendor brand publisher employer board
  squad army association ministry management startup Google Microsoft Amazon Intel Samsung Sony
  Netflix Spotify Nike Adidas Toyota Ford Tesla IKEA Walmart Tesco Starbucks FedEx DHL PayPal Uber
  Vodafone Verizon Barclays HSBC Lufthansa Ryanair BBC enterprise institution institute foundation
  federation league society cooperative consortium conglomerate subsidiary partnership organization
  nonprofit authority bureau commission parliament senate congress jury panel faculty workforce
  audience community household tribe troupe ensemble quartet regulator distributor wholesaler lender
  broadcaster Facebook IBM Oracle Nokia Honda BMW Volkswagen Costco Airbnb Mastercard Comcast Disney
  Pfizer
area: city town region neighbourhood area destination origin country state county province district
  village suburb borough island coast capital continent downtown countryside zone territory hometown
  London Paris Berlin Madrid Rome Lisbon Amsterdam Dublin Vienna Prague Barcelona Manchester
  Edinburgh Stockholm Warsaw Athens Istanbul Moscow Cairo Lagos Nairobi Dubai Mumbai Delhi Bangkok
  Singapore Tokyo Beijing Shanghai Seoul Sydney Melbourne Toronto Vancouver Chicago Boston Seattle
  Denver Miami Atlanta Dallas Portland Philadelphia Oakland Brooklyn Cambridge Lima Bogota
  California Texas Florida Ohio Oregon Arizona Colorado Hawaii Alaska Michigan Ontario Bavaria
  Tuscany England Scotland Ireland France Germany Spain Italy Portugal Greece Poland Norway Canada
  Mexico Brazil Argentina India China Japan Thailand Vietnam Australia Egypt Kenya Morocco USA UK
  Europe Asia Africa Birmingham Liverpool Leeds Glasgow Bristol Sheffield Newcastle Nottingham
  Cardiff Belfast Oxford Brighton York Aberdeen Houston Phoenix Detroit Nashville Memphis Baltimore
  Milwaukee Minneapolis Pittsburgh Cleveland Cincinnati Indianapolis Sacramento Tampa Orlando
  Honolulu Manhattan Tucson Albuquerque Montreal Ottawa Calgary Quebec Munich Hamburg Frankfurt
  Cologne Zurich Geneva Brussels Copenhagen Oslo Helsinki Budapest Krakow Milan Venice Naples Lyon
  Marseille Seville Porto Kyiv Osaka Kyoto Taipei Shenzhen Hanoi Manila Jakarta Bangalore Chennai
  Kolkata Karachi Dhaka Tehran Riyadh Doha Jerusalem Johannesburg Accra Casablanca Brisbane Perth
  Auckland Havana Alabama Arkansas Connecticut Delaware Idaho Illinois Indiana Iowa Kansas Kentucky
  Louisiana Maine Maryland Massachusetts Minnesota Mississippi Missouri Montana Nebraska Nevada
  Oklahoma Pennsylvania Tennessee Utah Vermont Washington Wisconsin Wyoming Wales Britain America
  Netherlands Belgium Switzerland Austria Sweden Denmark Finland Iceland Hungary Romania Bulgaria
  Croatia Serbia Ukraine Russia Israel Iran Iraq Lebanon Qatar Pakistan Bangladesh Nepal Indonesia
  Malaysia Philippines Korea Taiwan Cambodia Nigeria Ghana Ethiopia Tanzania Uganda Tunisia Colombia
  Peru Chile Venezuela Ecuador Cuba Jamaica Panama
spot: address street avenue venue restaurant hotel station airport museum stadium office tower road
  lane boulevard square plaza highway bridge place location building house home apartment flat room
  cafe bar pub bistro diner bakery pizzeria hostel motel inn resort guesthouse campsite terminal
  platform harbour port pier gallery theatre cinema arena hall auditorium library school university
  college campus hospital clinic pharmacy shop store supermarket mall market branch outlet warehouse
  depot factory garage gym pool spa salon park garden zoo aquarium beach lake church cathedral
  temple mosque castle palace attraction kitchen bedroom lobby alley crescent terrace parkway
  freeway motorway expressway junction intersection roundabout crossroads promenade boardwalk
  courtyard quay wharf marina tunnel trail brasserie buffet cafeteria canteen deli eatery steakhouse
  tavern brewery winery nightclub lounge casino lodge cabin cottage villa chalet condo residence
  dormitory theater ballroom studio racetrack rink playground chapel synagogue monastery monument
  courthouse embassy laboratory bookstore boutique showroom kiosk barbershop laundromat dealership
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
  music repair permission schedule blouse cardigan vest blazer raincoat sweatshirt jumper swimsuit
  bra sandal slipper tie handbag purse bracelet earring perfume lipstick shampoo conditioner soap
  lotion sunscreen deodorant toothbrush toothpaste razor hairdryer comb diaper stroller crib taco
  burrito noodle dumpling pancake waffle bagel muffin croissant doughnut pie biscuit cereal yogurt
  butter sausage bacon beef pork salmon shrimp tomato potato onion carrot lemon strawberry snack
  soda smoothie latte espresso cappuccino cocktail lemonade smartphone smartwatch desktop headphone
  earbud microphone webcam mouse projector scanner adapter cartridge controller processor drone
  radio doorbell freezer refrigerator stove toaster grill washer dryer vacuum boiler radiator
  humidifier purifier bulb socket faucet sink toilet shower bathtub couch armchair stool bench
  wardrobe dresser cabinet drawer bookcase carpet blanket duvet cushion vase candle clock plate bowl
  mug cup pan pot knife fork spoon jar basket bucket broom mop detergent hammer screwdriver wrench
  ladder hose lawnmower shovel pen pencil notebook envelope stamp magazine newspaper textbook map
  poster puzzle doll guitar piano violin ball racket helmet tent treadmill skateboard bicycle tram
  trailer tire brake windshield bumper luggage itinerary fare upgrade rental lease quote estimate
  purchase withdrawal installment cheque paycheck overdraft pension tax premium rebate donation
  renewal cancellation replacement installation inspection maintenance consultation checkup haircut
  massage manicure workout surgery injection antibiotic vitamin bandage inhaler broadband wifi
  browser download backup attachment login profile database dashboard newsletter survey presentation
  agenda seminar webinar audiobook bouquet
