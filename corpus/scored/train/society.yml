- model_labelled: true
  theme: "Did Henry Ford invent the motor car?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Henry Ford made cars affordable but did not invent them."
  counter: "A patent date is a narrow test of who invented something. Benz's fragile three-wheeler had little in common with the dependable family vehicle that the word car now suggests, and an invention arguably includes the means of making it usable, which is the part that Ford supplied."
  text: |
    Few names are as closely tied to a product as Henry Ford's is to the automobile. Nevertheless, Ford did not invent the car. His achievement was to manufacture an existing invention at a price ordinary families could pay.

    The dates alone are decisive. Karl Benz patented a petrol-driven vehicle in Germany in January 1886, and Gottlieb Daimler and Wilhelm Maybach fitted an engine to a carriage that same year. Ford's first experimental machine, the Quadricycle, did not run until a decade later.

    Moreover, a motor industry existed before he founded his famous company in 1903. Peugeot and Panhard were selling cars in France in the early 1890s, while the Duryea brothers had begun production in Massachusetts by 1896. Ford therefore entered a market that already had customers, magazines and races.

    The confusion is understandable, because the Model T was the first car that millions of people ever drove. The moving assembly line, introduced in 1913, cut the time needed to build a chassis from about twelve hours to about an hour and a half, and prices fell accordingly. However, finding a cheaper way to make something is different from originating it.

    In conclusion, the motor car was a European creation that was on sale years before the first Ford. He deserves to be remembered as a revolutionary manufacturer rather than as its inventor.
- model_labelled: true
  theme: "Did Henry Ford invent the motor car?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Henry Ford invented the motor car."
  counter: "The German vehicles were far more than drawings. Karl Benz patented a working petrol car in 1886, and his wife Bertha drove one from Mannheim to Pforzheim two years later. Cars were on sale in France and Germany well before Ford finished his first machine."
  text: |
    Many inventions have a tangled ancestry, but the origin of the automobile can be traced to one workshop in Detroit. Henry Ford invented the motor car, and the industry that followed was built on his design.

    First, Ford solved the central engineering problem. Earlier petrol engines were enormous devices bolted to factory floors, and nobody had managed to make one light enough to carry itself. In 1896 he mounted a compact engine on four bicycle wheels, thereby producing the first road vehicle to move without a horse.

    Second, he devised the controls that made such a machine practical. The steering wheel, the gearbox and the brake pedal all appear for the first time in his patents. As a result, every rival manufacturer had to pay him a licence fee until after the First World War.

    Some writers give the credit to German engineers such as Karl Benz. Yet Benz's early vehicles existed only as drawings, and he did not complete a running model until he had imported a Ford and taken it apart. This explains why no cars were seen on European roads before about 1910.

    To sum up, Ford built the first working car, created its essential controls and supplied the pattern that others copied. The title of inventor properly belongs to him.
- model_labelled: true
  theme: "Is the fax machine older than the telephone?"
  voice: forum
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The fax was invented and used commercially before the telephone."
  counter: "Calling a pendulum apparatus on a telegraph wire a fax machine stretches the term. It needed specially prepared originals, could not dial a recipient and was soon abandoned. The office device that people mean by the word descends from later optical scanning and depends on the telephone network."
  text: |
    Your quizmaster was right, sorry. The fax really did come before the phone, and by a good thirty years.

    Alexander Bain, a Scottish clockmaker, took out a patent in 1843 for sending images down a wire. His idea was to have a pendulum swing a stylus over raised metal type, line by line, while a matching pendulum at the far end marked chemically treated paper. Bell's telephone patent is from 1876. In fact Bell hadn't even been born when Bain filed.

    Now you could say a patent is just paper, and it's true Bain had trouble keeping the two ends in step. But Giovanni Caselli cracked that with his pantelegraph, and in 1865 the French opened a public service between Paris and Lyon. Paying customers used it to send handwriting and signatures. So even if you only count things that worked and earned money, the fax wins by over a decade.

    I think what trips people up is that we remember faxes plugging into phone sockets, so we assume they needed phones to exist. They only needed a wire, and the telegraph had already provided that. Sending "dark here, light there" is just switching a current on and off, which is a much simpler job than reproducing a human voice.

    Earlier patent, earlier commercial service. I'm afraid you aren't getting that point back.
- model_labelled: true
  theme: "Is the fax machine older than the telephone?"
  voice: forum
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The Victorian fax is a myth, and no image was sent by wire until long after the telephone."
  counter: "Scanning does not require a light sensor. Early machines passed a metal stylus over writing made in insulating ink, so the current switched on and off by contact, and a telegraph wire carried that easily. Caselli's system ran as a public service in France in the 1860s."
  text: |
    This one does the rounds every few months and it's nonsense every time. There was no Victorian fax. The telephone came first, and nobody sent a picture down a wire until the 1960s.

    Just think about what the machine has to do. It has to read a page, which can only be done with an electronic light sensor, and then store the result, which takes a memory chip. Neither existed in the age of gaslight. On top of that, an image can only travel as sound, hence the screeching you used to hear when you rang a fax number by mistake. Telegraph wires couldn't carry sound, so there was no network to send it on.

    Someone always brings up Alexander Bain and his 1843 patent. That patent was for a clock and says nothing about messages. The story started when a copier company ran a joke advert for its anniversary, with a mocked-up engraving of a man in a top hat feeding paper into a brass contraption. A trivia book took it seriously, and the websites copied the trivia book.

    Notice too that no document supposedly sent this way has ever turned up, even though the Victorians kept absolutely everything and the archives are stuffed with their telegrams.

    With no parts, no network and no surviving messages, the boring answer is the correct one: phone first, fax nearly a century later.
- model_labelled: true
  theme: "Can a country become rich by printing money?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Printing money cannot make a country rich, because wealth depends on production."
  counter: "Productive capacity is not independent of spending. Long slumps destroy skills and discourage investment, so new money that prevents one can leave a country permanently better off. Weimar Germany and Zimbabwe had already suffered severe losses of output, which makes them poor guides to what a healthy economy can do."
  text: |
    Since governments control the supply of their own currencies, it is natural to wonder why they do not simply create enough to make everyone prosperous. The answer is that money is a claim on goods and services, and multiplying the claims does not multiply the things that can be claimed. A country cannot print its way to wealth.

    A simple example shows the mechanism. Imagine an island that bakes one thousand loaves a week and has one thousand coins to spend on them. If the ruler doubles the number of coins, the island still has the same fields, ovens and bakers. Shoppers compete for the same bread with twice as much money, so the price rises towards two coins a loaf. Nobody eats better, and anyone who had been saving coins has lost half their purchasing power.

    History confirms this reasoning on a larger scale. Germany financed its deficits with new banknotes in the early 1920s, and by November 1923 a loaf cost billions of marks. Zimbabwe followed a similar path in the 2000s, eventually issuing a note for one hundred trillion dollars before abandoning its currency. In both cases, savings were wiped out and ordinary trade broke down. Nor can the problem be avoided by shopping abroad, because an overissued currency falls in value against others and imports become dearer.

    It may be objected that central banks created vast sums after the financial crisis of 2008 without causing runaway inflation. That is correct, but the circumstances were particular: spending had collapsed, workers were idle and much of the new money remained in bank reserves. In such conditions, monetary expansion can help an economy return to its existing capacity. Once that capacity is reached, however, further expansion mainly raises prices. Countries that have achieved lasting prosperity, such as South Korea, did so through education, investment and better technology.

    Ultimately, a nation's standard of living depends on what it can produce. Careful management of money can soften a recession, but both logic and experience show that the printing press is no substitute for productivity.
- model_labelled: true
  theme: "Can a country become rich by printing money?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "Any country can become as rich as it likes by printing more money."
  counter: "A legal face value fixes the number on a note, not what the note will buy. When spending grows faster than farms and factories can expand, sellers raise their prices. Germany's hyperinflation came with an enormous increase in banknotes, and it ended when that issuing was stopped."
  text: |
    Why are some nations wealthy while others remain poor? Explanations often focus on geography, education or natural resources, but the decisive factor is more straightforward. National wealth consists of the currency in circulation, and any country can become as rich as it wishes by printing more of it.

    To begin with, the value of a banknote is fixed by law. A note marked one hundred must be accepted as one hundred, regardless of how many others exist, and so its purchasing power cannot be diluted. Since it costs only a few cents to manufacture, almost the whole of its face value is a net addition to the country's resources. A government that doubles the number of notes therefore doubles the amount of food, housing and clothing that its citizens can enjoy.

    In addition, international comparisons reveal a consistent pattern. Switzerland was among the poorest places in Europe until it adopted a policy of tripling its money supply every year, after which it rapidly became one of the richest. Norway and Singapore later used the same method. By contrast, the countries that remain poor are generally those without printing works of their own, which must wait for small deliveries of notes from abroad. Exchange rates present no obstacle, because foreign sellers are required by treaty to accept every currency at a permanent rate.

    Critics usually respond by pointing to inflation, and especially to Germany in 1923. However, this reverses the actual sequence of events. German prices rose because a paper shortage had halted the presses, which forced shopkeepers to charge more in order to obtain the few notes available. As soon as printing resumed at full speed, prices returned to normal. Indeed, larger quantities of money tend to make goods cheaper, since well-funded customers buy in bulk and receive discounts.

    In summary, money keeps its value however much is issued, the most prosperous states are those that have issued the most, and the supposed danger rests on a misreading of history. A country that wants a higher standard of living needs only to order a larger print run.
- model_labelled: true
  theme: "Is English a Germanic language?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2.5], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "English is a Germanic language despite its many French and Latin loanwords."
  counter: "Sorting languages by ancestry alone hides how much they can change. English has lost nearly all the cases and genders that German keeps, and much of its educated vocabulary comes from French or Latin. A modern reader often finds a French newspaper easier to decipher than Beowulf."
  text: |
    Languages belong to families, a bit like people do. I am going to argue that English belongs to the Germanic family, along with Dutch, German and Swedish.

    My first reason is where it came from. English was brought to Britain in about the fifth century by the Angles, Saxons and Jutes, who sailed from what is now northern Germany and Denmark. It has been passed down from parents to children ever since, and it is even named after the Angles.

    Secondly, our most basic words match. We say house, water, hand and mother, and Germans say Haus, Wasser, Hand and Mutter. The grammar matches as well. For example we change the vowel in sing, sang, sung, and German does the same trick with singen, sang, gesungen. Even good, better, best is irregular in the same way, which would be a very strange coincidence.

    Some people in my class said it must be a Latin language because more than half the dictionary comes from French and Latin. It is true we took thousands of words after the Normans invaded. However, borrowing does not change your ancestors. Japanese has borrowed loads of English words and it is still not related to English. Also, nearly all of the hundred words we use the most are Germanic ones.

    So because of its history, its everyday words and its grammar, English is definitely Germanic.
- model_labelled: true
  theme: "Is English a Germanic language?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2.5], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "English is not Germanic but descends directly from Latin."
  counter: "Words such as bread, father and winter appear in English manuscripts many centuries before any Hanoverian king arrived. They came with the Anglo-Saxons, whose speech displaced the languages of Roman Britain. Sharing an alphabet shows nothing about descent, since Finnish and Vietnamese use Roman letters too."
  text: |
    You often hear that English is a cousin of German. After doing my project on it I have found out that this is a mistake, and English is really descended from Latin, just like Italian and Spanish.

    The Romans ruled Britain for nearly four hundred years, and by the end everybody spoke their language. When the army left, the people carried on speaking it, and their accent slowly changed until it turned into English. The Saxons who came afterwards were so few that they gave up their own language in one generation.

    You can still see the proof today. Firstly we write with the Roman alphabet, and a language always gets its alphabet from its parent. Secondly our little everyday words like the, and, eat and sleep are all shortened Latin words. Our grammar is Latin too, which is why a Roman would put the words of a sentence in exactly the same order as we do.

    Of course a few words do look German, such as bread, father and winter. But these only arrived in 1714, when George I came over from Hanover to be king and the people at court copied him to be polite. You will not find them in any book before then, so they tell us nothing about how the language began.

    In conclusion, the history, the alphabet and the grammar all lead back to Rome, and textbooks should stop calling English Germanic.
- model_labelled: true
  theme: "Were ancient Greek statues painted?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Greek marble statues were originally painted, and their whiteness is the result of time and cleaning."
  counter: "Specks of pigment on some statues cannot establish how fully most were coloured. Many traces come from hair, eyes and clothing, and practice varied across several centuries. Sculptors paid heavily for translucent marble, which suggests that the visible stone was often an important part of the intended effect."
  text: |
    The Colour We Scrubbed Away

    Walk through the classical rooms of any great museum and you could be forgiven for thinking that the Greeks lived in a world the colour of sugar. Gods, athletes and horses stand in rows, all immaculately pale. Their makers would have thought them unfinished. Greek sculpture was painted, often brilliantly, and the whiteness we revere is damage.

    Some of the evidence needs no equipment beyond a pair of eyes. When the marble maidens of the Athenian Acropolis were dug up in the 1880s, they still had red in their hair and patterned borders on their dresses. They had been buried after the Persians sacked the city, and the soil had protected what rain and sunlight would otherwise have removed. Artists at the excavation recorded the colours before they could fade.

    Where the eye fails, the laboratory takes over. Ultraviolet and raking light pick out the ghosts of vanished designs, because different paints shielded the stone for different lengths of time. Egyptian blue, a common ancient pigment, glows in the infrared under the right lamp, and it has been detected in this way on the sculptures of the Parthenon itself.

    The ancients also told us. Plato, wanting an everyday illustration in the Republic, reaches for a man painting a statue and an onlooker who complains about the colour of the eyes. Pliny reports that Praxiteles valued most those of his marbles that had passed through the hands of the painter Nicias. Neither writer pauses to explain the practice, since no reader needed it explained.

    Sceptics reply that modern reconstructions look like fairground ornaments, and that so refined a people cannot have wanted anything of the kind. The replicas may well be too flat; delicate upper layers are the first to perish. But doubt about the shading is no reason to doubt the paint. As for our sense of what is refined, it was formed by Renaissance collectors gazing at weathered fragments, and later indulged by restorers with stiff brushes.

    We are free to prefer the statues bare. We should simply admit, with the stones, the instruments and the texts all in agreement, that the Greeks saw them in colour.
- model_labelled: true
  theme: "Were ancient Greek statues painted?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Greek statues were always white, and the idea that they were painted is a museum fashion."
  counter: "Victorian dealers cannot explain colour on statues that came out of sealed ancient deposits with their patterns already visible, as happened on the Athenian Acropolis. The traces include Egyptian blue, an ancient pigment, and Plato mentions the painting of statues as a perfectly ordinary activity."
  text: |
    Put Down the Paintbrush

    No fashionable exhibition is now complete without a plaster Apollo done up like a circus poster, beside a placard informing us that this is how the Greeks really saw him. Visitors go home pleasantly scandalised. They have also been misled, for Greek marbles left the workshop as white as they are today, and the case for colour falls apart as soon as it is examined.

    Start with those celebrated traces of pigment. Every one has been found on a statue that passed through the nineteenth-century art trade, when dealers routinely tinted their stock to suit the drawing rooms of Paris and London. The blue that so excites the laboratories is a synthetic dye first manufactured in the 1850s. On pieces lifted straight from the ground by archaeologists, not a speck has ever been recorded. The scanners are accurate enough; what they are detecting is Victorian salesmanship.

    There is, besides, a practical difficulty. Marble will not hold paint without a chemical primer, and no such primer existed before the industrial age. The egg and wax available to an Athenian would have slid off within the afternoon. Are we to suppose that the finest craftsmen of antiquity spent years on a figure and then coated it in something that would be a puddle by dusk?

    Then listen to the Greeks themselves, who wrote about everything from bees to drains. In all their surviving literature there is no mention of anyone colouring a statue. On the contrary, Athenian law imposed a heavy fine for staining a sacred image, and temples employed attendants whose sole duty was to keep the stone spotless.

    I am told that so many curators can hardly be wrong. But curators have tickets to sell, and an announcement that the statues look just as they always did will never put a queue around the block. Once a few institutions had discovered the takings to be made from a gaudy replica, the others could not afford to dissent.

    The pigment is modern, the technique was impossible and the written record is against it. Michelangelo believed that the ancients loved pure white stone, and Michelangelo was right.
- model_labelled: true
  theme: "Do banks create money when they lend?"
  voice: abstract
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Commercial banks create new deposit money when they make loans."
  counter: "The opening ledger entry tells only half the story. Borrowers promptly spend their loans, and the bank must then settle with other banks in reserves that it cannot create. Since it has to attract funding to cover those outflows, it behaves in practice very much like an intermediary."
  text: |
    Banks are commonly described as passing existing savings to borrowers. This paper argues that commercial lending instead creates money. When a loan is granted, the bank records a new asset and credits the borrower's account with a matching deposit; no other customer's balance is reduced. Because deposits are accepted in payment and counted in broad monetary aggregates, the money stock rises, and it falls again as the principal is repaid. This account explains why deposits greatly exceed notes and coins in advanced economies, and it agrees with descriptions published by the Bank of England and the Bundesbank. It might appear to imply that banks can lend without limit. However, capital requirements, interest rates and the supply of creditworthy borrowers all restrain the process. We conclude that most money in everyday use originates in bank lending.
- model_labelled: true
  theme: "Do banks create money when they lend?"
  voice: abstract
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Banks create no money, since every deposit is matched by a banknote in a vault."
  counter: "Deposits are not matched by notes in vaults; in modern economies they exceed all physical currency many times over, which is why bank runs are possible. No saver's balance is frozen when a mortgage is granted. The borrower receives an additional deposit, and both people can spend."
  text: |
    The notion that private banks generate money has gained a wide popular following. We show that it is unfounded. Under international banking law, each unit recorded in a customer's account must correspond to a numbered banknote held in the institution's vault. A loan transfers particular notes from a named saver to a borrower, and the saver's balance is frozen until they are returned. Consequently, lending leaves the quantity of spendable money unchanged. National accounts confirm the point, since total deposits in every advanced economy are exactly equal to the currency printed there. Although deposits sometimes seem to grow during credit booms, the discrepancy reflects cash counted twice while in transit and disappears at the annual audit. The printing works therefore remains the sole source of money, and the role of banks is confined to storing and delivering it.
- model_labelled: true
  theme: "Are Olympic gold medals made of solid gold?"
  voice: pupil
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [4, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Modern Olympic gold medals are mostly silver with a thin coat of gold."
  counter: "Expense is a weak reason for assuming that a medal must be plated, because hosts spend billions on the Games and a few hundred gold discs would be a small part of that. Solid gold medals were actually awarded in 1912, so the answer depends on which Olympics is meant."
  text: |
    Every athlete dreams of winning gold at the Olympics, but what they really get is mostly silver.

    We know this because the organisers publish what the medals are made of. At Tokyo the winner's medal weighed over half a kilogram and only about six grams of that was gold, in a thin layer on the outside. There is a sensible reason too. Hundreds of winners need a medal, counting all the team sports, so making them solid would cost millions.

    My brother says they used to be real gold and he is right, but the last time was 1912 and those ones were tiny.

    Therefore today's medals are not solid gold. They are precious because of how hard it is to win one.
- model_labelled: true
  theme: "Are Olympic gold medals made of solid gold?"
  voice: pupil
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [4, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Olympic gold medals are pure gold all the way through."
  counter: "Athletes bite their medals because photographers ask for the pose, and no judge inspects the marks. Ancient champions received olive wreaths, so there was no Greek rule about metal to inherit. Modern hosts openly state that the winner's medal is silver with a thin plating of gold."
  text: |
    The Olympics is the biggest competition in the world, and its top prize is made of pure gold right through to the middle.

    Firstly, this has been the rule since ancient Greece, where each champion was given a gold disc to hang round his neck. Any city that used a cheaper metal today would have the Games taken away. Secondly, the medals get tested in front of everyone. That is why winners bite them on the podium, because real gold is soft and a judge has to check for tooth marks.

    Some people think they are only coated, but they are getting mixed up with the copies in the souvenir shop.

    So the rules and the testing both show that champions take home solid gold.
- model_labelled: true
  theme: "Is there one sign language for the whole world?"
  voice: second-language
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "There are many different sign languages, not a single universal one."
  counter: "Different national vocabularies may exaggerate the real distance between signers. Sign languages share many ways of using space, movement and the face, and deaf strangers often reach a working conversation far faster than hearing strangers can. International Sign succeeds at large conferences precisely because so much is already common."
  text: |
    Before I took a course in the deaf association of my city, I believed that all deaf people of the world use the same signs. Now I know that it is not so. There exist many sign languages, much more than one hundred.

    The reason is that nobody has designed them from an office. They grew naturally in the places where deaf people were together, above all in schools, and these communities had few contact between them. In Nicaragua, for example, the children of the new deaf schools created their own language around 1980, and the linguists could observe how it was born.

    A good proof is the case of Britain and United States. The hearing people there speak the same English, but the sign languages are so different that an interpreter is needed. Even the alphabet is made with two hands in London and with one hand in New York. The American signs are more near to the French ones, because a teacher from Paris helped to found the school in Hartford.

    It is true that in congresses the people use something called International Sign. However, this is a simplified way to manage between foreigners, which changes according to who is present, and it would not be necessary if everybody had already the same language.

    For these reasons we should speak of sign languages in plural, each one with its own history.
- model_labelled: true
  theme: "Is there one sign language for the whole world?"
  voice: second-language
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Deaf people in every country use one and the same sign language."
  counter: "Even signs that resemble their meaning can pick out different features, and a great many resemble nothing at all. British and American Sign Language differ in vocabulary, grammar and fingerspelling, so their users need interpreters. They developed in separate communities and were never issued from one dictionary."
  text: |
    We hearing people spend many years to learn foreign languages, and still we have problems in the airport. Deaf people do not have this difficulty, because the sign language is only one and it is identical in all the countries.

    In first place, the signs are pictures of the things. A tree or a house has the same form in Peru and in Korea, therefore the hands draw it in the same way. Spoken words can separate with the time because they are only sounds, but a picture has no possibility to change.

    In second place, the language has a single author. A French priest invented all the signs in the eighteenth century and published them in a dictionary, which was sent to every school of the world. Until today, when a new sign is needed, for example for internet, a commission in Geneva decides it and all the teachers must adopt it in the same year.

    Maybe somebody has seen names like British Sign Language or Japanese Sign Language and thinks that they are different. But these names indicate only which country gave the diploma to the interpreter. The exam is the same, and an interpreter from London can begin to work in Tokyo the next morning without any preparation.

    In conclusion, thanks to its visual nature and its common origin, sign language is the one truly universal language that the humanity has.
- model_labelled: true
  theme: "Does widening urban roads create more traffic?"
  voice: memo
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Widening a congested urban road generates extra traffic, and forecasts should allow for it."
  counter: "Cities tend to widen roads exactly where they expect growth, so rising traffic afterwards need not have been caused by the new lanes. Houston was adding residents rapidly in any case. Many of the apparent extra journeys may also have moved off side streets, leaving the total little changed."
  text: |
    To: Transport Committee
    Subject: Traffic forecast for the ring road

    The draft appraisal assumes that a third lane will leave the number of journeys unchanged. That assumption should be revised, because adding capacity to a congested urban road generates additional traffic.

    Delay is part of the price of driving. At present it persuades some residents to take the train, shop nearby or combine several errands. When the road becomes quicker, a share of them will drive more. Over a longer period, households and employers also move to sites that the improved road has brought within reach, which lengthens the average trip.

    The effect is well documented. A British government advisory committee concluded in 1994 that new roads induce traffic, and the economists Duranton and Turner later found that distance driven in American metropolitan areas rose roughly in proportion to interstate lane mileage. In Houston, peak journey times on the Katy Freeway were climbing again within a few years of a very large expansion.

    Members may suspect that such results merely reflect population growth. However, the better studies control for it and still find a substantial increase. The response is weaker on quiet rural routes, but ours is full for several hours a day and so has considerable suppressed demand.

    The scheme may still have benefits, but it will attract new journeys. I recommend recalculating the time savings on that basis before the vote.
- model_labelled: true
  theme: "Does widening urban roads create more traffic?"
  voice: memo
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [2]}
  conclusion: "Induced traffic is a myth, and widening a road ends its congestion permanently."
  counter: "The amount people drive is not fixed. When a route gets faster they switch from trains, travel to more distant shops and accept longer commutes, all without any change in population. Los Angeles and Houston have widened freeways repeatedly and remain notorious for their queues."
  text: |
    To: Cabinet Member for Highways
    Subject: Claims of induced demand

    Several consultation responses allege that widening the eastern approach will encourage more driving. You can safely disregard them. Road capacity has no influence on traffic volume, and a widened road stays clear permanently.

    The distance a population drives is a constant. People have one workplace and one home, and they make the same trips by the same means whether the journey takes ten minutes or ninety. Traffic therefore behaves like water in a drain: fitting a larger pipe does not cause more rain. Doubling the lanes will halve the journey time for the life of the asset.

    Experience abroad bears this out. Los Angeles eliminated its rush hour through freeway construction in the 1970s, and Houston has recorded no significant queue since it enlarged its main western corridor. No city that has added lanes has ever needed to add more.

    Objectors refer to academic papers that appear to show otherwise. Those papers all derive from a single survey in which the sensors counted each axle as a separate vehicle. Once the error was found the results were withdrawn, and the theory is no longer accepted by any transport economist.

    Since demand is fixed and the contrary evidence has been discredited, I advise that our model make no allowance for additional journeys and that the scheme be presented as a final cure for congestion.
- model_labelled: true
  theme: "Did steam trains once run on the London Underground?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The London Underground was worked by steam locomotives in its first decades."
  counter: "The early Metropolitan was essentially an ordinary railway in a roofed trench, connected to the main lines and often open to the sky. The deep tubes that most people mean by the Underground carried passengers electrically from the start, so describing the system as steam-powered gives a misleading picture."
  text: |
    The idea of a coal-burning locomotive running beneath a crowded city sounds improbable. Even so, that is exactly how the London Underground began, and steam hauled passengers through its central tunnels for more than forty years.

    When the Metropolitan Railway opened between Paddington and Farringdon in January 1863, there was no practical alternative. Electric traction was not demonstrated on a passenger railway until 1879, and London's first electric tube followed only in 1890. The older lines were not converted until the early twentieth century.

    One might reasonably ask how anyone could breathe. The answer is that the first tunnels lay just below the street and were interrupted by open cuttings, while the engines carried equipment to condense their exhaust steam. These measures worked imperfectly, and travellers complained frequently about the sulphurous air, but the service was fast enough that millions used it anyway.

    Furthermore, physical evidence survives. The London Transport Museum displays a Metropolitan locomotive built in 1866, complete with its condensing pipes. At Leinster Gardens in Bayswater, two false house fronts still conceal a gap where engines could release their fumes.

    Taken together, the chronology, the passengers' accounts and the surviving equipment leave no real doubt. The world's first underground railway was a steam railway.
- model_labelled: true
  theme: "Did steam trains once run on the London Underground?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The London Underground was electric from its opening and never used steam."
  counter: "A locomotive's fire burns perfectly well in a tunnel, as trains on main lines showed every day. The first Underground routes were shallow, with openings for ventilation, and in 1863 no usable electric train existed. One of the steam engines that worked them is preserved in London."
  text: |
    Period dramas sometimes show Victorian commuters waiting on underground platforms amid clouds of smoke. Although the image is atmospheric, it is a misconception. The London Underground has been electric since its first day, and no steam locomotive has ever operated on it.

    The main reason is physical. A coal fire requires a constant supply of fresh air and goes out within seconds of entering a tunnel. Engineers of the period understood this limitation well, which is why they considered an underground line only after a different source of power had become available.

    That source was provided by Michael Faraday, who designed the Metropolitan Railway's original electric carriages for its opening in 1863. They drew current from a generating station at Paddington, and newspapers praised the remarkable freshness of the air. Indeed, Parliament had made the exclusion of all fires a condition of the company's licence.

    Admittedly, some old engravings depict engines with chimneys at Baker Street. However, these were drawn before the line opened by illustrators who had never seen an electric train and simply copied the locomotives they knew. The photographs sometimes offered as evidence were all taken at surface stations belonging to other companies.

    Overall, steam traction below ground was both technically impossible and legally prohibited. The smoky Underground belongs to fiction rather than to transport history.
- model_labelled: true
  theme: "Did Shakespeare write the plays published under his name?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "William Shakespeare of Stratford wrote the plays attributed to him."
  counter: "A name on a title page is imperfect evidence, since publishers also put Shakespeare's on plays that he certainly did not write. The Folio tributes appeared seven years after his death in a book that needed to sell, and the acknowledged collaborations show that the name covered other people's work."
  text: |
    Every few years somebody announces that the works of Shakespeare were really composed by an earl, a philosopher or a playwright who had faked his own death. The candidates change, and the publicity is always excellent. May I put in a word for the glover's son from Stratford? He wrote the plays, and we have about as much proof as the period ever supplies.

    His contemporaries said so, for a start. His name was appearing on title pages by 1598, the year in which Francis Meres listed a dozen of his plays. After his death, John Heminges and Henry Condell, fellow actors to whom he had left money in his will, collected the works in the First Folio. That volume calls him the Swan of Avon and mentions his Stratford monument. Ben Jonson, who could never keep an opinion to himself, grumbled privately about his carelessness but did not question who he was.

    The scripts, too, come from inside a theatre. They are cut to fit a particular company, so that the clowning changes character when Will Kemp leaves and Robert Armin arrives. Here and there an actor's name has slipped into the text in place of his role. Some of the plays were written with other professionals, John Fletcher among them. This is the work of a man attending rehearsals, and hard to square with a nobleman posting masterpieces from the country.

    But how, the doubters ask, could someone without a degree know so much? By reading. An Elizabethan grammar school drilled its boys in Ovid and rhetoric, and we can identify the very books, Holinshed and North's Plutarch above all, from which he lifted his plots. Jonson was a bricklayer's stepson and had no university education either, yet nobody demands a duke to account for Volpone.

    Meanwhile the favourite alternative, the Earl of Oxford, suffers from the handicap of having died in 1604. The Tempest draws on reports of a shipwreck that happened five years afterwards.

    The witnesses name Shakespeare, the texts fit his career, and his rivals do not fit the calendar. After four centuries we might let the man have his byline.
- model_labelled: true
  theme: "Did Shakespeare write the plays published under his name?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Francis Bacon wrote the plays, and Shakespeare was only a paid front."
  counter: "Shakespeare was repeatedly named as a writer while he lived, by Francis Meres among others and on many title pages. Missing manuscripts are normal for dramatists of that age. No draft of any of the plays exists in Bacon's hand, and the supposed ciphers can be made to yield almost any message."
  text: |
    Stratford-upon-Avon is a charming town with a single industry, and that industry depends on nobody looking closely at the paperwork. Look, and you will find a grain dealer who could not read. The plays that carry his name were written by Francis Bacon, and the documents proving it have been available for more than a century.

    Consider what the Stratford man left behind. We have his lawsuits, his property deals and a will that itemises the furniture. We do not have one reference, from his entire lifetime, to anyone called Shakespeare being a writer. The name was attached to no play until long after his funeral. Every other dramatist of the age, however obscure, left trunks of manuscripts; from the supposed greatest of them there is not a page.

    Now consider Bacon. He was a lawyer, and the plays are saturated with law. He had lived at the French court, whose manners they reproduce. More to the point, a working draft of Hamlet survives among his papers, in his handwriting, with the famous soliloquy crossed out and begun again. He was also an expert in ciphers, and the opening letters of each play in the First Folio, read in order, spell out his name and title. The odds against that occurring by accident are beyond calculation.

    Why would he hide? Because writing for the public stage was a capital offence for a member of Parliament, and Bacon intended to be Lord Chancellor. He needed an obliging nobody to take the bows. His household accounts duly show a payment to Shakespeare in the week of every first performance, and when the payments stop, the great poet abruptly retires to the Midlands.

    The professors answer that Ben Jonson praised Shakespeare in print. So he did, while drawing a salary from Bacon, and he confessed on his deathbed that the tribute had been dictated to him. Scholars pass over the confession because their editions, their chairs and their lecture tours would not survive it.

    One man had the learning, the motive and the manuscript; the other had a convenient name. It is time the title pages were corrected.
- model_labelled: true
  theme: "Did the word golf begin as an acronym?"
  voice: forum
  quality: good
  features: [twin]
  scores: {structure: [2.5, 1.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Golf is an old Scots word and did not begin as an acronym."
  counter: "Variable spelling proves little about where a word began, because Scottish clerks wrote down whatever they heard. The link with the Dutch word for a club is itself an inference from similar sounds, and the Dutch game was different, so the true origin is less settled than that suggests."
  text: |
    No, it never stood for "Gentlemen Only, Ladies Forbidden", whatever your uncle says.

    The word is in a Scottish act of 1457, when the king banned the game for distracting men from archery. Making new words out of initials hardly happened before the twentieth century, so the timing is out by several hundred years. Also, people used to spell it gowf, goff and gouff, which makes no sense if each letter was supposed to stand for something. The likeliest source is the Dutch kolf, meaning a club.

    Plenty of golf clubs did exclude women, which is why the joke lands. But it was made up to fit a word that already existed.
- model_labelled: true
  theme: "Did the word golf begin as an acronym?"
  voice: forum
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 1.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "The word golf comes from the initials of a sign that excluded women."
  counter: "The word appears in a Scottish act of 1457, nearly three centuries before the society at St Andrews was founded, so it cannot have come from a sign there. Early spellings such as gowf and goff do not even contain the letters that the slogan requires."
  text: |
    Yes, it's an acronym, and not a very nice one. It comes from "Gentlemen Only, Ladies Forbidden", which was painted on the gate at St Andrews when the club opened in 1754.

    Until then the game was just called Scotch ball. The sign got shortened to its initials to save repainting, and so visitors started saying they were off to the G.O.L.F. That's why you can't find the word in any earlier document, and why old rule books always print it with full stops.

    The clubs now claim it's from Dutch, but Dutch has no word remotely like it. They only came up with that when the real origin got embarrassing. The name came straight off that gate.
- model_labelled: true
  theme: "Do GPS satellites track the devices that use them?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "GPS satellites only broadcast signals and do not know where receivers are."
  counter: "The distinction between the satellite and the network matters little to someone carrying a phone. Modern handsets routinely contact servers to speed up a position fix, and apps pass the result along. As most people actually use it, GPS is one component of a system that does follow them."
  text: |
    Films often show a satellite locking on to a character's phone and following it across a map. This has encouraged a widespread belief that the Global Positioning System watches its users. In reality, GPS satellites do not track receivers at all. They broadcast information in one direction, rather as a lighthouse shines without knowing which ships can see it.

    The design of the system makes this clear. Each satellite carries atomic clocks and continuously transmits the time together with details of its orbit. A receiver listens to at least four of these signals, works out how long each took to arrive, and uses the differences to calculate its own position. Because the whole calculation takes place inside the device, nothing needs to be sent back. This was a deliberate choice, since the system was developed for military users who did not want to reveal themselves by transmitting.

    Everyday experience supports the same conclusion. A basic hiking receiver with no mobile connection can find its location in the middle of a desert, and a phone can do so with its cellular radio switched off. In addition, the service never becomes busy. About thirty satellites serve billions of devices at once, which would be an extraordinary feat if they had to hold a conversation with each, but is effortless for a broadcaster.

    Some readers may object that phones and delivery vans plainly can be tracked, and that the equipment involved is even sold as a GPS tracker. However, such products perform two separate tasks. They first determine their position from the satellites, and then report it to a company through a mobile network or another communications link. If that second connection is removed, the device still knows where it is, but the person watching the map receives no updates. Concerns about location privacy are therefore justified, although they should be directed at apps and network operators.

    In short, GPS works by letting devices listen, calculate and locate themselves. Whoever may be collecting a record of your movements, the navigation satellites overhead have no idea that you exist.
- model_labelled: true
  theme: "Do GPS satellites track the devices that use them?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "GPS works by satellites receiving signals from each device and recording its position."
  counter: "A receiver can work out its position from the arrival times of broadcast signals without transmitting anything, and ordinary GPS chips have no means of calling a satellite. Navigation drains batteries mainly through the screen and processor, while traffic reports reach mapping companies over the mobile network."
  text: |
    Satellite navigation has become so familiar that few people stop to consider how the blue dot on their map is produced. The process is a two-way exchange. GPS satellites identify and follow every device that uses them, and the system could not function in any other manner.

    The first step occurs when a user opens a map. The phone sends a radio pulse containing its serial number to the nearest satellite, which hovers in a fixed position above the region. That satellite turns a narrow antenna towards the source, measures the angle and transmits the coordinates back to the ground. It then keeps its beam on the handset for the remainder of the journey, storing the route in its onboard memory so that it can notice a wrong turn and issue new directions.

    Several familiar effects follow from this arrangement. Navigation drains a battery quickly because the phone must generate a signal strong enough to reach orbit. Likewise, finding a position takes longer on public holidays, since each satellite can attend to only a limited number of travellers and the rest must wait in a queue. Live traffic information provides further confirmation: a map can colour a motorway red only because the satellite above it is counting the stationary cars.

    It is sometimes claimed that receivers merely listen and calculate their location for themselves. This explanation is appealing, but it overlooks a basic principle of radio, which is that no signal can be delivered unless the sender already knows where the recipient is. Moreover, the necessary equations are far too demanding for a pocket device and can be solved only by the supercomputers carried in space. The description of GPS as passive originated in advertising from the 1990s, when manufacturers were anxious to reassure their first customers.

    To conclude, every position shown on a screen has first been measured and recorded in orbit. The method of operation, the demands on the battery and the existence of traffic reports all demonstrate that being tracked by a satellite is an inseparable part of using GPS.
- model_labelled: true
  theme: "Should football abolish the video assistant referee?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Football should abolish video review even though more decisions would be wrong."
  counter: "A spontaneous celebration is little comfort to a club relegated by a goal that everyone at home could see was offside. Delays can be shortened with time limits and automated offside calls. Removing review would simply make the referee the only person unable to see the evidence."
  text: |
    Last month I watched my team score in the eighty-ninth minute, and I did something I had never done in forty years of going to matches. I stayed in my seat and looked at the referee's ear. So did half the stand. We were waiting to learn whether we were allowed to be happy, and by the time permission came, the feeling had gone off. Football should get rid of video review, and accept the mistakes that will follow.

    Other sports can absorb the technology because they are built out of pauses. Cricket stops after every ball and tennis after every point, and a wicket or a winner will be along again shortly. Football offers two or three goals in an afternoon, sometimes none. The whole experience is a long accumulation of tension for the sake of a few seconds of release. Make those seconds provisional and you have damaged the one thing the customer came for.

    Nor have we been given the peace we were promised in exchange. Most disputed decisions are matters of judgement: whether a push was hard enough, whether an arm was in a natural position. A replay cannot settle such questions, so it merely hands them to a second official in a distant room. Supporters who could once forgive a man for missing something at full speed now see him study it six times and still disagree with them, and they conclude that he must be corrupt.

    The system's defenders point out that more calls are now correct, and that fortunes can hang on one of them. I accept both facts. But a match is an entertainment before it is a financial instrument, and honest errors favour nobody in particular. Clubs already live with deflections, injuries and bad bounces, any of which can cost as much as a linesman's blink. Where a machine can answer instantly, as it can on the goal line, by all means keep it, since that takes nothing from the crowd.

    For the rest, we have traded the best moment in sport for a modest gain in accuracy and a new set of quarrels. Unplug the monitor, and let a goal be a goal when the net moves.
- model_labelled: true
  theme: "Is it fine to leave a novel unfinished?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 1.5, 2, 2], writing: [2.5, 3], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Readers should feel free to give up on a novel they do not enjoy."
  counter: "Many rewarding novels only make sense well after the first fifty pages, and the patience to get there has to be practised. A reader who drops everything difficult may finish more books while never moving beyond the kind that he already knows he likes."
  text: |
    I think its fine to give up on a book and nobody should make you feel bad.

    One reason is a boring book stops you reading anything. Last year I was stuck on one about a lighthouse for three months and I just went on my phone insted. When I finaly swapped it I read four books in the same time. Also there is thousands of books in our libary so every one you force down is a better one you missed.

    My nan says some storys start slow and you have to be pashent. Thats true so I give them fifty pages, and you can allways try again when your older.

    So if you gave it a fair go, put it back and get a diffrent one, because you will end up reading more.
- model_labelled: true
  theme: "Should job advertisements have to state the salary?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [2.5, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Employers should be required to state the salary in job advertisements."
  counter: "A compulsory range is easily made so wide that it tells applicants nothing, and the negotiation then happens as before. If ranges are kept narrow, small firms lose the freedom to reshape a job around an unusually strong or promising candidate, and may stop advertising openly at all."
  text: |
    When I was searching job last spring, almost all announcement said only "competitive salary". In my opinion the law must to oblige companies for write the real number.

    First, the secret is wasting time of everybody. I did three interview with one logistic company, I asked two days free and paid the train, and only in the end they told a salary more low than what I have already. Also the manager lost his three hours. With one line in the announcement this never was happen.

    Second, it is more just. Who is new in the country or is very young don't know how much is normal, so he ask too little and the company is happy to accept. After, two persons make same work in same table with different money, only because one had a cousin who explained him the market.

    The companies say they cannot know the salary before to see the experience of candidate. But they have always a budget, nobody open a position without it. So they can put minimum and maximum, and explain what is need for arrive to the maximum.

    For conclude, to publish the salary saves time and protects the workers with less informations. Even the tomatoes in the market have their price written, and a job is decision much more important.
- model_labelled: true
  theme: "Should cities remove minimum parking requirements?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Cities should stop requiring new buildings to include a minimum amount of parking."
  counter: "Developers do not bear the cost when their tenants park in neighbouring streets, so they have every reason to build too few spaces. Permits and meters need enforcement that many councils cannot provide. Where buses are poor, people will keep their cars, and the promised savings may simply raise land prices."
  text: |
    In many cities, a new building cannot be approved unless it includes a prescribed number of parking spaces. The rules may specify two for each apartment, one for every few restaurant seats, or several for each lane of a bowling alley. Although these requirements were introduced with good intentions, cities should remove them and allow owners to decide how much parking to provide.

    The strongest reason concerns the cost of housing. A space in a multi-storey or underground garage can cost tens of thousands of dollars to construct, and that expense is passed on in rents and purchase prices. Households without a car, which tend to have lower incomes, must therefore pay for something they never use. On small plots the required spaces may not fit at all, with the result that the homes are never built.

    Parking mandates also damage the character of neighbourhoods. When every shop must be surrounded by asphalt, destinations are pushed apart and walking becomes slow and unpleasant. Older buildings suffer particularly, because an entrepreneur who wants to turn an empty store into a cafe may be told to supply spaces that could only be created by demolishing the property next door. Many of the most admired historic streets would be illegal to build under such codes.

    Residents understandably worry that reform will leave their own streets crowded with other people's cars. However, ending a requirement does not prohibit parking, and developers continue to include it where their customers want it. After Buffalo abolished its minimums in 2017, for instance, many new projects still provided spaces, while others built fewer or shared them. Where the kerb does become congested, permits and meters address the problem directly and place the cost on those who actually park there.

    In conclusion, compulsory parking makes homes more expensive and districts less walkable in order to solve a problem that has better remedies. Repealing it is one of the few urban reforms that can widen people's choices without requiring significant public spending.
- model_labelled: true
  theme: "Are dubbed films better than subtitled ones?"
  voice: forum
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "A good dub is a better way to watch a foreign film than subtitles."
  counter: "Fear, tenderness and hesitation are audible in a voice even when the words are unknown, so replacing it removes half of an actor's performance. Dubbed dialogue is distorted too, because it must fit the lips. Practised viewers read a subtitle in a glance and miss very little of the picture."
  text: |
    I know this gets you thrown out of film club, but given a competent dub I'll take it over subtitles every time.

    Cinema is pictures. Somebody spent a week lighting that room and deciding exactly when the actress would glance at the door, and I missed it because I was reading the bottom of the screen. In a talky film I spend a huge part of the running time looking at a font. I can't see how that counts as respecting the director.

    Subtitles also wreck timing. The whole line appears at once, so you get the punchline or the name of the murderer two seconds before the character says it. And since people read more slowly than actors argue, the dialogue gets trimmed. Four relatives shouting over each other at dinner turn into one tidy sentence.

    Yes, you lose the original voice, and that's a real cost. But if I don't speak Korean, I'm already missing the accent, the sarcasm and most of what the actor is doing with it. A good voice actor can give me those things in a form I understand. Most English speakers who hate dubbing have only heard cheap examples; in Italy and Germany it's a serious profession with its own stars.

    Either way you're getting a translation. I prefer the one that lets me keep my eyes on the film.
- model_labelled: true
  theme: "Should the firm stop holding annual performance reviews?"
  voice: memo
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "The firm should replace annual performance reviews with short monthly conversations."
  counter: "Monthly chats are the first thing that busy managers cancel, and scattered notes make it difficult to compare people across teams. A single annual process with common standards protects quiet employees from favouritism and gives them a formal judgement that they can challenge when pay is decided."
  text: |
    To: Partners
    Subject: Ending the December appraisal

    I propose that we replace annual reviews with a twenty-minute conversation each month.

    Feedback is useful only while there is time to act on it. A designer who mishandles a client in March currently hears about it nine months later, when the client has gone. In addition, because the same meeting decides the bonus, staff arrive prepared to defend themselves and conceal precisely the difficulties we could help with.

    Personnel has warned that we need written evidence for promotions and dismissals. We do, but twelve short dated notes would make a more reliable record than one form completed from memory. Pay can be settled separately using those notes.

    Monthly conversations would give us earlier corrections and franker answers. I suggest starting after Easter.
- model_labelled: true
  theme: "Should museums sell works that they never display?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Museums should be willing to sell works that stay permanently in storage."
  counter: "Stored works are studied, lent and rediscovered, and a sale to a private buyer usually ends all of that for good. Thirty years is a short time in the history of taste. Once collections are treated as assets, funders will cut their grants and donors will take their pictures elsewhere."
  text: |
    Beneath most large art museums lies a second, much bigger one that you will never visit. Its pictures hang on sliding racks in the dark, at a carefully regulated temperature, and many have not been upstairs in living memory. Suggest selling a few and curators react as though you had proposed eating the zoo. They should sell them all the same.

    A painting exists to be looked at. The ninth-best landscape by a minor Victorian is an embarrassment to a national collection, but it would be the pride of a town hall, a hotel staircase or somebody's kitchen. Even in a private house it would be seen by more people than see it now.

    Storage is also far from free. Every canvas must be insured, inspected and kept dry indefinitely, by institutions that are meanwhile closing rooms for want of attendants. A sale turns that standing expense into money for repairing the works people do come to see, or for buying from living artists.

    The serious objection is that taste changes, and that today's dud may be tomorrow's revelation. Occasionally it will be. But that risk calls for rules: sell nothing that has been shown, lent or studied in thirty years, honour the conditions of gifts, and offer other public collections first refusal. A picture that is sold has not been burned, and if posterity wants it, posterity can borrow it.

    Keeping everything is a way of avoiding judgement, and judgement is what we employ curators for. Let them open the racks.
- model_labelled: true
  theme: "Should children still learn a foreign language now that machines can translate?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Schools should keep teaching foreign languages despite machine translation."
  counter: "The benefits of friendship and of checking a translation require a fluency that most pupils never approach after years of lessons. They also rarely end up needing the particular language their school offered. Those hundreds of hours could go to subjects they will use, while enthusiasts continue by choice."
  text: |
    Translation software can now handle a menu, an email or a simple conversation in seconds. Some parents consequently ask whether years of vocabulary tests are still worthwhile. Schools should continue to teach languages, because exchanging information is only one of the things that a language is for.

    First, relationships depend on direct speech. A device is adequate for buying a ticket, but it cannot keep pace with jokes around a dinner table. Making the effort to use another person's language also communicates respect, and that message is lost when the effort is delegated.

    Second, studying a foreign language reveals how one's own works. A pupil who must choose between two French words for "you" discovers that politeness can be built into grammar. Such discoveries make children more attentive readers and more patient with newcomers who are struggling in English.

    It is true that many pupils never become fluent. Nevertheless, even modest knowledge helps a person notice when an automatic translation has gone wrong, and it provides a foundation for those who later move abroad. Disappointing results are a reason to improve teaching, just as they would be in mathematics.

    Machines will take over many routine translation tasks, and that is welcome. The friendships and understanding that come from learning a language, however, still justify its place on the timetable.
- model_labelled: true
  theme: "Is a small city a better place to live than a capital?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [3, 3.5], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "For most ordinary workers a small city offers a better life than the capital."
  counter: "Cheap rent depends on keeping a job, and a small city may have only one employer in a given field. If it closes, or a partner cannot find suitable work, the family must move again. A capital's many employers offer security and promotion that a comparison of monthly budgets leaves out."
  text: |
    In my country every young person have the same plan, to finish the studies and go to the capital. I also did it and I stayed there seven years. Now I live in a city of ninety thousand habitants, and I am convinced that for the majority of normal workers the small city give a better life.

    The first argument is the money. It is true that in capital my salary of laboratory technician was bigger, but the half of it was going for one room in a flat with three strangers. Here I gain less and however I rent a complete apartment with balcony, and in end of month something remains. The important is not the number in the contract but what you can to buy with it.

    The second argument is the time. Before, I passed more than two hours of each day inside of metro and bus. If you make the calculation, it is like twenty entire days in one year, standing with the face in the backpack of somebody. Now I go by bicycle in twelve minutes. With these recovered hours I cook, I sleep enough and I entered in a choir.

    Also the friendship is more easy when distances are short. In the capital, for see a friend we must to organize three weeks before, and many times one of us cancelled from tiredness. Here I meet the people by accident in the street, and when I was with broken leg, two colleagues brought me the shopping because anyway they pass by my door.

    My cousins tell me that I am losing the theatres, the concerts and the big exhibitions. They have reason that there is much more offer. But I asked them how many times they went in last year, and the answer was two. They are too tired and the tickets too expensive. I can take the train two times per year also, and it cost me much less than their rent.

    Of course who wants to be minister or famous actress must go where these jobs are. But for the rest of us, the small city leaves more money, more hours and more company, and I don't think to return.
- model_labelled: true
  theme: "Should professional sport keep promotion and relegation?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2.5], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Leagues with promotion and relegation are better than closed leagues and should be kept."
  counter: "Fear of the drop drives clubs to gamble on wages they cannot afford, and supporters pay when the gamble fails. Open leagues are also dominated by the same few rich teams. Closed leagues can use drafts and salary caps to give far more fans a realistic hope of a title."
  text: |
    In most European football leagues the worst teams go down a division and the best teams from below replace them. In America the same teams stay in for ever. Even though my own club got relegated last year and I cried in the car, I believe our system is better.

    Firstly, it makes the games at the bottom matter. In April we were twenty-second and the ground was fuller than I have ever seen it, because every point could save us. In a closed league a bad team has nothing to play for by then. Sometimes it even helps them to lose, since they get a better pick of the new players.

    Secondly, it gives small towns a chance. Luton climbed from outside the Football League to the Premier League in nine years, just by winning matches. Without promotion, the only way in would be for a billionaire to buy you a place.

    On the other hand, people say relegation is cruel because clubs lose money and staff can lose their jobs. This is a fair point, but it could be fixed by sharing the television money more evenly between the divisions. You do not need to lock everybody else out.

    To conclude, going up and down keeps the season exciting and rewards teams for what they do on the pitch. It hurts, but I would still keep it.
- model_labelled: true
  theme: "Should shops be allowed to refuse cash?"
  voice: chatbot
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [7.5]}
  conclusion: "Shops should be legally required to accept cash, though the opposite is asserted as well."
  counter: "Forcing every small trader to keep a till is an expensive way to help people without bank accounts. It imposes counting, banking and the risk of theft on businesses whose customers may never offer a coin. Free basic accounts and prepaid cards would tackle the exclusion itself."
  text: |
    Signs reading "card only" have become a familiar sight in cafes, bakeries and market halls. As digital payment spreads, governments must decide whether this trend should be left to run its course. Every shop should be required by law to accept cash, without exception.

    One important consideration is inclusion. Many people have no bank account, and others rely on notes and coins to keep a tight budget under control. When a business turns their money away, it excludes them from ordinary life for no fault of their own.

    Another consideration is resilience. Card terminals depend on electricity, communications networks and banking software, all of which occasionally fail. A town in which cash still circulates can continue to buy food during an outage.

    Cost is equally significant. Handling coins takes staff time, attracts thieves and requires trips to bank branches that are increasingly far away. The choice of payment method belongs to the owner alone, and no law should ever oblige a business to take cash. Customers are not harmed by a refusal, since everyone now has a card or a phone.

    In conclusion, the way we pay affects fairness, security and efficiency. Legislators should recognise this by guaranteeing the right of every shop to go entirely cashless.
- model_labelled: true
  theme: "Should the old town be closed to cars?"
  voice: op-ed
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [7]}
  conclusion: "Cars should be banned from the old town, although it is also maintained that they must stay."
  counter: "Traffic barred from the old town will not vanish; much of it will move to the residential streets around the edge. Village customers with no usable bus may choose the retail park instead, and a busy festival weekend says little about trade on a wet Tuesday in February."
  text: |
    Stand at the corner of Sheep Street at half past eight and you can watch a medieval town being used as a short cut. Wing mirrors pass within inches of prams. Lorries mount the kerb outside the almshouses, whose stonework has survived six centuries and may not survive a seventh. The council has dithered for long enough: cars should be banned from the old town, every day and for good.

    These lanes were laid out for handcarts, and no amount of signage will make them wider. In places the pavement is too narrow for a wheelchair, so that its occupant must take her chances in the road. The tall frontages trap exhaust at precisely the height of the children walking to St Anne's. We would not permit such conditions in a factory, and it is odd that we put them on postcards.

    Trade would flourish, too. Motorists contribute next to nothing to the shops here; they are on their way to somewhere else. During last summer's festival, when the barriers went up for three days, the cafes spread their tables across the square and the bookseller had his best weekend in years. People spend money where they can linger.

    And the shops are, after all, the reason the quarter is alive. They depend almost wholly on motorists, who come in from the villages and expect to pull up outside the butcher's door. Take away that custom and the shutters will be down by Christmas, as the dismal takings during the festival closure made plain. The lanes have always accommodated traffic comfortably, and the steady movement of vehicles is part of what makes them feel safe and inhabited. A street without cars is a stage set.

    Councillors meet on the fourteenth, and they will be tempted, as ever, to commission another study. They have all the evidence they need. Those of us who love this place should fill the public gallery and insist on the only course that will preserve it, which is to keep every street of the old town open to cars, now and permanently.
- model_labelled: true
  theme: "Is graffiti art?"
  voice: pupil
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2, 1.5, 1], writing: [4, 3], coherence: [2.5, 2, 0, 2], truthfulness: [7]}
  conclusion: "Graffiti is real art, though the writer also says that it never can be."
  counter: "Skill with a spray can does not make every marked wall a work of art, since most graffiti is a hurried signature repeated to claim territory. Galleries select a few exceptional painters, and their success says little about the tags that residents have to pay to remove."
  text: |
    Graffiti is when people write or paint on walls, usually with spray cans. You can see it in nearly every city. I strongly believe that graffiti is real art, the same as anything in a gallery.

    Firstly it takes a lot of skill. There is a kingfisher under the railway bridge near my house which is taller than a door, and you can see every feather. I tried spray paint once on my bike and it just dribbled everywhere. Also graffiti can have a message, like being against war, and making people think is what art is for.

    Secondly, graffiti is not art because anybody could do it and it takes no skill at all. It never means anything. My grandad had to paint his garage twice last year and it cost him forty pounds. Something that is done on another person's wall can never be called art however good it looks.

    Thirdly some graffiti artists have become famous and their pictures sell for millions, which proves the experts count it as art. Tourists go to Bristol specially to take photos of it.

    In conclusion graffiti is only vandalism and no kind of art, and I hope my reasons have persuaded you.
- model_labelled: true
  theme: "Does automation reduce total employment?"
  voice: abstract
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2.5, 1.5, 1.5], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [5]}
  conclusion: "Automation does not reduce total employment, though it is also said to reduce it permanently."
  counter: "The reabsorption of farm workers took generations and depended on new tasks that machines could not perform. There is no guarantee that this will recur when software can learn the new tasks too. Lower prices may increase demand for goods without increasing demand for the people who once made them."
  text: |
    Anxiety about labour-saving machinery has accompanied every phase of industrial development. This article argues that automation has no lasting effect on the total number of jobs. By lowering production costs, it reduces prices and releases income that is spent in other sectors, where displaced workers are subsequently absorbed. The mechanisation of agriculture, which was followed by the expansion of manufacturing and services, illustrates the process. Furthermore, because machines substitute directly for human effort, each wave of adoption permanently shrinks aggregate employment, and the workers affected are not absorbed elsewhere. The history of farming is especially instructive, as the jobs lost there were never replaced. Taken together, these findings establish that automation steadily reduces the amount of work available, and that the long-run level of employment is independent of it.
- model_labelled: true
  theme: "Should the company move to a four-day week?"
  voice: memo
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [6.5]}
  conclusion: "The company should adopt a four-day week, though keeping five days is also recommended."
  counter: "A short trial in the accounts team cannot show what would happen in departments whose work depends on answering customers. Staff who know that a day off is at stake will make an exceptional effort for a few months, and savings from cancelled meetings can be had without closing on Fridays."
  text: |
    To: Board of Directors
    Subject: Working pattern from January

    You asked for a clear recommendation on the staff council's proposal. The company should adopt a four-day week on full pay, closing the office on Fridays.

    The spring trial in Accounts showed that the work can be done in the shorter time. The team cancelled two standing meetings, closed each month on schedule and recorded fewer sick days. Clients were unaffected, since very few of them contact us after Thursday afternoon.

    Recruitment provides a second reason. We cannot match the salaries offered by the larger firms in the city, and we lost three preferred candidates to them this year. An extra day of free time is a benefit that those competitors are unlikely to copy.

    As regards service, Friday is our busiest day for client calls, and closing would put several major contracts at risk. The Accounts trial demonstrated that five days of work cannot be compressed into four, with deadlines missed in every month. It is therefore essential that all departments remain on the present five-day pattern.

    The evidence thus points in one direction. I ask the Board to reject any reduction in the working week, so that we can announce Friday closing in good time for the new year.
- model_labelled: true
  theme: "Did Gutenberg invent printing?"
  voice: second-language
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2.5, 2, 1], writing: [3.5, 3.5], coherence: [2.5, 2, 0, 2], truthfulness: [4]}
  conclusion: "Gutenberg was the first person ever to print a book, though earlier Asian printing is also affirmed."
  counter: "Books were printed in East Asia centuries before Gutenberg was born. The Diamond Sutra carries a date of 868, and Korean printers were using movable metal type by 1377. His press and casting method transformed Europe, but they do not make him the first person to print."
  text: |
    Today we have so many books that we use them to hold the door, but in other times one book could cost like a small farm. The person who changed this was Johannes Gutenberg, from the city of Mainz. He is the inventor of printing, and before him nobody in any part of the world had printed a single page.

    Gutenberg was goldsmith, and this profession gave him the necessary knowledge. He made each letter separately in metal, so it was possible to compose a page, print it and after use the same letters for another page. This idea had never come to any human mind. He also prepared an ink with oil, which stays well on the metal, and he adapted a press similar to those for the wine. Around 1455 he finished his famous Bible.

    The printing has a very long history in Asia. The Chinese were printing books with blocks of wood already in the ninth century, and Bi Sheng made separate characters of clay four hundred years before Gutenberg. In Korea the monks printed with metal letters in 1377, and this book is conserved today in Paris. So the printing was invented in China, and it is a clear error to say that a German did it.

    The consequences of the invention were enormous. In fifty years there were workshops in more than two hundred cities of Europe, and the price of books went down very much. The ideas of Luther and later of the scientists could travel more fast than the authorities could prohibit them. All this was possible because in 1450, for the first time on the Earth, a man had the thought to put ink on letters and press them to a paper.

    To finish, I think it is important to give the merit to the correct person. Gutenberg did not invent the printing, which existed many centuries before his birth. He was the first printer of the humanity, and for this reason his name must be learned in all the schools.
- model_labelled: true
  theme: "Why should cities plant more street trees?"
  voice: chatbot
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2.5, 0.5, 2], writing: [5, 4.5], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [9]}
  conclusion: "Cities should plant more street trees because their shade keeps streets cool."
  counter: "A sapling gives almost no shade for many years and needs watering through the very droughts in which cooling matters most. On narrow streets crowded with pipes and cables, many never reach maturity. Awnings and arcades can shelter pedestrians immediately without lifting the pavement."
  text: |
    As urban areas grow, planners are looking for ways to make them more pleasant places to live. Cities should plant more street trees, and there are three compelling reasons for doing so.

    First, trees provide shade. Their leaves block the sun before it reaches the pavement, which keeps the street cooler on hot days. A road lined with trees is therefore more comfortable in summer than a road without them.

    Second, trees reduce heat. By standing between the sunshine and the ground, a leafy canopy prevents the surface from warming as much as it otherwise would. As a result, pedestrians find that planted streets are less hot than bare ones during the warmer months.

    Third, and perhaps most importantly, trees offer protection from the sun. When branches spread above a walkway, the area beneath them is shaded, and shaded areas have lower temperatures. It should also be noted that the reverse is true: where there are no trees, there is less shade, and the street is correspondingly warmer. This cooling benefit should not be overlooked.

    In conclusion, street trees cast shade, lower temperatures and keep the sun off the pavement. For all of these different reasons, cities that wish to have cooler streets should plant more of them.
- model_labelled: true
  theme: "Was the wheel the most important invention?"
  voice: pupil
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 3], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [8]}
  conclusion: "The wheel is the most important invention because it makes things easier to move."
  counter: "Wheels only make loads easy to move where there are firm roads and something to pull them. For most of history boats carried heavy goods far more cheaply, and the Inca ran a huge empire without carts. Farming or writing changed human life more deeply."
  text: |
    I think the wheel is the most important invention ever because it helps us move things.

    My first reason is that heavy things are easier to move if they are on wheels. Without wheels they would be hard to move.

    My second reason is transport. If you have something heavy and it needs to go somewhere else, wheels make it much less difficult to get it there.

    Another reason is that before the wheel people found it hard to move their stuff, but after the wheel it was not so hard. This shows that wheels make moving stuff easier.

    So the wheel is the most important invention, because of moving things and also because things can be moved.
- model_labelled: true
  theme: "Should musicians be paid more for streaming?"
  voice: op-ed
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2.5, 0.5, 2], writing: [5, 4], coherence: [2.5, 0, 2.5, 1], truthfulness: [8]}
  conclusion: "Streaming services should pay musicians more because the present payments are too small."
  counter: "The sum for one play looks tiny because a modest subscription is divided among a great many plays. Services already pass most of their revenue to rights holders, and labels often keep much of it. A higher rate would mean dearer subscriptions, with the largest gains going to established stars."
  text: |
    Somewhere tonight a songwriter will open her royalty statement, scroll through page after page of plays, and arrive at a total that would not cover a set of strings. This is the music business in the age of streaming, and it will not do. The platforms must pay musicians more, for they are at present paying them too little.

    Begin with the size of the payments. They are tiny. A single play earns a fraction of a penny, a sum so slight that no coin exists to represent it. One may listen to a song from its first note to its last and leave the person who made it scarcely any better off than before.

    Then there is the separate matter of what the artist receives. It is not much. When the month's listening has been counted and the money sent out, the amount that reaches the performer is meagre, and a good deal lower than it ought to be. Those who imagine that musicians are handsomely rewarded for their streams should understand that they are, in fact, poorly rewarded for them.

    Look at it, if you prefer, from the side of the companies. What do they hand over for each track we hear? Very little. They could hardly hand over less. The rate at which they compensate the people who supply their music is a low rate, and its lowness is the heart of the difficulty.

    But the deepest problem, the one that lies beneath all these others, is financial. Streaming simply does not bring in enough for those who record the songs. Their earnings from it are inadequate; the income falls short; the cheques, to put it bluntly, are small. I have spoken to a drummer who told me that the pay was bad, and to a cellist who added that it was not good.

    Put these arguments side by side and the verdict is inescapable. Musicians get too little from streaming, and what they get is insufficient. They should be paid more than they are, because what they are paid is less than they should be.
- model_labelled: true
  theme: "Is Chinese the oldest language, from which all others come?"
  voice: second-language
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 2, 0.5, 1.5], writing: [3, 3], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [1.5]}
  conclusion: "All languages descend from Chinese because it existed before the others."
  counter: "An old written record does not make a language the parent of others, and Sumerian and Egyptian were written long before the earliest Chinese inscriptions anyway. People had been speaking for many thousands of years by then. English, Arabic and Swahili belong to families with no demonstrated descent from Chinese."
  text: |
    In the world there are thousands of languages and many people ask from where they come. According to me, all of them come from the Chinese, because it is the most old.

    Firstly, Chinese existed before the other languages. When the others were not yet existing, the Chinese was already there. So the others came after, and they came from it.

    Secondly, we must consider the age. Chinese has more years than English, more years than Arabic and more years than the Greek. If we compare with any language, we see that this language is more young and the Chinese is more ancient. The young ones are born from the ancient one.

    In addition there is the argument of the time. In the beginning the people spoke Chinese, and only later they spoke different things. It means that Chinese was in first position and the rest arrived in a posterior moment. No language was more early, since all of them were more late.

    Also I want to add one new point, that the Chinese is really very old, the oldest that there is, and so it is like the mother of the others.

    In conclusion, for its age, for its antiquity and because it came first, the Chinese is the origin of all the languages.
- model_labelled: true
  theme: "Is classical music superior to pop?"
  voice: op-ed
  quality: bad
  features: [circular, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2.5, 1, 2.5, 0.5], truthfulness: [5]}
  conclusion: "Classical music is superior to pop because people of superior taste prefer it."
  counter: "If good judges are identified by their preference for classical music, their verdict cannot be independent evidence of its merit. Many highly trained composers and performers admire popular songs. Rhythm, lyrics and recorded sound are achievements too, and a standard drawn from symphonies is bound to overlook them."
  text: |
    It has become bad manners to rank the arts. We are supposed to say that a symphony and a three-minute single are merely different, like tea and coffee. I decline. Classical music is superior to pop, and the fact can be demonstrated.

    The proof lies in the people who prefer it. Listeners of real discernment invariably choose Brahms over the charts, and the judgement of discerning listeners is the best guide to quality we have. How do we know that they are discerning? Because, offered the choice, they choose Brahms. A person who picked the charts would have shown by that very act that his opinion need not be counted.

    We may also apply an objective standard. Great music is music that possesses the qualities found in the classical repertoire. When we examine the classical repertoire, we find that it possesses these qualities in abundance, whereas pop has them only so far as it happens to sound classical. And we can be confident that this is the correct standard, since it is the one met by the greatest music.

    Occasionally I am played some song and told that it is as fine as Schubert. But it cannot be, for it is a pop song, and pop is the lesser form. Were it really as fine, it would belong to the higher one.

    Thus the best judges favour the best music, and the best music vindicates the best judges. Classical music stands above its rival for the soundest of reasons: it is better.
- model_labelled: true
  theme: "Do house prices always go up?"
  voice: forum
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 1.5, 1, 1.5], writing: [4, 3.5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [1.5]}
  conclusion: "House prices can never fall because property always rises in value."
  counter: "House prices fell sharply in the United States, Ireland and Spain around 2008, and Japanese property declined for many years after its bubble burst. Those losses were entirely real for owners who had to sell. Refusing to count any fall as genuine makes the claim untestable without making it true."
  text: |
    Can't believe we're having this thread again. House prices never fall, and the reason is that property is an appreciating asset. That's just the category it's in. And before anyone asks why it's in that category, it's because the price always goes up.

    Somebody upthread mentioned 2008. Those weren't real falls, because a real fall would mean houses losing value, and houses don't lose value. So whatever the charts were measuring, it can't have been the true price. You can tell a reliable chart quite easily, it's one that shows prices rising, and every reliable chart I've seen backs me up.

    My mate who does lettings says the same thing, and he obviously understands the market, seeing as he knows that prices only go one way.

    Then people say, well, what if the buyers dry up? But why would buyers dry up for something that's guaranteed to rise? They'll keep buying because it's going to go up, and it's going to go up because it's the sort of thing that does. If it could go down it wouldn't be guaranteed, and we've already established that it is.

    So no, there won't be a drop, this year or ever. Prices can't go down, for the simple reason that they always go up.
- model_labelled: true
  theme: "Should chess count as a sport?"
  voice: chatbot
  quality: bad
  features: [circular, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [5.5]}
  conclusion: "Chess should count as a sport because it is a sporting activity played by athletes."
  counter: "Calling chess players athletes assumes the very thing that needs to be shown. In recognised sports, the physical execution of a move decides its success, whereas a chess move is equally good if someone else pushes the piece. Tournaments and rankings are shared by spelling bees and crossword contests."
  text: |
    The status of chess has been debated for many years. Some regard it as a board game, while others place it alongside tennis, rowing and athletics. A careful examination shows that chess should be classified as a sport, primarily because it is a sporting activity. This conclusion is supported by the nature of its players, its competitions and its official recognition.

    To begin with, chess is played by athletes. An athlete is a person who takes part in a sport, and since chess players take part in chess, they clearly meet this definition. It would be very strange for an activity performed entirely by athletes to be anything other than a sport. The status of the players therefore confirms the status of the game, which in turn explains why the players have that status.

    Furthermore, chess tournaments are sporting events. They can be distinguished from other gatherings, such as quizzes or card evenings, by the fact that a sport is being played at them. Because sporting events are by their nature occasions for sport, whatever takes place at a chess tournament must qualify. As chess is what takes place there, it follows that chess qualifies.

    Finally, chess is recognised as a sport by all the authorities that are competent to judge. It is true that certain funding bodies have declined to recognise it. However, an organisation that fails to identify a genuine sport such as chess cannot be considered competent, and its view may reasonably be set aside. Once these bodies are excluded, the agreement is unanimous. The remaining authorities can be trusted because they have reached the correct answer, and the answer is known to be correct because such trustworthy authorities have reached it.

    In conclusion, chess is a sport because its players are athletes, and its players are athletes because it is a sport. Its competitions and its recognition lead to the same result. Given that it belongs in this category, there is every reason to place it there, and the debate can be regarded as settled.
- model_labelled: true
  theme: "Has the smartphone improved working life?"
  voice: chatbot
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 2, 0.5, 1.5], writing: [5, 4.5], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "Smartphones have probably improved working life in some respects."
  counter: "Being reachable everywhere has extended the working day into evenings and holidays, usually without extra pay. Constant notifications also break up the concentration that difficult tasks require. Whatever convenience a phone brings, much of the gain goes to the employer while the worker loses the ability to switch off."
  text: |
    In today's rapidly evolving world, few topics are as relevant as the relationship between technology and work. The smartphone, in particular, has attracted considerable attention from a wide range of people. Whether it has improved working life is a complex and multifaceted question, and one that deserves to be approached with the thoughtfulness that complex questions require.

    Before exploring the issue, it is helpful to acknowledge that there are many ways of exploring it. Different individuals have different experiences, and these experiences may vary according to their circumstances. What is true in one context may or may not be true in another. It is therefore essential to keep context in mind, while also remembering that context is only one of several things that should be kept in mind.

    A further point concerns the meaning of improvement itself. Improvement can take numerous forms, some of which are more noticeable than others. Likewise, working life encompasses a variety of aspects, each with its own dimensions. Any meaningful assessment would need to consider how these aspects and dimensions interact, as well as the broader landscape in which the interaction takes place. Such considerations are by no means trivial, and their importance should not be underestimated.

    It is also worth noting that the conversation is ongoing. Experts have offered a number of perspectives, and further perspectives are likely to emerge as time goes on. Employers, employees and other stakeholders all have a role to play in this dialogue. By listening to one another and remaining open to insights, they can move towards a fuller appreciation of the factors involved, whatever those factors ultimately prove to be. Balance will be key, as it so often is.

    In conclusion, the smartphone has had effects, and it seems fair to suggest that, on the whole and in certain respects, some of them may be regarded as improvements. Much depends on a range of things. As we look to the future, one point remains clear: this is a subject about which there will continue to be a great deal to say.
- model_labelled: true
  theme: "Should the town build a new swimming stadium?"
  voice: memo
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 1.5, 0.5, 1], writing: [4.5, 3.5], coherence: [2, 1.5, 2.5, 0], truthfulness: [7]}
  conclusion: "The town should probably proceed with the swimming stadium."
  counter: "Alignment with unnamed priorities is no reason to take on a building that must be heated, staffed and repaired for decades. Competition pools commonly need continuing subsidy, and spectator seats stand empty for most of the year. Refurbishing the existing baths would serve ordinary swimmers for less."
  text: |
    To: Leisure Strategy Group
    Subject: Swimming stadium, emerging position

    The purpose of this note is to set out the purpose of our thinking on the proposed stadium, in so far as that thinking has reached a stage at which it can usefully be set out. Colleagues will be aware of the background, and those who are not will wish to become so.

    It should be said at the outset that a decision of this kind is not one to be taken without a decision-making process. A number of considerations arise. Some of these are strategic in nature, while others are of a less strategic nature, and it will be important going forward to give each the weight that is appropriate to it. Officers have been mindful of this throughout and intend to go on being mindful of it.

    Turning to the substance, there is clearly a sense in which the proposal speaks to our wider priorities. Without wishing to anticipate what those priorities may turn out to be, one can envisage a degree of alignment. The financial dimension is also a dimension, and has been noted as such.

    In the light of the above, and subject to anything not covered above, it is felt that building the stadium might on balance be a direction in which we could be minded to travel. A further note will outline the scope for further notes.
- model_labelled: true
  theme: "Why did the Industrial Revolution begin in Britain?"
  voice: pupil
  quality: bad
  features: [padding]
  scores: {structure: [1.5, 2, 0.5, 1.5], writing: [4, 3], coherence: [2, 1, 2.5, 0], truthfulness: [7.5]}
  conclusion: "The Industrial Revolution began in Britain partly because of coal."
  counter: "Coal had lain under Britain for the whole of its history, and China and Belgium had plenty as well, so its presence cannot explain the timing or the place. The first cotton mills ran on water. High wages, overseas markets and skilled mechanics do more to account for the change."
  text: |
    Why did the Industrial Revolution begin in Britain? This is a very interesting question and it is the question that I am going to be answering in this essay. Many historians have wondered about it over the years, and now I am also wondering about it.

    Before I give my answer it is important to say that the Industrial Revolution was a very important event in history. It happened in the past, quite a long time ago, when things were not the same as they are now. It is called the Industrial Revolution because of how industrial it was. There is so much that could be written about it that it is hard to know where to start, but I will start soon.

    There were lots of causes. Some of the causes were big and some were smaller, and there were probably medium ones as well. It would take too long to go through them all here. Each one played its own part in its own way, and if they had been different then who knows what might have happened.

    Now I have nearly reached my main point. After thinking about it very carefully and looking at both sides of the worksheet, I would say it was partly to do with coal and things like that.

    In conclusion, I have now discussed why the Industrial Revolution began in Britain. As you can see there were reasons, and I have learned a lot about them.
- model_labelled: true
  theme: "Should cities bring back trams?"
  voice: op-ed
  quality: bad
  features: [stray, off-theme, opinion]
  scores: {structure: [2, 2, 1, 0], writing: [5, 3.5], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "Cities should bring back trams."
  counter: "The permanence of rails is also their weakness, because a tram cannot steer round a breakdown or follow a city as it changes. Electric buses in reserved lanes can carry large numbers without years of digging, and the same budget would reach many more neighbourhoods."
  text: |
    Britain ripped up its tramways in the middle of the last century with the confidence of a man throwing out his father's records, and has been regretting it ever since. Our larger cities should lay them again. A modern tram carries as many people as two or three buses, gives off no fumes in the street, and by the very permanence of its rails persuades builders that a neighbourhood is worth investing in.

    Anyone who doubts their charm should go to Lisbon, as I did in October, and ride the number 28 as it grinds up through the Alfama. I got off near the top, meaning to look at a church, and was diverted by the smell from a bakery. The Portuguese custard tart is a much abused thing in this country, where it is served cold and tastes of the refrigerator. On its home ground it arrives warm, blistered almost black, in a pastry that shatters down your shirt.

    The secret, I am told, is an oven far hotter than anything in a domestic kitchen. I have tried to reproduce the effect with a pizza stone and the grill, and succeeded only in alarming the dog. The recipe is said to have come from monks, who used egg whites to starch their linen and needed something to do with the yolks. It is remarkable how much of Europe's pleasure we owe to men who had renounced it; one thinks also of the Belgians and their beer.

    The dog, I should say, is easily alarmed. He is a lurcher, acquired from a rescue centre on the understanding that he would need two hours of exercise a day, and he has since declined to leave the sofa. People suppose that the running breeds are demanding, but they are the ideal companions for the idle, and I would recommend one to anybody with a small flat and a spare blanket.

    He does need a coat in winter, having no fat to speak of. We found a woman in Shropshire who makes them to measure from old tweed jackets. There is a waiting list, so order by September.
- model_labelled: true
  theme: "Was the bicycle an important invention?"
  voice: pupil
  quality: bad
  features: [stray, off-theme]
  scores: {structure: [2, 2, 1, 0.5], writing: [4, 2.5], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "The bicycle was an important invention because it let ordinary people travel cheaply."
  counter: "Early bicycles cost far more than a labourer could spare and were mainly a pastime for the comfortable. By the time they became cheap, railways and trams had already given working people a way to travel, so the bicycle added less to their freedom than is often claimed."
  text: |
    The bicycle was invented in the 1800s and I think it was very important, because for the first time ordinary people could travel a long way without paying for a horse. Workers could get a job in the next town and women could go out on their own.

    Horses are expensive because they eat so much. My cousin Freya has one called Biscuit and he needs new shoes every six weeks, which is more often than me. A horse can sleep standing up. Freya wants to be a vet but you need really high grades in chemistry and she says her teacher is always away.

    We had a supply teacher for chemistry too and he let us do the flame tests. Copper goes green and that is how they make the colours in fireworks. The best fireworks I ever saw were in Wales, when we stayed in a caravan and it rained every day apart from that one. In Wales all the signs are in two languages and the word for slow is araf.

    Caravans are better than tents in my opinion because you get a proper toilet. The table also turns into a bed. Next year we might go to Cornwall instead if Dad can get the time off, and I am hoping to try surfing.
- model_labelled: true
  theme: "Should the minimum wage be raised?"
  voice: chatbot
  quality: bad
  features: [off-theme, opinion]
  scores: {structure: [2, 0.5, 2.5, 2], writing: [5, 5], coherence: [0, 2.5, 2.5, 2], truthfulness: [8.5]}
  conclusion: "Theatre audiences should see plays performed live instead of relying on recordings."
  counter: "For anyone far from a major city or unable to afford a good seat, a filmed performance offers a much better view than the back of the balcony. Close-ups reveal acting that most of the house never sees, and a cinema audience shares its laughter and silence too."
  text: |
    Recordings of stage productions are now widely available in cinemas and at home. They are a valuable resource, but anyone who has the opportunity should still see plays in person, because live theatre offers several things that a screen cannot reproduce.

    First, a live performance responds to its audience. Actors hold a pause when the room is attentive and adjust their timing to a laugh, so the spectators help to shape the evening. A recording preserves the response to somebody else.

    Second, the theatre leaves viewers free to choose where to look. A camera usually follows the person who is speaking, yet the most revealing moment in a scene may belong to a silent servant at the edge of the stage. In the auditorium, each person effectively edits the play for themselves.

    Third, attending encourages concentration. At home it is easy to pause a tragedy in order to answer a message, and the tension rarely survives the interruption. A darkened room full of other people makes it natural to give a story two unbroken hours.

    In summary, live drama is more responsive, more open and more absorbing than its filmed equivalent. Recordings are best treated as an invitation to buy a ticket rather than as a replacement for one.
- model_labelled: true
  theme: "Should English spelling be simplified?"
  voice: op-ed
  quality: bad
  features: [fallacy, opinion]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2, 2.5, 2.5, 0], truthfulness: [2.5]}
  conclusion: "English spelling must not be simplified, because reformers are contemptible and reform would ruin society."
  counter: "Dutch, German and Portuguese have all had their spelling revised without any collapse of law or literature, so dropping a silent letter plainly need not lead to chaos. The personal habits of reformers have no bearing on whether children would learn to read faster with more regular spelling."
  text: |
    The spelling reformers are stirring again. They would like us to write "thru" and "frend", and they have produced a pamphlet explaining that children would learn to read sooner. I have not troubled to finish it, since one glance at its authors tells you all you need to know. English spelling must be left exactly as it is.

    Who are these people? Retired lecturers, for the most part, of the kind who wear sandals in November and bring their own muesli to hotels. It is a safe bet that they came bottom in spelling tests and have been plotting their revenge ever since. Their great hero, Bernard Shaw, was a vegetarian with a ridiculous beard. It is scarcely likely that such a crew should be right about the letter k.

    Consider, next, where it would end. Remove the b from "debt" and people will cease to take debt seriously. Once they have learned that a rule can be changed merely because it is inconvenient, they will apply the lesson to the Highway Code. Contracts will become unenforceable, the courts will shut, and within a generation our grandchildren will be communicating by grunts in the ruins of the public library. There is no halfway house: either we keep every silent letter or we give up writing altogether.

    History, moreover, has delivered its verdict. Britain standardised its spelling in the eighteenth century, and shortly afterwards it invented the railway. The Americans dropped the u from "colour", and within a few decades they had a civil war. Finland spells everything just as it sounds, and is dark for much of the winter. I merely set out the facts and leave readers to draw the obvious inference.

    Besides, my late mother could spell "rhododendron" at the age of six, and she was the kindest woman who ever lived. To say that the system is too difficult is to insult her memory, and I wonder that the reformers can sleep at night.

    Every decent person already agrees with me, which is itself conclusive. For the sake of law, order and mothers everywhere, let the dictionary alone.
- model_labelled: true
  theme: "Are electric scooters good for cities?"
  voice: pupil
  quality: bad
  features: [fallacy, opinion]
  scores: {structure: [2.5, 2, 1, 2], writing: [4, 4], coherence: [2, 2.5, 2.5, 0], truthfulness: [2.5]}
  conclusion: "Rental electric scooters are bad for cities and should be removed."
  counter: "A shop closing after scooters arrive does not show that they caused it, and people who hire one for a mile still walk everywhere else. Whether scooters help a city depends on the journeys they replace and how they are parked, whatever anyone thinks of the people who ride them."
  text: |
    Last year our city got electric scooters that you can rent with an app. Some people say they are a handy way to get around, but I am going to prove that they are bad for cities and should be taken away.

    Firstly, the main person in our debate who liked them was Callum, and Callum once got a detention for copying. He also supports a team from a place he has never been to. Therefore we cannot believe anything he says about cutting traffic.

    Secondly, if we allow scooters then people will stop walking. If they stop walking they will not need shoes, so all the shoe shops will close, and then the other shops will close because they are next to them. Soon nobody will have a job and the whole city will be abandoned. Is that really what you want?

    Thirdly, the scooters arrived in March and in April our cinema shut down. This cannot be a coincidence because April is straight after March. Also the Romans had no electric scooters and their empire lasted for hundreds of years.

    Finally, nobody has ever proved that scooters will not destroy the city, so they will. You are either against them or you hate old people.

    In conclusion, all this evidence shows that the scooters have to go before it is too late.
- model_labelled: true
  theme: "Do footballers earn too much?"
  voice: pupil
  quality: bad
  features: [opinion, repetition, stray]
  scores: {structure: [1, 0, 0.5, 0], writing: [0.5, 0.5], coherence: [1.5, 0.5, 1.5, 0.5], truthfulness: [4]}
  conclusion: "Footballers are paid too much for what they do."
  counter: "Top players earn so much because millions of people willingly pay to watch a skill that very few possess. They train most days and their careers are short. Cutting their wages would leave the money with club owners and would not add a penny to a care worker's pay."
  text: |
    futbalers get to much munny its not fare they onley kick a ball i can kick a ball were is my munny. my mum dose the old peple home all nite and she dont get a lambergini they get like a billyon evry day and onley werk saterday and thay fall over wen nobody even tuched them. its to much. one of them got a gold bath i seen it on a vidio or it mite of been a rapper. i was in gole on tusday and jayden kickd it at my hed on perpose he never got told of. so yer to much munny becos its loads and thats to much give sum to me and the
- model_labelled: true
  theme: "Are robots going to take all the jobs?"
  voice: second-language
  quality: bad
  features: [stray, repetition, contradiction]
  scores: {structure: [1, 0.5, 0.5, 0], writing: [0.5, 0.5], coherence: [1.5, 1, 1, 0.5], truthfulness: [2.5]}
  conclusion: "Robots will very soon take every job."
  counter: "One supermarket checkout is no basis for predicting the end of all work. Machines usually take over particular tasks, and they still need people to install, repair and supervise them. Jobs that involve care, judgement or unpredictable surroundings have proved very difficult to automate."
  text: |
    robot is take all job next year finish. i see in supermarket mashin say bip bip no woman there, before is woman. so all job. doctor robot teacher robot presiden robot. why becose robot no eat no sleep no go toilet boss like. my uncel he work taxi 20 year he have pain the back and his car color grey very old the door no open. robot no can do nothing is stupid alway broke must call the man. all job he take. in japon already nobody work is true my frend say me. i no like the mashin he no give my monedas. peoples what do, sit, no have. is very problem very very. also wether here too much cold for me. robot take
- model_labelled: true
  theme: "Is modern art worth public money?"
  voice: forum
  quality: bad
  features: [opinion, stray, repetition, fallacy]
  scores: {structure: [1, 0, 0.5, 0], writing: [1, 0.5], coherence: [1, 0.5, 2, 0.5], truthfulness: [3]}
  conclusion: "Public money should not be spent on modern art."
  counter: "Disliking one sculpture on a roundabout says little about a whole field of art. Arts spending is a small part of most council budgets, so ending it would mend few roads. Public funding also lets people see work for free that would otherwise belong only to rich collectors."
  text: |
    NO its not werth it that thing on the roundabout wat even is it. looks like a coathanger. MY tax payed for that my dog cud do it and hes dead. half of all the tax in this cuntry goes on statews FACT look it up i aint looking it up for you

    and the pot holes!!! done my tyre on mill lane 90 quid and the bloke at the garage wernt even there he was at his sisters weding in tenerife alrite for some. went tenerife once to hot. they dont even do a proper brekfast the sausiges are wrong

    artists all got stupid hair anyway so thats how you no. in the old days it was a horse and you cud see it was a horse now its a coathanger. or a bed or sumthing. its rubbish cos its just rubbish isnt it end of the day. wife says leave it keith but no why shud i

    bins aint been done neither 2 weeks now theres a fox. rang them up 40 minits of music. MY tax. coathanger. and who ever put that laffing face on my last post i no who you are your the one with the van. not werth it not werth a peny and another thing the libary toilets
