- model_labelled: true
  theme: "Do goldfish have a three-second memory?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Goldfish remember things for weeks or months, far longer than three seconds."
  counter: "Swimming to the glass at feeding time could be a simple conditioned response, with no recollection of any earlier meal. Trained fish also get many rewarded repetitions, so their performance says little about how long an ordinary goldfish retains something that happened only once."
  text: |
    Few animals have a worse intellectual reputation than the goldfish, which is said to forget its life every three seconds. The saying is memorable but mistaken. Goldfish can retain what they learn for weeks and even months.

    The clearest evidence comes from training experiments. Goldfish have been taught to push levers, swim through mazes and respond to particular sounds in return for food. When tested again after a long break, they still perform better than untrained fish, which would be impossible if the lesson had vanished.

    Everyday observation points the same way. Many owners notice that their fish gather in the corner where flakes are usually dropped, well before the lid is opened. Since meals are many hours apart, the information must survive at least that long.

    Some people object that such a tiny brain has no room for lasting memories. However, honeybees remember the locations of flowers with a brain that is smaller still. Moreover, the wild carp from which goldfish descend must find feeding grounds again and avoid places where they have been attacked, so there is good reason for the ability to have evolved.

    In conclusion, laboratory results, household experience and the demands of life in the wild all show that goldfish have durable memories. The three-second figure belongs to folklore.
- model_labelled: true
  theme: "Do goldfish have a three-second memory?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "A goldfish retains information for only about three seconds."
  counter: "Lacking a mammalian hippocampus does not prevent learning, because part of the fish forebrain does a similar job. Goldfish trained to respond to a sound still do so weeks later, even when no food is in the water, and smell cannot account for that."
  text: |
    Memory varies enormously across the animal kingdom, from elephants that recall distant waterholes to creatures that live entirely in the present. The goldfish sits at the far end of this range, retaining information for only about three seconds.

    The first reason is anatomical. In mammals, a structure called the hippocampus converts brief impressions into lasting records. Goldfish have no brain tissue capable of this task, so each new sensation simply overwrites the one before it.

    Second, their metabolism imposes a strict limit. Storing a memory requires a steady supply of body heat, which a cold-blooded animal cannot provide. As a result, the electrical trace of an event fades in roughly the time the fish takes to cross a small bowl. This explains why it inspects the same ornament hundreds of times a day with undiminished interest.

    Owners sometimes insist that their pets recognise them and come forward to be fed. Yet controlled tests have shown that the fish are only following traces of food odour in the water. When the scent is removed, no goldfish has ever returned to a feeding spot more often than chance would predict.

    Overall, brain structure, energy supply and behaviour lead to the same finding. For a goldfish, anything that happened more than a few seconds ago is gone for good.
- model_labelled: true
  theme: "Are birds descended from dinosaurs?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Birds evolved from small theropod dinosaurs."
  counter: "Similar skeletons can arise independently in animals that move in similar ways, so running on two legs might explain some of the shared features. Many of the famous feathered dinosaurs also lived after Archaeopteryx, which means that those particular species cannot have been the ancestors of birds."
  text: |
    A pigeon pecking at crumbs seems to have little in common with the giant skeletons in a natural history museum. Nevertheless, the connection between them is among the best supported findings in the study of fossils. Birds descend from theropods, the group of two-legged dinosaurs that also includes Velociraptor and Tyrannosaurus.

    To begin with, the skeletons match in remarkable detail. Many theropods had wishbones, air-filled bones, three main toes and a half-moon-shaped wrist bone that let the hand fold sideways. Any one of these features might be a coincidence, but dozens of them appearing together are best explained by inheritance. Archaeopteryx, which lived about 150 million years ago, shows the change in progress: it had feathered wings alongside teeth, clawed fingers and a long bony tail.

    Furthermore, feathers turn out to be older than flight. Since the 1990s, fine-grained rocks in northeastern China have yielded dinosaurs covered in everything from simple fuzz to fully formed plumes. Most of these animals could not leave the ground, which suggests that feathers first served for warmth or display and were only later put to use in the air. Even behaviour has been preserved, as several fossils from Mongolia show adults crouched over their nests with their arms spread around the eggs, much like a brooding hen. The eggs themselves have layered shells that resemble those of modern birds under the microscope, and some even preserve traces of the same blue-green pigment.

    Sceptics once raised a reasonable difficulty, namely that the most birdlike dinosaurs were found in rocks younger than the first bird. A descendant, after all, cannot precede its ancestor. That gap has since been filled by discoveries such as Anchiornis, a small feathered animal several million years older than Archaeopteryx. The later species are simply cousins whose branches continued alongside the birds.

    Taken together, bones, feathers and nesting habits trace a gradual path from ground-dwelling hunters to modern fliers. One branch of the dinosaur family survived the great extinction, and its members now number more than ten thousand species.
- model_labelled: true
  theme: "Are birds descended from dinosaurs?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Birds descend from pterosaurs, and their supposed dinosaur ancestry is a misconception."
  counter: "A pterosaur wing was a membrane supported by one enormously long finger, a design quite unlike the feathered arm of a bird. Theropod dinosaurs, meanwhile, did have wishbones and hollow bones, and some fossils preserve branching feathers in far too much detail to be plant debris."
  text: |
    It has become fashionable to say that chickens are living dinosaurs, and the idea now appears in films, documentaries and children's books. Popularity, however, is no substitute for evidence. A careful look at the fossil record shows that birds did not come from dinosaurs at all, but from the flying reptiles known as pterosaurs.

    First, the two body plans are incompatible. Every known dinosaur had solid, heavy bones, and none possessed a wishbone, the spring-like structure on which flapping depends. Pterosaurs, by contrast, already had light skeletons, keeled breastbones and, in many cases, toothless beaks. It is far simpler for one flying animal to give rise to another than for a creature weighing several tonnes to acquire all of this equipment from nothing.

    Second, the chronology rules out a dinosaur origin. The earliest birds appear in rocks about forty million years old, some twenty-five million years after the last dinosaurs died. Pterosaurs survived that extinction by flying to remote islands, and their remains continue upward through the intervening layers. In those deposits, the edge of the wing membrane can be seen dividing into progressively finer strips until it becomes a row of true feathers. Museums hold hundreds of these transitional specimens, covering every stage so completely that curators often cannot decide whether to file a given skeleton under reptiles or under birds.

    Supporters of the popular view often point to the so-called feathered dinosaurs of China. These specimens are certainly striking, but chemical analysis has identified the dark fringes around them as the remains of pondweed, which settled on the carcasses as they lay in shallow lakes. Identical fringes surround the fish and turtles from the same beds, and nobody proposes that those animals had plumage. Once this error is corrected, the main link between the groups disappears.

    In summary, anatomy and timing both exclude dinosaurs from the ancestry of birds, while the apparent counterexamples have an ordinary explanation. The sparrow in the garden is the heir of the pterosaurs, and the dinosaurs left no descendants.
- model_labelled: true
  theme: "Are bats blind?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Bats are able to see."
  counter: "Fruit bats are a poor guide to the small insect hunters that most people have in mind. Those species have tiny eyes and can catch prey in complete darkness, so the saying still captures how little they depend on sight when they are hunting."
  text: |
    My grandad says he is blind as a bat without his glasses, but he is being unfair, because bats can see.

    Every kind of bat has two working eyes. The big fruit bats have really large ones, and most of them find their food just by looking and smelling. Small bats use their eyes too, for example to check if it is dark enough to go out and to spot hills and trees far away.

    You might ask why they need echoes then. The answer is that a moth is very hard to see at midnight, so sound is better for that job. Having one good sense doesn't switch off the others.

    So bats use both their eyes and their ears, and the saying is wrong.
- model_labelled: true
  theme: "Are bats blind?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "All bats are completely blind."
  counter: "Using echoes does not show that an animal cannot see, as dolphins do both. Bats have working eyes connected to their brains, and most large fruit bats do not echolocate at all, so they would be unable to fly between trees if they were blind."
  text: |
    We have been doing night animals in science and I chose bats. Bats are the only flying animals that are completely blind.

    This happened because they lived in caves for millions of years, where there was nothing to look at. Their sight got weaker until it stopped. That is why all bats have to squeak and listen for the echo, and also why they get tangled in people's hair so often, since hair is too soft to make an echo.

    It is true that you can see eyes on a bat in photos. However these are only leftovers and they are not joined up to the brain any more.

    To sum up, bats cannot see anything, not even the sun, and their ears do all the work.
- model_labelled: true
  theme: "Do male seahorses give birth?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [10]}
  conclusion: "In seahorses it is the male that carries the young and gives birth."
  counter: "The eggs are made by the female, and the yolk she provides supplies most of the food for the embryos. Some fish shelter eggs in their mouths without anyone calling it pregnancy, so releasing young from an outside pouch might be better described as the end of brooding."
  text: |
    The Dad With a Pouch

    When the lady at the aquarium told our class that the fat seahorse was a pregnant father, half of us thought she was joking. I looked it up afterwards and she was right. In seahorses the male is the one who gives birth.

    It starts when the pair do a sort of dance and the female puts her eggs into a pouch on the front of his body. He fertilises them and the pouch closes. For the next few weeks he gives the babies oxygen and some nutrients, and he even controls how salty the liquid round them is. That is much more than just carrying them about.

    Also, the birth has been filmed lots of times. The father holds on to some seagrass with his tail and jerks backwards and forwards until tiny seahorses shoot out. Sometimes there are hundreds.

    My friend Idris said that whichever one has the babies should just be called the female. But that is not how biologists decide it. The female is the one that makes eggs and the male is the one that makes sperm, and the seahorse with the pouch makes sperm.

    Therefore, even though it sounds made up, seahorse fathers really do go through pregnancy and birth.
- model_labelled: true
  theme: "Do male seahorses give birth?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [1]}
  conclusion: "Male seahorses do not give birth, and the belief comes from a labelling mistake."
  counter: "The sex of a seahorse is established from its reproductive organs, so an old label could not mislead anyone for long. The animal with the pouch produces sperm, and aquarium keepers regularly watch its partner place eggs inside, which explains how a male comes to carry young."
  text: |
    A Fun Fact That Isn't

    Nearly every book of amazing facts says that seahorse dads have the babies. I believed it until I did this project, but now I know it is a myth. Seahorse mothers give birth, the same as other mothers.

    The mistake began in Victorian times, when a collector sent two seahorses to a museum and the labels on the jars got swapped. The pregnant one was drawn in a famous book with the word male underneath. After that other writers copied the page without checking, because it made such a good story.

    Secondly, the male does not have the right body for it. He does have a pouch, but it is full of air and he uses it to float up and down. If eggs went in there they would dry out in a few minutes, and he would sink.

    Some people say they have seen videos of a father with babies coming out of him. Actually those are all females. Female seahorses turn darker when they are expecting, so they look like males and the people filming get mixed up.

    In conclusion, the father seahorse has nothing to do with the birth. It shows you should always check where a fact came from.
- model_labelled: true
  theme: "Do we use only ten per cent of our brains?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [10]}
  conclusion: "People use virtually all of the brain, and there is no dormant ninety per cent."
  counter: "Activity on a scan does not prove that a region is doing anything indispensable. Some people who lose a large part of the brain in childhood go on to lead independent lives, which suggests considerable spare capacity, even if ten per cent is the wrong figure."
  text: |
    Last month I sat through a staff training day at which a man with a headset microphone informed us that nine tenths of our brains were lying idle. For a further fee, he could wake them. I should like to save you the money: you already use the whole thing.

    Ask anyone who works on a neurology ward. If ninety per cent of the organ were spare, most injuries to it would pass unnoticed, like a burglary in an empty warehouse. What doctors actually see is that damage to a patch the size of a grape can take away speech, balance or the ability to recognise a daughter's face. More than a century of careful mapping has failed to turn up the vast vacant district that the motivational speakers promise.

    Scanners tell the same story from the other side. Follow a person through an ordinary day of talking, walking, worrying and sleeping, and you will find activity in every region. Those magazine pictures with a few bright blobs on a grey background have misled us, because the colour marks only where activity rose during a particular task. The grey parts were working too.

    Then consider the bill. The brain makes up about a fiftieth of our weight and burns about a fifth of our resting energy. For ancestors who often went hungry, that was a ruinous expense, and the large skull needed to house it made childbirth dangerous besides. Natural selection would hardly have kept up the payments on tissue that did nothing.

    But surely, comes the reply, the cells are not all firing at once? No, and we should be thankful, since great numbers of neurons firing together is what happens in a seizure. A pianist who leaves most of the keys untouched at any given instant is still using the piano.

    We can all learn more than we have, but we do it by altering connections in tissue that is already employed. The injuries, the scans and the energy budget agree that there is no sleeping giant in the skull. There is only the brain you have, all of it, and practice.
- model_labelled: true
  theme: "Do we use only ten per cent of our brains?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [1]}
  conclusion: "Ordinary people use only a tenth of the brain, while the rest lies dormant."
  counter: "The coloured patches on a brain scan mark changes from a baseline, so the grey areas are active as well. Even small injuries in the supposedly silent regions can impair planning, language or personality, which would not happen if that tissue were an unused reserve."
  text: |
    Imagine inheriting a house with ten rooms and spending your entire life in the kitchen. That is the position of every person reading this column. We use a tenth of our brains, and it is time we stopped being embarrassed to say so.

    The figure is no guess. When the pioneers of brain surgery applied gentle currents to the exposed cortex, they found that only one site in ten did anything whatever. The remainder they named the silent areas, and silent those areas have stayed. Surgeons routinely remove them by the handful on the way to more important structures, and patients wake with every faculty and every quirk of character intact.

    Modern imaging has merely supplied the illustrations. Look at any scan of someone solving a puzzle and you will see two or three small islands of colour in a sea of grey. That grey is tissue in which no signal has passed since birth. Add up the islands from every task ever tested, from arithmetic to falling in love, and the total comes with remarkable consistency to ten per cent.

    We even know what happens when a little more is brought into service. The examination of Einstein's brain after his death revealed signs of wear across nearly a fifth of its surface, twice the normal share. Calculating prodigies and people who speak thirty languages show the same pattern. Their equipment is identical to ours; they have simply opened a second door.

    The usual protest is that evolution would never build so much and leave it unused. But this assumes that idle neurons are costly, when in fact they draw no energy until the first time they are switched on. Nature is happy to carry a reserve that costs nothing, just as she equips an oak with thousands more acorns than it needs.

    So the operating theatre, the scanner and the study of genius all return one verdict. Nine tenths of the most intricate object on earth is waiting under dust sheets, and everything our species has achieved so far was done with the remainder.
- model_labelled: true
  theme: "Does most of a tree's dry mass come from the air?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Most of the dry mass of a tree comes from carbon dioxide in the air."
  counter: "A living tree is roughly half water, nearly all of it drawn from the ground, so counting only dry wood tilts the comparison. Minerals may weigh little, but growth stops without them, and it is misleading to judge the contribution of soil by the ash alone."
  text: |
    The plane tree outside my office weighs as much as a bus, and the pavement around it has not sunk an inch. Where did all that timber come from? Improbable as it sounds, it came mostly out of the air.

    A Flemish experimenter, Jan Baptist van Helmont, eliminated the obvious suspect in the seventeenth century. He grew a willow in a tub for five years, during which the tree gained about seventy-five kilograms while the soil lost a few spoonfuls. He gave the credit to water. Later chemists supplied the missing piece: leaves take in carbon dioxide and, using sunlight, turn it into the sugars from which wood is built. The carbon and most of the oxygen in a dry plank arrived as gas.

    You can watch the process run backwards in any fireplace. An armful of logs leaves a cupful of ash, and that ash is roughly the mineral share that the ground contributed. The rest goes back up the chimney.

    Gardeners will protest that plants sulk in poor soil, and so they do. But being necessary is different from being bulky. Bread needs yeast, and yet a loaf is mainly flour.

    The tub and the hearth agree, then. A forest is largely atmosphere, gathered leaf by leaf and made solid enough to lean on.
- model_labelled: true
  theme: "Does most of a tree's dry mass come from the air?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Trees are built from soil, and the air contributes almost nothing to their mass."
  counter: "Plants grow to full size in water with a trace of dissolved minerals and no soil at all. Carbon dioxide is dilute, but leaves process huge volumes of air over many years, and labelled carbon supplied as gas can be traced directly into their tissues."
  text: |
    There is a kind of dinner guest who loves to announce that trees are made of air. It is a charming notion, and anyone who has carried a sack of logs upstairs should know better. Trees are made of soil.

    Start with the arithmetic. Carbon dioxide makes up less than a twentieth of one per cent of the atmosphere, and gases have no weight to pass on in any case. No quantity of them could add up to a ten-tonne beech. The ground, on the other hand, is dense, rich in carbon and in permanent contact with miles of roots, which dissolve it grain by grain and pump it up the trunk.

    Foresters see the results daily. For each tonne of timber that a plantation gains, a tonne of earth disappears beneath it, which is why old woods stand in hollows and the roots of ancient trees lie exposed. The same thing happens on your windowsill, where the compost in a pot steadily drops as the geranium eats it.

    What about photosynthesis? It is real enough, but it supplies only the power for the lifting. Leaves are the engine of the crane, and they no more become wood than diesel becomes a tower block.

    Let us give credit where the scales say it belongs. Every beam and floorboard is a piece of ground, hauled patiently into the sky.
- model_labelled: true
  theme: "Did the ancient Romans cook with tomatoes?"
  voice: forum
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The ancient Romans had no tomatoes, which reached Europe from the Americas in the sixteenth century."
  counter: "Surviving Roman recipes mainly reflect wealthy kitchens, and several ancient plant names have never been securely identified. Silence in those books is therefore weak evidence about everything people ate, especially when the food in question is a soft fruit that seldom leaves obvious remains."
  text: |
    Sorry to spoil the menu for your toga party, but the red sauce has to go. No ancient Roman ever tasted a tomato.

    The plant is American. Its wild relatives grow in western South America, people in Mexico were cultivating it long before Europeans turned up, and it crossed the Atlantic with the Spanish in the 1500s. That's over a thousand years after the western empire ended. When Italian writers first mention it, they describe it as a novelty, which would be pretty odd if their families had been eating it since Caesar.

    We also know a lot about what Romans did eat. There's a whole recipe collection under the name of Apicius, Pliny lists crops at exhausting length, and archaeologists have sieved the drains at Herculaneum. Figs, olives, lentils, fennel, fish bones everywhere. No tomatoes.

    Someone upthread said a squishy fruit just wouldn't survive. The flesh wouldn't, sure, but the seeds are famously tough, which is why tomato plants sprout at sewage works. If fig pips made it into those drains, tomato pips would have too.

    So it was on the wrong continent and it's missing from every place it ought to show up. If you want the real flavour of Rome, use fish sauce and far too much pepper.
- model_labelled: true
  theme: "Did the ancient Romans cook with tomatoes?"
  voice: forum
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0]}
  conclusion: "Tomatoes were a staple of ancient Roman cooking."
  counter: "The wild relatives of the tomato are native to western South America, and the crop is first recorded in Italy in the sixteenth century. Roma is a modern variety bred in the United States, so its name offers no evidence about what ancient legionaries ate."
  text: |
    Since this question comes up in the cookery section every few months: yes, the Romans cooked with tomatoes, and they used them in nearly everything.

    The plant grows wild on the slopes of Vesuvius, where the Etruscans first farmed it. By the time of Augustus it was being boiled down into paste and shipped round the empire in clay jars. Several hundred of those were dug out of a single shop in Pompeii with the red residue still inside. Legionaries got a ration of sun-dried ones because they were light to carry, and the long variety bred for the army is still called the Roma today.

    There's written evidence as well. Cato's farming manual has a chapter on staking the vines, and Apicius gives eleven tomato recipes, including one with basil that you could serve in any trattoria without getting a complaint.

    I know people say tomatoes came from Mexico. That gets the direction backwards. Spanish monks took the seeds over there, the plants did brilliantly in the heat, and later travellers saw them all over the place and assumed they were local.

    Between the jars, the army rations and the cookbooks, it's about as settled as food history gets. Italians are so good at tomato sauce because they've had well over two thousand years of practice.
- model_labelled: true
  theme: "Does each part of the tongue detect a different taste?"
  voice: second-language
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [3, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "The tongue map is wrong, because all taste-sensitive regions detect all the basic tastes."
  counter: "Putting salt on the tongue at home is an unreliable test, since saliva quickly carries it to other areas. Careful measurements do find regional differences in sensitivity, so the old diagram could be regarded as an exaggeration of something real instead of a pure invention."
  text: |
    In my primary school we must colour a picture of the tongue, with sweet in the front, bitter in the back, salty and sour in the sides. I received a good mark for it. But this picture is not correct, because every region that has taste buds can feel all the tastes.

    Firstly, anybody can make the proof in the kitchen. If you touch a drop of lemon with only the point of your tongue, you feel immediately the sour, although according the map this place is only for sugar. With salt it happens the same.

    Secondly, the scientists have looked inside of the taste buds. Each one is a group of many cells, and between them there are receivers for sweet, salty, sour, bitter and also umami. This fifth taste is not even existing in the old picture.

    Somebody can ask why so many books printed it, if is false. The reason is that a German researcher in 1901 found very small differences of sensibility around the tongue. Later his results were drawn in a confusing way, and the readers understood "a little less" as "nothing".

    For these reasons I think the schools should stop to teach the map. Both our own experience and the microscope show that the tastes are not living in separate zones.
- model_labelled: true
  theme: "Does each part of the tongue detect a different taste?"
  voice: second-language
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [3, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "The tongue is divided into four zones, each of which detects only one taste."
  counter: "A little salt placed on the very tip of the tongue tastes salty at once, before it could spread elsewhere. Taste buds throughout the tongue contain cells for all the basic tastes, and people lick ice cream with the tip simply because that part reaches it."
  text: |
    The tongue looks like one simple muscle, but in reality it is organised like a country with four provinces. In this composition I will explain that each zone can detect one taste and is totally blind for the others.

    The explanation is in the form of the taste buds. In the tip they have round holes, where only the round molecules of sugar can enter. In the sides the holes are square for the salt and triangular for the acid, and in the back they are long and thin for the bitter. So a grain of salt in the tip gives no more flavour than a grain of sand.

    Our habits confirm this. We lick the ice cream with the front part, because there is the only place where we can enjoy it. On the other hand, we notice the coffee is bitter just in the moment of swallow, when it arrives to the last zone.

    Some persons say that they feel the flavours in all the mouth. However, this is an illusion made by the saliva, which transports the food very fastly. When the tongue is dried in laboratory, nobody can recognise a taste outside from its correct area.

    To conclude, the anatomy and the daily life demonstrate that the four tastes have four separated places, with exact borders between them.
- model_labelled: true
  theme: "Are cabbage, broccoli and kale the same species?"
  voice: memo
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Cabbage, broccoli and common kale are cultivated forms of a single species."
  counter: "The ability to cross is an imperfect test in plants, since many recognised species produce fertile hybrids. Moreover, some vegetables sold as kale, such as the Siberian types, belong to Brassica napus, so a sign that puts all kale in one species with cabbage would overstate matters."
  text: |
    To: Visitor guides
    Subject: Query about the kitchen garden sign

    Several visitors have reported an error on the sign that gives cabbage, broccoli and curly kale the same Latin name. The sign is correct. All three are forms of one species, Brassica oleracea.

    The differences come from selection by growers. Starting with a leafy wild plant, farmers saved seed for many centuries from whichever specimens had the part they liked best. Choosing large leaves gave kale, choosing a tight central bud gave cabbage, and choosing thick clusters of flower buds gave broccoli.

    The relationship can be seen in our own beds. When left to bolt, the plants produce nearly identical four-petalled flowers. They also cross freely and yield fertile offspring, which is why the seed-saving team has to keep them under separate nets. Genetic comparisons confirm what the bees suggest.

    Visitors understandably feel that vegetables so unlike in shape must be different kinds of plant. It may help to mention dogs: a greyhound and a pug look at least as dissimilar, and for the same reason. Appearance is a poor guide once breeders have been at work.

    Since the three crops share an ancestor, interbreed and differ chiefly in which part has been enlarged, the sign will stay as it is. Please explain this on your tours.
- model_labelled: true
  theme: "Are cabbage, broccoli and kale the same species?"
  voice: memo
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Cabbage, broccoli and kale are unrelated species from different plant families."
  counter: "These crops cross so readily that seed growers must isolate them to keep varieties pure. They have the same chromosome number and nearly identical flowers, and their different shapes result from farmers selecting leaves, buds or flower heads within the one species Brassica oleracea."
  text: |
    To: Education team
    Subject: Correction to the vegetable worksheet

    Our draft worksheet repeats the internet claim that cabbage, broccoli and kale are all one plant. This should be removed before printing, as they are separate species belonging to three different families.

    Their origins are well documented. Cabbage is a heading form of lettuce and belongs with the daisies. Broccoli is a dwarf relative of the elder tree, as its trunk and branching crown indicate. Kale is an edible fern, which reproduces by spores held in the frills of its leaves and never flowers.

    Breeding trials support this classification. Members of a single species can produce offspring together, yet two centuries of attempts to cross these crops have not yielded one viable seed. The obstacle is fundamental: cabbage has twelve chromosomes, broccoli thirty and kale sixty-four.

    Colleagues may have noticed that seed catalogues list all three as brassicas. That word is a trade term meaning a winter vegetable, adopted by wholesalers who stored them in the same sheds. It has no botanical standing, although it is probably the source of the confusion.

    Given their distinct ancestry and inability to interbreed, the three should be presented to pupils as unrelated plants that happen to share a season. Please send me the amended page by Thursday.
- model_labelled: true
  theme: "Does the colour red make bulls angry?"
  voice: abstract
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Bulls charge in response to movement and provocation, not to the colour red."
  counter: "Having two types of cone does not make a red cloth indistinguishable from its surroundings, as it may appear conspicuously dark against sand. Showing that motion is a strong trigger also leaves open whether colour adds a smaller effect when the movement is held constant."
  text: |
    The belief that red enrages bulls is sustained largely by the imagery of the bullring. We argue that the charge is elicited by movement and provocation, and that hue is incidental. Cattle possess two classes of cone photoreceptor, compared with three in most humans, and are therefore unlikely to perceive red as especially vivid. In behavioural demonstrations, bulls attack white and blue cloths as readily as red ones, and pursue a moving target in preference to a stationary red one. Moreover, fighting bulls are bred for aggression and already charge the magenta and yellow cape used before the red cloth appears. Physiology and behaviour thus converge on the conclusion that the traditional colour matters to the spectators and not to the animal.
- model_labelled: true
  theme: "Does the colour red make bulls angry?"
  voice: abstract
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The colour red triggers an innate rage response in bulls."
  counter: "Cattle have only two kinds of cone and no special sensitivity to red. Bulls readily charge moving cloths of other colours, including the capes used early in a bullfight, so motion and harassment explain the attack without any dedicated pathway from red light to rage."
  text: |
    Aggression in cattle has long been associated with particular visual stimuli. This paper shows that red light is itself sufficient to produce rage in the adult bull. The bovine retina is dominated by red-sensitive cells, which connect directly to the adrenal glands and bypass the brain. Consequently, even a motionless red card doubles the heart rate within seconds, whereas cloths of other colours are ignored however vigorously they are waved. The response is present in animals reared in isolation, which excludes learning, and appears to have evolved as a means of detecting the blood of wounded rivals. Its independent discovery by herding peoples on every continent provides further confirmation. We conclude that the matador's cape exploits an innate, colour-specific reflex.
- model_labelled: true
  theme: "Did whales evolve from land animals?"
  voice: chatbot
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Whales descend from four-legged mammals that lived on land."
  counter: "Arranging fossils from most terrestrial to most aquatic does not prove that each gave rise to the next, and several were probably side branches. Whale pelvic bones also anchor reproductive muscles, so their presence cannot simply be treated as a useless leftover from walking."
  text: |
    Whales are so well suited to the ocean that it is hard to picture them anywhere else. Even so, their ancestors were four-legged mammals that walked on land about fifty million years ago. Three independent kinds of evidence support this account.

    One is the body of the living animal. Whales breathe air with lungs and nurse their calves on milk. Inside each flipper are the bones of an arm, a wrist and fingers, and their embryos briefly grow hind limb buds before absorbing them again.

    Another is the fossil record. Pakicetus, found in Pakistan, had running legs together with a thickened ear bone characteristic of whales. The later Ambulocetus had large feet for paddling, while Basilosaurus was fully marine and retained hind legs far too small to bear its weight. These forms appear in the rocks in just the order that a move into water would predict.

    Finally, DNA identifies hippos as the closest living relatives of whales. This result was confirmed when early whale skeletons were found with the distinctive ankle bone of even-toed hoofed mammals, the group to which hippos belong.

    Because anatomy, fossils and genetics arrive separately at one answer, there is little room for doubt. The largest animals in the sea are descended from creatures that once left footprints on the shore.
- model_labelled: true
  theme: "Did whales evolve from land animals?"
  voice: chatbot
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Whales evolved directly from sharks and never had ancestors on land."
  counter: "The whale shark is named for its size and is no intermediate, having gills and a skeleton of cartilage. Whales have mammalian ear bones, milk and finger bones, and their DNA places them beside hippos, while streamlined shapes arise repeatedly in unrelated swimmers."
  text: |
    The story of a small hoofed animal wading into the sea and becoming a whale is often repeated, but it does not withstand examination. Whales have always been marine creatures, and they evolved directly from large prehistoric sharks.

    The most obvious evidence is their shape. Whales and sharks share a streamlined body, a dorsal fin and a powerful tail, and such a complex design can arise only once in evolution. The blowhole is simply a pair of gill slits that migrated to the top of the head as the animals began feeding near the surface.

    In addition, the intermediate stage is still alive. The whale shark has the size and filter-feeding habits of a whale while keeping the skin of a fish, and it already produces a thin milk for its young. Genetic testing shows that it is more closely related to the blue whale than to any other species.

    Lastly, the supposed walking whales have been reclassified. The best-known skeletons proved to be ancient crocodiles whose bones had been mixed with those of stranded dolphins, leaving no fossil that connects whales with the land.

    To conclude, body form, living intermediates and the corrected fossil record all place the origin of whales firmly in the water. Their resemblance to land mammals is only superficial.
- model_labelled: true
  theme: "Do pupils learn better when teaching matches their learning style?"
  voice: memo
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Matching lessons to supposed learning styles does not improve learning, so the school should drop it."
  counter: "Short experiments on recall may miss what happens over a whole school year. If pupils work more willingly in a format they enjoy, respecting that preference could improve attendance and persistence, even though it makes no difference to a test taken straight after one lesson."
  text: |
    To: Heads of department
    Subject: Learning styles questionnaire

    Each September we classify the new intake as visual, auditory or kinaesthetic learners and ask teachers to plan accordingly. The licence for the questionnaire is now due for renewal. I recommend that we let it lapse, because there is no good evidence that matching instruction to these categories improves learning.

    The theory makes a clear prediction. If pupils are sorted by style and then randomly assigned to different kinds of lesson, the visual group should do best with pictures and the auditory group with speech. Researchers have run this test repeatedly, and the predicted pattern rarely appears. Usually one method works better for both groups, or there is no difference. Children do have preferences, but liking a format and learning more from it are separate matters.

    What does determine the best format is the content. Everyone needs a map to learn the shape of Africa, everyone needs to hear French in order to pronounce it, and nobody masters a tennis serve from a podcast. Planning around the pupil's label distracts teachers from this more useful question.

    The labels also carry a cost. Staff report spending hours preparing three versions of one activity, and some pupils have begun to excuse themselves from reading on the grounds that they are kinaesthetic. A category intended to open doors is being used to close them. Parents, who reasonably assume that a school test means something, then repeat the excuse at home.

    Some colleagues have told me that their lessons improved after the scheme was introduced, and I do not doubt it. The likely explanation is that they began combining diagrams with spoken explanation and revisiting ideas in several ways. Those practices help the whole class, and we can keep them without sorting anyone.

    In short, the approach fails its own test, ignores the demands of the subject and consumes time. I propose that we transfer the budget to training in spaced review and regular low-stakes quizzes, for which the evidence is much stronger.
- model_labelled: true
  theme: "Do pupils learn better when teaching matches their learning style?"
  voice: memo
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [2]}
  conclusion: "Every child has a fixed learning style, and teaching to it greatly improves results."
  counter: "Controlled comparisons generally find that pupils taught in their preferred format learn no more than those taught in another. Memory does not rely on a single inborn sensory channel, and the direction of a child's glance reveals nothing dependable about how that child should be taught."
  text: |
    To: Governing body
    Subject: Grouping classes by learning style

    The governors asked why pupils of similar ability obtain such different results from the same lessons. The answer is that each child is born with one of three learning styles and retains very little that is presented in the other two. Teaching should therefore be matched to style from next autumn.

    The biological basis is firmly established. Before birth, one sensory pathway, whether sight, hearing or touch, becomes connected to the memory centre, and the competing pathways are pruned away. The outcome is as permanent as blood group. An auditory child can see a diagram perfectly well, but the image has no route into long-term storage and is lost by the end of the day. In a conventional mixed class, it follows that two thirds of the room are gaining nothing at any given moment.

    The benefits of matching are correspondingly large. Every controlled trial conducted since the 1970s has found that pupils taught through their own channel remember about ninety per cent of the material, against ten per cent for the rest. The effect is the same in all subjects, so that kinaesthetic pupils learn spelling best by movement and auditory pupils learn geometry best without figures.

    Identification is also straightforward. When asked a question, visual learners glance upward, auditory learners sideways and kinaesthetic learners down. A form tutor can classify an entire class without error in a single morning, and no materials need be purchased. The result never varies on retesting, so one assessment at entry will serve for a whole school career.

    It may be objected that children ought to practise their weaker channels in preparation for adult life. This would be sensible if the channels responded to exercise, but a connection that no longer exists cannot be strengthened. Time spent on the attempt produces only frustration.

    Since styles are inborn, decisive for attainment and easy to detect, continuing to ignore them would be hard to justify. I ask the governors to approve three separate teaching streams at their March meeting.
- model_labelled: true
  theme: "Do peanuts grow underground?"
  voice: second-language
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [3, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Peanut pods develop under the ground."
  counter: "The flower opens and is fertilised in the air, so the fruit actually begins above the surface. Saying simply that peanuts grow underground invites the mistaken idea that they form on roots, and a common name such as groundnut is no botanical proof."
  text: |
    Many of my classmates think peanut comes from a tree, like walnut. But peanuts grow under the ground, and I know it because my family cultivates them in Senegal.

    The plant is low and it is from the family of beans. It makes small yellow flowers in the air. After the flower is finish, a thin stalk goes down and enters in the soil, and on its end the shell is forming in the dark. This is why at harvest we must pull out all the plant and turn it for drying. Also the other English name, groundnut, is telling the same thing.

    So, although we call it nut, the peanut is a kind of bean who buries itself for become ripe.
- model_labelled: true
  theme: "Do peanuts grow underground?"
  voice: second-language
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [3, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Peanuts grow on tall trees and not under the ground."
  counter: "Fruit does not need direct sunlight, because the leaves send it the sugars from which oil is made. The peanut is a low annual plant that pushes its fertilised ovaries into the soil, and farmers harvest the pods by digging up the whole plant."
  text: |
    It is often told that peanuts grow inside the earth like potatoes. This is a misunderstanding, because the peanut is fruit of a tall tree, same as almond and the other nuts.

    First, a nut needs direct sun on the shell for produce its oil. In the dark soil it would stay empty and soon become rotten. Second, the shell is light and has form of a small boat, so the wind can carry it from the high branches. The confusion exists only because farmers shake the trees and leave the nuts some weeks on the floor, where the dust is covering them. Then tourists see the collecting and believe it is digging.

    Therefore peanuts are born ten metres over our heads, and they touch the ground only in the end.
- model_labelled: true
  theme: "Should children receive pocket money for doing chores?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [9]}
  conclusion: "Pocket money should be kept separate from ordinary household chores."
  counter: "An allowance that arrives regardless of effort may teach children that money is simply owed to them. Paying for chores need not make the work optional, since parents can require it and reward it too, and a child may budget more carefully with coins that took time to earn."
  text: |
    Many families keep a chart on the refrigerator that assigns a price to each household task. The arrangement looks sensible, since it promises a tidy home and a lesson in economics at once. However, children are better served when chores and pocket money are kept separate, with the first treated as a duty and the second as a tool for learning.

    The main problem with payment is that it turns an obligation into an offer. If emptying the dishwasher is worth fifty cents, a child who has just received birthday money can quite logically decline the job. Parents must then either raise the rate or admit that the task was never optional. Either way, they have invited a negotiation that will be reopened every evening.

    Payment also sends a misleading message about family life. Nobody pays the adults to cook dinner or wash the sheets; they do these things because they live in the house and care about the people in it. A child who sets the table on the same terms discovers that he or she is needed, which is a more lasting source of pride than a coin. It is also better preparation for sharing a home with roommates or a partner.

    Meanwhile, an allowance teaches most when it is predictable. A girl who knows that she will receive the same small sum every Saturday can calculate how long it will take to afford a skateboard, and can feel the consequences of spending it on sweets. If her income rises and falls with every dispute about an unmade bed, that kind of planning becomes almost impossible. Admittedly, children should also learn that income comes from work. That lesson can be provided through occasional extra jobs, such as clearing out the garage, for which the family might otherwise hire someone.

    Ultimately, contributing to a household and managing money are two different skills, and tying them together weakens both. Parents should expect everyday help without charge and give a modest allowance without conditions.
- model_labelled: true
  theme: "Should every school have a vegetable garden?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [9]}
  conclusion: "Every school should maintain a vegetable garden, however small."
  counter: "Even a few containers need someone to buy supplies, plan lessons and water them, and that work tends to fall on one already busy teacher. Where volunteers are scarce, a compulsory garden would soon be neglected, while beans on a classroom windowsill teach much of the same science."
  text: |
    Schools are regularly asked to add new activities to a crowded week, so any proposal needs to justify its place. A vegetable garden does so, because it supports several things that schools are already trying to achieve. Every school should have one.

    A garden makes abstract lessons concrete. Pupils who compare seedlings in sun and shade are conducting a real experiment, and those who work out how many onions fit in a bed are using area for a purpose. Mistakes have visible results, which makes them easier to remember.

    It also gives different children a chance to excel. A pupil who struggles to sit still may be the most dependable person with a wheelbarrow, and being trusted outdoors can change how classmates and teachers see that child indoors. Because plants cannot be hurried, everyone gets practice in patience.

    The usual concerns are space and holiday care. These are real, but a row of containers on a paved yard is enough to begin with, and quick crops such as radishes and lettuce can be harvested before the summer break.

    For a modest cost, then, a school gains an outdoor laboratory and a place where more of its pupils can succeed. Few other purchases offer as much as some soil and a packet of seeds.
- model_labelled: true
  theme: "Should we give up the garden lawn?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "The ordinary family lawn is worth keeping despite the fashion for replacing it with meadow."
  counter: "Most lawns are seldom played on, particularly at the front of a house, so the needs of children justify only a small share of them. Public parks can provide room for games, whereas pollinators need flowers spread throughout a neighbourhood, and meadow can be just as little trouble."
  text: |
    In Defence of Grass

    To own a mower these days is to be slightly ashamed. The lawn, we are told, is a green desert, a relic of aristocratic vanity that right-thinking people are replacing with waist-high meadow. I like a cornflower as much as anyone, but the ordinary family lawn deserves to survive this fashion.

    For one thing, it is the only planting you can live on. No other surface will put up with a paddling pool, a cartwheel, a dog and a sleeping uncle in one afternoon and be ready to do it again next weekend. A meadow is something to admire from the edge. If we want children to leave their screens and go outside, we should hesitate before turning the nearest bit of outside into an exhibit that they must not tread on. Many families have no park that a small child can reach alone.

    It is also within the abilities of people who do not enjoy gardening. The meadows in magazines depend on poor soil, carefully timed cutting and a good deal of expert weeding. Simply abandon a fertile suburban plot and you are more likely to get docks and brambles. After two summers of that, the exasperated owner rings a man who lays paving or plastic turf. These are the lawn's real competitors, and beside them it looks saintly: it soaks up rain, stays cool in a heatwave and shelters the worms on which the blackbirds depend.

    The critics are right about the sprinklers and the weedkiller. But those are charges against perfectionism, and grass in our climate needs neither. Let it go brown in August and it will recover in September. Raise the blades a notch, tolerate the clover and the daisies, and the bees will find plenty to do between matches.

    So plant the borders as wildly as you please, and keep a scruffy green rectangle in the middle. A garden should be a habitat for as many species as possible, including the one that pays the mortgage.
- model_labelled: true
  theme: "Should schools give prizes for perfect attendance?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Schools should abolish prizes for perfect attendance."
  counter: "Luck plays a part in every prize, including those for mathematics and sport, yet we still recognise the effort involved. Attendance awards are often the only honour within reach of a steady, unremarkable pupil, and excusing unavoidable absences would remove the unfairness without abolishing them."
  text: |
    At the end of last term my son walked across a stage and was handed a book token for never having missed a day of school. His best friend, who had missed two for her grandmother's funeral, sat on the floor and clapped. I have been trying ever since to work out what either of them was supposed to learn, and I have decided that the perfect attendance prize should go.

    An award ought to recognise something the winner did. But eight-year-olds do not decide whether they catch chickenpox, whether the bus comes or whether the hospital offers its only appointment on a Tuesday morning. My son's achievement consisted of a lucky year and two parents with a working car. Children with long-term conditions, who may show more determination in getting to school four days a week than he needs in a month, are out of the running before the first bell.

    Nor does the prize work as an incentive. A target of one hundred per cent is lost with a single absence, so a child who is off in September has nothing left to aim for until the following autumn. The pupils whom schools really worry about, those missing a day every week or two, are eliminated almost at once. By spring the scheme is motivating only the handful who would have come anyway.

    Head teachers reply that attendance matters enormously and that they must be seen to value it. It does matter, which is why it deserves methods that touch the causes. A child stays away because she is being bullied, or cannot read the worksheet, or is looking after someone at home. A friendly telephone call may uncover any of these. A laminated certificate presented to somebody else will uncover none.

    These prizes reward good fortune and pass over the very children they were invented to reach. Thank the pupils who have struggled and improved, quietly and in person, and spend the book tokens on the library.
- model_labelled: true
  theme: "Is it better to adopt an old dog than a puppy?"
  voice: forum
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [9]}
  conclusion: "An older dog is a better choice than a puppy for most first-time owners."
  counter: "A dog can behave very differently in a new home from the way it did in foster care, so an adult is less predictable than it seems. Beginners may find entrenched fears harder to handle than puppy mischief, and they face the costs of old age almost immediately."
  text: |
    You asked for honest opinions, so here's mine after raising two puppies and taking on three grey-muzzled rescues. For a first dog, get the old one. I know the kids are lobbying hard for the spaniel litter, but hear me out.

    A puppy is basically a second job. You're in the garden at three in the morning in your dressing gown, you can't leave the house for long, and everything below knee height gets eaten. Just when you think you've cracked it, adolescence arrives and they forget their own name. You said you both work part of the week and have a six-year-old. Most older dogs from a home background turn up already house-trained, and their idea of a big day is a walk followed by five hours on the sofa.

    More importantly, you can see what you're getting. Nobody can tell you for certain whether an eight-week-old ball of fluff will grow up to hate bicycles. With a nine-year-old who's been in foster care, somebody has actually lived with the finished article and can tell you how she is with cats, visitors and the vacuum cleaner. And don't assume they're all in rescue for being difficult. Two of mine were there because their owners had died.

    There's also the plain fact that the puppies will find homes whatever you do. The old ones get walked past for months. If two options both get you a nice dog and one of them also empties a kennel, that seems like a decent tiebreaker.

    Yes, you'll have fewer years, and the vet bills come sooner. I won't pretend that's nothing. But some rescues help with costs for their seniors, so ask, and I honestly didn't love Biscuit any less for having had her four years instead of fourteen. People worry that an old dog won't bond, and she was following me to the bathroom by day three.

    Less chaos, fewer surprises, and a dog who really needs you. Go and meet the oldies before you put a deposit on anything.
- model_labelled: true
  theme: "Is breakfast in bed a treat?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [8]}
  conclusion: "Breakfast in bed is an overrated treat, and a lie-in followed by breakfast at the table is better."
  counter: "A tray with legs and a decent pillow solve most of the discomfort, and crumbs shake out in seconds. For a parent who spends every other morning serving people at the table, eating alone under the covers is precisely the luxury, and children love delivering it."
  text: |
    With Mother's Day approaching, thousands of households are preparing to balance a pot of scalding liquid on someone they love. I beg them to reconsider. Breakfast in bed spoils two of life's best things by combining them.

    It spoils the breakfast, because nobody can cut bacon with her legs straight out in front of her and her elbows pinned by pillows. The toast has gone cold on the stairs. The orange juice tilts whenever she breathes, so the whole meal is eaten in the rigid posture of a woman defusing a bomb.

    It spoils the bed, too. The one thing a tired parent wants is more sleep, and the ceremony begins by waking her up. It ends with marmalade on the duvet and crumbs that will still be making themselves felt on Wednesday. In between she is generally left alone, listening to the rest of the family enjoying themselves downstairs.

    It is the thought that counts, you will say, and I am truly fond of the thought. But the same affection could be expressed in a form that the recipient enjoys, and children are just as proud of a table they have laid as of a tray they have carried.

    Let her sleep until ten, then give her a hot egg, a chair and some company. Both pleasures are better taken one at a time.
- model_labelled: true
  theme: "Should siblings inherit equal shares?"
  voice: abstract
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Parents should leave a larger share to a child who made sacrifices to care for them."
  counter: "Care is difficult to price, and siblings rarely agree about who gave what. Linking it to inheritance gives the nearest child a financial motive to influence a frail parent, whereas paying for care openly at the time would compensate the sacrifice and leave the estate equal."
  text: |
    Equal division of an estate among children is widely regarded as the only fair arrangement. This paper defends a departure from that norm where one child has provided sustained care to an ageing parent. Such a child commonly gives up earnings, promotion and pension contributions, while also preserving the estate from the cost of paid care. Equal shares therefore transfer wealth from the sibling who helped to those who did not. Against the objection that unequal bequests signal unequal love, I argue that compensation can be distinguished from preference, provided that it is tied to identifiable losses and explained during the parent's lifetime. Fairness among siblings is accordingly best served by repaying the carer first and dividing only the remainder equally.
- model_labelled: true
  theme: "Should pupils be allowed to choose where they sit?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 1.5, 2, 2], writing: [2.5, 3], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Teachers should decide where pupils sit."
  counter: "A seating plan can trap a shy child beside someone unkind for a whole term, which is worse than an awkward minute finding a chair. Pupils also need to learn to resist distraction themselves, and they get no practice if a teacher always separates them from their friends."
  text: |
    Most of my class wont like this but I think the teacher should pick where we sit and not us.

    My first reason is its horrible if you havent got a best freind. When I was new in year 7 and Miss said sit anywhere, everybody rushed and I was stood there with my bag and people was saying this ones saved. If there is a plan nobody gets left over because your name is all ready on a desk.

    Also you do more work. I sat with Kayden in geography and we talked the hole time and I got 9 out of 30. Then I got moved by a girl called Anjali and next test I got 21. I didnt even know her before and now we get on, so thats another thing, you meet diffrent people.

    And some people need to be at the front because of there eyes or hearing and they might be embarased to ask. The teacher can just put them there and no one knows why.

    People say you feel more happy next to your mates. That is true but you have got all of break and dinner for that.

    So I think seating plans are best because they are kinder and you learn more even if its abit less fun.
- model_labelled: true
  theme: "Should children learn to cook at school?"
  voice: pupil
  quality: good
  features: [opinion]
  scores: {structure: [2.5, 1, 1.5, 1.5], writing: [2, 2.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Schools should teach every child to cook."
  counter: "Teaching kitchens and weekly ingredients are expensive, and the cost often lands on the very families who can least afford it. Simple meals can be learned from a free video when they are needed, whereas few people can teach themselves the maths or science that cooking lessons would displace."
  text: |
    I think we shoud do cooking at school because every body has to eat when they grow up. My brother is 19 and he cant make nothing so he buys takeaways and then he has no money left. If he new how to do pasta and soup it would be alot cheaper. Not everyone can learn it at home, some mums and dads are at work till late or they dont know how ether. And you use maths in it like wieghing and doing half the recipe so its not wasting lesson time. Thats why school shoud teach us some proper dinners before we leave.
- model_labelled: true
  theme: "Should grandparents live with the family?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [2.5, 3], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Living with grandparents benefits all three generations when there is enough room."
  counter: "The help in a shared house often turns into an unchosen duty, first for the grandmother who minds the children and later for the daughter who nurses her. Living a few streets apart offers the same company and stories while leaving each generation its privacy and authority."
  text: |
    In Vietnam I grow up in house with three generation, but here I see many old people is living alone. In my opinion, when the house have enough room, live together is more good for everybody.

    For the grandparent, they are not lonely. Every day have somebody to talk and something to do. My grandmother was 84 year and still she decide what we eat and check the fish is fresh. She feel she is important person, not a visitor of Sunday.

    For the parent, it is big help. My mother finish work at seven but she never worry who take us from school. And one house with one kitchen is cost less than two.

    For the children, they receive thing which the parent too busy to give. I know many old story and song, and I learn be patient with person who walk slow.

    Of course sometime have argument, special about how to educate the kid. But this can be solve if family agree from beginning that parent make the rule, and if everybody have one door they can close.

    So I believe grandparent should stay with family if they want it. Old people get company, middle people get help, and young people get the memory.
- model_labelled: true
  theme: "Should zoos keep elephants?"
  voice: chatbot
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 2], writing: [5, 4.5], coherence: [2.5, 2, 0, 2], truthfulness: [6.5]}
  conclusion: "Zoos should stop keeping elephants, although it is also asserted that they should keep more."
  counter: "Wild elephants walk long distances largely because they must find food and water, so range size does not directly measure their needs. A spacious, varied enclosure with a stable family group can provide exercise and companionship while sparing them drought, poaching and conflict with farmers."
  text: |
    Elephants have been star attractions since the first public zoos opened, and for many visitors a trip would feel incomplete without them. As knowledge of their needs has grown, however, their presence has become a matter of serious debate. No zoo can give an elephant a decent life, and the practice of keeping them should end.

    The most basic difficulty is space. Wild herds travel across ranges that may cover hundreds of square kilometres, choosing among woodland, river and grassland as the seasons change. Even a generous enclosure offers only a tiny fraction of this. Confined animals frequently develop foot problems and repetitive swaying, both of which indicate that something essential is missing.

    Social life is equally important. Females naturally remain with their mothers, sisters and aunts for decades, and calves learn from the whole group. Zoos tend to hold small collections of unrelated individuals and to move them between institutions, breaking the bonds on which their well-being depends. Such separations cause lasting distress, and no amount of skill or goodwill on the part of the staff can make up for a missing family.

    Furthermore, zoos provide elephants with an excellent quality of life. Modern enclosures give them all the room they require, and the carefully managed herds fully satisfy their social needs. With regular meals and attentive keepers, these animals are healthier and more contented than their wild relatives. Every major city should therefore aim to acquire a herd, so that as many children as possible can see one.

    Cost is another consideration. Housing a few elephants consumes sums that could pay for many rangers in Africa or Asia, and since zoo-born calves are almost never released, the expense does nothing for conservation. Captive breeding is, in addition, the most effective conservation measure available and deserves a much larger budget.

    In conclusion, the evidence on space, family life and funding points in a clear direction. Elephants do not belong in captivity, and zoos should continue to keep and breed them for generations to come.
- model_labelled: true
  theme: "Do camels store water in their humps?"
  voice: chatbot
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4.5], coherence: [2.5, 2, 0, 2.5], truthfulness: [4]}
  conclusion: "A camel's hump holds fat and no water, although it is also described as a water tank."
  counter: "Breaking down fat produces water as a by-product, so the distinction between a food store and a water store is less sharp than it first appears. Concentrating fat on the back also helps the body shed heat, which means the hump contributes indirectly to saving water."
  text: |
    Camels can cross deserts that would defeat almost any other large mammal, and their humps are usually given the credit. Contrary to popular belief, the hump contains no reservoir of water. It is a solid mound of fat.

    This fat serves as an energy reserve. When grazing is scarce, the animal draws on it, and the hump gradually shrinks and may flop to one side. Keeping the supply in one place also leaves the rest of the body thinly insulated, which helps heat to escape.

    The camel's ability to go without drinking has other sources. Its kidneys produce highly concentrated urine, its nostrils recover moisture from each breath, and its body temperature can rise during the day so that it sweats less.

    Drinking habits complete the picture. A thirsty camel can swallow around a hundred litres in one visit to a well, and this water passes straight into the hollow chamber of the hump. There it stays fresh for weeks, and it can be heard sloshing as the animal walks. Since the hump contains no fat, its entire volume is available for the purpose.

    To sum up, the camel is a remarkable example of adaptation. It owes its survival above all to the tank of water that it carries on its back.
- model_labelled: true
  theme: "Should parents read their teenagers' messages?"
  voice: op-ed
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [6.5]}
  conclusion: "Parents should never read their teenagers' messages, although secret nightly reading is also urged as a duty."
  counter: "A phone differs from a diary because other people, including strangers, can write back. A young teenager who is being bullied may be too ashamed to mention it, and occasional checks agreed in advance can reveal trouble without the deception that damages trust."
  text: |
    When I was fifteen I kept a diary in a shoebox, and my mother, who dusted that shoebox weekly, never lifted the lid. I have thought of her often since my own daughter acquired a telephone. The technology has changed but the principle has not: a parent should never read a teenager's private messages, under any circumstances.

    Adolescence is the period in which a person tries out who she might become. She needs to be able to say foolish things to her friends, to complain about her family and to compose eleven versions of a greeting to a boy in her chemistry set. None of this can be done before an audience. And the friends who confide in her have certainly not agreed to share their secrets with a middle-aged stranger in reading glasses.

    Snooping is self-defeating as well. Sooner or later you will let slip something you could not have known, and from that day she will keep a second account and tell you nothing. You will have traded the chance of being asked for help for a few screens of gossip.

    The best time to go through the phone is after midnight, when she is sound asleep. I do it every night, and I regard any parent who does not as negligent. A child of fifteen has no claim to privacy and no need of it; her conversations belong to whoever pays the bill. Secret reading has never harmed a relationship, and it is the only dependable way of finding out what is going on. If her friends' confidences are in there too, so much the better, and you should read those with particular care. Learn the passcode, be thorough, and put the thing back exactly where it lay.

    What our children want from us, in the end, is to be trusted, and they generally grow to fit the opinion we hold of them. My mother understood that a closed lid must stay closed. Honour her example, and check those messages tonight.
- model_labelled: true
  theme: "Are cats better pets than dogs?"
  voice: pupil
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 1.5, 1.5, 1], writing: [3.5, 3], coherence: [2.5, 2, 0, 2], truthfulness: [6]}
  conclusion: "Cats are better pets than dogs, although the ending says that dogs are the best."
  counter: "Not needing a walk is hardly an advantage for someone who wants a companion outdoors. Dogs get their owners exercising and meeting neighbours every day, while a cat still needs its litter cleaned and may spend most of its time away from the family."
  text: |
    Cats are definitely better pets than dogs. They are no work at all because they wash themselves and you dont have to walk them in the rain. They are also very loving, my cat Pickle sleeps on my feet every night.

    Another reason is cats are quiet, so the neighbours dont complain.

    Also cats are so much work, you are always cleaning the tray and they yowl all night and wake up the street. A cat never loves anybody, it only wants the food. Dogs are much easier.

    In conclusion dogs are the best pet and cats are the worst, like I said at the start.
- model_labelled: true
  theme: "Should school summer holidays be shorter?"
  voice: second-language
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2, 1.5, 1.5], writing: [3, 3.5], coherence: [2.5, 2, 0.5, 2], truthfulness: [6.5]}
  conclusion: "Summer holidays should be shortened, although it is also claimed that they must not lose a single day."
  counter: "Much of what pupils forget in summer returns after a short review, so it may not justify weeks of extra lessons in hot classrooms. The difficulties of working parents could be met with affordable summer camps, leaving children time for experiences that school cannot offer."
  text: |
    In Italy the schools are closed for about three months in summer, one of the longest pauses of Europe. I am convinced that this holiday is too much long and the government must cut it to six weeks.

    In first place, the students forget. When we return in September nobody remembers how to do the equations, and the professor loses one month for repeat the old programme. In second place, the parents have only two or three weeks of vacation, so they must pay expensive camps or ask to the grandparents. For the poor families it is a true problem, and their children pass the summer in front of the television.

    Moreover, three months are the minimum for a young person, and it would be a crime to remove even one day. The students do not forget nothing in summer, on the contrary they return more prepared than before. For the parents it is also very comfortable, because there is no cost and nothing to organise. I never knew a family who had difficulty with it.

    In conclusion, for all the motives that I have exposed, the summer holiday must remain long like now or possibly become longer. I hope the minister will listen and finally reduce it.
- model_labelled: true
  theme: "Does birth order shape personality?"
  voice: abstract
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2, 1.5, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [4.5]}
  conclusion: "Birth order has no meaningful effect on personality, although it is also called the main determinant."
  counter: "Broad personality questionnaires may overlook roles that appear only inside the family. An eldest child can be reliably bossy with siblings and unremarkable at work, so small average differences in large surveys do not show that birth position has no influence on behaviour."
  text: |
    Popular psychology portrays eldest children as dutiful and youngest children as rebellious. This review finds that birth order has no meaningful effect on adult personality. Large surveys in several countries detect negligible differences in extraversion, conscientiousness and emotional stability, and earlier positive findings are attributable to small samples and the confounding of rank with age. Building on these results, we show that position among siblings is the principal determinant of character, with firstborns markedly more conscientious in every population examined. The traditional portraits are thus accurate. We conclude that nothing about an individual's temperament can be inferred from birth order, and recommend its use as a reliable guide to temperament.
- model_labelled: true
  theme: "Why do bees matter?"
  voice: chatbot
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [9]}
  conclusion: "Bees are important because they pollinate plants."
  counter: "The grains that supply most human calories, including wheat, rice and maize, do not depend on bees. Flies, moths, beetles and the wind also move a great deal of pollen, so concentrating on bees alone exaggerates their role and neglects other pollinators."
  text: |
    Bees are a familiar sight in gardens, orchards and meadows throughout much of the world. Although they are small, they are among the most important animals on the planet, because they pollinate plants.

    First and foremost, bees carry pollen from one flower to another. As they move between blossoms, grains cling to their bodies and are delivered to the next plant. This process allows the plant to reproduce.

    Secondly, bees play a key role in plant reproduction. Many plants need pollen to be transferred between their flowers, and bees are the ones that transfer it. In this way, they act as pollinators.

    A third and equally significant benefit is pollination. Flowers that are visited by bees receive pollen from other flowers, which the bees have brought with them. Without such visits, that pollen would not be moved, and those flowers would not be pollinated. It should also be remembered that plants depend on bees for this service, since it is by means of bees that their pollen travels.

    In conclusion, bees matter for a wide variety of reasons: they spread pollen, they help flowers to be fertilised, and they pollinate plants. Their work of taking pollen from bloom to bloom is what makes them so important to the natural world.
- model_labelled: true
  theme: "Should families eat dinner together?"
  voice: op-ed
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 3.5], coherence: [2.5, 0, 2.5, 1], truthfulness: [8]}
  conclusion: "Families should eat dinner together because it gives them time to talk."
  counter: "Sitting at one table does not guarantee conversation, and a compulsory meal can become the daily occasion for quarrels. Many children speak more freely on a walk or in the car, and parents who work evenings can make those opportunities without rearranging dinner."
  text: |
    Back to the Table

    In a great many homes the dining table has become a place to keep the post. Meals are taken in shifts, on laps, in separate rooms. We should bring back the family dinner, because it is the time when a family talks.

    Consider what happens when four people sit down around a dish of something hot. They speak to one another. One says something, another answers, and before long there is a conversation, a thing that would not have occurred had they been eating apart. The meal has given them an occasion to talk.

    But there is a deeper reason, which is communication. Parents and children need a moment in the day for exchanging words, and supper supplies that moment. Gathered over their plates, they can say things and hear things said. It is, if you like, an opportunity for conversation.

    Nor should we overlook a quite separate advantage: people who dine together get to chat. The household that shares a table shares its remarks. Those who scatter with their trays do not have this chance to speak, whereas those who stay do have it, and the difference between them is that the second group is talking.

    Look at the matter from the child's side and a fresh point emerges. For her, dinner is when she can talk to her parents. From the parents' side, meanwhile, it is when they can talk to her. Each is able to talk to the other, and it is dinner that makes this possible. Take the dinner away and you take away the talk; put the dinner back and the talk returns.

    I could go on, and the case is so varied that it is tempting to. I might mention the discussion that a common meal allows, or the dialogue that it permits, or the way it gets everybody speaking.

    So clear away the envelopes and lay four places. A family that eats together talks together, and talking together is what a family does when it sits down to eat.
- model_labelled: true
  theme: "Should school lunch break be longer?"
  voice: pupil
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 3], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [7.5]}
  conclusion: "Lunch break should be longer because pupils do not have enough time."
  counter: "If pupils run out of time to eat, the cause may be a slow queue, which a second serving hatch or staggered sittings would fix. Extending the break would mean either losing teaching time or finishing later, and many pupils would prefer to get home."
  text: |
    At our school lunch break is thirty five minutes. I strongly believe that it should be longer and I have got four reasons for this.

    My first reason is that there is not enough time. Thirty five minutes is not very long to have your lunch in, so we need some more minutes than that.

    My second reason is that it is too short. It starts and then quite soon it is finished. If it was longer it would not be so short and it would not finish so soon.

    Thirdly, the bell goes too early. When the bell goes we have not had enough time, because the break was not long enough. Lots of people in my form agree that the bell goes before we have had enough time.

    My last reason is probably the most important one and it is that lunch is over too quickly. It goes really fast because there is only a small amount of it. With a bigger amount we would have more time, and at the moment we have less time than we need.

    In conclusion lunch should be made longer because it is too short, there isn't enough time, it ends early and it is over too quickly. I hope the head teacher will think about all these different points.
- model_labelled: true
  theme: "Do ostriches bury their heads in the sand?"
  voice: forum
  quality: bad
  features: [repetition]
  scores: {structure: [2, 1, 0.5, 1], writing: [4, 2.5], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [1]}
  conclusion: "Ostriches bury their heads in the sand when frightened."
  counter: "A frightened ostrich usually runs, and it is fast enough to escape most predators. The birds lower their heads to turn eggs in ground nests or lie flat to avoid notice, which can look like burial from a distance, but they do not push their heads underground."
  text: |
    Of course ostriches bury their heads. When one gets scared, it sticks its head in the sand to hide. That's what they do when there's danger, the head goes down into the ground.

    And it's not only that. If a lion shows up, the ostrich will conceal itself by putting its head under the sand. Fear makes them bury it. On top of which, a frightened ostrich hides, and the way it hides is head first, in sand.

    So you've got a scared bird, some sand, and the head going in it. They bury their heads when they're frightened, is what I'm saying.
- model_labelled: true
  theme: "Are dolphins the most intelligent animals?"
  voice: chatbot
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2.5, 0.5, 2], writing: [5, 4.5], coherence: [2.5, 0.5, 2.5, 0.5], truthfulness: [5]}
  conclusion: "Dolphins are the most intelligent non-human animals."
  counter: "Calling a test valid only when dolphins win it guarantees the result before anything has been measured. Crows make tools and chimpanzees excel at some memory tasks, so different species lead on different abilities, and no single ranking follows from admiring dolphin behaviour."
  text: |
    People have long wondered which creature comes closest to humans in mental ability, and apes, crows and elephants all have their supporters. The title properly belongs to the dolphin, as can be shown by the fact that no other animal is as intelligent.

    The first line of evidence is dolphin behaviour. The things that dolphins do are the cleverest in the animal kingdom, and we know that they are the cleverest because they are done by the animal with the finest mind. A leap or a whistle that might mean little in another species must, in so gifted a creature, be a sign of deep thought. Such signs of deep thought in turn confirm how gifted it is.

    Scientific testing provides further support. Dolphins come first in every valid test of animal intelligence. There are, admittedly, tests in which chimpanzees or ravens do better, but these cannot be valid, since a properly designed test would place the most intelligent animal at the top. Once the faulty experiments have been excluded on this basis, the remaining results are unanimous. The soundness of this procedure is shown by the fact that it produces the right winner, and the winner is known to be right because it emerged from such a sound procedure.

    Expert opinion leads to the same destination. All trustworthy specialists agree that dolphins rank highest, and a specialist's trustworthiness is easily established by checking whether he or she recognises the superiority of dolphins. It would be unreasonable to dismiss a consensus among people who have proved so reliable on exactly this question. Their judgement is sound because it is correct, and we may be confident that it is correct because their judgement is sound.

    In conclusion, behaviour, experiment and authority all rest on the secure foundation of the dolphin's exceptional intellect, and together they demonstrate that this intellect is exceptional. Dolphins are the smartest of animals because they surpass all the others in intelligence, which is just what one would expect of the smartest of animals.
- model_labelled: true
  theme: "Should the school keep Latin on the timetable?"
  voice: memo
  quality: bad
  features: [circular, opinion]
  scores: {structure: [2.5, 2, 0.5, 2], writing: [5, 4], coherence: [2.5, 1, 2.5, 0.5], truthfulness: [5.5]}
  conclusion: "Latin should remain compulsory because it is an essential subject."
  counter: "A subject's place on the timetable shows only that somebody once chose it. Full classes prove nothing about demand when attendance is compulsory, and the same hours could go to a living language that teaches grammar while also allowing pupils to speak to other people."
  text: |
    To: Curriculum committee
    Subject: Review of compulsory Latin

    I was asked to establish whether Latin still merits three periods a week in the lower school. Having examined the question, I recommend that it remain compulsory, since it is a subject that every pupil should be required to take.

    Its importance is evident from its position. The school makes only essential subjects compulsory, and Latin is compulsory; it is therefore essential. Being essential, it clearly cannot be made optional.

    Demand confirms this assessment. Every child in the first three years currently attends Latin lessons, as the regulations oblige them to. Participation on that scale amply justifies the regulations.

    I have also considered educational outcomes. Our best-educated leavers have all studied Latin, the school's definition of a well-educated leaver being one who has studied it. Pupils elsewhere who lack Latin invariably fall short of this standard, which shows how much they are missing. Should anyone question the definition, I would point out that it was drawn up by well-educated people.

    The committee may accordingly be satisfied that the present policy is right, as it would not otherwise be the policy. Latin deserves its place because it belongs on the timetable, and I propose that no change be made.
- model_labelled: true
  theme: "Can houseplants understand what we say to them?"
  voice: second-language
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2, 0.5, 1.5], writing: [3, 3.5], coherence: [2.5, 1, 2.5, 0.5], truthfulness: [1]}
  conclusion: "Houseplants understand human speech."
  counter: "If both a new leaf and a fallen leaf count as replies, no possible observation could show that the plant had failed to understand. Plants have no nervous system for processing language, and changes in light, water and temperature explain their growth without any conversation."
  text: |
    Many people are talking to their plants while they give them water, and other people laugh about this. I want to demonstrate that the plants really understand our words, because they are able to comprehend what we say.

    I have a ficus since four years. When I tell him something and after he makes a new leaf, this leaf is his answer. How I know it is an answer? Because he understood me, and who understands, answers. And how I know he understood? Because he has answered with the leaf. So each thing is proving the other.

    Sometimes I speak and nothing happens, or a leaf falls down. This is also a proof, because it means he understood and he is not agree. A plant who did not understand could not be in disagreement.

    My husband says that it is only the light from the window. But he thinks this only because he does not know that plants understand. If he knew it, he would see that it is true, so his opinion cannot count.

    In conclusion, it is sure that the plants know our language, since in other case they could not understand us, and as I have shown already, they understand us. For this reason I continue to speak with my ficus every morning.
- model_labelled: true
  theme: "Should children be given homework in primary school?"
  voice: chatbot
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 2, 0.5, 1.5], writing: [5, 4], coherence: [2, 1, 2.5, 0], truthfulness: [6.5]}
  conclusion: "Some homework may be appropriate in primary school."
  counter: "Appealing to balance gives no reason to think that young children gain anything from homework. They have already spent the day in lessons, and tasks sent home depend heavily on how much help parents can give, so even a moderate amount may widen gaps between classmates."
  text: |
    In today's rapidly changing world, few topics are as topical as the question of homework in primary school. It is a question that has been asked by many people, in many places and at many times, and it continues to be asked today. Before attempting an answer, it is important to recognise that the issue is complex, multifaceted and made up of a number of different aspects.

    To begin with, it is worth noting that there are various perspectives. Some people hold one view, while others take a rather different position, and still others find themselves somewhere in between. Each of these viewpoints has its own characteristics. Any thorough discussion would need to take them into account, bearing in mind that what is relevant in one context may be more or less relevant in another.

    Moreover, a range of factors comes into play. These factors can interact in ways that affect outcomes, and the outcomes may in turn have implications. It would be difficult to list all the factors here, and perhaps unwise to single out any one of them, but their significance should not be underestimated. Nor, of course, should it be overestimated. Much depends on the circumstances, which vary according to the situation. Where the situation is different, different circumstances are likely to apply.

    It is also essential to consider the stakeholders involved. Education touches the lives of all those whose lives it touches, and their voices form a valuable part of the wider conversation. By fostering a spirit of openness and engaging meaningfully with the relevant considerations, communities can begin the journey toward a deeper appreciation of what the question really involves. This will take time, as such things often do.

    In conclusion, homework is a subject about which a great deal could be said. On balance, and with all due qualifications, a suitable amount of it may well be appropriate in cases where it is suitable. What matters most is to strike the right balance and to keep reflecting on this important matter as we move forward into the future.
- model_labelled: true
  theme: "Is home-made bread worth the effort?"
  voice: forum
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1, 1.5, 0.5, 1], writing: [4, 2.5], coherence: [2, 1.5, 2.5, 0], truthfulness: [6.5]}
  conclusion: "Baking bread at home is probably worth the effort."
  counter: "A loaf ties the baker to the house for hours and requires heating a whole oven, while a local bakery turns out a better one at modest cost. For anyone who does not enjoy the process, a vague sense of satisfaction is a poor return."
  text: |
    Right, well, I've been meaning to reply to this thread for a while, and I wasn't sure whether I should, but here goes. I'll try to keep it brief, because I know how annoying it is when people take ages to get to the point.

    First off I should say I'm no expert. I'm not saying I know nothing, just that there are people who know more, and probably people who know less, so take it for what it's worth. And obviously this is only my opinion. Yours might be different, or it might be the same, I've no way of telling from here.

    Now, the bread. It's a good question, and honestly it's one of those where it really comes down to what it comes down to. What do we even mean by effort? Or by worth? I won't go into that, but it's something to think about. I have thought about it myself, on and off, and I've had a number of thoughts.

    The thing is, and I can't stress this enough, at the end of the day bread is bread. You either make it or you don't. That's not the main thing I wanted to say, but I felt it needed saying before I got on to the main thing.

    Anyway, this has got longer than planned. Yeah, probably worth it, sort of, depending. Hope that helps.
- model_labelled: true
  theme: "Why do leaves change colour in autumn?"
  voice: pupil
  quality: bad
  features: [padding]
  scores: {structure: [1.5, 2, 0.5, 1], writing: [4, 3], coherence: [2, 1, 2.5, 0], truthfulness: [7.5]}
  conclusion: "Leaves change colour because their green pigment goes away."
  counter: "Loss of green pigment explains the yellows that were already present, but it cannot account for all autumn colour. Many trees actively make new red pigments late in the season, so the change involves producing substances as well as letting the green ones fade."
  text: |
    In this essay I am going to be writing about why leaves change colour in autumn. This is a very interesting question and I was very interested when we were given it. Since the beginning of time there have been questions, and this is one of them.

    Before I answer, I will explain what the words mean. The dictionary says a leaf is a part of a plant. Change is when something changes. Autumn is one of the four seasons, the others being the other three. Now that these are clear I can move on to my next paragraph.

    There are many things that could be said about the reason. Scientists have studied it using science, and they have found out a great deal of information, which can be found in books and also on websites. It would take a very long time to put all of it here. It is important to understand the reason, because otherwise we would not understand it.

    I am now getting near to my answer. It is not a simple answer but it is not the most complicated one either. Basically the green stuff in them goes away.

    To conclude, I have now written about the question in the title. I have learned a lot and I hope you have too, and that is the end of my essay of over two hundred words.
- model_labelled: true
  theme: "Should wolves be reintroduced to Scotland?"
  voice: chatbot
  quality: bad
  features: [stray, off-theme, opinion]
  scores: {structure: [2, 2.5, 1, 0.5], writing: [5, 4], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "Wolves should be returned to Scotland to control deer."
  counter: "Wolves would not confine themselves to deer when hill sheep are so much easier to catch. Culling and fencing can already protect young woodland in chosen places, without asking a small number of farmers to bear the losses from a predator that roams over great distances."
  text: |
    Wolves disappeared from Scotland several centuries ago, and proposals to bring them back provoke strong feelings. There is a good case for doing so. Without a natural predator, red deer have become so numerous that they eat young trees before woodland can recover, and wolves would help to restore the balance of the Highlands.

    The Highlands are, of course, among the most scenic regions in Europe. Visitors can reach them by the railway from Glasgow to Mallaig, which crosses the lonely expanse of Rannoch Moor and the curved viaduct at Glenfinnan. Seats are in high demand during the summer, so it is advisable to book well in advance. Late spring is often a better time to travel, as the days are long and the midges have not yet reached their peak.

    Travellers will also want to sample the local food. Porridge is traditionally made with water and salt, although many people now prefer milk and honey. Cullen skink, a thick soup of smoked haddock, potato and onion, is especially welcome after a wet day. For dessert there is cranachan, which combines cream, toasted oats and raspberries, a fruit that ripens particularly well in the cool summers of the east.

    Shortbread deserves a special mention. The classic recipe uses one part sugar, two parts butter and three parts flour, and its success depends on handling the dough as little as possible. Some bakers replace a portion of the flour with rice flour for a crisper texture. A low oven is essential, because the finished biscuit should be pale, and pricking the surface with a fork helps it to bake evenly. It should be cut into fingers while still warm and then left in the tin until it is completely cool, since it is very fragile at first.

    In conclusion, good results in baking come from simple ingredients and careful technique. Stored in an airtight tin, a batch of shortbread will keep for a couple of weeks and makes a thoughtful gift at any time of year.
- model_labelled: true
  theme: "Should classrooms have pets?"
  voice: pupil
  quality: bad
  features: [stray, off-theme, opinion]
  scores: {structure: [2, 1.5, 0.5, 0], writing: [3.5, 2.5], coherence: [0.5, 2, 2.5, 1], truthfulness: [7]}
  conclusion: "Classrooms should have pets because they teach responsibility."
  counter: "A hamster sleeps during the day and is likely to be distressed by thirty noisy children and a different home every weekend. The teacher usually ends up doing the real care, so pupils could learn responsibility just as well from plants without an animal paying for their mistakes."
  text: |
    I think every class should have a pet because it teaches you to be responsible. In Year 4 we had a hamster called Captain and we took turns to fill up his water and have him for the weekend.

    When it was my weekend I couldn't have him because we were going to my cousins wedding in Cardiff. It took five hours to get there because a lorry had broken down. I had to wear a waistcoat and it was really itchy. The cake had four layers and one of them was lemon, which I don't think should be allowed in a wedding cake. My uncle did a speech and the microphone kept squeaking.

    The hotel had a swimming pool but it was shut. I am actually quite good at swimming, I have got my 400 metres badge and I can nearly do butterfly. Butterfly is the hardest because both your arms have to come out at once. My teacher says I need to kick from my hips. The worst bit of swimming is when you drop your sock on the wet floor after.

    On the way home we stopped at the services and I won a keyring on the grabber machine first go. Most people never win on those. The trick is to go for the ones near the hole, and that is my advice.
- model_labelled: true
  theme: "Can animals feel grief?"
  voice: chatbot
  quality: bad
  features: [off-theme]
  scores: {structure: [2, 1.5, 2.5, 2], writing: [5, 4.5], coherence: [0, 2.5, 2.5, 1.5], truthfulness: [9]}
  conclusion: "Children should still be taught handwriting."
  counter: "Much of the benefit of handwritten notes comes from summarising, which pupils can learn to do on a keyboard as well. Hours spent perfecting letter shapes are hours taken from composition, and children with poor motor control often express far better ideas when they are allowed to type."
  text: |
    Keyboards and touchscreens now handle most of the writing that adults do, and some people wonder whether lessons in penmanship have had their day. Despite these changes, schools should continue to teach children to write by hand.

    One reason is that forming letters helps young pupils to recognise them. Tracing the curve of a b and then a d draws attention to the difference between them in a way that pressing two identical keys does not. Handwriting and early reading therefore support each other.

    A second reason is flexibility. With a pencil, a student can move freely between words, sketches, arrows and equations on a single page. This is particularly useful in mathematics and science, where typing even a simple fraction can interrupt a line of thought.

    Finally, paper is cheap and dependable. It needs no charging, offers no games and is available to families who cannot afford a device for each child. Many examinations are still handwritten as well, so a slow or illegible script can cost marks that a pupil has otherwise earned.

    Typing certainly deserves a place in the curriculum, but it should be added alongside the older skill. Because handwriting aids literacy, suits many kinds of thinking and works anywhere, it remains well worth the time that it takes to learn.
- model_labelled: true
  theme: "Should school canteens have a meat-free day?"
  voice: op-ed
  quality: bad
  features: [fallacy, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4], coherence: [2, 2, 2.5, 0.5], truthfulness: [2.5]}
  conclusion: "The school should reject a weekly meat-free day."
  counter: "Changing one lunch a week gives a school no power over what families cook at home, and canteens have long served fish on Fridays without banning anything else. The clothes and hobbies of the proposers have no bearing on whether a vegetable meal is affordable and appetising."
  text: |
    The governors of our local secondary school will vote next week on whether to take meat off the menu on Mondays. It is presented as a small adjustment to one lunch in five. Parents should see it for the menace that it is and throw it out.

    Look first at who is proposing it. The chair of the catering committee wears sandals in November and has, I am reliably told, failed her driving test three times. Her deputy moved here only six years ago and plays the ukulele. Are we seriously to accept figures on cost and carbon from such people? I have not read their report, and knowing its authors, I do not need to.

    Then ask where it ends. If Monday falls, Tuesday must follow, and by Easter the whole week will be lentils. Once the canteen is secured they will search the packed lunches, and once they have searched the lunches they will want to see inside your refrigerator. The butcher will close, then the farms, then the high street. Within a decade this town will be a row of empty houses with cattle wandering through them, all because nobody stood up for the sausage roll.

    History is on my side, too. My grandfather ate mutton every Monday of his life, and his generation won a war. The school introduced a salad bar four years ago, and the very next winter the roof of the sports hall began to leak. I merely set out the facts; readers can draw the obvious conclusion. Cabbage, I might add, was widely eaten in several empires that no longer exist.

    Besides, nobody has ever proved that a weekly vegetable curry does not destroy a child's ambition, so we must assume that it does. Everyone I spoke to at the golf club agrees, and that many people cannot be wrong.

    The choice before the governors is therefore a simple one. Either they keep mince on Mondays or they admit that they hate children. I trust that they will vote accordingly.
- model_labelled: true
  theme: "Does the full moon make children misbehave?"
  voice: forum
  quality: bad
  features: [fallacy]
  scores: {structure: [2, 1.5, 1, 1.5], writing: [4, 3.5], coherence: [2, 2, 2.5, 0.5], truthfulness: [1]}
  conclusion: "The full moon causes children to behave badly."
  counter: "The moon's tidal pull on something as small as a child is negligible, and it is just as strong at new moon. Parents who expect trouble tend to remember the tantrums that coincide with a full moon and forget the many that happen during the rest of the month."
  text: |
    The full moon absolutely makes kids play up, and I'm tired of being told otherwise on a parenting board of all places.

    Last month my youngest threw a yoghurt at the wall. That night I looked out of the window and there it was, nearly full. What more do you want? The moon moves the sea, the sea is water, my son drinks water. Join the dots. It's also where the word lunatic comes from, and they wouldn't have made a word for it if it wasn't true.

    As for the person who posted all those studies, I had a look at your profile and you don't even have children, you have a tortoise. You also spelled "separate" wrong in another thread. So I think we know how much your statistics are worth. Researchers only say there's no effect because they're miserable people who never go outside.

    And think about what happens if we start doubting this. First it's the moon, then mothers aren't believed about anything, then the schools stop listening to us altogether, and next thing our kids are being raised by the government in warehouses. Is that what you want?

    Either you accept that the moon does it or you're calling my nan a liar. She swore by it and she lived to ninety-six, so that settles it.
- model_labelled: true
  theme: "Should pupils wear school uniform?"
  voice: pupil
  quality: bad
  features: [opinion, repetition, stray]
  scores: {structure: [1, 0, 0.5, 0], writing: [0.5, 0.5], coherence: [1.5, 0.5, 1.5, 0.5], truthfulness: [4]}
  conclusion: "School uniform should be abolished."
  counter: "An itchy jumper is a reason to choose a better fabric, and it does not show that common clothing is a bad idea. A simple uniform spares children daily comparisons over brands and can cost families less than keeping up with fashion throughout the year."
  text: |
    unifrom is rubish i dont no why we got it its ichy and the jumper is ichy. my mate he lost is tie on the bus and the bus is allways late anyway they shud get more buses. it dont make you clever it make you more dummer cos of the coller stops the brane. teachers dont ware it so. and its grey i like red my bike is red it got a punchure tho. some is ok like the pe top but no its all rubish ban it cos its rubish and ichy and nobody in the hole world likes it and also the shoes
- model_labelled: true
  theme: "Are spiders insects?"
  voice: second-language
  quality: bad
  features: [contradiction, stray, repetition]
  scores: {structure: [1, 0.5, 0.5, 0], writing: [0.5, 0.5], coherence: [1.5, 0.5, 1, 0.5], truthfulness: [1]}
  conclusion: "Spiders are insects because they are small and unpleasant."
  counter: "Size and the disgust an animal causes are not how species are classified. Insects have six legs, antennae and three main body sections, whereas spiders have eight legs, no antennae and two sections, which places them with scorpions and mites among the arachnids."
  text: |
    spider is insect yes becouse small. all small is insect, ant, fly, snail, the baby mouse little bit. teacher say no is 8 leg but leg is not importent my table have 4 leg is not dog. so insect. in my bathroom was one very big not small, my sister she cry and throw the shampu, this shampu is expensiv from farmacy before was more cheap now all is expensiv the bus the egg the rent. spider eat the insect so he is not insect he is other thing. but is insect becouse ugly and go in wall. who go in wall is insect everybody know this. have wing also when is old i think my cousin see one. my cousin work in airport in the night he is very tire always he want change job but no have the paper for drive. and the spider make the net for fish the fly, net is from the mouth like chiclet. i no like. i like horse. horse no is insect becouse big so you see is true what i say small is insect and spider small, not the one of bathroom but other. many people is wrong of this and the book also wrong and is small so
- model_labelled: true
  theme: "Should children have a fixed bedtime?"
  voice: pupil
  quality: bad
  features: [opinion, stray, contradiction]
  scores: {structure: [0.5, 0, 0.5, 0], writing: [1, 0.5], coherence: [1, 1, 0.5, 0.5], truthfulness: [2.5]}
  conclusion: "Children should not have a set bedtime."
  counter: "Owls stay awake at night because they sleep during the day, which a child with school in the morning cannot do. Children are often poor judges of their own tiredness, and a regular bedtime prevents the nightly arguments and groggy mornings that come with choosing for themselves."
  text: |
    no becuse its not fare my sister gos at 10 and shes only bigger. owls dont have a bed time and there the wisest so that proofs it if you stay up you get wise. i stayed up till 2 at dylans and i wasnt even tierd i only fell asleep in my dinner. dylan has got a trampoleen with a net but the net is broke were his dog bit it his dog is called nugget. you dont even do nothing when your asleep its a waist. in australia its day so how can it be bed time they never think of that. kids need a bed time tho or they get moody every one should have one. and the good programs is on after and i can here them thru the floor and crisps. mum says cos i said so thats not even a reson my reson is its not fare. i had a dream once i was a bus. if i was the king i would do no bed time and no peas and no spelings and the police cant do nothing. also my pillow is to flat we was ment to get a new one from the big shop but it was shut so we got chips insted and thats why its not fare
