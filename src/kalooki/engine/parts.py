"""The parts in which the engine loads, and the kernels that a back end calls in each."""

from importlib import import_module
from typing import Any, Literal, TypedDict, get_args

# Most players need only the first part, and only a review needs the last.
Part = Literal["solver", "expert", "luck"]
# The entry points that read a `Question` and write `Answer`s.
EntryPoint = Literal[
    "best_turn", "best_plan", "every_turn", "eager_move", "expert_moves", "standing", "risks"
]
# The entry point that fills in a `FaceUpQuestion`, which lies after the `LuckWeights`.
LUCK_ENTRY_POINT = "face_up"
ENTRY_POINTS = (*get_args(EntryPoint), LUCK_ENTRY_POINT)

# What a WebAssembly entry point returns, instead of a number of answers, if its search did not fit.
NO_ROOM = -1
# The WebAssembly module's custom section that holds its `Layout`, as JSON.
LAYOUT_SECTION = "kalooki.layout"

_WORKSPACES: dict[Part, str] = {"solver": "Workspace", "expert": "Expert", "luck": "LuckWorkspace"}


class Layout(TypedDict):
    """The WebAssembly module's memory: its constants, a stack that grows down, and the structs."""

    stack: int
    structs: dict[Part, int]
    pages: int


def import_part(part: Part) -> tuple[type, dict[str, Any]]:
    """The struct that a part works in, and its entry points by name. This imports Numba."""
    names = vars(import_module(f"kalooki.engine.{part}.entry_points"))
    return names[_WORKSPACES[part]], {name: names[name] for name in ENTRY_POINTS if name in names}
