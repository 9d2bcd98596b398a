"""A base for dataclasses that have a `cached_property`."""

from typing import Any, ClassVar


class PickledWithoutCache:
    """One thread may cache a property in `__dict__` while another pickles the object for a worker.

    So the pickle is made from the fields, and never iterates over that dictionary.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}
