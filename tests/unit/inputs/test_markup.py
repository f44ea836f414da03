"""The HTML and Markdown readers."""

import pytest

from tests.unit.inputs.builders import (
    read_file,
    read_texts,
)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<font>a " * 3000, " ".join("a" * 3000)),
        ("<i>" * 300 + "a<script>b</script> c" + "</i>" * 300 + "<p>d", "a c\n\nd"),
        ("<html><body>a<br>b</body></html><pre>c\nd</pre>", "a\nb\n\nc\nd"),
        (
            '<?xml version="1.0"?><meta charset="latin1"><nav>Home</nav>é&nbsp;&lt; 3 < 4',
            "é < 3 < 4",
        ),
    ],
    ids=["unclosed", "deep", "breaks", "entities"],
)
def test_malformed_html(html, text):
    assert read_file("a.html", html)[0].text == text


@pytest.mark.parametrize(
    ("css", "html"),
    [
        (".a { display: none }", '<span class="b a">not</span>'),
        ("p #x { visibility: hidden }", "<span id=x><b>not</b></span>"),
        ("#x { display: none } .a { display: inline }", "<span id=x class=a>not</span>"),
        (".a { display: none !important }", '<i class=a style="display: inline">not</i>'),
        ("@media screen { .a { opacity: 0 } }", "<i class=a>not</i>"),
        ("<!-- .c3 { text-decoration: underline line-through } -->", "<i class=c3>not</i>"),
        ("p:unknown { color: red } .a { color: #FFF }", "<i class=a><b>not</b></i>"),
        (".a { position: absolute; left: -9999px }", "<i class=a>not</i>"),
        (".a { width: 1px; overflow: hidden }", "<i class=a>not</i>"),
        ("", '<i style="color: rgb(254, 254, 254); background: transparent">not</i>'),
        ("", '<i style="color: navy; background-color: #000080">not</i>'),
        ("", '<font color="white">not</font><i style="color: transparent">not</i>'),
        ("", '<i style="font-size: 0">not</i><i style="FONT-SIZE: 1px">not</i>'),
        ("", "<del>not</del><s>not</s><strike>not</strike><!-- not -->"),
        ("", '<i style="mso-hide: all">not</i><select><option>not</select>'),
        ("", '<a href="#_ftn1">[1]</a><sup><a href="#ftnt1">[1]</a></sup>'),
    ],
)
def test_invisible_html_is_removed(css, html):
    assert read_texts("a.html", f"<style>{css}</style><p>It is {html} so.") == ["It is so."]


@pytest.mark.parametrize(
    "html",
    [
        '<body style="background: #111; color: white"><p>It is so.',
        '<div style="background: url(dark.png)"><p style="color: white">It is so.',
        '<link rel="stylesheet" href="dark.css"><p style="color: white">It is so.',
        "<style>@media print { p { display: none } } p::after { opacity: 0 }</style><p>It is so.",
        "<style>p { display: none } .a { display: block }</style><p class=a>It is so.",
        '<p style="visibility: hidden">Not. <b style="visibility: visible">It is so.</b>',
        '<div style="font-size: 0"><p style="font-size: 12pt">It is so.',
        '<p aria-hidden="true">It <a href="#so">is</a> so.',
        "<header>Site</header><main><header>It is so.</header></main><footer>Terms</footer>",
        '<h2>Contents</h2><ul><li><a href="#a">A</a><ul><li><a href="#b">B</a></ul></ul>It is so.',
        '<p>It is so.</p><div style="mso-element: comment-list"><p>Why?</div>',
        '<div><p>It is so.</p><div><p><a href="#ftnt_ref1">[1]</a>A note.</p><p>More.</div></div>',
    ],
)
def test_visible_html_body_is_kept(html):
    assert read_texts("a.html", html) == ["It is so."]


def test_mathml_is_linearized():
    fraction = "<mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mn>4</mn></mfrac>"
    html = f"Take <math><semantics>{fraction}<annotation>tex</annotation></semantics></math>."
    assert read_texts("a.html", html) == ["Take (a+1)/4."]


@pytest.mark.parametrize(
    "text",
    [
        "If a<b and b>c, then 1 < 2.",
        "Dear <name>,\n\n<insert title here>\n\nYes.",
        "<script> is a tag.\n\nSo is <style>.",
        "Open with <title> and close with </title>. Or <textarea>.",
        "A <b> tag makes text bold.\n\n<p> starts a paragraph.",
    ],
)
def test_literal_angle_brackets_stay_in_markdown(text):
    assert read_texts("a.md", text) == [text]


@pytest.mark.parametrize(
    "markdown",
    [
        "It <!-- not --> is <u>so</u>.\n\n<!-- A\n\ncomment. -->",
        'It is <span style="display: none">not</span> <del>not</del> so.',
        "<div hidden>\n\nNot.\n\n</div>\n\n<center>It is so.</center>",
        "\tIt is *so*.",
        "It is so.[^a]\n\n[^a]: A note\n    on two lines.",
        "# Contents\n\n- [One](#one)\n- [Two](#two)\n\nIt is so.",
    ],
)
def test_markdown_markup_is_removed(markdown):
    assert read_texts("a.md", markdown) == ["It is so."]
