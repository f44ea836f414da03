- model_labelled: true
  text: >-
    Took my niece to the zoo on Saturday and watched a bear walk the same ten steps for half an hour. Ten steps, turn, ten steps. People say it's educational, but anything you learn there you could learn from a documentary. And how many of those animals will ever see the wild? I left feeling like I'd paid to tour a prison.
  conclusion: "Zoos should be closed down."
  target: "anything you learn there you could learn from a documentary"
  counter: >-
    Zoos should stay open. A screen cannot convey the size, smell and presence of a living animal, and that encounter is what makes many children care about wildlife. Closing zoos would also end breeding programmes for species that have no safe habitat left.
- model_labelled: true
  text: >-
    A modern grid needs electricity on still winter nights as well as on bright afternoons. Reactors supply it without burning anything, occupy little land and run for generations. Their waste is so small in volume that it hardly counts as a problem. Any government serious about the climate ought therefore to be ordering new nuclear stations now.
  conclusion: "Governments should build more nuclear power stations."
  target: "Their waste is so small in volume that it hardly counts as a problem"
  counter: >-
    Governments should not build more nuclear power stations. The trouble with spent fuel is how long it stays dangerous, and even a little must be isolated for thousands of years. Reactors also routinely finish late and over budget, tying up money that renewables could use today.
- model_labelled: true
  text: >-
    honestly every time i see another rendering of a dome on mars i get excited all over again. one big asteroid and everything we ever did is gone, so we need a backup. people settled the arctic with bone tools so we can obviously handle a cold desert. sure it'll be expensive, but what else are we saving up for?
  conclusion: "Humanity should establish a colony on Mars."
  target: "people settled the arctic with bone tools so we can obviously handle a cold desert"
  counter: >-
    Humanity should not try to colonise Mars. Arctic peoples had breathable air, animals to hunt and protection from radiation, none of which that planet offers. A settlement would depend on shipments from Earth for generations, so it would die in the very disaster it was meant to survive.
- model_labelled: true
  text: >-
    I've been driving for twenty-two years and the things I see people do at the wheel would turn your hair white. Texting, eating noodles, once a guy shaving. A computer never gets drunk or tired, so it can't help being the better driver. Yes, there have been some embarrassing glitches. I'd still rather share the road with software than with noodle man.
  conclusion: "Self-driving cars are safer than human drivers."
  target: "A computer never gets drunk or tired, so it can't help being the better driver"
  counter: >-
    Self-driving cars are not safer than human drivers. Being free of human weaknesses does not remove a machine's own, such as misreading glare, roadworks or a police officer's gesture. One software fault can also be repeated across an entire fleet on the same morning.
- model_labelled: true
  text: >-
    Stand in a gallery in front of a carving taken from a burning palace and the label will tell you it was acquired. The descendants of its makers must obtain a visa and a plane ticket to see it. An object can only be understood in the place where it was made. Time does not turn a doubtful title into a good one.
  conclusion: "Museums should return ancient artefacts to their countries of origin."
  target: "An object can only be understood in the place where it was made"
  counter: >-
    Museums should keep their ancient artefacts from abroad. Objects often reveal most when set beside the work of other cultures, where borrowing and trade become visible. Gathering a whole civilisation's remains in one country would also leave them exposed to a single war, fire or earthquake.
- model_labelled: true
  text: >-
    My cat Biscuit has never set a paw outside and she's seventeen. My neighbour has lost two to the main road since we moved in, and his current one brings home a dead bird most mornings. Cats sleep all day anyway, so they don't care where they are. We don't let dogs wander the town, do we? Just keep them in.
  conclusion: "Pet cats should be kept indoors."
  target: "Cats sleep all day anyway, so they don't care where they are"
  counter: >-
    Pet cats should be allowed outdoors. Long naps say nothing about their waking hours, when they have a strong urge to climb, patrol and explore. Confinement leaves many of them bored and overweight, and the resulting stress shows up as illness, spraying and aggression.
- model_labelled: true
  text: >-
    So the bus here spends about a third of the trip parked while people dig for change. Then the city pays inspectors, and pays for the machines, and pays to fix the machines. If it cost nothing to ride, everyone would leave their car at home. We don't put a turnstile on the library or the sidewalk. Why is the bus any different?
  conclusion: "Public transport should be free to use."
  target: "If it cost nothing to ride, everyone would leave their car at home"
  counter: >-
    Public transport should continue to charge fares. Drivers already pay extra for speed and convenience, so a free ticket mostly attracts people who would otherwise walk or cycle. Losing fare income would leave less money for the frequent service that really does win motorists over.
- model_labelled: true
  text: >-
    The familiar picture of a thousand years of mud and superstition was drawn by later writers who wished to flatter their own age. Medieval Europe produced universities, spectacles and the mechanical clock. No society capable of raising a Gothic cathedral can be called backward. The period deserves to be remembered as one of steady advance.
  conclusion: "The Middle Ages were a time of great progress."
  target: "No society capable of raising a Gothic cathedral can be called backward"
  counter: >-
    The Middle Ages were largely a time of stagnation. Grand churches show that a small elite could concentrate wealth, while the peasants who paid for them remained illiterate and one harvest from famine. A handful of inventions spread over ten centuries is a very slow pace.
- model_labelled: true
  text: >-
    i rinse my yogurt pots, peel the labels, squint at the little triangle, and for what? half of it gets shipped somewhere and burned. new plastic is cheaper so nobody wants the old stuff. i once saw the truck tip both bins in together, which tells you the whole system is fake. it's a ritual to make us feel better about shopping.
  conclusion: "Recycling household plastic is a waste of time."
  target: "i once saw the truck tip both bins in together, which tells you the whole system is fake"
  counter: >-
    Recycling household plastic is worth the effort. One collection proves nothing about an entire system, especially as many trucks have separate compartments inside. Clean drink bottles and milk jugs have real buyers, and every one that gets reprocessed means less oil pumped and less rubbish buried.
- model_labelled: true
  text: >-
    My phone died last month because of one worn charging port. The maker wouldn't sell me the part and quoted nearly the price of a new handset. My dad fixed everything in our house with one screwdriver. There's no technical reason to seal a device, it's purely greed. If I paid for the thing, isn't it mine? They'll never change unless somebody makes them.
  conclusion: "Manufacturers should be required to make devices repairable."
  target: "There's no technical reason to seal a device, it's purely greed"
  counter: >-
    Manufacturers should not be forced to make devices repairable. Sealed cases keep out water and dust, which prevents many breakdowns from happening in the first place. Design mandates would make every buyer pay for bulkier products and spare parts that only a few will ever use.
- model_labelled: true
  text: >-
    Where wolves have been exterminated, deer multiply and strip the hillsides of every sapling. Woodland cannot renew itself, and the birds and insects that depend on it decline in turn. Farmers can simply be compensated for any sheep they lose. Having removed the predator ourselves, we carry the responsibility for the imbalance that followed.
  conclusion: "Wolves should be reintroduced to their former ranges."
  target: "Farmers can simply be compensated for any sheep they lose"
  counter: >-
    Wolves should not be reintroduced to their former ranges. Payments cover only proven kills, leaving out missing lambs, stressed flocks and the endless work of guarding them. The old wilderness is now crossed by roads and villages, so released packs would soon be run over or shot.
- model_labelled: true
  text: >-
    Everyone keeps telling me to go electric. I live on the fourth floor, so where do I plug in, out the window? They cost more, they hate the cold, and the resale is scary. Besides, the power comes from burning fuel anyway, so you've only moved the exhaust pipe. Nice acceleration, I'll give them that. The hype is way ahead of the product.
  conclusion: "The benefits of electric cars are overrated."
  target: "the power comes from burning fuel anyway, so you've only moved the exhaust pipe"
  counter: >-
    Electric cars deserve their good reputation. Much electricity comes from wind, water, sun or reactors, and electric motors waste far less energy than petrol engines do. These cars also get cleaner as the grid improves, while keeping fumes away from the streets where people breathe.
- model_labelled: true
  text: >-
    can someone explain the panic about gm crops to me? my uncle grows them and sprays less than he used to. we've been changing plant genes by breeding for ten thousand years, so this is exactly the same thing. people have been eating the stuff for decades. meanwhile the climate's getting worse and we're turning down drought tolerant seed because it sounds icky.
  conclusion: "Genetically modified crops should be widely adopted."
  target: "we've been changing plant genes by breeding for ten thousand years, so this is exactly the same thing"
  counter: >-
    Genetically modified crops should not be widely adopted. Traditional breeding cannot move traits between unrelated organisms, so its long record does not settle how each engineered plant will affect an ecosystem. Patented seed also ties farmers to a few suppliers and narrows the variety in their fields.
- model_labelled: true
  text: >-
    Astronauts require air, water, shielding and a journey home, and each requirement multiplies the cost of a mission. Probes need none of these and can work for decades in places no person could survive. A rover can do everything a geologist can do. If the purpose of exploration is knowledge, the money is better spent on machines.
  conclusion: "Robotic space missions are better than crewed ones."
  target: "A rover can do everything a geologist can do"
  counter: >-
    Crewed space missions are better than robotic ones. A rover spends months covering ground that a trained person could examine in a day, and it cannot improvise when a drill jams. Astronauts also inspire the public support on which the entire space budget depends.
- model_labelled: true
  text: >-
    I came off my bike at walking pace last spring and my helmet split clean in two. That would have been my skull. We made seat belts compulsory, people moaned for a year, and now nobody thinks about it. No one is going to quit cycling over a bit of foam. And when you crack your head, the rest of us pay the hospital bill.
  conclusion: "Bicycle helmets should be compulsory."
  target: "No one is going to quit cycling over a bit of foam"
  counter: >-
    Bicycle helmets should remain optional. Small inconveniences do put people off short trips, especially on hire bikes that are picked up on impulse. Fewer riders means less exercise for the population and drivers who are less used to watching out for the cyclists who remain.
- model_labelled: true
  text: >-
    Went down a rabbit hole on Rome again. Everyone wants a clever explanation, lead pipes, inflation, religion, whatever. But look at the timeline! The Goths sack the city, the Vandals sack it, a Germanic general sends the last emperor home. The invasions came right before the collapse, so they must be what caused it. Sometimes the boring schoolbook answer is just correct.
  conclusion: "Barbarian invasions were the main cause of Rome's fall."
  target: "The invasions came right before the collapse, so they must be what caused it"
  counter: >-
    Rome fell mainly through its own internal decay. Coming last in a sequence does not make something the cause, and the empire had beaten back similar attacks for centuries. What changed was that civil wars and a failing tax system had hollowed out its armies.
- model_labelled: true
  text: >-
    Each candidate medicine must be tried in a whole living body before it is given to a patient, because a dish of cells has no liver, heart or immune system. Insulin and the polio vaccine both came through such work. Mice are so similar to us that what is safe for them is safe for people. The suffering involved is real, but it is small beside the suffering prevented.
  conclusion: "Testing medicines on animals is justified."
  target: "Mice are so similar to us that what is safe for them is safe for people"
  counter: >-
    Testing medicines on animals is not justified. Rodents process many chemicals differently from humans, and drugs that leave them unharmed regularly fail in patients. Clinging to these experiments inflicts pain for unreliable answers and draws funding away from methods based on human tissue.
- model_labelled: true
  text: >-
    the rental scooters showed up two summers ago and now my street is an obstacle course. they're dumped across the ramp, in the hedge, one is in the canal. my gran's scared to walk to the shop. nobody uses them for real journeys, it's all drunk tourists. i get that they're fun, but so are go karts and we don't leave those on the pavement.
  conclusion: "Cities should ban rental electric scooters."
  target: "nobody uses them for real journeys, it's all drunk tourists"
  counter: >-
    Cities should allow rental electric scooters. Rowdy visitors are simply more noticeable than the commuters and shift workers who quietly ride to the station every day. Marked parking bays can clear the pavements, whereas a ban would push many of those trips back into cars.
- model_labelled: true
  text: >-
    I teach physics and every year some kid asks when fusion is coming. I used to laugh. Not any more. The magnets are better, the lasers have hit ignition, and startups are popping up everywhere. Investors wouldn't be pouring in billions if it weren't about to work. I fully expect to boil my kettle with it within twenty years.
  conclusion: "Fusion will supply household electricity within twenty years."
  target: "Investors wouldn't be pouring in billions if it weren't about to work"
  counter: >-
    Fusion will not be powering homes within twenty years. Venture funds deliberately back long shots and expect most to fail, so their enthusiasm is no measure of readiness. Engineers still have to breed enough fuel and develop walls that survive years of intense neutron bombardment.
- model_labelled: true
  text: >-
    Most research is paid for by taxpayers, written by academics who receive no royalty and reviewed by volunteers. It is then sold back to the public at a price few individuals can afford. Doctors in poorer countries are shut out of findings their patients need. Since putting a paper online costs nothing, the paywall has no honest purpose.
  conclusion: "All scientific papers should be free to read."
  target: "Since putting a paper online costs nothing, the paywall has no honest purpose"
  counter: >-
    Scientific journals should be allowed to charge readers. Uploading is cheap, but editing, screening for fraud and maintaining archives all require paid staff. Without subscriptions the bill falls on authors, which excludes poorly funded researchers and rewards publishers for accepting as much as possible.
- model_labelled: true
  text: >-
    Spent my whole childhood behind a mower and I've finally asked myself why. A lawn drinks water all summer, needs feeding so that it grows, then needs cutting because it grew. Nothing lives in it. I let mine go to wildflowers and had bees within weeks. A meadow takes no work at all, it just looks after itself. The neighbours will come round.
  conclusion: "Homeowners should replace their lawns with wildflower meadows."
  target: "A meadow takes no work at all, it just looks after itself"
  counter: >-
    Homeowners should keep their lawns. A wildflower patch needs careful sowing, weeding and seasonal cutting, or it soon turns into thistles and brambles. Short grass also gives children somewhere to play and families somewhere to sit, which is why most people want a garden.
- model_labelled: true
  text: >-
    People act like Napoleon was just a short angry warmonger. Have they looked at what he did at home? A proper legal code, state schools, a national bank, promotion on talent. Half of Europe still runs on his paperwork. The wars were mostly declared on him, so you can't hold the deaths against him. I'd take him over any king of the period.
  conclusion: "Napoleon did more good than harm."
  target: "The wars were mostly declared on him, so you can't hold the deaths against him"
  counter: >-
    Napoleon did more harm than good. Formal declarations hide who provoked the fighting, and nobody forced him to seize Spain or march on Moscow. He also restored colonial slavery and silenced the press, betraying the very principles his reforms are praised for spreading.
- model_labelled: true
  text: >-
    A train runs from one city centre to another, with no distant terminal and no hour lost at security. It can be powered by clean electricity, and it frees the older lines for freight. High-speed rail has worked in Japan, so it will work anywhere. Countries that still lack such a network should begin laying track without delay.
  conclusion: "Every large country should build high-speed rail."
  target: "High-speed rail has worked in Japan, so it will work anywhere"
  counter: >-
    Many large countries should not build high-speed rail. Japan has huge, dense cities strung along one corridor, a pattern that thinly settled nations cannot copy. Half-empty express lines would swallow the money needed for the local buses and commuter trains people use daily.
- model_labelled: true
  text: >-
    my mum keeps six hens and they live better than i do. dust baths, kitchen scraps, a little house with a ramp. my vegan flatmate still won't touch the eggs. why not? the hens lay them whatever we do, so it costs the bird nothing. there's no rooster, so no chick either. leaving them to rot in the straw helps literally nobody.
  conclusion: "There is nothing wrong with eating backyard eggs."
  target: "the hens lay them whatever we do, so it costs the bird nothing"
  counter: >-
    Eating backyard eggs is ethically troubling. Hens produce so many only because people bred them to, and the effort drains their bones and damages their organs. Buying laying birds also supports hatcheries that kill the male chicks, however pleasant life is in the garden afterwards.
- model_labelled: true
  text: >-
    I haven't touched a banknote in about three years. The guy who sells fruit outside the station takes cards, and so does the church collection. Cash has to be printed, guarded and driven about in armoured vans. Everybody has a smartphone now, so no one would be left out. At this point we're running a whole second system for tax dodgers.
  conclusion: "Digital payments should replace cash entirely."
  target: "Everybody has a smartphone now, so no one would be left out"
  counter: >-
    Cash should remain available alongside digital payments. Many elderly, disabled and homeless people lack a suitable phone or a bank account, and they would struggle to buy necessities. Notes and coins also keep working when a storm or network failure knocks out every card terminal.
- model_labelled: true
  text: >-
    Statues are not history books. They are honours, placed on plinths so that passers-by must look up. When the person honoured grew rich through conquest or forced labour, the town repeats its approval every day the figure stands. Nobody has ever learned anything about the past from a statue. Taking such monuments down would cost us nothing worth keeping.
  conclusion: "Statues of colonial figures should be removed from public squares."
  target: "Nobody has ever learned anything about the past from a statue"
  counter: >-
    Statues of colonial figures should stay in public squares. A monument prompts questions from people who would never open a history book, and it records whom a town once admired. An honest plaque confronts that past, while an empty plinth lets everyone comfortably forget it.
- model_labelled: true
  text: >-
    Our high street went car-free for a festival weekend and I've never seen it so alive. Kids chalking on the road, tables outside, you could hear people talk. Then Monday came and it was fumes and horns again. Anyone who drives into the centre could just as easily take a bike. Why do we hand our best land to parked metal?
  conclusion: "Private cars should be banned from city centres."
  target: "Anyone who drives into the centre could just as easily take a bike"
  counter: >-
    Private cars should be allowed in city centres. Cycling is no substitute for frail people, parents with several children or workers travelling in from distant villages. A ban would send their custom to retail parks and shift the traffic onto surrounding residential streets.
- model_labelled: true
  text: >-
    there are hundreds of billions of stars in this galaxy alone and it turns out most have planets. the ingredients for life are just floating around in gas clouds. with that many tries, it's mathematically impossible that we're the only ones who can think. every time we assumed we were special we turned out to be wrong. no i don't think they've visited, calm down.
  conclusion: "Other intelligent civilisations exist in our galaxy."
  target: "with that many tries, it's mathematically impossible that we're the only ones who can think"
  counter: >-
    We may well be the only civilisation in our galaxy. A huge number of attempts guarantees nothing when the odds of each are unknown and could be vanishingly small. Older civilisations would have had ages to spread or signal, yet the sky remains silent.
- model_labelled: true
  text: >-
    Regulators cannot inspect every furnace and kitchen, but a price reaches all of them at once. When each tonne of carbon carries a charge, firms find the cheapest reductions themselves, and the revenue can be returned to citizens. People always switch to cleaner options as soon as dirty ones cost more. No patchwork of rules and subsidies can match that.
  conclusion: "A carbon tax is the best way to cut emissions."
  target: "People always switch to cleaner options as soon as dirty ones cost more"
  counter: >-
    A carbon tax is not the best way to cut emissions. Tenants cannot replace their boilers and rural workers cannot board buses that do not exist, so they just pay more. The resulting anger gets such taxes repealed, whereas public investment builds alternatives that last.
- model_labelled: true
  text: >-
    I volunteer at a shelter and we have forty dogs waiting right now, lovely ones. Meanwhile my coworker just paid a month's salary for a puppy from a breeder. Whatever kind of dog you need, there's one just like it sitting in a rescue. I know puppies are cute. But ordering a new animal while these ones sit in kennels is simply wrong.
  conclusion: "Buying a dog from a breeder is wrong."
  target: "Whatever kind of dog you need, there's one just like it sitting in a rescue"
  counter: >-
    Buying a dog from a responsible breeder is perfectly acceptable. Shelters often have no animal suited to a home with toddlers, cats or particular working needs. Knowing a puppy's parents and upbringing makes a lasting match more likely, which keeps dogs from being abandoned later.
- model_labelled: true
  text: >-
    My brother-in-law has a smart fridge, smart bulbs and a smart lock, and last week he was stuck on his porch waiting for an update. I have a key. It has never needed an update. These things listen to you, and they die when the company loses interest. All they do is save you from walking to a switch, which nobody needs.
  conclusion: "Smart home devices are not worth buying."
  target: "All they do is save you from walking to a switch, which nobody needs"
  counter: >-
    Smart home devices are well worth buying. For someone with limited mobility, controlling lights and doors by voice can make independent living possible. Connected sensors also turn down heating in empty rooms and warn of leaks or smoke while the owner is far away.
- model_labelled: true
  text: >-
    Skeletons from the first farming villages are shorter and more diseased than those of the foragers who came before. With grain came drudgery, crowding, tax collectors and kings. Hunter-gatherers worked only a few hours a day and wanted for nothing. What is usually taught as our great leap forward looks, on inspection, much more like a trap.
  conclusion: "Adopting agriculture was a mistake for humanity."
  target: "Hunter-gatherers worked only a few hours a day and wanted for nothing"
  counter: >-
    Adopting agriculture was a great gain for humanity. The leisurely image of foraging leaves out food preparation, hungry seasons and the many children who died young. Stored harvests freed people to become healers, builders and scribes, making possible nearly everything that now lengthens our lives.
- model_labelled: true
  text: >-
    they want to put eight turbines on the ridge behind our village. that view is the only reason anyone visits. the blades hit birds, the access roads chew up the peat, and the profits go to some fund abroad. they're useless anyway because the wind doesn't always blow. stick them out at sea if you must, just stop putting them on land.
  conclusion: "No more wind farms should be built on land."
  target: "they're useless anyway because the wind doesn't always blow"
  counter: >-
    More wind farms should be built on land. Variable output is still valuable, because grids balance it with storage and other regions, and every windy hour saves fuel. Turbines are also much cheaper to install and maintain ashore, so banishing them offshore would raise household bills.
- model_labelled: true
  text: >-
    I drive the same motorway every week, dead straight, three lanes, and almost everybody is already well over the limit. That number was chosen when cars had drum brakes and no airbags. Modern cars are so safe that a bit of extra speed makes no difference. A law that makes offenders of most sensible people is a silly law, isn't it?
  conclusion: "Motorway speed limits should be raised."
  target: "Modern cars are so safe that a bit of extra speed makes no difference"
  counter: >-
    Motorway speed limits should not be raised. Crash energy climbs steeply with speed, and better vehicles have done nothing to quicken human reactions. Drivers who exceed the present limit would probably exceed the new one too, burning more fuel to save a few minutes.
- model_labelled: true
  text: >-
    The mammoth vanished within human memory, probably with human help, and its genes lie preserved in the permafrost. Herds of large grazers could turn tundra back into grassland and keep the ground frozen. Elephants are such close relatives that using them as surrogate mothers raises no difficulty. Having acquired the means to undo an extinction, we ought to use them.
  conclusion: "Scientists should bring back the woolly mammoth."
  target: "Elephants are such close relatives that using them as surrogate mothers raises no difficulty"
  counter: >-
    Scientists should leave the woolly mammoth extinct. Kinship does not make it harmless to put endangered elephants through long experimental pregnancies, many of which would fail. Any surviving calf would have no herd to raise it, and the money could protect species that are still alive.
- model_labelled: true
  text: >-
    I moved house with thirty boxes of books and my back has not forgiven me. Bought an e-reader the next week. It holds everything, lights itself, and I can make the print bigger when I'm tired. The words are identical, so you lose absolutely nothing. Okay, it doesn't smell nice. I don't generally buy things in order to sniff them.
  conclusion: "E-readers are better than printed books."
  target: "The words are identical, so you lose absolutely nothing"
  counter: >-
    Printed books are better than e-readers. Reading involves more than the words, since physical pages make it easier to flip back, compare passages and remember where something appeared. A paper copy is also yours to lend or sell, and no retailer can withdraw it.
- model_labelled: true
  text: >-
    grew up in a hunting family and i'm tired of being called cruel by people holding a burger. there are so many deer round here they've eaten the forest bare and they're on the road every night. a hunted deer dies instantly and never knows a thing. we eat all of it, and the licence money pays for the wardens.
  conclusion: "Hunting deer is an ethical way to manage wildlife."
  target: "a hunted deer dies instantly and never knows a thing"
  counter: >-
    Hunting deer is not an ethical way to manage wildlife. Shots often go astray, and wounded animals can run for hours or linger for days. Funding conservation through licences also gives agencies a reason to keep herds large, preserving the problem that hunters claim to solve.
- model_labelled: true
  text: >-
    Before movable type, a book took months to copy and an idea could be destroyed by burning a single shelf. Within a few generations of its arrival, Europe had the Reformation, newspapers and modern science. Every later invention depended on printed knowledge, so the press deserves the credit for them all. Nothing else we have devised has mattered so much.
  conclusion: "The printing press is the most important invention in history."
  target: "Every later invention depended on printed knowledge, so the press deserves the credit for them all"
  counter: >-
    The printing press is not history's most important invention. If earlier tools earn the credit for whatever follows, then writing and paper outrank it immediately. Most people stayed poor and illiterate for centuries after its arrival, until engines and sanitation transformed how they lived.
- model_labelled: true
  text: >-
    Every New Year my dog spends six hours shaking in the bathtub, and the farm down the lane lost a horse that bolted into a fence. Then there's the kids in casualty with burnt hands. We let any adult buy explosives at the supermarket! If shops couldn't sell them, the noise would simply stop. Go to the town display like everyone else.
  conclusion: "Selling fireworks to the public should be banned."
  target: "If shops couldn't sell them, the noise would simply stop"
  counter: >-
    Fireworks should remain on sale to the public. Closing legal outlets would send determined buyers to smugglers, whose untested products tend to be louder and more dangerous. Limits on dates and noise can protect animals without taking away celebrations that many families and communities treasure.
- model_labelled: true
  text: >-
    Look, I liked the nine-planet poster as much as anyone. But have you seen the close-up pictures of Pluto? Mountains, glaciers, an atmosphere, five moons. That's more going on than Mercury has. It was a planet for over seventy years, and that should count for something. A room full of astronomers voted on a clumsy definition, and they can vote again.
  conclusion: "Pluto should be classed as a planet again."
  target: "It was a planet for over seventy years, and that should count for something"
  counter: >-
    Pluto should remain a dwarf planet. Scientific categories are supposed to change with discoveries, and its old label dates from before we knew about its many similar neighbours. Restoring it would mean admitting those bodies too, blurring a useful distinction for the sake of nostalgia.
- model_labelled: true
  text: >-
    Antibiotics, anaesthetics and clean water were not produced by chance; they came from inquiry aimed at a human need. Public budgets are limited, and a grant for the study of distant quasars is a grant withheld from cancer wards or crop research. Work that has no use in view today is unlikely ever to find one. Taxpayers may fairly expect something in return.
  conclusion: "Public research funding should go to practical projects only."
  target: "Work that has no use in view today is unlikely ever to find one"
  counter: >-
    Public money should also fund research with no practical aim. Lasers, radio and encryption all grew from ideas that seemed useless when first explored. Companies already pay for projects with obvious returns, so cutting curiosity-driven science would remove the one kind that markets neglect.
- model_labelled: true
  text: >-
    just got back from my first cruise and my last. five thousand people pour into a tiny old town, buy one magnet, and go back to the buffet. the ship sits there all day with the engines running and you can see the brown haze. the locals get nothing whatsoever out of it. if i was the mayor i'd put a chain across the harbour.
  conclusion: "Historic ports should ban large cruise ships."
  target: "the locals get nothing whatsoever out of it"
  counter: >-
    Historic ports should keep admitting large cruise ships. Docking fees, guided tours, taxis and supplies all bring income to residents, even when passengers eat on board. Those visitors also sleep in their cabins, so they do not turn scarce local housing into holiday rentals.
- model_labelled: true
  text: >-
    I write software for a living and half my day is now checking what the AI wrote. Two years ago it could barely finish a line. It has improved fast so far, so it'll keep improving at the same rate. My firm has already stopped hiring juniors. I tell my nephew to learn plumbing, because in ten years my job won't exist.
  conclusion: "AI will replace most programmers within ten years."
  target: "It has improved fast so far, so it'll keep improving at the same rate"
  counter: >-
    AI will not replace most programmers within ten years. Rapid early progress often slows once the easy gains are exhausted, as it did with airliner speeds. Cheaper code also creates demand for more software, and someone must still decide what it should do and answer for failures.
- model_labelled: true
  text: >-
    The horses do not choose to race. They are ridden hard before their skeletons have matured, whipped down the final stretch and destroyed behind a screen when a leg gives way. Those too slow to win face an uncertain future. The sport exists only so that people can gamble, and they could bet on something else.
  conclusion: "Horse racing should be banned."
  target: "The sport exists only so that people can gamble"
  counter: >-
    Horse racing should remain legal. Riders, breeders and many spectators take part out of love for the animals and the skill involved, whether or not anyone bets. A ban would wipe out rural livelihoods and leave thousands of horses with nobody to pay for their care.
- model_labelled: true
  text: >-
    Our town replaced the lights by the school with a roundabout and everybody swore it would be carnage. Three years on, the queue is gone and I haven't seen one bad smash. It even works in a power cut. If it works at our junction it'll work at any junction. Why are we still sitting at red lights at midnight with nobody coming?
  conclusion: "Roundabouts should replace traffic lights at most junctions."
  target: "If it works at our junction it'll work at any junction"
  counter: >-
    Most junctions should keep their traffic lights. One small-town success says little about cramped streets or crossings where a dominant flow blocks every other entrance. Signals also give children and blind pedestrians a definite moment to cross, which continuously circling traffic never provides.
- model_labelled: true
  text: >-
    people always bring up the library of alexandria like we'd be on the moons of jupiter by now if it hadn't burned. come on. it declined slowly over centuries, mostly from budget cuts. there were other big libraries. anything really important would have been copied somewhere else. it's a sad story, sure, but it changed very little.
  conclusion: "The loss of the Library of Alexandria mattered little."
  target: "anything really important would have been copied somewhere else"
  counter: >-
    The loss of Alexandria's library mattered greatly. Copying was slow and expensive, and scribes favoured popular texts over difficult ones, so importance never guaranteed survival. Its decline also broke up a community of scholars whose work in astronomy and medicine went unmatched for centuries.
- model_labelled: true
  text: >-
    Organic farms harvest less from each field, so feeding the same population requires ploughing more forest and grassland. They still use pesticides, merely older ones. Shoppers pay a steep premium in the belief that they are helping nature. Yield per acre is the only environmental measure that matters, and on that measure conventional farming wins.
  conclusion: "Organic farming is worse for the environment than conventional farming."
  target: "Yield per acre is the only environmental measure that matters"
  counter: >-
    Organic farming is kinder to the environment than conventional farming. Counting harvests alone ignores soil health, insect life and the fertiliser that runs into rivers. Land spared by intensive methods is rarely handed back to nature, and exhausted fields cannot keep producing heavily for ever.
- model_labelled: true
  text: >-
    I bank online, I file my taxes online, I renewed my passport from the sofa. But to vote I have to queue in a church hall on a workday and use a pencil on a string. If the internet is secure enough for my money, it's secure enough for my ballot. And then they wonder why people my age don't turn out.
  conclusion: "Citizens should be able to vote online."
  target: "If the internet is secure enough for my money, it's secure enough for my ballot"
  counter: >-
    Elections should not be held online. Banks catch fraud by linking every transaction to a name and reversing mistakes, which a secret ballot cannot allow. Paper can be recounted in front of anyone, whereas losers would have to take a computer's result on trust.
- model_labelled: true
  text: >-
    I used to order octopus every holiday until I watched one at an aquarium unscrew a jar and then, I swear, give me a look. They solve puzzles. They recognise their keepers. Any animal that clever must suffer just the way a person does. There's a whole menu of other things, so leave them off your plate.
  conclusion: "People should stop eating octopus."
  target: "Any animal that clever must suffer just the way a person does"
  counter: >-
    It is acceptable for people to eat octopus. Skill at puzzles does not establish a human kind of suffering, especially in a creature with such a different nervous system. Octopuses grow fast and sustain small coastal fisheries, whose customers would otherwise turn to more depleted species.
- model_labelled: true
  text: >-
    Emissions are not falling quickly enough, and the heat already locked in will kill people who did nothing to cause it. Reflective particles in the upper atmosphere could lower temperatures within a year or two at modest cost. Volcanoes do the same thing naturally, so we know that it is safe. Refusing the one fast remedy we have is itself a reckless choice.
  conclusion: "We should cool the planet with solar geoengineering."
  target: "Volcanoes do the same thing naturally, so we know that it is safe"
  counter: >-
    We should not use solar geoengineering to cool the planet. Large eruptions have disrupted monsoons and ruined harvests, which makes them a warning about the method. Spraying would also have to continue for generations, since any interruption would bring the masked warming back very quickly.
- model_labelled: true
  text: >-
    every single time they add a lane to the ring road it's lovely for about a year and then it's jammed again, just wider. we had three years of cones for that. more road just means more people decide to drive. if the traffic ends up as slow as before, nobody has gained anything. could've had a tram for the money.
  conclusion: "Cities should stop widening their roads."
  target: "if the traffic ends up as slow as before, nobody has gained anything"
  counter: >-
    Cities should widen their busiest roads. Even at the old speed, an extra lane lets many more people reach jobs and relatives they previously could not. Growing populations need deliveries and tradespeople too, and those vans will crowd residential streets if main routes lack space.
- model_labelled: true
  text: >-
    Unpopular opinion from someone who's read way too many sagas. The Vikings were mostly farmers and traders. They founded towns, held assemblies, bathed weekly and let women divorce. All the horror stories were written by monks, who were biased, so we can ignore them. Yes, there was some raiding, but who wasn't raiding in the year 850?
  conclusion: "The Vikings do not deserve their violent reputation."
  target: "All the horror stories were written by monks, who were biased, so we can ignore them"
  counter: >-
    The Vikings fully deserve their violent reputation. Victims can be hostile and still accurate, and Norse poets themselves boasted of burning and slaughter. Much of their celebrated commerce was in captives, so calling them traders hardly makes them peaceful neighbours to anyone.
- model_labelled: true
  text: >-
    A password can be changed, but a face cannot. Cameras that identify everyone who passes turn an ordinary street into a permanent identity check, and people who know they are being logged think twice before attending a protest. The software sometimes makes mistakes, so it is of no use in solving crime. Police forces should be forbidden to deploy it.
  conclusion: "Police should be banned from using facial recognition."
  target: "The software sometimes makes mistakes, so it is of no use in solving crime"
  counter: >-
    Police should be allowed to use facial recognition. Witnesses and fingerprint examiners also err, yet they supply valuable leads that officers then verify. Used under a warrant, the technology can locate missing children and dangerous fugitives who would otherwise pass unnoticed in a crowd.
- model_labelled: true
  text: >-
    I'm going to get hate for this, but pandas. We spend fortunes flying them round the world and coaxing them to mate, while some frog nobody's heard of goes extinct for want of a pond. They barely breed and eat one plant, so nature has clearly given up on them. Would we bother if they looked like rats?
  conclusion: "Too much conservation money is spent on pandas."
  target: "They barely breed and eat one plant, so nature has clearly given up on them"
  counter: >-
    Money spent on panda conservation is well spent. Pandas reproduce adequately in the wild and thrived on bamboo until people cleared their forests. Reserves created for them shelter countless less appealing species, funded by donors who would never have given anything for an obscure amphibian.
- model_labelled: true
  text: >-
    did vienna to paris on the sleeper last month. got on after dinner, read a bit, woke up to a croissant. no security line, no taking my belt off, no bus from an airport in a different county. you're asleep, so the extra hours don't count. and you skip a night in a hotel. i really can't see myself going back to the budget airlines.
  conclusion: "Night trains are better than short flights."
  target: "you're asleep, so the extra hours don't count"
  counter: >-
    Short flights are better than night trains. Many passengers barely sleep in a jolting compartment shared with strangers, and they lose the following day to exhaustion. A private berth often costs more than a plane ticket and hotel together, with just one departure to choose from.
- model_labelled: true
  text: >-
    Some families have watched the same inherited disease take one generation after another. It is becoming possible to correct the fault in an embryo and end that sequence for good. We do not hesitate to operate on a newborn's heart. Changing a single gene affects only the trait in question, so there is little to fear.
  conclusion: "Gene editing of embryos should be allowed to prevent disease."
  target: "Changing a single gene affects only the trait in question"
  counter: >-
    Gene editing of embryos should remain prohibited. One gene often influences several bodily systems, and editing tools can cut in unintended places. Any error would pass to descendants who never consented, although most affected couples can already have healthy children through embryo screening.
- model_labelled: true
  text: >-
    Rented a new car last week and had to go three menus deep to demist the windscreen. At speed. In the rain. My old hatchback has a dial I can find without looking. Screens are only there because they're cheap, they have no benefit for the driver. It's illegal to poke at my phone, but a bigger phone glued to the dashboard is fine?
  conclusion: "Physical buttons are better than touchscreens in cars."
  target: "Screens are only there because they're cheap, they have no benefit for the driver"
  counter: >-
    Touchscreens are better than rows of buttons in cars. A display gives drivers clear maps, reversing cameras and large labels that fixed switches cannot offer. Its layout can also be improved after purchase, whereas a badly placed knob stays there for the life of the vehicle.
- model_labelled: true
  text: >-
    I sat through years of school history and came out knowing that something happened in 1066. All those dates, memorised on Thursday and gone by Monday. What finally got me interested was a teacher who asked why things happened. You can look up any date in two seconds, so there's no point having it in your head. Drop the drilling.
  conclusion: "History lessons should stop making pupils memorise dates."
  target: "You can look up any date in two seconds, so there's no point having it in your head"
  counter: >-
    History lessons should still have pupils memorise key dates. Nobody can reason about causes without knowing what came first, and a search engine only answers questions you think to ask. A remembered timeline also helps people notice immediately when a claim about the past is false.
- model_labelled: true
  text: >-
    A dam divides a river as surely as a wall divides a city. Salmon cannot reach their spawning grounds, silt never reaches the delta and the reservoir slowly fills with mud. Many of these structures are now ageing and costly to repair. The electricity they produce can easily be replaced with solar panels. Rivers recover with remarkable speed once they are allowed to flow.
  conclusion: "Old hydroelectric dams should be torn down."
  target: "The electricity they produce can easily be replaced with solar panels"
  counter: >-
    Old hydroelectric dams should be kept and upgraded. They deliver power on demand, including on winter nights when solar panels yield nothing. Their reservoirs also hold back floods and supply farms through droughts, services that towns downstream have been built to depend on.
- model_labelled: true
  text: >-
    tried the lab grown chicken at a tasting thing and it was... chicken. that's it, that's the review. no shed, no slaughterhouse. it's pricey now but computers got cheap, so this will too. my kids already think it's weird that we kill animals. give it thirty years and a livestock farm will be something you visit on a school trip.
  conclusion: "Lab-grown meat will replace livestock farming within thirty years."
  target: "it's pricey now but computers got cheap, so this will too"
  counter: >-
    Lab-grown meat will not replace livestock within thirty years. Chips became cheap by shrinking, whereas living cells will always need nutrients, sterile tanks and time to grow. Grazing animals also turn otherwise useless land into food and are woven into traditions that change very slowly.
- model_labelled: true
  text: >-
    I run a small forum and nearly every nasty message I've ever deleted came from someone called something like DarkWolf99. Nobody talks like that at the post office. People would never be abusive with their real name attached. Sure, a few users like their privacy, but I'm tired of watching decent members get chased off by cowards in masks.
  conclusion: "Online platforms should require users to give their real names."
  target: "People would never be abusive with their real name attached"
  counter: >-
    Online platforms should let users stay anonymous. Plenty of people post vicious things under their own names, particularly when their friends applaud. Compulsory identification would silence whistleblowers and abuse survivors, while handing bullies exactly the information they need to follow a victim home.
- model_labelled: true
  text: >-
    The early factories were dirty and dangerous, yet people walked for days to seek work in them. The countryside they left was no idyll, but a place of hunger and seasonal idleness. Since they moved of their own free will, their lives must have improved. Cheap cotton, soap and tea soon reached homes that had never known them. Even the first generation of workers came out ahead.
  conclusion: "The early Industrial Revolution improved workers' lives."
  target: "Since they moved of their own free will, their lives must have improved"
  counter: >-
    The early Industrial Revolution made workers' lives worse. Many migrated because enclosure and machinery had destroyed their old livelihoods, so moving showed desperation more than preference. Cheaper cloth was poor compensation for cholera, child labour and slums where people died younger than in the villages.
- model_labelled: true
  text: >-
    Drive through any suburb and look at all those bare roofs baking in the sun. I had panels retrofitted and half the bill was scaffolding, which a builder already has up. Panels pay for themselves on any house, wherever it is. We require insulation and smoke alarms, don't we? Just put it in the building code and be done.
  conclusion: "Solar panels should be mandatory on new homes."
  target: "Panels pay for themselves on any house, wherever it is"
  counter: >-
    Solar panels should be optional on new homes. A shaded or badly oriented roof may never generate enough to cover the installation. A blanket rule would raise prices for first-time buyers, when the same money would produce far more electricity in a large solar farm.
- model_labelled: true
  text: >-
    the council has put up signs telling us not to feed the pigeons and honestly, get a hobby. there's an old man in our square who's done it every morning since his wife died. we domesticated these birds and then dumped them. a handful of crumbs can't possibly do any harm. it's about the only contact with an animal some people get.
  conclusion: "There is nothing wrong with feeding city pigeons."
  target: "a handful of crumbs can't possibly do any harm"
  counter: >-
    Feeding city pigeons is harmful. Small handfuls from many people add up to a steady supply that swells flocks until disease spreads through them. The leftovers also attract rats, and neighbours who never chose to take part are left cleaning droppings from their balconies.
- model_labelled: true
  text: >-
    Peer review delays publication by months and consumes countless hours of unpaid labour. Referees favour familiar names and conventional results, and they rarely see the underlying data. Several notorious frauds passed through it, which proves that it filters out nothing. Findings posted openly would be examined by the whole field rather than by two anonymous rivals.
  conclusion: "Science should abandon peer review before publication."
  target: "Several notorious frauds passed through it, which proves that it filters out nothing"
  counter: >-
    Science should keep peer review before publication. Famous failures are visible, while the many flawed papers that referees reject or repair never make the news. Without assigned reviewers most work would receive no scrutiny at all, and unchecked medical claims would go straight to the public.
- model_labelled: true
  text: >-
    My grandad is eighty-six and I won't get in his car any more. He passed his test before motorways existed and nobody has checked since. He just ticks a box saying his eyes are fine. If he's this bad, most people his age must be too. I know it's their independence, but we inspect the car every year and never the person steering it.
  conclusion: "Elderly drivers should have to retake their driving test."
  target: "If he's this bad, most people his age must be too"
  counter: >-
    Elderly drivers should not be retested because of their age. One relative cannot represent a generation, and many older motorists are far more careful than the young. Fear of an exam would make capable people surrender their licences, leaving them isolated wherever buses are scarce.
- model_labelled: true
  text: >-
    Twice a year my toddler and my dog both lose their minds because somebody moved the clocks. I'm useless at work for a week. It was meant to save coal or something, and now we all have LED bulbs. Changing the clocks doesn't create any more daylight, so it can't achieve anything. Pick a time, I don't even care which, and leave it.
  conclusion: "We should stop changing the clocks twice a year."
  target: "Changing the clocks doesn't create any more daylight, so it can't achieve anything"
  counter: >-
    We should keep changing the clocks with the seasons. The purpose is to move existing daylight into the hours when people are awake to use it. A fixed time would either waste summer sunshine before breakfast or send children to school in winter darkness.
- model_labelled: true
  text: >-
    Thin plastic bags are used for minutes and persist for centuries. They block drains, hang in trees and are swallowed by turtles that mistake them for jellyfish. Shoppers managed perfectly well before they were invented. Paper and cotton are natural materials and therefore cost the environment nothing. Few harms could be legislated away so easily.
  conclusion: "Single-use plastic bags should be banned."
  target: "Paper and cotton are natural materials and therefore cost the environment nothing"
  counter: >-
    Single-use plastic bags should not be banned. Growing cotton and pulping trees consume a great deal of water, land and energy, however natural the product feels. Households that reused thin carriers for rubbish would simply buy thicker bin liners, cancelling much of the saving.
- model_labelled: true
  text: >-
    so they want an even bigger particle collider, ninety kilometres round, for the price of a small country. the last one found the higgs, great, and then none of the other stuff they promised. if the last machine found nothing new, the next one won't either. my friend studies soil bacteria and can't get funding for a freezer. make it make sense.
  conclusion: "A larger particle collider is not worth building."
  target: "if the last machine found nothing new, the next one won't either"
  counter: >-
    A larger particle collider is worth building. Higher energies and finer measurements reach territory that earlier machines could not examine, so past silence does not predict the result. Abandoning the project would also scatter the engineering teams whose magnets and detectors end up in hospitals.
- model_labelled: true
  text: >-
    I've kept snakes for fifteen years and I'm sick of the looks. They're quiet, they don't bite the postman, and they don't kill songbirds. Mine have thermostats that cost more than my own heating. They eat and they breed, which proves they're perfectly happy in a tank. How is that worse than a husky in a studio flat?
  conclusion: "There is nothing wrong with keeping reptiles as pets."
  target: "They eat and they breed, which proves they're perfectly happy in a tank"
  counter: >-
    Reptiles should not be kept as pets. Animals go on feeding and reproducing in miserable conditions, and snakes show distress in ways few owners can recognise. Demand for unusual species also encourages capture from the wild, with many dying before they ever reach a shop.
- model_labelled: true
  text: >-
    Road space at rush hour is scarce, and anything scarce that is given away will be rationed by queuing. Buses and ambulances wait in the same jam as everyone else. A daily fee for entering the busiest districts would clear away the least necessary trips. Only the wealthy drive into cities, so the poor would not be affected.
  conclusion: "Large cities should introduce congestion charges."
  target: "Only the wealthy drive into cities, so the poor would not be affected"
  counter: >-
    Large cities should not introduce congestion charges. Cleaners, carers and tradespeople often have to drive because of their hours or their equipment. A flat fee takes a painful share of their earnings while barely troubling the rich, who get to enjoy the emptier roads.
- model_labelled: true
  text: >-
    Every few months there's a new article about how somebody else wrote Shakespeare, and I used to roll my eyes. Then I read up. No manuscripts, no letters, no books mentioned in his will. A glover's son who never went to university couldn't have known so much about courts and Italy. I don't claim to know who it was. I just doubt it was him.
  conclusion: "Shakespeare did not write the plays attributed to him."
  target: "A glover's son who never went to university couldn't have known so much about courts and Italy"
  counter: >-
    Shakespeare did write the plays attributed to him. A grammar school education, borrowed books and performances before royalty could supply everything they contain, including their errors of geography. Fellow actors and rival poets named him as the playwright, and nobody who knew him suggested otherwise.
- model_labelled: true
  text: >-
    my daughter's school gave every kid a tablet and now homework is forty minutes of me checking she's not watching slime videos. her handwriting looks like a ransom note. half the lesson goes on lost passwords. we all learned fine without them, so they can't be adding anything. i'm not anti tech, i work in IT, which is sort of why i'm worried.
  conclusion: "Primary schools should stop using tablets in class."
  target: "we all learned fine without them, so they can't be adding anything"
  counter: >-
    Primary schools should keep using tablets in class. Earlier generations did not all learn well, and many dyslexic or partially sighted children fell behind without tools that read aloud or enlarge text. Supervised use also teaches digital skills to pupils who have no computer at home.
- model_labelled: true
  text: >-
    Trees draw carbon from the air using nothing but sunlight, and they need no new technology to do it. They also cool cities, steady hillsides and shelter wildlife. Once carbon is stored in a forest it is gone for good. Mass planting, rather than painful cuts to travel and industry, should be the centre of climate policy.
  conclusion: "Planting trees is the best response to climate change."
  target: "Once carbon is stored in a forest it is gone for good"
  counter: >-
    Planting trees is not the best response to climate change. Forests release their carbon again when they burn, rot or are felled, and warming makes such losses more likely. There is also too little spare land to absorb our emissions, so burning less fuel must come first.
- model_labelled: true
  text: >-
    Tried to pull out of my street this morning and couldn't see a thing past the parked SUV, whose bonnet is level with my shoulder. They chew up the roads, they don't fit the spaces, and I dread to think what one does to a child. Nobody actually needs a car that size. If people want a tank, fine, but they can pay extra for it.
  conclusion: "Large SUVs should be taxed more heavily."
  target: "Nobody actually needs a car that size"
  counter: >-
    Large SUVs should not face extra taxes. Big families, wheelchair users and people who tow or live on rough tracks have practical reasons for choosing them. Owners already pay more through fuel duty, and a further charge would hit rural households with the fewest alternatives.
- model_labelled: true
  text: >-
    I sent off my spit and a hundred quid and got back a pie chart. Six months later they updated it and I'd lost all my Swedish. My sister got different numbers from me, which shows they just make it up. And now some company has my genome for ever. Honestly I learned more from one afternoon with my great-aunt and a biscuit tin of photos.
  conclusion: "DNA ancestry tests are a waste of money."
  target: "My sister got different numbers from me, which shows they just make it up"
  counter: >-
    DNA ancestry tests are good value for money. Siblings inherit different mixtures from their parents, so differing results are exactly what an accurate test should produce. The matching service also finds living relatives, which is priceless for adopted people and families whose records were destroyed.
- model_labelled: true
  text: >-
    The treaty of 1919 stripped Germany of territory, imposed vast reparations and required it to accept the blame for the war. A proud nation was humiliated without being permanently weakened. Extremists campaigned against the treaty, so without it they would never have gained power. The road to 1939 was laid in the Hall of Mirrors.
  conclusion: "The Treaty of Versailles caused the Second World War."
  target: "Extremists campaigned against the treaty, so without it they would never have gained power"
  counter: >-
    The Treaty of Versailles did not cause the Second World War. Extremists denounced it for a decade while remaining marginal, and they broke through only after the Depression. Blaming the peace terms also excuses leaders who freely chose conquest far beyond anything Germany had lost.
- model_labelled: true
  text: >-
    why are we still cutting up frogs in biology. half my class looked away, one guy fainted, and the rest were flicking bits at each other. the thing was grey and smelled of chemicals and looked nothing like the diagram. an app teaches you everything the real body does. hardly any of us became surgeons, so that's a lot of dead frogs for nothing.
  conclusion: "Schools should stop dissecting animals."
  target: "an app teaches you everything the real body does"
  counter: >-
    Schools should keep animal dissection. Software presents a tidy ideal, whereas a specimen reveals the texture, fragility and variation of actual organs. Handling one is also how many pupils discover an aptitude for medicine or veterinary work that they would never otherwise have suspected.
- model_labelled: true
  text: >-
    A friend of mine flew to a meeting in a city two hours away by train. Door to door it took her longer! Takeoff is the thirstiest part, so those little hops are the worst per mile. Everyone on those planes could switch to the railway without any trouble. We're told to fuss about our kettles while this goes on all day long.
  conclusion: "Short domestic flights should be banned."
  target: "Everyone on those planes could switch to the railway without any trouble"
  counter: >-
    Short domestic flights should not be banned. Many passengers are connecting to longer journeys, and trains often neither reach the airport nor protect them against a missed departure. They would drive or fly through a foreign hub instead, leaving regional cities worse connected for little environmental gain.
- model_labelled: true
  text: >-
    Public bodies spend enormous sums renting software that they may neither inspect nor alter. When the supplier raises its price, they have little choice but to pay. Code that is open can be shared among agencies and maintained by local firms. Because anyone can read it, its security flaws are always found quickly. Public money ought to buy public code.
  conclusion: "Governments should use only open-source software."
  target: "Because anyone can read it, its security flaws are always found quickly"
  counter: >-
    Governments should remain free to buy proprietary software. Being readable does not mean being read, and serious flaws have sat for years in open projects run by a few volunteers. A rigid rule would also deny hospitals and emergency services specialist tools that have no open equivalent.
- model_labelled: true
  text: >-
    i keep seeing people buy a hive to save the bees and it drives me up the wall. honeybees are livestock. it's like getting chickens to save the birds. they crowd out the wild bees that are actually in trouble. my street got two hives and i saw fewer bumblebees that summer, so there's your proof. plant some lavender instead, please.
  conclusion: "Urban beekeeping does more harm than good."
  target: "my street got two hives and i saw fewer bumblebees that summer, so there's your proof"
  counter: >-
    Urban beekeeping does more good than harm. Bumblebee sightings swing with the weather and the flowers available, so one season on one street proves nothing. Keepers also become determined campaigners for more planting and less pesticide, which benefits every wild pollinator in the neighbourhood.
- model_labelled: true
  text: >-
    Remember when we were all going to work in virtual reality? My headset is in a cupboard under the bread maker. It's heavy, it's sweaty, and after twenty minutes I feel like I've been on a ferry. It flopped in the nineties, so it's going to flop every time. Great for a ten-minute demo at Christmas, and that's all it'll ever be.
  conclusion: "Virtual reality will never become mainstream."
  target: "It flopped in the nineties, so it's going to flop every time"
  counter: >-
    Virtual reality will become mainstream. Tablets and video calls also failed repeatedly before the hardware caught up, so an early flop settles nothing. Headsets keep getting lighter and sharper, and children who already meet their friends in online worlds will need little persuading.
- model_labelled: true
  text: >-
    A ruin tells the truth about what has happened to it. Once missing walls are rebuilt, the visitor can no longer distinguish the ancient mason from the modern contractor, and one generation's guess is fixed in stone. Any reconstruction is a fake and can teach us nothing. Our duty is to keep what survives from falling, and to stop there.
  conclusion: "Ancient ruins should not be reconstructed."
  target: "Any reconstruction is a fake and can teach us nothing"
  counter: >-
    Ancient ruins should be reconstructed where the evidence allows. Rebuilding with original methods tests how structures stood up and shows visitors spaces they could never imagine from foundations. A restored roof also shields surviving floors and paintings from the weather that would otherwise destroy them.
- model_labelled: true
  text: >-
    We swapped our gas boiler for a heat pump two winters ago and the house has never been so comfortable. No flame, no fumes, and it gives out three times the energy you put in. It suits our place, so it'll suit anybody's. Every boiler fitted today will still be burning gas in fifteen years, so why are we still allowed to buy them?
  conclusion: "The sale of new gas boilers should be banned."
  target: "It suits our place, so it'll suit anybody's"
  counter: >-
    New gas boilers should stay on sale. Homes differ enormously, and many flats or draughty old houses lack the outdoor space and insulation that make a heat pump affordable. Owners unable to fund a conversion would keep patching up ancient, inefficient boilers for as long as possible.
- model_labelled: true
  text: >-
    Honestly I trust Wikipedia more than most things on my bookshelf. My old encyclopedia still thinks there's a Soviet Union. Online there are footnotes, and you can read the arguments behind every sentence. Any mistake gets fixed within minutes because so many people are watching. Teachers who sneer at it are using it at home, I guarantee you.
  conclusion: "Wikipedia is a reliable source of information."
  target: "Any mistake gets fixed within minutes because so many people are watching"
  counter: >-
    Wikipedia is not a dependable source. Attention clusters on popular pages, while errors and outright hoaxes in obscure entries can survive for years. Journalists then repeat those claims and get cited in the footnotes, making a falsehood look properly supported to the next reader.
- model_labelled: true
  text: >-
    The batteries of the energy transition require nickel and cobalt, which are now dug from beneath rainforests, sometimes by children. The same metals lie loose on the floor of the Pacific in lumps the size of potatoes. Almost nothing lives at that depth, so there is little to damage. If we must take them from somewhere, the choice is not difficult.
  conclusion: "Deep-sea mining should be permitted."
  target: "Almost nothing lives at that depth, so there is little to damage"
  counter: >-
    Deep-sea mining should be prohibited. The ocean floor supports a great variety of slow-growing creatures, many attached to the very nodules that would be removed. Opening the seabed would not close mines on land either, so we would end up wrecking both environments.
- model_labelled: true
  text: >-
    got rid of my car last year and bought an e-bike and i keep waiting to regret it. i sail past the queue, park at the door, and charging costs pennies. hills just aren't a thing any more. weather's no issue for anyone who owns a jacket. if you live in a town it beats a car at basically everything.
  conclusion: "Electric bikes are better than cars for town dwellers."
  target: "weather's no issue for anyone who owns a jacket"
  counter: >-
    Cars serve town dwellers better than electric bikes. A jacket does nothing about ice, gales or poor visibility, all of which make two wheels dangerous. A car can also carry a sick child or an elderly parent at any hour, with real protection in a collision.
- model_labelled: true
  text: >-
    I was gutted when our dog was put down, but it was peaceful, and it came after two years of chemo and operations that I now think were for us. She didn't know why she felt sick. She just knew we kept taking her back there. Animals have no idea of the future, so extra time is worth nothing to them. I wouldn't do it again.
  conclusion: "Owners should not put pets through cancer treatment."
  target: "Animals have no idea of the future, so extra time is worth nothing to them"
  counter: >-
    Owners are right to have their pets treated for cancer. A dog need not anticipate next summer to enjoy its walks and meals when they come. Vets also use gentle doses chosen for comfort, and some tumours can be cured outright with a single operation.
- model_labelled: true
  text: >-
    A few minutes of weightlessness for a handful of millionaires burns more fuel than a family uses in a year and leaves soot high in the atmosphere. No discovery is made and no need is met. A luxury for the rich can never bring any benefit to ordinary people. Governments would be right to prohibit these flights altogether.
  conclusion: "Space tourism should be banned."
  target: "A luxury for the rich can never bring any benefit to ordinary people"
  counter: >-
    Space tourism should be allowed. Air travel and mobile phones both began as toys for the wealthy, whose spending paid for the improvements that made them affordable. Paying passengers likewise finance reusable rockets, lowering the cost of launching experiments and satellites that serve everyone.
- model_labelled: true
  text: >-
    Learned on a manual, still drive one, will be buried in one. You actually feel what the engine's doing, they're cheaper to fix, and you can bump start them when the battery dies. You can't get distracted when both hands and both feet have a job. My wife's automatic is fine in traffic, I admit, but it's like steering a sofa.
  conclusion: "Manual cars are better than automatics."
  target: "You can't get distracted when both hands and both feet have a job"
  counter: >-
    Automatic cars are better than manuals. Changing gear soon becomes a habit that leaves the mind free to wander, and it takes a hand off the wheel. Automatics also spare drivers from stalling at junctions and make motoring possible for many people with painful joints.
- model_labelled: true
  text: >-
    every history documentary now is all trade routes and grain prices and i'm sorry but no. take away alexander and does some other macedonian just happen to reach india? one person makes one call and millions of lives go differently. the chronicles are nearly all about kings and generals, which shows who really mattered. the grain prices didn't cross the rubicon.
  conclusion: "Great individuals shape history more than social forces do."
  target: "the chronicles are nearly all about kings and generals, which shows who really mattered"
  counter: >-
    Social forces shape history more than great individuals do. Chroniclers dwelt on rulers because rulers paid them, and slow changes were hard for contemporaries to see. Every conqueror relied on populations, technology and wealth he did not create, while plagues toppled states regardless of their leaders.
- model_labelled: true
  text: >-
    An orca in the wild may travel a hundred miles in a day among relatives it keeps for life. In a marine park it circles a concrete pool whose walls throw back its own calls. The tricks it performs teach the audience nothing about its nature. Every captive whale could thrive in the ocean if only the gates were opened.
  conclusion: "All captive orcas should be released into the sea."
  target: "Every captive whale could thrive in the ocean if only the gates were opened"
  counter: >-
    Captive orcas should remain in human care. Most were born in tanks, have never hunted and belong to no wild family that would accept them. Turning them loose would likely mean loneliness and starvation, and could carry unfamiliar infections into already fragile wild populations.
- model_labelled: true
  text: >-
    I did a taste test at work with four bottled waters and a jug from the tap. Nobody could pick out the tap. We're trucking something across the country, in plastic, that already comes out of the wall for next to nothing. Tap water is perfectly safe everywhere, so there's no excuse. Honestly I'd take it off the shelves tomorrow.
  conclusion: "The sale of bottled water should be banned."
  target: "Tap water is perfectly safe everywhere, so there's no excuse"
  counter: >-
    Bottled water should remain on sale. Lead pipes, polluted wells and floods leave many households without a supply they can trust. Removing it from shops would also steer thirsty customers towards sugary drinks, which come in just as much plastic and damage their health.
- model_labelled: true
  text: >-
    Just paid for a tiny flat where a chunk of the price was a basement parking space the law made them build. I don't own a car. Whole blocks downtown are asphalt because some code from the sixties says so. Developers will always build exactly as much parking as a neighbourhood needs. Why is storage for cars guaranteed when homes for people aren't?
  conclusion: "Cities should abolish minimum parking requirements."
  target: "Developers will always build exactly as much parking as a neighbourhood needs"
  counter: >-
    Cities should keep minimum parking requirements. Builders save money by leaving residents to park on public streets, and they are gone before the shortage appears. Neighbours then face blocked pavements and circling traffic, while adding a garage beneath a finished building is practically impossible.
- model_labelled: true
  text: >-
    Modern discoveries are made by teams of hundreds, yet the most famous award in science may be shared by no more than three people. It ignores whole disciplines and has repeatedly overlooked junior researchers. Scientists are driven purely by curiosity, so prizes make no difference to their work. The institution now misleads the public more than it honours the profession.
  conclusion: "The Nobel science prizes should be abolished."
  target: "Scientists are driven purely by curiosity, so prizes make no difference to their work"
  counter: >-
    The Nobel science prizes should be kept. Researchers care about recognition like anyone else, and prestige attracts the funding and students their work depends on. The awards also put fundamental discoveries on front pages once a year, giving young people heroes outside sport and entertainment.
- model_labelled: true
  text: >-
    my parcel van comes down our lane four times a day to drop off things that weigh less than a sandwich. two tonnes of diesel van! a drone does it in ten minutes on a bit of battery. the sky is empty so they won't bother anybody. i know it sounds sci fi but the only thing holding it back is paperwork.
  conclusion: "Drone deliveries should be allowed in residential areas."
  target: "the sky is empty so they won't bother anybody"
  counter: >-
    Drone deliveries should be kept out of residential areas. Low flights carry a piercing whine and cameras over gardens and bedrooms, however much room there is overhead. Each machine also moves just one small package, so the vans would still come for everything heavier.
- model_labelled: true
  text: >-
    I've been metal detecting for twenty years and archaeologists still treat us like burglars. Who do they think finds all those hoards in the museums? We're out in the rain every weekend, for free, on fields no university will ever dig. A coin is the same coin whoever pulls it out, so nothing is lost. Making us apply for licences would be madness.
  conclusion: "Amateur metal detecting should not require a licence."
  target: "A coin is the same coin whoever pulls it out, so nothing is lost"
  counter: >-
    Amateur metal detecting should require a licence. Much of a find's meaning lies in its exact position and the surrounding soil, which careless digging destroys for ever. Licensing would ensure basic training and reporting, so that fewer discoveries vanish unrecorded into drawers and online auctions.
- model_labelled: true
  text: >-
    Rats and feral cats have wiped out more island birds than any other cause. Species that evolved without predators nest on the ground and do not even flee. Fences fail, and sterilised cats go on hunting. Poisoned bait affects only the animals it is meant for. Sentiment about individual invaders should not be allowed to cost the world entire species.
  conclusion: "Invasive predators on islands should be eradicated with poison."
  target: "Poisoned bait affects only the animals it is meant for"
  counter: >-
    Poison should not be used to clear islands of invasive predators. Native birds eat the pellets too, and scavengers die after feeding on contaminated carcasses. The victims suffer for days, and a single pregnant rat arriving by boat can make all that killing pointless.
- model_labelled: true
  text: >-
    Everyone in my office feels guilty about air conditioning, and nobody feels guilty about heating. Why? Both keep a room at a temperature humans can function in. Heatwaves kill old people, and I can't sleep or think at thirty degrees. It runs when the sun's out, so it's all covered by solar anyway. I've stopped apologising and put one in every room.
  conclusion: "There is nothing wrong with using air conditioning freely."
  target: "It runs when the sun's out, so it's all covered by solar anyway"
  counter: >-
    Air conditioning should be used sparingly. Demand stays high through hot evenings and nights, when panels stop producing and fossil fuel plants take over. The units also dump heat into the street and strain the grid, endangering neighbours who have no cooling of their own.
- model_labelled: true
  text: >-
    hot take but the moon landings were a dead end. we spent a mountain of money, planted a flag, hit a golf ball and came home. it was about beating the soviets, not science. nobody went back for fifty years, which proves there was nothing to gain. amazing engineering, i'm not denying that, but imagine that budget going into schools or clean water.
  conclusion: "The Apollo programme was not worth its cost."
  target: "nobody went back for fifty years, which proves there was nothing to gain"
  counter: >-
    The Apollo programme was well worth its cost. The long pause reflects shifting politics, while the returned rocks transformed our understanding of how the Earth and Moon formed. The effort also accelerated the microchip industry and drew a whole generation into science and engineering.
- model_labelled: true
  text: >-
    A railway is a natural monopoly, since no passenger on the platform can choose between rival tracks. Private operators collect dividends in good years and hand back the keys in bad ones. Dividing the system among many firms breeds confusion over tickets and blame. With no shareholders to pay, fares would be certain to fall. The network belongs in public hands.
  conclusion: "Railways should be owned and run by the state."
  target: "With no shareholders to pay, fares would be certain to fall"
  counter: >-
    Railways should be run by private operators. Dividends make up only a sliver of a ticket's price, and weaker pressure on costs could easily swallow the saving. A state railway must also compete with hospitals for funding, so its maintenance is postponed whenever budgets tighten.
- model_labelled: true
  text: >-
    I asked an image generator for a picture in the style of an illustrator I know, and it spat one out in four seconds. She spent twenty years getting that good and was never asked, let alone paid. These models just cut up existing pictures and paste them together. If I sampled a song I'd need permission, so why don't they?
  conclusion: "AI companies should need permission to train on artists' work."
  target: "These models just cut up existing pictures and paste them together"
  counter: >-
    AI companies should not need permission to train on published art. Image models learn general patterns of shape and colour instead of assembling stored fragments, much as students learn from galleries. Compulsory licensing would leave the technology to the few giants able to afford enormous catalogues.
- model_labelled: true
  text: >-
    I only buy food grown within fifty miles now and I wish more people would. Why is there an apple from the other side of the planet in my supermarket when there's an orchard up the road? All those ships and lorries. The shorter the journey, the smaller the footprint, it's just common sense. Winter is a lot of turnip, I won't lie.
  conclusion: "Eating local food is better for the climate."
  target: "The shorter the journey, the smaller the footprint, it's just common sense"
  counter: >-
    Eating local food does little for the climate. Most emissions arise on the farm, so produce from a heated greenhouse nearby can be worse than a sun-grown crop shipped from abroad. Fixating on distance also distracts shoppers from the bigger question of which foods they choose.
- model_labelled: true
  text: >-
    Classical Athens is praised as the model of self-government, yet women, slaves and resident foreigners had no voice in it. Its assembly extorted tribute from allies and voted for disastrous wars. A city that executed Socrates can have nothing to teach us about politics. Our admiration owes more to its marble than to its institutions.
  conclusion: "The democracy of ancient Athens is overrated."
  target: "A city that executed Socrates can have nothing to teach us about politics"
  counter: >-
    Athenian democracy deserves its high reputation. One unjust verdict does not cancel nearly two centuries of institutions that held officials to account and let poor citizens govern. In a world of kings that was a radical achievement, and its selection by lot still inspires citizens' assemblies.
- model_labelled: true
  text: >-
    my friend's pug can't get up the stairs without sounding like a broken hoover and everyone thinks it's adorable. he's had surgery just to breathe. we did that on purpose, for a face. buyers will never care about health, so education is pointless. if you did that to a dog with your hands you'd be arrested, but do it with breeding and you get a rosette.
  conclusion: "Breeding flat-faced dogs should be illegal."
  target: "buyers will never care about health, so education is pointless"
  counter: >-
    Breeding flat-faced dogs should stay legal under health rules. Most buyers love their pets and dread veterinary bills, so clear information does change what they choose. Prohibition would hand the trade to smugglers and shut down the breeders who are working towards longer muzzles.
- model_labelled: true
  text: >-
    Our town keeps rebuilding the sea wall and the sea keeps not caring. Third time in my life now. The water's only going up, and people inland are paying for it through their taxes. A house is just a house, and people can live equally well anywhere. I love this place, but I'd rather take a cheque now than a lifeboat later.
  conclusion: "Threatened coastal towns should be relocated instead of defended."
  target: "A house is just a house, and people can live equally well anywhere"
  counter: >-
    Threatened coastal towns should be defended where they stand. Residents depend on harbours, neighbours and family networks that cannot be moved with their furniture. Rebuilding roads, schools and homes inland can cost far more than a wall, and merely announcing a retreat ruins local businesses.
- model_labelled: true
  text: >-
    Ageing lies behind most cancer, heart disease and dementia, yet medicine attacks these one at a time and leaves their common cause alone. Researchers have already multiplied the lifespan of worms and extended that of mice. What works in those animals will soon work in us. Children born today can reasonably expect to see their hundred and fiftieth birthdays.
  conclusion: "People born today will live to 150."
  target: "What works in those animals will soon work in us"
  counter: >-
    People born today will not live to 150. Short-lived laboratory creatures have much room for improvement, whereas humans already possess many of the protections those treatments supply. Medicine has helped far more of us reach old age while barely shifting the upper limit of life.
- model_labelled: true
  text: >-
    Every city wants a shiny tram and I do not get it. Ours took six years, dug up every shop on the main road, and stops dead if one idiot parks on the rails. A bus can go round things. A bus can be rerouted next week. Anything a tram can carry, a bus can carry too, for a fraction of the price.
  conclusion: "Buses are a better investment than trams."
  target: "Anything a tram can carry, a bus can carry too"
  counter: >-
    Trams are a better investment than buses on busy routes. One tram holds several busloads with a single driver, so it moves crowds that would leave buses bunching and overflowing. Permanent rails also give builders the confidence to put homes and shops along the line.
- model_labelled: true
  text: >-
    i've lived in the states for five years and i still can't tell you how many ounces are in a whatever. every lab and hospital here already uses metric, so kids learn two systems and mechanics buy two sets of wrenches. switching would cost next to nothing, you just change some signs. the rest of the planet managed it. it's time, guys.
  conclusion: "The United States should switch fully to the metric system."
  target: "switching would cost next to nothing, you just change some signs"
  counter: >-
    The United States should keep its customary units. Those measures are built into pipes, lumber, machinery and land records, so conversion would involve far more than signage. Fields that benefit from metric have already adopted it, and forcing everyone else would invite decades of expensive mistakes.
- model_labelled: true
  text: >-
    Visited a museum last week with an actual dead person in a glass case, and a school group taking selfies with her. She went to enormous trouble to be buried a certain way. Would you want that for your grandmother? A plastic replica would be just as good for every purpose. I don't see why a few thousand years makes it okay.
  conclusion: "Museums should stop displaying human remains."
  target: "A plastic replica would be just as good for every purpose"
  counter: >-
    Museums should continue to display human remains respectfully. A model cannot give visitors the same realisation that ancient people were individuals who aged, ached and were mourned. Hiding real bodies away would weaken public interest in their lives and support for the collections that preserve them.
