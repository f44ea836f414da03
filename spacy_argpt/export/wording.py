"""Map the identifiers in a row to display names. Custom identifiers are only capitalised."""

import textwrap
from collections.abc import Iterable

from ..passages import CONCLUDING_STATEMENT
from ..rubric import BAD, GOOD, NOT_ARGUMENT, NOT_ENGLISH, TOO_SHORT, UGLY

_FLAG_NAMES = {TOO_SHORT: "too short", NOT_ENGLISH: "not English", NOT_ARGUMENT: "not an argument"}
_DISPLAY_NAMES = {
    GOOD: "Holds together",
    BAD: "Weakly argued",
    UGLY: "Check the facts",
    CONCLUDING_STATEMENT: "Conclusion",
    # Criteria.
    "major_claim": "Clear thesis",
    "connectives": "Linking words",
    "on_theme": "Keeps to the theme",
    "direct": "Gets to the point",
    "true_or_plausible": "Sounds true",
    # Finding kinds.
    "false_claim": "Check this claim",
    "off_theme": "Answer the question",
    "contradiction": "Keep to one position",
    "stray_point": "Keep to the point",
    "repetition": "Cut the repeat",
    "no_thesis": "State your position",
    "no_evidence": "Add evidence",
    "no_conclusion": "Add a conclusion",
    "no_counterclaim": "Consider the other side",
    "unanswered_objection": "Answer the other side",
    "unsupported_claim": "Back up the claim",
    "weak_evidence": "Strengthen the evidence",
    "thin_evidence": "Develop the evidence",
}
_MAX_QUOTE_LENGTH = 160


def describe_flags(flags: Iterable[str]) -> str:
    """Return a sentence that says why an essay with `flags` has no score."""
    return f"Not scored: {', '.join(_FLAG_NAMES.get(flag, flag) for flag in flags)}."


def get_display_name(name: str) -> str:
    """Return the display name of a verdict, criterion, label or finding kind."""
    return _DISPLAY_NAMES.get(name) or name.replace("_", " ").capitalize()


def shorten_quote(text: str) -> str:
    """Return the start of `text` on one line, followed by "..." if words were omitted."""
    first_line, *other_lines = textwrap.wrap(" ".join(text.split()), _MAX_QUOTE_LENGTH) or [""]
    return f"{first_line} ..." if other_lines else first_line
