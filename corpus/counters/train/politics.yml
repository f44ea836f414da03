- model_labelled: true
  text: >-
    My cousin lives in Australia and says election day there is basically a street party. Everybody turns up because there's a small fine
    if you don't. Parties can't win by making the other side stay home. And people who have to vote will naturally start reading up on the issues.
    We already make people do jury duty, so what's the difference?
  conclusion: "Voting in national elections should be compulsory."
  target: "people who have to vote will naturally start reading up on the issues"
  counter: >-
    Voting should remain voluntary. A fine can get someone into the booth, but it cannot make them curious, and many would simply tick the first name they see.
    The penalties would also fall hardest on poor and sick citizens, who already struggle to reach a polling station.
- model_labelled: true
  text: >-
    i'm seventeen, i work weekends, and tax comes out of my pay like anyone else's. we spent a whole term on how parliament works, which is more than
    my dad remembers. he gets a say and i don't. teenagers are online all day so we're better informed than most adults anyway. and who has to live
    longest with whatever gets decided?
  conclusion: "The voting age should be lowered to sixteen."
  target: "teenagers are online all day so we're better informed than most adults anyway"
  counter: >-
    The voting age should stay at eighteen. Hours spent on the internet do not equal knowledge, since feeds reward rumour and outrage more than accuracy.
    Most sixteen-year-olds also still depend on parents and teachers, which leaves their choices unusually open to pressure from the adults around them.
- model_labelled: true
  text: >-
    Legislators who remain in office for decades build networks of donors and favours that no challenger can match. Elections in their districts become
    formalities. A fixed maximum of twelve years would restore the idea of politics as temporary service. Newcomers owe nothing to lobbyists and would
    therefore be immune to their influence. Most republics already accept the same principle for presidents.
  conclusion: "Members of legislatures should be subject to term limits."
  target: "Newcomers owe nothing to lobbyists and would therefore be immune to their influence"
  counter: >-
    Legislators should be free to serve as long as voters want them. Inexperienced members lean on lobbyists more heavily, because they lack the expertise to draft and judge bills themselves.
    Anyone barred from running again also has every reason to spend the final term pleasing future employers.
- model_labelled: true
  text: >-
    I used to be on the fence about this until I sat through a murder trial in our town. The family will never get their daughter back, and the man who did it
    gets three meals a day and a library. Some acts are so cruel that only one penalty fits. Anyone planning a killing would think twice if his own life were on the line.
  conclusion: "The worst murders should be punished by death."
  target: "Anyone planning a killing would think twice if his own life were on the line"
  counter: >-
    No murder should be punished by execution. Killers usually act in rage or expect never to be caught, so a harsher sentence hardly enters their thinking.
    Courts also make mistakes, and while an innocent prisoner can be released and compensated, an executed one is gone for good.
- model_labelled: true
  text: >-
    Every few years someone proposes scrapping the royals and I just think, for what? Some retired politician in a sash? The king stays out of party fights, so everyone can
    rally round him in a crisis. Tourists would stop coming to the palaces without a real family living in them. Sure, it's not a system you'd design from scratch, but it works.
  conclusion: "Britain should keep its monarchy."
  target: "Tourists would stop coming to the palaces without a real family living in them"
  counter: >-
    Britain should replace the monarchy with an elected head of state. Visitors come for the architecture and history, as the crowds at Versailles show, and empty residences could open all year.
    Reserving the highest office for one bloodline also tells every child that birth matters more than merit.
- model_labelled: true
  text: >-
    A party that wins a fifth of the national vote can finish with a handful of seats, while another governs alone on little more than a third. Millions in safe
    constituencies know their ballots change nothing. Allocating seats according to vote share would correct both faults. The resulting coalitions always reflect what a majority
    of voters actually wanted, and they oblige rivals to cooperate.
  conclusion: "Proportional representation is better than first-past-the-post."
  target: "The resulting coalitions always reflect what a majority of voters actually wanted"
  counter: >-
    First-past-the-post is the better electoral system. Coalition programmes are bargained in private after polling day, so the country ends up with a package that appeared on nobody's ballot.
    Tiny parties can then hold the balance of power, making it very hard to throw a failing government out.
- model_labelled: true
  text: >-
    honestly don't get the fuss about showing a card at the polling station. i need id to pick up a parcel, to board a plane, to buy a beer. everybody has some kind of
    photo id these days. maybe fraud is rare, fine, but how would you even know if nobody checks? people would trust the results more, and that's worth ten seconds.
  conclusion: "Voters should have to show photo identification."
  target: "everybody has some kind of photo id these days"
  counter: >-
    Photo identification should not be required for voting. Many elderly, disabled and poor citizens neither drive nor travel, and so hold no suitable document.
    Impersonating voters one at a time is a hopeless way to steal an election, so the rule would block far more honest ballots than false ones.
- model_labelled: true
  text: >-
    My grandfather did eighteen months in uniform and talked about it all his life. He bunked with farm boys and bankers' sons, people he'd never have met otherwise. Now we all sit in
    our bubbles. A year of drill would turn any aimless kid into a disciplined adult. And with the world looking the way it does, shouldn't we have some trained reserves?
  conclusion: "Young people should do compulsory military service."
  target: "A year of drill would turn any aimless kid into a disciplined adult"
  counter: >-
    Military service should be left to volunteers. Obedience enforced by a sergeant tends to vanish with the sergeant, and unwilling recruits often learn only how to dodge work.
    Conscription also delays education and careers while tying up professional soldiers who could be training for real operations.
- model_labelled: true
  text: >-
    The great powers fought two catastrophic wars within thirty years. Since acquiring atomic arsenals they have not fought another, despite bitter rivalry and repeated crises. The explanation is simple:
    victory has become impossible. No leader would ever risk a step that could destroy his own country. However disturbing these weapons are, humanity is more secure with them than without them.
  conclusion: "Nuclear weapons make the world safer."
  target: "No leader would ever risk a step that could destroy his own country"
  counter: >-
    Nuclear weapons make the world more dangerous. Rulers have repeatedly gambled their nations on ruinous wars, and a false alarm leaves even a careful one only minutes to decide.
    Deterrence has to work every day forever, whereas a single failure could kill more people than any previous conflict.
- model_labelled: true
  text: >-
    I served on a jury for a fraud case last spring. Three weeks of spreadsheets, and one guy slept through most of it. Another had made up her mind on day one because of the defendant's watch.
    We never had to give a single reason for our verdict. Judges are trained, so they don't have biases like the rest of us. I know who I'd want deciding my case.
  conclusion: "Criminal trials should be decided by judges instead of juries."
  target: "Judges are trained, so they don't have biases like the rest of us"
  counter: >-
    Juries should continue to decide criminal trials. Legal education does not remove prejudice, and years of similar cases can harden a judge into assuming guilt.
    Twelve people from different backgrounds must challenge one another's assumptions, and they have no career to protect by siding with the state.
- model_labelled: true
  text: >-
    so my neighbour has a record for having a bit of weed at nineteen and still can't get decent work. meanwhile you can buy vodka at the petrol station. police waste hours on this stuff.
    put it in licensed shops, tax it, and the dealers would all be out of business overnight. it's not harmless, i know, but neither is half the supermarket.
  conclusion: "Cannabis should be legal to sell to adults."
  target: "the dealers would all be out of business overnight"
  counter: >-
    Selling cannabis should remain illegal. Street sellers pay no tax and check no ages, so they can undercut licensed shops and keep many of their customers.
    A lawful industry would also earn most from its heaviest users, giving it every incentive to promote stronger products and daily habits.
- model_labelled: true
  text: >-
    Citizenship is not a prize for good conduct. Those in prison remain subject to the law, more completely than anyone else, and politicians have little reason to care about conditions endured by
    people who cannot remove them. Casting a ballot would also give offenders a sense of responsibility that keeps them from reoffending. The sentence is the loss of liberty, and nothing further should be added.
  conclusion: "Prisoners should have the right to vote."
  target: "Casting a ballot would also give offenders a sense of responsibility that keeps them from reoffending"
  counter: >-
    Prisoners should lose the vote while serving their sentences. Marking a paper every few years does nothing about the addiction, unemployment and bad company that draw people back into crime.
    Victims can also fairly object when someone who seriously broke the rules helps to write them for everyone else.
- model_labelled: true
  text: >-
    There's a pothole on my street old enough to start school, the clinic has a four month wait, and we're wiring billions overseas. I'm not heartless, I give to charity myself. But that's my choice.
    Most of that money just ends up in some dictator's bank account anyway. A government's first duty is to the people who pay for it.
  conclusion: "The government should cut its foreign aid budget."
  target: "Most of that money just ends up in some dictator's bank account anyway"
  counter: >-
    The foreign aid budget should be protected. Much of it bypasses rulers altogether, paying directly for vaccines, food and clean water through organisations whose accounts are audited.
    Containing epidemics and famines where they begin is also far cheaper than dealing with the consequences once they cross borders.
- model_labelled: true
  text: >-
    Economic sanctions allow governments to appear resolute without achieving anything. Ruling elites pass the hardship on to ordinary families and blame foreigners for it, while smugglers close to the regime grow rich.
    Several dictatorships have outlasted decades of embargo, which proves that the tool has no effect. Other trading partners are usually glad to fill the gap.
  conclusion: "Economic sanctions do not work."
  target: "Several dictatorships have outlasted decades of embargo, which proves that the tool has no effect"
  counter: >-
    Economic sanctions can be effective. A regime's survival is the wrong test, since restrictions may still starve its army of equipment or push it into negotiations.
    Their greatest successes are also invisible, because other governments quietly drop aggressive plans after seeing what the price would be.
- model_labelled: true
  text: >-
    Our shop got broken into twice before the council put cameras on the high street. Since then, nothing. People go on about privacy but you're in public, anyone can see you already.
    If you've done nothing wrong you have nothing to worry about. I'd happily have one on every corner, and my staff who walk home at night say the same.
  conclusion: "Towns should install more surveillance cameras in public places."
  target: "If you've done nothing wrong you have nothing to worry about"
  counter: >-
    Towns should stop adding surveillance cameras. Innocent people have good reasons not to be recorded visiting a clinic, a lawyer or a protest, and footage can be leaked or misread.
    Thieves often just move to unwatched streets, while the money could have paid for lighting and patrols.
- model_labelled: true
  text: >-
    why do we elect someone and then let them vote however they like for five years? if there's a big question, just ask us. the swiss do it all the time and their country runs fine.
    a straight yes or no tells you exactly what the public wants. plus you can wine and dine a few hundred politicians but you can't take forty million people to lunch.
  conclusion: "Major political questions should be decided by referendum."
  target: "a straight yes or no tells you exactly what the public wants"
  counter: >-
    Major questions are better settled by parliament than by referendum. Two boxes conceal many incompatible wishes, and people often use them simply to punish the government.
    Representatives can amend a proposal and weigh it against other priorities, whereas a popular vote leaves nobody accountable when the promises fail.
- model_labelled: true
  text: >-
    The permanent members of the Security Council owe their privileges to a war that ended generations ago. Each can block action against itself or its clients, and each has done so while civilians died.
    Without the veto, the United Nations would be able to stop aggression wherever it occurred. No legal order deserves respect when five of its subjects stand above it.
  conclusion: "The veto in the UN Security Council should be abolished."
  target: "Without the veto, the United Nations would be able to stop aggression wherever it occurred"
  counter: >-
    The Security Council veto should be retained. Resolutions do not enforce themselves, and outvoting a nuclear power would not make its army withdraw.
    Strong states that could be overruled on vital interests would simply leave, destroying one of the few places where rivals still have to talk.
- model_labelled: true
  text: >-
    I live forty minutes from the nearest sheriff's deputy. If someone kicks in my door at two in the morning, what am I supposed to do, ask him to wait? I've taken the safety course and I've never
    had so much as a speeding ticket. Criminals don't obey gun laws, so restrictions only ever affect people like me. Leave us alone.
  conclusion: "Gun ownership should not be restricted any further."
  target: "Criminals don't obey gun laws, so restrictions only ever affect people like me"
  counter: >-
    Gun ownership should be more tightly regulated. Most illegal firearms begin as lawful purchases, so checks on sales and rules on storage shrink the supply that reaches offenders.
    Many deaths also involve owners with clean records in a moment of anger or despair, when a short delay can save lives.
- model_labelled: true
  text: >-
    I do my banking on my phone. I filed my taxes on my phone. But to vote I have to stand in a school gym for an hour with a pencil on a string? If we can keep money safe online we can obviously keep
    ballots safe too. Think of shift workers, people abroad, anyone in a wheelchair. And we'd have results in minutes.
  conclusion: "Citizens should be able to vote online."
  target: "If we can keep money safe online we can obviously keep ballots safe too"
  counter: >-
    Elections should stay on paper. Banks suffer fraud constantly and repair it by tracing named transactions, which is impossible when every choice must remain secret.
    Voting from home also lets a controlling relative watch the screen, and leaves nothing physical to recount when the loser cries foul.
- model_labelled: true
  text: >-
    Two people who commit the same offence can receive very different punishments depending on which judge happens to be sitting. Such a lottery offends justice and insults victims. When the legislature fixes a floor for
    each serious crime, everyone knows the price in advance. Fixed minimums also remove personal discretion from the system entirely, so that neither charm nor wealth can buy leniency.
  conclusion: "Serious crimes should carry mandatory minimum sentences."
  target: "Fixed minimums also remove personal discretion from the system entirely"
  counter: >-
    Judges should be free to set sentences without mandatory minimums. Discretion merely passes to prosecutors, who determine the outcome in private by choosing which charge to bring.
    Rigid rules also force courts to treat a frightened accomplice like a ringleader, filling prisons with people who pose little danger.
- model_labelled: true
  text: >-
    went on three big marches last year. lovely atmosphere, great signs, sore feet. and what changed? nothing. the bill passed the following week, so clearly marching has no effect on anyone in power.
    ministers just wait until everyone gets the train home. i think we mostly go so we can feel like we did something and post the photos.
  conclusion: "Street protests are a waste of time."
  target: "the bill passed the following week, so clearly marching has no effect on anyone in power"
  counter: >-
    Street protests are well worth the effort. One lost vote says little, because pressure builds over years and often shows in the proposals that politicians no longer dare introduce.
    Demonstrations also bring strangers together into the organisations that later raise money, knock on doors and win elections.
- model_labelled: true
  text: >-
    Candidates spend much of their working week begging the wealthy for money, and those who give expect to be heard. Talented people without rich friends never run at all. If the treasury paid for campaigns and private gifts were
    prohibited, the rich would lose their means of influencing politics. The cost would be trivial beside that of a single tax break written for a donor.
  conclusion: "Election campaigns should be funded solely by the state."
  target: "the rich would lose their means of influencing politics"
  counter: >-
    Campaigns should be financed by voluntary donations. Wealthy people shut out of giving would simply buy newspapers, fund pressure groups or offer jobs, all of which are harder to track.
    State funding also lets established parties write the formula, starving new movements of the money needed to challenge them.
- model_labelled: true
  text: >-
    I run a small hardware store and I've watched the same man walk out with power tools four times. Each time he gets a caution and he's back by the weekend. Everyone on our street has a story like it.
    Lock these people up for a few months and they'll come out having learned their lesson. Why should the honest ones pay higher prices to cover them?
  conclusion: "Repeat shoplifters should be sent to prison."
  target: "Lock these people up for a few months and they'll come out having learned their lesson"
  counter: >-
    Repeat shoplifters should get supervised community sentences instead of prison. A brief spell inside leaves their addictions untreated while costing them whatever home or job they had.
    Compulsory treatment and repayment would do more for shopkeepers than an expensive cell that introduces petty thieves to more serious criminals.
- model_labelled: true
  text: >-
    Under the present American system a candidate can lose by millions of votes and still take the presidency. Citizens of most states are spectators while a few battlegrounds receive all the visits and promises.
    With a national popular vote, candidates would campaign equally in every corner of the country. An arrangement devised in the age of horseback has outlived its purpose.
  conclusion: "The United States should abolish the Electoral College."
  target: "With a national popular vote, candidates would campaign equally in every corner of the country"
  counter: >-
    The United States should keep the Electoral College. Campaigns chasing a raw total would concentrate on the biggest media markets, where voters are cheapest to reach, and neglect thinly settled regions.
    A close result could also trigger recounts and lawsuits in every state at once instead of just one.
- model_labelled: true
  text: >-
    i've seen what happens when people get screamed at in the street for their religion. my friend stopped taking the bus. that isn't debate, nobody learns anything from it, it just drives people out of public life.
    we already have laws on libel and threats. and everyone knows hate speech when they hear it, so i don't buy that ordinary opinions would get caught.
  conclusion: "Hate speech should be a criminal offence."
  target: "everyone knows hate speech when they hear it"
  counter: >-
    Hate speech should not be a separate crime. People disagree deeply about where harsh criticism ends and hatred begins, so enforcement would follow the tastes of whoever holds power.
    Threats and harassment can already be prosecuted, while putting bigots on trial for opinions hands them publicity and martyrdom.
- model_labelled: true
  text: >-
    Remotely piloted aircraft can watch a target for days and strike at the moment when the fewest bystanders are near. The alternatives, artillery and ground assault, are far less discriminating. Since operators are in no
    personal danger, their decisions are free from error and panic. A state that must confront armed groups abroad has no more humane instrument available.
  conclusion: "Drone strikes are an ethical way to fight terrorism."
  target: "Since operators are in no personal danger, their decisions are free from error and panic"
  counter: >-
    Drone strikes are an unethical way to fight terrorism. A calm pilot still depends on grainy pictures and doubtful informants, and can mistake a family gathering for a militant meeting.
    Killing without risk also tempts governments to do it more often, breeding resentment that supplies new recruits.
- model_labelled: true
  text: >-
    Unpopular opinion, but we get what we pay for. A head teacher or a mid-level lawyer can earn more than the people writing our laws. So who runs? The already rich and the slightly odd. Double the salary and nobody would
    be tempted by bribes any more. It would be a rounding error in the budget, too.
  conclusion: "Politicians should be paid much more."
  target: "Double the salary and nobody would be tempted by bribes any more"
  counter: >-
    Politicians should not receive a large pay rise. Greed has no ceiling, and plenty of very wealthy officials have taken bribes when they expected to escape detection.
    Bigger salaries would also distance lawmakers from ordinary living costs and make them more obedient to party leaders who control their seats.
- model_labelled: true
  text: >-
    I've lived in this city eleven years on a residence permit. I pay property tax, my kids go to the schools, I coach the under-nines. But I get no say on the bins or the bus routes, while someone who moved here last month does.
    Paying taxes is what earns a person a vote, isn't it? I'm not asking to pick the president.
  conclusion: "Foreign residents should be allowed to vote in local elections."
  target: "Paying taxes is what earns a person a vote"
  counter: >-
    Local elections should be reserved for citizens. The franchise rests on membership and not on payment, which is why tourists and companies are taxed without voting while penniless citizens keep their ballots.
    Long-term residents can seek naturalisation, and detaching its main privilege weakens the reason to make that commitment.
- model_labelled: true
  text: >-
    A right that exists only for those who can afford lawyers is no right at all. Tenants facing eviction and parents in custody disputes routinely appear alone against professionals. The state already provides counsel to those accused
    of crimes, where the stakes are sometimes lower. Extending that guarantee would pay for itself, because cases with lawyers on both sides always finish faster.
  conclusion: "The state should provide free lawyers in civil cases."
  target: "cases with lawyers on both sides always finish faster"
  counter: >-
    The state should not guarantee free lawyers for civil disputes. Opposing counsel often prolong a case with motions and appeals, especially when the client never sees a bill.
    Simpler procedures and mediation would help far more people without draining money from criminal defence, which is already stretched.
- model_labelled: true
  text: >-
    every election the news is just polls polls polls. who's up two points, who's down. my aunt didn't bother voting last time because her side was supposedly miles ahead, and they lost. other people just back whoever's winning.
    give us two quiet weeks with no numbers and everyone would decide purely on the policies. would anyone really miss them?
  conclusion: "Opinion polls should be banned shortly before elections."
  target: "give us two quiet weeks with no numbers and everyone would decide purely on the policies"
  counter: >-
    Opinion polls should be published right up to election day. Removing them would not send anyone to the manifestos, since rumours and selective leaks would fill the gap.
    Parties and investors would still commission private surveys, leaving ordinary voters as the only people unable to judge the race.
- model_labelled: true
  text: >-
    Small countries that join alliances inherit the quarrels of their largest partners. They send soldiers to distant wars and turn their own territory into a target. A state that stays outside can trade with all sides and host their
    negotiations. Nobody has any reason to attack a country that threatens no one. For such nations, standing apart is the soundest defence.
  conclusion: "Small countries are safer neutral than in military alliances."
  target: "Nobody has any reason to attack a country that threatens no one"
  counter: >-
    Small countries are safer inside military alliances. Aggressors invade for ports, resources and routes to other targets, as neutral Belgium learned in both world wars.
    Standing alone also means paying for an entire defence unaided, with nobody obliged to come when that defence proves too weak.
- model_labelled: true
  text: >-
    My brother's a patrol officer and he was dead against wearing a camera. Then somebody filed a made-up complaint and the video cleared him in five minutes. It works the other way too, bad cops behave when they're being recorded.
    Footage shows exactly what happened, so there's nothing left to argue about. I can't see why any force is still holding out.
  conclusion: "All police officers should wear body cameras."
  target: "Footage shows exactly what happened, so there's nothing left to argue about"
  counter: >-
    Body cameras should not be compulsory for all police. A shaky lens on someone's chest misses whatever occurs beside it or beforehand, and viewers read the same clip in opposite ways.
    Constant recording also discourages frightened victims and informants from speaking openly, especially inside their own homes.
- model_labelled: true
  text: >-
    I'm a nurse and I've sat with people in their last weeks who begged for it to be over. We'd never let a dog go through that. Whose life is it, anyway? The rich already fly abroad to do it. Require two doctors to sign off and
    there's no way anyone could be pressured into it. The law needs to catch up.
  conclusion: "Assisted dying should be legal for the terminally ill."
  target: "Require two doctors to sign off and there's no way anyone could be pressured into it"
  counter: >-
    Assisted dying should remain unlawful. Physicians in a brief consultation cannot detect months of family hints or a patient's private guilt about being a burden.
    Once death becomes an inexpensive option, health systems also have less reason to fund the palliative care that makes final weeks bearable.
- model_labelled: true
  text: >-
    Elected chambers are filled with the ambitious, the wealthy and the well connected. A chamber drawn by lot would contain cleaners, farmers and carers in their true proportions. We already trust randomly chosen citizens with
    verdicts in murder trials. Having no campaigns to finance, its members would consider nothing but the public good, and could look beyond the next election.
  conclusion: "One chamber of parliament should be chosen by lottery."
  target: "Having no campaigns to finance, its members would consider nothing but the public good"
  counter: >-
    Lawmakers should be elected rather than picked by lottery. Randomly selected people still have interests and prejudices, and those who never face voters can indulge them without penalty.
    Novices would also rely heavily on the officials who brief them, shifting real power to staff whom nobody chose.
- model_labelled: true
  text: >-
    got a speeding ticket last month that wiped out my food budget for two weeks. my boss got the same ticket and laughed, said it's just the fee for driving fast. how is that the same punishment? make it a day's pay for everyone.
    the tax office knows exactly how rich everybody is so it would be dead simple.
  conclusion: "Fines should be proportional to the offender's income."
  target: "the tax office knows exactly how rich everybody is so it would be dead simple"
  counter: >-
    Fines should be the same for everyone who commits the same offence. Tax records miss much wealth, so a millionaire with little declared income could pay less than a nurse.
    Police would also gain a reason to chase expensive cars for revenue instead of stopping the most dangerous drivers.
- model_labelled: true
  text: >-
    When a government turns to massacring its own people, it forfeits the protection of sovereignty. Diplomatic protests have never halted a campaign of extermination, and the world still regrets the occasions on which it stood aside.
    Modern armies can remove a murderous regime quickly and leave a stable peace behind. Those with the power to rescue have a duty to use it.
  conclusion: "Powerful countries should intervene militarily to stop atrocities abroad."
  target: "Modern armies can remove a murderous regime quickly and leave a stable peace behind"
  counter: >-
    Powerful countries should refrain from humanitarian wars. Toppling a government is much easier than replacing it, and the vacuum often brings years of militia violence that outsiders cannot control.
    Each intervention also supplies a convenient excuse to aggressors, who invariably claim to be protecting someone when they invade.
- model_labelled: true
  text: >-
    Watched the leaders' debate last night and I want my two hours back. Rehearsed zingers, everyone talking over each other, then a panel discussing who looked sweaty. When does a prime minister ever need to solve a problem in
    sixty seconds? Nobody I know has ever changed their vote after one, so they can't be informing anybody.
  conclusion: "Televised election debates are overrated."
  target: "Nobody I know has ever changed their vote after one, so they can't be informing anybody"
  counter: >-
    Televised election debates deserve their prominence. One circle of friends says little about undecided viewers, and people can learn where parties stand without switching sides.
    These broadcasts are also among the few occasions when leaders must answer a rival directly, with no adviser to edit the reply.
- model_labelled: true
  text: >-
    I did something stupid at twenty and paid for it. I'm forty-three now and it still comes up on every job application. At what point is a sentence actually over? Keeping people out of work just pushes them back to crime.
    Anyone who's gone seven years without another conviction has obviously changed. After that the slate should be clean, automatically.
  conclusion: "Criminal records should be erased automatically after several years."
  target: "Anyone who's gone seven years without another conviction has obviously changed"
  counter: >-
    Criminal records should not be wiped automatically. A quiet period may only mean that someone has avoided detection or lacked opportunity, particularly with fraud and abuse.
    Reviewing each application would reward real reform while still warning employers who are about to entrust someone with savings or vulnerable people.
- model_labelled: true
  text: >-
    Judges interpret the law in ways that shape daily life, yet in most countries the public has no part in choosing them. Appointment rewards connections within a narrow professional circle. In a democracy every powerful office should
    answer to the people. Voters can assess a judge's record as easily as a mayor's, and the prospect of removal would keep the bench attentive.
  conclusion: "Judges should be elected by the public."
  target: "Voters can assess a judge's record as easily as a mayor's"
  counter: >-
    Judges should be appointed on merit. Residents can see whether streets get repaired, but few can tell whether a ruling on evidence was legally correct.
    Campaigning would also make courts dependent on donations from lawyers and afraid to protect an unpopular defendant as polling day approaches.
- model_labelled: true
  text: >-
    look, i love my country, my dad's a veteran, and seeing someone set fire to the flag makes me feel sick. but it's their piece of cloth. the whole point of freedom is that it covers stuff you can't stand. nobody is actually
    harmed by it in any way. a country that arrests people over symbols just looks scared.
  conclusion: "Burning the national flag should be legal."
  target: "nobody is actually harmed by it in any way"
  counter: >-
    Burning the national flag should be prohibited. Harm need not be physical, and the act deliberately wounds bereaved military families much as defacing a grave would.
    Protesters would remain free to voice every criticism in words, losing only a gesture that provokes fights and persuades no one.
- model_labelled: true
  text: >-
    European states together spend a great deal on defence and obtain remarkably little. They maintain rival tanks, rival aircraft and dozens of separate headquarters. Meanwhile their security depends on the mood of voters across the Atlantic.
    A single force under one command would end the duplication. Since the members share the same values, they would readily agree on when to use it.
  conclusion: "The European Union should create a common army."
  target: "Since the members share the same values, they would readily agree on when to use it"
  counter: >-
    European countries should keep their own national armies. Common values do not produce common priorities, and governments facing different threats have split bitterly over past wars.
    A force awaiting approval from so many capitals could be paralysed in an emergency, while joint purchasing can deliver the savings anyway.
- model_labelled: true
  text: >-
    I've managed my own money for years and I'd be prosecuted if I traded on a tip from a board meeting. Yet legislators sit in closed briefings and then call their brokers. Some of them beat the market, which can only mean they're cheating.
    Stick it all in an index fund while you serve. Don't like it? Nobody made you run.
  conclusion: "Legislators should be banned from trading individual stocks."
  target: "Some of them beat the market, which can only mean they're cheating"
  counter: >-
    Legislators should remain free to trade shares. In any group of several hundred investors, a few will do unusually well through luck alone.
    Prompt disclosure and proper enforcement of insider dealing laws can catch real abuse without deterring people with business experience from seeking office.
- model_labelled: true
  text: >-
    People talk about lobbyists like they're cartoon villains. I worked in a legislator's office for two years and half of them were from nurses' groups or cancer charities. We had four staff covering every subject on earth. Who else was going to
    explain what a clause would do? Every side has its own lobbyists, so it all balances out.
  conclusion: "There is nothing wrong with lobbying."
  target: "Every side has its own lobbyists, so it all balances out"
  counter: >-
    Lobbying seriously distorts democratic government. An industry with a fortune at stake can hire whole teams, while scattered consumers and future taxpayers often have nobody in the room.
    Relying on interested parties for explanations also lets them decide which facts and options lawmakers ever hear about.
- model_labelled: true
  text: >-
    Paying for the release of a hostage is often described as weakness, but the first obligation of a state is to the lives of its citizens. Rescue raids frequently kill the people they are meant to save. Money can be replaced and a person cannot.
    Kidnappers seize whoever happens to be available, so payment has no bearing on future abductions.
  conclusion: "Governments should pay ransoms to free their kidnapped citizens."
  target: "Kidnappers seize whoever happens to be available, so payment has no bearing on future abductions"
  counter: >-
    Governments should refuse to pay ransoms. Even if victims are picked at random, every payout makes abduction a more attractive business and draws more gangs into it.
    The money also buys weapons and fighters, so one visible rescue is paid for with the lives of unseen local people.
- model_labelled: true
  text: >-
    moved here from a country with id cards and i honestly miss mine. here i have to bring a gas bill to prove i exist. a gas bill! one card for the bank, the doctor, the landlord, done. the government has all our details already so
    there's no extra privacy risk. and people without passports would finally have something to show.
  conclusion: "The country should introduce national identity cards."
  target: "the government has all our details already so there's no extra privacy risk"
  counter: >-
    The country should reject national identity cards. Scattered records are very different from a single linked profile, which lets one official or intruder see a person's entire life.
    Once everything depends on the same document, a clerical error could also shut someone out of housing, banking and healthcare together.
- model_labelled: true
  text: >-
    Courts would collapse if every accusation went to trial. Negotiated pleas resolve cases in weeks, spare victims the ordeal of testifying and reward offenders who accept responsibility. The practice is sometimes called coercive, but the
    defendant is always free to refuse. An innocent person has no reason to plead guilty. Both sides gain certainty, and the public saves money.
  conclusion: "Plea bargaining is good for the justice system."
  target: "An innocent person has no reason to plead guilty"
  counter: >-
    Plea bargaining damages the justice system. Someone offered release today or the risk of ten years after trial may sensibly confess to something they never did.
    Deals also keep evidence from being tested in open court, so careless investigations and police misconduct go undiscovered and get repeated.
- model_labelled: true
  text: >-
    Airline pilots have to retire. So do judges in a lot of places. But you can run a country with a nuclear arsenal at eighty-five? I adore my grandmother and we had to take her car keys. Past seventy-five, people just aren't sharp enough
    for that kind of work. And they won't be around for the consequences either.
  conclusion: "There should be an upper age limit for political office."
  target: "Past seventy-five, people just aren't sharp enough for that kind of work"
  counter: >-
    Political office should have no upper age limit. People age at very different rates, and many keep excellent judgment long after some younger colleagues have lost theirs.
    Voters can already reject a frail candidate, whereas a fixed cutoff would deny them experienced leaders they actually want.
- model_labelled: true
  text: >-
    A man in our town spent five months in jail waiting for trial because he couldn't find eight hundred dollars. Lost his job and his apartment, and then the charges were dropped. A rich guy accused of worse is home for dinner.
    How is that innocent until proven guilty? People will show up to court anyway if you just text them a reminder.
  conclusion: "Cash bail should be abolished."
  target: "People will show up to court anyway if you just text them a reminder"
  counter: >-
    Cash bail should remain available to judges. Messages help the forgetful, but they do nothing about defendants who deliberately flee a likely prison term.
    Without a financial guarantee as a middle option, cautious courts may order more people held outright, with no way to secure release.
- model_labelled: true
  text: >-
    The case for selling weapons to authoritarian partners is uncomfortable but sound. Exports sustain factories and skills that our own forces could not support alone. They also create dependence on spare parts, which gives the supplier a voice in the buyer's conduct.
    If we refused, another country would make the sale, so we bear no responsibility for the results.
  conclusion: "Selling arms to authoritarian allies is justified."
  target: "If we refused, another country would make the sale, so we bear no responsibility for the results"
  counter: >-
    Democracies should stop arming authoritarian governments. Another supplier's willingness to assist repression does not excuse the one who actually does it, and advanced systems are hard to replace.
    Large contracts also silence the seller, whose ministers become afraid to criticise abuses in case jobs are lost.
- model_labelled: true
  text: >-
    everyone keeps telling me i wasted my vote on a small party. wasted how? the big two only notice an issue when it starts costing them support. if i keep picking the lesser evil they have zero reason to improve. and one vote never decides
    anything so it's not like i could help the worse side win. at least i can sleep at night.
  conclusion: "Voting for a minor party is worthwhile."
  target: "one vote never decides anything so it's not like i could help the worse side win"
  counter: >-
    Voting for a minor party is usually self-defeating. Thousands of people reason the same way, and together they can easily hand a close seat to the candidate they like least.
    Joining a major party and helping choose its nominees offers far more influence over what actually becomes law.
- model_labelled: true
  text: >-
    Statues in public squares are honours, not history lessons. A city that keeps a slave trader on a pedestal tells some of its residents that their ancestors' suffering is a detail. Each generation is entitled to choose whom it celebrates.
    Nobody has ever learned anything about the past from a monument, and books will record these men well enough.
  conclusion: "Cities should remove statues of slave traders."
  target: "Nobody has ever learned anything about the past from a monument"
  counter: >-
    Cities should keep such statues and add honest explanations. Monuments prompt questions from passers-by who would never open a history book, and they reveal what a town once admired.
    Clearing them away lets a place look innocent while it goes on enjoying the wealth that slavery built.
- model_labelled: true
  text: >-
    I keep hearing that the big powers are heading for war and I just don't see it. Look at your phone: designed on one side, built on the other, with parts from everywhere. Countries that trade this much simply can't go to war with each other.
    Their leaders' kids even attend the same universities. There'll be lots of shouting and some tariffs, that's all.
  conclusion: "There will be no war between the great powers."
  target: "Countries that trade this much simply can't go to war with each other"
  counter: >-
    War between the great powers is a real possibility. Britain and Germany were major trading partners before the First World War, and fear and pride still overrode profit.
    Believing conflict impossible also encourages each side to push harder in a crisis, confident that the other will back down.
- model_labelled: true
  text: >-
    My daughter was mugged, and the best thing that came out of it was the meeting with the lad who did it. She got to ask why. He cried. In court she'd have been a witness for ten minutes and that's it. Once an offender has looked his victim
    in the eye he won't do it again. Why isn't this the normal way?
  conclusion: "Restorative justice is better than conventional prosecution."
  target: "Once an offender has looked his victim in the eye he won't do it again"
  counter: >-
    Conventional prosecution serves justice better than restorative meetings. Remorse is easy to perform, and even sincere regret fades when the old debts and habits return.
    Making such encounters routine would also pressure victims to face their attackers, while outcomes would depend on forgiveness instead of the seriousness of the offence.
- model_labelled: true
  text: >-
    A constitution scattered across statutes, precedents and customs is one that few citizens can read and any determined government can bend. Conventions restrain only those who feel shame. Nearly every other democracy has set down its basic rules in one text.
    A codified document would put an end to disputes over what ministers may do, and Britain needs one.
  conclusion: "Britain should adopt a written constitution."
  target: "A codified document would put an end to disputes over what ministers may do"
  counter: >-
    Britain should keep its uncodified constitution. Countries with a single founding text argue endlessly about its meaning, because general phrases cannot anticipate every crisis.
    Codification would hand those quarrels to unelected judges and lock in the assumptions of one generation, making sensible reform much harder later.
- model_labelled: true
  text: >-
    the police found a missing kid near us in two hours using face matching on station cameras. two hours. and people want it banned? officers have always stood around looking for wanted faces, this is just the same thing but faster.
    a computer doesn't get tired or hold grudges. i'd rather be scanned than stopped and searched, personally.
  conclusion: "Police should be allowed to use facial recognition."
  target: "officers have always stood around looking for wanted faces, this is just the same thing but faster"
  counter: >-
    Police should be barred from using facial recognition. A constable remembers a few suspects, whereas software can identify every passer-by and log their movements, which is a wholly different power.
    Scanning huge crowds also guarantees false matches, leaving innocent people to prove that the machine was wrong.
- model_labelled: true
  text: >-
    Wars end when the combatants prefer peace to fighting, and no commander prefers a peace that begins with his own arrest. Insisting on trials therefore prolongs the killing. Pardons are distasteful, but the living matter more than the satisfaction of punishing.
    Once the guns fall silent, communities soon forget their grievances and turn to rebuilding.
  conclusion: "Amnesties for war crimes are a fair price for peace."
  target: "Once the guns fall silent, communities soon forget their grievances and turn to rebuilding"
  counter: >-
    War criminals should face trial even when a peace deal is at stake. Families remember murdered relatives for generations, and seeing the killers prosper feeds the next round of revenge.
    Every pardon also teaches commanders elsewhere that atrocities carry no cost if they remain dangerous enough to bargain.
- model_labelled: true
  text: >-
    I farm soft fruit and last summer a third of it rotted because I couldn't get pickers. The care home down the road can't fill shifts either. We're getting older as a country and somebody has to pay the pensions. Bring in more young workers and
    the ageing problem is solved for good. They want to come, we need them, what's the holdup?
  conclusion: "The country should admit more immigrant workers."
  target: "Bring in more young workers and the ageing problem is solved for good"
  counter: >-
    The country should not expand labour immigration. Newcomers grow old and earn pensions too, so the imbalance is merely postponed unless arrivals keep rising.
    A steady supply of cheap labour also lets employers avoid raising wages or buying machinery, while adding demand to an already tight housing market.
- model_labelled: true
  text: >-
    Nothing against anyone, but I don't see how you can swear loyalty to two countries. What happens when they fall out? My colleague votes in two elections and can hop on a plane if things go bad here, while the rest of us live with the results.
    Someone who keeps a second passport clearly isn't committed to this place. Pick one.
  conclusion: "Dual citizenship should not be allowed."
  target: "Someone who keeps a second passport clearly isn't committed to this place"
  counter: >-
    Dual citizenship should be permitted. People usually retain their original nationality to visit ageing parents or inherit a home, which says nothing about their devotion to where they live.
    Forcing a choice would discourage settled residents from naturalising at all, leaving them less involved in national life.
- model_labelled: true
  text: >-
    Officials who reveal unlawful secret programmes perform a service that no one else can. Internal complaints are routinely buried, and legislators cannot oversee what they are never told. Such people should be shielded from prosecution whenever they act from conscience.
    An insider is well placed to know which documents can be published without endangering anyone.
  conclusion: "Officials who leak secrets out of conscience deserve legal immunity."
  target: "An insider is well placed to know which documents can be published without endangering anyone"
  counter: >-
    Officials who leak secrets should remain open to prosecution. A single employee sees only fragments and cannot tell which harmless-looking detail will expose an informant.
    Since anyone can claim a sincere motive, immunity would let each staff member overrule elected leaders, and allies would stop sharing vital warnings.
- model_labelled: true
  text: >-
    ranked ballots just make sense to me. you put your real favourite first and your backup second, no more holding your nose. candidates have to be nicer because they want the other lot's second choices. we used it for our allotment committee and nobody
    was confused, so a whole country would manage fine. and no separate runoff to pay for.
  conclusion: "Elections should use ranked-choice voting."
  target: "we used it for our allotment committee and nobody was confused, so a whole country would manage fine"
  counter: >-
    Elections should stick with a single choice per voter. A small club ranking familiar neighbours is nothing like millions of people ordering strangers across several contests.
    More complicated ballots invite mistakes, and slow counts in which the early leader loses give suspicious citizens another reason to doubt results.
- model_labelled: true
  text: >-
    A company paid for each occupied cell has no interest in emptying it. Its profits come from thinner staffing, cheaper food and fewer classes, and its customers cannot take their business elsewhere. Depriving people of liberty is the gravest power of the state.
    Public prisons, having no shareholders, face no pressure to cut corners.
  conclusion: "Prisons should not be run by private companies."
  target: "Public prisons, having no shareholders, face no pressure to cut corners"
  counter: >-
    Private companies should be allowed to run prisons. State institutions suffer budget squeezes too, and many are notoriously overcrowded and understaffed without anyone making a profit.
    A contractor can be paid for reducing reoffending and dismissed for failure, whereas a government monopoly rarely faces any such consequence.
- model_labelled: true
  text: >-
    I followed a big trial last year entirely through reporters' summaries, and two papers made it sound like two different cases. It's supposed to be open justice, but only if you can take a weekday off and get one of thirty seats. Just stream it.
    People forget a camera is there after five minutes, so nobody would act any differently.
  conclusion: "Criminal trials should be broadcast to the public."
  target: "People forget a camera is there after five minutes, so nobody would act any differently"
  counter: >-
    Criminal trials should not be broadcast. A witness describing the worst day of her life will hardly overlook that neighbours and employers are watching, and lawyers will perform for the audience.
    Clips would also circulate forever, punishing acquitted defendants and discouraging future victims from coming forward.
- model_labelled: true
  text: >-
    we spend more on the military than on almost anything else and for what? jets that don't fly in the rain, contractors billing hundreds for a bolt. meanwhile my kid's school has buckets in the hallway. nobody has tried to invade us in living memory so
    obviously there's no real threat. take a quarter off and fix things at home.
  conclusion: "Military spending should be cut substantially."
  target: "nobody has tried to invade us in living memory so obviously there's no real threat"
  counter: >-
    Military spending should be maintained. Decades without an attack may be precisely what strong forces have bought, and shipping lanes or allies can be threatened without any invasion.
    Ships and trained crews take many years to replace, so cuts cannot be reversed in time once danger appears.
- model_labelled: true
  text: >-
    Women make up half the population and far less than half of most parliaments. Waiting for the gap to close unaided has taken a century and is still unfinished, because party selectors favour people who resemble themselves. Reserving half of all candidacies would break the habit.
    Female legislators can be relied upon to represent the interests of all women.
  conclusion: "Parties should be required to meet gender quotas for candidates."
  target: "Female legislators can be relied upon to represent the interests of all women"
  counter: >-
    Parties should choose candidates without compulsory gender quotas. Women disagree about politics as much as men do, and a wealthy lawyer need not speak for a cleaner.
    Reserved places also cast unfair doubt on those who win them, while leaving obstacles such as punishing hours and harassment untouched.
- model_labelled: true
  text: >-
    Missed my mum's hospital appointment because six people sat down on the ring road. I even agree with them about the climate! But you don't get to hold a city hostage because you feel strongly. Fines do nothing, their supporters just pay them.
    A few months behind bars and the whole movement would give up. Enough is enough.
  conclusion: "Protesters who block roads should be jailed."
  target: "A few months behind bars and the whole movement would give up"
  counter: >-
    Peaceful protesters who obstruct traffic should not go to jail. Committed activists often welcome imprisonment, which turns them into martyrs and attracts fresh recruits, as it did for the suffragettes.
    Harsh powers created for one irritating campaign will also be available against strikers, farmers and any other inconvenient group.
- model_labelled: true
  text: >-
    I know it sounds awful, but half the people in my office couldn't name the finance minister, and their vote counts the same as mine. We test drivers. We test immigrants who want citizenship. Why not ten basic questions before you get a ballot?
    It would be easy to write a quiz that's completely neutral. Anyone who cares could revise for it.
  conclusion: "Voters should have to pass a basic knowledge test."
  target: "It would be easy to write a quiz that's completely neutral"
  counter: >-
    The vote should never depend on passing a test. Deciding which facts matter is itself political, and governing parties would favour questions their own supporters can answer.
    People with little schooling still know when their rent or hospital is getting worse, and politicians could safely ignore them once excluded.
- model_labelled: true
  text: >-
    Decisions made in a distant capital rarely suit both a port city and a mountain valley. Regions that raise their own taxes and run their own services can experiment, and successful ideas spread. Local politicians live among the people they govern and
    are therefore far less likely to be corrupt. Central government should keep defence and little else.
  conclusion: "Most government powers should be handed to the regions."
  target: "Local politicians live among the people they govern and are therefore far less likely to be corrupt"
  counter: >-
    National government should keep its main powers. Closeness can encourage corruption, since regional officials award contracts to people they know while few journalists are watching.
    Leaving each area to fund itself would also give the poorest places the weakest services and the highest tax rates, widening existing divides.
- model_labelled: true
  text: >-
    got called for jury service and lost nearly a month of income because i'm self employed. half the room was plotting how to get out of it. do you really want your fate decided by someone who's furious to be there? let people sign up instead.
    volunteers would care more and so they'd be fairer. plenty of retired folks would love it.
  conclusion: "Jury service should be voluntary."
  target: "volunteers would care more and so they'd be fairer"
  counter: >-
    Jury service should stay compulsory. Eagerness is not impartiality, and those keenest to judge strangers may arrive with a grudge against either criminals or the police.
    Panels would also shrink to people with spare time, so younger and working defendants would rarely face anyone who understands their lives.
- model_labelled: true
  text: >-
    The international court was meant to make tyrants afraid. After more than two decades it has secured only a handful of convictions at enormous expense. The strongest states refuse to join, and wanted men travel freely. Atrocities continue to occur, which shows that it
    deters no one. An institution that depends on its suspects' goodwill offers only the appearance of justice.
  conclusion: "The International Criminal Court is a failure."
  target: "Atrocities continue to occur, which shows that it deters no one"
  counter: >-
    The International Criminal Court is a valuable institution. No court eliminates the crimes it punishes, and continuing violence tells us nothing about the commanders who held back.
    Its warrants also outlast governments, so evidence is preserved and suspects can be tried when they eventually fall from power.
- model_labelled: true
  text: >-
    My uncle lost his job at the plant when production moved overseas, and the town never recovered. Cheap televisions, great, but what do you buy them with? Then the pandemic came and we couldn't even make masks. Put a proper tax on imports.
    It's foreign companies that pay it, so it costs us nothing, and the factories come home.
  conclusion: "The government should raise tariffs on imported goods."
  target: "It's foreign companies that pay it, so it costs us nothing"
  counter: >-
    The government should keep tariffs low. Duties are collected from domestic importers, who pass them on to shoppers and to manufacturers that need parts from abroad.
    Trading partners also retaliate, so jobs sheltered in one industry are lost among farmers and exporters in other towns.
- model_labelled: true
  text: >-
    A fifteen-year-old who plans a stabbing knows perfectly well what he's doing. I taught that age group for years and they understand right and wrong just fine. The victim is no less dead because of the attacker's birthday. If you're old enough to commit an
    adult crime you must have an adult's judgment. Gangs recruit them precisely because the sentences are soft.
  conclusion: "Teenagers who commit serious violence should be tried as adults."
  target: "If you're old enough to commit an adult crime you must have an adult's judgment"
  counter: >-
    Violent teenagers should be tried in youth courts. The gravity of an act does not prove maturity, and terrible decisions often reflect exactly the impulsiveness and peer pressure of adolescence.
    Adult prisons would also surround them with hardened offenders during the years when they are most capable of change.
- model_labelled: true
  text: >-
    Embassies were invented when a message took weeks to cross a continent. Today heads of government speak directly, and news arrives faster than any diplomatic cable. Yet states still maintain mansions and staff in scores of capitals. Everything worth knowing about a foreign
    country can now be found online. A few regional offices could handle lost passports at a fraction of the cost.
  conclusion: "Countries should close most of their embassies."
  target: "Everything worth knowing about a foreign country can now be found online"
  counter: >-
    Countries should maintain their embassy networks. The most useful information, such as what a minister privately fears or who may replace him, is shared only with trusted contacts in person.
    When citizens are arrested or need evacuating, those local relationships cannot be built overnight from another capital.
- model_labelled: true
  text: >-
    every vile message i've ever had came from an account with a cartoon picture and a string of numbers. these people would never say it at the school gate. make everyone post under their legal name and the abuse would stop, simple as that.
    it'd clear out the foreign bot farms too. you can't drive without a number plate, can you?
  conclusion: "The law should require real names on social media."
  target: "make everyone post under their legal name and the abuse would stop"
  counter: >-
    The law should protect anonymity on social media. Plenty of people are vicious under their own names, especially when their friends applaud them for it.
    Compulsory identification would meanwhile silence dissidents, whistleblowers and those hiding from violent partners, and would make every target easier to find at home.
- model_labelled: true
  text: >-
    The power of pardon is a relic of kingship. It lets one person overturn the work of juries and judges without giving reasons, and it is regularly spent on donors, allies and relatives in the final days of a term. Appeal courts already correct every
    wrongful conviction. What remains is a private favour that has no place among equal citizens.
  conclusion: "The presidential pardon should be abolished."
  target: "Appeal courts already correct every wrongful conviction"
  counter: >-
    The presidential pardon should be preserved. Appeals mainly examine legal errors under strict deadlines, so innocent people can exhaust them all before the truth emerges.
    Clemency is also the quickest remedy for sentences that were perfectly lawful when imposed but that society now recognises as cruel.
- model_labelled: true
  text: >-
    Every campaign someone moans about attack ads, and I always think, good, attack away. The nice ones are just a candidate in a field with a dog. How else would I find out that he missed half his votes? He's not going to tell me.
    If an ad is false the other side will answer it and voters will see the truth.
  conclusion: "There is nothing wrong with negative political advertising."
  target: "If an ad is false the other side will answer it and voters will see the truth"
  counter: >-
    Negative political advertising harms elections. A rebuttal seldom reaches everyone who saw the smear, and a poorer candidate may have neither the money nor the time to respond.
    Constant mudslinging also convinces citizens that all politicians are crooks and drives decent people away from standing for office.
- model_labelled: true
  text: >-
    My dad's care home lost half its night cover during the last walkout. I've been a union member my whole life, so this isn't easy to say. But some jobs are different. Ambulance crews, firefighters, nurses: when they stop, the people hurt aren't the bosses.
    The public loves them so much that governments will always pay them fairly anyway.
  conclusion: "Essential workers should not be allowed to strike."
  target: "The public loves them so much that governments will always pay them fairly anyway"
  counter: >-
    Essential workers should keep the right to strike. Affection costs ministers nothing, and admired professions have often watched their wages fall behind prices for years.
    Staff who cannot protest will resign instead, replacing a few planned days of disruption with permanent shortages that endanger far more people.
- model_labelled: true
  text: >-
    Democracies debate for decades over a railway that an authoritarian state builds in five years. Their leaders cannot plan beyond the next election or impose short-term sacrifice for long-term gain. Several of the fastest-growing economies of the last century were ruled by strongmen,
    which shows that dictatorship produces growth. Poor countries are better served by postponing elections until they are prosperous.
  conclusion: "Authoritarian government develops poor countries better than democracy."
  target: "Several of the fastest-growing economies of the last century were ruled by strongmen, which shows that dictatorship produces growth"
  counter: >-
    Democracy is the better route to development for poor countries. Pointing to a few successful autocracies ignores the many that looted their people or led them into famine.
    Elections and a free press expose bad policies early, and provide a peaceful way to remove the ruler responsible.
- model_labelled: true
  text: >-
    why is election day on a random weekday when everyone's at work? i did a ten hour shift last time, got the kids, saw the queue and went home. we get days off for far sillier things. make it a public holiday and everyone would be free to go and vote.
    might even feel like a bit of a celebration.
  conclusion: "Election day should be a public holiday."
  target: "make it a public holiday and everyone would be free to go and vote"
  counter: >-
    Election day should remain an ordinary working day. Shops, hospitals and restaurants stay open on holidays, so the shift workers who most need time would gain none.
    Closed schools and reduced buses could even make things harder, whereas early and postal voting help people whatever their schedule.
- model_labelled: true
  text: >-
    Wealth taken from colonies built the ports, banks and universities that former empires still enjoy. The territories it came from were left with extractive economies and arbitrary borders. States honour centuries-old treaties and debts, so they cannot plead that the past has expired.
    The sum owed can be calculated straightforwardly from the trade records, and it ought to be paid.
  conclusion: "Former empires should pay reparations to their former colonies."
  target: "The sum owed can be calculated straightforwardly from the trade records"
  counter: >-
    Former empires should not pay colonial reparations. Ledgers cannot reveal how a society would otherwise have developed, or separate imperial damage from decisions made since independence.
    The bill would also fall on taxpayers who did no wrong, while help based on present need would reach the poorest more reliably.
- model_labelled: true
  text: >-
    If somebody breaks into my house at night I'm not going to interview him about his intentions. Yet homeowners get dragged through court for months over whether they hit too hard. He chose to be there, I didn't. Anyone who breaks in is obviously prepared to
    kill you. Whatever happens after that should be on him, full stop.
  conclusion: "Homeowners should be allowed to use any force against intruders."
  target: "Anyone who breaks in is obviously prepared to kill you"
  counter: >-
    Homeowners should be limited to reasonable force. Most burglars want property and run when disturbed, and some apparent intruders are merely drunk or confused neighbours.
    Unlimited permission would excuse attacks on people already fleeing or helpless, and would give thieves a reason to come armed themselves.
- model_labelled: true
  text: >-
    Political parties turn independent minds into voting machines. Members support bills they have not read because a whip tells them to, and oppose good ideas because the other side proposed them. Citizens, in turn, come to treat neighbours as enemies. A parliament of independents
    would judge each proposal on its merits and never split into camps.
  conclusion: "Democracy would work better without political parties."
  target: "A parliament of independents would judge each proposal on its merits and never split into camps"
  counter: >-
    Democracy needs political parties. Passing anything requires a majority, so unaffiliated members would soon form blocs and trade favours, only without telling the electorate.
    Party labels let busy voters choose a programme and punish its failure, and they give candidates without fame or fortune a way in.
- model_labelled: true
  text: >-
    my flatmate won't shut up about how i have a duty to vote. but i don't follow politics, i don't know who's right about interest rates, and me guessing helps nobody. surely leaving it to people who care is the humble thing to do.
    besides, all the parties are the same so the result makes no difference to my life.
  conclusion: "There is nothing wrong with not voting."
  target: "all the parties are the same so the result makes no difference to my life"
  counter: >-
    Failing to vote is a real neglect of civic duty. Parties differ on rents, taxes and healthcare, and those choices affect people whether or not they pay attention.
    Politicians also notice which groups stay home, and shift money towards the ones who reliably turn up.
- model_labelled: true
  text: >-
    Machines do not panic, seek revenge or grow exhausted, and these are the causes of many battlefield crimes. Weapons that select their own targets would also keep soldiers out of danger. Rivals will develop them whatever treaties say. The laws of war are
    clear rules that can simply be programmed into software. A prohibition would therefore cost lives rather than save them.
  conclusion: "Autonomous weapons should not be banned."
  target: "The laws of war are clear rules that can simply be programmed into software"
  counter: >-
    Autonomous weapons should be banned by treaty. Recognising surrender or weighing civilian harm against military advantage requires judgment about context that cannot be reduced to code.
    When such a system kills the wrong people, commanders and manufacturers will blame each other and nobody will be held responsible.
- model_labelled: true
  text: >-
    A teacher in my town was accused of something awful, front page, photo and all. Cleared eight months later, and that got two lines on page nineteen. He had to move away. Why do we need the name before there's a verdict? Publishing it does nothing to help
    the investigation, it just sells papers. Print it once they're convicted.
  conclusion: "Criminal suspects should stay anonymous until they are convicted."
  target: "Publishing it does nothing to help the investigation, it just sells papers"
  counter: >-
    People charged with crimes should be publicly named. Publicity often brings forward further victims, as well as witnesses who can confirm an alibi.
    Secrecy would also let the state prosecute people without scrutiny, while local rumour attached itself to anyone who happened to fit the description.
- model_labelled: true
  text: >-
    Look at a map of my district sometime. It's shaped like a lizard that's been run over, and it was drawn by the very people who run in it. In what other contest do the players paint the lines? Hand it to a panel of outside experts.
    They aren't politicians, so they'd have no political preferences to act on.
  conclusion: "Independent commissions should draw electoral districts."
  target: "They aren't politicians, so they'd have no political preferences to act on"
  counter: >-
    Elected legislatures should draw electoral districts. Experts have loyalties like everyone else, and parties work hard to place quiet sympathisers on supposedly neutral panels.
    Every map involves contested choices about which communities belong together, and those should be made openly by people whom the public can remove.
- model_labelled: true
  text: >-
    A people with its own language, institutions and history should not need permission to govern itself. Unions held together by refusal breed resentment, and many respected states began by breaking away. Where a majority in a region votes to leave, the central government should accept it.
    Separation settles the national question permanently and leaves two contented neighbours.
  conclusion: "Regions should have the right to secede by majority vote."
  target: "Separation settles the national question permanently and leaves two contented neighbours"
  counter: >-
    Regions should have no right to secede on a simple majority. New borders create new minorities, along with lasting quarrels over debts, water and territory.
    A standing exit option would also let rich areas threaten departure whenever they were asked to share their revenue with poorer ones.
- model_labelled: true
  text: >-
    everyone says crime is falling but come on. my feed is nothing but doorbell videos of car thefts, the chemist locks up the razors now, and my sister didn't even bother reporting her bike. i hear about way more crimes than i did ten years ago so there must be more of them.
    the official numbers only count what people can be bothered to phone in.
  conclusion: "Crime is rising despite what official figures say."
  target: "i hear about way more crimes than i did ten years ago so there must be more of them"
  counter: >-
    Crime is not secretly rising. Cameras and social networks now deliver incidents from everywhere to every phone, so awareness can soar while offending declines.
    Official estimates also draw on asking households directly about their experiences, which captures thefts that nobody ever took to the police.
- model_labelled: true
  text: >-
    I grew up near an overseas base, my dad was stationed there. Seventy years after the war and we're still guarding countries rich enough to guard themselves. The locals resented the noise, and we paid for the privilege. If a real crisis came we could
    always fly the troops back in a day or two. Bring them home.
  conclusion: "The country should close its overseas military bases."
  target: "If a real crisis came we could always fly the troops back in a day or two"
  counter: >-
    The country should keep its bases abroad. Tanks, fuel and ammunition take weeks to ship, and the ports they need may already be captured by then.
    Forces on the spot discourage an attack in the first place, and abandoned allies might seek nuclear weapons of their own.
- model_labelled: true
  text: >-
    Investigators holding a lawful warrant can search a house, open a safe and read a diary. Only encrypted messages lie beyond the reach of any judge, and serious criminals know it. No private company should be able to create such a sanctuary.
    A special key reserved for the police would leave everyone else's security untouched.
  conclusion: "Messaging services should have to give police access to encrypted messages."
  target: "A special key reserved for the police would leave everyone else's security untouched"
  counter: >-
    Messaging services should not be forced to weaken encryption. Any means of access can be stolen or misused, and its existence exposes every user at once.
    Organised criminals would switch to other tools, while repressive governments would demand the same privilege to watch journalists and opponents.
- model_labelled: true
  text: >-
    we keep electing career politicians and then act surprised. these people have never met a payroll or had a customer shout at them. my old boss turned a failing warehouse round in a year because she knew how to cut waste and make decisions.
    a country is basically just a big company. give me someone like her any day.
  conclusion: "Business leaders make better heads of government than career politicians."
  target: "a country is basically just a big company"
  counter: >-
    Experienced politicians govern better than business leaders. A state cannot dismiss unproductive citizens or drop unprofitable regions, and it has no single measure of success like profit.
    Getting laws passed means patiently persuading opponents who cannot be given orders, a skill that executives seldom need to learn.
- model_labelled: true
  text: >-
    Police officers make decisions in seconds that lawyers then examine for years. If each of those decisions could cost them their homes, sensible people would leave the profession and the rest would hesitate when action was needed. Protection from personal lawsuits is therefore
    essential. Internal disciplinary procedures are quite sufficient to deal with those who abuse their position.
  conclusion: "Police officers should be immune from personal lawsuits."
  target: "Internal disciplinary procedures are quite sufficient to deal with those who abuse their position"
  counter: >-
    Citizens should be able to sue police officers who violate their rights. Internal inquiries ask colleagues to judge colleagues, usually in private, and give the injured person no compensation.
    Surgeons also make urgent decisions yet remain answerable in court, and that accountability helps the public trust them.
- model_labelled: true
  text: >-
    Just got a leaflet promising ten thousand new homes, and I've still got the one from last time promising the same. If I sold a sofa that way I'd be up for fraud. Make manifestos legally binding and let us take them to court.
    An honest party would have no trouble delivering everything it promised. They might promise less, and good.
  conclusion: "Election promises should be legally binding."
  target: "An honest party would have no trouble delivering everything it promised"
  counter: >-
    Election promises should not be enforceable in court. Recessions, wars and coalition talks can make a perfectly sincere pledge impossible or foolish to keep.
    Parties would respond by writing manifestos too vague to mean anything, and judges would end up setting budgets that voters should control.
- model_labelled: true
  text: >-
    People are calling for our team to stay home from the games because of the host's human rights record, and I'm with them. Yes, it's rough on the athletes. But regimes bid for these things precisely to get the smiling photos. A half-empty opening ceremony would
    shame them into releasing their prisoners. Some things matter more than medals.
  conclusion: "Countries should boycott sporting events hosted by repressive regimes."
  target: "A half-empty opening ceremony would shame them into releasing their prisoners"
  counter: >-
    Countries should attend sporting events even when the hosts are repressive. Rulers who jail critics to survive will not free them over embarrassment, and can present a snub as foreign hostility.
    Taking part brings reporters and outspoken competitors inside, giving local abuses attention they would otherwise never receive.
- model_labelled: true
  text: >-
    The passage of time does not make a wrong any less wrong. Victims often need decades before they can speak, and forensic advances now solve cases once thought hopeless. A deadline for prosecution merely rewards the offender who hides most successfully.
    Evidence that was reliable at the time remains just as reliable forty years later.
  conclusion: "Time limits on criminal prosecutions should be abolished."
  target: "Evidence that was reliable at the time remains just as reliable forty years later"
  counter: >-
    Time limits on prosecution should be kept. Memories shift, samples degrade and witnesses die, leaving an innocent defendant with no way to establish where he was decades earlier.
    Deadlines also push investigators to act promptly and keep scarce resources focused on offenders who are dangerous today.
- model_labelled: true
  text: >-
    tried reading the tenancy law to see if my landlord could keep my deposit and gave up by the second page. notwithstanding this, hereinafter that. we're told ignorance is no excuse and then they write it so nobody can understand. cap every law at ten pages of normal words.
    short laws would leave no room for loopholes either.
  conclusion: "All laws should be short and written in everyday language."
  target: "short laws would leave no room for loopholes either"
  counter: >-
    Laws should be as long and technical as their subjects require. Brevity creates gaps, because every undefined term and unmentioned situation becomes something to exploit.
    The missing detail would reappear in court rulings that are even harder to find, whereas plain guides can explain rights without sacrificing precision.
- model_labelled: true
  text: >-
    Governments elected for three or four years spend the first learning the job and the last campaigning. Reforms of pensions, energy or schooling take far longer to bear fruit and so are never attempted. A seven-year mandate would change the calculation.
    Freed from imminent elections, ministers would devote themselves to the long-term interests of the nation.
  conclusion: "Governments should be elected for longer terms."
  target: "Freed from imminent elections, ministers would devote themselves to the long-term interests of the nation"
  counter: >-
    Governments should continue to face frequent elections. Security in office does not create wisdom, and leaders with nothing to fear can just as easily reward friends or grow complacent.
    Longer mandates would also trap the country under an incompetent administration for years after it had lost public confidence.
- model_labelled: true
  text: >-
    I've voted for decades and never seen people this fed up with the two big parties. My kids can't stand either, my neighbours can't, even the members I know are embarrassed. Anyone can build a following online now without a party machine. With so many people
    wanting an alternative, they're bound to unite behind one. Give it ten years.
  conclusion: "The two-party system will collapse within a decade."
  target: "With so many people wanting an alternative, they're bound to unite behind one"
  counter: >-
    The two-party system will survive the next decade. Dissatisfied voters want contradictory things, with some finding the main parties too radical and others too timid.
    Winner-takes-all rules also frighten people back into line on polling day, while the established parties borrow any challenger's most popular ideas.
- model_labelled: true
  text: >-
    Spying on friendly governments causes ritual outrage whenever it is exposed, but no serious state abstains. Allies have their own interests, conceal their intentions and sometimes change sides. Accurate knowledge prevents misunderstandings that could do greater damage.
    Since everyone privately expects it, discovery does no real harm to the relationship. Leaders would be negligent to rely on assurances alone.
  conclusion: "It is acceptable for countries to spy on their allies."
  target: "Since everyone privately expects it, discovery does no real harm to the relationship"
  counter: >-
    Countries should not spy on their allies. Officials may be cynical, but their voters are not, and public anger can force a friendly government to suspend cooperation.
    Partners who fear being bugged also share less voluntarily, costing more knowledge about common enemies than the snooping ever gains.
- model_labelled: true
  text: >-
    my brother was an addict for nine years and getting arrested never helped once. it just meant he used alone and was scared to ring an ambulance. it's an illness, we don't handcuff diabetics. go after the traffickers by all means.
    take away the fear of prosecution and users will come forward for treatment on their own.
  conclusion: "Possessing drugs for personal use should be decriminalised."
  target: "take away the fear of prosecution and users will come forward for treatment on their own"
  counter: >-
    Drug possession should remain an offence. Addiction itself keeps many people from seeking help, and a court order is sometimes the only thing that gets them into recovery.
    Removing penalties also leaves police with little power over open use in parks and stations, which poorer neighbourhoods must then endure.
- model_labelled: true
  text: >-
    Nine unelected lawyers can cancel a statute that hundreds of elected representatives debated for a year. Questions about rights are moral questions, on which judges have no special expertise and divide as predictably as anyone else. The final word belongs with the legislature.
    If it passes an oppressive law, those affected can simply vote it out.
  conclusion: "Courts should not have the power to strike down laws."
  target: "If it passes an oppressive law, those affected can simply vote it out"
  counter: >-
    Courts should be able to strike down unconstitutional laws. A small or unpopular minority cannot outvote the majority that is mistreating it, however many elections are held.
    Unchecked legislators could also rewrite the electoral rules or silence critics, disabling the very mechanism meant to hold them accountable.
- model_labelled: true
  text: >-
    My mother is eighty-four and hasn't missed an election since they started posting her the ballot. I use it too, I sit at the kitchen table and actually look up the candidates. So why make people apply? Send one to every registered voter.
    You sign the envelope, so there's no way anyone else could influence your vote.
  conclusion: "Every voter should automatically be sent a postal ballot."
  target: "You sign the envelope, so there's no way anyone else could influence your vote"
  counter: >-
    Postal ballots should be issued only on request. A signature shows who sealed the packet, but not who was standing over them while they filled it in.
    Automatic mailing would also send papers to outdated addresses and erode the privacy that only a polling booth can guarantee.
- model_labelled: true
  text: >-
    I get why people want to fight on, I really do. But every month of a war means more dead conscripts and more flattened towns, and it ends at a table anyway. Land is just land. If handing over a province stops the shelling, hand it over.
    Once the invader has what he came for he'll have no reason to attack again.
  conclusion: "Invaded countries should give up territory in exchange for peace."
  target: "Once the invader has what he came for he'll have no reason to attack again"
  counter: >-
    Invaded countries should not trade territory for peace. An aggressor who profits from force learns that it works, and can use the pause to rearm for larger demands.
    Ceded regions also contain people, who would be abandoned to occupation with no protection from arrest or expulsion.
- model_labelled: true
  text: >-
    Democracy is under no obligation to supply the means of its own destruction. Movements that intend to abolish elections have used them before to take power, with terrible results. Courts should be able to dissolve such organisations while they are still small.
    Deprived of a party, their supporters will drift back to the moderate mainstream.
  conclusion: "Democracies should ban anti-democratic political parties."
  target: "Deprived of a party, their supporters will drift back to the moderate mainstream"
  counter: >-
    Democracies should defeat extremist parties at the ballot box instead of banning them. Dissolving an organisation leaves its followers' grievances intact and confirms their belief that the system is rigged.
    The power to outlaw opponents is also exactly the tool that a future authoritarian government would love to inherit.
- model_labelled: true
  text: >-
    signed maybe fifty online petitions over the years and all i've got to show for it is spam. you get a hundred thousand names, some junior minister sends a paragraph saying no, the end. it takes five seconds to sign so politicians learn nothing from it.
    worse, people click and feel like they've done their bit.
  conclusion: "Signing online petitions is pointless."
  target: "it takes five seconds to sign so politicians learn nothing from it"
  counter: >-
    Online petitions serve a useful purpose. Each signature is cheap, but a sudden flood of them still shows representatives which neglected issue matters in their area.
    They also give journalists a story and organisers a list of supporters, which is how many larger campaigns get started.
- model_labelled: true
  text: >-
    Citizenship is a bond of mutual loyalty. A person who travels abroad to join a terrorist organisation has renounced that bond by conduct, and the law should recognise as much. Prosecution at home is often impossible, because evidence cannot be gathered from a battlefield.
    Cancelling the passport removes the threat once and for all.
  conclusion: "People who join foreign terrorist groups should lose their citizenship."
  target: "Cancelling the passport removes the threat once and for all"
  counter: >-
    Citizens who join terrorist groups should keep their nationality and face trial. Exile leaves them at large in unstable regions, where they can recruit and plot beyond any supervision.
    It also dumps the problem on poorer countries and lets ministers impose a drastic punishment without proving anything in court.
- model_labelled: true
  text: >-
    I run a little print shop, and last year I turned down a job for a campaign I can't stand. Was that so terrible? It's my name over the door and my evenings on the press. Nobody should be forced to work for anyone, whatever their reason.
    A customer who gets refused can always just go to the shop down the road.
  conclusion: "Businesses should be free to refuse any customer for any reason."
  target: "A customer who gets refused can always just go to the shop down the road"
  counter: >-
    Businesses should not have an unlimited right to refuse customers. Small towns may have only one pharmacy or garage, and where a prejudice is widespread every door can close together.
    Declining to print a particular message can be protected without allowing people to be turned away for who they are.
- model_labelled: true
  text: >-
    We had a coalition here for four years and it was the calmest government I can remember. Then one party got a majority and it was a new crisis every month. When they need a partner, somebody's there to veto the daft ideas.
    A policy that two parties agree on is bound to be a sensible one. I'm hoping for a hung parliament.
  conclusion: "Coalition governments are better than single-party governments."
  target: "A policy that two parties agree on is bound to be a sensible one"
  counter: >-
    Single-party governments serve a country better than coalitions. Agreement between partners often means swapping pet projects or splitting the difference, which can produce something neither believes will work.
    When things go wrong each blames the other, leaving voters unsure whom to punish and hard decisions endlessly postponed.
- model_labelled: true
  text: >-
    Private military firms can deploy within weeks, bring specialist skills and be dismissed when the task is finished. They spare states the expense of maintaining large forces in peacetime. Their employees are volunteers who understand the risks.
    Because such companies depend on their reputations for future contracts, they can be trusted to respect civilians.
  conclusion: "Governments should make more use of private military companies."
  target: "Because such companies depend on their reputations for future contracts, they can be trusted to respect civilians"
  counter: >-
    Governments should rely on their own soldiers instead of private military companies. Clients often value results above restraint, and a disgraced firm can reopen under another name.
    Hiring fighters also hides casualties from the public, making it easier to wage wars that citizens would never have approved.
- model_labelled: true
  text: >-
    i don't care who a minister is sleeping with. really don't. every time one of these stories breaks we lose a week of actual news and sometimes a competent person too. their kids have to go to school the next day. how someone behaves at home tells you
    nothing about how they'll behave in office. no wonder normal people won't stand.
  conclusion: "The press should stay out of politicians' private lives."
  target: "how someone behaves at home tells you nothing about how they'll behave in office"
  counter: >-
    The press should be free to examine politicians' private lives. Habits of deceit rarely stop at the front door, and secret relationships or debts can invite blackmail and favouritism.
    Allowing the powerful to declare subjects off limits would also give them a convenient cover for real misconduct.
- model_labelled: true
  text: >-
    Our village used to have a constable who knew every kid by name. Now it's a car that goes through at forty twice a week. People told him things they'd never ring a call centre about. Get officers out of vehicles and back on their feet.
    A bobby walking past will catch most burglars in the act, and we'd all feel safer.
  conclusion: "Police should shift their resources to foot patrols."
  target: "A bobby walking past will catch most burglars in the act"
  counter: >-
    Police should not divert their resources into foot patrols. A walking officer covers very few streets and will almost never pass a house just as someone is breaking in.
    The change would slow emergency responses and take staff from investigating fraud and domestic abuse, which happen out of sight.
