"""The part of ICU's message format that the catalogues use: `{name}`, plurals, and `''`.

The page formats the same patterns with a full ICU library. Python's standard library has none.
"""

import re
from collections.abc import Callable, Mapping

_FORM = r"\s*(=?\w+)\s*\{((?:[^{}]|\{\w+\})*)\}"
_FIELD = re.compile(rf"''|\{{(\w+)(?:,\s*plural,((?:{_FORM})+)\s*)?\}}")


def filled(pattern: str, values: Mapping[str, object], plural: Callable[[int], str]) -> str:
    def field(found: re.Match[str]) -> str:
        if not found[1]:
            return "'"
        value = values[found[1]]
        if not found[2]:
            return str(value)
        forms = dict(re.findall(_FORM, found[2]))
        form = plural(value) if isinstance(value, int) else "other"
        chosen = forms.get(f"={value}", forms.get(form, forms["other"]))
        return filled(chosen.replace("#", str(value)), values, plural)

    return _FIELD.sub(field, pattern)
