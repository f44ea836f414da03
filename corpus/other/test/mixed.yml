- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    Potato and onion pie

    For the pastry, rub 150 g of cold butter into 300 g of plain flour until the mixture looks like breadcrumbs. Add a pinch of salt and just enough water to bring it together. Wrap the dough and leave it in the fridge for half an hour, because warm pastry shrinks in the tin.

    Meanwhile, peel 700 g of potatoes and slice them as thinly as you can. Boil them for four minutes, drain, and spread them on a cloth to dry. Cook three sliced onions in a little butter over a low flame until they are soft and golden. They should not catch.

    Heat the oven to 190 degrees. Roll out two thirds of the dough and line a deep tin. Fill it with alternate layers of potato, onion and grated cheese, seasoning as you go, then pour in 150 ml of cream. Cover with the remaining pastry, crimp the edge and cut a slit in the middle. Brush with beaten egg.

    Bake for fifty minutes, or until a skewer meets no resistance. Let the pie stand for a quarter of an hour before cutting. Leftovers keep for three days.
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    // Call fn only after the caller has been quiet for `wait` milliseconds.
    export function debounce(fn, wait = 200) {
      let timer = null;
      const wrapped = (...args) => {
        if (timer !== null) {
          clearTimeout(timer);
        }
        timer = setTimeout(() => fn(...args), wait);
      };
      wrapped.cancel = () => clearTimeout(timer);
      return wrapped;
    }
- model_labelled: true
  kind: code
  flag: not_argument
  text: |2
        /* Returns the index of key, or -1 if it is absent. */
        int find(const int *values, int count, int key) {
            int low = 0, high = count - 1;
            while (low <= high) {
                int mid = low + (high - low) / 2;
                if (values[mid] == key) return mid;
                if (values[mid] < key) low = mid + 1;
                else high = mid - 1;
            }
            return -1;
        }
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    On the four hundredth day, the greenhouse robot reported a weed.

    Commander Tesk went down to look. Nothing aboard the ship had come there by accident; every seed had been counted, washed and signed for. Yet there it stood at the edge of the bean trough, three inches high, with a ring of jagged leaves and one tight bud.

    "Shall I remove it?" asked the robot.

    "What does the manual say?"

    "The manual says that it is not here."

    She crouched. She thought of the launch field, and the long walk out to the gantry, and how the engineer had stopped to tie his boot in the grass. He had been dead since day ninety. His boots were still in the locker by the trough.

    "Log it as a bean," she said.

    By the end of the week the whole crew had found reasons to pass through the greenhouse. The navigator brought her lunch there. The doctor, who had not spoken to the pilot in a month, was seen showing him the flower. And when at last it turned white and round, someone switched off the fans, and the six of them stood about it, hardly breathing.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    last summer me and my cousin went to the lake and we found a boat with no one in it. we got in and it started to leak so my cousin used his hat to get the water out. then a man shouted at us and we ran all the way home. my mum asked why we was wet and we said it rained.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    Councillors in Stavely voted on Monday night to introduce parking charges on the seafront, ending a debate that has run for almost two years.

    The measure passed by nineteen votes to sixteen after a four-hour meeting. From April, drivers will pay 1.50 an hour between nine and six. Residents will be able to buy an annual permit, and disabled badge holders will remain exempt.

    The council's transport lead told the meeting that the scheme was expected to raise 310,000 a year, which has been set aside for repairs to the sea wall. The leader of the opposition group said that her members would ask for a review after the first summer. About sixty people watched from the public gallery, and a petition with 3,100 signatures was handed in before the vote.

    Ticket machines will be installed in February. According to a report by officers, two additional wardens are to be recruited, and drivers who fail to pay during the first fortnight will receive a warning instead of a fine.

    Three neighbouring resorts already charge for seafront parking, at rates ranging from one to two pounds an hour. The council next meets on 12 January, when it will set its budget.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    Shares in the furniture maker Orrel and Birch fell six percent on Thursday after it reported lower half-year profits. Revenue was flat at 84 million, while timber costs rose by a tenth. The company said it would close one warehouse and keep its dividend unchanged. Its finance director, who has held the post for nine years, will retire in June.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    A tariff is a tax levied by a government on goods that cross its border, most commonly on imports. Tariffs are classed as specific, when a fixed sum is charged per unit, or ad valorem, when the charge is a percentage of the value of the goods. A compound tariff combines the two. The duty is normally paid by the importer at the time of customs clearance.

    Such taxes are among the oldest sources of public revenue, since ports and bridges were easy places at which to collect them. They supplied most of the income of the United States federal government for much of the nineteenth century. Their fiscal role declined in industrial countries after the introduction of income and sales taxes.

    Following the Second World War, average rates were lowered through successive rounds of negotiation under the General Agreement on Tariffs and Trade. The World Trade Organization took over this framework in 1995. Members record a maximum, or bound, rate for each product, although the rate actually applied is often lower.

    Goods are identified by numerical codes under the Harmonized System. In a customs union, the participating states abolish duties among themselves and apply a common schedule to outsiders.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    Basalt is a dark, fine-grained volcanic rock formed by the rapid cooling of lava rich in iron and magnesium. It underlies most of the ocean floor and also occurs on the Moon and Mars. Thick flows sometimes contract into polygonal columns as they cool. The rock is quarried for road stone and can be melted and spun into insulating fibre.
- model_labelled: true
  kind: manual
  flag: not_argument
  text: |
    Pairing the headphones

    1. Charge the headphones for at least thirty minutes.
    2. Hold the power button until the light flashes blue and white.
    3. Open the wireless settings on your phone and select the headphones from the list.
    4. Wait for two short tones.

    If pairing fails, move the devices closer together and try again. To reset, hold both volume keys for ten seconds.
- model_labelled: true
  kind: email
  flag: not_argument
  text: |
    Dear Dr Fennimore,

    I'm sorry to have missed Tuesday's seminar; I was at home with a fever. I have attached my essay on land reform, which comes to 2,140 words including footnotes. Could you let me know which chapters were set for next week? Also, are your office hours still on Friday mornings?

    Best wishes,
    Isaura
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    Night Shift

    At three the hospital is a ship
    and I am the one who mops the deck.
    The vending machine hums its single hymn.
    Somebody's slippers wait beneath a chair
    with their mouths open.

    I know the wards by their floors:
    the scuffed place where the fathers pace,
    the long black comma left by a trolley
    that took the corner fast,
    glitter, always, outside the children's wing,
    however often I go over it.

    A woman in bed nine is awake.
    We have never spoken.
    She lifts one finger from the blanket
    and I lift one from the handle,
    two drivers passing on a mountain road.

    Later the windows go from black
    to the grey of a pigeon's breast.
    The bread van backs up, singing its one note.
    The day staff come in smelling of rain
    and walk across my work
    with their bright, enormous voices,

    and I wring out the night,
    and pour it down the sluice,
    and ride home on the top deck of the bus
    against the current of the city,
    carrying, on the sole of my left shoe,
    one small gold star.
- model_labelled: true
  kind: shopping list
  flag: not_argument
  text: |
    Hardware shop, for the bathroom:
    white grout, 2 tubs
    tile spacers 3 mm
    sealant and a new gun
    masking tape
    sandpaper, medium and fine
    6 brass screws (take the old one to match)
    small roller and tray
    ceiling paint, 2.5 litres
    rubber gloves
    light pull
    ask about hiring the tile cutter
- model_labelled: true
  kind: table
  flag: not_argument
  text: |
    Team          Played  Won  Drawn  Lost  For  Against  Points
    Northgate     14      10   2      2     31   12       32
    Old Quarry    14      9    3      2     27   14       30
    Saltmarsh     14      7    2      5     22   19       23
    Kiln Lane     14      5    4      5     18   18       19
    Riverside     14      3    3      8     15   26       12
    Beacon Hill   14      1    2      11    9    33       5
- model_labelled: true
  kind: gibberish
  flag: not_argument
  text: |
    Florp en dazzik the mibbering wostle, crand ub snellow fip. Garnick toobly ves a plinder, oth the skrammel dwibs unt yorrow. Blen? Blen harkle! Twemmy osk of the drubbling naff, quorl and spindrick, jub jub varrowly. Ig the wennet prasks, ollo frimble dast a gorm, sneeb tarrow lunk pelliwick zo.
- model_labelled: true
  kind: word salad
  flag: not_argument
  text: |
    society important because government the of should education therefore people many however believe technology is are reason first benefit conclusion in students that moreover evidence which policy against freedom a to example for economy clearly hand other the on must research shows although community future problem solution thus argue some environment with
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    Dear diary, today was the swimming gala and I came fourth, which is the same as nothing but wetter. My goggles filled up on the turn. Afterwards Mum got us chips and we ate them in the car with the heater on. I still haven't started the geography project. I should probably look for the sheet tomorrow.
- model_labelled: true
  kind: meeting minutes
  flag: not_argument
  text: |
    Weekly project meeting, 14 October

    Attending: design, support, two developers.
    The search page is finished and waiting for testing. Translation is a week behind because the glossary arrived late. Support had 41 tickets, mostly about password resets.
    Decided: the release moves to the 28th.
    Actions: design to send the new icons by Wednesday; support to update the help page.
- model_labelled: true
  kind: weather forecast
  flag: not_argument
  text: |
    Inshore waters, issued at 0600 for the next twenty-four hours. Wind southwest 4 or 5, increasing 6 to gale 8 later, veering northwest overnight. Sea state moderate, becoming rough or very rough near headlands. Drizzle at first, then squally showers. Visibility good, occasionally poor. Outlook for the following day: northwest 5, easing 3, fair.
- model_labelled: true
  kind: contract
  flag: not_argument
  text: |
    Terms of membership

    By creating an account you agree to these terms. You must be at least eighteen years old and must give accurate information when you register. You are responsible for all journeys made with your account, whether or not you authorised them, until you tell us that your card has been lost.

    Each hire begins when a bicycle is released from a dock and ends when it has been correctly returned to one. The first thirty minutes are included in your subscription. Further time is charged at the rates shown in the current price list. A bicycle not returned within twenty-four hours will be treated as lost, and a replacement fee may be charged.

    We do not guarantee that a bicycle or an empty dock will be available at any particular place or time. To the extent permitted by law, we are not liable for indirect loss arising from use of the service. Nothing in these terms limits your statutory rights.

    We may amend these terms on thirty days' notice. If you do not accept an amendment, you may cancel and receive a refund for any complete months remaining. Otherwise your subscription renews automatically each year.
- model_labelled: true
  kind: chat log
  flag: not_argument
  text: |
    Agent: Hello, how can I help today?
    Customer: my parcel says delivered but its not here
    Agent: I'm sorry about that. Do you have the order number?
    Customer: 77310
    Agent: Thank you. The driver's note says it was left behind the blue bin.
    Customer: hang on
    Customer: yep got it, thanks
    Agent: Wonderful. Is there anything else?
- model_labelled: true
  kind: log file
  flag: not_argument
  text: |
    [build] Resolving 42 dependencies
    [build] Compiling module parser (1 of 3)
    [build] warning: variable 'offset' is assigned but never used
    [build] Compiling module render (2 of 3)
    [build] error: expected ';' before 'return' at line 88
    [build] error: too few arguments to function 'draw_box'
    [build] Stopped with 2 errors and 1 warning after 6.3 seconds
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Teodor Valquist grew up on a dairy farm and did not hear an orchestra until he was sixteen. His first instrument was an accordion that a lodger had left in place of rent. After two years of military service, spent mostly in the band, he entered the conservatory at the second attempt and supported himself by tuning pianos.

    His early compositions attracted little notice. For most of the 1950s he wrote music for radio plays and agricultural documentaries, producing by his own count more than three hundred scores. The turning point came in 1962, when a choir in his home district asked him for a short piece to mark the opening of a bridge. He delivered a cantata lasting an hour, with parts for cowbells and a pile driver. It was broadcast nationally and performed in nine countries within five years.

    He went on to write four symphonies and a children's opera, and taught orchestration until 1985. Former pupils recalled that he marked their exercises with a carpenter's pencil and kept a sandwich in the piano.

    Valquist returned to the farm in retirement. His fifth symphony was unfinished when he died there in 1999, aged seventy-four.
- model_labelled: true
  kind: sports report
  flag: not_argument
  text: |
    The final stage was decided on the last climb of the day, after a breakaway of seven riders had led for almost 130 kilometres.

    The group went clear shortly after the start in light rain and built an advantage of six minutes by the feed zone. Behind them, the race leader's team set a steady tempo, losing one rider to a puncture and another to a fall on the wet descent into the valley. With twenty kilometres left, the gap stood at ninety seconds, and the escapees had begun to look at one another.

    The youngest of them, a first-year professional, attacked at the foot of the hill. She was joined briefly by the national champion, who then dropped her chain on the steepest bend and had to dismount. The bunch swept up the others under the two-kilometre banner but ran out of road, and the newcomer crossed the line four seconds clear, too tired to lift her arms.

    The overall standings were unchanged. The leader finished ninth on the stage and took the title by thirty-eight seconds, her second win in three years. Eighty-one of the 112 starters completed the race.
- model_labelled: true
  kind: maths solution
  flag: not_argument
  text: |
    We differentiate f(x) = x^3 - 6x^2 + 9x to get f'(x) = 3x^2 - 12x + 9 = 3(x - 1)(x - 3). Hence the stationary points are at x = 1 and x = 3. Because f''(1) = -6 is negative, (1, 4) is a local maximum. Similarly f''(3) = 6, so (3, 0) is a local minimum.
- model_labelled: true
  kind: lab report
  flag: not_argument
  text: |
    A 25.0 ml portion of the sodium hydroxide solution was pipetted into a conical flask with three drops of indicator. Hydrochloric acid (0.100 M) was added from a burette until the pink colour disappeared. The titres were 22.40, 22.35 and 22.45 ml. The mean, 22.40 ml, corresponds to a concentration of 0.0896 M. All glassware was rinsed between runs.
- model_labelled: true
  kind: travel journal
  flag: not_argument
  text: |
    Day 9. The night train was five hours late, so we saw the salt flats by daylight after all. A family in our compartment shared their boiled eggs and taught us a card game that we lost in every possible way. Arrived at noon, found a room over a bicycle shop, and slept until the call of the melon seller woke us.
- model_labelled: true
  kind: faq
  flag: not_argument
  text: |
    Questions about your first visit to the climbing centre

    Do I need to book?
    Beginners' sessions must be booked, because each instructor takes only six people. Experienced climbers can turn up at any time and complete a short safety check at the desk.

    What should I wear?
    Loose clothes that you can stretch in. Rings and watches have to come off, and long hair should be tied back. Shoes and harnesses are included in the price.

    Is there a minimum age?
    Children can join the junior club from five. Anyone under fourteen must have an adult in the building.

    What if I am afraid of heights?
    Tell your instructor at the start. You can come down whenever you like, and many people spend their first hour on the low wall.

    Why is the upstairs room sometimes closed?
    We change the routes there every second Monday. The main hall stays open as usual.

    Can I cancel?
    Yes. We refund the full amount up to two days before the session. After that we can move your booking to another date once.

    Are there lockers?
    There are forty, next to the showers. They take a coin, which is returned.
- model_labelled: true
  kind: json
  flag: not_argument
  text: |
    {
      "theme": "dark",
      "font": {"family": "monospace", "size": 13, "ligatures": false},
      "autosave": {"enabled": true, "delay_seconds": 5},
      "rulers": [80, 100],
      "spelling": {"language": "en-GB", "ignore": ["tokenise", "lemma", "stopword"]},
      "keys": [
        {"press": "ctrl+d", "action": "duplicate line"},
        {"press": "ctrl+k", "action": "delete to end of line"}
      ],
      "welcome": "Pick up where you left off"
    }
- model_labelled: true
  kind: screenplay
  flag: not_argument
  text: |
    ACT TWO. The same garden, an hour later. Enter LADY MARROW, carrying a spade.

    LADY MARROW: Has the bishop gone?
    FOOTMAN: Most of him, my lady. He has left his hat.
    LADY MARROW: Then he will be back. Where did you put the parrot?
    FOOTMAN: Under the hat.
    (A bell rings offstage. They look at each other. The hat moves slowly toward the door.)
- model_labelled: true
  kind: exam questions
  flag: not_argument
  text: |
    Circle one answer for each question.

    1. Which organ produces insulin?
    a) liver b) pancreas c) kidney d) spleen
    2. Which gas do plants take in for photosynthesis?
    a) oxygen b) nitrogen c) carbon dioxide d) argon
    3. How many chambers has the human heart?
    a) two b) three c) four d) six

    Turn over for Section B.
- model_labelled: true
  kind: product description
  flag: not_argument
  text: |
    This 1.7 litre kettle has a brushed steel body, a concealed element and five temperature settings from 60 to 100 degrees. A keep-warm mode holds the chosen heat for twenty minutes. The limescale filter lifts out for rinsing, and spare cord winds into the base. It switches off automatically when empty. The box contains the kettle, base and instruction booklet.
- model_labelled: true
  kind: history summary
  flag: not_argument
  text: |
    The first attempt to dig a canal across Panama was made by a French company, which began work in 1881. Its plan was for a channel at sea level. Landslides repeatedly filled the cuttings, and thousands of labourers died of yellow fever and malaria, whose transmission was not yet understood. The company collapsed in 1889.

    The United States acquired the remaining assets in 1904, shortly after Panama separated from Colombia. Sanitary teams drained standing water and screened buildings against mosquitoes, and as a result yellow fever had almost disappeared from the zone by 1906. The engineers abandoned the sea-level design. Instead they dammed the Chagres River to create a lake, and built locks to raise ships about twenty-six metres to its surface. Most of the workforce came from the Caribbean islands, especially Barbados.

    The canal opened in August 1914, in the same month that war spread across Europe. It remained under American administration for most of the century. Treaties signed in 1977 provided for a gradual transfer, and Panama took full control on the last day of 1999. A third, larger set of locks was completed in 2016, allowing the passage of much bigger container ships.
- model_labelled: true
  kind: directions
  flag: not_argument
  text: |
    Start at the car park and go through the kissing gate beside the information board. Keep the wall on your right for half a mile. At the ruined barn, bear left across the field to a footbridge, then climb through the wood to the ridge. Turn right at the cairn and follow the track back down. Allow two hours.
- model_labelled: true
  kind: science explainer
  flag: not_argument
  text: |
    Why do leaves change colour in autumn? Through the summer a leaf is packed with chlorophyll, the green pigment that captures light. Chlorophyll breaks down constantly, and the tree keeps replacing it. The leaf also contains yellow and orange pigments, called carotenoids, but these are hidden by the green.

    As the nights lengthen, the tree stops making new chlorophyll and begins to withdraw nitrogen and other nutrients into its branches for the winter. Consequently the green fades and the yellows show through. This is what happens in birches and poplars, for example.

    Reds have a different origin. They come from anthocyanins, which some species manufacture in autumn from sugar remaining in the leaf. Sunny days produce more sugar, and cool nights slow its removal, so the reds are strongest after a spell of bright, chilly weather. In a mild and cloudy year, on the other hand, the same maple may turn a dull orange.

    Meanwhile a layer of weak cells forms at the base of each stalk. Eventually only the veins hold the leaf in place, and a gust of wind or a hard frost brings it down. The scar left on the twig is already sealed with cork.
- model_labelled: true
  kind: obituary
  flag: not_argument
  text: |
    Marguerite Ollenshaw, who has died aged 93, was the district midwife in the upper dale for thirty-four years and delivered, by her own reckoning, a little over two thousand babies.

    The daughter of a quarryman, she trained in the city and came home in 1956 with a certificate and a motor scooter. Her area covered ninety square miles. In the hard winter of 1963 she reached one farm on a sheep sledge and, being unable to leave, stayed for nine days and helped with the milking. She was known for her cold hands, her peppermints and her habit of addressing grown men by their birth weights.

    After retiring she took up bell ringing and travelled twice to New Zealand, where her brother had settled. She kept bees until she was ninety. Her casebooks, written in green ink and recording the weather at every birth, have been given to the local museum.

    Her husband, a school caretaker, died in 2004. She is survived by a son, three granddaughters and a great-grandson, at whose arrival she was asked to wait in the corridor. A service will be held at the parish church on Friday at two.
- model_labelled: true
  kind: interview transcript
  flag: not_argument
  text: |
    HOST: So how long does one violin take you?
    GUEST: About two months, and then the varnish, which is, well, it depends on the weather.
    HOST: And where does the wood come from?
    GUEST: This piece is spruce. I bought it in, gosh, 2008? It's been up in the loft since.
    HOST: Can I hold it? Oh, it weighs nothing.
- model_labelled: true
  kind: invoice
  flag: not_argument
  text: |
    THE COPPER POT CAFE
    Table 6, covers 3, 13:42

    2 x Soup of the day 11.00
    1 x Cheese toastie 6.50
    1 x Side salad 3.20
    3 x Flat white 9.60
    1 x Lemon cake 3.80

    TOTAL 34.10
    Paid by card 34.10
    Service not included
    Thank you, please keep your receipt
- model_labelled: true
  kind: fairy tale
  flag: not_argument
  text: |
    Long ago the moon lived at the bottom of a well, and only the frogs had any light at night. One evening a thirsty heron let down her long neck and swallowed it by mistake. She flew up and up, hiccuping, until out it popped and stuck fast in the sky. The frogs have been calling for it ever since.
- model_labelled: true
  kind: game rules
  flag: not_argument
  text: |
    One player is the lighthouse and stands blindfolded in the middle of the hall. Everyone else is a ship and must creep from one wall to the other. If the lighthouse hears a sound and points straight at a ship, that ship sits down and becomes a rock. The last ship afloat is the lighthouse in the next round.
- model_labelled: true
  kind: plot summary
  flag: not_argument
  text: |
    In the third episode, the detectives trace the stolen van to a garden centre, where the owner denies ever having seen it. Back at the station, Brannock learns that her transfer has been approved but tells no one. A second ransom note arrives, written on the back of a seed packet. The episode ends with the missing accountant boarding a ferry, alone and smiling.
- model_labelled: true
  kind: notice
  flag: not_argument
  text: |
    LOST CAT. Small grey female with one white foot, answers to Biscuit when she feels like it. Last seen on Sunday evening near the garages behind the bakery. She is microchipped but has no collar. Please check your sheds and greenhouses, as she may be shut in. Any news can be left at the post office counter. Reward offered.
- model_labelled: true
  kind: personal letter
  flag: not_argument
  text: |
    Dear Bram,

    I have been meaning to write since the reunion, and now the clocks have gone back and I have run out of excuses. It was so good to see you. I had forgotten that you laugh without making any noise, and for a moment I thought you were choking on the quiche.

    We have had an eventful autumn. The pear tree came down in the September gale, missing the house and landing squarely on the shed that we had been planning to demolish. Lotte has started at the big school and has become very mysterious. Her brother has lost both front teeth and is saving the proceeds for a ferret, about which nothing has been agreed.

    I looked for the photograph you asked about, the one of us all on the raft, and I believe it must be at my mother's. I am going there next month and will have a hunt. In the meantime I enclose your scarf, which somehow came home in my bag.

    Did you hear back about the job? Send me a line when you know. The spare bed is yours whenever you are passing.

    Yours ever,
    Hanne
- model_labelled: true
  kind: medical leaflet
  flag: not_argument
  text: |
    Preparing for your scan

    An MRI scanner uses a strong magnet and radio waves to make pictures of the inside of the body. The examination is painless and usually takes between twenty and forty minutes.

    Before you come, please fill in the enclosed questionnaire. You must tell us if you have a pacemaker, a cochlear implant or any metal fragments in your body, or if you might be pregnant. Unless your letter says otherwise, you can eat, drink and take your medicines as normal. Jewellery should be left at home.

    When you arrive, a radiographer will go through your answers and may ask you to change into a gown. You will lie on a padded table that slides into a short tunnel, open at both ends. The machine makes a loud knocking noise, so you will be given headphones. You will need to keep still, because movement blurs the pictures. We can see and hear you throughout, and you will have a buzzer to hold.

    You can go home straight afterwards. The images are read by a specialist, and the report is sent to the doctor who referred you, normally within two weeks.
- model_labelled: true
  kind: description
  flag: not_argument
  text: |
    The fish market begins in the dark. Lorries stand nose to tail along the dock with their engines running, and the air tastes of diesel and salt. Inside the shed, under rows of white tubes, the floor shines like a river. Men in rubber aprons drag crates across it with long hooks, and the crushed ice they spill lies about in small grey drifts.

    Everything is laid out by kind. There are mackerel, striped and stiff as new knives, and plaice with their orange spots, and a heap of monkfish that are almost entirely mouth. Crabs fold and unfold in a blue tub. At the far end a single halibut occupies a whole pallet, a paper ticket stuck to its side.

    The auctioneer moves along the rows with a knot of buyers shuffling after him. His voice is a continuous rattle in which no separate word can be heard, and they answer with an eyebrow or the twitch of a pencil. Gulls pace the skylights overhead.

    By seven the shed is empty. A boy goes up and down with a hose, the sun comes in flat through the open doors, and a few scales glitter in the drain.
- model_labelled: true
  kind: cover letter
  flag: not_argument
  text: |
    Dear Ms Harrowgate,

    I am writing about the summer placement in your archive. I am in the second year of a history degree and have volunteered for a year at our town museum, cataloguing postcards and scanning glass negatives. I can read nineteenth-century handwriting and hold a driving licence. My CV and transcript are attached, and I am free from 10 June.

    Kind regards,
    Emeric Stroud
- model_labelled: true
  kind: song lyrics
  flag: not_argument
  text: |
    [Verse]
    Left my keys on your kitchen table
    Left my name on your frosted pane
    Got a tank and a half of nowhere
    And a radio full of rain

    [Chorus]
    Oh, roll on, roll on, county line
    I was yours and the road was mine
    Oh, roll on, roll on, county line
    Ooh, ooh, I'm doing fine

    [Repeat chorus]
- model_labelled: true
  kind: knitting pattern
  flag: not_argument
  text: |
    Using 4 mm needles, cast on 42 sts.
    Rows 1-6: k2, p2 to last 2 sts, k2.
    Row 7 (RS): k3, *yo, k2tog, k4; rep from * to last 3 sts, k3.
    Row 8: purl.
    Rep rows 7 and 8 until work measures 18 cm, ending with a WS row. Cast off loosely and sew the side seam, leaving a gap for the thumb.
- model_labelled: true
  kind: chess notation
  flag: not_argument
  text: |
    Club championship, round four, board two

    1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 5. d3 d6 6. O-O a6 7. a4 O-O 8. Re1 Ba7 9. h3 h6 10. Nbd2 Re8 11. b4 Be6 12. Bxe6 Rxe6 13. Qc2 Qd7 14. Nf1 d5 15. Be3 Bxe3 16. Nxe3 Rd8

    Draw agreed.
- model_labelled: true
  kind: menu
  flag: not_argument
  text: |
    TO START
    Pea and mint soup, sourdough 6
    Smoked trout, pickled cucumber, rye 9

    MAINS
    Braised lamb shoulder with white beans 21
    Roast squash, barley, hazelnuts (v) 16
    Hake, brown butter, samphire 22

    PUDDINGS
    Rhubarb crumble and custard 7
    Three cheeses with oatcakes 10

    Please tell your server about any allergies.
- model_labelled: true
  kind: wedding toast
  flag: not_argument
  text: |
    Good evening, everyone. For those who don't know me, I'm the bride's older brother, and I have been told that I have four minutes and that she has the microphone cable in her hand.

    When Elsie was seven she drew up a plan for her wedding. I have it here. It was to take place on a trampoline, the groom was to be a horse, and I was not invited. So there have been some compromises.

    I first met Joss on the day he helped her move house. He had known her for three weeks. He carried a sofa up five flights of stairs, discovered that it was the wrong building, and carried it down again, and all he said was that it had been nice to see the view. I rang our mother that night and told her to buy a hat.

    Thank you all for coming so far, and thank you to the aunts for the hundred metres of bunting. We are thinking today of Grandad, who would have been first at the buffet.

    Elsie, Joss, I love you both. Would everybody please stand and raise a glass? To the bride and groom.
- model_labelled: true
  kind: incident report
  flag: not_argument
  text: |
    At approximately 14:20 on 17 August, a forklift reversing out of aisle C struck the corner upright of the racking. The driver stopped at once and sounded the horn. Two cartons of bottled vinegar fell from the second level and broke on the floor. No one was in the aisle at the time, and there were no injuries.

    The shift supervisor attended at 14:24 and cordoned off aisles C and D. The spill was covered with absorbent granules and cleared by 15:10. The driver stated that he had been looking over his left shoulder and had not seen a pallet standing on his right, which he swerved to avoid at the last moment. A second employee, who was working at the loading door, confirmed that the reversing alarm had been sounding.

    The vehicle was examined and found to have a scraped guard but no mechanical fault. Its daily check sheet had been completed. The upright was bent by about eight millimetres, and the bay was therefore unloaded and tagged out of use. A contractor replaced the damaged section on 19 August.

    Camera footage has been saved, and four photographs are attached to this form.
- model_labelled: true
  kind: museum label
  flag: not_argument
  text: |
    Storage jar with octopus design
    Painted earthenware, about 1450 BC

    Jars of this shape held oil or wine. The painter has wrapped the animal's arms around the body of the vessel and filled the gaps with seaweed. It was found in sixty-two pieces in the cellar of a house; the paler areas are modern plaster. A thumbprint is visible beneath the left handle.
- model_labelled: true
  kind: crossword clues
  flag: not_argument
  text: |
    ACROSS
    1 Place where bees are kept (6)
    4 Opposite of shallow (4)
    8 Keyboard instrument with pipes (5)
    9 Young swan (6)
    11 Frozen rain (4)

    DOWN
    1 Fruit of the oak (5)
    2 House made of snow (5)
    3 Sailing boat for racing (5)
    5 Bird of prey (5)
    7 Twelve dozen (5)
- model_labelled: true
  kind: syllabus
  flag: not_argument
  text: |
    Writing 102: Argument and Evidence

    This course introduces the conventions of academic argument. Students will learn to state a thesis, support it with reasons, evaluate sources and respond to opposing views. We meet on Mondays and Wednesdays from ten until half past eleven.

    Weeks one to three cover claims and premises. Weeks four to six deal with library research and citation. After the reading break we turn to common fallacies, statistics in public debate, and revision. The last two weeks are given over to individual conferences and short presentations.

    Your grade is made up of three essays (20 percent each), a research portfolio (25 percent) and participation (15 percent). Essays must be submitted by noon on the due date, double spaced, with numbered pages. Late work loses five points a day unless an extension has been arranged. You may rewrite one essay, and the higher mark will count.

    There is no textbook to buy, since all readings are supplied in the course pack. Students who miss more than four classes will be asked to meet their adviser. If you need an adjustment because of a disability, please see me in the first fortnight.
- model_labelled: true
  kind: guided meditation
  flag: not_argument
  text: |
    Find a position in which you can be comfortable for the next few minutes, and let your eyes close. Notice the places where your body meets the chair or the floor. There is nothing that you need to do just now.

    Take a slow breath in through your nose. Hold it for a moment. And let it go. Again, breathing in, and breathing out, a little longer this time.

    Now bring your attention down to your feet. Perhaps they feel warm, or cool, or perhaps you feel nothing much at all. Let your attention rise through your ankles and your knees, like water slowly filling a bath. Let your hands grow heavy. Let your shoulders drop away from your ears. Soften your jaw, and the small muscles around your eyes.

    Imagine that you are sitting beside a stream. Whenever a thought arrives, set it on a leaf and watch it drift around the bend. If you find that you have drifted off with it, simply come back to the bank.

    Stay here for three more breaths. Then begin to move your fingers and toes, listen to the sounds of the room, and, when you are ready, open your eyes.
- model_labelled: true
  kind: property listing
  flag: not_argument
  text: |
    A two-bedroom end-of-terrace cottage on a quiet lane, half a mile from the station. The ground floor comprises a sitting room with a wood stove and a kitchen opening onto a south-facing yard. Upstairs are one double bedroom, one single and a shower room. Gas heating, double glazing, street parking. No onward chain. Viewing by appointment from Saturday.
- model_labelled: true
  kind: patent
  flag: not_argument
  text: |
    The present invention relates to watering devices, and more particularly to a plant container having a self-regulating reservoir.

    Referring to Figure 1, the container (10) comprises an outer shell (12) and an inner pot (14) suspended within the shell on a coil spring (16). A wick (18) extends downward from the base of the inner pot toward a reservoir (20). When the soil is moist, the weight of the inner pot compresses the spring, whereby a collar (22) pinches the wick and interrupts the flow of water. As the soil dries, the inner pot rises and the collar is released.

    In a second embodiment, shown in Figure 2, the spring is replaced by a block of resilient foam, and a threaded ring (24) permits adjustment for plants of differing mass. The shell may be formed of ceramic, metal or any suitable polymer.

    What is claimed is:

    1. A plant container comprising a shell, a pot movably supported in said shell, and a valve operable by vertical displacement of said pot.

    2. The container of claim 1, wherein said valve comprises a collar surrounding a fibrous wick.

    3. The container of claim 2, further comprising a float visible through an aperture in said shell.
- model_labelled: true
  kind: cabin announcement
  flag: not_argument
  text: |
    Ladies and gentlemen, we have now begun our descent and expect to land in about twenty minutes. Please return to your seats, fasten your belts and fold away your tables. Larger bags must go in the overhead lockers. The local time is ten past six and the temperature is nine degrees. Passengers with connecting flights should follow the purple signs.
- model_labelled: true
  kind: acknowledgements
  flag: not_argument
  text: |
    This thesis took six years and a great many people. I thank my supervisor, who read every draft and never once sighed audibly, and the technicians on the third floor, who rescued my samples during the power cut. The farmers who let me dig holes in their fields also gave me lunch. Finally, I thank my parents, who have stopped asking when it will be finished.
- model_labelled: true
  kind: html
  flag: not_argument
  text: |
    <main class="booking">
      <h1>Reserve a court</h1>
      <p>Choose a day and a time. Courts are held for ten minutes.</p>
      <form method="post">
        <label for="day">Day of play</label>
        <input id="day" name="day" type="date" required>
        <select name="slot">
          <option value="am">Morning, 9 to 12</option>
          <option value="pm">Afternoon, 1 to 5</option>
        </select>
        <button type="submit">Check availability</button>
      </form>
    </main>
- model_labelled: true
  kind: workout plan
  flag: not_argument
  text: |
    Week 3
    Monday: easy run 25 min, then stretch
    Tuesday: squats 3 x 10, press-ups 3 x 8, plank 3 x 40 sec
    Wednesday: rest
    Thursday: warm up 10 min, 6 x 400 m with 90 sec walking between
    Friday: swim or cycle 30 min
    Saturday: rest
    Sunday: long run 8 km at talking pace
- model_labelled: true
  kind: teacher feedback
  flag: not_argument
  text: |
    Thanks for handing this in on time. I've marked a few comma splices on page one and circled two places where a page number is missing from the citation. Your third paragraph seems to stop mid-sentence, so check whether something was lost in printing. Please add the bibliography and bring the new draft on Thursday. Provisional mark: 14 out of 20.
- model_labelled: true
  kind: resume
  flag: not_argument
  text: |
    SORREL MAYHEWE
    Electrical maintenance technician

    EXPERIENCE

    Senior technician, Brackwater Dairy, 2019 to present
    Responsible for planned and emergency maintenance on three bottling lines. Supervise two apprentices and prepare the weekly shift rota. Replaced the control panels on the pasteuriser during a four-day shutdown. Keep the spare parts inventory and order from six suppliers.

    Technician, Holloway Lifts, 2014 to 2019
    Serviced passenger and goods lifts at about ninety sites. Took part in the night call-out rota one week in four. Wrote inspection reports and quotations for repair work.

    Apprentice, Borough Works Department, 2010 to 2014
    Street lighting, traffic signals and rewiring of council housing.

    EDUCATION

    Higher certificate in electrical engineering, evening study, 2017
    Diploma in electrical installation, 2014
    Eight school certificates, including mathematics and physics

    SKILLS

    Fault finding on three-phase motors and drives
    Programming of logic controllers
    Reading and updating circuit drawings
    Thermal imaging surveys
    Basic welding and pipe fitting

    OTHER

    Full driving licence. First aid certificate, renewed last spring. Licensed to operate scissor lifts. Conversational Polish. Volunteer lighting operator for an amateur theatre, and treasurer of a canoe club.

    References are available on request.
- model_labelled: true
  kind: memoir
  flag: not_argument
  text: |
    I was nine the year the river froze, and I remember it chiefly because my father, who never took a day off, took a day off. He came into our room in his overcoat and told us to put on everything we owned.

    Half the town was already on the ice. Someone had dragged out a brazier and was selling chestnuts in the place where the ferry usually crossed. I did not want to step off the bank. I believed that the water was still awake under there and would know it was me. My father did not coax; he simply walked out ten paces, turned round, and jumped up and down with a perfectly serious face, holding on to his hat.

    We went all the way to the other side, where I had never been. It was much like ours. He bought a newspaper there, although it was the same newspaper, and we carried it home across the river as the lamps came on.

    The thaw began two days later. I have lived in four countries since, and when people ask about my first trip abroad, that is the one I think of before I answer.
- model_labelled: true
  kind: assistant request
  flag: not_argument
  text: |
    hi can you help me, i have to write 500 words on whether zoos are good or bad and its due tomorrow. i havent picked a side yet. how many paragraphs does it need and do i put the title at the top? also does the word count include the references. i will paste it here when i have done it thanks
- model_labelled: true
  kind: itinerary
  flag: not_argument
  text: |
    Year 8 field trip, Friday
    7:45 Meet at the school gate
    8:00 Coach departs
    10:15 Arrive at the slate mine, toilets and snack
    10:45 Underground tour in two groups
    12:30 Packed lunch
    13:15 River measurements and sketching
    15:00 Gift shop
    15:30 Coach leaves
    17:45 Back at school, collection from the main hall
- model_labelled: true
  kind: Portuguese
  flag: not_english
  text: |
    A semana de trabalho de quatro dias deveria tornar-se a regra. Nas últimas décadas a produtividade cresceu muito, mas o tempo livre dos trabalhadores ficou praticamente igual. É justo que uma parte desse ganho seja devolvida a quem o produziu, sob a forma de horas para a família, o estudo e o descanso.

    Além disso, pessoas descansadas trabalham melhor. Quem já passou uma tarde de sexta-feira num escritório sabe que estar presente não é o mesmo que produzir. As empresas que experimentaram o modelo cortaram reuniões inúteis e viram diminuir as faltas por doença, sem perder receitas. Um dia a menos de deslocações significa também menos trânsito e menos poluição.

    Há quem diga que hospitais e restaurantes não podem fechar mais um dia. É verdade, mas ninguém propõe que fechem: basta organizar turnos, como já se faz aos domingos. O custo de contratar mais pessoal seria em parte compensado pela menor rotatividade. Os mesmos receios foram ouvidos quando se criou o fim de semana, e a economia não ruiu.

    Por isso, defendo que o governo apoie uma transição gradual, começando pelos setores em que ela é mais fácil. Trabalhamos para viver, e a lei deve refletir essa prioridade.
- model_labelled: true
  kind: Afrikaans
  flag: not_english
  text: |
    Elke skool behoort 'n groentetuin te hê. Eerstens leer kinders waar hul kos vandaan kom, en hulle eet makliker wat hulle self geplant het. Tweedens kan die oes honger leerders help voed. Sommige mense sê dat water te skaars is, maar reënwater kan van die dak af opgevang word. Daarom glo ek dat die departement in sulke tuine moet belê.
- model_labelled: true
  kind: West Frisian
  flag: not_english
  text: |
    Lytse doarpsskoallen moatte iepen bliuwe. As de skoalle ticht giet, ferhúzje de jonge húshâldings nei de stêd en dan ferdwynt de winkel ek. Boppedat krije bern yn in lytse klasse mear oandacht. Guon minsken sizze dat it te djoer is, mar in leech doarp kostet folle mear. Dêrom fyn ik dat de provinsje dizze skoallen stypje moat.
- model_labelled: true
  kind: Nigerian Pidgin
  flag: not_english
  text: |
    Goment suppose repair road wey dey go village before dem build anoda flyover for town. Na for village food dey come from, and if road no good, tomato go spoil inside motor, price go come cost well well. Some pipo dey tok say na town get moni pass, but town pipo sef no fit chop flyover. Na why I tok say make dem do village road first.
- model_labelled: true
  kind: Danish
  flag: not_english
  text: |
    Valgretsalderen bør sænkes til seksten år. Unge på den alder kan arbejde, betale skat og blive straffet, og derfor bør de også have indflydelse på lovene. Desuden skal de leve længst med følgerne af de beslutninger, vi træffer i dag. Nogle mener, at de er for umodne, men vi kræver heller ingen prøve af voksne. Lad dem derfor stemme.
- model_labelled: true
  kind: German
  flag: not_english
  text: |
    Hersteller sollten gesetzlich verpflichtet werden, ihre Geräte reparierbar zu bauen. Heute landet eine Waschmaschine oft auf dem Schrott, weil ein einziges Lager verschlissen ist und sich nicht austauschen lässt. Das ist weder für die Kunden noch für die Umwelt hinnehmbar.

    Zunächst geht es um Rohstoffe. Ein großer Teil der Umweltbelastung entsteht bei vielen Geräten schon in der Herstellung. Jedes zusätzliche Jahr, in dem ein Telefon benutzt wird, spart also Metalle, Energie und Abfall. Hinzu kommt die soziale Seite: Wer wenig verdient, leidet am meisten darunter, alle paar Jahre etwas Neues kaufen zu müssen. Schließlich schaffen Reparaturen Arbeit vor Ort, in kleinen Werkstätten, die sich nicht ins Ausland verlagern lassen.

    Die Industrie wendet ein, dass verschraubte Gehäuse und lange gelagerte Ersatzteile die Produkte verteuern würden. Das mag für den Kaufpreis stimmen. Entscheidend sind jedoch die Kosten über die gesamte Lebensdauer, und diese sinken, wenn ein Gerät doppelt so lange hält. Auch das Argument der Sicherheit überzeugt nicht, denn selbst die Bremsen eines Autos dürfen von freien Werkstätten erneuert werden.

    Aus diesen Gründen halte ich ein umfassendes Recht auf Reparatur für notwendig. Was man gekauft hat, muss man auch öffnen und instand setzen dürfen.
- model_labelled: true
  kind: Polish
  flag: not_english
  text: |
    Uważam, że nauka pierwszej pomocy powinna być obowiązkowa w każdym zakładzie pracy. Po pierwsze, przy zatrzymaniu krążenia liczą się minuty, a karetka rzadko przyjeżdża od razu. Po drugie, ludzie po szkoleniu mniej boją się działać. Pracodawcy narzekają na koszty, jednak jeden dzień kursu to niewiele wobec ludzkiego życia. Dlatego taki przepis należy wprowadzić jak najszybciej.
- model_labelled: true
  kind: Turkish
  flag: not_english
  text: |
    Bence ilkokulda ev ödevi kaldırılmalıdır. Öncelikle, küçük çocuklar zaten günün büyük bölümünü sırada oturarak geçiriyor ve oyuna ihtiyaç duyuyor. Ayrıca ödevler eşitsizliği artırıyor, çünkü her ailenin yardım edecek zamanı yok. Bazıları ödevin sorumluluk kazandırdığını söylüyor, ancak bu alışkanlık ev işleriyle de öğrenilebilir. Bu nedenle akşamlar dinlenmeye ve kitap okumaya ayrılmalıdır.
- model_labelled: true
  kind: Greek
  flag: not_english
  text: |
    Οι παραλίες πρέπει να μείνουν ελεύθερες για όλους. Πρώτον, η θάλασσα είναι κοινό αγαθό και κανείς δεν θα έπρεπε να πληρώνει για να την πλησιάσει. Δεύτερον, οι πολλές ξαπλώστρες καταστρέφουν το τοπίο που έρχονται να δουν οι επισκέπτες. Κάποιοι λένε ότι οι επιχειρήσεις φέρνουν δουλειές, όμως αυτό μπορεί να γίνει και με όρια. Επομένως χρειάζονται αυστηρότεροι έλεγχοι.
- model_labelled: true
  kind: French
  flag: not_english
  text: |
    Les vols intérieurs devraient être supprimés lorsqu'un train assure le même trajet en moins de quatre heures. L'avion pollue bien davantage, et le temps gagné disparaît dans les contrôles et les transferts. Certes, le billet de train est parfois plus cher, mais c'est une raison de baisser son prix. Cette mesure simple est donc une question de cohérence.
- model_labelled: true
  kind: Swahili
  flag: not_english
  text: |
    Ninaamini kwamba elimu ya sekondari inapaswa kutolewa bure kwa kila mtoto. Kwanza, watoto wengi wenye uwezo huacha shule kwa sababu wazazi wao hawana ada. Pili, taifa lenye watu walioelimika hupata maendeleo haraka zaidi. Wengine husema kwamba gharama ni kubwa, lakini gharama ya ujinga ni kubwa kuliko hiyo. Kwa hiyo, serikali lazima iweke elimu mbele katika bajeti yake.
- model_labelled: true
  kind: Catalan
  flag: not_english
  text: |
    Cal limitar el nombre de pisos turístics a les ciutats. Cada habitatge que es lloga per nits és un habitatge menys per a una família, i quan l'oferta baixa, els preus pugen. Avui molts joves amb feina estable no poden viure al barri on han crescut, i això no és un accident, sinó el resultat d'haver tractat les cases com si fossin hotels.

    A més, un barri sense veïns deixa de funcionar. El forn i la ferreteria es converteixen en botigues de records, l'escola perd alumnes i la gent gran es queda sola en escales on ja no coneix ningú. Fins i tot els visitants hi surten perdent, perquè venen a buscar una ciutat viva i troben un decorat.

    Els propietaris responen que tenen dret a fer el que vulguin amb allò que és seu. Ara bé, cap dret de propietat no és absolut: tampoc no es pot obrir una discoteca en un tercer pis. Llogar a residents continua sent un bon negoci, i els turistes es poden allotjar en establiments pensats per a ells.

    En conclusió, els ajuntaments han de fixar un màxim de llicències i fer-lo complir. Una ciutat ha de ser, abans de tot, un lloc per viure-hi.
- model_labelled: true
  kind: job advert
  flag: not_argument
  text: |
    Seasonal ranger, April to September

    The estate covers four thousand hectares of moor, woodland and shoreline and receives about ninety thousand visitors a year. We are recruiting two rangers to join a permanent team of five for the coming season.

    You will patrol on foot and by bicycle, answer visitors' questions, lead a weekly guided walk and help to run the campsite. Practical duties include mending stiles, clearing drains and collecting litter. In May and June you will assist with the count of nesting seabirds, which involves early starts and some travel in a small boat.

    Applicants must hold a driving licence and be able to walk fifteen kilometres over rough ground. A first aid certificate and some knowledge of wildlife are desirable, but training will be given. The hours are thirty-seven a week, including three weekends in four. A uniform is provided, and a room in the staff cottage is available at a small rent. Dogs cannot be accommodated.

    To apply, complete the form and return it to the estate office by noon on 7 February. Interviews will be held during the week of the 20th, and reasonable travel expenses will be repaid.
