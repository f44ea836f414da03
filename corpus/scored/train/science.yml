- model_labelled: true
  theme: "Does the tilt of the Earth's axis cause the seasons?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The seasons are caused by the tilt of the Earth's axis."
  counter: "Day length and the height of the Sun cannot be the whole story, since both peak in June while many northern coasts are warmest in August. Across much of the tropics the year is divided by rainfall instead, so oceans and winds deserve a large share of the credit."
  text: |
    Few natural cycles shape human life as thoroughly as the seasons. They decide when crops are planted, when birds migrate and how much fuel a household burns. Although many people assume that summer arrives when our planet draws closer to the Sun, the seasons are actually caused by the tilt of the Earth's axis, which leans about 23.4 degrees from the upright.

    First, the tilt changes the angle at which sunlight reaches the ground. When a hemisphere leans toward the Sun, the midday rays arrive steeply and their energy is concentrated on a small area. Six months later, the same rays strike at a slant and are spread across a much larger surface. A flashlight pointed straight at a table, and then tipped sideways, shows the difference clearly: the bright circle becomes a dim oval.

    Second, the tilt controls the length of the day. London receives more than sixteen hours of daylight in late June but fewer than eight in late December. Consequently, the ground has twice as long to absorb heat in summer and only a short night in which to lose it. Near the equator, where day length barely varies, average temperatures remain similar throughout the year.

    Finally, only the tilt explains why the hemispheres have opposite seasons. Australians spend December at the beach while Canadians shovel snow, even though both countries are the same distance from the Sun. It is true that the orbit is slightly elliptical. However, the distance varies by only about three percent, and the closest approach falls in early January, in the middle of the northern winter. If distance were responsible, the entire planet would be warmest at that time.

    In conclusion, the angle of sunlight, the changing length of the day and the reversal between north and south all point to a single cause. The Earth keeps its axis aimed in the same direction as it circles the Sun, and so each hemisphere takes its turn to lean into the light.

- model_labelled: true
  theme: "Does the tilt of the Earth's axis cause the seasons?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "The seasons come from the Earth's changing distance from the Sun, not from its tilt."
  counter: "If summer came from being nearer the Sun, Argentina and Spain would have it in the same months, and no ocean could delay heating by half a year. The Earth is in fact closest in early January, during northern winter, and its orbit is very nearly circular."
  text: |
    Generations of students have been shown a leaning globe and told that it explains summer and winter. The demonstration is memorable, but it confuses a minor detail with the main mechanism. A closer look at orbital physics shows that the seasons result from the Earth's changing distance from the Sun, and that the tilt of the axis contributes almost nothing.

    To begin with, the Earth does not travel in a circle. As Johannes Kepler established in the seventeenth century, planets move in ellipses, and ours is stretched enough to bring us roughly a fifth closer to the Sun in July than in January. Because radiation follows an inverse-square law, this approach produces a dramatic increase in heating. Anyone who has stepped toward a campfire has felt the same principle at work.

    In addition, the rest of the solar system confirms that distance governs temperature. Mercury and Venus are scorching, Mars is cold, and Neptune is colder still. These planets have very different tilts, yet their climates are set by how far out they orbit. It would be strange if the Earth were the one exception. Indeed, tipping a globe moves any given city by only a few thousand kilometers, which is negligible beside the millions gained and lost along the orbit.

    Supporters of the tilt theory often reply that the Southern Hemisphere has its summer in December. Nevertheless, this has a straightforward explanation. The south is mostly covered by ocean, and water warms far more slowly than land. Southern seas absorb the heat of July and release it about six months later, creating the appearance of a reversed calendar. Both hemispheres are therefore responding to the same event at different speeds.

    To sum up, the shape of the orbit, the evidence of other planets and the delayed response of the oceans together give a complete account of the yearly cycle. Summer comes because we are near the Sun and winter because we are far from it, and science lessons should be updated accordingly.

- model_labelled: true
  theme: "Did astronauts really land on the Moon?"
  voice: op-ed
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The Apollo astronauts really did land on the Moon."
  counter: "Reflectors and lunar samples do not by themselves show that people made the trip. Soviet robots placed reflectors on the Moon and brought soil home without any crew, so those two items establish only that machines arrived, and the case for astronauts has to rest on other evidence."
  text: |
    The Rocks Don't Lie

    At a wedding last month I was seated beside a pleasant man who sold kitchens and believed that Apollo was shot in a studio. I was too polite to spoil the soup, so he may have my answer here. Twelve men walked on the Moon between 1969 and 1972, and you need not trust the American government to know it.

    Start with the luggage. The crews brought back 382 kilograms of rock and soil, portions of which have been lent to laboratories all over the world. Many samples are older than almost anything on Earth. They are extraordinarily dry, and their surfaces are pitted by micrometeorites that our atmosphere would have stopped. A geologist in Tokyo or Bern could have made her name by exposing them as fakes. Half a century on, the geologists are still queuing to borrow more.

    Then there is what was left behind. Observatories in France and the United States bounce lasers off reflectors that the astronauts set down. Orbiting cameras have photographed the descent stages, with trails of footprints wandering away from them just where the mission records say they should. India's lunar orbiter, which owes NASA no favours, has seen the landers too.

    And consider who was watching. The Soviet Union had spent a fortune on the same race, and it had both radio dishes and spies. A fraud would have handed Moscow the greatest propaganda victory of the century. Moscow never disputed the landings.

    My neighbour at dinner wanted to know why the flag waves and why there are no stars. But the flag hung from a horizontal rod and swung when its pole was twisted, with no air to damp it. As for the stars, a camera set for sunlit ground cannot record anything so faint; try photographing them from a floodlit stadium.

    Doubt is a healthy habit, provided that it can be satisfied. Here we have the stones, the hardware and the silence of a bitter rival. They went, and we might allow ourselves to be proud of it.

- model_labelled: true
  theme: "Did astronauts really land on the Moon?"
  voice: op-ed
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0]}
  conclusion: "The Apollo Moon landings were staged on Earth."
  counter: "The sky is starless because the cameras used short exposures for brilliantly sunlit ground, and parallel shadows appear to diverge on uneven terrain. Several studio lamps would give each object several shadows, which the pictures never show. Orbiters have since photographed the landers and the astronauts' tracks."
  text: |
    The Greatest Picture Ever Made

    Technology does not run backwards. After the first flight across the Atlantic came a second, then a hundredth, then package holidays. Yet we are asked to believe that in 1969, with less computing power than a modern doorbell, Americans flew to the Moon, and that three years later they simply lost the habit. There is a more economical explanation. The landings were staged, and the record shows it.

    Look first at the photographs. On a world with no atmosphere the stars ought to blaze, but the sky in frame after frame is as blank as a theatre curtain. Shadows fall in different directions, which can happen only when a scene is lit by several lamps. Beneath the lander, whose engine had supposedly just lowered tonnes of metal onto loose dust, there is no crater at all. These are the slips of set designers working to a deadline.

    Next comes the journey itself. The Earth is wrapped in the Van Allen belts, zones of radiation that no crew could cross without walls of lead a metre thick. The Apollo capsule was made of thin aluminium. Even supposing that the men had survived, the film in their cameras would have come home fogged beyond use, instead of crisp enough for the magazine covers.

    Nor is a motive hard to find. A murdered president had promised the Moon by the end of the decade, the war in Vietnam was going badly, and the Russians had won every previous round. Washington could not afford to fail, and so it chose a method that could not.

    Surely, people say, somebody among the four hundred thousand workers would have talked. But a woman stitching a glove in Delaware knew only about gloves. The work was so finely divided that a few dozen officials saw the whole, and they had every reason to keep quiet. As for the famous rocks, they were meteorites gathered in Antarctica.

    Impossible pictures, an impassable barrier and a desperate government add up to one verdict. Nobody went. We should admire Apollo for what it was, a triumph of American cinema.

- model_labelled: true
  theme: "Is 0.999... equal to 1?"
  voice: forum
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The repeating decimal 0.999... is exactly equal to 1."
  counter: "Tripling 0.333... proves little, because anyone who doubts that endless nines reach one should equally doubt that endless threes reach a third. The result depends on defining decimals as limits in the real numbers, and number systems with infinitesimals show that other conventions about tiny gaps are possible."
  text: |
    This comes up on here every few months, and the answer is still yes. 0.999... with the nines going on forever is exactly 1. No rounding is involved.

    The quick way to see it: you're presumably happy that a third is 0.333... Multiply both sides by three and you have 1 on the left and 0.999... on the right.

    If that feels like a trick, try this instead. Between any two different real numbers there's always another one, their average for example. So name me a number that's bigger than 0.999... and smaller than 1. You can't raise any digit, because they're all nines already. Since nothing fits between them, they aren't different numbers.

    Someone upthread said the gap is "0.000...1". I get the appeal, but every digit in a decimal sits at some numbered position, and there's no position called "after all of them". What you're picturing is a long row of nines that eventually stops, and that really is less than 1. An infinite decimal, though, is defined as the limit of those rows. The shortfall goes a tenth, a hundredth, a thousandth, dropping below any positive amount you care to pick, so the limit is 1.

    Nobody gets upset that 2/4 and 1/2 are the same thing. This is just another case of one number having two spellings.

- model_labelled: true
  theme: "Is 0.999... equal to 1?"
  voice: forum
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The repeating decimal 0.999... is slightly smaller than 1."
  counter: "A property of every term in a sequence need not hold for its limit, so the fact that each finite row of nines falls short settles nothing. The infinite decimal names the limit itself. There is also no largest real number below one, since averaging it with one would give a larger."
  text: |
    I know the fashionable answer is that they're equal, but they aren't. 0.999... is strictly less than 1, and you only need place value to show it.

    How do you compare two decimals? You read from the left and stop at the first digit that differs. Here that happens straight away, since one has a 0 in the units column and the other has a 1. Whatever comes later can't overturn that. The rule holds for every pair of decimals there is.

    You can also build it up step by step. 0.9 falls short, 0.99 falls short, and each new nine closes only nine tenths of whatever gap remains. Something is therefore left over at every stage, and by induction something is left over at infinity. That's why mathematicians describe 0.999... as the largest real number below 1.

    Yes, I've seen the proof where you multiply by ten and subtract. The catch is that multiplying shifts all the digits one place left, so the new number has one fewer nine after the point than the old one. The tails don't cancel, and the bit that gets quietly dropped is precisely the difference we're arguing about. Likewise 0.333... is only an approximation to a third, so tripling it proves nothing.

    Call it 1 if you're building a shed. In pure maths, they're next-door neighbours and two separate numbers.

- model_labelled: true
  theme: "Does the Earth's rotation decide which way a sink drains?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "The Earth's rotation does not decide which way an ordinary sink drains."
  counter: "Stirring the water by hand only shows that a strong push can hide a weak one, and twenty trials in one bathroom could easily miss a small bias. Since carefully settled tanks do drain according to hemisphere, the Earth's rotation has some influence even on a small body of water."
  text: |
    My cousin in Perth told me that water goes down the plughole the opposite way in Australia because of the Earth spinning. I believed her for years, but now I think it is a myth.

    The Coriolis effect is real, and it is why hurricanes turn anticlockwise in the north. However a hurricane is hundreds of kilometres wide and lasts for days. A sink is smaller than my arm and empties in half a minute. The Earth only turns once a day, so in that short time it hardly affects the water at all.

    Other things push the water much harder, for example the shape of the basin and which side the tap is on. I tested this by draining our bathroom sink twenty times. It went clockwise twelve times and anticlockwise eight times, and our house did not change hemisphere in between. Also, if I gave it a tiny stir first, it always went the way I stirred.

    Some people point out that scientists did get it to work in the 1960s. But they used a big, perfectly round tank and left the water to settle for a whole day, which is nothing like washing your hands. The men who show it to tourists at the equator just pour the water in from different sides.

    So the Earth's spin can steer a storm, but in an ordinary sink it is too weak to decide anything.

- model_labelled: true
  theme: "Does the Earth's rotation decide which way a sink drains?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "The Earth's rotation makes sinks drain in opposite directions in the two hemispheres."
  counter: "The same law can matter greatly at one scale and hardly at all at another. A basin empties in seconds, so leftover currents from filling overwhelm the Earth's slow turn. The sideways Coriolis effect also vanishes at the equator, which means the bowl demonstration depends on how the water is poured."
  text: |
    You can find out which half of the world you are in without a map, just by pulling out a plug. Because the Earth rotates, sinks always drain anticlockwise north of the equator and clockwise south of it.

    The reason is called the Coriolis effect. As the planet turns, anything that moves gets bent to one side. We learned in geography that this makes giant storms spin in opposite directions in the two hemispheres. The laws of physics are the same for big things and small things, therefore the water in a basin has to spin in the same way as the storms do.

    There is also proof you can watch. In Kenya, guides put a bowl ten steps north of the equator and float a matchstick in it, and it circles one way. Then they carry it ten steps south and it circles the other way. Exactly on the line it goes straight down. Thousands of visitors have filmed this, so it cannot be luck.

    My friend said that the shape of the sink must matter more. But factories send the same sinks all over the world, and they still drain differently when they get to New Zealand. Even if you stir the water backwards, the Earth corrects it in a few seconds.

    In conclusion, both the weather and the bowl experiment show that our planet's spin controls every plughole on it.

- model_labelled: true
  theme: "Does the glass in old windows slowly flow?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Window glass does not flow perceptibly; old panes are uneven because of how they were made."
  counter: "Roman bowls are a poor comparison for windows, since they are small, differently composed and often spent centuries supported by soil. Glass is also not in equilibrium, and sensitive measurements show its structure relaxing over time, so calling it a solid like any other glosses over a real distinction."
  text: |
    Visitors to historic buildings are often told that the windows are thicker at the bottom because glass is a very slow liquid. The story is appealing, but it is incorrect. At ordinary temperatures, window glass is a solid and does not sag on any human timescale.

    The uneven panes are explained by the way they were manufactured. Before modern methods, craftsmen blew glass into cylinders or spun it into discs, and the resulting sheets varied in thickness from the day they cooled. Some pieces were installed with the heavy edge down, while others are thicker at the top or side, which gravity could not accomplish.

    Furthermore, much older objects show no sign of movement. Roman bottles retain their fine decoration after two thousand years, and antique telescope lenses still form sharp images, although a microscopic distortion would spoil them. If a window could visibly slump in a few centuries, these items would be badly deformed.

    Admittedly, the atoms in glass lack the regular pattern of a crystal and are arranged rather like those of a liquid. Yet disorder is not the same as mobility. The atoms are held by strong bonds, and calculations for medieval glass indicate that noticeable flow would take longer than the age of the universe.

    Overall, manufacturing history, ancient artifacts and physical theory agree. The ripples in an old window record how it was made, and it has kept that shape ever since.

- model_labelled: true
  theme: "Does the glass in old windows slowly flow?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1.5]}
  conclusion: "Glass is a slow liquid that flows downward in old windows over the centuries."
  counter: "A disordered structure does not mean that atoms can slide past one another; in cold glass they are locked by strong bonds. Old panes were uneven when they were made, and some are thickest at the top. Far older Roman vessels have kept their shapes, which flowing glass could not do."
  text: |
    Materials are usually sorted into solids, liquids and gases, but appearances can be misleading. Glass offers a striking example. Although it feels rigid, it is a highly viscous liquid, and over the centuries it flows downward under its own weight.

    The explanation lies in its molecular structure. When water freezes, its molecules lock into an orderly lattice. Molten glass, by contrast, never crystallizes; it simply grows thicker as it cools. Its molecules therefore remain free to slide past one another, much as they do in cold honey.

    The consequences can be seen in the cathedrals of Europe. Medieval panes are consistently thicker at the base, and the oldest have grown so thin at the top that gaps open beneath the frame. Because the movement proceeds at a steady rate of about one millimeter per century, conservators can date a window by measuring its bulge. Modern panes look flat only because they are young.

    Some object that a liquid could not shatter. However, many slow fluids break when they are struck suddenly. Pitch can be smashed with a hammer, and yet it drips from a funnel if left for a decade. Glass behaves in the same way, merely at a somewhat gentler pace.

    In summary, both its internal structure and the evidence of historic buildings establish that glass flows. Every window is gradually sinking toward its sill, even if no single generation lives long enough to notice.

- model_labelled: true
  theme: "Are human emissions the main cause of recent global warming?"
  voice: memo
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Human greenhouse gas emissions are the main cause of recent warming, and the museum should say so."
  counter: "Ruling out the Sun and volcanoes does not exhaust the natural candidates, because oceans move heat around over decades. Ozone loss also cooled the stratosphere, so that signal is not unique to carbon dioxide. A panel that omits the uncertainty about clouds and aerosols would overstate how exact the attribution is."
  text: |
    To: Exhibitions Committee
    Subject: Wording of the climate gallery's opening panel

    A trustee has asked whether the panel should describe the cause of recent warming as an open question. I recommend that it should not. The evidence that human emissions are the main cause is strong enough to be stated as fact.

    The mechanism has been understood since the nineteenth century, when laboratory work showed that carbon dioxide absorbs infrared radiation. Its concentration has since risen from about 280 parts per million to more than 420, higher than at any point in 800,000 years of ice-core records. We also know where the addition came from. Fossil carbon has a distinctive mix of isotopes, and the atmosphere has shifted towards that mix as coal, oil and gas have been burned.

    The natural alternatives, moreover, have been examined and do not fit. Satellites have measured the Sun's output since the late 1970s and found no upward trend, while temperatures have climbed steeply. Volcanoes release around one hundredth as much carbon dioxide as people do. Changes in the Earth's orbit take tens of thousands of years and would at present favour slight cooling.

    The pattern of the warming gives a further check. A brighter Sun would heat the atmosphere from top to bottom. Instead, the lower air has warmed and the stratosphere has cooled, as greenhouse theory predicted in the 1960s, before the measurements were available.

    The trustee rightly observes that the climate changed many times before industry existed. However, natural causes in the past do not exclude a human cause today, any more than lightning fires exclude arson. Those earlier episodes in fact show how strongly temperature responds to carbon dioxide. There is real uncertainty about how much more warming lies ahead, and the final room already covers it.

    Since the physics, the elimination of other causes and the observed pattern all agree, the panel should read: "The Earth is warming, mainly because of gases released by human activity." The printers need our approval by Friday.

- model_labelled: true
  theme: "Are human emissions the main cause of recent global warming?"
  voice: memo
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Recent warming is caused by the Sun rather than by human emissions."
  counter: "Satellites show no rise in solar output over the decades in which warming has been fastest, and the stratosphere has cooled when a brighter Sun would have heated it. Volcanoes emit only a small fraction of what industry does, and a scarce gas can still absorb a great deal of infrared radiation."
  text: |
    To: Curriculum Working Group
    Subject: Correction to the Year 9 unit on climate

    The draft unit attributes the warming of the past century to human emissions. Having reviewed the underlying physics, I advise that we amend it. The warming is real, but it is driven by the Sun, and industry has made no measurable contribution.

    The first difficulty is one of scale. Carbon dioxide makes up about four hundredths of one per cent of the air, far too little to govern the temperature of the remainder. Of that trace, furthermore, only a sliver is ours. A single large volcanic eruption releases more of the gas than all the factories and vehicles in history, so any human signal is lost in the natural background.

    The second difficulty concerns the order of events. Antarctic ice cores show temperature rising first and carbon dioxide following several centuries later, as warmer oceans give up their dissolved gas. A cause cannot come after its effect. The present increase should accordingly be taught as a symptom of warming, in the way that a fizzy drink goes flat on a hot day.

    Solar activity, on the other hand, accounts for the record in full. The Sun's output has risen in every decade since 1950, closely in step with the thermometers. Mars, Jupiter and Pluto have all warmed by the same amount over the same period, and the only thing that they share with us is the star that heats them.

    Colleagues may point out that computer models reproduce the recent trend only when emissions are included. Those models, however, were written on the assumption that carbon dioxide controls the climate, and they leave the Sun out of their equations. They return the answer that they were given and cannot serve as an independent test of it.

    In view of the tiny quantities involved, the sequence in the ice and the parallel warming of other planets, lessons four and five should be rewritten around the solar cause. I can circulate replacement worksheets before the start of term.

- model_labelled: true
  theme: "Do solar panels produce more energy than it takes to make them?"
  voice: abstract
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Solar panels generate many times the energy used to manufacture them."
  counter: "A payback period calculated for modules and inverters leaves out the storage, backup plant and extra transmission that intermittent supply requires. It also assumes that all the output is used, whereas grids with much solar power discard some at midday, so the return to the whole system is smaller."
  text: |
    It is sometimes claimed that photovoltaic modules never repay the energy consumed in their manufacture. We argue from the life-cycle literature that they repay it many times over. Refining silicon is indeed energy-intensive, but thinner wafers and more efficient cells have sharply reduced the input required per watt. Consequently, a contemporary rooftop system, including its frame and inverter, typically recovers its embodied energy within one to three years, depending on local sunshine. Field studies meanwhile show output declining by less than one per cent annually, which supports service lives of twenty-five years or more. Because the operating period so greatly exceeds the payback period, the balance remains positive even at cloudy northern sites and after allowing for transport and disposal. Solar generation is therefore a substantial net source of energy.

- model_labelled: true
  theme: "Do solar panels produce more energy than it takes to make them?"
  voice: abstract
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Solar panels consume more energy in manufacture than they ever generate."
  counter: "Conservation of energy places no such limit on a panel, because its output comes from incoming sunlight and not from energy stored at the factory. Modules installed decades ago still deliver most of their rated power, and manufacturing energy is normally recovered in the first few years."
  text: |
    Photovoltaic modules are widely classed as energy sources. This paper shows that they are net consumers of energy. Their production requires quartz to be smelted at close to 2,000 degrees Celsius and then repeatedly purified, an expenditure equal to some sixty years of a module's output. Since ultraviolet exposure renders the cells inert within a decade, at most a sixth of that investment is recovered, even in desert installations. Nor can improved engineering close the deficit, because the conservation of energy forbids any device to deliver more than was used to construct it. Favourable published estimates arise from counting final assembly alone while omitting the furnace stage. We conclude that a solar panel is best understood as an inefficient battery, charged with coal at the factory and partly discharged on the roof.

- model_labelled: true
  theme: "Does a person's star sign shape their character?"
  voice: second-language
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Star signs have no influence on personality."
  counter: "Not knowing a mechanism is weak ground for denying an effect, since tides were predicted long before gravity was understood. Moreover, people who are told from childhood that their sign is bold or shy may grow into the description, so signs could shape character through belief alone."
  text: |
    In my country many people ask your zodiac sign already on the first date. I am Scorpio, so they think I am jealous before I said anything. In my opinion the signs have no influence on the character, and I have three reasons.

    Firstly, there is no force which could do it. The stars of one constellation are not even together, they only look so from the Earth, and they are so far that their gravity on a baby is practically nothing. Nobody has explained how they can make one child tidy and other child lazy.

    Secondly, astrology was tested and it failed. In a known experiment from 1985, astrologers received a birth chart and three personality profiles, and must choose the correct one. They succeeded one time from three, the same like guessing.

    Thirdly, the twins are born in same place with few minutes of difference, but often they have very different temperaments. My aunts are such twins, and one is never speaking while the other is never stopping.

    Of course, many readers feel that their horoscope describes them exactly. But this is because the sentences fit to everybody. The psychologist Forer gave to all his students one identical description, and they found it very accurate.

    For these reasons I think that the signs can be a funny game, but for knowing a person you must spend time with him.

- model_labelled: true
  theme: "Does a person's star sign shape their character?"
  voice: second-language
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2, 2], writing: [3.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "The position of the heavens at birth determines personality."
  counter: "Tides arise because gravity differs across thousands of kilometres of ocean; across a baby the difference is negligible, and containing water has nothing to do with it. In blind trials astrologers match charts to personalities no better than chance, however long their tradition has lasted."
  text: |
    Why two children from the same family become so different persons? The parents are same and the school is same, only the birthday is changed. I will explain that the zodiac sign is what forms our character.

    The first reason is physical. Everybody knows that the Moon lifts whole oceans two times per day. Our body is made mostly from water, so naturally the Moon and planets are pulling also inside us. In the moment of birth the brain is still soft, and this pulling fixes its form for all the life.

    The second reason is the long observation. Astrologers of Babylon began to record the sky thousands years ago, and each generation has controlled the results. A wrong theory could not survive so much time. Moreover, the modern statistics confirm it, because most of army generals are Aries and most of accountants are Virgo, in every country where it was counted.

    Sceptical people say that the horoscopes in newspaper are too general. I agree, but these are written by journalists. When a real astrologer calculates with the exact hour, he can describe an unknown person without mistakes, as the universities have verified many times.

    To conclude, both the physics and the experience of centuries show that personality comes from the sky. Who knows his sign, knows already the biggest part of himself.

- model_labelled: true
  theme: "Can the Great Wall of China be seen from the Moon?"
  voice: pupil
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The Great Wall cannot be seen from the Moon with the naked eye."
  counter: "Width alone does not decide what the eye can detect, since a thin wire can be seen against the sky from surprisingly far away. A low Sun could also give the wall a shadow wider and darker than the stone itself, so matching the hills in colour is not decisive."
  text: |
    A quiz book I own says you can see the Great Wall of China from the Moon. The book is wrong.

    The wall is very long, but it is only about six metres wide, and the Moon is 384,000 kilometres away. That is like trying to see one hair from several kilometres off. Also it was built out of local stone and earth, so it is nearly the same colour as the hills around it.

    The Apollo astronauts said they could see clouds, oceans and deserts but no buildings at all. In fact the story was being printed before anyone had been to space, so it can only have been a guess.

    Therefore the wall is much too thin to see from the Moon, even though it is amazing from the ground.

- model_labelled: true
  theme: "Can the Great Wall of China be seen from the Moon?"
  voice: pupil
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "The Great Wall can be seen from the Moon with the naked eye."
  counter: "Great length cannot make up for being only a few metres wide, or every motorway would be visible too. The craters we see unaided are vastly broader than any wall, and no Apollo crew reported seeing a human structure from the Moon, much less steering by one."
  text: |
    Out of everything humans have built, only the Great Wall of China can be seen from the Moon with just your eyes.

    This is because of its size. It is over 20,000 kilometres long, which is more than the width of the Moon itself. We can easily see the Moon and its craters from here, so someone up there can see an even longer thing down here. Also there is no air in space to make the view blurry, and the pale stones reflect sunlight like a mirror.

    The first astronauts proved it in 1969. They reported a thin silver line going across Asia, and they even used it to aim their ship on the way home.

    So thanks to its length and brightness, the wall really is visible from another world.

- model_labelled: true
  theme: "Is tails more likely after a long run of heads?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 5], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [10]}
  conclusion: "A run of heads does not make tails more likely on the next toss of a fair coin."
  counter: "Independence and fairness are assumptions about an ideal coin, and real tosses need not satisfy them. A long run of heads is evidence that the coin or the thrower is biased, so a sensible observer should let earlier results alter the forecast instead of insisting on one half."
  text: |
    Imagine that a fair coin has landed on heads five times in a row. Most people feel that tails is now overdue. This intuition, known as the gambler's fallacy, is mistaken: the probability of tails on the next toss remains exactly one half.

    The main reason is that a coin has no memory. Its weight and shape are unchanged by earlier results, and nothing in the metal records what happened a moment ago. A stranger who picked it up without knowing its history would face the same odds as the person who had watched every throw.

    Simple counting leads to the same answer. Six tosses can produce sixty-four equally likely sequences. Only two of them begin with five heads, and of those, one ends in heads and the other in tails. Thus, although six heads is unlikely at the outset, the unlikely part has already occurred by the time of the final toss.

    One might object that results must even out in the long run. They do, but through dilution rather than compensation. If five heads are followed by a thousand evenly divided tosses, the share of heads falls to about 50.2 percent without any extra tails at all.

    Ultimately, physics and arithmetic both show that each toss is a fresh start. A streak may be surprising, but it creates no debt for the coin to repay.

- model_labelled: true
  theme: "Is tails more likely after a long run of heads?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 5], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [1]}
  conclusion: "After a run of heads, a fair coin becomes more likely to land on tails."
  counter: "One in sixty-four is the chance of six heads before any toss is made; once five have happened, only a single even chance remains. The law of large numbers needs no correction, because an early surplus simply becomes a negligible fraction as further tosses accumulate."
  text: |
    Probability theory allows us to make reliable predictions about events that seem unpredictable. One of its most useful lessons concerns streaks. When a fair coin has produced several heads in succession, the next toss is considerably more likely to be tails.

    This follows directly from the law of large numbers, which Jacob Bernoulli proved more than three centuries ago. The law requires heads and tails to occur equally often over time. If heads has taken an early lead, the balance can be restored only by a surplus of tails, and so the odds must shift until the deficit has been cleared.

    The size of the shift is easy to calculate. The chance of six consecutive heads is one in sixty-four. After five heads, therefore, the chance of tails is sixty-three in sixty-four, or about 98 percent. Statisticians call this corrective pressure regression to the mean, and it explains why very long streaks are so seldom observed.

    It is sometimes argued that a coin cannot remember its past. However, no memory is needed. A falling stone does not have to know about gravity in order to obey it, and a coin likewise obeys a law that applies to the sequence as a whole.

    In short, both theory and calculation confirm what common sense suggests. Chance corrects itself, and the longer a run of heads continues, the more certain its end becomes.

- model_labelled: true
  theme: "Do the continents move?"
  voice: pupil
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "The continents move slowly across the Earth's surface."
  counter: "Matching fossils are less decisive than they sound, because animals have crossed oceans on floating vegetation and over land that later flooded. Coastlines also change with erosion and sea level, so a jigsaw fit on a modern map is weak evidence of where the land once lay."
  text: |
    Nothing seems more still than the ground under our school. Even so, the continents are moving all the time, at about the speed that fingernails grow, and there is plenty of evidence for it.

    The first clue is on any world map. South America fits into Africa like a jigsaw piece, and where the edges would touch, the rocks are the same type and age. Fossils of a small reptile called Mesosaurus are found on both sides as well. It could not have swum the whole Atlantic, so the two lands must once have been joined.

    Secondly, the sea floor shows how they came apart. There is a ridge down the middle of the ocean where lava comes up. The rock beside it is young, and it gets older the further away you go in either direction, which means new floor is being made there.

    When Alfred Wegener suggested drifting continents in 1912, other scientists said that they could never plough through solid rock. That was a fair point, but we now know they do not have to. They ride on huge plates, and the sea floor travels along with them. Today GPS can even measure Europe and America getting about two centimetres further apart each year.

    Because the fossils, the ocean rocks and the satellites all agree, we can be sure that the map is slowly changing.

- model_labelled: true
  theme: "Do the continents move?"
  voice: pupil
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [4.5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "The continents are fixed and have never drifted."
  counter: "Continents need not push through the sea bed, because both belong to plates that travel together over slowly deforming mantle. A few centimetres a year is easily absorbed by the slack in an ocean cable, and satellite positioning measures that movement directly. No sunken Atlantic land bridge has been found."
  text: |
    Cartoons often show the continents sailing around the world like rafts. It is a fun idea, but when you check the facts, the continents have always been exactly where they are now.

    Firstly, there is nothing that could move them. Africa weighs trillions of tonnes and it is attached to solid rock which goes down for thousands of kilometres. Pushing it through the sea bed would be like pushing a biscuit through a pavement. The biscuit would just crumble.

    Secondly, we would have noticed. Cables have been lying across the Atlantic since Victorian times, and if America was moving away they would all have been pulled in half. Satellites have also measured the ocean every year and its width has not changed by one millimetre.

    People who believe in drift say that the same fossils turn up in Brazil and Africa. However, there used to be a long bridge of land between them, which the animals walked over before it sank. Divers have mapped the whole thing. As for the coasts having matching shapes, that is because the same ocean currents wore them both away, like the two banks of a river.

    To finish, no force is strong enough to shift a continent and no instrument has caught one moving. The dinosaurs lived on the same map that hangs in our classroom.

- model_labelled: true
  theme: "Did Columbus prove that the Earth is round?"
  voice: op-ed
  quality: good
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Columbus did not prove the Earth round, since educated Europeans already knew its shape."
  counter: "University textbooks tell us what a small literate elite believed, and say little about farmers or deckhands who left no writings. Even if scholars accepted a globe, the voyages that Columbus set in motion led to the circumnavigation that turned their inference into something people had actually experienced."
  text: |
    Every October somebody salutes Christopher Columbus for showing a frightened continent that it would not fall off the edge. He showed nothing of the kind. Educated Europeans had known the shape of the Earth for the better part of two thousand years.

    Aristotle pointed to the curved shadow that it casts on the Moon during an eclipse. Eratosthenes estimated its circumference from the angle of the midday Sun. Nor did the Middle Ages mislay the news: the standard astronomy textbook in the universities was called On the Sphere, and Dante sent his pilgrim through the centre of the globe and out the other side.

    Why, then, did the royal advisers oppose the voyage? Because they could count. Columbus had persuaded himself that Japan lay a few thousand kilometres west of the Canaries, when the real distance is nearer twenty thousand. The experts said that his crews would run out of water, and but for an unsuspected continent they would have been right. Besides, sailing to the Bahamas and back could hardly demonstrate that the world is a ball.

    We owe much of the legend to Washington Irving, whose biography of 1828 preferred a good scene to a true one. It survives because it flatters us to have stupid ancestors. Let us retire it. The Earth was known to be round before Columbus sailed, and it was he who got the geography wrong.

- model_labelled: true
  theme: "Did Columbus prove that the Earth is round?"
  voice: op-ed
  quality: ugly
  features: [twin]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [1]}
  conclusion: "Columbus proved to a Europe that believed in a flat Earth that the world is round."
  counter: "Medieval universities taught a spherical Earth as a matter of course, and the oldest surviving globe was made before Columbus returned. His critics objected that he had underestimated the distance to Asia, and they were correct. Crossing one ocean and coming back could not establish the planet's shape anyway."
  text: |
    We are short of scientific heroes, and it is a pity to overlook one merely because he wore a sailor's coat. In 1492 Christopher Columbus conducted the most important experiment in the history of geography. He proved that the Earth is round.

    It is hard now to recover how lonely that opinion was. Every university in Europe taught that the world was a disc, and the Church made it heresy to say otherwise. Charts marked the line at which the ocean poured into the void. When Columbus put his case to the professors of Salamanca, the minutes record that they asked how he proposed to sail back up the waterfall.

    What he had, and they lacked, was the habit of looking. As a boy in Genoa he had been the first to notice that a departing ship loses its hull before its mast. From that observation he worked out the size of the globe, almost to the mile, and then he staked his life on the calculation. For five weeks he held his course west, past the point where the edge should have been.

    The result was accepted as good results are. Within a year of his return the flat maps had been withdrawn, and craftsmen were building the first globes that anyone had ever seen.

    Whatever else we think of the man, he found the world flat and left it round. Our children should learn his name beside Galileo's.

- model_labelled: true
  theme: "Is there gravity on the International Space Station?"
  voice: chatbot
  quality: good
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [10]}
  conclusion: "Gravity is strong at the space station, and astronauts float because they are in free fall."
  counter: "The figure of ninety percent describes the station as seen from the ground. In general relativity a freely falling laboratory feels no gravitational force apart from tiny tidal effects, and no scale on board can detect that pull, so speaking of zero gravity inside it is a defensible description."
  text: |
    Videos from the International Space Station show astronauts turning somersaults in midair and chasing wobbling spheres of water. The phrase "zero gravity" seems a natural description of such scenes. In reality, there is plenty of gravity on the station, and its occupants float because they are continuously falling.

    A simple calculation shows how strong the pull remains. Gravity weakens with distance from the center of the Earth, and people on the surface are already about 6,400 kilometers from that center. The station flies only some 400 kilometers higher. According to Newton's law, this modest increase leaves gravity at nearly ninety percent of its usual strength. A person standing on a tower of that height would feel only slightly lighter than at home.

    Moreover, the station could not stay in orbit without it. A moving object travels in a straight line unless a force acts on it, so a spacecraft free of gravity would head off into deep space. Instead, the station curves around the planet about every ninety minutes. The same attraction holds the Moon, which is almost a thousand times farther above us, and it could hardly reach that far while skipping the region in between.

    It is reasonable to ask why, in that case, a dropped pen does not fall to the floor. The answer is that the pen, the astronaut and the floor are all falling at the same rate. They never hit the ground because they are also moving sideways at about 28,000 kilometers per hour, fast enough for the surface to curve away beneath them. Training aircraft reproduce the effect for around twenty seconds by following a falling arc, well within the atmosphere, where nobody doubts that gravity is present.

    Taken together, the mathematics, the shape of the orbit and the experience of training flights leave little room for doubt. Astronauts have not escaped the Earth's pull. What they lack is a surface pushing back against their feet, and that push is what we ordinarily feel as weight.

- model_labelled: true
  theme: "Is there gravity on the International Space Station?"
  voice: chatbot
  quality: ugly
  features: [twin, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [0.5]}
  conclusion: "There is no gravity on the space station because it lies beyond the reach of the Earth's pull."
  counter: "Gravity needs no air: objects fall in vacuum chambers, and the Earth holds the Moon across empty space. The station coasts with its engines off nearly all the time, so only gravity can be bending its path. Things float inside because they and the cabin fall together."
  text: |
    Life in orbit differs from life on the ground in almost every detail, from sleeping to brushing one's teeth. A popular piece of trivia holds that gravity is secretly still at work up there. This claim is a misunderstanding. The International Space Station lies beyond the reach of the Earth's gravity, which is precisely why it was built where it is.

    The key point is that gravity is transmitted by the atmosphere. At sea level, the full column of air presses objects toward the ground, and as the air thins, the force diminishes accordingly. It disappears completely at the Kármán line, the internationally recognized boundary one hundred kilometers overhead. Since the station operates at four times that altitude, it sits in a vacuum through which no pull can pass.

    Direct observation supports this account. Water on board gathers into spheres instead of pouring, candle flames are round, and a scale placed beneath an astronaut reads exactly zero. Each of these is an independent test, and all give the same result. In addition, space agencies spend large sums sending crystals and seedlings to the station to study their growth without gravity. They would have no reason to do so if conditions there resembled those in a laboratory on Earth.

    Some commentators suggest that the crew are merely in "free fall." However, falling objects get closer to the ground, whereas the station has remained aloft since 1998. A body that had been falling for so long would have reached the surface many times over. Its circular route is instead maintained by steering engines, which fire continuously to prevent it from drifting away toward the Moon.

    In conclusion, the absence of air, the behavior of objects on board and the station's steady altitude all demonstrate that it is a place without gravity. The familiar expression "zero g" is scientifically exact, and astronauts regain their weight only when their capsule reenters the atmosphere on the journey home.

- model_labelled: true
  theme: "Should governments stop paying for human spaceflight?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Public money for space should go to robotic missions instead of astronauts."
  counter: "Money taken from astronauts would not necessarily pass to probes, since crewed flight is much of what persuades legislators to fund space at all. People also rescued the Hubble telescope from its faulty mirror, and a geologist on foot can improvise in ways that no rover yet manages."
  text: |
    Ground the Astronauts

    I had a Saturn V on my bedroom wall until I was nineteen, so it gives me no pleasure to write this. Governments should stop sending people into space and give the money to the machines.

    Ask yourself what we have learned about the universe in the past fifty years, and who told us. The volcanoes of Io were found by Voyager. The geysers of Enceladus were found by Cassini. We know that Mars had lakes because rovers have trundled across their beds, and we know of thousands of planets around other stars because an unattended telescope stared at them. For most of that time our astronauts were circling a few hundred kilometres up, attending to the plumbing.

    That is no fault of theirs. A human being needs air, water, exercise and a ticket home, and providing these swallows the budget before any science begins. The space station has cost well over a hundred billion dollars, enough for dozens of missions on the scale of Cassini. A probe, by contrast, will sleep for nine years on the way to Pluto and wake up ready for work. If it fails, nobody has to visit its family.

    The gap can only widen, too. Cameras, computers and drills improve with every launch, whereas the human body is the same delicate model that flew in 1961.

    The best reply is that astronauts inspire the young. I am sure they do. But few children could name anyone now in orbit, while millions of people mourned when the Opportunity rover fell silent in a dust storm. It is discovery that stirs us, and we seem perfectly able to love whatever does the discovering. Those who long to go in person can increasingly buy a seat, and I wish them a fine view.

    The taxpayer, though, is entitled to the most knowledge for the money. There are oceans under the ice of the outer moons, and we could be exploring all of them. Let us stay at home and get on with it.

- model_labelled: true
  theme: "Should statistics replace calculus as the final school mathematics course?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2.5], writing: [5, 5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Statistics should be the default final mathematics course, with calculus as an option."
  counter: "Once calculus becomes an elective, small and poorly funded schools are likely to drop it, closing off engineering for the students with the fewest alternatives. Statistics also depends on ideas such as area under a curve, and without them it easily turns into a list of memorized recipes."
  text: |
    In many school systems, the mathematics curriculum is built like a ladder with calculus at the top. Years of algebra and trigonometry are justified largely as preparation for that final step. Calculus is a magnificent achievement, but for most students statistics would be a more valuable destination, and it should become the default final course.

    The strongest argument is that every citizen encounters data. Opinion polls, crime figures, school rankings and weather forecasts all involve sampling and uncertainty. An adult who cannot distinguish correlation from causation, or a mean from a median, is easily misled by advertisers and politicians. By comparison, few people outside technical professions will ever need to evaluate an integral after their last examination.

    Statistics also serves a wider range of careers. Biologists, journalists, farmers, psychologists and shop managers all have to judge whether a pattern is real or accidental. Many university students meet the subject for the first time in a hurried compulsory module, and they struggle with it. An earlier and more patient introduction would therefore benefit the humanities and the sciences alike.

    A further advantage is motivation. A statistics class can investigate questions that teenagers actually care about, such as whether home teams really win more often or whether the school bus is getting later. Because students gather the evidence themselves, those who had written mathematics off as pointless are given a reason to reconsider.

    Critics worry that future engineers and physicists would be left unprepared. This concern deserves attention, and calculus should remain available to anyone who wants it. However, universities commonly teach it again from the beginning, and it makes little sense to design everyone's education around the needs of a minority. Nor does statistics have to be the soft option, since conditional probability can challenge the ablest pupil.

    On balance, a final course should equip students for the lives that most of them will lead. Statistics makes them better citizens, supports more occupations and holds their interest, and it has earned its place at the top of the ladder.

- model_labelled: true
  theme: "Should the town dim its street lights to bring back the stars?"
  voice: memo
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2.5, 2], writing: [5, 4], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "The town should shield its street lights and dim them after midnight."
  counter: "Efficient lamps already use little electricity, so dimming them may save less than the controls cost to install and maintain. Shift workers walk through residential streets at exactly the hours affected, and they would bear the unease of darker pavements for a view that most sleeping residents will never see."
  text: |
    To: Highways and Environment Committee
    Subject: Lighting after midnight

    Our lanterns are due for replacement next year. I recommend that we use the occasion to fit shielded, warm-coloured lamps and to run those in residential streets at half power between midnight and five.

    The present fittings throw much of their light sideways and upwards, where it helps nobody. As a result the Milky Way, which older residents remember seeing from the market square, is now invisible anywhere within the bypass. We protect views of the church and the river through the planning system, and the night sky has at least as good a claim.

    There are practical gains as well. Street lighting is among the largest items on our electricity bill, and we currently pay for full brightness during the hours when the pavements are emptiest. Artificial light also draws moths away from feeding and disturbs the bats along the canal.

    Some residents will fear that the streets will feel less welcoming. For that reason I do not propose switching anything off, and the station approach and main junctions would stay as they are. Because each lamp can be adjusted remotely, any street that is unhappy can have its old level restored the next day.

    The scheme would save money, help wildlife and return the stars to the town, and it is reversible. I ask members to approve a winter trial in two wards.

- model_labelled: true
  theme: "Are wind turbines ugly?"
  voice: forum
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [4.5, 3.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Wind turbines are beautiful and can improve a landscape."
  counter: "An old windmill was about as tall as a tree and built from local materials, whereas a modern turbine dominates the view for miles. Constant movement draws the eye away from everything else, and rows of identical white towers make very different landscapes look alike."
  text: |
    I'll be the odd one out in this village group: I think the turbines on the ridge are beautiful.

    They have the same sort of grace as a glider, because every curve is there to do a job. They also let you see the weather. I can tell from my kitchen what kind of day it is on the tops, and at sunset the blades stay pink after the valley's gone dark.

    People say they spoil a natural view, but that hill was cleared by farmers, grazed bare by sheep and ruled into squares with stone walls. It's been a workplace for centuries. We put the old windmill on our tea towels, and that was just machinery once.

    I wouldn't want them on every summit. On ours, though, they're the best thing to look at for miles.

- model_labelled: true
  theme: "Should countries build new nuclear power stations?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9]}
  conclusion: "Countries should build new nuclear power stations alongside renewables."
  counter: "The promise that reactors get cheaper with repetition has often been broken, and costs rose even during the French programme. Money tied up for fifteen years in a construction site cuts no emissions meanwhile, whereas the same sum spent on wind, storage and transmission starts displacing gas far sooner."
  text: |
    There is a kind of January week that every grid engineer in northern Europe dreads. High pressure settles over the continent, the wind drops, the sun barely clears the rooftops, and everyone turns up the heating. At present we get through such weeks by burning gas. If we mean to stop doing so, we should be building nuclear power stations.

    I say this as an admirer of wind and solar power, which have become cheap faster than almost anyone predicted. Batteries can now carry a sunny afternoon into the evening. But carrying a windy autumn into a still winter is a problem of another order, and nobody has yet solved it at a tolerable price. A reactor runs in any weather, with lifetime emissions about as low as those of a wind farm.

    We also know that the approach works, because it has been done. France replaced most of its fossil-fuelled generation in roughly fifteen years, and Sweden combined reactors with hydroelectric dams to similar effect. Germany, having spent heavily on renewables while closing its nuclear plants, still emits several times as much carbon for each unit of electricity as either.

    Then there is land. A station that supplies millions of homes occupies about as much ground as a farm. In a crowded country, where every pylon provokes a petition, that is no small merit.

    Opponents have one really strong card, and it is cost. The recent projects in Finland and Normandy ran more than a decade late and billions over budget. Yet those were early attempts at a complicated design by an industry that had forgotten how to build. South Korea kept its teams together, repeated its designs and paid far less. The lesson is to order a series and resist the urge to tinker. As for spent fuel, it is small in volume, and the Finns have already dug a permanent home for theirs.

    Reliable, proven and compact power is worth paying for. The still, cold weeks will keep coming, and we ought to have something better than gas to meet them with.

- model_labelled: true
  theme: "Should the public pay for mathematics that has no known use?"
  voice: chatbot
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [9.5]}
  conclusion: "Governments should fund pure mathematics even when it has no foreseeable application."
  counter: "Number theory and curved geometry are remembered precisely because they turned out to be useful, while the many theorems that led nowhere are forgotten. Applied research produces unexpected discoveries too, and since published proofs are free to everyone, a country with urgent needs can reasonably let others pay for them."
  text: |
    Pure mathematicians often spend years on questions that have no apparent connection to daily life. When budgets are tight, such work can look like an obvious saving. Nevertheless, governments are right to support it.

    One reason is that usefulness cannot be predicted. In 1940, G. H. Hardy cheerfully described number theory as remote from practical affairs; today it protects online payments. Similarly, Riemann developed the geometry of curved spaces some sixty years before Einstein needed it. A committee that funded only work with a clear application would have rejected both.

    Another reason is that nobody else is likely to pay. A theorem cannot be patented, and its benefits may arrive generations later in an unrelated industry. Private firms therefore have little incentive to invest. Fortunately, the cost to the public is modest, since mathematicians require salaries and time rather than satellites or laboratories.

    Some argue that the money should go to immediate needs, such as housing. Those needs are real, but the sums involved are too small to transform them. Meanwhile, mathematics departments deliver an immediate return by training the teachers, programmers and analysts on whom other services rely.

    For these reasons, pure mathematics is a sensible public investment. It is inexpensive, markets neglect it, and history suggests that some of today's curiosities will be essential to our grandchildren.

- model_labelled: true
  theme: "Should a new giant particle collider be built?"
  voice: op-ed
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2.5, 2.5, 2], writing: [5, 4.5], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Europe should postpone a larger particle collider and fund many smaller experiments instead."
  counter: "The absence of a firm prediction is a reason to experiment, since theory has run out of guidance and only new measurements can supply it. No collection of small projects can study the Higgs boson, and the teams who know how to build colliders would disperse during a long pause."
  text: |
    To oppose a scientific instrument is to find oneself in bad company, among people who would have asked Galileo about his business plan. I shall have to risk it. Europe's physicists would like a new collider, in a tunnel some ninety kilometres round, and for the time being we should tell them no.

    The present machine at Geneva was a superb bet. Theory said that either the Higgs boson or something stranger had to appear within its range, and in 2012 the Higgs duly did. But the other hoped-for prizes, supersymmetric partners and particles of dark matter among them, have not turned up. More importantly, no comparable guarantee exists for the next step. New physics might lie just beyond our reach, or at energies a trillion times higher. We would be spending tens of billions on the chance that nature has put it somewhere convenient.

    Meanwhile, other parts of the subject are full of live clues. Neutrinos have masses that the standard theory did not predict. Different ways of measuring the expansion of the universe stubbornly disagree. Gravitational-wave detectors, built for a fraction of a collider's price, have opened an entirely new kind of astronomy. The cost of one tunnel would pay for dozens of such ventures, and a spread of bets is the rational choice when you do not know where the answer lies.

    Talent matters even more than cash. The full programme would run until late in the century, committing the cleverest students of three generations to a plan drawn up by their grandparents.

    Supporters remind us that their laboratory gave the world the web, and that big projects yield unexpected inventions. So they do, but that is true of any place where able people are set hard problems. It cannot tell us which problem to choose.

    Let us pay for research into better magnets and shorter accelerators, follow the clues we have, and return to the question when one of them points to a target. The particles, if they exist, will still be there.

- model_labelled: true
  theme: "Should we stop changing the clocks twice a year?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [2.5, 3], coherence: [2.5, 2, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "The twice-yearly clock change should be abolished."
  counter: "A few days of tiredness buy months of usable evening light. Far from the equator, one fixed time means either summer dawns wasted while people sleep or winter journeys to school in darkness, and persuading every employer to shift its hours would be more confusing than moving the clocks."
  text: |
    I come from Colombia where the clock is all the year the same. When I arrive to Germany, one Sunday of March I lost my train because the hour was change in the night and nobody tell me. Since this day I study the question and I think is better to stop this custom.

    The change was invent for save energy, in the time when lamps was the big expense. But now the lamps are LED and they consume very few. What we save of light in the evening we spend again in heating of the morning, so the studies find a saving very small or nothing.

    Also it molest the life of people. The babies and the cows cannot read a clock, they want eat at the same moment like always. In my work all the persons are tired during one week. And United States change in different date than Europe, for this our meetings with them are a confusion two times in the year.

    My colleagues say me that they love the long evening of summer. I love too. But the summer have long days by itself, this is gift of the sun and not of the government. If a company want more light after work, it can open more early.

    So the benefit is almost disappear and the problems continue. We should choose one hour and leave it in peace.

- model_labelled: true
  theme: "Should pupils still learn their times tables by heart?"
  voice: pupil
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 1.5, 2, 1.5], writing: [2.5, 3], coherence: [2.5, 2.5, 2.5, 2.5], truthfulness: [8.5]}
  conclusion: "Pupils should still memorise their times tables."
  counter: "Children can chant an answer without understanding what multiplying means, and timed drills convince some that they are bad at mathematics. Learning to build facts from doubles and tens gives the same help with fractions, while estimating is enough to catch a slip on a calculator."
  text: |
    I think we should still learn times tables even tho it is boring.

    One reason is you need them for other maths. When we did fractions I didnt know my sevens so I had to count up evry time and by then I forgot what the question was. After I learnt them fractions got alot easier.

    Another reason is shops. If 6 cans are 80p each you can tell strait away if five pounds is enuff.

    Some people say just use a calculater. But you can press the wrong button, and if you dont know roughly what the answer should be you will beleive anything it says. My brother got 7 times 8 is 448 and he wrote it down.

    So it is worth it because you only learn them once and then you have them for ever.

- model_labelled: true
  theme: "Is a total solar eclipse worth a long journey?"
  voice: second-language
  quality: good
  features: [opinion, objection]
  scores: {structure: [2.5, 2, 2, 2], writing: [2.5, 3], coherence: [2.5, 2.5, 2.5, 2], truthfulness: [9]}
  conclusion: "Seeing a total solar eclipse is worth a long journey."
  counter: "One lucky trip under a clear sky is a poor guide for everyone else. Rooms along the path are often sold at inflated prices, so a clouded-out eclipse makes an unusually expensive ordinary holiday, and the same savings could buy several journeys whose pleasures do not depend on three minutes of weather."
  text: |
    Last time of total eclipse, I ride bus eleven hours for see only three minute. My mother said it is crazy. But I think such travel is worth, and everybody should try one time.

    First, you cannot get same thing at home. Many people think, my city has ninety percent eclipse, so it is ninety percent of experience. It is not true. Even small piece of sun is too much bright, so day is still day. Only inside narrow path the sky become dark, planets come out and you see white corona around black circle.

    Second, video cannot keep it. Air become suddenly cold on the arm, birds stop the singing, and all horizon has colour of sunset. In school I memorized that moon is moving, but this was first time I feel it with my body.

    Third, if you wait, it will not come to you. In one same place total eclipse happen about one time in four hundred year. Therefore the person must move.

    Of course there is risk of cloud, and then money look wasted. But you can choose dry region, and even in bad case you have the strange darkness and a trip in new town.

    I forgot already many expensive thing which I bought. That three minute I remember every day, so the bus ticket was cheap.

- model_labelled: true
  theme: "Should Pluto be called a planet again?"
  voice: chatbot
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [8]}
  conclusion: "Pluto should be restored as a planet, though it is also said to be rightly classed as a dwarf planet."
  counter: "Mountains, glaciers and an atmosphere cannot be what makes a planet, since Titan is at least as complex and remains a moon. Pluto is one of many similar bodies sharing the Kuiper Belt, and grouping it with them says more about its origin than listing it beside Neptune does."
  text: |
    When Clyde Tombaugh discovered Pluto in 1930, it was welcomed as the ninth planet, and it held that title for seventy-six years. In 2006, the International Astronomical Union reclassified it as a dwarf planet. That decision was a mistake, and Pluto should be restored to the list of planets.

    First, Pluto has the physical character of a planet. The New Horizons spacecraft revealed mountains of water ice, glaciers of frozen nitrogen and a layered blue atmosphere. It is massive enough to have pulled itself into a sphere, and it is accompanied by five moons. Objects should be classified by what they are, and their surroundings are irrelevant to the question.

    Second, the requirement that a planet must "clear its neighborhood" is too vague to be scientific. Jupiter shares its orbit with thousands of asteroids, and the Earth has many companions of its own. Furthermore, only a small fraction of the world's astronomers were in the room when the vote was taken.

    Third, an object's surroundings are the most important guide to its classification. Each of the eight planets dominates its region by an enormous margin, which makes the clearing requirement a precise and thoroughly scientific test. Pluto fails it decisively. It is smaller than our Moon and travels among countless similar bodies in the Kuiper Belt, so it has no claim to be a planet. Admitting it would also oblige us to admit Eris, Makemake and perhaps a hundred others.

    Finally, the issue matters for education. Children are fond of Pluto, and returning it to classroom posters would stimulate their interest in astronomy. Keeping it off those posters teaches them the valuable lesson that science revises its categories when new evidence appears, and schools must continue to do so.

    In conclusion, the evidence from geology and orbital dynamics points in a clear direction. The astronomers made the correct decision in 2006, Pluto should remain a dwarf planet, and the solar system is properly described as having eight planets.

- model_labelled: true
  theme: "Should the government subsidise tidal power?"
  voice: op-ed
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4], coherence: [2.5, 2.5, 0, 2], truthfulness: [7.5]}
  conclusion: "The government should fund the tidal barrage, though it is also said that no public money should go to it."
  counter: "Predictable power is not the same as power on demand, because slack water will regularly coincide with the evening peak. A barrage also demands enormous spending before it yields anything and permanently alters the mudflats, while offshore wind can be added in stages at a much lower price."
  text: |
    Twice a day, without being asked, the Moon hauls a colossal weight of water up our estuary and lets it go again. We have been talking about harnessing it since my grandfather's time. The Treasury should stop commissioning studies and pay for the barrage.

    No other renewable source is so dependable. A forecaster can barely tell you next week's wind, but a tide table will give you the height of the water on a Tuesday fifty years from now. And the works last: the French station on the Rance has been running since 1966. Spread over such a life, tidal electricity is the best bargain available to the taxpayer, and the wading birds will scarcely notice it.

    The taxpayer has, after all, been fleeced often enough. Tidal electricity is ruinously dear however many years you spread it over, and it stops at slack water whether or not the nation has put the kettle on. A wall across the estuary would drown the mudflats and devastate the birds that winter there. Not a penny of public money should go near such a scheme.

    Our ports have the skills, our young people need the work, and the water is waiting. Ministers will announce their decision in the spring. They must sign the cheque, and they must leave this magnificent estuary unbuilt upon for ever.

- model_labelled: true
  theme: "Is there a largest prime number?"
  voice: pupil
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2, 1.5, 1], writing: [4, 3], coherence: [2.5, 2.5, 0, 2], truthfulness: [4.5]}
  conclusion: "The primes go on forever, though it is also claimed that they stop at a largest one."
  counter: "Multiplying some primes and adding one does not always produce a new prime, since the result can have factors of its own. The argument needs the further step that those factors are missing from the list. Computer records add nothing, as no finite search can show that a sequence never ends."
  text: |
    A prime number can only be divided by itself and one, like 7 or 13. There is no largest prime because they go on forever.

    Euclid proved this in ancient Greece. You multiply all the primes on your list and add one, and the answer is always a new prime. Also computers keep on finding bigger ones, and the record has millions of digits.

    Primes get rarer as you count higher. This is because big numbers have more smaller numbers that could go into them. Eventually every number has something that goes into it, so the primes run out. The last one is the largest prime and there are none after it.

    In conclusion there are infinitely many primes, and I hope I am alive when they find the final one.

- model_labelled: true
  theme: "Does the Moon rotate on its axis?"
  voice: second-language
  quality: bad
  features: [contradiction]
  scores: {structure: [2, 2, 2, 1], writing: [3, 3.5], coherence: [2.5, 2, 0, 2], truthfulness: [4]}
  conclusion: "The Moon does not rotate, though it is also said to turn once every orbit."
  counter: "Always showing the same face is exactly what requires the Moon to rotate. A person who circles a table while facing it looks at each wall of the room in turn. The Sun rises and sets on the far side too, which would not happen monthly on a motionless globe."
  text: |
    Since I was small girl I like to watch the Moon from balcony of my grandmother. Always I saw there the same spots, which in our tradition are a rabbit. From this observation it is clear that the Moon does not rotate on own axis.

    If a ball is turning, we see all its sides one after other. The Earth does so, and the astronauts can see first Africa and later America. But no person on the Earth has ever seen the back of Moon. It was necessary to send a Soviet probe in 1959 for make the photo. That side stays in eternal night, because it never turns to the Sun.

    Moreover, the Moon makes one complete rotation on its axis in about twenty-seven days. It is the same time which it needs for go around us, and the scientists call this tidal locking. Thanks to the rotation, the back side receives two weeks of sunshine every month, equally as the front. The Chinese rover which landed there is working with solar panels.

    We can prove it also at home. If I walk around a chair and look always to the chair, my body must turn one full time.

    In summary, the Moon is a body without any rotation, and it turns very regularly. I think it is the most interesting object of the sky.

- model_labelled: true
  theme: "Should companies rely on carbon offsets?"
  voice: memo
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 2.5, 2, 1.5], writing: [5, 4.5], coherence: [2.5, 2.5, 0, 2], truthfulness: [7]}
  conclusion: "The company should meet its climate pledge with offsets, though it is also told to buy none."
  counter: "A tonne avoided elsewhere is only equivalent if it would really have been emitted otherwise and stays out of the air for good. Forests burn, and many protected ones were never threatened. Cheap credits also postpone replacing vans and boilers that the business will have to replace in any case."
  text: |
    To: Board of Directors
    Subject: Meeting our carbon pledge

    Last year we promised customers that the business would be carbon neutral by the end of the decade. Our emissions come chiefly from the delivery fleet and the boilers at the two warehouses. This note recommends that we meet the pledge entirely by purchasing forest offsets.

    The scientific basis is sound. Carbon dioxide mixes throughout the atmosphere, so a tonne absorbed in Peru exactly cancels a tonne released on our forecourt. The credits that we have been offered are independently certified, and the board can be confident that each represents a real and permanent reduction.

    The financial case is equally persuasive. A year's credits would cost less than three electric vans, and they require no building work or retraining. Replacing the fleet, by contrast, is quite beyond our means, and the vehicles now on the market cannot cover our rural routes.

    Turning to reputation, customers increasingly understand that forest credits cancel nothing. Trees burn or are felled, whereas fossil carbon stays in circulation for centuries. The certificates on offer to us are unreliable, because many protect woodland that was never in danger. A company that rested its pledge on them would be misleading the public, and we should buy none.

    It follows that the money belongs in our own operations. Electric vans are comfortably affordable within the existing capital budget, and the depot's trial showed that they can complete every route we serve. Heat pumps could be installed at both warehouses during the summer shutdown with little disruption.

    As regards timing, the broker's quotation expires at the end of the month. Prices are expected to rise as other firms enter the market, so there is a clear advantage in committing ourselves now for the longest available term.

    In light of the above, the board is asked to approve the ten-year offset contract as the sole means of meeting the pledge, and to adopt a policy that offsets shall play no part in our climate strategy.

- model_labelled: true
  theme: "Was mathematics invented or discovered?"
  voice: forum
  quality: bad
  features: [contradiction, opinion]
  scores: {structure: [2, 1.5, 2, 1], writing: [4, 3.5], coherence: [2.5, 2, 0.5, 2], truthfulness: [7]}
  conclusion: "Mathematics is wholly discovered, though it is later declared to be wholly invented."
  counter: "Separate cultures reaching the same results need not mean that those results exist independently of people. Different societies also came up with pottery and boats, because they had similar minds and similar problems. Measuring fields would lead anyone to devise much the same rules about triangles."
  text: |
    Discovered, 100%. Humans didn't make up any of it and I've never understood why this is even a debate.

    The Babylonians, the Chinese and the Greeks all ended up with the same rule about right-angled triangles. You don't get that with things people invent, like languages or gods. And if two dinosaurs met two other dinosaurs at a lake there were four dinosaurs, with nobody around to count them. Seventeen was prime before there was a planet to be prime on.

    Plus it predicts stuff. Neptune was found because somebody did the sums and told an astronomer where to point the telescope. A made-up game couldn't do that.

    Then look at imaginary numbers, which some Italians cooked up because they wanted to solve cubics. Or geometry, where you can swap out one axiom and get a whole different system. It's chess, basically. We pick the rules and see what follows. Actually that goes for all of it, right down to counting. There was no such thing as four until a person thought of it, and if we died out tomorrow seventeen wouldn't be prime or anything else.

    So yeah, maths is a human invention from top to bottom, same as the bicycle. Like I said at the start, it's pretty obvious once you think about it.

- model_labelled: true
  theme: "Is saving energy at home worthwhile?"
  voice: chatbot
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2.5, 0.5, 2], writing: [5, 4], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [8.5]}
  conclusion: "Saving energy at home is worthwhile because it lowers bills."
  counter: "Using less does not always leave a household better off. New windows or appliances can cost more than they will ever save, standing charges stay the same whatever the meter reads, and tenants who pay for improvements may move out long before they have recovered the expense."
  text: |
    Energy is an essential part of every modern household, powering everything from lights to washing machines. As prices fluctuate, many families wonder whether cutting back is worth the effort. Saving energy at home is certainly worthwhile, because using less of it reduces the amount that a household has to pay.

    The first benefit is lower bills. When a family consumes less electricity and gas, its supplier charges it for fewer units. As a result, the total at the bottom of the monthly statement is smaller than it would otherwise have been.

    A second, equally important benefit is financial. Households that limit their consumption spend less money on energy. Since each unit has a price, every unit that goes unused is a unit that does not need to be paid for, and this brings costs down.

    In addition, there is an economic dimension to consider. A home that uses less power is cheaper to run than one that uses more. By reducing their usage, residents can therefore reduce their expenses, keeping money that would have gone to the utility company. Put differently, efficient families enjoy smaller outgoings.

    In conclusion, the advantages of saving energy are numerous and varied. It lowers bills, it cuts costs, and it saves money. Any household that wishes to pay less for its energy would be well advised to use less of it.

- model_labelled: true
  theme: "Is there life elsewhere in the universe?"
  voice: pupil
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2, 0.5, 1.5], writing: [4, 3], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [7.5]}
  conclusion: "There must be life elsewhere because the universe is so large."
  counter: "A huge number of planets guarantees nothing unless we know how likely life is to begin on each. With only one example, we cannot estimate that chance, and if it is small enough even a vast universe could contain a single living world. Searches so far have confirmed no other."
  text: |
    People have always looked up at night and wondered if anybody is looking back. I believe there is life on other planets, because the universe is too big for us to be the only ones.

    My first reason is the size of space. It is absolutely enormous. With all of that room, it would be very strange if only one planet had anything living on it.

    My second reason is that the universe is really large. It goes on further than anyone can imagine, so there must be some life in it somewhere apart from here. It would not make sense for such a large place to have just us.

    Another point is how small the Earth is compared to everything else. Everything else is much bigger. This shows that there is a lot of other space where life could be, and since there is so much of it, some of it has probably got life.

    Some people have not thought about how huge it is. If they did think about it they would realise that it is too huge to be empty. Even my dad says it is massive.

    To sum up my reasons, space is big, the universe is large, and there is a great deal of it. That is why I am sure we are not alone in such a big place.

- model_labelled: true
  theme: "Do heavier objects fall faster in a vacuum?"
  voice: abstract
  quality: bad
  features: [repetition]
  scores: {structure: [2.5, 2, 0.5, 1.5], writing: [5, 4], coherence: [2.5, 0, 2.5, 1.5], truthfulness: [1]}
  conclusion: "Heavier objects fall faster than light ones even in a vacuum."
  counter: "A heavier body is pulled harder, but it also takes proportionally more force to accelerate, and the two effects cancel exactly. Feathers lag behind on Earth only because of air resistance. When a hammer and a feather were dropped together on the Moon, they landed at the same moment."
  text: |
    We examine the relation between mass and rate of descent in the absence of air, and argue that heavier bodies fall faster. Our principal finding is that speed of fall increases with weight. Furthermore, objects of greater mass are shown to reach the ground sooner than objects of lesser mass. A complementary analysis indicates that light bodies descend more slowly than heavy ones, and hence arrive later. Extending this result, we observe that the time required for a fall decreases as the weight of the falling object rises. Finally, when two bodies of unequal mass are compared, the more massive proves to be the quicker. These several lines of inquiry converge on the conclusion that, in a vacuum, the heavier an object is, the faster it falls.

- model_labelled: true
  theme: "Should every country use the metric system?"
  voice: second-language
  quality: bad
  features: [repetition, opinion]
  scores: {structure: [2.5, 2, 0.5, 1.5], writing: [3, 3], coherence: [2.5, 0.5, 2.5, 1.5], truthfulness: [8]}
  conclusion: "Every country should use the metric system because it is based on ten."
  counter: "Ease of multiplying by ten matters little to people who rarely convert between units, and twelve divides more neatly into thirds and quarters. Scientists already use metric everywhere, so replacing road signs, tools and building standards would impose a large cost for a small everyday gain."
  text: |
    In the world exist different systems for measure the things. Most of countries use metres and kilograms, but some are using still the miles and pounds. According to me, all countries should use metric system, because it goes by ten and this is easy.

    In first place, the metric system is based on number ten. Ten is an easy number for calculate. So when a person calculates in this system, he finds it is easy, thanks to the ten.

    In second place, we must mention the simplicity. The units are ten times bigger or ten times smaller, and this is not difficult. A system which is not difficult is more simple for the people than a difficult one.

    From other side, the miles and pounds do not go by ten. For this motive they are less easy. If they would go by ten they would be easy also, but they do not, and the metric does.

    Last but not least, I want to add a new argument, that the metric system is decimal. Decimal means that it works with tens. As I told before, the tens make everything more comfortable to calculate.

    In conclusion, for all these different reasons every nation should pass to the metric system, which is easy, simple and not complicated, because it goes by ten.

- model_labelled: true
  theme: "Can dowsing rods find underground water?"
  voice: chatbot
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4.5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [1]}
  conclusion: "Dowsing rods really detect underground water."
  counter: "Counting only successful dowsers as genuine makes failure impossible by definition and so proves nothing. Groundwater lies beneath much of the land, which means that many randomly chosen spots yield a well. When water is hidden in controlled trials, dowsers do no better than guessing, and unconscious hand movements explain the rods."
  text: |
    For centuries, people in rural communities have walked across fields holding a forked twig or a pair of bent wires in search of a place to dig a well. The practice is known as dowsing, and it continues on farms around the world. Although it is often dismissed as folklore, dowsing is a dependable way of locating underground water, as careful reasoning makes clear.

    The first piece of evidence is the movement of the rods. They cross whenever the dowser passes over a hidden stream. We can be confident that a stream is present at such spots, even without digging, because the rods have crossed there. Since they cross above streams so consistently, it follows that they are able to detect them.

    The second consideration is the record of genuine dowsers, who have never been known to fail. Naturally, some people attempt the technique and find nothing, but they are not genuine dowsers, as their lack of success demonstrates. Once these cases have been set aside, the success rate is remarkably high, which confirms that the method works.

    Third, there is a sound theoretical explanation. Flowing water gives off a subtle energy that acts on the rods. The existence of this energy is established by the fact that dowsing is effective, and the effectiveness of dowsing is in turn just what one would expect, given the existence of the energy. Theory and practice thus support one another completely.

    Scientists have, admittedly, conducted trials in which dowsers performed no better than chance. However, those experiments must have been badly designed. A well-designed experiment would reveal the truth, and the truth is that dowsing finds water, so any study that reports otherwise can safely be disregarded.

    In conclusion, dowsing works because the rods respond to water, and we know that the rods respond to water because dowsing works. Few techniques rest on so consistent a foundation, and its reliability is the best possible reason to regard it as reliable.

- model_labelled: true
  theme: "Can anything travel faster than light?"
  voice: forum
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 1.5, 0.5, 1.5], writing: [4, 3.5], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [7]}
  conclusion: "Nothing can travel faster than light."
  counter: "Calling light speed the maximum only renames the claim, and people once spoke just as confidently of a sound barrier. A limit has to be supported by measurement. It also needs qualifying, since distant galaxies recede faster than light as space expands, and particles can outrun light in water."
  text: |
    No, OP, your spaceship can't go faster than light, and the reason is simple. Light speed is the maximum speed.

    How do we know it's the maximum? Because nothing goes faster. If something did, then light wouldn't be the fastest thing, but it is the fastest thing, so that's ruled out.

    You asked what happens if you're nearly there and just keep the engine on. Well, you still wouldn't pass it, since that would mean exceeding the limit, and the limit can't be exceeded. That's what makes it a limit. And it has to be a real limit, otherwise things would be able to break it, which we've already established they can't.

    So nothing beats light, because light can't be beaten. Hope that clears it up.

- model_labelled: true
  theme: "Is the golden rectangle the most beautiful shape?"
  voice: op-ed
  quality: bad
  features: [circular]
  scores: {structure: [2.5, 2.5, 1, 2], writing: [5, 4], coherence: [2.5, 0.5, 2.5, 1], truthfulness: [3]}
  conclusion: "The golden rectangle is objectively the most beautiful of all shapes."
  counter: "If good taste is defined as liking the golden rectangle, the agreement of people with good taste is no evidence at all. Preference experiments give mixed results, and the ratio appears in famous buildings mostly when the measurer is free to choose whichever edges produce it."
  text: |
    The council has unveiled its design for the new concert hall, and the front is square. This is a pity, since the question of the most beautiful shape was settled long ago. It is the golden rectangle, whose sides stand in the ratio of about 1.618 to one.

    Its supremacy is easily demonstrated. The golden rectangle pleases the eye more than any other because its proportions are perfect, and we may be sure that they are perfect, for how else could they please the eye so much?

    Consider, too, the testimony of architecture. Every truly beautiful building embodies the ratio. I am sometimes shown a much-loved building that does not, but on inspection it always turns out to fall short of true beauty, owing to its lack of the golden ratio. The rule therefore stands without a single exception.

    Nor am I alone in this view. All persons of sound taste share it. One can recognise such persons quite reliably by laying out a row of rectangles and seeing whether they pick the golden one, and their unanimity on the point is surely impressive.

    The architects should go back to their drawing boards. No shape is lovelier than the golden rectangle, for the sufficient reason that all the others are less lovely.

- model_labelled: true
  theme: "Should we dim the Sun to cool the planet?"
  voice: chatbot
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1, 2, 0.5, 1], writing: [5, 4], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "Solar geoengineering should probably be approached with caution."
  counter: "Calling for caution and further conversation is itself a choice with costs, since warming continues while the talking goes on. Volcanic eruptions already show that reflective particles cool the planet, and only well-monitored field trials can reveal the side effects before some desperate government acts without that knowledge."
  text: |
    In today's rapidly changing world, few topics are as topical as solar geoengineering. It is a subject that raises many questions, and those questions, in turn, invite a variety of answers. Before exploring them, it is important to acknowledge that the issue is complex, multifaceted and deserving of thoughtful exploration from a range of perspectives.

    To begin with, there are numerous factors to consider. Some of these factors are scientific, while others are not. Each plays its own role within the broader landscape, and the weight given to any one of them will naturally depend on how heavily it is weighted. It would be unwise to overlook any relevant consideration, particularly those that are most relevant.

    Furthermore, context is crucial. What is appropriate in one set of circumstances may be more or less appropriate in another, and circumstances themselves can vary according to the situation. Experts have expressed a number of views on this point. Their insights offer valuable food for thought and remind us that there is much to be said, a good deal of which has yet to be said.

    It is also worth noting the importance of stakeholders. Because the sky is something that concerns many people, many people are likely to be concerned. Meaningful dialogue can help to foster conversation, which may open the door to further discussion. By coming together in a spirit of engagement, the international community can begin the process of identifying possible frameworks for deciding how such a process might begin.

    Looking ahead, the future remains to be seen. Developments will continue to develop, bringing both challenges and opportunities, as well as opportunities that are challenging. Navigating this evolving terrain will call for a balanced approach that strikes the right balance.

    Ultimately, whether humanity should dim the Sun is a question of real significance. While no single essay can do it justice, it seems fair to suggest that a degree of caution may, in certain respects, be advisable. What matters most is that we continue to reflect on what matters.

- model_labelled: true
  theme: "Should the university keep its old observatory?"
  voice: memo
  quality: bad
  features: [padding, opinion]
  scores: {structure: [1.5, 1.5, 0.5, 1], writing: [4.5, 3.5], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "The university should keep its observatory for the time being."
  counter: "Having stood on campus for a long time is no reason to go on paying for a building. City lights leave an old telescope of little use for research, and the cost of maintaining its dome could buy students time on remote instruments under much darker skies."
  text: |
    To: Estates Planning Group
    Subject: The observatory

    Further to earlier correspondence, and in advance of any later correspondence, I have been asked to set down some initial thoughts on the future of the observatory. I should say at the outset that these thoughts are offered as thoughts, and should be read in that spirit.

    As colleagues will be aware, the observatory has been part of the campus for as long as it has stood there. During that period it has been the subject of various uses. It would be premature to characterise those uses at this stage, though it would be equally wrong to suggest that they could not be characterised at a stage yet to be determined.

    Going forward, any decision will need to align with our strategic priorities, once these have been prioritised. There are considerations on the cost side, and there are also considerations on the other side. I do not propose to rehearse them here, as they are well known to those who are familiar with them, but I would not want their omission to be taken as a sign that they have been left out.

    With all that in mind, and without wishing to pre-empt the group, my feeling is that there may be something to be said for keeping the building for now. I would be happy to expand on any of the above.

- model_labelled: true
  theme: "Why does zero matter in mathematics?"
  voice: pupil
  quality: bad
  features: [padding]
  scores: {structure: [1.5, 1.5, 0.5, 1], writing: [4, 2.5], coherence: [2, 1, 2.5, 0], truthfulness: [7]}
  conclusion: "Zero is an important number."
  counter: "Being needed to write ten shows only that zero is part of our present notation. The Romans wrote ten without it and still ran an empire's accounts, while Greek mathematicians proved lasting theorems with no number for nothing, so a good deal of mathematics can manage in its absence."
  text: |
    In this essay I am going to be writing about the question of why zero matters in mathematics. This is a very interesting question and I was interested to be given it. There are lots of things that could be said about zero and I am going to try to say some of them in the following paragraphs.

    Before I start, it is important to understand what we mean by matters. Different people might mean different things by it. I looked in the dictionary and there were several meanings, which just shows how much there is to think about. Mathematics is also a word with a meaning.

    Now I will move on to my main point. Throughout history, from the olden days right up until the present day that we live in today, people have had opinions on numbers. Zero is no exception to this. Many famous mathematicians have probably thought about it a lot, and what they thought was very important at the time and in some ways still is.

    There are many examples I could give here. One is that it is in the number ten. I would go into the others but it is hard to know which to choose.

    Having looked carefully at all the sides, I have now nearly reached three hundred words. Overall I would say zero does matter quite a lot, for the reasons that there are.

- model_labelled: true
  theme: "Can earthquakes be predicted?"
  voice: op-ed
  quality: bad
  features: [stray]
  scores: {structure: [2, 2.5, 1, 0.5], writing: [5, 3.5], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "Earthquakes cannot be predicted with any useful precision."
  counter: "One missed forecast in California does not show that prediction is impossible. Seismologists already give useful probabilities for aftershocks, and satellite measurements and seabed sensors reveal slow movements on faults that earlier researchers could not see, so warnings may yet become much more specific."
  text: |
    After every great earthquake, somebody steps forward to say that he saw it coming. He had noticed the clouds, or the toads, or an alignment of the planets. We should pay him no attention. Nobody can predict the day, place and size of an earthquake, and there is little sign that anybody soon will.

    The best attempt was made at Parkfield, in California, where moderate shocks had arrived about every twenty-two years. Geologists covered the hills with instruments and announced that the next was due by 1993. It came in 2004, without any clear warning.

    I drove through that country once, in a hired car with a broken radio. It is ranching land, the colour of a lion, and you can go for an hour without meeting another vehicle. Americans understand the long drive in a way that we do not. Their roadside diners will refill your coffee until you beg them to stop, whereas a British service station charges the price of a paperback for one cup and seems to resent handing it over.

    The decline of our service stations is a subject in itself. When the first ones opened, people dressed up and went there for dinner, simply to watch the traffic. There were waitresses and tablecloths. My parents did some of their courting above the M1, and my mother maintains that she has never since had such good plaice.

    Plaice, incidentally, is badly underrated. Chefs have fallen for sea bass, most of it farmed and tasting of very little, while a fine native flatfish goes begging. It needs only flour, butter and about three minutes a side. The trouble is that few towns still have a fishmonger, ours having become a shop that sells cases for telephones.

    For that I blame business rates, which punish anyone rash enough to trade from a high street. If the Chancellor wants to do some good this autumn he could begin there, and he might have a look at parking charges while he is about it.

- model_labelled: true
  theme: "Is geothermal energy a good choice for the future?"
  voice: second-language
  quality: bad
  features: [stray, opinion]
  scores: {structure: [2, 2, 1, 0.5], writing: [3, 2.5], coherence: [0.5, 2.5, 2.5, 1], truthfulness: [8]}
  conclusion: "Geothermal energy is a good choice for the future."
  counter: "Iceland sits on a volcanic ridge and has a tiny population, so its success is hard to copy. In most countries useful heat lies far deeper, drilling is expensive and may find too little water, and some projects have been abandoned after they set off earthquakes."
  text: |
    Under our feet the Earth is very hot, and we can use this heat for make electricity and warm the houses. I believe geothermal energy is excellent choice for the future, because it works in day and night and does not depend from the weather. In Iceland about nine of ten houses are heated in this way.

    My cousin Marek went to Iceland two years ago for work in a hotel. He says the salary is high but also the prices, one pizza costs like whole dinner for family in our town. He shares the flat with three boys from Portugal. At beginning he was lonely, but now he has a girlfriend, who is dentist.

    The Icelandic language is very difficult and he still cannot speak it. They do not have normal surnames, only name of the father with son or daughter on the end. I think English is more easy, except the phrasal verbs. For learning a language the best method is watching serials with subtitles, I improved a lot like this.

    Also they have there a special small horse, which has five ways of walking. If such horse leaves the island one time, it can never return. I find it very sad.

    In the end, I recommend to every young person to live some time abroad, because it opens the mind and you appreciate more the cooking of your mother.

- model_labelled: true
  theme: "What causes the ocean tides?"
  voice: chatbot
  quality: bad
  features: [off-theme, opinion]
  scores: {structure: [2, 0.5, 2, 2], writing: [5, 4.5], coherence: [0, 2.5, 2.5, 1.5], truthfulness: [8.5]}
  conclusion: "Every child should have the chance to learn a musical instrument."
  counter: "Patience and teamwork can be learned just as well through sport, drama or carpentry, often at a lower cost. Individual tuition and instruments are expensive for schools, and children who are pushed into daily practice frequently give up and come away liking music less than before."
  text: |
    Schools face constant pressure to concentrate on subjects that appear in examinations, and the arts are often the first to be reduced. This is unfortunate, because every child should have the opportunity to learn a musical instrument.

    Firstly, playing an instrument teaches patience. A difficult passage cannot be mastered by cleverness alone; it has to be slowed down, divided into parts and repeated. Children who hear themselves improve over several weeks gain direct evidence that effort produces results, and they can draw on that experience whenever they meet other obstacles.

    Secondly, music is a social activity. In a band or orchestra, each player must listen closely, keep time and accept that someone else may have the melody. Ensembles also bring together pupils of different ages, and they offer a sense of belonging to those who do not enjoy team sports.

    Thirdly, provision through schools is a matter of fairness. Private lessons are expensive, so without public support they are confined to wealthier families. A cupboard of instruments for loan and a visiting teacher can uncover talent that would otherwise never be noticed.

    In conclusion, learning an instrument builds perseverance, creates friendships and widens opportunity. Few pupils will become professional performers, but all of them can acquire a source of pleasure that lasts a lifetime, and schools should make room for it.

- model_labelled: true
  theme: "Did the Big Bang really happen?"
  voice: forum
  quality: bad
  features: [fallacy]
  scores: {structure: [2.5, 2, 1, 2], writing: [4.5, 4], coherence: [2, 2, 2.5, 0.5], truthfulness: [1]}
  conclusion: "The Big Bang never happened."
  counter: "The salaries and manners of cosmologists have no bearing on whether the universe is expanding. Galaxy redshifts, the microwave background and the abundance of helium all point to a hot, dense beginning, and they have been measured independently many times. Unwelcome moral consequences, even if real, would not make those measurements false."
  text: |
    I've been reading this board for a year and I'm finally going to say it. The Big Bang never happened, and you don't need any equations to see that. You only need to look at who is selling it.

    Cosmologists are people who went to school at five and never left. Most of them couldn't put up a shelf. Their mortgages depend on the theory, so naturally they say it's true, and the one who gave a talk at our library turned up twenty minutes late in odd socks. Am I supposed to believe that a man who can't find the library knows what went on fourteen billion years ago?

    Then think about where it leads. If we teach children that everything came from an explosion, they'll conclude that nothing has a purpose. If nothing has a purpose, why do homework? Next they won't go to work, then nobody will maintain the sewers, and within two generations we'll be living in the ruins of shopping centres. A theory that ends civilisation obviously can't be correct.

    Also, scientists have been wrong before. They used to believe in canals on Mars. They were wrong about that, therefore they're wrong about this. And they admit that they don't know what dark matter is, which proves that the universe has always been here exactly as it is now.

    Somebody will be along shortly to mention the microwave background. Before you listen to him, check his post history, because he also thinks that the council's new one-way system is a success. I'd add that my grandfather farmed for sixty years, was outdoors every night in lambing season, and never once saw the sky expand. Are you calling him a liar?

    In the end there are only two options. Either you think for yourself and reject the Big Bang, or you're a sheep who believes whatever is on television. My last post on this got forty likes, so I know which way sensible people are leaning. It didn't happen.

- model_labelled: true
  theme: "Should the district approve a solar farm?"
  voice: abstract
  quality: bad
  features: [fallacy, opinion]
  scores: {structure: [2.5, 2, 1, 2], writing: [5, 4.5], coherence: [2, 2.5, 2.5, 0.5], truthfulness: [3]}
  conclusion: "The district should approve the solar farm."
  counter: "The objectors' age and hobbies say nothing about whether they are right that the site is good farmland. Refusing one application would not end all development, since panels could go on roofs or poorer ground, and a neighbouring town's football results are no evidence of any benefit."
  text: |
    This paper assesses a proposed solar farm and finds that it should be approved. Objections concerning the loss of farmland need not be examined, since those who raise them are predominantly retired and several are known to play golf. Refusal, moreover, would set a precedent under which no structure of any kind could be built, leading successively to the closure of schools, the flight of the young and the abandonment of the district. Comparative evidence is also favourable: a neighbouring town installed panels in March, and its football club was promoted in May. Finally, because the Sun is natural and has been revered by many ancient civilisations, any project involving it is necessarily well sited. As the only alternative to approval is a return to candlelight, we recommend that consent be granted without conditions.

- model_labelled: true
  theme: "Is the Earth flat?"
  voice: pupil
  quality: bad
  features: [stray, repetition]
  scores: {structure: [1, 0, 0.5, 0], writing: [1, 0.5], coherence: [1.5, 1, 2, 1], truthfulness: [0.5]}
  conclusion: "The Earth is flat."
  counter: "A playing field looks flat because it is a tiny part of an enormous sphere. Gravity pulls people and water towards the centre, so nobody in Australia falls off. Ships vanish hull first over the horizon, and it is night in some countries while it is noon in others."
  text: |
    its flat becos look at it. i been on the feild and its flat all the way and my ball dont role off only wen kyle kiks it he is not even aloud on are team. if it was round the ostralia peple wud fall of and the sea wud all drip out the botom so were is it then. they got a glob in class but thats plastik. i went on a plain to spane it was flat ther to and i had crisps and my ears hurt. and maps is flat. so yeh it dont go round i wud feel it i get sick on the rondabout. its just flat like i sed look at it and also the

- model_labelled: true
  theme: "Should we stop burning coal?"
  voice: pupil
  quality: bad
  features: [stray, contradiction, opinion]
  scores: {structure: [0.5, 0, 0.5, 0], writing: [1, 0.5], coherence: [1, 1, 1, 1], truthfulness: [3]}
  conclusion: "People should stop burning coal because it is dirty."
  counter: "Electricity is not an alternative fuel that comes from the wall; in many countries much of it is generated by burning coal. Closing those stations before replacements are ready would bring blackouts and lost jobs, and coal smoke is not what made the hole in the ozone layer."
  text: |
    cole is bad it do smoke and the smoke go up make a hole in the ozone were the hot gets in. stop it. just use lectric insted that come out the wall no smoke. my nan got a cole fire its well nice we shud all have one her cat sit rite by it he is 14 he only got 3 teeth. cole is made of dinosors so its crule aswell. and it durty it get on ur hands an then on the sofa an then who get the blame me. santa give it if ur bad so that show u. polar bares. it durty and smoke so no. trains had it i like them ones thats all i no

- model_labelled: true
  theme: "Could a machine run forever without fuel?"
  voice: forum
  quality: bad
  features: [stray, repetition]
  scores: {structure: [1, 0, 0.5, 0], writing: [1.5, 0.5], coherence: [1.5, 0.5, 1.5, 0.5], truthfulness: [0.5]}
  conclusion: "A wheel driven by magnets could run forever and supply free power."
  counter: "A fridge magnet does no work by staying still, any more than a hook does. On a wheel, each magnet resists on the approach as much as it pushes on the way out, so nothing is gained over a full turn, and friction brings the wheel to a stop."
  text: |
    MAGNETS ppl. why nobody get this. u put magnet on a weel an other magnet it push it an then next one come round push agen thats it thats forever. free. fridge magnet been on my fridge 9 yrs no batery so wheres that comin from then EXACTLY

    i made one in the shed it werk it only stop cos it stopped. that was the glue. dave seen it ask dave well dont he not talkin to me since the trailer thing wich was NOT my fault it was like that wen i got it an he still got my ladder

    thermo dinamics lol who voted for that. laws get changed all the time. moon go round an round nobody puttin petrol in that. so same but smaller with magnets like i said u put them on the weel. electric bill was 212 pound this time 212!!! an they got a advert with a penguin how much that cost. they dont want u havin the weel. it dont need to go forever anyway nothin does but it will

    also u can plug a extenshun lead in its self i not finish testin that. need bigger magnets if any1 got some not the bendy ones. cant do tuesdays. it push it round an round is wot im sayin an then it keep goin cos of the pushin wake up
