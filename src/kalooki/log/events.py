"""How events are declared.

Stored events are read by every later release. So add types, and fields that have a default, but
never rename one or change what it means.
"""

from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

from kalooki.log.entries import EventJson
from kalooki.log.errors import damaged
from kalooki.log.json_types import Check, check_for
from kalooki.log.state import LogState

S = TypeVar("S", bound=LogState)


@dataclass_transform(kw_only_default=True)
class _Stored:
    """A dataclass that is stored as a JSON object, without the fields that have their default."""

    stored_as: ClassVar[str]
    _fields: ClassVar[list[tuple[str, Any, Check]]]  # each one's name, default and check

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        made: Any = dataclass(kw_only=True, repr=False, eq=False)(cls)
        cls._fields = [(each.name, each.default, check_for(each.type)) for each in fields(made)]

    def to_json(self) -> EventJson:
        stored: EventJson = {"type": self.stored_as}
        for name, default, _ in self._fields:
            if (value := getattr(self, name)) != default:
                stored[name] = value
        return stored

    @classmethod
    def from_json(cls, stored: object) -> Self:
        if not isinstance(stored, dict) or stored.get("type") != cls.stored_as:
            raise damaged()
        values = {}
        for name, default, check in cls._fields:
            values[name] = value = stored.get(name, default)
            if value is MISSING or not check(value):
                raise damaged()
        return cls(**values)


class FirstEvent(_Stored, Generic[S]):
    """The event that begins a log."""

    stored_as = "created"
    id: str

    def create(self) -> S:
        raise NotImplementedError


class Event(_Stored, Generic[S]):
    """Each kind of log has one subclass of this, from which all its later events derive.

    An event that cannot follow those before it raises a `KalookiError`, such as `damaged()`. Any
    other exception is a fault in the code, and is not blamed on the stored log.
    """

    types: ClassVar[dict[str, type["Event[Any]"]]]

    def __init_subclass__(cls, stored_as: str = "") -> None:
        super().__init_subclass__()
        if Event in cls.__bases__:
            cls.types = {}
        if stored_as:
            cls.stored_as, cls.types[stored_as] = stored_as, cls

    def check_limits(self, state: S) -> None:
        """Called only for a new event, so that logs stored before a limit was added still load."""

    def apply(self, state: S) -> None:
        raise NotImplementedError
