"""Extract the text of a Markdown file."""

import re
from html import escape
from typing import Any

from ..limits import MAX_CHARACTERS
from ..source import Source
from .html import extract_html_text, read_markup

_FRONT_MATTER = re.compile(r"\A---\r?\n[\w-]+:.*\n(?:[^\r\n].*\n)*?---\r?\n")
_TAG = re.compile(r"\s*</?([a-zA-Z][\w-]*)")
_COMMENT_OR_VOID_TAG = re.compile(r"\s*<(!--|[bh]r ?/?>|img\s[^<>]*=)", re.IGNORECASE)
_INLINE_TAG = re.compile(
    "[abisu]|abbr|cite|code|del|em|font|ins|kbd|mark|small|span|strike|strong|su[bp]"
)


def read_markdown(source: Source) -> str:
    """Return the text without its markup. Line breaks stay, as they often end a paragraph."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    markdown = _FRONT_MATTER.sub("", read_markup(source, MAX_CHARACTERS))
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    parser.disable("code")  # An indent starts a paragraph.
    environment: dict[str, Any] = {}
    tokens = parser.use(footnote_plugin, inline=False).parse(markdown, environment)
    parser.disable("html_block")
    closed_tags = _find_closed_tags(markdown)
    for token in tokens:
        if token.type == "html_block" and not _is_markup(token.content, closed_tags):
            # A line that starts with a tag's name is parsed again, as prose.
            prose = parser.parse(token.content)
            for prose_token in prose:
                _escape_literal_tags(prose_token)
            token.content = parser.renderer.render(prose, parser.options, {})
        _escape_literal_tags(token)
    return extract_html_text(parser.renderer.render(tokens, parser.options, environment))


def _escape_literal_tags(token: Any) -> None:
    """Keep `x<y and y>z` and `<name>` as text: only paired formatting tags count as HTML."""
    tags = [child for child in token.children or () if child.type == "html_inline"]
    closed_tags = _find_closed_tags(token.content) if tags else set()
    formatting_tags = set(filter(_INLINE_TAG.fullmatch, closed_tags))
    for tag in tags:
        if not _is_markup(tag.content, formatting_tags):
            tag.content = escape(tag.content)


def _is_markup(html: str, closed_tags: set[str]) -> bool:
    tag = _TAG.match(html)
    return bool(_COMMENT_OR_VOID_TAG.match(html) or (tag and tag[1].lower() in closed_tags))


def _find_closed_tags(text: str) -> set[str]:
    """Return the names of the tags that both open and close in `text`."""
    tags = set(re.findall(r"<(/?)([a-z][\w-]*)", text.lower()))
    return {name for slash, name in tags if slash and ("", name) in tags}
