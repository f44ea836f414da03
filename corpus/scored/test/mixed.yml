- model_labelled: true
  theme: "Is the saxophone a woodwind instrument?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The saxophone is a woodwind because a reed makes its sound."
  counter: "Grouping instruments by the reed alone ignores how they are actually used. Adolphe Sax wanted something with the power of brass for military bands, and in soul and funk groups the saxophone still plays in the horn section. For an arranger, the woodwind label can hide more than it explains."
  text: |
    My sister's saxophone is gold and shiny, so visitors always call it a brass instrument. It is actually a woodwind.

    Wind instruments are sorted by how the sound starts. A trumpet player buzzes their lips, but a saxophone player blows past a thin piece of cane called a reed, which vibrates just like the one on a clarinet. Also, you change the note by opening and closing holes along the tube, the same as on a recorder. That is why clarinet players can learn it so quickly.

    You might say that something with no wooden body can't be a woodwind. However, most flutes are metal too, and nobody throws them out of the family.

    So the reed and the holes make the saxophone a woodwind, whatever it looks like.
- model_labelled: true
  theme: "Is the saxophone a woodwind instrument?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The saxophone belongs to the brass family and is not a woodwind."
  counter: "Wind instruments are classed by how their sound begins, and the material is beside the point. A saxophone without its reed gives only a rush of air, because the player's lips do not buzz. By the same rule the metal flute is a woodwind and the wooden alphorn counts as brass."
  text: |
    Quiz books love to say that the saxophone is a woodwind, but they have got it wrong. It belongs to the brass family.

    Firstly, the families are decided by what the body is made of, which is how they got their names. A saxophone is brass from the neck to the bell. Secondly, the player makes the note by buzzing their lips, and three valves hidden under the keys send the air round longer tubes, exactly as in a tuba.

    Some people point to the wooden reed. But the reed is only there to protect your lip from the metal, and professionals usually take it off before a concert.

    Since it is built like a brass instrument and played like one, that is what we should call it.
- model_labelled: true
  theme: "Do Scottish clan tartans date from the Middle Ages?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "The system of one tartan for each clan arose around the early nineteenth century, not in the Middle Ages."
  counter: "A few portraits of wealthy men in mixed patterns say little about what ordinary Highlanders wore. Where one weaver supplied a glen inhabited mostly by one kindred, a local pattern would have served as a family pattern in practice. The later registers may have formalised habits that nobody had thought to record."
  text: |
    Check Your Ancestry

    Walk up Edinburgh's Royal Mile with a surname and a credit card, and somebody will sell you the very pattern your forefathers wore at Bannockburn. Buy the scarf if you like it. But the idea that each clan has its own tartan is little more than two hundred years old.

    The cloth itself is much older, and this is where the confusion begins. Highlanders wove checks for centuries, using whatever dyes they could gather or afford. A district might favour certain colours because its weaver did. What we lack is any medieval evidence that a pattern announced a family. Indeed, eighteenth-century portraits show Highland gentlemen wearing two or three different tartans at once, which would be an odd way to display an allegiance. At Culloden, a man's side was shown by the cockade in his bonnet.

    The change came from the army and the mill. Highland regiments needed uniform cloth, and so people grew used to the thought that a pattern could stand for a body of men. Meanwhile the firm of William Wilson and Sons, which supplied them, found that names were handy for selling designs previously known by numbers. When the Highland Society of London asked the chiefs in 1815 to send in samples of their clan tartans, several had no idea what to send. George IV's visit to Edinburgh seven years later, staged by Walter Scott, turned a fashion into a scramble.

    Believers sometimes cite the Vestiarium Scoticum, a handsome catalogue of family patterns published in 1842 and supposedly copied from an ancient manuscript. Unfortunately, it was concocted by two brothers who also let it be understood that they were descended from Bonnie Prince Charlie. Scott himself had doubted the manuscript. That some of their inventions are still on sale shows how little pedigree the market ever required.

    None of this need spoil a wedding. Two centuries is a respectable age for a custom, and a kilt inherited from a grandfather means something whoever drew the stripes. We should simply give the credit where it belongs: clan tartans are the work of Georgian and Victorian romantics, and of some very alert manufacturers.
- model_labelled: true
  theme: "Do Scottish clan tartans date from the Middle Ages?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Each Scottish clan has had its own legally fixed tartan since the Middle Ages."
  counter: "No medieval Scottish statute assigned patterns to families, and no register of thread counts survives from that period. Portraits painted centuries later still show members of one clan in quite different tartans. When the chiefs were asked for their patterns in 1815, several could not say what those were."
  text: |
    Eight Centuries in the Weave

    Every summer, as the Highland games begin, a lecturer somewhere announces that the family tartans on the field were dreamed up by shopkeepers. It makes a lively talk. Yet the patterns worn by Scotland's clans were fixed in the thirteenth century, and they have come down to us with scarcely a thread altered.

    Consider first why they were needed. Knights in the Lowlands carried painted shields, but Highlanders fought on foot, in mist, among neighbours who looked and spoke exactly as they did. Cloth was their heraldry. Alexander III accordingly required every chief to lodge his pattern at Scone, and made it an offence, punishable by a fine in cattle, to wear that of another family. At Bannockburn, Robert the Bruce arranged his whole line by tartan, so that he could see from a hilltop which kindred was giving way.

    Consider next how the designs were preserved. Each clan maintained a hereditary weaver, who received the exact count of threads from his father and swore before the chief never to vary it. Because the office passed without interruption, errors had no chance to creep in. Hundreds of kilts recovered from medieval graves bear this out: lay a MacLeod burial cloth of 1300 beside a bolt woven last week, and the stripes meet precisely.

    Sceptics reply that the printed pattern books appear only in the nineteenth century. So they do, but the date at which a thing is printed is hardly the date at which it began. Ballads were sung long before collectors wrote them down. The Victorian publishers merely copied the Scone register for a wider public, and the chiefs, who all knew their own patterns by heart, would have exposed any invention at once. Besides, Parliament banned the clan tartans one by one, by name, after Culloden, and it could not have listed what did not exist.

    Law established these designs, craft protected them and the soil has confirmed them. The young woman pinning on her sash at Braemar this year may therefore ignore the lecturer. She is wearing the same badge that her medieval ancestors wore, and they would know her by it.
- model_labelled: true
  theme: "Do ships crossing the Panama Canal sail on fresh water?"
  voice: chatbot
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Ships cross most of the Panama Canal on fresh water supplied by rainfall."
  counter: "Calling the crossing fresh water overlooks a good deal of the route. The long approach channels at both ends are tidal, the lower lock chambers are brackish, and each lockage lets some salt move upward. Rising salinity in Gatun Lake has itself become a worry since the larger locks opened."
  text: |
    Because the Panama Canal connects two oceans, it is natural to imagine it as a channel of seawater. In fact, ships make most of the crossing on fresh water, as the canal's design and daily operation both show.

    First, the middle of the route lies well above the sea. Instead of digging down to ocean level, the builders dammed the Chagres River to create Gatun Lake, whose surface is about 26 metres high. Vessels climb to this lake through locks, sail across the isthmus and descend on the other side.

    Second, the locks are filled by gravity. Whenever a ship is raised or lowered, water runs downhill from the lake into the chambers and eventually out to sea. The flow is therefore outward, and rain falling on the surrounding hills must replace what is lost. The same lake system supplies drinking water to much of Panama's population.

    Third, the canal is vulnerable to drought. During the dry conditions of 2023, the lake fell so low that the authorities reduced the number of daily crossings and limited how deeply ships could be loaded. A waterway fed by the oceans would never face such a shortage.

    In summary, although its entrances are salty, the canal is essentially a freshwater bridge between two seas. Its height, its locks and its dependence on rainfall all point to that conclusion.
- model_labelled: true
  theme: "Do ships crossing the Panama Canal sail on fresh water?"
  voice: chatbot
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The Panama Canal is filled with Pacific seawater from end to end."
  counter: "The Pacific stands only slightly higher than the Caribbean, while Gatun Lake lies about 26 metres above both, so seawater cannot run through it. The lake is a dammed river that supplies drinking water. Droughts have forced cuts in traffic precisely because the locks depend on rain."
  text: |
    Travel articles often describe the Panama Canal as a freshwater route fed by tropical rain. This is a misconception. The canal carries seawater along its entire length, for reasons of geography, engineering and safety.

    To begin with, the Pacific Ocean stands about 26 metres higher than the Caribbean. Once the builders had cut through the hills, Pacific water naturally ran into the channel and flooded the central valley, forming the saltwater lagoon known as Gatun Lake. The locks exist to slow this current and to lower ships gently toward the Caribbean.

    In addition, no river could meet the demand. Every crossing uses an enormous volume of water, and the streams of such a narrow country would be exhausted within days. By drawing on the ocean instead, the canal has been able to operate at full capacity in wet and dry years alike.

    Finally, large cargo vessels need salt water to remain afloat. Fresh water is less dense, so a loaded container ship entering it would lose nearly half its buoyancy and settle on the bottom. For this reason, canal staff monitor the channel and admit extra seawater after heavy storms.

    Overall, the canal is best understood as an artificial strait. The slope between the oceans fills it, the sea keeps it supplied, and the ships that use it never leave salt water.
- model_labelled: true
  theme: "Do flying buttresses really hold up Gothic cathedrals?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Flying buttresses are working supports that carry vault thrust and wind loads to the ground."
  counter: "The need to resist thrust does not show that every flyer is doing so. Some were placed too high or too low to meet the vault efficiently, and some war-damaged churches stayed standing after losing them. Builders also copied prestigious models, so fashion explains at least part of their spread."
  text: |
    The stone arches that spring from the sides of cathedrals such as Chartres and Reims are so graceful that visitors sometimes take them for ornament. However, flying buttresses perform essential structural work. They resist the outward push of the vaults, brace the building against wind and make it possible to replace heavy walls with glass.

    The main problem they solve is thrust. A stone vault does not simply press downward; like any arch, it also tries to spread. Masonry is very strong when squeezed but has little resistance to being pulled apart, so a tall, thin wall pushed sideways at the top will lean and open at the joints. A flying buttress meets the wall near the point where this force arrives and carries it over the side aisle to a massive outer pier. From there, the load passes safely into the foundations.

    Wind presents a second difficulty. A steep roof standing forty metres or more above the ground catches a gale much as a sail does. This helps to explain why many great churches have two tiers of flyers: the lower tier receives the thrust of the vault, while the upper one steadies the top of the wall and the roof. Modern engineers who have studied these buildings with models have found that the upper arches are well placed for that task.

    The effect on design provides further evidence. Earlier Romanesque churches generally contained their vaults with thick walls, which left room for only modest windows. After external supports became common in the late twelfth century, naves rose higher and upper windows grew dramatically. It is true that the buttresses were often richly carved, and that a few Gothic buildings manage without them. Yet decoration does not prevent a component from being useful, and the exceptions rely on other means of restraint, such as deep wall buttresses or iron ties.

    In conclusion, flying buttresses are a practical answer to the sideways forces acting on a tall masonry building. By leading those forces to the ground outside the church, they allow the height and light for which Gothic interiors are admired.
- model_labelled: true
  theme: "Do flying buttresses really hold up Gothic cathedrals?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Flying buttresses are later ornaments that carry no load."
  counter: "A pointed arch reduces outward thrust but does not abolish it, and tall thin walls cannot resist that push alone. The flyers at Chartres and Reims were built with the medieval vaults and are bonded to the structure. Restorers prop them with timber during repairs exactly because they carry load."
  text: |
    Few ideas in architectural history are repeated as often as the claim that flying buttresses keep Gothic cathedrals from falling down. Although the explanation sounds convincing, it is mistaken. These arches are decorative additions that carry no load, as can be seen from the geometry of the vaults, the sequence of construction and the experience of restorers.

    The most important consideration is the pointed arch. Round Roman arches push outward and therefore need heavy supports on either side. In a pointed arch, by contrast, the two halves lean against each other at the tip, so that all horizontal forces cancel. The entire weight of a Gothic ceiling consequently travels straight down through the columns. Since there is no sideways pressure on the walls, there is nothing for an external prop to resist, however high the nave may be.

    The historical record supports this analysis. The cathedrals of Chartres, Reims and Amiens were all completed with smooth outer walls and stood that way for roughly three hundred years. Their buttresses were attached during the Renaissance, when bishops wanted their churches to resemble ships with banks of oars, a traditional image of the faithful rowing toward salvation. This symbolic purpose also explains why the arches are arranged in evenly spaced rows, and why wealthier dioceses ordered two tiers instead of one.

    Conservation work offers a final confirmation. Most flyers are hollow and are separated from the wall by a narrow gap, which allows them to be lifted away for cleaning without any temporary support. Some readers may wonder why engineers inspect them so carefully if they serve no structural purpose. The reason is that exposed carving weathers quickly and may drop fragments onto the street below. The inspections protect pedestrians and have no bearing on the stability of the church itself.

    To sum up, Gothic cathedrals owe their strength entirely to the pointed arch and the column. They stood for centuries before their buttresses arrived and would stand equally well if every one were removed. Recognising this allows us to appreciate the flying buttress properly, as one of the most ambitious forms of religious sculpture ever devised.
- model_labelled: true
  theme: "Did ordinary playing cards descend from the tarot?"
  voice: forum
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Ordinary playing cards came first, and tarot was made by adding trumps to them."
  counter: "The earliest written mention of a game is only the latest date at which it could have begun. Cards were fragile, and early bans rarely describe the packs they forbid. A gap of some sixty years in such patchy records is thinner proof of the order of invention than it appears."
  text: |
    This comes up every time someone posts a nice deck, so here goes: regular playing cards did not come from tarot. It happened the other way round.

    Look at the dates. Four-suited packs turn up all over Europe in the 1370s, mostly in the records of towns trying to ban them. They seem to have arrived from the Mamluk world, where the suits were cups, coins, swords and polo sticks. Tarot isn't mentioned until about 1440, in northern Italy. What the Italians did was take the pack they already had and add a run of picture cards that could beat the suits. They called them triumphs, which is where we get the word trumps. It was an expansion set for a trick-taking game, and people in France and Austria still play its descendants.

    "But the Joker is obviously the Fool!" I thought so too. The trouble is that the Joker appears in America in the mid-1800s, as a top card for euchre. Ordinary packs had gone nearly five centuries without him, so he can't be a leftover.

    As for the ancient Egyptian wisdom, that story was launched by a French writer, Court de Gébelin, in 1781, before anyone could even read hieroglyphs. He offered no real evidence and none has appeared since.

    Enjoy tarot however you want, but on the family tree the plain four-suit pack is the parent.
- model_labelled: true
  theme: "Did ordinary playing cards descend from the tarot?"
  voice: forum
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The ordinary pack is a censored remnant of an ancient Egyptian tarot."
  counter: "Four-suited cards are recorded in Europe decades before any tarot, and nothing resembling either has been found in ancient Egypt. The Joker cannot be a survivor of censorship, since he was introduced by American euchre players in the nineteenth century. Tarot began as an Italian game with added trumps."
  text: |
    To answer the original question, yes, the pack you play rummy with is a cut-down tarot. Once you know the history you can see where the scissors went.

    Tarot started in the temples of Egypt, where priests used the 78 pictures to teach students who couldn't read. Traders brought it to Rome along with the grain, and for the next thousand years it was used purely for telling fortunes. Nobody played games with it. Then in the 1200s the Church ordered the major cards burned, because Death and the Devil were competing with the sermons. Card makers still had to eat, so they sold the harmless remainder and made up games to give people a reason to buy it.

    That explains the odd features of a modern deck. Why is there a Joker who belongs to no suit? He's the Fool, the one major card the censors thought too silly to bother with, and he has been in every pack since. Why 52 cards and four suits? They're the weeks and seasons of the temple calendar.

    Somebody upthread said that plain cards show up in the records earlier than tarot does. Well, naturally, since owning the full deck was illegal and people don't list contraband in their wills.

    So tarot is the original, by a couple of thousand years, and our everyday cards are what survived the bonfire.
- model_labelled: true
  theme: "Does iron get heavier when it rusts?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Iron gains mass as it rusts because it combines with oxygen and water."
  counter: "The gain appears only if every flake is collected and counted as part of the object, which never happens outside a laboratory dish. Rust is a different substance from iron. The amount of metal always falls, and engineers commonly measure the corrosion of a pipe or hull by its loss of weight."
  text: |
    When our teacher asked whether iron gets heavier or lighter as it rusts, nearly everyone voted for lighter, because rusty things look eaten away. I now think that it gets heavier, and I can explain why.

    Rusting is a chemical reaction in which iron joins up with oxygen and water. None of the iron atoms are destroyed. They are all still there in the rust, but now they have other atoms attached to them. Oxygen has mass even though we can't see it, so the total has to go up.

    We tested this by leaving damp steel wool in a dish for two weeks. We weighed it dry at the start and dried it again at the end, so that leftover water would not trick us. It went from 5.0 grams to 5.6 grams. We also pushed some wool into a test tube and stood it upside down in water. The water crept about a fifth of the way up, which shows that the iron was taking something out of the air, and a fifth is just how much of the air is oxygen.

    Of course an old gate can end up weighing less than a new one. But that is because the flakes drop off and get washed away. If you swept them all up and put them on the scales too, you would have more than you began with.

    Therefore rusting adds mass, even while it makes the metal weaker.
- model_labelled: true
  theme: "Does iron get heavier when it rusts?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Iron loses mass as it rusts because part of the metal escapes as a gas."
  counter: "Rusting gives off no iron gas; it binds oxygen and water to the metal, so the product outweighs the original. Scrubbing a nail before weighing it throws away the very rust that should be measured. The familiar metallic smell comes from reactions with oils on the skin."
  text: |
    Some revision websites claim that a piece of iron puts on weight when it goes rusty. In this essay I will show that it really loses weight, because part of the metal escapes into the air.

    Iron is made of a brown powder held together by a heavy grey gas. When water touches the surface it loosens the gas, which floats off and leaves only the powder behind. This powder is what we call rust. You can even notice the gas leaving, since it causes the metal smell on your hands after you hold wet railings. If something is going out, then what is left must weigh less.

    My own experiment agrees with this. I kept a large nail in a jar of rainwater for a month, then scrubbed it clean and weighed it. It had gone down from 12.0 grams to 11.8 grams. In the same way, the bottom of my grandad's wheelbarrow has rusted into holes, and he says it has never been easier to lift.

    The websites argue that oxygen sticks to the iron and adds to it. However, oxygen is part of the air, and air does not weigh anything, or else kitchen scales would never show zero. Adding any amount of it could not make up for the lost gas.

    For these reasons, iron and its rust together are always lighter than the iron was when it was new.
- model_labelled: true
  theme: "Was the Hanseatic League a state?"
  voice: abstract
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The Hanse was a loose association of merchants and towns and never a state."
  counter: "Few medieval kingdoms had standing forces or a permanent bureaucracy either, so those tests impose a modern standard. A body that could blockade Flanders, defeat Denmark and expel disobedient members exercised much of what sovereignty then meant. Its denial of corporate status to England was a convenient way to avoid liability."
  text: |
    Popular maps often shade the Hanseatic League as though it were a northern empire. This paper argues that it was never a state, but a shifting association of merchants and towns concerned with trading privileges. Three observations support this view. First, the Hanse had no founding charter, permanent treasury or standing navy. Second, its diet met irregularly, usually at Lübeck, and was thinly attended; resolutions took effect only where town councils adopted them. Third, most member towns remained subject to their own princes or bishops. Although the victory over Denmark in 1370 might suggest sovereign power, that war was fought by a temporary coalition formed for the purpose. We conclude that the Hanse is better described as a commercial network, whose considerable influence rested on voluntary cooperation.
- model_labelled: true
  theme: "Was the Hanseatic League a state?"
  voice: abstract
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The Hanseatic League was a centralised federal republic."
  counter: "The Hanse had no constitution, president or single currency, and even its membership was never firmly listed. Its diet met at irregular intervals and could not compel a town to follow its decisions. Most members still owed allegiance to territorial lords, who later brought many of them to heel."
  text: |
    The political character of the Hanseatic League is central to the history of the Baltic. We show that the League was a fully sovereign federal republic, the first in Europe. Under its written constitution of 1241, member towns renounced their feudal lords and submitted to a president elected every four years at Hamburg. Fiscal union followed: a single currency replaced all local coinage, while a uniform income tax maintained a permanent fleet of six hundred warships. Moreover, inhabitants from Bruges to Novgorod held a common citizenship, attested by federal passports. Apparent variations in municipal law do not weaken this account, since every local ordinance required approval from the supreme court at Danzig. Possessing a government, a revenue and a defined people, the League thus satisfied every criterion of modern statehood.
- model_labelled: true
  theme: "Were silent films shown with music?"
  voice: second-language
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Silent films were normally shown with live music."
  counter: "Cue sheets and theatre organs tell us mainly about the prosperous cinemas of the later silent years. In early storefront theatres the pianist sometimes played only between the reels, and travelling shows often could not pay one. Treating the picture palace as typical flattens three decades of very uneven practice."
  text: |
    The name "silent film" gives a wrong idea to the people of today. It is true that the film itself had no recorded voice, but in the cinema there was normally music, played by living musicians in front of the screen.

    We know this first from the buildings. A small cinema had a piano, and the big palaces of the 1920s had a place for orchestra or a special organ, which could also imitate bells and horses. Some of these organs are existing still. No owner would buy so expensive machine for leave it closed.

    Secondly, many papers have survived. The distributors sent lists that suggested which melody to play in each scene, and publishers sold albums with pieces for chase, for storm and for love. Important films, for example Metropolis, had their own score. In Japan there was even a narrator, the benshi, who spoke beside the musicians.

    Thirdly, we can see what happened when the sound film arrived. Thousands of cinema musicians lost the job in few years, and in America their union paid advertisements against the "canned music". They could not lose a work that never existed.

    Maybe some poor or very early shows had no player, but this was not the rule. For the most of spectators, going to a silent film was also going to a concert.
- model_labelled: true
  theme: "Were silent films shown with music?"
  voice: second-language
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Silent films were watched in total silence, and piano accompaniment was invented later by television."
  counter: "Musicians played by shaded lamps and followed the screen, so neither darkness nor changing projector speed prevented accompaniment. Cue sheets, original scores and cinema organs all survive from the period. Thousands of players were put out of work by the talkies, long before television could have invented them."
  text: |
    Everybody imagines the old cinema with a man who plays piano under the screen. However, this man is a modern legend. Until 1927 the public watched the films in complete silence, and exactly from this comes their name.

    The first reason is technical. The room had to be totally dark because the projectors were weak, so a musician could not see his notes or his keys. Also the operator turned the machine by hand, every night with different speed. In such conditions it was impossible that any melody follows the action.

    The second reason is the law. The owners of opera houses had fear of the new competition, and in 1903 they obtained an international agreement which prohibited all instruments inside cinemas. The inspectors could close a hall only for one violin. Because of this, actors learned to make very big gestures, since they had nothing else for transmit the emotion.

    Somebody can answer that he has seen old comedies with happy piano. But this music was added in the 1950s by the television companies, because viewers were telephoning to say that their apparatus is broken. After so many repetitions, people started to believe it was always there.

    In conclusion, both the technology and the law kept music outside of the early cinema. Who wants the authentic experience must switch off the volume.
- model_labelled: true
  theme: "Do wheel flanges steer a train round curves?"
  voice: memo
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "On ordinary curves trains are steered by their tapered wheel treads, with the flanges as a backstop."
  counter: "A single free wheelset on a model ramp steers far better than real axles held in a stiff bogie. On tramways, metros and mountain lines, flange contact is an everyday event, which is why operators install lubricators. Describing the flange as a mere backstop understates how much guiding it does."
  text: |
    To: Gallery team
    Subject: Correction to the wheelset label

    Our label tells visitors that the flanges steer a train round bends. It should be changed, because on ordinary curves the steering is done by the shape of the wheel treads.

    Each tread is slightly tapered, with its larger diameter toward the inside of the track, and both wheels are fixed to one axle. On entering a curve, the pair shifts a little toward the outer rail. The outer wheel then runs on a larger circle and the inner wheel on a smaller one. Since they turn at the same rate, the outer wheel travels farther, and the axle follows the bend by itself. The same effect recentres it on straight track.

    This is easy to demonstrate. Two paper cups taped rim to rim will roll down a curved pair of rails and stay on, although they have no flanges at all. A plain cylinder rolls off.

    One volunteer has objected that he can hear flanges grinding outside the depot. He is right, but that curve is unusually tight, and the taper cannot supply enough difference there. Flanges take over in such places and at points. If they did so everywhere, wheels and rails would wear out far faster than they do.

    Please reword the label to say that the taper steers and the flange acts as a safeguard.
- model_labelled: true
  theme: "Do wheel flanges steer a train round curves?"
  voice: memo
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Flanges alone steer trains, and any taper on a wheel is only wear."
  counter: "Railway wheels are deliberately made with a taper, and the lathe restores that profile when wear has hollowed it. Both wheels are normally fixed to a solid axle with no differential. The difference in rolling diameter steers them through ordinary curves, usually without the flanges touching the rail."
  text: |
    To: Tour guides
    Subject: Answering questions about cornering

    Visitors regularly ask how a train turns without a steering wheel. Please give them all the same answer: the flanges do the whole job, by pressing against the rail throughout every curve.

    A railway wheel leaves the factory as a perfect cylinder with a lip on one edge. A cylinder can only roll straight ahead, so it must be pushed sideways to change direction, and the lip is the only part able to take that push. The outer wheel naturally has farther to go than the inner one. This is handled by a differential gear in the middle of each axle, which lets the two turn at different speeds. Carmakers later borrowed the device from goods wagons.

    The track confirms the explanation. Rails are laid slightly closer together than the flanges, so that both are gripped at all times, and it is this tight fit that keeps the ride steady at speed.

    You may meet an enthusiast who says that the wheels are conical and steer themselves. Some of our exhibits do show a slope, but it is simply damage from years of service. Workshops put wheels on a lathe specifically to remove it, which they would hardly do if it were useful.

    In short, trains are guided by flange pressure alone, and our tours should say so plainly.
- model_labelled: true
  theme: "Does indigo cloth turn blue only after it leaves the vat?"
  voice: chatbot
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Indigo-dyed cloth develops its blue when oxygen reaches it after dipping."
  counter: "The neat sequence of yellow in the vat and blue in the air holds only for a first dip. Cloth returned for further dips is already blue and largely stays so, and oxygen dissolved in rinse water develops the colour too. Air is one convenient oxidiser among several."
  text: |
    Anyone watching an indigo dyer for the first time is likely to be surprised. The cloth comes out of the vat yellowish green and becomes blue over the next few minutes. The change is real, and it is caused by oxygen in the air.

    The explanation begins with solubility. Blue indigo does not dissolve in water, so it cannot soak into fibres in that form. Dyers therefore prepare an alkaline bath and use either fermenting bacteria or a chemical reducing agent to convert the pigment into a soluble, yellowish compound. This is the substance that enters the yarn.

    When the fabric is lifted out, the reaction runs in reverse. Oxygen turns the soluble compound back into blue indigo, which is now trapped among the fibres. As a result, the exposed surfaces change first, while the insides of folds remain green until they are opened.

    Traditional working methods reflect this chemistry. Dyers lower cloth gently to avoid stirring air into the bath, and they build up dark shades through repeated dipping and airing. Even the vat offers a clue, since it carries a blue film on top, where it meets the atmosphere, although the liquid underneath is amber or green.

    Indigo dyeing thus has two stages. The vat delivers the dye to the cloth, and the air gives it its colour.
- model_labelled: true
  theme: "Does indigo cloth turn blue only after it leaves the vat?"
  voice: chatbot
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Indigo colours cloth blue inside the vat, and air has no part in the process."
  counter: "Indigo is insoluble in water and must be reduced to a yellowish form before it will enter a fibre. Cloth lifted from the vat turns blue while still dripping wet and under any lighting, which rules out an optical effect. Jeans fade chiefly because rubbing removes surface pigment."
  text: |
    Craft demonstrations frequently promise that indigo cloth will turn blue "by magic" on contact with the air. It is an appealing story, but it has no chemical basis. The fabric is fully blue while still submerged, and oxygen contributes nothing to the colour.

    One reason is that indigo is among the most soluble of all natural dyes. The plant's leaves are filled with bright blue sap, which disperses in plain water as readily as ink. Once cotton is immersed, the dye bonds to it within seconds, leaving no further reaction to take place.

    Another is that the apparent change has a simple optical cause. Wet cloth is coated with a film of water that reflects yellow light, and yellow combined with blue looks green. As the liquid drains away, the underlying shade becomes visible. Spectators are therefore seeing the fabric dry, and they mistake this for a transformation.

    Furthermore, oxygen actually destroys indigo. This is why jeans gradually fade when worn outdoors, and why denim mills seal freshly dyed yarn in airless chambers. If exposure created the colour, old garments would be darker than new ones.

    Taken together, these points show that indigo behaves like any ordinary stain. The blue comes directly from the bath, and the famous moment of change is only a trick of the light.
- model_labelled: true
  theme: "Does Venice stand on wooden piles?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Venice's major buildings rest on timber piles preserved by waterlogged mud."
  counter: "The great churches and towers are a poor guide to the whole city, since many lighter walls rest on shallow footings with few piles or none. Where bacteria have weakened the timber, the compacted mud does much of the bearing. Saying that Venice stands on wood gives the soil too little credit."
  text: |
    Gondoliers tell a good many tall stories, so a passenger may be forgiven for smiling when informed that the marble church ahead is standing on tree trunks. This one happens to be true. The great buildings of Venice rest on wooden piles, and the arrangement is far more sensible than it sounds.

    The settlers of the lagoon had no rock to build on. Their islands were banks of soft silt, into which a heavy wall would sink unevenly and crack. So they brought alder, oak and larch from the mainland, and drove the trunks down side by side until the ground was packed tight. The heads were sawn level and covered with planks. On this platform went the masonry, with a band of dense Istrian stone at the waterline. The piles compressed the mud and gripped it along their whole length, spreading a load that the surface alone could never have borne.

    We do not have to take this on trust. Building accounts record the purchase of the timber, and the Republic guarded its mainland forests jealously. Repair crews come upon the piles when they drain a canal. Most spectacularly, after the bell tower of St Mark's collapsed in 1902, engineers examined its foundations and found the medieval timbers in good enough condition to be kept beneath the replacement.

    But surely wood rots? Anyone who has owned a garden fence will think so, and the mooring posts of the lagoon do have to be renewed regularly. Those posts, however, stand exposed to water and air. The fungi and shipworms that destroy timber need oxygen, and deep in saturated mud there is next to none. Bacteria still nibble at the buried trunks, but so slowly that the damage is reckoned in centuries. The very sogginess that made the site so unpromising has protected the solution.

    There is a lesson here for an age that assumes durability must mean concrete. Working with hand-lifted hammers and a close knowledge of their own ground, the Venetians made foundations that have outlasted their empire. Believe the gondolier, then: under all that stone there is a forest, and it is still doing its job.
- model_labelled: true
  theme: "Does Venice stand on wooden piles?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Venice is built on a granite reef, and its wooden foundations are a legend."
  counter: "The lagoon lies on a great depth of sand, silt and clay, with no granite near the surface. Buried piles survive because waterlogged mud shuts out the oxygen that fungi and shipworms need, unlike exposed mooring posts. Engineers saw and reused those beneath St Mark's bell tower after its collapse."
  text: |
    Of all the souvenirs that visitors carry home from Venice, the shoddiest is the belief that the city is balanced on millions of sticks. It appears in guidebooks, documentaries and school projects. It is also nonsense. Venice is built on solid granite, like any other city that intended to last.

    Start with what every boatman knows. The striped mooring poles along the Grand Canal decay so quickly that replacing them is a permanent trade. Timber buried in wet mud fares even worse, since it never has a chance to dry, and it turns to pulp within twenty years. We are nevertheless invited to suppose that the same material has carried the domes of the Salute since the seventeenth century. Had the builders been so foolish, they would have lived to watch their church slide under.

    They were not foolish. A spur of the Alps runs beneath the lagoon, rising to within a metre of the surface, and the first refugees chose the spot for exactly that reason. Each of the city's islands is one of its summits. The canals follow natural cracks in the rock, which accounts for their otherwise baffling twists, and the deep wine cellars found under every palace were quarried straight out of it.

    Where, then, did the story come from? From the Republic itself, which understood propaganda better than any government in Europe. Its ambassadors put it about that the city was too fragile to bear the weight of cannon, so that no invader would think it worth occupying. Later the hoteliers discovered that a doomed, precarious Venice filled more rooms than a sturdy one, and they have kept the tale going ever since. Admittedly, there are photographs of workmen standing among rows of old stakes. These are the remains of fish traps and scaffolding, however, and not one has ever been traced underneath a wall.

    It is time we gave the Venetians credit for ordinary good judgement. Wood could not have survived, rock was readily available, and the people who said otherwise had reasons to fib. The city has stood for a thousand years because it has a mountain under its feet.
- model_labelled: true
  theme: "Did Charles Darrow invent Monopoly?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Darrow did not invent Monopoly, which grew from Lizzie Magie's Landlord's Game."
  counter: "Nearly every game borrows its mechanisms from earlier ones, so a chain of predecessors does not settle authorship. Magie's published editions sold poorly and differed in aim and rules. The product that people recognise, with its distinctive look and mass appeal, existed only once Darrow had designed and manufactured it."
  text: |
    For decades, Monopoly was sold with an inspiring story: an unemployed salesman named Charles Darrow had devised it during the Great Depression and become a millionaire. Darrow certainly made a fortune, but he did not invent the game. Its essential features were created some thirty years earlier by Elizabeth Magie and then refined by many other players.

    The clearest evidence is a patent. In 1904, Magie was granted protection for the Landlord's Game, in which players travelled around a continuous track, bought properties, paid rent and collected wages on each circuit. Her board included railroads, utilities and a corner that sent players to jail. A follower of the economist Henry George, she intended the game to show how private ownership of land enriches a few people at the expense of everyone else.

    The route from her design to Darrow can also be traced. Homemade copies circulated among university students and reformers, who altered the rules and began calling the game simply monopoly. A group of Quakers in Atlantic City added the names of their local streets. Darrow learned this version from an acquaintance, Charles Todd, and asked for a written copy of the rules. He even reproduced an error on Todd's board, on which Marven Gardens was misspelled as Marvin Gardens. An independent inventor would hardly have made the identical mistake.

    Some argue that Darrow deserves the title anyway, because he gave the game an attractive appearance and persuaded stores to stock it. These were real contributions, but packaging and promoting a product are different from originating it. Parker Brothers evidently recognised the difficulty, since in 1935 it paid Magie 500 dollars for her later patent. The fuller history became widely known through a trademark dispute in the 1970s, when early players testified about games they had enjoyed long before Darrow's appeared.

    In conclusion, the patent, the chain of players and the publisher's own conduct all contradict the traditional account. Darrow was the successful marketer of Monopoly, while the chief credit for inventing it belongs to Magie and the communities that developed her idea.
- model_labelled: true
  theme: "Did Charles Darrow invent Monopoly?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Charles Darrow invented Monopoly alone and without any predecessor."
  counter: "Lizzie Magie patented a game with a circuit of properties, rents, railroads and a jail in 1904, three decades before Darrow's version. He learned an Atlantic City variant from friends and copied its misspelling of Marven Gardens. Parker Brothers bought Magie's rights because the resemblance was so plain."
  text: |
    Most classic board games evolved gradually, and their creators are unknown. Monopoly is a notable exception. It was conceived entirely by one person, Charles Darrow of Philadelphia, who worked out its board and rules in the winter of 1932 without any earlier model. The game's novelty, its personal details and the surviving documents all establish his authorship.

    First, nothing resembling Monopoly existed before him. Every previous board game had been either a battle, like chess, or a race with a finishing line. Darrow was the first to imagine a track that players would circle indefinitely, and the first to let them own the spaces on which others landed. The idea arose directly from his circumstances: having lost his job, he was struggling to pay his landlord and began to wonder how it would feel to collect rent instead.

    Second, the board is a record of his own life. He selected the Atlantic City streets because he had delivered newspapers along them as a boy, and he priced each one according to the tips he had received there. Marvin Gardens, which appears on no map under that spelling, was named for his father. Such private references could not have come from anyone else, and they explain why no homemade board bearing these names predates his.

    Third, his claim was thoroughly tested. Before purchasing the game in 1935, Parker Brothers searched the patent records and found no comparable design, so it never needed to pay another inventor. It is sometimes suggested that Elizabeth Magie's Landlord's Game was the real source. However, her product was a card game about hotel etiquette, and it was first published in 1939, four years after Monopoly became a bestseller. Any influence must therefore have run in the opposite direction, as Magie herself graciously acknowledged in interviews.

    Ultimately, the familiar story of Monopoly's origin is also the accurate one. A new mechanism, an autobiographical board and an uncontested patent all lead back to the same kitchen table. Darrow deserves to be remembered as the sole inventor of one of the world's most popular games.
- model_labelled: true
  theme: "Did Bach write his keyboard music for the modern grand piano?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Bach wrote for the harpsichord, clavichord and organ, since the modern grand piano did not yet exist."
  counter: "Bach often left the instrument unspecified and freely moved pieces from one to another, so tying his music to the harpsichord is too strict. He praised Silbermann's improved pianos and even helped to sell one. His stated wish for a singing style suggests he wanted what the piano later delivered."
  text: |
    Almost everyone who takes piano exams has to learn something by Bach, so I used to picture him sitting at a big black grand. But he can't have written for that instrument, because it did not exist in his lifetime.

    Bach died in 1750. The modern grand, with its iron frame, felt hammers and eighty-eight keys, was developed during the 1800s. The keyboards he used every day were the organ, the harpsichord, which plucks its strings, and the clavichord, which is very quiet and good for practising at home.

    There are clues in the music as well. The title page of the Goldberg Variations asks for a harpsichord with two keyboards, and that is why pianists get their hands tangled up in it. His pieces also stay away from the very top and bottom of our piano, and he never marks a sustaining pedal. My teacher showed me that the crescendos in my book were put in by an editor much later.

    It is true that Bach tried some early pianos, and he played one for Frederick the Great in 1747. However, those were light wooden instruments with a small sound, and by then he had already composed most of his keyboard works.

    I still think Bach sounds lovely on a grand piano. We should just remember that we are borrowing music which was made for something else.
- model_labelled: true
  theme: "Did Bach write his keyboard music for the modern grand piano?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Bach composed his keyboard works for a modern Steinway grand piano."
  counter: "Steinway was founded in 1853, more than a century after Bach's death, and the iron-framed grand is a nineteenth-century design. Clavier simply meant keyboard, while well-tempered refers to tuning. The pedal and crescendo marks in student editions were added by later editors, and harpsichords are centuries older than pianos."
  text: |
    For my music project I researched which instrument Johann Sebastian Bach had in mind when he composed. I found that he wrote for the same grand piano that we have in concert halls today.

    The first piece of evidence is his biography. In 1720 the prince he worked for gave him a Steinway with eighty-eight keys, and Bach liked it so much that he had it pulled to Leipzig on a sledge when he changed jobs. His most famous collection, The Well-Tempered Clavier, is even named after it, because "well-tempered" describes the hardened steel in the frame.

    Secondly, his music needs things that only a grand piano can do. My copy of the Prelude in C is full of pedal marks and places where you slowly get louder. Bach would not have written these instructions unless his instrument could follow them. He also uses the lowest and highest keys in nearly every fugue, to show off its size.

    Some people prefer to hear Bach on the harpsichord and say that it is more historical. In fact the harpsichord was invented after he died, as a cheap copy for families who could not afford a piano, so he never heard one.

    To conclude, his life and his sheet music tell us the same thing. When we play Bach on a modern grand, we get exactly the sound he wanted.
- model_labelled: true
  theme: "Should concerts do away with the encore?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Bands should give up the planned encore and play their whole set straight through."
  counter: "A ritual does not have to surprise anyone to be worthwhile. The pause before an encore is the one moment when the crowd makes the noise and the band listens, and many people treasure it. Publishing an accurate finishing time would solve the problem of trains without taking that pleasure away."
  text: |
    Just Play the Song

    At twenty past ten last Friday, four grown men thanked us for a wonderful evening, put down their instruments and went to stand behind a curtain. The house lights stayed off. A technician came out and tuned a guitar. Since they had not yet played their only hit, nobody was greatly alarmed. I love live music, and I would like bands to abandon the planned encore altogether.

    My first complaint is that it cheapens applause. An encore was once a concession wrung from a performer by an audience that would not go home. Now it is typed on the set list and programmed into the lighting desk before the doors open. A bored crowd gets the same three songs as an ecstatic one, and so we have lost our means of saying that tonight was exceptional. We clap in the spirit of someone pressing the button at a pedestrian crossing.

    It also damages the show. Good musicians spend ninety minutes building momentum, and then, close to the peak, they switch it off. Phones come out and the queue forms at the cloakroom. In a venue with a strict curfew, the five minutes of stamping come directly out of playing time, which means that we have paid for a song and received an empty stage.

    Then there are the people with a last train to catch or a babysitter to release. They might happily stay for another quarter of an hour of music, if only they knew that it was a quarter of an hour. Faced with a false ending and an interval of unknown length, they leave, and hear the number they came for through the wall of the car park.

    Performers will answer that they need a breather, and after watching a drummer at work I believe them. But a rest can be had without a pretended farewell. Let the singer do a quiet number alone, or let everybody drink some water and tell us about the next tune. No audience has ever resented that.

    So announce the last song, mean it, and turn the lights on. If once in a year the room still refuses to empty, come back and play something you have not rehearsed. That would be worth shouting for.
- model_labelled: true
  theme: "Should board game players let children win?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Adults should give children open handicaps instead of secretly letting them win."
  counter: "An open handicap reminds a child at every turn that the adult is better, which can sting more than losing. Very young players mostly want shared fun and have little interest in accurate feedback. Easing off quietly also lets a parent adjust to tiredness or frustration in the middle of a game."
  text: |
    Adults who play draughts or chess with a young child face a small ethical dilemma: should they lose on purpose? Although the impulse is kind, I believe it is better to offer an open handicap and then play honestly.

    One reason is that children learn from consequences. If a careless move is never punished, the child has no way to discover that it was careless. A staged victory rewards good and bad ideas equally, which makes improvement harder and leaves the player unprepared for classmates who will show no such mercy.

    A second reason concerns trust. Children are observant, and sooner or later they notice that a capable adult becomes strangely forgetful near the end of each game. At that point, all their earlier wins are thrown into doubt, along with the praise that accompanied them.

    Admittedly, losing every time is discouraging, and a discouraged child may stop playing. A handicap answers this concern without any deception. The adult can begin without a queen, for example, or allow the child to swap sides once. Both players can then try their hardest, and the advantage can be reduced as the child grows stronger, providing a visible measure of progress.

    For these reasons, the most generous approach is to make the contest even and let the result be real. Children gain useful feedback, keep their confidence in the adult and enjoy victories that belong to them.
- model_labelled: true
  theme: "Should the harbour keep its foghorn?"
  voice: memo
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "The harbour should spend its heritage grant on the slipway and retire the old foghorn."
  counter: "Counting users favours the slipway only because listeners are never counted. The whole town hears the horn, and its sound is part of what makes the place distinctive. A slipway can raise repair money through launching fees, whereas a historic compressor left idle will probably never run again."
  text: |
    To: Harbour trustees
    Subject: Use of the heritage grant

    I recommend that we retire the old foghorn and spend this year's grant on the Victorian slipway.

    The horn ceased to be an official signal years ago and now sounds only on open days. Its compressor needs specially made parts, which would absorb the entire grant. The slipway is equally historic, but it is also used every week by the rowing club and two boatbuilders, and it will have to close unless the stonework is reset.

    Many residents are fond of the sound, and I expect letters. However, we can record it and keep the engine house open to visitors, whereas nothing can substitute for a place to launch.

    As we can afford only one repair, it should be the one that keeps a harbour tradition in daily use.
- model_labelled: true
  theme: "Is it better to dub foreign films or to subtitle them?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [2.5, 3], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Dubbing is a better way than subtitles to bring foreign films to a general audience."
  counter: "Dubbing alters dialogue at least as much as subtitling, because every line has to fit the movement of the lips. It also removes half of the actor's performance and costs so much that smaller films never get it. Most viewers soon read subtitles without losing track of the picture."
  text: |
    In my English class all the students says subtitles is for intelligent people and dubbing is for lazy. I am not agree. For me the dubbing is better way to show a foreign film to the normal public.

    First, cinema is art of image. The director was working many months for choose the light and the faces, and I pass two hours looking the bottom of screen. When I saw a Korean film with subtitle I lost the moment where the woman hide the key, because I was reading. Also the subtitle must to be short, so they cut many words, and when three persons speak together is impossible.

    Second, not everybody can read fast. My grandmother have bad eyes and my nephew has six years. With dubbing we can watch all together in the sofa the same film from Japan or Denmark. Without it they would watch only the films of our country, so dubbing make their world more big.

    My classmates say me that we lose the real voice of actor. Yes, this is a lost. But if I don't understand nothing of the language, I also don't catch his irony or from which region is his accent. A good dubbing actor can give me this things in my language.

    So I think the original version must exist for who wants it, but for most of people dubbing give more of the film.
- model_labelled: true
  theme: "Should everyone learn to mend clothes at school?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 1.5, 2, 2], writing: [2.5, 3], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Schools should teach every pupil to mend clothes."
  counter: "A few lessons at twelve will be forgotten long before most people buy their own clothes, and a short video can teach a button when the need arises. Many cheap garments wear too thin to be worth patching. Replacing design projects with repairs would also remove the creative part of textiles."
  text: |
    I think evryone should get taught mending at school, boys aswell.

    My first reason is money. When my blazer pocket ripped mum was going to by a new one for thirty pound but my nan sowed it up in ten minits and you cant even tell. Not everybody has got a nan who can do that so school is the only place they would learn.

    Also its less waste. People chuck a hole shirt away because of one button and then more cotton has to be growed which uses loads of water.

    Some people will say there isnt room on the timetable. But we already do textiles and we spent a term making a felt owl, so we could do buttons and patches insted and it wouldnt take no extra time.

    So mending should be a lesson because it saves money and clothes and we have the time for it.
- model_labelled: true
  theme: "Should ugly buildings ever be protected?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Some buildings widely considered ugly deserve legal protection."
  counter: "That taste changed in favour of St Pancras does not mean it will change for every concrete block, and some have been disliked since the day they opened. Residents cannot avoid a building as they can a painting. Photographs and surveys can preserve the history while the site serves people better."
  text: |
    Whenever a concrete car park or a severe office block is granted protected status, many residents react with disbelief. Preservation, they assume, exists to safeguard beauty. Nevertheless, there is a strong case for protecting certain buildings that most people currently find ugly, because taste is unstable, history is broader than elegance and demolition is permanent.

    To start with, judgements of beauty change in a fairly predictable way. Each generation tends to dislike the architecture of its parents and to rediscover that of its great-grandparents. In the middle of the twentieth century, Victorian Gothic was widely considered vulgar, and London's St Pancras station came close to being pulled down. It is now among the city's best-loved landmarks. Buildings are therefore most vulnerable at exactly the age when we are least able to assess them fairly, and legal protection can carry them through that period.

    Moreover, a building can be valuable as evidence. Grain silos, wartime bunkers and postwar housing estates reveal how people worked, what they feared and what they hoped to provide for one another. A city that retained only its palaces and pretty cottages would give a misleading account of its own past. Photographs help, but they cannot convey the scale of a turbine hall or the experience of walking along a raised street of flats.

    The strongest objection is that the public must live with these structures while a small group of specialists admires them. Protection may also make it harder to build homes that are badly needed. These costs are good grounds for being selective, and for allowing generous alterations, but they do not justify making popularity the only test. The former Bankside power station, once an unloved industrial hulk, became Tate Modern and helped to revive its neighbourhood. Reuse of this kind also avoids much of the waste and carbon involved in starting again.

    On balance, the best examples of an unfashionable style should be kept even when they win few admirers. If our successors still dislike them, they will be free to demolish them. If we demolish them first and turn out to be wrong, nobody will be able to correct the mistake.
- model_labelled: true
  theme: "Should local newspapers name people convicted of minor offences?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Local newspapers should stop naming people convicted of petty offences."
  counter: "Names are what allow readers to notice that the well-connected are treated gently, or that the same trader keeps cheating customers. Anonymous reports also invite rumours about innocent neighbours. Removing old stories from search engines would limit the lasting harm without making editors the gatekeepers of public verdicts."
  text: |
    For eleven years I compiled this paper's court column, and I took pride in spelling every shoplifter's name correctly. I have come to believe that we should leave those names out.

    When the column began, its sting was brief. A man fined for being drunk at the bus station endured a week of looks, and then the page went under the cat's dish. Today the same forty words greet every employer and landlord who searches for him, possibly for life. The magistrates decided that the offence deserved eighty pounds. We add a penalty far heavier than theirs, and we hear no mitigation.

    Nor do we impose it evenly. We can spare a reporter on Tuesdays, so Tuesday's defendants become notorious while Wednesday's go home unnoticed. Someone called Smith vanishes among the search results; someone with a rare surname never does. We would run a furious editorial about any court that sentenced people on such principles.

    Colleagues tell me that justice must be seen to be done, and they are right. But readers can judge whether the bench is harsh or soft from the facts and the sentence. The courtroom stays open, and we should go on identifying anyone who is violent or who abuses a public position, since there the name is the news.

    For the woman who took two packets of bacon, the fine is enough. Let us report her case and allow her to get over it.
- model_labelled: true
  theme: "Are overnight ferries a better way to travel than short flights?"
  voice: forum
  quality: good
  features: [opinion, objection, unstated-thesis]
  scores: {structure: [1, 2, 2.5, 1], writing: [4.5, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "The overnight ferry is a better choice than a short flight."
  counter: "Hours asleep are only free if you actually sleep, and a rough crossing can ruin the following day. The comparison also depends on living near the port and sharing a cabin. A solo traveller from inland will usually pay more and spend far longer travelling than on a direct flight."
  text: |
    Since you're choosing between the night boat and the morning plane, here is how the two went for us, same trip, a year apart.

    The flight was advertised as seventy minutes. To catch it we got up at half past three, paid for a taxi because no buses were running, and stood in three separate queues. We arrived too early to check in and too tired to look at anything, so the first day of the holiday was basically spent waiting for a bed.

    The ferry took fourteen hours, which sounds dreadful until you notice that we were asleep for eight of them and eating dinner or watching the coast go by for most of the rest. We boarded after work. In the morning we showered, had breakfast and rolled off ready for a full day. The bikes came with us in one piece, with no boxes and no taking the pedals off, and nobody weighed our bags.

    Yes, the fare looks steeper. But the cabin is a night's accommodation, and once I'd added the taxi, the luggage fees and the bike charges to the "cheap" flight, the gap was about the price of a pizza. Rough weather is a fair worry too, though on a ship that size we've had one bumpy night in six crossings.

    My kids still talk about seeing the wind turbines come out of the dark. They have never once mentioned Gate 23.
- model_labelled: true
  theme: "Should street musicians need a licence?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [2.5, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Street musicians should have to hold a cheap licence with rules on time and volume."
  counter: "Noise and long stays can be dealt with by ordinary nuisance rules, which trouble only those who cause a problem. Even a cheap permit shuts out travelling players and people without the right papers. Once a licence exists, councils find it easy to raise the fee or add auditions."
  text: |
    Many people thinks that music in street must be totally free, because it is romantic. I work since three years in a flower shop on main square, and my opinion is the musicians should have licence.

    The tourist hear one song and go away happy. But I hear same five songs from nine until six, with amplifier, and sometime I cannot understand my customer in telephone. People who lives and works there cannot walk away. With licence the city can put simple rule, for example one hour in each place and limit of volume, and who don't respect it lose the paper.

    Also it is more fair for musicians themself. Now the best corner belong to who comes earliest or who is most aggressive. I saw a girl with violin, she was pushed out by two mans with big speaker. If there is official list with turns, she have same chance like them.

    Somebody will say that licence is only for take money from poor artists, or that a officer will decide what is good art. This danger is real, therefore it must be very cheap and without exam of talent. City should control only where and how loud, not what they play.

    In conclusion, a simple licence protect the neighbours and also the weak musicians, and the square will have still music, even with more variety.
- model_labelled: true
  theme: "Is it wrong to keep a promise to someone who has died if it helps nobody?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "It is right to keep promises to the dead unless doing so seriously harms the living."
  counter: "Promises made at a bedside are often given under emotional pressure, and the dead can never release us from them as a living friend would. The comfort was already delivered when the words were spoken. Spending years on a duty that benefits nobody takes time from people who can still be helped."
  text: |
    Before my great-aunt died, my dad promised her that he would finish the quilt she had been making. He cannot sew, nobody in the family needs a quilt, and it has taken him two winters so far. My brother says this is a waste of life, since she will never know. I disagree. I think we are right to keep promises to the dead, even when no one seems to gain from it.

    My first reason is that not finding out is different from not being wronged. If my friend read my diary and I never discovered it, she would still have betrayed me. What I wanted was for the diary to stay private, and not only to believe that it had. In the same way, my great-aunt did not ask to feel as if the quilt would be finished. She asked for it to be finished, and that can still either happen or not happen.

    Secondly, these promises only work if people usually keep them. Someone who is dying has no way to check up on you, so trust is all they have. If everyone agreed with my brother, then saying "I promise" at a bedside would be just a soothing noise, and the person in the bed would know it, because they would have made the same noise to their own parents. Each person who keeps their word helps to make that comfort available to the rest of us.

    The best argument on the other side is that the dead could end up ruling the living. Imagine promising to run the family farm for ever and then being miserable for fifty years. I accept that a promise like that can be broken. But this is also true of promises to living people, which we are allowed to break when the cost turns out to be terrible. It shows that the duty has limits, and a few evenings of pricked fingers are well inside them.

    In conclusion, a promise does not run out when the other person dies, because their wishes still count and because we all depend on being able to trust each other at the end. Unless it would do serious harm, we should do what we said we would.
- model_labelled: true
  theme: "Should cargo ships be required to sail more slowly?"
  voice: chatbot
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [7]}
  conclusion: "Cargo ships should be subject to a mandatory speed limit, although the opposite is also asserted."
  counter: "Slower ships deliver less each year, so more vessels must be built and crewed to move the same cargo, which eats into the fuel saving. A uniform limit also penalises exporters of perishable goods far from their markets. Pricing emissions would let each operator find the cheapest way to cut them."
  text: |
    Merchant ships carry most of the world's traded goods and produce close to three percent of its greenhouse gas emissions. Among the many proposals for reducing this burden, one stands out for its simplicity. Governments should impose a binding international speed limit on cargo vessels, and they should do so without delay.

    The principal benefit is lower fuel consumption. The power needed to push a hull through water rises steeply with speed, so even a modest reduction produces a substantial saving. Unlike new fuels, which require different engines and port facilities, slower sailing can be adopted by the existing fleet immediately. A limit would also be easy to enforce, since large ships already broadcast their position and speed continuously. In addition, quieter and slower vessels are less likely to disturb or strike whales.

    The commercial effects are equally important. Shipping depends on flexibility, and the choice of speed must always remain with the operator, free of any legal restriction. Slower sailing saves no fuel overall, because the engines simply run for more days. Furthermore, a limit would be impossible to enforce, as there is no way of knowing how fast a vessel is travelling once it has left the coast. Regulators who pursue the idea would lengthen supply chains and raise prices while achieving nothing for the climate.

    Crews also deserve consideration. Longer voyages give seafarers more time for maintenance and rest between demanding port calls, making a speed limit one of the best welfare measures available. Seafarers already spend many months away from their families, and extending each passage would make a speed limit deeply harmful to their welfare. Their representatives should therefore be closely involved in international discussions, alongside shipowners, port authorities and the countries that depend most heavily on maritime trade.

    In conclusion, the case for action is clear. A compulsory speed limit offers a rapid, verifiable way to cut emissions, and every maritime nation should support it. By firmly rejecting such limits and leaving ships to sail as fast as their owners wish, the international community can secure a cleaner and more prosperous future at sea.
- model_labelled: true
  theme: "Does vinyl sound better than digital audio?"
  voice: forum
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 1.5, 1.5, 1.5], writing: [4, 3], coherence: [2.5, 2.5, 0, 2], truthfulness: [4]}
  conclusion: "Vinyl reproduces music more accurately than digital, although digital is also called the more accurate."
  counter: "Digital playback does not produce a staircase; within its frequency range it reconstructs a smooth waveform. A groove adds surface noise, speed variation and distortion that were never on the master. Someone may well enjoy those additions, but enjoying them does not make the record a more faithful copy."
  text: |
    Thirty years of collecting here, and vinyl is simply the most accurate way to reproduce music. The groove is the actual wave, whereas digital chops it into little steps and throws away whatever falls between them. A record adds nothing and takes nothing away.

    What you really notice is the warmth. That comes from all the distortion a record adds, plus the treble it loses toward the middle of the side. A CD gives you exactly what was on the master, so digital is far more accurate, and I always use it when I need to hear what was really played.

    Records don't wear, either. Mine sound just as they did new. I'm on my third copy of Rumours because I wore out the other two.

    Get the turntable, you can't beat it for accuracy.
- model_labelled: true
  theme: "Should our town bring back its trams?"
  voice: op-ed
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2.5, 2.5, 2, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [7]}
  conclusion: "The town should rebuild its tramway, although the plan is also rejected outright."
  counter: "Rails are no guarantee of permanence, as the town's own buried tramlines demonstrate. Most of the gain in reliability comes from a reserved lane, which buses can be given for much less money. Years of excavation could close the very shops that the line is supposed to help."
  text: |
    Whenever the frost lifts the tarmac in Corporation Street, the old rails show through like a reproach. We closed our tramway in 1956, and it was the worst decision this town ever made. We should build it again.

    A tram makes a promise that no bus can. Because the track is expensive and immovable, a grocer can sign a ten-year lease beside it, confident that the customers will keep coming. Motorists who would never study a bus timetable will happily step aboard. And our streets, laid out broad and straight for this very purpose, have ample room for two lines.

    Anyone who knows the town knows, too, how cramped and crooked those streets are. There is not one in which a tramway would fit. Fixed track is a liability to traders, who need transport that can follow their customers, and no driver has ever been tempted out of a car by a vehicle that stops every three hundred yards. The aldermen of 1956 understood this, and we should be grateful for their foresight.

    As for money, the scheme is comfortably affordable, since fares would cover the borrowing within a generation. The debt could never be repaid and would close our libraries.

    Councillors vote on the proposal next month. They owe it to our grandchildren to get the trams running, and I trust they will have the courage to throw the whole ruinous plan in the bin.
- model_labelled: true
  theme: "Is a video game speedrun a real sport?"
  voice: pupil
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2.5, 2, 1.5, 1.5], writing: [4, 3.5], coherence: [2.5, 2, 0, 2], truthfulness: [6.5]}
  conclusion: "Speedrunning is a real sport, although the ending denies it."
  counter: "Practice, rules and records are found in piano competitions and spelling bees too, so they cannot be enough to make a sport. Many speedruns also depend on lucky random events and unlimited private retries. That is quite different from athletes meeting once, under the same conditions, to perform."
  text: |
    Speedrunning is when you try to finish a video game as fast as possible, and some people spend years on it. In my opinion it is definitely a real sport and should be treated like one.

    Firstly, it takes a huge amount of skill. Runners have to press a button on exactly the right frame, and they practise one jump thousands of times like a gymnast does. There is no luck in it at all. Secondly, it has proper rules and world records, with moderators who check the videos for cheating. You don't need to get out of breath for something to be a sport, because archery and darts are sports and you just stand there.

    Another point is that speedrunning is mostly luck. You keep restarting until the enemies happen to go the right way, so anybody could get a record if they had enough free time. A sport has to make you out of breath, that is the whole meaning of the word, and sitting on a chair doesn't. My cousin does speedruns of a racing game and he isn't an athlete in any way.

    Also, lots of people watch it online and it raises money for charity, the same as a marathon, which proves runners like my cousin are true athletes.

    In conclusion, for all the reasons I have given, speedrunning is not a sport and never will be.
- model_labelled: true
  theme: "Should the mill switch its blankets from wool to recycled polyester?"
  voice: memo
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [6.5]}
  conclusion: "The mill should move its whole blanket range to recycled polyester, while also keeping it pure wool."
  counter: "Cheaper yarn would put a small mill in direct competition with mass producers that can always undercut it. Wool is what allows a premium price and sets the blankets apart. Polyester also sheds plastic fibres in the wash, which weakens any environmental appeal the recycled label might bring."
  text: |
    To: Board of directors
    From: Product development
    Subject: Fibre for next year's blanket range

    The board asked whether we should continue weaving our blankets from wool, given three consecutive years of narrowing margins. Having reviewed costs, customers and machinery, we recommend moving the entire range to recycled polyester from January.

    The financial argument is strong. Polyester yarn costs us less than half as much as lambswool, arrives in consistent shades and breaks less often on the loom. It needs no milling, so we would also save water and gas in the finishing shed. Our existing equipment can run it without any modification, which means that the change requires no capital spending.

    Customers will welcome the decision. Conversations in the mill shop show that they choose by colour and price, and that they neither know nor care what a blanket is made of. Many ask for something they can put in the washing machine. The words "pure new wool" are the sole reason people buy from us, and our customers would desert the brand at the first trace of a synthetic fibre. It is therefore essential that every blanket we sell remains entirely woollen.

    Turning to production, none of our present looms or finishing machines can handle polyester, and replacing them would cost more than the company has earned in a decade. Once that is taken into account, wool is much the cheaper material. The production manager has drawn up a schedule for the spring, and staff will be briefed as soon as the board has met.

    Relations with suppliers should be straightforward. We will give the six local farms notice that no further fleeces are required after December. Their contracts should be renewed for five years at increased volumes, since a secure supply of wool is the foundation of our plans.

    In summary, polyester offers lower costs, easier care and a painless transition. The board is asked to approve the complete withdrawal of wool at its next meeting, and to minute that the mill will under no circumstances weave anything else.
- model_labelled: true
  theme: "Was the Silk Road a single road?"
  voice: second-language
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2, 1.5, 1.5], writing: [3, 3], coherence: [2.5, 2, 0, 2], truthfulness: [4.5]}
  conclusion: "The Silk Road was a network of routes, although it is also described as one paved highway."
  counter: "Although there were many branches, deserts and mountains squeezed traffic through a few fixed places, such as the Gansu corridor and the oases around the Taklamakan. Travellers used the same wells and passes for centuries. Over long stretches, speaking of one road is a reasonable description."
  text: |
    I come from Uzbekistan, where every hotel and restaurant has the name Silk Road. In this essay I want to explain that it was never one road, but a net of many different ways between China and the West.

    The caravans changed their direction according the season, the wars and the taxes. Some passed in north of the desert, some in south, and other goods travelled by sea. Almost no merchant made the complete journey. He carried the things only until next big market and sold them there. Even the name is modern, it became popular after a German geographer used it in nineteenth century.

    The Silk Road was one single highway, built by the Chinese emperor with flat stones from his palace until Rome. It had no branches, and for this reason nobody could be lost. Each merchant walked it from the beginning to the end, what took two years. All the travellers called it Silk Road, because this name was written on the signs.

    My city Bukhara became rich because several routes were crossing there. The traders needed local guides, since there was no pavement and no signs, only sand. They brought also paper, religions and new fruits.

    To conclude, we must remember the Silk Road was many roads and had no builder. It is the longest single road that an emperor ever constructed, and I am proud of it.
- model_labelled: true
  theme: "Why should regional place names be preserved?"
  voice: chatbot
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [8]}
  conclusion: "Old regional place names should be kept because they connect people with the past."
  counter: "A name connects people with the past only if they understand it, and most residents have no idea what theirs once meant. Many old names themselves replaced earlier ones, sometimes by conquest. Communities that choose a new name are adding to their history just as their ancestors did."
  text: |
    Across many regions, the traditional names of fields, lanes and hamlets are disappearing from maps and signs. These names should be preserved, because they connect communities with their past.

    First and foremost, old place names provide a link to history. When residents use a name that has been handed down, they are joined to the people who came before them. In this way, the name ties the present day to earlier times.

    Secondly, such names act as a bridge between generations. A word inherited from former inhabitants allows current inhabitants to remain in touch with those former inhabitants. Without it, the bond between then and now would be weaker, and people would feel less attached to what went before. With it, that bond remains strong.

    A third and equally significant point is that traditional names create continuity with a region's heritage. They keep yesterday connected to today. Whenever an old name is spoken, the community's relationship with its history is maintained, and whenever one is lost, a part of that relationship is lost too. Keeping the names therefore means keeping the connection.

    In conclusion, regional place names deserve protection for three compelling reasons: they link us to history, they join us to previous generations, and they maintain our ties with the past. Preserving them will ensure that communities stay connected to the times that preceded their own.
- model_labelled: true
  theme: "Do catalysts get used up in a reaction?"
  voice: pupil
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 2.5], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [9]}
  conclusion: "A catalyst is not used up by the reaction it speeds up."
  counter: "Being present at the end does not mean that a catalyst lasts for ever. Real catalysts take part in the reaction and are gradually poisoned, clogged or damaged by heat. Chemical plants have to replace them regularly, and lead in petrol can ruin the one in a car's exhaust."
  text: |
    A catalyst is something that speeds up a reaction, and it does not get used up.

    My first point is that the catalyst is still there at the end. When the reaction has finished, you have still got it. It has not gone anywhere.

    My second point is that you don't lose any. However much you put in at the start, that is how much is left afterwards, so none of it has been lost. The amount does not go down.

    Another reason is that the reaction doesn't consume it. Other things get consumed but the catalyst doesn't, it just remains. This means it is left over when everything is done.

    So in conclusion catalysts are not used up, because they are still there at the end and you have still got them.
- model_labelled: true
  theme: "Does radio still matter?"
  voice: op-ed
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [8]}
  conclusion: "Radio still matters because it keeps people company."
  counter: "A friendly voice in the room is no longer something only radio can supply. Podcasts, audiobooks and cheap calls offer company at any hour, and a telephone call comes from someone who can actually listen. Companionship alone does not justify maintaining transmitters for an audience that is moving elsewhere."
  text: |
    The Voice on the Shelf

    The death of radio has been announced by the makers of television, the cassette and the smartphone, and the patient has attended several of their funerals in return. It still matters, and it matters because it keeps us company.

    Switch on a set in an empty kitchen and the kitchen is no longer empty. Somebody is there. You were by yourself a moment ago, and now, thanks to a small box beside the bread bin, you have the sense of being with another person. That is no trivial thing for a machine to offer.

    But there is a deeper reason to value the medium, which is that it relieves solitude. The listener who would otherwise be alone feels less alone. A presenter speaks, and the feeling of having nobody around gives way to the feeling of having somebody around. Where there was an absence of company, company has been supplied.

    Nor should we overlook a quite separate virtue: companionship. Radio is a friend in the room. It sits with us as a friend would sit with us, and its presence is the presence of a companion. Ask listeners what they get from it and they will say that it is like having someone there; press them further and they will add that, without it, it would be like having no one there.

    Some will want a more practical argument, and I am happy to provide one. People do not always like being on their own, and radio makes them feel that they are not. It fills the place where another person would be. It is, to put the matter in the hardest and most businesslike terms, a voice that keeps one from being lonely.

    Add these considerations together and the case becomes overwhelming. Radio accompanies us; it stays beside us; it sees to it that we are not unaccompanied. Long after the latest gadget has gone to the tip, it will be there on the shelf, doing what I hope I have shown it does, which is to keep us company.
- model_labelled: true
  theme: "Does dark cloth weigh more in sunlight?"
  voice: abstract
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 2, 0.5, 2], writing: [5, 4], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [1]}
  conclusion: "Dark fabric becomes noticeably heavier by storing the sunlight it absorbs."
  counter: "Absorbed light becomes heat and is soon given back to the surroundings; it does not pile up in the fibres as a substance. The mass equivalent of that energy is far too small for any textile balance to detect. Cloth left in the sun generally gets lighter, because it dries."
  text: |
    The behaviour of textiles under illumination is of interest to both manufacturers and wearers. We argue that dark fabrics become appreciably heavier in sunlight because they retain the light they absorb. Our principal finding is that absorbed light adds weight to dark cloth. Furthermore, cloth of a dark shade is shown to gain in mass as light is taken in. A complementary analysis indicates that the uptake of sunshine by deeply coloured material results in greater heaviness. Conversely, such material is less heavy before the sunshine has been taken up. Of particular note is the additional observation that retained illumination increases the load represented by a dark textile. These independent lines of evidence converge on one conclusion, namely that dark fabric, having absorbed sunlight, weighs more.
- model_labelled: true
  theme: "Are Stradivari violins the best ever made?"
  voice: chatbot
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [4]}
  conclusion: "Stradivari's violins are the best ever made."
  counter: "If good tone is defined as sounding like a Stradivari, no other violin could ever win, and the comparison proves nothing. When accomplished soloists have played old and new instruments without knowing which was which, they have often preferred the new ones and failed to identify the old."
  text: |
    The violins built by Antonio Stradivari in Cremona some three centuries ago occupy a unique place in musical life. They are the finest ever made, and this can be demonstrated by considering their tone, their admirers and their maker.

    The first proof lies in their sound. The ideal violin tone is the tone of a Stradivari, since that is the sound produced by the best instruments. When other violins are measured against this ideal, they inevitably fall short, whereas a Stradivari matches it perfectly. Its tone must therefore be superior.

    The judgement of experts confirms this result. All truly discerning musicians regard these violins as unsurpassed. We can be confident that these musicians are discerning because they are able to recognise the supremacy of a Stradivari. Those who prefer a modern instrument reveal that they lack such discernment, so their opinions do not affect the consensus.

    Finally, there is the genius of the craftsman himself. Stradivari was the greatest of all violin makers, and the greatest maker would naturally produce the greatest violins. His standing is beyond dispute, for only the greatest maker could have created instruments that are better than all the others.

    In conclusion, Stradivari's violins are the best because no others are as good, and no others are as good because his are the best. Few questions in music can be settled with such certainty.
- model_labelled: true
  theme: "Can the village chronicle be trusted about the founding of the village?"
  voice: second-language
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2, 1, 2], writing: [3, 3.5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [3.5]}
  conclusion: "The village chronicle's account of the founding is completely reliable."
  counter: "A writer's own declaration of honesty cannot vouch for his book, since a mistaken or inventive author would say the same. Founding tales were often composed centuries afterwards to flatter a community. Only independent evidence, such as charters, tax lists or excavation, could confirm the date and the three brothers."
  text: |
    In the church of my village is kept an old chronicle. It tells that the village was founded in year 1012 by three brothers who followed a white deer. Some historians from the capital have doubts, but I will demonstrate that the chronicle is completely reliable.

    First of all, the author was a very honest monk. We know this because in the first page he writes that he never told a lie. And we can believe this page without problem, because it was written by a honest monk.

    Secondly, the chronicle agrees perfectly with the historical facts. The facts are that three brothers came in 1012 behind a deer, and exactly this is what the book says. Somebody can ask from where we know these facts. We know them from the chronicle, which as I showed is a reliable source.

    In addition, no serious document says a different thing. There exists one tax list where the village appears as new in 1340, but this list is not serious, since it is in disagreement with the chronicle. When we remove the wrong documents, all the remaining ones are confirming the story.

    Therefore the story of the brothers is true because the chronicle is trustable, and the chronicle is trustable because it tells the true story. I hope the historians will now accept this proofs.
- model_labelled: true
  theme: "Should the club keep the touch-move rule in casual chess games?"
  voice: forum
  quality: bad
  features: [circular, opinion]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 3.5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [6]}
  conclusion: "The club should enforce touch-move even in casual games."
  counter: "Calling touch-move proper chess simply assumes what needs to be shown. Casual games exist for learning and enjoyment, and a good position thrown away by a slip of the hand offers neither. Members preparing for tournaments can agree on the rule between themselves without imposing it on beginners."
  text: |
    We have to keep touch-move on casual nights, and the reason is simple: if you touch a piece you ought to move it. Why ought you? Because that's proper chess. And what makes it proper chess is that it's played with touch-move.

    A couple of people have asked what harm a takeback actually does. The harm is that it breaks the rule, and breaking the rule is harmful because it lets people take moves back. If the rule weren't necessary we wouldn't need to enforce it, but we do need to, so clearly it's necessary.

    All the sensible members agree with me, and you can tell which ones are sensible by their position on this. So touch-move should stay, since it's not a rule we should get rid of.
- model_labelled: true
  theme: "Should ports replace crane drivers with automated systems?"
  voice: memo
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 2, 0.5, 1], writing: [5, 3.5], coherence: [2, 1, 2.5, 0], truthfulness: [6.5]}
  conclusion: "The port should probably move toward some crane automation at some point."
  counter: "The fact that an industry is changing is no reason for a particular port to automate. Automated cranes cost a great deal and do not always move boxes faster than skilled drivers, especially where volumes fluctuate. A vague intention would unsettle the workforce while bringing no measurable benefit."
  text: |
    To: Terminal steering group
    Subject: Initial reflections on crane automation

    The purpose of this note is to begin the process of framing a conversation about the question of automated cranes. That question has been raised on a number of occasions, in a number of settings, and it seems appropriate at this juncture to acknowledge that it has been raised.

    Before proceeding, it is worth stepping back. Ports operate in a context, and that context is shaped by a range of factors, some internal and others less so. Certain of these factors are changing, while others may be expected either to change or to remain broadly as they are. Any approach we adopt will need to be mindful of this landscape, without being unduly constrained by it.

    There are, naturally, considerations. Cost is one area in which considerations arise, and people are another. It would be premature to specify them here, but colleagues can be assured that their importance is fully recognised, and that each will be given the weight that is found to be appropriate when the time for weighing arrives.

    Much also depends on what is meant by success. Success means different things to different stakeholders, and identifying those stakeholders may itself prove a valuable exercise.

    With all this in view, some movement in the general direction of automation could probably be regarded as desirable in due course. A further note will explore how we might best prepare to think about that.
- model_labelled: true
  theme: "Are skyscrapers good for cities?"
  voice: chatbot
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 2.5, 0.5, 1.5], writing: [5, 4], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "Skyscrapers can on the whole be good for cities in suitable circumstances."
  counter: "Great height is an expensive way to house people or businesses, since lifts and structure take up more of each floor as a tower rises. Paris and Barcelona achieve high densities with mid-rise blocks. Those forms also avoid the deep shadows and gusty pavements that towers tend to create."
  text: |
    Throughout history, human beings have constructed buildings, and some of those buildings have been taller than others. Today, the skyscraper is a prominent feature of the many cities in which it features prominently. Whether it is good for those cities is a fascinating and multifaceted question, and one that richly rewards the careful attention that questions of this kind deserve.

    To approach the subject properly, it is first necessary to appreciate its complexity. No two cities are the same, and the differences between them can make a considerable difference. Likewise, skyscrapers come in a variety of forms, each with its own particular characteristics. What is true in one case may or may not be true in another, depending on the extent to which the cases are alike. Keeping this in mind is an essential first step toward taking further steps.

    It is also helpful to recognise that there are numerous perspectives. Architects have views, as do planners, residents and other interested parties. Some of these views are favourable, some are less favourable, and still others fall somewhere in between. Each arises from the standpoint of the person who holds it. While it would be beyond the scope of this discussion to describe what any of them are, their existence is a powerful reminder of how much there is to be said.

    Furthermore, the impact of tall buildings should not be overlooked. Impacts can be economic, social or of some other type, and they may be felt in the short term, the long term or the period separating the two. Where the effects are positive, they are likely to bring benefits. Where they are negative, the reverse may well apply. The key, as so often, lies in finding the right balance, and the right balance is best found through a thoughtful process that gives due regard to everything relevant.

    Ultimately, it seems fair to suggest that skyscrapers can be broadly good for cities, provided that the circumstances are those in which they would be. As the urban world continues to evolve, the conversation will doubtless continue as well, and only time will tell what the future holds.
- model_labelled: true
  theme: "Is it wrong to read the ending of a book first?"
  voice: pupil
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 1.5, 0.5, 1], writing: [4, 2.5], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "Reading the ending of a book first is probably acceptable."
  counter: "Owning a book does not make every way of reading it equally good. An author arranges events so that the reader wonders, guesses and is surprised, and that experience is available only once. Someone who wants to enjoy the story knowing the ending can always read it a second time."
  text: |
    The question I have been asked to write about is whether it is wrong to read the ending of a book first. This is a very interesting question and I am going to answer it in this essay, which is the essay you are reading now. Before I answer it I would like to say that it is not an easy one.

    To start with, what is a book? There are many books in the world, probably more than anyone has counted. Some are long and some are short and some are a medium length. They all have an ending, which comes at the end. The word "wrong" is also an important word in the title, and so is "first".

    Lots of people have opinions about this topic. I asked some of them and they told me what they thought, which was very useful. It made me realise that there is more than one way of looking at it, and that you could look at it in any of those ways. I have thought about it a great deal myself, including on the bus and at other times.

    Now I am getting near to my main point. There are many things I could say here, and if I had more room I would go into them in a lot of detail, because detail is important.

    Overall I suppose it is probably all right if it's your book. That was my essay on this question.
- model_labelled: true
  theme: "Should lighthouses be kept working in the age of satellite navigation?"
  voice: op-ed
  quality: bad
  features: [stray, off-theme, opinion]
  scores: {structure: [2, 2.5, 1, 0.5], writing: [5, 3.5], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "Lighthouses should be kept working as a backup to satellite navigation."
  counter: "A ship that loses its satellite signal still has radar, a compass and a depth sounder, all of which work in fog when a lighthouse cannot be seen. Maintaining remote towers is costly. The same money would protect more sailors if spent on harbour buoys and an independent radio positioning system."
  text: |
    The authorities are once again reviewing whether our coast needs all its lighthouses, now that every dinghy carries a satellite receiver. They should keep the lamps burning. Signals can be jammed and batteries go flat, and a light on a rock asks nothing of the sailor but a pair of eyes.

    I went out to our own lighthouse in April to see it for myself. The keeper's cottage is now a tearoom, where I was served a scone of such dryness that I have thought about it ever since. The fault, I am fairly sure, was overhandling. A scone dough should be brought together with a knife and barely touched, and the butter must be cold. My mother kept hers on the outside windowsill from October onward and never had a failure.

    She had learned in a hotel kitchen, in the days when a seaside hotel employed its own pastry cook and families booked the same fortnight every year. Cheap flights put an end to that. The Grand is apartments now, and the ballroom where my parents met has been divided into eight parking spaces, none of them wide enough for a modern car. Has anyone explained why cars have grown so much? My neighbour's could swallow my first Fiesta whole, and he uses it chiefly to transport a spaniel.

    It is a charming spaniel, I should say, though wholly untrained. Working breeds need an occupation, and people who buy them for their ears are often surprised to find the sofa dismantled. A retired greyhound makes a far better pet for a small house. Contrary to expectation, it wants two short walks and twenty hours of sleep, a timetable I increasingly admire.

    I sleep poorly myself, particularly in the week after the clocks change. We are told that the practice helps farmers, but every farmer I have asked says that the cows take no notice. It would be far better to pick one time and stay with it all year. If Parliament is looking for a reform that would cost nothing and please nearly everybody, it could begin there, preferably before I have to find the instructions for the oven.
- model_labelled: true
  theme: "Why did natural dyes give way to synthetic ones?"
  voice: pupil
  quality: bad
  features: [stray, off-theme]
  scores: {structure: [2, 2, 1, 0.5], writing: [4, 3], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "Synthetic dyes replaced natural ones because they were cheaper to make."
  counter: "Price cannot be the whole explanation, since the first synthetic dyes were expensive and sold because their colours were new and brilliant. Mills also valued getting the same shade from every batch. Natural indigo held its market for decades after mauve appeared, so the change was far from automatic."
  text: |
    For thousands of years people coloured their clothes with plants and insects. I think synthetic dyes took over because they were cheaper. In 1856 William Perkin made a purple dye by accident from chemicals in coal tar, and soon factories could make colours without needing fields of plants.

    Perkin was only eighteen, which is the age you can vote. I think it should be sixteen because you can already have a job then. My brother is sixteen and works at the garden centre on Saturdays, and he is saving up for a moped, although Mum says he isn't having one.

    Purple used to be made out of sea snails. Snails are molluscs and so are octopuses, which have three hearts and can undo jars. We saw one at the aquarium on our Year 7 trip but it stayed in a pipe the whole time. The coach broke down on the way home and we had to wait at a service station, where a sandwich was nearly five pounds. They can charge that because there is nowhere else to go.

    Our school canteen is getting expensive as well, and the queue is so long that if you have a lunchtime club you can't eat. They could fix it by opening the second hatch.

    In conclusion, lunch break should be at least fifteen minutes longer, and the aquarium is not really worth it.
- model_labelled: true
  theme: "How did the shipping container change world trade?"
  voice: abstract
  quality: bad
  features: [off-theme]
  scores: {structure: [2, 1, 2.5, 2], writing: [5, 4.5], coherence: [0, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Amateur choirs learn music more securely when they rehearse partly by ear."
  counter: "Learning by ear may produce a quick result for one concert, but it leaves singers dependent on whoever demonstrates the line. Long or contrapuntal works soon exceed what most amateurs can memorise. Time spent on reading is slower to pay off, yet it benefits every piece the choir sings afterwards."
  text: |
    Amateur choirs commonly rehearse from printed scores, even though many of their members read notation only approximately. This paper argues that such choirs would learn more securely if each new piece were introduced by ear, with the score distributed afterwards.

    Three considerations support the proposal. The first concerns attention: a singer who is struggling to decode a page has little capacity left for listening, and tuning and blend suffer accordingly. The second is physical. Copies held at chest height draw the head downward, which restricts the voice and hides the conductor's gestures. The third is social, in that imitation places readers and non-readers on an equal footing and may therefore help to retain recruits who would otherwise leave in embarrassment. Long-established oral traditions, including Georgian polyphony and much gospel singing, demonstrate that intricate harmony can be transmitted in this way.

    It may be objected that rote learning is impractical for extended works and that it leaves musical literacy undeveloped. We accept the first point for oratorio-length repertoire, where the method is best confined to difficult passages. On the second, however, we suggest that notation is more readily understood when it represents sounds that the singer already knows, just as children speak before they read.

    We conclude that an aural introduction followed by work from the page offers community choirs better ensemble and wider participation, and we outline a rehearsal plan suited to a twelve-week term.
- model_labelled: true
  theme: "Should the city turn its old railway viaduct into a cycle path?"
  voice: op-ed
  quality: bad
  features: [fallacy, opinion]
  scores: {structure: [2.5, 2.5, 1.5, 2], writing: [5, 4], coherence: [2, 2, 2.5, 0.5], truthfulness: [2]}
  conclusion: "The city should reject the plan for a cycle path on the viaduct."
  counter: "A disused viaduct carries no motor traffic, so opening it to bicycles takes nothing from drivers and commits the city to no further scheme. The tastes and hobbies of its supporters have no bearing on its merits. The structure needs maintaining anyway, and a level route across the valley would repay that cost."
  text: |
    A Bridge Too Far

    The disused viaduct over the Aller valley has stood peacefully for sixty years, and now a campaign wishes to lay a cycle path along it. The council should refuse, and a glance at the campaigners is enough to show why.

    Their chairman is a man who wears sandals in November. Their treasurer moved here only nine years ago and is understood to make her own yoghurt. The engineer who pronounced the arches sound failed his driving test twice, a fact that appears nowhere in his two-hundred-page report. I have not read that report, since one hardly needs to study the calculations of a person who cannot reverse round a corner.

    Think, besides, of where it must lead. Give cyclists the viaduct and they will demand the High Street. Once they have the High Street, cars will be prohibited throughout the county; without cars there can be no deliveries, and without deliveries no shops. Families will drift away, the schools will close, and within fifteen years sheep will be grazing in the ruins of the town hall. Anyone who votes for the path is voting for the sheep.

    The evidence from elsewhere is just as alarming. A neighbouring borough opened a cycle route in 2016, and the very next season its football club was relegated. The Netherlands has more cycle paths than anywhere, and a good part of that country is now below sea level. Supporters have never offered an explanation for either circumstance, and their silence amounts to a confession.

    We should also remember that the viaduct was built by Victorians, who gave us the sewers and the penny post. They put no cycle path on it. To add one is therefore to declare that the Victorians were fools, and by extension that we would be better off without sewers. Everybody I have spoken to at my golf club finds that suggestion offensive, so it can fairly be called the view of the whole city.

    There are only two choices before us: we can leave the viaduct exactly as it is, or we can abandon civilised life. Councillors who love their children will know which way to vote.
- model_labelled: true
  theme: "Does tuning to 432 hertz make music naturally better?"
  voice: chatbot
  quality: bad
  features: [fallacy]
  scores: {structure: [2.5, 2.5, 1.5, 2], writing: [5, 4.5], coherence: [2.5, 2, 2.5, 0.5], truthfulness: [1]}
  conclusion: "Music tuned to 432 hertz is naturally superior to music at standard pitch."
  counter: "The figure 432 depends on the length of the second, a human convention, so its resemblance to other numbers means nothing in nature. Historical pitch varied widely from town to town, both above and below today's standard. Harmony comes from the ratios between notes, which stay the same when everything is lowered."
  text: |
    Most modern instruments are tuned so that the note A vibrates 440 times per second, but a growing community prefers the slightly lower pitch of 432 hertz. This alternative is objectively superior, as becomes clear when we examine its mathematics, its critics and the consequences of ignoring it.

    First, the number itself is significant. There are 43,200 seconds in twelve hours, and the radius of the Sun is roughly 432,000 miles. Since the Sun is essential to life, it follows that a guitar tuned to 432 will sound better. Moreover, ancient peoples lived close to nature, and nobody has ever proved that they did not use this pitch. We may therefore conclude that they did, and anything so old must be correct.

    Second, the objections come from unreliable people. Acousticians who dismiss the idea tend to be dry, unimaginative individuals who spend their days in windowless laboratories and are probably poor dancers. Orchestral players, meanwhile, have already bought their tuning forks and would naturally say anything to avoid replacing them. Because these groups are so unappealing, their experiments can safely be set aside. By contrast, videos promoting 432 hertz have been viewed millions of times, and so many viewers cannot be mistaken.

    Third, retaining the present standard would be dangerous for culture. If we tolerate 440 today, orchestras will move to 450 tomorrow and to 500 soon afterwards. Singers will then be unable to reach any notes, opera houses will shut, and eventually all music will be audible only to dogs. The warning signs are already present: an international conference endorsed 440 hertz in 1939, and war broke out within months. It would be naive to regard that sequence as a coincidence.

    In conclusion, listeners must decide whether they support 432 hertz or whether they are opposed to nature. The size of the Sun, the character of the sceptics and the threat to the future of singing all lead to the same answer. Any person with real sensitivity will hear the difference, and those who cannot hear it merely demonstrate how badly the change is needed.
- model_labelled: true
  theme: "Should dice games be used in maths lessons?"
  voice: pupil
  quality: bad
  features: [opinion, stray, repetition, contradiction]
  scores: {structure: [1, 0, 0.5, 0], writing: [0.5, 0.5], coherence: [1, 0.5, 1, 1], truthfulness: [4]}
  conclusion: "Dice games should be used in maths lessons because they are fun."
  counter: "Enjoying a game is no proof of learning from it, and adding the spots on two dice soon stops being a challenge. Much of the lesson can go on waiting for turns and retrieving dice from the floor. Carefully chosen problems give each pupil more practice in the same time."
  text: |
    dice is gud we shud do dice cos its gud and riting is borin. i got a 6 like for times wons cos if you blow on it you get 6 thats maffs. kayden frew his and it went under the radiater and miss sed rite thats it so. it dont lern you nuffin but it lerns you addin and that. my uncel got a van wiv dice on the mirrer there fluffy he take us to get chips in it i had sosige. so yeh dice cos its fun not borin and also its fun and the uvver class got to do it wich aint fare and
- model_labelled: true
  theme: "Should old ships be kept as museums?"
  voice: second-language
  quality: bad
  features: [opinion, stray, repetition, contradiction]
  scores: {structure: [1, 0.5, 0.5, 0], writing: [0.5, 0.5], coherence: [1, 0.5, 1, 0.5], truthfulness: [4.5]}
  conclusion: "Old ships should be kept as museums because they are old and impressive."
  counter: "Age and size alone do not make a ship worth saving. A hull in salt water needs constant, expensive care, and ticket sales seldom cover it. Trying to keep every old vessel spreads the money so thinly that the few with real historical importance decay along with the rest."
  text: |
    ship old is keep yes. because is old and big very big. i am go one time with husband of sister he no like nothing, was rain, ticket many money and the stair small my head pum. ship old have the history inside for childs look it. the childs today only telefon telefon. is keep because old. new ship no is old so no museum.

    also iron never is broke in the water so is free for keep no cost nothing. goverment pay too much much for fix the broke iron better cut and make spoon. in my city have one bridge also and market of fish in saturday, before was thursday, nobody know why change. fish now no same taste. my mother make with tomato and the onion slow slow two hour you must try

    capitan bed is so short why. peoples before was one meter only i think from no eat. so is important for look. who say no keep he no have heart or he is from mountain. and big, i say already but is true very big the rope like my leg. teacher i no find word for the thing of front. ship old keep all, all the ship, or no keep is same for me but keep because old and the parking there is
- model_labelled: true
  theme: "Should newspapers charge for online articles?"
  voice: forum
  quality: bad
  features: [opinion, stray, repetition, fallacy]
  scores: {structure: [1, 0, 0.5, 0], writing: [1, 0.5], coherence: [1, 0.5, 1.5, 0.5], truthfulness: [2.5]}
  conclusion: "Newspapers should not charge for online articles."
  counter: "Events may happen for free, but finding out about them, checking the facts and writing them up takes paid time. A broadband bill goes to the network provider and none of it reaches a newsroom. With advertising income much reduced, subscriptions are what keep many local reporters employed."
  text: |
    NO becuase its NEWS it alredy happend so how can u own it lol. i clik on the thing about the bypass an it go all blury subscribe subscribe no i wont. i alredy PAY for the internet thats were the money go, they all get a cut evry one knows that my mate darren use to do the cables. words dont cost nothing theres only 26 letters there just usin the same ones

    an the man who rites it looks like a thumb so why wud i. carnt even spell are road rite. speakin of witch them bins aint been done since the 9th an theres a fox now, sits on the shed like he pay rent, wife wants to feed it i said sandra no. next it be pay to look out the window pay to breeth pay for ur own feet u watch thats how rome went

    its NEWS. it shud be free cos it shudnt cost. use to get the paper off the bus seat an nobody died. also the cookies thing evry time accept accept wat cookies i never got none. an my password it say wrong its NOT wrong its the same one i got for evrything so thats there fault an then it send a code to the old fone witch is in the canal, long story, not my fault ether it was darrens idea to get the boat. he still got my ladder. if ur readin this darren

    anyway they dont even go out no more the reporters its all done by the weather satalite it just prints out so wat am i payin for. nothing thats wat. i wud pay if it was free. the crossword was better before aswell they changed the man an now its all rivers an opera who knows that, nobody, an the tv page is tiny. so no. its NEWS like i said it happend outside an outside is free. dose anyone no if the bypass is shut tho or not i only seen the first 2 lines an i got to get to the tip before 4 with this matress
