"""The templates' environment, in which a value is text unless a template says otherwise."""

import html
import re

import jinja2
from markupsafe import Markup

from retcon.reports import words
from retcon.reports.complaints import complaints, first_complaint
from retcon_props.promises import PROMISES
from retcon_props.wording import counted

_MARKDOWN = re.compile(r"[\\`*_\[\]|~$#@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_CODE = re.compile(r"`([\w.=-]+)`")


class _Markdown(str):
    """Markdown that is written as it is."""


def _code_block(text: str, language: str) -> _Markdown:
    """The fence is longer than any run of backticks in the text, so nothing there closes it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return _Markdown(f"{fence}{language}\n{text.rstrip()}\n{fence}")


def _as_markdown(value: object) -> str:
    """One line that neither CommonMark nor GitHub's tables, links or maths act on."""
    if isinstance(value, _Markdown):
        return value
    return _escaped(" ".join(str(value).split()))


def _escaped(text: str) -> str:
    return html.escape(_MARKDOWN.sub(r"\\\g<0>", text), quote=False)


def _with_code_in_markdown(text: str) -> _Markdown:
    """Text in which a word in backticks, such as a setting's name, is set as code."""
    parts = _CODE.split(" ".join(text.split()))
    return _Markdown("".join(f"`{x}`" if i % 2 else _escaped(x) for i, x in enumerate(parts)))


def _with_code_in_html(text: str) -> Markup:
    parts = enumerate(_CODE.split(text))
    return Markup().join(Markup("<code>%s</code>") % x if i % 2 else x for i, x in parts)


_markup = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_markup.globals.update(
    words=words,
    counted=counted,
    complaints=complaints,
    first_complaint=first_complaint,
    promises=PROMISES,
)
_markup.filters.update(code_block=_code_block, with_code=_with_code_in_html)
_markup.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
_markdown = _markup.overlay(autoescape=False, finalize=_as_markdown)
_markdown.filters = {**_markup.filters, "with_code": _with_code_in_markdown}


def render(template: str, **values: object) -> str:
    environment = _markdown if template.endswith(".md") else _markup
    return environment.get_template(template).render(values)
