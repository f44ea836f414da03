- model_labelled: true
  text: >-
    My sister works full time at a supermarket and still needs help with the rent. How is that a functioning economy?
    People on low pay spend every extra dollar locally, and they quit less when they feel valued. Sure, owners will
    grumble, but any business can cover a bigger wage bill out of its profits.
  conclusion: "The minimum wage should be raised."
  target: "any business can cover a bigger wage bill out of its profits"
  counter: >-
    The minimum wage should not be raised. Many cafes, care homes and corner shops barely break even, so they have no
    spare profit to hand over. They would cut shifts or stop hiring beginners, which hurts the very workers the rise is meant to help.

- model_labelled: true
  text: >-
    Tenants cannot plan their lives when the cost of their home may jump by a fifth at each renewal. Children change
    schools, older people lose their neighbours, and employers lose staff. A legal ceiling on rents would end this
    churn. Since the buildings already exist, limiting rents cannot reduce the supply of housing.
  conclusion: "Cities should impose rent control."
  target: "Since the buildings already exist, limiting rents cannot reduce the supply of housing"
  counter: >-
    Cities should not impose rent control. Existing flats can be sold, converted or left to decay, and future ones may
    never be built once the returns are capped. Sitting tenants would cling to their bargains while newcomers compete for a shrinking number of vacancies.

- model_labelled: true
  text: >-
    my kid is seven and comes home with a folder of worksheets every single night. we fight, she cries, i end up doing
    half of it. she has already been sitting at a desk for six hours. if something can't be learned during the school
    day it obviously isn't worth learning. let them go outside and climb a tree.
  conclusion: "Primary schools should stop setting homework."
  target: "if something can't be learned during the school day it obviously isn't worth learning"
  counter: >-
    Primary schools should keep setting homework. Reading and times tables are well worth mastering, yet they take more
    individual practice than a crowded classroom can provide. A short evening task also lets parents notice that a child is struggling before the gap becomes hard to close.

- model_labelled: true
  text: >-
    I paid tax when I earned my money, I paid tax when I bought my house, and apparently my kids get a bill when I die.
    Get rid of the whole thing. The really rich hire lawyers and dodge it anyway. And nobody will bother working hard
    if the state takes a slice of their estate.
  conclusion: "Inheritance tax should be abolished."
  target: "nobody will bother working hard if the state takes a slice of their estate"
  counter: >-
    Inheritance tax should stay. People work for comfort, security and pride during their own lives, and they can still
    leave plenty to their children after paying it. Abolition would shift the burden onto wages while letting unearned fortunes grow from one generation to the next.

- model_labelled: true
  text: >-
    Illness is not a consumer choice, and nobody compares prices from the back of an ambulance. A multitude of private
    insurers means a multitude of forms, networks and billing departments. One public insurer could cover everyone and
    bargain hard with suppliers. The savings on paperwork alone would pay for all the additional care.
  conclusion: "A single public insurer should replace private health insurance."
  target: "The savings on paperwork alone would pay for all the additional care"
  counter: >-
    Private health insurance should not give way to a single public insurer. Simpler billing saves money once, whereas
    demand for free treatment keeps growing, and a public scheme needs administrators too. When budgets tighten, patients would face longer queues with no other insurer to turn to.

- model_labelled: true
  text: >-
    We tried Fridays off at my design agency last summer and honestly nothing broke. Meetings got shorter, people stopped
    scrolling, and I finally saw my dad on a weekday. If it worked for us it will work in any workplace. Why are we
    still following a schedule that was invented for factories a century ago?
  conclusion: "The four-day working week should become the standard."
  target: "If it worked for us it will work in any workplace"
  counter: >-
    The four-day week should not become the standard. A design agency can trim its meetings, but nurses and bus drivers
    cannot squeeze five days of service into four. Their employers would need many more staff, and the public would pay through higher prices and taxes.

- model_labelled: true
  text: >-
    honestly buying a house is way less clever than people make out. my brother bought and now spends every weekend and
    every bonus on gutters and boilers. i can move for a better job with a month's notice. plus renters never have to
    pay for repairs or property tax, so all of that money goes into my savings.
  conclusion: "Renting a home is better than buying one."
  target: "renters never have to pay for repairs or property tax"
  counter: >-
    Buying a home is better than renting one. Landlords build maintenance and taxes into the rent, so tenants bear those
    costs without seeing the bills. An owner eventually clears the mortgage, while a renter faces rising payments throughout retirement and has no asset to show for them.

- model_labelled: true
  text: >-
    Society stopped charging for secondary school when secondary school became necessary for a decent job. A degree now
    occupies the same position. Fees frighten away poorer applicants and push graduates toward lucrative work rather than
    useful work. Because everyone benefits equally from an educated population, the cost belongs in the national budget.
  conclusion: "University tuition should be free."
  target: "Because everyone benefits equally from an educated population, the cost belongs in the national budget"
  counter: >-
    University students should pay toward their tuition. The gains are far from equal, since graduates keep most of the
    reward in the form of higher salaries. Free degrees would make cleaners and drivers subsidise future lawyers, using money that could do more good in early education.

- model_labelled: true
  text: >-
    Every spring I lose a weekend to brackets, credits and deductions I barely understand. Just charge everybody the same
    percentage and be done with it. Earn ten times more, pay ten times more, what could be fairer? Having several rates
    is the reason the tax code is so complicated, and only accountants gain from that.
  conclusion: "Income tax should be charged at one flat rate."
  target: "Having several rates is the reason the tax code is so complicated"
  counter: >-
    Income tax should keep its graduated rates. Complexity comes from defining income and allowing deductions, while
    applying a few brackets is simple arithmetic. To raise the same revenue, a single rate would have to take more from ordinary earners so that the richest could pay less.

- model_labelled: true
  text: >-
    I went to a school where what you wore decided who would sit with you, and I had the wrong jeans for five years.
    My son wears a blazer like everyone else and mornings take ten minutes. When all the kids dress alike, nobody can
    tell who is poor. Yes, it's a bit boring. He can express himself on Saturday.
  conclusion: "Schools should require pupils to wear uniforms."
  target: "When all the kids dress alike, nobody can tell who is poor"
  counter: >-
    Schools should not require uniforms. Children still spot poverty through phones, shoes and worn-out blazers, so
    matching outfits hide very little. Compulsory clothing hands struggling families an extra bill and makes teachers spend lesson time policing ties when they could be dealing with bullying itself.

- model_labelled: true
  text: >-
    The welfare system spends enormous effort deciding who deserves help, and still misses many of those who need it.
    It also punishes claimants who take a job by withdrawing their support. An unconditional monthly payment to every
    adult would remove both faults. Closing the existing benefit offices would free enough money to fund it.
  conclusion: "The state should pay everyone a universal basic income."
  target: "Closing the existing benefit offices would free enough money to fund it"
  counter: >-
    The state should not pay a universal basic income. Administration is a small part of welfare spending and could never
    cover a living allowance for the whole population. Either taxes would soar or disabled people would lose tailored support so that comfortable households could receive cheques.

- model_labelled: true
  text: >-
    i used to spend two hours a day on a train so i could put on headphones and email people sitting ten feet away.
    now i start at eight, eat real food and pick up my kids. anything you can do in an office you can do just as well
    over chat. the only ones who miss the old way are managers.
  conclusion: "Working from home is better than working in an office."
  target: "anything you can do in an office you can do just as well over chat"
  counter: >-
    Working in an office beats working from home. Chat handles planned questions, but it misses the overheard problems and
    casual demonstrations through which people learn a job. Experienced staff may enjoy the quiet while their junior colleagues lose the mentoring and friendships that careers depend on.

- model_labelled: true
  text: >-
    The plant in my town closed when I was twelve and the place never recovered. Cheap televisions are not much comfort
    when your dad is out of work. We need to tax imported goods, and heavily. It would bring the factories home, and it
    costs us nothing because foreign companies are the ones who pay the tariff.
  conclusion: "The government should put high tariffs on imports."
  target: "it costs us nothing because foreign companies are the ones who pay the tariff"
  counter: >-
    The government should keep tariffs low. Import duties are collected from domestic buyers, who pass them on to shoppers
    through higher prices. Local factories would also pay more for parts and face retaliation abroad, so protecting one town could destroy jobs in several others.

- model_labelled: true
  text: >-
    Sweetened drinks offer no nourishment and contribute to tooth decay and diabetes, whose treatment falls on the public.
    Governments already price the harm of tobacco into every packet, and a levy on soda would apply the same principle.
    Shoppers who find cola more expensive will simply drink water instead. The proceeds could pay for school sport.
  conclusion: "Sugary drinks should be taxed."
  target: "Shoppers who find cola more expensive will simply drink water instead"
  counter: >-
    Sugary drinks should not carry a special tax. People who want sweetness can switch to juice, sweets or cheaper brands
    and consume just as much sugar. Those who keep their habit merely end up poorer, with the heaviest burden falling on families with the least money.

- model_labelled: true
  text: >-
    My cousin skipped college, became an electrician, and owned a truck and a house by twenty-six. I have a communications
    degree and a roommate. Apprentices get paid while they learn, and nobody is going to outsource a blocked drain.
    Going by my family, tradespeople end up richer than graduates. I wish one teacher had mentioned it.
  conclusion: "Learning a trade is a better choice than going to university."
  target: "Going by my family, tradespeople end up richer than graduates"
  counter: >-
    University is a better choice than a trade for most who can go. Comparing two young relatives says little, because
    graduate pay often keeps climbing long after trade wages level off. Manual work also wears out knees and backs, which can end a career years before retirement.

- model_labelled: true
  text: >-
    Teachers know their pupils, but they also have favourites, and an A at one school may be a C at another. Essays can be
    bought and internships arranged by parents. A common entrance test is the one hurdle that is identical for all, and
    universities ought to insist on it. Money cannot buy a higher score in a supervised exam.
  conclusion: "Universities should require standardised admission tests."
  target: "Money cannot buy a higher score in a supervised exam"
  counter: >-
    Universities should not require standardised admission tests. Supervision prevents cheating, but wealthy families can
    still purchase years of tutoring and repeated attempts. Letting one morning outweigh sustained schoolwork shuts out capable applicants who never had anyone to teach them the tricks of the format.

- model_labelled: true
  text: >-
    half my street is key boxes now. no neighbours, just suitcases rattling past at 2am and a new stag party every friday.
    meanwhile the nurses at our hospital commute an hour because there's nothing to rent. every holiday flat would go
    straight to a local family if the council shut them down. tourists can use hotels, that's what they're for.
  conclusion: "Cities should ban short-term holiday rentals."
  target: "every holiday flat would go straight to a local family if the council shut them down"
  counter: >-
    Cities should allow short-term holiday rentals. Many are second homes or costly central apartments that would stay
    empty or sell to wealthy outsiders after a ban. Cleaners and nearby businesses would lose their income, while the underlying failure to build enough housing would remain untouched.

- model_labelled: true
  text: >-
    When the pension was set up, people drew it for a few years. My grandmother has drawn hers for thirty, bless her.
    There are fewer workers behind each retiree every decade and the sums just don't add up. The age has to go up.
    We all live longer now, so we can all work longer too.
  conclusion: "The state pension age should be raised."
  target: "We all live longer now, so we can all work longer too"
  counter: >-
    The state pension age should not rise. Extra years of life are often years of poor health, and labourers gain far
    fewer of them than professionals do. A later pension would push worn-out workers onto sickness benefits while taking the most from those who die soonest.

- model_labelled: true
  text: >-
    A single employee who asks for better terms can be ignored or replaced, whereas an entire workforce cannot. The weekend,
    sick pay and basic safety rules were all won by organised labour. Wages grew quickly in the decades when membership was
    high, which proves that unions were the cause of that prosperity. Their decline has left workers without a voice.
  conclusion: "Strong trade unions are good for the economy."
  target: "Wages grew quickly in the decades when membership was high, which proves that unions were the cause"
  counter: >-
    Strong trade unions hold the economy back. Those prosperous decades also brought new technology, cheap energy and
    wider education, any of which could explain the rising pay. Powerful unions protect existing members by resisting change, leaving firms less competitive and young outsiders struggling to get hired.

- model_labelled: true
  text: >-
    I have paid on my student loans for eleven years and owe more than I borrowed. I signed those papers at seventeen!
    My friends are putting off kids, houses, everything. Banks got rescued when they made bad bets, so why not us?
    The government holds the loans, so wiping them out wouldn't cost anyone anything.
  conclusion: "The government should cancel student debt."
  target: "The government holds the loans, so wiping them out wouldn't cost anyone anything"
  counter: >-
    The government should not cancel student debt. Every forgiven repayment is lost public revenue that must be replaced by
    taxes, borrowing or cuts. People who never attended college would cover the bill, and universities would feel free to raise fees in expectation of another rescue.

- model_labelled: true
  text: >-
    can't remember the last time i touched a coin. my barber takes cards, the busker outside the station takes cards, my
    bank branch is now a coffee shop. handling notes costs shops money too. nobody i know carries a wallet anymore, so the
    demand just isn't there. give it ten years and banknotes will be in museums.
  conclusion: "Cash will disappear within ten years."
  target: "nobody i know carries a wallet anymore, so the demand just isn't there"
  counter: >-
    Cash will still be in use ten years from now. One circle of friends leaves out the pensioners, market traders and
    people without bank accounts who rely on it daily. Governments also have good reason to preserve a way of paying that survives power cuts and network failures.

- model_labelled: true
  text: >-
    Wealthy families already choose their schools, either by paying fees or by moving house. Everyone else must accept
    whatever the local map assigns. If public funding followed each child to any school, private ones included, poorer
    parents would gain the same freedom. Competition improves restaurants and telephones, so it is bound to improve schools.
  conclusion: "Parents should receive vouchers to spend at any school."
  target: "Competition improves restaurants and telephones, so it is bound to improve schools"
  counter: >-
    Public money should go to public schools instead of vouchers. Diners can judge a meal at once and eat elsewhere
    tomorrow, whereas teaching is hard to assess and switching disrupts a child. Private schools would pick the easiest pupils, leaving the rest in classrooms with shrinking budgets.
- model_labelled: true
  text: >-
    I found out by accident that the guy I trained was making eight grand more than me. Secrecy only ever helps the boss.
    Companies should have to post what every employee earns. It might be awkward for a week, but once people see the
    numbers all the resentment will go away, and nobody gets lowballed again.
  conclusion: "Companies should have to publish every employee's salary."
  target: "once people see the numbers all the resentment will go away"
  counter: >-
    Individual salaries should remain private. Bare figures do not reveal differences in skill or responsibility, so even
    justified gaps would breed envy. Managers would avoid disputes by refusing raises to everyone, and staff would lose control over personal information they never agreed to share.

- model_labelled: true
  text: >-
    Great fortunes grow through rising asset values, which go untaxed until a sale that may never occur. A nurse therefore
    surrenders a larger share of her annual gains than a billionaire does. Concentrated money also buys political influence.
    A small yearly charge on net worth would be easy to collect, since the value of a fortune is simple to establish.
  conclusion: "The very rich should pay an annual wealth tax."
  target: "the value of a fortune is simple to establish"
  counter: >-
    An annual wealth tax would be a mistake. Private companies, artworks and patents have no clear price until somebody
    buys them, so each assessment would invite a legal fight. The most mobile owners would move abroad, taking their investments and their existing tax payments with them.

- model_labelled: true
  text: >-
    i teach ninth grade and i am competing with the entire internet for attention. kids film each other in the bathrooms,
    lunch is silent, and every lesson starts with me begging. lock the things up from first bell to last. there is no
    situation where a student actually needs a phone during the day. we all survived without them.
  conclusion: "Schools should ban phones for the whole day."
  target: "there is no situation where a student actually needs a phone during the day"
  counter: >-
    Schools should not ban phones for the whole day. Some pupils rely on them to monitor diabetes, translate lessons or
    check on a relative they care for. Sensible classroom limits teach self-control, while total prohibition turns teachers into guards and leaves that skill unlearned.

- model_labelled: true
  text: >-
    We bought on this street because it was quiet, with gardens and room for kids to ride bikes. Now the city wants to allow
    apartment blocks on any lot. The drains already back up and the school is full. Besides, new apartments are always
    luxury units, so they do nothing for affordability. Don't the people who live here get a say?
  conclusion: "Suburbs should keep their single-family zoning."
  target: "new apartments are always luxury units, so they do nothing for affordability"
  counter: >-
    Suburbs should open their zoning to apartments. Even expensive new homes help, because the people who move in stop
    bidding for older and cheaper ones. Reserving land for detached houses forces teachers and young families into long commutes and spreads infrastructure costs over fewer taxpayers.

- model_labelled: true
  text: >-
    Patients die on transplant lists while usable organs are buried every day. Most people say they support donation, yet
    many never complete the form. The law should therefore treat every adult as a donor unless they have registered a refusal.
    Anyone who has not objected can safely be assumed to agree, and grieving families would be spared a painful decision.
  conclusion: "Organ donation should work on an opt-out basis."
  target: "Anyone who has not objected can safely be assumed to agree"
  counter: >-
    Organ donation should require explicit consent. Silence may reflect confusion, poor literacy or simple ignorance of the
    rule, none of which amounts to permission. Taking organs on an assumption could anger relatives and weaken the public trust on which every transplant programme depends.

- model_labelled: true
  text: >-
    I did three months unpaid at a radio station and it was the best thing I ever did. I learned more than in my whole
    degree and left with a reference that got me hired. No small station could have afforded to pay someone so useless.
    Nobody is forced to take these positions, so nobody is harmed by them.
  conclusion: "There is nothing wrong with unpaid internships."
  target: "Nobody is forced to take these positions, so nobody is harmed by them"
  counter: >-
    Unpaid internships are unfair. The harm falls on those who cannot afford months without wages and so lose their way
    into a profession. Employers also gain a reason to replace junior jobs with free labour, reserving whole industries for the children of well-off parents.

- model_labelled: true
  text: >-
    If I spent more than I earned every year, the bank would take my house. Yet politicians do it decade after decade and
    hand the bill to kids who can't vote. Interest is eating money that could fix roads. A country is just a big household
    and has to follow the same rules. Put it in the constitution, because promises clearly don't work.
  conclusion: "Governments should be legally required to balance their budgets."
  target: "A country is just a big household and has to follow the same rules"
  counter: >-
    Governments should remain free to run deficits. Unlike a family, a state never retires, and cutting its spending can
    shrink its own income. A legal ban on borrowing would force cuts in the middle of recessions, exactly when people and businesses most need support.

- model_labelled: true
  text: >-
    everyone knows who the great teachers are and who hands out a worksheet and checks football scores. they get the exact
    same paycheck. in what other job is that normal? the good ones burn out and leave. test scores show exactly how good a
    teacher is, so it's not like we have no way of working out who deserves more.
  conclusion: "Teachers should be paid according to their results."
  target: "test scores show exactly how good a teacher is"
  counter: >-
    Teachers should not be paid by results. Exam marks reflect home life, earlier schooling and luck as well as the work
    of one adult. Tying salaries to them would reward drilling and drive talented staff away from the struggling classes that need them most.

- model_labelled: true
  text: >-
    A corporation is a legal arrangement and cannot itself bear a burden; its taxes are paid by workers, customers and savers.
    Capital also crosses borders easily and settles where it is welcome. A lower rate on company profits is therefore sound
    policy. The resulting growth would be so strong that the cut would pay for itself.
  conclusion: "The corporate tax rate should be cut."
  target: "The resulting growth would be so strong that the cut would pay for itself"
  counter: >-
    The corporate tax rate should not be cut. Much of the relief would reward investments that were happening anyway, so
    extra growth is unlikely to replace the lost revenue. The shortfall would mean less money for the roads and skilled workers that attract businesses in the first place.

- model_labelled: true
  text: >-
    I work reception at a clinic and you would not believe how many people just don't turn up, or come in for a sniffle.
    Meanwhile the really ill wait three weeks. People don't value what they get for nothing. Ten pounds a visit would sort
    it out, and a fee that small would only put off the time wasters.
  conclusion: "Patients should pay a small fee to see a doctor."
  target: "a fee that small would only put off the time wasters"
  counter: >-
    Seeing a doctor should be free of charge. Even modest fees deter people who are short of money, and patients often
    cannot tell whether a symptom is trivial. Illnesses that could have been treated cheaply would turn up later as expensive hospital emergencies.

- model_labelled: true
  text: >-
    Land is not produced by its owner, and its price rises because the surrounding community builds stations, schools and
    shops. Taxing wages discourages work, whereas taxing a site cannot make the site disappear. A charge on land values
    would also push idle plots into use. Anyone who owns valuable land can obviously afford the annual bill.
  conclusion: "Governments should shift taxes from wages onto land values."
  target: "Anyone who owns valuable land can obviously afford the annual bill"
  counter: >-
    Taxes should not be shifted from wages onto land. A valuable plot does not necessarily produce cash, as pensioners in
    newly fashionable neighbourhoods know well. The change would force such people to sell and would wipe out the equity of families who have only just bought.

- model_labelled: true
  text: >-
    i drive for a delivery app and i wish people would stop trying to rescue me. i log on when i like, log off when my kid
    is sick, and run two apps at once. make me an employee and i get a rota and a supervisor. if the deal was bad, drivers
    would simply go and do something else. leave us as contractors.
  conclusion: "Gig workers should remain independent contractors."
  target: "if the deal was bad, drivers would simply go and do something else"
  counter: >-
    Gig workers should be treated as employees. People often stay in poor jobs because they have car loans and few
    alternatives, so staying proves little about fairness. Contractor status lets platforms dictate prices while leaving the costs of injury and old age to workers and taxpayers.

- model_labelled: true
  text: >-
    Have you ever tried to wake a fifteen-year-old at six? Mine eats breakfast with his eyes shut and remembers nothing
    from first period. Teenage body clocks run late, that's just biology. The current timetable exists to suit the bus
    company. Pushing the bell back to ten would be no trouble for anyone, and we'd get our kids back.
  conclusion: "Secondary schools should start later in the morning."
  target: "Pushing the bell back to ten would be no trouble for anyone"
  counter: >-
    Secondary schools should keep their early start. A later bell would disrupt parents who leave for work early and
    families who need teenagers to collect younger siblings. Sport, jobs and homework would slide into the night, so many pupils would just go to bed later.

- model_labelled: true
  text: >-
    Private developers build what is most profitable, and they slow down whenever prices threaten to fall. The state can
    borrow cheaply, owns a great deal of land and need not satisfy shareholders. It should return to building homes on a
    large scale. With no profit margin to cover, public construction is always cheaper than private construction.
  conclusion: "The government should build public housing on a large scale."
  target: "With no profit margin to cover, public construction is always cheaper than private construction"
  counter: >-
    The government should leave large-scale housebuilding to private firms. Delays and weak cost control can easily swallow
    more than a developer would earn, and public bodies hire profit-making contractors anyway. Loosening planning rules would add homes without saddling taxpayers with decades of repair bills.

- model_labelled: true
  text: >-
    Nursery for our two kids costs more than our mortgage. My wife is a qualified pharmacist and she stays home because
    working would literally lose us money. We don't charge parents when the child is five, so why at two? Every parent would
    go straight back to full-time work, so the state would get all its money back in tax.
  conclusion: "Childcare should be free for all families."
  target: "Every parent would go straight back to full-time work, so the state would get all its money back"
  counter: >-
    Childcare should not be free for every family. Many parents already work and others prefer to stay home, so much of
    the spending would generate no new tax. A universal offer would subsidise high earners while stretching the limited supply of trained nursery staff.

- model_labelled: true
  text: >-
    my uncle keeps telling me to pick stocks and he has trailed the market for twenty years. the professionals mostly lose
    to it too, after fees. i put everything in one cheap stock index fund and never look. it holds hundreds of companies so
    there is basically no way to lose money. why would anyone need anything else?
  conclusion: "A stock index fund is the only investment people need."
  target: "it holds hundreds of companies so there is basically no way to lose money"
  counter: >-
    Most people need more than a stock index fund. Spreading money across companies offers little protection when the whole
    market falls together and stays down for years. Crashes often coincide with layoffs, so savers without cash or bonds may have to sell at the worst moment.

- model_labelled: true
  text: >-
    Scholars must be able to pursue slow projects and publish unwelcome findings without fear of dismissal. Donors and
    politicians regularly try to punish those who offend them. Permanent appointments are the university's best defence and
    must be preserved. Anyone who has survived the tenure review will remain productive for life, so little is risked by the guarantee.
  conclusion: "Universities should preserve academic tenure."
  target: "Anyone who has survived the tenure review will remain productive for life"
  counter: >-
    Universities should phase out tenure. Hard work under the threat of dismissal says little about effort over the decades
    after that threat is removed. Lifetime posts also block younger scholars and push teaching onto insecure staff, while ordinary contracts could protect controversial research just as explicitly.

- model_labelled: true
  text: >-
    After the last hurricane a guy drove nine hours with a trailer of generators and sold them at double the price. People
    called him a vulture. But would he have come for the normal price? High prices stop hoarding and pull in supplies.
    Whoever is willing to pay the most is the one who needs it the most.
  conclusion: "Sellers should be free to raise prices during emergencies."
  target: "Whoever is willing to pay the most is the one who needs it the most"
  counter: >-
    Price rises during emergencies should be limited. A high bid reflects wealth as much as need, so a rich household can
    chill its wine while a poor one cannot cool its insulin. Purchase limits prevent hoarding without shutting the most vulnerable people out of essential supplies.

- model_labelled: true
  text: >-
    I left school able to label a cell and unable to read a payslip. At nineteen I got a credit card and, well, you can guess.
    Every teenager should have to pass a money class before graduating. Everyone deals with rent and interest eventually.
    People only get into debt because nobody taught them how it works.
  conclusion: "Personal finance should be a compulsory school subject."
  target: "People only get into debt because nobody taught them how it works"
  counter: >-
    Personal finance should not be a compulsory subject. Debt often comes from low pay, illness or temptation, which trap
    people who understand interest perfectly well. Lessons on mortgages would be forgotten years before they were needed and would take time from the mathematics behind every financial decision.

- model_labelled: true
  text: >-
    Medicines are not ordinary goods, since a patient cannot walk away from the purchase. Patents give manufacturers a monopoly,
    and the same tablet sells for wildly different sums in different countries. Public authorities should set a maximum price.
    Pills cost pennies to manufacture, so anything charged above that is pure profit.
  conclusion: "Governments should cap the prices of prescription drugs."
  target: "Pills cost pennies to manufacture, so anything charged above that is pure profit"
  counter: >-
    Governments should not cap drug prices. Manufacturing is a minor expense beside the years of trials and the many failed
    compounds that each success must pay for. Lower returns would send investors elsewhere, and future patients would go without treatments that were never developed.

- model_labelled: true
  text: >-
    worked at a place with unlimited vacation and took nine days all year. nobody knew what was acceptable so everyone just
    watched everyone else. and when i quit there were no unused days to pay out, funny that. my boss was weird about time off,
    so i figure it goes the same way at every company. just give me a number.
  conclusion: "A fixed holiday allowance is better than unlimited leave."
  target: "my boss was weird about time off, so i figure it goes the same way at every company"
  counter: >-
    Unlimited leave is better than a fixed allowance. One awkward manager reveals a bad workplace, and that same person
    could obstruct holidays under any system. Where leaders set a good example, staff can handle a wedding and a family crisis in one year without running out of days.

- model_labelled: true
  text: >-
    I was bored out of my mind until they put me in the top maths set, and my brother finally stopped feeling stupid once he
    was in a slower group. One teacher can't pitch a lesson at thirty different levels. You can tell by eleven what a child
    is capable of, so why pretend they're all the same?
  conclusion: "Schools should group pupils by ability."
  target: "You can tell by eleven what a child is capable of"
  counter: >-
    Schools should teach pupils in mixed-ability classes. Children develop at different speeds, and early marks often reflect
    coaching or birth month more than potential. Those placed at the bottom get easier material and lower expectations, so a mistaken label soon becomes a permanent disadvantage.
- model_labelled: true
  text: >-
    A major stadium gives a city an identity that no office park can match. It draws visitors, anchors the renewal of neglected
    districts and keeps a beloved team from leaving. Every dollar spent on match day is new money for the local economy.
    Seen in that light, a contribution from the municipal budget is an investment rather than a gift.
  conclusion: "Cities should help pay for professional sports stadiums."
  target: "Every dollar spent on match day is new money for the local economy"
  counter: >-
    Cities should not pay for professional stadiums. Most fans are residents who would otherwise spend the same cash at
    nearby cinemas and restaurants. Team owners keep the profits while taxpayers carry the debt for a building that stands empty on most days of the year.

- model_labelled: true
  text: >-
    My landlord owns fourteen houses and I have seen him once. He didn't build any of them. He outbid people like me and now
    we pay off his mortgages. Landlords add nothing to society, full stop. If they all vanished tomorrow, every tenant would
    just buy the place they live in. Tell me what I'm missing.
  conclusion: "Private landlords provide no useful service."
  target: "If they all vanished tomorrow, every tenant would just buy the place they live in"
  counter: >-
    Private landlords provide a valuable service. Students, newcomers and people between jobs often lack a deposit or have
    no wish to own, even at lower prices. Someone has to supply the capital and bear the repair risks so that others can move freely.

- model_labelled: true
  text: >-
    so the boss of my company made more by the first week of january than i will all year. he gets a bonus when things go well
    and a payoff when they don't. cap it at twenty times the lowest wage. share out what he gets and all forty thousand of us
    could have a serious raise.
  conclusion: "Executive pay should be capped by law."
  target: "share out what he gets and all forty thousand of us could have a serious raise"
  counter: >-
    Executive pay should not be capped by law. Even a huge package becomes a modest sum when divided across an enormous
    workforce. Firms would meet the limit by outsourcing their lowest-paid jobs, and losing a capable leader could cost employees far more than they gained.

- model_labelled: true
  text: >-
    Hungry children cannot concentrate, and means-tested meals miss many whose parents are too proud or too busy to apply.
    Those who do qualify are marked out in front of their classmates. Textbooks and desks are provided without regard to income.
    Since kitchens are already running, feeding every pupil would add almost nothing to the cost.
  conclusion: "School lunches should be free for all pupils."
  target: "Since kitchens are already running, feeding every pupil would add almost nothing to the cost"
  counter: >-
    Free school lunches should be reserved for poorer pupils. Serving everyone requires more food and staff while giving up
    the payments that better-off parents now make. That money would help hungry children more if it funded breakfasts and meals during the holidays.

- model_labelled: true
  text: >-
    I'm a paralegal and software now does in a minute what used to take me a day. My translator friend has lost half her clients.
    This isn't like the tractor, because this time the machine does the thinking. There's only so much work to go around, so
    every task automated is a job gone for good. I don't know what to tell my kids.
  conclusion: "Automation will cause permanent mass unemployment."
  target: "There's only so much work to go around, so every task automated is a job gone for good"
  counter: >-
    Automation will not cause permanent mass unemployment. The amount of work is not fixed, because cheaper services attract
    new customers and leave people money to spend on other things. Ageing societies already need more carers, builders and technicians than they are able to find.

- model_labelled: true
  text: >-
    I smoked for twenty years, so I'm not preaching. But careless drivers pay more for car insurance and nobody calls that cruel.
    Why should a jogger cover the bills of someone on two packs a day? Smokers ought to pay higher health premiums. Lighting up
    is a free choice that anyone can drop whenever they like.
  conclusion: "Smokers should pay more for health insurance."
  target: "Lighting up is a free choice that anyone can drop whenever they like"
  counter: >-
    Smokers should pay the same premiums as everyone else. Nicotine is highly addictive, and most users are hooked as
    teenagers and fail repeatedly when trying to stop. Surcharges would lead them to hide the habit or abandon their cover, cutting them off from help with quitting.

- model_labelled: true
  text: >-
    Paper currency can be created without limit, and governments have rarely resisted the temptation. Savers watch their
    purchasing power erode while debtors are quietly relieved. A currency redeemable in gold would remove that discretion from
    politicians. Because the value of gold never changes, prices would remain steady from one generation to the next.
  conclusion: "Countries should return to the gold standard."
  target: "Because the value of gold never changes, prices would remain steady"
  counter: >-
    Countries should not return to the gold standard. The metal swings in value with mining discoveries and investor fear,
    and all other prices would be dragged along. Central banks would also lose the ability to ease a panic, allowing ordinary downturns to deepen into depressions.

- model_labelled: true
  text: >-
    i got a first by memorising stuff for three days and forgetting it in the pub afterwards. my flatmate knew the subject way
    better and had a panic attack in the hall. no real job ever asks you to recall things under time pressure. projects and
    essays spread over the year show what you can actually do.
  conclusion: "Coursework is a better form of assessment than exams."
  target: "no real job ever asks you to recall things under time pressure"
  counter: >-
    Exams are a better form of assessment than coursework. Nurses, pilots and lawyers constantly need knowledge on the spot,
    with no chance to look it up. Work done at home can also come from a parent or a chatbot, so the grade may say nothing about the student.

- model_labelled: true
  text: >-
    When I left my job at a dental supplier I was barred from the whole industry for a year. A year! I sold floss. These clauses
    exist to stop you asking for a raise, and they should be illegal across the board. No employee really knows anything that
    could hurt a former employer. Want to keep people? Pay them.
  conclusion: "Non-compete clauses should be banned for all workers."
  target: "No employee really knows anything that could hurt a former employer"
  counter: >-
    Non-compete clauses should remain legal for some workers. Senior engineers and executives carry product plans and pricing
    strategies that a rival could exploit at once. Without any protection, firms would share less information internally and hesitate to invest in training their most promising staff.

- model_labelled: true
  text: >-
    Water reaches each house through a single pipe, so customers cannot take their business elsewhere. Private owners of such a
    monopoly have every incentive to raise bills and postpone repairs. The networks belong in public hands. A company answerable
    to elected ministers would never be starved of investment, because voters care about clean rivers.
  conclusion: "Water companies should be publicly owned."
  target: "A company answerable to elected ministers would never be starved of investment"
  counter: >-
    Water companies should be privately owned and firmly regulated. Buried pipes easily lose out to hospitals and pensions
    when politicians divide a tight budget. Nationalisation would also cost a fortune before fixing a single leak, and would leave the state policing its own pollution.

- model_labelled: true
  text: >-
    Ten weeks off every summer, and every September I spend a month reteaching fractions. The well-off kids go to camp, mine
    watch TV in a hot apartment. Parents go broke finding childcare. Spread the same days off across the year and children
    wouldn't forget anything, because the breaks would be too short. What exactly are we protecting here?
  conclusion: "Schools should replace the long summer holiday with shorter breaks."
  target: "children wouldn't forget anything, because the breaks would be too short"
  counter: >-
    Schools should keep the long summer holiday. Pupils lose ground over shorter breaks too, so rearranging the calendar
    mostly spreads the same revision across more restarts. Teenagers would miss out on seasonal jobs, and parents would have to find care for several awkward gaps.

- model_labelled: true
  text: >-
    everyone moans about billionaires while typing on a phone one of them made, waiting for a parcel from another. they got rich
    by making stuff we wanted. the money is mostly shares anyway, not a vault of coins. you can only make that much by giving
    people something of equal value, so i really don't see who the victim is.
  conclusion: "There is nothing wrong with people becoming billionaires."
  target: "you can only make that much by giving people something of equal value"
  counter: >-
    Billionaire fortunes are a real problem for society. Vast wealth also comes from inheritance, political favours and
    crushing competitors, none of which gives customers anything. Once accumulated, it can buy newspapers and lobbyists, allowing a few people to shape the rules that everyone else must follow.

- model_labelled: true
  text: >-
    Benefits are financed by people who get up and go to work, and it is reasonable to ask something in return. Long spells of
    idleness erode skills and confidence. Assistance for healthy adults should therefore depend on holding a job or a work
    placement. Vacancies are always advertised somewhere, so anyone without employment has chosen that condition.
  conclusion: "Welfare benefits should come with work requirements."
  target: "Vacancies are always advertised somewhere, so anyone without employment has chosen that condition"
  counter: >-
    Welfare benefits should not depend on work requirements. An opening is useless to someone who lacks the qualifications,
    transport or childcare needed to take it. Cutting off support makes those obstacles harder to overcome and punishes children for circumstances their parents cannot control.

- model_labelled: true
  text: >-
    My mother is eighty, paid off her house decades ago, and still gets a bill from the county that goes up every year. Do you
    even own something if you have to keep paying for it? Her income is fixed. And retired people don't use local services,
    seeing as their kids left school long ago.
  conclusion: "Retired homeowners should be exempt from property tax."
  target: "retired people don't use local services, seeing as their kids left school long ago"
  counter: >-
    Retired homeowners should pay property tax like their neighbours. They depend on roads, ambulances and fire crews at
    least as much as younger residents do. An exemption would move the burden onto families with far less wealth, when deferring payment until a sale would protect anyone short of cash.

- model_labelled: true
  text: >-
    I spent two years and a small fortune on an MBA and I'm here to tell you it's mostly hype. The case studies were fun and
    the drinks were plentiful. But all the material is online for free, so the course itself adds nothing. My colleague who
    stayed at work got promoted twice while I was away.
  conclusion: "The MBA degree is overrated."
  target: "all the material is online for free, so the course itself adds nothing"
  counter: >-
    The MBA deserves its good reputation. Free readings cannot supply criticism, teamwork or the pressure of defending a
    decision before able classmates. The degree also opens doors to recruiters and alumni, which matters greatly to people trying to change careers without existing connections.

- model_labelled: true
  text: >-
    waited three weeks to see a doctor for an ear infection that the pharmacist spotted in ten seconds. she wasn't allowed to give
    me anything. these people train for years on nothing but drugs. common infections are always obvious so there's no risk of
    getting it wrong. and it would free up doctors for the serious stuff.
  conclusion: "Pharmacists should be allowed to prescribe antibiotics."
  target: "common infections are always obvious so there's no risk of getting it wrong"
  counter: >-
    Prescribing antibiotics should be left to doctors. Viral illnesses and dangerous conditions can both resemble a routine
    infection, and telling them apart may require an examination or tests. Letting the seller decide what customers need would also encourage overuse and hasten the spread of resistant bacteria.

- model_labelled: true
  text: >-
    Universities depend on the loyalty of their graduates, who fund scholarships, mentor students and hire them afterwards. That
    loyalty deepens when an institution becomes a family tradition. A modest preference for the children of alumni is thus
    defensible. As it only tips the balance between similar candidates, no applicant loses anything by it.
  conclusion: "Universities should be free to favour the children of alumni."
  target: "As it only tips the balance between similar candidates, no applicant loses anything by it"
  counter: >-
    Universities should stop favouring applicants from alumni families. Places are limited, so each close decision settled by ancestry
    turns away someone equally deserving. The rejected candidate has often achieved as much with fewer advantages, and the practice carries the exclusions of the past into another generation.

- model_labelled: true
  text: >-
    Walk through the centre at night and look at all the dark windows in those new towers. They're savings accounts with balconies.
    Meanwhile people sleep in the doorways underneath. Hit the owners with a big yearly charge until they sell or let. There are
    more empty homes than homeless people, so this alone would solve the housing crisis.
  conclusion: "Owners of empty homes should pay a heavy tax."
  target: "There are more empty homes than homeless people, so this alone would solve the housing crisis"
  counter: >-
    Empty homes should not be heavily taxed. Many are derelict, awaiting sale or far from any jobs, so counting them
    exaggerates how many people they could house. Enforcement would require intrusive checks on residents and distract councils from approving new homes where demand is greatest.

- model_labelled: true
  text: >-
    Hairdressers, florists and tour guides in many places need official permission to earn a living. The required courses are
    costly, and the boards that set them are run by incumbents who gain from keeping rivals out. Most such licences should be
    repealed. Online reviews already tell customers everything they need to know about a practitioner.
  conclusion: "Most occupational licences should be abolished."
  target: "Online reviews already tell customers everything they need to know about a practitioner"
  counter: >-
    Most occupational licences should be kept. Reviewers can judge friendliness but cannot see unsterilised tools or faulty
    wiring, and ratings are easily faked. A licence checks competence before anyone gets hurt and gives the authorities a way to remove dangerous operators from the trade.

- model_labelled: true
  text: >-
    stayed at my first company five years and got two percent a year and a mug. switched three times since and doubled my pay.
    they'd lay you off by email tomorrow, so why feel guilty? no hiring manager cares how long you stayed anywhere. if you've had
    the same desk for more than two years you're donating money.
  conclusion: "Changing jobs often is better than staying with one employer."
  target: "no hiring manager cares how long you stayed anywhere"
  counter: >-
    Staying with a good employer beats constant job hopping. Recruiting is expensive, so managers do hesitate over candidates
    who seem certain to leave soon. Frequent movers also miss the long projects that lead to senior roles, and the newest arrival is often first out in a downturn.

- model_labelled: true
  text: >-
    Four years of French and I can ask where the library is. That's hundreds of hours I could have spent on something I liked.
    Keep it as an option for the keen ones, but stop forcing it on everybody. Phones translate everything instantly now, so
    there's no reason left to learn another language.
  conclusion: "Foreign languages should be optional in schools."
  target: "Phones translate everything instantly now, so there's no reason left to learn another language"
  counter: >-
    Foreign languages should be compulsory in schools. An app can order lunch, but friendship and professional trust rarely
    grow through a device passed back and forth. If the subject were optional, poorer schools would drop it first and leave international careers to the privileged.

- model_labelled: true
  text: >-
    Gross domestic product counts a traffic jam as progress because it burns fuel, and ignores a parent raising a child. It says
    nothing about who receives the gains. Governments would do better to steer by surveys of wellbeing. People know how happy they
    are, so their answers give a precise measure of whether policy is working.
  conclusion: "Governments should target national happiness instead of economic growth."
  target: "their answers give a precise measure of whether policy is working"
  counter: >-
    Economic growth is a better target than national happiness. Reported mood shifts with weather, expectations and private
    life, making the effect of any policy hard to detect. Rising output pays for medicine and pensions, while a vague goal would let ministers claim success whatever happened.
- model_labelled: true
  text: >-
    My manager messages at ten at night and then asks in the morning whether I saw it. I'm paid for forty hours and on call for all
    the rest. You can't just ignore it when your colleagues reply. We need a law against contacting staff after hours. Nothing at
    work is ever so urgent that it can't wait until morning.
  conclusion: "Employers should be banned from contacting staff after hours."
  target: "Nothing at work is ever so urgent that it can't wait until morning"
  counter: >-
    Messaging employees outside working hours should remain legal. Servers crash, freezers fail and night shifts need cover, and delay can
    turn such problems into disasters. A ban would also push firms back to rigid schedules, hurting parents who prefer to leave early and catch up later.

- model_labelled: true
  text: >-
    Income from work is taxed at full rates, while gains on shares and property enjoy a generous discount. The benefit flows mainly
    to the wealthy, who also disguise their earnings as gains to obtain it. A dollar is a dollar, however it arrives. Investors
    will behave in exactly the same way whatever rate they face.
  conclusion: "Capital gains should be taxed at the same rate as wages."
  target: "Investors will behave in exactly the same way whatever rate they face"
  counter: >-
    Capital gains should be taxed more lightly than wages. Owners choose when to sell, and steep rates encourage them to sit
    on old assets instead of backing new ventures. Part of any gain is merely inflation, so equal rates would tax profits that never really existed.

- model_labelled: true
  text: >-
    my parents keep saying wait for prices to come down. they said that five years ago and the flat i wanted now costs half as much
    again. population keeps growing, nobody builds enough, and no government dares upset homeowners. they aren't making any more
    land so the price can only go one way. there is no crash coming, sorry.
  conclusion: "House prices will keep rising for the foreseeable future."
  target: "they aren't making any more land so the price can only go one way"
  counter: >-
    House prices will not keep rising indefinitely. Land was just as limited during every past crash, because prices also
    depend on what buyers can borrow. Higher interest rates or a wave of job losses could quickly remove those buyers and force stretched owners to sell.

- model_labelled: true
  text: >-
    I had a student last year who turned up to the ward on nights with no flu shot, looking after people on chemo. That still bothers
    me. We already make staff wash their hands and nobody calls it tyranny. The jab should be a condition of the job. And no one
    would actually quit over something so minor.
  conclusion: "Flu vaccination should be mandatory for hospital staff."
  target: "no one would actually quit over something so minor"
  counter: >-
    Flu vaccination should be voluntary for hospital staff. Some workers care deeply about medical consent and would leave,
    and even a few departures endanger patients on an understaffed ward. Convenient clinics and honest conversations can raise uptake without turning mild hesitation into lasting resentment.

- model_labelled: true
  text: >-
    Fee-paying schools sell a head start in the competition for universities and careers. They draw talented teachers out of the
    public system, along with the parents best able to demand improvements. A fair society would close them. Once every child
    attended a state school, family wealth would cease to affect the quality of education.
  conclusion: "Private schools should be abolished."
  target: "Once every child attended a state school, family wealth would cease to affect the quality of education"
  counter: >-
    Private schools should be allowed to exist. Rich parents would simply spend the fees on tutors and houses near the best
    state schools, pricing poorer neighbours out. Taxpayers would meanwhile have to educate many additional pupils, leaving less money for each child already in the system.

- model_labelled: true
  text: >-
    I run a small bakery and I would have to pay a stranger for a year while holding a job open for someone who may never come back.
    I like kids, I have three. But having them was my decision. Children are a private lifestyle choice that benefits nobody except
    the parents. People can save up first, like we did.
  conclusion: "Paid parental leave should not be required by law."
  target: "Children are a private lifestyle choice that benefits nobody except the parents"
  counter: >-
    Paid parental leave should be guaranteed by law. Babies grow into the workers and taxpayers who support everyone in old
    age, including people without families. Leave funded through shared insurance spares small employers the wage bill and keeps experienced mothers from dropping out of work.

- model_labelled: true
  text: >-
    college football brings in a fortune. the coach has a mansion, the tv networks are thrilled, and the kid wrecking his knees gets a
    scholarship he has no time to use. it's a full time job so put them on the payroll. every athletic department is swimming in
    cash, they can easily afford salaries for all the teams.
  conclusion: "Universities should pay their athletes salaries."
  target: "every athletic department is swimming in cash, they can easily afford salaries for all the teams"
  counter: >-
    Universities should not pay athletes salaries. A few famous programmes earn fortunes, but most lose money and already lean
    on student fees. Adding a payroll would lead colleges to drop sports such as swimming and athletics, ending the scholarships that many ordinary competitors rely on.

- model_labelled: true
  text: >-
    Regulators cannot know the cheapest way for each factory and household to cut emissions. A price on carbon lets millions of people
    discover it for themselves, and raises revenue in the process. Detailed standards and subsidies then become unnecessary, because
    everyone can switch to cleaner options as soon as fuel becomes dearer.
  conclusion: "A carbon tax is better than environmental regulation."
  target: "everyone can switch to cleaner options as soon as fuel becomes dearer"
  counter: >-
    Regulation cuts emissions better than a carbon tax. Tenants cannot replace their boilers and rural drivers cannot catch
    buses that do not exist, so many would just pay more. Standards make manufacturers improve what is sold and are less likely to be repealed when energy bills spike.

- model_labelled: true
  text: >-
    I've hired maybe sixty people and I can't say the graduates were any better. We ask for a degree for admin jobs purely to shrink
    the pile. That shuts out smart people who couldn't afford four years off. Employers should drop the requirement. A half-hour chat
    tells you everything you need to know about a candidate.
  conclusion: "Employers should stop requiring university degrees."
  target: "A half-hour chat tells you everything you need to know about a candidate"
  counter: >-
    Employers are right to ask for degrees. A brief interview mostly rewards charm, whereas completing a course shows years of
    writing, reasoning and meeting deadlines. Without a common qualification, managers would lean more on personal connections and gut feeling, which favour people who resemble them.

- model_labelled: true
  text: >-
    Got a letter saying I'd miscalculated my tax by forty dollars. So they knew the answer all along? Then why did I pay for software
    and lose a Sunday guessing? My employer and my bank already report to them. The tax office knows everything about everyone's
    finances, so it could just send a finished bill.
  conclusion: "The government should calculate everyone's taxes instead of requiring returns."
  target: "The tax office knows everything about everyone's finances"
  counter: >-
    People should continue to file their own tax returns. Officials see wages and interest but often know nothing of business
    expenses, cash earnings or changes at home. Most recipients would trust an official bill, overpaying when it missed a deduction and staying silent when it missed income.

- model_labelled: true
  text: >-
    It is unrealistic to expect a person to overcome addiction or hold a job while sleeping on a pavement. Shelters with strict
    conditions drive away those who need them most, and emergency wards pick up the cost. A permanent flat should be offered first,
    with nothing demanded in exchange. Once someone has a front door, their other problems resolve themselves.
  conclusion: "Homeless people should be given permanent housing without conditions."
  target: "Once someone has a front door, their other problems resolve themselves"
  counter: >-
    Permanent housing for homeless people should come with conditions. Addiction and mental illness continue indoors, where
    isolation can make them more dangerous. Linking a tenancy to treatment gives people a reason to accept help and protects neighbours who are themselves trying to recover.

- model_labelled: true
  text: >-
    i've never had a credit card and never will. everyone i know who has one says they pay it off and then christmas happens. the points
    are just bait. the whole business runs on you slipping up. a debit card does every single thing a credit card does, except it
    stops when the money runs out.
  conclusion: "People are better off without credit cards."
  target: "a debit card does every single thing a credit card does"
  counter: >-
    Most people are better off having a credit card. Debit payments usually build no borrowing history, and fraud drains your
    own account while the bank investigates. Setting up automatic full repayment avoids interest and can make a mortgage easier to obtain later.

- model_labelled: true
  text: >-
    We pulled our two out of school three years ago and I've never regretted it. They finish by lunch, read for fun and aren't scared of
    anybody. No teacher with thirty kids could give them that attention. Home beats the classroom, simple as that. I know my children
    better than anyone, so I can teach them any subject better too.
  conclusion: "Homeschooling is better than sending children to school."
  target: "I know my children better than anyone, so I can teach them any subject better too"
  counter: >-
    School serves most children better than homeschooling. Understanding a child is different from understanding chemistry or
    knowing how to spot a reading disorder. Classrooms also bring daily contact with different people and with adults who may notice problems that a family has missed.

- model_labelled: true
  text: >-
    Employees invest years of their lives in a company and cannot spread that risk as shareholders do. They also know things about its
    operations that never reach the directors. Reserving board seats for their elected representatives would bring that knowledge to
    the top. What is good for the current workforce is always good for the firm.
  conclusion: "Large companies should have to put workers on their boards."
  target: "What is good for the current workforce is always good for the firm"
  counter: >-
    Companies should not be forced to put workers on boards. Survival sometimes requires closing a plant or adopting machinery,
    which existing staff have every reason to resist. Divided boards would delay hard decisions and deter investors, putting more jobs at risk in the long run.

- model_labelled: true
  text: >-
    My dad had a whole-body scan on a whim and they found a kidney tumour the size of a grape. He's fine now. We service our cars every year
    but wait for our bodies to break down? Everyone over forty ought to get one annually. Looking can't do any harm, the worst case is that
    you find nothing.
  conclusion: "Healthy adults should have a full-body scan every year."
  target: "Looking can't do any harm, the worst case is that you find nothing"
  counter: >-
    Healthy adults should skip annual full-body scans. Imaging often turns up harmless lumps that lead to anxiety, biopsies and
    needless surgery. Filling scanners with people who feel well would also lengthen the wait for patients whose symptoms call for an urgent diagnosis.

- model_labelled: true
  text: >-
    why do economists panic when prices fall? my tv got cheaper, my laptop got cheaper, and i still bought both. nobody postpones dinner
    because it might cost less next year. savers would finally get a break. if everything gets cheaper then everyone is automatically
    richer, since wages just stay where they are. sounds great to me.
  conclusion: "Falling prices would be good for the economy."
  target: "if everything gets cheaper then everyone is automatically richer, since wages just stay where they are"
  counter: >-
    A general fall in prices would damage the economy. Businesses that take in less money cannot maintain the same payroll, so
    they cut pay or dismiss staff. Debts would stay fixed while incomes shrank, making every mortgage harder to repay and dragging spending down further.

- model_labelled: true
  text: >-
    Specific technical skills become obsolete within a decade, while the ability to read closely and argue clearly lasts a lifetime.
    History and philosophy cultivate precisely these habits, which makes them a wiser choice than vocational degrees. Several famous
    chief executives studied such subjects, which shows that they lead to the top of any profession.
  conclusion: "Humanities degrees prepare people for careers better than vocational degrees."
  target: "Several famous chief executives studied such subjects, which shows that they lead to the top"
  counter: >-
    Vocational degrees are better career preparation than the humanities. A handful of celebrated bosses, often helped by elite
    connections, reveals nothing about the typical graduate. Engineering and nursing also teach careful reasoning, and they add a qualification that employers will pay for from the first day.

- model_labelled: true
  text: >-
    We can afford the monthly payments, we pay more than that in rent already. It's the deposit that's impossible. Friends with rich parents
    got theirs as a birthday present. A government grant for first-time buyers would level things up, and giving buyers extra cash has no
    effect on what sellers ask. It's the one leg up we need.
  conclusion: "The government should give grants to first-time home buyers."
  target: "giving buyers extra cash has no effect on what sellers ask"
  counter: >-
    The government should not hand grants to first-time buyers. When more money chases the same number of homes, bids rise and
    the subsidy ends up with existing owners. Renters too poor to buy would help fund the scheme and then face an even higher barrier.

- model_labelled: true
  text: >-
    The state runs ads telling us to save and then sells scratch cards at every corner shop. I worked behind that counter and it was the same
    broke people every morning. It's a tax on hope. I know some of it goes to good causes, but still. Shut it down and those people would
    stop gambling and put the money in the bank.
  conclusion: "Governments should stop running lotteries."
  target: "Shut it down and those people would stop gambling and put the money in the bank"
  counter: >-
    Governments should keep running lotteries. The urge to gamble would survive closure, and regular players would move to
    betting apps or illegal games with fewer safeguards. Their losses would then enrich private operators instead of paying for parks, schools and community sport.

- model_labelled: true
  text: >-
    An ageing country needs more workers than its own birth rate supplies. Newcomers staff hospitals, start businesses and pay the taxes that
    support pensioners. Admitting far more of them is the obvious course. Because immigrants arrive young, a larger intake would fix the
    finances of the pension system permanently, without any unpopular reform.
  conclusion: "Ageing countries should admit many more immigrant workers."
  target: "Because immigrants arrive young, a larger intake would fix the finances of the pension system permanently"
  counter: >-
    Ageing countries should not rely on much higher immigration. Young arrivals eventually retire and draw pensions too, so the
    imbalance returns unless numbers keep growing. Rapid population growth also strains housing and lets governments postpone the investment in productivity that a lasting solution requires.

- model_labelled: true
  text: >-
    group projects are just one person doing the work while three people say "looks good" in the chat. i have been that one person for my whole
    degree. my grade shouldn't hang on whether some guy wakes up. and you learn nothing from working with people who are less motivated
    than you. universities should bin them.
  conclusion: "Universities should stop assigning group projects."
  target: "you learn nothing from working with people who are less motivated than you"
  counter: >-
    Universities should keep assigning group projects. Dealing with reluctant teammates teaches delegation, persuasion and how to
    raise a problem early, all of which working life demands. Individual marks for each contribution can deter free riders without sacrificing tasks too large for one student.

- model_labelled: true
  text: >-
    My teeth are apparently not part of my body, as far as the health system is concerned. I put off a filling because of the price and ended up
    in the emergency room with an abscess, which was free. How does that make sense? Once checkups cost nothing, everyone will go regularly
    and expensive treatment will disappear.
  conclusion: "Dental care should be free for everyone."
  target: "Once checkups cost nothing, everyone will go regularly and expensive treatment will disappear"
  counter: >-
    Dental care should not be free for everyone. Fear and inconvenience keep many people away regardless of price, and regular
    visitors still need crowns and surgery. Paying for the wealthy would consume scarce funds and appointments that should go to children and low earners.
- model_labelled: true
  text: >-
    A tax on income penalises work and saving, the very activities a country should encourage. A tax on spending reaches tourists and the
    informal economy, and requires no annual return from households. The second should replace the first. Rich people buy more things,
    so a sales tax would be just as progressive as the present system.
  conclusion: "A national sales tax should replace income tax."
  target: "Rich people buy more things, so a sales tax would be just as progressive"
  counter: >-
    Income tax should not be replaced by a sales tax. The wealthy spend only a fraction of what they earn, while poor families
    spend everything and would lose a larger share. The rate needed would also be high enough to drive much trade off the books.

- model_labelled: true
  text: >-
    Everyone told me to do what I love, so I spent my twenties as a broke photographer who came to hate cameras. Now I do payroll, leave at five
    and take pictures for fun again. Pick the boring job that pays. Any passion dies as soon as you earn money from it, so you may as well
    be comfortable.
  conclusion: "People should choose careers for pay rather than passion."
  target: "Any passion dies as soon as you earn money from it"
  counter: >-
    People should choose careers they care about. Many vets, chefs and teachers love their work for decades, and it is often
    insecurity that spoils a vocation. Real interest also makes it easier to become excellent, whereas a salary does little to relieve forty years of boredom.

- model_labelled: true
  text: >-
    every new shop in my town has to build a giant car park because of some rule from the sixties. they're half empty even at christmas. it makes
    everything further apart and adds a fortune to the cost of flats. scrap the rule. developers will always build exactly as much parking
    as the neighbourhood needs.
  conclusion: "Cities should abolish minimum parking requirements."
  target: "developers will always build exactly as much parking as the neighbourhood needs"
  counter: >-
    Cities should keep minimum parking requirements. Builders save money by letting customers and tenants park on public streets,
    so they have every reason to provide too little. Where buses are scarce, the overflow would burden existing residents and disabled people who cannot manage without a car.

- model_labelled: true
  text: >-
    I run a twelve-person firm and kept a hopeless salesman for a year because I was scared of a tribunal. Since then I think three times before
    hiring anyone. Staff can walk out whenever they want, so why can't I end things too? No sensible boss would ever sack a good worker,
    so decent people have nothing to fear.
  conclusion: "Employers should be free to dismiss workers without giving a reason."
  target: "No sensible boss would ever sack a good worker, so decent people have nothing to fear"
  counter: >-
    Employers should have to justify dismissals. Managers are not always sensible, and able staff do get fired for reporting
    hazards, becoming pregnant or bruising an ego. Losing a livelihood hurts far more than losing one employee, and that fear would silence people who ought to speak up.

- model_labelled: true
  text: >-
    Grades turn the attention of students from the subject to the score. Learners choose easy courses, avoid risks and ignore the comments
    written beside the mark. Written evaluations would describe their strengths far more fully than a letter can. Children are naturally
    curious, so they will study every subject diligently once the pressure is removed.
  conclusion: "Schools should replace grades with written feedback."
  target: "Children are naturally curious, so they will study every subject diligently once the pressure is removed"
  counter: >-
    Schools should keep giving grades. Curiosity is selective, and a child fascinated by dinosaurs may never practise fractions
    without a clear goal. Written reports are also hard to compare, so universities would fall back on school reputation and connections when choosing between applicants.

- model_labelled: true
  text: >-
    You can't watch a ball game here without hearing about some pill and its forty side effects. Then my father marches into the clinic demanding it
    by name. These ads should be off the air. The money could go to research, and patients never learn anything useful from a commercial.
    That's what doctors are for.
  conclusion: "Advertising prescription drugs to the public should be banned."
  target: "patients never learn anything useful from a commercial"
  counter: >-
    Prescription drug advertising should remain legal. An advert may be the first sign someone gets that an embarrassing or
    familiar complaint can be treated. Doctors still decide what to prescribe, but they cannot help people who never think of making an appointment.

- model_labelled: true
  text: >-
    my cleaner gets cash, my mechanic does a price without a receipt, and i don't lose sleep over it. huge companies shift billions offshore and we're
    supposed to feel bad about twenty quid? these are people scraping by. each job is so small that it makes no difference to public
    services. go after the big fish.
  conclusion: "There is nothing wrong with paying cash to dodge small taxes."
  target: "each job is so small that it makes no difference to public services"
  counter: >-
    Paying cash to dodge tax is wrong. Tiny sums repeated across millions of jobs add up to a large hole in funding for schools and
    hospitals. Honest traders get undercut as well, and hidden workers lose the earnings record they need for pensions and loans.

- model_labelled: true
  text: >-
    Politicians facing an election are always tempted to make money cheap and leave the inflation to their successors. Interest rates are therefore best
    entrusted to an independent central bank, whose promises markets can believe. Setting rates is a purely technical matter with no winners
    or losers, so democracy gives up nothing by delegating it.
  conclusion: "Central banks should be independent of elected governments."
  target: "Setting rates is a purely technical matter with no winners or losers"
  counter: >-
    Central banks should answer to elected governments. Every rate decision moves money between borrowers and savers and determines
    how many people lose their jobs. Choices of that size are political, and voters should be able to remove the people who get them badly wrong.

- model_labelled: true
  text: >-
    I went straight from school to university, picked the wrong subject and dropped out. My flatmate spent a year picking fruit and travelling, and she
    arrived knowing exactly what she wanted. Everybody should take that year. The gap year students I met were all more mature, so the year off
    must be what did it.
  conclusion: "Every student should take a gap year before university."
  target: "The gap year students I met were all more mature, so the year off must be what did it"
  counter: >-
    Many students are better off going straight to university. Those who take a year out are often confident and well supported
    already, which may explain their apparent maturity. For others the break means fading study habits, a dull job and a real risk of never enrolling.

- model_labelled: true
  text: >-
    Workers in poor countries queue for jobs in garment factories because the alternative is harsher labour in the fields. Nearly every rich nation passed
    through a similar stage. Boycotts merely remove the best option these people have. Since the workers accepted the jobs voluntarily, the
    conditions inside must be acceptable to them.
  conclusion: "Consumers should not boycott clothes made in low-wage factories."
  target: "Since the workers accepted the jobs voluntarily, the conditions inside must be acceptable to them"
  counter: >-
    Consumers should boycott brands that use abusive factories. Taking a job out of desperation is not agreement to locked fire
    exits or withheld wages, which recruits cannot see beforehand. Lost sales give companies a reason to improve their suppliers, and basic safety adds little to a shirt's price.

- model_labelled: true
  text: >-
    we moved to an open plan office and i haven't finished a thought since. i know all about dave's divorce and nothing about my own project. everyone wears
    headphones, so much for collaboration. walls and doors would cost the company next to nothing. i got more done in my old cupboard of a
    room than i ever have here.
  conclusion: "Private offices are better than open-plan workplaces."
  target: "walls and doors would cost the company next to nothing"
  counter: >-
    Open-plan workplaces serve most companies better than private offices. Separate rooms need far more floor space, which means
    higher rent every year and less money for salaries. Shared areas also let newcomers ask quick questions, while a few quiet booths can cover work that needs concentration.

- model_labelled: true
  text: >-
    I grew up on a dairy farm and one wet year nearly finished us. No other business has its whole income decided by the weather. If farms go under, we depend
    on other countries for dinner. The support payments have to stay. Without subsidies nobody would grow food here at all, and then see what
    your groceries cost.
  conclusion: "Governments should keep subsidising farmers."
  target: "Without subsidies nobody would grow food here at all"
  counter: >-
    Governments should phase out farm subsidies. People will always buy food, so productive land would stay in use, and bad harvests
    can be covered by insurance. The payments mostly reward large landowners and inflate land prices, making it harder for young farmers to get started.

- model_labelled: true
  text: >-
    A doctor's training is heavily financed by the public, yet many rural districts cannot recruit a single physician. Bonuses have been tried for years with little
    effect. Graduates should be obliged to spend three years where the need is greatest. Having lived in a small town, most would choose to remain
    there for the rest of their careers.
  conclusion: "New doctors should be required to work in rural areas."
  target: "Having lived in a small town, most would choose to remain there for the rest of their careers"
  counter: >-
    New doctors should be free to choose where they work. People posted far from their partners and specialist training are likely
    to leave as soon as permitted. Rural patients would get a succession of unwilling beginners, placed exactly where there are fewest senior colleagues to supervise them.

- model_labelled: true
  text: >-
    My daughter's class has thirty-four kids and her teacher called her the wrong name at parents' evening. Forget the tablets and the new sports hall, every spare penny
    should go on getting classes down to twenty. It's what private schools sell, isn't it? And there are plenty of excellent teachers out there
    waiting to be hired.
  conclusion: "Reducing class sizes should be the top priority for school spending."
  target: "there are plenty of excellent teachers out there waiting to be hired"
  counter: >-
    Smaller classes should not be the top spending priority. Schools already struggle to fill vacancies, so creating many more would
    mean recruiting weaker candidates. The same money could retain the best teachers and provide individual tutoring for the children who have fallen furthest behind.

- model_labelled: true
  text: >-
    people act like self checkout is the end of civilisation. i scan my six things and i'm out in a minute with no small talk. sitting at a till all day was never a dream job
    anyway, i did it for two years. and every penny the shop saves gets passed on to us in lower prices.
  conclusion: "Replacing cashiers with self-checkout machines is a good thing."
  target: "every penny the shop saves gets passed on to us in lower prices"
  counter: >-
    Replacing cashiers with machines is a change for the worse. Retailers can keep the savings as profit, and extra theft eats into
    whatever remains. Customers end up doing the work unpaid, while elderly shoppers lose assistance and young people lose an accessible first job.

- model_labelled: true
  text: >-
    When oil prices soar because of a distant war, energy producers collect enormous profits without having done anything to earn them. Households meanwhile choose between heating
    and eating. A special levy on those gains could fund relief for the worst affected. As the tax would be a single event, it could have no
    influence on future investment.
  conclusion: "Energy companies should pay a windfall tax on exceptional profits."
  target: "As the tax would be a single event, it could have no influence on future investment"
  counter: >-
    Energy companies should not face a windfall tax. Investors who see profits seized once will expect it again, whatever ministers
    promise. Good years compensate for heavy losses in bad ones, so removing the peaks would discourage new supply and make the next shortage worse.

- model_labelled: true
  text: >-
    I rented for years and it was the homeowners association that sold me on this place. Nobody has a dead car on the lawn, the pool is clean, and disputes get settled without
    lawyers. They get a terrible press they don't deserve. Everyone signed the rules when they moved in, so no one can ever be treated unfairly.
  conclusion: "Homeowners associations are good for residents."
  target: "Everyone signed the rules when they moved in, so no one can ever be treated unfairly"
  counter: >-
    Homeowners associations do residents more harm than good. Boards can rewrite the rules after a purchase and enforce them selectively
    against neighbours they dislike. Trivial breaches can grow into crushing fines, and the only escape is the enormous expense of selling up and moving.

- model_labelled: true
  text: >-
    I'm doing my master's entirely online from my kitchen, for a third of the price, and I can pause the professor. Why would the next generation borrow a fortune to sit at the back of
    a hall? Students only go to university for the lectures, and those stream perfectly well. Most campuses will be gone in twenty years.
  conclusion: "Online courses will replace most university campuses."
  target: "Students only go to university for the lectures, and those stream perfectly well"
  counter: >-
    Online courses will not replace university campuses. Young people also enrol for friendships, laboratories and a first taste of
    independence, none of which comes through a screen. Studying alone takes a discipline that many school leavers lack, so families will keep paying for structure and company.

- model_labelled: true
  text: >-
    Young workers reliably underestimate how much they will need in old age, and the years they lose are those in which savings grow most. Those who put nothing aside are later supported by
    those who did. Contributions to a retirement account should therefore be compulsory. Everyone can spare a tenth of their pay without real hardship.
  conclusion: "Saving for retirement should be compulsory."
  target: "Everyone can spare a tenth of their pay without real hardship"
  counter: >-
    Saving for retirement should remain voluntary. Many households already spend their whole income on essentials and would have to
    borrow at high interest to cover the deduction. Automatic enrolment with a right to leave helps the forgetful without trapping people who urgently need the money now.

- model_labelled: true
  text: >-
    my friend's kid failed basically everything in third grade and they just moved him up anyway. now he's in sixth and can barely read the questions. how is that kind? you can't build on a
    foundation that isn't there. doing the same year again is bound to fix whatever went wrong the first time.
  conclusion: "Failing pupils should have to repeat the school year."
  target: "doing the same year again is bound to fix whatever went wrong the first time"
  counter: >-
    Failing pupils should move up with their classmates. Repeating identical lessons does nothing about dyslexia, poor eyesight or trouble
    at home. Being held back separates children from their friends and brands them as failures, while focused tutoring tackles the actual gap at lower cost.

- model_labelled: true
  text: >-
    Got stuck for three days during the last rail strike and lost a week's pay, and I earn less than the drivers do. A factory strike hurts the owner, but this only hurts the public. Essential
    services shouldn't be allowed to walk out. The government will always treat its own staff fairly, so they don't need the weapon.
  conclusion: "Strikes should be banned in essential public services."
  target: "The government will always treat its own staff fairly, so they don't need the weapon"
  counter: >-
    Essential public workers should keep the right to strike. Governments have strong reasons to squeeze pay, and they are often the only
    employer in the field. Staff who cannot protest will resign instead, replacing a few days of disruption with permanent shortages and poorer service.

- model_labelled: true
  text: >-
    everyone online says quit your job and be your own boss, and for once the internet is right. i started selling candles two years ago and now make more than i did at the bank. no commute,
    no appraisals, nobody can fire me. all the founders you hear from did fine, so the risk is clearly exaggerated.
  conclusion: "Starting a business is better than working for an employer."
  target: "all the founders you hear from did fine, so the risk is clearly exaggerated"
  counter: >-
    Working for an employer is the better choice for most people. Successful owners tell their stories while the many who went broke keep
    quiet, which hides the true odds. A regular job also brings sick pay, holidays and a pension without putting family savings at stake.
