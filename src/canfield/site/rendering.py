"""The templates, ready to be rendered in one language."""

from collections import defaultdict
from types import SimpleNamespace

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from jinja2.bccache import MemcachedBytecodeCache

from canfield.site.languages import ENGLISH, Language

# To compile takes far longer than to render, and comes out the same in every language.
_KEPT = defaultdict[str, bytes](bytes)
_COMPILED = MemcachedBytecodeCache(SimpleNamespace(get=_KEPT.__getitem__, set=_KEPT.__setitem__))


def templates_in(language: Language = ENGLISH) -> Environment:
    templates = Environment(
        loader=PackageLoader("canfield.site"),
        bytecode_cache=_COMPILED,
        extensions=["jinja2.ext.i18n"],
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    templates.install_gettext_translations(language.translations, newstyle=True)  # type: ignore[attr-defined]
    templates.globals["language"] = language
    return templates
