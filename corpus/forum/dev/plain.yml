- model_labelled: true
  text: >-
    i keep hearing that we need the electoral college because otherwise candidates would ignore the small states. but they already ignore the small states. nobody is campaigning in wyoming or vermont, they spend the whole year in the same six or seven swing states and the rest of us just watch. if you are a republican in california or a democrat in alabama your vote for president does literally nothing. we elect governors and senators by just counting who got more votes and nobody thinks that is mob rule. also the electoral college was made for a time when news traveled by horse, so it obviously has no purpose today. i don t care which party it helps right now, the person with fewer votes winning is just not something i can explain to anybody from another country.
  conclusion: "The electoral college should be replaced by a national popular vote."
  target: "the electoral college was made for a time when news traveled by horse"
  counter: >-
    The electoral college should be kept. Its age says nothing about its usefulness, since it exists to make a president win support across a federation of states, however fast information moves. A close national vote could also force recounts and lawsuits in every county at once.
- model_labelled: true
  text: >-
    so to start off i am not a vegan and i don t plan on becoming one, but i can t come up with a good defense for eating meat. most people agree that kicking a dog for fun is wrong. pigs are at least as smart as dogs and we do much worse things to them, and the reason is that bacon tastes good, which is basically also for fun. people say it s natural but lots of natural things are terrible. people say we need the protein but anyone can be healthy on plants with no real effort. so it seems like we all just do it because everyone else does. am i missing something here?
  conclusion: "Eating meat is morally wrong."
  target: "anyone can be healthy on plants with no real effort"
  counter: >-
    Eating meat is morally acceptable. A sound plant diet takes planning, supplements and access to good shops, which many people with allergies or low incomes cannot manage. Cruelty on factory farms is a reason to raise animals better, and it does not condemn every way of keeping livestock.
- model_labelled: true
  text: >-
    churches in the us don t pay property tax or income tax and they don t even have to file the same paperwork as other nonprofits. meanwhile they use the roads, the police and the fire department like everyone else, which means the rest of us are covering their share. i am an atheist and i don t see why i should be paying for somebody else s religion. the usual response is that churches do charity. ok, then let them deduct the charity part like any business would. a soup kitchen is charity, a new sound system and a gym for the members is not. just look at the megachurch pastors with private jets, clearly churches have plenty of money to spare. the other response is separation of church and state, but to me that goes the opposite way, because right now the government has to decide what counts as a real religion in order to hand out the exemption. and a lot of them are telling people how to vote anyway. i don t hate religious people, most of my family goes every sunday, i just think they should be taxed like any other club that sells something.
  conclusion: "Churches should lose their tax exemption."
  target: "look at the megachurch pastors with private jets, clearly churches have plenty of money to spare"
  counter: >-
    Churches should remain exempt from taxes. A few rich celebrity preachers tell us nothing about the typical congregation, which struggles to pay one salary and repair its roof. Taxation would close the small churches that serve poor neighborhoods while the wealthy ones hired accountants and carried on.
- model_labelled: true
  text: >-
    every time a new souls game comes out somebody asks for an easy mode and the fans lose their minds. they say the difficulty is the whole point and that it s the artistic vision. i have beaten three of these games and i don t get it. an easy mode would not affect the people who don t use it in any way. you can just pick normal and have the exact same game you had before. some people have bad reflexes, or a disability, or two kids and one hour a week to play, and they paid the same sixty dollars. there is a lot more to these games than dying, like the world and the music and the lore. honestly it seems like people just want something to brag about.
  conclusion: "Difficult video games should include an easy mode."
  target: "an easy mode would not affect the people who don t use it in any way"
  counter: >-
    Hard games do not need an easy mode. Knowing that a menu can remove any obstacle changes the tension for everyone, and balancing a second version takes development time from the first. Players who want a gentler experience already have thousands of other games designed for them.
- model_labelled: true
  text: >-
    i know this is unpopular on here but i went to a cheap state school, lived with my parents and worked the whole time so i wouldn t have much debt. other people picked the expensive private college and had a great four years, and now i am supposed to help pay for it. everyone who took a student loan knew exactly what they were signing up for. on top of that college graduates make more money than people who never went, so forgiveness is taking from plumbers and cashiers and giving to future lawyers. and it doesn t fix anything. the day after you cancel the loans a new class of freshmen takes out new ones, and the colleges will raise tuition even more because they figure it ll get cancelled again. if we have that much money lying around why not medical debt, which nobody chose? i am open to lowering the interest or something but just wiping it out seems like buying votes.
  conclusion: "The government should not forgive student loans."
  target: "everyone who took a student loan knew exactly what they were signing up for"
  counter: >-
    Student debt should be forgiven. Most borrowers signed as teenagers with no experience of compound interest, on the advice of adults who promised that a degree would pay for itself. Many who struggle most never graduated, so they carry the debt without the higher earnings.
- model_labelled: true
  text: >-
    your brain is made of atoms and atoms follow the laws of physics. you didn t choose your genes, you didn t choose your parents or where you were born, and every decision you make comes out of those things plus whatever happened to you since. if you rewound the universe to this morning you would pick the same breakfast every time. some people bring up quantum mechanics but random isn t the same as free, you don t control a dice roll either. if a choice has a cause then it isn t really your choice. i know it feels like we are deciding, but it also feels like the earth is standing still. i would actually like to be wrong about this because it s kind of depressing.
  conclusion: "Free will does not exist."
  target: "if a choice has a cause then it isn t really your choice"
  counter: >-
    People do have free will. A decision caused by your own values and reasoning is exactly what makes it yours, while an uncaused one would belong to nobody. Denying this erases the real difference between acting after reflection and acting under threat or compulsion.
- model_labelled: true
  text: >-
    the main argument for the death penalty seems to be that some crimes are so horrible that the person deserves to die. i actually agree that some people deserve it. my problem is that i don t trust the government to figure out who they are. witnesses get it wrong, cops lie, labs mess up, and people have been let off death row after twenty years because of dna. if you put the wrong guy in prison you can at least let him out and give him some money. then people say only use it when we are really sure, but we are already supposed to be really sure, that s what beyond a reasonable doubt means. it also isn t cheaper, because of all the appeals, and if you cut the appeals you kill more innocent people. as for deterrence, states with the death penalty still have murders so it clearly doesn t deter anybody. most murderers are either angry, drunk or think they won t get caught. and before someone asks what if it was my family, yes i would probably want him dead, which is why we don t let the victim s family be on the jury. life without parole keeps everyone just as safe. the only thing that s left is revenge and i don t think that is a good enough reason to keep it around.
  conclusion: "The death penalty should be abolished."
  target: "states with the death penalty still have murders so it clearly doesn t deter anybody"
  counter: >-
    The death penalty should be retained. No punishment prevents every crime, so the fact that killings continue cannot show that none were prevented. Without it, a prisoner already serving a life sentence has little more to lose by murdering a guard or another inmate.
- model_labelled: true
  text: >-
    when i turned 18 i had to sign up for selective service and my twin sister didn t. women can serve in every combat role now, so the old reason for leaving them out is gone. most military jobs aren t even fighting, it s logistics and computers and fixing trucks. wars today are mostly pushing buttons so physical strength doesn t matter anymore. i d prefer no draft at all but that s not going to happen, and as long as we have one it s a law that openly treats people differently because of their sex. if we want equal rights then that has to come with equal responsibilities, you can t only take the good parts.
  conclusion: "Women should have to register for the draft like men."
  target: "wars today are mostly pushing buttons so physical strength doesn t matter anymore"
  counter: >-
    Women should not be required to register for the draft. Conscription mainly replaces infantry losses, and ground soldiers still haul heavy loads, dig trenches and carry the wounded. Extending forced service to twice as many people would also entrench an injustice instead of ending it.
- model_labelled: true
  text: >-
    i have seen probably twenty of the marvel movies and i could not tell you the plot of more than four. there s a hero who makes jokes, a villain with the same powers as the hero, and a big grey cgi fight at the end. any time there is a serious moment somebody ruins it with a quip. nobody stays dead so there s no stakes. what really bothers me though is what it did to everything else. every studio wants a cinematic universe now, and the normal mid budget movie for adults is basically gone from theaters. every dollar spent on a superhero movie is a dollar that would have gone to something original. good actors get locked into ten year contracts standing in front of a green screen. i m not saying you re dumb if you enjoy them, i like fast food too, but i wouldn t want it to be the only restaurant in town.
  conclusion: "Marvel movies have been bad for the film industry."
  target: "every dollar spent on a superhero movie is a dollar that would have gone to something original"
  counter: >-
    Marvel has been good for cinema. Film budgets are not a fixed pot, and reliable hits earn the profits that let studios gamble on smaller projects. With streaming drawing adult dramas into the home, those blockbusters have also kept many theaters open for everything else.
- model_labelled: true
  text: >-
    people who are against raising the minimum wage always say it will kill jobs and make a burger cost fifteen dollars. they have said this every single time it was raised and the economy is still here. prices go up anyway, rent has doubled where i live and the minimum wage hasn t moved. if someone works forty hours a week they should be able to afford a place to live and food, i don t see how that is controversial. right now a lot of these workers are on food stamps, so taxpayers are basically covering the payroll for huge companies. poor people also spend the money they get instead of sitting on it, which helps local stores. and no it isn t just teenagers, who do you think is working there at noon on a school day? any business that can t pay a living wage is badly run and deserves to close.
  conclusion: "The minimum wage should be raised to a living wage."
  target: "any business that can t pay a living wage is badly run and deserves to close"
  counter: >-
    The minimum wage should not be sharply raised. Many well managed shops have thin margins because their customers are poor, and shutting them leaves the staff with no pay at all. Tax credits can lift low incomes without pricing inexperienced workers out of their first job.
- model_labelled: true
  text: >-
    every election there is this huge push to get everyone to vote, with celebrities and stickers and so on, and people act like you re a bad citizen if you stay home. but a lot of people can t name the three branches of government or say what either candidate wants to do. why would we want them voting? we don t tell people who know nothing about medicine to go help with a surgery. an uninformed vote is basically random and cancels out someone who did the research. to be clear i am not saying there should be a test or that anyone should lose the right. i just think if you haven t been paying attention, the responsible thing is to sit it out, and we should stop guilting those people.
  conclusion: "Uninformed people should not be encouraged to vote."
  target: "an uninformed vote is basically random and cancels out someone who did the research"
  counter: >-
    Everyone should be encouraged to vote. People who ignore political news still know whether their rent, wages and schools have improved, so their choices are far from arbitrary. Telling doubters to stay home would remove the modest rather than the ignorant, and politicians would neglect their needs.
- model_labelled: true
  text: >-
    we have been fighting the war on drugs for fifty years and you can still get anything you want in any town in about an hour. all we have to show for it is full prisons and rich cartels. we already tried this with alcohol and got the mafia and people going blind from moonshine. most overdoses now happen because people don t know what is in the stuff they re buying, and that wouldn t be a thing if it came from a store with a label on it. i m not only talking about weed here, i mean all of it. the usual objection is that more people would become addicts but i don t buy that. would you go do heroin tomorrow if it was legal? everyone who wants to do drugs is already doing them. also there is the basic principle that it s my body. i am allowed to drink myself to death, eat junk all day or go base jumping, so it makes no sense that a mushroom gets me a felony. if someone steals or drives while high then arrest them for stealing or driving. a criminal record just makes it harder to get a job, which makes it harder to get clean. we could tax it and put that money plus everything we save on police into rehab for whoever wants it. for the record i don t use anything besides coffee, so this isn t me wanting to get high. i just can t see one thing the current system is doing better than the alternative would.
  conclusion: "All recreational drugs should be legalized."
  target: "everyone who wants to do drugs is already doing them"
  counter: >-
    Hard drugs should stay illegal. Price, inconvenience and fear of arrest hold back many curious people, who would experiment once a shop made it cheap and easy. Legal sellers would also earn most from their addicted customers, giving a whole industry a reason to create more of them.
- model_labelled: true
  text: >-
    whenever some actor or musician turns out to be a terrible person, people say you have to stop watching or listening to their stuff. i don t. the song is the same song it was the day before the news came out. if we went through history and threw out everything made by a jerk we would have almost nothing left. a movie is also made by hundreds of people who did nothing wrong. and my one stream is worth a fraction of a cent so it doesn t support them in any real way. nobody checks whether the guy who built their house was a good husband. punishing people is what courts are for, not my playlist.
  conclusion: "There is nothing wrong with enjoying art made by bad people."
  target: "my one stream is worth a fraction of a cent so it doesn t support them in any real way"
  counter: >-
    We should stop supporting the work of abusive artists. Every fortune in entertainment is built from tiny payments, so each listener shares responsibility for the total. Continued popularity also tells studios and labels that protecting a profitable star costs them nothing, which leaves future victims exposed.
- model_labelled: true
  text: >-
    i was raised christian and this is the thing i could never get past. god is supposed to be all powerful, all knowing and all good. but kids get bone cancer and earthquakes kill thousands of people in their sleep. the answer i always got was free will, which maybe explains murder but nobody chose the earthquake. then they say suffering helps us grow, but a baby that dies doesn t grow from it, and animals were suffering for millions of years before we showed up. then finally it s god works in mysterious ways, which is just giving up. if there was a good reason for all this suffering we would have thought of it by now. if a human could cure a child by snapping his fingers and just stood there we would call him a monster, so why is the standard lower for god? also heaven supposedly has no suffering, so he does know how to make a place like that. maybe there is some kind of creator who doesn t care, i can t rule that out, but not the loving one.
  conclusion: "An all-powerful and loving God does not exist."
  target: "if there was a good reason for all this suffering we would have thought of it by now"
  counter: >-
    A loving God may well exist despite suffering. Limited minds should not expect to discover every purpose of an infinite one, just as an infant cannot understand a painful operation. A world with stable natural laws, which meaningful action requires, may also be impossible without the risk of harm.
- model_labelled: true
  text: >-
    environmentalists say climate change is an emergency and then go protest the one thing that makes huge amounts of clean power day and night. solar and wind are fine but the sun goes down and we don t have the batteries. nuclear has killed way fewer people than coal, even counting chernobyl, it s just scarier the same way planes are scarier than cars. the waste is a tiny amount and you can bury it in a mountain. france went mostly nuclear decades ago and they are fine. the only reason nuclear plants are expensive is pointless regulations from people who are scared of them. if we were serious we would be building a hundred of them right now.
  conclusion: "Nuclear power is the best way to fight climate change."
  target: "the only reason nuclear plants are expensive is pointless regulations"
  counter: >-
    Nuclear power is not the best answer to climate change. Reactors are enormous, complex projects that run over budget even under friendly governments, and strict rules are what produced their safety record. The same money spent on wind, solar and storage would cut emissions years sooner.
- model_labelled: true
  text: >-
    my girlfriend and i have been together seven years and everyone keeps asking when we re getting married, and nobody can give me a reason other than that s what you do. if we love each other we ll stay together, and if we stop then i don t want her staying because leaving is too much paperwork. marriage started as a way to trade property and daughters between families. now women have their own jobs, nobody cares if you live together, and kids are treated the same either way. a huge number of marriages end in divorce so it s not even a real promise. people bring up hospital visits and inheritance but you can get all the legal benefits by signing a couple of forms. so you spend a fortune on a party in order to get a contract where the main feature is that lawyers get paid if it goes wrong. it seems like a leftover tradition to me.
  conclusion: "Marriage is an outdated and unnecessary institution."
  target: "you can get all the legal benefits by signing a couple of forms"
  counter: >-
    Marriage is still a valuable institution. Private documents cannot secure spousal immigration rights, many survivor benefits or the tax treatment that married couples receive automatically. It also protects the partner who gives up a career to raise children, which matters most when the affection has run out.
- model_labelled: true
  text: >-
    you can work at 16, you pay taxes on that work, you can drive a two ton car and in some cases be tried as an adult. but you get no say in any of those laws. that is literally taxation without representation. people say teenagers are immature or would just vote like their parents, but plenty of adults are immature and vote like their parents too, and we don t take the vote from 95 year olds who don t know what year it is. young people have to live with the results the longest, on things like climate and the debt. if you re mature enough to drive you re mature enough to pick a president. plus they re in civics class right then so it s all fresh.
  conclusion: "The voting age should be lowered to sixteen."
  target: "if you re mature enough to drive you re mature enough to pick a president"
  counter: >-
    The voting age should stay at eighteen. Driving is a practical skill that teenagers are tested on and allowed only under restrictions, so it proves little about political judgment. Treating them as full citizens would also weaken the case for shielding them from adult contracts and punishments.
- model_labelled: true
  text: >-
    i pirate most of the shows i watch and some games and i don t feel bad about it. the industry likes to say it s stealing but stealing means the other person doesn t have the thing anymore. if i copy a file they still have it. i was never going to pay for it anyway so they haven t lost anything. i actually did stop for a few years when there was one streaming service that had everything, but now there are ten of them, they all have ads, and they remove stuff whenever they want. even when you click buy you don t own it, they can take it out of your library. some things aren t available in my country at all. and the actors and crew already got paid before it came out, so the only one who could be hurt is a giant corporation. if anything piracy is free advertising, i have told lots of friends about shows that they went on to pay for. how is it different from borrowing a dvd or going to the library?
  conclusion: "Digital piracy is not morally wrong."
  target: "i was never going to pay for it anyway so they haven t lost anything"
  counter: >-
    Pirating entertainment is wrong. It is easy to believe you would never buy something when a free copy is always available, and without that option most people would purchase some of it. Pirates depend on honest customers to fund the next production and the jobs that come with it.
- model_labelled: true
  text: >-
    a billion dollars is so much money that people don t really get it. if you made five thousand dollars every day since columbus you still wouldn t have it. nobody works a million times harder than a nurse. you only get there by paying thousands of people less than what they produce, or by inheriting it. and past a certain point it doesn t even improve your life, the only thing left to buy is newspapers and politicians, which is bad for the rest of us. the common defense is that without the reward nobody would start companies, but i really doubt anybody would say forget it, i can only make 999 million. that money is just sitting in their bank accounts doing nothing while people ration insulin. give them a trophy that says you won capitalism and tax the rest.
  conclusion: "Personal wealth above a billion dollars should be taxed away."
  target: "that money is just sitting in their bank accounts doing nothing"
  counter: >-
    Personal wealth should not be capped. Great fortunes consist mostly of shares in working companies that employ people and make products, rather than idle cash. Confiscating those shares would strip successful founders of control and push them to build their next businesses in other countries.
- model_labelled: true
  text: >-
    a lot of countries have laws against hate speech and many people here seem to want the same in the us. their thinking is that this kind of speech has no value and makes life worse for minorities, so nothing is lost by banning it. i agree that the speech is disgusting. but somebody has to define what hate is, and that somebody is going to be whoever won the last election. think of the politician you dislike the most and ask if you want him deciding which opinions get you arrested. criticizing a religion, or a foreign government, or the police could all be called hate by someone. abolitionists and gay rights activists were considered offensive and dangerous in their day too. second, banning it doesn t make anyone less racist, they just go to their own little corners where nobody argues with them and they get to feel like martyrs. i would rather know who they are. bad ideas always lose when they are debated out in the open. third, we already have laws for threats, harassment and inciting violence, so the really dangerous stuff is covered. what s left is people being offended, and that is too subjective to put somebody in jail for. i m only talking about the government here. if your boss fires you or a website bans you that s fine with me, free speech doesn t mean people have to like you.
  conclusion: "Hate speech should not be illegal."
  target: "bad ideas always lose when they are debated out in the open"
  counter: >-
    Hate speech should be restricted by law. Bigoted movements have often grown through perfectly public argument, because fear and repetition can persuade more people than evidence does. Constant vilification also drives its targets out of public life, leaving fewer voices in the very debate meant to protect them.
- model_labelled: true
  text: >-
    i like video games and i watch tournaments sometimes, but it annoys me when people insist that esports are sports and should be in the olympics. a sport is something where the main thing being tested is your body. yes it takes skill and practice, so does playing piano and nobody calls that a sport. clicking a mouse is not a physical ability, you are sitting in a chair. also nobody owns soccer, while a video game belongs to a company that can change the rules or shut it off next week. it feels like gamers just want the word so their parents will respect it. why not call it a competition and be happy with that?
  conclusion: "Esports are not real sports."
  target: "clicking a mouse is not a physical ability, you are sitting in a chair"
  counter: >-
    Esports are real sports. Reaction speed and fine motor control are bodily skills, and shooting and motor racing already qualify without anyone running or jumping. Recognition also has practical value, since it brings players athlete visas, doping rules and protection from exploitative team contracts.
- model_labelled: true
  text: >-
    when a dog is old and in pain and there s no hope we put it down and everyone agrees it s the kind thing to do. when it s a person who can actually talk and is begging for it, we make them hang on for months. i don t understand this. we already let patients refuse treatment or stop eating, which has the same result except slower and worse. if your life belongs to you then the end of it should too. most of the objections i hear are religious and that s fine for you but it shouldn t be the law for me. the other one is that families would pressure grandma to get the inheritance, but having two doctors sign off would make abuse impossible. i m talking about adults with a terminal illness who are of sound mind, not somebody going through a bad time.
  conclusion: "Assisted dying should be legal for terminally ill adults."
  target: "having two doctors sign off would make abuse impossible"
  counter: >-
    Assisted dying should remain illegal. Physicians in a brief appointment cannot see years of quiet family pressure or a patient's private guilt about being a burden. Once death becomes the cheapest option available, health systems also have less reason to invest in good care for the dying.
- model_labelled: true
  text: >-
    everyone tells you that renting is throwing money away and you need to buy a house as soon as possible. but nobody counts the mortgage interest, property tax, insurance, closing costs and the new roof, and all of that is thrown away too. rent is the most you will pay in a month and a mortgage is the least. if someone told you to borrow five times your salary and put it all in one stock you would call them crazy, but with a house it s being responsible. you are also stuck there if a better job comes up or the neighbors are awful. a renter can just put the difference in index funds and will always come out ahead. i think people only believe in it because it worked for their parents.
  conclusion: "Renting a home is financially smarter than buying one."
  target: "a renter can just put the difference in index funds and will always come out ahead"
  counter: >-
    Buying a home is usually wiser than renting. Few tenants actually invest their savings every month, and rising rents soon erase the gap while a fixed mortgage stays the same. Owners also reach retirement with low housing costs and no landlord who can force them to move.
- model_labelled: true
  text: >-
    we pick twelve random people who have no legal training, who don t want to be there, and have them decide if someone goes to prison for life. they are supposed to understand dna evidence and financial fraud and then forget things because the judge said to disregard it. anyone who knows something about the subject gets removed by the lawyers. it ends up being about which lawyer is the better actor and whether the defendant looks like a nice person. and juries don t have to give any reasons so you can t even check if they understood the case. we wouldn t do this for any other important job. a panel of professional judges would be free of bias because they are trained to only look at the facts. lots of countries do it this way and they are not dictatorships. i get that juries made sense when the judge worked for the king but that was a long time ago. if i was innocent i know which one i would pick.
  conclusion: "Juries should be replaced by panels of professional judges."
  target: "professional judges would be free of bias because they are trained to only look at the facts"
  counter: >-
    Trial by jury should be preserved. Legal education does not remove prejudice, and officials who hear the same police and prosecutors every day can grow used to believing them. Twelve outsiders bring varied experience and have no career to protect when they reject the government's case.
- model_labelled: true
  text: >-
    i m a guy in my twenties and it is still just assumed that i pay on the first date. this made sense when women couldn t have careers but most of the women i go out with make as much as me or more. the reply is always that whoever asks should pay, which is convenient since men are expected to do the asking. we are two strangers and both there for the same reason, so why is my time worth less? it s not good for women either, since some guys think buying dinner means they are owed something. anyone who really believes in equality would have no reason to object to splitting the bill. once you re a couple treat each other however you want.
  conclusion: "Men and women should split the bill on first dates."
  target: "anyone who really believes in equality would have no reason to object to splitting the bill"
  counter: >-
    Splitting the bill should not be the rule on first dates. Someone can support equal rights and still think that the person who chose the restaurant, or who earns more, ought to pay. Treating each other in turn shows generosity and gives both people a reason to meet again.
- model_labelled: true
  text: >-
    different cultures have had completely different ideas about right and wrong. slavery was normal for most of history, some societies did human sacrifice, and they were all just as sure as we are. in two hundred years people will probably think we were monsters for something. if morality was objective then everyone would agree on it, like they do with math. you can t measure wrongness or find it under a microscope. what we call morals is just feelings that evolved because groups that cooperated survived better, plus whatever your parents taught you. if we had evolved from spiders we would think eating your husband was fine. bringing in god doesn t help because then it s just his opinion. this doesn t mean i think anything goes, i hate murder and want it to be illegal, i just admit that s a preference that most of us happen to share.
  conclusion: "There is no such thing as objective morality."
  target: "if morality was objective then everyone would agree on it"
  counter: >-
    Some moral truths are objective. People have disagreed for centuries about the causes of disease and the age of the earth, yet those questions always had correct answers. If ethics were mere taste, ending slavery would count as a change of fashion instead of real progress.
- model_labelled: true
  text: >-
    congress has a terrible approval rating and yet almost all of them get reelected every time. some have been in there since before i was born and they are writing laws about the internet when they can t use email. people say we already have term limits and they re called elections, but the incumbent has the name, the donors and a district drawn for him, so it isn t a fair fight. we limit the president to two terms and everybody is fine with that. if they couldn t run again they would have no reason to listen to lobbyists and would just do what s right. it was supposed to be something you do for a while and then go home, not a career. twelve years is plenty.
  conclusion: "Members of Congress should have term limits."
  target: "if they couldn t run again they would have no reason to listen to lobbyists"
  counter: >-
    Congress should not have term limits. A legislator who is about to be forced out needs a new employer, which makes pleasing wealthy industries more tempting than ever. Constant turnover would also hand power to unelected staff and interest groups, the only people left with long experience.
- model_labelled: true
  text: >-
    i spent four years of high school and two semesters of college on required spanish and i can barely order food. pretty much everyone i know is the same. you can t learn a language in 45 minutes a day with thirty other kids who don t care, you learn it by living somewhere. and if you already speak english you have the language everybody else is trying to learn. phones can translate anything now so there is no benefit to knowing it yourself. i know people say it s good for your brain, but so is music or programming or anything hard, and we don t force those. meanwhile people graduate without knowing how a credit card works. keep the classes for kids who want them, they d be better without the rest of us in there anyway.
  conclusion: "Foreign language classes should not be mandatory in schools."
  target: "phones can translate anything now so there is no benefit to knowing it yourself"
  counter: >-
    Schools should require a foreign language. An app can handle a menu, but friendships and working relationships depend on speaking directly and catching tone and humor. Making the subject optional would lead poorer schools to drop it, so many children would never discover an ability for it.
- model_labelled: true
  text: >-
    automation is coming for a lot of jobs, first drivers and cashiers and now even office work, and i don t think telling everyone to learn to code is going to cut it. our current welfare system is dozens of different programs each with their own forms and their own staff checking whether you are poor enough. a lot of people who qualify never get it. worse, if you get a raise you can lose your benefits and end up with less than before, so we are punishing people for working. if you just sent every adult a thousand dollars a month all of that goes away. the first thing people say is that everyone would quit their job. but a thousand a month is not a nice life, people would still want cars and vacations, and rich people keep working even though they don t have to. the ones who did quit would mostly be students, new parents or people taking care of a sick relative, and that s useful work that we don t pay for right now. it would also let people walk away from a horrible boss or a bad relationship, or try starting a business without ending up homeless. the second thing people say is how do you pay for it. a basic income would mostly pay for itself through all the bureaucracy we could get rid of, and the money goes right back into the economy anyway. the third is inflation, but we wouldn t be printing money, only moving it around. we already do something like this for old people with social security and it s about the most popular thing the government does. i m not an economist so maybe there s something obvious i am not seeing, but it seems like we will have to do it sooner or later and it d be better to start before things get bad.
  conclusion: "The government should introduce a universal basic income."
  target: "a basic income would mostly pay for itself through all the bureaucracy we could get rid of"
  counter: >-
    A universal basic income would be a mistake. Administration is a small part of welfare spending, so eliminating it would cover almost none of the cost of paying every adult. Replacing targeted help with a flat check would also leave disabled people and poor families with less than they receive today.
- model_labelled: true
  text: >-
    zoos like to say they are about conservation and education. but most of the animals in a zoo aren t endangered and are never going to be released, they are there because people will buy a ticket to see a giraffe. an elephant walks miles every day in the wild and we give it a yard. you can see the bears and big cats pacing back and forth because they ve gone crazy from boredom. as for education, kids look for thirty seconds and ask for ice cream. a documentary does everything a zoo does without locking anything up. if we care about these species we should spend the money protecting where they actually live.
  conclusion: "Zoos are unethical and should be closed."
  target: "a documentary does everything a zoo does without locking anything up"
  counter: >-
    Good zoos should stay open. A film cannot breed a vanishing species, train wildlife veterinarians or shelter animals whose habitat is already gone. Ticket sales also fund protection in the wild, and that money would go to other entertainment rather than to conservation if the gates closed.
- model_labelled: true
  text: >-
    people are dying on waiting lists while we bury perfectly good organs every day. most people say they support donation, they just never get around to checking the box. so why is the default no? if you have a religious objection or it creeps you out you could fill in a form and be taken off, no questions asked, so nobody is being forced. anyone who doesn t bother to opt out obviously doesn t mind. you re dead, you aren t using them, and we already do autopsies without asking permission. it would also save the family from having to make that decision on the worst day of their life. i honestly can t think of a downside that compares to somebody getting to live.
  conclusion: "Organ donation should be opt-out rather than opt-in."
  target: "anyone who doesn t bother to opt out obviously doesn t mind"
  counter: >-
    Organ donation should require explicit consent. Silence often means that a person never heard about the rule or could not manage the paperwork, rather than that they agreed. Taking organs on an assumption could anger grieving relatives and damage the public trust on which transplants depend.
- model_labelled: true
  text: >-
    defenders of loot boxes say it s not gambling because you always get something and you can t cash out. but you pay real money for a random chance at a thing you want, with flashing lights and sounds that are copied straight from slot machines. getting a worthless duplicate is losing, whatever they call it. the companies even call their big spenders whales, they know exactly what they re doing. and this is in games rated for little kids, who aren t allowed to set foot in a casino. people say that s the parents job but parents think they bought a soccer game. every kid who opens these things is being turned into a future gambling addict. i have no problem with selling skins, just put a price on it and let me buy the one i want. otherwise it should be 18 plus and follow the same laws as any other betting.
  conclusion: "Loot boxes should be regulated as gambling."
  target: "every kid who opens these things is being turned into a future gambling addict"
  counter: >-
    Loot boxes should not be treated as gambling. Generations of children bought random trading cards and sticker packs without growing into compulsive bettors, and most players spend little or nothing. Spending limits and published odds would address the harm without forcing identity checks on everyone who plays.
