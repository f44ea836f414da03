import re
import textwrap

import pytest
import spacy
from hypothesis import example, given
from hypothesis import strategies as st

from spacy_argpt import Component
from spacy_argpt.text.layout import build_layout
from spacy_argpt.text.normalization import normalize_text
from tests.samples import FIXTURES

NLP = spacy.blank("en")
ESSAY = (FIXTURES / "library-essay.txt").read_text(encoding="utf-8").strip()
PARAGRAPHS = ESSAY.split("\n\n")
ABBREVIATIONS = (
    "Mr. Lee says the U.S. can't wait, e.g. in Jan. at 9 a.m. I'm sure. Don't you agree?"
)

PREFIXES = [
    ("heading", "Student 12\nTeacher A\nEnglish 9, Period 3\n14 March 2026"),
    ("heading", "Jane Doe\n\nProfessor Okafor\n\nENG 101\n\n3 May 2025"),
    ("heading", "Will Doe\nMs. Lee\nIntroduction to the History of Art\nOctober 3rd, 2025"),
    ("heading", "Doe 1\nJane Doe\nDr. Lee\nAP Language and Composition\n10/3/25"),
    ("heading", "Jane Doe\nDepartment of Education, Lakeside University\nEDU 210: Learning\n"
     "Dr. A. Lee\nApril 2, 2025"),
    ("heading", "Name: Jane Doe\nClass: 9B\nDate: 2025-03-14"),
    ("heading", "Name: Jane Doe    Date: 14/03/2025    Period: 3"),
    ("heading", "Jane Doe | Period 3 | March 14, 2026"),
    ("heading", "Jane Doe, Year 10"),
    ("heading", "Jane Doe\njane@example.org\nStudent ID: 20417733"),
    ("heading", "Jane Doe\nMr. Lee\nEnglish"),
    ("heading", "By Jane Doe"),
    ("heading", "Jane Doe"),
    ("heading", "Jane Doe 9B"),
    ("heading", "Student 12"),
    ("heading", "Nguyen Thi Lan\n20417733"),
    ("heading", "Jane Doe\t\tMarch 4, 2025\nEnglish 9\t\tMs. Lee"),
    ("heading", "Assignment Cover Sheet\nName: Jane Doe\nI declare that this assignment is my own "
     "work and that all sources are acknowledged.\nSigned: J. Doe"),
    ("heading", "Prompt: Should school libraries stay open later? Give your reasons."),
    ("greeting", "Dear Principal Lee,"),
    ("greeting", "To whom it may concern:"),
    ("chatbot", "Sure! Here is a short essay on that topic:"),
    ("chatbot", "Certainly! Below is a five-paragraph persuasive essay about U.S. libraries."),
    ("chatbot", "Of course, I\u2019d be happy to help. Here\u2019s a draft you can adapt:"),
    ("chatbot", "Absolutely \u2014 here's your essay. I've kept it under 300 words."),
    ("chatbot", "Okay, here you go:"),
    ("chatbot", "Of course! Below you'll find an essay on libraries. I kept it simple."),
    ("heading", "Jane Doe\nCandidate number: 4471\nCentre: 20931"),
    ("chatbot", "As an AI language model, I have no opinions."),
    ("chatbot", "You said:\nwrite about libraries\nChatGPT said:\nThought for 6 seconds"),
]  # fmt: skip
SUFFIXES = [
    ("references", 'Works Cited\n\nCounty Office. "Homework Survey." Annual Report, 2021, pp. 4-9.'
     "\n\nNational Reading Panel for Schools. Study Habits at Home. School Press, 2019."),
    ("references", "References\nDoe, J. (2020). Why we should all read more than we do. Lake Press."
     "\nReading Trust. (n.d.). What it is that children do at home. https://example.org/a-b"),
    ("references", "**Sources:**\n- https://example.org/study\n- My own survey\n- Wikipedia"),
    ("references", "## Bibliography\n\n[1] J. Doe, \u201cHow to be on time,\u201d Schools, 2019."
     "\n[2] A. Lee and B. Roe, Libraries, vol. 3, no. 2, pp. 1-9, 2020."),
    ("references", "Source: www.example.org/libraries"),
    ("references", "Doe, J., & Lee, A. (2020). Study habits. Journal of Reading, 12(3), 45-67."),
    ("references", "[1] M. Rivera, Study Habits at Home. School Press, 2019."),
    ("references", "Websites I used:\nexample.org\nWhy We Read by Maria Rivera"),
    ("signature", "Jane Doe"),
    ("signature", "On my honor, I have neither given nor received unauthorized aid."),
    ("signature", "Grade: 17/20\nTeacher comment: Good work."),
    ("signature", "Kind regards,\nStudent 12"),
    ("signature", "Sincerly,\n\nA concerned student\n\nLakeside High School"),
    ("signature", "Thank you,\nJane Doe\nYear 10\njane@example.org"),
    ("signature", "Yours faithfully, Jane Doe"),
    ("signature", "Best,\nJane\n\nSent from my phone"),
    ("signature", "\u2014 Jane Doe"),
    ("signature", "Jane Doe\nPeriod 3\n14 March 2026"),
    ("word_count", "Word count: 230"),
    ("word_count", "(1,230 words)"),
    ("page_number", "Page 1 of 1"),
    ("page_number", "- 2 -"),
    ("chatbot", "Let me know if you would like it shorter or more formal."),
    ("chatbot", "I hope this helps! Feel free to ask if you need any changes."),
    ("chatbot", "Would you like me to add citations? I can also make it more formal. Good luck!"),
    ("chatbot", "If you\u2019d like, I can turn this into a speech."),
    ("chatbot", "If you'd like, I can:\n- add sources\n- shorten it\n\nJust let me know!"),
    ("chatbot", "This essay follows the usual structure. Feel free to adjust it."),
    ("chatbot", "Need it more formal? Just say the word!"),
    ("chatbot", "If you tell me your grade level, I can tailor the vocabulary."),
    ("chatbot", "Let me know what you think, and I can revise it further."),
    ("references", "Works Cited (MLA)\nRivera, Maria. Study Habits. School Press, 2019."),
    ("chatbot", "Note: Be sure to verify the statistics before submitting."),
]  # fmt: skip


def format_paragraphs(template, labels="12345", separator="\n\n"):
    return separator.join(map(template.format, labels, PARAGRAPHS))


def wrap_paragraphs(width, line_break, separator, **options):
    return separator.join(line_break.join(textwrap.wrap(p, width, **options)) for p in PARAGRAPHS)


VARIANTS = {
    "numbers": format_paragraphs("{}. {}"),
    "numbers without spaces": format_paragraphs("{}.{}", separator="\n"),
    "bracketed numbers": format_paragraphs("[{}] {}"),
    "roman numerals": format_paragraphs("{}. {}", ["I", "II", "III", "IV", "V"]),
    "letters": format_paragraphs("({})\t{}", "abcde"),
    "paragraph labels": format_paragraphs("Paragraph {}: {}"),
    "bullets": format_paragraphs("\u2022{1}", separator="\n"),
    "keycaps": format_paragraphs("{}\ufe0f\u20e3 {}"),
    "emoji": format_paragraphs("\u2728 {1}\U0001f469\U0001f3fd\u200d\U0001f3eb \u2764\ufe0f"),
    "emoticons": format_paragraphs("{1} :)"),
    "bold": ESSAY.replace("quiet place", "**quiet place**"),
    "citation marks": ESSAY.replace("homework.", "homework [1].").replace("desk.", "desk.\xb2"),
    "file citations": format_paragraphs("{1} \u30104:{0}\u2020source\u3011"),
    "ligatures": ESSAY.replace("ff", "\ufb00").replace("fi", "\ufb01"),
    "zero-width around spaces": ESSAY.replace(" ", "\u200c \u200c"),
    "zero-width in words": "\ufeff" + "\u200b".join(ESSAY).replace("t", "t\xad\u2060"),
    "no-break spaces": ESSAY.replace(" ", "\xa0"),
    "no space after stop": ESSAY.replace(". ", "."),
    "lowercase without spaces": ESSAY.lower().replace(". ", "."),
    "uppercase": ESSAY.upper(),
    "double spacing": wrap_paragraphs(72, "\n\n", "\n\n\n\n"),
    "double spacing with indents": wrap_paragraphs(60, "\r\n\r\n", "\r\n\r\n", initial_indent="\t"),
    "wrap at hyphen": wrap_paragraphs(57, "\n", "\n\n"),  # "well-" ends a line
    "page break in sentence": ESSAY.replace("who borrow", "who\n\n2\n\nborrow"),
    "running headers": format_paragraphs("Doe {}\n\n{}"),
    "separators": f"---\n\n{ESSAY}\n\n* * *",
}


def get_model_input(text):
    layout = build_layout(NLP(text))
    return layout.body, layout.words, layout.paragraphs.tolist(), layout.features.tolist()


def get_ignored(text):
    return [(p.kind, p.text) for p in build_layout(NLP(text)).ignored_passages]


def test_words_of_clean_text_are_doc_tokens():
    doc = NLP(f"Open Libraries\n\n{ESSAY}\n\n{ABBREVIATIONS} See www.example.org, Ph.D. or 3.5.")
    tokens, layout = [token for token in doc if not token.is_space], build_layout(doc)
    assert layout.words == [token.text for token in tokens]
    assert layout.tokens.tolist() == [token.i for token in tokens]
    assert layout.body == doc.text.replace("\n\n", "\n")
    assert layout.ignored_passages == ()


@pytest.mark.parametrize("name", VARIANTS)
def test_variant_gives_same_model_input(name):
    assert get_model_input(VARIANTS[name]) == get_model_input(ESSAY)


@pytest.mark.parametrize("convert", [str.upper, str.lower, lambda t: t.lower().replace(". ", ".")])
def test_letter_case_does_not_change_tokenization(convert):
    actual, expected = (build_layout(NLP(t)).words for t in (convert(ABBREVIATIONS), ABBREVIATIONS))
    assert [word.lower() for word in actual] == [word.lower() for word in expected]


@pytest.mark.parametrize("title", ["", "Open Libraries\n\n"])
@pytest.mark.parametrize(("kind", "prefix"), PREFIXES)
def test_front_matter_is_ignored(kind, prefix, title):
    text = f"{prefix}\n\n{title}{ESSAY}"
    assert get_ignored(text) == [(kind, prefix)]
    assert get_model_input(text) == get_model_input(title + ESSAY)


@pytest.mark.parametrize(("kind", "suffix"), SUFFIXES)
def test_back_matter_is_ignored(kind, suffix):
    text = f"{ESSAY}\n\n{suffix}\n"
    ((actual_kind, passage),) = get_ignored(text)
    assert actual_kind == kind and suffix.endswith(passage.strip("*"))
    assert get_model_input(text) == get_model_input(ESSAY)


@given(
    st.sampled_from(PREFIXES),
    st.sampled_from(sorted(VARIANTS.keys() - {"running headers"})),
    st.sampled_from(SUFFIXES),
    st.sampled_from(["\n", "\r\n"]),
)
def test_combined_variants_give_same_model_input(prefix, name, suffix, line_break):
    # In this variant one blank line is a line wrap, and three are a paragraph break.
    gap = "\n" * (4 if name == "double spacing" else 2)
    text = re.sub("\r?\n", line_break, f"{prefix[1]}{gap}{VARIANTS[name]}\n\n{suffix[1]}")
    assert get_model_input(text) == get_model_input(ESSAY)


def test_name_below_title_is_ignored():
    assert get_ignored(f"Why Close So Early?\nJane Doe\n\n{ESSAY}") == [("heading", "Jane Doe")]


def test_title_page_keeps_one_title():
    text = "Why Close So Early?\n\nJane Doe\nLakeside University\nMay 2, 2025\n\n"
    text += f"Why Close So Early?\n\n{ESSAY}"
    assert get_model_input(text) == get_model_input(f"Why Close So Early?\n\n{ESSAY}")


@pytest.mark.parametrize(
    "paragraph",
    [
        "I'm",
        "Longer Afternoons",
        "Wasted opportunities",
        "By Any Means",
        "Dear Principal, libraries close too early.",
        "Date: a word that scares every teenager.",
        "As an AI researcher, my mother reads a lot.",
        "10 - 4 is six, and six is when it should close.",
        "New High School",
        "Teacher Pay",
        "World History",
        "School: The Place to Read",
        "September 11, 2001",
        "Sure, some people like quiet evenings.",
        "Of course, here is the problem: nobody reads.",
        "Here is an essay about libraries. They matter more than any other room in a school.",
        "Dear reader, have you ever needed a desk and found the door locked?",
        "By the time we finish lessons, it is shut.",
        "A. Lincoln taught himself from borrowed books.",
    ],
)
def test_title_or_opening_paragraph_is_kept(paragraph):
    assert build_layout(NLP(f"{paragraph}\n\n{ESSAY}")).body.startswith(paragraph)


@pytest.mark.parametrize(
    "paragraph",
    [
        "Keep it open.",
        "Choose wisely",
        "Wake Up, America",
        "Would you like a shorter day?",
        "Good luck with your homework, kids, because you will need it.",
        "Open Libraries Later",
        "Thank you for reading, and please open the library.",
        "Sincerely held beliefs are not enough: we need a budget.",
        "I hope this helps you decide to keep the library open.",
        "Would you like me to believe that a locked door teaches anyone?",
        "Let me know if you have any doubts. The library must stay open for all of us.",
        "Sources\nOur council's survey of 2021 is the best source that we have on this question.",
        "Sources\nSolar panels, wind turbines and dams generate clean electricity cheaply.",
        "References: they are what a library is for, and we cannot check them at home.",
        "We need:\nlonger hours\nbetter chairs",
    ],
)
def test_closing_paragraph_is_kept(paragraph):
    assert build_layout(NLP(f"{ESSAY}\n\n{paragraph}")).body.endswith(paragraph)


def test_postscript_after_signature_is_kept():
    text = f"{ESSAY}\n\nSincerely,\nJane\n\nP.S. The desks are free."
    assert get_ignored(text) == [("signature", "Sincerely,\nJane")]


def test_code_fence_is_ignored():
    assert get_model_input(f"```text\n{ESSAY}\n```") == get_model_input(ESSAY)


def test_prose_after_references_is_kept():
    references = SUFFIXES[0][1]
    text = "\n\n".join([*PARAGRAPHS[:-1], references, PARAGRAPHS[-1]])
    assert get_ignored(text) == [("references", references)]


def test_list_items_are_paragraphs():
    layout = build_layout(
        NLP("Reasons:\n- it is cheap\n- it is quick\nSo the school should do it.")
    )
    assert layout.body == "Reasons:\nit is cheap\nit is quick\nSo the school should do it."


def test_text_without_body_is_analyzed_whole():
    assert build_layout(NLP("Word count: 230")).body == "Word count: 230"
    assert build_layout(NLP("\U0001f642")).words == ["\U0001f642"]


def test_words_in_one_token_keep_original_offsets():
    text = "Sta\ufb00 stay home.some cafe\u0301s close"
    layout = build_layout(NLP(text))
    assert layout.words == ["Staff", "stay", "home", ".", "some", "caf\xe9s", "close"]
    assert layout.tokens.tolist() == [0, 1, 2, 2, 2, 3, 4]
    slices = [text[start:end] for start, end in zip(layout.starts, layout.ends, strict=True)]
    assert slices == ["Sta\ufb00", "stay", "home", ".", "some", "cafe\u0301s", "close"]
    assert layout.get_body_text(5, 19) == normalize_text(text[5:19]) == "stay home. some"


def test_span_in_ignored_passage_gets_nearest_word():
    text = f"By Jane Doe\n\n{ESSAY}\n\nWord count: 230"
    layout = build_layout(NLP(text))
    spans = [Component(0, 3, 11, "Jane Doe", ""), Component(1, len(text) - 3, len(text), "230", "")]
    first, last = layout.locate(spans)
    assert first.tolist() == last.tolist() == [0, len(layout) - 1]
    assert layout.get_body_text(3, 11) == "Jane Doe"


FRAGMENTS = [*"aB1.?!-[]*\"' \t\n\r\f\u2029\u200b\u0301\ufb03\u0130\xdf\xb2\U0001f642\u20e3"]
FRAGMENTS += ["\n\n", "1. ", "[1]", "**", ":)", "Works Cited", "Sincerely,", "Page 2", "it is so"]


@given(st.lists(st.sampled_from(FRAGMENTS) | st.characters(codec="utf-8")).map("".join))
@example("")
@example("a [1] [2][3]b")
def test_offsets_are_ordered_and_outside_ignored_passages(text):
    doc = NLP(text)
    layout = build_layout(doc)
    assert bool(len(layout)) == bool(text.strip())
    assert all(layout.starts < layout.ends) and all(layout.starts[1:] >= layout.starts[:-1])
    assert all(layout.paragraphs[1:] >= layout.paragraphs[:-1])
    for token, start in zip(layout.tokens.tolist(), layout.starts.tolist(), strict=True):
        assert doc[token].idx <= start < doc[token].idx + len(doc[token])
    for passage in layout.ignored_passages:
        assert passage.text == text[passage.start_char : passage.end_char]
        assert not any((layout.starts < passage.end_char) & (layout.ends > passage.start_char))
    body, starts, ends = layout.normalize()
    assert [body[start:end] for start, end in zip(starts, ends, strict=True)] == layout.words


def test_merged_tokens_of_clean_text_are_words():
    doc = NLP("New York is loud.")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    assert build_layout(doc).words == ["New York", "is", "loud", "."]
