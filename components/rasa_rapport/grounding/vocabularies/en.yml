# Model-written. vocabulary.py says what each list is for.
everyday: a an the this that these those some any each every either neither both all none no not nor
  and or but so if then than as because since although though unless until till while whether
  whereas yet i me my mine myself you your yours yourself yourselves he him his himself she her hers
  herself it its itself we us our ours ourselves they them their theirs themselves who whom whose
  what which when where why how whatever whichever whenever wherever whoever however someone
  somebody something somewhere somehow sometime sometimes somewhat anyone anybody anything anywhere
  anyway anyways anymore anytime everyone everybody everything everywhere nobody nothing nowhere
  other others another else such same own much many more most less least few fewer several enough
  lot lots plenty bit about above across after against along among around at away back before behind
  below beside besides between beyond by despite down during except for from in inside instead into
  near nearby of off on onto out outside over per plus regarding through throughout to toward
  towards under up upon versus via with within without here there am is are was were be been being
  do does did done doing have has had having can cannot could may might must shall should will would
  ought im ive id ill youre youve youd youll hes shes weve theyre theyve theyd theyll itll thats
  theres heres whats whos wheres whens hows lets dont doesnt didnt isnt arent wasnt werent havent
  hasnt hadnt cant couldnt wont wouldnt shouldnt mustnt aint couldve wouldve shouldve gonna wanna
  gotta gimme lemme kinda sorta dunno hi hello hey hiya howdy greetings bye goodbye cheers thanks
  thank thx ty please pls plz sorry pardon excuse welcome yes yeah yep yup yea nope nah ok okay
  alright sure oh ah aha hmm hm um uh oops wow lol haha btw fyi asap idk nevermind dear sir madam
  mate guys regards u ur etc zero one ones two three four five six seven eight nine ten eleven
  twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty
  sixty seventy eighty ninety hundred hundreds thousand thousands million dozen half quarter couple
  single double triple once twice first second third fourth fifth sixth seventh eighth ninth tenth
  last next previous now today tomorrow yesterday tonight morning afternoon evening night noon
  midnight day days week weeks weekend weekday month months year years hour hours minute minutes
  seconds moment time times date dates daily weekly monthly yearly early earlier earliest late later
  latest soon sooner ago already always never ever often usually again still recently currently
  immediately monday tuesday wednesday thursday friday saturday sunday january february march april
  june july august september october november december pm very really quite rather too also just
  only even almost maybe perhaps probably possibly actually basically definitely certainly
  absolutely exactly especially honestly simply totally completely mostly nearly roughly
  approximately finally hopefully unfortunately otherwise together well pretty kindly quickly
  slightly preferably ideally far further add adds added adding ask asks asked asking answer answers
  answered arrive arrives arrived arriving appreciate appreciated accept accepts accepted apply
  applied agree allow allowed become became begin begins began begun believe bring brings brought
  bringing browse browsing buy buys bought buying call calls called calling cancel cancels cancelled
  canceled cancelling carry carries carried carrying change changes changed changing charge charges
  charged check checks checked checking choose chooses chose chosen choosing close closes closed
  come comes came coming compare compared comparing confirm confirmed consider considering contact
  continue decide decided deliver delivers delivered describe end ends ended expect expected explain
  feel feels felt feeling find finds found finding finish finished fit fits fix fixed follow
  following forget forgot forgotten get gets got gotten getting give gives gave given giving go goes
  went gone going grab guess happen happens happened happening hate hear heard hearing help helps
  helped helping hold holds held hope hoped hoping include includes included including keep keeps
  kept keeping know knows knew known knowing learn leave leaves left leaving let like likes liked
  look looks looked looking lose lost love loves loved make makes made making matter mean means
  meant mention mentioned mind miss missed missing move moved need needs needed needing offer offers
  offered offering open opens opened pay pays paid paying pick picks picked picking place placed
  plan planning prefer prefers preferred provide put puts putting read reading receive receives
  received receiving recommend recommends recommended remember remind remove removed repeat replace
  replaced run runs ran save saved say says said saying search searched searching see sees saw seen
  seeing seem seems seemed select selected sell sells sold selling send sends sent sending share
  ship ships shipped show shows showed shown showing sound sounds speak speaks spoke speaking spend
  spent start starts started starting stay stop stops stopped suggest suggested suppose supposed
  take takes took taken taking talk talks talked talking tell tells told telling think thinks
  thought thinking try tries tried trying turn turned understand understood update updated use uses
  used using view wait waits waited waiting want wants wanted wanting wish wished wonder wondered
  wondering work works worked working worry write writes wrote written writing good better best bad
  worse worst nice nicer nicest great fine cool awesome amazing excellent perfect lovely wonderful
  terrible awful cheap cheaper cheapest expensive pricey affordable new newer newest old older
  oldest big bigger biggest small smaller smallest large larger largest little long longer short
  shorter high higher highest low lower lowest fast faster fastest quick slow easy easier hard
  difficult simple right wrong correct incorrect true false real different similar usual normal
  regular general specific particular certain possible impossible able unable ready free full whole
  empty happy unhappy glad interested interesting important urgent useful helpful popular favourite
  favorite decent proper suitable reasonable current recent extra additional exact main various
  broken damaged faulty worth price prices priced pricing cost costs costing stock stocks stocked
  restock size sizes sized colour colours color colors order orders ordered ordering delivery
  deliveries shipping shipment refund refunds refunded discount discounts discounted item items
  thing things stuff pair pairs page pages review reviews available unavailable availability product
  products purchase purchases purchased return returns returned returning exchange payment payments
  checkout cart account address email number numbers name names detail details information info
  question questions problem problems issue issues option options choice choices kind kinds type
  types sort sorts brand brands model models version category categories catalogue catalog range
  selection list link website site online store stores shop shops shopping sale sales deal deals
  coupon voucher code promo promotion receipt invoice fee fees tax total amount quantity money
  budget dollar dollars euro euros cents bucks customer customers service services support agent
  human person people bot assistant chat message status track tracking package parcel warranty
  guarantee policy rating ratings quality description feature features recommendation
  recommendations suggestion suggestions request complaint feedback example idea ideas way ways
  reason difference piece pieces unit units result results mistake error
  er erm gift gifts present presents surprise bargain bargains bestseller bestsellers
common: abandon ability abroad absence absent absolute absorb abstract absurd abundant abuse
  academic academy accelerate accent acceptable access accessible accessory accident accommodate
  accommodation accompany accomplish according accountant accuracy accurate accuse achieve
  achievement acknowledge acquire acrylic action activate active activity actor actress actual acute
  adapt adapter addition adequate adhesive adjacent adjust adjustable adjustment administration
  admire admission admit adopt adorable adore adult advance advanced advantage adventure advert
  advertise advertisement advice advise adviser advocate aerial affair affect affection afford
  afghanistan afraid africa afterwards agency agenda aggressive agreement agriculture ahead aircraft
  airline airplane airport aisle alarm albania album alcohol alert algeria algorithm alien align
  alike alive allergic allergy alley alliance allocate allowance alloy almond alone alongside aloud
  alphabet alpine altar alter alternative altitude altogether aluminium aluminum amateur amaze
  ambassador amber ambition ambitious ambulance amend america american ample amplifier amsterdam
  amuse analog analyse analysis analyst analyze ancestor anchor ancient angel angeles anger angle
  angola angry animal animation ankara ankle anniversary announce announcement annoy annual
  anonymous antenna anticipate antique anxiety anxious apart apartment apologise apologize apology
  apparel apparent apparently appeal appear appearance appetite applause apple appliance applicant
  application appoint appointment approach appropriate approval approve apricot apron aquarium
  architect architecture archive arctic arena argentina argue argument arise armchair armenia armor
  armour aroma arrange arrangement array arrest arrival arrow article artificial artist artistic
  artwork ashamed aside asleep asparagus aspect aspirin assault assemble assembly assert assess
  assessment asset assign assignment assist assistance associate association assume assumption
  assure asthma athens athlete athletic atlanta atlas atmosphere atomic attach attachment attack
  attain attempt attend attendance attention attic attitude attorney attract attraction attractive
  attribute auckland auction audience audio audit austin australia australian austria authentic
  author authority authorize automatic automatically automobile autumn avenue average aviation
  avocado avoid await awake award aware awareness awkward bachelor backbone background backpack
  backup backward backyard bacon bacteria badge badger badly badminton bagel baggage baggy baghdad
  bahamas bahrain baker bakery balance balcony ballet balloon ballot baltimore bamboo banana bandage
  bangalore bangkok bangladesh banker bankrupt banner banquet barbados barbecue barber barcelona
  barefoot barely bargain barley barrel barrier baseball baseline basement basic basil basin basis
  basket basketball batch bathe bathrobe bathroom bathtub batter battery battle beach beacon beaker
  beanie beard bearing beast beautiful beauty beaver bedding bedroom bedside bedtime beetle
  beforehand beginner beginning behalf behave behavior behaviour beige beijing beirut belarus
  belfast belgium belgrade belief belly belong beloved bench beneath beneficial benefit berlin berry
  betray beverage beware bible bicycle bikini billion binder biography biological biology birch
  birmingham birth birthday biscuit bishop bitter bizarre black blackberry blade blame bland blank
  blanket blast blaze blazer bleach bleak bleed blend blender bless blessing blind blink bliss
  blister blizzard block blond blonde blood bloody bloom blossom blouse blueberry bluff blunt blush
  board boast bogota boiler bolivia bonus bookcase booking booklet bookmark bookshelf bookstore
  boost booster booth border boring borough borrow bosnia boston bother botswana bottle bottom
  boulder bounce bound boundary bouquet boutique bowling boxer boxing boyfriend bracelet bracket
  braid brain brake branch brandy brass brave brazil breach bread breadth break breakdown breakfast
  breakthrough breast breath breathable breathe breed breeze brewery bribe brick bridal bride bridge
  brief briefcase briefly bright brightness brilliant brink brisbane brisk bristol britain british
  broad broadband broadcast broccoli brochure broker bronze brooch brook broom broth brother brown
  brownie browser bruise brunch brush brussels brutal bubble bucharest bucket buckle budapest buddy
  buffalo buffer buffet build builder building bulgaria bulky bullet bulletin bully bumper bunch
  bundle bungalow bunny burden bureau burger burglar burgundy burial burner burst business
  businessman butcher butter butterfly button buyer bypass cabbage cabin cabinet cable cactus
  cafeteria caffeine cairo calcium calculate calculation calculator calendar calgary california
  calorie cambodia camel camera cameroon campaign camper camping campus canada canadian canal
  cancellation cancer candidate candle candy cannon canoe canopy canvas canyon capability capable
  capacity capital capsule captain caption capture caramel caravan carbon cardboard cardiff cardigan
  career careful carefully careless cargo carnival carpenter carpet carriage carrier carrot carton
  cartoon cartridge carve cashew cashier cashmere casino casserole cassette castle casual catch
  cater cathedral cattle cauliflower cause caution cautious cease cedar ceiling celebrate
  celebration celebrity celery cellar cello cement cemetery census center centimetre central centre
  century ceramic cereal ceremony certificate chain chair chairman chalk challenge chamber champagne
  champion championship chance chandelier channel chant chaos chapel chapter character
  characteristic charcoal charger charity charm charming chart charter chase cheat cheek cheer
  cheerful cheese chemical chemist chemistry cheque cherry chess chest chestnut chicago chick
  chicken chief child childhood children chile chili chill chilly chimney china chinese chisel
  chocolate choir choke chord chore chorus christmas chrome chronic chunk church cider cigar
  cigarette cinema cinnamon circle circuit circular circumstance circus citizen citrus civic civil
  civilian claim clamp clarify clarity clash clasp class classic classical classify classroom clause
  clean cleaner cleanser clear clearance clearly clergy clerk clever click client cliff climate
  climb cling clinic clinical clipper cloak clock clone closely closet closure cloth clothes
  clothing cloud cloudy clove clown clumsy cluster clutch coach coalition coarse coast coastal
  coaster coating cocktail cocoa coconut coffee coffin cognitive coincidence collapse collar
  colleague collect collection collective collector college collision cologne colombia colonel
  colonial colony colorful colourful column combat combination combine comedy comet comfort
  comfortable comic comma command commander comment commerce commercial commission commit commitment
  committee commodity common commonly communicate communication community commute compact companion
  company comparable comparison compartment compass compassion compatible compel compensate
  compensation compete competent competition competitive competitor compile complain complement
  complete completion complex complexity compliance complicated compliment comply component compose
  composer composition compost compound comprehensive compress comprise compromise compute computer
  conceal concede conceive concentrate concentration concept concern concert conclude conclusion
  concrete condemn condition conditioner conduct conductor conference confess confidence confident
  confidential configure confine confirmation conflict confront confuse confusion congo congratulate
  congress connect connection connector conquer conscience conscious consensus consent consequence
  consequently conservation conservative considerable consideration consist consistent console
  constant constantly constitute constitution constraint construct construction consult consultant
  consume consumer consumption contain container contemporary contend content contest context
  continent continuous contract contractor contrary contrast contribute contribution control
  controller controversial controversy convenience convenient convention conventional conversation
  conversion convert convey convict conviction convince cookbook cooker cookie cooking cookware
  cooler cooperate cooperation coordinate copenhagen copper copyright coral cordless corduroy corner
  corporate corporation corpse correction correctly correspond corridor corrupt corruption cosmetic
  costly costume cottage cotton couch cough council counsel counselor count counter counterpart
  country countryside county courage courier course court courtesy courtyard cousin cover coverage
  coward cowboy crack cracker cradle craft cramp cranberry crane crash crate crave crawl crayon
  crazy cream creamy crease create creation creative creativity creator creature credible credit
  creek creep crest cricket crime criminal crimson crisis crisp criterion critic critical criticism
  criticize croatia crochet crocodile cross crossing crouch crowd crowded crown crucial crude cruel
  cruise crumb crumble crunch crush crust crystal cucumber cuddle cuisine cultivate cultural culture
  cupboard cupcake curiosity curious curly currency curriculum curry curse cursor curtain curve
  cushion custard custody custom customize cutlery cutter cycle cycling cyclist cylinder cyprus
  czech dairy daisy dallas damage dance dancer danger dangerous darkness darling dashboard database
  daughter daylight daytime deadline deadly dealer death debate debit debris debut decade decay
  deceive decimal decision decisive declaration declare decline decor decorate decoration decorative
  decrease dedicate deeply default defeat defect defective defence defend defendant defender defense
  defensive deficit define definite definition degree delay delegate delete delhi deliberate
  deliberately delicate delicious delight delightful delta deluxe demand democracy democratic demon
  demonstrate demonstration denial denim denmark dense density dental dentist denver deodorant
  depart department departure depend dependent depict deploy deposit depot depress depression
  deprive depth deputy derive descend descent desert deserve design designer desirable desire
  desktop despair desperate dessert destination destiny destroy destruction detach detailed detect
  detective detector detergent determination determine detroit develop developer development device
  devil devise devote diabetes diagnose diagnosis diagram dialect dialogue diameter diamond diaper
  diary dictate dictionary diesel differ differently difficulty digest digit digital dignity dilemma
  dimension diminish diner dining dinner dinosaur diploma diplomat direct direction directly
  director directory dirty disability disable disabled disadvantage disagree disappear disappoint
  disappointment disaster discard discharge discipline disclose disco disconnect discourage
  discourse discover discovery discreet discrimination discuss discussion disease disguise disgust
  dishwasher dislike dismiss disorder dispatch dispenser display disposable disposal dispose dispute
  disrupt dissolve distance distant distinct distinction distinguish distort distract distress
  distribute distribution district disturb ditch diver diverse diversity divert divide dividend
  divine division divorce dizzy doctor doctrine document documentary dodge dolphin domain domestic
  dominant dominate donate donation donkey donor doorbell doorway dosage doubt dough doughnut
  download downstairs downtown downward draft dragon drain drama dramatic drape drawer drawing dread
  dream dress dresser dressing drift drill drink drive driver driveway drone drought drown drummer
  drunk dryer dubai dublin duffel dummy dumpling duplicate durable duration dusty dutch duvet dwarf
  dwell dynamic eager eagle earnest earphone earring earth earthquake easel easily easter eastern
  eclipse ecology economic economical economist economy ecosystem ecuador edible edinburgh edition
  editor editorial educate education educational effect effective effectively efficiency efficient
  effort eggplant egypt elaborate elastic elbow elder elderly elect election electric electrical
  electrician electricity electronic elegance elegant element elementary elephant elevate elevator
  eligible eliminate elite elsewhere embark embarrass embassy emblem embrace embroidery emerald
  emerge emergency emission emotion emotional emperor emphasis emphasize empire employ employee
  employer employment empower enable enact enamel enclose encounter encourage endanger ending
  endless endorse endurance endure enemy energetic energy enforce engage engagement engine engineer
  engineering england english engrave enhance enjoy enjoyable enlarge enormous enquire enquiry
  enrich enrol ensure enter enterprise entertain entertainment enthusiasm enthusiastic entire
  entirely entitle entity entrance entrepreneur entry envelope environment environmental epidemic
  episode equal equality equally equation equator equip equipment equity equivalent erase eraser
  erect ergonomic erosion errand erupt escalate escalator escape escort espresso essay essence
  essential essentially establish establishment estate estimate estonia eternal ethical ethiopia
  ethnic europe european evaluate evaluation evenly event eventually everyday evidence evident evoke
  evolution evolve exaggerate examination examine exceed excel excellence exception exceptional
  excess excessive excite excited excitement exciting exclude exclusive excursion execute execution
  executive exempt exercise exert exhaust exhibit exhibition exile exist existence exotic expand
  expansion expectation expedition expense experience experiment experimental expert expertise
  expire expiry explanation explicit explode exploit exploration explore explorer explosion
  explosive export expose exposure express expression extend extension extensive extent exterior
  external extinct extract extraordinary extreme extremely eyebrow eyelash eyelid eyeliner fable
  fabric fabulous facial facilitate facility factor factory faculty failure faint fairly fairy faith
  faithful falcon familiar family famine famous fancy fantastic fantasy farewell farmer farming
  fascinate fashion fashionable fasten fatal father fatigue faucet fault favor favorable favour
  fearful feasible feast feather federal feeble feeder fellow female feminine fence fender ferry
  fertile fertilizer festival festive fetch fever fiber fibre fiction fiddle field fierce fiery
  fight fighter figure filler fillet filter filthy final finance financial finger fingerprint finite
  finland firefighter fireplace firewood firework firmly fiscal fisherman fishing fitness fitting
  fixture flair flake flame flannel flare flash flashlight flask flatter flavor flavour flawless
  fleece fleet flesh flexibility flexible flick flight fling flint flirt float flock flood floor
  floral florence florida florist flour flourish flower fluent fluffy fluid flush flute flyer focus
  foggy folder foliage folklore follower foolish footage football footprint footstep footwear forbid
  force forecast forehead foreign foreigner forest forever forge forgive formal format formation
  former formerly formula forth fortnight fortress fortunate fortunately fortune forum forward
  fossil foster foundation founder fountain fraction fracture fragile fragment fragrance frame
  framework france franchise francisco frank frankfurt frankly fraud freedom freelance freely
  freeway freeze freezer freight french frequency frequent frequently fresh friction fridge friend
  friendly friendship fright frighten fringe front frontier frost frown frozen fruit frustrate
  frustration fryer fudge fulfil fulfill fully function functional fundamental funding funeral
  fungus funnel funny furious furnace furnish furniture furry furthermore fusion future fuzzy gadget
  galaxy gallery gallon gamble gaming garage garbage garden gardener garlic garment gasoline gateway
  gather gauge gender generally generate generation generator generic generous genetic geneva genius
  genre gentle gentleman gently genuine geography geometry georgia german germany gesture ghana
  ghost giant giggle ginger giraffe girlfriend glacier glamour glance gland glare glasgow glass
  glaze gleam glide glimpse glitter global globe gloom glorious glory gloss glossy glove gluten
  goddess goggles golden golfer goodness goose gorgeous gorilla gospel gossip gourmet govern
  government governor grace graceful gracious grade gradual gradually graduate graduation grain
  grammar grand grandchild granddaughter grandfather grandma grandmother grandpa grandparent
  grandson granite grant grape grapefruit graph graphic graphite grasp grass grate grateful grater
  gratitude grave gravel gravity gravy graze grease greasy greatly greece greed greedy greek green
  greenhouse greet greeting grief grieve grill grind grinder groan grocer grocery groom groove gross
  ground group grove growl growth grumpy guard guardian guatemala guest guidance guide guideline
  guild guilt guilty guitar gutter gymnastics habit habitat haircut hairdresser hairdryer haiti
  halfway hallway hamburg hamburger hammer hammock hamper hamster handbag handbook handful handheld
  handkerchief handle handler handmade handset handsome handy hanger happily happiness harass harbor
  harbour hardly hardship hardware hardwood hardy harmful harmless harmony harness harsh harvest
  hassle haste hatch hatred haunt havana haven hazard hazel hazelnut headache headband header
  heading headlight headline headphone headquarters headset health healthy heart hearty heater
  heather heating heaven heavily heavy hedge height helicopter helmet helper helpless helsinki hence
  herbal heritage heroic hesitate hidden hierarchy highland highlight highly highway hiker hiking
  hinder hinge historian historic historical history hobby hockey holder holiday holland hollow
  holly homeland homeless homemade hometown homework honduras honest honesty honey honeymoon honor
  honour hoodie hopeful hopeless horizon horizontal hormone horrible horror horse hospital
  hospitality hostage hostel hostile hotel hound hourly house household housewife housing houston
  hover humanity humble humid humidity humor humorous humour hungary hunger hungry hunter hunting
  hurdle hurricane hurry husband hybrid hydrogen hygiene hypothesis iceberg iceland icing ideal
  identical identification identify identity ideology idiot ignite ignorance ignorant ignore illegal
  illness illuminate illusion illustrate illustration image imaginary imagination imagine imitate
  immediate immense immerse immigrant immigration immune impact impair impatient imperial implant
  implement implication imply import importance impose impress impression impressive imprison
  improve improvement impulse inadequate incense incentive incident incline inclusion inclusive
  income incoming incomplete inconvenience incorporate increase increasingly incredible incredibly
  incur indeed independence independent index india indian indicate indication indicator indigenous
  indigo indirect individual indonesia indoor induce indulge industrial industry inevitable
  inexpensive infant infect infection infer inferior infinite inflatable inflate inflation inflict
  influence influential inform informal infrastructure ingredient inhabit inhabitant inhale inherent
  inherit inhibit initial initially initiate initiative inject injection injure injury inland inmate
  inner innocence innocent innovation innovative input inquire inquiry insane insect insert insight
  insist insole inspect inspection inspector inspiration inspire install installation instalment
  instance instant instantly instinct institute institution instruct instruction instructor
  instrument insulate insulation insult insurance insure intact intake integral integrate
  integration integrity intellectual intelligence intelligent intend intense intensity intensive
  intent intention interact interaction interactive interest interface interfere interim interior
  intermediate internal international internet interpret interpretation interrupt intersection
  interval intervene intervention interview intimate intricate intrigue introduce introduction
  intuition invade invalid invasion invent invention inventory invest investigate investigation
  investigator investment investor invisible invitation invite involve involvement inward ireland
  irish ironic irony irregular irrelevant irritate island isolate isolation israel istanbul italian
  italy itinerary ivory jacket jaguar jakarta jamaica janitor japan japanese jasmine jealous jeans
  jelly jersey jerusalem jewel jewellery jewelry jigsaw jockey jogger jogging johannesburg joint
  jolly jordan journal journalism journalist journey joyful joystick judge judgement judgment
  judicial juggle juice juicer juicy jumbo jumper jumpsuit junction jungle junior jurisdiction
  justice justify juvenile kangaroo karachi karate kayak kazakhstan keeper kennel kenya kernel
  ketchup kettle keyboard keychain keypad keyword khaki kidnap kidney killer kilogram kilometer
  kilometre kindergarten kindle kindness kingdom kiosk kitchen kitten knead kneel knife knight
  knitwear knock knowledge knuckle koala korea korean kuwait label labor laboratory labour ladder
  ladle lager lagoon lagos laminate landing landlord landmark landscape language lantern laptop
  largely lasagna laser lasting latch lately lateral latex latitude latte latter latvia laugh
  laughter launch laundry lavender lavish lawsuit lawyer layer layout leader leadership leading
  leaflet league learner lease leash leather lebanon lecture ledge leeds legacy legal legend
  legendary leggings legislation legislature legitimate leisure lemon lemonade lender length lengthy
  lentil leopard lesser lesson lethal letter lettuce level lever leverage liability liable liberal
  liberate liberty librarian library libya licence license lifestyle lifetime light lighten lighter
  lighthouse lighting lightly lightning lightweight likelihood likely likewise lilac limestone limit
  limitation limited linear linen liner linger lingerie lining lipstick liquid liquor lisbon listen
  listener liter literacy literal literally literary literature lithuania litre litter lively liver
  liverpool livestock living lizard loafer lobby lobster local locally locate location locker locket
  lodge logic logical login london lonely longitude loose loosen lorry loser lotion lottery lotus
  loudly lounge lover loyal loyalty luckily lucky luggage lumber lunar lunch lunchbox luxembourg
  luxurious luxury lyric machine machinery madagascar madness madrid magazine magenta magic magical
  magician magnet magnetic magnificent magnitude mahogany maiden mailbox mainland mainly mainstream
  maintain maintenance majesty major majority maker makeup malaysia malta mammal manage management
  manager manchester mandate mandatory mango manifest manila manipulate mankind manner manor mansion
  mantle manual manufacture manufacturer manuscript maple marathon marble margarine margin marginal
  marina marine marker market marketing marketplace marmalade maroon marriage married marry marsh
  marshal martial marvel marvellous mascara mascot masculine mason massage massive master
  masterpiece match material maternal maternity mathematics matrix matte mattress mature maturity
  mauve maximize maximum mayonnaise mayor meadow meaning meaningful meantime meanwhile measure
  measurement meatball mechanic mechanical mechanism medal media mediate medical medication medicine
  medieval meditate meditation medium meeting melbourne mellow melody melon member membership
  membrane memoir memorable memorial memory menace mental mentor merchandise merchant mercury mercy
  merely merge merger merino merit mermaid merry messenger messy metal metallic metaphor meter
  method metre metric metro metropolitan mexican mexico miami microphone microscope microwave midday
  middle midst midway mighty migrant migrate migration milan mileage milestone military milkshake
  miller mimic mince miner mineral mingle miniature minimal minimize minimum mining minister
  ministry minor minority minus miracle mirror mischief miserable misery mislead missile mission
  mistaken misty misunderstand mitten mixer mixture mobile mobility moccasin mocha modem moderate
  modern modest modification modify modular module moist moisture moisturizer molecule momentum
  monaco monarch monastery monetary mongolia monitor monkey monopoly monster montreal monument moody
  moonlight moose moral morale morality moreover morocco mortal mortar mortgage mosaic moscow mosque
  mosquito motel mother motif motion motivate motivation motive motor motorbike motorcycle motorway
  motto mould mound mount mountain mourn mouse moustache mouth movement movie mower mozambique muddy
  muffin multiple multiply mumbai mummy munich municipal mural murder murmur muscle muscular museum
  mushroom music musical musician mussel mustard mutter mutton mutual mysterious mystery nairobi
  naive naked namely nanny napkin naples nappy narrative narrator narrow nasty nation national
  nationality nationwide native natural naturally nature naughty nausea naval navigate navigation
  neatly necessarily necessary necessity necklace nectar needle negative neglect negotiate
  negotiation neighbor neighborhood neighbour neighbourhood nepal nephew nerve nervous netherlands
  network neutral nevertheless newborn newcomer newly newsletter newspaper nicaragua nicely niche
  nickel nickname niece nigeria nightclub nightgown nightmare nightstand nitrogen noble noise noisy
  nominal nominate nomination nonetheless nonsense noodle normally north northeast northern
  northwest norway notable notably notch notebook notepad notice noticeable notification notify
  notion notorious nourish novel novelist novelty novice nowadays nozzle nuclear nugget nuisance
  numerous nurse nursery nurture nutmeg nutrient nutrition nylon oasis oatmeal obedient obesity
  object objection objective obligation oblige obscure observation observe observer obsess obsession
  obsolete obstacle obtain obvious obviously occasion occasional occasionally occupation occupy
  occur occurrence ocean octopus oddly odour offence offend offender offense offensive office
  officer official officially offline offset offshore offspring ointment olive omelette ongoing
  onion onset onward opaque opener opening openly opera operate operation operational operator
  opinion opponent opportunity oppose opposite opposition optical optician optimal optimism
  optimistic optional orange orbit orchard orchestra orchid ordeal ordinary oregano organ organic
  organisation organise organism organization organize organizer orient orientation origin original
  originally originate orlando ornament orphan orthodox osaka ostrich ottawa otter ottoman ounce
  outbreak outcome outdoor outer outfit outgoing outing outlaw outlet outline outlook output outrage
  outright outset outsider outstanding outward overall overcoat overcome overdue overflow overhead
  overlap overload overlook overly overnight override overseas oversee oversight oversized overtake
  overtime overturn overview overweight overwhelm owner ownership oxford oxygen oyster ozone
  packaging packet padded padding paddle padlock painful paint painter painting pajamas pakistan
  palace palette pallet pamphlet panama pancake panda pandemic panel panic panorama panther pantry
  pants paper paperback paperwork paprika parachute parade paradise paradox paragraph paraguay
  parallel parameter parent parental paris parish parka parking parliament parlour parrot parsley
  partial partially participant participate participation particle particularly partition partly
  partner partnership party passage passenger passion passionate passive passport password pasta
  paste pastel pastime pastor pastry pasture patch patent pathway patience patient patio patriot
  patrol patron pattern pause pavement pavilion payable payroll peace peaceful peach peacock peanut
  pearl peasant pebble pecan peculiar pedal pedestrian peeler pelican penalty pencil pendant pending
  penetrate penguin peninsula penny pension pepper peppermint perceive percent percentage perception
  perch perfection perfectly perform performance performer perfume peril perimeter period perish
  permanent permanently permission permit persist persistent personal personality personally
  personnel perspective persuade perth petal petite petition petrol petroleum petty phantom
  pharmacist pharmacy phase phenomenon philadelphia philippines philosopher philosophy phoenix phone
  photo photograph photographer photography phrase physical physically physician physics pianist
  piano pickle pickup picnic picture pierce pigeon pigment pilgrim pillar pillow pillowcase pilot
  pinch pineapple pioneer pipeline pirate pistachio pistol piston pitch pitcher pivot pixel pizza
  placement plague plaid plain planet plank planner plant planter plaque plasma plaster plastic
  plate plateau platform platinum platter player playful playground plaza plead pleasant pleased
  pleasure pleat pledge pliers plough pluck plumber plumbing plump plunge plural plush plywood
  pocket podcast poetic poetry point pointer poison poisonous poker poland polar police policeman
  polish polite political politician politics pollen pollute pollution polyester poncho ponder
  poorly popcorn poppy popularity population porcelain porch porridge portable portal porter
  portfolio portion portland portrait portray portugal portuguese position positive possess
  possession possibility postage postal postcard postcode poster postman postpone posture potato
  potent potential potentially pottery pouch poultry pound poverty powder power powerful practical
  practically practice practise practitioner prague prairie praise prank prawn prayer preach
  precaution precede precious precise precisely precision predator predecessor predict predictable
  prediction preference pregnancy pregnant prejudice preliminary premier premise premium preparation
  prepare prescribe prescription presence present presentation preserve presidency president press
  pressure prestige presumably presume pretend pretzel prevail prevent prevention preview previously
  pride priest primarily primary prime primer primitive prince princess principal principle print
  printer prior priority prism prison prisoner privacy private privilege prize probability probable
  probe procedure proceed process processor proclaim produce producer production productive
  productivity profession professional professor profile profit profitable profound program
  programme programmer progress progressive prohibit project projection projector prolong prominent
  promise promote prompt prone pronounce proof propel properly property prophet proportion proposal
  propose prose prosecute prosecutor prospect prosper prosperity protect protection protective
  protector protein protest protocol prototype proud prove proverb provider province provincial
  provision provoke proximity proxy prudent prune psychological psychologist psychology public
  publication publicity publicly publish publisher pudding puddle pullover pulse pumpkin punch
  punctual puncture punish punishment pupil puppet puppy purely purify purity purple purpose purse
  pursue pursuit puzzle pyjamas pyramid python qatar quaint quake qualification qualify quantum
  quarantine quarrel quarry quart quarterly quartz queen query quest questionnaire queue quiet
  quietly quilt quirky quiver quota quotation quote rabbit raccoon racial racing racism racket radar
  radiant radiation radiator radical radio radish radius raffle ragged railing railroad railway
  rainbow raincoat rainfall rainforest rainy raise raisin rally ranch random ranger ranking ransom
  rapid rapidly rarely raspberry ratio ration rational rattle raven razor reach react reaction
  reactor reader readily realise realism realistic reality realize realm reasonably reassure rebate
  rebel rebellion rebound rebuild recall receiver reception receptionist recess recession recharge
  rechargeable recipe recipient recite reckless reckon reclaim recliner recognise recognition
  recognize reconcile record recorder recording recover recovery recreation recruit rectangle
  rectangular recycle redeem reduce reduction refer referee reference referendum referral refill
  refine reflect reflection reflex reform refrain refresh refrigerator refuge refugee refurbish
  refusal refuse regain regard regardless regime regiment region regional register registration
  regret regularly regulate regulation regulator rehearsal rehearse reign reimburse reindeer
  reinforce reject rejection rejoice relate relation relationship relative relatively relax
  relaxation relay release relevance relevant reliability reliable reliance relic relief relieve
  religion religious relish reload relocate reluctant remain remainder remark remarkable remedy
  reminder remote removable removal renaissance render renew renewable renewal renovate renowned
  rental repair repay repeatedly repel repetition replacement replay replica reply report reporter
  represent representation representative reproduce reptile republic reputation require requirement
  rescue research researcher resemble resent reservation reserve reservoir reset reside residence
  resident residential residue resign resignation resilient resin resist resistance resistant
  resolution resolve resort resource respect respectable respectful respective respond response
  responsibility responsible responsive restart restaurant restless restoration restore restrain
  restraint restrict restriction restroom resume retail retailer retain retention retire retirement
  retreat retrieve retro reunion reusable reveal revelation revenge revenue reverse reversible
  revise revision revival revive revolt revolution revolutionary revolve reward rhetoric rhino
  rhubarb rhyme rhythm ribbon riddle rider ridge ridiculous rifle rightly rigid rigorous rinse
  ripple risky ritual rival river riyadh roadside roast robber robbery robin robot robust rocker
  rocket rocky rodent rogue roller romance romania romantic rooftop roommate roomy rooster rosemary
  roster rotary rotate rotation rotten rough round roundabout route router routine royal royalty
  rubber rubbish rubble rucksack rugby rugged ruler rumble rumor rumour runner running runway rural
  russia russian rustic rusty ruthless rwanda sabotage sachet sacred sacrifice saddle sadly sadness
  safari safeguard safely safety saffron sailing sailor saint salad salami salary salesman saliva
  salmon salon saloon salsa salty salute salvage salvation sample sanction sanctuary sandal sandwich
  sandy sanitary sanity santiago sapphire sarcasm sardine satchel satellite satin satire
  satisfaction satisfactory satisfy sauce saucepan saucer saudi sauna sausage savage saving savour
  saxophone scaffold scale scallop scalp scandal scanner scarce scarcely scare scared scarf scarlet
  scary scatter scenario scene scenery scenic scent sceptical schedule scheme scholar scholarship
  school science scientific scientist scissors scold scone scoop scooter scope score scorn scorpion
  scotland scout scramble scrap scrape scratch scream screen screw screwdriver script scroll scrub
  scrutiny sculptor sculpture seafood seagull seamless seashore seaside season seasonal seasoning
  seating seattle seaweed secondary secondly secrecy secret secretary secretly section sector
  secular secure security sedan sediment segment seize seldom selective selfish seller semester
  seminar senate senator sender senegal senior sensation sense sensible sensitive sensitivity sensor
  sentence sentiment seoul separate separately separation sequel sequence sequin serbia serene
  sergeant serial series serious seriously sermon serpent serum servant serve server sesame session
  setback setting settle settlement settler setup severe severely sewage sewer sewing sexual shabby
  shack shade shadow shady shaft shake shaker shaky shallow shame shampoo shanghai shape shareholder
  shark sharp sharpen sharply shatter shave shaver shawl shear sheep sheer sheet shelf shell shelter
  shepherd sheriff sherry shield shift shimmer shine shiny shirt shiver shock shoelace shoot
  shopkeeper shopper shore shortage shortcut shorten shortly shorts shoulder shout shove shovel
  showcase shower showroom shred shrewd shriek shrimp shrine shrink shrub shrug shuffle shutter
  shuttle sibling sickness sideboard sidewalk sideways siege sieve sight sightseeing signal
  signature significance significant significantly signify silence silent silhouette silicon
  silicone silky silly silver similarity similarly simmer simplicity simplify simulate simulation
  simultaneous sincere sincerely singapore singer singular sinister siren sister situate situation
  skate skateboard skeleton sketch skewer skier skiing skill skilled skillet skinny skipper skirt
  skull skyline skyscraper slack slang slant slash slate slaughter slave slavery sledge sleek sleep
  sleeper sleepy sleet sleeve sleeveless sleigh slender slice slick slide slider slight slime sling
  slipper slippery slogan slope sloppy slovakia slovenia slowly slumber slump smart smartphone smash
  smear smell smile smoke smoker smoky smooth smoothie smoothly smudge smuggle snack snail snake
  snapshot snare snatch sneak sneaker sneeze sniff snooker snore snorkel snowboard snowflake snowman
  snowy sober soccer social socialist society sociology socket sodium soften softly software solar
  soldier solely solemn solicitor solid solidarity solitary solitude soluble solution solve solvent
  somalia soothe sophisticated sorrow soundtrack source south southeast southern southwest souvenir
  sovereign space spacecraft spacious spade spaghetti spain spandex spanish spanner spare spark
  sparkle sparrow sparse spatial spatula speaker spear special specialist speciality specialize
  specially specialty species specifically specification specify specimen spectacle spectacular
  spectator spectrum speculate speculation speech speed speedy spell spelling sphere spice spicy
  spider spike spill spinach spinal spine spiral spirit spiritual spite splash splendid splinter
  split spoil spokesman sponge sponsor spontaneous spool spoon sport sporty spotless spotlight
  spouse spout sprain spray spread spreadsheet spring sprinkle sprinkler sprint sprout spruce squad
  square squash squat squeak squeeze squid squirrel stability stabilize stable stack stadium staff
  stage stagger stain stainless stair staircase stake stale stalk stall stamina stamp stance stand
  standard standby staple stapler starch stare stark starter startle starve state statement static
  station stationary stationery statistic statue stature statute steadily steady steak steal stealth
  steam steamer steel steep steer stencil stereo stereotype sterile sterling stern steward stick
  sticker sticky stiff stiletto stimulate stimulus sting stink stitch stockholm stocking stomach
  stone stool stoop storage storey stork storm stormy story stout stove straight straighten
  straightforward strain strainer strand strange stranger strap strategic strategy straw strawberry
  stray streak stream street strength strengthen stress stressful stretch stretchy strict strictly
  stride strike striking string strip stripe striped strive stroke stroll stroller strong strongly
  structural structure struggle stubborn student studio study stumble stump stunning stunt stupid
  sturdy style stylish stylist stylus subject subjective submarine submission submit subscribe
  subscriber subscription subsequent subsequently subsidy substance substantial substitute subtitle
  subtle subtract suburb suburban subway succeed success successful successfully succession
  successor suction sudan sudden suddenly suede suffer sufficient sugar suitcase suite sulphur
  summarize summary summer summit summon sunburn sundae sunflower sunglasses sunlight sunny sunrise
  sunscreen sunset sunshine super superb superficial superior supermarket supervise supervision
  supervisor supper supple supplement supplier supply supporter supportive suppress supreme
  surcharge surely surface surfboard surfer surge surgeon surgery surgical surname surpass surplus
  surprise surprising surprisingly surrender surround surveillance survey survival survive survivor
  sushi suspect suspend suspense suspension suspicion suspicious sustain sustainable swallow swamp
  swarm swear sweat sweater sweatshirt sweden swedish sweep sweet sweeten sweetheart swell swift
  swimmer swimming swimsuit swimwear swing swipe swirl swiss switch switzerland swivel swollen sword
  sydney syllable syllabus symbol symbolic symmetry sympathetic sympathy symphony symptom syndrome
  synonym synthesis synthetic syria syringe syrup system systematic table tablecloth tablespoon
  tablet taboo tackle tactic tactical tailor taipei taiwan talent talented tally tangerine tangible
  tangle tango tanker tanzania taper tapestry target tariff tarnish tartan taste tasteful tasty
  tattoo taupe tavern taxation taxpayer teach teacher teaching teacup teammate teamwork teapot tease
  teaspoon technical technically technician technique technological technology teddy tedious teenage
  teenager teeth tehran telegram telephone telescope television teller temper temperament
  temperature template temple tempo temporarily temporary tempt temptation tenant tendency tender
  tendon tennis tenor tense tension tentative tenure terminal terminate terminology terrace terrain
  terribly terrier terrific terrify territory terror terrorism terrorist testament testify testimony
  texas textbook textile texture thailand thankful thanksgiving theater theatre theft theme theology
  theoretical theory therapist therapy thereafter thereby therefore thermal thermometer thermos
  thermostat thesis thick thicken thickness thief thigh thinker thirst thirsty thistle thorn
  thorough thoroughly thoughtful thread threat threaten threshold thrift thrill thriller thrive
  throat throne throttle throw thrust thumb thunder thunderstorm thyme tiara ticket tickle tidal
  tiger tight tighten tightly tights timber timeless timeline timely timer timetable timid timing
  tired tissue titanium title toast toaster tobacco toddler toffee toggle toilet toiletry token
  tokyo tolerance tolerant tolerate tomato toner tongs tongue tonic tonne toolbox toolkit tooth
  toothache toothbrush toothpaste topaz topic topping torch torment tornado toronto torque torrent
  torso tortilla tortoise torture toucan touch touchscreen tough tourism tourist tournament towel
  tower township toxic toxin trace tracker tracksuit tract traction tractor trade trademark trader
  tradition traditional traditionally traffic tragedy tragic trail trailer train trainee trainer
  training trait traitor trampoline trance tranquil transaction transcript transfer transform
  transformation transit transition translate translation translator transmission transmit
  transparency transparent transplant transport transportation trash trauma travel traveler
  traveller tread treadmill treason treasure treasurer treasury treat treatment treaty treble
  trekking tremble tremendous trench trend trendy trial triangle tribal tribe tribunal tribute trick
  trickle tricky tricycle trifle trigger trillion trilogy trimmer tripod triumph trivia trivial
  trolley trombone troop trophy tropical trouble troublesome trousers trout trowel truce truck
  truffle truly trumpet trunk trust trustee trustworthy truth truthful tuition tulip tumble tumbler
  tummy tumour tuner tunic tunisia tunnel turban turbine turbo turkey turmeric turmoil turnip
  turnout turnover turntable turquoise turtle turtleneck tutor tutorial tuxedo tweak tweed tweet
  tweezers twilight twine twinkle twist typewriter typhoon typical typically tyrant uganda ukraine
  ulcer ultimate ultimately ultra umbrella umpire unacceptable unanimous unaware unbelievable
  uncertain uncertainty unchanged uncle unclear uncomfortable uncommon unconscious uncover undergo
  undergraduate underground underline underlying undermine underneath understanding undertake
  underwater underwear undoubtedly undress uneasy unemployed unemployment uneven unexpected unfair
  unfamiliar unfinished unfold unfortunate unhealthy unicorn uniform unify union unique unisex unite
  united unity universal universe university unknown unlawful unlike unlikely unlimited unload
  unlock unlucky unnecessary unofficial unopened unpack unpaid unpleasant unplug unpopular
  unprecedented unreasonable unreliable unrest unsafe unstable unsubscribe unsuitable unsure untidy
  untie unused unusual unveil unwanted unwell unwilling unwind unwrap upbeat upcoming upfront
  upgrade uphill uphold upholstery uplift upload upper upright uprising upset upside upstairs
  upstream upward uranium urban urgency urgently urine uruguay usable usage useless username usher
  utensil utility utilize utmost utter utterly vacancy vacant vacation vaccine vacuum vague
  valentine valet valid validate validity valley valuable valuation value valve vampire vancouver
  vanilla vanish vanity vapor vapour variable variant variation varied variety varnish vastly vault
  vector vegan vegas vegetable vegetarian vegetation vehicle velocity velvet vendor veneer venezuela
  vengeance venice venom ventilation venture venue veranda verbal verdict verge verification verify
  versatile verse vertical vessel veteran veterinary viable vibrant vibrate vibration vicar vicinity
  vicious victim victor victory video vienna vietnam viewer viewpoint vigorous villa village
  villager villain vinegar vineyard vintage vinyl viola violate violation violence violent violet
  violin viral virgin virtual virtually virtue virus viscose visibility visible vision visit visitor
  visor vista visual vital vitality vitamin vivid vocabulary vocal vocation vodka vogue voice
  voicemail volatile volcano volley volleyball voltage volume voluntary volunteer vomit voter vowel
  voyage vulgar vulnerable vulture wafer waffle wager wagon waist waistband waistcoat waiter
  waitress waive waiver wales walker walking walkway wallet wallpaper walnut walrus waltz wander
  warden wardrobe warehouse warfare warmly warmth warning warrant warrior warsaw washable washer
  washing washington waste wasteful watch water watercolour waterfall waterfront watermelon
  waterproof watery wavelength weaken weakness wealth wealthy weapon wearable weary weasel weather
  weave webcam wedding wedge weigh weight weird welfare wellness western wetland wetsuit whale wharf
  wheat wheel wheelbarrow wheelchair whereby whirl whisk whisker whiskey whisky whisper whistle
  white whiteboard wholesale wholesome wholly wicked wicker widely widen widespread widget widow
  width wield wilderness wildlife wildly willing willingness willow winch windbreaker windmill
  window windscreen windshield windy winery winner winter wiper wireless wiring wisdom wisely witch
  withdraw withdrawal wither withhold withstand witness witty wizard wobble woman women wonderland
  wooden woodland woodwork woollen woolly wording workbench workbook worker workflow workforce
  workload workman workout workplace worksheet workshop workstation world worldwide worried worsen
  worship worthless worthwhile worthy wound woven wrapper wrath wreath wreck wrench wrestle wrestler
  wring wrinkle wrist wristband wristwatch writer wrongly xylophone yacht yearbook yearn yeast
  yellow yemen yield yoghurt yogurt young youngster youth youthful zambia zealand zealous zebra
  zenith zigzag zimbabwe zipper zodiac zombie zoology zucchini zurich
lead_ins: a an the some any for want need buy order of me your my this that these those get find
  sell have about another
