- model_labelled: true
  text: >-
    every time there is a hurricane the governor goes on tv and says price gougers are vultures and will be prosecuted. and sure, charging twenty dollars for a bag of ice looks disgusting, i wouldn't want to be friends with that guy. but what happens when the ice stays at two dollars? the first person in line buys all of it for his beer and the lady with insulin gets none. high prices make sure supplies go to whoever needs them most. also nobody is going to rent a truck and drive generators in from three states away for the normal price. an expensive generator is still better than an empty shelf.
  conclusion: "Price gouging during disasters should be legal."
  target: "high prices make sure supplies go to whoever needs them most"
  counter: >-
    Price gouging during disasters should be illegal. What someone can pay reflects their bank balance rather than their need, so a wealthy hoarder easily outbids a sick pensioner. Purchase limits stop stockpiling without pricing out families who have just lost everything.
- model_labelled: true
  text: >-
    "If you can't do the time don't do the crime." That's what I hear whenever felons voting comes up, along with how people who break laws shouldn't get to make them. Okay, but they did the time. That is the whole point. My cousin got out nine years ago, he has a job and pays taxes and has two kids in public school, and he can't even vote for the school board. Once a sentence is over the person has nothing left to prove to anybody. We keep telling these people to rejoin society and then we shut the main door on them. Give them the ballot back the day they walk out.
  conclusion: "Felons should regain the vote upon release from prison."
  target: "Once a sentence is over the person has nothing left to prove to anybody"
  counter: >-
    Felons should not automatically regain the vote upon release. Leaving prison shows only that time has passed, and many still have parole to complete and victims to repay. Restoring the right after a period of lawful living would give them something worthwhile to earn.
- model_labelled: true
  text: >-
    i have moved four times in six years and every time it was because the landlord put the rent up by some crazy amount. nothing in the apartment got better, same broken dishwasher, same carpet. they do it because they know moving costs you a deposit and a week of your life. the building is already built so limiting the rent can't make any housing disappear. meanwhile kids get pulled out of their schools and old people have to leave streets they lived on for forty years. we already limit what the power company can charge because people can't go without it, and i don't see how a roof is different.
  conclusion: "Cities should adopt rent control."
  target: "the building is already built so limiting the rent can't make any housing disappear"
  counter: >-
    Cities should reject rent control. Existing apartments can vanish from the market when owners sell them, convert them or let them decay. Caps also discourage new construction, leaving anyone who arrives later to compete for fewer homes at even higher prices.
- model_labelled: true
  text: >-
    throw the bums out, right? everybody i know wants term limits, left and right, it's the one thing my whole family agrees on at thanksgiving. career politicians get old and corrupt and out of touch and fresh faces will fix it. except think about who stays when the senators have to leave. the lobbyists stay, and they will be the only ones in the building who know how a budget works. nobody would want a surgeon fired for having twelve years of experience. and if a politician is really bad the voters can simply remove him at the next election. why should i be banned from keeping one i actually like?
  conclusion: "Congress should not have term limits."
  target: "if a politician is really bad the voters can simply remove him at the next election"
  counter: >-
    Congress needs term limits. Incumbents enjoy safe districts, donor networks and familiar names, so even poor performers rarely face a serious challenge. Regular open seats would attract capable newcomers and prevent a handful of veterans from controlling the important committees for decades.
- model_labelled: true
  text: >-
    Supposedly the jury is the crown jewel of our legal system, twelve honest citizens standing between you and the government. I believed that too until I served on one. One man slept, one woman said the defendant had guilty eyes, and the rest of us wanted to be done before the weekend. It was a fraud case and not one of us understood the accounting. Judges are trained to put their biases aside, so they won't be swayed like we were. They also have to write down their reasons, which you can appeal. We don't pull random people off the street for any other important job, and a panel of judges ought to be doing this one.
  conclusion: "Professional judges should replace juries."
  target: "Judges are trained to put their biases aside, so they won't be swayed like we were"
  counter: >-
    Juries should not be replaced by professional judges. Legal education does not remove prejudice, and years of hearing similar cases can make guilt seem routine. Twelve outsiders challenge each other's assumptions and have no career to protect when they rule against the state.
- model_labelled: true
  text: >-
    people say some crimes are so horrible that death is the only fair answer, and honestly when i read about a child killer i feel the same way. if it was my kid i would want to do it myself. but the courts are run by the same government that loses my mail. witnesses get it wrong, labs mix things up, prosecutors want to get reelected. you can let a man out of a cell and say sorry but you can't dig him up. besides, spending your whole life in prison is a worse punishment anyway. and the families get dragged through twenty years of appeals waiting on an execution that might never come.
  conclusion: "The death penalty should be abolished."
  target: "spending your whole life in prison is a worse punishment anyway"
  counter: >-
    The death penalty should be retained. Condemned murderers usually fight for years to get a life sentence instead, which shows which fate they consider harsher. Without execution, an inmate who will never be released faces little further penalty for killing a guard.
- model_labelled: true
  text: >-
    there are people sitting on dialysis for years waiting for a kidney while most of us walk around with a spare. in a transplant the surgeon gets paid, the nurses get paid, the hospital gets paid a fortune, and the only person who has to do it for free is the one getting cut open. we let people take money for logging and crab fishing and joining the army, which are all dangerous. nobody would sell a kidney unless it made their life better. i think it should be legal to sell one, with proper doctors and a waiting period. it would probably even save money since dialysis costs so much.
  conclusion: "People should be allowed to sell their kidneys."
  target: "nobody would sell a kidney unless it made their life better"
  counter: >-
    Kidney sales should remain prohibited. Desperate people accept harmful deals to survive the month, and the payment runs out long before the health risks do. Once organs count as assets, creditors and relatives will pressure the poor to cash them in.
- model_labelled: true
  text: >-
    The argument for the electoral college is always that without it California and New York would pick every president and the small states would be ignored. It protects rural America, the founders were geniuses, and so on. Has anybody seen a candidate campaigning in Wyoming lately? They go to the same six or seven swing states and the rest of us watch on TV. I live in a safe state and my vote has never mattered once. If every vote counted the same, candidates would have to visit every part of the country. We pick governors by who gets the most votes and nobody calls that mob rule.
  conclusion: "The president should be elected by national popular vote."
  target: "If every vote counted the same, candidates would have to visit every part of the country"
  counter: >-
    The electoral college should continue to choose the president. Campaigns chasing a national total would concentrate on large metropolitan areas, where voters are cheapest to reach. A close result could also trigger recounts in every precinct instead of containing the dispute within one state.
- model_labelled: true
  text: >-
    isn't it natural to want to leave something to your kids? didn't you already pay tax on that money once? i hear this every time and i get the feeling behind it, i have kids too. but the dead person isn't paying anything, they are dead. the one paying is some fifty year old who did nothing except get born in the right house. i get taxed on every hour i work and he gets a million for going to a funeral. people don't work any less because of what happens after they die. we can't keep saying this is a country where you earn your place while whole fortunes get handed down.
  conclusion: "Inheritances should be taxed much more heavily."
  target: "people don't work any less because of what happens after they die"
  counter: >-
    Inheritances should not be taxed more heavily. Providing for children is a major reason why parents keep saving and building businesses long after their own needs are met. Steep rates would force family firms to sell while the richest escape through trusts.
- model_labelled: true
  text: >-
    I got a job at a grocery store at sixteen and taxes came out of my very first check. I could drive a car on the highway, and if I did something bad enough I could be tried as an adult. But I had no say in any of it. Teenagers are taking civics right now so they know more about government than most adults. They are also the ones who will be living with the debt and the climate for the next seventy years. Eighteen is about the worst time to start voting since everyone is moving away and doesn't know where to register, so the habit never forms.
  conclusion: "The voting age should be lowered to sixteen."
  target: "Teenagers are taking civics right now so they know more about government than most adults"
  counter: >-
    The voting age should stay at eighteen. Memorizing how a bill passes is different from judging policies after paying rent and supporting yourself. Most sixteen-year-olds also depend on parents and teachers, who would gain considerable influence over how those ballots are cast.
- model_labelled: true
  text: >-
    my roommate won't buy shirts from bangladesh because sweatshops are evil, the hours are brutal and the pay is a few dollars a day. all true, i wouldn't last a week in one. but what does she think happens to the woman sewing the shirt when the orders stop? she doesn't go off to college, she goes back to a rice field for half the money. people line up for those jobs so the conditions must be acceptable to them. every country that got rich went through a stage of ugly factories, including ours. boycotting them just makes us feel clean while somebody poorer than us pays for it.
  conclusion: "Boycotting sweatshop goods does more harm than good."
  target: "people line up for those jobs so the conditions must be acceptable to them"
  counter: >-
    Boycotting sweatshop goods does more good than harm. A queue of applicants proves desperation, and new hires cannot know about locked fire exits or stolen wages. Brands that fear losing customers have a reason to pay for safer factories while keeping production going.
- model_labelled: true
  text: >-
    apparently asking for id at the polls is voter suppression now. i'm told that poor people and old people can't get one, that fraud hardly ever happens, and that the whole thing is a trick to win elections. maybe some politicians do mean it that way. but i need id to pick up a package, buy cold medicine or open a bank account, so basically everyone already has one. last time i voted i just said a name and they handed me a ballot. how would you even know fraud is rare if you never check? half the country doubts the results every time and this seems like a cheap way to calm that down.
  conclusion: "Voters should be required to show identification."
  target: "i need id to pick up a package, buy cold medicine or open a bank account, so basically everyone already has one"
  counter: >-
    Voters should not have to show identification. Many elderly and poor citizens manage without cars or banking, and their documents are missing or expired. Turning them away would distort elections far more than impersonation, which risks prison for a single extra ballot.
- model_labelled: true
  text: >-
    I know how this sounds. Politicians are overpaid crooks, they are on recess half the year, and the last thing they deserve is a raise. That is what everybody says and it gets easy applause. But a member of Congress has to keep two homes and makes less than a junior lawyer at a big firm. So who takes the job? People who are already millionaires and people who plan to cash in later. Someone earning a million a year would have no reason to take a bribe. There are only a few hundred of them and they control trillions, so tripling the salary would be a rounding error.
  conclusion: "Members of Congress should be paid much more."
  target: "Someone earning a million a year would have no reason to take a bribe"
  counter: >-
    Members of Congress should not get a large raise. Greed has no natural ceiling, and very rich officials are caught trading favors too. Bigger salaries would distance lawmakers further from ordinary households and make them more dependent on the donors who keep them in office.
- model_labelled: true
  text: >-
    last year i broke my ankle and the first thing i said to the people helping me was please don't call an ambulance. i have insurance, i pay for it every month, and i still got bills from three different companies i never heard of. my dad is staying in a job he hates until 65 only for the coverage. every hospital has a whole floor of people whose job is to argue with another floor of people at the insurer. getting rid of that paperwork would pay for covering everybody. just put us all on one government plan and take it out of my taxes, i'm paying for it either way.
  conclusion: "The United States should adopt single-payer health care."
  target: "getting rid of that paperwork would pay for covering everybody"
  counter: >-
    The United States should reject single-payer health care. Most medical spending goes to staff, drugs and treatment, and a public insurer would still have claims to check. As free care increased demand, the government would have to raise taxes sharply or make patients wait.
- model_labelled: true
  text: >-
    "it's your civic duty, people died for your right to vote, if you don't vote you can't complain." i get this speech from my sister every two years like i kicked a dog. people died for my right to go to church too and nobody says i have to go. i don't follow politics, i couldn't tell you what a comptroller does, and me guessing would only cancel out someone who did the homework. no election i could vote in is ever going to come down to one ballot. and i pay the same taxes as she does so i will complain as much as i want, thanks.
  conclusion: "There is nothing wrong with choosing not to vote."
  target: "no election i could vote in is ever going to come down to one ballot"
  counter: >-
    Choosing not to vote is irresponsible. Local races are sometimes settled by tiny margins, and when many people use the same excuse their absence decides the outcome. Politicians also notice which groups stay home and feel free to neglect their needs.
- model_labelled: true
  text: >-
    Hate speech hurts people, it makes minorities feel unsafe, and lots of decent democracies ban it without turning into dictatorships. I have heard the case many times and I don't think the people making it are stupid. My problem is that somebody has to decide what counts, and sooner or later that will be the politician you are most scared of. Do you want him holding that power? Bad ideas always lose when they are argued out in the open. Arresting a bigot just makes him a martyr and gets him ten times the audience. I would rather know who these people are, so keep the police out of it.
  conclusion: "Hate speech should not be a crime."
  target: "Bad ideas always lose when they are argued out in the open"
  counter: >-
    Hate speech should be a crime. Prejudice has often won public debates, because fear and repetition persuade more easily than evidence. Sustained abuse also drives its targets out of the discussion, so narrowly drawn laws can leave more people free to speak.
- model_labelled: true
  text: >-
    make the corporations pay their fair share! great slogan, fits on a sign. the trouble is a corporation is a stack of paper and it can't pay anything, only people can. every dollar of corporate tax just gets passed on to customers and workers. the giant companies hire five hundred accountants and move their profits to some island, so the ones who really pay the full rate are the medium sized ones that can't afford the tricks. think of all the smart people wasting their lives on that game. if you want money from rich shareholders then tax the rich shareholders when they get their dividends and skip the middle step.
  conclusion: "The corporate income tax should be abolished."
  target: "every dollar of corporate tax just gets passed on to customers and workers"
  counter: >-
    The corporate income tax should be kept. Much of it falls on owners, since firms cannot raise prices or cut wages at will without losing business and staff. Removing it would let wealthy people pile up untaxed earnings inside companies indefinitely.
- model_labelled: true
  text: >-
    My grandmother took eleven weeks to die of bone cancer and she asked us nearly every day to make it stop. Her mind was completely clear. The doctors were allowed to let her starve herself, but they weren't allowed to give her something to end it gently. That same year we had our dog put down and everybody told us it was the kind thing to do. I can't get past that. Requiring two doctors to sign off would rule out anyone being pressured. Whose life is it, if not yours? Nobody who has a religious objection would have to do it, they just wouldn't get to choose for my family.
  conclusion: "Assisted dying should be legal for terminally ill adults."
  target: "Requiring two doctors to sign off would rule out anyone being pressured"
  counter: >-
    Assisted dying should remain illegal. Brief medical interviews cannot uncover years of family hints or a patient's private guilt about being a burden. Once death becomes an approved and inexpensive option, frail people may feel obliged to justify wanting costly care instead.
- model_labelled: true
  text: >-
    they'll take our jobs, they'll use up the welfare, a country without borders isn't a country. yeah i have heard it, my uncle posts it daily. the same things were said about his own grandparents when they got off the boat. immigrants buy groceries and haircuts too so they make jobs as well as take them. anybody can move from mississippi to massachusetts and nothing collapses, so it would work the same between countries. i did nothing to deserve being born here. if someone wants to rent a room and somebody else wants to hire him, i can't see why armed guards should stop it. check for criminals and let everyone else in.
  conclusion: "Countries should open their borders to peaceful migrants."
  target: "anybody can move from mississippi to massachusetts and nothing collapses, so it would work the same between countries"
  counter: >-
    Countries should keep limits on immigration. American states share laws, a welfare system and broadly similar incomes, while the gaps between nations would prompt far larger movements. Housing, schools and hospitals take years to expand, and poorer residents would bear the shortages.
- model_labelled: true
  text: >-
    the team owner in my city says a new stadium will bring thousands of jobs and put us on the map, and the mayor is nodding along. there's a nice drawing with trees and happy people eating outside. they say it pays for itself. well if it pays for itself why doesn't the billionaire want to pay for it? the jobs are selling hot dogs ten days a year. all the money spent at games would have been spent somewhere else in town anyway. we are still paying off the last stadium and the library is closed on mondays. if he wants to move the team i'll help him pack.
  conclusion: "Cities should not subsidize sports stadiums."
  target: "all the money spent at games would have been spent somewhere else in town anyway"
  counter: >-
    Cities should help fund sports stadiums. Matches and concerts attract outside visitors whose hotel and restaurant spending would otherwise go to another region. A public stake also lets officials demand long leases and neighborhood improvements while keeping a team that residents value.
- model_labelled: true
  text: >-
    I am 34 and have never once had to do anything for my country apart from taxes. I also don't have a single friend who didn't go to college or who votes differently from me, and I think those things are connected. My grandfather got drafted and shared a bunk room with farmers and bankers' sons, and he talked about it for the rest of his life. Making people live and work together for a year would get rid of our political divisions. It wouldn't need to be the army, there are trails to fix and nursing homes short of staff. Most eighteen year olds have no idea what they want to do yet anyway.
  conclusion: "A year of national service should be mandatory."
  target: "Making people live and work together for a year would get rid of our political divisions"
  counter: >-
    National service should remain voluntary. Generations that were drafted together still split bitterly over politics, because sharing a room does not settle conflicting values. Compulsion would also take a year of earnings from young people and hand vulnerable patients to unwilling helpers.
- model_labelled: true
  text: >-
    how can anyone be against the minimum wage, do you want people to starve? that's the reaction i get. and i agree nobody can raise a family on five dollars an hour. but the law doesn't say anyone has to hire you, it only says that if your work isn't worth the set amount you get zero. my brother has a record and no diploma and he would take anything to get a foot in the door. employers have to compete for workers so they can't get away with underpaying. if we want poor people to have more money then send them a check, and stop making the cheapest jobs illegal.
  conclusion: "The minimum wage should be abolished."
  target: "employers have to compete for workers so they can't get away with underpaying"
  counter: >-
    The minimum wage should be kept. People with no savings, no car and few local openings cannot shop around, which gives businesses power to hold pay down. Without a legal floor, taxpayers would end up covering more of the payroll of profitable companies.
- model_labelled: true
  text: >-
    i got a 200 dollar speeding ticket last spring and it was my grocery money for the month. my boss got the same ticket on the same road and laughed about it, he parks in the fire lane too because he says it's just what the spot costs. so we have one law but it's only a punishment for one of us. a fine is supposed to sting enough that you don't do it again. the government already knows what everybody makes so it would be easy to work out a percentage. two days of pay for me and two days of pay for him, that is what equal treatment would really look like.
  conclusion: "Fines should be proportional to income."
  target: "the government already knows what everybody makes so it would be easy to work out a percentage"
  counter: >-
    Fines should be the same regardless of income. Tax records miss cash earnings and unsold assets, so salaried workers could pay more than wealthy people who report little. Police would also gain an incentive to pursue expensive cars rather than dangerous drivers.
- model_labelled: true
  text: >-
    Monarchy is an embarrassing leftover, nobody should get a job by being born, and the palaces cost a fortune. I used to say all this at university and felt very clever. On paper it is still hard to answer. Then I look at countries with presidents, where half the people hate the head of state at any given time. A king never had to win an election so he stands for everybody equally. The prime minister has to go and bow to someone every week, which is good for him. Norway and Denmark don't seem very oppressed to me. And a president would want a palace and guards as well, with no tourists coming to look.
  conclusion: "Constitutional monarchy is better than a republic."
  target: "A king never had to win an election so he stands for everybody equally"
  counter: >-
    A republic is better than a constitutional monarchy. Being chosen by nobody does not make a ruler representative, especially one raised in extreme privilege. An elected ceremonial president can stay above daily politics and can be removed after proving corrupt or unfit.
- model_labelled: true
  text: >-
    the police say civil forfeiture is a vital tool against the cartels, you hit them in the wallet because the bosses never get caught with the drugs. sounds great in a press conference. in real life it's a guy driving to buy a used truck with eight thousand in cash, and they take it and never charge him with anything. then he has to hire a lawyer to prove his own money is innocent and the department gets to keep it if he gives up. if someone is really a criminal it should be no trouble to convict them first. anywhere else we would call this robbery and it needs to end.
  conclusion: "Civil asset forfeiture should be abolished."
  target: "if someone is really a criminal it should be no trouble to convict them first"
  counter: >-
    Civil asset forfeiture should remain available. Owners of illicit money are often abroad, dead or hidden behind shell companies, which makes a prosecution impossible even when its origin is clear. Abolition would leave those proceeds funding further crime instead of compensating victims.
- model_labelled: true
  text: >-
    insider trading is cheating, it rigs the market against the little guy, lock them up. that's what every movie says. but who is actually the victim? if i sell my shares on tuesday i was going to sell them anyway, so it makes no difference to me who bought them. and when the people inside a rotten company start dumping stock, the price drops and warns everyone months before the official report. right now we make the only people who know the truth sit on their hands. hardly anyone gets caught either, so all the law does is fool small investors into thinking it's a fair game.
  conclusion: "Insider trading should be legal."
  target: "if i sell my shares on tuesday i was going to sell them anyway, so it makes no difference to me who bought them"
  counter: >-
    Insider trading should stay illegal. Every gain made on secret information comes at the expense of other investors, who respond by demanding worse terms or leaving the market. Executives would also be rewarded for delaying announcements and even for damaging their own companies.
- model_labelled: true
  text: >-
    I have been a warehouse worker in a union shop and a non union shop, doing the same job about ten miles apart. At the first one I made six dollars more an hour and when a supervisor tried to write me up for going to my kid's surgery, somebody came and sat in that meeting with me. At the second one people got fired by text. One person can't negotiate with a billion dollar company, it's a joke. Companies spend millions fighting unions, which proves they must be good for workers. The dues were about the price of a pizza a week. Most people would be better off in one.
  conclusion: "Most workers would be better off in a union."
  target: "Companies spend millions fighting unions, which proves they must be good for workers"
  counter: >-
    Most workers would not be better off in a union. Employers also resist strikes and rigid rules that cost money without putting any of it into paychecks. Seniority systems can hold back capable newcomers, and higher costs may send the jobs elsewhere.
- model_labelled: true
  text: >-
    what, you want some random plumber writing the laws? that's the first thing people say when i bring up picking the legislature by lottery. they say we need qualified people and elections keep them accountable. have you seen who wins elections? the only thing they are qualified at is begging rich people for money, and wanting the job that badly is a red flag by itself. a few hundred random citizens would have nurses and renters and truck drivers in it, like the actual country. with no campaign to pay for they would be impossible for lobbyists to influence. they can call in experts the same way the current ones do.
  conclusion: "Legislators should be chosen by lottery instead of election."
  target: "with no campaign to pay for they would be impossible for lobbyists to influence"
  counter: >-
    Legislators should be elected rather than drawn by lot. Special interests also work through selective briefings and future job offers, and inexperienced members would be especially exposed to both. Citizens would lose their only means of dismissing a government that makes terrible decisions.
- model_labelled: true
  text: >-
    "if you have nothing to hide you have nothing to fear." the government says it only wants a way into encrypted messages to catch terrorists and child abusers, and who could be against catching them? nobody, that's why they always use those examples. but there is no such thing as a door only the good guys can open. the same agencies can't even keep their own employee files from getting hacked. any real criminal would just switch to some other app the next day. so the only people left being watched are you and me and our bank details. i have nothing to hide in the bathroom either and i still shut the door.
  conclusion: "Governments should not require backdoors in encrypted messaging."
  target: "any real criminal would just switch to some other app the next day"
  counter: >-
    Governments should require lawful access to encrypted messages. Many offenders are careless, and those seeking victims must use the popular services where their victims are. Making every conversation immune to a warrant leaves serious crimes unsolved even when a judge has seen strong evidence.
- model_labelled: true
  text: >-
    Everyone my age seems to agree that student loans should be cancelled. We were only eighteen, we were told college was the only way, the banks got a bailout so why not us. I have some sympathy, tuition is a ripoff. But the debt doesn't vanish, it gets moved onto people like my brother who went to work as a roofer and will earn less than most graduates ever will. I lived with my parents until 28 to pay mine off. Everybody who signed those papers knew exactly what they were agreeing to. And the colleges would just raise prices again and we'd be back here in ten years.
  conclusion: "Student debt should not be cancelled."
  target: "Everybody who signed those papers knew exactly what they were agreeing to"
  counter: >-
    Student debt should be cancelled. Teenagers with no financial experience could hardly foresee compounding interest, recessions or misleading promises about employment. Relief would let them start businesses and families, and would particularly help those who left with loans but without a degree.
- model_labelled: true
  text: >-
    my town had a furniture plant until i was twelve and now it has a dollar store and a methadone clinic. the economists said we would all retrain and get better jobs and i'm still waiting to meet one person who did. we got cheaper tvs out of it i guess. then the pandemic came and it turned out we couldn't even make our own masks. you can't ask a company here to follow safety and pollution rules and then compete against places that have none. if imports cost more the factories will come back to towns like mine. i would gladly pay a few dollars extra for a chair.
  conclusion: "The country should put high tariffs on imported goods."
  target: "if imports cost more the factories will come back to towns like mine"
  counter: >-
    The country should keep tariffs low. Production usually shifts to another cheap nation, and the plants that do return rely on machines rather than large workforces. Meanwhile domestic manufacturers pay more for parts, and exporters lose customers when trading partners retaliate.
- model_labelled: true
  text: >-
    a nation that can't balance its checkbook is doomed, we are robbing our grandchildren, look at the scary debt clock. i've been hearing that since i was in diapers and the collapse is always about five years away. people say no family could run its finances this way, and that's right, because a family retires and dies and doesn't have its own currency. a government that prints its own money can always pay what it owes. a lot of it is owed to our own pension funds anyway. the national debt just isn't the emergency people think, and my grandchildren would rather inherit working bridges than a tidy spreadsheet.
  conclusion: "The national debt is not a serious problem."
  target: "a government that prints its own money can always pay what it owes"
  counter: >-
    The national debt is a serious problem. Creating currency to repay lenders simply turns the bill into inflation, which erodes wages and savings. Growing interest payments also crowd out public services and leave less room to borrow when a real crisis arrives.
- model_labelled: true
  text: >-
    Isn't electing judges more democratic? Shouldn't the people get a say over someone with that much power? That is the usual defense and it sounds fine until you get the ballot. I had nineteen judges on mine and I picked by whose name I liked. The only people who pay attention are the lawyers who donate to them and then show up in their courtroom. And the ads are all about who locked up the most people, so good luck if your trial is in October. An appointment committee would choose purely on merit. A judge's whole job is sometimes to do the unpopular thing, and we fire them for it.
  conclusion: "Judges should be appointed rather than elected."
  target: "An appointment committee would choose purely on merit"
  counter: >-
    Judges should be elected. Selection panels have political loyalties and professional friendships of their own, and they exercise them behind closed doors. Elections give the community a way to remove an abusive or lazy judge whom legal insiders would prefer to protect.
- model_labelled: true
  text: >-
    i don't even smoke weed, it makes me anxious, but i think it's ridiculous that it is still illegal in so many places. a guy i went to school with got caught with a bag at nineteen and it still comes up on background checks. meanwhile i can buy enough vodka to kill myself at the gas station. anyone who wants weed already gets it so legalizing won't make more people use it. the only difference is whether the money goes to a gang or to a store that checks id and pays taxes. cops have burglaries they never even show up for and i'd like them to work on those.
  conclusion: "Marijuana should be legalized."
  target: "anyone who wants weed already gets it so legalizing won't make more people use it"
  counter: >-
    Marijuana should not be legalized. Convenient shops, lower prices and advertising attract customers who would never approach a dealer. A commercial industry earns most from dependent users and will push stronger products, while possession penalties could be eased without creating that industry.
- model_labelled: true
  text: >-
    landlords are parasites, they don't build anything, they just sit there collecting half your paycheck. you can get a thousand upvotes for saying that on here any day. i have had a bad one myself who kept my deposit over a nail hole. but when i moved for a one year contract i didn't want to buy a house, and somebody had to own the place. when the furnace died it cost him six grand and cost me a phone call. he takes all the risk and the tenant takes none. nobody calls the grocery store a parasite even though you need food and they didn't grow it.
  conclusion: "Landlords provide a valuable service."
  target: "he takes all the risk and the tenant takes none"
  counter: >-
    Landlords mostly extract value rather than provide it. Renters face eviction and sudden increases, and their payments already cover the repairs and insurance that protect the owner. Investors also outbid would-be buyers, creating much of the demand for rentals that they claim to serve.
- model_labelled: true
  text: >-
    We are always told that patents reward the little inventor in his garage, and that without them nobody would bother to invent anything. It's a lovely story. The little inventor can't afford a two million dollar lawsuit, so his patent is wall decoration. The ones who really use them are giant firms and trolls who make nothing and sue people who do. Drug companies change a coating and get years more of monopoly. Being first to market is already enough reward for any invention. Recipes and clothing styles get copied all the time and somehow we keep getting new ones. I'd scrap the whole patent system tomorrow.
  conclusion: "The patent system should be abolished."
  target: "Being first to market is already enough reward for any invention"
  counter: >-
    The patent system should be preserved. A brief head start cannot repay a decade of research when rivals can copy the finished medicine cheaply. Without protection, companies would hide their discoveries as trade secrets instead of publishing them for others to build on.
- model_labelled: true
  text: >-
    the neighbors at my city council meeting say apartments will ruin the character of the street, there will be no parking, the schools will fill up, and they bought their homes expecting it to stay this way. i understand not liking change. but you bought your lot, you didn't buy the whole neighborhood. on most of the land in this city it is literally illegal to build anything except one house with a yard, and then the same people wonder why their kids moved four hours away. let builders put up more units and prices will drop for everyone. the teachers at those precious schools can't even afford to live here.
  conclusion: "Cities should end single-family zoning."
  target: "let builders put up more units and prices will drop for everyone"
  counter: >-
    Cities should keep single-family zoning. Permission to build more raises the value of land, and developers often replace modest houses with luxury units. Directing growth toward transit corridors adds homes without overloading streets and sewers that were designed for far fewer people.
- model_labelled: true
  text: >-
    you need a license to cut hair in my state but anybody can help pick who controls the nuclear weapons. i have a coworker who thinks the president sets gas prices with a dial or something and she votes in every election. a bad vote doesn't just hurt you, it hurts everyone else who has to live with the result. we already make immigrants pass a civics test before they can become citizens and nobody thinks that is evil. a few basic factual questions couldn't be biased against anybody. put the answers online, let people retake it for free. if you can't spare ten minutes for that then how much did you care?
  conclusion: "Citizens should pass a civics test before voting."
  target: "a few basic factual questions couldn't be biased against anybody"
  counter: >-
    Voting should never depend on a civics test. Even neutral questions favor people with better schooling and more free time, and officials in power would decide what gets asked. Those excluded would lose their means of demanding the education they were denied.
- model_labelled: true
  text: >-
    Members of Congress get private briefings on wars, pandemics and which industries are about to be regulated, and then they go home and call their broker. I work at a bank in a pretty low position and I have to get permission before I trade anything. A referee isn't allowed to bet on the game. Some of them beat the market year after year, which can only mean they are using inside information. Even the honest ones are voting on companies they own pieces of. They can put their money in an index fund like the rest of us, and if that's too big a sacrifice they can find other work.
  conclusion: "Members of Congress should be banned from trading individual stocks."
  target: "Some of them beat the market year after year, which can only mean they are using inside information"
  counter: >-
    Members of Congress should remain free to trade stocks. Among hundreds of investors, a few will enjoy long winning streaks through luck alone. Prompt disclosure and enforcement of existing law can catch real abuse without discouraging people with business experience from seeking office.
- model_labelled: true
  text: >-
    if you give people free money they will just lie on the couch all day, says my dad, who is retired on a government check and busier than i have ever seen him. supposedly a basic income would wreck the work ethic and bankrupt the country. but the welfare we have now is what really punishes work, my friend turned down a raise because she'd lose her childcare help. in the trials people kept their jobs, so we know it would work for a whole country. with a thousand a month you could leave a bad boss or a bad husband. just send it to everyone and get rid of the forms.
  conclusion: "The government should provide a universal basic income."
  target: "in the trials people kept their jobs, so we know it would work for a whole country"
  counter: >-
    The government should not provide a universal basic income. Participants in small experiments know the payments will end and never face the taxes needed to fund them. Spreading money across everyone would also leave less for disabled people and others with greater needs.
- model_labelled: true
  text: >-
    marriage is the foundation of society and the state has to support it, or so both parties keep telling me. they only fight about who gets to join. nobody stops to ask why i need a license from the county to love someone in the first place. my two aunts are sisters who have shared a house for thirty years and they get none of the tax breaks that a couple gets after one drunk night in vegas. everything marriage does legally could be handled with an ordinary contract. have whatever wedding you like at your church or on a beach. the government doesn't keep a list of best friends and we manage fine.
  conclusion: "The government should stop licensing marriages."
  target: "everything marriage does legally could be handled with an ordinary contract"
  counter: >-
    The government should continue to license marriages. Private agreements cannot bind immigration offices, pension systems or courts deciding who must testify. Many couples would never hire a lawyer, leaving the partner who gave up a career with no protection after a separation.
- model_labelled: true
  text: >-
    Gun owners will tell you that criminals don't follow laws, that it's a constitutional right, and that any license is step one toward confiscation. I grew up hunting so I have heard it at every family dinner, and it's true most owners never hurt anybody. But I have also been at the range next to a man who bought his pistol that morning and pointed it at my stomach while asking how to load it. We license drivers and it works fine, so guns would be no different. A class, a test and a background check is a couple of weekends. If you are as responsible as you say then you'll pass.
  conclusion: "Owning a gun should require a license."
  target: "We license drivers and it works fine, so guns would be no different"
  counter: >-
    Gun ownership should not require a license. Driving tests address accidents, whereas most shootings are deliberate acts that training would not prevent. Fees and delays would fall hardest on poor people and on those facing an immediate threat who need protection quickly.
- model_labelled: true
  text: >-
    i live in a country where you get a small fine if you don't vote and i honestly think everywhere should make it compulsory. it takes twenty minutes on a saturday and you get a sausage after. our parties don't spend all their money scaring their own side into showing up, and there's no point trying to keep the other side home. young people and poor people turn out the same as everyone so they can't be ignored. when people know they have to vote they go and learn about the issues. you can still hand in a blank paper if you hate them all. jury duty is a much bigger hassle and everyone accepts that.
  conclusion: "Voting should be compulsory."
  target: "when people know they have to vote they go and learn about the issues"
  counter: >-
    Voting should be voluntary. A penalty can force attendance but cannot create interest, so reluctant citizens often choose the first or most familiar name. Their guesses could decide close races, while the fines would land mainly on people whose lives are already difficult.
- model_labelled: true
  text: >-
    every billionaire is a policy failure, nobody earns that much, they are sitting on it like dragons while people go hungry. i see this all day and i get why it's popular when rent is what it is. but there is no cave full of gold. it's shares in a company they started, and the number is big because other people think the company is useful. nobody gets that rich unless customers freely chose what they were selling. i'm not any poorer because some guy's stock went up. if you take it away at 999 million you are just forcing founders to hand over their companies right when they've shown they are good at running them.
  conclusion: "There is nothing wrong with billionaires existing."
  target: "nobody gets that rich unless customers freely chose what they were selling"
  counter: >-
    The existence of billionaires is harmful. Many huge fortunes come from inheritance, political favors or buying up competitors until consumers have nowhere else to go. Wealth on that scale also purchases media outlets and influence over laws, weakening everyone else's voice in government.
- model_labelled: true
  text: >-
    Plea bargains keep the courts moving, the prosecutors say, and the defendant gets a lighter sentence so everybody wins. Without them the system would grind to a halt. Well, picture being innocent and getting told you can take one year today or risk twenty at trial. I would sign, and so would you. If a cop got a confession by making that kind of threat we would throw it out. It's a punishment for using your right to a trial and it shouldn't be allowed. If every case had to be tried, prosecutors would just drop the petty ones and the courts would cope fine.
  conclusion: "Plea bargaining should be banned."
  target: "If every case had to be tried, prosecutors would just drop the petty ones and the courts would cope fine"
  counter: >-
    Plea bargaining should remain legal. Serious charges alone would overwhelm the available judges, leaving defendants waiting even longer in jail. Negotiated pleas also spare victims from testifying and persuade minor participants to give evidence against the people who run criminal organizations.
- model_labelled: true
  text: >-
    i spent two whole weekends on my taxes this year and i still don't know if i did them right. there are brackets and credits and phase outs and every one of them was put there by some lobbyist. the rich hire people to find the holes and end up paying a lower rate than their receptionist. with one rate for everybody there would be no loopholes left to use. if you make ten times what i do you pay ten times as much, i don't see what is unfair about that. and people would think harder about voting for new spending if it couldn't always be billed to somebody else.
  conclusion: "A flat tax should replace progressive income tax."
  target: "with one rate for everybody there would be no loopholes left to use"
  counter: >-
    Income tax should remain progressive. Avoidance comes from disputes over what counts as income, and those would survive with a single bracket. Raising the same revenue at a uniform percentage would shift the burden from top earners onto households with little to spare.
- model_labelled: true
  text: >-
    let the people decide, what could be fairer than that? referendums are supposed to be democracy in its purest form and if you object you're an elitist who thinks voters are dumb. i don't think they're dumb, i think they have jobs. last election i was asked to rule on staffing at dialysis clinics, and all i had to go on was two sets of ads paid for by the people with money at stake. we vote yes on lower taxes and yes on more spending on the same sheet of paper. representatives actually read and understand the bills before they vote. that's what we hired them for so let them do it.
  conclusion: "Referendums are a bad way to make laws."
  target: "representatives actually read and understand the bills before they vote"
  counter: >-
    Referendums are a good way to make laws. Legislators routinely approve enormous texts unread on party orders, while a public question gets months of scrutiny. Direct votes also allow reforms that politicians block out of self-interest, such as fairer districts and tighter ethics rules.
- model_labelled: true
  text: >-
    The fossil fuel companies have known for decades what they are doing and it still costs nothing to dump carbon in the air. If I dumped my trash in the park I would get a bill. Right now we have a thousand little rules about light bulbs and dishwashers and subsidies for whoever has the best lobbyist, and it's not getting us there. One tax on carbon would do more than all of it. When gas costs more people will simply switch to something cleaner. You could even mail the money back to everyone in equal checks, so it isn't about growing the government, it's only about making the price honest.
  conclusion: "Governments should impose a carbon tax."
  target: "When gas costs more people will simply switch to something cleaner"
  counter: >-
    Governments should not impose a carbon tax. Rural drivers and renters often have no practical alternative, so they would pay more while burning the same fuel. Heavy industry could move to countries with weaker rules, taking jobs away without reducing global emissions.
- model_labelled: true
  text: >-
    we settled this in the civil war, the union is forever, and anybody who talks about secession is a traitor or a crank. that's the standard answer. and yes the last people who tried it did it for about the worst reason possible. but winning a war doesn't prove an argument, and this whole country began by leaving another one. we cheer when people overseas vote for independence. if two thirds of a state wants out, what are we going to do, bomb them? a state leaving is really only the business of the people who live there. a marriage you are never allowed to leave is not a healthy one.
  conclusion: "States should have the right to secede."
  target: "a state leaving is really only the business of the people who live there"
  counter: >-
    States should have no right to secede. Departure affects shared debts, rivers, ports and defense, so the whole nation has a stake in it. A standing exit option would also let rich regions threaten to walk away whenever they lost an election.
- model_labelled: true
  text: >-
    Cash bail is there to make sure people show up to court, and if you get rid of it the criminals will be back on the street before the cop finishes the paperwork. That's what the mailers I get keep saying. But they are back on the street now, as long as they have money. A rich man accused of beating his wife is home for dinner and a broke one accused of shoplifting sits for two months and loses his job and apartment. Neither has been convicted of anything. A text message reminder gets people to court just as well. If someone is dangerous then hold them, and leave their wallet out of it.
  conclusion: "Cash bail should be abolished."
  target: "A text message reminder gets people to court just as well"
  counter: >-
    Cash bail should be retained. Reminders help the forgetful but do nothing about defendants who intend to flee, whereas a family's money gives them a reason to return. Without this middle option, cautious judges may order more people held with no chance of release.
