"""Read the English argumentative microtexts of Peldszus and Stede (2016)."""

import re
from pathlib import Path
from xml.etree import ElementTree

from ...graph import ATTACK, MAJOR_CLAIM, PREMISE, SUPPORT
from ...hashing import assign_split
from ..essay import Corpus, Essay, Offsets, build_graph

_RELATIONS = {"sup": SUPPORT, "exa": SUPPORT, "reb": ATTACK, "und": ATTACK}
# Units here include their connectives and punctuation. In the other corpora they do not.
_UNIT_CONTENT = re.compile(
    r"(?:(?:and|but|yet|so|because|since|as(?! (?:a|an|long|soon)\b)|although|though|even though"
    r"|while|however|besides|moreover|furthermore|also|still|nevertheless|therefore|thus|hence"
    r"|of course|admittedly|after all|in addition|for example|that's why|that is why"
    r"|on the (?:one|other) hand|i think(?: that)?|in my opinion),? )*(.+?)[\s.,;:!?-]*",
    re.IGNORECASE | re.DOTALL,
)


def read_microtexts(directory: Path) -> Corpus:
    """Read the XML files in `corpus/en`. The central claim becomes the major claim."""
    corpus = Corpus()
    for path in sorted(directory.glob("corpus/en/*.xml")):
        corpus.essays.append(_read_microtext(path, corpus.notes))
    return corpus


def _read_microtext(path: Path, notes: list[str]) -> Essay:
    root = ElementTree.parse(path).getroot()
    text, units = "", {}
    for unit in root.iter("edu"):
        words = (unit.text or "").strip()
        if match := _UNIT_CONTENT.fullmatch(words):
            units[unit.attrib["id"]] = len(text) + match.start(1), len(text) + match.end(1)
        text += words + " "
    edges = {edge.attrib["id"]: edge.attrib for edge in root.iter("edge")}
    spans: dict[str, Offsets] = {}
    for edge in edges.values():
        if edge["type"] == "seg" and edge["src"] in units:
            start, end = units[edge["src"]]
            known = spans.get(edge["trg"], (start, end))
            spans[edge["trg"]] = min(start, known[0]), max(end, known[1])
    links = []
    for edge in edges.values():
        if edge["type"] != "seg":
            target, label = _resolve_target(edge, edges)
            if edge["src"] in spans and target in spans and label:
                links.append((spans[edge["src"]], spans[target], label))
            else:
                notes.append(f"{path.name}: left out the edge {edge}.")
    sources = {source for source, _, _ in links}
    labels = {span: PREMISE if span in sources else MAJOR_CLAIM for span in spans.values()}
    split = assign_split(root.get("topic_id", path.stem), train=2, test=1)
    return Essay(path.stem, split, text.rstrip(), build_graph(text, labels, links))


def _resolve_target(
    edge: dict[str, str], edges: dict[str, dict[str, str]]
) -> tuple[str, str | None]:
    """Return the target unit and label of `edge`, which can point at another edge.

    An added premise shares that edge's target and label. An undercutter attacks its source.
    """
    other = edges.get(edge["trg"])
    if other and edge["type"] == "add":
        return _resolve_target(other, edges)
    return other["src"] if other else edge["trg"], _RELATIONS.get(edge["type"])
