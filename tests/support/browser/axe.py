"""The accessibility checker. Evaluate `AXE`'s text in a page, and then `VIOLATIONS`."""

from pathlib import Path

AXE = Path(__file__).parents[3] / "web/node_modules/axe-core/axe.min.js"
# Describing each element that passes would take most of the time.
VIOLATIONS = """axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"],
}).then(results => results.violations)"""
