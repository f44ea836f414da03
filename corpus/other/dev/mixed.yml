- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    Red lentil soup with lemon

    Serves four. You need two onions, three carrots, 250 g of red lentils, a spoonful of cumin, a litre of stock and one lemon.

    Soften the chopped onions and carrots in oil for ten minutes. Stir in the cumin, then add the rinsed lentils and the stock. Simmer until the lentils collapse, blend half of the soup, and finish with lemon juice and salt.
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    def merge_intervals(intervals):
        """Return the sorted union of a list of closed intervals."""
        merged = []
        for start, end in sorted(intervals):
            if start > end:
                raise ValueError("start must not exceed end")
            # Extend the last interval when the two overlap.
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    The ferry had already left when Odile reached the quay. She stood with her suitcase in the drizzle and watched its lights shrink toward the island, and then, because there was nothing else to do, she went into the only building that had a lamp on.

    It was a net loft. An old man sat on a crate with a wooden needle between his teeth. He looked at her shoes, then at the suitcase, and pushed a second crate toward her with his foot.

    "Next one's Thursday," he said.

    "The wedding is tomorrow."

    "Yours?"

    "My sister's."

    He considered this for the length of three knots. Outside, the tide knocked the dinghies together. Odile took the present out of her coat, where she had been keeping it dry, and saw that the paper had split anyway. It was their mother's barometer. She had taken it eleven years ago, on the night of the quarrel, and had never once hung it up.

    The old man leaned over and tapped the glass. The needle shivered and moved a little to the right.

    "Clearing by four," he said, and reached for his oilskin. "You'll have to bail."
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    A burst water main closed the centre of Harlow Bridge for most of Tuesday, flooding eleven shops and leaving about 2,400 homes without supply.

    Firefighters were called to Corn Street shortly after five in the morning, when a delivery driver reported water rising through the pavement. Crews pumped out four cellars and helped two residents from a ground-floor flat. Nobody was hurt.

    The regional water company said the cast-iron pipe, laid in 1931, had split along a length of three metres. Engineers isolated the section by nine o'clock, but repairs took longer than expected because a gas line runs directly above it. Bottled water was handed out at the leisure centre and delivered to customers on the priority register.

    Two primary schools sent pupils home at lunchtime. Buses on routes 4 and 17 were diverted along the ring road, where queues stretched for two miles during the evening peak.

    The owner of a shoe shop on the street said she had lost most of her winter stock. A council spokesman said that inspectors would visit the affected businesses on Wednesday. The road is expected to reopen on Friday, once the surface has been relaid.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    The Eurasian otter is a semiaquatic mammal of the weasel family, found across much of Europe and Asia and in parts of North Africa. Adults usually weigh between seven and twelve kilograms, and males are larger than females. The coat is brown above and paler on the throat. A dense layer of underfur traps air, which insulates the animal while it swims.

    Otters inhabit rivers, lakes, marshes and rocky coasts. Coastal individuals need regular access to fresh water, because salt reduces the insulating quality of their fur. Fish make up most of the diet, although frogs, crayfish and water birds are also taken, particularly in spring. The species is largely solitary, and each adult marks a stretch of bank with droppings known as spraints.

    Breeding can occur in any season. After a gestation of about two months, the female gives birth to between one and four cubs in a den called a holt. The young remain with her for roughly a year.

    Numbers fell sharply in western Europe during the second half of the twentieth century as a result of pesticide pollution. However, many populations have since recovered, and otters now occur in several large cities.
- model_labelled: true
  kind: manual
  flag: not_argument
  text: |
    Cleaning the drain filter

    The filter should be cleaned every two months, or whenever E21 appears on the display. Unplug the machine and let the water cool. Open the flap at the lower right and place a shallow tray underneath. Turn the cap slowly anticlockwise. Remove any lint or coins, check that the impeller turns freely, and screw the cap back until it clicks.
- model_labelled: true
  kind: email
  flag: not_argument
  text: |
    Subject: Thursday's handover

    Hi Marit,

    I've moved our handover to half past two because the small room was taken. The supplier spreadsheet is in the team folder, and the three invoices still open are marked in yellow. Could you bring the key to the sample cupboard? I'm away from Friday until the 19th.

    Thanks,
    Tobin
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    The orchard keeps its ladders out all night,
    and frost climbs up them, rung by silver rung.
    A fox goes through the last of the low light
    with all of autumn folded on her tongue.

    My father's coat still hangs behind the door,
    its pockets full of string and apple seed.
    I wear it to the gate, and nothing more,
    and come back in, and light the stove, and read.
- model_labelled: true
  kind: shopping list
  flag: not_argument
  text: |
    Saturday shop
    - 2 litres of milk
    - eggs, a dozen
    - brown bread if they have it
    - tinned tomatoes x4
    - bananas (not too green)
    - cat litter
    - washing-up liquid
    - birthday candles, blue
    - AA batteries for the smoke alarm
    - something for Sunday lunch
    - stamps from the kiosk
- model_labelled: true
  kind: table
  flag: not_argument
  text: |
    | Month | Rain (mm) | High (C) | Low (C) | Frost days |
    |---|---|---|---|---|
    | January | 84 | 7 | 1 | 11 |
    | February | 61 | 8 | 1 | 10 |
    | March | 58 | 11 | 3 | 6 |
    | April | 52 | 14 | 5 | 2 |
    | May | 55 | 17 | 8 | 0 |
- model_labelled: true
  kind: gibberish
  flag: not_argument
  text: |
    asdkj wpeoi nnnvb qlkwje zxoiu hhfg lkjlkj poiwer mnbasd uuyt rrewq kjhg sdfsdf oiuoiu xcvm qwpo alskd jfjfj zmxn woeiru tyty ghgh bnbn plokij uhyg tfrd eswa qazx wsxc edcv rfvb tgbn yhnm ujmk aaaa sdkfj wlekr cvoiu dfgkj ertlk xcvoi werkl sdfoi bbnm kkjh fdsa lllk
- model_labelled: true
  kind: word salad
  flag: not_argument
  text: |
    Therefore the marmalade concludes beneath several punctual staircases. However, evidence gallops whenever the velvet committee rains, because no spoon has ever been sufficiently Tuesday. Firstly, triangles apologise. Secondly, the hollow of a borrowed thunder knits its own parliament of soup. In conclusion, purple must elbow the quiet arithmetic until every window has hatched.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    Monday 6th

    Woke at five again because the pipes were banging. Gave up on sleep and made porridge, burned it, ate it anyway. The bus was late, so I walked as far as the cemetery and then of course it sailed past me between stops.

    Work was slow. They have put the new boy at the desk next to mine and he hums without knowing it. I showed him how to do the returns and he wrote down everything I said in a little green notebook, which made me feel about ninety. We had lunch on the wall outside. It turns out his grandmother lived two streets from ours.

    Rang the dentist, finally. The 23rd at ten past four.

    This evening I started on the boxes in the spare room and got exactly as far as the photographs. There is one of Dad on the beach in his work shoes, holding an ice cream as though someone had asked him to mind it. I laughed and then I had to sit on the floor for a bit. Have put it on the fridge.

    Bins tomorrow. I think it's the glass week but I'll see what next door does.
- model_labelled: true
  kind: meeting minutes
  flag: not_argument
  text: |
    Allotment Association, minutes of the March meeting

    Present: the chair, the treasurer, the secretary and fourteen plot holders. Apologies were received from three members.

    1. The minutes of the January meeting were approved with one correction: the skip was hired for two days, not three.

    2. The treasurer reported a balance of 1,862 pounds. Six rents remain unpaid, and reminders will go out this week. The water bill was higher than last year's owing to a leak at the north tap, which has now been mended.

    3. There are twenty-two names on the waiting list. Plot 9 has been given up and will be divided into halves before it is offered again.

    4. Two quotations for a new gate were circulated. Members voted eleven to three to accept the lower one. The secretary will arrange a date with the contractor and send round the new padlock code.

    5. The plant sale was fixed for the second Saturday in May. Volunteers for the tea stall can sign the sheet in the shed.

    6. Under other business, a wheelbarrow was reported missing from plot 31.

    The meeting closed at 8.40. The next will be held on 4 June.
- model_labelled: true
  kind: job advert
  flag: not_argument
  text: |
    Night baker, full time

    We are a family bakery with three shops and a wholesale round. You will mix, shape and bake bread from 10 pm to 6 am, five nights a week. Applicants must have a year's experience and be able to lift 25 kg sacks. We offer 28 days of holiday and a staff discount. Hand in your CV at any branch by 30 April.
- model_labelled: true
  kind: weather forecast
  flag: not_argument
  text: |
    Fog in the valleys will be slow to clear this morning, but most places should see some sunshine by noon. Cloud thickens from the west later, bringing rain to the coast around dusk. Highs of 12 degrees. Tonight will be wet and windy, with gusts of 50 mph over the hills. Saturday looks brighter and colder, with scattered showers.
- model_labelled: true
  kind: contract
  flag: not_argument
  text: |
    7. Repairs and access

    7.1 The Tenant shall keep the interior of the Premises in good and clean condition, fair wear and tear excepted, and shall notify the Landlord in writing of any defect within five working days of becoming aware of it.

    7.2 The Landlord shall maintain the structure and exterior of the Premises, together with the installations for the supply of water, gas and electricity, provided that the Landlord shall not be liable for damage caused by the negligence of the Tenant or the Tenant's visitors.

    7.3 The Tenant shall permit the Landlord or the Landlord's agent to enter at reasonable hours, on not less than twenty-four hours' notice, for the purpose of inspection or repair. No notice is required in an emergency.

    8. Termination

    8.1 Either party may end this Agreement after the first six months by giving two months' written notice to the other.

    8.2 On the last day of the Term the Tenant shall return all keys and remove all belongings. Any goods remaining after fourteen days shall be deemed abandoned, and the reasonable cost of their disposal may be deducted from the Deposit.

    8.3 Termination does not affect any right that has already accrued to either party.
- model_labelled: true
  kind: chat log
  flag: not_argument
  text: |
    [18:02] pim: you left yet
    [18:02] roo: nearly, cant find my other glove
    [18:03] pim: film starts at 7
    [18:05] roo: i knowww
    [18:05] roo: get me the salty popcorn
    [18:06] pim: big or small
    [18:09] roo: big. found it lol the dog had it
    [18:10] pim: ok im by the escalator
- model_labelled: true
  kind: log file
  flag: not_argument
  text: |
    08:14:02 INFO scheduler started with 4 workers
    08:14:03 INFO job 1182 picked up from queue thumbnails
    08:14:09 WARN job 1182 image exceeds size limit, scaling down
    08:14:11 INFO job 1182 finished in 8.1s
    08:14:12 ERROR job 1183 failed: unexpected end of stream
    08:14:12 INFO job 1183 will be retried in 30s
    08:14:42 INFO job 1183 finished in 2.4s
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Ilsabet Corvane was born in 1871 above her parents' chandlery, the fifth of seven children. She left school at twelve and learned to draw by copying the charts that customers brought in to be mended. At nineteen she was taken on by the harbour office as a tracer, on half the wage paid to the men in the same room.

    Her first independent survey came about by accident. When the official hydrographer fell ill in the summer of 1898, she went out in his place and spent nine weeks sounding the outer banks from an open boat. The resulting chart was published under his name. She completed fourteen more over the next two decades, and from 1906 they carried her initials.

    In 1911 she married a widowed lighthouse engineer and moved with him to the north coast, where she began the tide records for which she is now chiefly remembered. She read the gauge twice a day for thirty-one years, missing only the week of his funeral.

    Failing eyesight ended her work in 1943. She died four years later at the home of a niece, leaving her instruments to the village school and her notebooks to the county archive.
- model_labelled: true
  kind: sports report
  flag: not_argument
  text: |
    Millbrook came from two goals down to draw with Easterby on a heavy pitch yesterday. The visitors scored twice from corners in the first twenty minutes and struck the bar before the break. A penalty on the hour revived the home side, and their substitute winger levelled in stoppage time with a deflected shot. Millbrook stay ninth and travel to Fenwick next week.
- model_labelled: true
  kind: maths solution
  flag: not_argument
  text: |
    Let x be the number of adult tickets. Then 120 - x child tickets were sold. Since adults pay 9 and children pay 5, the takings are 9x + 5(120 - x) = 880. This simplifies to 4x + 600 = 880, so x = 70. Therefore 70 adult tickets and 50 child tickets were sold. Check: 630 + 250 = 880.
- model_labelled: true
  kind: lab report
  flag: not_argument
  text: |
    Aim: to measure how the temperature of water affects the time a fizzy tablet takes to dissolve.

    Method: We measured 200 ml of water into each of five beakers and brought them to 10, 20, 30, 40 and 50 degrees using ice or a water bath. One tablet was dropped into each beaker, and a stopwatch was started as it touched the surface. Timing stopped when no solid could be seen. The water was not stirred. Each temperature was tested three times and the mean was calculated. Goggles were worn throughout.

    Results: The mean times were 118 seconds at 10 degrees, 71 seconds at 20, 46 seconds at 30, 33 seconds at 40 and 24 seconds at 50. One reading at 30 degrees was much shorter than the other two, because the tablet had cracked in the packet, so that trial was repeated. The points lie on a curve that flattens toward the right of the graph.

    Sources of error: The hottest beaker cooled by about two degrees during each trial. Foam on the surface sometimes hid the last fragment, and two different people operated the stopwatch. The thermometer could be read only to the nearest degree.
- model_labelled: true
  kind: travel journal
  flag: not_argument
  text: |
    We left the guesthouse before sunrise and followed the irrigation channel up through the walnut terraces. For the first hour the only traffic was a boy with six goats. Above the last village the path turned to loose grey stone, and our guide, who had been talking steadily since breakfast, fell silent and tightened the straps on the mule.

    The pass took five hours. There was old snow in the gullies, pitted like bread, and a wind that made my teeth ache. At the top somebody had built a hut out of flattened oil drums, and inside it a man was selling tea and oranges. We drank three glasses each. He asked where we came from, nodded as though he had suspected as much, and went back to his radio.

    Going down was harder on the knees. The far valley was red instead of grey, with a thin green stripe along the river, and it never seemed to come any closer until suddenly we were among barley fields and barking dogs. We slept on a roof under four blankets. I lost a sock in the night and found it next morning in a fig tree below.
- model_labelled: true
  kind: faq
  flag: not_argument
  text: |
    How many books can I borrow?
    Up to twelve at a time, for three weeks each.

    Can I renew them?
    Yes, twice, unless another reader has made a reservation.

    What if I lose my card?
    Tell the desk and we will cancel it. A replacement costs two pounds.

    Do you have a printer?
    There is one on the first floor.
- model_labelled: true
  kind: json
  flag: not_argument
  text: |
    {
      "order": 50417,
      "status": "awaiting collection",
      "items": [
        {"name": "cedar bird box", "quantity": 2, "price": 14.5},
        {"name": "sunflower hearts, large bag", "quantity": 1, "price": 9.0},
        {"name": "galvanised hook", "quantity": 4, "price": 1.2}
      ],
      "gift": true,
      "note": "Please leave the prices off the packing slip",
      "discount": null,
      "total": 42.8
    }
- model_labelled: true
  kind: cover letter
  flag: not_argument
  text: |
    Dear Hiring Manager,

    Please find enclosed my application for the post of veterinary receptionist, reference 22B. I currently work on the front desk of a dental surgery, where I book appointments and take payments. I am available from 1 September and can work alternate Saturdays. My two referees are listed on the final page.

    Yours faithfully,
    Nerys Aldwick
- model_labelled: true
  kind: screenplay
  flag: not_argument
  text: |
    INT. LAUNDRETTE - NIGHT

    One dryer is turning. DELL, sixty, in a dinner jacket and slippers, watches it like television. JUNO, seventeen, comes in from the rain with a bin bag over her shoulder.

    JUNO
    Is that one free?

    DELL
    They're all free. That one eats coins.

    She moves along to the next machine and starts loading it. Everything she puts in is bright orange.

    DELL (CONT'D)
    Prison?

    JUNO
    Under-nines football. I lost a bet.

    She searches her pockets. Nothing. Without looking away from his dryer, Dell holds out a stack of coins. She hesitates, then takes two.

    JUNO (CONT'D)
    What's with the jacket?

    DELL
    It's the only thing that isn't in there.

    The dryer slows and stops. Neither of them moves. Through the glass we see a single yellow dress settle at the bottom of the drum.

    JUNO
    That's not yours.

    DELL
    No. She liked it warm before she put it on.

    He feeds in another coin. The drum begins to turn again. After a moment Juno sits down, leaving one chair between them, and opens a packet of crisps. She tilts it toward him.

    EXT. HIGH STREET - CONTINUOUS

    The last bus goes by, empty.
- model_labelled: true
  kind: exam questions
  flag: not_argument
  text: |
    Answer TWO of the following. You have ninety minutes.

    1. Should voting be compulsory? Give reasons for your answer. (20 marks)
    2. To what extent did railways change rural life in the nineteenth century? (20 marks)
    3. Compare two methods of measuring poverty. (20 marks)
    4. Explain what is meant by the separation of powers, using examples. (20 marks)
- model_labelled: true
  kind: product description
  flag: not_argument
  text: |
    The Ridgeway 28 is a daypack made from recycled nylon, with a padded back panel and a removable hip belt. It has one main compartment, a zipped lid pocket and two mesh bottle holders. A rain cover is stored in the base. Weight: 840 g. Available in moss, slate and rust. Sponge clean only. Supplied with a two-year warranty.
- model_labelled: true
  kind: history summary
  flag: not_argument
  text: |
    Printing with movable metal type began in Europe in the middle of the fifteenth century, in the German city of Mainz. The process combined several existing crafts. Goldsmiths knew how to cut punches, winemakers and papermakers used screw presses, and painters had developed oil-based colours that would cling to metal.

    At first the technique was known to only a few workshops. After Mainz was sacked in 1462, however, a number of trained workers left the city and set up presses elsewhere. Printing reached Italy in the 1460s, Paris in 1470 and Westminster in 1476. By the end of the century more than two hundred towns had had a press, and Venice had become the largest centre of production.

    Early printed books closely resembled manuscripts. They had no title pages, and spaces were left for initials to be painted by hand. Most were in Latin, and religious works formed the largest group. An edition usually ran to a few hundred copies, which were shipped unbound in barrels and sold at trade fairs.

    Page numbers, indexes and smaller formats became common over the following decades. The wooden hand press itself changed little until about 1800, when iron models appeared.
- model_labelled: true
  kind: placeholder text
  flag: not_argument
  text: |
    Heading goes here

    Lorem ipsum placeholder text, replace before printing. Body copy body copy body copy body copy. Second line of sample text goes here and runs to about this length. Insert quotation here. Body copy body copy body copy. Caption for picture one. Caption for picture two. Lorem ipsum more text to come, forty words or so.
- model_labelled: true
  kind: directions
  flag: not_argument
  text: |
    From the station, turn left and walk under the railway bridge. Take the second right, just after the chemist, and carry on uphill for about five minutes. When you reach the church, cross over and follow the footpath beside the school fence. Ours is the third house, with the green door. The bell doesn't work, so knock loudly.
- model_labelled: true
  kind: science explainer
  flag: not_argument
  text: |
    A refrigerator moves heat from the inside of a box to the room around it. It does this with a fluid, called a refrigerant, that travels round a closed loop of pipe and changes between liquid and gas on the way.

    First, the compressor squeezes the gas, which makes it hot. The hot gas flows through the coils on the back of the cabinet, where it gives up heat to the kitchen and condenses into a liquid. This is why the back of a fridge feels warm.

    Second, the liquid passes through a very narrow tube into a region of low pressure. Because the pressure has dropped, it begins to boil, and its temperature falls well below freezing. The cold mixture then runs through pipes in the wall of the food compartment and absorbs heat from the air inside.

    Finally, the refrigerant, now a gas again, returns to the compressor, and the cycle repeats. A thermostat switches the motor off when the set temperature is reached and on again when it rises. As a result, the familiar hum comes and goes through the day. Air conditioners and heat pumps contain the same components, arranged on a larger scale.
- model_labelled: true
  kind: obituary
  flag: not_argument
  text: |
    Aldous Penhallick, retired signalman, died peacefully at home on 3 November, aged 88. He worked on the branch line for forty-one years and sang bass in the chapel choir for longer still. He leaves two daughters, five grandchildren and a tortoise. The funeral will take place on the 14th at noon, followed by tea in the hall. Family flowers only.
- model_labelled: true
  kind: horoscope
  flag: not_argument
  text: |
    Taurus: A conversation you have been putting off turns out easier than expected on Wednesday. Money matters settle once the moon leaves your sign, though a small household expense may surprise you. An old friend gets in touch at the weekend with an unusual invitation. Your lucky colour is amber and your lucky number is fourteen.
- model_labelled: true
  kind: interview transcript
  flag: not_argument
  text: |
    INTERVIEWER: When did you start at the mill?

    SPEAKER: The Monday after my fifteenth birthday. My aunt took me in. I remember I had a new overall and it came down to my ankles, because my mother had bought it to last.

    INTERVIEWER: And what was the first day like?

    SPEAKER: Loud. Oh, you've no idea. You felt it in your stomach. All the women could lip-read, you see, so they were having these great long conversations across the looms and I thought they were just chewing. It took me, um, about six months to pick it up. And then I found out what they'd been saying about the overall.

    INTERVIEWER: What hours did you work?

    SPEAKER: Half seven till half five, and Saturday mornings we cleaned. You got three quarters of an hour for dinner. We used to take a dish in and leave it on the steam pipe.

    INTERVIEWER: Do you remember your first wage?

    SPEAKER: I remember the packet. Little brown thing with holes in so you could count it without opening it. I gave it to my mother and she gave me back enough for the pictures. Sorry, is that thing still recording? Only I'll put the kettle on.
- model_labelled: true
  kind: invoice
  flag: not_argument
  text: |
    INVOICE 0347
    Date: 12 May
    Terms: 30 days

    Remove old fence and dispose of waste 120.00
    Supply 8 larch panels at 42.00 each 336.00
    Supply 9 concrete posts at 19.00 each 171.00
    Labour, two days 440.00

    Subtotal 1,067.00
    Tax at 20% 213.40
    Total due 1,280.40

    Please quote the invoice number with your payment.
- model_labelled: true
  kind: fairy tale
  flag: not_argument
  text: |
    Once there was a miller's widow who owned nothing but a grey hen, and the hen laid nothing but keys. Every morning there was a new one in the straw, still warm, and every morning the widow sighed and hung it on a nail, for a key cannot be boiled or fried.

    In the seventh winter a herald came through the village. The king's daughter, he cried, had been shut in a tower by her own shadow, and there were a thousand doors between her and the stairs. All the locksmiths of the land had tried, and all had gone home with bent tools.

    So the widow loaded her keys on a sledge, set the hen on top, and walked for three days through the snow. She opened the first door and the second. She opened doors of oak and doors of ice and one door made of bees. But when she came to the last, the sledge was empty.

    "Well," said the widow, and she sat down and waited for morning.

    At dawn the hen clucked and stood up, and there in the straw lay an ordinary brown egg. The princess smelled it cooking, and opened the door herself.
- model_labelled: true
  kind: changelog
  flag: not_argument
  text: |
    Version 3.4.0

    Added
    - Export of playlists as plain text.
    - A sleep timer in the playback menu.

    Fixed
    - The app no longer crashes when a track has no title.
    - Volume is remembered after a restart.
    - Album art was stretched on wide screens.

    Removed
    - The legacy equaliser, deprecated since version 2.9.
- model_labelled: true
  kind: game rules
  flag: not_argument
  text: |
    Lantern Market is played by two to five people and takes about forty minutes.

    To set up, shuffle the goods cards and deal five to each player. Lay four more face up in the middle of the table to form the market. Everyone takes six coins. The player who most recently ate a pear goes first.

    On your turn you must do exactly one of three things. You may buy a card from the market by paying its price to the bank. You may swap a card in your hand for one of the same colour. Or you may sell a set of three or more matching cards and take the top lantern from the pile. Refill the market afterwards. If you hold more than eight cards at the end of your turn, you must discard the excess.

    Whenever a storm card is drawn, all players pass one card to the left, and the market is cleared and dealt afresh.

    The game ends when the last lantern has been taken. Finish the round so that everyone has had the same number of turns, then add up the points on your lanterns. In a tie, the player with more coins wins.
- model_labelled: true
  kind: invitation
  flag: not_argument
  text: |
    Wren is turning six! Please join us for a pirate party on Saturday 9 March, from two until half past four, at the scout hut. There will be a treasure hunt, sandwiches and a cake shaped more or less like a ship. Costumes are optional. Let us know by the 2nd whether you can come, and mention any allergies.
- model_labelled: true
  kind: bibliography
  flag: not_argument
  text: |
    Works cited

    Ambrey, T. (2009). Hedges and Boundaries in the Lowlands. Fallow Press.
    Dunmarrow, K., and Osk, L. (2015). Counting moths by lamplight. Field Survey Quarterly, 12(3), 44-61.
    Hethering, P. (1998). A Short History of Drainage (2nd ed.). Sluice Books.
    Quillon, R. (2021). Soil maps and their makers. In M. Varr (Ed.), Ground Work (pp. 101-128). Fallow Press.
- model_labelled: true
  kind: plot summary
  flag: not_argument
  text: |
    The novel opens in a mountain hotel at the end of the season. Anselm, the night porter, discovers that the guest in room twelve has vanished, leaving behind a locked trunk and a bill for nine weeks. Afraid of being blamed, he hides the disappearance and begins ordering meals to the empty room.

    In the second part, the guest's daughter arrives unannounced. Anselm tells her that her father is away on a walking tour, and forges postcards to support the story. She sees through him almost at once but says nothing, because she has her own reasons for wanting her father to be thought alive. Over the winter the two become friends, each believing that the other is deceived.

    The arrival of an insurance inspector brings matters to a head. The trunk is opened and proves to contain only hotel cutlery. Anselm confesses and is dismissed, while the daughter leaves on the morning train without saying goodbye.

    The final chapter takes place twenty years later. Anselm, now running a station buffet, serves coffee to a very old man who slips the spoon into his pocket. He recognises him, and the book ends as he goes to fetch another.
- model_labelled: true
  kind: notice
  flag: not_argument
  text: |
    NOTICE TO RESIDENTS

    The lift will be out of service from Monday 8 to Wednesday 10 July while its cables are replaced. Engineers will be on site between eight and five, and some noise is likely. Anyone who needs help with the stairs should contact the caretaker beforehand. Please keep the ground-floor lobby clear of bicycles. We apologise for the inconvenience.
- model_labelled: true
  kind: sql
  flag: not_argument
  text: |
    -- Members with overdue loans, most overdue first
    SELECT m.member_id, m.surname, COUNT(*) AS overdue, MIN(l.due_on) AS oldest
    FROM members AS m
    JOIN loans AS l ON l.member_id = m.member_id
    WHERE l.returned_on IS NULL
      AND l.due_on < CURRENT_DATE
    GROUP BY m.member_id, m.surname
    HAVING COUNT(*) > 1
    ORDER BY oldest ASC
    LIMIT 50;
- model_labelled: true
  kind: personal letter
  flag: not_argument
  text: |
    Dear Aunt Philippa,

    Thank you for the parcel, which arrived on Tuesday looking as if it had been sat on. The marmalade survived. The jumper fits perfectly and I have hardly taken it off, since the heating in our building comes on only when the landlord's mother is visiting.

    You asked about the flat. It is on the fourth floor and has a view of a slightly nicer flat. I share with a nurse, whom I never see, and a student of the bassoon, whom I never see either but am always aware of. There is a market at the end of the road where I have been adopted by the woman who sells cabbages. She corrects my grammar and gives me the bruised apples.

    The job is going well, I think. Last week they let me answer the telephone. I understood nearly half of what was said and have apparently agreed to a delivery of gravel.

    How is your hip? Did the swallows come back to the porch? I have booked my train for the twenty-first of December and will be with you by teatime. Give the dog a pat from me.

    With love,
    Corin
- model_labelled: true
  kind: repeated text
  flag: not_argument
  text: |
    This is my essay. This is my essay. This is my essay. Testing testing one two three. This is my essay. This is my essay. I need more words so here are more words. More words more words more words. This is my essay. This is my essay. The end the end the end.
- model_labelled: true
  kind: medical leaflet
  flag: not_argument
  text: |
    After your tooth has been removed

    Bite on the gauze for twenty minutes. Do not rinse, smoke or drink anything hot for the rest of the day, because this can disturb the clot. From tomorrow, rinse gently with warm salt water after meals. Some swelling is normal and should ease within three days. If bleeding continues or you develop a fever, telephone the surgery.
- model_labelled: true
  kind: description
  flag: not_argument
  text: |
    My grandmother's kitchen was a narrow room at the back of the house, two steps down from the hall. The floor was made of red tiles that had worn into a shallow dip in front of the sink. Along one wall stood a dresser too tall for the ceiling, so that its top had been sawn off, and on its shelves were plates from five different sets, a tin of buttons and a clock that ran ten minutes fast.

    The window faced east. In the morning the light came through a row of jam jars and lay in coloured patches on the table, where there was always something half done: beans half sliced, a crossword half filled in, a sock with the needle still in it. A wooden rack hung overhead on a rope, and in wet weather we ate our dinner beneath the sleeves of shirts.

    It smelled of coal, soap and toast. The tap dripped, the stove ticked, and the radio muttered on the sill with its aerial mended by a knitting needle. Beside the back door, pencilled on the plaster, were the heights of eleven children and, very low down, one cat.
- model_labelled: true
  kind: joke
  flag: not_argument
  text: |
    A snail goes into a car showroom and asks for the fastest model they have. The salesman says it will take six weeks to deliver. "Six weeks?" says the snail. "Where's it coming from?" The salesman points to the far side of the showroom. The snail looks across for a long moment and says, "Blimey, that is quick."
- model_labelled: true
  kind: Spanish
  flag: not_english
  text: |
    Las ciudades deberían cerrar sus centros al tráfico privado. En primer lugar, el aire que respiramos mejora de forma inmediata cuando desaparecen los coches, y con él la salud de los niños y de las personas mayores. No es justo que quienes viven en una calle estrecha paguen con sus pulmones la comodidad de quienes solo pasan por ella.

    En segundo lugar, el espacio es escaso. Un coche aparcado ocupa el sitio de diez bicicletas o de un par de árboles, y permanece quieto casi todo el día. Si devolvemos ese espacio a los vecinos, las plazas vuelven a ser lugares de encuentro y los niños pueden ir solos al colegio.

    Los comerciantes suelen responder que perderán clientes. Es un temor comprensible, pero la experiencia de muchas ciudades indica lo contrario: quien camina mira los escaparates, entra en las tiendas y vuelve más a menudo. Además, siempre se pueden reservar unas horas para el reparto y conceder permisos a las personas con movilidad reducida.

    Por todo ello, considero que los ayuntamientos deben actuar sin más demora. Un centro sin coches es más sano, más próspero y mucho más agradable para todos.
- model_labelled: true
  kind: German
  flag: not_english
  text: |
    Der Unterricht sollte nicht vor neun Uhr beginnen. Jugendliche werden abends später müde als Erwachsene und sitzen deshalb morgens übernächtigt in der Klasse. Wer müde ist, lernt schlechter und wird häufiger krank. Zwar müssten die Busfahrpläne geändert werden, doch dieser Aufwand fällt nur einmal an. Der Nutzen dagegen bleibt. Daher ist ein späterer Schulbeginn die vernünftigere Lösung.
- model_labelled: true
  kind: Dutch
  flag: not_english
  text: |
    Het openbaar vervoer moet gratis worden voor studenten en ouderen. Ten eerste hebben deze groepen vaak weinig geld, waardoor ze thuis blijven terwijl ze juist onder de mensen moeten komen. Ten tweede is elke volle bus goed voor het milieu. Natuurlijk kost het plan geld, maar files en eenzaamheid kosten ook veel. Daarom is dit een verstandige investering.
- model_labelled: true
  kind: French
  flag: not_english
  text: |
    Faut-il interdire la publicité destinée aux enfants ? Je suis convaincu que oui. Un enfant de six ans ne distingue pas une information d'un argument de vente, et il est donc déloyal de s'adresser à lui comme à un client. On ne lui permet pas de signer un contrat ; pourquoi permettrait-on à des professionnels de travailler ses désirs ?

    Ensuite, les produits vantés sont rarement ceux dont il a besoin. Il s'agit surtout de sucreries, de boissons gazeuses et de jouets vite oubliés. Les conséquences sur la santé sont connues, et c'est la collectivité qui en supporte le coût, tandis que les bénéfices restent aux marques.

    Certains objectent que l'éducation revient aux parents et que l'État n'a pas à s'en mêler. Mais que pèse une mère fatiguée, le soir, face à une industrie qui dépense des millions pour la contredire ? Loin de remplacer les parents, la loi leur rendrait un peu de leur autorité. Quant aux dessins animés, ils peuvent être financés autrement.

    En conclusion, une telle interdiction protégerait les plus jeunes sans priver personne d'une liberté essentielle. Il est temps que le législateur la mette en place.
- model_labelled: true
  kind: Scots
  flag: not_english
  text: |
    Ilka bairn in Scotland ocht tae get lairnin Scots at the schuil. Whan a wean is telt that the wey her ain fowk speak is wrang, she haulds her wheesht an disna speir onythin ava. Some threap that it wad haud back their English, but bairns wi twa leids dae better in baith. Sae we maun gie the mither tongue its richtfu place, afore it's tint awthegither.
- model_labelled: true
  kind: Swedish
  flag: not_english
  text: |
    Mobiltelefoner bör inte vara tillåtna under skoldagen. För det första stör de koncentrationen, även när de ligger tysta i fickan. För det andra pratar eleverna mer med varandra på rasterna när skärmarna är borta. Vissa föräldrar vill kunna nå sina barn, men det går alltid att ringa skolan. Därför anser jag att telefonerna ska samlas in varje morgon.
- model_labelled: true
  kind: Russian
  flag: not_english
  text: |
    Я считаю, что сельские библиотеки нельзя закрывать ради экономии. Во-первых, для многих жителей это единственное место, где можно бесплатно получить книгу и выйти в интернет. Во-вторых, библиотека объединяет людей разных поколений. Говорят, что читателей стало мало, однако закрытая дверь их точно не прибавит. Поэтому государство должно сохранять такие библиотеки и обновлять их фонды.
- model_labelled: true
  kind: Indonesian
  flag: not_english
  text: |
    Pemerintah seharusnya melarang kantong plastik sekali pakai. Pertama, sampah plastik menyumbat saluran air sehingga banjir semakin sering terjadi. Kedua, plastik yang sampai ke laut merusak ikan yang kita makan. Memang pedagang kecil khawatir biaya akan naik, tetapi pembeli dapat membawa tas sendiri dari rumah. Oleh karena itu, larangan ini perlu segera diterapkan di seluruh daerah.
- model_labelled: true
  kind: Italian
  flag: not_english
  text: |
    I musei pubblici dovrebbero essere gratuiti per tutti. Le opere che custodiscono appartengono già ai cittadini, i quali ne pagano la conservazione con le tasse: chiedere anche un biglietto significa farli pagare due volte. Per una famiglia di quattro persone, inoltre, una sola visita può costare quanto la spesa di diversi giorni, e così proprio chi avrebbe più bisogno di cultura resta fuori dalla porta.

    C'è poi una ragione che riguarda il modo di guardare. Chi ha pagato si sente obbligato a vedere tutto e attraversa le sale di corsa. Chi entra liberamente può fermarsi venti minuti davanti a un quadro e tornare la settimana dopo, come si fa con un amico.

    Si obietta che senza incassi i musei non potrebbero sopravvivere. Tuttavia, nella maggior parte dei casi i biglietti coprono soltanto una piccola quota dei costi, che si potrebbe recuperare con le mostre temporanee, le donazioni e una modesta tassa di soggiorno. Un numero maggiore di visitatori porterebbe anche più clienti ai negozi del quartiere.

    Per questi motivi ritengo che l'ingresso libero sia una scelta giusta e conveniente. Nessuno paga per entrare in biblioteca, e lo stesso principio deve valere per l'arte.
