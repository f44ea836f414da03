"""The Word, OpenDocument and RTF readers."""

import pytest

from tests.unit.inputs.builders import (
    WORD_NAMESPACES,
    make_run,
    read_file,
    read_texts,
    write_archive,
    write_file,
    write_word,
)

BOX = f"<txbxContent><p>{make_run('Box')}</p></txbxContent>"


@pytest.mark.parametrize(
    ("inside", "text"),
    [
        (f"<ins>{make_run('new')}</ins><del><r><tab/><delText>old</delText></r></del>", "AnewZ"),
        (
            f"<moveFrom>{make_run('b')}</moveFrom>{make_run('c')}<moveTo>{make_run('b')}</moveTo>",
            "AcbZ",
        ),
        (
            f"<hyperlink>{make_run('b')}</hyperlink><sdt><sdtContent>{make_run('c')}</sdtContent></sdt>",
            "AbcZ",
        ),
        (
            f"<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{make_run('Type')}</sdtContent></sdt>",
            "AZ",
        ),
        ("<r><instrText>PAGE</instrText><br/><t>b</t><noBreakHyphen/></r>", "A\nb-Z"),
        ('<r><rPr><vanish/></rPr><t>b</t></r><r><rPr><vanish val="0"/></rPr><t>c</t></r>', "AcZ"),
        ("</p><p><pPr><tabs><tab/></tabs><rPr><del/></rPr></pPr></p><p>", "A\n\nZ"),
        (f"</p><p><pPr><rPr><del/></rPr></pPr>{make_run('b')}</p><p>", "A\n\nbZ"),
        (f"</p><tbl><tr><tc><p>{make_run('b')}</p></tc><tc><p/></tc></tr></tbl><p>", "A\n\nb\n\nZ"),
        (
            f"<r><mc:AlternateContent><mc:Choice>{BOX}</mc:Choice>"
            f"<mc:Fallback>{BOX}</mc:Fallback></mc:AlternateContent></r>",
            "AZ\n\nBox",
        ),
        (
            "<r><mc:AlternateContent><mc:Choice/><mc:Fallback><t>😀</t></mc:Fallback>"
            "</mc:AlternateContent></r>",
            "A😀Z",
        ),
    ],
)
def test_word_structures(inside, text):
    write_word("a.docx", f"<p>{make_run('A')}{inside}{make_run('Z')}</p>")
    assert read_file("a.docx")[0].text == text


WORD_STYLES = """
<style styleId="Secret"><rPr><vanish/></rPr></style>
<style styleId="Derived"><basedOn val="Secret"/></style>
<style styleId="Loop"><basedOn val="Loop"/><rPr><color val="FFFFFF"/></rPr></style>
<style styleId="Banner"><pPr><shd fill="000080"/></pPr><rPr><color val="FFFFFF"/></rPr></style>
<style styleId="Verzeichnis1"><name val="toc 1"/></style>
"""
WHITE_RUN = make_run("b", '<color val="FFFFFF"/>')


def make_paragraph(runs, style):
    return f'<p><pPr><pStyle val="{style}"/></pPr>{runs}</p>'


def make_field(instruction, result, end='<r><fldChar fldCharType="end"/></r>'):
    begin = f'<r><fldChar fldCharType="begin"/><instrText>{instruction}</instrText></r>'
    return f'<p>{begin}<r><fldChar fldCharType="separate"/></r>{result}{end}</p>'


def make_gallery(name):
    properties = f'<sdtPr><docPartObj><docPartGallery val="{name}"/></docPartObj></sdtPr>'
    return f"<sdt>{properties}<sdtContent><p>{make_run('b')}</p></sdtContent></sdt>"


@pytest.mark.parametrize(
    ("body", "is_visible"),
    [
        (make_paragraph(make_run("b"), "Derived"), False),
        (make_paragraph(make_run("b", '<vanish val="0"/>'), "Derived"), True),
        (make_paragraph(make_run("b", '<rStyle val="Derived"/>'), "Normal"), False),
        (make_paragraph(make_run("b", '<rStyle val="Derived"/>'), "Secret"), True),
        (make_paragraph(make_run("b"), "Loop"), False),
        (make_paragraph(make_run("b"), "Banner"), True),
        (make_paragraph(make_run("b"), "Verzeichnis1"), False),
        (make_paragraph(make_run("b", "<dstrike/>"), "Normal"), False),
        (make_paragraph(make_run("b", '<sz val="2"/>'), "Normal"), False),
        (make_paragraph(make_run("b", '<color val="FFFFFF"/><highlight val="blue"/>'), ""), True),
        (f"<p>{WHITE_RUN}</p>", False),
        (f'<tbl><tr><tc><tcPr><shd fill="333333"/></tcPr><p>{WHITE_RUN}</p></tc></tr></tbl>', True),
        (f"<tbl><tr><trPr><del/></trPr><tc><p>{make_run('b')}</p></tc></tr></tbl>", False),
        (f"<p><r><txbxContent><p>{WHITE_RUN}</p></txbxContent></r></p>", True),
        (f"<p><r><rPr><vanish/></rPr>{BOX}</r></p>", False),
        ('<p><r><footnoteReference customMarkFollows="1"/><t>b</t></r></p>', False),
        (make_field(" TOC ", f"{make_run('b')}</p><p>{make_run('c')}"), False),
        (make_field(" TOC ", make_run("b"), end=""), True),
        (make_field(" FORMTEXT ", make_run("b")), True),
        (make_gallery("Cover Pages"), False),
        (make_gallery("Quick Parts"), True),
        (f"<p>{make_run('Contents')}</p><p>{make_run('Introduction ...... 1')}</p>", False),
    ],
)
def test_word_visibility(body, is_visible):
    write_word("a.docx", f"<p>{make_run('A')}</p>{body}<p>{make_run('Z')}</p>", WORD_STYLES)
    assert read_texts("a.docx") == ["A\n\nb\n\nZ" if is_visible else "A\n\nZ"]


def make_math(tag, properties="", **operands):
    children = (f"<m:{k}><m:r><m:t>{v}</m:t></m:r></m:{k}>" for k, v in operands.items())
    return f"<m:{tag}><m:{tag}Pr>{properties}</m:{tag}Pr>{''.join(children)}</m:{tag}>"


@pytest.mark.parametrize(
    ("equation", "expected"),
    [
        (make_math("f", num="a+b", den="2"), "(a+b)/2"),
        ("<m:r><m:t>1</m:t></m:r>" + make_math("f", num="3", den="4"), "1 3/4"),
        (make_math("sSup", e="10", sup="6"), "10^6"),
        (make_math("rad", deg="", e="2"), "√2"),
        (make_math("rad", deg="3", e="8"), "8^(1/3)"),
        (make_math("d", '<m:begChr m:val="["/><m:endChr m:val="]"/>', e="x"), "[x]"),
        (make_math("nary", '<m:chr m:val="∑"/>', sub="i=1", sup="n", e="i"), "∑_(i=1)^n i"),
    ],
)
def test_word_equation_is_linearized(equation, expected):
    write_word("a.docx", f"<p><m:oMath>{equation}</m:oMath></p>")
    assert read_texts("a.docx") == [expected]


def test_word_package_with_irregular_part_names():
    document = f"<document {WORD_NAMESPACES}><body><p>{make_run('Yes.')}</p></body></document>"
    relationship = '<Relationship Type="x/officeDocument" Target="/word/document2.xml"/>'
    parts = {
        "_rels\\.rels": f"<Relationships>{relationship}</Relationships>",
        "Word\\Document2.xml": f'\n<?xml version="1.0"?>{document}',
    }
    write_archive("a.docx", parts)
    assert read_texts("a.docx") == ["Yes."]


ODT_STYLES = """
<style family="text" name="Secret"><text-properties display="none"/></style>
<style family="text" name="Derived" parent-style-name="Secret"/>
<style family="text" name="Struck"><text-properties text-line-through-style="solid"/></style>
<style family="text" name="White"><text-properties color="#ffffff"/></style>
<style family="paragraph" name="Dark"><paragraph-properties background-color="#000080"/></style>
"""


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('<span style-name="Derived">b<span>c</span></span>', "AZ"),
        ('<span style-name="Struck">b</span><span style-name="White">c</span>', "AZ"),
        ('</p><p style-name="Dark"><span style-name="White">b</span>', "A\n\nbZ"),
        ("<note><note-citation>1</note-citation><note-body><p>b</p></note-body></note>", "AZ"),
        ("<annotation><p>b</p></annotation><placeholder>c</placeholder>", "AZ"),
        ('<hidden-text is-hidden="true">b</hidden-text><text-input>c</text-input>', "AcZ"),
        ('</p><p><hidden-paragraph is-hidden="true"/>b</p><p>', "A\n\nZ"),
        ('</p><section display="none"><p>b</p></section><p>', "A\n\nZ"),
        ("</p><tracked-changes><deletion><p>b</p></deletion></tracked-changes><p>", "A\n\nZ"),
        ("</p><table-of-content><index-body><p>b</p></index-body></table-of-content><p>", "A\n\nZ"),
        ("</p><list><list-item><h>b</h></list-item></list><p>", "A\n\nb\n\nZ"),
        ("<s/>b\n  c<line-break/><a>d</a>", "A b c\ndZ"),
        ("<draw:frame><draw:text-box><p>b</p></draw:text-box></draw:frame>", "AZ\n\nb"),
        ('<draw:frame><draw:object href="./Object 1"/></draw:frame>', "A3/4Z"),
    ],
)
def test_odt_structures(content, expected):
    namespace = 'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"'
    parts = {
        "content.xml": f"<root {namespace}><body><text><p>A{content}Z</p></text></body></root>",
        "styles.xml": f"<root>{ODT_STYLES}</root>",
        "Object 1/content.xml": "<math><mfrac><mn>3</mn><mn>4</mn></mfrac></math>",
    }
    write_archive("a.odt", parts)
    assert read_texts("a.odt") == [expected]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (r"{\v b\u8220?}{\strike c\'e9}{\deleted d\par}{\revised e}", "AeZ"),
        (r"\v b\v0 c\strike d\plain e", "AceZ"),
        (r"{\cf1 b}{\cf1\highlight2 c}{\cf2 d}{\fs2 e}", "AcdZ"),
        (r"{\super\chftn}{\footnote\pard b\par}{\*\annotation c}{\header d\par}", "AZ"),
        (r'{\field{\*\fldinst{HYPERLINK "b"}}{\fldrslt{c}}}', "AcZ"),
        (r"{\shp{\*\shpinst{\sp{\sn x}{\sv 1}}{\shptxt b\par c}}{\shprslt b}}", "AZ\n\nb\n\nc"),
        (r"\par\intbl b\cell c\cell\row\pard ", "A\n\nb\n\nc\n\nZ"),
        (r"\'e9{\f1\'e8}\u-10179?\u-8704?\{\line\-\_", "Aéč😀{\n-Z"),
        (r"\par\dropcapt1 b\par\pard ", "A\n\nbZ"),
        ("b\\\nc\nd", "Ab\n\ncdZ"),
        (r"{\pict\bin3 }{x}b", "AbZ"),
        (r"\par{\field{\*\fldinst TOC \\o}{\fldrslt b\tab 1\par c\tab 2\par}}", "A\n\nZ"),
        (r"{\mmath{\*\moMath{\mf{\mfPr}{\mnum{\mr 3}}{\mden{\mr 4}}}}{\mmathPict x}}", "A3/4Z"),
    ],
)
def test_rtf_structures(content, expected):
    fonts = r"{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset238 Arial;}}"
    colors = r"{\colortbl;\red255\green255\blue255;\red0\green0\blue128;}"
    assert read_texts("a.rtf", rf"{{\rtf1\ansi{fonts}{colors}A{content}Z}}") == [expected]


@pytest.mark.parametrize(
    ("first_page", "is_kept"), [("Student 1, Class 9B", False), ("We need a quiet desk.", True)]
)
def test_cover_page_is_removed(first_page, is_kept):
    last_page = "Keep the library open until six."
    first, last = make_run(first_page), make_run(last_page)
    write_word("a.docx", f'<p>{first}<r><br type="page"/></r></p><p>{last}</p>')
    write_word("b.docx", f"<p>{first}</p><p><pPr><pageBreakBefore/></pPr>{last}</p>")
    write_word("c.docx", f"<p><pPr><sectPr/></pPr>{first}</p><p>{last}</p>")
    style = '<style family="paragraph" name="P"><properties break-before="page"/></style>'
    body = f'<body><text><p>{first_page}</p><p style-name="P">{last_page}</p></text></body>'
    write_archive("d.odt", {"content.xml": f"<root>{style}{body}</root>"})
    write_file("e.rtf", rf"{{\rtf1 {first_page}\page {last_page}}}")
    assert read_texts(".") == [f"{first_page}\n\n" * is_kept + last_page] * 5
