"""Write input files, and read them back."""

import zipfile
from html import escape
from pathlib import Path

import openpyxl
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from spacy_argpt.inputs import read_inputs

EXAMPLE_PATH = Path(__file__).parents[3] / "examples/essay.txt"
ESSAY = EXAMPLE_PATH.read_text("utf-8").strip().replace("library", "café & bar")
PARAGRAPHS = ESSAY.split("\n\n")
WORD_NAMESPACES = (
    'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def write_file(name, content):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def read_file(name, content=None, **options):
    if content is not None:
        write_file(name, content)
    return list(read_inputs([Path(name)], **options))


def read_texts(name, content=None, **options):
    return [submission.text for submission in read_file(name, content, **options)]


def read_error(name, content=None, **options):
    (submission,) = read_file(name, content, **options)
    assert submission.text is None
    return submission.error


def write_archive(name, parts):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for part_name, content in parts.items():
            archive.writestr(part_name, content)


def write_word(name, body, styles=""):
    parts = {
        "word/document.xml": f"<document {WORD_NAMESPACES}><body>{body}</body></document>",
        "word/styles.xml": f"<styles {WORD_NAMESPACES}>{styles}</styles>",
    }
    write_archive(name, parts)


def make_run(text, properties=""):
    return f'<r><rPr>{properties}</rPr><t xml:space="preserve">{escape(text)}</t></r>'


def write_pdf(name, paragraphs, **style):
    def draw_margins(canvas, _):
        canvas.drawString(450, 810, f"Class 9b, sheet {canvas.getPageNumber()}")
        canvas.drawString(290, 30, str(canvas.getPageNumber()))

    story = [Paragraph(escape(p), ParagraphStyle("body", **style)) for p in paragraphs]
    pages = {"onFirstPage": draw_margins, "onLaterPages": draw_margins} if len(story) > 9 else {}
    SimpleDocTemplate(name).build(story, **pages)


def make_workbook(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return workbook
