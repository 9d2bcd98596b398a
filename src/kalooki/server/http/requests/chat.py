"""Chat, at a table and in a club. The tables of a chain of rematches share theirs."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypedDict

from kalooki.log.errors import RequestError
from kalooki.log.ids import derived_id
from kalooki.log.state import News
from kalooki.people.messages import Phrase, clean_message
from kalooki.server.http.context import RequestContext
from kalooki.server.http.requests.declaring import CHANGES, for_served_page
from kalooki.service.callers import SignedIn
from kalooki.service.rematches import newest_id
from kalooki.service.requests.declaring import Rate, Short, Within
from kalooki.store.people import messages
from kalooki.store.people.messages import MOST_MESSAGES, StoredMessage
from kalooki.tables.news import seats_in_news
from kalooki.tables.pace import DAY
from kalooki.tables.seat import Seat

MESSAGES = Rate(120, 60)

Where = Literal["table", "club"]
Key = Annotated[str, Within(0, 64)]
Number = Annotated[int, Within(0, 2**53)]


class ChatMessage(TypedDict):
    """`person` is null for a seat that only a token holds. `at` is in Unix seconds."""

    number: int
    person: str | None
    name: str
    text: str
    at: int


class Messages(TypedDict):
    """The newest last."""

    messages: list[ChatMessage]


class ShownMessage(ChatMessage):
    phrase: str | None
    mine: bool
    may_delete: bool


class Muted(TypedDict):
    author: str
    name: str


class Chat(TypedDict):
    messages: list[ShownMessage]
    has_older: bool
    read: int  # the number of the last message that I have read
    muted: list[Muted]


@dataclass(frozen=True)
class _Reader:
    """Someone who may take part in a chat."""

    place: str
    log_id: str
    club: str | None
    person: str | None
    name: str
    own: list[str]  # the authors that they count as; they write as the first
    seats: tuple[Seat, ...] = ()
    is_admin: bool = False

    def may_see(self, message: StoredMessage) -> bool:
        """Anyone with a table's link can sit down at a rematch, and must not read its past."""
        if message.audience is None or message.table_id == self.log_id:
            return True
        return not set(self.own).isdisjoint(message.audience)

    def may_delete(self, message: StoredMessage) -> bool:
        return self.is_admin or message.author in self.own


async def read_at_table(call: RequestContext, table: str, token: str | None) -> Messages:
    """For those who sit there and, at a club's table, for all its members."""
    return await _public(call, await _at_table(call, table, token))


@MESSAGES
async def write_at_table(
    call: RequestContext, table: str, token: str | None, text: str, key: Key | None = None
) -> Messages:
    """A message that is sent again with the same `key` is stored once."""
    writer = await _at_table(call, await newest_id(call.service, table), token)
    await _write(call, writer, text, None, key)
    return await _public(call, writer, 1)


async def read_in_club(call: RequestContext, club: str) -> Messages:
    """Without the messages of those whom the reader has muted."""
    return await _public(call, await _in_club(call, club))


@MESSAGES
async def write_in_club(
    call: RequestContext, club: str, text: str, key: Key | None = None
) -> Messages:
    """A message that is sent again with the same `key` is stored once."""
    await _write(call, writer := await _in_club(call, club), text, None, key)
    return await _public(call, writer, 1)


@for_served_page
async def chat(
    call: RequestContext,
    where: Where,
    place: Short,
    most: Annotated[int, Within(1, MOST_MESSAGES)],
    token: Short | None = None,
) -> Chat:
    reader = await _reader(call, where, place, token)
    found = await call.query(messages.latest_messages, reader.place, most + 1)
    muted = await call.query(messages.muted_by, reader.person or "")
    return {
        "messages": [
            {
                **_shown(each),
                "phrase": each.phrase,
                "mine": each.author in reader.own,
                "may_delete": reader.may_delete(each),
            }
            for each in found[-most:]
            if reader.may_see(each) and each.author not in muted
        ],
        "has_older": len(found) > most and reader.may_see(found[0]),
        "read": await call.query(messages.read_up_to, reader.person or "", reader.place),
        "muted": [{"author": author, "name": name} for author, name in muted.items()],
    }


@for_served_page
@MESSAGES
async def say(
    call: RequestContext,
    where: Where,
    place: Short,
    text: str,
    phrase: Phrase | None,
    key: Key,
    token: Short | None = None,
) -> None:
    place = await newest_id(call.service, place) if where == "table" else place
    await _write(call, await _reader(call, where, place, token), text, phrase, key)


@for_served_page
async def mark_read(
    call: RequestContext, where: Where, place: Short, number: Number, token: Short | None = None
) -> None:
    reader = await _reader(call, where, place, token)
    await call.query(messages.mark_read, reader.person or "", reader.place, number)


@for_served_page
@MESSAGES
async def delete_message(
    call: RequestContext, where: Where, place: Short, number: Number, token: Short | None = None
) -> None:
    reader = await _reader(call, where, place, token)
    if message := await call.query(messages.find_message, reader.place, number):
        if not reader.may_delete(message):
            raise RequestError("admin-only", "not-my-message")
        await call.query(messages.delete_message, reader.place, number)
        call.service.announce_chat(reader.place)


@for_served_page
@CHANGES
async def mute(
    call: RequestContext, where: Where, place: Short, number: Number, token: Short | None = None
) -> None:
    """Hides all that this message's author writes, in every chat."""
    reader = await _reader(call, where, place, token)
    message = await call.query(messages.find_message, reader.place, number)
    if message and reader.may_see(message) and message.author not in reader.own:
        await call.query(messages.mute, reader.person or "", message.author, message.name)


@for_served_page
@CHANGES
async def unmute(call: RequestContext, author: Short) -> None:
    person = (await call.service.callers.person()).person.id
    if author.isalnum():
        await call.query(messages.unmute, person, author)


async def _reader(call: RequestContext, where: Where, place: str, token: str | None) -> _Reader:
    """The page is always a person's, though its seat may still be a token's."""
    me = (await call.service.callers.person()).person.id
    found = await (_in_club(call, place) if where == "club" else _at_table(call, place, token))
    return replace(found, person=me, own=[me, *found.own])


async def _in_club(call: RequestContext, club: str) -> _Reader:
    caller, cached = await call.service.callers.member(club)
    me, name = caller.person.id, caller.person.name or ""
    return _Reader(club, club, club, me, name, [me], is_admin=me in cached.latest.admins)


async def _at_table(call: RequestContext, table: str, token: str | None) -> _Reader:
    found = (await call.service.tables.get(table)).table
    if not (caller := await call.service.caller_at(found, token)):
        raise RequestError("no-token", "players-only")
    place = found.first_table, found.id, found.club
    if found.club and isinstance(caller, SignedIn):
        me, admins = caller.person.id, (await call.service.clubs.get(found.club)).latest.admins
        return _Reader(*place, me, caller.person.name or "", [me], found.seats, me in admins)
    if (number := found.seat_held_by(caller.holder)) is None:
        raise RequestError("not-playing" if caller.holder.person else "bad-token", "players-only")
    seat = found.seats[number]
    person = caller.holder.person or seat.person
    own = [*filter(None, [person]), *_authors(seat)]
    return _Reader(*place, person, seat.name or "", own, found.seats)


def _authors(seat: Seat) -> list[str]:
    return [*seat.people, *([derived_id(seat.token)] if seat.token else [])]


async def _write(
    call: RequestContext, writer: _Reader, text: str, phrase: Phrase | None, key: str | None
) -> None:
    author, seats, text = writer.own[0], writer.seats, clean_message(text)
    audience = None if writer.club else [each for seat in seats for each in _authors(seat)]
    number, key = int(call.service.config.clock() * 1000), key and derived_id(ascii(key))
    message = StoredMessage(
        writer.place, number, writer.log_id, writer.person, author, writer.name, text, phrase,
        audience, key,
    )  # fmt: skip
    told = tuple(who for seat in seats if not seat.left for who in seat.people) if seats else None
    values = {"seats": seats_in_news(seats)}
    news = News("message", writer.log_id, writer.place, writer.club, told, author, DAY, values)
    await call.query(messages.add_message, message, news)
    call.site.store.has_news.set()
    call.service.announce_chat(writer.place)


async def _public(call: RequestContext, reader: _Reader, most: int = MOST_MESSAGES) -> Messages:
    found = await call.query(messages.latest_messages, reader.place, most)
    muted = await call.query(messages.muted_by, reader.person or "")
    shown = (each for each in found if reader.may_see(each) and each.author not in muted)
    return {"messages": list(map(_shown, shown))}


def _shown(message: StoredMessage) -> ChatMessage:
    return {
        "number": message.number,
        "person": message.person,
        "name": message.name,
        "text": message.text,
        "at": message.number // 1000,
    }
