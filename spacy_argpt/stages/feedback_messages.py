"""The wording of findings and of a verdict's reason. It addresses the writer, in plain words."""

from ..passages import CLAIM, CONCLUDING_STATEMENT, COUNTERCLAIM, EVIDENCE, LEAD, POSITION, REBUTTAL

NEXT_STEPS = {
    "off_theme": "Does this answer the question that was set? The essay seems to be about "
    "something else. Reread the assignment, and state your position on it.",
    "contradiction": "Can both of these be true? Decide which one you hold, or say when each "
    "applies.",
    "stray_point": "How does this help your argument? Link it to your position, or cut it.",
    "repetition": "You have already said this in almost the same words. Replace it with a new "
    "reason or example.",
    "no_thesis": "Which sentence gives your position? Near this opening, say in one sentence what "
    "you want the reader to believe.",
    "no_evidence": "What shows that this is right? Back each reason with an example, a fact or a "
    "quotation.",
    "no_conclusion": "Is this your ending? Add a closing paragraph that returns to your position "
    "and says what your reasons add up to.",
    "weak_evidence": "Would this convince a reader who disagrees with you? {advice}",
    "unanswered_objection": "You give the other side here. What is your answer? Follow it with "
    "the reason why your position still holds.",
    "thin_evidence": "Could this support be stronger? {advice}",
    "no_counterclaim": "What would someone who disagrees with this say? Give their best reason "
    '("Some people argue that..."), and then answer it.',
}
EVIDENCE_ADVICE = {
    "short": "It is brief. Add one specific example or fact, and say how it proves {point}.",
    "long": "Choose its best example, give the details (who, what happened, what came of it), and "
    "end by saying how it proves {point}.",
    "quotation": "After each quotation, explain in your own words how it proves {point}.",
}
#: For each discourse label, the praise of an adequate and of an effective element.
STRENGTHS = {
    LEAD: (
        "You introduce the topic before you argue, which helps the reader into the essay.",
        "Your opening catches the reader's attention and leads towards your position.",
    ),
    POSITION: (
        "You state your position here, so the reader knows where you stand.",
        "Your position is clear and specific, and gives the essay its direction.",
    ),
    CLAIM: (
        "You give a reason for your position here, and do not just assert it.",
        "This reason is specific, and bears directly on your position.",
    ),
    EVIDENCE: (
        "You back up your point here with details, and do not just assert it.",
        "This support is specific and well developed, which makes your point convincing.",
    ),
    COUNTERCLAIM: (
        "You consider the other side here, which makes your argument fairer.",
        "You give the other side a fair hearing, which earns the reader's trust.",
    ),
    REBUTTAL: (
        "You answer the other side here, and do not leave its point standing.",
        "You meet the other side's point head on, which strengthens your position.",
    ),
    CONCLUDING_STATEMENT: (
        "You close by returning to your position, so the essay feels finished.",
        "Your conclusion draws your reasons together and leaves your position clear.",
    ),
}
OPENING_STRENGTH = "You have made a start on the topic here, which you can build an argument on."

#: The cause of a BAD verdict, by the kind of a finding or else by the weakest coherence criterion.
BAD_CAUSES = {
    "off_theme": "The essay does not seem to answer the question that was set.",
    "contradiction": "Two statements of the position seem to contradict each other.",
    "stray_point": "Part of the essay does not seem to bear on its position.",
    "repetition": "The essay repeats itself.",
    "on_theme": "Its weakest part is keeping to one topic.",
    "no_repetition": "Its weakest part is moving on to new points without repeating earlier ones.",
    "no_contradiction": "Its weakest part is holding one position from start to end.",
    "direct": "Its weakest part is coming to the point, with reasons that are easy to follow.",
}
BAD_REASON = "Coherence is {coherence:.1f} out of 10, too low for a sound argument. {cause}"
UGLY_REASON = (
    "The argument holds together, but truthfulness is {truthfulness:.1f} out of 10. Are its main "
    "claims true? Compare them with a reliable source."
)
