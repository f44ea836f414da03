# Model-written, model-labelled texts that argue for no position.
- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    Red lentil soup (serves 4)
    - 250 g red lentils, rinsed
    - 1 onion, chopped
    - 2 carrots, grated
    - 1 tsp cumin
    - 1 litre stock
    1. Soften the onion in oil.
    2. Add everything else and simmer for 25 minutes.
    3. Blend, season and finish with lemon juice.
- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    This loaf takes most of a day, although only about twenty minutes of that is work. You will need five hundred grams of strong flour, ten grams of salt, half a teaspoon of dried yeast and three hundred and seventy grams of lukewarm water.

    First, stir everything together in a large bowl until no dry patches remain. Cover it and leave it for half an hour, because the flour needs time to absorb the water. Then wet your hand, lift one edge of the dough and fold it over the middle. Turn the bowl and repeat on all four sides. Do this three more times over the next two hours.

    Second, leave the dough until it has doubled. This usually takes four hours. However, in a cold kitchen it may take six. Tip it onto the counter, shape it into a tight ball and rest it in a floured cloth while a lidded pot heats in the oven at 240 degrees.

    Finally, lower the dough into the pot, slash the top and bake for twenty-five minutes with the lid on and twenty with it off. Cool on a rack for an hour before slicing.
- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    For the pancakes, mash two ripe bananas with a fork and beat in two eggs and a splash of milk. Fold in a cup of flour and a teaspoon of baking powder. The batter should be thick and a little lumpy. Drop spoonfuls into a buttered pan, wait for bubbles to appear, and flip once. Keep them warm under a towel and serve with yogurt.
- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    QUICK PICKLED CUCUMBER
    Prep: 10 min | Chill: 2 h | Makes 1 jar
    Ingredients: 2 cucumbers, 150 ml rice vinegar, 100 ml water, 2 tbsp sugar, 1 tsp salt, dill, 6 peppercorns.
    Method: Slice thinly. Warm the liquids with sugar and salt. Pack the jar, pour over, seal. Refrigerate and eat within 5 days.
- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    My aunt made this chicken and rice every Sunday, and she never measured anything, so the quantities below are the ones I worked out by standing next to her with a notebook. It feeds six people, or four with leftovers.

    Begin by rubbing eight thighs with salt, paprika and crushed garlic. Brown them skin side down in a wide pan, in two batches if necessary, since crowded pieces will steam. Lift them onto a plate. In the same fat, cook a diced onion and a red pepper until they collapse, then add two grated tomatoes and let the mixture darken.

    Next, pour in two cups of rice and stir for one minute. Add four cups of hot broth and a bay leaf, and lay the chicken on top. From this point on, do not stir. Cover the pan and keep the flame low for twenty minutes. If the rice is still hard in the centre, sprinkle on a little more broth and wait another five.

    Last of all, scatter a handful of peas over the surface, replace the lid and turn off the heat. After ten minutes, bring the pan to the table with lime wedges.
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    def merge_intervals(intervals):
        """Return sorted intervals with all overlaps joined."""
        merged = []
        for start, end in sorted(intervals):
            # Touching intervals count as overlapping because ends are inclusive.
            if merged and start <= merged[-1][1]:
                merged[-1][1] = max(merged[-1][1], end)
            else:
                merged.append([start, end])
        return merged

    assert merge_intervals([(1, 3), (2, 5)]) == [[1, 5]]
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    export function debounce(fn, wait = 200) {
      let timer = null;
      const wrapped = (...args) => {
        if (timer !== null) clearTimeout(timer);
        timer = setTimeout(() => {
          timer = null;
          fn(...args);
        }, wait);
      };
      wrapped.cancel = () => clearTimeout(timer);
      return wrapped;
    }
    const onResize = debounce(() => chart.redraw(), 150);
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    -- Members with more than two overdue loans
    SELECT m.member_id, m.branch, COUNT(*) AS overdue
    FROM members AS m
    JOIN loans AS l ON l.member_id = m.member_id
    WHERE l.returned_on IS NULL
      AND l.due_on < CURRENT_DATE
    GROUP BY m.member_id, m.branch
    HAVING COUNT(*) > 2
    ORDER BY overdue DESC
    LIMIT 50;
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    /*
     * A fixed-size ring buffer for bytes.
     *
     * The writer advances head and the reader advances tail. One slot is always
     * left empty, because otherwise a full buffer and an empty buffer would look
     * the same. Neither function blocks. However, the caller must hold the lock
     * if there is more than one writer.
     */
    #include <stdbool.h>
    #include <stddef.h>

    #define CAPACITY 256

    struct ring {
        unsigned char data[CAPACITY];
        size_t head;
        size_t tail;
    };

    /* Store one byte. Returns false when there is no room. */
    bool ring_push(struct ring *r, unsigned char value) {
        size_t next = (r->head + 1) % CAPACITY;
        if (next == r->tail) {
            return false;
        }
        r->data[r->head] = value;
        r->head = next;
        return true;
    }

    /* Remove the oldest byte. Returns false when there is nothing to read. */
    bool ring_pop(struct ring *r, unsigned char *out) {
        if (r->head == r->tail) {
            return false;
        }
        /* First copy the value, then release the slot. */
        *out = r->data[r->tail];
        r->tail = (r->tail + 1) % CAPACITY;
        return true;
    }

    /* Count the bytes that are waiting. */
    size_t ring_size(const struct ring *r) {
        return (r->head + CAPACITY - r->tail) % CAPACITY;
    }
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    use std::collections::HashMap;

    // Word counts for the report page.

    fn tally(text: &str) -> Vec<(String, usize)> {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for word in text.split_whitespace() {
            *counts.entry(word.to_lowercase()).or_insert(0) += 1;
        }
        let mut rows: Vec<_> = counts.into_iter().collect();
        // most frequent first, ties in alphabetical order
        rows.sort_by(|a, b| b.1.cmp(&a.1).then(a.0.cmp(&b.0)));
        rows
    }
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    <form class="booking" method="post">
      <h2>Reserve a table</h2>
      <label for="guests">Number of guests</label>
      <input id="guests" type="number" min="1" max="12" required>
      <select name="sitting">
        <option value="early">Early evening</option>
        <option value="late">Late evening</option>
      </select>
      <button type="submit">Check availability</button>
    </form>
    <style>
      .booking { display: grid; gap: 8px; max-width: 30rem; }
      .booking button:hover { opacity: 0.8; }
    </style>
- model_labelled: true
  kind: log
  flag: not_argument
  text: |
    08:14:02 INFO  scheduler started with 4 workers
    08:14:03 INFO  job 1182 queued type=thumbnail size=2048
    08:14:05 WARN  job 1182 slow response, retry 1 of 3
    08:14:09 ERROR job 1182 failed: image header is truncated
    08:14:09 INFO  job 1183 queued type=invoice pages=2
    08:14:10 INFO  job 1183 finished in 412 ms
    08:15:00 DEBUG heartbeat ok queue=0 memory=61%
- model_labelled: true
  kind: config
  flag: not_argument
  text: |
    [greenhouse]
    name = "north bay"
    units = "metric"

    [vents]
    # Vents open above this temperature and close two degrees below it.
    open_at = 26.5
    max_wind = 40

    [watering]
    enabled = true
    times = ["06:00", "18:30"]
    minutes = 12
    skip_if_moisture_above = 0.55

    [alerts]
    level = "warning"
    repeat_after = 3600
- model_labelled: true
  kind: json
  flag: not_argument
  text: |
    {
      "order": 48213,
      "status": "packed",
      "gift": false,
      "items": [
        {"sku": "MUG-02", "name": "Blue stoneware mug", "qty": 2, "price": 11.5},
        {"sku": "TEA-17", "name": "Smoked black tea", "qty": 1, "price": 6.25}
      ],
      "delivery": {"method": "standard", "note": "Please leave it behind the side gate if nobody answers."},
      "coupon": null,
      "total": 29.25
    }
- model_labelled: true
  kind: csv
  flag: not_argument
  text: |
    date, site, species, count, notes
    04-02, reed bed, grey heron, 2, one carrying sticks
    04-02, east pool, coot, 14, none
    04-09, reed bed, sedge warbler, 3, heard only
    04-09, meadow, lapwing, 22, flushed by dog
    04-16, east pool, teal, 6, light rain
    04-23, meadow, skylark, 5, singing
- model_labelled: true
  kind: log
  flag: not_argument
  text: |
    Running 38 tests in 3 suites
    PASS basket adds an item (4 ms)
    PASS basket removes the last item (2 ms)
    FAIL basket applies a discount only once
      AssertionError: expected 18.00 but received 16.20
        at applyDiscount (line 41, column 9)
        at checkout (line 88, column 3)
    Tests: 1 failed, 37 passed
    Process finished with exit code 1
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    The Harlow Vale town council voted seven to four on Tuesday to close two blocks of Market Street to cars for a six-month trial, beginning in April. Delivery vehicles will be admitted before ten in the morning, and the number 12 bus will be diverted along the river.

    The vote followed a three-hour meeting attended by about ninety residents. Several parents spoke in favour of the closure, citing two collisions near the library last year. However, the traders' association presented a petition with 340 signatures asking for a delay. Its chair said members were worried about losing customers who drive in from nearby villages.

    According to a staff report, the trial will cost 86,000 pounds, most of it for signs, planters and temporary barriers. A regional grant will cover half of that amount. Sensors will count pedestrians at four points, and shops will be invited to submit their monthly takings in confidence.

    The proposal first came before the council two years ago but was withdrawn because of repairs to the water main. Councillors are due to receive the results in November, when they will decide whether to extend, alter or end the scheme.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    Firefighters put out a blaze at a furniture warehouse on the edge of Denbrook early on Friday. Six crews were called shortly after two o'clock and remained until dawn. No one was hurt, a spokeswoman said, although twelve nearby homes were evacuated as a precaution. The cause has not been established. The access road is expected to reopen on Saturday.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    Students at the five secondary schools in the Oakmere district will have to lock their phones in pouches during the day starting next term, officials announced on Monday. The rule affects roughly 4,200 pupils. Those who use a phone to monitor a medical condition will be exempt.

    The announcement comes after a pilot at one campus. The district has not yet published its findings, but the superintendent told reporters that a summary would be released by the end of the month. Pouches will be unlocked at magnetic stations beside each exit, and families will be charged for replacements.

    Reaction was mixed. The teachers' union said it welcomed a single rule across all buildings. On the other hand, a parents' group said it had not been told how children would be reached in an emergency. A student representative said that classmates had mostly asked about queues at the end of the day.

    Three neighbouring districts have adopted similar rules since last autumn, while a fourth considered one and dropped it because of the cost. Information evenings will be held on the ninth and the sixteenth, and recordings will be available from school offices.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    Shares in the packaging maker Corvane fell 4 percent on Thursday after the company reported lower quarterly profit. Revenue rose slightly to 212 million dollars, but pulp and energy costs rose faster. The firm left its full-year forecast unchanged and said a new plant would open in June. Analysts had expected earnings of 31 cents a share; the reported figure was 27 cents.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    Workers laying a drain near the village of Ashcombe have uncovered the remains of a medieval pottery kiln, the county museum confirmed this week. Construction was halted in February when a digger exposed a ring of scorched clay about two metres across.

    Archaeologists have since removed more than three thousand fragments, including jug handles, roof tiles and one nearly complete cooking pot. Many pieces are warped or cracked and appear to have been thrown away after firing. A preliminary assessment dates them to the thirteenth century. However, laboratory results on charcoal from the stoke hole are not expected until the summer.

    The excavation leader said that no kiln had previously been recorded in the valley, although similar green-glazed pottery has turned up at a nearby priory. The team will compare the clay from both sites. Volunteers from the local history society have been helping to wash and label the finds in the parish hall.

    The water company said the pipe would be moved eight metres to the west and that the project would finish about five weeks late. The site will be open to visitors for one afternoon before it is covered over again.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    The sea otter is a marine mammal of the weasel family that lives along the coasts of the northern Pacific Ocean. Adults usually weigh between fourteen and forty-five kilograms. Unlike most marine mammals, it has no thick layer of blubber and relies instead on extremely dense fur, which traps air next to the skin.

    Its diet consists mainly of sea urchins, crabs, clams and other invertebrates. Because it loses heat quickly, an otter eats about a quarter of its body weight each day. It is one of the few mammals known to use tools, often striking shellfish against a stone balanced on its chest. Resting animals gather in groups called rafts and may wrap themselves in kelp.

    Females generally bear a single pup, which is nursed for about six months. The coat of a newborn holds so much air that the pup cannot dive, and the mother leaves it floating while she forages.

    The species was hunted heavily for its pelt in the eighteenth and nineteenth centuries. An international treaty of 1911 ended most of the trade, and numbers subsequently rose. However, recovery has been uneven, and parts of the former range remain unoccupied. Three subspecies are recognised.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    Basalt is a dark, fine-grained volcanic rock formed by the rapid cooling of lava rich in iron and magnesium. It makes up most of the ocean floor and also occurs on the Moon and Mars. Thick flows may contract as they cool, producing polygonal columns. The crushed stone is used in road bases and railway ballast. Its coarse-grained equivalent is gabbro.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    Compulsory voting is a system in which eligible citizens are required by law to take part in elections. It exists in some form in about two dozen countries, although the degree of enforcement varies widely. Belgium introduced it for men in 1893, and Australia adopted it for federal elections in 1924.

    The laws differ in three main respects. The first is coverage. In Brazil, for example, voting is optional for those aged sixteen or seventeen and for those over seventy. The second is the range of accepted excuses, which commonly includes illness and travel. The third is the penalty. Some states impose a small fine, others restrict access to official documents, and several specify no sanction at all.

    Because the ballot is secret, the obligation in practice concerns attendance, and a voter may hand in a blank or spoiled paper. Such papers are usually counted separately and reported with the results. Electoral authorities identify absentees by comparing the register with the lists marked at polling stations.

    A number of countries have abandoned the practice, among them the Netherlands and Italy. Chile made voting voluntary in 2012 but restored the requirement a decade later. See also: voter registration, electoral roll, turnout.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    The hurdy-gurdy is a stringed instrument sounded by a rosined wheel, which the player turns with a crank. Melodies are played on keys that press small wedges against one or more strings, while other strings provide a continuous drone. Known in Europe since the Middle Ages, it became fashionable at the French court in the eighteenth century and survives in several folk traditions.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    A canal lock is a chamber used to raise and lower boats between stretches of water at different levels. The most common type, the pound lock, has a gate at each end and was in use in China by the tenth century. Earlier flash locks had only one gate, through which boats were carried on a rush of water or hauled by rope.

    A lock has three principal parts: the watertight chamber, the gates, and the valves, known in Britain as paddles. When a boat travels upstream, it first enters the chamber and the lower gates are closed behind it. Water is then admitted from above until the levels match. Finally, the upper gates are opened. No pumping is required, since the water moves by gravity.

    Each cycle, however, transfers a chamberful of water downhill. Canals that cross high ground are therefore supplied by reservoirs, and some locks have side ponds that store part of the water for reuse. Where the slope is steep, locks are grouped in flights or joined directly in staircases.

    Related structures include the boat lift and the inclined plane, both of which move the vessel mechanically, often in a tank of water.
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Ottilie Varnham was born in a fishing town in 1871, the fourth child of a sailmaker. She left school at twelve because her father had lost his sight, and for the next nine years she kept the accounts of the family workshop. In the evenings she drew the seaweeds that washed up below the house.

    Her first employment as an illustrator came by accident, when a visiting botanist saw her sketches in a shop window. He engaged her to prepare forty plates for a coastal flora. The book sold poorly. However, it brought her to the attention of a museum, where she worked from 1898 until the outbreak of war.

    In middle age she made three collecting voyages to the northern islands. On the second of these her boat overturned and a whole season of drawings was lost; she spent the winter redoing them from pressed specimens. She married a retired lighthouse keeper in 1922 and had no children.

    Finally, troubled by arthritis, she returned to her birthplace and taught a Saturday drawing class. She died in 1954. Her papers, comprising some two thousand sheets and eleven diaries, were left to the town library.
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Temir Oduvale is a cellist and composer. He began lessons at six, studied engineering for two years, and then transferred to a conservatory. He has toured with several chamber groups and written scores for four documentaries. His second album, Low Water, was recorded in a disused grain store. He lives by the coast with his partner and an elderly greyhound.
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Marie Curie was born in Warsaw in 1867. Since women could not enrol at the university there, she worked as a governess and attended informal classes before moving to Paris in 1891. She took degrees in physics and mathematics and married the physicist Pierre Curie in 1895.

    For her doctoral research she chose the rays given off by uranium. She noticed that the ore pitchblende was more active than its uranium content could explain, and she therefore began searching it for unknown elements. In 1898 the couple announced two, polonium and radium. They shared the Nobel Prize in Physics with Henri Becquerel five years later.

    Pierre was killed in a street accident in 1906. She took over his teaching, raised their two daughters and continued in the laboratory, receiving a second Nobel Prize, in chemistry, in 1911. During the First World War she equipped vehicles with X-ray machines and trained women to operate them near the front.

    In her later years she directed the Radium Institute and travelled to raise funds for it. However, her health declined, and she died of a blood disorder in 1934. Her remains were transferred to the Pantheon in 1995.
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Wendell Prewitt-Oake, who drove the valley school bus for thirty-four years, died at home on Sunday at the age of 88. Born on a dairy farm, he served as an army mechanic before returning to marry his childhood neighbour. He grew dahlias, sang bass in the chapel choir and repaired bicycles for anyone who asked. He is survived by two daughters and five grandchildren. The funeral will be held on Friday at eleven.
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    Ines Calloway-Duarte took up running at nineteen, after missing a bus. She won her first regional title three years later, but a broken ankle kept her out of the next two seasons. During that time she qualified as a nurse.

    She returned as a marathon runner and competed for another decade, training between night shifts. After retiring she became a coach at the club where she had started.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    Water moves continuously between the oceans, the air and the land. This movement is called the water cycle, and it is driven by energy from the sun. It can be divided into four stages.

    First, liquid water evaporates from seas, lakes and soil. Plants also release vapour through small pores in their leaves, a process known as transpiration. Second, the moist air rises and cools, because pressure decreases with height and the air expands. The vapour then condenses on particles of dust or salt, forming the droplets that make up clouds.

    Third, the droplets collide and grow until they are too heavy to stay aloft. They fall as rain or, where it is cold enough, as snow. However, not all precipitation reaches the ground; some evaporates on the way down, and some is caught by trees.

    Finally, the water collects. Part of it runs over the surface into rivers, and part soaks into porous rock, where it may remain for thousands of years. In summary, the same water passes repeatedly through different stores, and the total amount stays almost constant. Figure 4.2 shows the size of each store. In the next section we will look at groundwater in more detail.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    To add fractions with different denominators, first rewrite them with a common denominator. Consider 1/4 + 2/3. The smallest number divisible by both 4 and 3 is 12. Therefore 1/4 becomes 3/12 and 2/3 becomes 8/12. Adding the numerators gives 11/12. Because 11 and 12 have no common factor, the answer is already in its lowest terms.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    Economists use the term price elasticity of demand to describe how strongly buyers respond to a change in price. It is calculated by dividing the percentage change in quantity by the percentage change in price. If the result, ignoring its sign, is greater than one, demand is said to be elastic. If it is less than one, demand is inelastic.

    Suppose, for example, that a cinema raises its ticket price by ten percent and attendance falls by twenty percent. The elasticity is two, and total revenue falls. In contrast, if a ten percent rise in the price of salt reduces sales by only one percent, the elasticity is one tenth, and revenue rises.

    Several factors are listed in Table 6. The first is the availability of substitutes. The second is the share of income spent on the good. The third is time, since households can adjust more fully over years than over weeks.

    Note, however, that elasticity is not the same as slope. Along a straight demand curve the slope is constant, while the elasticity changes from point to point. The exercises at the end of this chapter give practice in calculating both, using the midpoint formula introduced above.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    In an active sentence, the subject performs the action: the dog chased the ball. In a passive sentence, the subject receives it: the ball was chased by the dog. The passive is formed with the verb be and a past participle. The agent may be left out when it is unknown. However, verbs that take no object, such as arrive, have no ordinary passive form.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    The human heart has four chambers. The two upper chambers, or atria, receive blood, and the two lower chambers, or ventricles, pump it out. A muscular wall separates the right side from the left, so that blood rich in oxygen does not mix with blood returning from the body.

    The journey begins in the right atrium. From there, blood passes into the right ventricle and is pushed to the lungs, where it releases carbon dioxide and takes up oxygen. It then returns to the left atrium. Finally, it enters the left ventricle, which sends it through the aorta to the rest of the body. As a result, blood goes through the heart twice on each complete circuit.

    The two ventricles hold similar volumes. However, the wall of the left one is much thicker, because it pumps against a higher pressure. Valves at the entrance and exit of each ventricle prevent backward flow, and their closing makes the sounds heard through a stethoscope.

    Each beat is started by a group of cells called the sinoatrial node. In a resting adult it fires between sixty and one hundred times a minute. During exercise, nerves and hormones increase this rate.
- model_labelled: true
  kind: how_to
  flag: not_argument
  text: |
    A punctured bicycle tyre can be repaired at the roadside in about a quarter of an hour. You will need two tyre levers, a pump and a patch kit. Move well away from the traffic before you begin.

    First, release the brake and take off the wheel. Let out any remaining air, hook one lever under the edge of the tyre and slide the other around the rim until one side is free. Pull out the inner tube, pump it up a little and listen for the leak. If you cannot hear anything, pass the tube close to your cheek.

    Second, roughen the area with sandpaper and spread on a thin layer of glue. You should wait until it looks dull, because a patch will not hold on wet glue. Press the patch down firmly for a minute. Meanwhile, inspect the inside of the tyre for the thorn or glass that caused the hole.

    Finally, tuck the tube back in and push the tyre over the rim with your thumbs. The last section will be tight. However, do not use the levers here, as they can pinch the tube. Inflate, refit the wheel and test the brake.
- model_labelled: true
  kind: manual
  flag: not_argument
  text: |
    Descaling the appliance
    1. Unplug the machine and allow it to cool.
    2. Fill the tank to the MAX line with descaling solution.
    3. Reconnect and hold both buttons for five seconds. The orange light will flash.
    4. When the cycle ends, rinse twice with fresh water.
    CAUTION: Do not immerse the base. Hot liquid may spray from the nozzle.
- model_labelled: true
  kind: how_to
  flag: not_argument
  text: |
    Repotting a houseplant is usually done in spring, when roots start to show through the drainage holes. Water the plant the day before, and choose a container about three centimetres wider than the old one. Spread newspaper over the table and have fresh compost ready.

    To begin, place your hand over the soil with the stem between your fingers, and turn the pot upside down. A tap on the base is normally enough to loosen it. However, if the plant is stuck, run a blunt knife around the inside edge. Tease apart any roots that are growing in circles and snip off those that are black or soft.

    Next, put a layer of compost in the new pot and stand the plant on it. The top of the root ball should sit a finger's width below the rim. Fill in around the sides, pressing lightly as you go, and water until it runs from the bottom.

    Afterwards, keep the plant out of direct sun for a week. A few leaves may droop or turn yellow during this period. There is no need to feed it for the first two months, because the compost already contains fertiliser.
- model_labelled: true
  kind: manual
  flag: not_argument
  text: |
    To create a chart, select the cells that contain your data, including the headings. Open the Insert menu and choose Chart. A preview appears in the side panel. To change the axis labels, double-click them and type the new text. If some values are missing, check whether a filter is active, because hidden rows are not plotted. Press Escape to close the panel.
- model_labelled: true
  kind: manual
  flag: not_argument
  text: |
    Before assembly, check that you have two side panels (A), four shelves (B), one back board (C) and sixteen screws. Two people are required. Lay panel A on a blanket with the holes facing up. Insert the dowels, attach the shelves, and fit the second panel. Slide C into the groove. The finished unit must be fixed to the wall with the bracket supplied.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    The last ferry had already gone when Nadia reached the pier. She stood under the single lamp with her suitcase and watched its lights shrink toward the island. Behind her, the ticket office pulled down its shutter.

    At first she thought of walking back to the station. However, it had begun to rain, and the only dry place was a shed where an old man was mending a crab pot. He moved a coil of rope so that she could sit. Neither of them spoke for some time.

    "You're the teacher's girl," he said at last. "You've got her way of being late."

    She laughed, and then, because she had been holding it in since the telephone call that morning, she cried. He went on with his knots. When she had finished, he hung the pot on a nail, took two oilskins from behind the door and handed her the smaller one.

    His boat smelled of diesel and bait. They crossed slowly, with the waves slapping the bow, and she held the torch where he told her to. Finally the harbour wall rose out of the dark. Above it, in her mother's kitchen, someone had left the light on.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    The maintenance robot found the seedling on deck nine, growing out of a crack behind the coolant pipe. It searched its list of faults and found nothing green. It filed a report. No one had answered a report in sixty years. The next day it came back with a capful of water, and the day after that it moved a lamp.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    There were three reasons why Inspector Maddock disliked the house. The first was the cold, the second was the parrot, and the third was that every clock in it showed a different time. He had been there since breakfast and had learned only that the necklace was gone.

    The cook had been at the market. The nephew had been asleep, or said he had. The widow herself sat very upright by the window and answered each question as though he were trying to sell her something. Nevertheless, he noticed that she kept glancing at the piano.

    He asked whether she played. Not since her husband died, she said. He strolled across the room, raised the lid and pressed the keys one after another, working upward from the bass. Near the middle, one of them made a small dull click.

    "I suppose you'll have to tell the insurance people," she said.

    Maddock looked at the damp stain on the ceiling, and at the pale squares on the wall where pictures had hung. Then he closed his notebook. In the end he wrote that the item had been mislaid, and he caught the four o'clock train home.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    Joss had the van packed by six. His brother came out in socks, carrying two coffees, and looked at the mattress tied to the roof.

    "That'll come off on the motorway."

    "Probably."

    They drank. A blackbird was going somewhere over the garages. When the cups were empty, his brother undid every knot and tied them all again, slowly, taking much longer than he needed to.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    I was twenty-three when I took the night job at the hotel, and I believed I would stay for a month. The work was simple. I answered the bell, sorted the morning papers and walked the corridors once an hour with a ring of keys.

    Every night at three, the guest in room fourteen came down in her coat and asked whether there were any messages. There never were. I would look in the pigeonhole anyway, because she watched so closely, and then she would thank me and climb the stairs again. The day porter told me she had been there since before the carpets were changed.

    One night in February, however, there was an envelope. I had not seen anyone bring it. I put it on the counter and polished the bell until she appeared. She turned it over twice, held it up to the lamp, and slid it back to me unopened.

    "Tomorrow, I think," she said.

    So I returned it to its place. The following night she came down as usual and asked whether there were any messages. I looked at her, and I looked at the envelope, and I said that there were none.
- model_labelled: true
  kind: fairy_tale
  flag: not_argument
  text: |
    Once upon a time a miller had a daughter who could understand geese. One winter the sun failed to rise, and the king promised half his orchard to whoever could find it. The girl put a loaf in her apron and followed the oldest goose into the north.

    First they came to a river, which would not let them pass because it was lonely. The girl sang to it until it fell asleep and froze. Next they came to a bear, who would not let them pass because he was hungry. She gave him her loaf, and he carried them up the glass mountain on his back.

    At the top lived a giantess, and there was the sun, tucked into the foot of her bed. "My toes are cold," said the giantess, "and I shall not give it back." The girl thought for a while. Then she whispered to the goose, and the goose called all her cousins, and each of them gave one feather.

    Finally, after seven nights of sewing, the quilt was done. The giantess was so pleased that she kicked the sun out of the window. And the girl went home and ate apples for the rest of her days.
- model_labelled: true
  kind: fairy_tale
  flag: not_argument
  text: |
    Long ago the tortoise had a beautiful voice and the frog had none. One dry season the frog borrowed it to call the rain, promising to return it by morning. But the rain came so sweetly that he sang all night and wore it down to a croak. Ashamed, he jumped into the pond. The tortoise is still walking round it, slowly, looking for him.
- model_labelled: true
  kind: fairy_tale
  flag: not_argument
  text: |
    In a kingdom no bigger than a barley field there lived a tailor with three sons. When he died, he left the eldest his shop, the second his horse, and the youngest nothing but a bent needle. The two elder brothers laughed and turned the boy out of doors.

    That night he sheltered under a hedge, where he met a little grey man weeping over a torn shadow. The boy stitched it up so neatly that the seam could not be found. "From now on," said the little man, "your needle will mend whatever you put it to." And he vanished down a molehill.

    The boy went from town to town. He mended a cracked bell, a leaking boat and a quarrel between two bakers. However, when he came to the palace, the guards would not admit him, for the queen's heart was broken and she saw no one. So he sat beneath her window for a year and a day, until at last she asked what he was waiting for.

    It took eleven stitches. The queen made him tailor to the court, and if he has not lost the needle, he is sewing there still.
- model_labelled: true
  kind: fairy_tale
  flag: not_argument
  text: |
    There was once a dragon so small that he lived in a teapot. Every morning he warmed the water for the old woman who owned it, and every evening she gave him a raisin. One day a knight knocked and demanded to fight the monster. The old woman asked him in to tea. He had three cups, forgot why he had come, and stayed to fix the gate.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    On saterday me and my cuzin went to the zoo. First we saw the monkys and one of them throwed a bannana. Then we had lunch but a bird stoled my chips. I was sad becuase I was still hungry. Finaly we went to the shop and I got a rubber snake. I put it in dads shoe and he screemed.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    The day I broke my arm

    It all happend in the summer holidays when I was eight. Me and my frend were at the park and we was playing who can go acros the monkey bars the fastest. I was winning but my hands got all swetty because it was so hot and I sliped off. I herd a crack and at first I thout it was a stick.

    My frend ran to get my mum and she came with no shoes on. We drove to the hospitle and we had to wait for ages and ages. There was a man there with a fish hook in his thum. Then a lady took a xray and I got to see my own bones. It was broke in two places.

    Next the docter asked what colour cast I wanted and I said green. However they didnt have no green so I had purpel. It was realy itchy and I had to have a bath with a bag on my arm.

    Finaly after six weeks they cut it off with a little saw. My arm was all skinny and it smelt funny. I still have the cast in my cubbord with evryones names on it. The end.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    I have a hamster and his name is Biscit. last week he excaped becuse my sister didnt shut the cage. we looked evrywhere even in the washing masheen. at night I herd scraching and he was in my school bag eating my speling book. I told my teacher and she lafed. now we put a peg on the door.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    Last year my family moved to a new apartmint and I am going to tell you about it. First we had to put all are stuff in boxes. I found my old dinosor under the bed and also a sandwitch. My baby brother kept climing in the boxes so we almost packed him to.

    Second the truck came. It was suposed to come at nine but it came at one because the driver went to the wrong street. The couch wouldnt fit in the elavator so my dad and my uncle carryed it up five floors and my uncle said a word im not aloud to write.

    That night we didnt have any beds yet so we slept on the floor and ate pizza out of the box. I couldnt fall asleep becuase the noises were diffrent. I missed my old room and I cryed a little bit but nobody saw.

    The next morning a girl nocked on the door and asked if I had a scooter. I did but it was in a box and we had to open eleven boxes to find it. Now we walk to school together evry day. And that is what happend when I moved.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    In the holiday I go to my grandmother vilage by train. It take six hour. She have many chiken and one goat. Evry morning I colect the egg and one time I drop three becaus the goat push me. Grandmother was not angry, she make a cake with the other ones. When we leaved I waved untill she was very small.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    Tuesday. Woke before the alarm and lay listening to the pipes. Bus late again. Spent the morning on the stock count and got a different total each time. Rang Mum at lunch; her knee is better. Meant to swim after work but bought noodles and went home instead. Must remember the dentist on Thursday. Finished the blue sock, started its partner.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    Dear diary,

    Today was the audition, and I am writing this in the bath because it is the only room with a lock. I hardly slept. At breakfast I could not swallow, so Dad put my toast in a napkin and I found it in my pocket at about four o'clock.

    First they made us all stand in a circle and pretend to be different kinds of weather. I was fog. Then we waited in the corridor and went in one at a time. I had practised the speech so often that I could say it while brushing my teeth. However, as soon as I saw the three of them behind the table, the second line went clean out of my head. I just stood there. Eventually the woman with the scarf gave me the first word, and after that it all came out, maybe a bit fast.

    I don't know how I feel. On the way home I was sure it had been a disaster, and then at dinner I remembered that one of them had laughed in the right place. The list goes up on Monday. Until then I am going to tidy my desk and try to think about something else.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    Day 12 on the trail. Nineteen kilometres, mostly uphill. Left the hut in thick cloud and saw nothing but my boots until noon. Shared cheese with two sisters going the other way, who told me the footbridge is out. Waded instead. Left heel has opened up again. Camped beside a small lake, too tired to cook. Stars came out around ten.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    14 October

    We cleared the last of Grandad's shed today. I had been putting it off since the spring, and in the end it took only five hours. The weather held, so we carried everything onto the grass and made three piles: keep, give away and tip.

    Most of it was jars. He had sorted his screws by length and labelled each lid in that square handwriting, and I found I could not throw away the lids. My sister was brisker than I was. However, she went very quiet when we came across the sledge, and afterwards I saw her putting it into her own car.

    Behind the paint tins there was a notebook of everything he had planted since 1979, with the date of the first frost each year. The last entry just says beans, poor. I read it sitting on an upturned bucket until my tea went cold.

    Finally we swept the floor and locked up, although there is nothing left to steal. My back aches and my hair smells of creosote. The estate agent is coming on Wednesday at ten. I think I will put some beans in next year and see how they do.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    ugh. 3am and the baby is finally down. she rolled over today!! twice!! and both times i was looking at the kettle. did two loads of washing, answered zero messages, wore my jumper inside out to the clinic. nurse says she's gained 300g. feeling sort of happy and sort of like a wrung out flannel. going to sleep now while i can
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    The frost has stitched the garden shut,
    the pump is dumb with cold,
    and in the lane each wagon rut
    has all the sky to hold.

    A robin tries a single note
    and puts it back again.
    I button up my father's coat
    and go to feed the hen.
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    because the laundromat is open all night
    I have seen the moon
    go round with someone's towels

    seen a nurse asleep
    with a coin in her hand

    and one red sock
    pinned to the noticeboard
    all winter
    like a small country
    waiting for news of its neighbour
- model_labelled: true
  kind: lyrics
  flag: not_argument
  text: |
    [Verse 1]
    Left my jacket on your stairway, left my records in your hall
    Left a pencil mark at shoulder height along the kitchen wall
    Now the wipers keep the rhythm and the radio is snow
    And there's ninety miles behind me and a hundred more to go

    [Chorus]
    Oh, roll on, gravel river, roll me down to the bay
    I was never much for leaving, I was never asked to stay
    Roll on, gravel river, till the dark is wearing thin
    There's a porch light somewhere burning that'll maybe let me in

    [Verse 2]
    Had a coffee at the crossroads, and the waitress called me dear
    She said, honey, you look tired, no one ever stops in here
    So I told her all about you while she stacked the cups in rows
    And she wrapped me up a biscuit and said that's the way it goes

    [Bridge]
    Mm, the wires hum, mm, the fields go by
    There's a thumbnail of a morning on the bottom of the sky

    [Chorus]
    Oh, roll on, gravel river, roll me down to the bay
    I was never much for leaving, I was never asked to stay
    Roll on, roll on, roll on
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    A walrus who lived in a flat
    Kept kippers inside of his hat.
    When the weather grew warm
    There assembled a swarm
    Of each neighbourhood seagull and cat.

    He went down to the shops on the bus
    And could not understand all the fuss,
    So he tipped them his brim,
    And they all followed him,
    And that's how they came to tea with us.
- model_labelled: true
  kind: lyrics
  flag: not_argument
  text: |
    Turn it up, turn it up, we got all night
    Silver on the ceiling and the floor's all light
    Hey, hey, hands in the air
    Glitter on my collar and the rain in my hair
    Na na na, don't go home
    Na na na, don't go home
    One more, one more, spin me around
    Feet never ever gonna touch the ground
- model_labelled: true
  kind: letter
  flag: not_argument
  text: |
    Dear Rosalind,

    Thank you for the parcel, which arrived on Monday with the marmalade intact. I am sorry to have been so slow in writing. There is quite a lot of news, so I will take it in order.

    First, we have a roof again. The builders finished just before the storms, and I have put away all the buckets except one, which the cat has adopted. Second, Tobias has passed his driving test at the third attempt. He now offers to fetch things we do not need, and we have never had so much milk in the house.

    The garden, however, has been a disappointment. The slugs took every lettuce, and the plum tree dropped its fruit in June because of the drought. I have joined a choir to console myself. We meet on Wednesdays in a very cold hall, and I stand next to a retired vet who keeps me in tune.

    Finally, are you still thinking of coming at Easter? The back bedroom is free from the tenth, and I can meet any train. Do tell me how the new job is going and whether you ever found your ring.

    With much love,
    Hettie
- model_labelled: true
  kind: email
  flag: not_argument
  text: |
    Subject: Thursday's review moved to 2 pm

    Hi all,

    The large room is double-booked, so we are now in 3B at two. I've attached the slides and last month's figures. Priya will cover the supplier update because Anton is on leave. Please send me any extra agenda items by Wednesday noon, and let me know if you are joining by phone.

    Thanks,
    Corin
- model_labelled: true
  kind: email
  flag: not_argument
  text: |
    Subject: Handover notes for next week

    Hello Maren,

    As promised, here is where everything stands before I go away. There are three open items, and none of them is urgent at the moment.

    First, the spring catalogue is with the printer. Proofs are due on Tuesday and only need checking against the price list, because the text has already been approved. If the cover still looks too dark, ask them for a second proof; it is included in the quote.

    Second, the warehouse is waiting for forty cartons of display stands. The carrier originally gave us Monday. However, they rang this morning to say that Wednesday is more likely. I have told the two shops affected, and both are happy to wait.

    Finally, our new assistant starts on Thursday. His pass is at reception and his laptop is in my bottom drawer. I have booked him onto the safety briefing at ten, and the team is taking him to lunch afterwards.

    I will be back on the nineteenth and will not be reading messages in the meantime. Many thanks for covering, and help yourself to the biscuits on my shelf.

    Best wishes,
    Idris
- model_labelled: true
  kind: letter
  flag: not_argument
  text: |
    Hi Gran! Greetings from camp. We have been canoeing twice and I only fell in once. The food is mostly pasta. I share a cabin with five others and one of them talks in her sleep, in rhyme. Thanks for the torch, I use it every night. Give the dog a pat from me. See you on the 20th! Love, Wren
- model_labelled: true
  kind: email
  flag: not_argument
  text: |
    Dear customer,

    We have received your returned boots and issued a refund of 64.00 to your original payment method. It may take up to five working days to appear. Unfortunately, the larger size you asked about is out of stock until March. We will notify you when it arrives. Your reference number is R-20931.

    Kind regards,
    Customer Care
- model_labelled: true
  kind: minutes
  flag: not_argument
  text: |
    Allotment Society: minutes of the March committee meeting

    Present were the chair, the secretary, the treasurer and six plot holders. Apologies were received from two members. The minutes of the February meeting were read and approved with one correction to the date of the seed swap.

    The treasurer reported a balance of 1,412 pounds. Rents have been collected for all but three plots. The water bill was higher than last year because of a leak near the north gate, which has since been repaired. The report was accepted.

    The committee then discussed the waiting list, which stands at twenty-seven. It was proposed that plots falling vacant be divided in half. One member asked how sheds would be allocated, and another asked about paths. After discussion the motion was carried by seven votes to one, with one abstention. The secretary will amend the tenancy form.

    A skip has been ordered for the first weekend in April. However, the contractor will not take tyres or glass, and a notice to this effect will be posted on the gate.

    Finally, the chair thanked those who had painted the hut. There being no other business, the meeting closed at 8.40 pm.
- model_labelled: true
  kind: minutes
  flag: not_argument
  text: |
    Weekly sync, 10:00-10:25
    Attending: design, QA, support
    - Search filter is finished, awaiting review
    - Two export bugs reproduced; fix expected Friday
    - Support tickets down from 58 to 41
    Decisions: release stays on the 14th
    Actions: Lio to update screenshots; Bea to book test devices
    Next meeting: same time Monday
- model_labelled: true
  kind: minutes
  flag: not_argument
  text: |
    The student council met in the library at lunchtime with eleven members present. Item 1: the bake sale raised 186 dollars. Item 2: the theme for the spring dance was put to a vote, and Outer Space was chosen. Item 3: the broken water fountain has been reported to the office. The yearbook item was postponed because the editor was absent. Adjourned at 12:50.
- model_labelled: true
  kind: minutes
  flag: not_argument
  text: |
    The annual general meeting of the residents of Linden Court was called to order at seven o'clock. Nineteen of the thirty flats were represented, and the chair confirmed that a quorum was present.

    The first item was the lift. The managing agent explained that it had been out of service on five occasions and that parts were no longer manufactured. Three quotations for replacement were circulated. Members asked about the length of the works and arrangements for those on the upper floors. It was resolved to obtain an independent survey before choosing a contractor.

    The second item was the service charge, which will rise by four percent from July, mainly because of insurance. The accounts were adopted unanimously. A question about the gardening invoice could not be answered at the meeting; the agent will therefore reply in writing within fourteen days.

    Under elections, the existing directors were reappointed unopposed. However, the post of secretary remains vacant, and nominations will stay open until the end of the month.

    Lastly, residents were reminded that the bicycle store will be cleared on the third of June and that untagged bicycles will be moved to the basement. The meeting ended at half past eight.
- model_labelled: true
  kind: chat
  flag: not_argument
  text: |
    [18:02] mika: u still at work?
    [18:02] dev: just left, why
    [18:03] mika: we have no rice lol
    [18:03] dev: ok anything else
    [18:04] mika: eggs. and the green sauce
    [18:04] mika: not the hot one!!
    [18:09] dev: they only have the hot one
    [18:09] mika: fine haha
    [18:10] dev: home in 20
- model_labelled: true
  kind: chat
  flag: not_argument
  text: |
    Agent: Hello, thanks for getting in touch. How can I help today?
    Customer: Hi, my parcel says delivered but I haven't got it.
    Agent: I'm sorry about that. Could you give me the order number, please?
    Customer: One second. It's 77104.
    Agent: Thank you. I can see that the driver marked it as delivered at 11:42 and took a photograph. It shows a green door with a plant pot on the left. Is that yours?
    Customer: No, mine is white. The people at the end have a green one I think.
    Agent: It may have gone there by mistake. Would you be able to check, or shall I open a case with the courier?
    Customer: Hang on, I'll go and knock.
    Agent: Of course, take your time.
    Customer: OK I'm back. They had it! The box is a bit wet though because it was out in the rain.
    Agent: I'm glad it has turned up. Is anything inside damaged?
    Customer: Doesn't look like it, the books are wrapped in plastic.
    Agent: Good. I have added a note about your door for future deliveries. Is there anything else?
    Customer: No that's all, thanks.
    Agent: You're welcome. Have a good evening.
- model_labelled: true
  kind: play
  flag: not_argument
  text: |
    ACT ONE. A railway waiting room. Night. AGNES is knitting. Enter BERTRAM, soaked, carrying a cake box.

    BERTRAM: Has the nine-fifteen gone?
    AGNES: At nine-fifteen.
    BERTRAM: It has never done that before. (He sits. Water runs from his hat.) When is the next?
    AGNES: Thursday.
    BERTRAM: But I am to be married in the morning.
    AGNES: Does she know?
    BERTRAM: She suggested it.
    AGNES: (counting stitches) Then I expect she'll have thought of something. What's in the box?
    BERTRAM: The top tier. My mother has the other two. We travel separately, in case of accidents.

    (A long pause. The lamp flickers. AGNES puts down her needles and looks at the box.)

    AGNES: I have been here since noon, you know.
    BERTRAM: No.
    AGNES: I haven't asked you anything.
    BERTRAM: You were about to.
    AGNES: My nephew has a motorcycle. He lives just behind the signal box, and he is very fond of marzipan.

    (BERTRAM looks at the door, then at the box. Slowly he begins to untie the ribbon. Enter the STATIONMASTER, in pyjamas, with a ladder.)

    STATIONMASTER: Don't mind me. I've only come to put the clock right.

    (Blackout.)
- model_labelled: true
  kind: play
  flag: not_argument
  text: |
    INT. SUBMARINE GALLEY - NIGHT

    The cook freezes, ladle in hand. Three knocks on the hull.

    COOK: Tell me that was you.
    ENSIGN: I'm holding two plates.
    COOK: How deep are we?
    ENSIGN: Four hundred metres.

    Three more knocks, politely spaced. The ensign sets down the plates.

    COOK: Wake the captain. And put the kettle on.
- model_labelled: true
  kind: chat
  flag: not_argument
  text: |
    Interviewer: So when did you start at the bakery?
    Speaker 2: Um, it would have been the year of the flood, so I was, what, sixteen? I did the tins first. Greasing them.
    Interviewer: And what time did you begin?
    Speaker 2: Half three. [laughs] My mother used to, she'd bang on the ceiling with a broom.
    Interviewer: Do you remember the ovens?
    Speaker 2: Oh, yes. Coal, they were then.
- model_labelled: true
  kind: product
  flag: not_argument
  text: |
    The Fellway 28 is a daypack made from recycled ripstop nylon. It has a padded back panel, two stretch side pockets and a sleeve for laptops up to 15 inches. A rain cover stows in the base. Weight: 780 g. Dimensions: 50 x 30 x 20 cm. Available in moss, slate and rust. Sponge clean only. Two-year warranty included.
- model_labelled: true
  kind: product
  flag: not_argument
  text: |
    The Lumora S4 is a cordless vacuum cleaner designed for flats and small houses. It weighs two and a half kilograms and converts to a handheld unit at the press of a catch. The box contains the main body, a floor head, a crevice tool, a soft brush and a wall bracket.

    There are three power settings. The first is for hard floors and runs for up to fifty minutes on a charge. The second is for carpets and runs for about thirty. The third is a boost mode for mats and car seats; however, it drains the battery in eight minutes. A ring of lights on the handle shows the remaining charge, and a full recharge takes four hours.

    Dust is collected in a clear bin with a capacity of 0.6 litres, which opens from the bottom. Because the filter is washable, no bags are needed. In addition, the roller slides out sideways so that hair can be removed without tools.

    Finally, the battery is detachable, and spares are sold separately. The cleaner comes in white or graphite and is intended for dry indoor use only. Orders placed before three o'clock are dispatched the same day.
- model_labelled: true
  kind: product
  flag: not_argument
  text: |
    Hand-poured soy candle with notes of fig leaf, cedar and black pepper. Comes in a reusable amber jar with a cotton wick and a brass-coloured lid. Burns for approximately forty hours. Each one is made in a small batch, so the colour may vary slightly. Gift wrapping can be selected at checkout. Net weight 200 g.
- model_labelled: true
  kind: product
  flag: not_argument
  text: |
    For sale: oak dining table with four chairs. Seats six when extended. Some ring marks on the top and one chair has been reglued, see photos. From a smoke-free home. Selling because we are moving abroad. The legs come off, so it fits in an estate car. Collection only, evenings or weekends. 120 or nearest offer.
- model_labelled: true
  kind: product
  flag: not_argument
  text: |
    Lantern Harbour is a tile-laying game for two to five players aged ten and up. Players build quays, load boats and light beacons before the tide comes in. A game lasts about 45 minutes. Contents: 96 tiles, 40 wooden boats, 1 tide marker, 1 cloth bag and an illustrated rulebook with a solo variant. Contains small parts.
- model_labelled: true
  kind: terms
  flag: not_argument
  text: |
    These terms govern your use of the Service. By creating an account, you confirm that you are at least sixteen years old and that the information you have supplied is accurate. You must keep your password confidential and notify us promptly of any unauthorised use.

    Subscriptions are billed monthly in advance and renew automatically. You may cancel at any time, in which case access will continue until the end of the paid period. However, fees already paid are not refundable except where the law requires it. We will give at least thirty days' notice of any change in price.

    You retain ownership of the content you upload. You grant us a non-exclusive licence to store, copy and display that content solely for the purpose of operating the Service. Furthermore, you agree not to upload material that infringes the rights of another person.

    We may suspend an account that is in breach of these terms. To the extent permitted by law, our total liability shall not exceed the amount paid by you in the preceding twelve months.

    Finally, if any provision is found to be unenforceable, the remaining provisions shall continue in full force and effect.
- model_labelled: true
  kind: contract
  flag: not_argument
  text: |
    4.1 The Tenant shall pay the Rent on the first day of each month.
    4.2 The Tenant shall not sublet the Premises or any part thereof without the prior written consent of the Landlord.
    4.3 The Landlord shall keep in repair the roof, drains and heating installation.
    4.4 Either party may terminate this Agreement by giving two months' notice in writing.
- model_labelled: true
  kind: terms
  flag: not_argument
  text: |
    We collect your name, delivery address and order history in order to process purchases. Payment details are handled by our payment provider and are not stored by us. Records are kept for six years because tax rules require it. You may request a copy of your data or ask for it to be corrected. Optional cookies are set only with your consent.
- model_labelled: true
  kind: contract
  flag: not_argument
  text: |
    This Agreement is made between the Client and the Photographer named in the Schedule. Whereas the Client wishes to obtain photographs of the Event, and the Photographer is willing to provide them, the parties agree as follows.

    First, the Photographer shall attend for eight consecutive hours and shall deliver no fewer than three hundred edited images within six weeks. The selection of images shall be at the Photographer's discretion. Unedited files are not included.

    Second, the Client shall pay a deposit of twenty-five percent upon signature and the balance fourteen days before the Event. If the Client cancels, the deposit shall be retained. However, where the Event is postponed and the Photographer is available on the new date, all sums paid shall be transferred to that date.

    Third, should the Photographer be unable to attend because of illness or any other cause beyond reasonable control, the Photographer shall either supply a substitute acceptable to the Client or refund all payments in full.

    Copyright remains with the Photographer. The Client may reproduce the images for personal purposes but may not sell them. This document constitutes the entire agreement between the parties and may be varied only in writing signed by both.
- model_labelled: true
  kind: terms
  flag: not_argument
  text: |
    The prize draw is open to residents aged 18 or over, excluding employees of the promoter. No purchase is necessary. Limit one entry per person. Entries received after midnight on 30 June will not be counted. The winner will be selected at random and must respond within ten days, failing which another will be drawn. No cash alternative is offered.
- model_labelled: true
  kind: weather
  flag: not_argument
  text: |
    Tonight will be dry with clear spells and a low of two degrees. Fog will form in the valleys and may be slow to lift. Tomorrow starts bright; however, cloud will thicken from the west, bringing rain by late afternoon. Winds southwesterly, 15 to 25 miles per hour. Highs around nine. The outlook for Sunday is for sunshine and showers.
- model_labelled: true
  kind: weather
  flag: not_argument
  text: |
    The past month was warmer and drier than usual across most of the region. The mean temperature at the airport station was 18.4 degrees, which is 1.3 degrees above the long-term average, and total rainfall was thirty-one millimetres.

    The first ten days were dominated by high pressure. Skies were largely clear, and the highest reading of the month, 32.6 degrees, was recorded on the eighth. Coastal districts stayed several degrees cooler because of an onshore breeze, and sea mist lingered on some beaches until midday.

    The pattern changed on the twelfth, when a cold front set off thunderstorms over the hills. One gauge collected twenty-two millimetres in an hour, and hail was reported in two villages. However, many lowland places missed the storms entirely. The following week was breezy, with occasional light showers and near-normal temperatures.

    Finally, settled conditions returned for the last few days, with cool nights and heavy dew. Reservoirs ended the month at sixty-eight percent of capacity. Looking ahead, the coming week is expected to begin fine before turning more changeable from Wednesday, with a chance of strong winds in the north.
- model_labelled: true
  kind: weather
  flag: not_argument
  text: |
    Coastal waters forecast, issued 0500. Wind northwest 5 to 7, occasionally gale 8 later near headlands. Sea state moderate, becoming rough. Squally showers, wintry in the north. Visibility good, occasionally poor. Pressure 996, falling slowly. High water 0942 and 2208. Following 24 hours: wind backing west and easing 4 or 5, showers dying out.
- model_labelled: true
  kind: sports
  flag: not_argument
  text: |
    Millbrook Rovers came from behind to beat Eastwick Town 3-2 on Saturday, scoring the winner in the fourth minute of added time. The result lifts them to fifth in the table with six matches left.

    The visitors had the better of the first half. They went ahead after eleven minutes, when a corner was headed in at the near post, and doubled their lead from the penalty spot just before the break. Rovers, who were without their captain because of a hamstring injury, did not manage a shot on target until the fortieth minute.

    However, two substitutions changed the game. The young winger Tavish Orrel pulled one back with a low drive, and ten minutes later his cross was turned into the net by a defender. Eastwick then hit the bar and had a man sent off for a second booking.

    Finally, with the referee looking at his watch, a long throw fell to the centre half, who poked it in from four yards. The home manager said afterwards that he had not seen the goal, as he had been looking for his glasses. The attendance was 1,874. Rovers travel to Saltby on Tuesday.
- model_labelled: true
  kind: sports
  flag: not_argument
  text: |
    The second seed reached the semifinals on Thursday with a 6-4, 3-6, 7-5 win that lasted nearly three hours. She served nine aces and saved two match points at 4-5 in the decider. Play was suspended for forty minutes because of rain. She will next face a nineteen-year-old qualifier, who advanced when her opponent retired with a wrist injury.
- model_labelled: true
  kind: sports
  flag: not_argument
  text: |
    The Herons held off the Miners 88-84 last night for their fourth straight victory. They led by fifteen at halftime but shot just 5 of 19 in the third quarter. Their point guard finished with 27 points and eight assists, including two free throws with six seconds left. The Miners won the rebounds 46-38. The teams meet again on Sunday.
- model_labelled: true
  kind: travel
  flag: not_argument
  text: |
    The town of Porto Velmo is built on three terraces above a narrow bay. Most visitors arrive by the morning boat, from which the houses look like a stack of pink and yellow boxes. There is also a road, although it is often closed in winter because of falling rock.

    The first terrace holds the harbour, the fish market and a row of cafes under plane trees. From here a staircase of two hundred steps climbs to the second, where the streets are barely wide enough for a handcart. The church on the main square has a painted wooden ceiling and a clock that strikes each hour twice.

    The third terrace, however, is almost empty. Its lemon gardens were abandoned after the war, and goats now wander among the stone pillars. A footpath leads through them to a ruined watchtower, about forty minutes away, with a view along the whole coast.

    In the evening the day trippers leave and the town grows quiet. Old men carry chairs down to the quay, swifts circle the bell tower, and the smell of grilled sardines drifts up the steps. The last boat sails at seven, or at nine in July and August.
- model_labelled: true
  kind: travel
  flag: not_argument
  text: |
    Day 3: After breakfast we drive across the salt flats, stopping at a cactus-covered island for a short walk. Lunch is a picnic. In the afternoon the track climbs to a red lagoon where flamingos feed. We spend the night in a simple stone hostel at 4,200 metres. Driving time is about six hours. Hot water is limited.
- model_labelled: true
  kind: travel
  flag: not_argument
  text: |
    The night train north leaves a little after six, and for the first hour it runs through suburbs and timber yards. I had the lower berth in a compartment for three. My companions were a student with a pair of skis and a woman taking a sewing machine to her daughter.

    After dark there was nothing to see except our own reflections, so we went along to the dining car and ate meatballs while the cutlery rattled. I slept better than I had expected. Once, around three, I woke because we had stopped, and I lifted the blind on an empty platform where snow was falling through orange light.

    By morning the landscape had changed completely. The pines had shrunk to the height of a person, and then given way to birch scrub and frozen lakes. The sun did not exactly rise. However, a pink band spread along the southern horizon and stayed there, and by its light we saw reindeer standing beside the line.

    Finally the track crossed the watershed and began winding down toward the fjord. We arrived twenty minutes late. I helped carry the sewing machine to a taxi and went to look for coffee.
- model_labelled: true
  kind: travel
  flag: not_argument
  text: |
    The old quarter lies on the east bank, a ten-minute walk from the bus station. Its covered bazaar is divided by trade, with separate lanes for copper, cloth and spices. Shops open at nine and close for two hours at midday. The citadel is reached by a ramp behind the baths; admission is free on Mondays. Trams run until midnight.
- model_labelled: true
  kind: travel
  flag: not_argument
  text: |
    Lake Orrin sits in a bowl of granite at the end of a gravel road. A level trail of five kilometres circles the shore, passing a waterfall and two shingle beaches. The water is cold even in August. There are twenty tent pitches at the southern end, with a tap and fire rings. In autumn the larches turn the slopes yellow.
- model_labelled: true
  kind: cv
  flag: not_argument
  text: |
    PROFILE
    Warehouse supervisor with eight years in chilled distribution.
    EXPERIENCE
    2021-present: Shift lead, Northgale Foods. Manage 14 staff, plan rotas, run stock audits.
    2017-2021: Forklift operator, Brindle Freight.
    EDUCATION
    Diploma in Logistics, 2017
    SKILLS
    Inventory software, spreadsheets, first aid, conversational Polish
    References available on request.
- model_labelled: true
  kind: job_advert
  flag: not_argument
  text: |
    Thornfield Community Library is recruiting a part-time assistant to join a team of six. The post is for twenty-two hours a week, including alternate Saturdays, and is initially for one year because it is funded by a grant.

    The role has three main parts. First, you will staff the front desk, issuing books, registering members and answering enquiries. Second, you will help visitors use the public computers and printers. Third, you will run a weekly story session for children under five. Some lifting of crates is involved, and you will occasionally cover the mobile library.

    Applicants should have experience of working with the public and be comfortable with everyday office software. A library qualification is not required. However, the successful candidate must complete a background check before starting. A second language and a driving licence are desirable.

    We offer twenty-five days of leave pro rata, a pension scheme and paid training. To apply, send a completed form and the names of two referees by noon on the fourteenth of May. Interviews will take place the following week and will include a short practical task. Please tell us if you need any adjustments.
- model_labelled: true
  kind: cv
  flag: not_argument
  text: |
    Career summary

    I qualified as a civil engineer in 2011 and spent my first four years with a regional contractor, setting out roads and supervising drainage works. During that period I completed a part-time master's degree in soil mechanics, with a dissertation on the settlement of embankments.

    In 2015 I moved to a design consultancy, where I prepared calculations and drawings for footbridges and retaining walls. I became chartered two years later. Subsequently I was seconded to a railway client for eighteen months, coordinating the inspection of some three hundred culverts and maintaining the defect register.

    Since 2020 I have led a team of nine working on flood defences. My duties include preparing budgets, checking designs, reporting to the client and mentoring graduates. Our most recent project, a two-kilometre river wall, was handed over last spring. In addition, I act as the office's safety representative.

    I took a six-month career break in 2023 because of family commitments and returned on a four-day week. I am familiar with the usual drafting and hydraulic modelling packages, speak intermediate French and hold a full driving licence. Outside work I row and keep bees. My notice period is three months.
- model_labelled: true
  kind: job_advert
  flag: not_argument
  text: |
    LINE COOK WANTED
    Busy 60-seat bistro, five shifts a week, closed Mondays.
    Duties: prep, grill station, labelling, end-of-night clean down.
    You have: 1+ year in a kitchen, food hygiene certificate, weekend availability.
    We provide: hourly pay plus tips, staff meal, uniform.
    Immediate start. Drop in with a resume between 3 and 5 pm and ask for the chef.
- model_labelled: true
  kind: job_advert
  flag: not_argument
  text: |
    We are hiring a junior data analyst for our operations team. Reporting to the planning manager, you will maintain dashboards, clean sales data and prepare the monthly forecast. You should know SQL and at least one scripting language. The position is hybrid, with two office days a week. The process consists of a phone call, a short exercise and a panel interview.
- model_labelled: true
  kind: list
  flag: not_argument
  text: |
    Shopping for the weekend
    milk x2
    eggs (large)
    brown bread
    6 tomatoes
    onions, garlic, ginger
    chicken thighs 1 kg
    frozen peas
    cheddar
    washing up liquid
    bin bags, the small ones
    cat food NOT fish
    AA batteries
    birthday card + stamps
    coffee if on offer
    something for Sunday pudding
- model_labelled: true
  kind: timetable
  flag: not_argument
  text: |
    Route 7, Monday to Friday
    Bus Station   06:40  07:10  07:40  08:20
    Mill Lane     06:47  07:17  07:49  08:27
    Hospital      06:58  07:28  08:02  08:38
    College Gate  07:05  07:35  08:11  08:45
    Harbour       07:16  07:46  08:24  08:56
    Then every 40 minutes until 19:00. No service on public holidays.
- model_labelled: true
  kind: timetable
  flag: not_argument
  text: |
    Saturday programme, Book Arts Weekend
    9:00 Registration and coffee, foyer
    9:30 Welcome and housekeeping
    10:00 Workshop A: Beginning bookbinding (Room 1)
    10:00 Workshop B: Paper marbling (Room 4)
    12:15 Lunch
    13:30 Demonstration: Setting metal type
    15:00 Tea and trade stalls
    16:00 Raffle
    16:30 Close; shuttle departs from the main gate
- model_labelled: true
  kind: list
  flag: not_argument
  text: |
    To do before the trip:
    [x] renew passport
    [x] book kennel
    [ ] print tickets
    [ ] ask next door about the bins
    [ ] empty fridge
    Pack: 5 shirts, 2 trousers, raincoat, sandals, swimsuit, charger, adapter, sun cream, hay fever tablets, spare glasses, playing cards, book for the plane.
- model_labelled: true
  kind: timetable
  flag: not_argument
  text: |
    Year 8, week A
    Monday: Maths, English, break, History, French, lunch, Games
    Tuesday: Science, Science, break, Art, Maths, lunch, Music
    Wednesday: Geography, English, break, Computing, Drama, lunch, Maths
    Thursday: French, History, break, Science, English, lunch, Swimming
    Friday: Assembly, Maths, break, Design, Design, lunch, Library
    Bring kit on Monday and Thursday.
- model_labelled: true
  kind: exam
  flag: not_argument
  text: |
    Answer all questions. Show your working.
    1. A train travels 180 km in 2 hours 15 minutes. Calculate its average speed. (2 marks)
    2. Solve 5x - 7 = 2x + 11. (2 marks)
    3. A bag holds 4 red and 6 blue counters. Two are taken without replacement. Find the probability that both are red. (3 marks)
- model_labelled: true
  kind: exam
  flag: not_argument
  text: |
    Section B: Extended writing

    You should spend about forty-five minutes on this section. Choose one of the three questions below and write its number in the box at the top of your answer sheet. Marks are awarded for organisation, use of evidence and accuracy of language.

    Question 5. Some people believe that university education should be free for everyone, while others think that students should pay for it. Discuss both views and give your own opinion. Include relevant examples from your knowledge or experience.

    Question 6. To what extent was the growth of railways responsible for the expansion of cities in the nineteenth century? In your answer you may refer to Sources C and D. However, you must also use information of your own.

    Question 7. Your town is considering a curfew for people under sixteen. Write a letter to the mayor in which you support or oppose the plan. Give at least two reasons and respond to one possible objection.

    First make a brief plan, and cross it out when you have finished. Dictionaries are not permitted. Finally, check that your candidate number appears on every page. Do not turn over until you are told to do so.
- model_labelled: true
  kind: exam
  flag: not_argument
  text: |
    12. Which organelle is the site of photosynthesis?
    A) nucleus B) ribosome C) chloroplast D) vacuole
    13. An enzyme stops working at high temperature because it is
    A) dissolved B) denatured C) diluted D) digested
    14. True or false: arteries carry blood toward the heart.
    15. Name two products of aerobic respiration and state where it takes place.
- model_labelled: true
  kind: exam
  flag: not_argument
  text: |
    Read the passage again and answer in full sentences. Why does the narrator hide the letter? What does the word "reluctant" in line 14 mean? Find two details that show the weather is changing. How does the mood of the final paragraph differ from that of the first? Do you think the brother was right to leave? Explain your answer using quotations.
- model_labelled: true
  kind: faq
  flag: not_argument
  text: |
    Frequently asked questions about the new recycling collections

    When does the service start? Collections begin in the first week of September. Your day will stay the same, but the time may change because the routes have been redrawn. Please put containers out by seven in the morning.

    What goes in each bin? The blue bin takes paper and cardboard. The green bin takes cans, glass jars and plastic bottles. However, plastic film and polystyrene cannot be accepted and should go in the black bin with general waste.

    Do I need to wash everything? A quick rinse is enough. Labels can stay on, and lids can be screwed back onto bottles.

    What if I live in a flat? Blocks with more than six homes will have shared containers. Your building manager will receive a separate letter about where these will stand.

    I cannot move my bins. Is there any help? Yes. Residents with limited mobility can register for an assisted collection, and the crew will fetch and return the bins.

    What happens if my collection is missed? First check whether a tag has been left on the handle. If not, report it within two working days and we will come back.
- model_labelled: true
  kind: faq
  flag: not_argument
  text: |
    Q: Can I change my booking?
    A: Yes, up to 24 hours before arrival, at no charge.
    Q: Are dogs allowed?
    A: In the ground-floor rooms only.
    Q: Is there parking?
    A: We have eight spaces behind the building, which cannot be reserved.
    Q: What time is breakfast?
    A: From seven until ten, or eleven on Sundays.
- model_labelled: true
  kind: faq
  flag: not_argument
  text: |
    Why is my thermostat showing a flame symbol? It appears whenever the boiler is running. Why has the screen gone blank? The batteries probably need replacing; your schedule will be kept. Can I set different times for weekends? Yes, choose the 5+2 option in the menu. How do I unlock the buttons? Hold both arrows for three seconds.
- model_labelled: true
  kind: faq
  flag: not_argument
  text: |
    What happens at my first lesson? You will meet your instructor at the shallow end ten minutes before the start. There is a short chat about any previous experience, and then the group enters the water together. Classes have at most six adults, and nobody is asked to go out of their depth.

    What should I bring? You need a swimsuit, a towel and a coin for the locker. Goggles are optional. Floats and caps are provided, although you are welcome to use your own.

    How long does the course last? Each block runs for ten weeks. Some people move to the next level after one block, while others repeat it. Your instructor will talk to you about this in the eighth week.

    Can I make up a missed session? Generally not, because the other classes are full. However, if we cancel a lesson ourselves, we add an extra date at the end of term or credit your account.

    Finally, how do I pay? Fees are taken when you book, either at reception or by telephone. A reduced rate applies to students and pensioners, who should bring proof of status on their first visit.
- model_labelled: true
  kind: methods
  flag: not_argument
  text: |
    Participants were 124 undergraduates recruited through campus notices. All reported normal or corrected vision and gave written consent. Six were later excluded because they did not attend the second session, leaving a final sample of 118.

    Each participant was randomly assigned to one of two conditions. In the first, a list of forty word pairs was studied four times in a single sitting. In the second, the same list was studied once a day for four days. Pairs were displayed for five seconds each in a new random order on every pass. The experimenter was not told which condition had been assigned.

    Recall was tested one week after the last study period. The first word of each pair appeared on the screen, and participants typed the second. There was no time limit. However, they could not return to earlier items. Responses differing from the target by one letter were scored as correct.

    Finally, participants completed a brief questionnaire about sleep and were debriefed. Scores were analysed with a mixed-effects logistic model, with condition as a fixed effect and random intercepts for participants and items. The analysis plan was registered before data collection began.
- model_labelled: true
  kind: methods
  flag: not_argument
  text: |
    Soil cores were taken to a depth of 15 cm at twelve points in each plot. Samples were air-dried, passed through a 2 mm sieve and stored at 4 C. We measured pH in a 1:2.5 water suspension. Organic matter was estimated by loss on ignition at 550 C for four hours. All measurements were made in triplicate and averaged.
- model_labelled: true
  kind: methods
  flag: not_argument
  text: |
    The aim of our experiment was to measure how temperature affects the time a tablet takes to dissolve. We used three beakers, a thermometer, a measuring cylinder, a stopwatch and nine fizzy tablets from the same packet.

    First, we poured two hundred millilitres of water into each beaker. One was cooled with ice to ten degrees, one was left at room temperature, and one was warmed to fifty degrees in a water bath. We wore goggles throughout and stood up while handling the warm water.

    Second, one person dropped in a tablet while another started the stopwatch. We stopped timing when no solid could be seen. We did not stir, because it would have been hard to do so at the same speed each time. The beakers were then rinsed and the whole procedure was repeated twice more.

    One tablet was found to be broken. However, we had a spare, so that trial was done again. The independent variable was temperature, the dependent variable was time, and the controlled variables were the volume of water and the type of tablet. Finally, we calculated the mean for each temperature and plotted the values on a line graph.
- model_labelled: true
  kind: methods
  flag: not_argument
  text: |
    We conducted semi-structured interviews with 22 night-shift workers between January and April. Interviews lasted 35 to 70 minutes and were recorded and transcribed. Names were replaced with codes. Transcripts were first read in full and then coded line by line; related codes were grouped into themes. Recruitment stopped when three consecutive interviews produced no new codes.
- model_labelled: true
  kind: methods
  flag: not_argument
  text: |
    Specimens were cut from 3 mm aluminium sheet and polished to a mirror finish. Each was clamped in a hydraulic frame and loaded at a constant rate of 1 mm per minute until fracture. Strain was recorded with a clip gauge at 50 Hz. Two runs were discarded because the grips slipped. Fracture surfaces were subsequently imaged under an electron microscope.
- model_labelled: true
  kind: plot_summary
  flag: not_argument
  text: |
    The novel opens in a mountain village, where fourteen-year-old Sefa lives with her uncle, the keeper of the dam. When he disappears one night, leaving his boots by the door, the authorities announce that he has drowned. Sefa does not believe them, because his boat is still chained to the jetty.

    In the first part, she travels to the capital with a notebook she has found in his mattress. She is robbed, befriended by a tram conductor and eventually employed as a messenger at the Ministry of Water. There she learns that her uncle had reported a crack in the dam and that the report was hidden.

    In the second part, she traces him to a remote hospital, where he is being held under another name. They escape with the conductor's help. However, the spring thaw has begun, and the roads are blocked. The uncle, too weak to continue, teaches her the sequence for opening the sluices.

    Finally, Sefa crosses the pass alone and lowers the reservoir hours before the wall gives way. The fields are flooded but the village survives. An epilogue shows her thirty years later, inspecting a bridge with the same notebook in her pocket.
- model_labelled: true
  kind: plot_summary
  flag: not_argument
  text: |
    Episode 6: With the health inspector due at noon, Dolores discovers that the freezer has been unplugged. Meanwhile, Kit pretends to speak Italian to impress a supplier and accidentally orders four hundred artichokes. The two hide them in the upstairs flat, unaware that the landlord is showing it to buyers. In the closing scene, the inspector turns out to be Kit's former teacher.
- model_labelled: true
  kind: plot_summary
  flag: not_argument
  text: |
    At the start of Macbeth, a Scottish general returning from battle meets three witches, who tell him that he will be king. They also tell his companion Banquo that his descendants will rule. When part of the prophecy comes true, Macbeth writes to his wife, and she urges him to kill King Duncan while he is a guest in their castle.

    Macbeth commits the murder and takes the throne, since Duncan's sons have fled. However, he cannot forget what was promised to Banquo. He hires men to kill him and his son, but the boy escapes, and Banquo's ghost appears at a feast.

    Macbeth then visits the witches again. They warn him about Macduff, but say that no man born of woman can harm him and that he is safe until Birnam Wood comes to Dunsinane. He has Macduff's family killed. Meanwhile, Lady Macbeth begins to walk in her sleep, and later she dies.

    Finally, an army led by Duncan's son Malcolm advances behind branches cut from the wood. Macduff reveals that he was cut from his mother's womb, and he kills Macbeth in combat. The play ends with Malcolm inviting the nobles to his coronation.
- model_labelled: true
  kind: plot_summary
  flag: not_argument
  text: |
    The film follows a retired safecracker who is hired by a museum to open a vault whose combination has been lost. He brings along his granddaughter, who has been suspended from school. Over one weekend they work through the lock while the curator grows increasingly nervous. Inside they find no paintings, only a reel of tape, and the last act concerns who recorded it.
- model_labelled: true
  kind: plot_summary
  flag: not_argument
  text: |
    In this book a boy called Fenn finds a fox cub in a barn. He hides it because his dad keeps chickens. First he feeds it dog food and then he teaches it to hunt beetles. However the fox gets too big and the neighbour sees it. At the end Fenn and his dad drive it to the forest and let it go.
- model_labelled: true
  kind: word_salad
  flag: not_argument
  text: |
    Lantern of the because swims gravel Tuesday under politely spoon. Orange whether carpets the into sang mountain elbow, and very of biscuit had north. Window seldom a a giraffe multiply curtain from sleepy although brick. The with pepper ran ceiling those umbrella neither quickly soup violin beneath.
- model_labelled: true
  kind: word_salad
  flag: not_argument
  text: |
    First, the velvet staircase digests every punctual herring, because the afternoon has been folded into its own elbows. Many triangles whisper beneath a soluble postman. For example, nine carpets recently evaporated toward the marmalade, and their ankles were alphabetical for the rest of the thunder.

    Second, a reluctant teaspoon governs the humidity of borrowed Wednesdays. According to the gravel, forty percent of all sideways is knitted from trombones. This means that the pillow cannot graduate until its lighthouse has been thoroughly buttered. Moreover, the cabbages of arithmetic continue to bark at transparent furniture.

    However, some envelopes molt that the ceiling is too Portuguese to swim. Although this custard has several hinges, it forgets the purple velocity of socks. A ladder without gravy is merely an accordion, and the accordion has already hatched. Therefore the moss telephones its wheelbarrow in slices.

    In conclusion, the herring, the teaspoon and the upholstered fog all simmer the same bicycle. Whenever pockets migrate through the grammar of onions, a small hexagon will be waiting to iron the river. Only then can the doorbell blossom into yesterday, with all of its potatoes gently ajar and humming.
- model_labelled: true
  kind: word_salad
  flag: not_argument
  text: |
    society however important therefore people evidence because should government reason example moreover education conclusion believe firstly research benefit although students argue clearly problem thus opinion many furthermore policy studies secondly must issue support nevertheless claim future technology finally overall society reason because however people should therefore example important
- model_labelled: true
  kind: word_salad
  flag: not_argument
  text: |
    I am going to be there in the morning and I will be there in the morning and the other one is a good time to get the same as the one that I have to be in the office for a few days and then I can get it to you and the kids are going to be there in the morning thanks for the update on the way to the way to the
- model_labelled: true
  kind: word_salad
  flag: not_argument
  text: |
    Schools the of in would that children for is it uniform not. Have by cost an they parents which to the more, than been wear of. Are however a the on learning some at because to day with.

    That their of be teachers and every from should the. Was money it into those a class but, whether as most the of has. Conclusion to in the are for we.
- model_labelled: true
  kind: keyboard_mashing
  flag: not_argument
  text: |
    asdkjf laksjd fkjh qwoeiru zxmcnv lkjasd hgfhgf poiuy sdfsdf jkljkl wertwer nmnmnm aslkdj fjfjfj dkdkdk qpwoei rutyru xcvxcv bnmbnm asdfgh lkjhg uiouio ewqewq zzxxcc kjhkjh sdlfkj weoiru cmvnxb alskdj fhgjdk tyutyu plokij mnbvc qazwsx edcrfv tgbyhn ujmik olpol sdfjkl awefaw jiojio vbnvbn ghjghj rtyrty dfgdfg kkkkl asdasd
- model_labelled: true
  kind: keyboard_mashing
  flag: not_argument
  text: |
    JJJJJ ;;;; 8f7g6 @@## kdk3 !!!! 00x9 ,,,. qq1q [[]] hhhhhh 4r4r4r ???? zZzZ %%^ 77uu ==== p0p0 mmmm ..,, 9i9i &&* wwwww 3e3e ---- ggg5 ))(( lolk 1212 xXx ~~~ ttt6 ++_ bbbn 5t5t <<>> yyyu 0o0o ffff $$4 aaaaa 2w2w ::; nnnm 6y6y |||| ddds
- model_labelled: true
  kind: keyboard_mashing
  flag: not_argument
  text: |
    my essay sdfjsdf is about hjkhjk ummm fjdksla fjdksla idk idk idk aaaaaaa. Gkrjt wlekr nvjdu sporf, blkjd fhh eirut cnvm. Jdjdjd ksksks lalala hfhfhf!

    Wqpeo ritu alsk djfh zmxn cbv. Ploik mujn yhbt gvrf cedx wsz. ok ok ok ghghgh tytyty need more words more words dkfjg dkfjg done done the end
- model_labelled: true
  kind: placeholder
  flag: not_argument
  text: |
    [Insert title here]

    [Opening sentence goes here.] [Add background.] [State thesis.]

    First, [reason one]. For example, [evidence]. Second, [reason two]. According to [source], [quotation]. However, [opposing view]. [Response to be written.]

    In conclusion, [restate thesis]. [Closing line.] TODO: add references, check word count, delete this note before handing in.
- model_labelled: true
  kind: placeholder
  flag: not_argument
  text: |
    This is sample text. It is here to show how a paragraph will look once the real content has been added. Click anywhere in this box to replace it. This is sample text, and it continues for several lines so that the column reaches the bottom of the picture on the left.

    Your second heading goes here. This paragraph is a little longer than the first one. It contains short words and some considerably lengthier words, along with numbers such as 123 and 4,567. Body copy goes here. Body copy goes here. More body copy will go here when it arrives, and then it will wrap onto the next line like this.

    Your third heading goes here. Text to come. Text to come. A caption, a date and the name of the author will appear below this block. Name Surname, Job Title, Company Name. Day Month Year. Button label. Button label. Read more.

    This is the final paragraph of sample text. It fills the remaining space on the page and ends just above the footer. Sample text, sample text, sample text, sample text. Footer line one. Footer line two. Page number of total pages. End of sample.
- model_labelled: true
  kind: placeholder
  flag: not_argument
  text: |
    test test test this is a test. testing one two three. hello hello is this working. blah blah blah blah blah blah. some text here some text here some text here. test test test this is a test. filler filler filler filler. another line another line. abc abc 123 123. test over.
- model_labelled: true
  kind: placeholder
  flag: not_argument
  text: |
    Lorem ipsum heading goes here. Dolor varum sit pellora amet, quisto nembra elit sed tovari. Subtitle goes here. Ut velora minim castrel, nostra ipsum dolor fenit aliqua morven. Image caption to follow. Duis orem taliquet in volupra esse, lorem ipsum lorem ipsum. Replace this text with your own before printing.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    A nuclear power station generates electricity from the heat released when atomic nuclei split. Most stations in operation use uranium as fuel and ordinary water as a coolant. The first to supply a public grid began working in the 1950s, and construction reached its peak about a quarter of a century later.

    The fuel is formed into ceramic pellets and sealed in metal tubes, which are bundled together in the reactor core. Neutrons from each fission go on to split further nuclei. The rate of this chain reaction is adjusted with control rods, which contain materials such as boron that absorb neutrons.

    There are two main designs. In the first, water is kept under such high pressure that it does not boil, and its heat is passed to a separate circuit. In the second, however, steam forms directly in the reactor vessel. In both cases the steam drives a turbine and is then condensed, and for this reason stations are commonly sited beside rivers or the sea.

    Used fuel is removed after several years and placed in cooling pools. It may later be transferred to dry casks or reprocessed. Licensing and inspection are carried out by national regulators.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    A bill passes through several stages before it becomes law in the United States. It is first introduced by a member of either the House of Representatives or the Senate and given a number. It is then referred to a committee that deals with its subject.

    The committee may hold hearings, at which witnesses give evidence, and may rewrite parts of the text. Most bills go no further than this. However, if a majority of the committee approves, the bill is reported to the full chamber, where it is debated and put to a vote.

    Next, the bill goes to the other chamber and the process is repeated. Because both must pass identical wording, any differences have to be settled, sometimes by a conference committee with members from each side.

    Finally, the bill is presented to the president, who may sign it or return it with a veto. Congress can override a veto by a two-thirds vote in both chambers. If the president takes no action for ten days while Congress is in session, the bill becomes law without a signature. The diagram on the facing page summarises these steps, and the key terms are listed in the margin.
- model_labelled: true
  kind: news
  flag: not_argument
  text: |
    The share of employees who work from home at least one day a week was unchanged last year at 28 percent, according to figures released on Wednesday by the regional statistics office. The survey covered eleven thousand households and was carried out between September and November.

    Rates varied by occupation. About two thirds of those in finance and information services reported some home working, compared with four percent in hotels and restaurants. People aged thirty to forty-four were the most likely to do so. Friday was the most common day spent at home, and Tuesday the least.

    The proportion working entirely from home, however, fell from eleven percent to nine. The office said that the change was close to the margin of error and that the survey did not ask about reasons. Average commuting time rose by one minute, to twenty-seven minutes each way.

    An employers' federation and the largest trade union both said they were studying the figures. The labour department declined to comment because a consultation on flexible hours is still open. The next release is scheduled for October and will for the first time include the self-employed.
- model_labelled: true
  kind: how_to
  flag: not_argument
  text: |
    Painting a room takes two days, of which the first is mostly preparation. Move the furniture to the middle and cover it with a sheet. Take down the curtains, remove any picture hooks and press filler into the holes. When the filler is dry, sand it level and wipe the walls with a damp sponge.

    Next, run masking tape along the skirting boards and around the switches. Open a window and stir the paint thoroughly, because the pigment settles in the tin. One litre covers roughly twelve square metres, although bare plaster will absorb more.

    Start with a brush, painting a narrow band around the edges of one wall. Then fill in the rest with a roller while the band is still wet, working in overlapping strokes from top to bottom. The first coat will look patchy. However, you should leave it alone for four hours before applying the second. In the meantime, wrap the roller in a plastic bag.

    Finally, peel off the tape before the last coat has fully hardened, pulling it slowly at an angle. Wash the brushes in warm water and write the name of the room on the lid of any leftover paint.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    Our class trip

    On wensday our hole class went to the castle on a coach. I sat next to my best freind and we ate our lunch before we even got there. One boy was sick so we had to stop at a petrol stashun and open all the windows.

    Firstly a man dressed as a nite showed us round. He let us hold a sheild and it was so hevy I nearly droped it on my foot. Then we went down to the dunjon. It was dark and drippy and somebody made a gost noise and our teacher jumped but she said she didnt.

    Secondly we climed the tower. There was 112 steps, I no because I counted. From the top you could see sheep and the moterway. However it was very windy and my worksheet blowed over the wall into the moat so I had to share.

    Lastly we went in the gift shop. I had three pounds and I bought a pensil and some fudge for my nan but I ate it. On the way back evryone was singing exept me because I fell asleep. When I got home I had a bath and told my mum all about it.
- model_labelled: true
  kind: diary
  flag: not_argument
  text: |
    Sunday evening

    It is now a month since I arrived, and I promised myself I would write down how things are going. The room is still bare, but I have bought a lamp and a second plate. I know which tram to take and which washing machine eats coins.

    The language is coming slowly. On Friday I asked for half a loaf and was understood the first time, and I was so pleased that I left it on the counter. Lectures are harder, because everyone laughs a few seconds before I do. I record them and listen again at night with the dictionary open.

    Yesterday was a low day. It rained, nobody rang, and I spent an hour looking at photographs of our kitchen. However, this morning the man across the landing knocked to borrow a tin opener, and I ended up eating lunch with him and his cousins. They argued about football and kept refilling my bowl.

    Tomorrow I have to go back to the registration office with the form they did not mention last time. After that, the library. I have forty left until the grant comes through, so it will be lentils again this week.
- model_labelled: true
  kind: story
  flag: not_argument
  text: |
    The goat appeared on the roof of the town hall on the morning of the election. Nobody saw it go up. By eight o'clock a small crowd had gathered, and by nine the fire brigade had arrived and discovered that their ladder was a metre short.

    First they tried calling to it. Then the greengrocer tied a cabbage to a fishing rod and swung it from the window of the bank. The goat watched the cabbage go back and forth with an expression of mild pity, and afterwards ate part of the flag.

    The two candidates, who had not spoken in eleven years, each came to be photographed taking charge. However, the only way onto the roof was a hatch so stiff that it needed two people to lift it. They were gone for a long time. Those below heard a thump, some language, and then, unmistakably, laughter.

    When they finally emerged among the chimneys, covered in cobwebs, the goat was no longer there. It was standing in the square, next to the greengrocer, finishing the cabbage. The hatch had swung shut behind them. Someone went to telephone the next town about a longer ladder.
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    public final class Account {
        private long balance;

        /** Removes the given number of cents, or throws if funds are short. */
        public synchronized void withdraw(long cents) {
            if (cents <= 0 || cents > balance) {
                throw new IllegalArgumentException("invalid amount: " + cents);
            }
            balance -= cents;
        }
    }
- model_labelled: true
  kind: code
  flag: not_argument
  text: |
    # Number the photos in the current folder.
    # First check that the target name is free, because mv would overwrite it.
    set -eu
    n=1
    for file in *.jpg; do
      target=$(printf 'photo-%03d.jpg' "$n")
      if [ ! -e "$target" ]; then
        mv -- "$file" "$target"
      fi
      n=$((n + 1))
    done
    echo "Finished"
- model_labelled: true
  kind: config
  flag: not_argument
  text: |
    version: 3
    player:
      lives: 5
      speed: 1.25
      inventory: [rope, lantern, map]
    levels:
      - name: Flooded Cellar
        time_limit: 180
        enemies: {rat: 6, bat: 2}
      - name: Clock Tower
        time_limit: 240
        enemies: {crow: 9}
    audio:
      music: 0.6
      effects: 0.8
      subtitles: true
    autosave: true  # after each checkpoint
- model_labelled: true
  kind: recipe
  flag: not_argument
  text: |
    A good crumble starts with cold butter. First, rub a hundred grams of it into twice that weight of flour, then stir in four spoons of sugar. Slice five apples into a dish and scatter the topping over them. Do not press it down, because it will turn to pastry. Finally, bake for forty minutes, until juice bubbles at the edges.
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    My mother is teaching the radio to whisper.
    It is five in the morning, and the house
    has not yet put on its corners.

    She butters the bread to the very edge.
    She counts out coins for the bus.

    I am supposed to be asleep, and so
    I keep this, as one keeps a thing
    found in the pocket of a borrowed coat,
    meaning for forty years to give it back.
- model_labelled: true
  kind: poem
  flag: not_argument
  text: |
    O restless sea, that all the night dost turn
    Thy heavy pages on the listening sand,
    While far above the patient planets burn
    And sleep lies folded over all the land,
    Read on, read on; I cannot tell thy tale,
    Yet by this window I will wait and hear,
    Till morning lifts her solitary sail
    And one by one the fishing boats appear.
- model_labelled: true
  kind: letter
  flag: not_argument
  text: |
    Dear Mr Halloran,

    I am writing to thank you for your help last year. I have now started my apprenticeship, and on the first day we were given the very same wiring diagram that you made us draw three times. The hours are long. However, the people are kind, and I have my own locker.

    I hope the new class is behaving. I will call in at the end of term to return your book.

    Yours sincerely,
    Anouk
- model_labelled: true
  kind: email
  flag: not_argument
  text: |
    Dear colleagues,

    The water in the east wing will be turned off on Friday between eight and noon because a valve is being replaced. The kitchen on the second floor will therefore be closed. However, the west wing is not affected, and bottled water will be available at reception. In addition, the fire alarm will be tested at eleven.

    Thank you for your patience,
    Facilities
- model_labelled: true
  kind: chat
  flag: not_argument
  text: |
    Tam: who's driving saturday
    Ro: i can take 3
    Ellis: me pls!! what time
    Ro: 8ish? from the garage
    Tam: thats so early omg
    Ellis: do we need boots or are trainers ok
    Ro: boots, it rained all week
    Tam: ill bring sandwiches. anyone veggie
    Ellis: yep
    Ro: cool see u then
- model_labelled: true
  kind: play
  flag: not_argument
  text: |
    QUEEN: What news from the gate?
    HERALD: Madam, a rider, muddied to the eyes, who will not give his name.
    QUEEN: What does he carry?
    HERALD: A child's shoe.
    QUEEN: (rising) Of what colour?
    HERALD: Red, madam, or it was once.
    QUEEN: Clear the hall. Put out these candles, all but one, and bring him by the garden stair.
    (Exeunt courtiers.)
- model_labelled: true
  kind: sports
  flag: not_argument
  text: |
    The ninth stage was won by a rider from the early breakaway, who attacked four kilometres from the summit and finished thirty-eight seconds clear. It was his first professional victory.

    Behind him, the favourites stayed together for most of the climb. However, the race leader lost contact after a puncture, and his advantage was cut to twelve seconds. Two riders abandoned because of illness. Tomorrow is a rest day, followed by a flat time trial.
- model_labelled: true
  kind: sports
  flag: not_argument
  text: |
    Upper Wick won the toss and batted, reaching 187 for 7 from their forty overs. Their opener made 74 before being run out by a direct hit. In reply, Nether Wick slipped to 52 for 5, recovered through a stand of ninety, and needed six from the final over. They finished two runs short. Tea was provided by the visitors.
- model_labelled: true
  kind: weather
  flag: not_argument
  text: |
    A winter storm warning is in effect from six this evening until noon on Thursday. Snow totals of eight to twelve inches are expected, with higher amounts above three thousand feet. Gusts may reach forty miles per hour, causing drifting and low visibility. Temperatures will fall into the teens overnight. The next update will be issued at four.
- model_labelled: true
  kind: encyclopedia
  flag: not_argument
  text: |
    A school uniform is a standard set of clothing worn by the pupils of an institution. Uniforms are common in Britain, Japan and much of Africa and South Asia. However, they are rare in state schools in Germany and the Nordic countries.

    A typical set includes a shirt, trousers or a skirt, and a jumper or blazer bearing a badge. Many schools have separate summer and winter versions. Rules are set nationally in some countries and by individual schools in others.
- model_labelled: true
  kind: biography
  flag: not_argument
  text: |
    The person I chose for my project is my great grandfather. He was born on a farm in 1931 and he had six sisters. First he worked as a shepherd, and then he went to the city because there was a drought. He became a tram driver and met my great grandmother when she lost her ticket. However, he always missed the countryside. Finally he retired and bought three sheep. He died when I was four.
- model_labelled: true
  kind: textbook
  flag: not_argument
  text: |
    Why do we have seasons? The Earth's axis is tilted by about twenty-three degrees. As a result, each hemisphere leans toward the Sun for part of the year. During that time the days are longer and sunlight strikes the ground more directly, so temperatures rise.

    Six months later, however, the same hemisphere leans away and has winter. Near the equator the angle changes less, and therefore temperatures remain fairly even throughout the year.
- model_labelled: true
  kind: how_to
  flag: not_argument
  text: |
    ok so to sew a button back on you first thread the needle and knot both ends together. come up from the back of the fabric, go through one hole and down the other, and do that about six times. keep it a bit loose because the buttonhole has to fit underneath. then wind the thread round a few times, tie it off at the back and snip.
- model_labelled: true
  kind: child_narrative
  flag: not_argument
  text: |
    My tooth was wobly for three weeks. First I tryed pushing it with my tung. Then my brother wanted to tie it to the door but mum said no. On friday I bit a apple and it came out and there was blud! I put it under my pilow and in the morning there was a coin. Now I can wissle.
- model_labelled: true
  kind: fairy_tale
  flag: not_argument
  text: |
    A fisherman once drew up the moon in his net. "Put me back," said she, "and I will grant you a wish." But he was a slow thinker, and he asked her to come again tomorrow. Every night since then she has pulled the sea up to his door to hear his answer, and every morning she has let it go again.
- model_labelled: true
  kind: list
  flag: not_argument
  text: |
    Hardware shop
    2 x hinge, brass, 75 mm ..... 6.40
    1 box wood screws ..... 3.15
    sandpaper, fine and medium ..... 2.80
    exterior varnish 750 ml ..... 12.99
    3 m draught strip ..... 4.50
    Total 29.84
    Still to get: spare key, light bulb for landing, bird seed, string
- model_labelled: true
  kind: cv
  flag: not_argument
  text: |
    Objective: Part-time position in retail or hospitality.
    Education: Final year of secondary school; studying biology, maths and art.
    Work history: Paper round (two years). Babysitting for three families. One week's placement at a garden centre, watering stock and helping at the till.
    Awards: Bronze lifesaving certificate.
    Interests: Netball, baking, animation.
    Available evenings and weekends.
- model_labelled: true
  kind: minutes
  flag: not_argument
  text: |
    Safety committee, second quarter. The previous actions were reviewed and all but one closed. Three minor incidents were reported, none involving lost time. The spring evacuation drill took four minutes; however, the alarm could not be heard in the loading bay. It was agreed that maintenance would fit an extra sounder by 1 August. First aid renewals were noted. Next meeting in September.
- model_labelled: true
  kind: product
  flag: not_argument
  text: |
    Relaxed-fit cardigan in a midweight wool blend, with dropped shoulders, ribbed cuffs and five horn-effect buttons. Two patch pockets at the front. Falls just below the hip. The model is 175 cm tall and wears a size M. Composition: 70% wool, 30% polyamide. Hand wash cold, reshape while damp and dry flat.
