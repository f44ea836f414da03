"""Lexical analysis of a theme: whether it names a topic, and its overlap with an essay."""

import re

from spacy.lang.en.stop_words import STOP_WORDS

from .lexical import find_words, get_stems

# Instruction words, which are not part of a theme's topic.
_TASK_WORDS = """agree disagree argue argument discuss explain essay opinion reasoning reasons
statement support think view write examples extent persuasive position"""
_TASK_STEMS = get_stems(_TASK_WORDS.split())
# Words that identify an assignment, a course or a date.
_LABEL_WORD = re.compile(
    r"""(?:activity|argument(?:ative)?|assess(?:ment|ed)|assignment|baseline|benchmark|block|chapter
    |class(?:work|room)?|composition|copy|course(?:work)?|default|diagnostic|discursive|draft|due
    |ela|eng(?:lish)?|essay|exam(?:ination)?|exercise|final|form(?:ative)?|grade|group|home(?:work)?
    |hw|journal|late|lesson|mid(?:term)?|misc|mock|module|dr|miss|mr|null|nan|paper|paragraph|period
    |persuasive|piece|portfolio|practice|project|prompt|quarter|question|quiz|response|resit
    |(?:re)?submission|revis(?:ed|ion)|rough|section|semester|session|set|sheet|summative|task|tbd
    |term|test|theme|title|topic|unit|unknown|untitled|upload|version|week(?:ly)?|work(?:sheet)?
    |writing|year|autumn|fall|spring|winter|(?:mon|tues|wednes|thurs|fri)day|january|february|march
    |april|june|july|august|september|october|november|december)s?""",
    re.VERBOSE,
)
_PROPOSITION = re.compile(r"\?|\b(?:should|must|ought|is|are|why|whether)\b", re.IGNORECASE)


def resolve_theme(theme: str | None) -> str | None:
    """Return `theme` if it names a topic, or None if it is blank or a label like "Homework 3".

    A label has a number or an administrative word, fewer than two other content words, and is not
    a question or a proposition.
    """
    words = [w for w in find_words(theme or "") if len(w) > 1 and w not in STOP_WORDS]
    if not theme or not words:
        return None
    content = [word for word in words if not _LABEL_WORD.fullmatch(word)]
    has_marker = len(content) < len(words) or any(map(str.isdigit, theme))
    is_label = has_marker and len(content) < 2 and not _PROPOSITION.search(theme)
    return None if is_label else theme


def get_theme_stems(theme: str) -> frozenset[str]:
    """Return the stems of `theme`, without instruction words."""
    return get_stems(find_words(theme)) - _TASK_STEMS


def compute_theme_mismatch(stems: frozenset[str], theme: str | None) -> float:
    """Return 0 if `stems` has 40% of the theme's stems or `theme` is a label, up to 1 for none."""
    expected = get_theme_stems(resolve_theme(theme) or "")
    return max(0, 1 - 2.5 * len(expected & stems) / len(expected)) if expected else 0.0
