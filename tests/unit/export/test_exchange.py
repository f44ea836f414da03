"""Load each graph export with a third-party reader."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path
from unicodedata import normalize

import arguebuf
import networkx
import pydot
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from pybrat.parser import BratParser

from spacy_argpt.corpora.readers.brat import read_brat
from spacy_argpt.export.exchange import EXPORTS, write_files
from tests.unit.export.sample_rows import (
    COMPONENT_LABELS,
    EDGE_CASE_ROW,
    ERROR_ROW,
    RELATION_LABELS,
    SIMPLE_ROW,
    SPECIAL_TEXTS,
    get_graph,
    make_row,
)


@st.composite
def generate_rows(draw):
    passage = st.lists(st.sampled_from(SPECIAL_TEXTS), min_size=1, max_size=3).map(" ".join)
    passages = draw(st.lists(passage, max_size=5))
    labels = [draw(st.sampled_from(COMPONENT_LABELS)) for _ in passages]
    pairs = [(a, b) for a in range(len(passages)) for b in range(len(passages)) if a != b]
    selected = draw(st.sets(st.sampled_from(pairs))) if pairs else ()
    edges = [(*pair, draw(st.sampled_from(RELATION_LABELS))) for pair in sorted(selected)]
    return make_row(passages, labels, edges)


def get_edges(row):
    return [(r["source"], r["target"], r["label"]) for r in row["graph"]["relations"]]


def export_text(row, format):
    (content,) = EXPORTS[format](row).values()
    return content


@settings(max_examples=40)
@given(generate_rows())
def test_brat_round_trip(row):
    with tempfile.TemporaryDirectory() as directory:
        write_files([row], "brat", Path(directory))
        corpus, (parsed,) = read_brat(Path(directory)), BratParser().parse(directory)
        conf = Path(directory, "annotation.conf").read_text("ascii")
    assert [(e.text, e.graph) for e in corpus.essays] == [(row["text"], get_graph(row))]
    assert not corpus.notes
    for entity, c in zip(parsed.entities, get_graph(row).components, strict=True):
        assert (entity.spans[0].start, entity.spans[-1].end) == (c.start_char, c.end_char)
        assert entity.mention == " ".join(row["text"][s.start : s.end] for s in entity.spans)
        assert f"\n{entity.type}\n" in conf
    assert all(f"\n{r.type}\tArg1" in conf for r in parsed.relations)
    actual = {(r.arg1.id, r.arg2.id) for r in parsed.relations}
    assert actual == {(f"T{a}", f"T{b}") for a, b, _ in get_edges(row)}


@pytest.mark.parametrize("format", ["aif", "xaif"])
@settings(max_examples=40)
@given(row=generate_rows())
def test_arguebuf_reads_aif(format, row):
    parsed = getattr(arguebuf.load, format)(json.loads(export_text(row, format)))
    texts = {int(id_): node.plain_text for id_, node in parsed.atom_nodes.items()}
    assert texts == {c.id: c.text for c in get_graph(row).components}
    actual = []
    for node in parsed.scheme_nodes.values():
        (source,), (target,) = parsed.incoming_nodes(node), parsed.outgoing_nodes(node)
        actual.append((int(source.id), int(target.id), node.scheme))
    schemes = {"SUPPORT": arguebuf.Support.DEFAULT, "ATTACK": arguebuf.Attack.DEFAULT}
    assert actual == [(a, b, schemes.get(label)) for a, b, label in get_edges(row)]


def test_xaif_escapes_text_and_marks_components():
    page = BeautifulSoup(json.loads(export_text(EDGE_CASE_ROW, "xaif"))["text"], "html.parser")
    for line_break in page("br"):
        line_break.replace_with("\n")
    assert page.text == EDGE_CASE_ROW["text"]
    marked = {tag["id"]: tag.text for tag in page(True)}
    assert marked == {f"node{c.id}": c.text for c in get_graph(EDGE_CASE_ROW).components}


@settings(max_examples=40)
@given(generate_rows())
def test_networkx_round_trip(row):
    parsed = networkx.node_link_graph(json.loads(export_text(row, "networkx")), edges="edges")
    expected = get_graph(row).to_networkx()
    for _, node in expected.nodes(data=True):
        del node["id"]
    expected.graph.update(id=row["id"], text=row["text"])
    assert parsed.is_directed() and networkx.utils.graphs_equal(parsed, expected)


@pytest.mark.filterwarnings("ignore:::pydot.dot_parser")
def test_pydot_reads_dot():
    (parsed,) = pydot.graph_from_dot_data(export_text(EDGE_CASE_ROW, "dot"))
    actual = [(int(edge.get_source()), int(edge.get_destination())) for edge in parsed.get_edges()]
    assert actual == [edge[:2] for edge in get_edges(EDGE_CASE_ROW)]


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_preserves_text():
    source = export_text(EDGE_CASE_ROW, "dot").encode()
    drawn = subprocess.run(["dot", "-Tjson"], input=source, capture_output=True, check=True)
    drawing = json.loads(drawn.stdout)

    def get_drawn_text(item):
        return "".join("".join(op.get("text", "") for op in item["_ldraw_"]).split())

    expected = [
        "".join(f"{c.label}{c.id}{c.text}".split()) for c in get_graph(EDGE_CASE_ROW).components
    ]
    assert [get_drawn_text(node) for node in drawing["objects"]] == expected
    actual = {(edge["tail"], edge["head"], get_drawn_text(edge)) for edge in drawing["edges"]}
    assert actual == {(a, b, "".join(label.split())) for a, b, label in get_edges(EDGE_CASE_ROW)}


def test_argdown_lists_statements_and_relations():
    assert export_text(SIMPLE_ROW, "argdown").endswith(
        "\n\n[Major claim 0]: ban cars\n\n[Premise 1]: they stink\n  +> [Major claim 0]\n"
    )


PARSE_ARGDOWN = """
const a = require("@argdown/core"), app = new a.ArgdownApplication();
const process = ["Parser", "Data", "Model", "Preselection", "StatementSelection", "Map"];
for (const name of process) app.addPlugin(new a[name + "Plugin"](), name);
const out = app.run({input: require("fs").readFileSync(0, "utf8"), process});
console.log(JSON.stringify({
  errors: [...out.lexerErrors, ...out.parserErrors, ...out.exceptions].map(e => e.message),
  statements: Object.values(out.statements).map(s => [s.title, s.members.find(m => m.text).text]),
  shown: out.map.nodes.length,
  relations: out.relations.map(r => [r.from.title, r.to.title, r.relationType]),
}));
"""


@pytest.mark.parametrize("row", [EDGE_CASE_ROW, make_row([], [], [])], ids=["edge-cases", "empty"])
def test_argdown_parser_preserves_text(row):
    probe = ["node", "-e", "require.resolve('@argdown/core')"]
    if not shutil.which("node") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("needs npm's @argdown/core on NODE_PATH")
    source = export_text(row, "argdown").encode()
    parsed = json.loads(subprocess.check_output(["node", "-e", PARSE_ARGDOWN], input=source))
    assert not parsed["errors"] and parsed["shown"] == len(get_graph(row).components)
    ids = {title: int(title.split()[-1]) for title, _ in parsed["statements"]}
    texts = {ids[title]: text.strip() for title, text in parsed["statements"]}
    assert texts == {c.id: " ".join(c.text.split()) for c in get_graph(row).components}
    actual = [(ids[a], ids[b], kind.upper()) for a, b, kind in parsed["relations"]]
    assert actual == [edge for edge in get_edges(row) if edge[2] in ("SUPPORT", "ATTACK")]


@pytest.mark.parametrize("format", EXPORTS)
def test_file_names_are_unique_and_safe(format, tmp_path):
    ids = ["a", "A", "a", "a--2", "../../a", "/a", "C:\\a", "", "..", "NUL", "hidden_costs"]
    ids += ["é", "e\u0301", "É", "\udcff", "𠀀" * 300, "𠀀" * 301]
    directory = tmp_path / "in" / "here"
    names = write_files([ERROR_ROW, *(SIMPLE_ROW | {"id": id_} for id_ in ids)], format, directory)
    assert names[:3] == ["a", "A--2", "a--3"] and {"essay-NUL", "essay-hidden_costs"} < set(names)
    assert len({normalize("NFD", name).casefold() for name in names}) == len(ids)
    written = {p for p in tmp_path.rglob("*") if p.is_file() and p.suffix != ".conf"}
    assert written == {
        directory / (name + end) for name in names for end in EXPORTS[format](SIMPLE_ROW)
    }


def test_existing_files_require_overwrite(tmp_path):
    (tmp_path / "essay.txt").write_text("mine")
    with pytest.raises(FileExistsError):
        write_files([SIMPLE_ROW], "brat", tmp_path)
    assert (tmp_path / "essay.txt").read_text() == "mine"
    write_files([SIMPLE_ROW], "brat", tmp_path, overwrite=True)
    assert (tmp_path / "essay.txt").read_bytes() == SIMPLE_ROW["text"].encode()
