"""A third kind of log, which needs only its own classes and a line in the registry."""

import asyncio
from dataclasses import dataclass

import pytest

from kalooki.log.entries import Entry
from kalooki.log.errors import RequestError
from kalooki.log.events import Event, FirstEvent
from kalooki.log.kinds import LogKind
from kalooki.log.state import LogState, Summary
from kalooki.service import registry
from kalooki.service.requests import api
from kalooki.service.service import Service
from tests.support.server.memory import InPlace, MemoryStore


@dataclass(kw_only=True)
class Jar(LogState):
    coins: int = 0

    def summary(self):
        return Summary("playing", deadline=self.coins)


class JarMade(FirstEvent[Jar]):
    def create(self):
        return Jar(id=self.id)


class JarEvent(Event[Jar]):
    pass


class Paid(JarEvent, stored_as="paid"):
    coins: int
    note: str | None = None

    def apply(self, state):
        state.coins += self.coins


JAR = LogKind("jar", JarMade, JarEvent, not_found="not-found")
MADE = Entry(1, 0, [{"type": "created", "id": "jar", "log": "jar"}])


@pytest.fixture
def start(monkeypatch):
    """Starts a service. All that it starts share one store."""
    for module in ("registry", "service"):
        monkeypatch.setattr(f"kalooki.service.{module}.KINDS", (*registry.KINDS, JAR))
    store = MemoryStore()
    return lambda: Service(store, InPlace())


async def paid_jar(service):
    jars = service.cache(JAR)
    jar = await jars.create(lambda: JAR.begin(JarMade(id="jar")))
    await jars.change(jar, lambda change: change.add(Paid(coins=3)))


def code_of(work):
    with pytest.raises(RequestError) as error:
        asyncio.run(work)
    return error.value.code


def test_it_is_stored_with_its_kind_and_no_other_kind_takes_it(start):
    asyncio.run(paid_jar(service := start()))
    stored = asyncio.run(service.store.read("jar"))
    assert [entry.events for entry in stored] == [MADE.events, [{"type": "paid", "coins": 3}]]
    assert asyncio.run(start().cache(JAR).get("jar")).latest.coins == 3
    assert asyncio.run(start().kind_of("jar")) is JAR
    assert code_of(start().table("jar")) == "no-such-table"
    table = asyncio.run(api.create_table(service, ["human", "human"], "Ala"))["table"]
    assert code_of(start().cache(JAR).get(table)) == "not-found"


@pytest.mark.parametrize(
    "event",
    [
        {"type": "paid"},
        {"type": "paid", "coins": "3"},
        {"type": "paid", "coins": True},
        {"type": "paid", "coins": 3, "note": 4},
        {"type": "seated", "seat": 0, "name": "Ala", "token": "t"},
        {"type": ["paid"]},
        "paid",
    ],
)
def test_an_event_that_does_not_fit_its_type_is_damage(event):
    with pytest.raises(RequestError) as error:
        JAR.fold([MADE, Entry(2, 0, [event])])
    assert error.value.code == "damaged"


def test_a_fault_in_a_handler_is_logged_and_is_not_damage(start, monkeypatch, caplog):
    asyncio.run(paid_jar(start()))
    with monkeypatch.context() as patch:
        patch.setattr(Paid, "apply", lambda self, state: {}["a mistake of ours"])
        assert code_of((service := start()).cache(JAR).get("jar")) == "failed"
    assert "KeyError: 'a mistake of ours'" in caplog.text
    assert "damaged" not in caplog.text
    assert asyncio.run(service.cache(JAR).get("jar")).latest.coins == 3


def test_every_listener_follows_each_commit_though_another_fails(start, caplog):
    service, first, last = start(), [], []
    service.cache(JAR).listeners += [
        lambda jar: first.append((jar.latest.coins, len(service.store.entries["jar"]))),
        lambda jar: 1 / 0,
        lambda jar: last.append(jar.latest.version),
    ]
    asyncio.run(paid_jar(service))
    assert (first, last) == ([(0, 1), (3, 2)], [1, 2])
    assert "ZeroDivisionError" in caplog.text
