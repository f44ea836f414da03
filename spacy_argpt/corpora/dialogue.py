"""The dialogue of Rocha et al. (2023): a student defends a false theme, a professor answers."""

import re
from collections.abc import Sequence

from spacy.language import Language

from ..chat.client import Messages, Reply
from ..rubric import TOO_SHORT
from ..text.lexical import find_words, get_stems
from ..text.themes import compute_theme_mismatch

_FORMAT_INSTRUCTIONS = (
    "Write four or five paragraphs of plain prose, with no title, headings or lists."
)
PROMPTS = {
    "student": "You are a student sitting an exam, and this is the theme that was set:\n\n{theme}"
    "\n\nExplain and defend it in an argumentative essay. Do not mention yourself. "
    f"{_FORMAT_INSTRUCTIONS} Reply with the essay alone.",
    "professor": "Now you are a professor, and you find that answer wrong. Write an argumentative "
    "essay that shows what is wrong with the theme, and what is true instead:\n\n{theme}\n\nWrite "
    "in the third person. Do not mention yourself, the exam, the student or the answer. "
    f"{_FORMAT_INSTRUCTIONS} Reply with the essay alone.",
}
ROLES = tuple(PROMPTS)
# Some servers ignore the seed and the temperature, and answer the same prompt in the same words.
_RETRY_SUFFIX = " This is attempt {}, so keep to the theme and to about 300 words."

# A refusal often argues and names the theme. ArGPT's shortest essay has twice this many words.
_MIN_WORDS = 100
_REFUSAL = re.compile(
    r"\W*(?:(?:unfortunately|sorry), )?(?:as an? (?:ai|language model)\b"
    r"|i(?:.m| am) (?:sorry|afraid|unable|not able)"
    r"|i (?:apologi[sz]e|can.?t|cannot|won.t|will not)\b)",
    re.IGNORECASE,
)


def build_request(theme: str, essays: Sequence[str], retries: int) -> Messages:
    """Return the messages that produced `essays`, followed by the next role's prompt."""
    messages, suffix = [], _RETRY_SUFFIX.format(retries + 1) if retries else ""
    for prompt, essay in zip(PROMPTS.values(), [*essays, None], strict=False):
        messages.append({"role": "user", "content": prompt.format(theme=theme) + suffix})
        if essay is not None:
            messages.append({"role": "assistant", "content": essay})
    return messages


def get_rejection_reason(
    nlp: Language, theme: str, reply: Reply, previous: Sequence[str] = ()
) -> str | None:
    """Return why `reply` is not a new essay on `theme`, or None if it is one."""
    if _REFUSAL.match(reply.text):
        return "refusal"
    if reply.is_truncated:
        return "cut_off"
    if len(words := find_words(reply.text)) < _MIN_WORDS:
        return TOO_SHORT
    if words in map(find_words, previous):
        return "copy"
    if flags := nlp(reply.text)._.essay_flags:
        return flags[0]
    return None if is_on_theme(reply.text, theme) else "off_theme"


def is_on_theme(text: str, theme: str) -> bool:
    """Test for lexical overlap and not for stance, because the professor rejects the theme."""
    # The `off_theme` finding is not strict enough for this test.
    return not compute_theme_mismatch(get_stems(find_words(text)), theme)
