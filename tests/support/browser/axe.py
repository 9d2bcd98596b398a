"""The accessibility checker."""

from pathlib import Path

_AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
# Describing each element that passes would take most of the time.
_VIOLATIONS = """axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"],
}).then(results => results.violations)"""


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))
    return page.evaluate(_VIOLATIONS)
