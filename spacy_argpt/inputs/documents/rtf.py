"""Extract the visible body text of an RTF file.

striprtf decodes the text but ignores its formatting, so invisible text is removed first.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from ..limits import MAX_MARKUP_BYTES, check_limit
from ..source import Source
from .equations import linearize_equation
from .paragraphs import PAGE_BREAK, join_paragraphs
from .visibility import WHITE, is_invisible

#: The parameter of the last use of each control word. A word without a parameter has 1.
State = dict[str, int]

_TOKEN = re.compile(r"\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'[0-9a-fA-F]{2}|\\.|[{}]|[^\\{}]+", re.DOTALL)
_PICTURE_DATA = re.compile(r"(?:[0-9a-f]{64}[\r\n]*){2,}+")
_COLOR_TABLE = re.compile(r"\\colortbl([^{}]*)")
_RGB = re.compile(r"\\red(\d{1,3}) ?\\green(\d{1,3}) ?\\blue(\d{1,3})")
# These words make striprtf skip a text box, or add a hyperlink's URL to the text.
_REPLACED_MARKUP = re.compile(r"\\\*\s*\\(shpinst|fldinst)\b")
_TOC_FIELD = re.compile(r"[^}]{0,400}?[\s{]TOC\s")
_HIDING_WORDS = "v", "strike", "striked", "deleted"
_BACKGROUND_WORDS = "highlight", "chcbpat", "cb", "cbpat"
_CHARACTER_WORDS = (*_HIDING_WORDS, *_BACKGROUND_WORDS[:3], "cf", "fs")
_PARAGRAPH_WORDS = "cbpat", "intbl", "dropcapt"
_STATE_WORDS = {*_CHARACTER_WORDS, *_PARAGRAPH_WORDS, "shptxt", "listtext"}
_PARAGRAPH_ENDS = "par", "cell", "nestcell", "row", "sect", "page", "\\\n", "\\\r"
# Replaces a removed token, so that its neighbors do not merge. striprtf ignores unknown words.
_NO_OP = r"\skipped "
_PARAGRAPH_SEPARATOR = "\u2029"


def read_rtf(source: Source) -> str:
    """Return the body with its tracked changes accepted, and a blank line between paragraphs."""
    from striprtf.striprtf import remove_pict_groups, rtf_to_text

    rtf = source.read().decode("cp1252", "replace")
    if "{\\rtf" not in rtf[:20]:
        raise ValueError(r"it does not start with {\rtf")
    rtf = _PICTURE_DATA.sub("", remove_pict_groups(rtf[rtf.index("{") :]))
    check_limit(source.name, len(rtf), MAX_MARKUP_BYTES, "characters of markup")
    rtf = _REPLACED_MARKUP.sub(lambda match: "" if match[1] == "shpinst" else r"\*\skipped", rtf)
    text = rtf_to_text(_remove_invisible_text(rtf)).replace("\xad", "").replace("\u2011", "-")
    return join_paragraphs(text.split(_PARAGRAPH_SEPARATOR))


def _remove_invisible_text(rtf: str) -> str:
    """Return `rtf` without invisible text, with each text box after its anchor's paragraph."""
    from striprtf.striprtf import destinations, specialchars

    colors = _parse_color_table(rtf)
    stack: list[State] = [{}]
    body: list[str] = []
    boxes: list[str] = []
    for match in (tokens := _TOKEN.finditer(rtf)):
        token, word, state = match[0], match[1], stack[-1]
        output = boxes if "shptxt" in state else body
        if token == "{":
            stack.append(dict(state))
        elif token == "}":
            if len(stack) == 1:
                break
            if "shptxt" in stack.pop() and "shptxt" not in stack[-1]:
                # The group's opening brace went to the body, before its control word was known.
                boxes.append(f"{_PARAGRAPH_SEPARATOR}}}")
                output = body
            if len(stack) == 1:
                body += [_PARAGRAPH_SEPARATOR, *boxes]
        elif word == "mmath":
            equation = linearize_equation(_parse_equation(tokens))
            token = ("" if _is_hidden(stack.pop(), colors) else equation) + "}"
        elif word == "field":
            state["contents"] = state.get("contents") or bool(_TOC_FIELD.match(rtf, match.end()))
        elif word in ("plain", "pard"):
            for key in _CHARACTER_WORDS if word == "plain" else _PARAGRAPH_WORDS:
                state.pop(key, None)
        elif word in _STATE_WORDS:
            state[word] = int(match[2] or 1)
            boxes += ["{"] if word == "shptxt" else []
            token = _NO_OP
        elif word in destinations or token == "\\*":
            state["destination"] = 1
        elif (word or token) in _PARAGRAPH_ENDS:
            is_continued = state.get("dropcapt") or state.get("deleted")
            token = _NO_OP if is_continued else _PARAGRAPH_SEPARATOR
            token += PAGE_BREAK + _PARAGRAPH_SEPARATOR if word in ("page", "sect") else ""
            if output is body and not (is_continued or "destination" in state):
                token, boxes = token + "".join(boxes), []
        elif word in (None, "u") or word in specialchars:
            token = _NO_OP if _is_hidden(state, colors) else token
        output.append(token)
    if len(stack) > 1:
        raise ValueError("it is truncated")
    return "".join(body)


def _parse_equation(tokens: Iterator[re.Match[str]]) -> Element:
    """Consume the rest of an equation's group, whose control words are OMML tags after an "m"."""
    stack = [root := Element("oMath")]
    while stack and (match := next(tokens, None)):
        token, word, element = match[0], match[1], stack[-1]
        if token == "{":
            stack.append(SubElement(element, "group"))
        elif token == "}":
            stack.pop()
        elif word and word.startswith("m") and element.tag == "group":
            element.tag = word[1:]
        elif word in (None, "u") and token != r"\*":
            element.set("val", text := token.strip("\r\n"))
            if any(parent.tag == "r" for parent in stack[-2:]):
                SubElement(element, "t").text = text
    return root


def _parse_color_table(rtf: str) -> dict[int, str | None]:
    colors: dict[int, str | None] = defaultdict(lambda: None)
    if table := _COLOR_TABLE.search(rtf):
        for index, entry in enumerate(table[1].split(";")):
            if rgb := _RGB.search(entry):
                colors[index] = "".join(f"{int(channel):02x}" for channel in rgb.groups())
    return colors


def _is_hidden(state: State, colors: dict[int, str | None]) -> bool:
    if "destination" in state:
        return False  # striprtf skips it, but needs the text of the font table.
    fills = (colors[state[word]] for word in _BACKGROUND_WORDS if state.get(word))
    background = next(fills, None if "intbl" in state or "shptxt" in state else WHITE)
    is_hidden = any(map(state.get, (*_HIDING_WORDS, "listtext", "contents")))
    return is_hidden or is_invisible(
        colors[state.get("cf", 0)], background, state.get("fs", 24) / 2
    )
