"""Result rows with special characters and custom labels."""

from dataclasses import replace

import spacy

from spacy_argpt import ArgGraph, Counter, EssayScore, Finding, Quality
from spacy_argpt.corpora.essay import Essay, build_graph
from spacy_argpt.export.rows import to_row

SPECIAL_TEXTS = [
    *("cats", "café 😀", "a\r\nb", "a\n\n  + b", "a\u2028b", "a\tb", 'say "no"', "\\", "\\N \\l"),
    *("&amp;", "<b>x</b>", '"]; 7 -> 8 [x="', "[A]: b", "<A>", "@[A]", "#tag", "**b** _i_", "}"),
    *("{a: 1}", "// c", "/* c */", "<!-- c -->", "=== x ===", ".v. :love:", "[a](b)", "(1) --"),
]
COMPONENT_LABELS = ["MAJOR_CLAIM", "PREMISE", "Claim", "my label", "主张", 'a"]:b', ""]
RELATION_LABELS = ["SUPPORT", "ATTACK", "FOR", "restates\nit"]
BLANK = spacy.blank("en")


def make_row(passages, labels, edges, id_="essay"):
    text, spans = "😀 So\r\n", []
    for passage in passages:
        spans.append((len(text), len(text) + len(passage)))
        text += passage + " <&\n"
    links = [(spans[a], spans[b], label) for a, b, label in edges]
    graph = build_graph(text, dict(zip(spans, labels, strict=True)), links)
    return to_row(id_, text, Essay("", "", text, graph).to_doc(BLANK), model="m")


SIMPLE_ROW = make_row(["ban cars", "they stink"], ["MAJOR_CLAIM", "PREMISE"], [(1, 0, "SUPPORT")])
# Every special passage and label at once, and a passage longer than Graphviz's longest string.
EDGE_CASE_ROW = make_row(
    [*SPECIAL_TEXTS, " ".join(SPECIAL_TEXTS), "long " * 4000 + "end"],
    [COMPONENT_LABELS[i % 7] for i in range(len(SPECIAL_TEXTS) + 2)],
    [(i, i // 3, RELATION_LABELS[i % 4]) for i in range(1, len(SPECIAL_TEXTS))],
)
ERROR_ROW = to_row("broken.pdf", None, None, model="m", error="It has no text.")


def get_graph(row):
    return ArgGraph.from_dict(row["graph"])


def make_scored_row(**meta):
    graph = get_graph(SIMPLE_ROW)
    claim, premise = graph.components
    doc = Essay("", "", SIMPLE_ROW["text"], graph).to_doc(BLANK)
    rubric = {"score": {"voice": 4, "id": 6}}
    doc._.essay_score = EssayScore.from_marks({"voice": 3, "id": 4}, rubric, 0.5)
    doc._.arg_quality = Quality("BAD", {"GOOD": 0.25, "BAD": 0.75, "UGLY": 0.0})
    doc._.essay_feedback = [Finding("thin", "Say more.", (replace(premise, id=-1),))]
    doc._.counter_arguments = [Counter("No.", "x", 0.5, "car", claim), Counter("Never\never.", "x")]
    return to_row("a", doc.text, doc, model="m", meta=meta)
