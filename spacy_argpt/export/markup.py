"""Render the HTML templates, with autoescaping."""

import re
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined

from .assessment import get_main_score, get_runner_up
from .wording import describe_flags, get_display_name, shorten_quote


class Html(str):
    """A string of HTML that a notebook shows as a page."""

    def _repr_html_(self) -> str:
        return str(self)


def read_template(name: str) -> str:
    """Read the file `name` in `templates`, without indentation to keep reports small."""
    text = (files(__package__) / "templates" / name).read_text(encoding="ascii")
    return re.sub(r"\n +", "\n", text)


_ENVIRONMENT = Environment(
    loader=FunctionLoader(read_template),
    autoescape=True,
    trim_blocks=True,
    undefined=StrictUndefined,
)
_ENVIRONMENT.filters.update(
    display_name=get_display_name,
    describe_flags=describe_flags,
    shorten_quote=shorten_quote,
    main_score=get_main_score,
    runner_up=get_runner_up,
)


def render_template(name: str, **values: Any) -> Html:
    """Render the template `name` as ASCII, which is valid in a file of any encoding."""
    html = _ENVIRONMENT.get_template(name).render(values)
    return Html(html.encode("ascii", "xmlcharrefreplace").decode())
