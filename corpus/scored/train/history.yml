- model_labelled: true
  theme: "Did educated medieval Europeans know that the Earth is round?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Educated people in medieval Europe knew that the Earth is a sphere."
  counter: "Bede and Sacrobosco show what a small circle of specialists wrote, which is different from what every literate priest or merchant understood. Most educated people never attended a university, and the maps they saw in churches would have done little to suggest a globe to them."
  text: |
    The Middle Ages are often pictured as a time when sailors feared falling off the edge of the world. The surviving books and images tell a different story. Educated Europeans knew that the Earth is a sphere, having inherited the idea from antiquity, and they taught it as an ordinary fact.

    The clearest evidence comes from their textbooks. In the eighth century, the Northumbrian monk Bede explained that the Earth is round like a ball, and he used its shape to account for the varying length of daylight. Five centuries later, Johannes de Sacrobosco wrote a short treatise on the sphere that became standard reading in the universities. It offered proofs that students could follow, including the observation that a lookout at the masthead sees a signal on the shore which is hidden from someone on deck. It also noted that different stars come into view as a traveller moves south.

    Furthermore, the idea appears in works that were not about astronomy at all. Thomas Aquinas, needing an example of a truth that two sciences can demonstrate by different methods, chose the roundness of the Earth. Dante sent his travellers through the centre of the globe and out beneath the stars of the southern hemisphere. Neither writer paused to defend the notion, which suggests that both expected their readers to accept it already.

    It is sometimes objected that Columbus had to overcome the doubts of learned advisers. However, their quarrel with him concerned the size of the Earth. They thought that Asia lay much farther west than he calculated and that his crews would run out of supplies, and about the distance they were correct. The scene in which he confronts ignorant churchmen owes most of its fame to Washington Irving's embroidered biography of 1828.

    In conclusion, classroom manuals, theology and poetry all take a spherical Earth for granted, and even the dispute over Columbus depended on it. Medieval scholars were mistaken about many features of the universe, but they had the shape of their own planet right.

- model_labelled: true
  theme: "Did educated medieval Europeans know that the Earth is round?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Medieval scholars believed in a flat Earth until the voyages of discovery corrected them."
  counter: "Circular world maps showed the inhabited lands in a conventional diagram, just as a modern atlas prints a round planet on flat paper. Medieval universities taught Sacrobosco's treatise on the sphere, and the advisers who opposed Columbus disputed the distance to Asia while accepting the globe."
  text: |
    Knowledge can be lost as well as gained, and the history of geography provides a striking example. Although Greek philosophers had established the true shape of the planet, their work vanished from the West with the fall of Rome. For the next thousand years, even the most learned Europeans believed that they lived on a flat disc.

    First, the maps of the period record this belief directly. The great world map in Hereford Cathedral, drawn around 1300, shows a level circle of land with Jerusalem in the middle and a ring of ocean marking the outer edge. Such objects were expensive, and they were prepared by the best scholars available. Had their makers suspected that the world had another side, they would have found some way to indicate it.

    Second, the institutions of learning enforced the doctrine. Universities operated under the authority of the Church, which interpreted biblical references to the four corners of the Earth literally. The standard geography text at Paris and Oxford was that of Cosmas Indicopleustes, who described the world as the floor of an enormous chest. Because graduates had to swear to uphold his account, each generation of teachers passed it unchanged to the next. Aristotle's contrary arguments were unavailable in Latin until the sixteenth century.

    Some readers point out that medieval kings are portrayed holding an orb, which might seem to represent a globe. Yet this ornament was understood at the time to be the apple of Eden, and it acquired a geographical meaning only much later. A better guide to expert opinion is the reception given to Columbus at Salamanca, where the assembled professors rejected his proposal on the ground that his ships would slide over the rim of the sea. Only his safe return in 1493 persuaded them to reconsider.

    To sum up, the maps, the curriculum and the resistance to ocean exploration all reflect the same mistaken picture. Educated medieval Europeans did not know that the Earth is round, and it took the practical experience of navigators to teach them.

- model_labelled: true
  theme: "Did Vikings wear horned helmets?"
  voice: pupil
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Viking warriors did not wear horned helmets."
  counter: "So few Viking helmets survive that they cannot show what every warrior wore. Small figures with horned headgear appear in Scandinavian art, including the Oseberg tapestry, so some fighters may have owned such things for special occasions even though none has yet been dug up."
  text: |
    Every fancy dress shop sells Viking helmets with horns, but real Viking warriors did not wear them.

    My first reason is what has been dug up. The best Viking helmet we have was found at Gjermundbu in Norway, and it is a round iron cap with a guard like goggles. There is nowhere for horns to go. Denmark does have two horned helmets, but they are from the Bronze Age, which is far too early.

    Also, horns would be silly in a fight. A helmet is meant to make a sword slide off, and a horn would catch it instead. The look only got popular in the 1800s because of painters and opera costumes.

    So the finds and common sense agree that the horns were added by people long afterwards.

- model_labelled: true
  theme: "Did Vikings wear horned helmets?"
  voice: pupil
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Viking warriors normally wore horned helmets in battle."
  counter: "No horned helmet has been found in a Viking grave, and the monks who reported the raids never mention one. The horned examples in Copenhagen date from the Bronze Age, well over a thousand years earlier, while the familiar costume comes from nineteenth-century art and opera."
  text: |
    When the Vikings raided England they wanted to look as frightening as possible. That is why nearly all of them went into battle with horns on their helmets.

    We know this because archaeologists have found hundreds of horned helmets in Viking graves, and you can see two of them in the museum in Copenhagen. In addition, the monks who escaped from Lindisfarne wrote that the attackers had heads like bulls. They saw it themselves so they are a primary source.

    The horns were useful too. Armies had no uniforms then, so the shape helped a Viking to spot his friends, and the chief had the longest pair so everyone could follow him.

    Overall, the graves and the eyewitnesses show that the famous picture of a Viking is correct.

- model_labelled: true
  theme: "Did the Norse reach America before Columbus?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Norse sailors reached North America nearly five centuries before Columbus."
  counter: "The tree rings date the cutting of some wood, but they cannot name the person who held the blade. Metal tools can pass between peoples by trade, and sagas written two centuries after the event are too full of marvels to fill that gap with any confidence."
  text: |
    Eight Houses at the End of the Road

    Drive to the northern tip of Newfoundland and you will find some low ridges in the grass beside a cold bay. They make a poor photograph. They also settle one of the oldest arguments in Atlantic history, for they prove that Norse sailors were in North America almost five hundred years before Columbus.

    The ridges at L'Anse aux Meadows are the remains of eight turf buildings, excavated in the 1960s by Anne Stine Ingstad and her husband Helge. Their design matches houses of the same period in Iceland and Greenland. In and around them lay iron rivets, a bronze cloak pin, a spindle whorl and the slag from a small furnace. The Indigenous peoples of the island did not smelt iron, so whoever lit that furnace had brought the skill from elsewhere.

    We can even name a year. A burst of cosmic radiation in 993 left a chemical marker in trees all over the world. Researchers located it in three pieces of wood from the site, each cut with a metal blade, and counted the rings outward to the bark. All three gave the answer 1021. Few events in medieval Europe are so neatly pinned down.

    Sceptics have had reasons for their caution. The Kensington runestone is a modern production, the Vinland Map is drawn in twentieth-century ink, and the sagas include a one-legged monster. But a forged banknote does not abolish the currency. The Newfoundland evidence came out of the ground under controlled conditions, was examined again by Canadian archaeologists, and would stand if every saga were lost tomorrow.

    Nor should the voyage surprise us. These were people who had already crossed from Norway to Iceland and from Iceland to Greenland, where they were chronically short of timber. The forests of Labrador offered every incentive to go one stage farther.

    They stayed only briefly, in a land that had been inhabited for millennia. Still, the houses, the iron and the tree rings leave no serious doubt that they came, and that Columbus was a late arrival.

- model_labelled: true
  theme: "Did the Norse reach America before Columbus?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "The Norse never reached America, and the story is a romantic invention."
  counter: "L'Anse aux Meadows cannot be a Basque whaling camp, because wood cut there with metal blades has been dated by its rings to 1021. Its houses and cloak pin are Norse in style, and the same ships regularly made the long, rough crossing to Greenland."
  text: |
    Time to Retire Leif Erikson

    Everybody enjoys knowing better than the schoolbook, which may explain why so many people will tell you that the Vikings got to America first. I am sorry to spoil the pleasure. No Norse ship ever reached that continent, and the belief survives on sentiment alone.

    Begin with the written sources. The Vinland sagas were set down generations after the supposed voyages, by authors who also report talking corpses. They describe wild grapes and winters without frost, a picture that nobody who has spent January in Newfoundland will recognise. The obvious explanation is that Icelandic storytellers borrowed the ancient fable of the Fortunate Isles and gave the leading roles to their own ancestors.

    Then consider the boats. Norse vessels were built for creeping along coasts and had to be hauled ashore every night, since their sewn planks loosened after a day in the water. The Davis Strait, with its ice and its long stretches of open sea, lay wholly beyond their capacity. Every modern attempt to cross the Atlantic in an honest replica has ended under tow. Even Greenland, we now know, was visited only by accident.

    What about the celebrated ruins at L'Anse aux Meadows? They are real enough, but they belong to Basque whalers, who worked those waters in the sixteenth century and left iron nails wherever they camped. The early radiocarbon dates merely show that the men burned old driftwood. No object of Scandinavian type has ever been recovered there, a detail that the provincial tourist industry has little reason to advertise.

    The legend owes its prominence to nineteenth-century immigrants in Minnesota and Wisconsin, who wanted a founding hero of their own. When evidence failed to appear, enthusiasts manufactured it, as the Kensington runestone shows. One can sympathise with the homesickness while declining to accept the history.

    Take away the fairy tales, the impossible crossing and the mislabelled camp, and nothing is left. The first Europeans to see the New World did so in 1492, exactly as our grandparents were taught.

- model_labelled: true
  theme: "Did the ancient Egyptians build the Giza pyramids?"
  voice: forum
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The Giza pyramids were built by Fourth Dynasty Egyptians."
  counter: "Merer's logbook covers the shipping of fine limestone, probably for the outer casing, and says nothing about raising the core. Until someone can show which ramp system lifted the heavy granite beams, the paperwork proves less about the whole construction than its admirers tend to suggest."
  text: |
    This comes up every month, so here goes. Yes, the Egyptians built them, around 4,500 years ago, and we have better evidence for it than for plenty of medieval churches.

    For a start, we've found where the workers lived. Just south of the plateau there's a whole town with bakeries, sleeping galleries and heaps of cattle bones. Nearby are their graves, and the skeletons have the worn backs you'd expect from hauling stone. Inside the Great Pyramid, in spaces that were sealed during construction, the gangs painted their team names, which include the name of King Khufu.

    We even have paperwork. Papyri discovered on the Red Sea coast in 2013 contain the logbook of an inspector called Merer, who spent months ferrying limestone from Tura to Giza with his crew.

    I know people say the design is too good to have appeared from nowhere. It didn't, though. You can go and visit the practice runs: the step pyramid at Saqqara, the ruined one at Meidum, and the Bent Pyramid, where they changed the angle partway up because the structure was giving trouble. That's what people learning a trade looks like.

    The exact ramp layout is still debated, sure. But with the builders' homes, their graffiti and their delivery records in hand, who did the job really isn't.

- model_labelled: true
  theme: "Did the ancient Egyptians build the Giza pyramids?"
  voice: forum
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "The Giza pyramids were built by a lost Ice Age civilisation and only reused by the Egyptians."
  counter: "Copper did not have to be harder than granite, since masons used sand as an abrasive and pounded the rock with dolerite. Charcoal in the mortar dates to the third millennium BC, and the painted gang names run into joints that nobody could reach after construction."
  text: |
    I used to accept the standard account until I looked at it from a stonemason's point of view. The pharaohs inherited those pyramids. They were put up by a much older civilisation at the end of the Ice Age.

    Tools are the first problem. Dynastic Egypt had copper, and copper is softer than granite, so there's no way it could have shaped the beams over the King's Chamber. Nobody has managed to cut even a small block using the methods of the period. Whoever did that work must have had machinery the Egyptians lacked.

    Second, the weathering. The lower courses are scored by thousands of years of heavy rain, and the mortar between them has been dated to 10,500 BC, when the region actually had that climate. That also explains why later pyramids are so shabby: they're the local attempts to copy something already standing there.

    Someone will bring up Khufu's name painted inside. Those marks were first seen by a British colonel in 1837, when he was running out of money and badly needed a discovery, and the paint has since turned out to be Victorian. As for the workers' village, it housed a repair crew.

    Put the tooling and the dates together and the Egyptians come out as very good caretakers of somebody else's monuments.

- model_labelled: true
  theme: "Did Magna Carta give ordinary people the vote?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Magna Carta did not give ordinary people the vote."
  counter: "Looking only for the word election sets too narrow a test. By tying certain taxes to common counsel, the charter helped establish the need for consent that soon brought elected knights to Parliament, so the voting rights of county freeholders can fairly be traced back to it."
  text: |
    Magna Carta is frequently described as the foundation of democracy, so it is natural to assume that it introduced voting. It did not. The charter of 1215 was a peace agreement between King John and his rebellious barons, and it gave ordinary people no say in choosing their government.

    To begin with, its clauses address other matters. They regulate inheritance payments, the treatment of widows, the royal forests and even fish weirs in the Thames. Certain taxes were to require common counsel, but that counsel was to come from senior churchmen and the king's own tenants, none of whom represented an electorate.

    In addition, the actual history of the franchise is well documented and much slower. A statute of 1430 confined the county vote to substantial freeholders, and most men remained excluded after the Reform Act of 1832. Women obtained the vote on equal terms only in 1928. Those long campaigns would have been unnecessary if the right had existed since the thirteenth century.

    Admittedly, the charter promised that no free man would be imprisoned except by lawful judgment, and later reformers drew inspiration from those words. Protection from arbitrary punishment, however, is a different thing from participation in elections.

    Magna Carta therefore deserves its reputation for placing a king under the law. The vote was won separately, by other people, many centuries afterwards.

- model_labelled: true
  theme: "Did Magna Carta give ordinary people the vote?"
  voice: chatbot
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Magna Carta established voting rights for ordinary English adults in 1215."
  counter: "Clause 39 concerns imprisonment and lawful judgment, and no clause creates elections or a House of Commons. There was no general election in 1216. Most English adults still lacked a vote in the nineteenth century, which is why the Chartists and suffragists had to campaign for one."
  text: |
    Few documents have changed daily life as quickly as the one sealed at Runnymede in June 1215. By accepting Magna Carta, King John granted every adult in England the right to vote, creating the first national democracy in Europe.

    The central provision is clause 39, which states that no person shall be governed except by representatives of their own choosing. Because the barons depended on peasant soldiers, they insisted that this guarantee apply regardless of wealth. As a result, a ploughman's ballot carried the same weight as an earl's.

    The charter also supplied the machinery needed to exercise the right. It established the House of Commons, divided the kingdom into constituencies of equal population and required a poll every five years. The first general election followed in 1216, with villagers casting coloured pebbles in their parish churches so that illiteracy would be no obstacle.

    Finally, the effects can be traced in subsequent legislation. Members who now needed the support of farm labourers abolished serfdom within a decade. The better-known Reform Acts of the nineteenth century simply adjusted constituency boundaries, since the electorate itself was already complete.

    In summary, Magna Carta declared a universal right, built the institutions to deliver it and transformed the position of the poor. British voters today are using a power that their ancestors have held for eight hundred years.

- model_labelled: true
  theme: "Is Canberra the capital of Australia?"
  voice: second-language
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Canberra is the capital of Australia."
  counter: "The address of Parliament does not always identify a capital, as the Netherlands shows with The Hague and Amsterdam. Australia's central bank has its head office in Sydney, and the prime minister keeps an official residence there, so national power is less concentrated than this reasoning assumes."
  text: |
    In my country many persons think the capital of Australia is Sydney, because it is in all the photos. But the correct answer is Canberra.

    The reason comes from history. When the colonies joined in 1901, Sydney and Melbourne both wanted this honour. Therefore the constitution ordered a separate territory, at least one hundred miles from Sydney, and a new city was builded there. The parliament moved to it in 1927. Today also the High Court and the embassies are in Canberra.

    It is true that Sydney has much more inhabitants. However, capital means the seat of government and the size is not important, same as with Ottawa and Toronto.

    So, by the law and by the daily work of the state, Canberra is the capital.

- model_labelled: true
  theme: "Is Canberra the capital of Australia?"
  voice: second-language
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Sydney is the true capital of Australia, and Canberra was only a temporary seat."
  counter: "The Australian constitution requires the seat of government to be at least a hundred miles from Sydney, so it cannot name Sydney as the capital. Parliament has sat in Canberra since 1927, well before the war, and the building beside the harbour houses no federal legislature."
  text: |
    Quiz books often say that Canberra is capital of Australia, but this information is out of date. The real capital is Sydney.

    First, the constitution of 1901 names Sydney as permanent seat of the nation, since it was the oldest city. This article was never changed. Second, the federal parliament makes its meetings there, next to the harbour, and for this reason the foreign presidents always arrive to Sydney for official visit.

    Why then so many people answer Canberra? During the Second World War the ministers moved to this inland town for be safe from ships. They returned in 1946, but the atlas companies continued to copy the old maps.

    In conclusion, Canberra was only a wartime solution, and both the law and the parliament belong to Sydney.

- model_labelled: true
  theme: "Did the years 614 to 911 really take place?"
  voice: abstract
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The early medieval centuries really occurred, and the conventional chronology is sound."
  counter: "Ancient eclipse reports are often vague about place and hour, and scholars sometimes identify them using the very chronology under examination. Tree-ring sequences also have to be joined across periods with few samples, so these checks are less independent of historical judgment than they first appear."
  text: |
    The phantom time hypothesis holds that 297 years were inserted into the European calendar and furnished with invented rulers. This paper tests the proposal against three bodies of evidence beyond the control of any medieval chancery and finds that the disputed centuries occurred as conventionally dated.

    Astronomical records provide the first check. Eclipses observed in Babylon and China can be calculated backwards from the present, and they fall at the expected intervals only if the full span is retained. Second, overlapping tree-ring sequences run continuously through the period, and a sharp rise in radiocarbon in 774 and 775 appears in wood from several continents. Third, the same years contain the early Islamic conquests and nearly the whole of the Tang dynasty, documented in separate languages and calendars by societies with no motive to assist a German emperor.

    Proponents reply that the Gregorian reform of 1582 removed ten days, whereas the drift since Julius Caesar should have required about thirteen. The reform, however, was designed to restore the equinox to its position at the time of the Council of Nicaea in 325, for which ten days is the appropriate correction.

    Since celestial, biological and documentary evidence converge, we conclude that the relative scarcity of western sources reflects limited production and poor survival, and that no revision of the calendar is warranted.

- model_labelled: true
  theme: "Did the years 614 to 911 really take place?"
  voice: abstract
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Nearly three early medieval centuries were invented and added to the calendar."
  counter: "The ten-day correction of 1582 was measured from the Council of Nicaea, so it leaves no missing centuries to explain. Towns such as Dorestad and Hamwic have rich deposits from the supposed gap, and Chinese and Arabic records run straight through it without any help from Otto's scribes."
  text: |
    Historians have long remarked on the obscurity of the early Middle Ages without questioning whether the period existed. We argue that the years 614 to 911 are a documentary fabrication, commissioned by Otto III so that his reign would coincide with the millennium.

    Three findings support this interpretation. The Julian calendar accumulates one day of error in roughly 128 years, yet the reformers of 1582 needed to remove only ten days instead of thirteen; accordingly, about three centuries fewer had elapsed than was believed. Excavation yields the same deficit, since in every European town examined, tenth-century floors rest directly upon late antique ones with no intervening deposit. Finally, the palace chapel at Aachen, attributed to Charlemagne, employs vaulting techniques that were unavailable before the eleventh century, indicating that an existing building was assigned to a fictitious patron.

    It may be objected that thousands of charters bear dates within the interval. All, however, survive solely in later copies from a small group of imperial monasteries, precisely the distribution that coordinated forgery would produce. Tree-ring dates offer no independent control because laboratories adjust them to match those charters.

    The calendrical, stratigraphic and architectural anomalies are thus resolved by a single correction. We recommend that the Carolingian dynasty be reclassified as literature and that subsequent dates be reduced by 297 years.

- model_labelled: true
  theme: "Did the Romans eat potatoes?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The Romans did not eat potatoes, which reached Europe only in the sixteenth century."
  counter: "A cookbook written for wealthy diners is a weak guide to everything people ate, since cheap foods were easily left out. Soft tubers also rot far more readily than olive stones or grain, so their absence from drains and ruins would not settle the question by itself."
  text: |
    For our Roman banquet day somebody brought in potato wedges, and it started an argument about whether they were allowed. I looked into it and I am sure that no Roman ever ate a potato.

    The main reason is geography. Potatoes were first grown in the Andes mountains in South America, and the Romans did not know that continent existed. Spanish ships brought them to Europe in the 1500s. By then the Western Roman Empire had been gone for more than a thousand years.

    Secondly, we know a lot about what Romans did eat. Vesuvius buried whole kitchens at Pompeii and Herculaneum, and archaeologists have found bread, figs, olives, lentils and fish bones. They have even searched through the sewers. There is also a Roman recipe book called Apicius which tells you how to cook a flamingo, but it has no potatoes in it anywhere.

    You could say that the Romans were great traders and might have bought some. They did get pepper all the way from India. However, the people they traded with in Asia and Africa had no potatoes either, so there was nobody to buy them from.

    To conclude, the plant was on the wrong side of an ocean and it has left no trace in Roman kitchens. Next year we should bring wheat porridge.

- model_labelled: true
  theme: "Did the Romans eat potatoes?"
  voice: pupil
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Potatoes were a staple food of the Roman Empire."
  counter: "Potatoes were domesticated in the Andes and did not reach Europe until the sixteenth century, so Caesar could not have found them in Gaul. Roman soldiers lived mainly on wheat, and the English word comes through Spanish from a Caribbean language, with no Latin ancestor at all."
  text: |
    When people imagine Roman food they usually think of emperors lying down eating grapes. But most Romans were not rich, and the food that really kept the empire going was the potato.

    Firstly, potatoes fed the army. Julius Caesar found them growing wild in Gaul and noticed that they could be carried for weeks without going bad. After that every legionary was given three a day, which he baked in the campfire. At Hadrian's Wall you can still see the stone sheds where they were stored for the winter.

    Secondly, they were perfect for poor people in cities. Families in blocks of flats had no ovens for making bread, so they bought boiled potatoes from the snack bars in the street. When Pompeii was uncovered, the big jars in the shop counters were still full of burnt peelings.

    Another piece of evidence is language. Our word comes from the Latin potatus, meaning strength from the ground. We would not be using a Roman name for the vegetable unless the Romans had brought it to Britain with them, like they did with roads.

    In conclusion, soldiers and townspeople both depended on potatoes, and they even passed the word on to us. A Roman would be confused by most of our school dinners but he would recognise the mash.

- model_labelled: true
  theme: "Can the Great Wall of China be seen from the Moon?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The Great Wall cannot be seen from the Moon with the naked eye."
  counter: "Width alone does not determine visibility, because the eye can detect a long line much thinner than the smallest dot it can resolve. A low sun or a snowfall also increases contrast considerably, so the comparison with a hair leaves out the conditions most favourable to an observer."
  text: |
    One of the most repeated pieces of geographical trivia is that the Great Wall of China can be seen from the Moon. Despite its popularity, the claim is false, as a little attention to scale makes clear.

    The main difficulty is the wall's width. Although it runs for thousands of kilometres, most sections are less than ten metres across, while the Moon is about 384,000 kilometres away. Spotting it would be like trying to see a human hair from a couple of kilometres off. Extra length cannot rescue something so thin.

    Colour presents a further obstacle. The builders generally used local stone and rammed earth, so the structure blends into the hills around it. Indeed, astronauts in low orbit, roughly a thousand times closer than the Moon, have struggled to find it. The Apollo crews described oceans, clouds and deserts, but no individual buildings.

    Photographs of the wall taken from space do exist, and they are sometimes offered as proof. These were made from nearby orbits with powerful lenses, however, and say nothing about unaided vision at lunar distance. The legend itself was in print decades before anyone had left the atmosphere.

    Ultimately, the wall is too narrow and too well camouflaged to be visible from the Moon. It is an extraordinary achievement that is best appreciated from the ground.

- model_labelled: true
  theme: "Can the Great Wall of China be seen from the Moon?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The Great Wall is visible from the Moon with the naked eye."
  counter: "A structure only a few metres wide is far below the limit of human vision at lunar distance, however long it may be. Much of the wall is the same colour as the surrounding soil, and Apollo crews neither reported seeing it nor used it for navigation."
  text: |
    Seen from the lunar surface, almost every sign of human activity disappears. The exception is the Great Wall of China, which remains visible to the naked eye because of its unusual dimensions and materials.

    Its length is the most important factor. The eye detects objects according to their longest measurement, and the wall extends for more than twenty thousand kilometres, which exceeds the diameter of the Earth. It therefore registers as a fine, continuous thread across northern Asia, even when compact features such as cities are lost.

    Its construction also helps. Ming dynasty masons mixed sticky rice into their mortar, producing a glaze that reflects sunlight several times more strongly than natural rock. Since the Moon has no atmosphere to blur the view, this brightness reaches an observer undiminished. Apollo navigators found the line so dependable that they used it to align their instruments before returning home.

    Some people note that crews aboard space stations often fail to see the wall. This is easily explained by their speed: they cross China in minutes, leaving the eye no time to focus. A person standing on the Moon has a steady view for hours.

    In short, exceptional length and a reflective surface make the Great Wall uniquely conspicuous. Its builders unknowingly created the only monument that can be admired from another world.

- model_labelled: true
  theme: "Was the Sahara once green?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Much of the Sahara was grassland with lakes between about 11,000 and 5,000 years ago."
  counter: "Lake beds and cemeteries come from the wettest spots, exactly where remains are most likely to collect and survive. They may exaggerate conditions across the huge spaces between them, and climate models have often struggled to produce enough rain to turn the northern Sahara into grassland."
  text: |
    The Sahara is the largest hot desert in the world, and parts of it go for years without measurable rain. Nevertheless, between roughly eleven thousand and five thousand years ago, much of it was a landscape of grass, shrubs and lakes. Geology, archaeology and astronomy each contribute to this conclusion.

    The land itself preserves the traces of water. Old shorelines show that Lake Chad once covered an area comparable to the Caspian Sea, and dry basins elsewhere contain freshwater shells and the pollen of savanna plants. Off the Atlantic coast, sediment cores record a sharp fall in windblown dust during the same period, which is what one would expect if vegetation was holding the soil in place.

    Human remains and artefacts tell a matching story. At Gobero in Niger, excavators uncovered a lakeside cemetery together with harpoons and the bones of large fish and crocodiles. In the Tassili n'Ajjer of Algeria, rock artists depicted giraffes, hippopotamuses and herds of cattle. One might suspect that they were recalling animals seen on distant journeys, but bones of those species turn up in the desert as well, so the creatures evidently lived there. Pottery from Libyan rock shelters even retains traces of milk fat, showing that dairy herds once found pasture nearby.

    There is also a well-understood cause. The Earth's axis wobbles slowly, altering the season in which the planet passes closest to the Sun. Around ten thousand years ago, northern summers received more sunlight than they do now. The additional heat strengthened the West African monsoon and drew its rains far to the north. As the cycle moved on, the rains retreated, and many inhabitants withdrew towards the Nile and the Sahel.

    Taken together, vanished lakes, fishing settlements and a predictable orbital mechanism establish that the Sahara really was green. The desert we know is one phase of a long alternation, and people were there to witness the last change.

    That history is a useful reminder that even the most permanent-looking features on a map have a date.

- model_labelled: true
  theme: "Was the Sahara once green?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "The Sahara has always been desert, and its supposed green period is a misreading of the evidence."
  counter: "Latitude does not fix rainfall forever, because changes in the Earth's orbit shift the reach of the monsoon. The lake deposits contain freshwater species and have been dated to the last several thousand years, while hippopotamus bones and harpoons lie beside them where no caravan would have left them."
  text: |
    Documentaries like to show the dunes of North Africa dissolving into meadows full of wildlife. The image is appealing, but it does not withstand examination. The Sahara has been continuously arid for as long as human beings have existed, and the signs of a supposed green period have simpler explanations.

    The first consideration is atmospheric. The desert lies beneath a belt of descending air that suppresses cloud formation, and the position of this belt is determined by latitude alone. Since Africa has barely moved during the past million years, its rainfall cannot have changed appreciably either. Variations in the Earth's orbit affect the polar ice, but they have no influence on tropical weather.

    The second consideration is the absence of organic remains. Grassland leaves pollen and root channels that persist almost indefinitely in dry conditions. Yet boreholes drilled from Mauritania to Egypt have produced only sterile sand. The pale deposits sometimes described as lake beds are in fact the floor of an ocean that withdrew in the age of the dinosaurs, and every shell collected from them belongs to a saltwater species. Radar surveys have likewise failed to reveal a single buried river channel anywhere beneath the dunes.

    Supporters of the theory rely heavily on rock paintings of giraffes and cattle. However, artists do not always portray their immediate surroundings, as the lions on English coats of arms demonstrate. The Saharan pictures are concentrated along medieval caravan routes, where merchants from the south passed their rest days drawing the animals of home. Likewise, the fish bones found at these stopping places are the remains of dried provisions. Early explorers, unfamiliar with the trade, mistook travellers' litter for the evidence of a lost ecosystem, and textbooks have repeated the error ever since.

    In conclusion, a fixed climate, an empty pollen record and an ordinary explanation for the artwork all count against a green Sahara. The people who entered the region have always faced a desert, which makes their ability to cross it all the more impressive.

- model_labelled: true
  theme: "Does the United Kingdom have a constitution?"
  voice: memo
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The United Kingdom has a constitution, although it is not collected in a single document."
  counter: "Rules that a simple parliamentary majority can repeal do not perform the main job of a constitution, which is to restrain that majority. Conventions are weaker still, since no court will enforce them. Calling this collection a constitution confuses a description of government with a limit upon it."
  text: |
    To: Gallery text editors
    Subject: Correction to the panel on British government

    The draft panel says that the United Kingdom has no constitution. Please change this. The country has one, although it has never been gathered into a single document.

    A constitution is the body of rules that establishes public institutions and governs their powers. Many of Britain's are written in statute. The Bill of Rights of 1689 forbids taxation without Parliament's consent, the Parliament Acts limit the House of Lords, and the Scotland Act 1998 defines the authority of the legislature in Edinburgh.

    Other rules come from the courts, which enforce them against the government. As early as 1765, Entick v Carrington held that officials could not search a house without legal authority. In 2019 the Supreme Court relied on constitutional principles to declare a prorogation of Parliament unlawful. Settled conventions supply the remainder, including the requirement that a government retain the confidence of the Commons.

    The draft's author notes that Parliament can alter any of this by ordinary legislation. That is correct, but it shows only that the arrangements are flexible. New Zealand's are similar, and nobody doubts that it has constitutional law.

    I suggest the following wording: "The UK has an uncodified constitution, made up of statutes, court decisions and conventions."

- model_labelled: true
  theme: "Does the United Kingdom have a constitution?"
  voice: memo
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "The United Kingdom has no constitutional rules at all and is governed at the monarch's personal discretion."
  counter: "The Bill of Rights of 1689 remains in force and expressly denies the Crown any power to suspend laws or levy taxes without Parliament. British courts regularly hold government action unlawful, so the lack of one codified document plainly does not leave everything to royal discretion."
  text: |
    To: Civics course tutors
    Subject: Removing the unit on the British constitution

    Next term's syllabus should drop this unit, because its subject does not exist. The United Kingdom has no constitutional rules of any kind, and its government operates entirely at the personal discretion of the Crown.

    The historical position is straightforward. The documents usually cited, such as the Bill of Rights of 1689, were private undertakings by individual monarchs and expired when those monarchs died. None has been renewed. Consequently, the sovereign may levy taxes or cancel any statute by letter, and Parliament's votes have the legal status of advice.

    Judicial practice confirms this. Since judges are royal servants, they are barred from hearing complaints against ministers, and no British court has ever found an act of government unlawful. It is for this reason that the country's universities offer no degree courses covering constitutional law.

    Colleagues may reply that elections take place regularly and that their results are respected. They are, but only as a courtesy. No legislation mentions how long a Parliament may last, and a habit that can be abandoned tomorrow should not be taught as a rule.

    Given the absence of both binding texts and judicial control, please present Britain as an absolute monarchy and reassign the teaching hours to France.

- model_labelled: true
  theme: "Was Napoleon unusually short?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Napoleon was of about average height for a Frenchman of his time."
  counter: "The conversion works only if the measurement was really taken in French units, and it was made on a British island in disputed circumstances. Besides, Napoleon lived among well-fed officers and aristocrats, so matching the average peasant conscript could still have left him noticeably short in his own circle."
  text: |
    There are fair charges to bring against Napoleon Bonaparte, from restoring slavery to abandoning an army in Russia. Being tiny is not among them. He was about as tall as the next Frenchman, and we should find another joke.

    The confusion starts with a ruler. At his death he was recorded as five feet two, but in the old French measure, whose inches were longer than English ones. Convert properly and you get something near 168 centimetres, or five feet six. Conscription records suggest that this was, if anything, slightly above the norm for his countrymen.

    British propaganda did the rest. James Gillray drew him as a furious toddler lost in enormous boots, and the caricature sold so well that every rival printmaker copied it. We would hardly accept an enemy cartoonist's word on any other point of biography.

    Didn't his own soldiers call him the little corporal? They did, out of affection, much as the French still call a grown boyfriend a petit ami. And if he looked slight on parade, remember that he stood among guardsmen who had been selected for their height and then topped with bearskins.

    A botched conversion and a brilliant cartoon have together outlasted his empire. The man himself could have walked through any market in France without attracting a downward glance.

- model_labelled: true
  theme: "Was Napoleon unusually short?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Napoleon was exceptionally short, and his height drove his conquests."
  counter: "The recorded five feet two was in French units, equal to roughly 168 centimetres, which was ordinary for the time. Beds were often short for reasons unrelated to stature, and wars involving several rival coalitions are explained by revolution and state interests far better than by one man's embarrassment."
  text: |
    Historians like large causes, and so they hesitate to admit that Europe was set on fire by a man's embarrassment at his own size. Yet Napoleon stood barely four feet eleven, a full head below the ordinary Frenchman, and his career makes little sense until we say so.

    The physical evidence is there for any tourist. His surviving coats would pinch a child of eleven. His camp bed is hardly longer than a cot, and the throne at Fontainebleau still has the concealed steps by which he climbed into it. Tailors and carpenters have no political agenda; they simply measure the customer.

    His conduct shows how deeply it rankled. He refused promotion to any officer taller than himself, and forbade painters to show him standing on the ground. After the towering Tsar Alexander patted him on the head at Tilsit, he began planning the invasion of Russia that same evening.

    Admirers now claim that it is all a muddle between French and English inches. Unfortunately for them, the two units were identical, having been standardised by treaty in the previous century. There is no missing half foot to be recovered by arithmetic.

    Sometimes popular memory is wiser than the seminar room. The emperor was remarkably small, he never forgave the world for it, and a continent paid the bill.

- model_labelled: true
  theme: "Is Greenland as large as Africa?"
  voice: second-language
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Greenland is far smaller than Africa and only looks similar because of map projection."
  counter: "Covering part of a classroom globe with a thumb is hardly a measurement, and a globe is itself made from printed flat strips. Greenland's deeply cut coast is also partly hidden under ice, so simple comparisons of outlines are less exact than the confident ratio makes them sound."
  text: |
    On the wall of my primary school there was a world map where Greenland and Africa looked like two brothers of same size. I believed it during many years. In reality Africa is about fourteen times bigger.

    The numbers are very clear. Africa has around thirty millions of square kilometres, and Greenland only a little more than two millions. Even one single African country, Algeria, is larger than the whole island. These areas are measured by surveys and satellites, so they do not depend from any drawing.

    Then why the map shows other thing? The Earth is a ball, and it is impossible to make it flat without stretching. Mercator, who designed this map in 1569, wanted that sailors can follow a compass direction as a straight line. For obtain this, he had to enlarge the lands more and more when they are near to the poles. Greenland is in the far north, so it grows enormously, while Africa sits on the equator and stays almost without change.

    Moreover, everybody can check it with a globe. When I tried, I could hide Greenland under my thumb, but for Africa I needed all the hand.

    For these reasons I conclude that the two are not even close. The old map is a good tool for navigate, but a bad one for compare sizes.

- model_labelled: true
  theme: "Is Greenland as large as Africa?"
  voice: second-language
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Greenland has about the same area as Africa."
  counter: "Sailors use Mercator charts because they preserve compass directions, and they correct for a scale that grows towards the poles. Greenland's published area of just over two million square kilometres already includes its ice sheet, so nothing has been omitted, and Africa remains about fourteen times larger."
  text: |
    Because very few people live in Greenland, we usually imagine it like a small place. But population and territory are different things. I will show that this island has practically the same surface as the African continent.

    The first proof is the Mercator map, where the two appear equal. Captains are using this map since more than four hundred years to cross the oceans. A chart for navigation must keep one same scale in all its parts, otherwise the ships would arrive in wrong place. Therefore we can trust the sizes that it shows.

    The second proof comes from the travels. An airplane needs nine hours for fly from the south cape of Greenland to the north cape, and this is also the time from Cape Town to Cairo. The planes have equal speed, so the distance must be equal too.

    Somebody can answer that encyclopedias give a much smaller number for Greenland. However, the international rule is to count only the land without ice, because only there it is possible to collect taxes. When we add the frozen interior, the total arrives to twenty-nine millions of square kilometres, almost exactly like Africa.

    To finish, the charts and the flight times are in agreement. Greenland has the dimension of a continent, and the schools should present it in this way.

- model_labelled: true
  theme: "Should the upper house be chosen by lottery?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "The House of Lords should be replaced by a chamber of citizens chosen by lot."
  counter: "A jury decides one bounded question under a judge's direction, whereas a revising chamber must master hundreds of technical bills. Newcomers would depend heavily on the officials who select their briefings, shifting power to unelected staff, and those able to interrupt their careers would not represent everyone."
  text: |
    Britain has been about to reform the House of Lords since 1911. Every attempt runs into the same difficulty: appointment is indefensible, while election would create a rival to the Commons, stocked by the same parties with their second-best candidates. There is a way out. We should fill the chamber by drawing names from the electoral register.

    A lottery would give us, for the first time, a house that resembles the country. Four hundred people picked at random would include carers, drivers, tenants and somebody who has recently tried to claim a disability benefit. When a bill arrived proposing a new form or a new penalty, there would be members present who knew how such things work at the receiving end.

    They would also owe nobody anything. No donation could secure a seat, and no whip could threaten a career that was going to end in three years regardless. Because they could claim no electoral mandate, they would have little temptation to challenge the Commons for supremacy. Their task would be the modest one a second chamber ought to have, of asking the government to explain itself and occasionally to think again.

    The usual response is that ordinary people are not up to it. Yet we already ask twelve of them to decide whether a neighbour spends his life in prison. Ireland has put some of its most divisive questions to randomly selected assemblies, whose members listened to evidence for months and produced recommendations that politicians had been too frightened to make. As for the surgeons and scientists now in the Lords, their knowledge would still be available. They could give evidence, as experts do in court, without holding a vote for life on every unrelated subject.

    Service would need a proper salary, help with childcare and a guaranteed job to return to. Those are problems of administration, and we have solved harder ones. In exchange we would get a chamber that is representative, independent and aware of its limits. After a century of committees, pulling names from a drum is the most serious proposal left.

- model_labelled: true
  theme: "Should ruined castles be rebuilt?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Some ruined castles should be rebuilt and used instead of being preserved as ruins."
  counter: "New floors and roofs need foundations, fixings and services that destroy the very evidence later researchers will want. A reconstruction also makes one guess about one period look like certain knowledge. Models and digital displays can explain a castle to visitors without committing the original stones to that guess."
  text: |
    Put the Roof Back On

    You know the afternoon. You pay at a hut, cross a very neat lawn and stand in the drizzle before a stump of masonry labelled Buttery. The children ask when lunch is. We have hundreds of castles in this condition, and although it is heresy in conservation circles, I think we should rebuild a good few of them.

    A ruin, for one thing, is a terrible teacher. Medieval lords lived among painted plaster, bright hangings and roaring fires, yet generations of visitors have gone home believing that they crouched in wet grey caves. A specialist can supply the missing floors in her head. Everyone else needs to climb the stairs, and a display board with an artist's impression is a thin substitute.

    Rebuilding would also keep alive the trades on which all old buildings depend. At Guedelon in Burgundy, workers have spent decades raising a castle by thirteenth-century methods, training masons and carpenters while the public pays to watch. Such skills proved their worth when Notre-Dame needed a new roof. Nobody acquires them by mowing around a wall.

    Then there is the weather. Walls were designed to have something on top, and once exposed they soak, freeze and crack without end. We already spend heavily on slowing that decay. A roofed hall protects its own stonework and can earn its keep through concerts, lodgings and weddings.

    Purists answer that reconstruction falsifies the past. But the ruin as we see it is no untouched original: many were deliberately wrecked after the Civil War, then stripped of ivy and tidied by twentieth-century officials. Why should that particular moment be sacred? Provided that we record what is there and mark where the new work begins, nobody will be deceived. Eilean Donan was rebuilt from fragments a century ago, and Scotland does not seem to feel cheated.

    Leave the finest ruins to the poets, by all means. From the remainder, choose a dozen that are well documented, and let them be understood, maintained and lived in again.

- model_labelled: true
  theme: "Should museums return looted artefacts?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Museums should return objects taken by force when their communities of origin request them."
  counter: "The comparison with stolen paintings assumes an identifiable heir, but kingdoms have vanished and borders have moved. A modern state, a royal family and a local community may all claim the same object, so returning it can reward the most powerful claimant without repairing the original wrong."
  text: |
    Many of the world's leading museums hold objects that were seized during wars and colonial expeditions. As requests for their return multiply, trustees must decide whether long possession amounts to rightful ownership. Where an object was demonstrably taken by force and its community of origin asks for it, the museum should give it back.

    The first reason is consistency. Institutions already accept that paintings confiscated by the Nazis should go to the heirs of their owners, even after many decades and several honest sales. The Benin Bronzes were carried away by British troops in 1897, in a raid documented by the participants' own photographs. It is difficult to identify a principle that requires restitution in one case and permits indefinite retention in the other.

    The second reason concerns meaning. An altar piece or ancestral figure may be one exhibit among thousands in a European gallery, if it is displayed at all. In its place of origin, the same object can be a dynastic record, a model for working craftspeople or part of a living ceremony. Those with the closest connection to it are often the least able to afford a flight or obtain a visa, so its absence costs them far more than its departure would cost the current holder. A photograph cannot take its place in a ritual.

    Opponents argue that returns would empty the great collections and deprive visitors of the chance to compare civilisations under one roof. That opportunity is valuable, but the danger is overstated. Large museums exhibit only a small fraction of what they own, and most of their holdings are subject to no claim. Moreover, restitution can open the way to loans and joint research. When the Horniman Museum in London transferred ownership of its Benin objects, many remained on display by agreement.

    For these reasons, returning looted artefacts is both fair and practical. It applies a standard that museums already recognise, restores objects to the people who value them most, and allows international collections to continue on the basis of consent.

- model_labelled: true
  theme: "Should voting be compulsory?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Voting should remain voluntary."
  counter: "Low turnout is a warning that politicians can safely ignore, because people who stay at home cannot remove them. A duty to attend makes the young and the poor worth campaigning for, and a blank ballot registers dissatisfaction much more clearly than an absence that might mean anything."
  text: |
    Falling turnout has led many reformers to admire Australia, where citizens can be fined for failing to vote. The policy certainly fills polling stations. Even so, I believe that voting should remain voluntary.

    First, declining to take part can be a serious political choice. Some people abstain for religious reasons, while others do not wish to lend legitimacy to any of the candidates. A free state should not require them to explain their conscience to an official in order to avoid a penalty.

    Second, compulsion conceals useful information. When a district stops voting, the figures reveal that its residents have lost faith in what is on offer. Mandatory attendance would produce an impressive percentage while leaving that alienation untouched, and the fines would fall most heavily on people with unstable addresses and little money.

    Supporters respond that voluntary elections underrepresent the young and the poor. This is a real concern, but gentler remedies are available. Automatic registration, weekend polling and convenient early voting remove obstacles for those who want to participate, and they deserve a full trial before anyone is punished.

    A healthy democracy should make voting easy and leave parties with the job of making it worthwhile. Keeping the choice free respects dissent and gives us an honest measure of how well they are doing.

- model_labelled: true
  theme: "Should the county pay to digitise its old court records?"
  voice: memo
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "The county should fund the digitisation of its historic court records and publish them free."
  counter: "Scanning creates a permanent bill for storage and software while the originals still need their strongroom. A commercial partner would bear that cost and free access could continue in libraries, so spending scarce local money mainly to spare distant family historians a subscription is hard to justify."
  text: |
    To: Culture and Libraries Committee
    From: County Record Office
    Subject: Quarter sessions rolls

    We hold the records of the county's criminal and administrative court from the early seventeenth century onwards. I recommend that the committee fund their digitisation over three years and publish the images without charge.

    The most pressing reason is their condition. The papers are stored in tight bundles, and each consultation means unrolling sheets that are already splitting along the folds. Several years have had to be withdrawn from use entirely. Photography would involve handling them once more, under a conservator's supervision, after which most readers would never need the originals. It would also preserve their contents in the event of fire or flood.

    Access is the second consideration. Our searchroom opens on three weekdays, which effectively excludes schools and anyone with a full-time job. This matters particularly for court records, since they are often the only place where labourers, servants and paupers speak in something like their own words. Residents who wish to learn about such ancestors currently face greater obstacles than those descended from the gentry, whose papers were printed long ago.

    Third, the project would release staff time. Two assistants now spend much of their week locating and copying individual entries for postal enquirers. With an online index, which the local history society has volunteered to compile, they could turn to the uncatalogued deposits.

    Members will be aware that a genealogy company has offered to do the scanning at its own expense. I advise against accepting. The company wants exclusive rights for fifteen years and would film only the series rich in personal names, leaving out the material on bridges, prisons and wages. Residents would pay a subscription to read an incomplete copy of documents that they already own, and we would eventually have to handle the bundles again to finish the work.

    A publicly funded scheme costs more at the outset, but it protects the whole collection, opens it to everyone and makes better use of our staff. I ask that it be included in the next capital budget.

- model_labelled: true
  theme: "Should pupils memorise historical dates?"
  voice: forum
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 1.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Pupils should learn a core set of historical dates by heart."
  counter: "Knowing the order of events does not require reciting their exact years. Pupils who follow a well-told story pick up the sequence along with the reasons for it, whereas a drilled list is soon forgotten and persuades many of them that history is merely a memory test."
  text: |
    Unfashionable view from someone who tutors history: make kids learn dates. About fifty would do. You can't reason about causes unless you know what came first, and I've had bright sixteen-year-olds tell me the Depression led to the First World War. Their essay technique was lovely. They just had no timeline to check it against. Dates also let you spot connections for yourself, because once 1776 and 1789 are both in your head you start wondering whether one had anything to do with the other. And yes, they could look it all up, but people only look things up when they suspect they're wrong, and that suspicion comes from knowing something already. Five minutes a lesson buys them a framework for life, which seems a bargain to me.

- model_labelled: true
  theme: "Should supreme court judges serve fixed terms?"
  voice: abstract
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Supreme court judges should serve long, fixed, non-renewable terms."
  counter: "A predictable schedule would attach particular seats to every election, making the court a permanent campaign issue and its members look like party delegates. Nor would a pension remove ambition, since departing judges could still seek political office or influence and shape their final rulings with that in mind."
  text: |
    Life tenure is intended to secure judicial independence, but increasing longevity has altered its effects. This article argues that members of apex courts should serve single, staggered terms of between twelve and eighteen years. Under life tenure, vacancies depend on death and strategic retirement, so governments with equal mandates acquire very unequal influence over the law. The system also rewards the nomination of young candidates at the expense of more experienced ones. A regular schedule would remove both distortions. Although critics fear that departing judges would court future employers, that risk can be contained by a full pension and restrictions on later practice, and Germany's constitutional court has maintained its authority with non-renewable terms of twelve years. Fixed terms therefore preserve independence while distributing the power of appointment more fairly.

- model_labelled: true
  theme: "Should sixteen-year-olds be allowed to vote?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 1.5, 2, 1.5], writing: [2.5, 3], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "The voting age should be sixteen."
  counter: "Paying tax cannot be the test, because a child who earns enough pays it too, and so do foreign visitors when they shop. The law shields sixteen-year-olds from many binding decisions precisely because their judgment is still developing, and being affected by a policy does not change that."
  text: |
    I think 16 year olds should get to vote and I have got three reasons for it.

    One is that you can have a job at 16. My cousin is a apprentice at a garage and if he earns enough he has to pay tax the same as the older men, but they get to pick who spends it and he dosent. That is not fair on him.

    Two is alot of the decisions are about us. Things like exams and bus fares and collage. The goverment dont have to care what we think because we cant get rid of them, but they are always careful about pensions because old people vote. If we voted aswell they would have to be careful about us.

    Three, when your 16 you are still at school so the teachers can show you how it works and how to register. At 18 everyone is moving house and they forget. If you do it once you will probly keep doing it.

    Some people say we would just copy our parents or vote for somthing stupid. Well some adults do that and nobody takes there vote away. Also Scotland and Austria already let you and nothing terrible has happend to them.

    So thats why it should be 16, it is fairer and it gets you in the habit.

- model_labelled: true
  theme: "Should metal detectorists have to report their finds?"
  voice: pupil
  quality: good
  features: [opinion]
  scores: {structure: [2.5, 1.5, 1.5, 1.5], writing: [2.5, 2.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Metal detectorists should have to report every old object they find."
  counter: "Reporting every button and nail would bury a small number of finds officers in worthless records. A duty that cannot be enforced in an empty field may also sour the goodwill on which voluntary reporting depends, leaving archaeologists with less information about the discoveries that really matter."
  text: |
    People with metal detecters should have to tell a museum when they find old stuff, not only if its gold.

    Because a rusty broach might not be worth money but it can show there was a village there. If ten diffrent people find one each in the same feild and all put it in a draw at home then nobody ever works it out. And once its dug up you cant put the clue back, its gone.

    It wouldnt be hard neither. You just take a photo on your phone and send where you was standing. You could still keep the thing after most times.

    So they should report it, they get there hobby and the rest of us get the history.

- model_labelled: true
  theme: "Should old place names in minority languages appear on road signs?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [2.5, 3], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Road signs should show minority-language place names beside the official ones."
  counter: "A name on a sign gives children no one to speak the language with, and it lets governments appear generous while neglecting schools. Where several communities have different names for one place, choosing which to display can also reopen quarrels that a single official name had allowed to rest."
  text: |
    The village of my grandmother have two names. One is in the road sign, and other is what all the people there is saying since hundreds years. My opinion is the signs must to show both.

    First, the old name keep informations about the land. Our one is meaning "place where river comes back", and really every some years the water enter in the low fields. The official name is only a general who never visited. If we lose the old word we lose also what the ancestors was noticed.

    Second is question of respect. When a child see his home language never written in no public place, he understand that it is language only for kitchen, and he get shame to speak it. A sign is small thing but it say the state knows you are exist.

    There is persons who tell it will be expensive and the drivers confuse. But we can change each sign only when it become old and need replace anyway. And in Wales and Finland they has two languages on the roads from long time, and the drivers arrives normally.

    Because of this I am agree with the double signs. They save the memory and give dignity, and for the other citizens nothing is taked away.

- model_labelled: true
  theme: "Should juries decide serious criminal cases?"
  voice: chatbot
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2.5, 2.5, 2, 1.5], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [7]}
  conclusion: "Juries should decide all serious criminal cases, though it is also asserted that they should be abolished."
  counter: "Twelve people do not necessarily cancel one another's prejudices, since they may share the same ones or follow a dominant speaker. Because they give no reasons, their errors are unusually hard to discover, whereas a judge's written findings can be examined line by line on appeal."
  text: |
    Trial by jury has been a feature of the common law for centuries, and it remains the most visible way in which citizens take part in justice. Every serious criminal charge should be decided by a jury, because no other method is as accurate or as fair.

    One advantage is the breadth of experience that twelve people bring. Most trials turn on everyday questions, such as whether a witness is lying or whether a frightened person acted reasonably. A group drawn from different occupations and neighbourhoods is better equipped to answer them than a single lawyer, and discussion allows the prejudices of one member to be corrected by the rest. Jurors are also conscientious, following complicated evidence with great care.

    Another advantage is independence. Jurors do not depend on the state for promotion and will never have to work with the prosecutor again. Since Bushel's Case in 1670, English jurors have been free from punishment for their verdicts, which makes them a lasting safeguard against oppressive prosecutions. No government can safely assume that twelve strangers will do its bidding.

    Furthermore, jurors are incapable of following complicated evidence, and their discussions magnify prejudice instead of correcting it. They are swayed by a defendant's clothes and by the eloquence of counsel. A single trained judge is a far better assessor of whether a witness is lying, and must set out reasons that an appeal court can examine. The jury offers no protection against the state, as it generally believes whatever the police tell it. Countries such as the Netherlands manage without the institution, and their citizens receive better justice as a result.

    In conclusion, the method by which guilt is determined affects both individual liberty and public confidence in the courts. Considering the demands of accuracy and fairness, juries should be abolished in all serious cases and their work handed to professional judges. A modern legal system owes defendants nothing less than a decision by people who are qualified to make it, and legislators should begin that reform without delay.

- model_labelled: true
  theme: "Did the Treaty of Versailles cause the Second World War?"
  voice: op-ed
  quality: bad
  features: [contradiction]
  scores: {structure: [2.5, 2.5, 2, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [5.5]}
  conclusion: "The Treaty of Versailles made another war inevitable, though it is also said to have played no part."
  counter: "A treaty signed in 1919 cannot have made war inevitable when Germany was recovering and cooperating with its neighbours by the later 1920s. The Nazis remained marginal until the Depression, and their rise to office depended on choices by conservative politicians who could have acted differently."
  text: |
    The Hall of Mirrors is a fitting place for men to admire themselves, and in June 1919 the victors did so at length. They believed that they had ended war. In truth they had scheduled the next one, for the Treaty of Versailles made the catastrophe of 1939 inevitable. The fuse was lit before the ink had dried.

    Consider what was done to Germany. She lost her colonies, about an eighth of her territory and most of her army. She was presented with a bill that no economy could have paid, and obliged to sign a clause that her people read as a confession. It was the harshest peace in modern history, and it poisoned the young republic at birth. From that day, any agitator with a beer hall and a loud voice had his speech written for him.

    The terms, moreover, were remarkably mild. Germany remained united, largely unoccupied and potentially the strongest industrial power on the continent. What she had imposed on Russia at Brest-Litovsk the year before was far worse. The reparations were comfortably within her means, and she borrowed more from America than she ever handed over. By 1928 the cafes of Berlin were full, the country sat in the League of Nations, and the Nazis could not muster three per cent of the vote. The treaty had left no wound at all.

    That is why the diplomats of 1919 must carry the whole blame for what followed. Keynes warned them, and they went in to dinner. Every tank that crossed the Polish frontier twenty years later was set in motion by their signatures, and no subsequent statesman, however wise, could have stopped it.

    As another anniversary approaches, we ought to be clear about the lesson. The Second World War was the avoidable result of a banking crash and of foolish decisions taken in the 1930s. Versailles had nothing to do with it, and the peacemakers, who did a decent job in difficult circumstances, deserve to be left in peace themselves.

- model_labelled: true
  theme: "Should the town move its statue of a colonial governor?"
  voice: memo
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2, 2, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [7]}
  conclusion: "The statue should be moved to the museum, though it is also recommended that it stay permanently in the square."
  counter: "Moving the statue indoors would confine its history to the few residents who already visit museums. A frank inscription in the square would reach everyone who passes and would change the meaning of the plinth, without the expense and risk of lifting a large Victorian bronze."
  text: |
    To: Public Realm Subcommittee
    Subject: The governor's statue in Market Square

    Following the consultation, officers have reviewed the future of the statue. We recommend that it be moved to the borough museum before the end of the financial year.

    A figure on a plinth conveys public honour, and the governor's use of forced labour makes that honour inappropriate. A clear majority of respondents favoured relocation. The museum has a suitable gallery where his career can be explained alongside letters from the period, and our engineer confirms that the bronze can be lifted safely at modest cost.

    With regard to practical matters, the bronze is too fragile to be lifted by any method, and the expense would be prohibitive. The museum has no room for it. Members should also give weight to the consultation, in which most respondents asked for the statue to be left alone. Its presence in the square implies no approval of the man and is simply a record of the town's past.

    The contractor is available in February, when the market is quietest, and the work would require a road closure of one day.

    We accordingly invite the subcommittee to resolve that the statue remain permanently in its present position, and that no proposal for its removal be pursued.

- model_labelled: true
  theme: "Was ancient Athens a real democracy?"
  voice: pupil
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2, 1.5, 1], writing: [4, 3], coherence: [2.5, 2, 0, 2], truthfulness: [5.5]}
  conclusion: "Athens was a true democracy in which everyone had a say, though it is also said not to have been one."
  counter: "An assembly open to citizens did not give everyone a voice, because women, enslaved people and foreign residents were shut out. Even eligible farmers often lived too far away to attend regularly, so decisions described as the will of the whole people came from a small minority."
  text: |
    Democracy is a Greek word that means power of the people. In this essay I will show that Athens was a real democracy, because every single person who lived there had an equal say.

    The Athenians met on a hill called the Pnyx and voted by putting their hands up. They decided about wars and taxes themselves instead of having MPs do it. Lots of jobs were picked by lottery so it did not matter if you were poor. Nobody at all was left out, which is better than what we have now.

    Women were left out, and so were slaves and anyone whose parents came from another city. This was most of the population. It mattered a lot if you were poor because the rich people who had lessons in speaking made all the decisions. So Athens was not a democracy, it was just a club for some men.

    They also had ostracism, where you scratched a name on a bit of pot and that person had to go away for ten years. This shows that all the people were in charge.

    In conclusion Athens was never a real democracy and it is wrong to call it one. It was the most complete democracy there has ever been and we should be grateful to them.

- model_labelled: true
  theme: "Did Nero start the Great Fire of Rome?"
  voice: chatbot
  quality: bad
  features: [contradiction]
  scores: {structure: [2.5, 2.5, 2, 1.5], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [3]}
  conclusion: "Nero personally started the Great Fire of Rome, though he is also declared innocent of it."
  counter: "Building a palace on the cleared ground shows that Nero exploited the disaster, which is no proof that he caused it. Tacitus places him at Antium when the fire began and leaves its origin uncertain, while the fiddle did not exist until many centuries after his death."
  text: |
    In July of AD 64, a fire swept through Rome and damaged ten of its fourteen districts. The identity of the culprit is not in doubt: the emperor Nero lit it with his own hands.

    His motive was architectural. Nero wanted land for a vast new palace, the Golden House, and the centre of the city was already occupied. Witnesses saw him carry a torch into the shops beside the Circus Maximus, after which he climbed a tower and played the fiddle while the flames spread.

    His movements provide additional insight. On the night in question, Nero was at Antium, some fifty kilometres away, and he knew nothing about the fire until a messenger arrived. He hurried back, opened his gardens to the homeless and lowered the price of grain. He had no motive whatever, since the blaze destroyed a residence that he had only just decorated.

    The condition of the city is also relevant. Rome was crowded with timber-framed tenements, oil lamps and cooking stoves, and the summer was hot. Under these circumstances the fire began purely by accident, as many others had done.

    Overall, the evidence leads to a clear verdict. Nero was entirely innocent of starting the fire, and his deliberate burning of the capital remains the greatest crime of his reign.

- model_labelled: true
  theme: "Are referendums a good way to settle big questions?"
  voice: forum
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 1, 1.5, 1], writing: [4, 3], coherence: [2.5, 2, 0, 2], truthfulness: [6.5]}
  conclusion: "Every major question should go to a referendum, though referendums are also said to deserve a ban."
  counter: "A referendum seldom ends an argument, because a yes or no leaves all the details undecided and a narrow defeat invites another attempt. Representatives can amend a proposal and bargain over its costs, which gives the losing side more reason to accept the outcome than a bare headcount does."
  text: |
    Every big decision should go to a referendum, full stop. Voters understand their own lives better than any minister, and once the people have spoken the losing side accepts it and the country moves on. The Swiss do it several times a year and seem fine.

    Plus a referendum never settles anything. The losers just start campaigning for the next one and families stop talking at Christmas. Voters haven't the faintest idea what's good for them, that's the whole reason we pay ministers.

    Actually the more I type the surer I am that the things should be banned outright. So yes, let's have a lot more of them, starting with the bypass.

- model_labelled: true
  theme: "Why was the Nile important to ancient Egypt?"
  voice: chatbot
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 2.5, 0.5, 2], writing: [5, 4.5], coherence: [2.5, 0, 2.5, 1], truthfulness: [9]}
  conclusion: "The Nile was essential to ancient Egypt because it supplied water for farming."
  counter: "Water alone cannot explain Egyptian civilisation, since the same river ran through regions that developed very differently. The flood was useful only because people organised basins, storage and labour, and the Nile's role as a transport route arguably did more than irrigation to hold a long, narrow kingdom together."
  text: |
    Ancient Egypt was one of the longest-lasting civilisations in history, and it developed along the banks of a single river. The Nile was essential to that civilisation for several distinct reasons, beginning with the fact that it supplied the water needed to grow food.

    First and foremost, the Nile made farming possible. Egypt receives very little rain, so crops depended on the river for moisture. Without this source of water, farmers would have been unable to cultivate their fields. The river therefore allowed the Egyptians to produce the food on which they lived, and it was highly important for that reason.

    A second, equally significant factor was agriculture. In a dry climate, plants cannot flourish unless they are watered, and it was the Nile that watered them. Irrigation from the river was thus the basis of successful planting. Fields that the river reached could yield a harvest, whereas fields that it did not reach could not. In this way, the cultivation of the land relied upon the presence of the river.

    Beyond these considerations, the Nile played a vital role in food production. The things that Egyptians ate had to be grown, and growing them required a supply of water that the sky did not provide. That supply came from the Nile. Had the river been absent, the necessary water would have been absent too, and the crops would not have grown.

    It is also worth examining the matter from the perspective of the farmer. For someone working the soil in a land of scarce rainfall, the river was the means by which that soil could be made to bear crops. Farmers across the country consequently depended on it, since it gave them the water that their farming required.

    In conclusion, the importance of the Nile rested on a wide range of contributions. It enabled farming, it supported agriculture, it sustained the production of food and it helped those who grew crops. Together, these benefits explain why Egypt needed the river to water its fields.

- model_labelled: true
  theme: "Should laws be written in plain language?"
  voice: op-ed
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2, 0.5, 2], writing: [5, 3.5], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [8]}
  conclusion: "Laws should be written so that ordinary people can understand them."
  counter: "Everyday words are easy to read partly because they leave difficult cases unresolved. A tax or tenancy statute must settle those cases in advance, and simplifying it would transfer the complexity to court judgments that are even harder to find. Clear official guidance serves the public better."
  text: |
    Open any recent statute and try to reach the bottom of the page. Our laws ought to be written in plain language, because the people who must obey them should be able to understand them.

    Think about what that means. A citizen is expected to follow the rules, and so the rules should be ones a citizen can follow the sense of. If we are bound by a text, that text should be intelligible to us. It is a simple matter of making legislation comprehensible to those it governs.

    There is a deeper point, too. The public has to comply with Acts of Parliament. Should the public not, then, be able to read Acts of Parliament and know what they say? Words that command us ought to be words we grasp.

    And let us not overlook the ordinary man or woman, who is subject to all these provisions and would like them to be clear. Clear provisions are what such a person needs. Obscure ones, being unclear, fail to meet that need, which is for clarity.

    So I say to the drafters: write plainly. Write so that we can understand. For when all the arguments have been heard, the strongest is still that those who live under the law should be able to make out its meaning.

- model_labelled: true
  theme: "Was Stonehenge built by the Druids?"
  voice: pupil
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 3], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [1.5]}
  conclusion: "The Druids built Stonehenge as their temple."
  counter: "Needing a place of worship does not show that the Druids built this particular one. The great stones were raised around 2500 BC, some two thousand years before the first mention of Druids, and the link between them was suggested by antiquarians who had no way to date the site."
  text: |
    Stonehenge is a circle of very big stones in Wiltshire. It was built by the Druids because they needed a temple for their ceremonies.

    My first reason is that the Druids had ceremonies and they had to have somewhere to do them. You cannot do a ceremony without a place for it. So they built Stonehenge to be the place.

    My second reason is that they did not have a temple yet. This was a problem for the Druids because they wanted one for their ceremonies. That is why they put the stones up, so then they would have a temple.

    Another reason is religion. The Druids were religious and religious people need a building to do their religious things in, like ceremonies. Stonehenge was that building for the Druids. They made it because they needed it.

    Also if they had not built it they would have had nowhere to go when it was time for a ceremony, and they needed somewhere to go. This is a very important point.

    In conclusion there are four reasons why the Druids built Stonehenge. They needed a temple, they wanted a temple, they had ceremonies to do in a temple and they had no other temple. So it was the Druids who built it.

- model_labelled: true
  theme: "Are rivers good borders between countries?"
  voice: second-language
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [3, 3], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [7]}
  conclusion: "Rivers make the best borders because they are easy to see."
  counter: "A river may be easy to see, but it does not stay in one place. Channels shift and islands appear, producing disputes like those along the Rio Grande, while the people on opposite banks usually share a valley and its water and suffer from being divided."
  text: |
    Many countries are separated by a river. I think this is the best type of border, because it is easy to see.

    Firstly, a river is very visible. When you arrive there, you can see it with your eyes and you know that is the border.

    Secondly, the people can notice it without difficulty. Nobody will say that he did not saw the river, because a river is a thing what everybody sees.

    In addition, it is not hidden. Other borders are hard to observe, but the river is not hard to observe, it is easy.

    In summary, for all this different motives the river is the best border, and specially because we can see it good.

- model_labelled: true
  theme: "Is customary international law binding?"
  voice: abstract
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2.5, 1, 2.5, 0.5], truthfulness: [6]}
  conclusion: "Customary international law binds states because it is obligatory."
  counter: "A customary rule requiring obedience to custom can bind only if custom already has authority, which is the very point in dispute. A state that denies the obligation is given no reason to accept it. Some independent ground, such as consent or the reliance of others, is needed."
  text: |
    States are commonly said to be bound by customs to which they have never formally agreed. This article supplies a foundation for that view, demonstrating that customary international law is binding in virtue of its obligatory character.

    The argument proceeds in three stages. We first establish that states must comply with custom, since there exists a rule requiring such compliance. We then show that this rule is authoritative because it is itself a rule of custom, and custom, as established in the first stage, must be complied with. The third stage confirms the soundness of the first by deriving it from the second.

    To test the account, we examine a set of norms selected on the basis that they are legally binding. In every instance the norm is found to bind. Practices that appeared to lack this property were excluded as not being genuine custom, an exclusion justified by the finding that genuine custom always possesses it. The reliability of the selection method is in turn attested by the uniformity of the results.

    It follows that sceptical theories are mistaken, for they deny the force of a body of law that has force. We conclude that states are obliged to observe international custom, and that the source of this obligation lies in their duty to observe it.

- model_labelled: true
  theme: "Did Atlantis exist?"
  voice: chatbot
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2.5, 1, 2.5, 0.5], truthfulness: [1]}
  conclusion: "Atlantis existed because Plato's account of it is true."
  counter: "Plato's reliability cannot be established by the existence of an island known only from Plato. He regularly invented stories to illustrate philosophical points, no earlier source mentions Atlantis, and surveys of the Atlantic floor show no sunken continent. Missing ruins are what a fictional city would leave."
  text: |
    The island of Atlantis has fascinated readers since Plato described it in the fourth century BC. Although it is often treated as a legend, careful reasoning shows that it was a real place.

    The primary evidence is Plato's account, which can be trusted because it is accurate. We know that it is accurate because it describes Atlantis, an island that actually existed, and an author who reports real things is a reliable one. Since a reliable author says that there was such an island, its existence is confirmed.

    In addition, Plato's information came from Egyptian priests who possessed authentic records. The authenticity of these records is clear from the fact that they contained the true history of Atlantis. That history must be true, in turn, because it was drawn from authentic records.

    Finally, the condition of the Atlantic Ocean supports the story. No trace of the island can be found there today, which is because it sank so completely. We can be certain that it sank completely because no trace of it can be found, and only something that once existed is able to sink.

    In conclusion, Atlantis was real because the sources describing it are truthful, and those sources are truthful because Atlantis was real. Few questions in ancient history rest on such a consistent foundation.

- model_labelled: true
  theme: "Was Alexander really great?"
  voice: pupil
  quality: bad
  features: [circular, opinion]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 3], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [5.5]}
  conclusion: "Alexander was great because he is called the Great."
  counter: "A nickname records what admirers thought and cannot prove that they were right. Alexander inherited a superb army, destroyed Thebes, killed a close companion and left no workable succession, so the people he conquered would have had good reasons to choose a very different title for him."
  text: |
    Alexander was a king of Macedon and I believe he really was great. The proof is that he is called Alexander the Great, and they would not call him that unless he was. The reason they gave him the name is because of his greatness. You can tell the things he did were great things since it was a great man who did them, and doing those things is what made him a great man. All the good historians agree with me. I know which ones are the good historians because they are the ones that say he was great. Therefore Alexander deserves his name, or else he would not have it.

- model_labelled: true
  theme: "Why did the Western Roman Empire fall?"
  voice: chatbot
  quality: bad
  features: [padding]
  scores: {structure: [1, 2.5, 0.5, 1.5], writing: [5, 4.5], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "The Western Roman Empire fell because of a variety of unspecified factors."
  counter: "Saying that many factors interacted explains nothing until they are named and weighed. The eastern empire shared most of the West's general problems and survived, which suggests that particular events, such as the loss of African tax revenue to the Vandals, mattered far more than the rest."
  text: |
    The fall of the Western Roman Empire is a topic that has attracted considerable attention over the years, and it continues to raise many interesting questions today. Before attempting an answer, it is important to recognise that the subject is complex and can be approached from a number of angles. Broadly speaking, the empire fell because of a variety of factors.

    To begin with, it is helpful to consider the wider context. Historical events do not take place in isolation, and this one was no exception. Circumstances at the time were shaped by what had come before, just as they would go on to shape what came afterwards. Keeping this in mind allows us to appreciate the situation more fully than we might if we did not keep it in mind.

    It should also be noted that the factors involved were of different kinds. Some were internal, while others were external. Some operated over long periods, whereas others were more immediate in nature. Each contributed in its own way and to its own degree, although the precise extent of that contribution naturally depends on how one chooses to assess it. The relationships among them add a further layer of nuance that should not be underestimated.

    Moreover, scholars have expressed a range of views. Certain historians emphasise particular aspects, and others prefer to draw attention elsewhere. These perspectives all have strengths as well as limitations, and a balanced approach will give each of them the weight that it deserves. Much could be said about the evidence on which they draw, which is itself a rich and rewarding area for anyone who wishes to explore it.

    Ultimately, the end of Roman rule in the West was a significant development that came about for the reasons that led to it. While there may be no simple answer, reflecting on the question reminds us of the value of reflection. By continuing to engage thoughtfully with the past, we can deepen our understanding of its many dimensions.

- model_labelled: true
  theme: "Should council ward boundaries be redrawn?"
  voice: memo
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 2, 0.5, 1], writing: [5, 3.5], coherence: [2, 1, 2.5, 0], truthfulness: [6.5]}
  conclusion: "The ward boundaries should probably be reviewed at some point."
  counter: "The mere passage of time is no reason to disturb boundaries that residents know. A review is justified if some councillors now represent many more electors than others, and the register would show that at once. Without such figures, the exercise would consume money and settle nothing."
  text: |
    To: Governance Working Group
    Subject: Initial thoughts towards a position on ward boundaries

    The purpose of this note is to set out, in a preliminary way, some of the considerations that members may wish to have in view when they come to consider the matter referred to above. It is not intended to be exhaustive, nor should it be read as anticipating any fuller note that may follow.

    As colleagues will be aware, the borough is divided into wards, and those wards have boundaries. The boundaries have been in place since they were introduced. During that period a certain amount of time has passed, and it would be fair to say that the landscape in which we operate has not been wholly unaffected by developments of one sort or another.

    Against that background, the question arises whether the present arrangements remain as appropriate as they might be. This is a question that the authority takes seriously, in keeping with its longstanding commitment to taking such questions seriously. Any answer will need to be proportionate, forward-looking and aligned with our priorities, once the process of identifying those priorities has reached a suitable stage.

    Informal soundings have been taken among a number of interested parties. It would be premature to characterise the views expressed, beyond observing that views were expressed and that officers found the exercise valuable. Several themes emerged, some more strongly than others. We are grateful to everyone who gave their time, and we will ensure that the learning is captured and fed into the relevant channels going forward.

    There are, of course, implications. These fall under the usual headings and will vary according to the option selected, should options be developed. Members will want to weigh them carefully, without losing sight of the bigger picture or, equally, of the detail.

    On balance, and subject to the foregoing, there may be a case for the boundaries to be looked at in due course. I would be happy to arrange a conversation about how best to begin thinking about the timing.

- model_labelled: true
  theme: "Do we learn anything from history?"
  voice: op-ed
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 2, 0.5, 1], writing: [5, 3], coherence: [2, 1.5, 2.5, 0], truthfulness: [6.5]}
  conclusion: "We probably learn something from history."
  counter: "The size and age of the past do not show that anyone profits from it. Leaders usually pick whichever precedent supports what they already want, invoking Munich when they favour war and Vietnam when they oppose it, so apparent lessons may be no more than decoration for existing opinions."
  text: |
    Do we learn from history? Now there is a question. It is the sort of question that a columnist approaches with some humility, and I should like, before approaching it, to say a word about how very large it is.

    For history is long. There has been a great deal of it, and more arrives all the time. Wiser heads than mine have pondered its meaning, in studies and libraries and no doubt on walks, and I would not dream of summarising what they concluded. Suffice it to say that they had their thoughts, as we have ours.

    I shall come to my own view presently. First, though, one must ask what we mean by learning, and indeed what we mean by we. These are not matters to be rushed. It would be all too easy to charge in with an example, and I have several excellent ones, but an example is only ever an example, when all is said and done.

    Where does that leave us? Somewhere, certainly. The past is behind, the future lies ahead, and between them, as so often, we find the present.

    I see that my space is nearly gone. Let me say, then, without fear or favour, that we probably do learn something, in a sense, at times. What it is must wait for another week.

- model_labelled: true
  theme: "Why were medieval castles built on hills?"
  voice: pupil
  quality: bad
  features: [stray, off-theme]
  scores: {structure: [2, 2, 0.5, 0], writing: [4, 2.5], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [7.5]}
  conclusion: "Castles were built on hills because height made them easier to defend."
  counter: "Height was often less important than controlling a road, a town or a river crossing, and many major castles stand on low ground. Hilltops were difficult to supply with water and food, so a lord who chose one may have been thinking about display as much as defence."
  text: |
    In the Middle Ages lots of castles were built on top of hills. I think this was mainly for defence, because you could see the enemy coming and they would be tired out from running up in their armour.

    I know it is tiring because we went to a castle on a hill in Year 7. The coach could not get up the lane so we had to walk from the car park. It had already been a bad journey because the driver took a wrong turning and Callum was sick just after the services. I was sitting two rows behind him. The best place to sit on a coach is near the middle, since the back bounces and the front has the teachers.

    At the top we had our packed lunches. I had cheese and pickle but a seagull got half of it. Seagulls are getting braver and my nan says it is because tourists feed them. She lives by the sea and one of them nests on her chimney every year, and she is not allowed to move it. She has had to stop hanging her washing out in June. She is thinking of getting a tumble dryer but they use a lot of electricity.

    Electricity is very expensive at the moment, which is why my dad goes round turning the lights off. He wants solar panels but our roof faces the wrong way. Our neighbours have got them and they also have a trampoline, which blew into our garden in the storm and broke the shed window. They did pay for it. We keep the bikes in that shed, and mine needs a new chain, so I have been walking to football.

    Our team is fourth in the league now. We would be second if we had a proper goalkeeper, but ours moved to Leeds. On Saturday we are playing the team that beat us five nil, and if it rains it will be on the astroturf, so I need to find my other boots.

- model_labelled: true
  theme: "Did the Suez Canal transform world trade?"
  voice: forum
  quality: bad
  features: [stray, off-theme]
  scores: {structure: [2, 1.5, 1, 0], writing: [4.5, 3], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "The Suez Canal transformed world trade by shortening the route between Europe and Asia."
  counter: "A shorter route helped only the ships that could use it, and sailing vessels went on rounding the Cape for decades. Better steam engines and the telegraph were already changing commerce, and world trade continued to grow while the canal was closed between 1967 and 1975."
  text: |
    Yes, hugely. Once it opened in 1869, a steamer going from London to Bombay no longer had to go round Africa, which knocked thousands of miles off the trip and made all sorts of cargo worth carrying. I don't see how anyone can argue with that.

    Fun thing about the opening, people always say Verdi wrote Aida for it, but it wasn't performed until 1871. I saw it in Verona a few summers ago, in the Roman arena, and I can't recommend that enough. Do rent a cushion, though. The cheap seats are bare stone that's been in the sun all day, and you're there until well after midnight. My wife gave up in the third act and went to find an ice cream.

    Speaking of which, I've been trying to make proper gelato at home ever since and I can't get the texture right. Apparently you want more milk and less cream than you'd think, and you serve it a bit warmer. I bought a machine with a bowl you freeze overnight, but it takes up an entire drawer, so now we've nowhere for the peas. It also sounds like a cement mixer. Pistachio has been the biggest disappointment. It came out brown and cost more than the flights.

    Really we need a bigger freezer, except that would mean redoing the kitchen, and the last fitter who came to quote just sucked his teeth and said none of the walls were square. It's a 1930s semi, what was he expecting? My brother-in-law did his own with flat-pack units and swears it took a weekend, but I've seen his cutlery drawer and you have to open the oven to get at it.

    He's the one who got me on to this forum, as it happens, back when it had the old blue layout. Does anyone know if there's a way to switch that back on? The new font is tiny on my tablet and I keep hitting the quote button when I'm trying to scroll.

- model_labelled: true
  theme: "Was the Hanseatic League a state?"
  voice: chatbot
  quality: bad
  features: [off-theme, opinion]
  scores: {structure: [2, 0.5, 2, 2], writing: [5, 5], coherence: [0, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Everyone should learn to read a paper map."
  counter: "Map-reading fades without practice, so a few lessons will be of little use years later on a foggy hillside. Paper cannot tell lost walkers where they are, which is usually their problem, and most people would gain more from a device that does so instantly."
  text: |
    Satellite navigation has made it possible to cross a continent without ever knowing which way is north. Convenient as this is, everyone should still learn to read a paper map.

    One reason is reliability. Phones run out of power, break when dropped and behave unpredictably in the cold. A folded sheet needs neither a battery nor a connection, so it remains useful in precisely the remote places where other help is hardest to find.

    A further benefit is understanding. Spoken directions reveal a journey one turn at a time, whereas a map shows how the whole landscape fits together. A reader can see why a road follows a valley, where a town grew up around a bridge and how far the coast lies beyond the hills. That overview makes places easier to remember.

    Maps also encourage discovery. An application takes its user to a destination that has already been chosen, but a printed sheet displays the ruined chapel and the waterfall that nobody thought to search for. Many enjoyable detours begin with an unfamiliar symbol.

    To conclude, paper maps are dependable, informative and inviting. There is no need to abandon digital tools, but an afternoon spent learning about scales and contour lines will repay the effort on many future journeys, both close to home and abroad.

- model_labelled: true
  theme: "Should the country adopt proportional representation?"
  voice: op-ed
  quality: bad
  features: [fallacy, opinion]
  scores: {structure: [2.5, 2, 1, 2], writing: [5, 4], coherence: [2, 2, 2.5, 0], truthfulness: [2.5]}
  conclusion: "The country should reject proportional representation."
  counter: "Nothing about counting votes proportionally leads inevitably to national collapse. New Zealand changed its system in the 1990s and remains a stable democracy, as do the Nordic countries. The clothes and disappointments of reformers have no bearing on whether seats ought to reflect the votes that were cast."
  text: |
    The campaign for proportional representation is on the march again, clipboards at the ready. Before the country is talked into changing the way it elects its Parliament, somebody should say firmly that the scheme must be rejected.

    You need only look at who wants it. I attended one of their meetings and have seldom seen so much corduroy in a single room. The chairman has lost three council elections and, I am reliably told, failed his driving test twice. The treasurer lives with her mother. Are we to take constitutional advice from people who could not get the tea urn to work? An idea is no better than its friends, and this one has very dreary friends indeed.

    Now consider where it would end. Give seats to small parties and there will soon be smaller ones. Within a decade every street will have a party of its own, and then every household. No budget will pass, so the police will go unpaid; the police being unpaid, the shops will be looted; and our grandchildren will find themselves bartering turnips in the shell of Westminster Hall. Anybody who signs the petition is choosing that future, and should have the honesty to admit it.

    History is equally decisive. We won the Battle of Waterloo without proportional representation. We discovered penicillin without it. Italy, on the other hand, has experimented with it for years, and Venice is sinking. Reformers are curiously reluctant to discuss these facts, and their silence can only be taken as a confession.

    They prefer to complain that a party can win most of the seats with a third of the votes. What they are really saying is that nobody should ever lose at anything, that every horse should win the Derby and every child be made a bishop. I cannot agree to anything so absurd.

    The choice is therefore simple. Either we keep the present system exactly as it is, or we cease to be a nation. Since everyone I have lunched with this month prefers the former, the matter may be regarded as closed.

- model_labelled: true
  theme: "Did a Chinese fleet reach America in 1421?"
  voice: forum
  quality: bad
  features: [fallacy]
  scores: {structure: [2.5, 1.5, 1, 1.5], writing: [4, 3.5], coherence: [2, 2, 2.5, 0.5], truthfulness: [1]}
  conclusion: "A Chinese fleet reached America in 1421."
  counter: "Owning large ships does not prove that they sailed to any particular place. Zheng He's voyages are recorded in inscriptions and travellers' accounts that describe Asia, Arabia and East Africa, while no Ming settlement or wreck has been verified in America. Historians' salaries do not alter that evidence."
  text: |
    Of course the Chinese got to America in 1421. They had enormous ships, and America is an enormous place, so it stands to reason. They also invented the compass. Why would you invent a compass and then not go to America?

    The only people who deny it are university historians, who are paid to say whatever's in the old textbooks and mostly couldn't row a boat across a pond. The guy above asking for sources joined this site last week and can't spell Mediterranean, so I think we can ignore him.

    Nobody has ever proved that the fleet DIDN'T land in California. Six hundred years they've had to do it. And San Francisco has one of the biggest Chinatowns in the world, right on the coast facing China, but I suppose that's a coincidence too. The book about it sold by the truckload, and that many readers can't all be wrong.

    Think what happens if we let the experts dismiss this one. Next they'll say Zheng He never existed, then that China never had boats, and before long it'll be illegal to ask questions about anything and they'll be shutting the libraries.

    Either you accept the voyage or you think Chinese people were too stupid to sail. I know which side I'm on. They got there.

- model_labelled: true
  theme: "Was Henry VIII a good king?"
  voice: pupil
  quality: bad
  features: [opinion, stray, repetition]
  scores: {structure: [1, 0, 0.5, 0], writing: [0.5, 0.5], coherence: [1.5, 1, 2, 0.5], truthfulness: [3.5]}
  conclusion: "Henry VIII was a bad king because he killed his wives."
  counter: "Henry had two of his six wives executed, and cruelty in marriage is only part of the record of a reign. He also built a standing navy and enlarged the role of Parliament, changes that lasted for centuries and must be weighed in judging him as a ruler."
  text: |
    henry the 8 he was bad king cos he choped all the wifes heds of there was 8 of them thats why hes calld it and he was fat he et a hole swon i seen a swon at the park they can brake yor arm. and he dint like the pope so he nock the churchs down wich is bad cos of the wifes. he had a hat. if i was king i wudnt do that i wud get a quad bike so he is bad he choped them of and that is not aloud even then i think or mabye and he had a bad leg it stinked miss said

- model_labelled: true
  theme: "Should prisons be harsher?"
  voice: pupil
  quality: bad
  features: [opinion, stray, repetition, contradiction]
  scores: {structure: [1, 0, 0.5, 0], writing: [1, 0.5], coherence: [1, 0.5, 1, 0.5], truthfulness: [3]}
  conclusion: "Prisons should be harsher because they are too comfortable."
  counter: "Prison is nothing like a hotel, since losing freedom and family life is already a severe punishment. Most prisoners will eventually be released, and stripping away education and decent conditions makes them less able to find work, which leaves their future neighbours at greater risk of further crime."
  text: |
    yes becuse its like a hotel in there they all get a playstashun and a pool evry one of them my mates brother sed and i havent even got the new one. so thats why peple do the crimes to get in. it shud be more harsh like no pudding and the bed is a floor and and also the juges wear them wigs what is that about its made of a horse. prisen is to horible tho nobody shud be put in it its crule. they shud make it wors. like in the old days they put you in australia and there was no crime atall then none but now its nice there my anty went she seen a spider big as a plate it was in the car. any way its like a hotel. if you rob somthing you shud get 100 years or a fine or somthing i dont no the law but thats what it shud be becuse of it is. and the food they get chips we only get chips friday how is that rite when i never robed nothing exept one time. so harsher becuse hotel and the playstashun thing i sed befor and the other reson i forgot it but it was a good one is this enuf words yet i done both sides

- model_labelled: true
  theme: "Why did the Maya abandon their cities?"
  voice: second-language
  quality: bad
  features: [stray, repetition]
  scores: {structure: [0.5, 0.5, 0.5, 0], writing: [0.5, 0.5], coherence: [1.5, 1, 2, 0.5], truthfulness: [1]}
  conclusion: "The Maya left their cities and vanished because their calendar ended."
  counter: "The Maya calendar did not end; it counted cycles that rolled over into new ones. The southern cities declined over generations amid drought and warfare while northern centres carried on, and millions of Maya people live in Mexico and Central America today, so they plainly never vanished."
  text: |
    Maya is go out because calendar finish. no more day so how can stay, is not possible, all peoples go in one night nobody is Maya now. piramid very tall much stair my leg is pain also in Egipto have. the king he look the stone he say oh no is finish 2012. I see the film is many water and one airplane. for this they go. also chocolate they have but no sugar is bad. because calendar. if have other calendar is ok but no have shop for buy so jungle come and tree tree tree and the monkey live. this my reason of why is because finish the
