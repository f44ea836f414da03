- model_labelled: true
  text: >-
    My aunt asked if I liked the jumper she knitted and I said I loved it. It is hideous. But she spent two months on it, and what would the truth have achieved? Everybody tells little fibs like this, so it can hardly be a moral failing. She went home happy, I lost nothing, and the family got through lunch without tears.
  conclusion: "There is nothing wrong with telling white lies."
  target: "Everybody tells little fibs like this, so it can hardly be a moral failing"
  counter: >-
    Telling white lies is wrong. A habit does not become harmless by being common, since gossip and broken promises are widespread too. Once people know that you will say anything to spare their feelings, even your sincere praise loses its value to them.
- model_labelled: true
  text: >-
    Parents give up sleep, money and the best years of their working lives to raise a child. When they grow frail, the positions are reversed, and no paid stranger knows their habits as a son or daughter does. Anyone who has received years of care has a debt to repay. Looking after an ageing mother or father is therefore an obligation rather than a favour.
  conclusion: "Adult children have a duty to care for their elderly parents."
  target: "Anyone who has received years of care has a debt to repay"
  counter: >-
    Adult children are not obliged to look after their elderly parents. A debt requires agreement, and no infant ever consented to being born or raised on credit. Treating care as repayment traps people with parents who mistreated them and drains the time their own children need.
- model_labelled: true
  text: >-
    went to my cousin's wedding last month, ice sculpture, string quartet, two hundred guests. she spoke to me for about forty seconds. they'll be paying it off for five years and they still rent. nobody even remembers a wedding a week later. my parents got married at the town hall with six friends and went to the pub, and they're still holding hands.
  conclusion: "Big weddings are a waste of money."
  target: "nobody even remembers a wedding a week later"
  counter: >-
    A big wedding is money well spent. Far from forgetting the day, couples and their relatives retell its stories and treasure its photographs for decades. It may also be the only occasion when both families and all their friends gather for something other than a funeral.
- model_labelled: true
  text: >-
    I didn't pick my genes, my parents or the town I grew up in, and those are what made the brain that does my so-called choosing. Where exactly is the free part supposed to come in? Sure, it feels like I decide things. But if a choice has a cause then it was never really a choice. We're dominoes with opinions.
  conclusion: "Human beings do not have free will."
  target: "if a choice has a cause then it was never really a choice"
  counter: >-
    Human beings do have free will. A decision caused by your own values and reasoning is exactly what choosing means, whereas an uncaused one would be a random twitch. Denying this erases the obvious difference between giving money away and surrendering it to a robber.
- model_labelled: true
  text: >-
    Pupils will spend their lives among neighbours and colleagues of many faiths. Much of history, painting and literature is unintelligible without some knowledge of scripture, and the classroom offers a calmer introduction than the internet does. Prejudice is simply ignorance, and it disappears once people learn the facts. A child who has visited a mosque, a church and a temple is prepared for the world.
  conclusion: "World religions should be a compulsory school subject."
  target: "Prejudice is simply ignorance, and it disappears once people learn the facts"
  counter: >-
    Schools should not make world religions compulsory. Hostility often grows from fear and rivalry, and some of the bitterest feuds divide groups who know each other's beliefs very well. A hurried tour of festivals and food rules can harden stereotypes while taking hours from core subjects.
- model_labelled: true
  text: >-
    My wife and I know each other's phone codes and I think every couple ought to. She reads my messages when I'm driving, I check her calendar, nobody sits up at night wondering. Friends tell me it's creepy. But the only reason to want privacy from your partner is that you're hiding something. We share a bed and a mortgage, so why not a password?
  conclusion: "Couples should share their phone passwords."
  target: "the only reason to want privacy from your partner is that you're hiding something"
  counter: >-
    Couples should keep their phone passwords private. Faithful people have plenty of innocent things to protect, including the confidences of friends who never agreed to a second reader. Open access also replaces trust with checking, and it hands a jealous partner an easy means of control.
- model_labelled: true
  text: >-
    Think about what's on a pavement. Spit, oil, whatever the neighbour's dog left. Now think about my baby crawling across the carpet you just walked on. I know some people feel awkward in their socks, but taking off your shoes costs nobody anything. It's ten seconds at the door for you against an hour of scrubbing for me after you leave.
  conclusion: "Guests should take off their shoes indoors."
  target: "taking off your shoes costs nobody anything"
  counter: >-
    Guests should be free to keep their shoes on. Removing them is a real burden for anyone with poor balance, painful feet or supportive footwear they would rather not explain. A doormat catches most dirt, and a good host puts a visitor's comfort before the floor.
- model_labelled: true
  text: >-
    Customs that one society holds sacred strike another as appalling. Views on marriage, punishment and property have changed beyond recognition within a few centuries, and no instrument has ever detected a value. If there were moral facts, people would have agreed on them by now. What we call right and wrong is the record of our upbringing and nothing more.
  conclusion: "There is no objective morality."
  target: "If there were moral facts, people would have agreed on them by now"
  counter: >-
    Some moral truths are objective. Lasting disagreement does not show that a question has no answer, as centuries of dispute about the causes of disease make clear. Without a standard beyond custom, abolishing slavery would count as a mere change of fashion instead of an improvement.
- model_labelled: true
  text: >-
    you don't know someone until you've seen how they load a dishwasher, or what they're like with the flu, or whether they pay the gas bill. dating is just two people on their best behaviour. you wouldn't buy a car without a test drive and a spouse is no different. i found out about my ex's debts three weeks after he moved in, luckily with no ring involved.
  conclusion: "Couples should live together before getting married."
  target: "you wouldn't buy a car without a test drive and a spouse is no different"
  counter: >-
    Couples do better to marry before moving in together. Unlike a vehicle, a person keeps changing and behaves differently when kept on trial, so the experiment proves little. A shared lease also makes leaving so awkward that poorly matched partners can drift into marriage.
- model_labelled: true
  text: >-
    Everyone keeps telling me I have to forgive my old business partner, for my own sake. Why? He cleaned out the account and never said sorry. I sleep fine, and my anger has made me a lot more careful. Forgiving someone just tells them that what they did was okay. Honestly the whole thing gets far more praise than it deserves.
  conclusion: "Forgiving those who wrong us is overrated."
  target: "Forgiving someone just tells them that what they did was okay"
  counter: >-
    Forgiveness deserves its high reputation. It does not excuse an act, because there is only something to forgive once you have named it as wrong. You can still demand repayment and keep your distance, while no longer letting the offender occupy your thoughts for years.
- model_labelled: true
  text: >-
    The same donation that buys a few library books in a wealthy town can protect a whole village from malaria. Suffering does not matter less because it happens far away, and a donor's address is an accident of birth. Poor people in rich countries are already fully provided for by the state. Those with limited money to give ought to weigh these facts carefully.
  conclusion: "Donors should give to overseas charities rather than local ones."
  target: "Poor people in rich countries are already fully provided for by the state"
  counter: >-
    Donors have good reason to put local charities first. Public welfare leaves wide gaps, as anyone who passes a food bank queue or a rough sleeper can see. Nearby givers can also check how their money is used and add their own time and knowledge.
- model_labelled: true
  text: >-
    We spend all year telling our kids not to lie and then spend December faking boot prints by the fireplace. I remember finding out at eight and feeling like an idiot in front of my whole class. A child who discovers the truth about Santa will never fully trust their parents again. Presents are just as exciting with Mum and Dad on the label.
  conclusion: "Parents should not tell children that Santa is real."
  target: "A child who discovers the truth about Santa will never fully trust their parents again"
  counter: >-
    Parents are right to let children believe in Santa. Most youngsters recognise the story as a loving game once they work it out, and happily keep it going for younger siblings. Solving the mystery even gives them an early lesson in weighing evidence for themselves.
- model_labelled: true
  text: >-
    i paid for the seat and the seat has a button. if the airline put the button there then using it can't be rude. i've got a bad back and six hours bolt upright wrecks me for a day. yes it's tight back there, take it up with whoever crammed in the extra rows. anyway the person behind can lean back too.
  conclusion: "It is acceptable to recline your seat on a plane."
  target: "if the airline put the button there then using it can't be rude"
  counter: >-
    Reclining on a crowded plane is inconsiderate. Being able to do something does not make it polite, just as a car horn is no invitation to honk all night. Your small gain in comfort comes straight out of another passenger's knees, meal tray and working space.
- model_labelled: true
  text: >-
    Congregations in many wealthy countries are ageing, and chapels are being converted into flats. Each generation attends less than the one before, while the state now supplies the schooling and relief that churches once did. Religion exists only to explain what science has not yet explained. Within a century, faith will have all but vanished from human life.
  conclusion: "Religion will largely disappear within a century."
  target: "Religion exists only to explain what science has not yet explained"
  counter: >-
    Religion will still be thriving a century from now. People turn to faith for meaning, belonging and comfort in grief, needs that no scientific discovery removes. Devout families also tend to have more children, and belief remains strong in the regions whose populations are growing fastest.
- model_labelled: true
  text: >-
    I've had my surname for thirty-one years. It's on my degree, my passport and everything I've ever published. Nobody asked my fiance whether he'd be changing his, funny that. The custom began when wives were treated as property, so following it today endorses that idea. And have you seen the paperwork? My sister was still arguing with her bank a year later.
  conclusion: "Women should keep their own surnames when they marry."
  target: "The custom began when wives were treated as property, so following it today endorses that idea"
  counter: >-
    Taking a husband's surname is a perfectly good choice. Origins do not fix a tradition's meaning, and a woman who freely picks a name is declaring partnership rather than ownership. One name for the whole household also gives children a shared identity and simplifies school and travel.
- model_labelled: true
  text: >-
    Animals feel pain and fear, and modern farms confine them in conditions few consumers could bear to watch. Most people in prosperous countries can be well nourished without flesh, so the practice rests largely on taste. Anyone unwilling to kill an animal personally must know deep down that it is wrong. A few minutes of pleasure cannot justify taking a life.
  conclusion: "Eating meat is morally wrong."
  target: "Anyone unwilling to kill an animal personally must know deep down that it is wrong"
  counter: >-
    Eating meat can be morally acceptable. Squeamishness is no proof of guilt, since most of us would also shrink from performing surgery without thinking it wicked. Well-kept livestock can live decent lives while turning rough pasture into food for communities that cannot grow crops there.
- model_labelled: true
  text: >-
    Had a first date on Friday and when the bill came we both just stared at it. Why is this still a thing? We both have jobs, we both ate, we both agreed to be there. Whoever pays for the whole meal always expects something in return. And if you go on a couple of these a month, covering two dinners gets ruinous fast.
  conclusion: "People should split the bill on a first date."
  target: "Whoever pays for the whole meal always expects something in return"
  counter: >-
    The person who invites should pay on a first date. Many people treat a companion out of plain generosity, exactly as they would a friend, with no strings attached. Dividing the cost can also force someone on a smaller income to fund a restaurant they never chose.
- model_labelled: true
  text: >-
    people act like we're cruel for stopping at one. our daughter has her own room, piano lessons and two parents who aren't exhausted. we can actually afford to take her places. and siblings mostly just fight anyway, i haven't spoken to my brother since easter. she has friends over constantly and then they go home, which seems ideal to me.
  conclusion: "Children are better off without siblings."
  target: "and siblings mostly just fight anyway"
  counter: >-
    Children benefit from having brothers and sisters. Their quarrels sit alongside years of play and teach them to bargain and make peace with someone who cannot simply leave. Later, a sibling shares the work of caring for ageing parents and the grief of losing them.
- model_labelled: true
  text: >-
    A life without an end would have no shape. Deadlines are what make people declare their love, finish their books and visit their parents, and an endless future would let everything be postponed. Sooner or later an immortal would run out of new things to enjoy. There would remain only repetition, stretching on with no prospect of release.
  conclusion: "Living forever would be a curse."
  target: "Sooner or later an immortal would run out of new things to enjoy"
  counter: >-
    Living forever would be a blessing. The world keeps producing fresh people, music and ideas faster than anyone could exhaust them, and pleasures such as friendship survive repetition anyway. Death, meanwhile, cuts short projects and loves that their owners were nowhere near tired of.
- model_labelled: true
  text: >-
    Call me old-fashioned, but if somebody buys you a present you should sit down and write them a card. My gran kept every one I sent in a biscuit tin. It takes five minutes and a stamp, and it's the only nice thing that ever comes through the letterbox. A text takes no effort, so it can't express real gratitude.
  conclusion: "People should send handwritten thank-you notes for gifts."
  target: "A text takes no effort, so it can't express real gratitude"
  counter: >-
    Handwritten thank-you notes are unnecessary. Sincerity lies in what is said, and a prompt message with a photo of the gift in use can mean more than a dutiful formula on paper. Insisting on cards turns a present into homework and delays the thanks.
- model_labelled: true
  text: >-
    Found out my friend's husband was seeing someone else and I sat on it for a month feeling sick. Meanwhile she was planning to quit her job and move abroad for him. How can she make decisions like that blind? Everyone would want to know in that situation. And when it comes out, which it will, she'll ask who else knew.
  conclusion: "You should tell a friend if their partner is cheating."
  target: "Everyone would want to know in that situation"
  counter: >-
    You should stay out of a friend's marriage when you suspect cheating. People differ greatly in what they wish to hear, and some already know and dread having it made public. An outsider rarely has the whole story, and a mistaken accusation can wreck both relationships.
- model_labelled: true
  text: >-
    A person cannot care equally for eight billion strangers. Affection begins with a shared language, landscape and history, and it is this attachment that persuades citizens to pay taxes for people they will never meet. Loving one's country is just like loving one's family, and nobody objects to that. Patriotism accordingly belongs among the virtues, beside loyalty and gratitude.
  conclusion: "Patriotism is a moral virtue."
  target: "Loving one's country is just like loving one's family, and nobody objects to that"
  counter: >-
    Patriotism is no virtue. A family consists of people we actually know, while a nation is an abstraction with an army and leaders eager to speak in its name. Devotion to it makes citizens excuse injustices that they would instantly condemn in any foreign government.
- model_labelled: true
  text: >-
    got three identical candles last christmas and passed two along. the new owners were thrilled. what was the alternative, a cupboard for ten years and then landfill? once it's given to me it's mine. and the original giver never finds out, so nobody can possibly be wronged. i really don't get why people whisper about this like it's shoplifting.
  conclusion: "There is nothing wrong with regifting."
  target: "the original giver never finds out, so nobody can possibly be wronged"
  counter: >-
    Regifting is bad manners. Presents travel in small circles and do get recognised, and an act that depends on secrecy is hardly innocent. The recipient is also misled into feeling grateful for thought and expense when you were really just clearing a shelf.
- model_labelled: true
  text: >-
    Romantic passion is a poor guide to a decision meant to last fifty years. Families can assess character, finances and values with a detachment that infatuated people lack, and they remain invested in the match afterwards. Arranged marriages rarely end in divorce, which proves that they are happier. Provided both partners consent, affection has every chance to grow on such a foundation.
  conclusion: "Arranged marriages work better than love marriages."
  target: "Arranged marriages rarely end in divorce, which proves that they are happier"
  counter: >-
    Marriages chosen for love work better than arranged ones. Staying together says little about happiness where separation brings shame, poverty or the loss of one's relatives. Parents also have interests of their own, such as status, and they are not the ones who must live with a mistake.
- model_labelled: true
  text: >-
    My son is fourteen and I can see where he is on a map at all times. He grumbles, sure. But he actually gets to go more places now because I'm not frantic, and I've stopped ringing him in front of his mates. As long as I can see the dot, I know he's safe. I pay for the phone anyway.
  conclusion: "Parents should track their teenagers' locations."
  target: "As long as I can see the dot, I know he's safe"
  counter: >-
    Parents should not track their teenagers. A position on a screen reveals nothing about who a child is with or what is happening there. Constant watching also encourages teenagers to leave their phones behind, so they cannot call for help when they really need it.
- model_labelled: true
  text: >-
    I've walked dogs for a shelter for years and I still can't understand paying a breeder. There are rows of lovely animals waiting, already vaccinated, and some of them won't get out. Any rescue dog will fit into any home with a bit of love. Meanwhile people drop a month's wages on a puppy with a face so flat it can't breathe.
  conclusion: "People should adopt dogs instead of buying from breeders."
  target: "Any rescue dog will fit into any home with a bit of love"
  counter: >-
    Buying from a responsible breeder is a sound choice. Affection alone does not cure fear or aggression, and some shelter animals need expert handling far away from toddlers and cats. A predictable size and temperament make it less likely that the pet will be given up later.
- model_labelled: true
  text: >-
    The strength of gravity and the properties of the atom fall within the narrow range that allows stars, chemistry and life. The cosmos is moreover orderly enough to be described by mathematics, and it appears to have had a beginning. Everything that exists must have been made by someone. It takes more credulity to call all this an accident than to draw the obvious inference.
  conclusion: "The universe was created by God."
  target: "Everything that exists must have been made by someone"
  counter: >-
    The universe need not have been created by God. If all things require a maker, then so does the creator, and if exceptions are allowed, nature itself could be one. Invoking a vast mind only replaces one mystery with a larger one that nobody can investigate.
- model_labelled: true
  text: >-
    my friend turns up twenty five minutes late to everything and says it's just how she is. weird how she's never missed a flight. i've stood outside cinemas in the rain for this woman. anyone can be on time if they care enough. being late all the time is a way of saying your afternoon matters and mine doesn't, it's plain disrespect.
  conclusion: "Habitual lateness is a sign of disrespect."
  target: "anyone can be on time if they care enough"
  counter: >-
    Habitual lateness is seldom a sign of disrespect. Caring does not control buses, small children or a poor sense of time, and many latecomers miss things they desperately want. Reading an insult into every delay sours friendships with people who are generous in every other way.
- model_labelled: true
  text: >-
    Getting a prenup was the most grown-up conversation we ever had. Debts, savings, who'd stay home with kids, all on the table while we still liked each other. Isn't that better than doing it through lawyers when you're furious? It's no different from buying fire insurance. You hope never to need it, and I'd tell every engaged couple to sign one.
  conclusion: "Every couple should sign a prenuptial agreement."
  target: "It's no different from buying fire insurance"
  counter: >-
    Most couples should marry without a prenuptial agreement. An insurance policy does not set two partners bargaining against each other, whereas this contract usually protects the richer at the poorer one's expense. Terms fixed in youth can also become badly unfair after illness or years of childcare.
- model_labelled: true
  text: >-
    Historical figures absorbed their beliefs from the world around them, just as we do. Condemning them is easy, teaches little and flatters those who have never been tested. Our own descendants will find much to deplore in us. Nobody in those times could have known that such practices were wrong. The historian's task is to understand the dead rather than to sentence them.
  conclusion: "We should not judge historical figures by modern moral standards."
  target: "Nobody in those times could have known that such practices were wrong"
  counter: >-
    We are entitled to judge historical figures morally. The victims of slavery and persecution understood the injustice perfectly well, and contemporary critics said so aloud. Excusing everyone as a product of the age also robs those brave dissenters of the credit that they earned.
- model_labelled: true
  text: >-
    We had no under-twelves at our wedding and my sister-in-law still brings it up. Sorry, but we heard our own vows. The venue had an unfenced lake and charged full price per chair. Besides, all parents are secretly glad of a night off. It's one evening, we were the ones paying, and everybody had a year's notice.
  conclusion: "It is reasonable to ban children from weddings."
  target: "all parents are secretly glad of a night off"
  counter: >-
    Banning children from weddings is unreasonable. For guests with a nursing baby or no trusted sitter, the supposed treat means worry, expense or staying at home. A marriage joins two whole families, and shutting out their youngest members reduces it to a staged party.
- model_labelled: true
  text: >-
    honestly the trolley thing never seemed hard to me. five people on one track, one on the other, you pull the lever. five families get someone home for dinner. standing there with clean hands is just vanity. morality is only ever a matter of counting who ends up better off, and a six year old can tell you which number is bigger.
  conclusion: "It is right to sacrifice one person to save five."
  target: "morality is only ever a matter of counting who ends up better off"
  counter: >-
    It is wrong to sacrifice one person to save five. Simple arithmetic would equally justify framing an innocent man to calm a mob, so numbers cannot be the whole of ethics. Nobody could feel secure in a society where their life was available whenever others stood to gain.
- model_labelled: true
  text: >-
    An infant cannot weigh the claims of any creed. What is taught before the age of reason is absorbed as fact, and leaving later may cost a person both family and community. A child raised without religion starts from a perfectly neutral position. Parents should therefore hold back, and let faith be chosen by those old enough to understand it.
  conclusion: "Parents should not raise their children in a religion."
  target: "A child raised without religion starts from a perfectly neutral position"
  counter: >-
    Parents may rightly bring up children in their faith. No upbringing is neutral, because a secular home also passes on firm assumptions about what is real and what matters. Living within a tradition gives young people a community and something concrete to accept or reject as adults.
- model_labelled: true
  text: >-
    Every time my ex texts, my new girlfriend goes quiet, and I finally see her point. What are we even doing? Having coffee and carefully not mentioning four years? It kept me stuck for ages. One of the two is always secretly hoping to get back together. I have plenty of friends I've never picked out curtains with.
  conclusion: "Staying friends with an ex is a bad idea."
  target: "One of the two is always secretly hoping to get back together"
  counter: >-
    Staying friends with an ex is often a good idea. Many couples part precisely because the attraction has gone on both sides, leaving affection with no hidden agenda. Cutting contact throws away someone who knows you deeply and forces shared friends or children to take sides.
- model_labelled: true
  text: >-
    Three dates, nice enough guy, no spark. I just stopped answering. My flatmate thinks I'm a monster, but what do I owe a near stranger, an exit interview? Last time I explained myself I got nine paragraphs of argument back. Silence sends exactly the same message as words do. Nobody actually enjoys reading why they weren't good enough.
  conclusion: "Ghosting someone after a few dates is acceptable."
  target: "Silence sends exactly the same message as words do"
  counter: >-
    Ghosting someone you have dated is unkind. An unanswered message could mean illness, a busy week or rejection, so the other person is left guessing for days. One polite sentence lets them move on, and you can still block anyone who tries to argue.
- model_labelled: true
  text: >-
    A painting or a symphony is an arrangement of colours or sounds, and it stays the same whatever is later discovered about its maker. Galleries purged of every cruel or dishonest creator would be nearly empty. Enjoying a work gives no support of any kind to the person who made it. The audience that turns away merely makes its own life poorer.
  conclusion: "It is fine to enjoy art made by immoral people."
  target: "Enjoying a work gives no support of any kind to the person who made it"
  counter: >-
    We should turn away from art made by serious wrongdoers. Tickets, streams and praise supply the income and prestige that shield such people from consequences. Continued applause also tells their victims that talent outweighs suffering, while equally gifted and decent artists go without an audience.
- model_labelled: true
  text: >-
    we put everything in one account the week we married and i'd tell any couple to do the same. no spreadsheets, no you-owe-me for the groceries, no one being the poor one on holiday. when there's only one pot there's nothing left to argue about. my friends send each other payment requests for toilet roll and they have two kids together.
  conclusion: "Married couples should pool all their money."
  target: "when there's only one pot there's nothing left to argue about"
  counter: >-
    Married couples should keep some money separate. A single account exposes every purchase to inspection, giving a saver and a spender more occasions to quarrel than before. Personal savings also allow either partner to cope, or to leave, if the relationship ever turns controlling.
- model_labelled: true
  text: >-
    Took one of those four-letter personality tests at work and it was like reading my own diary. Suddenly I understood why meetings drain me and why I clash with my boss. The description felt so accurate that it has to be measuring something real. My whole team did it, and now we can pretty much guess a new hire's type by lunchtime.
  conclusion: "Personality type tests reveal who you really are."
  target: "The description felt so accurate that it has to be measuring something real"
  counter: >-
    Personality type tests do not reveal your true self. Flattering, flexible statements seem to fit almost anyone, which is why horoscopes produce the same jolt of recognition. People also change with mood and setting, and a fixed label becomes an excuse to avoid growing.
- model_labelled: true
  text: >-
    Households with three generations under one roof were once entirely ordinary. Grandparents minded the young, the middle generation earned, and nobody grew old in an empty flat. The costs of housing and care now weigh heavily on families who live apart. An arrangement that lasted for most of history must be the one that suits us best.
  conclusion: "Multigenerational households are better than living apart."
  target: "An arrangement that lasted for most of history must be the one that suits us best"
  counter: >-
    Adult generations are better off in separate homes. Families crowded together in the past largely because they were poor, and many moved apart as soon as they could afford to. Sharing a house erodes privacy and usually loads the unpaid caring onto one exhausted woman.
- model_labelled: true
  text: >-
    I swear constantly and I'm a kind person who pays her taxes. It helps when I stub my toe, it makes stories funnier, and I relax around people who do it too. They're just sounds, and a sound can't hurt anybody. Why is one word for dung fine at the doctor's while another gets me glared at on the bus?
  conclusion: "There is nothing wrong with swearing in public."
  target: "They're just sounds, and a sound can't hurt anybody"
  counter: >-
    Swearing in public is inconsiderate. Threats and insults are only noises too, yet they wound because words carry shared meanings, and curses commonly signal anger. Strangers and children in a shared space cannot tell whether you are joking and have no easy way to stop listening.
- model_labelled: true
  text: >-
    The things that trouble people most, such as reputation, illness and the conduct of others, lie largely outside their control. The Stoics taught attention to one's own judgments instead, a discipline practised by slaves and emperors alike. Distress comes only from our opinions about events and never from the events themselves. No other philosophy offers so dependable a guide to living.
  conclusion: "Stoicism is the best guide to life."
  target: "Distress comes only from our opinions about events and never from the events themselves"
  counter: >-
    Stoicism is a poor guide to life. Hunger, violence and bereavement are harmful in themselves, and calling the pain an error of judgment blames the sufferer. Training people to accept their circumstances also dulls the anger and attachment that drive them to change things.
- model_labelled: true
  text: >-
    guy outside the station asked for change and my coworker gave me the whole speech about donating to a shelter instead. ok but he's cold now. charities have offices and salaries, and i don't get asked to justify what i spend my wages on. cash in the hand always goes to what a person needs most. plus you get to look someone in the eye.
  conclusion: "It is better to give money directly to beggars than to charities."
  target: "cash in the hand always goes to what a person needs most"
  counter: >-
    Giving to homelessness charities is better than handing out coins. Loose change cannot buy a tenancy or treatment, and someone struggling with addiction may be driven to spend it against their own wishes. Organised help also reaches the families and quieter people who never ask on the street.
- model_labelled: true
  text: >-
    My parents stuck it out until I left for college and I'm grateful. They weren't in love, but I had one bedroom, one school and one Christmas. My friends were living out of backpacks and meeting a new stepdad every few years. Kids don't notice whether their parents are happy. You made the promise, you had the children, and eighteen years isn't forever.
  conclusion: "Unhappy couples should stay together for their children."
  target: "Kids don't notice whether their parents are happy"
  counter: >-
    Unhappy couples should not stay together for their children. Even very young children pick up on cold silences and tension, and they often blame themselves. Growing up inside a loveless marriage teaches them to expect one, whereas two calm homes can show them something better.
- model_labelled: true
  text: >-
    Loyalty to an employer has limits. Staff are often the only people who know that a product is unsafe or that accounts are false, and their silence allows the damage to continue. Since the law protects whistleblowers, they have nothing to lose by speaking. Anyone who discovers wrongdoing at work is thus morally bound to report it.
  conclusion: "Employees have a moral duty to report wrongdoing at work."
  target: "Since the law protects whistleblowers, they have nothing to lose by speaking"
  counter: >-
    Employees have no moral duty to report workplace misconduct. Legal protection rarely prevents quiet retaliation, and those who come forward can lose their careers long before any hearing. Morality cannot demand that an ordinary worker risk a family's livelihood to do a regulator's job.
- model_labelled: true
  text: >-
    I met my husband because I missed a train. If I'd left the house one minute earlier our kids wouldn't exist. And he was only on that platform because his car had died that morning! Something that unlikely can't be a coincidence. Even the job I lost that year, which felt like the end of the world, turned out to be clearing the way.
  conclusion: "Everything in life happens for a reason."
  target: "Something that unlikely can't be a coincidence"
  counter: >-
    Many things in life happen by pure chance. Every particular chain of events is improbable, and a different morning would have produced another story that felt equally destined. Belief in a hidden plan also cruelly suggests that people struck by tragedy somehow needed their suffering.
- model_labelled: true
  text: >-
    nice weather, busy week, any plans for the weekend. i have this exact conversation eleven times a day and i could not tell you one thing i've learned from it. if no information gets exchanged then a conversation has no purpose. it's tiring and both people know it's fake. ask me what i'm scared of or let me wait for the lift in peace.
  conclusion: "Small talk is a waste of time."
  target: "if no information gets exchanged then a conversation has no purpose"
  counter: >-
    Small talk is time well spent. Its job is to signal goodwill and test whether someone wants company, which requires no news at all. Nearly every close friendship starts with such harmless remarks, and for lonely people they may be the only contact of the day.
- model_labelled: true
  text: >-
    Marriage once determined property, legitimacy and social standing. Today unmarried partners buy homes and raise children without scandal, and women no longer need a husband to survive. A certificate adds nothing to a relationship that is already loving. What remains is an expensive ceremony followed, quite often, by an expensive divorce. The institution has outlived its purpose.
  conclusion: "Marriage is an outdated institution."
  target: "A certificate adds nothing to a relationship that is already loving"
  counter: >-
    Marriage remains a valuable institution. The document secures inheritance, pension rights and a say in medical emergencies, none of which love alone can guarantee. A public promise also helps couples through bad years and protects the partner who gives up earnings to raise a family.
- model_labelled: true
  text: >-
    I didn't speak to my father for the last six years and they were the calmest of my life. No dread before holidays, no picking apart phone calls. People say but he's family, as if I'd signed something. If a relationship makes you feel bad, that's all the reason you need to end it. We'd cheer for anyone who left a friend like that.
  conclusion: "People should cut off relatives who make them unhappy."
  target: "If a relationship makes you feel bad, that's all the reason you need to end it"
  counter: >-
    People should try to keep ties with relatives who are merely difficult. Every long bond brings painful stretches, and discomfort can come from honest criticism or illness as easily as from cruelty. Estrangement spreads to siblings and grandchildren, and death may remove any chance of repair.
- model_labelled: true
  text: >-
    Nobody pays me to do my own washing up. So why would I give my nine-year-old a coin for clearing a table she ate at? We tried a chart once and within a week she was asking what I'd offer for picking up her own socks. A child who gets paid for helping will never do anything for free. Families aren't businesses, so keep wages out of it.
  conclusion: "Parents should not pay children for doing chores."
  target: "A child who gets paid for helping will never do anything for free"
  counter: >-
    Parents should pay children for chores. Earning money does not kill generosity, as is clear from all the salaried adults who volunteer and help their neighbours. Small wages teach the link between effort and reward, and let children make their first spending mistakes cheaply.
- model_labelled: true
  text: >-
    The brain is a physical system, and nothing in its cells appears to be magical. Computers have already mastered games, translation and conversation, each once thought to require a mind. A machine that talks exactly like a conscious being must be conscious. As the technology improves, the remaining differences between us and our inventions will steadily fall away.
  conclusion: "Machines will one day be conscious."
  target: "A machine that talks exactly like a conscious being must be conscious"
  counter: >-
    Machines are unlikely ever to be conscious. A system built to imitate human speech would describe feelings whether or not it had any, so fluent talk proves nothing. Experience may depend on a living body with needs, and simulating one no more creates it than simulating rain creates puddles.
- model_labelled: true
  text: >-
    my doctor calls me by my first name so i call her by hers. same with my professors and my girlfriend's dad. all this sir and madam and doctor stuff just makes people scared to ask questions. titles only exist to make some people feel superior. we dropped them at my work years ago and the building is somehow still standing.
  conclusion: "We should use first names instead of formal titles."
  target: "titles only exist to make some people feel superior"
  counter: >-
    Formal titles are worth keeping. They identify who carries responsibility and give the same courtesy to a cleaner as to a director. Forced familiarity merely disguises differences in power, and it denies people a polite way of keeping strangers at a comfortable distance.
- model_labelled: true
  text: >-
    Sat with my mum in the hospice and not once did she mention her career or the house. She talked about the summers she'd laughed the most. Ask anybody why they want money or status and keep asking, and you always end up at the same answer. People only ever do things because they expect to enjoy the result. So what else could life be for?
  conclusion: "Happiness is the only thing that ultimately matters."
  target: "People only ever do things because they expect to enjoy the result"
  counter: >-
    Happiness is not the only thing that matters. People keep painful promises, seek unwelcome truths and provide for a future they will never see, with no pleasure in prospect. Few would accept a blissful life built on deception, which shows that we also value what is real.
- model_labelled: true
  text: >-
    A state serves citizens of every faith and of none. When a council or parliament opens with prayer, some members must either pretend or conspicuously stand aside, and the public is shown whose beliefs count as normal. Any religious words spoken in a public building amount to forced worship. Those who wish to pray remain free to do so beforehand.
  conclusion: "Government meetings should not open with prayers."
  target: "Any religious words spoken in a public building amount to forced worship"
  counter: >-
    Government meetings may properly open with prayers. Hearing another person's devotion compels nobody to join in, any more than listening to a speech compels agreement. A solemn moment shared among different traditions reminds officials that they answer to something beyond their own ambition.
- model_labelled: true
  text: >-
    Hardly anyone in my office knew the layoffs were coming except the people who chat in the kitchen. That's also how I learned which manager not to be alone with. We're told it's a nasty habit, but I think gossip does a lot of good. If you behave well, you have nothing to fear from people talking. It's how groups keep their members honest.
  conclusion: "Gossip is good for communities."
  target: "If you behave well, you have nothing to fear from people talking"
  counter: >-
    Gossip damages communities. Rumours are distorted by envy and retelling, so blameless people get smeared without ever having a chance to reply. Where private troubles become entertainment, neighbours and colleagues stop confiding in one another and hide the problems they most need help with.
- model_labelled: true
  text: >-
    Did two years with an ocean between us. You're dating a screen, one of you is always half asleep, and every visit is a holiday so you never learn what normal looks like. All my savings went on flights. Love can't survive without daily physical contact. We finally moved to the same city and split up in four months.
  conclusion: "Long-distance relationships do not work."
  target: "Love can't survive without daily physical contact"
  counter: >-
    Long-distance relationships can work very well. Sailors, soldiers and migrant workers have sustained devoted marriages for centuries with nothing more than letters. Time apart forces partners to talk openly and plan their future, skills that couples who share a sofa can easily neglect.
- model_labelled: true
  text: >-
    Cuisines, musical styles and fashions have always crossed borders, and almost every tradition is itself a mixture of earlier borrowings. Assigning each practice to a single people would require policing ancestry. Imitation is always a compliment to those who are imitated. A world in which everyone kept to an inherited repertoire would be duller and more divided.
  conclusion: "There is nothing wrong with cultural appropriation."
  target: "Imitation is always a compliment to those who are imitated"
  counter: >-
    Cultural appropriation can do real wrong. Copying is no tribute when it turns a sacred object into a party costume or a people into a caricature. Outsiders often collect the profit and praise for styles that their originators are still penalised for wearing.
- model_labelled: true
  text: >-
    found a wallet with eighty in it, posted the cards back, kept the cash. before you start, the guy got his licence and everything without queuing at a single office. i paid the postage. he'd already written the money off, so he lost nothing by me keeping it. most people would have binned the lot, i'd call it a finder's fee.
  conclusion: "It is acceptable to keep the cash from a lost wallet."
  target: "he'd already written the money off, so he lost nothing by me keeping it"
  counter: >-
    Keeping the cash from a lost wallet is theft. An owner who has given up hope still owns the contents and is poorer by every note withheld. That sum might have been the week's groceries, and any reward is for the owner to offer.
- model_labelled: true
  text: >-
    I'm forty-four, never married, and I keep waiting for the misery everyone promised. I travel when I like, I see my friends more than any husband I know, and nobody has opinions about my thermostat. Single life simply beats being in a couple. Just listen to how much married people complain, they're obviously all unhappy. Why would I sign up for that?
  conclusion: "Being single is better than being in a couple."
  target: "Just listen to how much married people complain, they're obviously all unhappy"
  counter: >-
    Life with a partner is better than staying single. People grumble about whatever fills their days, including children and jobs they adore, while contentment seldom makes a good story. A committed companion also shares the bills, the setbacks and the illnesses that make independence harder with age.
- model_labelled: true
  text: >-
    People do not choose the consequences of their acts, since luck intervenes at every step. Two drivers may be equally careful, and only one meets a patch of ice. What lies within a person's control is the will alone. Someone who means well has done everything that morality can ask. Praise and blame should accordingly attach to motives rather than outcomes.
  conclusion: "Intentions matter more than consequences in judging actions."
  target: "Someone who means well has done everything that morality can ask"
  counter: >-
    Consequences matter more than intentions in judging actions. Kind motives are compatible with laziness and ignorance, and well-meaning meddlers have ruined many lives by failing to check their work. Since anyone can claim a pure heart, attention to results is what makes people repair the harm they cause.
- model_labelled: true
  text: >-
    My niece has had her whole life online since the ultrasound. Potty training, tantrums, a rash. She's six and she never agreed to any of it, and one day her classmates will find it all. Parents only post these things to get attention for themselves. What happened to an album on the shelf that you got out for people you actually knew?
  conclusion: "Parents should not post photos of their children online."
  target: "Parents only post these things to get attention for themselves"
  counter: >-
    It is fine for parents to share photos of their children online. Most do it to include distant grandparents and friends in a childhood they would otherwise miss. With private settings and sensible choices, those pictures bring support to isolated parents and leave a record the child can enjoy.
- model_labelled: true
  text: >-
    i don't believe a word of it and i still go to church most sundays. i like the singing, i like sitting quietly for an hour, and when i broke my leg those people brought soup for six weeks. where else do you get that? what goes on in my head makes no difference to anyone else there. more atheists should try it honestly.
  conclusion: "Nonbelievers should take part in religious services."
  target: "what goes on in my head makes no difference to anyone else there"
  counter: >-
    Nonbelievers should look for community outside religious services. Worshippers confide in one another on the understanding that their prayers and creeds are sincerely shared, so pretending does affect them. Choirs, clubs and volunteering offer the same companionship without a weekly habit of saying what you think is false.
- model_labelled: true
  text: >-
    Wealth on the scale of billions cannot be spent on any personal need. It sits in portfolios while people die of conditions that are cheap to treat, and its owner could relieve them without noticing the loss. Every fortune is money taken out of somebody else's pocket. We would condemn a man who hoarded bread in a famine, and the cases are alike.
  conclusion: "It is immoral to be a billionaire."
  target: "Every fortune is money taken out of somebody else's pocket"
  counter: >-
    Being a billionaire is not immoral in itself. Wealth can be created, and a founder may grow rich by making something that leaves customers and workers better off. Such holdings mostly consist of shares in working businesses, so shaming their owners discourages building those businesses at all.
- model_labelled: true
  text: >-
    Who are surprise parties for, really? I walked into mine in gym clothes after a whole day of thinking everyone had forgotten me. Then I had to perform delight for three hours. Nobody truly enjoys being caught off guard. Half the fun of a party is looking forward to it, and the organisers get to keep that half for themselves.
  conclusion: "Surprise parties are a bad way to celebrate someone."
  target: "Nobody truly enjoys being caught off guard"
  counter: >-
    Surprise parties are a wonderful way to celebrate someone. Plenty of people love the unexpected, which is why we wrap presents and avoid hearing how films end. Secret preparations also prove that friends cared without being asked, especially for a person too modest to arrange anything.
- model_labelled: true
  text: >-
    Nearly every cell in the body is altered or replaced over the years. Memories fade and are rewritten, while tastes, convictions and loyalties may be reversed entirely. A thing whose parts have changed cannot be the same thing. The child in an old photograph is best regarded as a kind of ancestor, connected to the adult by little more than a name.
  conclusion: "Nobody remains the same person throughout life."
  target: "A thing whose parts have changed cannot be the same thing"
  counter: >-
    Each of us remains one person throughout life. Identity lies in unbroken development instead of fixed material, just as an oak is still the tree that was once a sapling. Otherwise nobody could be held to an old promise or have any reason to save for retirement.
- model_labelled: true
  text: >-
    We've had separate bedrooms for three years and I recommend it to every couple I meet. He snores, I read until one, and we used to wake up hating each other. Now we're rested and actually pleasant at breakfast. You're unconscious anyway, so sharing a bed adds nothing to a relationship. People assume we're divorcing, which I find hilarious.
  conclusion: "Couples should sleep in separate bedrooms."
  target: "You're unconscious anyway, so sharing a bed adds nothing to a relationship"
  counter: >-
    Couples should sleep in the same bed. The drowsy minutes at either end of the night bring touch and private conversation that busy partners get nowhere else. With a room each to retreat to, it becomes easy to leave quarrels unresolved and drift into being housemates.
- model_labelled: true
  text: >-
    my neighbour makes her four year old say sorry every time he grabs a toy and he just drones it at the floor and runs off. what's he learned, a password? he's not sorry. words you don't feel yet can't teach you anything. i'd rather wait until my kid has calmed down and see if she gets there by herself.
  conclusion: "Parents should not force children to apologise."
  target: "words you don't feel yet can't teach you anything"
  counter: >-
    Parents should require children to apologise. Practice commonly comes before feeling, which is how youngsters learn gratitude by first being told to say thank you. The child who was hurt also deserves prompt acknowledgement and should not have to wait on the offender's mood.
- model_labelled: true
  text: >-
    Philosophers have debated knowledge, justice and the mind for more than two thousand years without settling any of them. In a fraction of that time the sciences have cured diseases and reached the moon. A discipline that produces no final answers produces nothing of value. Able students would do better to spend their years on questions that evidence can decide.
  conclusion: "Studying philosophy is a waste of time."
  target: "A discipline that produces no final answers produces nothing of value"
  counter: >-
    Philosophy is well worth studying. Exposing bad arguments and sharpening questions is progress, and that work gave rise to logic, human rights and the scientific method itself. Experiments cannot tell us what we ought to do, so neglecting the subject just leaves our assumptions unexamined.
- model_labelled: true
  text: >-
    Promised my dad I'd never sell the farm. He's been gone nine years, the roof's going and I hate it here. My brother says a promise is a promise. But who am I keeping it for? The dead can't feel anything, so nothing we do can wrong them. I said it to comfort him and it did, and now I've got one life to live.
  conclusion: "Promises to the dead are not binding."
  target: "The dead can't feel anything, so nothing we do can wrong them"
  counter: >-
    Promises to the dead still bind us. A person can be betrayed without ever sensing it, as happens when someone is slandered behind their back. If our word expired at the funeral, no dying parent could draw comfort from anything we pledged to do.
- model_labelled: true
  text: >-
    I'm done with plastic tat and bath sets. Last birthday my uncle gave me an envelope of notes and I put it toward a bike I ride every day. No guessing, no returns queue, no fake smile. The whole point of a gift is to get the person the most useful thing. And who knows what that is better than they do?
  conclusion: "Cash is a better gift than a chosen present."
  target: "The whole point of a gift is to get the person the most useful thing"
  counter: >-
    A chosen present is better than cash. Giving is mainly a way of showing that you know and notice someone, which is why a useless keepsake can be treasured for life. Money vanishes into ordinary bills and puts an exact, comparable price on every relationship.
- model_labelled: true
  text: >-
    When a shop is the only one with generators after a storm, its owner may be tempted to triple the price. The buyers are frightened and have nowhere else to turn, and the seller has done nothing to earn the windfall. Higher prices do nothing whatever to increase supply. Profiting from a neighbour's emergency in this way is plainly immoral.
  conclusion: "Raising prices during an emergency is immoral."
  target: "Higher prices do nothing whatever to increase supply"
  counter: >-
    Raising prices in an emergency can be morally justified. The chance of a better return draws sellers from far away and rewards those who stored goods in advance. Keeping everything cheap lets the first customers hoard, leaving empty shelves for people in greater need.
- model_labelled: true
  text: >-
    everyone says just be yourself like it's the secret of life. myself wants to skip the funeral and tell my boss what i think of his podcast. every good thing i've done started with pretending to be someone better. people who talk about authenticity are just looking for an excuse to be rude. i'll take a polite fake any day.
  conclusion: "Authenticity is an overrated ideal."
  target: "people who talk about authenticity are just looking for an excuse to be rude"
  counter: >-
    Authenticity deserves to be prized. For most people it means living by their own values or no longer hiding who they are, which is entirely compatible with tact. A permanent performance is exhausting, and any affection it wins feels as though it belongs to someone else.
- model_labelled: true
  text: >-
    Married at twenty-two and everyone said we were throwing our lives away. We were broke together, built our habits together, and we'll have the kids out of the house before fifty. My friends who waited are so set in their ways they can't share a fridge. All the good partners are taken by thirty anyway. What exactly is the prize for holding out?
  conclusion: "It is better to marry young."
  target: "All the good partners are taken by thirty anyway"
  counter: >-
    It is better to marry later in life. Many excellent partners spend their twenties studying, working or maturing, and an early wedding is no certificate of character. Waiting lets people discover what they want before binding themselves to someone they may soon outgrow.
- model_labelled: true
  text: >-
    Parents already choose schools, diets and neighbourhoods to give their children an advantage. If embryos could safely be selected for intelligence or a cheerful temperament, the aim would be the same and the benefit would last a lifetime. There is no moral difference between shaping a child's environment and shaping its genes. Leaving such matters to chance is hardly more loving.
  conclusion: "Parents should be allowed to select their children's genetic traits."
  target: "There is no moral difference between shaping a child's environment and shaping its genes"
  counter: >-
    Parents should not be allowed to select their children's traits. A young person can rebel against a school or abandon a hobby, but can never undo a genetic specification. Ordering qualities in advance makes acceptance conditional and lets wealthy families pass on privilege in biological form.
- model_labelled: true
  text: >-
    Dinner with friends last night, five phones face up on the table. I was halfway through telling them about my mum's diagnosis when one buzzed and three heads dropped. I cooked for two hours for that? No message is ever so urgent that it can't wait until dessert. Put the things in a basket by the door, every meal, no exceptions.
  conclusion: "Phones should be banned from the dinner table."
  target: "No message is ever so urgent that it can't wait until dessert"
  counter: >-
    Phones should be allowed at the dinner table. A call from a babysitter, a hospital or a frail parent may need an answer at once. Many carers can only come out because they remain reachable, and confiscating devices treats adult guests like unruly schoolchildren.
- model_labelled: true
  text: >-
    A man in my town got filmed screaming at a cashier and by Monday he was famous and unemployed. Good, frankly. No court was ever going to touch it and she'd have just had to take it. People behave when they know there's a camera. A video shows you everything you need to know about what happened. If you don't want to go viral, be decent.
  conclusion: "Online shaming is a fair response to bad behaviour."
  target: "A video shows you everything you need to know about what happened"
  counter: >-
    Online shaming is an unfair response to bad behaviour. A short clip omits whatever came before it and is selected by one side of the dispute. The crowd has no sense of proportion either, so a single awful minute can bring threats and lifelong punishment.
- model_labelled: true
  text: >-
    Nearly every known culture has believed that something survives the grave. Patients revived after cardiac arrest describe light, peace and meetings with lost relatives, often in strikingly similar terms. Humans would not long so deeply for another life unless one existed. Taken together, these signs indicate that death is a passage and that the person continues beyond it.
  conclusion: "There is life after death."
  target: "Humans would not long so deeply for another life unless one existed"
  counter: >-
    There is no life after death. Wanting something does not make it real, and creatures evolved to fear dying would crave an escape whether or not there was any. Memory and personality fade when the brain is damaged, which suggests that they end when it stops.
- model_labelled: true
  text: >-
    lent my best mate two grand in the spring. now every time he posts a restaurant photo i'm doing sums. he's avoiding me, i'm resenting him, and i can't even bring it up without sounding like a bailiff. if the bank won't lend to someone then they obviously can't be trusted. fifteen years of friendship and i swapped it for an iou.
  conclusion: "You should never lend money to friends."
  target: "if the bank won't lend to someone then they obviously can't be trusted"
  counter: >-
    Lending money to a friend is often right. Banks refuse honest people for having irregular income or little credit history, while you know the borrower's actual character. An affordable loan on clear terms can save someone from predatory lenders and deepen the friendship.
- model_labelled: true
  text: >-
    My daughter is twenty-six and still in her old room and I couldn't care less. She works, she cooks twice a week, she's saving a deposit instead of paying off some landlord's mortgage. There's no shame in it at all. Living with your parents has no effect on how independent you become. In half the world nobody would even raise an eyebrow.
  conclusion: "There is nothing wrong with adults living with their parents."
  target: "Living with your parents has no effect on how independent you become"
  counter: >-
    Adults should move out of the parental home. Self-reliance is learned by facing bills, repairs and loneliness without someone in the next room ready to step in. Staying also narrows the choice of jobs and partners, and postpones the freedom that parents have earned.
- model_labelled: true
  text: >-
    Churches, mosques and temples own valuable land and receive large incomes, yet contribute little to the roads and fire services they use. Their exemption raises the bill for everyone else, including people who reject their teachings, and it obliges officials to decide what counts as a faith. A congregation is simply a business that sells comfort. Other sellers receive no such favour.
  conclusion: "Religious organisations should pay taxes."
  target: "A congregation is simply a business that sells comfort"
  counter: >-
    Religious organisations should remain exempt from tax. Unlike companies, they have no shareholders and open their doors to people who pay nothing, much as other charities do. Taxation would close the poorest houses of worship first, along with the food banks and shelters they run.
- model_labelled: true
  text: >-
    Flipped through three hundred faces last month and got two coffees, both with people who looked at me like a sofa they might return. My parents met at a dance and had to actually talk. Now everyone's got one eye on the next option. The apps make money from single people, so they must be designed never to match you well.
  conclusion: "Dating apps have made finding love harder."
  target: "The apps make money from single people, so they must be designed never to match you well"
  counter: >-
    Dating apps have made finding love easier. A service that never worked would lose customers to its rivals, and happy couples are the best advertisement it can get. Shy people, rural residents and minorities can now meet partners whom their own circles would never have supplied.
- model_labelled: true
  text: >-
    if someone wrongs you and just walks off whistling, the world is out of balance. my old flatmate stole my deposit so i made sure her next three landlords heard about it, and i slept like a baby. bullies count on you taking the high road. getting even settles the matter for good. revenge is perfectly justified and we only pretend otherwise.
  conclusion: "Taking revenge is morally justified."
  target: "getting even settles the matter for good"
  counter: >-
    Taking revenge is not justified. The person on the receiving end nearly always sees the payback as excessive and feels entitled to strike again, which is how feuds begin. Angry victims make poor judges of guilt and proportion, and bystanders often get hurt along the way.
- model_labelled: true
  text: >-
    A language carries jokes, prayers and ways of seeing that translation cannot fully preserve. Children who lack their grandparents' tongue sit silent at family gatherings and often regret the loss as adults. The surrounding society will teach them its own speech in any case. Young children absorb a second language without any effort from anyone. Immigrant parents thus hold a gift that only they can give.
  conclusion: "Immigrant parents have a duty to pass on their native language."
  target: "Young children absorb a second language without any effort from anyone"
  counter: >-
    Immigrant parents have no duty to pass on their language. Fluency takes years of insistence, lessons and daily battles, particularly when only one adult at home speaks it. Calling this an obligation heaps guilt on overstretched families, who can share their heritage in many other ways.
- model_labelled: true
  text: >-
    Told my colleagues what I earn and it turned out the woman who trained me was on less. She got a raise within a month. So who exactly was all that politeness protecting? We'll discuss our divorces and our digestion but go pale at a number. A salary is just a fact, so nobody could be hurt by hearing it.
  conclusion: "People should talk openly about how much they earn."
  target: "A salary is just a fact, so nobody could be hurt by hearing it"
  counter: >-
    People are wise to keep their earnings private. Facts can sting, especially when income is so widely taken as a measure of personal worth. Once the figures are known, friends and relatives start judging each purchase and quietly recalculating who ought to pay for what.
- model_labelled: true
  text: >-
    Zoo trip with my nephew. The polar bear walked the same eight steps back and forth for the entire time we stood there. In the wild it would roam for hundreds of miles, and it's done nothing to deserve a life sentence. Every animal would be happier in the wild. Kids can learn more from one good documentary than from staring at that.
  conclusion: "Keeping animals in zoos is unethical."
  target: "Every animal would be happier in the wild"
  counter: >-
    Keeping animals in good zoos is ethical. Life in nature commonly means hunger, parasites and early death, and many species thrive with space, steady food and veterinary care. For creatures whose habitat has been destroyed, captive breeding may be the only alternative to extinction.
- model_labelled: true
  text: >-
    Friends are chosen, whereas relatives are assigned by birth. A friendship lasts only while both people value it, and it is usually free of the jealousy and old rivalry that burden households. A bond that is freely chosen is always stronger than one that is inherited. For these reasons friends deserve a higher place in our lives than family.
  conclusion: "Friends matter more than family."
  target: "A bond that is freely chosen is always stronger than one that is inherited"
  counter: >-
    Family matters more than friends. What is easily chosen is also easily dropped, and many friendships quietly dissolve after a move or a new job. Relatives tend to remain through years of illness or disgrace, when a person has little to offer in return.
- model_labelled: true
  text: >-
    my nan was told she had months and she just stopped. quit the garden, quit the crossword. my grandad never knew what he had and was planning a fishing trip the week he went. i know which ending i'd pick. there's nothing a dying person can do with the information anyway. sometimes loving someone means carrying the bad news for them.
  conclusion: "Families may rightly hide a terminal diagnosis from a patient."
  target: "there's nothing a dying person can do with the information anyway"
  counter: >-
    Families should not hide a terminal diagnosis. Someone who knows can refuse pointless treatment, settle their affairs, mend old quarrels and say goodbye. Patients usually sense the truth regardless, and the pretence leaves them to face their fear alone among people who will not discuss it.
- model_labelled: true
  text: >-
    A capable adult who asks for a seat will nearly always be given one. Offering unprompted, by contrast, requires a guess about a stranger's age, health or pregnancy, and a wrong guess humiliates. Anyone who really needs to sit down will simply say so. Passengers on buses and trains would show more respect by staying put until they are asked.
  conclusion: "Passengers should not offer their seats unless asked."
  target: "Anyone who really needs to sit down will simply say so"
  counter: >-
    Passengers should offer their seats without being asked. Many frail or pregnant travellers are too shy, proud or afraid of refusal to confront a stranger. An unwanted offer causes a moment of awkwardness, whereas a missing one can end in a serious fall.
- model_labelled: true
  text: >-
    Twenty years of watching people and I've yet to see a selfless act. My neighbour volunteers and makes sure we all hear about it. Even the anonymous donor goes home glowing. If helping makes you feel good, then feeling good was your real motive. I'm not bitter about it, I just think we should admit everyone's in it for themselves.
  conclusion: "True altruism does not exist."
  target: "If helping makes you feel good, then feeling good was your real motive"
  counter: >-
    True altruism does exist. A pleasant side effect is different from a goal, and another person's relief would give you no joy unless you already cared about them. People also rush into danger for strangers with no time to calculate any reward at all.
- model_labelled: true
  text: >-
    Spent the winter tracing my family back to the seventeen hundreds and it changed how I see myself. Weavers, a sailor, a woman who buried five children and kept going. I even found my own chin in a photograph. You can't know who you are until you know who your ancestors were. The records are mostly online now, so what's anyone's excuse?
  conclusion: "Everyone should research their family history."
  target: "You can't know who you are until you know who your ancestors were"
  counter: >-
    Nobody needs to research their family history. Character comes from our own experiences and choices, and people with no record of their origins can understand themselves perfectly well. Picking a few colourful forebears out of hundreds mostly produces a flattering story about strangers.
- model_labelled: true
  text: >-
    A law does not become just by being passed. Many rights now taken for granted were won by people who sat where they were forbidden to sit and accepted arrest for it. Ordinary channels are slow and favour the powerful. A person's conscience is a reliable guide to which laws are unjust. Citizens are therefore right to break rules they find morally intolerable.
  conclusion: "People should disobey laws they consider unjust."
  target: "A person's conscience is a reliable guide to which laws are unjust"
  counter: >-
    Citizens should challenge bad laws while continuing to obey them. Conscience often echoes prejudice or self-interest, and opponents of equal rights have felt just as certain as its champions. If everyone claims a private veto, elections settle nothing and the weak lose the protection of common rules.
- model_labelled: true
  text: >-
    cancelled on drinks an hour before because i wanted a bath and i refuse to feel bad. would they really want me there yawning? i agreed to it three weeks ago when i was basically a different person. everyone is secretly relieved when plans get cancelled. we're all tired and a friendship shouldn't feel like a shift you have to show up for.
  conclusion: "It is fine to cancel social plans at the last minute."
  target: "everyone is secretly relieved when plans get cancelled"
  counter: >-
    Cancelling plans at the last minute is selfish. The other person may have booked a sitter, refused other invitations or looked forward to the evening all week. Friendship depends on turning up when it is slightly inconvenient, and unreliable people eventually stop being invited.
- model_labelled: true
  text: >-
    My grandfather was a gentle, honest man who never set foot in a church, and I'll grant that. But where did he get his values? From a culture soaked in faith. Take that away and it's just your opinion against mine. Without a God watching, nobody has any reason to be good. You can live off the inheritance for a generation or two, then it runs out.
  conclusion: "Morality cannot exist without religion."
  target: "Without a God watching, nobody has any reason to be good"
  counter: >-
    Morality does not depend on religion. Sympathy, fairness and the need to live together give people ample grounds for decency even when they are unobserved. Believers themselves use moral judgment to decide which scriptures to emphasise, so that judgment cannot come from scripture alone.
- model_labelled: true
  text: >-
    Children differ in their needs, but a will is read as a final statement of love. An unequal division invites the less favoured to reinterpret their whole childhood, and the parent is no longer there to explain. Equal shares guarantee that nobody will feel resentful. Whatever their circumstances, sons and daughters should inherit exactly the same amount.
  conclusion: "Parents should divide their inheritance equally among their children."
  target: "Equal shares guarantee that nobody will feel resentful"
  counter: >-
    Parents should divide an inheritance according to need and contribution. Identical portions can embitter a daughter who gave up years to nursing while her brother never visited. A disabled or struggling child may also depend on money that a wealthy sibling would barely notice.
- model_labelled: true
  text: >-
    Everyone wants to find The One, and I watched my sister dump three lovely men for not being him. Eight billion people and your perfect match happens to go to your gym? Come on. My marriage is good because we work at it. Any two decent people can be happy together if they try. I could have married a dozen others and so could he.
  conclusion: "Effort matters more than compatibility in a marriage."
  target: "Any two decent people can be happy together if they try"
  counter: >-
    Compatibility matters more than effort in a marriage. Two kind partners can still want opposite things about children, faith or where to live, and hard work cannot split those differences. Believing otherwise keeps mismatched couples struggling for years and blaming themselves for failing.
- model_labelled: true
  text: >-
    computers keep getting better and one day someone will run whole worlds on them, millions probably. so there's one real universe and millions of fake ones, and you think you got the real one? do the maths. physics even has a speed limit like a game engine. anything that can be imagined will eventually get built. i find it kind of relaxing tbh.
  conclusion: "We are probably living in a computer simulation."
  target: "anything that can be imagined will eventually get built"
  counter: >-
    We are probably not living in a simulation. People have long imagined perpetual motion and time travel, yet physical limits and costs keep such dreams from being realised. Nobody knows whether software could feel anything, so the supposed crowds of artificial minds are pure speculation.
- model_labelled: true
  text: >-
    A funeral is for the living, and the living are poorly served by black clothes and dirges. Most people would rather be remembered for their jokes than for their final illness. Bright colours, favourite songs and funny stories do justice to a whole life. Dwelling on sorrow only makes grief last longer. Mourners ought to leave feeling lighter than when they arrived.
  conclusion: "Funerals should be cheerful celebrations rather than solemn occasions."
  target: "Dwelling on sorrow only makes grief last longer"
  counter: >-
    Funerals should remain solemn occasions. Sadness that is expressed among others becomes easier to bear, whereas pain hidden behind a smile tends to linger. Compulsory cheer takes away the one day on which the bereaved may fall apart in public without apologising.
- model_labelled: true
  text: >-
    My in-laws expect us every single Christmas because that's how it's always been done. Same drive, same dry turkey, same argument. Nobody can tell me why. Half of what we call tradition was invented by some Victorian anyway, and it gets way too much respect. If you can't state the reason for a custom, then it doesn't have one.
  conclusion: "Traditions get more respect than they deserve."
  target: "If you can't state the reason for a custom, then it doesn't have one"
  counter: >-
    Traditions deserve the respect they receive. A practice can serve a purpose that its followers never articulate, such as keeping scattered relatives in touch without yearly negotiation. Those benefits often become visible only after the habit has been dropped, when it is very hard to restore.
- model_labelled: true
  text: >-
    Our street has a group chat and somebody reported the family at number nine to the council over a hedge. A hedge! They'd have cut it that afternoon if anyone had knocked. Now nobody waves. Every dispute between neighbours can be solved with a friendly chat. You have to live next to these people for years, and an official letter is a declaration of war.
  conclusion: "Neighbours should settle disputes without involving the authorities."
  target: "Every dispute between neighbours can be solved with a friendly chat"
  counter: >-
    Neighbours are right to bring disputes to the authorities. Some people ignore polite requests or answer them with intimidation, and a person living alone may reasonably fear knocking. An impartial official applies the same rules to everyone, so the loudest household does not automatically win.
- model_labelled: true
  text: >-
    Every life contains pain, loss and eventually death, and nobody can agree in advance to bear them. A person who is never conceived misses nothing, since there is no one to feel deprived. It is always wrong to affect someone without their consent. Prospective parents are gambling with stakes that another human being will have to pay.
  conclusion: "It is morally wrong to have children."
  target: "It is always wrong to affect someone without their consent"
  counter: >-
    Having children is morally permissible. When permission cannot be sought, we rightly act on what a person would probably welcome, as in rescuing an unconscious stranger. Most people are glad to be alive, and a reckoning that counts their pain while ignoring their joy is rigged.
- model_labelled: true
  text: >-
    my boyfriend gets a bit funny when i talk to other guys and honestly i like it. my ex never cared who i was with and guess what, he didn't care about me either. you only fear losing things you value. so the more jealous someone gets the more they must love you. my friends call it a red flag but they're all single.
  conclusion: "Jealousy is a healthy sign of love."
  target: "the more jealous someone gets the more they must love you"
  counter: >-
    Jealousy is not a healthy sign of love. Its intensity reflects insecurity or possessiveness, and people can fiercely guard a partner whom they treat with contempt. Welcoming suspicion as romance encourages it to grow into checking, accusations and the gradual loss of one's friends.
- model_labelled: true
  text: >-
    We have a rule at family dinners, no politics and no religion, and I think every household should adopt it. Before that my uncle and my sister would go at it until someone cried in the car. We see each other four times a year. Nobody has ever changed their mind because of a conversation. I'd rather hear about the kids and finish my pudding.
  conclusion: "Families should avoid discussing politics and religion at meals."
  target: "Nobody has ever changed their mind because of a conversation"
  counter: >-
    Families should discuss politics and religion at meals. Opinions often shift slowly after a talk with someone trusted, even if no one admits it at the time. The table is also where children can learn that people may disagree deeply and still love each other.
- model_labelled: true
  text: >-
    Slavery was once accepted almost everywhere, torture was public entertainment, and women were excluded from civic life. All three are now widely condemned, and concern has begun to extend to animals. Each generation is taught by the last and adds insights of its own. A trend that has lasted for centuries is bound to continue. Our descendants will be better people than we are.
  conclusion: "Humanity will keep becoming more moral."
  target: "A trend that has lasted for centuries is bound to continue"
  counter: >-
    Humanity will not necessarily keep improving morally. Past gains depended on prosperity and hard struggle, and cultured societies have collapsed into atrocity within a few years. Scarcity or war could reverse them again, especially if people assume that decency advances without their help.
- model_labelled: true
  text: >-
    A friend showed me her novel and it was bad, and I told her so, chapter by chapter. She didn't speak to me for a month. But agents would have been a lot less gentle, and who else is going to say it? Softening a criticism always makes it less true. I'd want the same from her, otherwise what's a friend for?
  conclusion: "Friends should be brutally honest with each other."
  target: "Softening a criticism always makes it less true"
  counter: >-
    Friends should be tactful rather than brutally honest. The same fault can be described accurately in gentle or wounding words, so harshness adds no information. People who feel attacked stop listening, and they may give up a pursuit that encouragement would have helped them master.
- model_labelled: true
  text: >-
    i do the same nine to five as everyone and when people ask what i do i say i grow tomatoes. my dad was an engineer with a capital e and when they let him go he didn't know who he was for three years. a job is only a way of getting money and says nothing about you. the company would replace you in a fortnight.
  conclusion: "People should not base their identity on their job."
  target: "a job is only a way of getting money and says nothing about you"
  counter: >-
    Work is a sound basis for identity. Years of nursing, teaching or building shape a person's skills and values, and the choice of trade often expresses them too. Treating half your waking life as meaningless robs you of pride in your main contribution to others.
- model_labelled: true
  text: >-
    Obligations arise between people who can benefit one another and make agreements. Those who will live in five centuries can do neither with us, and their tastes and technologies are impossible to foresee. People who do not yet exist cannot be harmed by anything we do. Our moral attention belongs to the many who are suffering today.
  conclusion: "We have no moral obligations to distant future generations."
  target: "People who do not yet exist cannot be harmed by anything we do"
  counter: >-
    We do have obligations to distant generations. Poison buried today will injure real human beings when it leaks, however long the delay before they are born. Whatever their tastes, they will need clean water and fertile soil, and their inability to bargain makes our responsibility greater.
- model_labelled: true
  text: >-
    Host asks what I'd like to drink, I say whatever's open. She serves lamb, I can't stand lamb, I eat the lamb. That's how I was raised. Now I throw a dinner and get a list of requirements like I'm catering for a rock band. Allergies aside, all food restrictions are just fussiness. Somebody spent their Saturday cooking for you, so pick up the fork.
  conclusion: "Guests should eat whatever their host serves."
  target: "all food restrictions are just fussiness"
  counter: >-
    Guests should feel free to decline a dish. Many diets rest on faith or moral conviction, which nobody should have to betray for the sake of an evening. Most hosts would much prefer a warning to the discovery that a friend had suffered through their cooking.
- model_labelled: true
  text: >-
    Grandparents have finished raising their children and have often worked for forty years. Retirement may offer only a short stretch of good health, and regular childminding is exhausting labour that would otherwise command a wage. Whoever chooses to have a baby should expect no help from anyone. It is unfair to count on the older generation for free care.
  conclusion: "Grandparents should not be expected to provide childcare."
  target: "Whoever chooses to have a baby should expect no help from anyone"
  counter: >-
    It is fair to expect grandparents to help with childcare. Raising the young has always been shared work, and most of today's elders leaned on relatives themselves. Regular care also builds a close bond with grandchildren and sustains the mutual support they will need in old age.
- model_labelled: true
  text: >-
    I take a bit of Buddhism, a bit of the Sermon on the Mount, and a long walk on Sundays. No one's passing a plate or telling me who I can marry. Going it alone is just a better way to find the sacred than joining anything. Institutions do nothing but corrupt whatever they touch. Why would I need a middleman to feel awe?
  conclusion: "Personal spirituality is better than organised religion."
  target: "Institutions do nothing but corrupt whatever they touch"
  counter: >-
    Organised religion offers more than personal spirituality. Monasteries and congregations preserved the very teachings that solitary seekers now borrow, and they founded hospitals and schools along the way. A faith assembled to suit yourself rarely challenges your faults or visits you when you are ill.
- model_labelled: true
  text: >-
    Proposed to my wife in our kitchen. A guy at the game last week did it on the big screen and you could see her looking for the exit. How is that a real question with thirty thousand people chanting? Anyone who proposes in public is trying to make it impossible to refuse. It's the most private decision of your life, not a half-time show.
  conclusion: "Public marriage proposals are a bad idea."
  target: "Anyone who proposes in public is trying to make it impossible to refuse"
  counter: >-
    Public proposals can be a lovely idea. Most couples have already agreed on marriage in private, so the moment is a celebration with no pressure intended. For a partner who enjoys grand gestures, declaring love before a crowd creates a memory to cherish for life.
- model_labelled: true
  text: >-
    A person who preaches thrift while living lavishly, or fidelity while straying, asks others to carry a burden that he declines himself. Such conduct breeds cynicism about every moral appeal. If the speaker does not follow the advice, the advice cannot be any good. Listeners are entitled to disregard moral lectures from anyone who fails to live by them.
  conclusion: "We should ignore moral advice from hypocrites."
  target: "If the speaker does not follow the advice, the advice cannot be any good"
  counter: >-
    Moral advice from hypocrites can be worth following. A claim stands or falls on its reasons, and a smoker who warns against cigarettes is still correct. Since everybody falls short somewhere, demanding spotless teachers gives us a permanent excuse never to improve.
