- model_labelled: true
  text: >-
    everyone says honesty is the foundation of a marriage and that if you cheated you owe it to your partner to come clean. they deserve the truth, secrets are poison and so on. but think about who the confession is actually for. if it was one night, years ago, and it will never happen again, all you are doing is moving the pain from your chest into theirs. you get to feel lighter and they get pictures in their head for life. something you never find out about cannot hurt you. carrying the guilt alone is the price of what you did and you should be the one paying it.
  conclusion: "People who cheated once should not confess to their partner."
  target: "something you never find out about cannot hurt you"
  counter: >-
    People who cheated once should tell their partner. A person can be harmed without knowing it, because they keep making major life decisions based on a false picture. Affairs also tend to surface eventually, and then years of deception are added to the original betrayal.
- model_labelled: true
  text: >-
    my grandmother keeps asking how i can know right from wrong without god. where do the rules come from, what stops me from stealing, isn't it all just opinion if nobody is up there keeping score? i have heard this at every family dinner since i was sixteen. honestly what stops me from stealing is that i have had my bike stolen and it felt awful. even monkeys get upset when food is shared unfairly and they never read a bible. believers also skip the verses they find cruel, so they are using some other standard to pick. you don't need religion for morals, you just need to notice other people exist.
  conclusion: "Morality does not depend on religion."
  target: "even monkeys get upset when food is shared unfairly"
  counter: >-
    Morality does depend on religion. An animal's anger at a smaller portion shows an instinct, and instincts include cruelty just as much as fairness. Without an authority above human preference, nothing explains why we must follow the kind impulse when the selfish one pays better.
- model_labelled: true
  text: >-
    Arranged marriage is backwards, right? Two strangers pushed together by their parents, no romance, no spark. That is what my coworkers think and they say it to my face. Meanwhile they have been on the apps for nine years and are miserable. I am not talking about forcing anyone, both people can say no. Your family checks the boring things like money, kids, religion and temper before you are too in love to see straight. Arranged couples hardly ever get divorced, which tells you they are happier. The spark is gone after two years anyway and then you are left with whatever you forgot to check.
  conclusion: "Arranged marriages work better than love marriages."
  target: "Arranged couples hardly ever get divorced, which tells you they are happier"
  counter: >-
    Love marriages work better than arranged ones. Low divorce rates can simply mean that leaving is shameful or unaffordable, so miserable couples stay together. Relatives also have their own interests in status and money, and they are not the ones who must live with the match.
- model_labelled: true
  text: >-
    i got married last spring and the amount of paperwork people expected me to do was crazy. passport, bank, license, work email, all so i could be called something else. my husband had to do nothing and nobody even asked him. i have a degree and ten years of work under my own name. the whole custom comes from a time when a wife was basically property, so doing it today still says the same thing. and if it ends in divorce you get to do all the forms a second time. my sister has changed her name three times now and her old friends can't even find her online.
  conclusion: "Women should keep their own surname when they marry."
  target: "the whole custom comes from a time when a wife was basically property"
  counter: >-
    Women have good reason to take their spouse's surname. The origin of a tradition does not fix its meaning, and a freely chosen name now expresses commitment rather than ownership. One family name also makes life simpler at schools, hospitals and borders once children arrive.
- model_labelled: true
  text: >-
    "forgive them, not for their sake but for yours." every therapist, pastor and fridge magnet says this. supposedly holding a grudge is like drinking poison and you can never heal until you let it go. well i have not forgiven my old business partner for emptying our account and i sleep great. he never apologized and never paid it back. my anger is the only thing that keeps me from being fooled again. all the pressure to forgive came from mutual friends who just wanted barbecues to stop being awkward. it turns into one more job for the victim while the guy who did it has to do nothing.
  conclusion: "Forgiveness is overrated as a way to heal."
  target: "my anger is the only thing that keeps me from being fooled again"
  counter: >-
    Forgiveness is an essential part of healing. Memory and firm boundaries protect against a repeat, and neither requires staying furious. Waiting for an apology leaves your peace in the hands of the person who wronged you, while lasting resentment easily spills onto innocent people.
- model_labelled: true
  text: >-
    I get the case for meat. We evolved eating it, it tastes great, lions do it, and every culture has some dish built around it. I said all of that myself for thirty years. But lions also kill each other's cubs and nobody takes that as moral advice. A pig is as smart as a dog and we would jail someone for keeping a dog the way pigs are kept. Anybody can be perfectly healthy on beans and a vitamin pill. So the only reason left is that I like the taste, and I would not accept enjoyment as an excuse for hurting something in any other situation.
  conclusion: "Eating meat is morally wrong."
  target: "Anybody can be perfectly healthy on beans and a vitamin pill"
  counter: >-
    Eating meat is morally acceptable. Many people with allergies, digestive illness or little access to supplements struggle on plants alone, so taste is far from the only motive. Cruel farming calls for better farms, where animals can live well and graze land that grows no crops.
- model_labelled: true
  text: >-
    people act like santa is the most innocent thing in the world. it's magic, let kids be kids, don't be a grinch. sure, their faces on christmas morning are cute. but look at what you actually have to do. your kid starts reasoning, asks how he gets to every house, and you make up more stuff and plant fake footprints until they stop thinking. once they find out they will never fully trust you again. and the poor kid in class gets socks while the rich bully gets a playstation, so what does he learn about who was good? lying about santa is still lying and i won't be doing it.
  conclusion: "Parents should not tell their children that Santa is real."
  target: "once they find out they will never fully trust you again"
  counter: >-
    Parents should feel free to let children believe in Santa. Most children discover the truth with pride, remain close to their parents and happily keep the game going for younger siblings. Solving the mystery themselves is also a gentle first lesson in weighing evidence.
- model_labelled: true
  text: >-
    Churches own some of the best land in my town and pay nothing on it. They still get the fire department, the roads and the police like the rest of us, which means my property tax is covering their share whether I believe or not. The big one by the highway has a coffee shop, a gym and a pastor with two houses. Most of the money goes to making the leaders rich anyway. If they run a soup kitchen they can deduct that like any company does. It also puts the government in the weird spot of deciding what counts as a real religion and what doesn't.
  conclusion: "Churches should have to pay taxes."
  target: "Most of the money goes to making the leaders rich anyway"
  counter: >-
    Churches should remain exempt from taxes. Wealthy preachers are a conspicuous exception, while the typical congregation barely covers a modest salary and roof repairs. A tax bill would close the small churches first, along with the food banks and support groups that rely on their halls.
- model_labelled: true
  text: >-
    isn't it the current year? women have jobs, women want equality, so why on earth should the guy still pick up the check on a first date? i see this posted every week and it sounds logical until you count everything. she spent an hour and a pile of money on hair and makeup before she even left the house. she is also the one taking a risk meeting a stranger. forty bucks is nothing next to that. a man who won't cover one dinner will be stingy about everything else later. i am a guy and i have never once regretted paying, even when there was no second date.
  conclusion: "Men should pay on the first date."
  target: "a man who won't cover one dinner will be stingy about everything else later"
  counter: >-
    Men should not be expected to pay on the first date. Sharing a bill with a stranger says little about generosity toward a partner, and selfish people can easily buy one meal. Splitting also spares both sides the feeling that something is owed afterwards.
- model_labelled: true
  text: >-
    but she's your mother. you only get one. she did her best and you will be sorry when she's gone. i have heard every version of this from aunts who were not there when the door was closed. if a boyfriend screamed at me, read my mail and told me i was worthless, these same people would be helping me pack. somehow it becomes fine because she gave birth to me. feeding and housing a child is the legal minimum so it creates no debt at all. it has been three years without a phone call and my panic attacks have stopped. cutting off a parent can be the right thing.
  conclusion: "Adults are justified in cutting off hurtful parents."
  target: "feeding and housing a child is the legal minimum so it creates no debt at all"
  counter: >-
    Adults should keep some contact even with hurtful parents. Years of care do not become worthless because the law required them, and most parents give far beyond that. Strict limits can offer protection, whereas total silence splits the wider family and rules out any repair.
- model_labelled: true
  text: >-
    The usual advice is that you have to live together before getting married. You wouldn't buy a car without a test drive, you need to see how they handle dishes, etc. Nearly all my friends did it. What I saw is that they moved in to save rent, then got a couch and a dog, and then got married because breaking up was too much hassle. Nobody ever really decided anything. You can learn everything important about a person just by dating them and asking questions. Also a test drive is a horrible way to think about a human being, you are keeping one foot out the door on purpose.
  conclusion: "Couples should not live together before marriage."
  target: "You can learn everything important about a person just by dating them"
  counter: >-
    Couples should live together before they marry. Dates show someone rested and on their best behavior, while temper, drinking and spending habits emerge only in daily life. Discovering a serious mismatch during a lease is far less damaging than discovering it after a wedding.
- model_labelled: true
  text: >-
    i watched my dad die of bone cancer over five months. he was completely clear in his head and he asked the doctors more than once if they could just end it, and all they could do was say sorry. the year before we had our dog put down and everybody told us it was the kind thing. we do it for pets so there is no reason not to do it for people. he was allowed to refuse treatment and go slowly, just not allowed to go quickly with us around him. with two doctors signing off and a waiting period i really don't see whose business it is.
  conclusion: "Assisted dying should be legal for terminally ill adults."
  target: "we do it for pets so there is no reason not to do it for people"
  counter: >-
    Assisted dying should remain illegal. Pets are often put down for cost or convenience, which is exactly the reasoning that must never reach human patients. Once death becomes an official option, frail people may feel obliged to choose it to spare their families.
- model_labelled: true
  text: >-
    follow your heart, find your true self, never change for anybody. that's the message of every kids movie and half of instagram. the idea is that there's a real you buried in there and society is squashing it. ok well my real self wants to lie in bed, interrupt people and skip my friend's moving day. everything decent about me started out as faking it. i pretended to be patient until i sort of was. people only ever say they are being authentic right after being rude. and if you are 19 your self is mostly stuff you copied from your friends last year, so what exactly are you being loyal to?
  conclusion: "Being yourself is bad advice."
  target: "people only ever say they are being authentic right after being rude"
  counter: >-
    Being yourself is sound advice. Rude people may borrow the phrase, but it mostly helps those who hide their beliefs or interests out of fear. Your own values include the wish to improve, and constant pretending wins only friends who like someone else.
- model_labelled: true
  text: >-
    My uncle says singular they is bad grammar and that nobody gets to tell him how to talk. He says it's confusing, it's a fad, and he is too old to learn. This is a man whose name is Robert and who gets annoyed if you don't call him Chip. He also learned my cousin's married name in about a day, and he apologizes if he calls somebody's dog he instead of she. Using a pronoun costs the speaker absolutely nothing. You don't have to agree with any theory about gender to do it. Calling people what they ask to be called is just manners, same as it always was.
  conclusion: "People should be expected to use others' preferred pronouns."
  target: "Using a pronoun costs the speaker absolutely nothing"
  counter: >-
    Using preferred pronouns should be a choice rather than an expectation. For someone who believes these words describe sex, the cost is saying something they consider untrue. Courtesy can be shown by using a name, and social pressure tends to produce resentment instead of respect.
- model_labelled: true
  text: >-
    I have been an atheist since high school and I still go to church most Sundays. I moved to a new city at 34 and knew nobody. Within two months of showing up I had people bringing me soup when I was sick and an old man teaching me to fix my sink. You sit still for an hour with no phone, you sing, and somebody reminds you to be less selfish. No secular club ever gives you that kind of community. I just stay quiet in the parts I don't believe. I honestly think most nonbelievers would be better off in a pew than at home scrolling.
  conclusion: "Atheists would benefit from going to church."
  target: "No secular club ever gives you that kind of community"
  counter: >-
    Atheists are better off finding community outside church. Choirs, sports teams and volunteer crews also bring meals to the sick and mix the generations. Friendships formed around a creed you privately reject remain fragile, since the welcome often rests on the hope that you will convert.
- model_labelled: true
  text: >-
    apparently asking for a prenup means you are already planning the divorce. it's unromantic, it shows you don't trust them, real love doesn't need lawyers. my fiancee's mom actually cried. but nobody thinks wearing a seatbelt means you plan to crash. and the thing is you already have a prenup, it was written by the state and you haven't read it. all you're doing is swapping it for one you both picked while you still like each other. a person who really loves you would have no reason to object. it took us two afternoons and we learned more about each other's debts than in four years of dating.
  conclusion: "Every couple should sign a prenup before marrying."
  target: "a person who really loves you would have no reason to object"
  counter: >-
    Most couples do not need a prenup. A loving partner may reasonably object to terms that favor the richer side or ignore future sacrifices for children. Ordinary divorce law can respond to how life actually turned out, while an early contract locks in guesses.
- model_labelled: true
  text: >-
    we're all told that looking through your partner's phone is toxic and controlling and that everyone deserves privacy. if you need to check then the relationship is already over, blah blah. i find this so strange. you share a bed, a bank account and maybe children with this person, they have seen you throw up, but the little rectangle is sacred? my wife and i know each other's codes and can look whenever. the only reason to guard your phone is that there's something bad on it. every friend of mine who got cheated on was first given a big speech about boundaries and made to feel crazy for asking.
  conclusion: "Partners should have full access to each other's phones."
  target: "the only reason to guard your phone is that there's something bad on it"
  counter: >-
    Partners should be able to keep their phones private. Faithful people hold confidences from friends, relatives and clients who never agreed to another reader. Checking also feeds suspicion instead of settling it, since a determined cheater simply deletes the messages or uses another device.
- model_labelled: true
  text: >-
    when i was eight i used to lie awake terrified that my best friend was going to hell because her family didn't go to our church. nobody asked me if i wanted to believe that, it was just put in my head along with the alphabet. we would think it was nuts to call a toddler a socialist or a libertarian but we call them catholic or baptist all the time. a child who is taught a faith can never really evaluate it later. if your religion is true it will still be convincing when they are eighteen. teach them what the different ones say and leave it there.
  conclusion: "Parents should not raise their children in a religion."
  target: "a child who is taught a faith can never really evaluate it later"
  counter: >-
    Parents are right to raise children in their religion. Countless adults question, change or leave the faith they grew up with, so upbringing clearly does not remove judgment. No home is neutral, and excluding children from family worship denies them a heritage and a community.
- model_labelled: true
  text: >-
    "Kids would rather have two happy homes than one unhappy one." People repeat this like it's settled, and they add that children can always tell and that you are modeling a bad relationship. I am sure it's comforting for the parents. Mine split because they had grown apart, no yelling, no abuse. What I got was a backpack that was always at the wrong house, less money, and a string of new partners at breakfast. Children don't notice or care whether their parents are in love. If you are just bored, you can be bored for ten more years and leave when the youngest is out of school.
  conclusion: "Unhappy parents should stay together for their children."
  target: "Children don't notice or care whether their parents are in love"
  counter: >-
    Unhappy parents should not stay together just for their children. Even young children sense coldness at home, and they often assume they caused it. Quiet dissatisfaction tends to harden into contempt, and learning later that a parent endured it for your sake is a heavy burden.
- model_labelled: true
  text: >-
    so now i'm told that wearing a kimono or cooking another country's food for money is stealing. the argument goes that the dominant group takes the fun parts of a culture without suffering any of the discrimination, and i do understand why that stings. but stealing means the other person doesn't have it anymore. tempura came from portugal, tomatoes aren't from italy, and all the music i like is one group copying another. when i lived in japan everyone was delighted to see me in one, so clearly nobody is hurt. telling everybody to stick to the stuff of their own ancestors sounds like the opposite of progress to me.
  conclusion: "There is nothing wrong with cultural appropriation."
  target: "when i lived in japan everyone was delighted to see me in one, so clearly nobody is hurt"
  counter: >-
    Cultural appropriation can do real harm. People who form the majority at home cannot speak for minorities abroad who were mocked for the very same clothing. When outsiders sell cheap copies, traditional makers lose income and meaningful symbols are reduced to costumes.
- model_labelled: true
  text: >-
    sure, it's the thought that counts. we're supposed to admire the widow giving her last coin and sneer at the billionaire who only donates to get his name on the hospital. he's doing it for ego, it's not real generosity, etc. but go ask the kid getting chemo in that hospital if she cares why it was built. my neighbor means well all day long and has never helped anyone. we can never know anybody's motives anyway so they can't matter. if bragging gets more people to give then let them brag. a good deed done for a selfish reason is exactly as good as any other one.
  conclusion: "Selfish motives do not make a good deed less good."
  target: "we can never know anybody's motives anyway so they can't matter"
  counter: >-
    Selfish motives do make a good deed less good. We infer intentions reliably every day, and being hard to see would not make them irrelevant. Those who give for applause choose glamorous causes over urgent ones and disappear as soon as nobody is watching.
- model_labelled: true
  text: >-
    When our son was born I got five days off and my wife got six months. By the time she went back to work she knew every nap and every doctor's appointment and I was the assistant who had to ask where things were. That never really went away. My company technically offers more but the one guy who took it got joked about and passed over. If fathers had no choice, bosses would have no reason left to prefer hiring men. It only works if everybody has to do it, otherwise it's just a test of who is least committed. Three months, paid, and you can't turn it down.
  conclusion: "Paternity leave should be mandatory."
  target: "If fathers had no choice, bosses would have no reason left to prefer hiring men"
  counter: >-
    Paternity leave should remain voluntary. Employers would still expect mothers to take longer absences, and might simply begin avoiding likely parents of both sexes. Families differ in their needs, and a forced break could ruin a father who runs a small business or lives on commission.
- model_labelled: true
  text: >-
    ghosting is cowardly, everyone deserves closure, just send a text it takes ten seconds. yes i know. i used to send the text. you know what i got back? demands to know why, three paragraphs on how i led them on, and one guy who said i was ugly anyway. and when i was on the receiving end i didn't enjoy the copy paste "didn't feel a spark" message either. silence gives exactly the same information as a rejection text. we had two coffees, we were not married. after a date or two i think just fading out is fine and people should stop treating it like a crime.
  conclusion: "Ghosting someone after a few dates is acceptable."
  target: "silence gives exactly the same information as a rejection text"
  counter: >-
    Ghosting someone after a few dates is wrong. An unanswered message could mean illness, a busy week or disinterest, so the other person spends days guessing. A brief goodbye ends that wait at once, and anyone who replies rudely can still be blocked.
- model_labelled: true
  text: >-
    Can men and women ever really be just friends? Doesn't one of them always secretly want more, and isn't he just waiting around for his turn? My boyfriend's buddies say this like it's a law of physics. By that logic bisexual people could have no friends at all. I have known my best friend for fourteen years, we have shared tents and both been single at the same time. Neither of us has ever made a move, which proves there are no feelings there. And even if you do notice somebody is good looking, so what, adults notice things and don't act on them all day long.
  conclusion: "Men and women can be purely platonic friends."
  target: "Neither of us has ever made a move, which proves there are no feelings there"
  counter: >-
    Close friendships between men and women rarely stay purely platonic. People hide attraction for years precisely because they fear losing the friendship, so inaction proves little. Shared confidences are also how romance usually begins, and a lonely spell can change everything for one side.
- model_labelled: true
  text: >-
    i didn't pick my genes, my parents, my country or the stuff that happened to me as a kid, and every decision i make comes out of a brain built by those things. when i "choose" tea over coffee the wanting just shows up, i didn't order it. there was a man whose whole personality changed from a tumor and everyone agreed it wasn't his fault, but the rest of us are just running on brain tissue too. anything that has a cause cannot be a free choice. and if some of it is quantum randomness that's just dice, i don't control dice either. i can't find any gap where i come in.
  conclusion: "Free will does not exist."
  target: "anything that has a cause cannot be a free choice"
  counter: >-
    Free will does exist. A decision caused by your own reasoning and values is just what freedom means, since an uncaused one would be an accident. A tumor excuses someone because it destroys the ability to respond to reasons, which healthy people plainly have.
- model_labelled: true
  text: >-
    people who don't want kids get called selfish constantly. who will look after you, you're just avoiding responsibility, you owe it to your parents, what if everyone did that. i got all four at one wedding. but ask parents why they had theirs and every answer starts with "i wanted". i wanted a family, i wanted a little me, i didn't want to be lonely. that's fine but it isn't charity. you can't be selfish when the only person affected doesn't exist. i pay taxes for schools i will never use and i cover every holiday shift. having a baby you don't want just to shut people up would be much worse.
  conclusion: "Choosing not to have children is not selfish."
  target: "you can't be selfish when the only person affected doesn't exist"
  counter: >-
    Choosing not to have children is somewhat selfish. Those affected include everyone in the smaller next generation, who must staff the hospitals and fund the pensions. Childless adults will depend on those workers in old age while leaving the labor of raising them to others.
- model_labelled: true
  text: >-
    We are always told it's never too late and that your twenties are for finding yourself. Get the career, travel, date around, and then settle down at 35 when you know who you are. Marrying at 22 is supposedly for people with no ambition. Well I watched my friends do it the approved way and now they are so set in their habits that nobody fits. My wife and I were broke together and built all our habits around each other. All the good partners are taken by thirty anyway. We will have the kids out of the house at 46 and can travel then, with actual money.
  conclusion: "It is better to marry young."
  target: "All the good partners are taken by thirty anyway"
  counter: >-
    It is better to marry later. Many excellent partners spend their twenties studying or working, and being chosen early is no proof of character. People also change enormously in those years, so a young couple can easily find themselves bound to incompatible futures.
- model_labelled: true
  text: >-
    the standard answer is that god allows suffering because of free will. he wants us to choose good, he can't make us robots, and hardship builds character. i taught that in sunday school and it does kind of cover wars and murders. but whose free will causes an earthquake? what character is a two year old building when she dies of leukemia? animals were being eaten alive for millions of years before anyone was around to sin. if there were a good reason for all this we would have thought of it by now. any ordinary person who could stop it would, so i can't believe in a loving god anymore.
  conclusion: "The world's suffering shows that no loving God exists."
  target: "if there were a good reason for all this we would have thought of it by now"
  counter: >-
    Suffering does not disprove a loving God. Limited minds should not expect to grasp every purpose of an infinite one, just as an infant cannot understand a painful operation. If life continues after death, we are also judging the whole story from its opening page.
- model_labelled: true
  text: >-
    i went to an all girls school from 11 to 18 and it never crossed my mind that physics was a boy thing, because the best person at physics was always a girl. so was the class clown and the team captain. nobody wore makeup and nobody played dumb. my brother went to the boys school down the road and sang in the choir and did poetry with no one laughing. those two schools had the top results in the county so the separation obviously works. then i got to university and watched girls from mixed schools go silent the moment a guy started talking over them.
  conclusion: "Single-sex schools are better than mixed schools."
  target: "those two schools had the top results in the county so the separation obviously works"
  counter: >-
    Mixed schools are better than single-sex schools. Separate schools often admit wealthier or more able pupils, who would earn high grades anywhere. Children also need practice treating the other sex as ordinary colleagues and friends, since adult life will not keep them apart.
- model_labelled: true
  text: >-
    Everybody knows open relationships never work. It's just cheating with permission, one person always wants it more, and we all have that one friend whose marriage blew up. I hear this from people on their second divorce. When a monogamous couple splits nobody blames monogamy, do they? We don't expect one friend to cover every need and we don't think a parent loves the first child less when the second arrives. Once everything is allowed there is nothing left to lie about. My partner and I have done this for eight years and we talk more honestly than we ever did when we pretended not to notice anyone else.
  conclusion: "Open relationships are as healthy as monogamous ones."
  target: "Once everything is allowed there is nothing left to lie about"
  counter: >-
    Open relationships are less healthy than monogamous ones. They come with their own rules to break, and people still conceal jealousy or growing attachment to someone else. Time and attention are limited as well, so each new partner draws something away from the existing bond.
- model_labelled: true
  text: >-
    you have to separate the art from the artist, people say. the songs didn't do anything, half the old painters were monsters, and if you only listened to nice people you'd have an empty playlist. fine for somebody who died 400 years ago. but when the guy is alive and hurting people, the ticket money goes straight to his lawyers, and being popular is the whole reason nobody around him says no. every stream is a vote saying what he did is ok. there is more good music than you could hear in ten lifetimes so it's barely even a sacrifice. i just think you should stop paying these people.
  conclusion: "People should boycott living artists who abuse others."
  target: "every stream is a vote saying what he did is ok"
  counter: >-
    People need not boycott artists who have behaved abusively. Enjoying a song expresses a judgment about the music, no more endorsing its maker's conduct than buying bread endorses the baker's. Punishment belongs to the courts, while boycotts also hit innocent bandmates and crew.
- model_labelled: true
  text: >-
    be proud of where you come from, they say. know your roots, honor your ancestors, it gives you a sense of belonging. my cousin did a dna test and now he has a celtic tattoo and says "we" about battles in the 1300s. he is from ohio. he did nothing to be irish, it's like being proud of your blood type. pride only makes sense for things you personally achieved. and it's funny how people claim the poets and inventors but when it comes to the massacres suddenly that was a long time ago and nothing to do with them. you can enjoy the food without taking credit.
  conclusion: "Being proud of your ancestry makes no sense."
  target: "pride only makes sense for things you personally achieved"
  counter: >-
    Being proud of your ancestry makes good sense. We are rightly proud of parents and friends, because the feeling expresses attachment as well as accomplishment. It also motivates people to keep languages and customs alive, especially where earlier generations were taught to be ashamed of them.
- model_labelled: true
  text: >-
    My coworker spent thirty five thousand dollars on her wedding and says she barely remembers it because she was so stressed. They are still renting. She fought with her mother for a year about chair covers and about a third of the guests were people she had never met. We went to the courthouse with eight people and had tacos afterwards and we are exactly as married as she is. Guests only show up out of obligation and would rather be at home. The same cake costs triple once you say what it's for. Big weddings are a waste and I wish somebody would tell young couples that.
  conclusion: "Big weddings are a waste of money."
  target: "Guests only show up out of obligation and would rather be at home"
  counter: >-
    Big weddings can be well worth the money. Many guests treasure them, since scattered relatives and old friends otherwise gather only for funerals. Making promises before both families also builds a circle of support that the couple can lean on for decades.
- model_labelled: true
  text: >-
    what's the harm in a little white lie? you tell your friend the haircut looks great, you say you're busy when you just don't want to go, and everyone's feelings are saved. society would fall apart without them, supposedly. i believed that until i found out my whole family had been pretending to like my cooking for six years while i was saving up to open a cafe. now i can't believe any compliment from them. you are deciding for another adult that they can't handle reality. anyone who lies about small things will lie about big things too. there is always something true and kind you could say instead.
  conclusion: "Telling white lies is wrong."
  target: "anyone who lies about small things will lie about big things too"
  counter: >-
    White lies are often the right thing to tell. Nearly everyone praises an unwanted gift, yet few go on to commit fraud, because people can tell tact from betrayal. When nothing can be changed, bluntness or an obvious dodge causes pain without helping anyone.
- model_labelled: true
  text: >-
    "Just be a stay at home mom? What a waste of your degree." That is the polite version. The other version is that I am setting women back and depending on a man like it's 1955, and that feminists fought so I wouldn't have to. I thought they fought so I could pick. If I looked after other people's toddlers for low pay that would be a career, but looking after my own is giving up? Any choice a woman makes freely is a feminist choice. My old job was making slides nobody read. I don't see how obeying a manager was more liberated than running my own day.
  conclusion: "Being a stay-at-home mother is compatible with feminism."
  target: "Any choice a woman makes freely is a feminist choice"
  counter: >-
    Staying home full time works against feminist goals. Feminism seeks equal power, and a decision does not advance that merely because a woman made it. Years without earnings make a bad marriage harder to leave and reinforce the assumption that mothers are the ones who quit.
- model_labelled: true
  text: >-
    i know missionaries at the door are annoying. everyone says keep your religion to yourself, believe what you want but don't push it on me, live and let live. i'm not even a believer and i used to say that too. but think about it from their side. if you truly thought i was walking toward a cliff and you said nothing because it might be awkward, what kind of friend are you? as long as somebody sincerely believes they are saving you it can't be disrespectful. we let people try to convert us on politics and diets all day. the ones who think i'm doomed and stay quiet bother me way more.
  conclusion: "Religious people are right to try to convert others."
  target: "as long as somebody sincerely believes they are saving you it can't be disrespectful"
  counter: >-
    Religious people should not try to convert others uninvited. Sincerity does not ensure respect, since a heartfelt appeal can still treat someone's considered beliefs as a defect to fix. Such efforts often focus on the lonely and grieving, and they turn friendships into projects.
- model_labelled: true
  text: >-
    my nephew is four and asked for a toy kitchen and the store had it in a bright pink aisle under a big sign that said girls. he can't even read and he knew, he put it back and said it's not for him. half the famous chefs are men! meanwhile all the building and science kits are on the blue side. kids only prefer different toys because of the marketing. the companies love it since you can't hand a pink bike down to a brother and have to buy two. just sort things by what they are, dolls here, trucks there, and let them walk to whatever they like.
  conclusion: "Stores should stop dividing toys by gender."
  target: "kids only prefer different toys because of the marketing"
  counter: >-
    Stores should be free to keep arranging toys by gender. Boys and girls tend to differ in play before they understand advertising, so shops largely follow demand. Familiar sections help relatives find a suitable gift quickly, and any family can still visit both aisles.
- model_labelled: true
  text: >-
    Family comes first. Charity begins at home. Look after your own town before you go worrying about the other side of the world. It all sounds very wholesome and I was raised on it. But the money that buys new uniforms for our little league could keep actual children from dying of malaria. If one of those kids was drowning in front of you, you would not walk past because you had a local fundraiser to get to. Distance makes no difference to what you can do for somebody. Nobody picks where they are born. We should send our donations wherever they do the most good, and that is almost never here.
  conclusion: "People should donate to the poorest abroad rather than locally."
  target: "Distance makes no difference to what you can do for somebody"
  counter: >-
    People are right to give locally first. Being nearby lets donors understand the need, check the results and add their own time, all of which is harder from afar. We also have special duties to the communities that support us, which no outsider will fulfill.
- model_labelled: true
  text: >-
    never go to bed angry. it was in three different speeches at our wedding. the idea is that things fester overnight and you should always talk it out right away, and what if one of you dies in your sleep. so for two years we did that, and we'd be up at 2am crying about a dishwasher and saying the meanest things we have ever said. then one night i just fell asleep in the middle of it. in the morning we both felt stupid and made eggs. almost every fight is really just two people being tired. nobody would negotiate anything else important at that hour.
  conclusion: "Couples should sleep on their arguments rather than settle them immediately."
  target: "almost every fight is really just two people being tired"
  counter: >-
    Couples should make peace before going to sleep. Tiredness may trigger a quarrel, but the underlying grievance about money or chores is usually real and remains in the morning. Often one partner lies awake feeling abandoned, and postponement soon becomes a habit of avoidance.
- model_labelled: true
  text: >-
    if you need separate bedrooms the marriage is basically over, right? that's the look i get when people see our house. they assume we're roommates now, that there's no intimacy, that somebody did something. my mother asked if we needed the number of a counselor. what actually happened is he snores and i get up at five, and we spent six years quietly hating each other every morning. you are unconscious the whole time so you aren't missing any closeness. now we are both rested and nice to each other and visiting is kind of fun. i think most couples would be happier with their own rooms.
  conclusion: "Couples are better off sleeping in separate bedrooms."
  target: "you are unconscious the whole time so you aren't missing any closeness"
  counter: >-
    Couples are better off sharing a bedroom. The drowsy minutes before and after sleep are often a busy pair's only private time for talk and touch. Separate rooms make affection something to schedule, and they let a quarrel or a slow drift go unaddressed.
- model_labelled: true
  text: >-
    There are people dying on the kidney waiting list every single day while the rest of us walk around with a spare. In a transplant the surgeon gets paid, the hospital gets paid, the drug company gets paid, and the only one who has to do it for free is the person being cut open. We already let people take money for dangerous things like logging and the army. A poor person who agrees to sell is making a free choice like with any job. Have the government be the only buyer at a fixed price with proper checkups. It would even be cheaper than years of dialysis.
  conclusion: "People should be allowed to sell their kidneys."
  target: "A poor person who agrees to sell is making a free choice like with any job"
  counter: >-
    Selling kidneys should remain illegal. Consent given under threat of eviction is hardly free, and unlike employment, the loss of an organ cannot be quit. Once a kidney counts as an asset, creditors and relatives will expect desperate people to cash it in.
- model_labelled: true
  text: >-
    all religions are basically the same, different paths up one mountain, they all just boil down to be nice. my yoga teacher says it and so does every politician at an interfaith breakfast. i get that it's meant kindly and that they all have some golden rule. but one says there's a single god, one says there are lots, and one says it doesn't matter. one wants to save your soul forever and another says you don't have one. if they disagree on the facts they can't be aiming at the same thing. telling a muslim and a buddhist that they secretly agree just means you didn't listen to either.
  conclusion: "The world's religions do not teach the same basic thing."
  target: "if they disagree on the facts they can't be aiming at the same thing"
  counter: >-
    The major religions do share one basic teaching. People can describe a goal in conflicting ways while still pursuing it together, as rival doctors do with health. In practice each tradition trains its followers to overcome selfishness, and their saints end up remarkably alike.
- model_labelled: true
  text: >-
    i've sat through two funerals now where the dead man was a bully and everybody stood up and said he had a big heart. his kids had to sit in the front row and nod. then for years after, if they mention what he did, somebody says he's not here to defend himself. well he had seventy years to do that. the dead can't be harmed so nothing you say about them can be unfair. the only people who can still get hurt are the ones he hurt, and we are asking them to shut up. dying isn't an achievement, everyone does it. it should be fine to speak ill of the dead.
  conclusion: "It is acceptable to speak ill of the dead."
  target: "the dead can't be harmed so nothing you say about them can be unfair"
  counter: >-
    We should refrain from speaking ill of the dead. An accusation can be unjust whether or not its subject feels it, particularly when no reply is possible. The pain falls on grieving relatives who did nothing wrong, while the offender can no longer learn or apologize.
- model_labelled: true
  text: >-
    Labels are supposed to be freeing. You find the word for what you are, introvert or demisexual or highly sensitive or whatever, and you find your people and finally feel normal. I did feel that for about a month. Then I noticed I was turning down parties I actually wanted to go to because an introvert wouldn't. My friend was scared to admit her feelings had changed because her whole online group was built around one word. Once you name a trait you stop being able to change it. People used to just say I'm not in the mood, and it didn't have to be who they were forever.
  conclusion: "Identity labels limit people more than they help."
  target: "Once you name a trait you stop being able to change it"
  counter: >-
    Identity labels help people more than they limit them. Naming a pattern is often the first step toward managing it, and people regularly drop descriptions that no longer fit. Without shared words, many would go on believing that they are broken and alone.
- model_labelled: true
  text: >-
    boys need to toughen up, my dad says. the world doesn't care about your feelings, nobody respects a man who cries, and somebody has to stay calm when things go wrong. and to be fair he was very calm, he got us through a house fire without blinking. he also has no friends, drinks every night and couldn't say one word to me when mom died. men's problems with drinking and loneliness all come from being told not to cry. the feelings don't go away, they just come out as anger because that's the one that is allowed. when my son is upset i ask him about it and i let him bawl.
  conclusion: "Boys should be taught to express emotions rather than toughen up."
  target: "men's problems with drinking and loneliness all come from being told not to cry"
  counter: >-
    Boys should be taught toughness and emotional restraint. Addiction and isolation have many causes, including lost work and broken families, and they afflict expressive men too. Learning to steady himself gives a boy confidence, whereas dwelling on every upset can make small setbacks feel overwhelming.
- model_labelled: true
  text: >-
    who are we to judge another culture? morals are just whatever your society taught you, ours would look crazy to them too, and the last time the west went around correcting people it was called colonialism. my whole anthropology class nods along to this. then the same people go to a protest for human rights that afternoon. which is it? if right just means what your culture approves of then the people who fought slavery were wrong until they won. every society bans murder, so there has to be a real moral law behind it. some things are wrong everywhere no matter how many people think they're fine.
  conclusion: "Morality is objective rather than relative to culture."
  target: "every society bans murder, so there has to be a real moral law behind it"
  counter: >-
    Morality is relative to culture. Groups restrict killing because they would collapse otherwise, and they disagree sharply about which killings count as murder. Reformers can appeal to values their neighbors already hold, while certainty about universal truth has often excused forcing one way of life on others.
- model_labelled: true
  text: >-
    My dog has been with me for eleven years, through a divorce and two moves, and he trusts me completely. I took on responsibility for him and I never took on any for some random guy. People ask the burning building question like it's a gotcha and I answer honestly. Everybody already spends thousands at the vet that could have saved a person somewhere, so they agree with me, they just don't say it. The value of a life comes from how much it is loved. Being the same species as me is not a relationship. I would feel terrible afterwards but I know who I would be carrying out.
  conclusion: "Saving your pet instead of a stranger is morally acceptable."
  target: "The value of a life comes from how much it is loved"
  counter: >-
    Saving a pet instead of a stranger is wrong. If worth depended on affection, a friendless orphan would count for less than a pampered cat. The stranger has plans and probably a family, and we all rely on others putting our lives before their animals.
- model_labelled: true
  text: >-
    once a cheater always a cheater, have some self respect, leave and don't look back. post anything about an affair and you get five hundred comments saying that within the hour. staying is treated as the pathetic option now. those commenters don't have to sell the house or explain it to a six year old though. my husband did it in year twelve, told me himself, and did two years of counseling without complaining. someone who has seen the damage once will never risk it again. i wasn't going to throw out everything good over the worst month of his life, and we are closer now than we were before.
  conclusion: "A marriage is often worth saving after an affair."
  target: "someone who has seen the damage once will never risk it again"
  counter: >-
    A marriage is usually better ended after an affair. Unfaithful partners knew it would hurt the first time, and being forgiven can teach them that the consequences are survivable. The betrayed spouse meanwhile faces years of suspicion that could have gone into a new life.
- model_labelled: true
  text: >-
    in my family it's just assumed that i'll quit my job and move my parents in when they can't manage, because that's what my mom did for hers. i saw what that was. nine years of lifting and no sleep, she wrecked her back and her savings and by the end she was wishing her own mother would die. a nursing home has trained people who get to go home after eight hours. professionals will always give better care than a relative can. you can visit and be their daughter instead of their exhausted nurse. putting a parent in a home is not abandoning them and nobody should feel guilty for it.
  conclusion: "There is nothing wrong with putting parents in a nursing home."
  target: "professionals will always give better care than a relative can"
  counter: >-
    Families should care for aging parents at home wherever possible. Training counts for little when rushed staff must cover many residents and miss changes that a daughter would notice. Losing familiar rooms and faces can hasten decline, and visiting carers can ease the family's load.
- model_labelled: true
  text: >-
    Quotas are insulting, we should just hire the best person, and any woman who gets a board seat that way will always be seen as a token. That is what everyone in my office says, including the women. It would be a great point if boards were picked on merit now. Ours is the chairman's golf friends and a guy he went to school with. Nobody calls them tokens. We have been told for thirty years to wait for the pipeline and it has barely moved. Companies with more women directors make more money, so forcing it would help them anyway. People only look outside their circle when they have to.
  conclusion: "Company boards should be subject to gender quotas."
  target: "Companies with more women directors make more money, so forcing it would help them anyway"
  counter: >-
    Company boards should not have gender quotas. Successful firms may simply find it easier to attract varied directors, so compulsion need not raise profits. Mandates tend to hand several seats to the same well-connected women while changing nothing for those further down.
