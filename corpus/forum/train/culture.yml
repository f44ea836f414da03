- model_labelled: true
  text: >-
    everyone tells me spoilers ruin a movie. you only get one first time, the twist is the whole point, how dare you, etc. my roommate literally runs out of the kitchen with his hands on his ears. but then the same guy has watched his favorite thriller nine times, so which is it? if a story is any good it works just as well when you know the ending. i read the plot summary before i watch anything and i notice way more of the little hints because i'm not busy guessing. everybody knows how titanic ends and they still cried. i just don't get what is supposedly being taken from you.
  conclusion: "Spoilers do not ruin movies."
  target: "if a story is any good it works just as well when you know the ending"
  counter: >-
    Spoilers really do ruin movies. Many excellent stories are built around uncertainty, and the suspense their makers planned disappears once the outcome is known. An unspoiled viewer gets both the surprise and the rewatch, while a spoiled one loses half of that forever.
- model_labelled: true
  text: >-
    "the book is always better." i hear this every single time an adaptation comes out, usually from someone who wants you to know they read it. sure, books have more detail and you get inside the characters heads. but more detail mostly just means more filler that an editor should have cut. jaws the novel has a whole affair subplot nobody misses. the godfather has chapters of side stuff that goes nowhere. a movie has to pick the best two hours and then it adds music and real faces on top. i've gone back and read the original maybe a dozen times now and nearly always came away thinking the film had fixed it.
  conclusion: "Film adaptations are usually better than the original books."
  target: "more detail mostly just means more filler that an editor should have cut"
  counter: >-
    Books are usually better than their film adaptations. The extra pages are where motives and relationships develop, so removing them often leaves characters acting for no clear reason. A few famous successes hide the long list of rushed adaptations that everyone has already forgotten.
- model_labelled: true
  text: >-
    I have been going to football matches for twenty years and I can't celebrate a goal properly anymore. You jump up, then you remember, and you stand there for four minutes while somebody in an office draws lines on an armpit. People in the stadium don't even get told what is going on half the time. And after all that we still argue about the decisions every Monday, so VAR hasn't made anything more accurate. The old mistakes were annoying but at least they were quick. I went to a lower league game last month with no cameras at all and it was the most fun I had all season.
  conclusion: "Football should get rid of VAR."
  target: "we still argue about the decisions every Monday, so VAR hasn't made anything more accurate"
  counter: >-
    Football should keep VAR. Continued arguments only show that borderline calls remain, while the blatant offsides and missed handballs now get corrected without much notice. Scrapping it would let titles turn on errors that every viewer at home can see within a few seconds.
- model_labelled: true
  text: >-
    the argument against easy modes goes like this: the struggle is the point, the developer has a vision, and beating a boss means nothing if anybody can do it. git gud. ok but how does my playthrough touch yours? an option you never select cannot possibly affect your experience. i have two kids and a bad wrist and i get about three hours a week to play. i paid the same sixty dollars and i've seen maybe a tenth of dark souls. what's a fair challenge for a 19 year old is a brick wall for me. every game should come with an easier setting and the purists can just leave it alone.
  conclusion: "Every video game should have an easy mode."
  target: "an option you never select cannot possibly affect your experience"
  counter: >-
    Not every video game needs an easy mode. Simply knowing that an escape exists changes how a hard fight feels, and many players would take it just before their breakthrough. Balancing extra settings also consumes time that small studios need for the game itself.
- model_labelled: true
  text: >-
    homework is evil now apparently. it steals childhood, it stresses out families, kids already sit for six hours, i've seen all the posts. my sister wants her school to drop it completely. meanwhile she makes her son practice piano every night and doesn't see the irony. nobody gets good at fractions by watching a teacher do them. i got two hours a night and i turned out disciplined, so it clearly works. it's also the only time you find out if you can do the thing with no one next to you. then these kids get to college where it's basically all independent work and everyone acts shocked that they fall apart.
  conclusion: "Schools should keep assigning homework."
  target: "i got two hours a night and i turned out disciplined, so it clearly works"
  counter: >-
    Schools should stop assigning homework. One disciplined adult proves little, since plenty of classmates received the same assignments and only learned to copy or to hate studying. Independent practice can happen during the school day, where success does not depend on a quiet home.
- model_labelled: true
  text: >-
    Isn't it wonderful to work from home? No commute, sweatpants all day, laundry between meetings. That's what I said too for the first year. Then I noticed I hadn't left the apartment since Sunday and I didn't know what half my team looked like. Our new hires take forever to learn anything because they won't message someone over a small question. You can't build real trust with people through a screen. My desk is four feet from my bed so I never feel finished either. I started going in again in March and I got more sorted out over one lunch than in a month of calls.
  conclusion: "Working in an office is better than working from home."
  target: "You can't build real trust with people through a screen"
  counter: >-
    Working from home is better than working in an office. Colleagues earn trust by keeping promises and delivering good work, which they can do from any location. The hours saved on travel can go to family and friends, who cure loneliness better than coworkers do.
- model_labelled: true
  text: >-
    i've had cats and dogs both and the difference in effort is ridiculous. a dog needs walking in the rain at 6am, needs a sitter if you go away one night, and barks at every delivery. my cat cleans herself, uses a box and sleeps through my whole shift. food and vet bills are about half. also a dog loves anybody with a sandwich so its affection doesn't really mean anything. when a cat comes and sits on you it actually picked you. for a normal person with a job and a small apartment cats are just the better pet, and i think a lot of dog owners secretly know it.
  conclusion: "Cats make better pets than dogs."
  target: "a dog loves anybody with a sandwich so its affection doesn't really mean anything"
  counter: >-
    Dogs make better pets than cats. Being friendly with strangers does not prevent a deep bond, as anyone can see when a dog greets its own family. The daily walks also give owners exercise and contact with neighbors, which a sleeping cat never provides.
- model_labelled: true
  text: >-
    yes i know the beatles changed everything. they invented the modern album, they did things in the studio nobody had done, every band you like was influenced by them. my dad has given me the speech many times. but notice that all of that is history class and none of it is about how the songs sound. being first at something has nothing to do with being good at it. i sat down and listened to all the albums and about half is nursery rhyme stuff about submarines and octopuses. if a new band put that out today people would shrug. i think most fans were told the answer before they ever pressed play.
  conclusion: "The Beatles are overrated."
  target: "being first at something has nothing to do with being good at it"
  counter: >-
    The Beatles deserve their reputation. Inventing sounds that other musicians want to borrow for decades takes exceptional skill, since bad experiments are simply ignored. Their melodies still win over children who know nothing of the history, and they survive being covered in almost every style.
- model_labelled: true
  text: >-
    people love to say esports are real sports. the players train ten hours a day, they have coaches, they fill arenas, the reaction times are insane. fine, i believe all of it. concert pianists also train ten hours a day and fill halls and nobody calls them athletes. if you can do it sitting in a chair it isn't a sport. there's also the fact that one company owns the game and can change the rules on a tuesday or just shut the servers off. nobody owns running. i play a lot of league myself so this isn't hate, i just don't see why we need to borrow the word.
  conclusion: "Esports are not real sports."
  target: "if you can do it sitting in a chair it isn't a sport"
  counter: >-
    Esports are real sports. Rowers, racing drivers and wheelchair athletes all compete seated, so posture cannot be what decides the matter. Contests won through trained precision and speed already include archery and shooting, and recognition would give young gamers the same protections as other competitors.
- model_labelled: true
  text: >-
    My school brought in uniforms when I was in ninth grade and I was furious for about two weeks. After that I noticed mornings took five minutes. I was a kid with three shirts from the discount store and I used to plan my week so no one would notice. When everyone wears the same thing nobody can tell who is poor. My mom spent less overall too, since there was no back to school fashion to keep up with. Teachers stopped wasting time measuring straps and reading slogans. I honestly think every school should require uniforms, you have evenings and weekends to dress how you like.
  conclusion: "All schools should require uniforms."
  target: "When everyone wears the same thing nobody can tell who is poor"
  counter: >-
    Schools should not require uniforms. Children still spot poverty through shoes, phones and worn secondhand blazers, so the teasing merely finds a new subject. Struggling families end up buying a second wardrobe, often from one expensive supplier, while pupils lose lessons over trivial violations.
- model_labelled: true
  text: >-
    apparently reclining your seat on a plane makes you a monster. you're crushing somebody's knees, you're breaking their laptop, you think you're the only person on earth. i got a whole lecture from a man behind me on a five hour flight. but the button is on my armrest, not his. the airline put it there and i paid for the seat, so using it can't be rude. he can lean back too and then he has exactly the space he started with. i have a bad back and bolt upright is agony after an hour. if the rows are too tight go yell at the company that measured them.
  conclusion: "There is nothing wrong with reclining your airplane seat."
  target: "the airline put it there and i paid for the seat, so using it can't be rude"
  counter: >-
    Reclining an airplane seat is inconsiderate. Manners exist precisely for things that are permitted but hurt others, and buying a ticket does not cancel them. Tall passengers cannot recover their knee room by leaning back, and those in the last row often cannot recline at all.
- model_labelled: true
  text: >-
    vinyl people will tell you it sounds warmer, that it's how the artist intended, that you really listen when you have to get up and flip it. i believed them and spent about 900 dollars. what i got was crackle and a shelf i dread moving. most new records are cut from the same digital file you can stream, so there is nothing extra to get from them. they wear out a bit every time you play them and one album costs three months of a subscription. i had a friend switch between the two without telling me and i picked the phone. it's a waste of money with a nice big picture on it.
  conclusion: "Vinyl records are a waste of money."
  target: "most new records are cut from the same digital file you can stream, so there is nothing extra to get from them"
  counter: >-
    Vinyl records are worth the money. A shared recording can still be mastered differently, and buyers also receive artwork and a copy that no service can withdraw. Records keep some resale value and support musicians, whereas years of subscription payments leave the listener owning nothing.
- model_labelled: true
  text: >-
    Every serious anime fan says you have to watch with subtitles. The original acting has more emotion, dubs change the jokes, dubs are for children and so on. Be honest though, you don't speak Japanese. You have no way of judging acting in a language you don't understand. It could be terrible and you would never know. Meanwhile artists spent months drawing these scenes and you are staring at the bottom inch of the screen. Subtitles are a translation too so you aren't getting the pure version either way. Dubs were bad in the nineties, I grant that, but the ones I've watched lately were great and I could eat dinner at the same time.
  conclusion: "Dubbed anime is better than subtitled anime."
  target: "You have no way of judging acting in a language you don't understand"
  counter: >-
    Subtitled anime is better than dubbed anime. Fear, grief and comic timing come through in a voice even when the words are foreign. Dubbing also forces translators to bend each line around mouth movements, so more of the meaning is lost than with written text.
- model_labelled: true
  text: >-
    i teach eighth grade and i spend a good ten minutes of every lesson on phones. not teaching, just saying put it away. the kids aren't bad, they're up against apps made by very smart adults to be impossible to ignore. at lunch it's rows of heads down and nobody talking. fights get planned in group chats and then filmed. parents managed to reach their kids through the front office for decades so there's no reason a student needs one. we locked them up for a week during testing and by thursday they were playing cards and being loud like actual children. i'd like that week back permanently.
  conclusion: "Schools should ban phones for the whole day."
  target: "parents managed to reach their kids through the front office for decades so there's no reason a student needs one"
  counter: >-
    Schools should not ban phones for the whole day. Contacting home is only one use, and some pupils rely on them for translation or managing medical conditions. Locking devices away also teaches no self-control, leaving teenagers unprepared for workplaces where nobody does it for them.
- model_labelled: true
  text: >-
    participation trophies get blamed for everything. they made a generation soft, kids don't learn to lose, everybody thinks they're special. have the people saying this ever met a seven year old? i coach little league and they know the exact score even when we don't keep it. they know the small plastic one isn't the big one. all it says is you showed up for twelve saturdays, and showing up is the most important skill in life anyway. grown adults get a medal for finishing a marathon in 9000th place and hang it on the wall. if a four dollar trophy gets one clumsy kid to come back next spring i'm happy to buy it.
  conclusion: "Participation trophies are good for children."
  target: "all it says is you showed up for twelve saturdays, and showing up is the most important skill in life anyway"
  counter: >-
    Participation trophies do children no good. Attendance at that age is decided by whichever parent drives, so the prize recognizes nothing the child achieved. Automatic rewards also make real praise harder to believe and distract from enjoying the game for its own sake.
- model_labelled: true
  text: >-
    I'm supposed to believe that movie theaters are magic. The giant screen, the shared gasp, the way films were meant to be seen. Here is my last magical evening: 46 dollars for two people, half an hour of ads, and a guy explaining the plot to his girlfriend. I missed the key scene because I had to pee. A decent TV now gives you everything a cinema screen does. I can pause, put on subtitles and eat real food, and the movie shows up there in six weeks anyway. Watching at home is simply better and I think people are mostly nostalgic for being fifteen.
  conclusion: "Watching movies at home is better than going to the theater."
  target: "A decent TV now gives you everything a cinema screen does"
  counter: >-
    Movies are better in a theater than at home. Even a sharp television cannot match the scale of a wall-sized image or sound that fills an auditorium. Being unable to pause also keeps attention on the story, while living rooms invite chores and scrolling.
- model_labelled: true
  text: >-
    monopoly takes four hours and you know who's going to win after the first forty minutes. the rest is just slowly handing your money to your brother. people get knocked out and have to go sit on the couch while everybody else keeps playing, at what's meant to be a family night. there are no real decisions because you just roll and buy whatever you land on. i have never once seen a game end with everybody in a good mood, usually it ends because somebody has to go to bed. there are hundreds of good board games now and this is still the one in every closet, which i think puts people off the whole hobby.
  conclusion: "Monopoly is a bad board game."
  target: "there are no real decisions because you just roll and buy whatever you land on"
  counter: >-
    Monopoly is a good board game. Its important choices lie in trading, bidding and timing construction, which is why skilled negotiators win so often. The endless sessions mostly come from house rules that skip auctions and keep pouring extra cash back onto the table.
- model_labelled: true
  text: >-
    self checkout is the thing everybody agrees to hate. it kills jobs, you're doing the store's work for free, unexpected item in the bagging area, ha ha. and yet when i go shopping there's a line of people choosing it. i'm out in two minutes with my six things. nobody comments on what i'm buying or puts cans on my bread. the machines fit six in the space of two lanes so they're always faster for everyone. we used to have a guy to run the elevator too and i don't hear anybody asking for him back. i was a cashier for three years and trust me it is not a job to get sentimental about.
  conclusion: "Self-checkout is better than staffed checkout."
  target: "the machines fit six in the space of two lanes so they're always faster for everyone"
  counter: >-
    Staffed checkouts are better than self-checkout. More stations do not guarantee speed when untrained shoppers scan slowly and all wait for one attendant to clear errors. Machines also make life harder for elderly and disabled customers, while the extra theft ends up in prices.
- model_labelled: true
  text: >-
    People say cursive is dead. Everyone types, class time is limited, teach them coding instead. I nodded along until my 16 year old nephew handed me his birthday card from grandma and asked me to read it to him. It was in English! He signs his name like a first grader. Kids who can't read cursive are cut off from all of our history. It takes maybe fifteen minutes a day for one year, and it's good for their hands and their patience, which they aren't getting from a tablet. I still take all my meeting notes that way. Schools were wrong to drop it and should put it back.
  conclusion: "Schools should still teach cursive."
  target: "Kids who can't read cursive are cut off from all of our history"
  counter: >-
    Schools no longer need to teach cursive. Nearly every important historical document is available in print, and learning to decipher joined letters takes far less effort than learning to produce them. Those classroom hours would do more good spent on reading or typing.
- model_labelled: true
  text: >-
    gift cards are lazy, they say. a real present shows you know the person, it's the thought that counts. well i have a closet full of thoughts. there's a fondue set, three scarves and a book i already owned, and i had to act thrilled about each one. people always know what they want better than anyone else could. last year my aunt gave me fifty bucks for the hardware store and i got the exact drill i'd been looking at and i think of her whenever i use it. no returns, no guessing sizes, nothing going to the dump. i don't see how making somebody store junk out of guilt is the more loving option.
  conclusion: "Gift cards are better presents than chosen gifts."
  target: "people always know what they want better than anyone else could"
  counter: >-
    Chosen gifts are better presents than gift cards. A close friend can find something the recipient never knew existed or would never dare to buy. Cards often sit forgotten in drawers, and exchanging them reduces a celebration to passing the same money back and forth.
- model_labelled: true
  text: >-
    i used to get excited when a game said it had a huge open world and now it makes me tired. it's always the same map with 200 icons, climb the tower, clear the camp, collect the feathers. half my play time is riding a horse to where the game is. a story can't have any tension if you're allowed to wander off in the middle of it. my daughter's been kidnapped but sure, i'll go fishing for three days. the games i actually remember were ten hours long and somebody placed every room on purpose. linear games are better and i wish studios would stop bragging about square miles.
  conclusion: "Linear games are better than open world games."
  target: "a story can't have any tension if you're allowed to wander off in the middle of it"
  counter: >-
    Open world games are better than linear ones. Quiet detours give dramatic missions contrast, just as putting down a novel does not destroy its suspense. Freedom also lets players make discoveries and create stories of their own, which a fixed corridor can never offer.
- model_labelled: true
  text: >-
    Hosting the Olympics is supposed to be this great honor. It puts your city on the map, the tourists pour in, you get new trains and a generation of inspired kids. That's the brochure every time. Then the budget triples and ten years later there's a photo gallery of weeds growing in the kayak course. Any city big enough to host is already famous, so the publicity is worth nothing. Regular tourists stay away that summer because of the prices. If you need a train line you can just build the train line without a velodrome attached. When my city dropped its bid I was honestly relieved.
  conclusion: "Cities should not bid to host the Olympics."
  target: "Any city big enough to host is already famous, so the publicity is worth nothing"
  counter: >-
    Cities should bid to host the Olympics. Being known is different from being attractive, and a successful summer can replace a tired industrial image for decades. The fixed deadline also unlocks national funding for transport projects that would otherwise be postponed again and again.
- model_labelled: true
  text: >-
    "listening isn't reading." a woman in my book club said this to me with a straight face. according to her it's passive, your mind drifts, and it's basically cheating. cheating at what? there's no prize. we then discussed the novel for two hours and i remembered more of it than she did. the words are the same so your brain is doing exactly the same thing. people were telling stories out loud for thousands of years before anybody wrote one down. i drive ninety minutes a day and got through thirty books last year. audiobooks count as reading and i'm going to keep saying i read them.
  conclusion: "Listening to audiobooks counts as reading."
  target: "the words are the same so your brain is doing exactly the same thing"
  counter: >-
    Listening to audiobooks is not reading. Identical words can demand different skills, since a narrator supplies the pace and interpretation that a reader must work out alone. Blurring the two also hides the fact that spelling and fluency with print need practice of their own.
- model_labelled: true
  text: >-
    i know the case against daylight saving by heart because it's posted twice a year. you lose an hour of sleep, the toddler's confused, it was for farmers (it wasn't). but nobody can agree on what to do instead and there's a reason. stay on summer time and kids where i live walk to school in pitch dark until nine. stay on winter time and the sun's up at four in june, wasted on nobody. switching gets you the good half of both. people fly one time zone over all the time so an hour can't really hurt anyone. my phone even does it for me. one groggy monday seems a very cheap price.
  conclusion: "We should keep changing the clocks twice a year."
  target: "people fly one time zone over all the time so an hour can't really hurt anyone"
  counter: >-
    We should stop changing the clocks. Travelers adjust because the daylight shifts with them, whereas a clock change sends an entire population onto the roads tired on the same morning. Schools that worry about dark winter walks could simply open later in those months.
- model_labelled: true
  text: >-
    My cousin spent 38 thousand dollars on her wedding and says she barely remembers it. She didn't get to eat, she spent the night saying hello to her father's coworkers, and they are still renting four years later. The planning caused two family fights that are still going. Everything costs triple once the vendor hears the word wedding. Guests only come out of obligation anyway and would rather have their Saturday back. We went to the courthouse with six people and then had pizza, and we're exactly as married as she is. I can't think of any other situation where young broke people are pushed to spend that on one afternoon.
  conclusion: "Big weddings are not worth the money."
  target: "Guests only come out of obligation anyway and would rather have their Saturday back"
  counter: >-
    Big weddings are worth the money. Many guests travel gladly because it is their one chance to see scattered relatives and old friends together. The next such gathering is often a funeral, and the ties formed between two families can support a couple for decades.
- model_labelled: true
  text: >-
    we all know the star wars prequels are garbage, right? wooden dialogue, jar jar, the sand speech, endless senate meetings. i repeated that for years without rewatching them. then i did and found a story about a democracy voting itself into a dictatorship while the good guys are too smug to notice. that's way more interesting than blowing up a ball twice. every planet looks new, the music is the best in the series and the duels actually move. people are still quoting them twenty years later, which doesn't happen with bad movies. i'll take clumsy with big ideas over polished with none any day.
  conclusion: "The Star Wars prequels are good movies."
  target: "people are still quoting them twenty years later, which doesn't happen with bad movies"
  counter: >-
    The Star Wars prequels are bad movies. Awful films get quoted constantly, and most of these lines survive because audiences enjoy laughing at them. An ambitious political theme cannot rescue a tragedy whose central romance and fall from grace are never made believable.
- model_labelled: true
  text: >-
    teachers say group projects prepare you for the real world. you learn to cooperate, divide up tasks, deal with difficult people. sounds lovely. what really happens is one person does it all at 2am and three others put their names on it, and i have been that person since sixth grade. at a real job people who don't contribute just get fired, so it's nothing like work. there's a manager, and everybody's in the same building at the same hours. my scholarship depends on my gpa and right now my gpa depends on a guy who hasn't opened the document. the only real benefit i can see is fewer papers to mark.
  conclusion: "Schools should stop grading students on group projects."
  target: "at a real job people who don't contribute just get fired, so it's nothing like work"
  counter: >-
    Schools should keep grading group projects. Unreliable colleagues survive for years in most workplaces, so getting results from them is a very realistic exercise. Peer reviews can expose free riders, while removing the marks would tell students that cooperation is not worth any effort.
- model_labelled: true
  text: >-
    Nobody likes phone calls anymore. They're intrusive, they give people anxiety, why call when you could text and let me answer in my own time. I hear this from everyone under forty, including my own wife. Then I watch her spend three days and 41 messages picking a restaurant. Anything that can be texted can be settled faster out loud. You can hear if somebody is joking or upset, so you don't lose an evening wondering what "fine." meant. And a call ends, where a text thread just hangs over you forever. I rang an old friend last week and learned more in ten minutes than from a year of memes.
  conclusion: "Phone calls are better than texting."
  target: "Anything that can be texted can be settled faster out loud"
  counter: >-
    Texting is better than calling. A call is only quick when both people happen to be free, and an address or a short update takes seconds to send. Messages also leave a record to check later and let people think before they answer.
- model_labelled: true
  text: >-
    my washing machine has an app. my friend's doorbell stopped working because a server in another country went down. i bought smart bulbs and now turning on a lamp involves a password reset. a normal switch lasts fifty years and any guest can work it. these companies drop support after a few years and then you own a brick, and the whole time it's reporting when you're home. none of it does anything you couldn't do by standing up and walking ten feet. i work in IT and the people i know who understand this stuff best have the dumbest houses. smart home gadgets just make life worse.
  conclusion: "Smart home devices make life worse."
  target: "none of it does anything you couldn't do by standing up and walking ten feet"
  counter: >-
    Smart home devices make life better. No short walk can detect a leak or turn down the heating while the owner is miles away. For elderly and disabled people, controlling lights and doors by voice can mean staying independent instead of waiting for help.
- model_labelled: true
  text: >-
    penalty shootouts are a lottery, a cruel way to lose, not real football. the commentators say it every tournament, right before the best ten minutes of television all year. what's the alternative, replay it on thursday? keep going until somebody's hamstring snaps? count corners? kicking the ball past a keeper is the whole sport, so penalties test exactly what matters. teams that practice them and study the takers do better, which is not how lotteries work. and both sides had two hours to win the normal way. my mum doesn't know the offside rule and even she comes in from the other room to watch.
  conclusion: "Penalty shootouts are a good way to decide football matches."
  target: "kicking the ball past a keeper is the whole sport, so penalties test exactly what matters"
  counter: >-
    Penalty shootouts are a poor way to decide matches. Football is mostly passing, defending and creating chances together, and a stationary kick measures none of those. The prospect of penalties also encourages weaker teams to waste extra time instead of trying to score.
- model_labelled: true
  text: >-
    The usual line is that standardized tests only measure how rich your parents are. Wealthy kids get tutors, some people test badly, a person is more than a number. So colleges go test optional and look at essays and activities instead. And who do you think has the essay coach and the fencing lessons? I went to a rural school nobody has heard of and worked at a gas station. My SAT score was the only proof I could keep up. Everyone gets the same questions, so the test is fair by definition. Grades can't do that when half the class has an A. Colleges should go back to requiring it.
  conclusion: "Colleges should require standardized tests for admission."
  target: "Everyone gets the same questions, so the test is fair by definition"
  counter: >-
    Colleges should not require standardized tests. Identical questions are hardly fair when some candidates had years of coaching and others were never taught the material. An optional policy still lets high scorers show their results, without shutting out those whose strengths appear over years of coursework.
- model_labelled: true
  text: >-
    oh no, another remake, hollywood is out of ideas, they're ruining my childhood. i see this under every trailer. how is your childhood ruined exactly? the old movie is still right there, nobody came and took your dvd. a remake takes nothing away from anyone. theaters have been redoing hamlet for four hundred years and we call that culture. the thing, scarface and the fly are all remakes and the same people complaining have the posters. my kids won't sit through something from 1984 but they saw the new one and now we have a thing to talk about. there's nothing wrong with remaking films, just skip the ones you don't want.
  conclusion: "There is nothing wrong with Hollywood making so many remakes."
  target: "a remake takes nothing away from anyone"
  counter: >-
    Hollywood makes far too many remakes. Budgets and screens are limited, so each recycled title displaces an original script that audiences will never see. If studios had always played this safe, the classics they now keep copying would not have been made in the first place.
- model_labelled: true
  text: >-
    i spend about three hours every saturday on a rectangle of grass that nobody in my family ever stands on. i water it so it grows and then i cut it because it grew. then i pay for chemicals to kill the only plants in it the bees like. the whole street sounds like an airport all weekend. lawns only started as a way for aristocrats to show off, so they serve no practical purpose. my neighbor ripped hers out and put in wildflowers and some tomatoes, and she has butterflies and half my water bill. i'm starting to think we all just do this because everyone else does.
  conclusion: "Homeowners should get rid of their grass lawns."
  target: "lawns only started as a way for aristocrats to show off, so they serve no practical purpose"
  counter: >-
    Homeowners should keep their lawns. How a custom began says nothing about its use today, and grass gives children and pets a soft surface that survives trampling. Flower beds need skilled weeding, while an ordinary lawn can manage with little water and no chemicals.
- model_labelled: true
  text: >-
    Reality TV is trash, it's fake, it rots your brain. I get told this by people who watch prestige dramas about dragons. Yes the producers meddle and yes it's edited. But where else on television do you see a dental assistant and a truck driver as the main characters? No writer could come up with the way real people lie and apologize and talk themselves into things. My friends and I have had more serious talks about relationships from dating shows than from any novel. Everyone on there signed up for it so nobody is being exploited. I think the sneering is mostly about who the audience is.
  conclusion: "Reality TV is worthwhile entertainment that deserves more respect."
  target: "Everyone on there signed up for it so nobody is being exploited"
  counter: >-
    Reality TV deserves its poor reputation. Signing a contract does not mean understanding how isolation and selective editing can turn someone into a national villain. Viewers also learn a warped picture of relationships, because producers reward cruelty and cut out the calm, sensible conversations.
- model_labelled: true
  text: >-
    "it's only cosmetic, nobody forces you to buy them, it keeps the game free." that's the defense of loot boxes every time, plus somebody always brings up baseball cards. ok. you pay real money, lights flash, a wheel spins, and you usually get junk but almost got the good thing. what would you call that if it was in a building with carpets? my little brother burned through 300 dollars of birthday money in a weekend trying for one knife. anything where you pay for a random result is gambling, full stop. we don't let twelve year olds use slot machines and i don't see why putting a cartoon on it changes that.
  conclusion: "Loot boxes should be regulated as gambling."
  target: "anything where you pay for a random result is gambling, full stop"
  counter: >-
    Loot boxes should not be regulated as gambling. That definition would cover sticker packs and surprise toys, which lack the promise of cash that makes gamblers chase their losses. Spending limits and parental controls protect children without forcing every player through casino-style identity checks.
- model_labelled: true
  text: >-
    I drove a manual for fifteen years and finally got an automatic last spring. I keep waiting to miss it and I don't. Traffic jams no longer hurt my left knee. Hill starts aren't a thing. The modern ones shift faster than I ever could and get the same mileage or better, so the old reasons are all gone. I taught my daughter in it and she could watch the road instead of the gear stick. Having less to do always makes you a safer driver. Automatics are just better cars at this point, and I say that as someone who used to be really annoying about it.
  conclusion: "Automatic cars are better than manual cars."
  target: "Having less to do always makes you a safer driver"
  counter: >-
    Manual cars are better than automatics. An easier task often invites boredom, and a spare hand tends to reach for the phone. Changing gear keeps a driver aware of speed and road conditions, and the simpler transmission usually costs much less to repair.
- model_labelled: true
  text: >-
    travel broadens the mind, travel is the only thing you buy that makes you richer, you haven't lived until you've seen bali. every dating profile says so. i've been to fourteen countries now and mostly what i did was stand in line with other tourists to photograph something i'd already seen. the only locals i met were being paid to be nice to me. my most traveled friend is as narrow minded as ever, so it obviously doesn't change people. you come home tired and two grand poorer. i learned more about other cultures from a library card and talking to my neighbors. it's a fine hobby but so is bowling.
  conclusion: "Travel is overrated as a way to grow as a person."
  target: "my most traveled friend is as narrow minded as ever, so it obviously doesn't change people"
  counter: >-
    Travel really does help people grow. One stubborn friend no more disproves its value than one lazy pupil disproves the value of school. Getting lost and depending on strangers in another language builds a confidence and humility that reading at home rarely demands.
- model_labelled: true
  text: >-
    summer vacation is sacred, kids need to be kids, think of the lemonade stands. i get it, i have those memories too. but my actual kids spend eleven weeks on a tablet while me and my wife pay for whatever camp still has room. then the teacher uses all of september going over what they forgot. the long break is just left over from farming so there's no reason to have it now. i'm not asking for more school days, just chop it up, nine weeks on and three off. nobody would be burnt out by march either. year round school makes more sense for basically every family i know.
  conclusion: "Schools should replace the long summer break with a year-round calendar."
  target: "the long break is just left over from farming so there's no reason to have it now"
  counter: >-
    Schools should keep the long summer break. Whatever its origin, it now allows teenage jobs, extended family visits and major building repairs. Scattering the holidays would make parents search for childcare four times a year and put pupils in classrooms during the worst heat.
- model_labelled: true
  text: >-
    When a whole season drops at once I watch it in two days and a month later I couldn't tell you one character's name. I can't talk about it with anyone either, because one coworker is on episode two and another finished at 4am. With weekly shows we had theories, we argued at lunch, there was something to look forward to on a Sunday. The show got to be part of your life for three months. People who like to binge lose nothing since they can just wait until the end. I also think writers try harder on each episode when it has to stand there alone for seven days.
  conclusion: "TV shows should be released weekly instead of all at once."
  target: "People who like to binge lose nothing since they can just wait until the end"
  counter: >-
    TV seasons should be released all at once. Waiting for the finale means months of dodging spoilers and missing the conversation, which is a real loss. A full release lets everyone choose a pace, while weekly schedules mainly keep subscribers paying for longer.
- model_labelled: true
  text: >-
    people say fighting is part of hockey. it lets the players police themselves, it protects the stars, it fires up the bench, and the crowd is on its feet. i grew up loving it and had an enforcer's jersey. then i read what those guys' lives are like at 45, can't remember their kids' birthdays. for what? the olympics has no fighting and it's great hockey, which proves the league doesn't need it. every other rough sport manages with referees. we stop the game and watch two men punch each other in the head on ice, and then give them five minutes to sit down. i can't cheer for it anymore.
  conclusion: "Professional hockey should ban fighting."
  target: "the olympics has no fighting and it's great hockey, which proves the league doesn't need it"
  counter: >-
    Professional hockey should continue to allow fighting. A brief tournament of elite players never builds the grudges that accumulate across a long season. Without that outlet, retaliation would shift to sticks and blindside hits, which injure opponents who never agreed to take the risk.
- model_labelled: true
  text: >-
    everybody claims to hate small talk. it's shallow, it's fake, they'd rather discuss the universe and your deepest fears. really? with the guy in the elevator? nobody thinks the weather chat is about weather. it's how two strangers check that the other one is friendly before risking anything. every close friend i have started with some dumb comment about a bus being late. it takes thirty seconds and costs nobody anything. when i moved to a new city the lady at the bakery asking about my weekend was the only conversation i had some days and it kept me going. small talk is valuable and being bad at it doesn't make you deep.
  conclusion: "Small talk is a valuable part of everyday life."
  target: "it takes thirty seconds and costs nobody anything"
  counter: >-
    Small talk is mostly a waste of time. For shy people and workers who must repeat it all day, those brief exchanges add up to real exhaustion. Polite scripts also let acquaintances talk for years without learning anything, disguising loneliness instead of relieving it.
- model_labelled: true
  text: >-
    I keep hearing that every kid needs to learn to code. It's the new literacy, all the jobs will need it, it teaches you how to think. Politicians who can't attach a PDF love saying this. I'm a programmer and I don't buy it. We all use cars and we don't make everyone take mechanics. Whatever language they learn at twelve will be obsolete by the time they work, so the lessons are wasted. Schools can't hire people who know the subject, so it ends up being the gym teacher and a cartoon cat. Half these students can't write a clear paragraph yet. Leave it as an elective.
  conclusion: "Coding should not be a required school subject."
  target: "Whatever language they learn at twelve will be obsolete by the time they work, so the lessons are wasted"
  counter: >-
    Coding should be a required school subject. Loops, conditions and the habit of tracing errors carry over to every new language. Optional classes mostly attract children already encouraged at home, so many others would never discover a talent that could change their prospects.
- model_labelled: true
  text: >-
    i've bought every console for twenty years and built two gaming pcs, and the pcs are the ones that made me want to cry. drivers, five different launchers, an hour in the settings menu, then a forum thread from 2019 to find out why there's no sound. the graphics card alone cost more than a playstation. with the console i press one button on the couch and the game runs, because it was made for that exact box. nobody can really see the difference in graphics from a normal distance anyway. i already sit at a desk fixing computer problems all day and i don't want a second shift of it for fun.
  conclusion: "Consoles are better than PCs for gaming."
  target: "nobody can really see the difference in graphics from a normal distance anyway"
  counter: >-
    PCs are better than consoles for gaming. Higher frame rates are noticeable from any seat, because they make movement smoother and controls more responsive. Cheaper games, free online play and mods also repay the initial cost, and the library survives every hardware upgrade.
- model_labelled: true
  text: >-
    you're meant to make your bed every morning. it starts the day with a win, tidy room tidy mind, successful people all do it, there's a whole speech. my mother in law brings it up every visit. but i leave at seven and the next person to see that bed is me, in the dark, about to mess it up again. a chore that gets undone the same day accomplishes nothing. it's like tying your shoes after you take them off. leaving the covers back lets the sweat dry out too. i haven't done it in eleven years and i have a job and a mortgage like everybody else.
  conclusion: "Making your bed every morning is pointless."
  target: "a chore that gets undone the same day accomplishes nothing"
  counter: >-
    Making the bed each morning is worthwhile. Washing dishes and brushing teeth are also undone within hours, yet the benefit in between is real. One minute of effort makes the whole room look orderly and keeps dust and pet hair off the sheets.
- model_labelled: true
  text: >-
    College athletes already get a free education, people say. They get coaching, food, tutors, and paying them a salary would wreck the spirit of the thing. What spirit? The coach makes nine million a year and the stadium has a bank's name on it. I roomed with a lineman who put in forty hours a week and was steered into an easy major so it wouldn't clash with practice. He left with two bad knees and no pro contract. Sports bring in so much money that every school could easily afford wages. The guy selling hot dogs at the game gets a paycheck, and nobody bought a ticket to see him.
  conclusion: "Colleges should pay their athletes salaries."
  target: "Sports bring in so much money that every school could easily afford wages"
  counter: >-
    Colleges should not pay athletes salaries. Only a handful of famous programs make a profit, while most athletic departments already depend on student fees. Adding a payroll would push them to close swimming, track and other small teams, wiping out the scholarships those provide.
- model_labelled: true
  text: >-
    autotune killed music, nobody can sing anymore, back in the day you needed talent. that's the top comment on every old song on youtube. people said the same about electric guitars and synthesizers and even microphones. those old records were spliced together from thirty takes and drowned in reverb so let's not pretend. hitting the note is the least interesting part of singing, so fixing it loses nothing. some of the saddest songs i know use that robot sound on purpose. and now a kid with great ideas and an average voice can make something in her bedroom. autotune has been good for music, you just miss being young.
  conclusion: "Autotune has been good for music."
  target: "hitting the note is the least interesting part of singing, so fixing it loses nothing"
  counter: >-
    Autotune has been bad for music. Tiny slides and strains in pitch carry much of a singer's emotion, and correction flattens exactly those details. As listeners grow used to artificial perfection, natural voices start to sound wrong and every performer is pressured into the same polish.
- model_labelled: true
  text: >-
    My first class in high school started at 7:20 and the bus came at 6:35. I don't remember a single thing from first period in four years. Half the room had their heads on the desk and the other half were on energy drinks. Teenagers aren't lazy, their bodies just don't get sleepy until late, and then we have them driving in the dark on six hours. Move the bell an hour and they will all get an extra hour of sleep. It's the same classes and the same teachers so it's practically free. High school shouldn't start before nine and I can't believe bus timetables are the reason it does.
  conclusion: "High schools should start later in the morning."
  target: "Move the bell an hour and they will all get an extra hour of sleep"
  counter: >-
    High schools should keep their early start. A later day pushes practice, jobs and homework further into the night, so bedtime can simply drift along with it. Working parents would also lose the older children who now look after younger siblings in the afternoon.
- model_labelled: true
  text: >-
    a real fan sticks with his team no matter what. you're born into it, you suffer, and anybody who switches is a bandwagon plastic. i lived by that for 25 years of losing. the owner raised prices, sold every good player and threatened to move the team unless we bought him a stadium. why would he try? we show up regardless. a club is just a business, so leaving is no different from changing supermarkets. the players go wherever the money is and nobody blames them. last year i started following a side that's actually fun to watch and my weekends are so much better. i don't feel i betrayed anybody.
  conclusion: "There is nothing wrong with switching sports teams."
  target: "a club is just a business, so leaving is no different from changing supermarkets"
  counter: >-
    Fans should stay loyal to their team. Unlike a shop, a club is a community of friends, relatives and shared memories that outlasts any owner. Victory feels special because of the bad years before it, and someone who moves to the winners never gets that reward.
- model_labelled: true
  text: >-
    i cracked my phone screen and the official store wanted 340 dollars, or i could put that toward a new one, wink wink. the guy at the mall could do it for 90 but said the phone would show warnings forever because the part isn't paired. the battery is glued in. my dad fixed our tv and our washer with a diagram that came in the box. we're throwing out mountains of stuff over one dead component. selling parts and manuals wouldn't cost the manufacturers anything since they already have them. i paid for the thing, and they're never going to let me open it unless a law makes them.
  conclusion: "Manufacturers should be legally required to make devices repairable."
  target: "selling parts and manuals wouldn't cost the manufacturers anything since they already have them"
  counter: >-
    Manufacturers should not be forced to make devices repairable. Stocking and shipping individual components for years is expensive, and every buyer would pay for it through higher prices. Design mandates could also sacrifice the sealed cases that keep phones from being damaged by water.
- model_labelled: true
  text: >-
    Doesn't everyone love a surprise party? All your friends in one room, somebody cared enough to plan it, the look on your face. That's how it was explained to me after mine. What I experienced was a whole day of thinking everybody forgot my birthday, my girlfriend acting shifty for three weeks, and then thirty people screaming at me while I was in gym clothes. I had been looking forward to a bath. If somebody wanted a party they would have organized one themselves. And you can't even be annoyed, you have to perform being delighted for five hours. The only people who get the fun are the ones hiding behind the couch.
  conclusion: "Surprise parties are a bad way to celebrate someone."
  target: "If somebody wanted a party they would have organized one themselves"
  counter: >-
    Surprise parties are a wonderful way to celebrate someone. Many people would love a gathering but feel too modest or too busy to arrange their own. Discovering that friends made the effort without being asked shows an affection that no self-planned event can prove.
