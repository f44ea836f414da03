# Model-written themes for PERSUADE's prompts, of which the corpus has only the titles.
# `reworded` avoids the title's words. `assignment` imitates a teacher's full instructions.
"Does the electoral college work?":
  subject: politics
  reworded: Should America choose its leader by a direct nationwide ballot?
  assignment: >-
    This week we studied how the United States picks its head of state. Using the three articles in
    your packet, write a letter to your senator in which you argue either for keeping the current
    system of electors or for replacing it with a national popular vote. State a clear claim, address
    at least one counterclaim, and cite evidence from more than one source. Manage your time so that
    you can read, plan, draft and proofread. Your response should have several paragraphs and is due
    on Friday before the bell. Late work loses ten percent per day.
"Seeking multiple opinions":
  subject: advice
  reworded: Is it wiser to consult several advisers than just one before deciding?
  assignment: >-
    Before an important decision, many of us turn to friends, relatives or experts to hear what they
    would do. Explain why asking more than one person for advice can lead to a better choice. Use
    specific details and examples from your own life, your reading or history. Begin with an
    introduction that ends in your thesis, give each reason its own paragraph, and finish with a
    conclusion. Aim for about five hundred words, double spaced, in a readable font. Check your
    spelling, grammar and punctuation, and upload the finished document to the class portal tonight.
"Distance learning":
  subject: school
  reworded: Would teenagers gain from taking their lessons remotely, over the internet?
  assignment: >-
    A growing number of districts let pupils attend classes from home, either online or by video
    conference. The board has asked for your view before it votes next month. Would young people
    benefit from this option? Take a position and defend it with reasons and examples. Consider what
    someone who disagrees would say, and respond to it. You will be graded on focus, organization,
    development, style and conventions according to the attached rubric. Write at least five
    paragraphs, put your name and period at the top, and hand in your outline together with the
    final copy.
"Facial action coding system":
  subject: school
  reworded: Is software that detects how pupils feel useful in lessons?
  assignment: >-
    In the article that we read on Monday, the author describes a technology that lets computers
    identify human emotions from the movements of the face, and tests it on a famous painting. Using
    details from the text, write an essay that argues whether it would be valuable to use this
    technology to read the expressions of students in a classroom. Be sure to include a claim, an
    explanation of the evidence, an introduction, a body and a conclusion. Quote accurately, avoid
    slang, and leave five minutes at the end of the period to revise and edit.
"Exploring Venus":
  subject: space
  reworded: Is sending missions to Earth's scorching neighbour worth the risk?
  assignment: >-
    The author of this unit's science article suggests that studying the second planet from the sun
    is a worthy pursuit despite the dangers that its heat, pressure and acid clouds present. Write an
    essay that evaluates how well the author supports this idea. Include a claim about the strength
    of the support, explain the evidence from the article that backs your claim, and organize your
    work into an introduction, a body and a conclusion. You may use your notes and a dictionary, but
    not a partner. This task counts for twenty percent of the quarter's grade.
"Summer projects":
  subject: school
  reworded: Who ought to plan the work that is set for the long vacation, staff or pupils?
  assignment: >-
    To keep learning going during the long break, some schools require every student to complete a
    project over the holidays. Should these be designed by teachers or by the students themselves?
    Take a position on this question and support it with reasons and specific examples. A strong
    response anticipates objections, uses transitions between ideas and varies its sentences. Plan
    before you begin, using the graphic organizer that we practised with last week. Submit a typed
    draft by Wednesday for peer review, and the corrected version by the following Monday morning.
    See me if you need an extension.
"Mandatory extracurricular activities":
  subject: school
  reworded: Must every pupil be made to join a club or a team?
  assignment: >-
    Your principal has decided that all students must take part in at least one activity outside of
    lessons. For example, they could play a sport, work on the yearbook or serve on the student
    council. Do you agree or disagree with this decision? Use specific details and examples to
    convince others to support your position. Remember your audience and keep a respectful, formal
    tone. Your essay needs a hook, a thesis, three body paragraphs and a closing statement. Write
    neatly in blue or black ink, skip lines, and staple the checklist to the front page.
"Grades for extracurricular activities":
  subject: school
  reworded: Should pupils need a B average before they may play on a team?
  assignment: >-
    The principal is considering a new policy under which nobody may take part in sports or other
    activities without at least a B average. Many students currently have a C average. She would like
    to hear from you before she decides. Write a letter in which you argue for or against the
    requirement, and support your position with convincing reasons. Use the correct letter format,
    with a greeting and a closing, but do not sign your real name. You have forty-five minutes. When
    you finish, reread your work, correct any errors and sit quietly until time is called.
"The Face on Mars":
  subject: space
  reworded: Was the odd shape photographed on the red planet built by aliens, or is it natural?
  assignment: >-
    Imagine that you are a scientist at NASA, talking with someone who believes that the famous
    formation in the Viking photograph was created by aliens. Using information from the article,
    write an argument to convince this person that it is only a natural landform. Include claims that
    support your argument, evidence from the text with an explanation of how it helps, and an
    introduction, a body and a conclusion. Do not copy whole passages. We will begin in the computer
    lab on Tuesday, and anything unfinished becomes homework. The scoring guide is on the back of
    this sheet.
"Phones and driving":
  subject: cars
  reworded: Ought motorists to be allowed to call or text at the wheel?
  assignment: >-
    Almost everyone now carries a mobile device, and many people use it in the car. Some states have
    banned this completely, while others allow hands-free calls. Write an essay in which you argue
    whether or not drivers should be able to use cell phones in any capacity while operating a
    vehicle. Support your thesis with facts, statistics or personal observations, and acknowledge the
    other side. Follow the format in the course handbook, number your pages and list any sources at
    the end. Papers will be checked for plagiarism. The deadline is midnight on the last day of term.
"A Cowboy Who Rode the Waves":
  subject: travel
  reworded: Persuade others to sign up to ship livestock overseas to countries ruined by war.
  assignment: >-
    You have just read how Luke Bomberger crossed the ocean many times to care for horses and cattle
    that were being sent to Europe after the Second World War. Write an argument from Luke's point of
    view that convinces others to take part in the Seagoing Cowboys program. Include reasons to join,
    details from the article that support them, and an introduction, a body and a conclusion. Think
    about your reader as you choose your words. Use the planning page first, then write your answer
    in the booklet. Only what is inside the box will be scored.
"Car-free cities":
  subject: cars
  reworded: What would towns gain if residents gave up their automobiles?
  assignment: >-
    The four passages in your booklet describe places in Germany, France, Colombia and the United
    States where people are driving less. Write an explanatory essay that informs your fellow citizens
    about the advantages of limiting car usage. Your essay must be based on ideas and information in
    the passage set, and should not rely too much on one source. Manage your time carefully so that
    you can read, plan, write, revise and edit. Your response should be several paragraphs long. Type
    it in the space provided, and raise your hand if you have a technical problem.
"Community service":
  subject: school
  reworded: Should schools oblige pupils to volunteer in their neighbourhood?
  assignment: >-
    Some of your friends do unpaid work for others: they tutor younger children, visit the elderly or
    pick up litter. The principal is deciding whether to require all students to perform such service
    in the community. Write a letter in which you take a position on this proposal, and support it
    with convincing reasons. Think about who will read it and what objections they might raise.
    Organize your ideas into paragraphs, use complete sentences and check your capitalization. You
    have one class period. The three best letters will be printed in next month's newsletter.
