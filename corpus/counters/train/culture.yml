- model_labelled: true
  text: >-
    Last time I went to the cinema I paid for parking, sat through half an hour of adverts and then listened to a man unwrap sweets. My sofa has none of these problems. A decent television now gives you exactly the same experience as the big screen. And I can pause it when I need the toilet. What am I supposed to be missing?
  conclusion: "Watching films at home is better than going to the cinema."
  target: "A decent television now gives you exactly the same experience as the big screen"
  counter: >-
    The cinema is a better place to watch films than home. No living room set can fill your field of vision or surround you with a crowd laughing at the same moment. Being unable to pause also protects the tension that household distractions keep breaking.
- model_labelled: true
  text: >-
    i tried watching a dubbed korean thriller with my mum and lasted ten minutes. the mouths don't match, everyone sounds like they're in a cupboard, and half of acting is the voice anyway. anyone can read a line of text without missing a thing on screen. just put the subtitles on, it's the better way to watch.
  conclusion: "Subtitles are better than dubbing for foreign films."
  target: "anyone can read a line of text without missing a thing on screen"
  counter: >-
    Dubbing serves foreign films better than subtitles do. Reading pulls the eyes away from faces and scenery, and children or people with poor sight often cannot keep up at all. Captions also have to trim fast dialogue, so jokes and overlapping voices get lost.
- model_labelled: true
  text: >-
    Every remake occupies a budget and a release date that might have gone to a new story. The originals remain available to anyone who wants them, often in beautifully restored editions. Moreover, a film that was good the first time leaves nothing for a second director to add. An industry that lives on its past will eventually have no past left worth revisiting.
  conclusion: "Film studios should stop remaking classic films."
  target: "a film that was good the first time leaves nothing for a second director to add"
  counter: >-
    Studios should go on remaking classic films. A strong story can reveal new meanings in another era or setting, which is why theatres restage the same plays for centuries. Reliable income from familiar titles also pays for the risky original projects that would otherwise go unfunded.
- model_labelled: true
  text: >-
    My friend stopped talking to me for a day because I mentioned that a character dies. Come on. Everybody knows how Romeo and Juliet ends and the theatres are still full. If a story can be ruined by knowing the ending, it was never any good. I often look up the plot first, and I notice far more when I'm not busy guessing.
  conclusion: "Spoilers do not ruin good stories."
  target: "If a story can be ruined by knowing the ending, it was never any good"
  counter: >-
    Spoilers really do damage good stories. Building a fair surprise is a skill in its own right, and the finest mysteries depend on controlling what the audience learns and when. You can always watch again for the details, but the chance to discover the truth yourself comes only once.
- model_labelled: true
  text: >-
    Films keep getting longer and my bladder has not kept pace. At the three hour mark I'm not thinking about the hero, I'm thinking about my knees. Plays have a break and nobody complains. Any film has a spot in the middle where you could stop without harm. The cinema would even sell more drinks, so bring back the interval already.
  conclusion: "Cinemas should have intermissions in long films."
  target: "Any film has a spot in the middle where you could stop without harm"
  counter: >-
    Long films should be shown without intermissions. Unlike plays written in acts, most are edited to build continuously, so an arbitrary pause drains the suspense just as it gathers. Breaks would also lengthen every screening, leaving room for fewer shows and making people miss the last bus.
- model_labelled: true
  text: >-
    Acting is a single craft, and nothing about it depends on strength or speed. Nobody proposes separate prizes for female directors or male editors. Since voters judge only the performance, a combined category would naturally produce balanced results. It would also give a place to performers who fit neither of the existing labels.
  conclusion: "Film awards should merge their male and female acting categories."
  target: "Since voters judge only the performance, a combined category would naturally produce balanced results"
  counter: >-
    Film awards should keep separate acting categories for men and women. Voters can only choose among the roles that get written, and the showiest leading parts still go disproportionately to men. Merging would also halve the number of winners, removing recognition that launches many careers.
- model_labelled: true
  text: >-
    watched an old monster movie last night and the rubber creature scared me more than anything from the last ten years. it had weight, it dripped, the actors were actually looking at it. you can always tell when something was made on a computer. sure, puppets are slow to build, but they still look good decades later.
  conclusion: "Practical effects are better than computer effects in films."
  target: "you can always tell when something was made on a computer"
  counter: >-
    Computer effects serve films better than practical ones. Viewers only spot the bad examples, while digital streets, crowds and weather pass unnoticed in countless ordinary scenes. Software also lets directors show creatures no puppet could portray and stage disasters without putting a crew in danger.
- model_labelled: true
  text: >-
    I have yet to see an adaptation that beat its novel. They cut the side characters, they lose everything going on inside people's heads, and the casting never matches what I pictured. A book has more detail, and more detail means a better story. I'll admit the soundtracks are nice, but the book wins every time.
  conclusion: "Books are always better than their film adaptations."
  target: "A book has more detail, and more detail means a better story"
  counter: >-
    Some film adaptations are better than their books. Extra material is often just padding, and a screenwriter who removes weak subplots can uncover a much sharper drama underneath. Actors can also convey in one glance what a clumsy novelist spends several pages failing to explain.
- model_labelled: true
  text: >-
    Professional critics once told the public which films deserved an evening. Today thousands of ordinary viewers post their ratings within hours of a release. An average of so many opinions cannot be biased in the way one reviewer can. Critics also see so many films that they crave novelty, which most ticket buyers do not.
  conclusion: "Audience ratings are a better guide to films than critics."
  target: "An average of so many opinions cannot be biased in the way one reviewer can"
  counter: >-
    Critics are a better guide to films than audience ratings. Online voters select themselves, so devoted fans and angry campaigns can skew a score however many people take part. A written review also explains its reasons, letting you judge whether the film suits your own taste.
- model_labelled: true
  text: >-
    When a whole season drops at once I finish it by Sunday and forget it by Wednesday. Remember spending a week trading theories at work? Now every conversation begins with asking which episode you're on and ends right there. Waiting for something always makes you enjoy it more. And I'd certainly get more sleep.
  conclusion: "Streaming services should release episodes weekly."
  target: "Waiting for something always makes you enjoy it more"
  counter: >-
    Streaming services should release whole seasons at once. Delay often weakens enjoyment, because viewers lose track of complicated plots and a slow episode feels worse after seven days of anticipation. Weekly schedules also force people to pay for extra months just to finish one story.
- model_labelled: true
  text: >-
    I own about two hundred records and I'm not sorry. You pick one, you look at the sleeve, you sit through a whole side instead of skipping after ten seconds. The groove is a continuous wave, so it has to be truer to the music than digital. And nobody can pull an album off my shelf because a licence ran out.
  conclusion: "Vinyl is a better way to hear music than streaming."
  target: "The groove is a continuous wave, so it has to be truer to the music than digital"
  counter: >-
    Streaming is a better way to hear music than vinyl. A physical groove adds noise, distortion and wear, while good digital audio reproduces everything the ear can detect. For the price of one record, a listener can also explore almost any artist for a couple of months.
- model_labelled: true
  text: >-
    paid a fortune to see my favourite band and watched the whole thing through the screen of the guy in front. nobody ever looks at those videos again. the sound is awful, the glow is distracting, and the singer is performing to a wall of plastic. venues should lock the phones in pouches at the door and be done with it.
  conclusion: "Phones should be banned at concerts."
  target: "nobody ever looks at those videos again"
  counter: >-
    Phones should be allowed at concerts. Many fans treasure a short clip for years and share it with friends who could not afford to come. People also need to reach babysitters, find lost companions and call for help, which a sealed bag makes much harder.
- model_labelled: true
  text: >-
    Singing was once a skill that took years to acquire, and a recording was evidence of it. Pitch correction has broken that link. With the software, anyone at all can be made to sound like a great singer. It also irons out the small slides and cracks that carry emotion, so that popular music has become both less honest and less interesting.
  conclusion: "Pitch correction has made popular music worse."
  target: "With the software, anyone at all can be made to sound like a great singer"
  counter: >-
    Pitch correction has improved popular music. It only moves notes, and cannot supply the tone, phrasing or personality that make a voice worth hearing. Producers can now keep the most heartfelt take despite one mistake, and inventive artists have turned the effect into a new instrument.
- model_labelled: true
  text: >-
    Tickets for a show I wanted sold out in four minutes and were back online at five times the price before I'd closed the tab. The band doesn't get that money. The crew doesn't. Resellers provide nothing of value to anyone. Make it illegal to charge more than face value and the bots will have no reason to show up.
  conclusion: "Reselling tickets above face value should be illegal."
  target: "Resellers provide nothing of value to anyone"
  counter: >-
    Reselling tickets at a profit should stay legal. Traders give people who missed the initial sale a way in, and they absorb the loss when demand falls short. A ban would push the same deals onto pavements and private messages, where buyers have no protection against fakes.
- model_labelled: true
  text: >-
    Everyone says every generation complains about new music, but go and put on a seventies station for an hour. Real melodies, key changes, people playing instruments in a room together. Practically every song you hear from that decade is a classic. Then try this week's chart and tell me you can hum three of them.
  conclusion: "Popular music was better in the seventies than today."
  target: "Practically every song you hear from that decade is a classic"
  counter: >-
    Popular music today is every bit as good as in the seventies. Oldies stations play only the survivors, after decades have filtered out the forgettable filler that crowded those charts. Cheap recording now lets far more people release inventive work, much of it outside the hit parade.
- model_labelled: true
  text: >-
    Orchestral concerts are governed by rules that no one explains to newcomers. A listener who claps after a thrilling first movement is met with glares and may never return. Audiences in earlier centuries applauded whenever they liked, so the music cannot suffer from it. An art form worried about empty seats can hardly afford to scold enthusiasm.
  conclusion: "Classical audiences should feel free to clap between movements."
  target: "Audiences in earlier centuries applauded whenever they liked, so the music cannot suffer from it"
  counter: >-
    Classical audiences should hold their applause until the end. Old habits prove little, since many later composers wrote their works as one unbroken arc with silence as part of the design. Clapping at every pause soon becomes a duty and shatters the mood for everyone else.
- model_labelled: true
  text: >-
    i've played guitar for fifteen years and can't read a note. learned everything from videos and by ear, and i've never been turned away from a jam. some of the most famous songwriters ever couldn't read either, so clearly nobody needs it. meanwhile my sister did years of sight reading drills and quit piano the moment she was allowed.
  conclusion: "Musicians do not need to learn to read music."
  target: "some of the most famous songwriters ever couldn't read either, so clearly nobody needs it"
  counter: >-
    Musicians do need to learn to read music. A few exceptional stars managed without it, often by relying on trained arrangers, which says little about ordinary players. Notation opens up centuries of repertoire and most paid work in orchestras, theatres and studios, where rehearsal time is short.
- model_labelled: true
  text: >-
    People sneer at tribute bands, but I saw one on Saturday for the price of a pizza and the whole pub was singing. The original group split up before I was born. An orchestra playing a dead composer is doing exactly the same thing. These are skilled players making people happy and they deserve as much respect as any other act.
  conclusion: "Tribute bands deserve as much respect as original acts."
  target: "An orchestra playing a dead composer is doing exactly the same thing"
  counter: >-
    Original acts deserve more respect than tribute bands. Orchestras offer their own interpretation of a score, whereas impersonators aim to duplicate another person's voice, clothes and gestures. Writing new songs means risking failure, and every stage given to imitation is one fewer for those taking that risk.
- model_labelled: true
  text: >-
    Listeners now meet songs one at a time, in playlists assembled for a mood or a workout. Artists are rewarded for releasing often, not for disappearing to write twelve tracks. The album only ever existed because of how much fitted on a disc. With the disc gone, the format is unlikely to outlast another generation.
  conclusion: "The music album will die out within a generation."
  target: "The album only ever existed because of how much fitted on a disc"
  counter: >-
    The album will survive for generations to come. Composers grouped songs into cycles long before recording was invented, because some ideas need more than a few minutes. A major release also gives musicians something to build tours, reviews and publicity around, which scattered singles rarely manage.
- model_labelled: true
  text: >-
    Can I buy a loaf of bread in peace? Every shop, cafe and waiting room has a speaker going. The staff have to hear the same forty songs all day, and my dad can't follow a conversation with his hearing aid. No customer has ever chosen a place because of the background music. If I want a soundtrack I own headphones.
  conclusion: "Shops and cafes should stop playing background music."
  target: "No customer has ever chosen a place because of the background music"
  counter: >-
    Shops and cafes should keep their background music. People pick places for their atmosphere all the time, and sound shapes that feeling even when they barely notice it. A gentle tune also masks clattering dishes and lets visitors talk without the next table hearing every word.
- model_labelled: true
  text: >-
    i have two kids and maybe three hours a week to play. i paid the same as everyone else and i'm stuck on the second boss, so most of what i bought is locked away. an easy setting is just a few changed numbers and costs the developer nothing. you can still play on hard, how does my menu choice hurt you?
  conclusion: "Every video game should include an easy mode."
  target: "an easy setting is just a few changed numbers and costs the developer nothing"
  counter: >-
    Not every video game should have an easy mode. Each difficulty level needs its own balancing and testing, and challenges based on timing or puzzles cannot be softened by adjusting a figure. Some games are about overcoming hardship, and removing the struggle removes what their makers meant to express.
- model_labelled: true
  text: >-
    A loot box asks a player to pay real money for a random reward, accompanied by lights and sounds borrowed from the casino. Many of those players are children. Any purchase with an uncertain outcome is a bet in all but name. The law should therefore treat these products as it treats slot machines.
  conclusion: "Loot boxes should be regulated as gambling."
  target: "Any purchase with an uncertain outcome is a bet in all but name"
  counter: >-
    Loot boxes should not be regulated as gambling. Uncertainty alone does not make a wager, or sticker packets and chocolate eggs with toys inside would need a casino licence. Spending limits and parental controls address the real problem without forcing every player through identity checks.
- model_labelled: true
  text: >-
    Why do people still pay for games months before they exist? A download can't sell out. You get a cosmetic hat, and in return the publisher gets your money whether the thing works or not. Once they have the cash, developers have no reason to finish the job. I got burned twice and now I wait for reviews.
  conclusion: "Players should never pre-order video games."
  target: "Once they have the cash, developers have no reason to finish the job"
  counter: >-
    Pre-ordering video games can be perfectly sensible. Studios still face refunds, bad reviews and lost future sales if they deliver a mess, so the incentive to do good work remains. Early orders also help small teams attract funding for unusual projects that might otherwise be cancelled.
- model_labelled: true
  text: >-
    Competitive gamers train for hours every day, work with coaches and perform under pressure before huge crowds. Their reflexes rival those of any fencer, and shooting already shows that a medal need not involve running. Anything watched by so many young people has earned a place at the Olympics. The Games risk ageing along with their audience.
  conclusion: "Esports should be included in the Olympic Games."
  target: "Anything watched by so many young people has earned a place at the Olympics"
  counter: >-
    Esports should stay out of the Olympics. Popularity is no qualification, since talent shows and cooking contests also draw enormous young audiences without being athletic events. Each video game is also owned by a company that can rewrite its rules or shut it down between one Games and the next.
- model_labelled: true
  text: >-
    Every Christmas someone drags out Monopoly and every Christmas someone leaves the room. You know who's won after half an hour and then you sit there for three more. It all comes down to dice, so your decisions make no difference. And the people knocked out early just get to watch. Honestly it's a terrible game.
  conclusion: "Monopoly is a badly designed board game."
  target: "It all comes down to dice, so your decisions make no difference"
  counter: >-
    Monopoly is a well designed board game. Trading, bidding and choosing when to build matter so much that skilled negotiators regularly beat beginners. The endless sessions usually come from house rules that hand out extra cash and skip the auctions meant to keep things moving.
- model_labelled: true
  text: >-
    another map with four hundred icons on it. climb the tower, clear the camp, collect nine feathers for a man whose daughter is supposedly in urgent danger. a story can't have any pacing if the player is allowed to wander off. the games i actually remember were ten hours long and knew exactly where they were taking me.
  conclusion: "Linear video games are better than open-world games."
  target: "a story can't have any pacing if the player is allowed to wander off"
  counter: >-
    Open-world games are better than linear ones. Freedom lets players set their own rhythm, and designers can still tighten the tension once a mission begins. Stumbling on something by yourself creates a personal adventure that no scripted corridor can offer, and it uses what makes games unique.
- model_labelled: true
  text: >-
    Chess demands concentration, planning and the patience to check one's own ideas for mistakes. These are the very habits that success in work and study requires. Strong players tend to be clever people, which shows that the game builds intelligence. Few other pastimes offer such a return on the price of a wooden board.
  conclusion: "Playing chess makes people more intelligent."
  target: "Strong players tend to be clever people, which shows that the game builds intelligence"
  counter: >-
    Playing chess does not raise general intelligence. Bright people are more likely to take it up and stick with it, which explains the link without any improvement. Practice mostly teaches patterns specific to the board, and those are little help with a contract or a chemistry problem.
- model_labelled: true
  text: >-
    My nephew watches other people play video games and my brother thinks it's the end of civilisation. This is a man who spends all Sunday watching other people play golf. The kid picks up tricks, laughs a lot and sees games he can't afford. Chatting along with a stream is as good as hanging out with friends. Leave him be.
  conclusion: "Watching game streams is a perfectly good pastime."
  target: "Chatting along with a stream is as good as hanging out with friends"
  counter: >-
    Watching game streams is a poor way to spend free time. Typing into a scrolling crowd is nothing like friendship, because the performer barely knows you exist and will never support you. Broadcasts also run for hours with no natural ending, crowding out sleep and active play.
- model_labelled: true
  text: >-
    I bought a racing game, played it alone for years, and one morning it wouldn't start because the company switched off a server. Imagine a bookshop coming round to take your novels back. Adding an offline mode at the end is trivial for any studio. There ought to be a law that what they sell keeps working.
  conclusion: "Publishers should be required to keep discontinued games playable."
  target: "Adding an offline mode at the end is trivial for any studio"
  counter: >-
    Publishers should not be forced to keep discontinued games playable. Many online titles run on complex servers and licensed software, so converting them can mean a major rebuild just when the money has run out. That obligation would scare small developers away from making multiplayer games at all.
- model_labelled: true
  text: >-
    my console cost less than my mate's graphics card. i press a button and the game starts, no drivers, no settings menu with forty sliders. i sit at a desk all day and don't want to sit at one all night. since the box is cheaper, you obviously spend less overall. consoles just beat pcs for normal people.
  conclusion: "Consoles are better than PCs for most gamers."
  target: "since the box is cheaper, you obviously spend less overall"
  counter: >-
    PCs are a better choice than consoles for most gamers. The low starting price of a console is clawed back through dearer games and yearly fees for online play. A computer also handles work and study, runs decades of older titles and can be upgraded one part at a time.
- model_labelled: true
  text: >-
    Video review was sold to football supporters as the end of controversy. Instead, matches halt for minutes while officials study the position of a toe, and no goal can be celebrated without a nervous glance at the referee. People still argue about decisions, which proves that the technology has achieved nothing. The game flowed better without it.
  conclusion: "Football should get rid of video review."
  target: "People still argue about decisions, which proves that the technology has achieved nothing"
  counter: >-
    Football should keep video review. The remaining disputes mostly concern very close calls, while blatant handballs and goals from yards offside now get corrected. Scrapping it would leave the referee as the only person unable to see a replay that millions of viewers have already watched.
- model_labelled: true
  text: >-
    Two hours of football, a whole month of tournament, and we settle it with a party trick. Penalties are pure luck, you might as well toss a coin. Some poor twenty-year-old misses and carries it around for life. Worse, weak teams spend all of extra time defending because they fancy their chances. Take a player off every five minutes until somebody scores.
  conclusion: "Penalty shootouts should be abolished in football."
  target: "Penalties are pure luck, you might as well toss a coin"
  counter: >-
    Football should keep penalty shootouts. They test technique, goalkeeping and nerve, and teams that prepare carefully give themselves a real advantage. They also guarantee a prompt finish, whereas playing on indefinitely would expose exhausted athletes to injury and leave the winners drained for the next round.
- model_labelled: true
  text: >-
    I can tell you now which three clubs might win our league next year, and the year after. They're the ones with the most money. My own team nearly went bust trying to keep up. If everyone had the same wage bill, every club would have the same chance. Put a ceiling on salaries and give the rest of us a reason to turn up.
  conclusion: "Football leagues should introduce salary caps."
  target: "If everyone had the same wage bill, every club would have the same chance"
  counter: >-
    Football leagues should not cap salaries. Rich clubs would still attract the best players through prestige, facilities and sponsorship deals, so the advantage would simply change form. Stars could also leave for uncapped competitions abroad, while owners pocketed the money that once went to the athletes.
- model_labelled: true
  text: >-
    Hosting the Olympics brings a city weeks of worldwide attention that no advertising budget could buy. The fixed deadline forces governments to finish railways and housing that would otherwise be debated for decades. The money spent by visitors more than covers the cost of the venues. Residents are left with both better facilities and a shared memory.
  conclusion: "Hosting the Olympics is good for a city."
  target: "The money spent by visitors more than covers the cost of the venues"
  counter: >-
    Hosting the Olympics is a bad deal for a city. Sports fans largely replace ordinary tourists who avoid the crowds, and a few weeks of hotel bills cannot pay for stadiums. Taxpayers then spend decades maintaining specialist arenas that hardly anyone has a use for.
- model_labelled: true
  text: >-
    my son's team lost every match and he came home with a trophy bigger than his head. he's seven and even he knew it was a joke. kids who get rewarded for showing up will never try hard at anything. losing is one of the main things sport is there to teach, and we keep hiding it from them.
  conclusion: "Children's sports should not give out participation trophies."
  target: "kids who get rewarded for showing up will never try hard at anything"
  counter: >-
    Children's sports should give out participation trophies. Youngsters know perfectly well who won and still want to win, so a keepsake does nothing to kill their ambition. Recognising a season of commitment encourages late developers to return, and staying active matters more than early results.
- model_labelled: true
  text: >-
    In most sports a blow to the head is an accident that the rules try to prevent. In boxing it is the surest route to victory. The damage accumulates silently and often appears long after the purses have been spent. Outlawing the sport would put an end to these injuries. No civilised society should license it as entertainment.
  conclusion: "Professional boxing should be banned."
  target: "Outlawing the sport would put an end to these injuries"
  counter: >-
    Professional boxing should remain legal. Prohibition would move fights into unlicensed venues without doctors, brain scans or trained referees, making the harm worse. Adults are allowed to accept serious risks in climbing and motor racing, and the ring gives many young people discipline and a livelihood.
- model_labelled: true
  text: >-
    I ran a marathon last spring and mostly what I got was two black toenails. Four months of weekends went on training. You get the health benefits from a half hour jog, so what are the other twenty-odd miles for? People only do it so they can brag at the office. I'd know, I bragged for weeks.
  conclusion: "Running a marathon is not worth the effort."
  target: "People only do it so they can brag at the office"
  counter: >-
    Running a marathon is well worth the effort. Many entrants run to raise money, honour someone or test their limits, and one person's boasting says nothing about them. A daunting goal also gets people outside on cold mornings when a vague wish to be healthy would not.
- model_labelled: true
  text: >-
    Five days, breaks for tea, and it can still be a draw. I love Test cricket, I really do, but look at the stands on a Tuesday. The short formats pay players far more for far less work. Young people simply can't pay attention to anything long any more. I give it twenty years before it's gone.
  conclusion: "Test cricket will disappear within twenty years."
  target: "Young people simply can't pay attention to anything long any more"
  counter: >-
    Test cricket will still be played in twenty years. The young happily follow sprawling television series and week-long gaming tournaments, so length is no barrier when the drama is good. The great rivalries also keep earning broadcast money, and players still see them as the highest honour.
- model_labelled: true
  text: >-
    Athletes are selected for speed and skill, often while still teenagers. Nothing in that process tests their wisdom, and they never apply for the job of raising other people's children. The young take their values from their parents, not from people on television. It is unreasonable to demand more of a striker's private conduct than of a plumber's.
  conclusion: "Athletes should not be expected to be role models."
  target: "The young take their values from their parents, not from people on television"
  counter: >-
    Athletes should be expected to act as role models. Children copy their heroes constantly, from goal celebrations to the way they treat referees, whatever they are taught at home. Stars also earn fortunes from sponsors by selling that very influence, so they should accept responsibility for it.
- model_labelled: true
  text: >-
    cancelled my gym membership in march and haven't missed it. no drive there, no queue for the bench, nobody filming themselves. a mat and your own body weight can do everything those machines do. and when the workout is ten feet from your bed you run out of excuses pretty fast. saved enough for a weekend away already.
  conclusion: "Exercising at home is better than going to a gym."
  target: "a mat and your own body weight can do everything those machines do"
  counter: >-
    A gym is a better place to exercise than home. Getting stronger requires gradually heavier loads, which floor exercises struggle to provide for the legs and back. Trainers can also correct poor form, and being among other people keeps you going when the sofa would win.
- model_labelled: true
  text: >-
    In a closed league, a team that is hopeless by midseason has nothing left to play for and may even gain by losing. Relegation gives those matches meaning, while promotion lets any small town dream. The system works in Europe, so it would work just as well in North America. Complacent owners would finally face consequences.
  conclusion: "North American sports leagues should adopt promotion and relegation."
  target: "The system works in Europe, so it would work just as well in North America"
  counter: >-
    North American leagues should not adopt promotion and relegation. Europe has hundreds of independent clubs ready to move up, whereas many lower American teams exist to train players for the top ones. The threat of dropping down would also undermine the drafts and shared revenue that keep championships unpredictable.
- model_labelled: true
  text: >-
    I counted the betting logos during one match and gave up at fifty. Shirts, boards, every ad break. My nine-year-old can recite the slogans. We got tobacco out of sport and the sky didn't fall. Clubs would replace the money overnight with other sponsors. Get the bookmakers off the kits.
  conclusion: "Gambling sponsorship should be banned in sport."
  target: "Clubs would replace the money overnight with other sponsors"
  counter: >-
    Gambling sponsorship should remain legal in sport. Bookmakers get these deals because they outbid everyone else, and smaller teams often have no comparable offer waiting. The shortfall would reach fans through dearer tickets, while licensed firms would lose their main advantage over unregulated offshore sites.
- model_labelled: true
  text: >-
    Same net, same court, same prize money at the big tournaments, so why do the women stop at three sets? Women run marathons and swim channels, the stamina excuse is insulting. Longer matches are always more exciting to watch. And a player who starts slowly would get a proper chance to fight back.
  conclusion: "Women should play five sets at major tennis tournaments."
  target: "Longer matches are always more exciting to watch"
  counter: >-
    Women's matches at major tennis tournaments should stay at three sets. Extra length often just prolongs a one-sided contest, while a shorter format makes every service game urgent. Schedules already run past midnight, and adding more hours would bring further delays and injuries to a crowded season.
- model_labelled: true
  text: >-
    A golf course takes a vast stretch of land, soaks it in water and weedkiller, and reserves it for a few dozen people at a time. In a crowded city the same ground could give thousands somewhere to walk and play. Golf is played only by the rich, who can easily travel elsewhere. Councils should turn their courses into parks.
  conclusion: "Cities should convert public golf courses into parks."
  target: "Golf is played only by the rich, who can easily travel elsewhere"
  counter: >-
    Cities should keep their public golf courses. Municipal links are exactly where pensioners, teenagers and ordinary workers play, since the wealthy already belong to private clubs. Green fees also help pay for maintaining the land, whereas a park would depend entirely on a stretched local budget.
- model_labelled: true
  text: >-
    people act like i've committed a crime when i order pineapple on a pizza. sweet and salty is a classic pairing, nobody faints over melon with ham. the acid cuts through the cheese. tomato is a fruit too, so any fruit must work on there. most of the haters are just repeating a joke they saw online.
  conclusion: "Pineapple is a good pizza topping."
  target: "tomato is a fruit too, so any fruit must work on there"
  counter: >-
    Pineapple is a poor pizza topping. Sharing a botanical category with tomato means nothing in the kitchen, where one is savoury and the other is as sugary as dessert. The chunks also leak juice as they bake, turning the crust soggy and drowning out subtler flavours.
- model_labelled: true
  text: >-
    I pay a bit extra for the organic stuff and I'm happy to. The carrots taste like the ones from my grandad's garden, and I feel better since I switched. Organic farmers don't spray anything on their crops. If you care what goes into your body, it's the healthier option, simple as that.
  conclusion: "Organic food is healthier than conventional food."
  target: "Organic farmers don't spray anything on their crops"
  counter: >-
    Organic food is no healthier than conventional food. Its growers use pesticides too, just from an approved list, and a natural origin does not make a chemical safer. Higher prices can also lead families to buy fewer vegetables, which matters far more than how they were grown.
- model_labelled: true
  text: >-
    The body goes without fuel all night and is then asked to work, study or drive. A morning meal steadies the mood and prevents a raid on the biscuit tin at eleven. People who eat breakfast tend to be slimmer, so skipping it must cause weight gain. Ten minutes at the table is a small price for these benefits.
  conclusion: "Everyone should eat breakfast every day."
  target: "People who eat breakfast tend to be slimmer, so skipping it must cause weight gain"
  counter: >-
    Not everyone needs to eat breakfast. Those who do often have other healthy routines, and heavier people may skip it because they are already dieting, so the link proves little. Forcing down food without an appetite simply adds calories, frequently in the form of sugary cereal.
- model_labelled: true
  text: >-
    We went to a twelve course tasting menu for our anniversary and stopped for chips on the way home. Each plate came with a lecture. One of them was foam. The ingredients can't have cost a tenth of the bill, so the rest is pure rip-off. The best meals of my life have all been in places with paper napkins.
  conclusion: "Fine dining restaurants are overrated."
  target: "The ingredients can't have cost a tenth of the bill, so the rest is pure rip-off"
  counter: >-
    Fine dining deserves its reputation. The price mainly pays for days of skilled preparation and a large staff, just as a painting is worth more than its paint. Ambitious kitchens also invent the techniques and train the cooks that later improve ordinary neighbourhood restaurants.
- model_labelled: true
  text: >-
    sat down for lunch and the waiter pointed at a sticker on the table. so now i'm pinching and zooming on a pdf with one bar of signal while my gran stares at the wall. we came out to get away from our phones. printing a few menus costs a restaurant basically nothing. bring back paper.
  conclusion: "Restaurants should use paper menus instead of QR codes."
  target: "printing a few menus costs a restaurant basically nothing"
  counter: >-
    Restaurants are right to use QR menus instead of paper. Printed copies must be replaced whenever they get stained or a price changes, which adds up on thin margins. A digital list can also hide sold-out dishes, translate itself and filter for allergies in a moment.
- model_labelled: true
  text: >-
    Diners routinely misjudge what is in a restaurant meal, and a salad can be richer than a burger. Packaged food already carries this information, so there is no principled reason to exempt a kitchen. Once people see the numbers, they will choose healthier dishes. Anyone who does not care remains free to ignore them.
  conclusion: "Restaurant menus should be required to show calorie counts."
  target: "Once people see the numbers, they will choose healthier dishes"
  counter: >-
    Menus should not have to show calorie counts. Most customers eating out order what they fancy anyway, and a low figure says nothing about whether a meal is nourishing. The labels can also distress people recovering from eating disorders and burden small kitchens that change their dishes daily.
- model_labelled: true
  text: >-
    My neighbour from Rome nearly cried when she saw me put cream in a carbonara. But tomatoes weren't even in Italy until someone shipped them over. Every traditional dish was an experiment once. If it tastes good, it makes no difference what you call it. I'm cooking dinner, not restoring a cathedral.
  conclusion: "Authenticity does not matter in cooking."
  target: "If it tastes good, it makes no difference what you call it"
  counter: >-
    Authenticity does matter in cooking. The name of a dish is a promise about what will arrive, and it becomes useless if any pleasant mixture can claim it. Traditional recipes also preserve generations of technique, which vanishes when every cuisine drifts towards the same easy shortcuts.
- model_labelled: true
  text: >-
    I was sceptical about meal kits, but I've cooked more in three months than in the previous three years. No planning, no wandering round the shop, and I've learned to make a proper sauce. Everything comes measured out, so there is no waste at all. Yes they cost more than groceries, but they're worth every penny.
  conclusion: "Meal kits are worth the money."
  target: "Everything comes measured out, so there is no waste at all"
  counter: >-
    Meal kits are poor value for money. Exact portions just swap vegetable scraps for a heap of sachets, ice packs and boxes that the customer pays for. You still do all the chopping and washing up, when a free recipe and a shopping list would give the same dinner.
- model_labelled: true
  text: >-
    Tap water in most wealthy countries is tested constantly and costs almost nothing. Bottling the same substance consumes oil, fills lorries and leaves litter that will outlast the buyer. There is no situation in which a person actually needs to purchase it. Removing it from the shelves would be among the easiest environmental measures available.
  conclusion: "The sale of bottled water should be banned."
  target: "There is no situation in which a person actually needs to purchase it"
  counter: >-
    Bottled water should stay on sale. Burst mains, old lead pipes and long journeys all leave people without a safe tap, even in rich countries. Thirsty shoppers would simply pick up sugary drinks in the same plastic, harming their health without reducing the rubbish.
- model_labelled: true
  text: >-
    why does every kids menu have the same three beige things on it? nuggets, chips, plain pasta. then we wonder why they won't touch a vegetable. children will eat anything if it's the only thing on offer. in plenty of countries they just get a smaller plate of what the adults are having and it seems to go fine.
  conclusion: "Restaurants should get rid of children's menus."
  target: "children will eat anything if it's the only thing on offer"
  counter: >-
    Restaurants should keep their children's menus. Many youngsters would sooner go hungry than face a strange texture, especially when they are tired and away from home. A cheap, familiar option lets the whole family enjoy an outing, and tastes can be broadened at everyday meals instead.
- model_labelled: true
  text: >-
    I served my wine snob friends a supermarket red out of a fancy bottle and they went on about blackcurrants for ten minutes. If they couldn't tell, then nobody can. You're paying for a label, a story and the price of land in some famous valley. Anything above the second shelf is money down the drain.
  conclusion: "Expensive wine is a waste of money."
  target: "If they couldn't tell, then nobody can"
  counter: >-
    Expensive wine can be well worth its price. Fooling a few polite dinner guests shows little, since trained tasters can often identify grape and region without seeing a label. In the cheapest bottles, tax and packaging swallow most of the cost, so spending more buys noticeably better fruit.
- model_labelled: true
  text: >-
    Meat grown from cells requires no pasture and no slaughter, and it can in principle be identical to the original. The first samples were absurdly expensive, but so were the first computers. Every new technology falls in price in the same way. Within a few decades, raising an entire animal for its steaks will be a rare curiosity.
  conclusion: "Cultured meat will replace farmed meat within a few decades."
  target: "Every new technology falls in price in the same way"
  counter: >-
    Cultured meat will not replace farmed meat any time soon. Plenty of inventions never become cheap, and living cells need sterile tanks and costly nutrients that cannot be miniaturised like chips. Eating habits are also tied to tradition, so many shoppers will refuse it at any price.
- model_labelled: true
  text: >-
    Got invited to a potluck wedding and people were muttering about it being cheap. Best reception I've ever been to. Sixty dishes, everyone's family speciality, no rubber chicken, and the couple didn't start married life in debt. Bringing one dish is no trouble for anybody. I don't see what there is to be offended about.
  conclusion: "There is nothing wrong with a potluck wedding."
  target: "Bringing one dish is no trouble for anybody"
  counter: >-
    A potluck is a bad way to cater a wedding. Guests who travel far or stay in hotels have nowhere to cook, and they are already paying for clothes and gifts. Food left warm through the ceremony can also spoil, with nobody able to vouch for allergens.
- model_labelled: true
  text: >-
    i work in a supermarket and the amount of perfectly good yoghurt we bin would make you weep. customers treat the best before date like a bomb timer and then chuck even more at home. your nose will always tell you if something is unsafe. people managed for thousands of years without a stamp on their cheese.
  conclusion: "Date labels should be removed from food."
  target: "your nose will always tell you if something is unsafe"
  counter: >-
    Food should keep its date labels. The bacteria that cause serious illness often produce no smell, and nobody can sniff through a sealed packet in a shop. Without a printed guide, cautious people would forget how old things are and throw away even more to be safe.
- model_labelled: true
  text: >-
    English spelling is a museum of pronunciations that vanished centuries ago. Children spend years memorising words such as though, through and tough, while their peers in Finland move on to reading for pleasure. We could simply write every word the way it sounds. A thorough reform is long overdue and would benefit millions of learners.
  conclusion: "English spelling should be reformed."
  target: "We could simply write every word the way it sounds"
  counter: >-
    English spelling should be left as it is. Words sound very different in Glasgow, Texas and Mumbai, so any phonetic system would suit one accent and fail the others. A reform would also make centuries of books awkward for new readers and force every adult to relearn writing.
- model_labelled: true
  text: >-
    Every time I say I literally died, some bore informs me that I appear to be alive. Yes, thank you. Words change. Really and very both used to be about truth and now they're just emphasis. Nobody has ever been confused about which meaning was intended. It's called exaggeration and good writers have been doing it for centuries.
  conclusion: "There is nothing wrong with using literally for emphasis."
  target: "Nobody has ever been confused about which meaning was intended"
  counter: >-
    Using literally for emphasis is a bad habit. Whenever a claim is surprising but possible, such as someone collapsing at work, listeners now have to ask whether it truly happened. English has dozens of intensifiers already, but very few handy ways to signal that you are not exaggerating.
- model_labelled: true
  text: >-
    spent two weeks in japan with zero japanese and my phone handled everything. menus, train signs, a whole chat with a pharmacist. meanwhile i did five years of french and can barely order a coffee. language is just a way of passing information along, and the app does that instantly. why would anyone sink thousands of hours into it now?
  conclusion: "Translation apps have made learning foreign languages pointless."
  target: "language is just a way of passing information along, and the app does that instantly"
  counter: >-
    Learning a foreign language is still worthwhile despite translation apps. Speech also carries humour, warmth and belonging, which fade when every remark has to go through a device. Getting by on holiday is very different from making friends, holding a job or noticing when the machine is wrong.
- model_labelled: true
  text: >-
    When a language loses its last speakers, songs, jokes and a detailed knowledge of the land go with it. Many such languages declined because states punished children for using them, which creates a debt. With enough public funding, any language can be brought back into daily use. Governments ought to pay for that revival.
  conclusion: "Governments should fund the revival of endangered languages."
  target: "With enough public funding, any language can be brought back into daily use"
  counter: >-
    Governments should not pay to revive endangered languages. Money buys signs and lessons, but it cannot make families speak something at home when their work and friendships run in another tongue. The same communities often need clinics and jobs more, and recordings can preserve their heritage cheaply.
- model_labelled: true
  text: >-
    My manager told me to stop putting smiley faces in work emails. But plain text is so cold! Half the office spats I've seen started with someone reading a neutral line as angry. A little face means the same thing to everyone, so it removes all doubt. We smile in meetings and nobody calls that unprofessional.
  conclusion: "Emoji are appropriate in work emails."
  target: "A little face means the same thing to everyone, so it removes all doubt"
  counter: >-
    Emoji do not belong in work emails. The same symbol can seem friendly to one colleague and sarcastic or flirtatious to another, depending on age and culture. Messages also get forwarded to clients and lawyers, so warmth is more safely expressed in a few clear words.
- model_labelled: true
  text: >-
    I swear a fair bit and I'm tired of the looks. They're sounds. Why is one word for dung fine at the doctor's and another one shocking? It helps when you stub your toe and it tells your friends you're relaxed around them. A word can't hurt anyone unless they choose to be offended. The whole taboo is silly.
  conclusion: "Swearing should be acceptable in everyday conversation."
  target: "A word can't hurt anyone unless they choose to be offended"
  counter: >-
    Swearing should be kept out of everyday conversation. Feeling startled or threatened by harsh language is a reflex, and speakers pick those terms precisely because they have force. Making them routine would also wear out their power for the rare moments of pain or fury that need them.
- model_labelled: true
  text: >-
    A list without a final comma can accidentally announce that the writer's parents are a bishop and a racehorse. Contracts have been disputed over less. The extra mark takes no time to type and matches the pause a speaker naturally makes. Adding it can never create confusion of its own. Style guides have little excuse for leaving it optional.
  conclusion: "Writers should always use the Oxford comma."
  target: "Adding it can never create confusion of its own"
  counter: >-
    Writers need not always use the Oxford comma. It can introduce ambiguity too, by making the middle item in a list look like a description of the first. Most lists are perfectly clear without it, and the rare muddled one is better fixed by changing the order.
- model_labelled: true
  text: >-
    someone in my book club said audiobooks don't count and i'm still annoyed. i got through thirty novels last year while driving and doing dishes. stories were spoken long before they were printed. the words are identical so you take in exactly as much either way. listening is reading and i'm counting every one of them.
  conclusion: "Listening to an audiobook is as good as reading."
  target: "the words are identical so you take in exactly as much either way"
  counter: >-
    Listening to an audiobook is not equal to reading. A recording rolls on while your attention is on traffic or chores, whereas a reader naturally slows down and goes back over hard passages. The narrator also decides every voice and emphasis, doing the interpreting that you would otherwise do.
- model_labelled: true
  text: >-
    Online abuse flourishes where it carries no cost. Behind an invented handle, a person can threaten strangers in the evening and face colleagues untroubled in the morning. Nobody would write such things under their own name. Requiring verified identities on social networks would also sweep away the armies of fake accounts that distort public debate.
  conclusion: "Social networks should require users to use their real names."
  target: "Nobody would write such things under their own name"
  counter: >-
    Social networks should allow people to stay anonymous. Plenty of users already post vicious remarks beside their full name and photograph, often to applause from their own side. Forced identification would silence whistleblowers and abuse survivors while making it easier for bullies to find their targets offline.
- model_labelled: true
  text: >-
    Have you ever scrolled to the bottom of a news story and come away wiser? It's the same twelve people shouting, most of whom only read the headline. Papers pay moderators with money that could hire reporters. Readers never know anything that the journalist doesn't. If you've got something to say, the whole rest of the internet is right there.
  conclusion: "News websites should close their comment sections."
  target: "Readers never know anything that the journalist doesn't"
  counter: >-
    News websites should keep their comment sections. Any large audience includes nurses, engineers and eyewitnesses who understand a subject better than a reporter on deadline, and they often catch mistakes. Closing the space pushes discussion onto platforms with weaker moderation, where corrections never appear beside the story.
- model_labelled: true
  text: >-
    i run an ad blocker on everything and sleep fine. pages load twice as fast, nothing follows me around, and no video starts screaming in another tab. it's my computer and i decide what runs on it. i'd never click an ad anyway so the site loses nothing. there's really no reason to feel guilty.
  conclusion: "There is nothing wrong with using an ad blocker."
  target: "i'd never click an ad anyway so the site loses nothing"
  counter: >-
    Using an ad blocker is unfair to the sites you visit. Many adverts pay for being displayed, whether or not anyone clicks, so each blocked page removes real income. As that revenue shrinks, publishers put up paywalls, and people who cannot afford subscriptions lose access first.
- model_labelled: true
  text: >-
    Teachers used to warn us off Wikipedia, and now it's about the only part of the web I trust. No ads, references at the bottom, and you can see every change ever made. With so many people looking, any mistake gets fixed within minutes. My printed encyclopedia still thinks there are nine planets.
  conclusion: "Wikipedia is a reliable source of information."
  target: "With so many people looking, any mistake gets fixed within minutes"
  counter: >-
    Wikipedia is too uneven to be called reliable. Attention clusters on popular pages, while errors about obscure towns or minor historical figures can sit untouched for years. Other writers then repeat those claims and get cited in support of them, making the falsehood look properly sourced.
- model_labelled: true
  text: >-
    A feed ranked by an algorithm shows whatever keeps a person scrolling, and anger does that better than almost anything. Posts from friends vanish beneath material nobody requested. A list in order of time cannot be manipulated by anyone. It also has a natural end, the point at which the reader has caught up and can leave.
  conclusion: "Chronological feeds are better than algorithmic feeds."
  target: "A list in order of time cannot be manipulated by anyone"
  counter: >-
    Algorithmic feeds serve users better than chronological ones. Sorting by time is easily gamed, since whoever posts most often takes over the screen. Ranking lets a quiet friend's important news surface hours later and introduces small creators whom you would never have known to follow.
- model_labelled: true
  text: >-
    A friend sent me a six minute voice note yesterday. The content was that she'd be late. I can't skim it, can't search it, can't play it on the train. Anything you can say out loud can be typed just as easily. You're saving your own time by spending mine, and I think that's plain rude.
  conclusion: "Sending voice notes instead of texts is inconsiderate."
  target: "Anything you can say out loud can be typed just as easily"
  counter: >-
    Sending voice notes is a perfectly considerate way to communicate. Typing is hard for people with dyslexia, sore hands or a baby in their arms, and it strips out tone. A recording offers the warmth of a call while letting the other person choose when to listen.
- model_labelled: true
  text: >-
    my cousin has posted her kid every day since the ultrasound. tantrums, potty training, the lot. he's going to turn thirteen and find out that eight hundred people watched all of it, and he never got a say. parents only do it to collect likes. what was wrong with an album in a drawer?
  conclusion: "Parents should not post pictures of their children online."
  target: "parents only do it to collect likes"
  counter: >-
    It is fine for parents to post pictures of their children. Most do so to keep distant relatives involved and to find support during a lonely stage of life. Private settings and some tact prevent embarrassment, while total silence would cut a child out of the wider family's daily life.
- model_labelled: true
  text: >-
    Influencers are easily mocked, yet a successful one writes, films, edits, negotiates contracts and keeps accounts, usually alone. Businesses pay for the results because they reach customers. Anyone who puts in the hours can make a steady living from it. It deserves to be regarded as a sound career, like any other form of self-employment.
  conclusion: "Being an influencer is a sound career choice."
  target: "Anyone who puts in the hours can make a steady living from it"
  counter: >-
    Being an influencer is a poor career choice. Attention goes to a lucky few, and the countless people who work just as hard for nothing remain invisible. Even the winners depend on a platform that can change its rules overnight and erase their income without appeal.
- model_labelled: true
  text: >-
    I quit all social media in January. Since then I've read eleven books and I no longer know what a man I met once in 2014 thinks about politics. I sleep better. I've stopped comparing my kitchen to other kitchens. Anyone who really matters will find another way to reach you. Try it and see if you ever go back.
  conclusion: "People would be better off quitting social media."
  target: "Anyone who really matters will find another way to reach you"
  counter: >-
    Most people are better off staying on social media. Valuable ties often fade without an easy channel, and it is casual acquaintances who tend to pass on jobs and invitations. For the housebound or those far from home, leaving would mean losing their main source of company.
- model_labelled: true
  text: >-
    Five stars from an account created yesterday. One star because the parcel was late. Half of them were bought and the other half were written in a rage. Since some reviews are fake, you can't learn anything from any of them. The worst toaster I ever owned had glowing ratings, so these days I just ask my brother-in-law.
  conclusion: "Online customer reviews are useless."
  target: "Since some reviews are fake, you can't learn anything from any of them"
  counter: >-
    Online customer reviews are very useful. A share of fakes does not cancel the rest, and when dozens of buyers photograph the same broken hinge the pattern is clear. Public feedback also gives sellers a reason to fix faults that they could otherwise quietly ignore.
- model_labelled: true
  text: >-
    People change, but search results do not. A foolish remark or a minor conviction from decades ago can greet every employer and every new neighbour. Earlier generations were protected by ordinary forgetting. Information that is ten years old has no bearing on who someone is today. Individuals should be entitled to have such links removed.
  conclusion: "People should have a right to remove old search results about themselves."
  target: "Information that is ten years old has no bearing on who someone is today"
  counter: >-
    People should have no right to erase old search results about themselves. Past conduct can stay relevant for decades, as anyone hiring a financial adviser once caught cheating clients would agree. Such a power would be used most by the wealthy and well advised to tidy the public record.
- model_labelled: true
  text: >-
    everyone moans about dating apps but how else was i going to meet anyone, at my office of six people? you know up front that they're single and looking. you can check whether they want kids before buying a drink. more options automatically means a better match. beats hoping to bump trolleys with someone in the supermarket.
  conclusion: "Dating apps are the best way to meet a partner."
  target: "more options automatically means a better match"
  counter: >-
    Meeting a partner in person is better than using dating apps. Endless choice encourages snap judgments on photographs and makes people discard anyone imperfect in case someone better appears. Friends and shared hobbies let attraction grow gradually and show how a person actually treats others.
- model_labelled: true
  text: >-
    Why would I make my bed? I'm going to unmake it in sixteen hours and nobody goes in there. People say it sets you up for a productive day, but I've had plenty of those with the duvet on the floor. Any job that has to be redone daily is a waste of time. I'd rather have the extra minutes with my coffee.
  conclusion: "Making your bed every morning is pointless."
  target: "Any job that has to be redone daily is a waste of time"
  counter: >-
    Making your bed each morning is worthwhile. Washing dishes and brushing teeth also need constant repeating, and their value lies in the hours of comfort between. One minute of effort makes the whole room feel orderly and gives you smooth sheets to climb into at night.
- model_labelled: true
  text: >-
    The hours before dawn are the only ones on which nobody else has a claim. There are no messages and no meetings, and the mind has not yet been worn down by decisions. Many successful executives rise at five, which shows what the habit can do. Anyone who wants to achieve more should set an earlier alarm.
  conclusion: "Getting up very early makes people more successful."
  target: "Many successful executives rise at five, which shows what the habit can do"
  counter: >-
    Getting up very early does not make people successful. Cleaners and bakers start before sunrise too without growing rich, so a few famous bosses prove nothing. Body clocks differ, and a natural night owl who forces the routine just loses sleep and does worse work.
- model_labelled: true
  text: >-
    You've walked through a car park, a public toilet and whatever the dog left on the pavement, and now you want to stand on the rug where my baby crawls? Half the world finds that disgusting. Floors last longer too. Slipping your shoes off is effortless for everyone. I don't even think a host should have to ask.
  conclusion: "Guests should always take their shoes off indoors."
  target: "Slipping your shoes off is effortless for everyone"
  counter: >-
    Guests should not always have to remove their shoes. Older visitors may struggle to bend, and some people depend on supportive footwear to walk without pain or falls. A good doormat catches most dirt, and hospitality means putting a visitor's comfort ahead of the carpet.
- model_labelled: true
  text: >-
    haven't carried cash in three years. tapping is faster, i can see where every penny went, and if i lose my card i freeze it instead of kissing the money goodbye. shops don't have to count a till or worry about robbery. everybody has a bank card these days. time to retire the notes and coins for good.
  conclusion: "Society should go completely cashless."
  target: "everybody has a bank card these days"
  counter: >-
    Society should keep cash in circulation. Homeless people, young children and new arrivals often have no account, and they would be shut out of buying basics. Physical money also works during power cuts and network failures, and lets people make a purchase without being tracked.
- model_labelled: true
  text: >-
    Each December, people spend money they cannot spare on objects that others did not request. The recipients feign delight, and the objects move to a cupboard. An adult who wants something can buy it and will choose better. A present is worth only what its owner would have paid for it. Families would lose nothing by agreeing to stop.
  conclusion: "Adults should stop exchanging holiday gifts."
  target: "A present is worth only what its owner would have paid for it"
  counter: >-
    Adults should keep exchanging holiday gifts. Much of a present's value lies in showing that someone thought about you, which is why people treasure cheap keepsakes for life. A spending limit removes the financial strain without abandoning a ritual that makes relatives pay attention to each other.
- model_labelled: true
  text: >-
    The seat has a button. The airline put it there and I paid for it. I've got a bad back and I'm not sitting bolt upright for five hours because a stranger might sigh. The person behind can just recline too, so nobody loses any space. If you're angry, be angry at whoever crammed in the extra rows.
  conclusion: "There is nothing wrong with reclining your seat on a plane."
  target: "The person behind can just recline too, so nobody loses any space"
  counter: >-
    Reclining your seat on a cramped plane is inconsiderate. Leaning back does not restore a tall passenger's knee room or make a tray usable, and the last row often cannot move at all. A slight gain in comfort for you can mean hours of misery for someone else.
- model_labelled: true
  text: >-
    Nice weather, busy week, any plans for the weekend. I have had this exact conversation about four thousand times and I couldn't tell you one thing I learned. Neither of us cares about the answers. If no real information is exchanged, nothing has been achieved. Ask me something interesting or let's enjoy the silence, because small talk is a waste of breath.
  conclusion: "Small talk is a waste of time."
  target: "If no real information is exchanged, nothing has been achieved"
  counter: >-
    Small talk is time well spent. Its purpose is to signal goodwill and test whether someone wants company, which it does without conveying any facts. Nearly every deep friendship begins this way, and for isolated people a chat at the counter may be the day's only contact.
- model_labelled: true
  text: >-
    gyms are packed on the second of january and empty by valentine's day, every single year. nothing about you changes at midnight. if you really wanted to do the thing you'd have started in october. most resolutions get broken, so making them does no good at all. you just begin the year with something new to feel bad about.
  conclusion: "New Year's resolutions are not worth making."
  target: "most resolutions get broken, so making them does no good at all"
  counter: >-
    New Year's resolutions are worth making. Some do last, and even an abandoned attempt brings weeks of benefit and teaches you what to try next time. A shared starting date also means that friends are changing their habits alongside you, which makes persistence much easier.
- model_labelled: true
  text: >-
    Following the news each day feels like a civic duty, but it mostly delivers a stream of disasters about which the reader can do nothing. Early reports are often wrong, and slow improvements never make headlines. Anything truly important will reach a person through friends anyway. The time would be better spent on books.
  conclusion: "People should stop following the daily news."
  target: "Anything truly important will reach a person through friends anyway"
  counter: >-
    People should keep following the daily news. Friends pass on whatever is dramatic or suits their opinions, and they can only do even that if somebody is still reading. Quiet decisions about local services or taxes get made unopposed when citizens hear of them too late.
- model_labelled: true
  text: >-
    My grandmother ironed tea towels. I haven't owned an iron since I moved house and my career has survived. Hang things up damp and most creases fall out. It uses electricity, it wears the fabric, and ten minutes in a car undoes it all. Nobody notices what your shirt looks like anyway. That's an hour a week I've got back.
  conclusion: "There is no need to iron clothes."
  target: "Nobody notices what your shirt looks like anyway"
  counter: >-
    Ironing clothes is still necessary. People do register a crumpled collar and draw conclusions about carelessness, even though they are too polite to mention it. Cotton and linen rarely dry smooth, and a few minutes of pressing makes inexpensive clothing look good enough for an interview.
- model_labelled: true
  text: >-
    Stunt performers fall from buildings and crash cars so that stars can take the credit. Their sequences are often the main reason audiences buy a ticket. Digital doubles can now reproduce any of these feats with no loss of excitement. When a safe alternative exists, risking a life for entertainment can no longer be justified.
  conclusion: "Films should replace dangerous live stunts with digital effects."
  target: "Digital doubles can now reproduce any of these feats with no loss of excitement"
  counter: >-
    Films should keep using live stunts. Much of the thrill comes from knowing that a real body made the leap, and simulated figures often look weightless. The performers are trained professionals who plan each risk carefully, and replacing them would destroy a craft they chose and love.
- model_labelled: true
  text: >-
    I've seen my favourite comedy maybe twenty times, and I'll be watching it again on Friday. It's like visiting a friend. I catch jokes in the background I'd missed, and I know I won't waste my evening. Most new releases are bad, so I'm not missing anything. Why gamble two hours when there's a sure thing on the shelf?
  conclusion: "Rewatching favourite films is better than trying new ones."
  target: "Most new releases are bad, so I'm not missing anything"
  counter: >-
    Trying new films is more rewarding than rewatching favourites. Even if most are mediocre, the good ones far outnumber your free evenings and are easy to find through recommendations. Every beloved film was once an unknown, so sticking to the familiar means never finding the next one.
- model_labelled: true
  text: >-
    saw a trailer last week that showed the setup, the betrayal and what was clearly the final fight. cheers, saved me a ticket. all the best jokes are in there too so nobody laughs when they come up. the poster tells you everything you need to pick a film. i've started shutting my eyes through them and honestly everyone should.
  conclusion: "People should avoid watching film trailers."
  target: "the poster tells you everything you need to pick a film"
  counter: >-
    Film trailers are worth watching. A single image reveals almost nothing about pace, acting or humour, while two minutes of footage quickly shows whether the tone suits you. Without previews, audiences would fall back on famous names and overlook smaller films that have no stars to advertise.
- model_labelled: true
  text: >-
    A film biography reaches more people than any history book, and most viewers never check what they have seen. Invented scenes thus become public memory, sometimes at the expense of people unable to reply. Real events are always dramatic enough without alteration. Film-makers who trade on a true story should be expected to keep strictly to the facts.
  conclusion: "Historical films should stick strictly to the facts."
  target: "Real events are always dramatic enough without alteration"
  counter: >-
    Historical films should be free to depart from the facts. Actual lives unfold over decades among hundreds of people, and nobody recorded the private conversations, so compression and invention are unavoidable. A gripping version also sends many viewers to the books, which a shapeless chronicle would never do.
- model_labelled: true
  text: >-
    Three days in a field, a tent like an oven, and a toilet I still dream about. The bands play short sets with the wind blowing the sound away, and the two you came for are on at the same time. Nobody there actually cares about the music. For that money I could see six proper gigs and sleep in my own bed.
  conclusion: "Outdoor music festivals are overrated."
  target: "Nobody there actually cares about the music"
  counter: >-
    Music festivals fully deserve their popularity. People who put up with mud and queue for hours to reach the front are among the most devoted listeners anywhere. One ticket also lets you wander into dozens of unfamiliar acts that you would never have paid to see separately.
- model_labelled: true
  text: >-
    Software can already produce a passable song in seconds, in any style and at almost no cost. Advertisers and playlist services have every incentive to use it. Listeners care only about how a track sounds, not about who made it. As the quality improves, human musicians will be pushed out of popular music altogether.
  conclusion: "Computer-generated songs will replace human musicians."
  target: "Listeners care only about how a track sounds, not about who made it"
  counter: >-
    Computer-generated songs will not replace human musicians. Fans follow personalities, study lyrics for traces of real lives and pay heavily to share a room with their idols. A flood of cheap tracks is likely to make that personal connection more prized, much as handmade goods are today.
- model_labelled: true
  text: >-
    got stuck on a puzzle for two evenings, looked it up, and the answer was to use a fish on a door. i regret nothing. it's a single player game, who exactly am i cheating? you get the same satisfaction from the solution however you found it. using a walkthrough is completely fine and life is short.
  conclusion: "There is nothing wrong with using walkthroughs in games."
  target: "you get the same satisfaction from the solution however you found it"
  counter: >-
    Using walkthroughs spoils games. The pleasure of a puzzle is the moment your own thinking clicks, and copying an answer supplies none of that. Looking once also makes it easier to look again, until you are merely following instructions and never learn the logic needed for later challenges.
- model_labelled: true
  text: >-
    We started a board game night two years ago and it's done more for my friendships than a decade of online matches. You see faces. You pass the crisps. Nothing needs a patch and the box will still work in fifty years. You can't form a real bond with someone through a headset. My console is mostly gathering dust.
  conclusion: "Board games are better than video games for socialising."
  target: "You can't form a real bond with someone through a headset"
  counter: >-
    Video games are better for socialising than board games. Hours of talking and cooperating online build close friendships, and some even lead to marriage. They also let people meet on any evening across any distance, without the travel and babysitters that make gatherings around a table so rare.
- model_labelled: true
  text: >-
    The price of a major video game has barely kept up with inflation, while the teams that make one have grown from dozens to hundreds. Per hour of entertainment, few purchases are cheaper. If publishers charged more at the outset, they would stop pushing in-game purchases. Players should accept a higher price as the fairer arrangement.
  conclusion: "Major video games should cost more."
  target: "If publishers charged more at the outset, they would stop pushing in-game purchases"
  counter: >-
    Major video games should not cost more. Companies keep any income stream that works, and the dearest editions already come stuffed with extras for sale. The audience has also grown enormously while downloads have cut distribution costs, so bigger budgets are spread across far more buyers.
- model_labelled: true
  text: >-
    My uncle calls me a traitor because I changed football clubs at thirty. The old one doubled its prices, sold every player I liked and plays dreadful stuff. I picked them when I was six because of the colour! A club is a business like any other, so you shop around. Nobody expects lifelong loyalty to a bad supermarket.
  conclusion: "It is fine for fans to switch teams."
  target: "A club is a business like any other, so you shop around"
  counter: >-
    Fans should stick with their team. Supporters belong to a community of shared memories and family ties, which cannot be swapped like a brand of groceries. Victory feels wonderful only because you endured the bad years, and smaller sides would collapse if crowds left whenever results dipped.
- model_labelled: true
  text: >-
    A race is settled by a clock and a match by a score. In figure skating and gymnastics, by contrast, medals depend on the impressions of a panel, and spectators often cannot tell why one routine beat another. Marks given by judges are nothing more than personal taste. These disciplines demand great athleticism, but so does ballet.
  conclusion: "Judged events like figure skating are not real sports."
  target: "Marks given by judges are nothing more than personal taste"
  counter: >-
    Judged events like figure skating are real sports. Panels apply detailed codes that give each element a value and each error a deduction, so their scores usually agree closely. Football and boxing also turn on the opinions of officials, and nobody strips them of their status for it.
- model_labelled: true
  text: >-
    went to the stadium for the first time in years and spent the match squinting at dots from row z. no replays, freezing cold, an hour to get out of the car park. the cameras show you everything that matters. at home i've got the best view in the ground and the drinks cost a fifth as much.
  conclusion: "Watching sport on television is better than attending in person."
  target: "the cameras show you everything that matters"
  counter: >-
    Attending sport in person beats watching on television. Broadcasts follow the ball and crop out the runs and positioning that explain why a play worked. No screen can put you inside a roaring crowd either, and those are the afternoons people still talk about decades later.
- model_labelled: true
  text: >-
    I have a drawer full of coffee gear, scales, a grinder, a kettle with a silly neck, and I've gone back to instant. It takes twenty seconds, there's nothing to wash and a jar lasts a month. Caffeine is the only reason anyone drinks the stuff. The fancy kind really isn't worth the bother.
  conclusion: "Freshly brewed coffee is not worth the extra effort."
  target: "Caffeine is the only reason anyone drinks the stuff"
  counter: >-
    Freshly brewed coffee is worth the extra effort. If stimulation were the whole point, nobody would order decaf, yet many do because they love the aroma that instant loses. A simple filter takes only a few minutes and turns a daily necessity into a dependable pleasure.
- model_labelled: true
  text: >-
    Food grown nearby arrives fresher, keeps money in the district and lets buyers meet the people who produced it. It also restores a sense of the seasons. Because it travels a shorter distance, it is always better for the climate. Shoppers should choose local produce whenever they can, even at a somewhat higher price.
  conclusion: "Shoppers should buy local food whenever possible."
  target: "Because it travels a shorter distance, it is always better for the climate"
  counter: >-
    Shoppers should not favour food just for being local. Transport is usually a small part of its footprint, and tomatoes from a heated greenhouse nearby can pollute more than ones shipped from sunny fields. Imports also keep winter diets varied and support farmers in poorer countries.
- model_labelled: true
  text: >-
    Six of us at dinner and out come the calculators, because somebody didn't have a starter. Twenty minutes of accounting to move about three pounds around. It kills the mood and the waiter hates us. It all evens out over time anyway. Divide by the number of heads and go home, these are supposed to be your friends.
  conclusion: "Friends should split restaurant bills evenly."
  target: "It all evens out over time anyway"
  counter: >-
    Friends should each pay for what they ordered. Habits are consistent, so the vegetarian who never drinks subsidises the steak and wine at every single meal. Those on tight budgets lose control of their spending under an equal split, and may quietly stop coming instead of complaining.
- model_labelled: true
  text: >-
    i never follow recipes and i think they hold people back. my friend won't start dinner if she's missing one herb. your oven isn't their oven, your lemon isn't their lemon. my gran never measured anything, so obviously no one needs to. taste it, adjust it, burn a few things, and in a year you can actually cook.
  conclusion: "People learn to cook better without recipes."
  target: "my gran never measured anything, so obviously no one needs to"
  counter: >-
    People learn to cook better with recipes. Experienced cooks can judge by eye only because someone once showed them the proportions and they repeated them for decades. Written instructions spare beginners costly failures and open up unfamiliar cuisines that no amount of guessing would produce.
- model_labelled: true
  text: >-
    Science, aviation and trade already run largely in English, and ambitious parents everywhere want their children to learn it. Maintaining many working languages costs international bodies a fortune and slows every decision. Everyone who attends such meetings speaks English equally well. Adopting it as the sole working language would merely acknowledge reality.
  conclusion: "International organisations should work only in English."
  target: "Everyone who attends such meetings speaks English equally well"
  counter: >-
    International organisations should keep working in several languages. Managing a conversation is far from negotiating legal detail, and native speakers would hold an advantage in every debate. Countries would have to send their most fluent people instead of their best experts, and citizens could not read decisions affecting them.
- model_labelled: true
  text: >-
    A colleague pointed out that I'd been saying a word wrong for years, and I could have hugged her. Why had nobody else told me? You'd mention spinach in someone's teeth. Mistakes cost people jobs and they can't fix what they don't know about. Deep down everyone is grateful to be corrected. Staying quiet is the unkind option.
  conclusion: "People should correct each other's language mistakes."
  target: "Deep down everyone is grateful to be corrected"
  counter: >-
    People should not correct each other's language uninvited. Many feel humiliated when their wording gets more attention than their point, and nervous learners respond by speaking less. Supposed errors are often just features of a dialect, so the habit easily turns into snobbery about background.
- model_labelled: true
  text: >-
    had a nine hundred day streak on a language app, landed in madrid and couldn't understand the man at the ticket desk. i can tell you that the owl drinks milk though. it's all tapping tiles and chasing points. nothing that feels like a game can really teach you anything. those apps are a waste of time, get a tutor.
  conclusion: "Language learning apps are a waste of time."
  target: "nothing that feels like a game can really teach you anything"
  counter: >-
    Language learning apps are a good use of time. Play is an effective way to get people repeating words daily, and repetition is how vocabulary sticks. They give a free foundation to learners who cannot afford lessons and make later conversation practice much more productive.
- model_labelled: true
  text: >-
    My partner and I can see each other's location all the time, and friends react as if we wear ankle tags. It's just handy. I know when to put the pasta on, and I don't worry when she's cycling home late. Only someone with something to hide would object. It's saved us a thousand texts asking where the other one is.
  conclusion: "Couples should share their phone locations with each other."
  target: "Only someone with something to hide would object"
  counter: >-
    Couples should not track each other's locations. Perfectly faithful people want some privacy, and treating refusal as evidence of guilt makes real consent impossible. Constant visibility turns every innocent detour into something to explain, and hands a powerful tool to any partner who becomes controlling.
- model_labelled: true
  text: >-
    A handwritten letter takes time, and the recipient knows it. It arrives alone instead of among fifty notifications, bears the marks of a particular hand, and may be found in a box half a century later. Nothing typed on a screen can carry real feeling. For anything that matters, paper remains the better choice.
  conclusion: "Handwritten letters are better than digital messages."
  target: "Nothing typed on a screen can carry real feeling"
  counter: >-
    Digital messages are better than handwritten letters. Emotion lies in the words and in who sends them, as anyone who has wept over a text knows. Comfort that arrives within seconds reaches people when they need it, and allows a conversation instead of a week of silence.
- model_labelled: true
  text: >-
    We cleared out two thirds of our stuff last year and I can't name one thing I miss. Cleaning takes half the time and I can find my keys. Every object is a little job you've given yourself. If you ever need something again you can just buy another. My rule now is that anything unused for a year goes.
  conclusion: "People should get rid of possessions they rarely use."
  target: "If you ever need something again you can just buy another"
  counter: >-
    People should hold on to useful possessions even if they rarely need them. Replacing things on demand takes spare money that many households lack, and heirlooms cannot be bought back at all. Discarding and repurchasing tools or winter gear also creates far more waste than keeping them in a cupboard.
