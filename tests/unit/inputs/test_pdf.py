"""The PDF reader."""

import pypdf
import pytest
from PIL import Image, ImageDraw, ImageFont
from pypdf.annotations import FreeText
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

from tests.unit.inputs.builders import (
    PARAGRAPHS,
    read_error,
    read_file,
    read_texts,
    write_pdf,
)


@pytest.mark.parametrize(
    "style", [{"spaceAfter": 8}, {"leading": 24, "firstLineIndent": 36}, {"fontSize": 12}]
)
def test_paragraphs_span_pages(style):
    paragraphs = [f"{p} {p} So it is, in case {i}." for i, p in enumerate(PARAGRAPHS[1:4] * 8)]
    write_pdf("a.pdf", paragraphs, **style)
    assert read_file("a.pdf")[0].text.split("\n\n") == paragraphs


def test_ligatures_and_hyphens():
    canvas = Canvas("a.pdf")
    # Code 174 is the ligature fi in the standard encoding of PDF fonts.
    lines = r"(An argument: the \256rst argu-) Tj T* (ment is well-) Tj T* (known.) Tj"
    canvas.addLiteral(f"BT /F1 12 Tf 14 TL 72 500 Td {lines} ET")
    canvas.setPageCompression(0)
    pdf = canvas.getpdfdata().replace(b"/Encoding /WinAnsiEncoding", b" " * 26)
    assert read_file("a.pdf", pdf)[0].text == "An argument: the first argument is well-known."


def test_scanned_or_encrypted_file_yields_error():
    Image.new("L", (60, 80)).save("scan.pdf")
    assert "page 1 is a scan" in read_error("scan.pdf")
    canvas = Canvas("locked.pdf", encrypt="secret")
    canvas.drawString(72, 500, "Yes.")
    canvas.save()
    assert "is encrypted" in read_error("locked.pdf")


LINES = ["The library closes at half past three, just when", "pupils need a quiet desk the most."]
SENTENCE = " ".join(LINES)


def draw_lines(canvas, lines, top=700, font_size=12, left=72):
    canvas.setFont("Helvetica", font_size)
    for index, line in enumerate(lines):
        canvas.drawString(left, top - 1.2 * font_size * index, line)


def read_canvas(canvas):
    (submission,) = read_file("a.pdf", canvas.getpdfdata())
    return submission.text or submission.error


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<font color="white">not at all</font>', "It is so."),
        ('<font size="1">not at all</font>', "It is so."),
        ("<strike>not at all</strike>", "It is so."),
        ("<u>not</u>", "It is not so."),
        ('<font color="white" backColor="navy">not</font>', "It is not so."),
        ('<font backColor="yellow">not</font>', "It is not so."),
        ("5 m<super>2</super>", "It is 5 m2 so."),
    ],
)
def test_visibility_of_formatted_text(markup, expected):
    SimpleDocTemplate("a.pdf").build([Paragraph(f"It is {markup} so.")])
    assert read_texts("a.pdf") == [expected]


@pytest.mark.parametrize("has_picture", [False, True])
def test_unpainted_text_is_read_only_as_ocr_layer(has_picture):
    canvas = Canvas("a.pdf")
    if has_picture:
        canvas.drawImage(ImageReader(Image.new("L", (60, 80), 250)), 0, 0, 595, 842)
    draw_lines(canvas, ["Outside the page."], left=900)
    canvas.addLiteral("3 Tr")
    draw_lines(canvas, LINES * 2)
    expected = " ".join([SENTENCE] * 2) if has_picture else "a.pdf has no text."
    assert " ".join(read_canvas(canvas).split()) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("respon", "sibility", "responsibility"),
        ("long", "term", "long-term"),
        ("in", "to", "into"),
        ("anti", "American", "anti-American"),
        ("Hog", "wartz", "Hogwartz"),
        ("e-mail or e", "mail", "e-mail or e-mail"),
    ],
)
@pytest.mark.parametrize("has_page_break", [False, True])
def test_dehyphenation(first, second, expected, has_page_break):
    canvas = Canvas("a.pdf")
    draw_lines(canvas, [LINES[0], f"pupils who need a quiet desk think of the {first}-"])
    if has_page_break:
        canvas.showPage()
    draw_lines(canvas, [f"{second} again."], top=671.2)
    assert read_canvas(canvas).endswith(f"the {expected} again.")


@pytest.mark.parametrize(("rest", "expected"), [("ll", "All"), (" school", "A school")])
def test_drop_cap_is_joined(rest, expected):
    canvas = Canvas("a.pdf")
    draw_lines(canvas, ["A"], top=686, font_size=32)
    draw_lines(canvas, [f"{rest.strip()} day is long, and the library closes", LINES[1]], left=96)
    assert read_canvas(canvas) == f"{expected} day is long, and the library closes {LINES[1]}"


@pytest.mark.parametrize("note", ['<font size="9">1 {}</font>', "<super>1</super> {}"])
def test_footnote_and_its_marker_are_removed(note):
    body = Paragraph(f"{SENTENCE}<super>1</super> {SENTENCE} {SENTENCE}")
    SimpleDocTemplate("a.pdf").build([body, Paragraph(note.format("See the survey."))])
    assert read_texts("a.pdf") == [" ".join([SENTENCE] * 3)]


def test_small_last_paragraph_is_kept():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, LINES)
    draw_lines(canvas, ["1 in 3 agree."], top=200, font_size=9)
    assert read_canvas(canvas) == f"{SENTENCE}\n\n1 in 3 agree."


@pytest.mark.parametrize(
    ("first_page", "is_kept"),
    [
        (["Keep the Library Open", "Student 1", "Class 9B", "3 March 2025"], False),
        (["Contents", "Introduction . . . . . . . . 2", "Conclusion . . . . . . . . 3"], False),
        (["4% Overall Similarity", *LINES], False),
        (["Libraries should stay open until six on every day."], True),
    ],
)
def test_cover_page_is_removed(first_page, is_kept):
    canvas = Canvas("a.pdf")
    draw_lines(canvas, first_page)
    canvas.showPage()
    draw_lines(canvas, LINES)
    assert read_canvas(canvas).split() == " ".join([*first_page * is_kept, SENTENCE]).split()


def test_comment_balloon_is_removed():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, LINES)
    draw_lines(canvas, ["Commented [T1]: Which", "pupils?"], top=686, font_size=7, left=450)
    assert read_canvas(canvas) == SENTENCE


def test_form_field_is_read_beyond_its_visible_lines():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, ["Title"])
    value = f"{SENTENCE}\n\n{SENTENCE}"
    canvas.acroForm.textfield(value=value, x=72, y=600, fieldFlags="multiline", maxlen=0)
    canvas.acroForm.textfield(value="Key", x=72, y=500, annotationFlags="hidden")
    canvas.acroForm.checkbox(checked=True, x=72, y=400)
    canvas.showPage()
    assert read_canvas(canvas) == f"Title\n\n{value}"


@pytest.mark.parametrize(("text", "is_kept"), [("Good point.", False), (SENTENCE * 3, True)])
def test_free_text_annotation_is_read_unless_it_is_a_comment(text, is_kept):
    write_pdf("a.pdf", ["Title"])
    writer = pypdf.PdfWriter(clone_from="a.pdf")
    writer.add_annotation(0, FreeText(text=text, rect=(72, 300, 500, 600)))
    writer.write("a.pdf")
    assert read_texts("a.pdf") == [f"Title\n\n{text}" if is_kept else "Title"]


@pytest.mark.parametrize("is_text", [False, True])
def test_picture_beside_typed_text_is_an_error_if_it_shows_text(is_text):
    picture = Image.new("L", (900, 300), 235)
    drawing = ImageDraw.Draw(picture)
    for index in range(6):
        if is_text:
            drawing.text((10, 45 * index), SENTENCE, 0, ImageFont.load_default(24))
        else:
            drawing.rectangle((10, 45 * index, 300 + 100 * index, 45 * index + 20), 0)
    canvas = Canvas("a.pdf")
    draw_lines(canvas, LINES)
    canvas.drawImage(ImageReader(picture), 72, 400, 450, 150)
    assert ("OCR" if is_text else SENTENCE) in read_canvas(canvas)


def test_diagonal_watermark_is_removed():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, LINES)
    canvas.rotate(45)
    draw_lines(canvas, ["DRAFT"], top=100, left=400, font_size=60)
    assert read_canvas(canvas) == SENTENCE


def test_extra_space_inside_a_sentence_is_no_paragraph_break():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, [LINES[0], LINES[0].lower()])
    draw_lines(canvas, [LINES[1]], top=666)
    assert read_canvas(canvas) == f"{LINES[0]} {LINES[0].lower()} {LINES[1]}"


def test_text_across_ruled_lines_is_kept():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, LINES)
    for height in 704, 690:
        canvas.line(72, height, 340, height)
    assert read_canvas(canvas) == SENTENCE


def test_browser_margins_are_removed_from_single_page():
    canvas = Canvas("a.pdf")
    draw_lines(canvas, ["3/4/25, 9:12 AM Essay"], top=820, font_size=8)
    draw_lines(canvas, LINES)
    draw_lines(canvas, ["https://example.org/essay 1/1"], top=15, font_size=8)
    assert read_canvas(canvas) == SENTENCE
