"""Write equations in linear notation, such as 3/4 and x^2."""

import re
from typing import Any

from .package import get_attributes, get_tag

#: The notation of the OMML and MathML structures, whose operands are their children in order.
_TEMPLATES = {
    **dict.fromkeys(["f", "mfrac"], "{}/{}"),
    **dict.fromkeys(["sSup", "msup", "limUpp"], "{}^{}"),
    **dict.fromkeys(["sSub", "msub", "limLow", "munder"], "{}_{}"),
    **dict.fromkeys(["sSubSup", "msubsup", "munderover"], "{}_{}^{}"),
    "mroot": "{}^(1/{})",
    "func": "{} {}",
}
_TOKEN_TAGS = "t", "mi", "mn", "mo", "mtext", "ms"
_IGNORED_TAGS = "annotation", "annotation-xml", "mphantom", "del", "moveFrom"
_ATOM = re.compile(r"[\w.,]*|[^\w\s]|\([^()]*\)")


def linearize_equation(element: Any) -> str:
    """Return the text of an OMML (Word) or MathML (HTML, OpenDocument) `element`."""
    tag = get_tag(element)
    if tag in _TOKEN_TAGS:
        return element.text or ""
    children = [c for c in element if not get_tag(c).endswith("Pr")]
    operands = [linearize_equation(c) for c in children if get_tag(c) not in _IGNORED_TAGS]
    symbols = {
        get_tag(c): get_attributes(c).get("val") for c in element.iterfind(f"{{*}}{tag}Pr/*")
    }
    if tag in _TEMPLATES and _TEMPLATES[tag].count("{}") == len(operands):
        return _TEMPLATES[tag].format(*map(_group_operand, operands))
    if tag == "d":
        content = (symbols.get("sepChr") or "|").join(operands)
        return f"{symbols.get('begChr', '(')}{content}{symbols.get('endChr', ')')}"
    if tag == "rad" and len(operands) == 2 and operands[0]:
        return _TEMPLATES["mroot"].format(*map(_group_operand, reversed(operands)))
    if tag in ("rad", "msqrt"):
        return "\u221a" + _group_operand("".join(operands))
    if tag == "nary" and len(operands) == 3:
        limits = (sign + _group_operand(o) for sign, o in zip("_^", operands, strict=False) if o)
        return "".join([symbols.get("chr") or "\u222b", *limits, " ", operands[2]])
    # A space keeps the mixed number 1 3/4 from becoming 13/4.
    text = ""
    for operand in operands:
        is_mixed_number = text[-1:].isdigit() and re.match(r"\d+/", operand)
        text += " " + operand if is_mixed_number else operand
    return text


def _group_operand(operand: str) -> str:
    return operand if _ATOM.fullmatch(operand) else f"({operand})"
